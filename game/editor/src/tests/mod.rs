mod drawing;
mod mending;
mod shaping;

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hairpin_content::{
    Edit, Item, PropKind, RoadProblem, SceneryKind, Stunt, Surface, TrackDocument, TrackKind, built_in_tracks,
};
use hairpin_sim::{Direction, Track};

use crate::draw::{self, Line};
use crate::stunts::{self, Feature};
use crate::{Clip, Ids, Map, Part, Refusal, Reshape, Riders, RoadId, Selection, Station, items, kind, mend};

struct Bench {
    document: TrackDocument,
    map: Map,
    ids: Ids,
}

impl Bench {
    fn of(document: TrackDocument) -> Self {
        Self { map: Map::new(&document), document, ids: Ids::new(1) }
    }

    fn drawn(line: &Line) -> Self {
        Self::of(draw::new_track(line, "Drawn", 1).unwrap().unwrap())
    }

    /// With its start where the line began.
    fn as_drawn(line: &Line) -> Self {
        let mut bench = Self::drawn(line);
        let station = bench.map.station_near(line.places[0], 30.0).unwrap();
        bench.apply(|map, ids| kind::move_start(map, station, ids).unwrap());
        bench
    }

    fn built_in(id: &str) -> Self {
        Self::of(
            TrackDocument::parse(built_in_tracks().iter().find(|track| track.id == id).unwrap().source)
                .unwrap(),
        )
    }

    fn apply(&mut self, tool: impl FnOnce(&Map, &mut Ids) -> Vec<Edit>) {
        self.document.apply_all(tool(&self.map, &mut self.ids)).unwrap();
        self.map = self.map.after_edits(&self.document);
    }

    fn mend(&mut self) {
        let edits = mend::all(&self.document, &[], &mut self.ids);
        self.apply(|_, _| edits);
    }

    fn faults(&self) -> Vec<String> {
        Track::faults(&self.map.spec).iter().map(|fault| fault.error.to_string()).collect()
    }

    #[track_caller]
    fn track(&self) -> Track {
        Track::build(&self.document.spec(), Direction::Forward).unwrap()
    }

    fn add(&mut self, feature: Feature, along: f32) -> Result<(), Refusal> {
        let station = Some(Station { road: RoadId::Main, along });
        let edits = stunts::add(&self.map, feature, station, Vec2::ZERO, Vec2::X, &mut self.ids)?;
        self.apply(|_, _| edits);
        Ok(())
    }
}

/// A curve from 0 to `turns`, drawn by a hand that shakes by a pixel or two.
fn by_hand(turns: f32, curve: impl Fn(f32) -> Vec2) -> Line {
    let mut random = fastrand::Rng::with_seed(3);
    let places = (0..=200)
        .map(|step| curve(step as f32 / 200.0 * turns * TAU) + Vec2::new(random.f32(), random.f32()) * 2.0);
    Line { places: places.collect(), pixel: 1.0 }
}

fn oval(turns: f32) -> Line {
    by_hand(turns, |angle| Vec2::from_angle(angle) * Vec2::new(380.0, 200.0))
}

fn through(places: &[[f32; 2]]) -> Line {
    Line { places: places.iter().copied().map(Vec2::from).collect(), pixel: 1.0 }
}

/// A closed scribble with bays, spikes and often crossings.
fn scribble(seed: u64) -> Line {
    let mut random = fastrand::Rng::with_seed(seed);
    let wildness = 80.0 + 360.0 * random.f32();
    let waves = [2.0, 3.0, -1.0, -2.0, 4.0, 5.0f32]
        .map(|rate| (rate, random.f32() * wildness / rate.abs(), random.f32() * TAU));
    by_hand(0.9 + 0.2 * random.f32(), |angle| {
        let wave = |&(rate, size, phase): &(f32, f32, f32)| Vec2::from_angle(rate * angle + phase) * size;
        Vec2::from_angle(angle) * Vec2::new(260.0, 160.0) + waves.iter().map(wave).sum::<Vec2>()
    })
}
