//! A vote among a few matches, whose winner is played next.

use hairpin_netcode::Player;
use serde::{Deserialize, Serialize};

use super::PlayerInfo;
use crate::Round;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ballot {
    /// Tells its votes from those of an earlier one.
    pub id: u32,
    pub choices: Vec<Round>,
    /// It closes sooner if everyone has voted.
    pub seconds_left: u8,
}

impl Ballot {
    pub const CHOICES: usize = 3;
    pub(crate) const SECONDS: u8 = 20;

    /// It may have come from the network.
    pub(crate) fn is_sound(&self) -> bool {
        (1..=Self::CHOICES).contains(&self.choices.len()) && self.choices.iter().all(Round::can_be_played)
    }

    /// The index of the choice that a player has voted for.
    pub(crate) fn pick_of(&self, player: &PlayerInfo) -> Option<usize> {
        let (_, pick) = player.pick.filter(|(id, _)| *id == self.id)?;
        Some(pick.into()).filter(|pick| *pick < self.choices.len())
    }

    /// Those whom the host does not hear are waited for too, since after a change of host that is everyone.
    pub(crate) fn has_every_vote<'a>(
        &self,
        mut players: impl Iterator<Item = &'a Player<PlayerInfo>>,
    ) -> bool {
        players.all(|player| self.pick_of(&player.profile).is_some())
    }

    /// A tie is decided by lot. With no vote at all it is the first, which was due anyway.
    pub(crate) fn winner<'a>(
        &self,
        players: impl Iterator<Item = &'a Player<PlayerInfo>>,
        random: &mut fastrand::Rng,
    ) -> Option<&Round> {
        let mut picks = Vec::from_iter(players.filter_map(|player| self.pick_of(&player.profile)));
        random.shuffle(&mut picks);
        let most_wanted = picks.iter().max_by_key(|pick| picks.iter().filter(|other| other == pick).count());
        self.choices.get(most_wanted.copied().unwrap_or(0))
    }
}
