//! What must hold on every screen. What each screen does is tested through [`crate::flow`].

mod colour_blindness;
mod large_text;
mod motion;
mod probe;
mod reader;
// It needs to know which code made each text.
#[cfg(debug_assertions)]
mod fit;
mod languages;
mod match_huds;
mod podium;
mod rally;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use egui::accesskit::Role;
use egui::{Key, Rect, Ui, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use hairpin_input::Device;
use hairpin_room::{Command, PlayerId, PlayerView, RoomView, TrackChoice};
use hairpin_scene::camera::CameraMode;
use hairpin_sim::{Millis, Progress, RacePhase, TEST_TRACK};
use hairpin_ui::{focus, theme};

use super::fixtures::data::{Moment, OWN_CAR, SampleData};
use super::fixtures::samples::{SAMPLES, Sample};
use crate::screens::join;
use crate::screens::online;
use crate::screens::room::loading;
use crate::screens::room::lobby;
use crate::settings::Masters;

static DATA: LazyLock<SampleData> =
    LazyLock::new(|| SampleData::new(TrackChoice::built_in(TEST_TRACK.id).unwrap()).unwrap());

/// A harness with the game's theme, in which a quarter of a second passes with each step.
pub(crate) fn harness<'a, State>(
    size: Vec2,
    state: State,
    app: impl FnMut(&mut Ui, &mut State) + 'a,
) -> Harness<'a, State> {
    let builder =
        Harness::builder().with_size(size).with_context_setup(theme::install).allow_missing_glyphs();
    let mut harness = builder.build_ui_state(app, state);
    harness.run_steps(5);
    harness
}

fn open(sample: &Sample, size: Vec2) -> Harness<'_> {
    harness(size, (), |ui, ()| sample.show(ui, &DATA))
}

fn named(name: &str) -> Harness<'static> {
    open(SAMPLES.iter().find(|sample| sample.name == name).unwrap(), theme::CANVAS)
}

fn controls<'a, State>(harness: &'a Harness<State>) -> Vec<Node<'a>> {
    harness.query_all_by(|node| node.label().is_some() && node.role() != Role::Label).collect()
}

pub(crate) fn focused<State>(harness: &Harness<State>) -> Option<String> {
    controls(harness).into_iter().find(Node::is_focused)?.accesskit_node().label()
}

pub(crate) fn shows<State>(harness: &Harness<State>, words: &str) -> bool {
    harness.query_all_by_label_contains(words).next().is_some()
}

/// Each screen returns what was last asked on it.
fn acting<'a, Action: 'a>(
    mut screen: impl FnMut(&mut Ui) -> Option<Action> + 'a,
) -> Harness<'a, Option<Action>> {
    harness(theme::CANVAS, None, move |ui, asked| {
        focus::frame(ui, Device::Keyboard, |ui| *asked = screen(ui).or(asked.take()));
    })
}

#[test]
fn every_screen_opens_with_the_focus_on_what_it_is_for() {
    let wanted = [
        ("welcome", "Name"),
        ("menu", "Driving school"),
        ("menu-returning", "Resume championship"),
        ("menu-play", "Quick race"),
        ("lobby-playlist-under-way", "Start round 3"),
        ("lobby-modes", "Race"),
        ("lobby-playlist", "Done"),
        ("loading-football", "Go"),
        ("lobby-rules", "Done"),
        ("lobby-tracks", "Orchard Park"),
        ("standings", "Next round"),
        ("podium", "Done"),
        ("join", "Address"),
        ("join-connecting", "Cancel"),
        ("files", "Monaco.geojson"),
        ("import", "Race it"),
        ("tracks", "Our street"),
        ("tracks-own", "Race it"),
        ("tracks-shared", "Beat the time"),
        ("tracks-unfinished", "Edit"),
        ("tracks-rename", "Name"),
        ("tracks-surprise", "Another"),
        ("tracks-picker", "Attic"),
        ("lobby-solo", "Start race"),
        ("lobby-host", "Start race"),
        ("lobby-guest", "Ready"),
        ("lobby-network", "Done"),
        ("race-watching", "Driver"),
        ("reconnecting", "Carry on alone"),
        ("online-empty", "Community's address"),
        ("online", "Race"),
        ("online-queue", "Cancel"),
        ("online-lobby", "Ready"),
        ("pause", "Resume"),
        ("trackday-lobby", "Open the track"),
        ("trackday-pause", "Resume"),
        ("trackday-results", "Drive again"),
        ("trial-setup", "Start"),
        ("trial-records", "Orchard Park, Wren"),
        ("trial-pause", "Resume"),
        ("replays", "Replay 1"),
        ("replay-viewer", "Timeline"),
        ("results-host", "Race again"),
        ("results-guest", "Ready"),
        ("results-void", "Run the round again"),
        ("settings-video", "Section"),
    ];
    for (name, label) in wanted {
        assert_eq!(focused(&named(name)).as_deref(), Some(label), "{name}");
    }
}

#[test]
fn the_arrows_alone_reach_every_control() {
    let has_dialog = |name: &str| {
        [
            "join-connecting",
            "join-keyboard",
            "lobby-network",
            "lobby-history",
            "lobby-invitation",
            "lobby-invitation-failed",
            "lobby-modes",
            "lobby-playlist",
            "lobby-teams",
            "lobby-rules",
            "lobby-tracks",
            "online-queue",
            "settings-binding",
            "weather-rules",
        ]
        .contains(&name)
    };
    // The time grows with the square of the controls, so the table of records is walked with fewer rows.
    for sample in SAMPLES.iter().filter(|sample| !has_dialog(sample.name) && sample.name != "trial-records") {
        let only = std::env::var("ONLY").unwrap_or_default();
        if !only.is_empty() && !only.split_whitespace().any(|part| sample.name.contains(part)) {
            continue;
        }
        let mut harness = open(sample, theme::CANVAS);
        let all: BTreeSet<_> =
            controls(&harness).iter().filter_map(|node| node.accesskit_node().label()).collect();
        let mut reached: Vec<String> = focused(&harness).into_iter().collect();
        let mut explored = 0;
        while let Some(from) = reached.get(explored).cloned() {
            explored += 1;
            for key in [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight] {
                controls(&harness)
                    .iter()
                    .find(|node| node.accesskit_node().label().as_ref() == Some(&from))
                    .unwrap_or_else(|| panic!("{}: {from} has gone", sample.name))
                    .focus();
                harness.key_press(key);
                harness.step();
                let to = focused(&harness)
                    .unwrap_or_else(|| panic!("{}: the focus is lost after {from}", sample.name));
                if !reached.contains(&to) {
                    reached.push(to);
                }
            }
        }
        assert_eq!(BTreeSet::from_iter(reached), all, "{}", sample.name);
    }
}

#[test]
fn a_dialog_keeps_the_focus_to_itself() {
    let mut harness = named("lobby-network");
    let visited: BTreeSet<_> = (0..12)
        .filter_map(|_| {
            harness.key_press(Key::Tab);
            harness.step();
            focused(&harness)
        })
        .collect();
    assert_eq!(
        Vec::from_iter(visited),
        ["10.8.0.2", "127.0.0.1", "192.168.1.20", "Done", "Open to the internet", "Password", "Port"]
    );
}

#[test]
fn nothing_leaves_a_wide_or_a_square_window_and_a_tiny_one_is_survived() {
    for sample in SAMPLES {
        for size in [theme::CANVAS, vec2(2560.0, 720.0), vec2(1280.0, 1024.0)] {
            let harness = open(sample, size);
            let window = Rect::from_min_size(egui::Pos2::ZERO, size);
            for node in harness.query_all_by(|node| node.label().is_some() || node.role() == Role::Label) {
                assert!(window.contains_rect(node.rect()), "{} at {size}: {node:?}", sample.name);
            }
        }
        open(sample, vec2(4.0, 4.0));
    }
}

#[test]
fn the_standings_are_numbered_in_order_while_two_rows_change_places() {
    let builder = Harness::builder().with_size(theme::CANVAS).with_context_setup(theme::install);
    let show = |ui: &mut Ui, frame: &mut hairpin_room::RaceFrame| {
        let camera = DATA.camera(Moment::SecondLap, CameraMode::Tv);
        crate::hud::Hud { driver: None, ..DATA.hud(frame, &camera) }.show(ui);
    };
    // The steps are short enough to catch the rows before they have crossed.
    let mut harness = builder.with_step_dt(0.03).build_ui_state(show, DATA.frame(Moment::SecondLap).clone());
    harness.run_steps(10);
    harness.state_mut().scoreboard.standings.swap(0, 1);
    for _ in 0..8 {
        harness.step();
        let top_of = |place: &str| {
            let mut rects = harness.query_all_by_label(place).map(|node| node.rect());
            rects.find(|rect| rect.max.x < 60.0 && rect.height() < 30.0).unwrap().min.y
        };
        assert!(["1", "2", "3"].map(top_of).is_sorted());
    }
}

#[test]
fn the_hud_names_place_lap_times_speed_and_rivals() {
    let harness = named("race");
    let frame = DATA.frame(Moment::SecondLap);
    let progress = frame.progress[OWN_CAR.index()];
    let speed = (frame.cars[OWN_CAR.index()].velocity.length() * 3.6).round();
    let leader = &DATA.info.entrants[frame.scoreboard.standings[0].car.index()].name;
    let best = progress.best_lap.unwrap();
    for words in
        ["/8", "/2", "km/h", leader, &progress.lap_time.to_string(), &best.to_string(), &speed.to_string()]
    {
        assert!(harness.query_all_by_label(words).next().is_some(), "{words}");
    }
    assert!(shows(&named("race-grid"), "Handbrake"), "the first race shows the controls");
}

#[test]
fn a_running_clock_keeps_its_width() {
    let width = |time: u32| {
        let mut frame = DATA.frame(Moment::SecondLap).clone();
        frame.progress[OWN_CAR.index()].lap_time = Millis(time);
        let camera = DATA.camera(Moment::SecondLap, CameraMode::Chase);
        let harness = harness(theme::CANVAS, (), |ui, ()| DATA.hud(&frame, &camera).show(ui));
        harness.get_by_label(&Millis(time).to_string()).rect().width()
    };
    assert_eq!(width(71_111), width(40_404));
}

#[test]
fn each_warning_is_a_word_and_shows_only_when_it_holds() {
    type Change = fn(&mut Progress, &mut RacePhase);
    let cases: [(&str, Change); 6] = [
        ("Wrong way", |progress, _| progress.wrong_way = true),
        ("Slowed for 2.5 s", |progress, _| (progress.cut, progress.penalty) = (true, Millis(2500))),
        ("Back on track", |progress, _| progress.stuck = true),
        ("Final lap", |progress, _| progress.lap_time = Millis(500)),
        ("Go!", |progress, _| (progress.race_time, progress.lap_time) = (Millis(100), Millis(100))),
        ("Finish within", |_, phase| *phase = RacePhase::Finishing { remaining: Millis(9000) }),
    ];
    let camera = DATA.camera(Moment::SecondLap, CameraMode::Chase);
    for (expected, change) in cases {
        let mut frame = DATA.frame(Moment::SecondLap).clone();
        let progress = &mut frame.progress[OWN_CAR.index()];
        (progress.lap_time, progress.race_time) = (Millis(20_000), Millis(90_000));
        change(progress, &mut frame.phase);
        let mut hud = DATA.hud(&frame, &camera);
        hud.driver.as_mut().unwrap().first_race = false;
        let harness = harness(theme::CANVAS, (), |ui, ()| hud.show(ui));
        for (words, _) in cases {
            let goes_with_it = (expected, words) == ("Wrong way", "Back on track");
            assert_eq!(shows(&harness, words), words == expected || goes_with_it, "{words} with {expected}");
        }
    }
}

#[test]
fn a_game_on_the_lan_is_joined_with_one_click() {
    let games = DATA.lan_games();
    let mut form = join::Form::default();
    let screen =
        join::View { recent: &[], games: Some(&games), catalogue: &DATA.catalogue, connecting: false };
    let mut harness = acting(|ui| screen.show(ui, &mut form));
    harness.get_by_label("Zoë").click();
    harness.step();
    assert_eq!(
        *harness.state(),
        Some(join::Action::Connect { address: "192.168.1.22:24680".into(), password: String::new() })
    );
}

#[test]
fn no_room_is_offered_at_a_master_that_cannot_be_reached() {
    let (master, known) = ("attic", Masters::default());
    let offers_rooms = |link: online::Link, typed: &str| {
        let mut form = online::Form { address: typed.into(), ..online::Form::default() };
        let screen =
            online::View { master, link: &link, known: &known, catalogue: &DATA.catalogue, waiting: None };
        let harness = acting(|ui| screen.show(ui, &mut form));
        let labels =
            Vec::from_iter(controls(&harness).iter().filter_map(|node| node.accesskit_node().label()));
        ["Race", "Private track day", "Watch"].map(|way_in| labels.iter().any(|label| label == way_in))
    };
    let failed = || online::Link::Failed("Nobody answered.".into());
    assert_eq!(offers_rooms(online::Link::Calling, master), [true; 3]);
    assert_eq!(offers_rooms(failed(), master), [false; 3]);
    assert_eq!(offers_rooms(failed(), "cellar"), [true; 3], "another address has been typed");
}

#[test]
fn a_lobby_that_counts_down_does_not_say_that_it_waits() {
    let harness = named("online-lobby");
    assert!(shows(&harness, "Race starts in") && shows(&harness, "2 of 3 ready"));
    assert!(!shows(&harness, "when enough are"));
}

#[test]
fn the_loading_screen_names_who_is_slow_and_lets_the_host_go_on() {
    let view = DATA.room(0);
    let screen = loading::View {
        is_briefing: false,
        view: &view,
        catalogue: &DATA.catalogue,
        units: DATA.settings.view.units,
    };
    let mut harness = acting(|ui| screen.show(ui));
    assert!(shows(&harness, "Waiting for Милош"));
    harness.run_steps(12);
    harness.get_by_label("Start without them").click();
    harness.step();
    assert_eq!(*harness.state(), Some(loading::Action::Room(Command::StopWaiting)));
}

#[test]
fn a_file_on_its_way_shows_in_the_lobby_and_while_loading() {
    assert!(shows(&named("lobby-receiving"), "62%") && !shows(&named("lobby-guest"), "Receiving"));
    let download = Some(hairpin_room::Download { received_bytes: 1, total_bytes: 4 });
    let view = RoomView { download, ..DATA.room(1) };
    let screen = loading::View {
        is_briefing: false,
        view: &view,
        catalogue: &DATA.catalogue,
        units: DATA.settings.view.units,
    };
    assert!(shows(&acting(|ui| screen.show(ui)), "25%"));
}

#[test]
fn a_full_lobby_of_awkward_names_scrolls_to_its_last_player() {
    let names = [
        "山田太郎".repeat(5),
        "W".repeat(20),
        "مرحبا بالعالم".into(),
        "<b>{}%s\\n</b>".into(),
        "🏁é\u{301}\u{301}".into(),
    ];
    let mut view: RoomView = DATA.room(0);
    let player = |index: usize| PlayerView {
        id: PlayerId(index as _),
        name: format!("{} {index}", names[index % names.len()]),
        ..view.players[1].clone()
    };
    view.players = (0..hairpin_sim::MAX_CARS).map(player).collect();
    let SampleData { settings, records, catalogue, .. } = &*DATA;
    let screen = lobby::View {
        saved_playlist: &Default::default(),
        view: &view,
        driver: &settings.driver,
        units: settings.view.units,
        records,
        catalogue,
        legends: DATA.legends(),
    };
    let mut form = lobby::Form::default();
    let mut harness = acting(|ui| screen.show(ui, &mut form));

    let [first, last] = [0, 31].map(|index| format!("Player {}", view.players[index].name));
    harness.get_by_label(&first).focus();
    for _ in 1..view.players.len() {
        harness.key_press(Key::ArrowDown);
    }
    harness.run_steps(4);
    assert_eq!(focused(&harness), Some(last.clone()));
    assert!(harness.get_by_label(&last).rect().max.y < harness.get_by_label("Chat").rect().min.y);
}
