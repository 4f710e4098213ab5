//! The usual traits for the public types that take a [`Game`]. A derive would demand them of the game itself.

use std::fmt::{self, Debug, Formatter};

use crate::{Confirmed, Event, Frame, Game, Guess, State, Step, TickEvent};

/// `Debug`, `Clone` and `PartialEq` for an enum. Each field of a variant gets two names, one for each side of `==`.
macro_rules! for_enum {
    ($name:ident: $($variant:ident $(($($own:ident $other:ident),+))?),+ $(,)?) => {
        impl<G: Game> Debug for $name<G> {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant $(($($own),+))? => f.debug_tuple(stringify!($variant))$($(.field($own))+)?.finish(),)+
                }
            }
        }

        impl<G: Game> Clone for $name<G> {
            fn clone(&self) -> Self {
                match self {
                    $(Self::$variant $(($($own),+))? => Self::$variant $(($(Clone::clone($own)),+))?,)+
                }
            }
        }

        impl<G: Game> PartialEq for $name<G> {
            fn eq(&self, other: &Self) -> bool {
                match (self, other) {
                    $((Self::$variant $(($($own),+))?, Self::$variant $(($($other),+))?) => true $($(&& $own == $other)+)?,)+
                    _ => false,
                }
            }
        }
    };
}

for_enum! {
    Event: Joined, PlayerJoined(a b), PlayerChanged(a b), PlayerLeft(a b), LobbyChanged, HostChanged(a b),
        HandOverFailed(a b), Load(a b),
    Started, Confirmed(a b), Finished(a b), Cancelled, Message(a b, c d), Waiting(a b), Moved, Rejoined, Closed(a b),
    Effect(a b, c d), EffectWithdrawn(a b), Desync(a b), PartMessage(a b, c d), RemoteEntriesChanged,
}

for_enum! { TickEvent: Spawn(a b, c d), Remove(a b), Presence(a b, c d), Game(a b), Insert(a b, c d, e g) }

/// `Debug` that shows what these fields or methods give, and leaves out the rest.
macro_rules! debug_with {
    ([$($generics:tt)*] $name:ident $(<$($argument:tt),+>)? $(: $($field:ident $(($($none:tt)?))?),+)?) => {
        impl<$($generics)*> std::fmt::Debug for $name $(<$($argument),+>)? {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name))
                    $($(.field(stringify!($field), &self.$field $(($($none)?))?))+)?
                    .finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use debug_with;

debug_with!([G: Game] State<G>: tick(), shared(), slots(), inputs(), objects());
debug_with!([G: Game] Confirmed<G>: state(), events());
debug_with!([G: Game] Frame<G>: state());
debug_with!([G: Game] Step<'_, G>: tick, shared, slots, inputs, objects, events);
debug_with!([G: Game] Guess<'_, G>: index, ticks_ahead, object(), previous());

impl<G: Game> PartialEq for State<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.tick(), self.next_id(), self.shared(), self.slots(), self.inputs(), self.objects())
            == (other.tick(), other.next_id(), other.shared(), other.slots(), other.inputs(), other.objects())
    }
}

/// The outputs are not compared.
impl<G: Game> PartialEq for Confirmed<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.state(), self.events()) == (other.state(), other.events())
    }
}

impl<G: Game> Clone for Confirmed<G> {
    fn clone(&self) -> Self {
        Self { result: self.result.clone(), events: self.events.clone() }
    }
}
