//! A driver's aids as one byte, which is how replays store them. It serves as serde's `with`.

use hairpin_sim::Aids;
use serde::{Deserialize, Deserializer, Serializer};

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

pub(crate) fn aids_to_bits(mut aids: Aids) -> u8 {
    (0..).zip(switches(&mut aids)).map(|(bit, on)| u8::from(*on) << bit).sum()
}

pub(crate) fn aids_from_bits(bits: u8) -> Aids {
    let mut aids = Aids::default();
    (0..).zip(switches(&mut aids)).for_each(|(bit, on)| *on = bits >> bit & 1 == 1);
    aids
}

pub(super) fn serialize<S: Serializer>(aids: &Aids, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_u8(aids_to_bits(*aids))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Aids, D::Error> {
    u8::deserialize(from).map(aids_from_bits)
}
