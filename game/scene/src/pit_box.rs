//! The pit box, painted on the ground, and the sign that floats over it for a driver who has dents.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec2, Vec3, vec2};
use hairpin_render::{Camera, DrawList, Finish, Instance, Material, Mesh, MeshData, Renderer, Rgb};
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{CarId, PitBox, Road};

const SLAB: Finish = Material::Matte.of(Rgb::hex(0x2c4a72));
const YELLOW: Finish = Material::Glow.of(Rgb::new(0.5, 0.3, 0.015));
const BLUE: Finish = Material::Glow.of(Rgb::new(0.01, 0.05, 0.2));
const WHITE: Finish = Material::Glow.of(Rgb::new(0.5, 0.5, 0.48));
/// Metres above the ground, of the slab and of its paint.
const LIFTS: [f32; 2] = [0.035, 0.05];
const LINE: f32 = 0.2;
/// Arrows lead in from these many metres before the box's middle.
const ARROWS: [f32; 4] = [12.0, 17.0, 22.0, 27.0];
/// The sign's radius and its height over the ground, m. Beyond this many metres it grows, to stay in sight.
const SIGN_RADIUS: f32 = 0.95;
const SIGN_HEIGHT: f32 = 4.2;
const SIGN_GROWS_FROM: f32 = 70.0;
/// Neither is drawn beyond this many metres.
const REACH: f32 = 320.0;

pub(crate) struct PitBoxScene {
    place: PitBox,
    ground: Mesh,
    sign: Mesh,
}

impl PitBoxScene {
    /// None unless the race has a box.
    pub(crate) fn new(renderer: &Renderer, info: &RaceInfo) -> Option<Self> {
        let place = *info.race.pit_box()?;
        Some(Self {
            place,
            ground: renderer.upload(&ground(info.track.road(), &place)),
            sign: renderer.upload(&sign()),
        })
    }

    pub(crate) fn submit(
        &self,
        frame: &RaceFrame,
        followed: Option<CarId>,
        camera: &Camera,
        list: &mut DrawList,
    ) {
        let to_eye = camera.position - self.place.centre;
        let distance = to_eye.length() / camera.zoom();
        if distance > REACH {
            return;
        }
        let unshaded = |transform| Instance { casts_shadow: false, ..Instance::at(transform) };
        list.add(&self.ground, unshaded(Affine3A::IDENTITY));
        if followed
            .and_then(|id| frame.car(id))
            .is_none_or(|(_, car)| car.damage.needs_repair() && car.repair == 0.0)
        {
            let radius = SIGN_RADIUS * (distance / SIGN_GROWS_FROM).max(1.0);
            let height = SIGN_HEIGHT + radius - SIGN_RADIUS + 0.15 * (frame.seconds * 2.5).sin() as f32;
            let transform = Affine3A::from_scale_rotation_translation(
                Vec3::splat(radius),
                Quat::from_rotation_y(to_eye.x.atan2(to_eye.z)),
                self.place.centre + Vec3::Y * height,
            );
            list.add(&self.sign, unshaded(transform));
        }
    }
}

fn ground(road: &Road, place: &PitBox) -> MeshData {
    // So many metres right of the box's middle and ahead of it, along the road.
    let at = |own: Vec2, lift: f32| {
        let along = own.y / road.spacing();
        let [here, next] =
            [0, 1].map(|by| &road.sections()[road.index(place.section, along.floor() as isize + by)]);
        let across = place.offset + own.x;
        here.point(across).lerp(next.point(across), along - along.floor()) + here.up * lift
    };
    let mut mesh = MeshData::new();
    let mut paint = |outline: &[Vec2], layer: usize, finish| {
        mesh.polygon(&Vec::from_iter(outline.iter().map(|&corner| at(corner, LIFTS[layer]))), finish);
    };
    let half = vec2(PitBox::WIDTH, PitBox::LENGTH) / 2.0;
    for metre in 0..PitBox::LENGTH as u8 {
        let (from, to) = (f32::from(metre) - half.y, f32::from(metre + 1) - half.y);
        paint(&rectangle(vec2(-half.x, from), vec2(half.x, to)), 0, SLAB);
        for left in [-half.x, half.x - LINE] {
            paint(&rectangle(vec2(left, from), vec2(left + LINE, to)), 1, YELLOW);
        }
    }
    for from in [-half.y, half.y - 2.0 * LINE] {
        paint(&rectangle(vec2(LINE - half.x, from), vec2(half.x - LINE, from + 2.0 * LINE)), 1, YELLOW);
    }
    for before in ARROWS {
        let middle = vec2(-place.side() * 0.1 * (before - half.y), -before);
        paint(
            &[(-0.9, 0.0), (0.0, 1.2), (0.0, 2.2), (-0.9, 1.0)].map(|it| middle + Vec2::from(it)),
            1,
            YELLOW,
        );
        paint(&[(0.0, 1.2), (0.9, 0.0), (0.9, 1.0), (0.0, 2.2)].map(|it| middle + Vec2::from(it)), 1, YELLOW);
    }
    // It is drawn out, as it is seen from low down.
    for piece in spanner() {
        paint(&piece.map(|corner| corner * vec2(2.4, 5.5)), 1, WHITE);
    }
    mesh
}

/// A spanner on a disc of radius 1, over a point. It faces +Z.
fn sign() -> MeshData {
    const SIDES: u8 = 24;
    let disc = |radius: f32| {
        (0..SIDES).map(move |side| Vec2::from_angle(TAU * f32::from(side) / f32::from(SIDES)) * radius)
    };
    let mut mesh = MeshData::new();
    let mut add = |outline: Vec<Vec2>, depth: f32, finish| {
        mesh.polygon(&Vec::from_iter(outline.iter().map(|corner| corner.extend(depth))), finish);
    };
    add(vec![vec2(0.0, -1.7), vec2(0.6, -0.75), vec2(-0.6, -0.75)], -0.03, YELLOW);
    add(disc(1.0).collect(), 0.0, YELLOW);
    add(disc(0.87).collect(), 0.03, BLUE);
    for piece in spanner() {
        add(piece.map(|corner| Vec2::from_angle(-TAU / 8.0).rotate(corner)).to_vec(), 0.06, WHITE);
    }
    mesh
}

/// Anticlockwise pieces of a spanner that stands upright, within 0.75 of the origin.
fn spanner() -> impl Iterator<Item = [Vec2; 4]> {
    const PIECES: u8 = 8;
    /// The radians either side of straight up that are its mouth.
    const MOUTH: f32 = 0.6;
    let jaw = |piece: u8| {
        let ray = |step: u8| {
            Vec2::from_angle(TAU / 4.0 + MOUTH + (TAU - 2.0 * MOUTH) * f32::from(step) / f32::from(PIECES))
        };
        let (from, to) = (ray(piece), ray(piece + 1));
        [from * 0.14, from * 0.32, to * 0.32, to * 0.14].map(|corner| corner + Vec2::Y * 0.42)
    };
    (0..PIECES).map(jaw).chain([rectangle(vec2(-0.1, -0.7), vec2(0.1, 0.14))])
}

fn rectangle(low: Vec2, high: Vec2) -> [Vec2; 4] {
    [low, low.with_x(high.x), high, high.with_x(low.x)]
}
