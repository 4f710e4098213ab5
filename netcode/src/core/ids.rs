//! The small types that name things.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $vis:vis $name:ident($inner:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        $vis struct $name($vis $inner);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id! {
    /// A player of a room. The id survives reconnecting and a change of host, and is never used again.
    pub PlayerId(u32)
}
id! {
    /// An object of a match. The first objects are numbered from zero, in the order of [`Game::start`](crate::Game::start).
    /// Ids from 2³¹ up are for the objects that [steps make](crate::Commands).
    pub ObjectId(u32)
}
id! {
    /// An object of another part of a split room. It is the same only while this node stays on its server.
    pub RemoteId(u16)
}
id! {
    /// An effect that this node has delivered. They count up from 1, and mean nothing to another node.
    pub EffectId(u64)
}
id! {
    /// The number of steps since a match began.
    pub Tick(u32)
}
id! {
    /// A room, whoever hosts it.
    pub RoomId(u64)
}
id! {
    /// A match of a room.
    pub MatchId(u32)
}
id! {
    /// Grows at each change of host. Of two hosts of one room, the higher epoch is the real one.
    pub(crate) Epoch(u32)
}

impl ObjectId {
    /// The host's ids lie below this. Above it come the ids from keys, and then the spawned ones.
    pub(crate) const FIRST_OF_STEPS: Self = Self(1 << 31);
    const KEYS: u32 = 1 << 30;
    pub(crate) const FIRST_SPAWNED: Self = Self(Self::FIRST_OF_STEPS.0 + Self::KEYS);

    /// The id that [`Commands::insert`](crate::Commands::insert) gives for `key`, of which the low 30 bits count.
    pub const fn from_key(key: u32) -> Self {
        Self(Self::FIRST_OF_STEPS.0 + key % Self::KEYS)
    }

    /// The key, if this id is [from one](Self::from_key).
    pub fn key(self) -> Option<u32> {
        self.0.checked_sub(Self::FIRST_OF_STEPS.0).filter(|key| *key < Self::KEYS)
    }

    /// Never the largest `u32`, since lists on the wire count on from each id.
    pub(crate) fn spawned(number: u32) -> Self {
        Self(Self::FIRST_SPAWNED.0 + number % (Self::KEYS - 1))
    }

    /// Whether an object can have this id in a match whose host would give `next` next.
    pub(crate) fn is_possible(self, next: Self) -> bool {
        self < next || (Self::FIRST_OF_STEPS.0..u32::MAX).contains(&self.0)
    }
}

impl Tick {
    pub(crate) fn next(self) -> Self {
        self.plus(1)
    }

    pub(crate) fn plus(self, ticks: u32) -> Self {
        Self(self.0.saturating_add(ticks))
    }

    pub(crate) fn minus(self, ticks: u32) -> Self {
        Self(self.0.saturating_sub(ticks))
    }

    /// Zero if `earlier` is in fact later.
    pub(crate) fn since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0)
    }
}

impl Epoch {
    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl MatchId {
    pub(crate) const TAG_BITS: u8 = 4;

    /// Enough of the id to tell a stray datagram of the last match from one of this match.
    pub(crate) fn tag(self) -> u8 {
        self.0 as u8 % (1 << Self::TAG_BITS)
    }

    /// The same for a watcher. Its link outlives the room's server, and a datagram of the next server's ticks can
    /// overtake the state that they follow, so the tag also changes with the `epoch`.
    pub(crate) fn watchers_tag(self, epoch: Epoch) -> u8 {
        self.tag().wrapping_add(epoch.0 as u8) % (1 << Self::TAG_BITS)
    }
}
