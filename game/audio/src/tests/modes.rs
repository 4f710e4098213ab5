//! What the modes add: signals, the ball, horns and wrecks.

use hairpin_fixtures::ai_match;
use hairpin_sim::{Announcement, Happening, Millis, Mishap, Mode, Outcome, RacePhase, Team, Tick};

use super::*;
use crate::Hearing;
use crate::signals::RaceCue::{self, *};

/// A match whose frames are written by hand, heard from the first car.
struct Script {
    info: Arc<RaceInfo>,
    frame: RaceFrame,
    hearing: Hearing,
}

impl Script {
    fn new(mode: Mode, track: &str) -> Self {
        let race = ai_match(mode, track, "gt", 3);
        let mut script =
            Self { info: race.info().clone(), frame: race.frame(0.0), hearing: Hearing::default() };
        (script.frame.phase, script.frame.seconds) = (RacePhase::Running, 100.0);
        script.listen();
        script
    }

    fn listen(&mut self) -> crate::hearing::Heard {
        self.frame.seconds += 0.02;
        let view = (microphone(Camera::looking_at(Vec3::ZERO, Vec3::NEG_Z, 1.0)), Some(CarId(0)));
        self.hearing.listen(&self.info, &self.frame, &[view])
    }

    /// The signals that a change gives. The next frame must not repeat them.
    fn after(&mut self, change: impl FnOnce(&mut RaceFrame)) -> Vec<RaceCue> {
        change(&mut self.frame);
        let signals = self.listen().signals;
        assert_eq!(self.listen().signals, []);
        signals
    }

    fn announce(&mut self, happening: Happening, cars: [Option<u16>; 2]) -> Vec<RaceCue> {
        let ([car, other], tick) = (cars.map(|car| car.map(CarId)), Tick((self.frame.seconds * 60.0) as u32));
        let team = (happening == Happening::Goal).then_some(Team::Suns);
        self.after(|frame| {
            frame.status.announcement = Some(Announcement { tick, happening, car, other, team })
        })
    }
}

fn countdown(lights: u8, remaining: u32) -> impl FnOnce(&mut RaceFrame) {
    move |frame| frame.phase = RacePhase::Countdown { lights, remaining: Millis(remaining) }
}

#[test]
fn a_goal_has_its_horn_once_though_it_is_shown_again_and_every_kick_off_is_counted_down() {
    let mut game = Script::new(Mode::Football, "stadium");
    let before = game.frame.clone();
    game.frame.phase = RacePhase::Stopped { remaining: Millis(7000) };
    game.frame.seconds += 0.9;
    assert_eq!(game.announce(Happening::Goal, [Some(1), None]), [Goal]);
    let scored = game.frame.clone();
    assert_eq!(game.after(|frame| frame.seconds += 0.9), []);

    assert_eq!(game.after(|frame| *frame = before), []);
    assert_eq!(game.after(|frame| *frame = scored), [Cheer]);
    assert_eq!(game.after(|frame| frame.seconds += 5.0), []);

    assert_eq!([game.after(countdown(3, 1800)), game.after(countdown(4, 1200))], [[Lamp]; 2]);
    assert_eq!(game.after(|frame| frame.phase = RacePhase::Running), [KickOff]);
    assert_eq!(game.after(countdown(5, 30)), [], "a rollback is no new kick-off");
    assert_eq!(game.after(|frame| frame.phase = RacePhase::Running), []);
    assert_eq!(game.announce(Happening::OwnGoal, [Some(1), None]), [OwnGoal]);
}

#[test]
fn the_crown_sounds_by_whose_it_was_and_the_clock_ticks_out() {
    let mut game = Script::new(Mode::Tag, "stadium");
    for (cars, cue) in [([0, 1], CrownWon), ([2, 0], CrownLost), ([1, 2], CrownPassed)] {
        assert_eq!(game.announce(Happening::CrownTaken, cars.map(Some)), [cue]);
    }
    let tick = |left: u32| game.after(|frame| frame.status.remaining = Some(Millis(left * 250)));
    let ticks = Vec::from_iter((0..60).rev().flat_map(tick));
    assert_eq!(ticks, Vec::from_iter((1..=10).rev().map(Second)));
    assert_eq!(game.announce(Happening::TimeUp, [None; 2]), [TimeUp]);
    assert_eq!(game.announce(Happening::MatchWon, [Some(0), None]), [MatchWon { is_own: true }]);
}

#[test]
fn a_driver_hears_their_own_chains_hits_risks_and_bests() {
    let mut drift = Script::new(Mode::Drift, "test");
    let mut chain = |chain, multiplier, gained, mishap| {
        drift.after(|frame| {
            frame.progress[0].status =
                hairpin_sim::CarStatus { chain, multiplier, gained, mishap, ..Default::default() }
        })
    };
    assert_eq!([chain(50, 2, 0, None), chain(0, 1, 100, None)], [[Multiplier(2)], [ChainBanked]]);
    assert_eq!([chain(9, 1, 100, None), chain(0, 1, 9, Some(Mishap::Wall))].concat(), [ChainBroken]);

    let mut derby = Script::new(Mode::Derby, "stadium");
    assert_eq!(derby.after(|frame| frame.progress[0].status.must_hit_within = Some(Millis(9900))), [MustHit]);
    assert_eq!(derby.after(|frame| frame.progress[1].status.gained = 40), []);
    assert_eq!(derby.after(|frame| frame.progress[0].status.gained = 40), [HitScored]);
    derby.frame.cars[1].damage.wear = u8::MAX;
    let heard = derby.listen();
    assert!(!heard.partials.is_empty() && heard.cars[0].is_running && !heard.cars[1].is_running);

    let mut knockout = Script::new(Mode::Knockout, "test");
    let row = knockout.frame.scoreboard.row_of(CarId(0)).unwrap();
    let outcomes = [Outcome::Racing, Outcome::AtRisk, Outcome::Racing, Outcome::AtRisk, Outcome::KnockedOut];
    let heard =
        outcomes.map(|outcome| knockout.after(|frame| frame.scoreboard.standings[row].outcome = outcome));
    assert_eq!(heard.concat(), [AtRisk, KnockedOut]);

    let mut attack = Script::new(Mode::TimeAttack, "test");
    let best = attack.after(|frame| frame.progress[0].best_lap = Some(Millis(30_000)));
    assert!(matches!(best[..], [OwnBest | BestOfAll]));
}

#[test]
fn a_dropped_ball_is_heard_as_it_bounces_and_a_hop_as_it_starts() {
    let mut game = Script::new(Mode::Football, "stadium");
    let mut is_heard = |change: fn(&mut RaceFrame)| {
        change(&mut game.frame);
        !game.listen().partials.is_empty()
    };
    assert!(!is_heard(|frame| frame.ball.as_mut().unwrap().velocity.y = -9.0));
    assert!(is_heard(|frame| frame.ball.as_mut().unwrap().velocity.y = 5.0));
    assert!(!is_heard(|frame| frame.cars[0].wheels[0].contact = Some(Vec3::ZERO)));
    assert!(is_heard(|frame| frame.cars[0].velocity.y = 6.5));
    assert!(!is_heard(|_| {}));
}

#[test]
fn every_signal_is_heard_and_neither_clips_nor_clicks() {
    let outcomes = [true, false].into_iter().flat_map(|is_own| [RoundWon { is_own }, MatchWon { is_own }]);
    let cues = [
        AtRisk,
        OwnBest,
        BestOfAll,
        KickOff,
        Goal,
        OwnGoal,
        Cheer,
        ExtraTime,
        TimeUp,
        Second(9),
        Second(1),
        CrownWon,
        CrownLost,
        CrownPassed,
        Multiplier(5),
        ChainBanked,
        ChainBroken,
        HitScored,
        MustHit,
    ];
    for cue in cues.into_iter().chain(outcomes) {
        let studio = Studio::new(Volumes::default());
        studio.sound.mailbox.lock().start(cue.partials());
        let tape = studio.record(RATE * 6 / 5);
        keep(&format!("{cue:?}"), &tape);
        assert!((0.05..CEILING - 0.02).contains(&peak(&tape)), "{cue:?} peaks at {}", peak(&tape));
        assert!(!has_click_in_noise(&tape), "{cue:?}");
    }
}

#[test]
fn each_class_of_car_has_a_horn_of_its_own() {
    let mut pitches = Vec::new();
    for car in hairpin_sim::built_in_cars() {
        let (mut studio, mut scene) =
            (Studio::new(Volumes { engines: 0.0, ..Volumes::default() }), Scene::new(car.id));
        let held = studio.play(&mut scene, 0.2, |car| car.horn = true);
        let let_go = studio.play(&mut scene, 0.2, |car| car.horn = false);
        assert!(loudness(&held) > 0.08 && loudness(ending(&let_go, 0.04)) < 1e-3, "{}", car.id);
        pitches.push(level_and_brightness(ending(&held, 0.1)).1);
        assert!(worst_click(&[held, let_go].concat()) < CLICK, "{}", car.id);
    }
    pitches.sort_by(f32::total_cmp);
    assert!(pitches.windows(2).all(|pair| pair[1] > 1.03 * pair[0]), "{pitches:?}");
}

#[test]
fn a_derby_with_a_fanfare_over_its_first_pile_up_neither_clips_nor_clicks() {
    let mut derby = ai_match(Mode::Derby, "stadium", "muscle", 12);
    let (mut studio, mut rig) = (Studio::new(Volumes::default()), CameraRig::new(CameraMode::Chase));
    while derby.frame(1.0).impacts.is_empty() {
        assert!(!derby.is_over(), "nobody touched");
        derby.step();
    }
    let followed = derby.frame(1.0).impacts[0].car;
    studio.sound.mailbox.lock().start(MatchWon { is_own: true }.partials());
    let tape = Vec::from_iter((0..3 * 60).flat_map(|_| studio.follow(&mut derby, &mut rig, followed)));
    keep("derby", &tape);
    assert!((0.5..=CEILING + 1e-3).contains(&peak(&tape)), "peak {}", peak(&tape));
    assert!(!has_click_in_noise(&tape));
}
