//! Checks that a game's value will be readable at the other end, and says why if not.
//!
//! The encoding holds neither names nor types, so some of serde's attributes write what cannot be read back.

use std::any::type_name;
use std::fmt::Display;

use bincode::config::standard;
use bincode::error::DecodeError;
use serde::de::DeserializeOwned;
use serde::ser::{self, Serialize};

use super::{EXPANSION, decode, encode, encode_fixed};
use crate::limits::{MAX_HOST_MESSAGE_BYTES, MAX_INPUT_BYTES};
use crate::{SendError, TooLarge};

/// Returns the encoded size.
pub(crate) fn sendable<T: Serialize + DeserializeOwned>(value: &T, limit: usize) -> Result<usize, SendError> {
    let unencodable = |cause| SendError::Unencodable { type_name: type_name::<T>(), cause };
    value.serialize(Probe("")).map_err(|Fault(cause)| unencodable(cause))?;
    let bytes = encode(value);
    if bytes.len() > limit {
        return Err(TooLarge { size: bytes.len(), limit }.into());
    }
    decode::<T>(&bytes).map(|_| bytes.len()).map_err(|_| unencodable(why_unreadable::<T>(&bytes)))
}

/// An input is measured with its integers at full width.
pub(crate) fn sendable_input<I: Serialize + DeserializeOwned>(input: &I) -> Result<(), SendError> {
    sendable(input, usize::MAX)?;
    let (size, limit) = (encode_fixed(input).len(), MAX_INPUT_BYTES);
    if size > limit { Err(TooLarge { size, limit }.into()) } else { Ok(()) }
}

fn why_unreadable<T: DeserializeOwned>(bytes: &[u8]) -> String {
    let config = standard().with_limit::<{ MAX_HOST_MESSAGE_BYTES * EXPANSION }>();
    match bincode::serde::decode_from_slice::<T, _>(bytes, config) {
        Err(DecodeError::Serde(_)) => {
            "it needs a format that names its types, as serde's `untagged` and `tag` attributes do".to_owned()
        }
        Err(DecodeError::OtherString(refusal)) => format!("its `Deserialize` refuses the value: {refusal}"),
        _ => "it does not read what it writes, as with `skip_serializing` or `skip_deserializing` alone"
            .to_owned(),
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Fault(String);

impl ser::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self(format!("its `Serialize` fails: {message}"))
    }
}

/// A serializer that writes nothing, and stops at what the encoding would lose. It holds the name of the
/// struct or variant that it is in.
#[derive(Clone, Copy)]
struct Probe(&'static str);

type Name = &'static str;

macro_rules! leaves {
    ($($method:ident($($argument:ty),*))*) => {$(
        fn $method(self $(, _: $argument)*) -> Result<(), Fault> {
            Ok(())
        }
    )*};
}

macro_rules! wrappers {
    ($($method:ident($($argument:ty),*))*) => {$(
        fn $method<T: Serialize + ?Sized>(self, $(_: $argument,)* value: &T) -> Result<(), Fault> {
            value.serialize(self)
        }
    )*};
}

impl ser::Serializer for Probe {
    type Ok = ();
    type Error = Fault;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    leaves! {
        serialize_bool(bool) serialize_char(char) serialize_f32(f32) serialize_f64(f64)
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_u128(u128)
        serialize_str(&str) serialize_bytes(&[u8]) serialize_none() serialize_unit()
        serialize_unit_struct(Name) serialize_unit_variant(Name, u32, Name)
    }

    wrappers! { serialize_some() serialize_newtype_struct(Name) serialize_newtype_variant(Name, u32, Name) }

    fn serialize_seq(self, length: Option<usize>) -> Result<Self, Fault> {
        length.map(|_| self).ok_or_else(|| Fault("it writes a sequence of unknown length".to_owned()))
    }

    fn serialize_map(self, length: Option<usize>) -> Result<Self, Fault> {
        let cause = "it writes a map of unknown length, as serde's `flatten` attribute does";
        length.map(|_| self).ok_or_else(|| Fault(cause.to_owned()))
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Fault> {
        Ok(self)
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Self, Fault> {
        Ok(self)
    }

    fn serialize_tuple_variant(self, _: Name, _: u32, _: Name, _: usize) -> Result<Self, Fault> {
        Ok(self)
    }

    fn serialize_struct(self, name: Name, _: usize) -> Result<Self, Fault> {
        Ok(Self(name))
    }

    fn serialize_struct_variant(self, _: Name, _: u32, variant: Name, _: usize) -> Result<Self, Fault> {
        Ok(Self(variant))
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

macro_rules! compound {
    ($name:ident: $($method:ident($($key:ty)?))* $(, $skip:ident)?) => {
        impl ser::$name for Probe {
            type Ok = ();
            type Error = Fault;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? value: &T) -> Result<(), Fault> {
                value.serialize(*self)
            })*

            $(fn $skip(&mut self, field: Name) -> Result<(), Fault> {
                Err(Fault(format!("`skip_serializing_if` leaves out the field `{field}` of `{}`", self.0)))
            })?

            fn end(self) -> Result<(), Fault> {
                Ok(())
            }
        }
    };
}

compound!(SerializeSeq: serialize_element());
compound!(SerializeTuple: serialize_element());
compound!(SerializeTupleStruct: serialize_field());
compound!(SerializeTupleVariant: serialize_field());
compound!(SerializeMap: serialize_key() serialize_value());
compound!(SerializeStruct: serialize_field(Name), skip_field);
compound!(SerializeStructVariant: serialize_field(Name), skip_field);
