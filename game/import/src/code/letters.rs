//! Spells bytes in a way that survives a chat, and finds them again in whatever was pasted.
//!
//! A code has only ASCII letters and digits, since Markdown and chat programs give a meaning to every other sign. So
//! everything else can be dropped before it is read. In digits of base 62, it is:
//!
//! | `HPTRACK` | version, 1 | length of the body, 3 | sum of those four, 1 | body | CRC-32 of all since the marker, 6 | `HPEND` |
//!
//! Every version keeps that frame, so that an old game can tell a newer code from a damaged one.

use super::{CodeError, MissingPart, SharedTrack};

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const START: &[u8] = b"HPTRACK";
const END: &[u8] = b"HPEND";
const HEADER: usize = 5;
const CHECKSUM: usize = 6;
/// The characters of a code besides its body.
const FRAME: usize = START.len() + HEADER + CHECKSUM + END.len();
/// How many digits spell none to eight bytes. The body is blocks of eight, and then the rest.
const BLOCK_DIGITS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];
/// So many beginnings of a code are looked at, which bounds the work on a text that has little else.
const MOST_TRIED: usize = 16;

pub(super) fn spell(version: u8, bytes: &[u8]) -> Result<String, CodeError> {
    let block = |block: &[u8]| {
        digits(block.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)), BLOCK_DIGITS[block.len()])
    };
    let body = Vec::from_iter(bytes.chunks(8).flat_map(block));
    if body.len() + FRAME > SharedTrack::MAX_CHARS {
        return Err(CodeError::TooLarge);
    }
    let mut checked = [digits(version.into(), 1), digits(body.len() as u64, 3)].concat();
    checked.extend(header_sum(&checked));
    checked.extend(body);
    Ok([START, &checked, &checksum(&checked), END].concat().into_iter().map(char::from).collect())
}

/// The version and the bytes of the first whole code in `text`. Without one, what is wrong with the first that is not.
pub(super) fn find(text: &str) -> Result<(u8, Vec<u8>), CodeError> {
    let text = letters_and_digits(text);
    let starts = memchr::memmem::find_iter(&text, START).take(MOST_TRIED);
    let mut first_fault = None;
    for start in starts {
        match read(&text[start + START.len()..]) {
            Ok(found) => return Ok(found),
            Err(fault) => _ = first_fault.get_or_insert(fault),
        }
    }
    Err(first_fault.unwrap_or_else(|| without_a_start(&text)))
}

/// `text` begins after the start marker.
fn read(text: &[u8]) -> Result<(u8, Vec<u8>), CodeError> {
    let end = memchr::memmem::find(text, END);
    let Some((version, length)) = header(text) else {
        return Err(if end.is_some() { CodeError::Damaged } else { CodeError::Cut(MissingPart::End) });
    };
    if length + FRAME > SharedTrack::MAX_CHARS {
        return Err(CodeError::TooLarge);
    }
    let due = HEADER + length + CHECKSUM;
    match (text.get(due..due + END.len()), end) {
        (Some(marker), _) if resembles(marker, END) && (marker == END || end.is_none_or(|end| end > due)) => {
            let (checked, sum) = text[..due].split_at(HEADER + length);
            let bytes = bytes(&checked[HEADER..]).filter(|_| marker == END && sum == checksum(checked));
            Ok((version, bytes.ok_or(CodeError::Damaged)?))
        }
        // That end is another code's.
        (_, Some(end)) if memchr::memmem::find(&text[..end], START).is_some() => {
            Err(CodeError::Cut(MissingPart::End))
        }
        (_, Some(end)) if end < due => Err(CodeError::Cut(MissingPart::Middle { characters: due - end })),
        (_, Some(_)) => Err(CodeError::Damaged),
        (_, None) => Err(CodeError::Cut(MissingPart::End)),
    }
}

fn without_a_start(text: &[u8]) -> CodeError {
    let has = |marker: &[u8]| text.windows(marker.len()).any(|part| part.eq_ignore_ascii_case(marker));
    match memchr::memmem::find(text, END) {
        Some(end) if text[..end].windows(START.len()).any(|part| resembles(part, START)) => {
            CodeError::Damaged
        }
        Some(_) => CodeError::Cut(MissingPart::Start),
        // Something has put it in lower case.
        None if has(START) && has(END) => CodeError::Damaged,
        None => CodeError::NoCode,
    }
}

fn resembles(part: &[u8], marker: &[u8]) -> bool {
    part.iter().zip(marker).filter(|(a, b)| a != b).count() <= 1
}

/// The version and the body's length, if their sum is right.
fn header(text: &[u8]) -> Option<(u8, usize)> {
    let (fields, sum) = text.get(..HEADER)?.split_at(HEADER - 1);
    (sum == header_sum(fields)).then_some((value(&fields[..1])? as u8, value(&fields[1..])? as usize))
}

fn header_sum(fields: &[u8]) -> Vec<u8> {
    digits(fields.chunks(1).filter_map(value).sum(), 1)
}

fn checksum(checked: &[u8]) -> Vec<u8> {
    let mut crc = flate2::Crc::new();
    crc.update(checked);
    digits(crc.sum().into(), CHECKSUM)
}

/// The last `count` digits of `number`.
fn digits(mut number: u64, count: usize) -> Vec<u8> {
    let mut digits = vec![0; count];
    for digit in digits.iter_mut().rev() {
        (*digit, number) = (DIGITS[(number % 62) as usize], number / 62);
    }
    digits
}

fn value(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0_u64, |number, &digit| {
        number.checked_mul(62)?.checked_add(memchr::memchr(digit, DIGITS)? as u64)
    })
}

fn bytes(body: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in body.chunks(BLOCK_DIGITS[8]) {
        let count = BLOCK_DIGITS.iter().position(|&digits| digits == block.len())?;
        bytes.extend(&value(block)?.to_be_bytes()[8 - count..]);
    }
    Some(bytes)
}

/// Those of HTML's tags and entities are left out, as a chat that is saved or mailed has them between its lines.
fn letters_and_digits(text: &str) -> Vec<u8> {
    let (mut rest, mut kept) = (text.as_bytes(), Vec::new());
    while let [first, after @ ..] = rest {
        let markup = match first {
            b'<' => markup_length(after, b'>', b"/ "),
            b'&' => markup_length(after, b';', b"#"),
            _ => 0,
        };
        kept.extend(first.is_ascii_alphanumeric().then_some(*first));
        rest = &after[markup..];
    }
    kept
}

/// Of the rest of a short tag or entity, such as `br />` or `gt;`. 0 if `text` does not begin with one.
fn markup_length(text: &[u8], closer: u8, signs: &[u8]) -> usize {
    const LONGEST: usize = "/blockquote>".len();
    let is_inside = |byte: &&u8| byte.is_ascii_alphanumeric() || signs.contains(byte);
    let inside = text.iter().take(LONGEST - 1).take_while(is_inside).count();
    if text.get(inside) == Some(&closer) { inside + 1 } else { 0 }
}
