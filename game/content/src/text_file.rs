//! The one place where a file's bytes become text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Why a file that could be read gives no text.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum TextError {
    #[error("it is larger than {}", Self::size(*.limit))]
    TooLarge { limit: usize },
    #[error("line {line} is not Unicode text; save the file as UTF-8")]
    NotUnicode { line: usize },
}

impl TextError {
    /// A limit in bytes, in MiB or else KiB.
    pub fn size(bytes: usize) -> String {
        match bytes.is_multiple_of(1 << 20) {
            true => format!("{} MiB", bytes >> 20),
            false => format!("{} KiB", bytes >> 10),
        }
    }
}

impl From<TextError> for io::Error {
    fn from(error: TextError) -> Self {
        Self::new(io::ErrorKind::InvalidData, error)
    }
}

/// Streams `bytes` as UTF-8. They are UTF-8 unless a byte-order mark says UTF-16; the mark is dropped, and
/// whatever is not text becomes U+FFFD.
pub fn text_reader(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes)
}

/// The whole text of a file in which every character counts, such as a TOML file.
///
/// If the file is too large or a part of it is not text, the error is [`io::ErrorKind::InvalidData`] and holds a
/// [`TextError`].
pub fn read_text_file(path: &Path, max_bytes: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)? > max_bytes {
        return Err(TextError::TooLarge { limit: max_bytes }.into());
    }
    exact_text(&bytes)
}

fn exact_text(bytes: &[u8]) -> io::Result<String> {
    let mut text = String::new();
    text_reader(bytes).read_to_string(&mut text)?;
    // Old Macs end a line with a carriage return alone.
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    }
    // A name may hold U+FFFD itself, and then nothing was replaced.
    let is_intact = str::from_utf8(bytes).is_ok();
    let is_no_text = |c| c == '\0' || (c == char::REPLACEMENT_CHARACTER && !is_intact);
    match text.lines().position(|line| line.contains(is_no_text)) {
        None => Ok(text),
        Some(index) => Err(TextError::NotUnicode { line: index + 1 }.into()),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn streamed(bytes: &[u8]) -> String {
        io::read_to_string(text_reader(bytes)).unwrap()
    }

    #[test]
    fn bytes_that_are_no_text_are_replaced_in_a_stream_and_refused_in_a_whole_file() {
        assert_eq!(streamed(b"a\n\xe9b"), "a\n\u{fffd}b");
        for (bytes, line) in
            [(&b"a\n\xe9b"[..], 2), (b"a\r\r\xe9", 3), (b"\xff\xfea\0\n\0a", 2), (b"a\0b\0", 1)]
        {
            let error = exact_text(bytes).unwrap_err().to_string();
            assert!(error.starts_with(&format!("line {line} is not Unicode")), "{error}");
        }
    }

    #[test]
    fn a_replacement_character_that_was_written_as_such_is_text() {
        assert_eq!(exact_text("name = 'Caf\u{fffd}'".as_bytes()).unwrap(), "name = 'Caf\u{fffd}'");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn text_is_read_as_editors_save_it(text in "[a-zé山🏁\n]{1,40}") {
            let marked = format!("\u{feff}{text}");
            let utf16 = |unit: fn(u16) -> [u8; 2]| Vec::from_iter(marked.encode_utf16().flat_map(unit));
            for bytes in [text.clone().into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                prop_assert_eq!(&streamed(&bytes), &text);
                prop_assert_eq!(&exact_text(&bytes).unwrap(), &text);
            }
        }
    }
}
