//! The cost of a tick, and of getting a track ready: `cargo bench -p hairpin-sim`.

#[path = "../tests/field/mod.rs"]
mod field;

use std::hint::black_box;

use criterion::{Criterion, criterion_main};
use field::{Field, track};
use hairpin_sim::*;

/// Ticks are taken this far apart, all through the race.
const SAMPLE_EVERY: usize = 37;

/// Moments of a three-lap race of GT cars on the first circuit, from lights out to the flag. Each
/// iteration steps the next of them, so the mean is that of a tick over the whole race.
fn tick(criterion: &mut Criterion) {
    for cars in [16, 32] {
        let circuit = track(built_in_tracks()[0].source, Direction::Forward);
        let mut field = Field::new(circuit, 3, &vec![(1, AiLevel::Hard); cars]);
        let mut moments = Vec::new();
        while !field.is_over() {
            let (state, cars) = (field.state.clone(), field.entities.clone());
            let inputs = field.step();
            if state.tick() >= Race::START && (state.tick().0 as usize).is_multiple_of(SAMPLE_EVERY) {
                moments.push((state, cars, inputs));
            }
        }
        let mut next = moments.iter().cycle();
        criterion.bench_function(&format!("tick of {cars} cars"), |bencher| {
            bencher.iter(|| {
                let (state, cars, inputs) = next.next().expect("the race had ticks");
                field.entities.clone_from(cars);
                field.race.step(&mut state.clone(), &mut field.entities, inputs, &mut field.scratch);
            });
        });
    }
}

/// The first minute of 16 GT cars and their drivers on a newly built track, so that making the tiles of open ground
/// counts too. The first track is enclosed.
fn open_ground(criterion: &mut Criterion) {
    for built_in in built_in_tracks()
        .iter()
        .filter(|track| ["orchard", "harbour", "pinewood", "skyway"].contains(&track.id))
    {
        criterion.bench_function(&format!("first minute of 16 cars on {}", built_in.id), |bencher| {
            let on_the_grid =
                || Field::new(track(built_in.source, Direction::Forward), 3, &[(1, AiLevel::Hard); 16]);
            let race = |mut field: Field| (0..60 * TICK_RATE).for_each(|_| drop(field.step()));
            bencher.iter_batched(on_the_grid, race, criterion::BatchSize::PerIteration);
        });
    }
}

/// Every tick of the ten seconds in which 16 cars plough through 200 props, and the same ticks on a clear road.
fn ploughing(criterion: &mut Criterion) {
    let yard = include_str!("../tests/field/yard.toml");
    let clear = &yard[..yard.find("props = [").expect("it has props")];
    for (name, source) in [("16 cars ploughing through 200 props", yard), ("the same with no props", clear)] {
        let mut field = Field::new(track(source, Direction::Forward), 3, &[(1, AiLevel::Hard); 16]);
        (0..Race::START.0 + 3 * TICK_RATE).for_each(|_| drop(field.step()));
        let moment = |_| (field.state.clone(), field.entities.clone(), field.step());
        let moments = Vec::from_iter((0..10 * TICK_RATE).map(moment));
        let mut next = moments.iter().cycle();
        criterion.bench_function(&format!("tick of {name}"), |bencher| {
            bencher.iter(|| {
                let (state, entities, inputs) = next.next().expect("there are ticks");
                field.entities.clone_from(entities);
                field.race.step(&mut state.clone(), &mut field.entities, inputs, &mut field.scratch);
            });
        });
    }
}

/// From the file's text to a grid of drivers in four models of car, and the terrain.
fn ready(criterion: &mut Criterion) {
    let longest = built_in_tracks()
        .iter()
        .max_by_key(|built_in| track(built_in.source, Direction::Forward).road().sections().len());
    let source = longest.expect("there are tracks").source;
    criterion.bench_function("the longest track ready to race", |bencher| {
        bencher.iter(|| {
            let grid = [0, 1, 2, 3].map(|model| (model, AiLevel::Medium));
            let field = Field::new(track(source, Direction::Forward), 3, &grid);
            black_box(field.race.track().world().terrain());
        });
    });
}

fn benches() {
    tick(&mut Criterion::default().configure_from_args());
    ploughing(&mut Criterion::default().configure_from_args());
    open_ground(&mut Criterion::default().sample_size(10).configure_from_args());
    ready(&mut Criterion::default().sample_size(10).configure_from_args());
}

criterion_main!(benches);
