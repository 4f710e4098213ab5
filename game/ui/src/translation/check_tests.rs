use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::check::Problem;
use super::{Language, LanguageFile};
use crate::t;

fn load(text: &str) -> (&'static Language, Vec<(usize, Problem)>) {
    let file = LanguageFile { name: "mine.ftl".into(), text: text.into() };
    let (language, mistakes) = Language::new("ru".parse().unwrap(), &[], &[file]);
    (Box::leak(Box::new(language)), mistakes.into_iter().map(|at| (at.line, at.problem)).collect())
}

#[test]
fn each_mistake_has_its_line_and_leaves_the_other_messages() {
    let deep = format!("ok = {}", "{".repeat(10_000));
    let cases = [
        ("ok OK", 2, Problem::Syntax),
        ("ок = OK", 2, Problem::Syntax),
        ("lap-count = { $laps ->\n  [one] a\n  [few b\n *[other] c\n}", 4, Problem::Syntax),
        ("ok = { \"\\uéé\" }", 2, Problem::Syntax),
        ("okay = OK", 2, Problem::UnknownMessage("okay".into())),
        ("ok = { okay }", 2, Problem::UnknownMessage("okay".into())),
        ("ok = { $name }", 2, Problem::UnknownArgument("name".into())),
        ("ok = { lap-count }", 2, Problem::UnknownArgument("laps".into())),
        ("back = Again", 2, Problem::Twice("back".into())),
        ("ok = a { ok }", 2, Problem::Circle("ok".into())),
        ("-term = a", 2, Problem::Unsupported),
        ("ok = a\n .title = b", 2, Problem::Unsupported),
        ("lap-count = { NUMBER($laps, minimumFractionDigits: 99999999999) }", 2, Problem::Unsupported),
        ("ok = { 1.000000000000000000000000 ->\n [one] a\n *[other] b\n}", 2, Problem::Unsupported),
        (&deep, 2, Problem::TooLong),
    ];
    for (text, line, problem) in cases {
        let (language, mistakes) = load(&format!("back = Назад\n{text}\ncancel = Отмена"));
        assert_eq!(mistakes, [(line, problem)], "{text}");
        let shown = language.during(|| [t!("back"), t!("ok"), t!("cancel"), t!("lap-count", laps = 1)]);
        assert_eq!(shown.map(String::from), ["Назад", "OK", "Отмена", "1 lap"], "{text}");
    }
}

#[test]
fn a_message_on_several_lines_is_one_sentence_with_the_languages_plurals() {
    let (language, mistakes) =
        load("lap-count = { $laps ->\r\n\t[few] два\r\n\tкруга\r\n\t*[other] нет\r\n}");
    assert_eq!((mistakes, &*language.during(|| t!("lap-count", laps = 22))), (Vec::new(), "два круга"));
}

#[test]
fn messages_that_multiply_each_other_fall_back_to_english() {
    let keys = ["ok", "back", "cancel", "car", "copy", "done", "gap", "join", "laps"];
    let lines =
        keys.windows(2).map(|pair| format!("{} = {}\n", pair[0], format!("{{ {} }}", pair[1]).repeat(90)));
    let (language, _) = load(&(String::from_iter(lines) + "laps = ha"));
    assert_eq!(&*language.during(|| t!("ok")), "OK");
}

#[test]
fn the_chosen_language_reaches_other_threads() {
    // It reads as English does, so the tests beside this one notice nothing.
    let language = &*Box::leak(Box::new(Language::pseudo(|text| text.into())));
    language.make_current();
    assert!(std::thread::spawn(move || std::ptr::eq(Language::current(), language)).join().unwrap());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_change_to_a_file_makes_loading_it_or_looking_it_up_panic(
        changes in prop::collection::vec((0..150_usize, 0..3_usize, r#"[{}\[\]()*$"\\uU.:#=é山0-9 \t\r\n-]{0,3}"#), 1..5)
    ) {
        let sound = "ok = { \"\\u00e9\" } é { back }\nback = b\nlap-count = { NUMBER($laps, type: \"ordinal\") ->\n \
                     [1] é\n  a\n [few] { ok }\n *[other] { $laps } é\n}\n";
        let mut letters = Vec::from_iter(sound.chars());
        for (at, removed, added) in changes {
            let at = at % letters.len();
            letters.splice(at..(at + removed).min(letters.len()), added.chars());
        }
        let (language, _) = load(&String::from_iter(letters));
        let shown = language.during(|| [t!("ok"), t!("lap-count", laps = 1), t!("lap-count", laps = 3)]);
        prop_assert!(shown.iter().all(|words| !words.contains('\n')));
    }
}
