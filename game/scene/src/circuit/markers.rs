//! What stands beside a road on open ground and gives way to a car: gates' flags and boards. They are no part of the
//! simulation, so they are drawn afresh each frame, bowing to whatever goes through them.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec3};
use hairpin_render::{Camera, DrawList, Instance, Material, Mesh, MeshData, Renderer, Rgb, Texture, Vertex};
use hairpin_room::RaceFrame;
use hairpin_sim::{BarrierKind, CarId, Gate, Telemetry, Track};

use super::boards::{self, Board};
use super::{Circuit, Hand};
use crate::land::ease;
use crate::scenery::matte;
use crate::signs::Sign;

const FLAG_HEIGHT: f32 = 6.4;
const FLAG_WIDTH: f32 = 1.45;
const FLAG_COLOUR: Rgb = Rgb::hex(0xff6a1c);
/// Of the gate that the followed car must pass next.
const NEXT_COLOUR: Rgb = Rgb::hex(0x2cf08c);
/// Metres out to which they are drawn.
const FLAG_RANGE: f32 = 700.0;
const BOARD_RANGE: f32 = 320.0;
/// A car flattens one that is within the first of these distances, and begins to bend it at the second, m.
const BENDING: [f32; 2] = [2.0, 3.6];
/// Radians that it lies down by, and seconds that it takes to spring back and settle.
const FLATTENED: f32 = 1.45;
const SETTLING: f32 = 3.0;
/// An open gate that is further than this from the last is always pointed out, m.
const LONG_LEG: f32 = 320.0;
/// The arrow over a gate is this share of its distance high, and at least this many metres.
const ARROW_SIZE: (f32, f32) = (0.06, 3.0);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// With its gate's index.
    Flag(usize),
    Board(Sign),
    /// A lamp mast, which is drawn only after dark, and not by [`Markers`].
    Mast,
}

#[derive(PartialEq)]
pub(crate) struct Marker {
    kind: Kind,
    place: Affine3A,
    /// When a car last bent it, and the turn that this gave it.
    bent: Option<(f64, Vec3)>,
}

impl Circuit<'_> {
    pub(crate) fn markers(&self) -> Vec<Marker> {
        if self.is_enclosed() {
            return Vec::new();
        }
        let board = |Board { sign, place, .. }| Marker { kind: Kind::Board(sign), place, bent: None };
        let gates = self.land.track.route().map_or(&[][..], |route| route.gates());
        let flags = gates.iter().enumerate().flat_map(|gate| Hand::BOTH.map(|hand| self.flag(gate, hand)));
        self.boards(0..self.count()).into_iter().map(board).chain(flags.flatten()).collect()
    }

    /// None where a barrier or a gantry already shows the gate's end.
    fn flag(&self, (index, gate): (usize, &Gate), hand: Hand) -> Option<Marker> {
        let section = self.section(gate.section);
        let is_a_line = [self.road.start(), self.road.finish()].contains(&gate.section);
        if is_a_line || section.on_bridge || section.sides[hand as usize].barrier.kind != BarrierKind::Open {
            return None;
        }
        let place = section.point(gate.edges[hand as usize]).xz();
        let foot = vec3(place.x, self.land.track.world().terrain().top(place), place.y);
        let outward = self.edge(gate.section, hand).outward;
        let rotation = Quat::from_rotation_y((-outward.z).atan2(outward.x));
        Some(Marker {
            kind: Kind::Flag(index),
            place: Affine3A::from_rotation_translation(rotation, foot),
            bent: None,
        })
    }
}

pub(crate) struct Markers {
    markers: Vec<Marker>,
    flag: Mesh,
    boards: Vec<(Sign, Mesh)>,
    arrow: Mesh,
    /// For the next frame only.
    next_gate: Option<NextGate>,
}

#[derive(Clone, Copy)]
struct NextGate {
    index: usize,
    middle: Vec3,
    /// How plainly it is pointed out, from 0 to 1.
    plainness: f32,
}

impl Markers {
    pub(crate) fn new(renderer: &Renderer, markers: Vec<Marker>, signs: &Texture) -> Self {
        let mut boards: Vec<(Sign, Mesh)> = Vec::new();
        for marker in &markers {
            if let Kind::Board(sign) = marker.kind
                && boards.iter().all(|(known, _)| *known != sign)
            {
                boards.push((sign, renderer.upload_printed(&boards::mesh(sign), signs)));
            }
        }
        Self {
            markers,
            flag: renderer.upload(&flag()),
            boards,
            arrow: renderer.upload(&arrow()),
            next_gate: None,
        }
    }

    pub(crate) fn mark_next_gate(&mut self, track: &Track, frame: &RaceFrame, followed: CarId) {
        self.next_gate = next_gate(track, frame, followed);
    }

    pub(crate) fn submit(&mut self, cars: &[Telemetry], seconds: f64, camera: &Camera, list: &mut DrawList) {
        let next_gate = self.next_gate.take();
        for marker in &mut self.markers {
            let (foot, is_flag) =
                (Vec3::from(marker.place.translation), matches!(marker.kind, Kind::Flag(_)));
            let range = if is_flag { FLAG_RANGE } else { BOARD_RANGE };
            let size = (8.0 * (1.0 - foot.distance(camera.position) / range)).min(1.0);
            if size <= 0.0 {
                continue;
            }
            let instance =
                Instance::at(marker.bowed(cars, seconds) * Affine3A::from_scale(Vec3::splat(size)));
            match marker.kind {
                Kind::Flag(gate) => {
                    let is_next = next_gate.is_some_and(|next| next.index == gate);
                    list.add(&self.flag, instance.tinted(if is_next { NEXT_COLOUR } else { FLAG_COLOUR }));
                }
                Kind::Mast => {}
                Kind::Board(sign) => {
                    let meshes = self.boards.iter().filter(|(known, _)| *known == sign);
                    meshes.for_each(|(_, mesh)| list.add(mesh, instance));
                }
            }
        }
        if let Some(NextGate { middle, plainness, .. }) = next_gate.filter(|next| next.plainness > 0.0) {
            let distance = middle.distance(camera.position);
            let size = (ARROW_SIZE.0 * distance).max(ARROW_SIZE.1);
            // From afar it hangs high enough to clear hills and trees.
            let height = FLAG_HEIGHT + 0.1 * distance + 0.15 * size * (3.0 * seconds).sin() as f32;
            let spin = Quat::from_rotation_y((1.5 * seconds % f64::from(2.0 * PI)) as f32);
            let place = |height: f32, size: f32| {
                Affine3A::from_scale_rotation_translation(
                    Vec3::splat(size * plainness),
                    spin,
                    middle + Vec3::Y * height,
                )
            };
            // Smaller ones lead down from it to the gate.
            for (share, scale) in [(1.0, 1.0), (0.55, 0.55), (0.25, 0.35)] {
                let height = FLAG_HEIGHT + (height - FLAG_HEIGHT) * share;
                if share == 1.0 || distance > 80.0 {
                    let scale = if share == 1.0 { scale } else { scale * ease([80.0, 140.0], distance) };
                    list.add(
                        &self.arrow,
                        Instance {
                            casts_shadow: false,
                            ..Instance::at(place(height, size * scale.max(0.01)))
                        },
                    );
                }
            }
        }
    }
}

/// An arrow hangs over the gate only when the road alone does not lead the car there.
fn next_gate(track: &Track, frame: &RaceFrame, followed: CarId) -> Option<NextGate> {
    let (progress, (_, car)) = (frame.progress.get(followed.index())?, frame.car(followed)?);
    let (index, gates, road) = (progress.next_gate?, track.route()?.gates(), track.road());
    let section = &road.sections()[gates.get(index)?.section];
    let leg = match index.checked_sub(1) {
        Some(last) => section.distance - road.sections()[gates[last].section].distance,
        None => road.length() - road.sections()[gates.last()?.section].distance,
    };
    let astray = ease([3.0, 12.0], -track.world().spot(car.position, car.distance).inside_barrier);
    let is_open = section.sides.iter().any(|side| side.barrier.kind == BarrierKind::Open);
    let plainness = if progress.missed_gate || is_open && leg > LONG_LEG { 1.0 } else { astray };
    Some(NextGate { index, middle: section.centre, plainness })
}

impl Marker {
    pub(crate) fn mast(place: Affine3A) -> Self {
        Self { kind: Kind::Mast, place, bent: None }
    }

    /// Its place, as the cars have left it.
    pub(crate) fn bowed(&mut self, cars: &[Telemetry], seconds: f64) -> Affine3A {
        let cars = cars.iter().filter(|car| !car.retired).map(|car| (car.position, car.velocity));
        let turn = self.bow(cars, seconds);
        if turn == Vec3::ZERO {
            return self.place;
        }
        let bow = Affine3A::from_quat(Quat::from_scaled_axis(turn));
        Affine3A { matrix3: bow.matrix3 * self.place.matrix3, ..self.place }
    }

    /// The turn about its foot, given each car's position and velocity.
    fn bow(&mut self, cars: impl Iterator<Item = (Vec3, Vec3)>, seconds: f64) -> Vec3 {
        let foot = Vec3::from(self.place.translation);
        let springing = |(then, turn): (f64, Vec3)| {
            let since = (seconds - then) as f32;
            let left = if since < 0.0 { 0.0 } else { (1.0 - since / SETTLING).max(0.0) };
            // It stays down until the camera behind the car has passed too.
            turn * left.powi(3) * (7.0 * (since - 0.3).max(0.0)).cos()
        };
        let mut turn = self.bent.map_or(Vec3::ZERO, springing);
        for (position, velocity) in cars.filter(|(position, _)| position.distance(foot) < BENDING[1]) {
            let away = (foot - position + velocity).with_y(0.0).normalize_or(Vec3::X);
            let angle = FLATTENED * ease([BENDING[1], BENDING[0]], position.distance(foot));
            if angle >= turn.length() {
                turn = Vec3::Y.cross(away) * angle;
                self.bent = Some((seconds, turn));
            }
        }
        turn
    }
}

/// A tall banner on a whip of a pole. It flies towards +X.
fn flag() -> MeshData {
    const COLUMNS: usize = 4;
    /// From the bottom: the share of the height and of the width, and how bright the band above is.
    const ROWS: [(f32, f32, f32); 8] = [
        (0.17, 0.7, 1.0),
        (0.32, 0.9, 0.06),
        (0.38, 0.95, 1.0),
        (0.44, 1.0, 0.06),
        (0.5, 1.0, 1.0),
        (0.74, 1.0, 1.0),
        (0.9, 0.8, 1.0),
        (1.0, 0.25, 1.0),
    ];
    let curve = |up: f32| vec3(0.55 * up.powi(5), FLAG_HEIGHT * up, 0.0);
    let (mut mesh, mut cloth) = (MeshData::new(), MeshData::new());
    mesh.tube([Vec3::NEG_Y, curve(ROWS[0].0)], [0.045; 2], 4, matte(0xe8e4da));
    for pair in ROWS.windows(2) {
        mesh.tube([curve(pair[0].0), curve(pair[1].0)], [0.035; 2], 3, matte(0xe8e4da));
        let row = |&(up, width, _): &(f32, f32, f32)| {
            (0..COLUMNS).map(move |column| {
                let out = column as f32 / (COLUMNS - 1) as f32;
                let position = curve(up) + vec3(out * width * FLAG_WIDTH, -0.55 * out, 0.0);
                let finish = Material::Cloth.of(Rgb::grey(pair[0].2));
                Vertex {
                    uv: Vec2::new(0.16 * out, 2.5 * out + 5.0 * up),
                    ..Vertex::new(position, Vec3::Z, finish)
                }
            })
        };
        cloth.grid(&Vec::from_iter(pair.iter().flat_map(row)), COLUMNS);
    }
    mesh.merge(&cloth);
    cloth.flip();
    mesh.merge(&cloth);
    mesh
}

/// One metre high, pointing down at its origin.
fn arrow() -> MeshData {
    let mut mesh = MeshData::new();
    let profile = [(0.0, 0.0), (0.5, 0.58), (0.2, 0.58), (0.2, 1.0), (0.0, 1.0)].map(Vec2::from);
    mesh.lathe(&profile, 4, |_| Material::Glow.of(NEXT_COLOUR * Rgb::new(0.05, 0.17, 0.08)));
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_lies_down_before_a_car_and_stands_up_again() {
        let mut flag = Marker { kind: Kind::Flag(0), place: Affine3A::IDENTITY, bent: None };
        let mut tip = |x: f32, seconds: f64| {
            let car = (vec3(x, 0.4, 0.5), Vec3::X * 20.0);
            Quat::from_scaled_axis(flag.bow(std::iter::once(car), seconds)) * Vec3::Y
        };
        assert_eq!(tip(-10.0, 0.0), Vec3::Y);
        assert!(tip(-1.0, 0.45).x > 0.95);
        assert!(tip(4.0, 0.7).x > 0.8);
        assert_eq!(tip(70.0, 4.0), Vec3::Y);
    }
}
