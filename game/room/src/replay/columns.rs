//! A table of integers: at each instant, a row for each id that is present.
//!
//! It is stored by id and then by field, each value as its difference from the one before, which compresses best. Ids
//! may come and go.

use std::collections::BTreeMap;

use super::bytes::{Malformed, Reader, put_number, put_step};

/// Above every id of a track day's cars and of those who have left it.
pub(super) const MAX_IDS: u16 = 2048;
const MAX_FIELDS: usize = 256;
/// More than twice what the largest track day puts in a chunk.
const MAX_VALUES: usize = 16 << 20;

/// How a column is stored: as one value, as differences, or as the differences of those.
const CONSTANT: u8 = 0;
const STEPS: u8 = 1;
const STEPS_OF_STEPS: u8 = 2;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Table {
    fields: usize,
    runs: BTreeMap<u16, Vec<Run>>,
}

/// One id's rows at consecutive instants.
#[derive(Debug, PartialEq)]
struct Run {
    first: usize,
    rows: Vec<i32>,
}

impl Table {
    /// Every row must have the same length, and each id's instants must rise.
    pub(super) fn push(&mut self, instant: usize, id: u16, row: &[i32]) {
        self.fields = row.len();
        let runs = self.runs.entry(id).or_default();
        match runs.last_mut().filter(|run| run.first + run.rows.len() / row.len() == instant) {
            Some(run) => run.rows.extend_from_slice(row),
            None => runs.push(Run { first: instant, rows: row.to_vec() }),
        }
    }

    /// Each instant, id and row, by id and then by instant.
    pub(super) fn rows(&self) -> impl Iterator<Item = (usize, u16, &[i32])> {
        self.runs().flat_map(|(id, run)| {
            (run.first..).zip(run.rows.chunks(self.fields)).map(move |(instant, row)| (instant, id, row))
        })
    }

    fn runs(&self) -> impl Iterator<Item = (u16, &Run)> {
        self.runs.iter().flat_map(|(id, runs)| runs.iter().map(|run| (*id, run)))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        put_number(&mut bytes, self.fields as u32);
        for (id, run) in self.runs() {
            for number in [id.into(), run.first, run.rows.len() / self.fields] {
                put_number(&mut bytes, number as u32);
            }
            for field in 0..self.fields {
                put_column(&mut bytes, run.rows[field..].iter().step_by(self.fields).copied().collect());
            }
        }
        bytes
    }

    /// Checks that every row is at an instant below `instants`, and that no id has two rows at one.
    pub(super) fn read(bytes: &[u8], instants: usize) -> Result<Self, Malformed> {
        Self::read_with_ids(bytes, instants, MAX_IDS)
    }

    /// The same for a table whose ids are below `ids`.
    pub(super) fn read_with_ids(bytes: &[u8], instants: usize, ids: u16) -> Result<Self, Malformed> {
        let mut reader = Reader(bytes);
        let fields = reader.number()? as usize;
        let (mut table, mut values, mut free_from) = (Self { fields, ..Self::default() }, 0, (0, 0));
        while !reader.0.is_empty() {
            let id = reader.number()?.try_into().map_err(|_| Malformed)?;
            let (first, length) = (reader.number()? as usize, reader.number()? as usize);
            let is_in_range = id < ids
                && (1..=MAX_FIELDS).contains(&fields)
                && (1..=instants.saturating_sub(first)).contains(&length);
            if !is_in_range || (id, first) < free_from || values + length * fields > MAX_VALUES {
                return Err(Malformed);
            }
            (values, free_from) = (values + length * fields, (id, first + length));
            let mut rows = vec![0; length * fields];
            for field in 0..fields {
                read_column(&mut reader, rows[field..].iter_mut().step_by(fields))?;
            }
            table.runs.entry(id).or_default().push(Run { first, rows });
        }
        Ok(table)
    }
}

fn put_column(bytes: &mut Vec<u8>, mut steps: Vec<i32>) {
    if steps.iter().all(|value| *value == steps[0]) {
        bytes.push(CONSTANT);
        return put_step(bytes, steps[0]);
    }
    take_differences(&mut steps);
    let mut steps_of_steps = steps.clone();
    take_differences(&mut steps_of_steps[1..]);
    let bits = |steps: &[i32]| steps.iter().map(|step| 32 - step.unsigned_abs().leading_zeros()).sum::<u32>();
    let (kind, steps) =
        if bits(&steps_of_steps) < bits(&steps) { (STEPS_OF_STEPS, steps_of_steps) } else { (STEPS, steps) };
    bytes.push(kind);
    steps.into_iter().for_each(|step| put_step(bytes, step));
}

/// The first value stays as it is.
fn take_differences(values: &mut [i32]) {
    for index in (1..values.len()).rev() {
        values[index] = values[index].wrapping_sub(values[index - 1]);
    }
}

fn read_column<'a>(reader: &mut Reader, cells: impl Iterator<Item = &'a mut i32>) -> Result<(), Malformed> {
    let (kind, mut value, mut step) = (reader.byte()?, reader.step()?, 0_i32);
    for (index, cell) in cells.enumerate() {
        step = match kind {
            CONSTANT => 0,
            STEPS | STEPS_OF_STEPS if index == 0 => 0,
            STEPS => reader.step()?,
            STEPS_OF_STEPS => step.wrapping_add(reader.step()?),
            _ => return Err(Malformed),
        };
        value = value.wrapping_add(step);
        *cell = value;
    }
    Ok(())
}
