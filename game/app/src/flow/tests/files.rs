//! Map files, and the player's own tracks and cars.

use std::fs;
use std::path::PathBuf;

use hairpin_room::{CarChoice, TrackChoice};
use hairpin_sim::{Landscape, built_in_cars};
use hairpin_storage::Library;

use super::*;

pub(super) const EIGHT: &str = include_str!("../../../../../tests/circuits/shallow-eight.geojson");

pub(super) fn track_named(name: &str) -> String {
    let lines = TEST_TRACK.source.lines().filter(|line| !line.starts_with("name"));
    format!("name = \"{name}\"\n{}", Vec::from_iter(lines).join("\n"))
}

fn car_named(name: &str) -> String {
    built_in_cars()[1].source.replace("Condor GT", name)
}

impl Game {
    pub(super) fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        hairpin_storage::write_atomically(&path, text.as_bytes()).unwrap();
        path
    }

    pub(super) fn drop_file(&mut self, name: &str, text: &str) {
        let path = self.write(name, text);
        self.harness.state_mut().0.open_file(&path);
    }

    pub(super) fn until_listed(&mut self, files: usize) {
        self.until("the files", |game| game.cx().catalogue.own_files().count() == files);
    }

    fn until_racing_on(&mut self, name: &str) {
        self.until(
            name,
            |game| matches!(game.flow().backdrop(), Backdrop::Race(shot) if shot.info.track.name() == name),
        );
    }
}

#[test]
fn a_dropped_map_is_shown_changed_saved_and_remembered() {
    let mut game = Game::new().with_its_folder();
    game.drop_file("eight.GeoJSON", EIGHT);
    game.read("Built 1 bridge");
    assert!(shows(&game.harness, "1.61 km"));
    assert_eq!(focused(&game.harness).as_deref(), Some("Race it"));

    game.enter("Name", "../My Eight");
    for row in ["Direction", "Width", "Landscape"] {
        game.press_on(row, Key::ArrowRight);
    }
    game.click("Race it");
    game.reach("lobby");
    let spec = game.view().options.track.spec().unwrap();
    assert_eq!(
        (spec.name.as_str(), spec.landscape, spec.points()[0].width),
        ("../My Eight", Landscape::Coast, 13.0)
    );
    let saved = fs::read_to_string(game.home.path().join("tracks/my-eight.toml")).unwrap();
    assert_eq!(game.view().options.track, TrackChoice::of_file(saved.into()));

    let Game { harness, home } = game;
    let remembered = harness.state().0.settings().solo.clone();
    drop(harness);
    let mut game = Game::in_home(home, Some(0)).with_its_folder();
    game.harness.state_mut().0.settings_mut().solo = remembered;
    game.until_listed(1);
    game.click("Solo race");
    game.read("Best laps · ../My Eight");
}

#[test]
fn a_doubtful_lap_is_shown_with_its_doubt() {
    let mut game = Game::new().with_its_folder();
    game.drop_file("phone.csv", include_str!("../../../../../tests/map-files/phone-poor-reception.csv"));
    game.read("Check the track: the laps lie");
    assert!(shows(&game.harness, "Averaged 8 laps") && shows(&game.harness, "The file's lines"));
}

#[test]
fn a_pad_finds_a_map_and_a_faulty_one_is_explained() {
    let mut game = Game::new().with_its_folder();
    game.write("maps/a photo.jpg", "");
    game.write("maps/b-line.csv", "x,y\n0,0\n500,0\n1000,50\n1500,0");
    game.write("maps/more/eight.json", EIGHT);
    game.click("Tracks");
    game.click("Import a map");
    game.enter("Path", "/no/such/folder");
    game.read("There is no such file or folder");
    game.enter("Path", &format!("\"{}\"", game.home.path().join("maps").display()));
    assert!(game.control("a photo.jpg").is_none());
    assert_eq!(focused(&game.harness).as_deref(), Some("b-line.csv"));

    game.pad(&[MenuKey::Confirm]);
    game.read("It is no loop");
    game.pad(&[MenuKey::Left, MenuKey::Confirm, MenuKey::Down, MenuKey::Confirm]);
    assert_eq!(focused(&game.harness).as_deref(), Some("eight.json"));
    game.pad(&[MenuKey::Confirm]);
    game.read("Built 1 bridge");
    game.pad(&[MenuKey::Back]);
    game.reach("tracks");
    assert!(Library::tracks(game.home.path()).files().is_empty());
}

#[test]
fn a_line_that_does_not_close_is_offered_as_a_sprint() {
    let mut game = Game::new().with_its_folder();
    game.drop_file("maps/line.csv", "x,y\n0,0\n500,0\n1000,50\n1500,0");
    game.click("Make it a sprint");
    game.click("Race it");
    game.reach("lobby");
    game.until("the sprint", |game| game.view().options.track.kind() == Some(hairpin_sim::TrackKind::Sprint));
}

#[test]
fn a_host_picks_their_own_car_and_drops_a_track_into_the_lobby() {
    let mut game = Game::new().with_its_folder();
    game.write("cars/drifter.toml", &car_named("Drifter"));
    game.until_listed(1);
    game.click("Host");
    game.reach("lobby");
    game.press_on("Car", Key::ArrowLeft);
    game.read("Your own car");
    assert_eq!(game.view().options.car.as_ref().unwrap().spec().unwrap().name, "Drifter");
    game.press_on("Car", Key::ArrowLeft);
    game.until("a free choice", |game| game.view().options.car.is_none());
    assert_eq!(game.flow().settings().driver.car, built_in_cars().last().unwrap().id);

    game.drop_file("elsewhere/oval.toml", &track_named("Oval"));
    game.until("the track", |game| game.cx().catalogue.track_name(&game.view().options.track) == "Oval");
}

#[test]
fn a_guest_sees_the_hosts_files_arrive_and_keeps_them_by_their_hashes() {
    let track = format!("{}\n#{}", track_named("../../Far"), "-".repeat(100_000));
    let (host, address) = other_host(|_| {});
    let mut options = host.view().options.clone();
    options.track = TrackChoice::of_file(track.as_str().into());
    options.car = Some(CarChoice::of_file(car_named("C:Drifter").into()));
    host.command(Command::SetOptions(options));

    let mut game = Game::new().with_its_folder();
    game.join(&address);
    game.read("C:Drifter");
    assert!(shows(&game.harness, "../../Far") && !shows(&game.harness, "Receiving"));
    host.command(Command::Start);
    load(&host);
    game.until_racing_on("../../Far");
    game.until_listed(2);
    let kept = Library::tracks(game.home.path()).files();
    let hash = TrackChoice::of_file(track.as_str().into()).id().replace("file", "received");
    assert_eq!(kept, [game.home.path().join(format!("tracks/{hash}.toml"))]);
    assert_eq!(fs::read_to_string(&kept[0]).unwrap(), track);
}

#[test]
fn time_trial_follows_a_track_that_is_being_edited() {
    let mut game = Game::new().with_its_folder();
    game.click("Time trial");
    game.drop_file("draft.toml", &track_named("First"));
    game.until("the draft", |game| game.trial_course().track.file_text().is_some());
    game.click("Start");
    game.until_racing_on("First");

    game.write("draft.toml", &track_named("Slip").replace("format = 1", "format = 1\nwidht = 9"));
    game.read("`widht` is not a key here");
    game.until_racing_on("First");
    game.write("draft.toml", &track_named("The second"));
    game.until_racing_on("The second");
}
