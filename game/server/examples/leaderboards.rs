//! Fills one board with a million drivers' times, and measures how long the top ten and one's own rank take.
//!
//!     cargo run --release -p hairpin-server --example leaderboards -- [--store redis://127.0.0.1:6379]
//!
//! One board is the worst case, since every entry can come before one's own. It leaves its keys in the Redis.

use std::time::{Duration, Instant};

use clap::Parser;
use hairpin_room::leaderboard::{Board, BoardLaps, Driver, Report, ReportedLap};
use hairpin_room::{Identity, PublicKey, TrialCourse};
use hairpin_server::{LeaderboardStore, Leaderboards};

const QUERIES: usize = 2000;
/// Laps in one report, while it fills the board.
const BATCH: u32 = 5000;

#[derive(Parser)]
struct Args {
    /// A Redis or Valkey with its append-only file on [default: a temporary SQLite file]
    #[arg(long, value_name = "URL")]
    store: Option<String>,
    #[arg(long, default_value_t = 1_000_000)]
    results: u32,
}

fn key(number: u32) -> PublicKey {
    let mut random = fastrand::Rng::with_seed(number.into());
    PublicKey(std::array::from_fn(|_| random.u8(..)))
}

/// About 70 s, in a bell of 60 to 80.
fn lap(number: u32) -> ReportedLap {
    let mut random = fastrand::Rng::with_seed(u64::from(number) << 32);
    let time_ms = 60_000 + (0..4).map(|_| random.u32(..5000)).sum::<u32>();
    ReportedLap {
        driver: Driver { key: key(number), name: format!("Driver {number}") },
        time_ms,
        ghost: Vec::new(),
    }
}

fn print_times(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let [median, p99, most] =
        [0.5, 0.99, 1.0].map(|share| times[((times.len() - 1) as f64 * share) as usize]);
    println!("{what}: median {median:.2?}, 99th percentile {p99:.2?}, longest {most:.2?}");
}

fn main() -> anyhow::Result<()> {
    let (args, folder) = (Args::parse(), tempfile::tempdir()?);
    let store = match args.store {
        Some(url) => LeaderboardStore::Redis { url, master: Identity::generate().public_key() },
        None => LeaderboardStore::Sqlite(folder.path().join("leaderboards.sqlite")),
    };
    let board = Board::of(&TrialCourse::default()).expect("the first track and car are built in");
    let report =
        |laps| Report { at_ms: 1, boards: vec![BoardLaps { board: board.clone(), laps }], race: None };
    let (mut writer, mut filled, mut random) = (Leaderboards::open(&store)?, 0, fastrand::Rng::with_seed(1));
    for results in [args.results.div_ceil(1000), args.results] {
        for first in (filled..results).step_by(BATCH as usize) {
            writer.store(&report((first..results.min(first + BATCH)).map(lap).collect()))?;
        }
        filled = results;
        let mut all = Vec::from_iter((0..results).map(|number| lap(number).time_ms));
        all.sort_unstable();

        // A new connection, so that SQLite's own cache is cold.
        let (mut reader, mut times) = (Leaderboards::open(&store)?, Vec::new());
        for number in (0..QUERIES).map(|_| random.u32(..results)) {
            let (lap, since) = (lap(number), Instant::now());
            let page = reader.page(&board.key, lap.driver.key)?;
            times.push(since.elapsed());
            let rank = 1 + all.partition_point(|time| *time < lap.time_ms) as u64;
            anyhow::ensure!(
                page.own.is_some_and(|own| own.rank == rank) && page.top[0].value == all[0],
                "a wrong page"
            );
        }
        print_times(&format!("{results} results, the top ten and one's own rank"), times);
    }
    let store_one = |number| {
        let since = Instant::now();
        writer.store(&report(vec![lap(number)])).map(|()| since.elapsed())
    };
    print_times("storing one more lap", (filled..filled + 200).map(store_one).collect::<Result<_, _>>()?);
    Ok(())
}
