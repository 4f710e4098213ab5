//! What a mode remembers from tick to tick, about each car and about the match. Each mode's file has its own types,
//! and they are listed here.

use serde::{Deserialize, Serialize};

use super::{derby, drift, football, rounds, tag, time_attack};

/// One mode's variant of the record `R`.
pub(crate) trait Part<R>: Copy + Default {
    fn of(record: &R) -> Option<Self>;
    fn into_record(self) -> R;
}

macro_rules! record {
    ($record:ident { $($mode:ident($part:ty),)* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub(crate) enum $record {
            #[default]
            None,
            $($mode($part),)*
        }

        impl $record {
            /// The part's default, until one has been set.
            pub(crate) fn get<P: Part<Self>>(&self) -> P {
                P::of(self).unwrap_or_default()
            }

            pub(crate) fn set(&mut self, part: impl Part<Self>) {
                *self = part.into_record();
            }
        }

        $(impl Part<$record> for $part {
            fn of(record: &$record) -> Option<Self> {
                if let $record::$mode(part) = record { Some(*part) } else { None }
            }

            fn into_record(self) -> $record {
                $record::$mode(self)
            }
        })*
    };
}

record!(CarRecord {
    TimeAttack(time_attack::Attempt),
    Rounds(rounds::Gain),
    Derby(derby::Condition),
    Drift(drift::Chain),
});

record!(MatchRecord {
    Rounds(rounds::Round),
    Football(football::Match),
    Tag(tag::Crown),
});
