//! Every sample screen in a made-up language, to find words that come from no language file.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use egui::Shape;
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;
use hairpin_sim::Mode;
use hairpin_ui::theme;
use hairpin_ui::translation::Language;

use super::{DATA, SAMPLES, controls, open};
use crate::screens::fixtures::match_huds::Played;

/// It has no Latin letter, so any that is left on a screen came from somewhere else.
static CYRILLIC: LazyLock<Language> = LazyLock::new(|| {
    Language::pseudo(|text| text.replace(|letter: char| letter.is_ascii_alphabetic(), "ж").into())
});

/// What people typed or named in the samples, and the marks on keys and buttons.
const NOT_TRANSLATED: &[&str] = &[
    "Ada",
    "Brice",
    "Zoë",
    "Player 2",
    "Player 3",
    "Three laps, then the quarry?",
    "Only if nobody cuts the chicane this time",
    "The servers restart at ten. Races will move by themselves.",
    "attic-pc",
    "Attic",
    "Frankfurt",
    "race.example.org",
    "Loopback",
    "VPN",
    "Wi-Fi",
    "Xbox Wireless Controller",
    "Racing Wheel",
    "your graphics card",
    "/home/ada/Downloads",
    "Maps",
    "1.ftl",
    ": English",
    "Monaco.geojson",
    "Sunday ride.gpx",
    "Our streets.csv",
    "Our streets",
    "Our street",
    "LB",
    "RB",
    "LT",
    "RT",
];

/// What is painted, and what is only told to screen readers and scripts.
pub(super) fn texts(harness: &Harness) -> Vec<String> {
    let painted = harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        Shape::Text(text) => Some(text.galley.text().to_owned()),
        _ => None,
    });
    let nodes = harness.root().children_recursive().map(|node| node.accesskit_node());
    painted.chain(nodes.flat_map(|node| [node.label(), node.value()]).flatten()).collect()
}

fn has_english(text: &str, names: &[&str]) -> bool {
    let text = text.to_lowercase();
    // The name of a replay's file, or an invitation.
    if text.ends_with(".hairpin") || text.starts_with("hairpin-invite-") {
        return false;
    }
    let mut known = Vec::from_iter(names.iter().chain(NOT_TRANSLATED).map(|known| known.to_lowercase()));
    known.sort_by_key(|known| std::cmp::Reverse(known.len()));
    let rest = known.iter().fold(text, |rest, known| rest.replace(known, " "));
    // One letter alone is a key, and a word with a digit is a key or a code.
    rest.split(|character: char| !character.is_ascii_alphanumeric())
        .any(|word| word.len() > 1 && word.chars().all(char::is_alphabetic))
}

fn ids(harness: &Harness) -> Vec<Option<String>> {
    controls(harness).iter().map(|node| node.accesskit_node().author_id().map(str::to_owned)).collect()
}

#[test]
fn no_screen_shows_english_in_another_language() {
    let played = Played::of(Mode::Football);
    let drivers = DATA
        .info
        .entrants
        .iter()
        .chain(DATA.track_day.frame.entrants.iter())
        .chain(played.frame.entrants.iter());
    // A track day's free slots have no name, and replacing that would double a text for each of them.
    let mut names =
        Vec::from_iter(drivers.map(|entrant| entrant.name.as_str()).filter(|name| !name.is_empty()));
    names.extend(hairpin_tour::Tour::built_in().rivals.iter().map(|rival| rival.name.as_str()));
    let languages = crate::screens::fixtures::languages::OFFERS.iter();
    let languages = Vec::from_iter(languages.flat_map(|offer| [offer.name.clone(), offer.tag.to_string()]));
    let mut english = BTreeSet::new();
    for sample in SAMPLES {
        let texts = CYRILLIC.during(|| texts(&open(sample, theme::CANVAS)));
        assert!(texts.iter().any(|text| text.to_lowercase().contains('ж')), "{}", sample.name);
        let left = texts.into_iter().filter(|text| has_english(text, &names) && !languages.contains(text));
        english.extend(left.map(|text| format!("{}: {text}", sample.name)));
    }
    assert!(english.is_empty(), "{english:#?}");
}

#[test]
fn every_control_has_an_id_of_its_own_that_is_the_same_in_every_language() {
    let all_ids = || Vec::from_iter(SAMPLES.iter().map(|sample| ids(&open(sample, theme::CANVAS))));
    for ((sample, english), other) in SAMPLES.iter().zip(all_ids()).zip(CYRILLIC.during(all_ids)) {
        assert_eq!(english, other, "{}", sample.name);
        let distinct = BTreeSet::from_iter(english.iter().flatten());
        assert_eq!(distinct.len(), english.len(), "{}: {english:?}", sample.name);
    }
}
