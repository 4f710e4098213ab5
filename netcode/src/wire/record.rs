//! One tick of the stream: the inputs that changed, and the host's events.

use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter, Delta};
use super::{Malformed, decode, encode_into, pack, unpack};
use crate::{Game, ObjectId, State, TickEvent};

/// An encoded tick. The host makes it once for all guests; a tick in which nothing changed is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record(Vec<u8>);

impl Record {
    /// The tick that takes `state`, to which `events` are already applied, to `inputs`.
    pub(crate) fn new<G: Game>(state: &State<G>, inputs: &[G::Input], events: &[TickEvent<G>]) -> Self {
        if events.is_empty() && state.inputs == inputs {
            return Self::default();
        }
        let mut writer = BitWriter::default();
        let mut next = 0;
        for ((slot, old), new) in state.slots().iter().zip(&state.inputs).zip(inputs) {
            if old != new {
                writer.bit(true);
                writer.number(slot.id.0 - next);
                writer.delta(&Delta::between(&pack(old), &pack(new)));
                next = slot.id.0 + 1;
            }
        }
        writer.bit(false);
        let mut bytes = writer.finish();
        if !events.is_empty() {
            encode_into(&events, &mut bytes);
        }
        Self(bytes)
    }

    /// Roughly what the record adds to a message.
    pub(crate) fn wire_len(&self) -> usize {
        self.0.len() + 3
    }

    /// Applies the events and sets the inputs, which leaves `state` ready to step with the returned events.
    pub(crate) fn prepare<G: Game>(
        &self,
        game: &G,
        state: &mut State<G>,
    ) -> Result<Vec<TickEvent<G>>, Malformed> {
        if self.0.is_empty() {
            return Ok(Vec::new());
        }
        let mut reader = BitReader::new(&self.0);
        let mut changes = Vec::new();
        let mut next: u32 = 0;
        while reader.bit()? {
            let id = next.checked_add(reader.number()?).ok_or(Malformed)?;
            changes.push((ObjectId(id), reader.delta()?));
            next = id.saturating_add(1);
        }
        let events = match reader.rest() {
            [] => Vec::new(),
            rest => decode(rest)?,
        };
        state.apply(&events);
        let reshaped =
            events.iter().any(|event| matches!(event, TickEvent::Spawn(..) | TickEvent::Remove(_)));
        if reshaped && !game.is_valid(&state.shared, &state.objects) {
            return Err(Malformed);
        }
        for (id, delta) in changes {
            let index = state.index_of(id).ok_or(Malformed)?;
            state.inputs[index] = unpack(&delta.added_to(&pack(&state.inputs[index])))?;
        }
        Ok(events)
    }
}
