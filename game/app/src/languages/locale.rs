//! Which of the languages on offer suits a locale.

use hairpin_ui::translation::Tag;

/// Takes `de`, `pt-br`, `zh_Hans` and `de_AT.UTF-8@euro`. `C` and `POSIX` ask for no translation.
pub(super) fn parse(locale: &str) -> Option<Tag> {
    let bare = locale.trim().split(['.', '@']).next()?;
    if matches!(bare, "C" | "POSIX") {
        return "en".parse().ok();
    }
    // Extensions, as in `de-DE-u-co-phonebk`, begin with a single letter.
    let parts = Vec::from_iter(bare.split(['-', '_']).take_while(|part| part.len() != 1));
    let tag: Tag = parts.join("-").parse().ok()?;
    (!tag.language.is_empty() && tag.language.as_str().len() <= 3).then_some(tag)
}

/// Chinese is the one language here whose region implies one of two scripts.
fn script(tag: &Tag) -> Option<&str> {
    let is_traditional = tag.region.is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str()));
    let implied = (tag.language == "zh").then_some(if is_traditional { "Hant" } else { "Hans" });
    tag.script.as_ref().map(|script| script.as_str()).or(implied)
}

/// One of the same language and script: of the same region, or else of none, or else of any.
pub(super) fn best_for<'a>(wanted: &Tag, offered: impl Iterator<Item = &'a Tag>) -> Option<&'a Tag> {
    let suits = |tag: &&Tag| {
        tag.language == wanted.language && script(tag).zip(script(wanted)).is_none_or(|(a, b)| a == b)
    };
    offered
        .filter(suits)
        .min_by_key(|tag| (*tag != wanted, tag.region != wanted.region, tag.region.is_some()))
}
