//! Cameras over a match of AI cars, whose frames the tests change.

use std::time::SystemTime;

use hairpin_input::Controls;
use hairpin_room::LocalMatch;
use hairpin_sim::{Announcement, Happening, Millis, TICK_RATE};
use winit::keyboard::KeyCode;

use super::*;
use crate::quality::Quality;
use crate::screens::fixtures::match_huds::{CAR, RIVAL, start};

struct Script {
    played: LocalMatch,
    own_cars: Vec<CarId>,
    /// What the first seat last gave its car.
    input: Input,
    change: Box<dyn Fn(&mut RaceFrame)>,
}

impl FrameSource for Script {
    fn frame(&mut self, _: Instant) -> Option<RaceFrame> {
        self.played.step();
        let mut frame = self.played.frame(1.0);
        (self.change)(&mut frame);
        Some(frame)
    }

    fn own_cars(&self) -> &[CarId] {
        &self.own_cars
    }

    fn set_input(&mut self, seat: Seat, input: Input) {
        if seat == Seat::FIRST {
            self.input = input;
        }
    }
}

struct Window {
    script: Script,
    view: RaceView,
    controls: Controls,
    settings: Settings,
    now: Instant,
}

impl Window {
    fn new(mode: Mode, own: Option<CarId>) -> Self {
        let played = start(mode);
        let view = RaceView::new(played.info().clone(), CAR, &WATCHING_CAMERAS);
        let script = Script {
            played,
            own_cars: Vec::from_iter(own),
            input: Input::default(),
            change: Box::new(|_| {}),
        };
        let mut window = Self {
            script,
            view,
            controls: Controls::default(),
            settings: Settings::default(),
            now: Instant::now(),
        };
        window.step();
        window
    }

    fn step(&mut self) {
        self.now += Duration::from_secs(1) / TICK_RATE;
        let (pressed, info) = (self.controls.begin_frame(self.now).controls, self.view.info().clone());
        let window = FrameInfo {
            now: self.now,
            date: SystemTime::now(),
            controls: &self.controls,
            pressed: &pressed,
            ready_race: Some(&info),
            cameras: &[],
            demo_race: None,
            adapter: "",
            auto_quality: Quality::Low,
        };
        let device_of = |seat| (seat == Seat::FIRST).then_some(Source::Everything);
        self.view.update(&mut self.script, &window, device_of, &mut self.settings);
    }

    fn play(&mut self, seconds: f32) {
        (0..(seconds / TICK_SECONDS).round() as u32).for_each(|_| self.step());
    }

    fn tap(&mut self, key: KeyCode) {
        [true, false].into_iter().for_each(|pressed| self.controls.key(key, pressed));
        self.play(0.1);
    }

    fn shot(&self) -> Shot<'_> {
        self.view.shots(&self.settings)[0]
    }

    fn sees(&self) -> (CarId, CameraMode) {
        (self.shot().followed, self.shot().mode)
    }

    /// Returns when it was.
    fn score(&mut self) -> f64 {
        let tick = self.script.played.tick();
        let goal =
            Announcement { tick, happening: Happening::Goal, car: Some(RIVAL), other: None, team: None };
        self.script.change = Box::new(move |frame| {
            (frame.status.announcement, frame.phase) =
                (Some(goal), RacePhase::Stopped { remaining: Millis(1) });
        });
        self.shot().frame.seconds
    }

    fn put_out(&mut self, outcome: Outcome) {
        let time = self.shot().frame.progress[CAR.index()].race_time;
        self.script.change = Box::new(move |frame| {
            let row = frame.scoreboard.row_of(CAR).unwrap();
            (frame.scoreboard.standings[row].outcome, frame.progress[CAR.index()].race_time) =
                (outcome, time);
        });
        self.step();
    }
}

#[test]
fn a_goal_is_shown_again_more_slowly_at_its_end_and_the_match_is_back_before_the_kick_off() {
    let mut window = Window::new(Mode::Football, Some(CAR));
    window.play(9.0);
    let scored = window.score();
    window.play(1.4);
    assert_eq!(window.sees(), (CAR, CameraMode::Ball));
    window.play(0.2);
    let mut shown = Vec::new();
    while window.view.goal_again().is_some() {
        assert_eq!(window.shot().followed, RIVAL);
        shown.push(window.shot().frame.seconds - scored);
        window.step();
    }
    let [first, second, .., last_but_one, last] = shown[..] else { panic!("it was not shown") };
    assert!(first < -3.0 && (0.0..0.5).contains(&last), "from {first} to {last}");
    assert!(shown.is_sorted_by(|a, b| a < b) && last - last_but_one < (second - first) / 2.0);
    assert!(window.shot().frame.seconds - scored < 7.0);
    assert_eq!(window.sees(), (CAR, CameraMode::Ball));
}

#[test]
fn someone_who_arrives_after_a_goal_is_shown_no_replay_of_it() {
    let mut window = Window::new(Mode::Football, None);
    (0..9 * TICK_RATE).for_each(|_| window.script.played.step());
    window.score();
    window.play(3.0);
    assert!(window.view.goal_again().is_none());
}

#[test]
fn the_ball_camera_is_toggled_and_leaves_the_racing_camera_as_it_was_set() {
    let mut window = Window::new(Mode::Football, Some(CAR));
    window.settings.view.camera = CameraMode::High;
    for wanted in [CameraMode::High, CameraMode::Ball] {
        window.tap(KeyCode::KeyC);
        assert_eq!((window.shot().mode, window.settings.view.camera), (wanted, CameraMode::High));
    }
}

#[test]
fn a_driver_who_is_knocked_out_watches_any_car_or_drives_on_at_one_key() {
    let mut window = Window::new(Mode::Knockout, Some(CAR));
    window.controls.key(KeyCode::KeyW, true);
    window.play(5.0);
    window.put_out(Outcome::KnockedOut);
    window.play(5.0);
    assert_eq!((window.sees(), window.script.input.throttle), ((CAR, CameraMode::Chase), 255));

    window.tap(KeyCode::KeyC);
    let (first, mode) = window.sees();
    assert!(first != CAR && mode == CameraMode::Tv && window.script.input.throttle == 0);
    assert!(!window.view.has_a_running_car());
    window.tap(KeyCode::KeyD);
    assert_ne!(window.shot().followed, first);
    window.tap(KeyCode::KeyC);
    assert_eq!((window.sees(), window.script.input.throttle), ((CAR, CameraMode::Chase), 255));
}

#[test]
fn a_wrecks_driver_is_soon_shown_the_others() {
    let mut window = Window::new(Mode::Derby, Some(CAR));
    window.play(5.0);
    window.put_out(Outcome::Wrecked);
    window.play(WRECK_SECONDS - 0.5);
    assert_eq!(window.shot().followed, CAR);
    window.play(1.0);
    assert_ne!(window.shot().followed, CAR);
}

#[test]
fn a_watchers_camera_goes_to_the_fight_holds_each_shot_and_stays_with_a_chosen_car() {
    let mut window = Window::new(Mode::Tag, None);
    let crown = |window: &mut Window, car| {
        window.script.change = Box::new(move |frame| frame.status.crown = Some(car))
    };
    window.view.director.choose(None);
    crown(&mut window, RIVAL);
    window.step();
    assert_eq!(window.shot().followed, RIVAL);
    crown(&mut window, CAR);
    window.play(4.0);
    assert_eq!(window.shot().followed, RIVAL);
    window.play(2.0);
    assert_eq!(window.shot().followed, CAR);
    window.view.director.choose(Some(RIVAL));
    window.play(6.0);
    assert_eq!(window.shot().followed, RIVAL);
}

#[test]
fn with_two_keys_the_car_gets_throttle_by_itself_and_both_keys_brake() {
    let mut window = Window::new(Mode::Football, Some(CAR));
    window.step();
    assert_eq!(window.script.input.throttle, 0);
    window.settings.driver.two_keys = true;
    window.controls.key(KeyCode::ArrowLeft, true);
    window.step();
    assert!(window.script.input.steer == -127 && window.script.input.throttle > 0);
    window.controls.key(KeyCode::ArrowRight, true);
    (0..12).for_each(|_| window.step());
    assert_eq!((window.script.input.throttle, window.script.input.brake), (0, u8::MAX));
}

#[test]
fn with_less_motion_the_picture_cuts_neither_to_a_goals_replay_nor_to_another_fight() {
    let mut window = Window::new(Mode::Football, Some(CAR));
    window.settings.access.less_motion = true;
    window.play(9.0);
    window.score();
    window.play(2.0);
    assert_eq!(window.sees(), (CAR, CameraMode::Ball));

    let mut window = Window::new(Mode::Tag, None);
    window.settings.access.less_motion = true;
    window.view.director.choose(None);
    for wearer in [RIVAL, CAR] {
        window.script.change = Box::new(move |frame| frame.status.crown = Some(wearer));
        window.play(6.0);
        assert_eq!(window.shot().followed, RIVAL);
    }
}
