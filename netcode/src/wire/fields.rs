//! Lists the fields of any value, with the names that serde knows them by.

use std::fmt::{self, Debug, Display};

use serde::ser::{self, Serialize};

/// A value, or a map's key, is cut to this many characters.
const MAX_CHARS: usize = 80;

/// The path and the text of each number, string, length and variant in `value`, in the order of its encoding. So where
/// the lists of two values first differ, they have the same path.
pub(crate) fn fields_of(value: &impl Serialize) -> Vec<(String, String)> {
    let mut fields = Vec::new();
    // A value that fails part of the way still has the fields before that.
    let _ =
        value.serialize(Lister { path: String::new(), count: 0, key: String::new(), fields: &mut fields });
    fields
}

struct Lister<'a> {
    path: String,
    /// In a list or a map: the entries so far, and the last key.
    count: usize,
    key: String,
    fields: &'a mut Vec<(String, String)>,
}

type Listed = Result<(), fmt::Error>;

fn shortened(text: impl Display) -> String {
    text.to_string().chars().take(MAX_CHARS).collect()
}

impl Lister<'_> {
    fn note(&mut self, suffix: &str, text: impl Display) {
        self.fields.push((format!("{}{suffix}", self.path), shortened(text)));
    }

    fn leaf(mut self, value: impl Debug) -> Listed {
        self.note("", format_args!("{value:?}"));
        Ok(())
    }

    fn variant(mut self, name: &str) -> Self {
        self.note("", name);
        self.path = format!("{}.{name}", self.path);
        self
    }

    fn child(&mut self, suffix: impl Display, value: &(impl Serialize + ?Sized)) -> Listed {
        self.count += 1;
        let path = format!("{}{suffix}", self.path);
        value.serialize(Lister { path, count: 0, key: String::new(), fields: self.fields })
    }
}

macro_rules! leaves {
    ($($method:ident($type:ty))*) => {$(
        fn $method(self, value: $type) -> Listed {
            self.leaf(value)
        }
    )*};
}

/// Two NaNs can differ, so their bits are shown.
macro_rules! floats {
    ($($method:ident($type:ty))*) => {$(
        fn $method(self, value: $type) -> Listed {
            if value.is_nan() { self.leaf(format_args!("NaN {:#x}", value.to_bits())) } else { self.leaf(value) }
        }
    )*};
}

impl ser::Serializer for Lister<'_> {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    leaves! {
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_u128(u128)
    }
    floats! { serialize_f32(f32) serialize_f64(f64) }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn serialize_none(self) -> Listed {
        self.leaf(format_args!("None"))
    }

    fn serialize_some<T: Serialize + ?Sized>(mut self, value: &T) -> Listed {
        self.note("", "Some");
        value.serialize(self)
    }

    fn serialize_unit(self) -> Listed {
        Ok(())
    }

    fn serialize_unit_struct(self, _: &str) -> Listed {
        Ok(())
    }

    fn serialize_unit_variant(self, _: &str, _: u32, name: &str) -> Listed {
        self.leaf(format_args!("{name}"))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Listed {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        name: &str,
        value: &T,
    ) -> Listed {
        value.serialize(self.variant(name))
    }

    fn serialize_seq(mut self, len: Option<usize>) -> Result<Self, fmt::Error> {
        self.note(".len()", len.unwrap_or_default());
        Ok(self)
    }

    fn serialize_map(self, len: Option<usize>) -> Result<Self, fmt::Error> {
        self.serialize_seq(len)
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, name: &str, _: usize) -> Result<Self, fmt::Error> {
        Ok(self.variant(name))
    }

    fn serialize_struct_variant(self, _: &str, _: u32, name: &str, _: usize) -> Result<Self, fmt::Error> {
        Ok(self.variant(name))
    }
}

macro_rules! by_place {
    ($($trait:ident::$method:ident)*) => {$(
        impl ser::$trait for Lister<'_> {
            type Ok = ();
            type Error = fmt::Error;

            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Listed {
                self.child(format!("[{}]", self.count), value)
            }

            fn end(self) -> Listed {
                Ok(())
            }
        }
    )*};
}

macro_rules! by_name {
    ($($trait:ident)*) => {$(
        impl ser::$trait for Lister<'_> {
            type Ok = ();
            type Error = fmt::Error;

            fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Listed {
                self.child(format_args!(".{name}"), value)
            }

            fn end(self) -> Listed {
                Ok(())
            }
        }
    )*};
}

by_place! {
    SerializeSeq::serialize_element SerializeTuple::serialize_element
    SerializeTupleStruct::serialize_field SerializeTupleVariant::serialize_field
}
by_name! { SerializeStruct SerializeStructVariant }

impl ser::SerializeMap for Lister<'_> {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Listed {
        let key = shortened(Vec::from_iter(fields_of(&key).into_iter().map(|(_, text)| text)).join(" "));
        self.note(&format!(".keys()[{}]", self.count), &key);
        self.key = key;
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Listed {
        self.child(format!("[{}]", self.key), value)
    }

    fn end(self) -> Listed {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[derive(serde::Serialize)]
    enum Shape {
        Dot,
        Line(f32, f32),
        Named { tags: BTreeMap<String, Option<u8>> },
    }

    #[test]
    fn every_kind_of_field_has_a_path() {
        let tags = BTreeMap::from([("a\n".to_owned(), Some(3))]);
        let shapes = vec![Shape::Dot, Shape::Line(-0.0, f32::from_bits(0x7fc0_0001)), Shape::Named { tags }];
        let lines =
            Vec::from_iter(fields_of(&shapes).into_iter().map(|(path, text)| format!("{path} = {text}")));
        let wanted = [
            ".len() = 3",
            "[0] = Dot",
            "[1] = Line",
            "[1].Line[0] = -0.0",
            "[1].Line[1] = NaN 0x7fc00001",
            "[2] = Named",
            "[2].Named.tags.len() = 1",
            r#"[2].Named.tags.keys()[0] = "a\n""#,
            r#"[2].Named.tags["a\n"] = Some"#,
            r#"[2].Named.tags["a\n"] = 3"#,
        ];
        assert_eq!(lines, wanted);
    }
}
