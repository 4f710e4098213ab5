//! `bot`: real players, each with a connection and a prediction of its own, whom the AI drives.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_room::{
    CarChoice, Command, Destination, Livery, Mode, Notice, Profile, RaceOptions, ReplayWriter, Role, Room,
    RoomCode, RoomConfig, RoomError, Wish,
};
use hairpin_sim::Device;
use hairpin_storage::{PlayerKey, home};

use super::attend::{RoomArgs, player_count};
use super::report::Reporter;
use crate::interrupt::Interrupt;
use crate::record_folder::replay_folder;
use crate::{InviteArgs, Output, RaceArgs};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum DriverArg {
    Pad,
    Keyboard,
}

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The host to join: an invitation, or an IP address or a name, with or without a port
    #[arg(required_unless_present_any = ["host", "master"], conflicts_with_all = ["host", "master"])]
    address: Option<String>,
    /// Host a room as a player; any further bots join it
    #[arg(long)]
    host: bool,
    /// Ask this master for a room: quick play, of the kind that --mode names
    #[arg(long, value_name = "ADDRESS", conflicts_with = "host")]
    master: Option<String>,
    /// Ask it for a new private room each, in which the bot chooses the race as a host does
    #[arg(long, requires = "master", conflicts_with_all = ["code", "watch"])]
    private: bool,
    /// Ask it for the room that has this code
    #[arg(long, value_name = "CODE", requires = "master", conflicts_with = "watch")]
    code: Option<RoomCode>,
    /// Ask it to watch the room that has this code
    #[arg(long, value_name = "CODE", requires = "master")]
    watch: Option<RoomCode>,
    /// How many bots
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = player_count())]
    count: u8,
    /// Their name; several are numbered
    #[arg(long, value_name = "N", default_value = "Bot")]
    name: String,
    /// What they drive with
    #[arg(long, default_value = "pad")]
    driver: DriverArg,
    /// Leave after so many seconds
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Have each bot write its races to this folder, as replays
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    #[command(flatten)]
    race: RaceArgs,
    #[command(flatten)]
    room: RoomArgs,
    #[command(flatten)]
    invite: InviteArgs,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 30")
}

/// What the bots of one command share.
struct Team<'a> {
    args: &'a Args,
    output: Output,
    car: CarChoice,
    /// For a private room.
    chosen: Option<RaceOptions>,
    until: Option<Instant>,
    interrupt: Interrupt,
    replays: Option<ReplayWriter>,
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let invites = args.invite.invite || args.invite.relay.is_some();
    anyhow::ensure!(
        !invites || args.host && args.invite.invite,
        "only a host invites, with --host --invite; an invitation names its own relay"
    );
    let hosted = args.host.then(|| args.race.room()).transpose()?;
    args.room.check(hosted.as_ref().map(|options| options.mode))?;
    let (mode, rest) = args.race.split_mode();
    let race = if args.master.is_some() { &rest } else { &args.race };
    let chosen = (args.private && args.race.are_a_hosts()).then(|| args.race.room()).transpose()?;
    // A server may have no rooms of that mode, but an owner can change theirs to any.
    let mode = if args.private && mode.is_contest() && chosen.is_some() { Mode::Race } else { mode };
    let car = if args.host || chosen.is_some() { CarChoice::default() } else { race.guest_car()? };
    let any_room = if args.private { Wish::Private(mode) } else { Wish::Quick(mode) };
    let wish = args.code.map(Wish::Join).or(args.watch.map(Wish::Watch)).unwrap_or(any_room);
    let until = args.seconds.and_then(|seconds| Instant::now().checked_add(seconds));
    let replays = args.record.as_deref().map(replay_folder).transpose()?;
    let replays = replays.map(Destination::Folder).map(ReplayWriter::logging);
    let team = &Team { args, output, car, chosen, until, interrupt: Interrupt::watch(), replays };

    let outcomes: Vec<_> = thread::scope(|scope| {
        let mut bots = Vec::new();
        let mut address = args.address.clone().or(args.master.clone());
        if let Some(options) = hosted {
            let (opened, at) = mpsc::channel();
            bots.push(scope.spawn(move || {
                team.play(1, |config| Room::host(config, options), |address| _ = opened.send(address))
            }));
            address = at.recv().ok().map(|address| address.to_string());
        }
        for (number, address) in (1 + u8::from(args.host)..=args.count).zip(address.iter().cycle().cloned()) {
            let enter = move |config| match args.master {
                Some(_) => Room::find(config, &address, None, wish),
                None => Room::join(config, &address),
            };
            bots.push(scope.spawn(move || team.play(number, enter, drop)));
        }
        bots.into_iter().map(|bot| bot.join().unwrap_or(Err(RoomError::Fault))).collect()
    });
    Ok(outcomes.into_iter().collect::<Result<(), _>>()?)
}

impl Team<'_> {
    fn play(
        &self,
        number: u8,
        enter: impl FnOnce(RoomConfig) -> Room,
        joined: impl Fn(SocketAddr),
    ) -> Result<(), RoomError> {
        let suffix = if self.args.count > 1 { format!(" {number}") } else { String::new() };
        let name = clean_text(&self.args.name, MAX_NAME_CHARS - suffix.len()) + &suffix;
        let key = PlayerKey::claim_for_bot(home().as_deref(), &name);
        let mut profile = Profile::default();
        (profile.name, profile.car) = (name.clone(), self.car.id());
        profile.livery = Livery::of_name(&name);
        let mut config = RoomConfig::new(key.identity(), profile);
        config.role = Role::Bot(match self.args.driver {
            DriverArg::Pad => Device::Pad,
            DriverArg::Keyboard => Device::Keyboard,
        });
        config.replays.clone_from(&self.replays);
        (config.invites, config.relay) = (self.args.invite.invite, self.args.invite.relay.clone());
        let notices = self.args.room.configure(&mut config);

        let room = enter(config);
        let mut reporter = Reporter::new(self.output, Some(name));
        let mut entered = false;
        let outcome = self.args.room.attend(&notices, self.until, &self.interrupt, |notice| {
            if let (Notice::Joined { .. }, Some(options)) = (notice, &self.chosen) {
                room.command(Command::SetOptions(options.clone()));
            }
            entered = true;
            reporter.notice(notice);
            if let Notice::Joined { server: Some(server), .. } = notice {
                joined(*server);
            }
        });
        let stats = room.leave();
        if entered || outcome.is_ok() {
            reporter.summary(&stats);
        }
        outcome
    }
}
