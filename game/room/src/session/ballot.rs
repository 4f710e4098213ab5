//! A room's part in a [`Ballot`]: calling it, voting, and on the host counting down and starting the winner.

use std::time::Duration;

use hairpin_netcode::Time;

use super::Session;
use crate::lobby::party;
use crate::{Ballot, Mode, Round, TrackChoice};

/// Once everyone has voted, the votes are shown for this long.
const LAST_LOOK: Duration = Duration::from_secs(2);

impl Session {
    /// The first choice is what would have been played anyway.
    pub(super) fn call_vote(&mut self) {
        let Some(lobby) =
            self.node.lobby().filter(|it| it.ballot.is_none() && self.node.match_id().is_none())
        else {
            return;
        };
        let due = match lobby.options.mode.is_contest() {
            true => Round::of(&lobby.options),
            false => Round::new(Mode::Race, TrackChoice::default(), lobby.options.laps),
        };
        let choices = party::choices(due, Ballot::CHOICES, &mut self.random);
        let ballot = Ballot { id: self.random.u32(..), choices, seconds_left: Ballot::SECONDS };
        self.ballot_closes = None;
        self.edit_lobby(|lobby| lobby.ballot = Some(ballot));
    }

    pub(super) fn pick(&mut self, choice: usize) {
        let ballot = self.node.lobby().and_then(|lobby| lobby.ballot.as_ref());
        (self.pick, self.player_info_changed) =
            (ballot.map(|ballot| ballot.id).zip(choice.try_into().ok()), true);
    }

    /// A new host goes on from the seconds that the lobby says are left.
    pub(super) fn run_ballot(&mut self, now: Time) {
        let Some(ballot) =
            self.node.lobby().and_then(|lobby| lobby.ballot.as_ref()).filter(|_| self.node.is_host())
        else {
            return self.ballot_closes = None;
        };
        let voters = || self.node.players().filter(|player| player.seats > 0);
        let left = Duration::from_secs(ballot.seconds_left.into());
        let left = if ballot.has_every_vote(voters()) { left.min(LAST_LOOK) } else { left };
        let closes = self.ballot_closes.map_or(now + left, |closes| closes.min(now + left));
        self.ballot_closes = Some(closes);
        if now >= closes {
            let winner = ballot.winner(voters(), &mut self.random).cloned();
            self.edit_lobby(|lobby| winner.into_iter().for_each(|round| lobby.play_next(round)));
            return self.start();
        }
        let seconds_left = (closes - now).as_secs_f32().ceil() as u8;
        if seconds_left != ballot.seconds_left {
            self.edit_lobby(|lobby| {
                lobby.ballot.iter_mut().for_each(|ballot| ballot.seconds_left = seconds_left)
            });
        }
    }
}
