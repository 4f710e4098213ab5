//! Where a row of Japanese or Chinese may not end. egui knows only some of these places.

use egui::Galley;

const NEVER_FIRST: &str =
    "、。，．・：；？！ー〜…‥々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ）］｝〕〉》」』】％”’";
const NEVER_LAST: &str = "（［｛〔〈《「『【“‘";

pub(crate) fn has_no_spaces(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

fn may_break(before: char, after: char) -> bool {
    let is_in_a_word = before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric();
    !(NEVER_LAST.contains(before) || NEVER_FIRST.contains(after) || is_in_a_word)
}

/// The galley's text, with a newline at the last good place before its first bad break.
pub(crate) fn mended(galley: &Galley) -> Option<String> {
    let mut letters = Vec::from_iter(galley.text().chars());
    let mut start = 0;
    for row in &galley.rows[..galley.rows.len().saturating_sub(1)] {
        let end = start + row.glyphs.len() + usize::from(row.ends_with_newline);
        let is_good = |at: &usize| letters.get(*at).is_none_or(|after| may_break(letters[at - 1], *after));
        if !row.ends_with_newline
            && end > start
            && !is_good(&end)
            && let Some(at) = (start + 1..end).rev().find(is_good)
        {
            letters.insert(at, '\n');
            return Some(letters.into_iter().collect());
        }
        start = end;
    }
    None
}

/// Whether a word is too long for a row of its own.
pub(crate) fn breaks_a_word(galley: &Galley) -> bool {
    let is_letter =
        |glyph: &egui::epaint::text::Glyph| glyph.chr.is_alphabetic() && !has_no_spaces(glyph.chr);
    galley
        .rows
        .windows(2)
        .any(|rows| rows[0].glyphs.iter().all(is_letter) && rows[1].glyphs.first().is_some_and(is_letter))
}

#[cfg(test)]
mod tests {
    use egui::{Align2, Pos2, Shape};

    use crate::text::text;
    use crate::theme;

    #[test]
    fn no_row_starts_with_a_mark_or_ends_with_an_opening_bracket_at_any_width() {
        const WORDS: &str =
            "サーバーの「ショートカット」は、コーナーでチェックされます。Hairpinのルールです。";
        let ctx = egui::Context::default();
        theme::install(&ctx);
        let mut output = ctx.run_ui(Default::default(), |ui| {
            for width in (90..260).step_by(8) {
                text(WORDS, theme::BODY).wrap(width as f32, 20).at(ui, Pos2::ZERO, Align2::LEFT_TOP);
            }
        });
        output.textures_delta.clear();
        assert!(output.shapes.len() > 20);
        for clipped in &output.shapes {
            let Shape::Text(shape) = &clipped.shape else { panic!("only text was drawn") };
            let rows = Vec::from_iter(shape.galley.rows.iter().map(|row| row.text()));
            assert_eq!(rows.concat(), WORDS, "this needs a Japanese font: scripts/install-packages test");
            for row in &rows {
                assert!(
                    !row.starts_with(['。', '、', 'ー', 'ッ', 'ョ', '」']) && !row.ends_with('「'),
                    "{rows:?}"
                );
            }
            assert!(rows.len() > 1 && rows.iter().any(|row| row.contains("Hairpin")), "{rows:?}");
        }
    }
}
