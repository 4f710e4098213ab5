//! The Tracks screen and the pickers: codes, seeds, the day's track, and tidying the player's own.

use std::fs;

use egui::{OutputCommand, ViewportCommand};
use hairpin_content::TrackDocument;
use hairpin_import::{Day, GenerateOptions, SharedTrack, TimeToBeat, generate};
use hairpin_room::TrackChoice;
use hairpin_sim::{Millis, Track, TrackKind, built_in_cars};
use hairpin_storage::Library;

use super::files::track_named;
use super::*;

pub(super) const TOO_TIGHT: &str =
    "format = 2\nname = 'Knot'\nlandscape = 'snow'\npoints = [{ x = 0, z = 0 },
    { x = 300, z = 0, radius = 5 }, { x = -200, z = 160, radius = 40 }, { x = -200, z = 0, radius = 40 }]";

/// Ann's, with her time in the second car.
fn code_of(source: &str, time: u32) -> String {
    let document = TrackDocument::parse(source).unwrap();
    let track = Track::build(&document.spec(), Direction::Forward).ok();
    let time = track.map(|track| TimeToBeat::new(Millis(time), built_in_cars()[1], &track));
    SharedTrack { document, author: Some("Ann".into()), time }.code().unwrap()
}

impl Game {
    pub(super) fn with_tracks(self, names: &[&str]) -> Self {
        names.iter().for_each(|name| _ = self.write(&format!("tracks/{name}.toml"), &track_named(name)));
        let mut game = self.with_its_folder();
        game.until_listed(names.len());
        game
    }

    pub(super) fn track_files(&self) -> Vec<String> {
        let files = Library::tracks(self.home.path()).files();
        files.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
    }

    fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.into()));
        self.harness.run_steps(3);
    }

    /// Presses a button, and returns what the window is asked to do in that frame.
    fn ask_of_the_window(&mut self, label: &str) -> (Vec<OutputCommand>, Vec<ViewportCommand>) {
        self.until(label, |game| game.control(label).is_some());
        self.control(label).unwrap().click_accesskit();
        self.harness.step();
        let output = self.harness.output();
        let commands = output.viewport_output.values().flat_map(|viewport| viewport.commands.clone());
        (output.platform_output.commands.clone(), commands.collect())
    }

    fn share(&mut self) -> SharedTrack {
        let (commands, _) = self.ask_of_the_window("Share");
        let [OutputCommand::CopyText(code)] = &commands[..] else { panic!("{commands:?}") };
        SharedTrack::find(code).unwrap()
    }

    /// From the trial's own screen, and back to the one under it.
    fn set_a_time(&mut self) -> Millis {
        self.click("Start");
        self.reach("race");
        self.harness.state_mut().1.key(KeyCode::KeyW, true);
        let time = self.drive_a_lap();
        self.harness.state_mut().0.cx.trial = None;
        self.harness.run_steps(3);
        time
    }
}

#[test]
fn a_pasted_code_opens_its_track_and_its_time_is_a_target_after_a_restart_too() {
    let (mut game, code) = (Game::beginner(), code_of(&track_named("Volcano"), 59_123));
    let (first, rest) = code.split_at(40);
    game.paste(&format!("try this!\n> {first}\n> {rest}\nso fun"));
    game.read("0:59.123");
    assert!(shows(&game.harness, "Ann, in the Condor GT"));
    assert_eq!(focused(&game.harness).as_deref(), Some("Beat the time"));
    game.paste(&code);
    game.read("0:59.123");
    assert_eq!(game.track_files().len(), 1);
    let passed_on = game.share();
    assert_eq!((passed_on.author.as_deref(), passed_on.time.unwrap().time), (Some("Ann"), Millis(59_123)));

    let mut game = game.restart().with_its_folder();
    for label in ["Tracks", "Volcano", "Beat the time"] {
        game.click(label);
    }
    game.read("0:59.123");
    assert_eq!(game.trial_course().car.id(), "gt");
    game.click("Start");
    game.reach("race");
    assert!(
        shows(&game.harness, "0:59.123") && shows(&game.harness, "Ann") && shows(&game.harness, "Beat it")
    );
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.drive_a_lap();
    game.read("You beat the time set by Ann");
}

#[test]
fn a_code_that_gives_no_track_says_why_and_a_faulty_road_opens_in_the_editor() {
    let (mut game, code) = (Game::new().with_its_folder(), code_of(TEST_TRACK.source, 1));
    let mut damaged = code.clone();
    damaged.replace_range(30..31, if &code[30..31] == "a" { "b" } else { "a" });
    for (text, words) in [
        (&code[..code.len() - 20], "its end is missing"),
        (&damaged, "is damaged"),
        ("hello", "no track code"),
    ] {
        game.paste(text);
        game.read(words);
        game.click("OK");
    }
    assert!(game.flow().screen() == "menu" && game.track_files().is_empty());

    game.click("Tracks");
    assert!(game.ask_of_the_window("Paste a code").1.contains(&ViewportCommand::RequestPaste));
    game.control("Search").unwrap().focus();
    game.harness.run_steps(2);
    game.paste("harbour");
    assert!(game.control("Harbour Streets").is_some() && game.control("Orchard Park").is_none());
    game.paste(&code_of(TOO_TIGHT, 1));
    game.reach("editor");
    assert!(game.track_files()[0].contains("Knot") && !game.cx().messages.has_dialog());
}

#[test]
fn a_code_in_a_text_file_opens_when_that_is_dropped() {
    let mut game = Game::new().with_its_folder();
    game.drop_file("message.txt", &code_of(&track_named("Volcano"), 59_123));
    game.read("0:59.123");
}

#[test]
fn a_renamed_track_keeps_its_record_its_ghost_and_its_place_and_is_shared_with_that_time() {
    let mut game = Game::new().with_tracks(&["Oval"]);
    let settings = game.harness.state_mut().0.settings_mut();
    (settings.driver.name, settings.driver.aids) = ("Ada".into(), Aids::BEGINNER);
    settings.hosted.track = TrackChoice::of_file(track_named("Oval").into()).id();
    game.click("Tracks");
    game.click("Oval");
    assert!(game.share().time.is_none());
    game.read("no time to beat yet");
    game.click("Done");
    game.click("Time trial");
    let time = game.set_a_time();
    game.saved(1);

    game.click("Rename");
    game.enter("Name", "  Zoë's   \"ring\" ");
    game.click("Zoë's \"ring\"");
    let renamed = TrackChoice::of_file(game.track_files()[0].as_str().into());
    assert_eq!(game.flow().settings().hosted.track, renamed.id());
    let shared = game.share();
    assert_eq!((shared.author.as_deref(), shared.time.unwrap().time), (Some("Ada"), time));

    let mut game = game.restart().with_its_folder();
    game.saved(1);
    for label in ["Tracks", "Zoë's \"ring\"", "Time trial"] {
        game.click(label);
    }
    game.read(&time.to_string());
    game.click("Records");
    assert!(game.control("Old times").is_none());
    game.click("Back");
    game.click("Start");
    game.reach("race");
    game.harness.state_mut().1.key(KeyCode::KeyW, true);
    game.hurry_until("the ghost", |shot| shot.frame.progress[0].lap_time > Millis(500));
    assert!(game.ghost_is_drawn());
}

#[test]
fn a_pad_deletes_a_track_only_when_it_confirms_and_brings_it_back() {
    let mut game = Game::new().with_tracks(&["Oval"]);
    game.click("Tracks");
    game.reach("tracks");
    game.pad(&[
        MenuKey::Confirm,
        MenuKey::Down,
        MenuKey::Down,
        MenuKey::Down,
        MenuKey::Right,
        MenuKey::Confirm,
    ]);
    game.read("Delete Oval?");
    game.pad(&[MenuKey::Back]);
    assert_eq!(game.track_files().len(), 1);
    game.press_on("Delete", Key::Enter);
    game.pad(&[MenuKey::Confirm]);
    assert!(game.track_files().is_empty() && game.control("Oval").is_none());
    assert!(game.home.path().join("tracks/deleted/Oval.toml").is_file());
    game.press_on("Undo delete", Key::Enter);
    assert!(game.control("Oval").is_some() && game.control("Undo delete").is_none());
    assert_eq!(game.track_files(), [track_named("Oval")]);
}

#[test]
fn the_lobbys_picker_searches_renames_and_deletes_and_offers_no_unfinished_track() {
    let game = Game::new();
    game.write("tracks/knot.toml", TOO_TIGHT);
    game.write("tracks/cote.toml", &track_named("Côte d'Or"));
    let mut game = game.with_its_folder();
    game.until_listed(2);
    assert!(!game.cx().messages.has_dialog());
    game.click("Solo race");
    game.click("All tracks");
    assert!(game.control("Orchard Park").is_some() && game.control("Knot").is_none());
    game.enter("Search", " OR  cote");
    assert!(game.control("Orchard Park").is_none());
    assert_eq!(focused(&game.harness).as_deref(), Some("Côte d'Or"));
    let is_on =
        |name: &'static str| move |game: &Game| game.view().options.track.spec().unwrap().name == name;
    game.click("Côte d'Or");
    game.until("the track", is_on("Côte d'Or"));

    for label in ["All tracks", "Rename", "Côte d'Or"] {
        game.click(label);
    }
    game.enter("Name", "Slope");
    game.until("the new name", is_on("Slope"));
    assert!(game.control("Slope").is_some() && game.control("Côte d'Or").is_none());
    for label in ["Delete", "Slope", "Delete"] {
        game.click(label);
    }
    game.until("another track", is_on("Orchard Park"));
    assert!(game.control("Slope").is_none());
    assert_eq!(game.track_files(), [TOO_TIGHT]);
}

#[test]
fn a_playlists_round_takes_a_track_from_the_sheet_and_follows_its_new_name() {
    let mut game = Game::new().with_tracks(&["Oval"]);
    game.click("Championship");
    game.click("Edit");
    game.click("All tracks");
    game.enter("Search", "oval");
    game.click("Oval");
    let ends_on = |name: &'static str| {
        move |game: &Game| {
            game.view().playlist.as_ref().unwrap().rounds.last().unwrap().track.spec().unwrap().name == name
        }
    };
    game.until("the round", ends_on("Oval"));
    for label in ["All tracks", "Rename", "Oval"] {
        game.click(label);
    }
    game.enter("Name", "Ring");
    game.until("the new name", ends_on("Ring"));
}

#[test]
fn a_typed_seed_gives_the_commands_track_which_is_saved_only_when_it_is_kept() {
    let mut game = Game::new().with_its_folder();
    game.click("Tracks");
    game.click("Surprise me");
    game.enter("Seed", "seven");
    game.read("A seed is a whole number");
    assert!(game.control("Race it").is_none());
    game.enter("Seed", " 1,007");
    game.press_on("Kind", Key::ArrowLeft);
    let options = GenerateOptions { seed: 1007, kind: Some(TrackKind::Sprint), landscape: None };
    let text = generate(&options).unwrap().document.text();
    game.click("Race it");
    game.reach("lobby");
    assert_eq!(game.view().options.track, TrackChoice::of_file(text.as_str().into()));
    assert!(game.track_files().is_empty());

    game.click("Back");
    game.click("Keep it");
    assert_eq!(game.track_files(), [text]);
    game.click("Another");
    game.click("Keep it");
    game.until("the second", |game| game.track_files().len() == 2);
}

#[test]
fn the_track_of_the_day_is_a_time_trial_whose_record_is_kept_by_its_day() {
    let (mut game, before) = (Game::new().with_its_folder(), Day::at(SystemTime::now()));
    game.click("Tracks");
    game.click("Track of the day");
    game.reach("trial");
    let course = Course::of(game.trial_course());
    let day = game.cx().player.records.value.day_of(&course.track).unwrap();
    assert!((before..=Day::at(SystemTime::now())).contains(&day) && shows(&game.harness, &day.to_string()));
    let text = generate(&GenerateOptions::of_day(day)).unwrap().document.text();
    assert_eq!(game.trial_course().track, TrackChoice::of_file(text.into()));
    let player = &mut game.harness.state_mut().0.cx.player;
    player.records.value.offer(&player.holder(), &course, ["Today's", ""], Millis(83_456));
    game.harness.run_steps(2);

    let mut game = game.restart().with_its_folder();
    game.click("Time trial");
    game.click("Records");
    assert!(game.control("Old times").is_none());
    game.click("By day");
    assert!(shows(&game.harness, "1:23.456") && shows(&game.harness, &format!("seed {}", day.seed())));
}
