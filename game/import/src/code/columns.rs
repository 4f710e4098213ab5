//! Packs a list of tables column by column, since one key's values are alike from each entry to the next.
//!
//! Nothing here is repeated by a count alone: each value takes at least a bit, and their number is limited.

use std::collections::BTreeSet;

use super::bits::{BitReader, BitWriter, number_width};
use super::tree::{Number, Table, Value};
use super::words::{self, KEYS, WORDS, rank};

/// The file, its paths, and their points.
const DEEPEST: u32 = 3;
/// Tables and values in all: more than the largest track file can hold.
const MOST_ITEMS: usize = 1 << 18;
const LONGEST_KEY: usize = 32;
const ORDER_BITS: u32 = 5;
const PLACES_BITS: u32 = 3;

const NUMBERS: u64 = 0;
const FLAGS: u64 = 1;
const TEXTS: u64 = 2;
const LISTS: u64 = 3;

fn type_of(value: &Value) -> u64 {
    match value {
        Value::Number(_) => NUMBERS,
        Value::Flag(_) => FLAGS,
        Value::Text(_) => TEXTS,
        Value::List(_) => LISTS,
    }
}

/// A key has one type throughout a list, as it has in any file that a track's reader accepts.
pub(super) fn write(out: &mut BitWriter, tables: &[Table]) {
    let columns =
        BTreeSet::from_iter(tables.iter().flatten().map(|(key, value)| (rank(key), type_of(value))));
    out.number(tables.len() as u64, 2);
    out.number(columns.len() as u64, 2);
    for ((_, key), kind) in columns {
        let cell =
            |table: &'_ Table| table.iter().position(|(own, value)| own == key && type_of(value) == kind);
        let cells = Vec::from_iter(tables.iter().map(|table| cell(table).map(|index| &table[index].1)));
        words::write(out, KEYS, key);
        out.bits(kind, 2);
        let is_full = cells.iter().all(Option::is_some);
        out.flag(is_full);
        if !is_full {
            cells.iter().for_each(|cell| out.flag(cell.is_some()));
        }
        let mut numbers = Vec::new();
        for value in cells.into_iter().flatten() {
            match value {
                Value::Number(number) => numbers.push(*number),
                Value::Flag(flag) => out.flag(*flag),
                Value::Text(text) => words::write(out, WORDS, text),
                Value::List(tables) => write(out, tables),
            }
        }
        if kind == NUMBERS {
            Packing::best_for(&numbers).write(out, &numbers);
        }
    }
}

pub(super) struct ListReader<'a, 'b> {
    bits: &'a mut BitReader<'b>,
    items_left: usize,
}

impl<'a, 'b> ListReader<'a, 'b> {
    pub(super) fn read(bits: &'a mut BitReader<'b>) -> Option<Vec<Table>> {
        Self { bits, items_left: MOST_ITEMS }.list(1)
    }

    fn take_items(&mut self, count: usize) -> Option<usize> {
        self.items_left = self.items_left.checked_sub(count)?;
        Some(count)
    }

    fn list(&mut self, depth: u32) -> Option<Vec<Table>> {
        let count = usize::try_from(self.bits.number(2)?).ok().filter(|_| depth <= DEEPEST)?;
        let mut tables = vec![Table::new(); self.take_items(count)?];
        for _ in 0..self.bits.number(2)? {
            let is_bare =
                |key: &String| key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
            let key = words::read(self.bits, KEYS).filter(|key| key.len() <= LONGEST_KEY && is_bare(key))?;
            let (kind, is_full) = (self.bits.bits(2)?, self.bits.flag()?);
            let mut holders = Vec::new();
            for table in &mut tables {
                holders.extend((is_full || self.bits.flag()?).then_some(table));
            }
            let values = self.values(kind, holders.len(), depth)?;
            holders.into_iter().zip(values).for_each(|(table, value)| table.push((key.clone(), value)));
        }
        Some(tables)
    }

    fn values(&mut self, kind: u64, count: usize, depth: u32) -> Option<Vec<Value>> {
        let each = 0..self.take_items(count)?;
        match kind {
            NUMBERS => Packing::read(self.bits, count),
            FLAGS => each.map(|_| self.bits.flag().map(Value::Flag)).collect(),
            TEXTS => each.map(|_| words::read(self.bits, WORDS).map(Value::Text)).collect(),
            _ => each.map(|_| self.list(depth + 1).map(Value::List)).collect(),
        }
    }
}

/// How one column's numbers are stored: as their digits with so many places, or as the change in those from each
/// number to the next. One that needs more places is a 0, and then its 32 bits as a float.
#[derive(Clone, Copy)]
struct Packing {
    places: u32,
    is_relative: bool,
    order: u32,
}

impl Packing {
    fn best_for(numbers: &[Number]) -> Self {
        let needed =
            |number: &Number| (0..=Number::MOST_PLACES).find(|&places| number.digits_with(places).is_some());
        let places = BTreeSet::from_iter(numbers.iter().filter_map(needed).chain([0]));
        let mut best = (u64::MAX, Self { places: 0, is_relative: false, order: 0 });
        for (places, is_relative) in places.into_iter().flat_map(|places| [(places, false), (places, true)]) {
            let symbols = Self { places, is_relative, order: 0 }.symbols(numbers);
            let widest = symbols.iter().map(|symbol| (symbol + 1).ilog2()).max().unwrap_or(0);
            for order in 0..=widest.min((1 << ORDER_BITS) - 1) {
                let width =
                    |&symbol: &u64| u64::from(number_width(symbol, order) + if symbol == 0 { 32 } else { 0 });
                let bits = symbols.iter().map(width).sum();
                if bits < best.0 {
                    best = (bits, Self { places, is_relative, order });
                }
            }
        }
        best.1
    }

    /// 0 for a float, and then 1, 2, 3, 4 and so on for 0, -1, 1, -2.
    fn symbols(self, numbers: &[Number]) -> Vec<u64> {
        let mut last = 0;
        let symbol = |number: &Number| {
            let Some(digits) = number.digits_with(self.places) else { return 0 };
            let change = digits - std::mem::replace(&mut last, if self.is_relative { digits } else { 0 });
            ((change << 1) ^ (change >> 63)) as u64 + 1
        };
        numbers.iter().map(symbol).collect()
    }

    fn write(self, out: &mut BitWriter, numbers: &[Number]) {
        out.bits(self.places.into(), PLACES_BITS);
        out.flag(self.is_relative);
        out.bits(self.order.into(), ORDER_BITS);
        for (symbol, number) in self.symbols(numbers).into_iter().zip(numbers) {
            out.number(symbol, self.order);
            if symbol == 0 {
                out.bits(number.to_float().to_bits().into(), 32);
            }
        }
    }

    fn read(bits: &mut BitReader<'_>, count: usize) -> Option<Vec<Value>> {
        let (places, is_relative) = (bits.bits(PLACES_BITS)? as u32, bits.flag()?);
        let (order, mut last) = (bits.bits(ORDER_BITS)? as u32, 0_i64);
        let mut number = || {
            let Some(folded) = bits.number(order)?.checked_sub(1) else {
                return Some(Number::of(f32::from_bits(bits.bits(32)? as u32)));
            };
            let digits = last.checked_add((folded >> 1) as i64 ^ -((folded & 1) as i64))?;
            last = if is_relative { digits } else { 0 };
            Some(Number::Decimal { digits, places })
        };
        (0..count).map(|_| number().map(Value::Number)).collect()
    }
}
