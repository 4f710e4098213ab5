//! The rules of the modes that have a score, with cars put where each rule shows.

use glam::Vec2;

use super::*;
use crate::ball::Ball;
use crate::entity::Entities;
use crate::mode::{Happening, Mishap, Outcome, Standing, Team};
use crate::time::{Millis, TICK_RATE};

struct Match {
    race: Race,
    state: RaceState,
    entities: Vec<Entity>,
    scratch: Scratch,
}

impl Match {
    /// At the moment when the lights go out.
    fn new(rules: Rules, track: &str, cars: usize) -> Self {
        let source = built_in_tracks().iter().chain([&TEST_TRACK]).find(|it| it.id == track).unwrap().source;
        let track =
            Track::build(&hairpin_content::TrackSpec::parse(source).unwrap(), crate::Direction::Forward);
        let car = Arc::new(CarSpec::parse(built_in_cars()[0].source).unwrap());
        let race = Race::new(Arc::new(track.unwrap()), vec![car], rules);
        let (state, entities) = race.start(&vec![Entry::default(); cars]);
        Self { race, state: RaceState { tick: Race::START, ..state }, entities, scratch: Scratch::default() }
    }

    fn in_stadium(mode: Mode, seconds: u32, cars: usize) -> Self {
        Self::new(Rules { time_limit: seconds * TICK_RATE, ..Rules::new(mode, 0) }, "stadium", cars)
    }

    fn car(&self, index: usize) -> &CarState {
        self.entities[index].as_car().unwrap()
    }

    /// On the level, `place` metres from the pitch's spot, going the way that it faces.
    fn put(&mut self, index: usize, place: [f32; 2], facing: Vec2, speed: f32) {
        let (spec, ahead) = (self.race.spec(0), Vec3::new(facing.x, 0.0, facing.y));
        let position = self.spot() + Vec3::new(place[0], spec.centre_of_mass_height, place[1]);
        let rotation = Quat::from_rotation_y(libm::atan2f(-facing.x, -facing.y));
        let car = self.entities[index].as_car_mut().unwrap();
        car.body = Body::new(&Motion { velocity: ahead * speed, ..Motion::at_rest(position, rotation) });
        car.vehicle = Vehicle::rolling(spec, speed);
    }

    fn spot(&self) -> Vec3 {
        self.race.track().arena().unwrap().pitch().spot
    }

    fn throw_ball(&mut self, position: Vec3, velocity: Vec3) {
        let body = Body::new(&Motion { velocity, ..Motion::at_rest(position, Quat::IDENTITY) });
        let ball = self.entities.iter_mut().find(|entity| entity.as_ball().is_some()).unwrap();
        *ball = Entity::Ball(Ball { body, is_in_play: true });
    }

    /// Rolls the ball at the goal that `team` defends, `aside` metres from its middle.
    fn shoot_at(&mut self, team: Team, aside: f32) {
        let goal = *self.race.track().arena().unwrap().pitch().goal_of(team);
        let from =
            goal.centre + goal.facing * 4.0 + goal.facing.cross(Vec3::Y) * aside + Vec3::Y * Ball::RADIUS;
        self.throw_ball(from, -goal.facing * 20.0);
    }

    fn run(&mut self, seconds: f32, inputs: &[Input]) {
        for _ in 0..ticks(seconds) {
            self.race.step(&mut self.state, &mut self.entities, inputs, &mut self.scratch);
        }
    }

    /// Each car has an AI driver of its level, or with None stands still.
    fn drive(&mut self, levels: &[Option<AiLevel>], mut is_done: impl FnMut(&Self) -> bool) {
        let driver = |(id, level): (u16, &Option<_>)| {
            level.map(|it| Driver::new(&self.race, CarId(id), 0, it, 1, Device::Pad))
        };
        let mut drivers = Vec::from_iter((0..).zip(levels).map(driver));
        while !is_done(self) {
            assert!(self.state.tick.0 < 600 * TICK_RATE, "it never happens");
            let input = |it: &mut Option<Driver>| {
                it.as_mut().map(|it| it.drive(&self.race, &self.state, &self.entities))
            };
            let inputs = Vec::from_iter(drivers.iter_mut().map(input).map(Option::unwrap_or_default));
            self.race.step(&mut self.state, &mut self.entities, &inputs, &mut self.scratch);
        }
    }

    fn is_over(&self) -> bool {
        self.state.is_over()
    }

    fn happening(&self) -> Option<Happening> {
        self.state.announcement.map(|announcement| announcement.happening)
    }

    fn goals(&self) -> [u32; 2] {
        self.race.scoreboard(&self.state, &self.entities).teams.unwrap()
    }

    fn standings(&self) -> Vec<Standing> {
        self.race.final_scoreboard(&self.state, &self.entities).standings
    }

    fn health(&self, car: usize) -> u8 {
        self.race.progress(&self.state, self.car(car)).status.health
    }
}

#[test]
fn the_stadiums_pitch_runs_from_end_to_end() {
    let game = Match::in_stadium(Mode::Football, 60, 2);
    let goals = Team::BOTH.map(|team| *game.race.track().arena().unwrap().pitch().goal_of(team));
    assert!(plan(game.spot()).length() < 0.5, "{}", game.spot());
    assert!(
        goals
            .iter()
            .all(|goal| goal.centre.x.abs() > 78.0 && goal.facing.dot(-goal.centre.normalize()) > 0.99)
    );
}

#[test]
fn a_goal_stops_the_clock_and_brings_a_kick_off_and_a_shot_past_the_post_bounces_back() {
    let mut game = Match::in_stadium(Mode::Football, 60, 2);
    let start = [0, 1].map(|car| game.car(car).position());
    game.shoot_at(Team::Peaks, 16.0);
    game.run(1.0, &[]);
    assert_eq!(game.goals(), [0, 0]);
    game.shoot_at(Team::Peaks, 6.0);
    game.run(1.0, &[Input::from_axes(0.0, 1.0, 0.0)]);
    assert_eq!((game.goals(), game.entities.ball().unwrap().pose(1.0)), ([1, 0], None));

    let remaining = game.race.status(&game.state).remaining;
    game.run(7.0, &[]);
    assert!(matches!(game.race.phase(&game.state), RacePhase::Countdown { .. }));
    assert_eq!(game.race.status(&game.state).remaining, remaining);
    assert!((0..2).all(|car| game.car(car).position().distance(start[car]) < 0.1));
    assert!(plan(game.entities.ball().unwrap().pose(1.0).unwrap().position - game.spot()).length() < 0.01);
}

#[test]
fn a_goal_is_the_last_touchers_and_may_be_an_own_goal() {
    for (towards, happening, score) in
        [(Team::Peaks, Happening::Goal, 1), (Team::Suns, Happening::OwnGoal, 0)]
    {
        let mut game = Match::in_stadium(Mode::Football, 60, 2);
        let way = plan(game.race.track().arena().unwrap().pitch().goal_of(towards).centre).normalize();
        game.put(1, [0.0, 30.0], way, 0.0);
        game.put(0, (way * 44.0).into(), way, 20.0);
        game.throw_ball(game.spot() + Vec3::new(way.x * 50.0, Ball::RADIUS, way.y * 50.0), Vec3::ZERO);
        game.run(3.0, &[]);
        assert_eq!((game.happening(), game.car(0).score), (Some(happening), score));
        assert_eq!(game.goals()[towards.other().index()], 1);
    }
}

#[test]
fn a_draw_goes_to_a_golden_goal_and_without_one_still_ends() {
    for has_goal in [true, false] {
        let mut game = Match::in_stadium(Mode::Football, 1, 2);
        game.run(7.0, &[]);
        assert!(game.race.status(&game.state).is_extra_time && game.state.is_in_play());
        if has_goal {
            game.shoot_at(Team::Suns, 0.0);
        }
        game.drive(&[None; 2], Match::is_over);
        assert_eq!((game.goals(), game.state.tick.0 < 30 * TICK_RATE), ([0, has_goal.into()], has_goal));
    }
}

#[test]
fn a_hop_lifts_a_car_but_never_over_the_wall_and_boost_runs_out() {
    let mut game = Match::in_stadium(Mode::Football, 60, 2);
    game.put(0, [25.0, 30.0], Vec2::Y, 25.0);
    let boosting = Input::from_axes(0.0, 1.0, 0.0).with(Buttons::BOOST);
    game.run(0.2, &[boosting]);
    game.run(0.6, &[boosting.with(Buttons::HOP)]);
    assert!(game.car(0).position().y - game.spot().y > 2.0);
    game.run(1.65, &[boosting]);
    assert!(game.car(0).vehicle.tank() < 0.02);
    assert!(game.race.track().arena().unwrap().to_wall(plan(game.car(0).position())).distance > 0.0);
    assert_eq!(game.standings().iter().map(|standing| standing.resets).sum::<u16>(), 0);
}

#[test]
fn a_car_that_only_holds_the_throttle_is_turned_away_from_the_wall() {
    let mut game = Match::in_stadium(Mode::Tag, 60, 1);
    game.put(0, [10.0, 40.0], Vec2::Y, 5.0);
    game.run(6.0, &[flat_out()]);
    assert!(game.car(0).velocity().z < -10.0, "{}", game.car(0).velocity());
}

#[test]
fn a_hit_hurts_by_its_speed_and_its_place_and_the_attacker_least() {
    let hit = |facing: Vec2, speed: f32| {
        let mut game = Match::in_stadium(Mode::Derby, 60, 2);
        game.put(0, [-6.0, 0.0], Vec2::X, speed);
        game.put(1, [0.0, 0.0], facing, 0.0);
        game.run(1.0, &[]);
        assert!(game.car(0).score > 0 && game.car(1).score == 0);
        let deepest = (0..8).max_by_key(|zone| game.car(1).damage().dents[*zone]).unwrap();
        ([0, 1].map(|car| 100 - game.health(car)), deepest)
    };
    let [(door, side), (slow, _), (nose, front)] =
        [hit(Vec2::Y, 20.0), hit(Vec2::Y, 10.0), hit(Vec2::NEG_X, 20.0)];
    assert!(door[1] > slow[1] && door[1] > nose[1] && door[1] > 3 * door[0], "{door:?} {slow:?} {nose:?}");
    assert!((1..=3).contains(&side) && [7, 0, 1].contains(&front), "{side} {front}");
}

#[test]
fn in_a_derby_whoever_hits_nobody_is_out_first() {
    let mut game = Match::in_stadium(Mode::Derby, 120, 3);
    game.put(2, [60.0, 35.0], Vec2::X, 0.0);
    while game.car(2).laps.result.is_none() {
        assert!(game.state.tick.0 < 50 * TICK_RATE, "hiding pays");
        for [attacker, victim] in [[0, 1], [1, 0]] {
            game.put(attacker, [-5.0, 0.0], Vec2::X, 8.0);
            game.put(victim, [0.0, 0.0], Vec2::Y, 0.0);
            game.run(8.0, &[]);
        }
    }
    let last = game.standings()[2];
    assert_eq!((last.car, last.outcome, game.state.deadline), (CarId(2), Outcome::Wrecked, None));
}

#[test]
fn the_crown_is_picked_up_is_safe_for_a_moment_and_is_then_taken_by_a_touch() {
    let mut game = Match::in_stadium(Mode::Tag, 60, 2);
    let crown = |game: &Match| game.race.status(&game.state).crown;
    game.run(0.5, &[]);
    assert_eq!(crown(&game), None);
    game.put(0, [0.0, 0.0], Vec2::X, 0.0);
    game.run(0.1, &[]);
    game.put(1, [0.0, game.race.spec(0).size.x + 0.2], Vec2::X, 0.0);
    game.run(2.0, &[]);
    assert_eq!(crown(&game), Some(CarId(0)));
    game.run(1.0, &[]);
    assert_eq!(crown(&game), Some(CarId(1)));
    game.put(0, [30.0, 0.0], Vec2::X, 0.0);
    game.run(4.0, &[]);
    assert_eq!(
        Vec::from_iter(game.standings().iter().map(|it| (it.car.0, it.score))),
        [(1, Some(4)), (0, Some(2))]
    );

    game.entities[1].as_car_mut().unwrap().apply(crate::CarChange::Absent);
    game.run(0.1, &[]);
    assert_eq!(crown(&game), None, "it goes back to the middle");
}

#[test]
fn a_drifts_chain_is_multiplied_when_it_ends_cleanly_and_not_after_a_mishap() {
    let status = |game: &Match| game.race.progress(&game.state, game.car(0)).status;
    for is_clean in [true, false] {
        let mut game = Match::new(Rules::new(Mode::Drift, 0), "orchard", 1);
        game.drive(&[Some(AiLevel::Hard)], |game| status(game).multiplier == 3);
        let before = game.car(0).score;
        let mut last = status(&game);
        while game.car(0).score == before {
            last = status(&game);
            let spin = Input::from_axes(1.0, 1.0, 0.0).with(Buttons::HANDBRAKE);
            if is_clean {
                let body = &mut game.entities[0].as_car_mut().unwrap().body;
                *body = body.pushed(-body.velocity());
            }
            game.run(1.0 / 60.0, &[if is_clean { Input::default() } else { spin }]);
        }
        let (gained, mishap) = (game.car(0).score - before, status(&game).mishap);
        assert_eq!(gained, last.chain * if is_clean { 3 } else { 1 });
        assert_eq!(mishap, (!is_clean).then_some(Mishap::Spin));
    }
}

#[test]
fn in_rounds_reaching_the_target_is_not_enough() {
    let mut game = Match::new(Rules { target: 10, ..Rules::new(Mode::Rounds, 1) }, TEST_TRACK.id, 2);
    let scores = |game: &Match| [0, 1].map(|car| game.car(car).score);
    let play_round = |game: &mut Match, winner: usize| {
        game.drive(&[None; 2], |game| game.state.stoppage.is_none());
        let levels = [0, 1].map(|car| (car == winner).then_some(AiLevel::Expert));
        game.drive(&levels, |game| game.state.stoppage.is_some());
        (scores(game), game.happening())
    };
    assert_eq!(play_round(&mut game, 0), ([10, 0], Some(Happening::RoundWon)));
    assert_eq!(play_round(&mut game, 1), ([10, 10], Some(Happening::RoundWon)));
    assert_eq!(play_round(&mut game, 1), ([10, 10], Some(Happening::MatchWon)));
    assert_eq!((game.standings()[0].car, game.race.status(&game.state).round), (CarId(1), 3));
}

#[test]
fn every_match_ends_although_nobody_drives() {
    for mode in [Mode::TimeAttack, Mode::Rounds, Mode::Derby, Mode::Tag, Mode::Drift] {
        let track = if mode.suits(TrackKind::Arena) { "stadium" } else { TEST_TRACK.id };
        let mut game =
            Match::new(Rules { time_limit: 60 * TICK_RATE, ..Rules::new(mode, mode.laps(1, 2)) }, track, 2);
        game.drive(&[None; 2], Match::is_over);
        assert!(game.state.tick.0 < 240 * TICK_RATE, "{mode:?}");
    }
}

#[test]
fn a_time_attacks_restart_keeps_the_best_time_and_a_sprints_clock_waits_for_the_pedal() {
    let best_after_waiting = |track: &str, seconds: f32| {
        let mut game = Match::new(Rules::new(Mode::TimeAttack, 0), track, 1);
        game.run(seconds, &[]);
        let start = game.car(0).position();
        game.drive(&[Some(AiLevel::Expert)], |game| game.car(0).laps_done() == 1);
        let best = game.car(0).best_lap().unwrap();
        game.run(0.1, &[Input::default().with(Buttons::RESTART)]);
        assert_eq!((game.car(0).best_lap(), game.car(0).laps_done()), (Some(best), 1));
        if game.race.road().is_loop() {
            let restarted = game.state.tick;
            game.drive(&[Some(AiLevel::Expert)], |game| game.car(0).laps_done() == 2);
            let lap = game.car(0).laps.timing.last_lap().unwrap().seconds();
            let lead_in = Millis::from_ticks(game.state.since(restarted)).seconds() - lap;
            assert!(
                (2.0..5.0).contains(&lead_in) && (lap - best.seconds()).abs() < 0.5,
                "{lead_in} {lap} {best}"
            );
        } else {
            assert!(game.car(0).position().distance(start) < 0.2);
        }
        best.seconds()
    };
    for track in [TEST_TRACK.id, "hillclimb"] {
        assert!((best_after_waiting(track, 1.0) - best_after_waiting(track, 9.0)).abs() < 0.5, "{track}");
    }
}

/// The seconds between an Easy driver and an Expert over two laps.
fn gap_with(help: Help, handicap: u8) -> f32 {
    let mut game = Match::new(Rules { help, ..Rules::new(Mode::Race, 2) }, "orchard", 2);
    game.entities[1].as_car_mut().unwrap().handicap = handicap;
    game.drive(&[Some(AiLevel::Easy), Some(AiLevel::Expert)], Match::is_over);
    game.car(0).laps.finish().unwrap().seconds() - game.car(1).laps.finish().unwrap().seconds()
}

#[test]
fn help_brings_the_slowest_and_the_fastest_together_and_the_faster_still_wins() {
    let none = Help::default();
    let [plain, catch_up, handicap] =
        [none, Help { catch_up: true, ..none }, Help { handicap: true, ..none }]
            .map(|help| gap_with(help, 255));
    println!(
        "Easy behind Expert: {plain:.1} s, with catch-up {catch_up:.1} s, with the greatest handicap {handicap:.1} s"
    );
    assert!(plain > 25.0 && (0.0..6.0).contains(&catch_up) && (0.0..plain * 0.6).contains(&handicap));
    assert!(!Rules { help: Help { boost: true, ..none }, ..Rules::default() }.sets_records());
}

#[test]
fn in_no_mode_does_scratch_affect_a_result_or_a_valid_state_panic() {
    let mut rng = fastrand::Rng::with_seed(5);
    for mode in Mode::in_rooms().filter(|mode| mode.minutes().is_some() || mode.target().is_some()) {
        let track = if mode.suits(hairpin_content::TrackKind::Arena) { "bowl" } else { TEST_TRACK.id };
        let help = Help { boost: true, catch_up: true, handicap: true };
        let mut game = Match::new(Rules { help, teams: true, ..Rules::new(mode, 1) }, track, 4);
        let mut held = [Input::default(); 4];
        for _ in 0..ticks(6.0) {
            let buttons = Input::from_bytes([0, 0, 0, rng.u8(..) & rng.u8(..)]).map(|input| input.buttons);
            if rng.u8(..8) == 0 {
                held[rng.usize(..4)] =
                    Input { steer: rng.i8(-60..60), ..flat_out() }.with(buttons.unwrap_or_default());
            }
            let (mut state, mut entities) = (game.state.clone(), game.entities.clone());
            game.race.step(&mut state, &mut entities, &held, &mut Scratch::default());
            game.race.step(&mut game.state, &mut game.entities, &held, &mut game.scratch);
            assert_eq!((&state, &entities), (&game.state, &game.entities), "{mode:?}");
        }

        let (state, entities, mut accepted) = (game.state.clone(), game.entities.clone(), 0);
        for _ in 0..400 {
            let victim = rng.usize(..entities.len());
            let Some(entity) = super::purity::corrupt(&entities[victim], &mut rng) else { continue };
            game.entities.clone_from(&entities);
            game.entities[victim] = entity;
            let corrupt = |state: RaceState, _| super::purity::corrupt(&state, &mut rng).unwrap_or(state);
            game.state = (0..10).fold(state.clone(), corrupt);
            if game.race.is_valid(&game.entities) {
                accepted += 1;
                for _ in 0..3 {
                    let input = |car: &CarState| {
                        let _ = game.race.progress(&game.state, car);
                        let mut driver =
                            Driver::new(&game.race, car.id, car.model, AiLevel::Hard, 1, Device::Pad);
                        driver.drive(&game.race, &game.state, &game.entities)
                    };
                    let inputs = Vec::from_iter(game.entities.cars().map(input));
                    game.race.step(&mut game.state, &mut game.entities, &inputs, &mut game.scratch);
                    let _ = (game.standings(), game.race.status(&game.state));
                }
                assert!(game.race.is_valid(&game.entities), "{mode:?}: a step made a valid state invalid");
            }
        }
        assert!(accepted > 20, "{mode:?}: {accepted}");
    }
}
