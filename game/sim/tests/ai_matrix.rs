//! Whole AI races. The ordinary tests are a sample, and scripts/ai-matrix runs every track and car.

mod field;

use field::{Field, track};
use hairpin_sim::*;

const CARS: usize = 16;
const LAPS: u8 = 3;
/// At most one reset in this many laps or runs: on an enclosed track, and on open ground.
const LAPS_A_RESET: [usize; 2] = [50, 20];

fn finish(mut field: Field) -> (Field, Vec<Standing>) {
    while !field.is_over() {
        field.step();
    }
    let standings = field.race.scoreboard(&field.state, &field.entities).standings;
    (field, standings)
}

/// Races a full field of one level, and gives what was wrong with it.
fn race(
    built_in: &BuiltIn,
    direction: Direction,
    model: u8,
    level: AiLevel,
    weather: Weather,
) -> Vec<String> {
    let weather_seed = built_in.id.bytes().map(u32::from).sum::<u32>() + u32::from(model);
    let rules = Rules { weather, weather_seed, ..Rules::new(Mode::Race, LAPS) };
    let (field, standings) =
        finish(Field::under(rules, track(built_in.source, direction), &[(model, level); CARS]));
    let (laps, is_open) =
        (CARS * usize::from(field.race.rules().laps), !field.race.track().world().is_enclosed());
    let finished = standings.iter().filter(|standing| standing.finished()).count();
    let resets: usize = standings.iter().map(|standing| usize::from(standing.resets)).sum();
    let wall_hits: u16 = standings.iter().map(|standing| standing.wall_hits).sum();
    let moved =
        standings.iter().enumerate().filter(|(place, standing)| standing.car.index() != *place).count();
    let case = format!("{:<11}{direction:?} {:<10}", built_in.id, built_in_cars()[usize::from(model)].id);
    let case = format!("{case}{:<9}", weather.word());
    let (level, winner) = (format!("{level:?}"), standings[0].time.unwrap_or_default());
    println!(
        "{case}{level:<7}{finished} finished, {resets} resets, {wall_hits} wall hits, {moved} changed place, won in {winner}"
    );
    let faults = [
        (finished < CARS, "not all finished"),
        (resets * LAPS_A_RESET[usize::from(is_open)] > laps, "too many resets"),
        (moved < 4 && !is_open, "a procession"),
    ];
    faults.iter().filter(|(happened, _)| *happened).map(|(_, fault)| format!("{case}{fault}")).collect()
}

/// Times the top level alone, and gives what was wrong with its best of two flying laps. It must be
/// within 5% of the ideal lap, or 7% in reverse.
fn hot_lap(built_in: &BuiltIn, direction: Direction, model: u8) -> Vec<String> {
    let (field, standings) =
        finish(Field::new(track(built_in.source, direction), LAPS, &[(model, AiLevel::Expert)]));
    let lap = standings[0].best_lap.map_or(f32::INFINITY, Millis::seconds);
    let ideal = field.race.racing_line(model).lap_time();
    let middle = RacingLine::down_the_middle(field.race.road(), field.race.spec(model)).lap_time();
    let [over_ideal, middle_over] = [lap, middle].map(|time| 100.0 * (time / ideal - 1.0));
    let case = format!("{:<11}{direction:?} {:<10}", built_in.id, built_in_cars()[usize::from(model)].id);
    println!(
        "{case}lap {lap:.1} s, {over_ideal:.1}% over the ideal; the centre line's ideal is {middle_over:.0}% over"
    );
    let allowed = if direction == Direction::Forward { 5.0 } else { 7.0 };
    let faults = [
        (!(0.0..=allowed).contains(&over_ideal), "too far from the ideal lap"),
        (middle_over < 4.0, "the line is no better than the centre line"),
        (!(40.0..=90.0).contains(&lap), "a lap is not 40 to 90 s"),
    ];
    faults.iter().filter(|(happened, _)| *happened).map(|(_, fault)| format!("{case}{fault}")).collect()
}

/// Puts someone who only holds the throttle behind seven Easy drivers, and gives the aids with which they beat any.
fn hands_off(built_in: &BuiltIn, direction: Direction, model: u8) -> Vec<String> {
    const PERSON: usize = 7;
    let track = track(built_in.source, direction);
    let case = format!("{:<11}{direction:?} {:<10}", built_in.id, built_in_cars()[usize::from(model)].id);
    let presets = [("Beginner", Aids::BEGINNER), ("Standard", Aids::STANDARD), ("Expert", Aids::EXPERT)];
    let place = |aids| {
        let mut field = Field::new(track.clone(), 1, &[(model, AiLevel::Easy); PERSON + 1]);
        field.entities[PERSON].as_car_mut().expect("it is a car").apply(CarChange::Aids(aids));
        let (mut limiter, flat_out) = (HandsOffLimiter::default(), Input::from_axes(0.0, 1.0, 0.0));
        while !field.is_over() {
            field.step_with(|field, inputs| {
                inputs[PERSON] = limiter.apply(
                    &field.race,
                    &field.state,
                    field.entities[PERSON].as_car().expect("it is a car"),
                    flat_out,
                )
            });
        }
        let standings = field.race.scoreboard(&field.state, &field.entities).standings;
        1 + standings.iter().take_while(|standing| standing.car.index() != PERSON).count()
    };
    let places = presets.map(|(name, aids)| (name, place(aids)));
    println!("{case}with no steering: {places:?}");
    let not_last = places.iter().filter(|(_, place)| *place <= PERSON);
    not_last.map(|(name, _)| format!("{case}Easy is beaten with no steering and {name} aids")).collect()
}

fn everything(direction: Direction) {
    let mut faults = Vec::new();
    for (i, built_in) in built_in_tracks().iter().enumerate() {
        let built = track(built_in.source, direction);
        for model in (0..built_in_cars().len()).filter(|_| built.route().is_some()) {
            // Every track and every car meets every level.
            let level = AiLevel::ALL[(i + model) % AiLevel::ALL.len()];
            if built.world().is_enclosed() {
                faults.extend(hot_lap(built_in, direction, model as u8));
                faults.extend(hands_off(built_in, direction, model as u8));
            }
            faults.extend(race(built_in, direction, model as u8, level, Weather::Dry));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
#[ignore = "takes minutes; run by scripts/ai-matrix"]
fn everything_forward() {
    everything(Direction::Forward);
}

#[test]
#[ignore = "takes minutes; run by scripts/ai-matrix"]
fn everything_reverse() {
    everything(Direction::Reverse);
}

/// Each track has one car and level, in each weather. With `HAIRPIN_ALL_CARS` set, it has every car.
#[test]
#[ignore = "takes minutes; run by scripts/ai-matrix"]
fn every_weather() {
    let cars = if std::env::var_os("HAIRPIN_ALL_CARS").is_some() { built_in_cars().len() } else { 1 };
    let mut faults = Vec::new();
    let has_route = |built_in: &&BuiltIn| track(built_in.source, Direction::Forward).route().is_some();
    for (i, built_in) in built_in_tracks().iter().filter(has_route).enumerate() {
        for model in (i..i + cars).map(|model| model % built_in_cars().len()) {
            let level = AiLevel::ALL[(3 + i / 4 + model) % AiLevel::ALL.len()];
            let races = Weather::ALL.map(|it| race(built_in, Direction::Forward, model as u8, level, it));
            faults.extend(races.concat());
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_top_level_races_through_rain_and_showers_without_touching_a_wall() {
    let [dry, rain, showers] = Weather::ALL.map(|weather| {
        let rules = Rules { weather, ..Rules::new(Mode::Race, 2) };
        let track = track(built_in_tracks()[0].source, Direction::Forward);
        let (_, standings) = finish(Field::under(rules, track, &[(1, AiLevel::Expert); 2]));
        assert!(standings.iter().all(|it| it.finished() && it.resets + it.wall_hits == 0), "{standings:#?}");
        standings[0].time.map_or(0.0, Millis::seconds)
    });
    assert!(1.02 * dry < showers && showers < rain && rain < 1.25 * dry, "{dry} {showers} {rain}");
}

#[test]
fn sixteen_cars_race_the_mountain_road() {
    assert_eq!(race(&built_in_tracks()[5], Direction::Reverse, 3, AiLevel::Expert, Weather::Dry), [""; 0]);
}

#[test]
fn the_top_level_laps_every_enclosed_track_near_the_ideal() {
    for (built_in, model) in built_in_tracks().iter().zip([3, 0, 1, 3, 2, 1]) {
        assert_eq!(hot_lap(built_in, Direction::Forward, model), [""; 0]);
    }
}

#[test]
fn a_full_grid_of_mixed_cars_and_levels_gets_round_the_test_track() {
    let grid: Vec<_> =
        (0..MAX_CARS).map(|car| ((car % built_in_cars().len()) as u8, AiLevel::ALL[car / 3 % 4])).collect();
    let (_, standings) = finish(Field::new(track(TEST_TRACK.source, Direction::Forward), 1, &grid));
    assert!(standings.iter().all(|standing| standing.finished() && standing.resets == 0), "{standings:#?}");
}

#[test]
fn a_jam_at_the_first_hairpin_clears_without_resets() {
    for (model, level) in [(1, AiLevel::Hard), (3, AiLevel::Easy)] {
        let mut field =
            Field::new(track(built_in_tracks()[5].source, Direction::Forward), 1, &[(model, level); CARS]);
        for _ in 0..45 * TICK_RATE {
            field.step();
        }
        assert!(
            field
                .race
                .scoreboard(&field.state, &field.entities)
                .standings
                .iter()
                .all(|standing| standing.resets == 0),
            "{level:?}"
        );
    }
}
