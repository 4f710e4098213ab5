//! The rough places of many objects, in two or three bytes each.

use glam::{UVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::Malformed;
use super::bits::{BitReader, BitWriter};
use crate::ObjectId;
use crate::limits::MAX_DATAGRAM_BYTES;

/// What is left of a datagram once another dot might not fit.
const FULL_BYTES: usize = MAX_DATAGRAM_BYTES - 60;
/// Of one coordinate. A larger world gets coarser steps.
const MAX_BITS: u32 = 14;

/// For each object: a one, the ids skipped, and its steps from `corner` along each axis. Then a zero.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dots {
    corner: [f32; 3],
    step: f32,
    widths: [u8; 3],
    bits: Vec<u8>,
}

impl Dots {
    /// As many of `places` as fit in a datagram, and how many that is. They are in the order of their ids.
    pub(crate) fn new(places: &[(ObjectId, Vec3)], step: f32) -> (Self, usize) {
        let corner = places.iter().fold(Vec3::MAX, |corner, (_, place)| corner.min(*place));
        let size = places.iter().fold(Vec3::ZERO, |size, (_, place)| size.max(*place - corner));
        let most_steps = (1 << MAX_BITS) - 1;
        let step = step.max(size.max_element() / most_steps as f32);
        let steps =
            |offset: Vec3| (offset / step).round().as_uvec3().min(UVec3::splat(most_steps)).to_array();
        let widths = steps(size).map(|most| (u32::BITS - most.leading_zeros()) as u8);

        let mut writer = BitWriter::default();
        let (mut next, mut count) = (0, 0);
        while let Some((id, place)) = places.get(count).filter(|_| writer.len() < FULL_BYTES) {
            writer.bit(true);
            writer.number(id.0 - next);
            steps(*place - corner)
                .into_iter()
                .zip(widths)
                .for_each(|(steps, width)| writer.fixed(steps, width));
            (next, count) = (id.0.saturating_add(1), count + 1);
        }
        writer.bit(false);
        (Self { corner: corner.into(), step, widths, bits: writer.finish() }, count)
    }

    pub(crate) fn places(&self) -> Result<Vec<(ObjectId, Vec3)>, Malformed> {
        if self.widths.iter().any(|width| u32::from(*width) > MAX_BITS) {
            return Err(Malformed);
        }
        let mut reader = BitReader::new(&self.bits);
        let (mut places, mut next) = (Vec::new(), 0_u32);
        while reader.bit()? {
            let id = next.checked_add(reader.number()?).ok_or(Malformed)?;
            let [x, y, z] = self.widths.map(|width| reader.fixed(width));
            let place = Vec3::from(self.corner) + UVec3::new(x?, y?, z?).as_vec3() * self.step;
            places.push((ObjectId(id), place.is_finite().then_some(place).ok_or(Malformed)?));
            next = id.saturating_add(1);
        }
        Ok(places)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::{btree_map, vec};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;
    use crate::wire::{decode, encode};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn places_come_back_within_a_step(places in btree_map(any::<u32>(), [-9e3..9e3_f32, 0.0..50_f32, -9e3..9e3_f32], 1..300)) {
            let places: Vec<_> = places.into_iter().map(|(id, place)| (ObjectId(id), Vec3::from(place))).collect();
            let (dots, count) = Dots::new(&places, 6.0);
            prop_assert!(count > 0 && encode(&dots).len() <= MAX_DATAGRAM_BYTES - 10);
            let heard = dots.places().unwrap();
            prop_assert_eq!(heard.len(), count);
            for (sent, heard) in places.iter().zip(heard) {
                prop_assert!(sent.0 == heard.0 && sent.1.abs_diff_eq(heard.1, 3.01));
            }
        }

        #[test]
        fn any_bits_give_finite_places_or_an_error(head: ([f32; 3], f32), widths in [0..16_u8, 0..16_u8, 0..40_u8], bits in vec(any::<u8>(), 0..64)) {
            let dots: Dots = decode(&encode(&(head, widths, bits))).unwrap();
            prop_assert!(dots.places().unwrap_or_default().iter().all(|(_, place)| place.is_finite()));
        }
    }
}
