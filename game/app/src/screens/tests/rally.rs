//! Sprints, stages, gates and arenas on the screens.

use hairpin_room::{Mode, RaceFrame, RaceOptions};
use hairpin_sim::{Hazard, Tick};

use super::*;
use crate::screens::fixtures::stage::CAR;
use crate::settings::PaceNotes;
use crate::ui::catalogue::Catalogue;

fn stage_hud(pace_notes: PaceNotes, change: impl Fn(&mut RaceFrame)) -> Harness<'static> {
    let (mut frame, camera) = (DATA.stage.frame.clone(), DATA.stage.camera());
    change(&mut frame);
    harness(theme::CANVAS, (), move |ui, ()| {
        crate::hud::Hud { pace_notes, ..DATA.stage.hud(&DATA, &frame, &camera) }.show(ui)
    })
}

#[test]
fn a_stage_has_pace_notes_unless_they_are_off_and_no_word_of_laps() {
    let hud = stage_hud(PaceNotes::Rally, |_| {});
    assert!(["Right", "Hairpin", "To go", "Waits", "S1"].iter().all(|words| shows(&hud, words)));
    assert!(!shows(&hud, "Lap") && !shows(&named("stage-results"), "lap"));
    assert!(!shows(&stage_hud(PaceNotes::Never, |_| {}), "Hairpin"));
    assert!(!shows(&named("race"), "Hairpin"), "a race round a circuit has none by default");
    assert!(shows(&stage_hud(PaceNotes::Rally, |frame| frame.tick = Tick(60)), "You start in 9"));
}

#[test]
fn a_missed_gate_and_a_hazard_say_what_happens_next() {
    let missed = named("stage-missed-gate");
    assert!(["Missed gate", "Turn back", "last gate", "The gate"].iter().all(|words| shows(&missed, words)));
    let in_water =
        stage_hud(PaceNotes::Rally, |frame| frame.progress[CAR.index()].hazard = Some(Hazard::Water));
    assert!(shows(&in_water, "Deep water") && shows(&in_water, "Back to the last gate"));
    assert!(shows(
        &stage_hud(PaceNotes::Rally, |frame| frame.cars[CAR.index()].position.z += 30.0),
        "Next gate"
    ));
    assert!(!shows(&named("stage-race"), "gate"));
}

/// A solo lobby whose room takes every choice, and whose catalogue has this track too.
fn lobby_with(track: &TrackChoice, start_on_it: bool) -> Harness<'static, RaceOptions> {
    let mut catalogue = Catalogue::new();
    catalogue.include(track, None);
    let (mut form, mut options) = (lobby::Form::default(), DATA.solo().options);
    options.track = if start_on_it { track.clone() } else { options.track };
    harness(theme::CANVAS, options, move |ui, options| {
        let view = RoomView { options: options.clone(), ..DATA.solo() };
        let SampleData { settings, records, .. } = &*DATA;
        let (driver, units, legends) = (&settings.driver, settings.view.units, DATA.legends());
        let screen = lobby::View {
            saved_playlist: &Default::default(),
            view: &view,
            driver,
            units,
            records,
            catalogue: &catalogue,
            legends,
        };
        focus::frame(ui, Device::Keyboard, |ui| {
            if let Some(lobby::Action::Room(Command::SetOptions(chosen))) = screen.show(ui, &mut form) {
                *options = chosen;
            }
        });
    })
}

fn of_kind(kind: &str) -> TrackChoice {
    let points = "[{ x = 0, z = 0 }, { x = 200, z = 0 }, { x = 200, z = 200 }, { x = 0, z = 200 }]";
    TrackChoice::of_file(
        format!("format = 2\nname = 'Mine'\nlandscape = 'snow'\nkind = '{kind}'\npoints = {points}").into(),
    )
}

#[test]
fn stepping_through_the_modes_keeps_to_tracks_that_suit_and_comes_back_to_the_chosen_one() {
    let sprint = of_kind("sprint");
    let mut lobby = lobby_with(&sprint, true);
    assert!(shows(&lobby, "Sprint") && !shows(&lobby, "Laps"));
    lobby.get_by_label("Mode").focus();
    for mode in Mode::in_rooms().skip(1) {
        lobby.key_press(Key::ArrowRight);
        lobby.run_steps(2);
        assert!(lobby.state().mode == mode && lobby.state().track.suits(mode));
        assert_eq!(lobby.state().track == sprint, sprint.suits(mode), "{mode:?}");
    }
}

#[test]
fn the_keys_reach_the_last_of_all_tracks_and_an_arena_brings_its_mode() {
    let arena = of_kind("arena");
    let mut lobby = lobby_with(&arena, false);
    lobby.get_by_label("All tracks").click();
    lobby.run_steps(3);
    let last = hairpin_sim::built_in_tracks().len();
    for key in [vec![Key::ArrowDown; last / 6], vec![Key::ArrowRight; last % 6], vec![Key::Enter]].concat() {
        lobby.key_press(key);
        lobby.run_steps(2);
    }
    assert_eq!((lobby.state().mode, &lobby.state().track), (Mode::TrackDay, &arena));
    assert!(shows(&lobby, "Nothing is timed") && !shows(&lobby, "Cancel"));
}
