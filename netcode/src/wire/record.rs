//! One tick of the stream: the inputs that changed, the host's events, and a guest's own patch.

use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter, Delta};
use super::patch::Patch;
use super::{Malformed, decode, encode_into, pack, unpack};
use crate::{Game, ObjectId, State, TickEvent};

/// How one object's input differs from its last.
pub(crate) struct InputChange(pub(crate) ObjectId, Delta);

impl InputChange {
    /// What takes the inputs of `state` to `inputs`.
    pub(crate) fn all<G: Game>(state: &State<G>, inputs: &[G::Input]) -> Vec<Self> {
        let objects = state.slots().iter().zip(state.inputs.iter().zip(inputs));
        let packed = objects.map(|(slot, (old, new))| (slot.id, pack(old), pack(new)));
        let changed = packed.filter(|(_, old, new)| old != new);
        changed.map(|(id, old, new)| Self(id, Delta::between(&old, &new))).collect()
    }
}

/// An encoded tick. Guests who hold everything share one; a tick in which nothing changed is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TickRecord(pub(super) Vec<u8>);

impl TickRecord {
    /// `changes` are in the order of their ids, and count from the inputs that there are after `events`.
    pub(crate) fn new<'a, G: Game>(
        changes: impl Iterator<Item = &'a InputChange>,
        events: &[TickEvent<G>],
        patch: &Patch<G>,
    ) -> Self {
        let mut changes = changes.peekable();
        if changes.peek().is_none() && events.is_empty() && patch.is_empty() {
            return Self::default();
        }
        let mut writer = BitWriter::default();
        write_list(&mut writer, changes.map(|change| (change.0, &change.1)), BitWriter::delta);
        let fixes = patch.fixes.iter().map(|(id, fix)| (*id, fix.iter().copied()));
        write_list(&mut writer, fixes, BitWriter::changes);
        let mut bytes = writer.finish();
        if !events.is_empty() || !patch.entering.is_empty() || !patch.leaving.is_empty() {
            encode_into(&(events, &patch.entering, &patch.leaving), &mut bytes);
        }
        Self(bytes)
    }

    /// Roughly what the record adds to a message.
    pub(crate) fn wire_len(&self) -> usize {
        self.0.len() + 3
    }

    /// Applies the events and sets the inputs. That leaves `state` ready to step with the returned events,
    /// and to be patched after that.
    pub(crate) fn prepare<G: Game>(
        &self,
        game: &G,
        state: &mut State<G>,
    ) -> Result<(Vec<TickEvent<G>>, Patch<G>), Malformed> {
        if self.0.is_empty() {
            return Ok(Default::default());
        }
        let mut reader = BitReader::new(&self.0);
        let changes = read_list(&mut reader, BitReader::delta)?;
        let fixes = read_list(&mut reader, BitReader::changes)?;
        let (events, entering, leaving): (Vec<TickEvent<G>>, _, _) = match reader.rest() {
            [] => Default::default(),
            rest => decode(rest)?,
        };
        events.iter().for_each(|event| _ = state.apply(event));
        if events.iter().any(TickEvent::reshapes) && !game.is_valid(&state.shared, &state.objects) {
            return Err(Malformed);
        }
        for (id, delta) in changes {
            let index = state.index_of(id).ok_or(Malformed)?;
            state.inputs[index] = unpack(&delta.added_to(&pack(&state.inputs[index])))?;
        }
        Ok((events, Patch { fixes, entering, leaving }))
    }
}

/// For each object: a one, the ids skipped, and its item. Then a zero.
fn write_list<T>(
    writer: &mut BitWriter,
    items: impl Iterator<Item = (ObjectId, T)>,
    write: impl Fn(&mut BitWriter, T),
) {
    let mut next = 0;
    for (id, item) in items {
        writer.bit(true);
        writer.number(id.0 - next);
        write(writer, item);
        next = id.0 + 1;
    }
    writer.bit(false);
}

fn read_list<'a, T>(
    reader: &mut BitReader<'a>,
    read: impl Fn(&mut BitReader<'a>) -> Result<T, Malformed>,
) -> Result<Vec<(ObjectId, T)>, Malformed> {
    let (mut items, mut next) = (Vec::new(), 0_u32);
    while reader.bit()? {
        let id = next.checked_add(reader.number()?).ok_or(Malformed)?;
        items.push((ObjectId(id), read(reader)?));
        next = id.saturating_add(1);
    }
    Ok(items)
}
