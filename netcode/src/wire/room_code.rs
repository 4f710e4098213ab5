//! The few letters by which friends find a room.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

/// Nothing that is mistaken for another sign, and no vowels, so that no code spells a word.
const ALPHABET: &[u8; 27] = b"23456789BCDFGHJKMNPQRSTVWXZ";
const LENGTH: u32 = 6;
const CODES: u32 = (ALPHABET.len() as u32).pow(LENGTH);

/// Six letters and digits. It parses in either case, with or without spaces and hyphens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct RoomCode(u32);

/// Some text is no [`RoomCode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "That is not a room's code. A code has six characters, such as K7M2QX, and none is a vowel, L, 0 or 1."
)]
#[non_exhaustive]
pub struct CodeError;

impl RoomCode {
    pub(crate) fn from_random(random: u64) -> Self {
        Self((random % u64::from(CODES)) as u32)
    }
}

impl<'de> Deserialize<'de> for RoomCode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u32::deserialize(deserializer)?;
        (number < CODES).then_some(Self(number)).ok_or_else(|| de::Error::custom(CodeError))
    }
}

impl FromStr for RoomCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut signs = text.chars().filter(|sign| !sign.is_whitespace() && *sign != '-');
        let number = (0..LENGTH).try_fold(0, |number, _| {
            let sign = signs.next()?.to_ascii_uppercase();
            let digit = ALPHABET.iter().position(|known| char::from(*known) == sign)?;
            Some(number * ALPHABET.len() as u32 + digit as u32)
        });
        number.filter(|_| signs.next().is_none()).map(Self).ok_or(CodeError)
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let base = ALPHABET.len() as u32;
        let sign = |place| char::from(ALPHABET[(self.0 / base.pow(place) % base) as usize]);
        f.pad(&(0..LENGTH).rev().map(sign).collect::<String>())
    }
}

impl fmt::Debug for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_code_is_read_as_people_write_it() {
        assert_eq!(" k7m-2qx\n".parse::<RoomCode>().unwrap().to_string(), "K7M2QX");
        for text in ["", "K7M2Q", "K7M2QXX", "K7M2Q0", "K7M2Q×"] {
            assert_eq!(text.parse::<RoomCode>(), Err(CodeError), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_code_reads_back(random: u64) {
            let code = RoomCode::from_random(random);
            prop_assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
}
