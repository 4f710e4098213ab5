//! Hands arbitrary bytes to the decoders, with a game's own types. For property tests and fuzzers: none
//! of these may panic, hang or allocate without bound, whatever the bytes.

use crate::core::state::Snapshot;
use crate::online::RoomCode;
use crate::transport::{address, discovery, tls};
use crate::wire::checkpoint::Checkpoint;
use crate::wire::datagram::{GuestDatagram, HostDatagram};
use crate::wire::dots::Dots;
use crate::wire::inputs::InputHistory;
use crate::wire::master::{FromMaster, ToMaster};
use crate::wire::messages::{ToGuest, ToHost};
use crate::wire::parts::{PartDatagram, ToPart};
use crate::wire::record::TickRecord;
use crate::wire::samples::SamplePacket;
use crate::{Game, PublicKey, State, Tick, Wire, wire};

/// Decodes `bytes` as each kind of message and datagram, and as a guest's inputs. Returns whether any
/// decoder took them.
pub fn feed_message<G: Game>(bytes: &[u8]) -> bool {
    let inputs = wire::decode::<(Tick, InputHistory)>(bytes);
    wire::decode::<ToHost<G>>(bytes).is_ok()
        | wire::decode::<ToGuest<G>>(bytes).is_ok()
        | GuestDatagram::<G>::decode(bytes).is_ok()
        | HostDatagram::<G>::decode(bytes, Tick(0)).is_ok()
        | wire::decode::<Checkpoint<G>>(bytes).is_ok()
        | wire::decode::<ToMaster>(bytes).is_ok()
        | wire::decode::<FromMaster>(bytes).is_ok()
        | ToPart::gather(&mut Vec::new(), bytes).is_ok_and(|message| message.is_some())
        | PartDatagram::decode(bytes).is_ok()
        | SamplePacket::read(bytes, Tick(0)).is_ok()
        | wire::decode::<Dots>(bytes).and_then(|dots| dots.places()).is_ok()
        | inputs.and_then(|(newest, history)| history.seats::<G::Input>(newest)).is_ok()
}

/// Decodes `bytes` as all that comes before a link: a typed address, code, key, invitation or relay, a LAN host's answer about a `T`, and
/// a peer's key. Returns whether any decoder took them. It looks up no name and opens no socket.
pub fn feed_greeting<T: Wire>(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    address::parse(&text, 1).is_ok()
        | text.parse::<RoomCode>().is_ok()
        | text.parse::<PublicKey>().is_ok()
        | text.parse::<crate::Invitation>().is_ok()
        | text.parse::<crate::Relay>().is_ok()
        | discovery::parse_answer::<T>(bytes).is_some()
        | tls::parse(bytes).is_ok()
}

/// Takes `bytes` as a host's next tick after `state`. Returns the state that a guest would then hold, or
/// None where it would refuse the tick.
pub fn feed_tick<G: Game>(game: &mut G, state: &State<G>, bytes: &[u8]) -> Option<State<G>> {
    let mut state = state.clone();
    let (events, patch) =
        wire::decode::<TickRecord>(&wire::encode(&bytes)).ok()?.prepare(game, &mut state).ok()?;
    state.step(game, &events);
    patch.applied_to(game, &state).ok()
}

/// Damages `state` as it travels: each three of `edits` overwrite or insert one byte. Returns the state
/// that a guest would then hold, or None where it would refuse it. Step it, to test
/// [`Game::is_valid`].
pub fn feed_state<G: Game>(game: &G, state: &State<G>, edits: &[u8]) -> Option<State<G>> {
    wire::decode::<Snapshot<G>>(&damaged(&state.snapshot(), edits))
        .and_then(|snapshot| snapshot.check(game))
        .ok()
}

/// Damages a lobby, a setup or a profile in the same way. Returns what its receiver would then hand to the game.
pub fn feed_value<T: Wire>(value: &T, edits: &[u8]) -> Option<T> {
    wire::decode(&damaged(value, edits)).ok()
}

fn damaged(value: &impl serde::Serialize, edits: &[u8]) -> Vec<u8> {
    let mut bytes = wire::encode(value);
    for &[low, high, value] in edits.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high & 0x7f])) % bytes.len().max(1);
        if high & 0x80 == 0 && at < bytes.len() { bytes[at] = value } else { bytes.insert(at, value) }
    }
    bytes
}
