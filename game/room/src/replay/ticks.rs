//! The inputs of a race, and what happened to its drivers. Each tick lists what changed in it.

use hairpin_netcode::{ObjectId, Presence, TickEvent};
use hairpin_sim::{Aids, CarId, Input};

use super::bytes::{Malformed, Reader, put_number};
use crate::game::{Deed, Hairpin};

/// A change is a car, one of these, and what that needs.
const INPUT: u8 = 0;
const AIDS: u8 = 1;
const PRESENCES: [(u8, Presence); 3] = [(2, Presence::Here), (3, Presence::Absent), (4, Presence::Left)];
const MAX_CHANGES: u32 = 1024;

/// From the lowest bit.
fn switches(aids: &mut Aids) -> [&mut bool; 7] {
    let Aids {
        automatic_gears,
        steering_limit,
        counter_steer,
        abs,
        traction_control,
        corner_assist,
        auto_reset,
    } = aids;
    [automatic_gears, steering_limit, counter_steer, abs, traction_control, corner_assist, auto_reset]
}

pub(super) fn aids_to_bits(mut aids: Aids) -> u8 {
    (0..).zip(switches(&mut aids)).map(|(bit, on)| u8::from(*on) << bit).sum()
}

pub(super) fn aids_from_bits(bits: u8) -> Aids {
    let mut aids = Aids::default();
    (0..).zip(switches(&mut aids)).for_each(|(bit, on)| *on = bits >> bit & 1 == 1);
    aids
}

/// Adds the tick that changed the inputs from `before` to `after`. Fails for one that no honest host makes.
pub(super) fn write(
    bytes: &mut Vec<u8>,
    events: &[TickEvent<Hairpin>],
    before: &[Input],
    after: &[Input],
) -> Result<(), Malformed> {
    let car = |index: usize| if index < after.len() { Ok(index as u8) } else { Err(Malformed) };
    let changed = || (0..).zip(before.iter().zip(after)).filter(|(_, (old, new))| old != new);
    let count = u32::try_from(events.len() + changed().count()).ok().filter(|count| *count <= MAX_CHANGES);
    put_number(bytes, count.ok_or(Malformed)?);
    for event in events {
        match *event {
            TickEvent::Game(Deed::Aids(id, aids)) => {
                bytes.extend([car(id.index())?, AIDS, aids_to_bits(aids)])
            }
            TickEvent::Presence(id, presence) => {
                let (kind, _) =
                    PRESENCES.into_iter().find(|(_, listed)| *listed == presence).ok_or(Malformed)?;
                bytes.extend([car(id.0 as usize)?, kind]);
            }
            _ => return Err(Malformed),
        }
    }
    for (car, (_, input)) in changed() {
        bytes.extend([car, INPUT]);
        bytes.extend(input.to_bytes());
    }
    Ok(())
}

/// Brings `inputs` up to the next tick, and returns its events.
pub(super) fn read(reader: &mut Reader, inputs: &mut [Input]) -> Result<Vec<TickEvent<Hairpin>>, Malformed> {
    let count = Some(reader.number()?).filter(|count| *count <= MAX_CHANGES).ok_or(Malformed)?;
    let mut events = Vec::new();
    for _ in 0..count {
        let [car, kind] = reader.array()?;
        let input = inputs.get_mut(usize::from(car)).ok_or(Malformed)?;
        match kind {
            INPUT => *input = Input::from_bytes(reader.array()?).ok_or(Malformed)?,
            AIDS => {
                events.push(TickEvent::Game(Deed::Aids(CarId(car.into()), aids_from_bits(reader.byte()?))))
            }
            _ => {
                let (_, presence) =
                    PRESENCES.into_iter().find(|(listed, _)| *listed == kind).ok_or(Malformed)?;
                events.push(TickEvent::Presence(ObjectId(car.into()), presence));
            }
        }
    }
    Ok(events)
}
