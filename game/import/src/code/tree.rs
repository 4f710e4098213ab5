//! A track file as bare values, with no comments or spacing, and the plain file that says the same.

use std::fmt::{self, Write};

use toml::de::{DeTable, DeValue};

use super::words::rank;

/// Its keys are in lower case, in the order of their [`rank`].
pub(super) type Table = Vec<(String, Value)>;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Number(Number),
    Flag(bool),
    Text(String),
    List(Vec<Table>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Number {
    /// `digits`, with a point before the last `places` of them.
    Decimal {
        digits: i64,
        places: u32,
    },
    Float(f32),
}

impl Number {
    pub(super) const MOST_PLACES: u32 = 7;
    /// More than any key takes, and small enough to be given all those places.
    const LARGEST: u64 = 1 << 33;

    fn whole(number: i64) -> Self {
        match number.unsigned_abs() < Self::LARGEST {
            true => Self::Decimal { digits: number, places: 0 },
            false => Self::Float(number as f32),
        }
    }

    /// With the fewest digits that read back as the same number.
    pub(super) fn of(number: f32) -> Self {
        let text = number.to_string();
        let places = text.split_once('.').map_or(0, |(_, fraction)| fraction.len() as u32);
        let is_plain = places <= Self::MOST_PLACES && number.abs() < Self::LARGEST as f32 && text != "-0";
        match text.replace('.', "").parse() {
            Ok(digits) if is_plain => Self::Decimal { digits, places },
            _ => Self::Float(number),
        }
    }

    /// Its digits when it is written with so many places, if that is enough.
    pub(super) fn digits_with(self, wanted: u32) -> Option<i64> {
        let Self::Decimal { digits, places } = self else { return None };
        Some(digits * 10_i64.pow(wanted.checked_sub(places)?))
    }

    /// As a track's reader takes it.
    pub(super) fn to_float(self) -> f32 {
        self.to_string().parse().unwrap_or(f32::NAN)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Decimal { digits, places } => {
                let (sign, unit) = (if digits < 0 { "-" } else { "" }, 10_u64.pow(places));
                let (whole, fraction) = (digits.unsigned_abs() / unit, digits.unsigned_abs() % unit);
                let fraction = format!(".{fraction:00$}", places as usize);
                write!(f, "{sign}{whole}{}", fraction.trim_end_matches('0').trim_end_matches('.'))
            }
        }
    }
}

/// None if the text is not TOML, or has a kind of value that no track has.
pub(super) fn parse(source: &str) -> Option<Table> {
    table(DeTable::parse(source).ok()?.get_ref())
}

fn table(entries: &DeTable<'_>) -> Option<Table> {
    let mut table = Table::new();
    for (key, entry) in entries {
        let key = key.get_ref().to_ascii_lowercase();
        let value = value(&key, entry.get_ref())?;
        table.push((key, value));
    }
    table.sort_by(|a, b| rank(&a.0).cmp(&rank(&b.0)));
    Some(table)
}

fn value(key: &str, value: &DeValue<'_>) -> Option<Value> {
    Some(match value {
        DeValue::Integer(whole) => {
            Value::Number(Number::whole(i64::from_str_radix(whole.as_str(), whole.radix()).ok()?))
        }
        DeValue::Float(real) => Value::Number(Number::of(real.as_str().parse().ok()?)),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::String(text) if matches!(key, "name" | "description") => Value::Text(text.trim().to_owned()),
        DeValue::String(word) => Value::Text(word.trim().to_ascii_lowercase()),
        DeValue::Array(list) => {
            Value::List(list.iter().map(|entry| table(entry.get_ref().as_table()?)).collect::<Option<_>>()?)
        }
        DeValue::Table(_) | DeValue::Datetime(_) => return None,
    })
}

/// A line for each top-level key, and for each entry of a list.
pub(super) fn write(root: &Table, out: &mut impl Write) -> fmt::Result {
    for (key, value) in root {
        if matches!(value, Value::List(_)) {
            writeln!(out)?;
        }
        write!(out, "{key} = ")?;
        write_value(value, 0, out)?;
        writeln!(out)?;
    }
    Ok(())
}

fn write_value(value: &Value, indent: usize, out: &mut impl Write) -> fmt::Result {
    match value {
        Value::Number(number) => write!(out, "{number}"),
        Value::Flag(flag) => write!(out, "{flag}"),
        // The track's reader refuses control characters, and nothing else needs an escape.
        Value::Text(text) => write!(out, "\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")),
        Value::List(tables) => {
            writeln!(out, "[")?;
            for table in tables {
                write!(out, "{:indent$}    {{", "")?;
                for (i, (key, value)) in table.iter().enumerate() {
                    write!(out, "{} {key} = ", if i == 0 { "" } else { "," })?;
                    write_value(value, indent + 4, out)?;
                }
                writeln!(out, " }},")?;
            }
            write!(out, "{:indent$}]", "")
        }
    }
}
