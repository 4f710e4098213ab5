use std::fs;
use std::path::PathBuf;

use hairpin_sim::Millis;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::*;
use crate::wording::Worded;

/// Frozen: every later release must read these as they are.
const SETTINGS_1: &str = include_str!("samples/settings-1.toml");
const RECORDS_1: &str = include_str!("samples/records-1.toml");

fn home_with(name: &str, contents: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let home = TempDir::with_prefix("Hairpin 設定 ").unwrap();
    let path = home.path().join(name);
    fs::write(&path, contents).unwrap();
    (home, path)
}

/// What the window tells the player about a file.
pub(super) fn told<T: StoredValue<Warning: Worded>>(stored: &mut Stored<T>) -> Option<String> {
    stored.take_problem().map(|problem| problem.worded())
}

fn settings_1() -> Settings {
    let (home, _) = home_with("settings.toml", SETTINGS_1);
    Stored::<Settings>::open(home.path()).value.clone()
}

fn orchard(reverse: bool) -> Course {
    Course { track: "orchard".into(), reverse, car: "roadster".into(), wet: false }
}

#[test]
fn format_1_settings_still_open() {
    let (home, _) = home_with("settings.toml", SETTINGS_1);
    let mut stored = Stored::<Settings>::open(home.path());
    assert_eq!(told(&mut stored), None);
    let settings = &stored.value;
    let aids = Aids { automatic_gears: false, ..Aids::STANDARD };
    assert_eq!(
        settings.driver,
        Driver {
            name: "Zoë 山田".into(),
            colour: [20, 120, 200],
            car: "rally".into(),
            aids,
            two_keys: false,
            livery: Livery::default()
        }
    );
    assert_eq!(
        settings.solo,
        RaceChoices {
            mode: hairpin_room::Mode::Race,
            track: "quarry".into(),
            reverse: true,
            laps: 5,
            ai_cars: 15,
            ai_level: AiLevel::Hard,
            car: "formula".into(),
            collisions: false,
            grid: GridOrder::LeadersLast,
            ..RaceChoices::default()
        }
    );
    assert_eq!((settings.hosted.laps, settings.network.port, settings.network.recent.len()), (10, 25000, 2));
    assert_eq!(settings.hosted.mode, Mode::TrackDay);
    assert_eq!(settings.network.masters.identity("race.example.org"), Some("0f".repeat(32).parse().unwrap()));
    assert_eq!(
        settings.view,
        View {
            camera: CameraMode::Bonnet,
            field_of_view: 5,
            shake: false,
            mirror: MirrorUse::Cockpit,
            braking_line: true,
            pace_notes: PaceNotes::Rally,
            units: Units::Imperial,
            interface_scale: 90
        }
    );
    let (series, table) = (
        settings.championship.playlist(&crate::ui::catalogue::Catalogue::new()),
        settings.championship.table(),
    );
    let table: Vec<_> = table.rows.iter().map(|row| (&*row.name, row.who, row.points, row.wins)).collect();
    assert_eq!(
        table,
        [
            ("Kestrel", hairpin_room::Who::Ai, 25, 1),
            ("Zoë 山田", hairpin_room::Who::Here(Seat::FIRST), 18, 0)
        ]
    );
    assert_eq!(
        (series.next_round().unwrap().track.id(), series.next_round().unwrap().length),
        ("orchard".into(), 4)
    );
    let quality = Preset::Fixed(Quality::Medium);
    assert_eq!(
        settings.video,
        Video { quality, render_scale: 75, full_screen: true, vsync: false, frame_cap: 144 }
    );
    assert_eq!(settings.sound, Sound { master: 60, engines: 70, effects: 90, menu: 0, music: 80 });
    let second = &settings.split.player[0];
    assert_eq!((&*second.driver.name, &*second.driver.car, second.camera), ("Brice", "gt", CameraMode::High));
    assert!(
        settings.split.side_by_side && second.driver.aids.corner_assist && settings.split.player.len() == 3
    );
    assert!(settings.learnt.has_raced && settings.learnt.key_letters != KeyLetters::default());
}

#[test]
fn format_1_records_still_open_and_only_a_faster_lap_replaces_one() {
    let (home, _) = home_with("records.toml", RECORDS_1);
    let mut stored = Stored::<Records>::open(home.path());
    stored.value.offer_own(&orchard(false), Millis(61_235));
    stored.value.offer_own(&orchard(true), Millis(62_000));
    drop(stored);
    let records = &Stored::<Records>::open(home.path()).value;
    assert_eq!(records.own_best(&orchard(false)), Some(Millis(61_234)));
    assert_eq!(records.own_best(&orchard(true)), Some(Millis(62_000)));
    assert_eq!(records.own_best(&Course { car: "gt".into(), ..orchard(false) }), None);
}

#[test]
fn a_first_run_makes_its_folder_and_remembers() {
    let parent = TempDir::new().unwrap();
    let home = parent.path().join("not yet made");
    let mut stored = Stored::<Settings>::open(&home);
    stored.value.driver.name = "\"]\n# End of file.\n[video".into();
    let wanted = stored.value.clone();
    drop(stored);
    let mut stored = Stored::<Settings>::open(&home);
    assert_eq!(told(&mut stored), None);
    assert_eq!(stored.value, wanted);
}

#[test]
fn a_file_cut_short_anywhere_is_noticed() {
    let (home, path) = home_with("records.toml", "");
    for length in 0..RECORDS_1.trim_end().len() {
        fs::write(&path, &RECORDS_1[..length]).unwrap();
        let problem = told(&mut Stored::<Records>::open(home.path()));
        assert!(problem.is_some_and(|problem| problem.contains("cut short")), "cut at {length}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_explained_and_survives_and_changes_are_still_kept() {
    let newer = SETTINGS_1.replace("format = 1", "format = 2");
    let mistyped = SETTINGS_1.replace("laps = 10", "laps = \"ten\"");
    let mistake =
        format!("line {}: `laps`", 1 + mistyped.lines().position(|line| line.contains("\"ten\"")).unwrap());
    let huge = vec![b'#'; (1 << 20) + 1];
    let cases: [(&[u8], &str); 8] = [
        (b"format = 1\n[video]\nquality = 'ultra'", "\"auto\", \"low\""),
        (b"format = 1\n[controls.keyboard]\nbrake = ['Pedal']", "\"Pedal\" is not a key"),
        (b"", "empty"),
        (newer.as_bytes(), "newer version"),
        (mistyped.as_bytes(), &mistake),
        (b"[driver]\nname = \"Ada\"", "format = 1"),
        (b"format = 1\n# caf\xe9", "line 2 is not Unicode"),
        (&huge, "1 MiB"),
    ];
    for (contents, cause) in cases {
        let (home, path) = home_with("settings.toml", contents);
        let mut stored = Stored::<Settings>::open(home.path());
        let problem = told(&mut stored).unwrap();
        assert!(problem.contains(cause) && problem.contains("settings.toml"), "{problem}");
        stored.value.solo.laps = 42;
        drop(stored);
        assert_eq!(fs::read(&path).unwrap(), contents);
        assert_eq!(Stored::<Settings>::open(home.path()).value.solo.laps, 42);
        fs::remove_file(&path).unwrap();
        assert_eq!(Stored::<Settings>::open(home.path()).value.solo.laps, 42, "after deleting the bad file");
        fs::remove_file(&path).unwrap();
        assert_eq!(Stored::<Settings>::open(home.path()).value, Settings::default(), "no spare is left over");
    }
}

#[test]
fn laps_set_while_the_records_were_unreadable_count_once_they_are_mended() {
    let (home, path) = home_with("records.toml", "damaged");
    let mut stored = Stored::<Records>::open(home.path());
    stored.value.offer_own(&orchard(false), Millis(60_000));
    stored.value.offer_own(&orchard(true), Millis(70_000));
    drop(stored);
    fs::write(path, RECORDS_1).unwrap();
    for _ in 0..2 {
        let records = &Stored::<Records>::open(home.path()).value;
        let laps = [false, true].map(|reverse| records.own_best(&orchard(reverse)));
        assert_eq!(laps, [Some(Millis(60_000)), Some(Millis(62_001))]);
        assert!(!home.path().join("records.spare.toml").exists());
    }
}

#[test]
fn two_games_on_one_computer_keep_each_others_laps_and_settings() {
    let home = TempDir::new().unwrap();
    let open = || (Stored::<Settings>::open(home.path()), Stored::<Records>::open(home.path()));
    let (mut first, mut second) = (open(), open());
    first.0.value.solo.laps = 42;
    first.1.value.offer_own(&orchard(false), Millis(60_000));
    first.1.value.offer_own(&orchard(true), Millis(61_000));
    drop(first);
    second.0.value.sound.master = 5;
    second.1.value.offer_own(&orchard(true), Millis(70_000));
    drop(second);

    let (settings, records) = open();
    assert_eq!((settings.value.solo.laps, settings.value.sound.master), (42, 5));
    let laps = [false, true].map(|reverse| records.value.own_best(&orchard(reverse)));
    assert_eq!(laps, [Some(Millis(60_000)), Some(Millis(61_000))]);
}

#[test]
fn a_file_that_a_newer_release_writes_meanwhile_is_not_overwritten() {
    let (home, path) = home_with("records.toml", RECORDS_1);
    let mut stored = Stored::<Records>::open(home.path());
    fs::write(&path, "format = 4").unwrap();
    stored.value.offer_own(&orchard(false), Millis(60_000));
    stored.flush();
    assert!(told(&mut stored).is_some_and(|problem| problem.contains("newer version")));
    assert_eq!(fs::read_to_string(path).unwrap(), "format = 4");
}

#[test]
fn a_later_releases_keys_survive_a_save_at_any_depth() {
    let headings = ["[driver.aids]", "[championship.rules]", "[[controls.device]]", "[split.player.aids]"];
    let with_key = |text: String, heading| text.replace(heading, &format!("{heading}\nlater = true"));
    let (home, path) = home_with("settings.toml", headings.into_iter().fold(SETTINGS_1.to_owned(), with_key));
    let mut stored = Stored::<Settings>::open(home.path());
    (stored.value.driver.aids.abs, stored.value.championship.rules.laps) = (false, 9);
    drop(stored);
    assert_eq!(fs::read_to_string(path).unwrap().matches("later = true").count(), headings.len());

    let (home, path) = home_with("records.toml", RECORDS_1.replace("time_ms", "later = true\ntime_ms"));
    Stored::<Records>::open(home.path()).value.offer_own(&orchard(false), Millis(60_000));
    assert_eq!(fs::read_to_string(path).unwrap().matches("later = true").count(), 1, "not the beaten lap's");
}

#[test]
fn a_failed_save_is_told_once_and_tried_again_at_the_end() {
    let parent = TempDir::new().unwrap();
    let home = parent.path().join("home");
    let mut stored = Stored::<Settings>::open(&home);
    // A file where the folder should be fails every write, as a full disk does, even for root.
    fs::write(&home, "").unwrap();
    for (laps, is_told) in [(4, true), (5, false)] {
        stored.value.solo.laps = laps;
        stored.flush();
        assert_eq!(told(&mut stored).is_some_and(|problem| problem.contains("cannot be written")), is_told);
    }
    fs::remove_file(&home).unwrap();
    drop(stored);
    assert_eq!(Stored::<Settings>::open(&home).value.solo.laps, 5);
}

#[test]
fn a_file_may_be_in_any_letter_case_and_in_utf_16() {
    let text =
        "\u{feff}Format = 1\r\n[VIEW]\r\nUnits = 'Imperial'\r\n[solo]\r\nLAPS = 9\r\nai_level = \"HARD\"\r\n";
    let (home, _) =
        home_with("settings.toml", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    let mut stored = Stored::<Settings>::open(home.path());
    assert_eq!(told(&mut stored), None);
    let Settings { view, solo, .. } = &stored.value;
    assert_eq!((view.units, solo.laps, solo.ai_level), (Units::Imperial, 9, hairpin_sim::AiLevel::Hard));
}

#[test]
fn the_case_matters_only_in_what_is_not_one_of_the_games_own_words() {
    let shouted = |text: &str, words: &[&str]| {
        words.iter().fold(text.to_owned(), |text, word| text.replace(word, &word.to_uppercase()))
    };
    let words =
        ["[driver", "controls.", "split.player", "points", "handbrake", "ShiftLeft", "medium", "true"];
    let (home, _) = home_with("settings.toml", shouted(SETTINGS_1, &words));
    assert_eq!(Stored::<Settings>::open(home.path()).value, settings_1());
    assert_eq!(toml::to_string(&settings_1().learnt.key_letters).unwrap().lines().next(), Some("A = \"Q\""));

    let (home, _) = home_with("records.toml", shouted(RECORDS_1, &["[[lap]]", "time_ms"]));
    assert_eq!(Stored::<Records>::open(home.path()).value.own_best(&orchard(true)), Some(Millis(62_001)));
}

#[test]
fn a_file_written_by_hand_is_brought_into_range_and_keeps_what_is_unknown() {
    let text = "\u{feff}format = 1\r\n[video]\r\nrender_scale = 0\r\nframe_cap = 1\r\nhdr = true\r\n[solo]\r\nlaps = 0\r\nai_cars = 200\r\n";
    let (home, path) = home_with("settings.toml", text);
    let mut stored = Stored::<Settings>::open(home.path());
    let Settings { video, solo, .. } = &stored.value;
    assert_eq!((video.render_scale, video.frame_cap, solo.laps, solo.ai_cars), (50, 10, 1, 31));
    stored.value.video.vsync = false;
    drop(stored);
    assert!(fs::read_to_string(path).unwrap().contains("hdr = true"));
}

#[test]
fn an_unknown_key_keeps_a_value_of_any_type() {
    let later = "later = [1979-05-27T07:32:00Z, 1.5, -2, \"Text\", true]";
    let (home, path) = home_with("settings.toml", format!("format = 1\n[video]\n{later}\n"));
    Stored::<Settings>::open(home.path()).value.video.vsync = false;
    let saved = fs::read_to_string(path).unwrap();
    assert!(saved.contains(later) && saved.contains("vsync = false"), "{saved}");
}

#[test]
fn a_misspelt_car_is_named() {
    let (home, _) = home_with("settings.toml", "format = 1\n[driver]\ncar = 'fromula'\n");
    let problem = told(&mut Stored::<Settings>::open(home.path())).unwrap();
    assert!(problem.contains("no car \"fromula\"") && problem.contains("formula"), "{problem}");
}

#[test]
fn killing_the_game_during_a_save_loses_nothing() {
    use std::io::{BufRead, BufReader};

    use crate::crash::tests::{as_child, child};

    const SAVED: &str = "saved port ";
    if let Some(home) = as_child() {
        let mut stored = Stored::<Settings>::open(&home);
        loop {
            stored.value.network.port += 1;
            stored.flush();
            println!("{SAVED}{}", stored.value.network.port);
        }
    }
    // A large file takes long enough to write for most kills to fall inside a save.
    let ballast = format!("format = 1\nballast = \"{}\"", "x".repeat(1 << 18));
    let (home, _) = home_with("settings.toml", SETTINGS_1.replace("format = 1", &ballast));
    for round in 0..12 {
        let mut game = child("settings::tests::killing_the_game_during_a_save_loses_nothing", home.path());
        let mut game = game.stdout(std::process::Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
        let saved: u16 = lines.find_map(|line| line.unwrap().split_once(SAVED)?.1.parse().ok()).unwrap();
        let files = || {
            let entries = fs::read_dir(home.path()).unwrap().flatten();
            entries
                .map(|entry| (entry.path(), entry.metadata().ok().and_then(|file| file.modified().ok())))
                .collect::<Vec<_>>()
        };
        // The kill comes as soon as the next save has touched the folder.
        let before = files();
        while files() == before {}
        game.kill().unwrap();
        game.wait().unwrap();

        let mut stored = Stored::<Settings>::open(home.path());
        assert_eq!(told(&mut stored), None, "round {round}");
        assert!(stored.value.network.port >= saved && stored.value.driver.name == "Zoë 山田");
    }
}

#[test]
fn recent_addresses_are_few_and_the_latest_comes_first() {
    let mut network = Network::default();
    for address in ["a", "b", "c", "d", "e", "C"] {
        network.remember(address);
    }
    assert_eq!(network.recent, ["C", "e", "d", "b"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_either_usable_or_left_alone(at in 0..SETTINGS_1.len(), byte: u8) {
        let mut bytes = SETTINGS_1.as_bytes().to_vec();
        bytes[at] = byte;
        let (home, path) = home_with("settings.toml", &bytes);
        let mut stored = Stored::<Settings>::open(home.path());
        prop_assert!(LAPS.contains(&stored.value.solo.laps) && VOLUME.contains(&stored.value.sound.master));
        if told(&mut stored).is_some_and(|problem| !problem.contains("there is no car")) {
            stored.value.solo.laps = 42;
            drop(stored);
            prop_assert_eq!(fs::read(path).unwrap(), bytes);
        }
    }
}
