//! The motion of other servers' objects, packed into bits.

use glam::IVec3;
use serde::{Deserialize, Serialize};

use super::Malformed;
use super::bits::{BitReader, BitWriter};
use crate::Tick;
use crate::core::motion::Sample;

/// No object takes more than this of a packet, with the packet's end.
pub(crate) const LONGEST_SAMPLE_BYTES: usize = 80;
/// The low bits that are written as they are: of the ids skipped, a sample's age, its velocity, acceleration, rotation and spin.
const SKIPPED_BITS: u8 = 6;
const AGE_BITS: u8 = 2;
const VECTOR_BITS: [u8; 4] = [5, 3, 3, 1];

/// Which packets of samples have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SampleAck {
    newest: u8,
    /// Bit n is set if the packet n before it is missing.
    missing: u32,
}

impl SampleAck {
    pub(crate) fn after(last: Option<Self>, sequence: u8) -> Self {
        let Some(Self { newest, missing }) = last else {
            // Packets count from zero.
            return Self::after(Some(Self { newest: u8::MAX, missing: 0 }), sequence);
        };
        match sequence.wrapping_sub(newest).cast_signed() {
            behind @ ..=0 => {
                Self { newest, missing: missing & !1_u32.unbounded_shl(behind.unsigned_abs().into()) }
            }
            ahead => Self { newest: sequence, missing: !(!missing).unbounded_shl(ahead as u32) & !1 },
        }
    }

    /// Whether a packet has come. None if no later one has either.
    pub(crate) fn has(self, sequence: u8) -> Option<bool> {
        let behind = u32::try_from(self.newest.wrapping_sub(sequence).cast_signed()).ok()?;
        Some((!self.missing).unbounded_shr(behind) & 1 == 1)
    }
}

/// A packet's sequence number; for each object a one, the ids skipped, and a sample or else word that it is no longer near; a zero.
pub(crate) struct SampleWriter {
    writer: BitWriter,
    tick: Tick,
    next_id: u32,
    /// Each position counts from the last.
    position: IVec3,
}

fn zigzag(number: i32) -> u32 {
    (number << 1 ^ number >> 31).cast_unsigned()
}

fn unzigzag(number: u32) -> i32 {
    (number >> 1).cast_signed() ^ -(number & 1).cast_signed()
}

impl SampleWriter {
    /// The samples' ticks count from `tick`.
    pub(crate) fn new(sequence: u8, tick: Tick) -> Self {
        Self { writer: BitWriter::after(vec![sequence]), tick, next_id: 0, position: IVec3::ZERO }
    }

    fn number(&mut self, number: u32, low_bits: u8) {
        self.writer.number(number >> low_bits);
        self.writer.fixed(number, low_bits);
    }

    /// The ids must rise.
    pub(crate) fn add(&mut self, id: u32, sample: Option<&Sample>) {
        self.writer.bit(true);
        self.number(id - self.next_id, SKIPPED_BITS);
        self.next_id = id.saturating_add(1);
        self.writer.bit(sample.is_some());
        let Some(sample) = sample else { return };
        self.number(zigzag(self.tick.0.wrapping_sub(sample.tick.0).cast_signed()), AGE_BITS);
        for steps in (sample.position - std::mem::replace(&mut self.position, sample.position)).to_array() {
            let pairs = (u32::BITS - zigzag(steps).leading_zeros()).div_ceil(2);
            self.writer.fixed(pairs, 4);
            self.writer.fixed(zigzag(steps), 2 * pairs as u8);
        }
        self.writer.fixed(sample.largest.into(), 2);
        for (vector, bits) in
            [sample.velocity, sample.acceleration, sample.rotation, sample.spin].iter().zip(VECTOR_BITS)
        {
            vector.to_array().into_iter().for_each(|steps| self.number(zigzag(steps), bits));
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.writer.len()
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        self.writer.bit(false);
        self.writer.finish()
    }
}

pub(crate) struct SamplePacket {
    pub(crate) sequence: u8,
    pub(crate) samples: Vec<(u32, Option<Sample>)>,
}

fn read_number(reader: &mut BitReader<'_>, low_bits: u8) -> Result<u32, Malformed> {
    Ok(reader.number()?.checked_mul(1 << low_bits).ok_or(Malformed)? | reader.fixed(low_bits)?)
}

fn read_vector(most: i32, mut read: impl FnMut(usize) -> Result<i32, Malformed>) -> Result<IVec3, Malformed> {
    let parts = [read(0)?, read(1)?, read(2)?];
    parts.iter().all(|part| (-most..=most).contains(part)).then_some(parts.into()).ok_or(Malformed)
}

impl SamplePacket {
    pub(crate) fn read(bytes: &[u8], tick: Tick) -> Result<Self, Malformed> {
        let (&sequence, bytes) = bytes.split_first().ok_or(Malformed)?;
        let (mut reader, mut samples) = (BitReader::new(bytes), Vec::new());
        let (mut next_id, mut position) = (0_u32, IVec3::ZERO);
        while reader.bit()? {
            let id = next_id.checked_add(read_number(&mut reader, SKIPPED_BITS)?).ok_or(Malformed)?;
            next_id = id.saturating_add(1);
            if !reader.bit()? {
                samples.push((id, None));
                continue;
            }
            let tick =
                Tick(tick.0.wrapping_sub(unzigzag(read_number(&mut reader, AGE_BITS)?).cast_unsigned()));
            position = read_vector(Sample::FURTHEST, |axis| {
                let pairs = reader.fixed(4)? as u8;
                Ok(position[axis] + unzigzag(reader.fixed(2 * pairs)?))
            })?;
            let largest = reader.fixed(2)? as u8;
            let [velocity, acceleration, rotation, spin] = VECTOR_BITS
                .map(|bits| read_vector(Sample::MOST, |_| read_number(&mut reader, bits).map(unzigzag)));
            let (velocity, acceleration, rotation, spin) = (velocity?, acceleration?, rotation?, spin?);
            samples
                .push((id, Some(Sample { tick, position, velocity, acceleration, largest, rotation, spin })));
        }
        reader.rest().is_empty().then_some(Self { sequence, samples }).ok_or(Malformed)
    }
}

#[cfg(test)]
mod tests {
    use glam::{Quat, Vec3};
    use proptest::collection::{btree_map, btree_set, vec};
    use proptest::prelude::*;

    use super::*;
    use crate::Horizon;
    use crate::core::motion::{Scale, Smoothed};
    use crate::testing::seeded;

    fn any_sample() -> impl Strategy<Value = Sample> {
        let vector = |most: i32| {
            [(); 3].map(|()| prop_oneof![-most..=most, -3..3, Just(most), Just(-most)]).prop_map(IVec3::from)
        };
        (any::<u32>(), vector(Sample::FURTHEST), 0..4_u8, [(); 4].map(|()| vector(Sample::MOST))).prop_map(
            |(tick, position, largest, [velocity, acceleration, rotation, spin])| Sample {
                tick: Tick(tick),
                position,
                velocity,
                acceleration,
                largest,
                rotation,
                spin,
            },
        )
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn samples_come_back_exactly(sequence: u8, tick: u32, samples in btree_map(any::<u32>(), proptest::option::of(any_sample()), 0..8)) {
            let mut writer = SampleWriter::new(sequence, Tick(tick));
            for (id, sample) in &samples {
                let before = writer.len();
                writer.add(*id, sample.as_ref());
                prop_assert!(writer.len() - before < LONGEST_SAMPLE_BYTES);
            }
            let packet = SamplePacket::read(&writer.finish(), Tick(tick)).unwrap();
            prop_assert_eq!((packet.sequence, packet.samples), (sequence, Vec::from_iter(samples)));
        }

        #[test]
        fn any_samples_give_a_pose_that_can_be_drawn(first in any_sample(), second in any_sample(), later in -200.0..200.0) {
            let (scale, tick) = (Scale::new(&Horizon::new(200.0), 60), f64::from(first.tick.0));
            let second = Sample { position: first.position, tick: first.tick, ..second };
            let pose = Smoothed::new(first).followed_by(second, tick, scale, 10.0).at(tick + later, scale).pose;
            prop_assert!(Vec3::from(pose.position).is_finite() && Quat::from_array(pose.rotation).is_normalized());
        }

        #[test]
        fn any_bytes_are_read_within_the_limits_or_refused(bytes in vec(any::<u8>(), 0..80)) {
            let samples = SamplePacket::read(&bytes, Tick(0)).map(|packet| packet.samples).unwrap_or_default();
            for sample in samples.into_iter().filter_map(|(_, sample)| sample) {
                prop_assert!(sample.largest < 4 && sample.velocity.abs().max_element() <= Sample::MOST);
            }
        }

        #[test]
        fn an_acknowledgement_names_what_has_come(order in btree_set(0..30_u8, 1..30).prop_map(Vec::from_iter).prop_shuffle()) {
            let ack = order.iter().fold(None, |ack, sequence| Some(SampleAck::after(ack, *sequence))).unwrap();
            for sequence in 0..40 {
                let expected = order.iter().any(|came| *came >= sequence).then(|| order.contains(&sequence));
                prop_assert_eq!(ack.has(sequence), expected);
            }
        }
    }
}
