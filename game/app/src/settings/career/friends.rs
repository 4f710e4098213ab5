//! The score against each person whom the player has played.

use std::cmp::Reverse;

use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_NAME_CHARS;
use serde::{Deserialize, Serialize};

/// Of each [`Circle`]. Past that, the one who was met longest ago is forgotten.
pub(super) const MOST_IN_A_CIRCLE: usize = 200;
/// After so many matches, someone from a public room is listed with the friends.
const MATCHES_OF_A_REGULAR: u32 = 3;
const KEY_CHARS: usize = 64;

/// How a match between the player and one other person ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meeting {
    Won,
    Lost,
    Drawn,
    /// They were in one team.
    Together,
}

/// Each has its own limit, so that strangers never push friends out.
#[derive(Clone, Copy, PartialEq)]
enum Circle {
    Friend,
    Regular,
    Stranger,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Friend {
    /// As it was when they last met.
    pub(crate) name: String,
    pub(crate) colour: [u8; 3],
    /// The public key of their game. Empty for someone who shares this screen.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) key: String,
    /// They share a screen with the key's owner, and are told from others there by name.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) companion: bool,
    /// They have only ever been met in a server's public rooms.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) public: bool,
    /// In seconds since 1970.
    pub(crate) last_met: i64,
    /// By the player, against them.
    pub(crate) won: u32,
    pub(crate) lost: u32,
    pub(crate) drawn: u32,
    pub(crate) together: u32,
}

impl Friend {
    fn is_same(&self, other: &Self) -> bool {
        let letters = |name: &str| name.trim().to_lowercase();
        (&self.key, self.companion) == (&other.key, other.companion)
            && (!self.companion || letters(&self.name) == letters(&other.name))
    }

    fn counts(&self) -> [u32; 4] {
        [self.won, self.lost, self.drawn, self.together]
    }

    fn add(&mut self, counts: [u32; 4]) {
        let own = [&mut self.won, &mut self.lost, &mut self.drawn, &mut self.together];
        own.into_iter().zip(counts).for_each(|(own, more)| *own = own.saturating_add(more));
    }

    pub(crate) fn matches(&self) -> u32 {
        self.counts().into_iter().fold(0, u32::saturating_add)
    }

    fn circle(&self) -> Circle {
        match self.matches() {
            _ if !self.public => Circle::Friend,
            MATCHES_OF_A_REGULAR.. => Circle::Regular,
            _ => Circle::Stranger,
        }
    }
}

/// The one who was met last first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Friends(Vec<Friend>);

impl Friends {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Friends, and then those who have often been met in public rooms.
    pub(crate) fn listed(&self) -> impl Iterator<Item = &Friend> {
        let of = |circle| self.0.iter().filter(move |friend| friend.circle() == circle);
        of(Circle::Friend).chain(of(Circle::Regular))
    }

    /// `met` says who it was, and has no score. Returns them with the whole score.
    pub(crate) fn note(&mut self, mut met: Friend, meeting: Meeting) -> Friend {
        let all = [Meeting::Won, Meeting::Lost, Meeting::Drawn, Meeting::Together];
        met.add(all.map(|one| (one == meeting).into()));
        self.take_in(met);
        let noted = self.0[0].clone();
        self.keep_to_the_limits();
        noted
    }

    /// Puts them first, with what was known of them added.
    fn take_in(&mut self, mut met: Friend) {
        if let Some(index) = self.0.iter().position(|known| known.is_same(&met)) {
            let known = self.0.remove(index);
            met.add(known.counts());
            met.public &= known.public;
            met.last_met = met.last_met.max(known.last_met);
        }
        self.0.insert(0, met);
    }

    fn keep_to_the_limits(&mut self) {
        let mut sizes = [0; 3];
        self.0.retain(|friend| {
            sizes[friend.circle() as usize] += 1;
            sizes[friend.circle() as usize] <= MOST_IN_A_CIRCLE
        });
    }

    /// Two entries for one person become one.
    pub(super) fn normalise(&mut self) {
        self.0.sort_by_key(|friend| Reverse(friend.last_met));
        self.keep_to_the_limits();
        for friend in std::mem::take(&mut self.0).into_iter().rev() {
            let name = clean_text(&friend.name, MAX_NAME_CHARS);
            let key = clean_text(&friend.key, KEY_CHARS).to_lowercase();
            self.take_in(Friend { name, companion: friend.companion || key.is_empty(), key, ..friend });
        }
    }

    /// Becomes `other`, with the matches added that this has and `before` has not.
    pub(super) fn merge_since(&mut self, before: &Self, other: &Self) {
        for own in std::mem::replace(&mut self.0, other.0.clone()).into_iter().rev() {
            let earlier =
                before.0.iter().find(|earlier| earlier.is_same(&own)).map_or([0; 4], Friend::counts);
            let [won, lost, drawn, together] =
                std::array::from_fn(|index| own.counts()[index].saturating_sub(earlier[index]));
            let new = Friend { won, lost, drawn, together, ..own };
            if new.matches() > 0 {
                self.take_in(new);
            }
        }
        self.keep_to_the_limits();
    }
}
