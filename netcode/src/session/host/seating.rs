//! Asks the game what to do with the seats of players who have come or gone.
//!
//! Every question follows from the state and the roster alone, so a new host carries on where the last one stopped.

use crate::core::roster::Roster;
use crate::{Game, PlayerId, Presence, Seat, State, TickEvent};

/// Applies the game's answers to `state`, and adds them to `events`. `is_ready` says who could steer a new object.
pub(super) fn update_seats<G: Game>(
    game: &mut G,
    state: &mut State<G>,
    events: &mut Vec<TickEvent<G>>,
    roster: &Roster<G::Profile>,
    is_ready: impl Fn(PlayerId) -> bool,
) {
    let mut decide = |state: &mut State<G>, event| events.extend(state.apply(&event).then_some(event));
    for player in &roster.players {
        if player.presence == Presence::Left {
            let theirs = state.slots().iter().filter(|slot| slot.owner == Some(player.id));
            let just_left = theirs.filter(|slot| slot.presence != Presence::Left).map(|slot| slot.id);
            for id in just_left.collect::<Vec<_>>() {
                let Some(object) = state.index_of(id).map(|index| &state.objects()[index]) else { continue };
                match game.seat(state, player, Seat::Left(object)) {
                    Some(kept) if kept == *object => {}
                    Some(changed) => decide(state, TickEvent::Insert(id, Some(player.id), changed)),
                    None => decide(state, TickEvent::Remove(id)),
                }
            }
            continue;
        }
        let seats = usize::from(player.seats);
        for seat in state.owned_by(player.id).take(seats).count()..seats {
            let object = is_ready(player.id).then(|| game.seat(state, player, Seat::Empty(seat)));
            let Some(object) = object.flatten() else { break };
            decide(state, TickEvent::Spawn(Some(player.id), object));
        }
    }
}
