//! Text that no font can draw is spelt in Latin letters. As empty boxes, all names of one length would look the same.

use unicode_segmentation::UnicodeSegmentation;

const SUBSCRIPTS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// `text` with each run of characters that cannot be drawn spelt out.
pub(super) fn where_needed(text: String, mut can_draw: impl FnMut(char) -> bool) -> String {
    if text.is_ascii() {
        return text;
    }
    let mut is_missing = |first: char| !(first.is_ascii() || first.is_whitespace() || can_draw(first));
    let graphemes: Vec<_> =
        text.graphemes(true).map(|grapheme| (grapheme, grapheme.starts_with(&mut is_missing))).collect();
    let shown = graphemes.chunk_by(|a, b| a.1 == b.1).map(|run| {
        let written: String = run.iter().map(|(grapheme, _)| *grapheme).collect();
        if run[0].1 { spelt(&written) } else { written }
    });
    shown.collect()
}

/// Many characters sound alike, so two small digits that follow from the original come after it.
fn spelt(run: &str) -> String {
    let letters = any_ascii::any_ascii(run);
    let check = run.chars().fold(0, |check, character| (check * 31 + character as usize) % 97);
    let letters = if letters.trim().is_empty() { "?" } else { &letters };
    format!("{letters}{}{}", SUBSCRIPTS[check / 10], SUBSCRIPTS[check % 10])
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use hairpin_render::{Gpu, Offscreen};

    use super::*;
    use crate::painter::Painter;
    use crate::text::text;
    use crate::theme;

    fn with_only_latin(text: &str) -> String {
        where_needed(text.to_owned(), |character| character < '\u{250}')
    }

    #[test]
    fn only_what_cannot_be_drawn_is_spelt_out() {
        let shown = with_only_latin("Zoë and 山田 joined");
        assert_eq!(shown.replace(SUBSCRIPTS, ""), "Zoë and ShanTian joined");
        assert_eq!(where_needed("Zoë and 山田".to_owned(), |_| true), "Zoë and 山田");
    }

    #[test]
    fn names_that_sound_alike_still_look_different() {
        let names =
            ["Li", "李", "黎", "里", "丽", "さくら", "サクラ", "sakura", "민준", "민서", "राम", "रमा"];
        assert_eq!(BTreeSet::from(names.map(with_only_latin)).len(), names.len());
    }

    #[test]
    fn names_that_no_font_has_are_painted_differently() {
        let gpu = Gpu::offscreen().unwrap();
        // Unicode has not assigned these, so no system has a font for them.
        let [one, other] = ["\u{50001}\u{50002}", "\u{50001}\u{50003}"].map(|name| {
            let canvas = Offscreen::new(&gpu, [640, 360]).unwrap();
            Painter::new(&gpu).paint_still(canvas.target().view, |ui| {
                text(name, theme::STRONG).centre(ui, ui.ctx().viewport_rect());
            });
            canvas.read().unwrap().rgba
        });
        assert!(one != other);
    }
}
