//! Generated logs of known circuits, under each kind of noise that a receiver or a day at the track adds.

use std::f64::consts::TAU;

use fastrand::Rng;
use glam::DVec2;

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Noise {
    /// A phone that is 20 m off as a rule.
    Drift,
    WildRuns,
    StaleStart,
    Paddock,
    SmallLoop,
    /// The signal is lost for some seconds at a time.
    Gaps,
    /// Ten or more fixes a second, each of them metres off.
    Scatter,
    /// The first six, with half the drift.
    Several,
    /// Drift of 5 to 20 m, with only one to three laps to average.
    FewLaps,
    /// The same drift on a track of 500 to 1,200 m, over one to eight laps.
    Kart,
    /// One fix in 2 to 5 s.
    Sparse,
}

use Noise::*;

pub(super) fn between(random: &mut Rng, least: f64, most: f64) -> f64 {
    least + (most - least) * random.f64()
}

pub(super) fn towards(angle: f64) -> DVec2 {
    DVec2::new(libm::cos(angle), libm::sin(angle))
}

/// With a deviation of 1 along each axis.
pub(super) fn normal(random: &mut Rng) -> DVec2 {
    towards(TAU * random.f64()) * (-2.0 * libm::log(1.0 - random.f64())).sqrt()
}

fn lengths(road: &[DVec2]) -> impl Iterator<Item = f64> {
    road.windows(2).map(|pair| pair[0].distance(pair[1]))
}

/// Straights and corners round a middle, anticlockwise, in points about 2 m apart. It is 1 to 6 km long and
/// its tightest corners have a radius of 15 m, or for karts 500 to 1,200 m and 10 m.
fn circuit(random: &mut Rng, is_for_karts: bool) -> Vec<DVec2> {
    let (sizes, radii, length) = match is_for_karts {
        true => ([90.0, 200.0], [10.0, 40.0], 500.0..1200.0),
        false => ([200.0, 900.0], [15.0, 110.0], 1000.0..6000.0),
    };
    loop {
        let (count, size) = (random.usize(7..18), between(random, sizes[0], sizes[1]));
        let corners = Vec::from_iter((0..count).map(|i| {
            let angle = (i as f64 + between(random, -0.3, 0.3)) * TAU / count as f64;
            towards(angle) * DVec2::new(1.3, 0.7) * size * between(random, 0.4, 1.0)
        }));
        let (mut arcs, mut tightest) = (Vec::new(), f64::MAX);
        for i in 0..count {
            let (arriving, leaving) =
                (corners[i] - corners[(i + count - 1) % count], corners[(i + 1) % count] - corners[i]);
            let angle = line::turn(arriving, leaving);
            let tangent = libm::tan(angle.abs() / 2.0);
            let radius = between(random, radii[0], radii[1])
                .min(0.48 * arriving.length().min(leaving.length()) / tangent);
            let outwards = -arriving.normalize().perp() * angle.signum() * radius;
            let centre = corners[i] - arriving.normalize() * radius * tangent - outwards;
            arcs.extend(
                (0..=24).map(|step| centre + towards(angle * f64::from(step) / 24.0).rotate(outwards)),
            );
            tightest = tightest.min(radius);
        }
        arcs.push(arcs[0]);
        if tightest >= radii[0] && length.contains(&lengths(&arcs).sum::<f64>()) {
            let mut road = evenly(&arcs);
            let start = random.usize(..road.len());
            road.rotate_left(start);
            return road;
        }
    }
}

/// Points about 2 m apart, without the last.
fn evenly(corners: &[DVec2]) -> Vec<DVec2> {
    let fixes = Vec::from_iter(corners.iter().map(|at| line::Fix::new(at.x, at.y, None)));
    let along = line::distances(&fixes);
    let total = along[along.len() - 1];
    let count = (total / 2.0) as usize;
    (0..count).map(|i| line::fix_at(&fixes, &along, total * i as f64 / count as f64).at).collect()
}

/// The road that is driven in a session.
fn session(random: &mut Rng, lap: &[DVec2], has: impl Fn(Noise) -> bool) -> Vec<DVec2> {
    let laps = random.usize(match () {
        () if has(Drift) => 4..=10,
        () if has(FewLaps) => 1..=3,
        () if has(Kart) => 1..=8,
        () if has(Gaps) => 3..=5,
        () => 1..=5,
    });
    let beyond = if random.bool() { 0 } else { random.usize(..lap.len() / 3) };
    let mut road = Vec::from_iter(lap.iter().copied().cycle().take(laps * lap.len() + beyond + 1));
    let heading = |road: &[DVec2], i: usize| (road[i + 1] - road[i]).normalize();
    if has(SmallLoop) {
        let i = random.usize(100..road.len() - 100);
        let (radius, times) = (between(random, 25.0, 45.0), random.usize(2..=3));
        // On the outside, where it has room.
        let inwards = heading(&road, i).perp() * radius;
        let circle = Vec::from_iter(
            (0..=60).map(|step| road[i] - inwards + towards(-TAU * f64::from(step) / 60.0).rotate(inwards)),
        );
        road.splice(i..i, evenly(&circle).repeat(times));
    }
    if has(Paddock) {
        let (far, forwards) = (between(random, 100.0, 600.0), heading(&road, 0));
        let gate = road[0] - forwards * 40.0 - forwards.perp() * 15.0;
        let bend = gate + road[0].normalize() * far / 2.0;
        let tent = bend + towards(between(random, -1.0, 1.0)).rotate(road[0].normalize()) * far / 2.0;
        let way_in = evenly(&[tent, bend, gate, road[0]]);
        if beyond == 0 && random.bool() {
            let exit = road[0] + forwards * 30.0 - forwards.perp() * 20.0;
            road.extend(&evenly(&[road[0], exit, bend + 4.0, tent + 4.0])[1..]);
        }
        road.splice(..0, way_in);
    }
    road
}

/// Where a car is at each tick, as fast as the bends allow.
fn drive(road: &[DVec2], top_speed: f64, seconds: f64) -> Vec<DVec2> {
    let mut speeds = Vec::from_iter((0..road.len()).map(|i| {
        let [before, after] = [i.saturating_sub(4), (i + 4).min(road.len() - 1)].map(|other| road[other]);
        (9.0 * 8.0 / line::turn(road[i] - before, after - road[i]).abs().max(1e-6)).sqrt().min(top_speed)
    }));
    (1..road.len()).for_each(|i| speeds[i] = speeds[i].min((speeds[i - 1].powi(2) + 4.0 * 4.0).sqrt()));
    (1..road.len())
        .rev()
        .for_each(|i| speeds[i - 1] = speeds[i - 1].min((speeds[i].powi(2) + 4.0 * 9.0).sqrt()));
    let (mut places, mut due) = (Vec::new(), 0.0);
    for (i, length) in lengths(road).enumerate() {
        let takes = length / speeds[i];
        while due < takes {
            places.push(road[i].lerp(road[i + 1], due / takes));
            due += seconds;
        }
        due -= takes;
    }
    places
}

/// A lap timer's CSV file, and the length of the circuit.
fn log(noise: Noise, seed: u64) -> (String, f64) {
    let random = &mut Rng::with_seed(seed * 16 + noise as u64);
    let has = |kind: Noise| noise == kind || noise == Several && (kind as u8) < Scatter as u8;
    let lap = circuit(random, has(Kart));
    let rates: &[f64] = match () {
        () if has(Drift) || has(FewLaps) || has(Kart) => &[1.0],
        () if has(Scatter) => &[10.0, 25.0],
        () if has(Sparse) => &[0.5, 0.33, 0.25, 0.2],
        () => &[1.0, 1.0, 5.0, 10.0],
    };
    let seconds = 1.0 / rates[random.usize(..rates.len())];
    let road = session(random, &lap, has);
    let top_speed = between(random, 25.0, 60.0) * if has(Kart) { 0.5 } else { 1.0 };
    let mut places = drive(&road, top_speed, seconds);
    if has(Paddock) {
        let wait = between(random, 10.0, 600.0) / seconds;
        places.splice(..0, vec![places[0]; wait.min(2000.0) as usize]);
    }

    // The error wanders, and forgets where it was in half a minute or a few.
    let drift = match noise {
        Drift => 20.0,
        Several => 10.0,
        FewLaps | Kart => between(random, 5.0, 20.0),
        _ => 2.5,
    } / 2.0_f64.sqrt();
    let memory = libm::exp(-seconds / between(random, 30.0, 180.0));
    let scatter =
        if has(Scatter) { between(random, 1.0, 3.0) } else { between(random, 0.0, 0.8) * seconds.min(1.0) };
    let mut error = normal(random) * drift;
    for place in &mut places {
        error = error * memory + normal(random) * drift * (1.0 - memory * memory).sqrt();
        *place += error + normal(random) * scatter;
    }
    for _ in 0..if has(WildRuns) { 1 + places.len() / (100.0 / seconds) as usize } else { 0 } {
        let (from, count) = (random.usize(3..places.len() - 12), random.usize(1..=8));
        let wild = |random: &mut Rng| towards(TAU * random.f64()) * 80.0 * libm::pow(40.0, random.f64());
        let (offset, is_together) = (wild(random), random.bool());
        places[from..from + count]
            .iter_mut()
            .for_each(|place| *place += if is_together { offset } else { wild(random) });
    }
    for _ in 0..if has(Gaps) { random.usize(1..=4) } else { 0 } {
        let count = (between(random, 3.0, 10.0) / seconds) as usize;
        let from = random.usize(1..places.len() - count - 1);
        places.drain(from..from + count);
    }
    if has(StaleStart) {
        let stale = places[0] + towards(TAU * random.f64()) * 50.0 * libm::pow(1000.0, random.f64().powi(2));
        places.splice(..0, vec![stale; random.usize(1..5)]);
    }

    // Metres in a degree at 47° north.
    let degree = DVec2::new(76_056.0, 111_171.0);
    let mut text = "time,lat,lon\n".to_owned();
    for (tick, place) in places.iter().enumerate() {
        let place = DVec2::new(3.0, 47.0) + *place / degree;
        writeln!(text, "{:.2},{:.7},{:.7}", tick as f64 * seconds, place.y, place.x).unwrap();
    }
    (text, lengths(&lap).sum::<f64>() + lap[0].distance(lap[lap.len() - 1]))
}

/// How many logs gave their circuit, how many were refused or put in doubt, and how many gave a wrong track.
///
/// `HAIRPIN_LOGS=250` tries so many of each kind, and keeps those that fail in the folder for temporary files.
/// `HAIRPIN_FIRST_SEED` chooses other logs.
fn outcomes(kinds: &[Noise], usual_count: u64) -> [usize; 3] {
    let setting = |name| std::env::var(name).ok().map(|number| number.parse::<u64>().unwrap());
    let (many, first) = (setting("HAIRPIN_LOGS"), setting("HAIRPIN_FIRST_SEED").unwrap_or(0));
    let (each, mut right, mut refused, mut wrong) = (many.unwrap_or(usual_count), 0, 0, 0);
    for &noise in kinds {
        let mut errors = Vec::new();
        for seed in first..first + each {
            let (text, length) = log(noise, seed);
            let fault = match length_error(&text, length) {
                Ok(Ok(error)) => {
                    errors.push(100.0 * error);
                    continue;
                }
                Ok(Err(fault)) => {
                    wrong += 1;
                    fault
                }
                Err(error) => {
                    refused += 1;
                    error.to_string()
                }
            };
            println!("  {noise:?} {seed}, {length:.0} m: {fault}");
            if many.is_some() {
                std::fs::write(std::env::temp_dir().join(format!("hairpin-{noise:?}-{seed}.csv")), text)
                    .unwrap();
            }
        }
        errors.sort_by(f64::total_cmp);
        if let [least, .., most] = errors[..] {
            let (count, usual) = (errors.len(), errors[errors.len() / 2]);
            println!("{noise:?}: {count} of {each}; from {least:+.1}% to {most:+.1}%, median {usual:+.1}%");
        }
        right += errors.len();
    }
    println!("{right} within 2.5%, {refused} refused, {wrong} wrong");
    [right, refused, wrong]
}

/// As a share of `length`. The inner error describes a track that is wrong.
fn length_error(log: &str, length: f64) -> Result<Result<f64, String>, ImportError> {
    let imported = try_import(log, &ImportOptions::default())?;
    let error = f64::from(imported.track.road().length()) / length - 1.0;
    let is_right = error.abs() <= 0.025 && !is_clockwise(&imported) && bridges(&imported) == 0;
    Ok(if is_right {
        Ok(error)
    } else {
        Err(format!("WRONG by {:.1}%: {:?}", 100.0 * error, sentences(&imported)))
    })
}

#[test]
fn a_noisy_log_gives_its_circuit_or_is_refused() {
    let [right, refused, wrong] =
        outcomes(&[Drift, WildRuns, StaleStart, Paddock, SmallLoop, Gaps, Scatter, Several], 13);
    assert!(wrong == 0 && refused * 99 <= right);
}

/// Many of these logs do not hold their circuit's length to 2.5%, so many are refused.
#[test]
fn a_poor_log_gives_its_circuit_or_is_in_doubt() {
    let [right, refused, wrong] = outcomes(&[FewLaps, Kart, Sparse], 20);
    assert!(wrong == 0 && right > refused);
}

#[test]
fn laps_that_drift_alike_are_in_doubt() {
    // The lengths of these four laps agree, and their average is 2.7% too long.
    assert_refused(log(Drift, 73).0, "too far to match well");
}

#[test]
fn a_long_wait_with_a_wandering_receiver_is_no_lap() {
    let random = &mut Rng::with_seed(2);
    let mut error = DVec2::ZERO;
    let waiting = Vec::from_iter((0..1500).map(|_| {
        error = error * 0.98 + normal(random) * 1.8;
        (300.0 + error.x, error.y)
    }));
    let imported = import(table(waiting.iter().copied().chain(oval(80, 300.0)).chain(waiting.clone())));
    assert!((imported.track.road().length() / 1531.0 - 1.0).abs() < 0.025, "{:?}", sentences(&imported));
}

#[test]
fn the_average_of_the_laps_is_nearer_to_the_road_than_any_one() {
    let random = &mut Rng::with_seed(1);
    let mut error = DVec2::ZERO;
    let circle = |point: u32| towards(TAU * f64::from(point) / 75.0) * 300.0;
    let places = Vec::from_iter((0..75 * 12).map(|point| {
        error = error * 0.95 + normal(random) * 3.0;
        circle(point) + error
    }));
    // From a circle, wherever its middle is taken to be.
    let unroundness = |lap: &[DVec2]| {
        let middle = lap.iter().sum::<DVec2>() / lap.len() as f64;
        (lap.iter().map(|at| (at.distance(middle) - 300.0).powi(2)).sum::<f64>() / lap.len() as f64).sqrt()
    };
    let imported = import(table(places.iter().map(|at| (at.x, at.y))));
    let road =
        Vec::from_iter(imported.track.road().sections().iter().map(|section| plan(section).as_dvec2()));
    let best_lap = places.chunks(75).map(unroundness).fold(f64::MAX, f64::min);
    assert!(unroundness(&road) < 0.7 * best_lap, "{} {best_lap}", unroundness(&road));
    assert_says(&imported, &["Averaged 12 laps"]);
}
