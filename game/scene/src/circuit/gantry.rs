//! Gantries over the track: the start's, with its lamps, a sprint's finish, and sponsors' along the straights.

use std::f32::consts::PI;
use std::ops::Range;

use glam::{Affine3A, Mat3, Vec3, Vec3Swizzles, vec3};
use hairpin_render::{Finish, Instance, Material, MeshData, Particle, Rgb};
use hairpin_sim::{RacePhase, START_LIGHTS, Section};

use super::{Circuit, Hand};
use crate::scenery::matte;
use crate::signs::{BANNER_ASPECT, Sign};

const FRAME: Finish = matte(0x2c323c);
/// Metres from the beam down to a leg's foot, unless the land is lower still.
const LEG_LENGTH: f32 = 16.0;
const BEAM_HEIGHT: f32 = 1.9;
const BEAM_DEPTH: f32 = 0.9;
const LAMP_PITCH: f32 = 1.15;
/// Metres from the beam down to the lamps' centres.
const LAMP_DROP: f32 = 0.62;
const LAMP_RADIUS: f32 = 0.42;
const LAMP_COLOUR: Rgb = Rgb::new(0.3, 0.006, 0.004);
/// A straight this many metres long gets a sponsor's gantry.
const SPONSORED_STRAIGHT: f32 = 130.0;

/// One start lamp, facing +Z.
pub(crate) fn lamp() -> MeshData {
    let mut mesh = MeshData::new();
    mesh.ellipsoid(
        Vec3::ZERO,
        vec3(LAMP_RADIUS, LAMP_RADIUS, 0.12),
        12,
        Material::Lamp.of(LAMP_COLOUR * 0.3),
    );
    mesh.smooth(1.0);
    mesh
}

/// Each of [`Circuit::start_lamps`], with its halo if it has one. That makes it readable from the back of the grid.
pub(crate) fn shine(
    places: &[Affine3A],
    phase: RacePhase,
    eye: Vec3,
) -> impl Iterator<Item = (Instance, Option<Particle>)> {
    let lights = if let RacePhase::Countdown { lights, .. } = phase { lights } else { 0 };
    (0..START_LIGHTS).cycle().zip(places).map(move |(number, &place)| {
        let (is_lit, position) = (number < lights, place.transform_point3(Vec3::Z * 0.2));
        // A halo is drawn in front of what is near it, so one on the far side would come through the gantry.
        let faces_the_eye = place.transform_vector3(Vec3::Z).dot(eye - position) > 0.0;
        let halo = Particle {
            position,
            radius: LAMP_RADIUS * 1.45,
            colour: LAMP_COLOUR * 12.0,
            opacity: 0.8,
            glow: 1.0,
            ..Default::default()
        };
        let lamp = Instance { lamp: f32::from(is_lit), casts_shadow: false, ..Instance::at(place) };
        (lamp, (is_lit && faces_the_eye).then_some(halo))
    })
}

/// A beam's place: its origin is under its middle, and +Z faces the oncoming cars.
struct Span {
    place: Affine3A,
    half_width: f32,
}

#[derive(Clone, Copy)]
enum Purpose {
    Start,
    Finish,
    Sponsor(usize),
}

impl Circuit<'_> {
    /// Where each start lamp hangs, in the order that they light: those that face the grid, then those on the back.
    pub(crate) fn start_lamps(&self) -> Vec<Affine3A> {
        let Some(beam) = self.gantries.first().map(|&row| self.span(row).place) else { return Vec::new() };
        let across = |lamp: u8| (f32::from(lamp) - f32::from(START_LIGHTS - 1) / 2.0) * LAMP_PITCH;
        let row = |face: Affine3A| {
            (0..START_LIGHTS)
                .map(move |lamp| face * Affine3A::from_translation(vec3(across(lamp), -LAMP_DROP, 0.3)))
        };
        [beam, beam * Affine3A::from_rotation_y(PI)].into_iter().flat_map(row).collect()
    }

    /// Cars can hit the legs of the start's and the finish's. A sponsor's stands only where a fence keeps them away.
    pub(super) fn choose_gantries(&self) -> Vec<usize> {
        let straights =
            self.corners.iter().filter(|corner| self.is_fenced && corner.approach > SPONSORED_STRAIGHT);
        let rows = straights.map(|corner| self.before(corner.sections.start, corner.approach * 0.62));
        let far_from_lines = |&row: &usize| {
            let finish = if self.road.is_loop() { self.count() } else { self.road.finish() };
            row.abs_diff(self.road.start()).min(row.abs_diff(finish)) > self.sections_in(SPONSORED_STRAIGHT)
        };
        let is_built_up = |section: &&Section| section.on_bridge || section.feature.is_some();
        let built_up = Vec::from_iter(self.road.sections().iter().filter(is_built_up));
        let has_room = |&row: &usize| {
            let leg_is_clear = |hand| self.land.relief.distance(self.edge(row, hand).at(2.0, 0.0).xz()) > 1.0;
            Hand::BOTH.into_iter().all(leg_is_clear)
                && built_up.iter().all(|other| other.centre.distance(self.section(row).centre) >= 40.0)
        };
        self.road.gantries().chain(rows.filter(far_from_lines).filter(has_room)).collect()
    }

    pub(super) fn add_gantries(&self, rows: Range<usize>, mesh: &mut MeshData) {
        for (number, &row) in self.gantries.iter().enumerate().filter(|(_, row)| rows.contains(row)) {
            let purpose = match number {
                0 => Purpose::Start,
                1 if !self.road.is_loop() => Purpose::Finish,
                _ => Purpose::Sponsor(number * 2),
            };
            let (span, terrain) = (self.span(row), self.land.track.world().terrain());
            let drops = self.section(row).gantry_tops().map(|top| top.y - terrain.ground(top.xz()).0.y + 1.0);
            mesh.append(
                &gantry(span.half_width, drops.into_iter().fold(LEG_LENGTH, f32::max), purpose),
                span.place,
            );
        }
    }

    fn span(&self, row: usize) -> Span {
        let [left, right] = self.section(row).gantry_tops();
        let across = (right - left).normalize();
        let axes = Mat3::from_cols(across, Vec3::Y, across.cross(Vec3::Y));
        Span {
            place: Affine3A::from_mat3_translation(axes, left.midpoint(right)),
            half_width: left.distance(right) / 2.0,
        }
    }
}

fn gantry(half_width: f32, leg_length: f32, purpose: Purpose) -> MeshData {
    let mut mesh = MeshData::new();
    // A lattice leg, and then its mirror image.
    let chord = |side: f32, down: f32| vec3(half_width, -down, side * 0.55);
    for side in [-1.0, 1.0] {
        mesh.tube([chord(side, leg_length), chord(side, 0.0)], [0.17; 2], 4, FRAME);
    }
    for brace in 0..9 {
        let side = if brace % 2 == 0 { 1.0 } else { -1.0 };
        mesh.tube([chord(side, brace as f32), chord(-side, brace as f32 + 1.0)], [0.07; 2], 3, FRAME);
    }
    mesh.mirror_x();
    mesh.cuboid(
        Vec3::Y * BEAM_HEIGHT / 2.0,
        vec3(half_width * 2.0 + 0.6, BEAM_HEIGHT + 0.2, BEAM_DEPTH),
        FRAME,
    );

    let mut face = MeshData::new();
    let mut banner = |sign: Sign, [left, right]: [f32; 2], part: f32| {
        let corners = [(left, 0.0), (right, 0.0), (right, BEAM_HEIGHT), (left, BEAM_HEIGHT)];
        sign.add_part(&mut face, corners.map(|(x, y)| vec3(x, y, BEAM_DEPTH / 2.0 + 0.04)), [0.0, part]);
    };
    let whole = BEAM_HEIGHT * BANNER_ASPECT;
    if let Purpose::Sponsor(number) = purpose {
        let copies = (half_width * 2.0 / whole).round().max(1.0);
        for copy in 0..copies as usize {
            banner(
                Sign::Sponsor(number),
                [copy, copy + 1].map(|edge| (edge as f32 / copies * 2.0 - 1.0) * half_width),
                1.0,
            );
        }
    } else {
        let inner = (whole * 0.55).min(half_width);
        let part = ((half_width - inner) / whole).min(1.0);
        banner(
            if matches!(purpose, Purpose::Start) { Sign::TrackName } else { Sign::Finish },
            [-inner, inner],
            1.0,
        );
        banner(Sign::Chequers, [-half_width, -inner], part);
        banner(Sign::Chequers, [inner, half_width], part);
    }
    if matches!(purpose, Purpose::Start) {
        mesh.cuboid(
            Vec3::NEG_Y * LAMP_DROP,
            vec3(f32::from(START_LIGHTS) * LAMP_PITCH + 0.2, 1.15, 0.55),
            matte(0x22262d),
        );
    }
    mesh.merge(&face);
    mesh.append(&face, Affine3A::from_rotation_y(PI));
    mesh
}
