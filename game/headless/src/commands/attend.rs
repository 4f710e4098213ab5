//! Stays in a room with nobody at the keys, until it is time to go.

use std::net::IpAddr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use hairpin_netcode::CloseReason;
use hairpin_room::{DEFAULT_PORT, MAX_TRACK_DAY_PLAYERS, Mode, Notice, RoomConfig, RoomError};

use crate::interrupt::Interrupt;

/// How often the time and the signals are looked at.
const CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// The flags of a bot's room.
#[derive(Debug, clap::Args)]
pub(super) struct RoomArgs {
    /// The UDP port to host on; 0 lets the system choose
    #[arg(long, value_name = "P", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Listen on this address only; 127.0.0.1 keeps all traffic on this machine
    #[arg(long, value_name = "IP")]
    bind: Option<IpAddr>,
    /// When hosting, ask the router to pass the port on from the internet
    #[arg(long)]
    internet: bool,
    /// When hosting, start a race once so many players are ready
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = player_count())]
    min_players: u8,
    /// When hosting, refuse players past so many; a race takes 32 at most
    #[arg(long, value_name = "N", default_value_t = MAX_TRACK_DAY_PLAYERS as u8, value_parser = player_count())]
    max_players: u8,
    /// Leave after so many races
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    races: Option<u32>,
    /// The room's password
    #[arg(long, value_name = "W", value_parser = hairpin_room::checked_password)]
    password: Option<String>,
}

pub(super) fn player_count() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(1..=MAX_TRACK_DAY_PLAYERS as i64)
}

impl RoomArgs {
    pub(super) fn check(&self, hosted: Option<Mode>) -> anyhow::Result<()> {
        let most = hosted.map_or(MAX_TRACK_DAY_PLAYERS, Mode::most_people);
        anyhow::ensure!(
            usize::from(self.min_players) <= most,
            "a race takes at most {most} players; lower --min-players, or add --mode trackday"
        );
        anyhow::ensure!(
            self.min_players <= self.max_players,
            "no race could ever start; lower --min-players or raise --max-players"
        );
        Ok(())
    }

    /// Puts the flags into `config`, and returns the notices of the room that is entered with it.
    pub(super) fn configure(&self, config: &mut RoomConfig) -> Receiver<Notice> {
        let (notices, received) = mpsc::channel();
        config.port = self.port;
        config.bind = self.bind;
        config.internet = self.internet;
        config.start_when_ready = Some(self.min_players.into());
        config.max_players = self.max_players.into();
        config.password = self.password.clone().unwrap_or_default();
        config.notices = Some(notices);
        received
    }

    /// Passes on each notice until enough races are run, `until` has come, or a signal says to go.
    pub(super) fn attend(
        &self,
        notices: &Receiver<Notice>,
        until: Option<Instant>,
        interrupt: &Interrupt,
        mut tell: impl FnMut(&Notice),
    ) -> Result<(), RoomError> {
        let mut races = 0;
        while Some(races) != self.races
            && !interrupt.is_raised()
            && until.is_none_or(|until| Instant::now() < until)
        {
            match notices.recv_timeout(CHECK_INTERVAL) {
                // A server that shuts down is the natural end for a guest who was given no other.
                Ok(Notice::Closed(RoomError::Closed(CloseReason::HostClosed))) if self.races.is_none() => {
                    break;
                }
                Ok(Notice::Closed(error)) => return Err(error),
                Ok(Notice::NotInvited(error)) => return Err(CloseReason::Relay(error).into()),
                Ok(notice) => {
                    races += u32::from(matches!(notice, Notice::Results(_)));
                    tell(&notice);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(RoomError::Fault),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, FromArgMatches};

    use super::*;

    #[test]
    fn a_host_cannot_wait_for_more_players_than_its_room_takes() {
        let flags =
            RoomArgs::augment_args(clap::Command::new("bot")).get_matches_from(["bot", "--min-players=33"]);
        let args = RoomArgs::from_arg_matches(&flags).unwrap();
        assert!(args.check(Some(Mode::Race)).is_err() && args.check(Some(Mode::TrackDay)).is_ok());
    }
}
