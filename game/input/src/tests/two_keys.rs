//! A model of a person who has only left and right, sees the race late, and can only hold a key or let it go.
//! Add `--include-ignored --nocapture` to see how they do on every track.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use glam::Vec3;
use hairpin_sim::{
    AiLevel, Aids, Buttons, CarId, CarSpec, Device, Direction, Driver, Entities, Entity, Entry,
    HandsOffLimiter, Input, Mode, Race, RacePhase, RaceState, Rules, Scratch, TICK_RATE, Team, Telemetry,
    Track, TrackKind, TrackSpec, Weather, built_in_cars, built_in_tracks,
};
use winit::keyboard::KeyCode;

use crate::{Controls, Held, KeySet, Situation, Source, TwoKeys};

/// In ticks: how late the person sees things, and for how long a finger stays where it is.
const REACTION: usize = 15;
const FINGER: u32 = 6;
const OWN: CarId = CarId(0);

/// The first car is the person's, and the rest are the Easy AI's.
struct Game {
    race: Race,
    state: RaceState,
    entities: Vec<Entity>,
    scratch: Scratch,
    cars: Vec<Telemetry>,
    aids: Aids,
    two_keys: TwoKeys,
    limiter: HandsOffLimiter,
    rivals: Vec<Driver>,
    /// The angles to where they want to go, oldest first.
    seen: VecDeque<f32>,
    key: f32,
}

fn track(id: &str) -> Arc<Track> {
    let source = built_in_tracks().iter().find(|track| track.id == id).unwrap().source;
    Arc::new(Track::build(&TrackSpec::parse(source).unwrap(), Direction::Forward).unwrap())
}

fn key(side: f32) -> Held {
    Held { input: Input::from_axes(side, 0.0, 0.0).with(Buttons::KEYS), both: false }
}

impl Game {
    fn new(track: &Arc<Track>, car: usize, rules: Rules, aids: Aids, rivals: u16) -> Self {
        let spec = Arc::new(CarSpec::parse(built_in_cars()[car].source).unwrap());
        let race = Race::new(track.clone(), vec![spec], rules);
        let team = |car: u16| rules.mode.has_ball().then(|| Team::BOTH[usize::from(car % 2)]);
        let entry = |car| Entry {
            aids: if car == 0 { aids } else { Aids::STANDARD },
            team: team(car),
            ..Entry::default()
        };
        let (state, entities) = race.start(&Vec::from_iter((0..=rivals).map(entry)));
        Self {
            cars: entities.cars().map(|car| race.telemetry_at_rest(car)).collect(),
            rivals: (1..=rivals)
                .map(|car| Driver::new(&race, CarId(car), 0, AiLevel::Easy, 1, Device::Pad))
                .collect(),
            race,
            state,
            entities,
            scratch: Scratch::default(),
            aids,
            two_keys: TwoKeys::default(),
            limiter: HandsOffLimiter::default(),
            seen: VecDeque::from([0.0; REACTION]),
            key: 0.0,
        }
    }

    fn seconds(&self) -> f64 {
        f64::from(self.state.tick().0) / f64::from(TICK_RATE)
    }

    fn speed(&self) -> f32 {
        self.cars[0].velocity.dot(self.cars[0].rotation * Vec3::NEG_Z)
    }

    fn ball(&self) -> Option<Vec3> {
        Some(self.entities.ball()?.pose(1.0)?.position)
    }

    fn own(&self) -> &hairpin_sim::CarState {
        self.entities.car(OWN).unwrap()
    }

    fn standing(&self) -> hairpin_sim::Standing {
        let board = self.race.scoreboard(&self.state, &self.entities);
        board.standings[board.row_of(OWN).unwrap()]
    }

    fn step(&mut self, held: Held) {
        let now = Situation {
            race: &self.race,
            model: 0,
            aids: self.aids,
            team: self.own().team(),
            car: &self.cars[0],
            progress: &self.race.progress(&self.state, self.own()),
            phase: self.race.phase(&self.state),
            seconds: self.seconds(),
            wetness: self.race.sky().at(self.state.tick()).wetness,
            cars: &self.cars,
            ball: self.ball(),
        };
        let input = self.two_keys.drive(held, &now);
        let mut inputs =
            vec![self.limiter.apply(&self.race, &self.state, self.entities.car(OWN).unwrap(), input)];
        inputs
            .extend(self.rivals.iter_mut().map(|rival| rival.drive(&self.race, &self.state, &self.entities)));
        self.race.step(&mut self.state, &mut self.entities, &inputs, &mut self.scratch);
        self.cars = self.scratch.telemetry().to_vec();
    }

    fn hold(&mut self, held: Held, seconds: f64) {
        let until = self.seconds() + seconds;
        while self.seconds() < until {
            self.step(held);
        }
    }

    /// Steers for where `aim` says, until the match is over or its clock reaches `seconds`.
    fn play(&mut self, seconds: f64, aim: impl Fn(&Self) -> Vec3) {
        while self.seconds() < seconds && self.race.phase(&self.state) != RacePhase::Over {
            let car = &self.cars[0];
            let local = car.rotation.inverse() * (aim(self) - car.position);
            let angle = local.x.atan2(-local.z).to_degrees();
            self.seen.push_back(angle);
            let (seen, before) = (self.seen[1], self.seen.pop_front().unwrap());
            // Like anyone, they allow for the turn that they can see the car making.
            let expected = seen + (seen - before).clamp(-3.0, 3.0) * REACTION as f32;
            // A car in an arena turns so fast that they leave small errors alone.
            let notices = if self.race.track().arena().is_some() { 22.0 } else { 4.0 };
            if self.state.tick().0.is_multiple_of(FINGER) {
                self.key = if expected.abs() > notices { expected.signum() } else { 0.0 };
            }
            self.step(key(self.key));
        }
    }

    fn road_ahead(&self) -> Vec3 {
        let (road, car) = (self.race.road(), &self.cars[0]);
        road.sections()[road.section_index(car.distance + 5.0 + 0.7 * car.speed())].centre
    }

    /// The ball from the side that is away from the goal, or the crown, or the nearest car that still runs.
    fn prize(&self) -> Vec3 {
        let (pitch, here) = (self.race.track().arena().unwrap().pitch(), self.cars[0].position);
        if let Some(ball) = self.ball() {
            let behind = (ball - pitch.goal_of(Team::BOTH[1]).centre).with_y(0.0).normalize();
            let away = (here - ball).with_y(0.0);
            return match away.normalize_or_zero().dot(behind) {
                0.3.. => ball,
                _ => ball + behind * 18.0 + away.reject_from(behind).normalize_or_zero() * 6.0,
            };
        }
        let (board, crown) =
            (self.race.scoreboard(&self.state, &self.entities), self.race.status(&self.state).crown);
        let running = board.standings.iter().filter(|row| row.car != OWN && row.outcome.is_racing());
        let places = running.map(|row| self.cars[row.car.index()].position);
        let nearest =
            places.min_by(|a, b| a.distance(here).total_cmp(&b.distance(here))).unwrap_or(pitch.spot);
        match crown {
            _ if self.race.rules().mode != Mode::Tag => nearest,
            Some(OWN) => pitch.spot + (here - pitch.spot).cross(Vec3::Y).normalize_or_zero() * 30.0,
            Some(wearer) => self.cars[wearer.index()].position,
            None => pitch.spot,
        }
    }
}

/// Returns the time as a share of the racing line's, and the resets.
fn lap(track: &Arc<Track>, car: usize, weather: Weather, aids: Aids) -> (f32, u16) {
    let mut game = Game::new(track, car, Rules { weather, ..Rules::new(Mode::Race, 1) }, aids, 0);
    let ideal = game.race.racing_line(0).lap_time();
    game.play(f64::from(4.0 * ideal), Game::road_ahead);
    let (standing, name) =
        (game.standing(), format!("{}, {}, {weather:?}", track.name(), built_in_cars()[car].id));
    assert!(game.own().has_finished(), "{name}: only {} m", game.cars[0].distance);
    let share = standing.time.unwrap().seconds() / ideal;
    println!(
        "{name}: {share:.2} of the line's time, {} resets, {} wall hits",
        standing.resets, standing.wall_hits
    );
    (share, standing.resets)
}

#[test]
fn two_keys_get_round_a_circuit_and_along_a_sprint() {
    let sprint = built_in_tracks()
        .iter()
        .find(|track| TrackSpec::parse(track.source).unwrap().kind == TrackKind::Sprint);
    let circuit = track("orchard");
    for (track, car) in [(&circuit, 1), (&track(sprint.unwrap().id), 2)] {
        let (share, resets) = lap(track, car, Weather::Dry, Aids::BEGINNER);
        assert!(share < 1.6 && resets == 0, "{}", track.name());
    }
    let (share, _) = lap(&circuit, 0, Weather::Dry, Aids { automatic_gears: false, ..Aids::STANDARD });
    assert!(share < 1.8, "with no corner assist and a manual gearbox");
}

#[test]
#[ignore = "it takes minutes"]
fn two_keys_finish_every_track_in_every_car_and_in_the_rain() {
    for track in built_in_tracks().iter().map(|own| track(own.id)).filter(|track| track.route().is_some()) {
        for car in 0..built_in_cars().len() {
            lap(&track, car, Weather::Dry, Aids::BEGINNER);
        }
        lap(&track, 1, Weather::Rain, Aids::BEGINNER);
    }
}

/// The person's own score.
fn score(mode: Mode, id: &str, rivals: u16, seconds: f64) -> u32 {
    let mut game = Game::new(&track(id), 2, Rules::new(mode, 0), Aids::BEGINNER, rivals);
    game.play(seconds, if mode == Mode::Drift { Game::road_ahead } else { Game::prize });
    let teams = game.race.scoreboard(&game.state, &game.entities).teams;
    let score = teams.map_or(game.standing().score.unwrap_or(0), |teams| teams[0]);
    let others = game.race.scoreboard(&game.state, &game.entities).standings.into_iter().map(|row| row.score);
    println!("{} on {id}: {score}, of {:?} and teams {teams:?}", mode.id(), Vec::from_iter(others.flatten()));
    score
}

#[test]
fn two_keys_score_in_each_mode_that_has_a_score() {
    assert!(score(Mode::Football, "stadium", 0, 60.0) > 0);
    assert!(score(Mode::Derby, "bowl", 2, 30.0) > 0);
    assert!(score(Mode::Tag, "stadium", 1, 40.0) > 0);
    assert!(score(Mode::Drift, "viaduct", 0, 40.0) > 0);
}

#[test]
#[ignore = "it takes minutes"]
fn two_keys_score_against_the_ai_in_every_arena() {
    let arenas = Vec::from_iter(built_in_tracks().iter().filter(|own| track(own.id).arena().is_some()));
    for (mode, rivals) in [(Mode::Football, 1), (Mode::Derby, 3), (Mode::Tag, 3)] {
        assert!(arenas.iter().map(|arena| score(mode, arena.id, rivals, 240.0)).sum::<u32>() > 0, "{mode:?}");
    }
}

#[test]
fn both_keys_stop_the_car_and_then_reverse_it_but_rolling_between_them_does_not() {
    let mut game = Game::new(&track("orchard"), 1, Rules::new(Mode::Race, 1), Aids::BEGINNER, 0);
    game.play(f64::from(Race::START.0 / TICK_RATE) + 3.0, Game::road_ahead);
    let (both, before) = (Held { both: true, ..key(0.0) }, game.speed());
    game.hold(both, 0.1);
    assert!(before > 10.0 && game.speed() > before);
    game.hold(both, 4.5);
    assert!(game.speed() < -2.0, "{}", game.speed());
    game.hold(key(0.0), 4.0);
    assert!(game.speed() > 3.0 && game.standing().resets == 0);
}

#[test]
fn a_car_that_is_steered_into_the_barrier_gets_going_again_by_itself() {
    // The standard aids neither keep it on the road nor reset it.
    let mut game = Game::new(&track("orchard"), 1, Rules::new(Mode::Race, 1), Aids::STANDARD, 0);
    game.play(f64::from(Race::START.0 / TICK_RATE) + 4.0, Game::road_ahead);
    game.hold(key(1.0), 3.0);
    assert!(game.standing().wall_hits > 0);
    let crashed_at = game.cars[0].distance;
    let has_gone_on = (0..40).any(|_| {
        game.hold(key(0.0), 0.5);
        game.cars[0].distance > crashed_at + 40.0
    });
    assert!(has_gone_on);
}

#[test]
fn each_half_of_a_shared_keyboard_has_its_own_two_keys() {
    let mut controls = Controls::default();
    [KeyCode::KeyA, KeyCode::KeyD, KeyCode::ArrowLeft].into_iter().for_each(|key| controls.key(key, true));
    controls.begin_frame(Instant::now());
    let [left, right] = [KeySet::Left, KeySet::Right].map(|set| Held::from(controls.of(Source::Keys(set))));
    assert_eq!([(left.both, left.input.steer), (right.both, right.input.steer)], [(true, 0), (false, -127)]);
}
