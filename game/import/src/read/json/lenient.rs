//! Streams JSON through serde, where a value of another kind than is wanted counts as none.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Reads one value. Each kind that it has no method for gives the default.
pub(super) trait Visit<'de>: Sized {
    type Value: Default;

    fn text(self, _: &str) -> Self::Value {
        Self::Value::default()
    }

    fn number(self, _: f64) -> Self::Value {
        Self::Value::default()
    }

    fn list<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        IgnoredAny.visit_seq(list).map(|_| Self::Value::default())
    }

    fn object<A: MapAccess<'de>>(self, object: A) -> Result<Self::Value, A::Error> {
        IgnoredAny.visit_map(object).map(|_| Self::Value::default())
    }
}

pub(super) struct Lenient<V>(pub(super) V);

impl<'de, V: Visit<'de>> Lenient<V> {
    pub(super) fn read<D: Deserializer<'de>>(self, parser: D) -> Result<V::Value, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de, V: Visit<'de>> DeserializeSeed<'de> for Lenient<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<V::Value, D::Error> {
        self.read(parser)
    }
}

impl<'de, V: Visit<'de>> Visitor<'de> for Lenient<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: Error>(self) -> Result<V::Value, E> {
        Ok(V::Value::default())
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<V::Value, E> {
        Ok(self.0.text(if value { "yes" } else { "no" }))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<V::Value, E> {
        Ok(self.0.number(value as f64))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<V::Value, E> {
        Ok(self.0.number(value as f64))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<V::Value, E> {
        Ok(self.0.number(value))
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<V::Value, E> {
        Ok(self.0.text(value))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<V::Value, A::Error> {
        self.0.list(list)
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<V::Value, A::Error> {
        self.0.object(object)
    }
}

/// In lower case.
pub(super) fn next_key<'de, A: MapAccess<'de>>(object: &mut A) -> Result<Option<String>, A::Error> {
    Ok(object.next_key::<String>()?.map(|key| key.trim().to_lowercase()))
}

/// A string, or a number written out.
pub(super) struct Text;

impl Visit<'_> for Text {
    type Value = Option<String>;

    fn text(self, text: &str) -> Self::Value {
        Some(text.to_owned())
    }

    fn number(self, number: f64) -> Self::Value {
        Some(number.to_string())
    }
}

/// A number, in quotation marks or not.
pub(super) struct Number;

impl Visit<'_> for Number {
    type Value = Option<f64>;

    fn text(self, text: &str) -> Self::Value {
        crate::read::xml::number(text)
    }

    fn number(self, number: f64) -> Self::Value {
        Some(number)
    }
}

/// Hands over each item of a list, as `V` reads it.
pub(super) struct Each<V, F>(F, PhantomData<V>);

impl<V, F: FnMut(V)> Each<V, F> {
    pub(super) fn new(take: F) -> Self {
        Self(take, PhantomData)
    }
}

impl<'de, V: Visit<'de, Value = V> + Default, F: FnMut(V)> Visit<'de> for Each<V, F> {
    type Value = ();

    fn list<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element_seed(Lenient(V::default()))? {
            self.0(item);
        }
        Ok(())
    }
}
