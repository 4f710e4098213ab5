//! The messages, and their encoding. It is the only module that names bincode, and every decode in it has a limit.

pub(crate) mod admin;
pub(crate) mod bans;
mod bits;
pub(crate) mod check;
pub(crate) mod checkpoint;
pub(crate) mod datagram;
pub(crate) mod dots;
pub(crate) mod fields;
pub(crate) mod inputs;
pub(crate) mod master;
pub(crate) mod master_error;
pub(crate) mod messages;
pub(crate) mod origin;
pub(crate) mod parts;
pub(crate) mod patch;
pub(crate) mod receipt;
pub(crate) mod record;
pub(crate) mod room_code;
pub(crate) mod rooms;
pub(crate) mod samples;
pub(crate) mod status;
pub(crate) mod submission;
pub(crate) mod ticket;

use bincode::config::standard;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::limits::{MAX_DATAGRAM_BYTES, MAX_GUEST_MESSAGE_BYTES, MAX_HOST_MESSAGE_BYTES, MAX_INPUT_BYTES};

/// The error for bytes that no correct peer would have sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Malformed;

/// bincode's limit counts decoded bytes, and a one-byte varint decodes to as many as eight.
const EXPANSION: usize = 8;

/// A value as the protocol encodes it, for a game that sends one in pieces because it is larger than a message.
pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    encode(value)
}

/// Reads what [`to_bytes`] gave. None if that is not all of `bytes`, or they are more than
/// [`MAX_HOST_MESSAGE_BYTES`]. Any bytes are safe.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    decode(bytes).ok()
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode_into(value, &mut bytes);
    bytes
}

pub(crate) fn encode_into(value: &impl Serialize, bytes: &mut Vec<u8>) {
    // Only a type that bincode cannot write fails here. The peer then refuses the short message.
    if let Err(error) = bincode::serde::encode_into_std_write(value, bytes, standard()) {
        tracing::error!(%error, "a game's type cannot be encoded");
    }
}

/// Decodes all of `bytes`. What it may allocate grows with their length, so a short message that claims a huge
/// length costs little.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    match bytes.len() {
        n if n <= MAX_DATAGRAM_BYTES => decode_within::<T, { MAX_DATAGRAM_BYTES * EXPANSION }>(bytes),
        n if n <= MAX_GUEST_MESSAGE_BYTES => {
            decode_within::<T, { MAX_GUEST_MESSAGE_BYTES * EXPANSION }>(bytes)
        }
        n if n <= MAX_HOST_MESSAGE_BYTES => decode_within::<T, { MAX_HOST_MESSAGE_BYTES * EXPANSION }>(bytes),
        _ => Err(Malformed),
    }
}

fn decode_within<T: DeserializeOwned, const LIMIT: usize>(bytes: &[u8]) -> Result<T, Malformed> {
    match bincode::serde::decode_from_slice(bytes, standard().with_limit::<LIMIT>()) {
        Ok((value, read)) if read == bytes.len() => Ok(value),
        _ => Err(Malformed),
    }
}

/// With each field at a fixed place, so that two values can be compared byte by byte.
fn encode_fixed(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, standard().with_fixed_int_encoding()).unwrap_or_default()
}

fn decode_fixed<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    let config = standard().with_fixed_int_encoding().with_limit::<MAX_HOST_MESSAGE_BYTES>();
    match bincode::serde::decode_from_slice(bytes, config) {
        Ok((value, read)) if read == bytes.len() => Ok(value),
        _ => Err(Malformed),
    }
}

/// An input with each field at a fixed place, padded with zeros, so that two can be compared byte by byte.
type Packed = [u8; MAX_INPUT_BYTES];

fn pack(input: &impl Serialize) -> Packed {
    let mut packed = Packed::default();
    if bincode::serde::encode_into_slice(input, &mut packed, standard().with_fixed_int_encoding()).is_err() {
        tracing::error!("a game's input is longer than {MAX_INPUT_BYTES} bytes");
    }
    packed
}

/// Whether two inputs are the same bits, which is what a hash sees. To `==`, 0.0 and -0.0 are the same.
pub(crate) fn same_input<I: Serialize>(a: &I, b: &I) -> bool {
    pack(a) == pack(b)
}

fn unpack<I: DeserializeOwned>(packed: &Packed) -> Result<I, Malformed> {
    let config = standard().with_fixed_int_encoding().with_limit::<{ MAX_INPUT_BYTES * EXPANSION }>();
    match bincode::serde::decode_from_slice(packed, config) {
        Ok((input, read)) if packed[read..].iter().all(|&byte| byte == 0) => Ok(input),
        _ => Err(Malformed),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claimed_length_allocates_nothing() {
        let endless = [253, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f];
        assert_eq!(decode::<String>(&endless), Err(Malformed));
        assert_eq!(decode::<Vec<u64>>(&endless), Err(Malformed));
    }

    #[test]
    fn trailing_bytes_are_refused() {
        assert_eq!(decode::<u8>(&[7]), Ok(7));
        assert_eq!(decode::<u8>(&[7, 0]), Err(Malformed));
    }
}
