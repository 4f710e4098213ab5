//! Whole numbers, times, flags and choices as the fields of a row of integers.

use glam::Vec3;
use hairpin_sim::Millis;

/// A field's resolution and its largest magnitude. Values read from a file are clamped to that.
pub(super) type Scale = (f32, f32);

/// Writes each field to a row or reads it from one, so that a single list of fields serves both ways.
pub(super) enum RowCodec<'a> {
    Writing(&'a mut Vec<i32>),
    /// A row from an earlier release ends early, and the rest reads as zero.
    Reading(std::slice::Iter<'a, i32>),
}

impl RowCodec<'_> {
    pub(super) fn write(fields: impl FnOnce(&mut RowCodec)) -> Vec<i32> {
        let mut row = Vec::new();
        fields(&mut RowCodec::Writing(&mut row));
        row
    }

    fn pass(&mut self, value: i32) -> i32 {
        match self {
            Self::Writing(row) => {
                row.push(value);
                value
            }
            Self::Reading(row) => row.next().copied().unwrap_or(0),
        }
    }

    pub(super) fn real(&mut self, value: &mut f32, (step, limit): Scale) {
        *value = (self.pass((*value / step).round() as i32) as f32 * step).clamp(-limit, limit);
    }

    pub(super) fn vector(&mut self, value: &mut Vec3, scale: Scale) {
        value.as_mut().iter_mut().for_each(|part| self.real(part, scale));
    }

    pub(super) fn whole<T: Copy + Default + TryFrom<i32> + TryInto<i32>>(&mut self, value: &mut T) {
        *value = T::try_from(self.pass((*value).try_into().unwrap_or(i32::MAX))).unwrap_or_default();
    }

    pub(super) fn time(&mut self, time: &mut Option<Millis>) {
        let mut stored = time.map_or(0, |time| time.0.saturating_add(1));
        self.whole(&mut stored);
        *time = stored.checked_sub(1).map(Millis);
    }

    /// Packs flags into one field, the first in its lowest bit.
    pub(super) fn flags<const N: usize>(&mut self, flags: [&mut bool; N]) {
        let bits = self.pass((0..).zip(&flags).map(|(bit, flag)| i32::from(**flag) << bit).sum());
        (0..).zip(flags).for_each(|(bit, flag)| *flag = bits >> bit & 1 == 1);
    }

    pub(super) fn one_of<T: Copy + PartialEq>(&mut self, value: &mut T, listed: &[T]) {
        let mut index = listed.iter().position(|one| one == value).unwrap_or(0);
        self.whole(&mut index);
        *value = listed.get(index).copied().unwrap_or(listed[0]);
    }

    pub(super) fn index(&mut self, index: &mut Option<usize>) {
        let mut stored = index.map_or(0, |index| index + 1);
        self.whole(&mut stored);
        *index = stored.checked_sub(1);
    }

    pub(super) fn none_or_one_of<T: Copy + PartialEq>(&mut self, value: &mut Option<T>, listed: &[T]) {
        let mut index = listed.iter().position(|one| Some(*one) == *value);
        self.index(&mut index);
        *value = index.and_then(|index| listed.get(index).copied());
    }

    pub(super) fn count(&mut self, count: &mut Option<u32>) {
        let mut stored = count.map(Millis);
        self.time(&mut stored);
        *count = stored.map(|stored| stored.0);
    }
}
