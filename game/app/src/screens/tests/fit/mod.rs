//! Every text fits at 1280x720, in every language. The translations are read from the source tree as the tests run.

mod faults;
mod stand_ins;

use std::collections::{BTreeMap, BTreeSet};

use egui::{Align2, Event, Key, Modifiers, Rect, Ui, pos2, vec2};
use hairpin_ui::notices::Notices;
use hairpin_ui::text::text;
use hairpin_ui::translation::{Language, LanguageFile, Tag};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{shapes, t, theme};

use self::faults::{Fault, Frame, Window};
use self::stand_ins::{english_keys, length, longest};
use super::{DATA, SAMPLES};
use crate::languages::built_in;
use crate::screens::fixtures::samples::Behind;
use crate::ui::panes;

/// On the samples whose names start so, each control explains itself when it has the focus.
const EXPLAINING: [&str; 3] = ["settings", "menu", "school"];
const MOST_TABS: usize = 12;
/// So many of a language's longest messages are tried in a dialog and in a notice.
const LONGEST: usize = 8;

/// What does not fit, each once, with the first screen that it is on.
#[derive(Default)]
struct Report {
    faults: BTreeMap<String, String>,
    reached: BTreeSet<&'static str>,
}

impl Report {
    fn add(&mut self, screen: &str, frame: &Frame) {
        self.reached.extend(frame.notes.messages.iter().map(|(key, _)| *key));
        for (text, fault) in frame.faults() {
            let ((width, rows), ink) = (text.room, text.painted.as_ref().map(|painted| painted.ink));
            let what = match fault {
                Fault::TooLong => format!("too long for {rows} x {width:.0} points at size {}", text.size),
                Fault::TooSmall => format!("shrunk to size {} for {rows} x {width:.0} points", text.size),
                Fault::OutsideWindow => "outside the window or its list".into(),
                Fault::CrossesEdge(rect) => {
                    format!("at {:?} crosses the edge of {rect:?}", ink.unwrap_or(rect))
                }
                Fault::Overlaps(other) => format!("overlaps {other:?}"),
            };
            let (key, place) = (frame.key_of(text).unwrap_or("-"), text.made_at);
            let line = format!("{key}: {:?} {what}", text.text);
            self.faults.entry(line).or_insert(format!("{screen}, {}:{}", place.file(), place.line()));
        }
    }
}

fn try_samples(window: &mut Window, report: &mut Report, at_its_longest: &'static Language) {
    let (places, mut tried, mut again) = (stand_ins::places(), BTreeSet::new(), Vec::new());
    let only = std::env::var("ONLY").unwrap_or_default();
    let wanted = |name: &str| only.is_empty() || only.split_whitespace().any(|part| name.contains(part));
    let tab = Event::Key {
        key: Key::Tab,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    DATA.catalogue.tracks.iter().for_each(|track| track.wait_for_survey());
    for sample in SAMPLES.iter().filter(|sample| wanted(sample.name)) {
        let is_split = matches!(sample.behind, Behind::Split(..) | Behind::Quarters(_));
        window.scale = if is_split { panes::interface_scale(1.0) } else { 1.0 };
        let frame = window.open(|ui| sample.show(ui, &DATA));
        report.add(sample.name, &frame);
        let rooms = frame
            .notes
            .texts
            .iter()
            .filter_map(|text| Some((frame.key_of(text)?, text.made_at, text.room.0 as u32)));
        let before = tried.len();
        tried.extend(rooms.filter(|(key, ..)| places.contains_key(key)));
        again.extend((tried.len() > before).then_some((sample, window.scale)));
        if EXPLAINING.iter().any(|start| sample.name.starts_with(start)) {
            for _ in 0..frame.control_count().min(MOST_TABS) {
                report.add(sample.name, &window.frame(vec![tab.clone()], |ui| sample.show(ui, &DATA)));
            }
        }
    }
    for (sample, scale) in again {
        window.scale = scale;
        let frame = at_its_longest.during(|| window.open(|ui| sample.show(ui, &DATA)));
        report.add(&format!("{} with stand-ins", sample.name), &frame);
    }
    let stood_in = Vec::from_iter(report.reached.iter().filter_map(|key| places.get(key)).flatten().copied());
    report.reached.extend(stood_in);
}

/// Most of the messages that have no place on a sample go to a dialog or a notice.
fn try_dialogs(window: &mut Window, report: &mut Report) {
    window.scale = 1.0;
    let (language, keys) = (Language::current(), english_keys());
    let example = |key: &'static str| Some((key, longest(language, key)?));
    let mut messages = Vec::from_iter(keys.iter().copied().filter_map(example));
    messages.sort_by_cached_key(|(_, words)| std::cmp::Reverse(length(words)));
    let is_title = |key: &str| {
        let english = longest(Language::english(), key).unwrap_or_default();
        key.starts_with("dialog-") && english.starts_with(char::is_uppercase) && !english.ends_with('.')
    };
    let titles = messages.iter().filter(|(key, _)| is_title(key));
    for ((key, words), title) in messages.iter().take(LONGEST).zip(titles.cycle()) {
        let mut notices = Notices::default();
        notices.push(words);
        let mut frame = window.open(|ui| {
            widgets::confirm(ui, &title.1, words, t!("use-a-free-port"));
            notices.show(ui, true);
        });
        frame.notes.messages.extend([(*key, Some(words.clone())), (title.0, Some(title.1.clone()))]);
        report.add("dialog and notice", &frame);
    }
}

fn load(tag: &Tag, files: &[LanguageFile]) -> &'static Language {
    Box::leak(Box::new(Language::new(tag.clone(), files, &[]).0))
}

fn assert_fits(tag: &str) {
    let tag = tag.parse().unwrap();
    let mut files = built_in::files(&tag);
    assert!(!files.is_empty(), "there are no files for {tag}");
    let language = load(&tag, &files);
    files.push(stand_ins::file(language));
    assert!(language.can_be_drawn(), "this system has no font for it: scripts/install-packages test");
    language.make_current_on_this_thread();
    let (mut window, mut report) = (Window::new(), Report::default());
    try_samples(&mut window, &mut report, load(&tag, &files));
    if std::env::var_os("UNSEEN").is_some() {
        let unseen = Vec::from_iter(english_keys().into_iter().filter(|key| !report.reached.contains(key)));
        println!(
            "No sample shows {} of {} messages: {}",
            unseen.len(),
            english_keys().len(),
            unseen.join(" ")
        );
    }
    try_dialogs(&mut window, &mut report);
    let lines = Vec::from_iter(report.faults.iter().map(|(fault, place)| format!("{fault} ({place})")));
    assert!(
        lines.is_empty(),
        "{} texts do not fit in {}:\n{}",
        lines.len(),
        language.tag(),
        lines.join("\n")
    );
}

macro_rules! languages {
    ($($test:ident $tag:literal),*) => {
        $(
            #[test]
            fn $test() {
                assert_fits($tag);
            }
        )*

        #[test]
        fn every_language_has_its_test() {
            let offered = built_in::offers().into_iter().map(|offer| offer.tag.to_string());
            assert_eq!(BTreeSet::from_iter(offered), BTreeSet::from([$($tag.to_owned()),*]));
        }
    };
}

languages!(
    in_de "de", in_en "en", in_es "es", in_fr "fr", in_ja "ja", in_pl "pl", in_pt_br "pt-BR", in_ru "ru", in_zh_cn "zh-CN"
);

#[test]
fn each_kind_of_fault_is_found_and_a_players_own_text_may_be_cut() {
    let mut window = Window::new();
    let mut faults = |screen: &dyn Fn(&mut Ui)| {
        Vec::from_iter(window.open(screen).faults().into_iter().map(|(_, fault)| fault))
    };
    let words = || text(t!("back-to-lobby"), theme::BODY);
    let room = |width| Rect::from_min_size(pos2(100.0, 100.0), vec2(width, 24.0));
    let at_the_left = |ui: &Ui, x| _ = words().at(ui, pos2(x, 112.0), Align2::LEFT_CENTER);
    assert_eq!(faults(&|ui| _ = words().clip(90.0).left(ui, room(90.0))), [], "it shrinks a little");
    assert_eq!(faults(&|ui| _ = words().clip(60.0).left(ui, room(60.0))), [Fault::TooLong]);
    assert_eq!(faults(&|ui| _ = words().left(ui, room(60.0))), [Fault::TooLong]);
    assert_eq!(faults(&|ui| _ = words().shrink_to(ui, 60.0).left(ui, room(60.0))), [Fault::TooSmall]);
    assert_eq!(
        faults(&|ui| _ = text("Somebody's long name", theme::BODY).clip(60.0).left(ui, room(60.0))),
        []
    );
    assert_eq!(faults(&|ui| at_the_left(ui, 1240.0)), [Fault::OutsideWindow]);
    assert_eq!(faults(&|ui| _ = words().at(ui, pos2(9.0, 900.0), Align2::LEFT_TOP)), [Fault::OutsideWindow]);
    assert_eq!(
        faults(&|ui| [100.0, 150.0].into_iter().for_each(|x| at_the_left(ui, x))),
        [Fault::Overlaps("Back to lobby".into())]
    );
    let on_a_plate = |ui: &mut Ui| {
        shapes::plate(ui, room(60.0), theme::HUD_PLATE);
        at_the_left(ui, 104.0);
    };
    assert_eq!(faults(&on_a_plate), [Fault::CrossesEdge(room(60.0))]);
    let beside_a_button = |ui: &mut Ui| {
        at_the_left(ui, 10.0);
        Button::new(t!("ok")).show(ui, room(200.0));
    };
    assert_eq!(faults(&beside_a_button), [Fault::CrossesEdge(room(200.0))]);
}

#[test]
fn a_language_twice_as_long_fails() {
    let doubled = Box::leak(Box::new(Language::pseudo(|text| format!("{text} {text}").into())));
    let sample = SAMPLES.iter().find(|sample| sample.name == "lobby-host").unwrap();
    assert!(!doubled.during(|| Window::new().open(|ui| sample.show(ui, &DATA))).faults().is_empty());
}
