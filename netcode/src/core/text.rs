//! Makes text from another machine safe to show and to log.

use unicode_segmentation::UnicodeSegmentation;

use crate::limits::MAX_NAME_CHARS;

/// A family emoji takes 25 bytes; anything longer is a pile of combining marks.
const MAX_CHAR_BYTES: usize = 32;
const MAX_NAME_BYTES: usize = 128;

/// One line of at most `max_chars` characters, with no control or direction codes and no stray spaces.
pub fn clean_text(text: &str, max_chars: usize) -> String {
    let visible: String = text
        .chars()
        .take(max_chars.saturating_mul(MAX_CHAR_BYTES))
        .filter(|&c| c.is_whitespace() || !is_invisible(c))
        .collect();
    let line = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let kept: String = line.graphemes(true).filter(|c| c.len() <= MAX_CHAR_BYTES).take(max_chars).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{3164}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// A name that leaves room for `spare` more ASCII characters, and that cleaning again does not change.
///
/// Each guest cleans the host's names, and must then hold the very roster that a server has sealed.
fn clean_name(wanted: &str, spare: usize) -> String {
    let mut name = wanted.to_owned();
    loop {
        let mut cut = clean_text(&name, MAX_NAME_CHARS - spare);
        cut.truncate(cut.floor_char_boundary(MAX_NAME_BYTES - spare));
        match cut.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200c}' | '\u{200d}')) {
            "" => return "Player".to_owned(),
            same if same == name => return name,
            cleaner => name = cleaner.to_owned(),
        }
    }
}

/// A clean name that differs from all of `taken`, by a number at its end if need be.
pub fn unique_name<'a>(wanted: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<String> = taken.map(str::to_lowercase).collect();
    let mut name = clean_name(wanted, 0);
    let mut number = 1;
    while taken.contains(&name.to_lowercase()) {
        number += 1;
        let suffix = format!(" {number}");
        name = clean_name(&(clean_name(wanted, suffix.len()) + &suffix), 0);
    }
    name
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn a_name_stays_one_visible_line() {
        assert_eq!(clean_text("  Ann\n\u{1b}[31m\u{202e}Lee\t", 20), "Ann [31mLee");
        assert_eq!(clean_text("山田 太郎 👨‍👩‍👧", 20), "山田 太郎 👨‍👩‍👧");
        assert_eq!(unique_name("\u{200b} \u{200d}", [].into_iter()), "Player");
    }

    #[test]
    fn equal_names_are_told_apart() {
        assert_eq!(unique_name("ann", ["Ann", "ann 2"].into_iter()), "ann 3");
        let long = "x".repeat(MAX_NAME_CHARS);
        assert_eq!(unique_name(&long, [long.as_str()].into_iter()), "x".repeat(MAX_NAME_CHARS - 2) + " 2");
    }

    #[test]
    fn a_guest_keeps_each_name_as_its_host_made_it() {
        let flags = "🇳🇱".repeat(16);
        // Two runs of Hangul initials are one overlong character, once the pile of accents between them is gone.
        let parted = format!("A{0}e{1}{0}", "\u{1100}".repeat(8), "\u{301}".repeat(20));
        for wanted in [flags, parted] {
            let first = unique_name(&wanted, [].into_iter());
            let second = unique_name(&wanted, [first.as_str()].into_iter());
            assert!(second.ends_with(" 2"), "{second}");
            for name in [first, second] {
                assert_eq!(unique_name(&name, [].into_iter()), name);
            }
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_text_gives_a_short_clean_name(chars in prop::collection::vec(any::<char>(), 0..200)) {
            let name = unique_name(&String::from_iter(chars), [].into_iter());
            prop_assert!(!name.is_empty() && name.len() <= MAX_NAME_BYTES);
            prop_assert!(name.graphemes(true).count() <= MAX_NAME_CHARS);
            prop_assert!(!name.chars().any(is_invisible));
            prop_assert_eq!(&unique_name(&name, [].into_iter()), &name);
        }
    }
}
