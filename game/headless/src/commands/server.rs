//! `server`: a room with no player of its own.

use hairpin_room::{Identity, Profile, Role, Room, RoomConfig};

use super::attend::RoomArgs;
use super::report::Reporter;
use crate::interrupt::Interrupt;
use crate::{Output, RaceArgs};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    race: RaceArgs,
    #[command(flatten)]
    room: RoomArgs,
    /// What the server is listed as on the LAN
    #[arg(long, value_name = "N", default_value = "Server")]
    name: String,
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    args.room.check()?;
    let options = args.race.room()?;
    let mut profile = Profile::default();
    profile.name = hairpin_netcode::clean_text(&args.name, hairpin_netcode::limits::MAX_NAME_CHARS);
    let mut config = RoomConfig::new(Identity::generate(), profile);
    config.role = Role::Server;
    let notices = args.room.configure(&mut config);

    let interrupt = Interrupt::watch();
    let room = Room::host(config, options);
    let mut reporter = Reporter::new(output, None);
    let outcome = args.room.attend(&notices, None, &interrupt, |notice| reporter.notice(notice));
    room.leave();
    Ok(outcome?)
}
