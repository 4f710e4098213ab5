//! What each mode's HUD says, and what it must not.

use hairpin_sim::{Happening, Mode, Outcome, Team};

use super::*;
use crate::screens::fixtures::match_huds::{CAR, Played, RIVAL};
use crate::screens::room::race;

fn changed(mode: Mode, change: impl FnOnce(&mut Played)) -> Harness<'static> {
    let mut played = Played::of(mode);
    change(&mut played);
    harness(theme::CANVAS, (), move |ui, ()| played.show(ui, &DATA))
}

#[test]
fn each_mode_shows_its_own_figures_and_no_laps_where_none_count() {
    let cases: [(&str, &[&str], &[&str]); 11] = [
        ("hud-time-attack", &["0:09", "0:41.203", "Backspace"], &["Boost", "Warm-up"]),
        ("hud-rounds", &["round 3", "+10", "Boost", "Catch-up"], &["Final lap"]),
        ("hud-football", &["Boost", "Left Shift", "4:54"], &["Free driving", "Goal!"]),
        ("hud-football-goal", &["Goal!", "scores for the"], &[]),
        ("hud-football-replay", &["Goal replay", "scores for the"], &["Boost", "Goal!"]),
        ("hud-pit-box", &["Pit box", "180 m", "Stop in the pit box"], &["Repairing"]),
        ("hud-mending", &["Repairing", "60"], &["Stop in the pit box"]),
        ("hud-derby", &["54", "Hit someone in 7", "+120", " wrecked ", "Cars left"], &["Lap"]),
        ("hud-tag", &["Crown lost", "41 s", "61"], &["Lap"]),
        ("hud-drift", &["1240", "×3", "bonus", "18240"], &["Lap", "Boost"]),
        ("hud-drift-broken", &["Hit the wall", "+1240"], &["×"]),
    ];
    for (name, wanted, unwanted) in cases {
        let all = languages::texts(&named(name));
        let has = |words: &str| all.iter().any(|text| text.contains(words));
        wanted.iter().for_each(|words| assert!(has(words), "{name} lacks {words}"));
        unwanted.iter().for_each(|words| assert!(!has(words), "{name} has {words}"));
    }
}

#[test]
fn the_end_of_a_match_names_its_winner_or_says_that_it_has_none() {
    let ended = |mode, winner, teams| {
        changed(mode, |played| {
            let board = &mut played.frame.scoreboard;
            board.standings.sort_by_key(|standing| standing.car != winner);
            board.standings.iter_mut().for_each(|standing| standing.outcome = Outcome::Finished);
            (board.teams, board.is_void) = (teams, false);
            played.announce(Happening::TimeUp, [None; 2], None);
            played.stop();
        })
    };
    let rival = Played::of(Mode::Drift).frame.entrants[RIVAL.index()].name.clone();
    assert!(shows(&ended(Mode::Drift, CAR, None), "You win!"));
    assert!(shows(&ended(Mode::Drift, RIVAL, None), &format!("{rival} wins")));
    assert!(shows(&ended(Mode::Football, CAR, Some([0, 1])), "Peaks win"));
    assert!(shows(&ended(Mode::Football, CAR, Some([1, 1])), "A draw"));
    assert!(shows(&ended(Mode::TimeAttack, CAR, None), "Time is up"));
    assert!(!shows(&ended(Mode::TimeAttack, CAR, None), "win"), "nobody has a time");
}

#[test]
fn an_own_goal_and_a_golden_one_are_called_so() {
    let scored = |happening, is_extra_time| {
        changed(Mode::Football, |played| {
            played.frame.status.is_extra_time = is_extra_time;
            played.announce(happening, [Some(CAR), None], Some(Team::Peaks));
            played.stop();
        })
    };
    assert!(shows(&scored(Happening::OwnGoal, false), "Own goal"));
    assert!(shows(&scored(Happening::Goal, true), "Golden goal!"));
}

#[test]
fn a_time_attack_praises_a_lap_that_has_just_ended_and_not_again_after_a_restart() {
    let after = |sector| {
        changed(Mode::TimeAttack, |played| {
            let progress = &mut played.frame.progress[CAR.index()];
            (progress.last_lap, progress.best_lap) = (Some(Millis(40_000)), Some(Millis(40_000)));
            (progress.lap_time, progress.sectors) = (Millis(500), [sector; 3]);
        })
    };
    assert!(shows(&after(Some(Millis(13_000))), "New record"));
    assert!(!shows(&after(None), "New record"));
}

#[test]
fn the_way_to_the_results_is_not_offered_in_the_last_moments_of_a_match() {
    let is_offered = |is_stopped| {
        let (mut played, view) = (Played::of(Mode::Derby), DATA.room(0));
        played.frame.scoreboard.is_void = false;
        if is_stopped {
            played.stop();
        }
        let camera = played.camera(CAR);
        let hud = played.hud(&DATA, &camera);
        let screen = race::View {
            view: &view,
            hud,
            camera: CameraMode::Chase,
            is_auto: false,
            legends: DATA.legends(),
        };
        shows(&acting(|ui| screen.show(ui, &mut race::Form::default())), "See results")
    };
    assert_eq!([false, true].map(is_offered), [true, false], "no person is left in it");
}

#[test]
fn a_watchers_bar_fades_when_nothing_is_touched_and_is_back_at_a_key() {
    let is_painted = |harness: &Harness| {
        let is_its_title = |shape: &egui::Shape| matches!(shape, egui::Shape::Text(text) if text.galley.text() == "WATCHING");
        harness.output().shapes.iter().any(|clipped| is_its_title(&clipped.shape))
    };
    let mut harness = named("race-watching");
    assert!(is_painted(&harness));
    harness.run_steps(24);
    assert!(!is_painted(&harness));
    harness.key_press(Key::ArrowDown);
    harness.step();
    assert!(is_painted(&harness));
}
