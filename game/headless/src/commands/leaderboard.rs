//! `leaderboard`: shows a master's leaderboards, or works on its store.

use std::fmt::Write;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::Context;
use hairpin_room::leaderboard::{Board, LeaderboardClient, ListedBoard, Page, RATINGS, Row};
use hairpin_room::{CarChoice, PublicKey, TrackChoice, TrialCourse};
use hairpin_server::{ExportFormat, ExportTable, Leaderboards, MasterFolder};
use hairpin_sim::{Direction, Millis};
use hairpin_storage::home;
use serde_json::{Value, json};

use crate::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Ask a master for its boards, for the top ten of one, or for the ratings
    Show(ShowArgs),
    /// Write every player's best laps, or the ratings, from a master's store. The master may be running
    Export(ExportArgs),
    /// Take a player's times, rating and ghosts out of a master's store. The master may be running
    Remove(RemoveArgs),
}

#[derive(Debug, clap::Args)]
struct ShowArgs {
    /// The master's: an IP address or a name, with or without a port
    address: String,
    /// A built-in track, or a file
    #[arg(long, value_name = "T", conflicts_with = "ratings")]
    track: Option<String>,
    /// A built-in car, or a file [default: the first]
    #[arg(long, value_name = "C", requires = "track")]
    car: Option<String>,
    /// The other way round
    #[arg(long, requires = "track")]
    reverse: bool,
    /// The laps that were driven in steady rain
    #[arg(long, requires = "track")]
    wet: bool,
    /// The ratings instead of a track's laps
    #[arg(long)]
    ratings: bool,
    /// Also give the rank of the player who has this key
    #[arg(long, value_name = "KEY")]
    player: Option<PublicKey>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum FormatArg {
    Json,
    Csv,
}

#[derive(Debug, clap::Args)]
struct StoreArgs {
    /// The master's folder [default: master, in the game's folder]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// The master's Redis or Valkey, if it has one
    #[arg(long, value_name = "URL")]
    store: Option<String>,
}

impl StoreArgs {
    fn open(&self) -> anyhow::Result<(MasterFolder, Leaderboards)> {
        let dir = self.dir.clone().or_else(|| Some(home()?.join("master")));
        let folder = MasterFolder::new(dir.context("there is no master's folder; give --dir")?);
        let leaderboards = Leaderboards::open(&folder.existing_leaderboards(self.store.as_deref())?)?;
        Ok((folder, leaderboards))
    }
}

#[derive(Debug, clap::Args)]
struct RemoveArgs {
    /// The player's, as an export gives it
    key: PublicKey,
    #[command(flatten)]
    store: StoreArgs,
}

#[derive(Debug, clap::Args)]
struct ExportArgs {
    #[command(flatten)]
    store: StoreArgs,
    /// The ratings instead of the laps
    #[arg(long)]
    ratings: bool,
    /// [default: csv for a file named so, and otherwise json]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    format: Option<FormatArg>,
    /// Write to this file, and not to standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    match &args.action {
        Action::Show(args) => show(args, output),
        Action::Export(args) => export(args, output),
        Action::Remove(args) => remove(args, output),
    }
}

fn show(args: &ShowArgs, output: Output) -> anyhow::Result<()> {
    let client = LeaderboardClient { master: args.address.clone(), known: None, bind: None };
    let player = args.player.unwrap_or(PublicKey([0; 32]));
    if let Some(track) = &args.track {
        let course = TrialCourse {
            track: TrackChoice::find(track)?,
            direction: if args.reverse { Direction::Reverse } else { Direction::Forward },
            car: args.car.as_deref().map(CarChoice::find).transpose()?.unwrap_or_default(),
            wet: args.wet,
        };
        let board = Board::of(&course).context("that track or car cannot be raced")?;
        print_page(&client.page(&board.key, player)?, Some(&board), output);
    } else if args.ratings {
        print_page(&client.page(RATINGS, player)?, None, output);
    } else {
        let boards = client.boards()?;
        for ListedBoard { board, drivers } in &boards {
            output.emit(
                "board",
                json!({ "board": board, "drivers": drivers }),
                format_args!("{}: drivers {drivers}", title(board)),
            );
        }
        if boards.is_empty() {
            output.emit_text("Nobody has set a time there yet.");
        }
    }
    Ok(())
}

fn title(board: &Board) -> String {
    let (way, road) =
        (if board.reverse { " in reverse" } else { "" }, if board.is_wet() { ", wet" } else { "" });
    format!("{}{way}, {}{road}", board.track_name, board.car_name)
}

/// With no board, it is of the ratings.
fn print_page(page: &Page, board: Option<&Board>, output: Output) {
    let fields = |row: &Row| match board {
        Some(_) => json!({ "rank": row.rank, "name": row.name, "time_ms": row.value }),
        None => json!({ "rank": row.rank, "name": row.name, "rating": row.value, "races": row.races }),
    };
    let mut text = format!("{}: drivers {}", board.map_or("Ratings".to_owned(), title), page.drivers);
    for row in page.top.iter().chain(page.own.iter().filter(|_| page.top.iter().all(|row| !row.is_own))) {
        let value = match board {
            Some(_) => Millis(row.value).to_string(),
            None => format!("{} from races {}", row.value, row.races),
        };
        let _ = write!(text, "\n{:>7}  {:<20}  {value}", row.rank, row.name);
    }
    let ghost = page.ghost.as_ref().map(|(name, time_ms)| json!({ "name": name, "time_ms": time_ms }));
    let (top, own) = (Value::from_iter(page.top.iter().map(fields)), page.own.as_ref().map(fields));
    output.emit(
        "leaderboard",
        json!({ "board": board, "drivers": page.drivers, "top": top, "own": own, "ghost": ghost }),
        text,
    );
}

fn remove(args: &RemoveArgs, output: Output) -> anyhow::Result<()> {
    let was_there = args.store.open()?.1.remove(args.key)?;
    anyhow::ensure!(was_there, "the leaderboards have no player with that key; take it from an export");
    output.emit(
        "removed",
        json!({ "player": args.key.to_string() }),
        "Removed. Unless they are banned, they can set new times.",
    );
    Ok(())
}

fn export(args: &ExportArgs, output: Output) -> anyhow::Result<()> {
    let (folder, mut leaderboards) = args.store.open()?;
    let is_named_csv =
        args.out.as_deref().and_then(Path::extension).is_some_and(|it| it.eq_ignore_ascii_case("csv"));
    let format = match args.format.unwrap_or(if is_named_csv { FormatArg::Csv } else { FormatArg::Json }) {
        FormatArg::Json => ExportFormat::Json,
        FormatArg::Csv => ExportFormat::Csv,
    };
    let table = if args.ratings { ExportTable::Ratings } else { ExportTable::Laps };
    let Some(path) = &args.out else {
        return leaderboards.export(table, format, BufWriter::new(std::io::stdout().lock())).map(drop);
    };
    anyhow::ensure!(!folder.owns(path), "{path:?} is one of the master's own files; choose another --out");
    let mut bytes = Vec::new();
    let rows = leaderboards.export(table, format, &mut bytes)?;
    hairpin_storage::write_atomically(path, &bytes).with_context(|| format!("cannot write {path:?}"))?;
    output.emit(
        "export",
        json!({ "rows": rows, "file": path.to_string_lossy() }),
        format_args!("Wrote {path:?}: rows {rows}"),
    );
    Ok(())
}
