//! Flying starts.

use super::*;

fn with_run_up(source: &str) -> Heat {
    let mut heat = Heat::gridded(source, Direction::Forward, 0, &[GT]);
    heat.race.rules.mode = Mode::TimeTrial;
    (heat.state, heat.entities) =
        heat.race.start(&[Entry { model: GT, aids: Aids::STANDARD, ..Entry::default() }]);
    heat
}

#[test]
fn the_first_lap_is_timed_from_the_line_and_is_as_fast_as_the_second() {
    let mut heat = with_run_up(source("orchard"));
    assert_eq!(heat.race.phase(&heat.state), RacePhase::Running);
    let mut driver = heat.drivers(AiLevel::Expert, Device::Pad);
    assert!(heat.run_until(20.0, |heat| heat.progress(0).lap_time > Millis(0), &mut driver));
    assert!((0.0..1.5).contains(&heat.distance(0)), "{} m past the line", heat.distance(0));

    let [first, second] = [2, 3].map(|lap| {
        assert!(heat.run_until(120.0, |heat| heat.progress(0).lap == lap, &mut driver));
        heat.progress(0).last_lap.unwrap().seconds()
    });
    assert!((first / second - 1.0).abs() < 0.01, "{first} s, then {second} s");
}

#[test]
fn backing_over_the_line_starts_the_first_lap_again_but_no_later_one() {
    let mut heat = with_run_up(TEST_TRACK.source);
    let lap = heat.race.road().length();
    let mut driver = heat.drivers(AiLevel::Hard, Device::Pad);
    for (line, is_stopped) in [(0.0, true), (lap, false)] {
        assert!(heat.run_until(30.0, |heat| heat.distance(0) > line + 5.0, &mut driver));
        heat.put(0, line - 10.0, 0.0, 0.0);
        heat.step(&[]);
        assert_eq!(heat.progress(0).lap_time == Millis(0), is_stopped);
    }
}
