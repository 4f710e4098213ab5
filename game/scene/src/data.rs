//! What is seen from a track's start, worked out on the CPU and ready to upload.

use std::sync::Arc;

use glam::{Affine3A, Vec3};
use hairpin_render::{Environment, Instance, MeshData, Picture};
use hairpin_sim::{CarSpec, Direction, RacingLine, Track, built_in_cars};

use super::circuit::Circuit;
use super::circuit::markers::Marker;
use super::land::Land;
use super::landscape::Style;
use super::scenery::Levels;
use super::signs;
use super::squares::Loader;

/// A model and its copies.
pub(super) struct Piece {
    pub(super) levels: Levels,
    pub(super) instances: Vec<Instance>,
    pub(super) grows_in: bool,
    /// Metres within which it is drawn on every preset.
    pub(super) always_within: f32,
}

impl Piece {
    /// A model that was built where it stands.
    pub(super) fn in_place(levels: Levels, casts_shadow: bool) -> Self {
        let instances = vec![Instance { casts_shadow, ..Instance::at(Affine3A::IDENTITY) }];
        Self { levels, instances, grows_in: false, always_within: 0.0 }
    }
}

/// The slow half of making a [`Scene`](super::Scene). It needs no GPU, so any thread can do it.
pub struct SceneData {
    pub(super) environment: Environment,
    /// Those that are in no square.
    pub(super) pieces: Vec<Piece>,
    pub(super) markings: Vec<Piece>,
    pub(super) loader: Loader,
    pub(super) signs: Picture,
    pub(super) backdrop: MeshData,
    pub(super) start_lamps: Vec<Affine3A>,
    pub(super) markers: Vec<Marker>,
}

impl SceneData {
    pub fn new(track: &Arc<Track>) -> Self {
        let style = Style::of(track.world().landscape());
        let environment = style.sky.environment(start_direction(track));
        let land = Land::new(track, &style);
        let line = racing_line(track);
        let circuit = Circuit::new(&land, line.clone());
        Self {
            environment,
            signs: signs::texture(track.name()),
            backdrop: land.backdrop(),
            start_lamps: circuit.start_lamps(),
            markers: circuit.markers(),
            pieces: circuit.fixed_pieces(),
            markings: circuit.markings(),
            loader: Loader::new(track, line),
        }
    }
}

/// The way that the start straight runs when the track is not reversed, so that the sun stays put.
pub(super) fn start_direction(track: &Track) -> Vec3 {
    let forward = track.road().sections()[0].forward.with_y(0.0).normalize();
    if track.direction() == Direction::Reverse { -forward } else { forward }
}

/// The racing line along which the road is worn. It is the GT's, whichever cars are racing.
pub(super) fn racing_line(track: &Track) -> RacingLine {
    let gt =
        built_in_cars().iter().find(|car| car.id == "gt").and_then(|car| CarSpec::parse(car.source).ok());
    RacingLine::new(track.road(), &gt.expect("the built-in cars are tested"))
}
