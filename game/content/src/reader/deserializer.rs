//! Hands parsed TOML to serde in any letter case, and turns serde's errors into the same ones that a track gets.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde::de::value::MapAccessDeserializer;
use serde::de::{
    self, DeserializeSeed, Deserializer, Error as _, IntoDeserializer, MapAccess, SeqAccess, Unexpected,
    Visitor,
};
use toml::Spanned;
use toml::de::{DeString, DeValue, ValueDeserializer};

use super::table::{line_at, must_be_bare, quoted, upsets_a_line};
use crate::{ContentError, Expected, KeyProblem, ParserMessage};

/// An error on its way out of serde. The innermost list or table that it passes through adds the key and the place.
#[derive(Debug, thiserror::Error)]
#[error("{problem}")]
pub(super) struct Fault {
    problem: KeyProblem,
    key: Option<String>,
    byte: Option<usize>,
}

impl Fault {
    fn new(problem: KeyProblem) -> Self {
        Self { problem, key: None, byte: None }
    }

    fn must_be(expected: Expected) -> Self {
        Self::new(KeyProblem::MustBe(expected))
    }

    fn at(self, byte: usize) -> Self {
        Self { byte: self.byte.or(Some(byte)), ..self }
    }

    fn of(self, key: &str) -> Self {
        Self { key: self.key.or_else(|| Some(quoted(key))), ..self }
    }

    pub(super) fn in_file(self, source: &str) -> ContentError {
        let (line, problem) = (line_at(source, self.byte.unwrap_or(0)), self.problem);
        match self.key {
            Some(key) => ContentError::Key { line, key, problem },
            None => ContentError::Root { line, problem },
        }
    }
}

impl de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        let message = cause.to_string().replace(upsets_a_line, " ");
        Self::new(KeyProblem::Unreadable(ParserMessage { message, advice: None }))
    }

    fn invalid_type(_: Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::must_be(Expected::Other(expected.to_string().replace(upsets_a_line, " ")))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn de::Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_variant(_: &str, words: &'static [&'static str]) -> Self {
        Self::must_be(Expected::OneOf(words.to_vec()))
    }

    fn unknown_field(key: &str, keys: &'static [&'static str]) -> Self {
        Self::new(KeyProblem::Unknown { keys: keys.to_vec() }).of(key)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(KeyProblem::Missing).of(key)
    }

    fn duplicate_field(key: &'static str) -> Self {
        Self::new(KeyProblem::Twice).of(key)
    }
}

#[derive(Clone, Copy)]
pub(super) struct ValueReader<'a>(pub(super) &'a Spanned<DeValue<'a>>);

impl ValueReader<'_> {
    fn must_be_bare(self, expected: Expected) -> Fault {
        Fault::new(must_be_bare(self.0.get_ref(), expected))
    }

    fn whole_number(self) -> Option<i128> {
        match self.0.get_ref() {
            DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix()).ok(),
            DeValue::Float(real) => {
                real.as_str().parse::<f64>().ok().filter(|real| real.fract() == 0.0).map(|real| real as i128)
            }
            _ => None,
        }
    }

    /// Only the `toml` crate can hand over a date, which a key that this release does not know may hold.
    fn scalar<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let value = match self.0.get_ref() {
            DeValue::Datetime(date) => DeValue::Datetime(*date),
            DeValue::Boolean(boolean) => return visitor.visit_bool(*boolean),
            DeValue::Integer(_) => {
                let whole = self.whole_number().and_then(|whole| whole.try_into().ok());
                return visitor.visit_i64(whole.ok_or_else(|| Fault::must_be(Expected::SmallerNumber))?);
            }
            other => {
                let real = other.as_float().and_then(|real| real.as_str().parse().ok());
                return visitor.visit_f64(real.ok_or_else(|| Fault::must_be(Expected::Number))?);
            }
        };
        let date = ValueDeserializer::from(Spanned::new(0..0, value));
        date.deserialize_any(visitor).map_err(|error| Fault::custom(error.message()))
    }

    fn table<'de, V: Visitor<'de>>(self, keys: &'static [&str], visitor: V) -> Result<V::Value, Fault> {
        let entries =
            Entries::of(self, keys).ok_or_else(|| Fault::new(KeyProblem::NotATable { keys: keys.to_vec() }));
        visitor.visit_map(entries?)
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            let number = self.whole_number().and_then(|whole| <$type>::try_from(whole).ok());
            visitor.$visit(number.ok_or_else(|| match (<$type>::MIN, <$type>::BITS) {
                (0, 64) => self.must_be_bare(Expected::Unsigned),
                (least, _) => {
                    self.must_be_bare(Expected::WholeNumberIn { least: least as i64, most: <$type>::MAX as i64 })
                }
            })?)
        }
    )*};
}

impl<'de> Deserializer<'de> for ValueReader<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0.get_ref() {
            DeValue::String(text) => visitor.visit_str(text),
            DeValue::Array(list) => visitor.visit_seq(List(list.iter())),
            DeValue::Table(_) => self.table(&[], visitor),
            _ => self.scalar(visitor),
        }
    }

    whole_numbers!(
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16, deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64, deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64
    );

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0.get_ref() {
            DeValue::Integer(_) | DeValue::Float(_) => self.scalar(visitor),
            _ => Err(self.must_be_bare(Expected::Number)),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_bool(self.0.get_ref().as_bool().ok_or_else(|| self.must_be_bare(Expected::Boolean))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.0.get_ref().as_str().ok_or_else(|| Fault::must_be(Expected::Text))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let list = self.0.get_ref().as_array().ok_or_else(|| Fault::must_be(Expected::List))?;
        visitor.visit_seq(List(list.iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Fault> {
        let list = self.0.get_ref().as_array().filter(|list| list.len() == length);
        visitor.visit_seq(List(list.ok_or_else(|| Fault::must_be(Expected::ListOf(length)))?.iter()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.table(&[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.table(keys, visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match Entries::of(self, words).filter(|entries| entries.rest.len() == 1) {
            Some(entry) => visitor.visit_enum(MapAccessDeserializer::new(entry)),
            None => {
                let word = self.0.get_ref().as_str().unwrap_or_default().trim();
                visitor.visit_enum(known(words, word).unwrap_or(word).into_deserializer())
            }
        }
    }

    serde::forward_to_deserialize_any! {
        char bytes byte_buf unit unit_struct tuple_struct identifier ignored_any
    }
}

fn known(words: &'static [&'static str], written: &str) -> Option<&'static str> {
    words.iter().copied().find(|word| word.eq_ignore_ascii_case(written))
}

struct List<'a>(std::slice::Iter<'a, Spanned<DeValue<'a>>>);

impl<'de> SeqAccess<'de> for List<'_> {
    type Error = Fault;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Fault> {
        let Some(value) = self.0.next() else { return Ok(None) };
        seed.deserialize(ValueReader(value)).map(Some).map_err(|fault| fault.at(value.span().start))
    }
}

type Entry<'a> = (&'a Spanned<DeString<'a>>, &'a Spanned<DeValue<'a>>);

struct Entries<'a> {
    rest: std::vec::IntoIter<Entry<'a>>,
    /// The one whose key has been read.
    current: Option<Entry<'a>>,
    /// Those that the type has, as it spells them.
    keys: &'static [&'static str],
    seen: BTreeSet<String>,
}

impl<'a> Entries<'a> {
    /// In the file's order, so that its first mistake is the one that is named.
    fn of(table: ValueReader<'a>, keys: &'static [&'static str]) -> Option<Self> {
        let mut entries = Vec::from_iter(table.0.get_ref().as_table()?);
        entries.sort_by_key(|(key, _)| key.span().start);
        Some(Self { rest: entries.into_iter(), current: None, keys, seen: BTreeSet::new() })
    }
}

impl<'de> MapAccess<'de> for Entries<'_> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Fault> {
        self.current = self.rest.next();
        let Some((key, _)) = self.current else { return Ok(None) };
        let written: &str = key.get_ref();
        let spelt = match known(self.keys, written) {
            Some(known) => known.to_owned(),
            None if written.len() == 1 => written.to_owned(),
            None => written.to_ascii_lowercase(),
        };
        let read = match self.seen.insert(spelt.clone()) {
            true => seed.deserialize(spelt.into_deserializer()).map(Some),
            false => Err(Fault::new(KeyProblem::Twice)),
        };
        read.map_err(|fault| fault.of(written).at(key.span().start))
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Fault> {
        let (key, value) = self.current.take().ok_or_else(|| Fault::new(KeyProblem::Missing))?;
        seed.deserialize(ValueReader(value)).map_err(|fault| fault.of(key.get_ref()).at(value.span().start))
    }
}
