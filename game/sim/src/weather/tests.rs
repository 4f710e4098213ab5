use super::*;
use crate::time::TICK_RATE;

fn at_second(second: u32) -> Tick {
    Tick(second * TICK_RATE)
}

fn changing(seed: u32) -> Sky {
    Sky::new(Weather::Changing, TimeOfDay::Day, seed, Landscape::Forest)
}

#[test]
fn a_dry_day_is_the_default_everywhere_and_steady_rain_is_always_wet() {
    for (seed, landscape) in (0..).zip(Landscape::all()) {
        let [dry, rain] =
            [Weather::Dry, Weather::Rain].map(|it| Sky::new(it, TimeOfDay::Day, seed, landscape));
        for tick in [0, 1000, 100_000, u32::MAX].map(Tick) {
            assert_eq!(dry.at(tick), Conditions::default());
            let Conditions { rain, snow, wetness, .. } = rain.at(tick);
            let (falls, other) = if landscape == Landscape::Snow { (snow, rain) } else { (rain, snow) };
            assert!(falls >= 0.7 && other == 0.0 && wetness == 1.0, "{landscape:?}");
        }
    }
}

#[test]
fn a_race_of_two_and_a_half_minutes_is_both_wet_and_dry() {
    let mut wet_starts = 0;
    for sky in (0..200).map(changing) {
        let wetness = Vec::from_iter((0..=150).map(|second| sky.wetness(at_second(second))));
        assert!(wetness.iter().any(|it| *it > 0.8) && wetness[150] == 0.0);
        wet_starts += usize::from(wetness[0] > 0.0);
    }
    assert!((40..80).contains(&wet_starts), "{wet_starts}");
}

#[test]
fn showers_go_on_for_hours_with_no_jump_and_as_forecast() {
    for sky in (0..8).map(changing) {
        let mut showers = 0;
        for second in 0..2 * 3600 {
            let [now, next] = [second, second + 1].map(|second| sky.at(at_second(second)));
            let numbers = |it: Conditions| [it.wetness, it.cloud, it.fog, it.rain / 3.0];
            let is_smooth = |(a, b): (f32, f32)| (0.0..=1.0).contains(&a) && (a - b).abs() < 0.08;
            assert!(numbers(now).into_iter().zip(numbers(next)).all(is_smooth), "{now:?} {next:?}");
            showers += usize::from(now.rain == 0.0 && next.rain > 0.0);

            let around = |wait: Millis| [0, 2].map(|late| sky.at(at_second(second + wait.0 / 1000 + late)));
            match sky.forecast(at_second(second)) {
                Forecast::Dry { shower_in: Some(wait) } => {
                    let [before, after] = around(wait);
                    assert!(now.wetness == 0.0 && before.rain < 1e-4 && after.rain > 0.0);
                }
                Forecast::Falling { stops_in: Some(wait) } => {
                    let [before, after] = around(wait);
                    assert!(before.wetness > 0.5 && after.rain == 0.0);
                }
                Forecast::Drying { dry_in } => assert!(now.rain == 0.0 && around(dry_in)[1].wetness == 0.0),
                other => panic!("{other:?}"),
            }
        }
        assert!((18..=35).contains(&showers), "{showers}");
    }
}

#[test]
fn fog_comes_where_the_landscape_has_it_and_not_in_every_race() {
    let foggy = |landscape| {
        let fog = |seed| Sky::new(Weather::Dry, TimeOfDay::Dusk, seed, landscape).at(Tick(0)).fog;
        (0..40).map(fog).inspect(|fog| assert!((0.0..=1.0).contains(fog))).filter(|fog| *fog > 0.0).count()
    };
    assert!([Landscape::Forest, Landscape::Coast].map(foggy).iter().all(|count| (10..30).contains(count)));
    assert_eq!([Landscape::Desert, Landscape::Canyon].map(foggy), [0, 0]);
}
