//! A track's whole scenery, worked out on the CPU and ready to upload.

use glam::{Affine3A, Vec3};
use hairpin_render::{Environment, Instance, MeshData, Picture};
use hairpin_sim::{CarSpec, Direction, RacingLine, Track, built_in_cars};

use super::circuit::Circuit;
use super::circuit::markers::Marker;
use super::land::Land;
use super::landscape::Style;
use super::scenery::{Levels, SAILS_HUB, SceneryKind};
use super::signs;
use super::site::Site;
use crate::camera::Solid;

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
    pub(super) pieces: Vec<Piece>,
    pub(super) solids: Vec<Solid>,
    pub(super) signs: Picture,
    pub(super) backdrop: MeshData,
    pub(super) start_lamps: Vec<Affine3A>,
    pub(super) markers: Vec<Marker>,
    /// The hub of each windmill's sails.
    pub(super) windmills: Vec<Affine3A>,
}

impl SceneData {
    pub fn new(track: &Track) -> Self {
        let style = Style::of(track.world().landscape());
        let environment = style.sky.environment(start_direction(track));
        let land = Land::new(track, &style);
        let circuit = Circuit::new(&land, racing_line(track));
        let site = Site::new(&circuit, environment.sun_direction);
        let hub = |mill: &Instance| mill.transform * Affine3A::from_translation(SAILS_HUB);
        Self {
            environment,
            signs: signs::texture(track.name()),
            backdrop: land.backdrop(),
            start_lamps: circuit.start_lamps(),
            markers: circuit.markers(),
            windmills: site.copies_of(SceneryKind::Windmill).map(hub).collect(),
            solids: site.solids().collect(),
            pieces: land.pieces().into_iter().chain(circuit.pieces()).chain(site.into_pieces()).collect(),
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
