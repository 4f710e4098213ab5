//! Text as editors and spreadsheets save it.

/// UTF-8 or UTF-16, without its byte-order mark. None for any other encoding.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| match rest.as_chunks() {
        (pairs, []) => String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok(),
        _ => None,
    };
    let text = match bytes {
        // With no mark, UTF-16 shows itself by the zero beside a first character that is ASCII.
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    let text = text?;
    let text = text.trim_start_matches('\u{feff}');
    // Old Macs end a line with a carriage return alone.
    Some(if text.contains('\n') { text.to_owned() } else { text.replace('\r', "\n") })
}

/// Why [`decode_text`] has refused these bytes, and where.
pub fn not_unicode(bytes: &[u8]) -> String {
    let readable = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    format!("line {} is not Unicode text; save the file as UTF-8", 1 + readable.matches('\n').count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_as_editors_save_it() {
        let marked = [&b"\xef\xbb\xbfa\xc3\xa9"[..], b"\xff\xfea\0\xe9\0", b"\xfe\xff\0a\0\xe9"];
        for bytes in marked.into_iter().chain([&b"a\xc3\xa9"[..], b"a\0\xe9\0", b"\0a\0\xe9"]) {
            assert_eq!(decode_text(bytes).as_deref(), Some("aé"));
        }
        assert_eq!(decode_text(b"a\rb\r").as_deref(), Some("a\nb\n"));
        assert_eq!(decode_text(b"\xff\xfea"), None);
        assert_eq!(decode_text(b"a\n\xe9"), None);
        assert!(not_unicode(b"a\n\xe9").starts_with("line 2 "));
    }
}
