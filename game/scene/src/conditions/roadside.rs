//! What darkness and rain need to know of the roads: where masts, reflectors, tunnels' lamps and roofs are.
//! None of it is in the simulation, so a race is the same at any hour.

use glam::{Affine3A, Quat, Vec3, Vec3Swizzles, vec3};
use hairpin_render::{Material, MeshData, Rgb, Roof};
use hairpin_sim::{BarrierKind, Feature, Road, Section, Surface, Track};

use super::fixtures::MAST;
use crate::circuit::markers::Marker;
use crate::scenery::matte;

/// Sections that are looked at together or not at all.
const STRETCH: usize = 48;
/// Metres from one mast to the next, which stand on alternate sides. Round an arena they are all outside.
const MAST_SPACING: f32 = 46.0;
/// A mast stands so many metres behind the barrier or the verge that no car on the road bends it.
const SET_BACK: f32 = 3.3;
/// A sprint has masts only within this many metres of its lines.
const LIT_ENDS: f32 = 170.0;
/// Sections from one reflector to the next: on a straight, and round the outside of a corner.
const REFLECTOR_SPACING: [usize; 2] = [8, 4];
/// A corner is tighter than this radius, m.
const CORNER_RADIUS: f32 = 160.0;
/// Sections under each roof, and from one of a tunnel's lamps to the next.
const ROOF_LENGTH: usize = 6;
/// Metres above a tunnel's road.
const TUNNEL_ROOF: f32 = 5.4;

pub(super) struct Reflector {
    pub(super) position: Vec3,
    /// Whether it is on the outside of a corner.
    pub(super) warns: bool,
}

#[derive(Default)]
pub(super) struct Stretch {
    pub(super) centre: Vec3,
    pub(super) radius: f32,
    pub(super) masts: Vec<Marker>,
    pub(super) reflectors: Vec<Reflector>,
    pub(super) tunnel_lamps: Vec<Vec3>,
    pub(super) roofs: Vec<Roof>,
}

pub(super) fn stretches(track: &Track, has_masts: bool) -> Vec<Stretch> {
    let mut all = Vec::new();
    for (number, road) in track.world().roads().iter().enumerate() {
        let mast_step = ((MAST_SPACING / road.spacing()) as usize).max(1);
        for (chunk, sections) in road.sections().chunks(STRETCH).enumerate() {
            let (centre, radius) = (sections[sections.len() / 2].centre, STRETCH as f32 * road.spacing());
            let mut stretch = Stretch { centre, radius, ..Stretch::default() };
            for (row, section) in (chunk * STRETCH..).zip(sections).filter(|&(row, _)| road.has_strip(row)) {
                if has_masts && number == 0 && row % mast_step == mast_step / 2 {
                    stretch.masts.extend(mast(track, section, row / mast_step % 2).map(Marker::mast));
                }
                if track.route().is_some() {
                    stretch
                        .reflectors
                        .extend([0, 1].into_iter().filter_map(|side| reflector(section, row, side)));
                }
                if row % ROOF_LENGTH == 0 {
                    stretch.roofs.extend(roof(road, row));
                    stretch
                        .tunnel_lamps
                        .extend((section.feature == Some(Feature::Tunnel)).then_some(section.centre));
                }
            }
            all.push(stretch);
        }
    }
    all
}

/// On the `wanted` side, or else on the other. It faces the road.
fn mast(track: &Track, section: &Section, wanted: usize) -> Option<Affine3A> {
    let from_a_line = section.distance.abs().min((track.road().length() - section.distance).abs());
    if section.feature.is_some() || section.is_steep() || !track.road().is_loop() && from_a_line > LIT_ENDS {
        return None;
    }
    let across = section.right.with_y(0.0).normalize_or(Vec3::X);
    [wanted, 1 - wanted].into_iter().find_map(|side| {
        let outward = across * [-1.0, 1.0][side];
        let foot = section.sides[side].barrier.foot + outward * SET_BACK;
        let is_clear = match track.arena() {
            Some(arena) => arena.to_wall(foot.xz()).distance < 0.0,
            None => track.world().terrain().sample(foot.xz(), 0.0).distance > SET_BACK / 2.0,
        };
        let turn = Quat::from_rotation_y((-outward.x).atan2(-outward.z));
        is_clear.then(|| Affine3A::from_rotation_translation(turn, foot))
    })
}

/// On the barrier, or with none a stud at the road's edge.
fn reflector(section: &Section, row: usize, side: usize) -> Option<Reflector> {
    let (sign, barrier) = ([-1.0, 1.0][side], &section.sides[side].barrier);
    let warns = -section.curvature * sign > CORNER_RADIUS.recip();
    if !row.is_multiple_of(REFLECTOR_SPACING[usize::from(warns)]) || section.feature == Some(Feature::Tunnel)
    {
        return None;
    }
    let position = match barrier.kind {
        BarrierKind::Open => {
            let verge = if section.surface == Surface::Asphalt { 0.0 } else { 0.5 };
            section.point(sign * (section.half_width + verge)) + section.up * 0.1
        }
        _ => barrier.foot + section.upright() * barrier.height * 0.8 - section.right * sign * 0.08,
    };
    Some(Reflector { position, warns })
}

/// A tunnel's, or the underside of a bridge.
fn roof(road: &Road, row: usize) -> Option<Roof> {
    let ends = [0, ROOF_LENGTH].map(|by| &road.sections()[road.index(row, by as isize)]);
    let height = match ends.map(|end| end.feature) {
        [Some(Feature::Tunnel), Some(Feature::Tunnel)] => TUNNEL_ROOF,
        [None, None] if ends.iter().all(|end| end.on_bridge) => -1.0,
        _ => return None,
    };
    let feet = ends.map(|end| end.sides.map(|side| side.barrier.foot));
    Some(Roof {
        ends: feet.map(|[left, right]| left.midpoint(right) + Vec3::Y * height),
        half_width: feet[0][0].distance(feet[0][1]) / 2.0 + 0.5,
    })
}

/// It stands on its origin and leans out towards +Z. Its strut is buried, except where it hangs it from a bridge.
pub(super) fn mast_mesh() -> MeshData {
    let (steel, head) = (matte(0xaab0b8), MAST.position);
    let joints =
        [Vec3::NEG_Y * 2.5, Vec3::Y * (head.y - 1.3), vec3(0.0, head.y + 0.1, 1.2), head + Vec3::Y * 0.3];
    let mut mesh = MeshData::new();
    for (pair, radii) in joints.windows(2).zip([[0.22, 0.13], [0.13, 0.1], [0.1, 0.08]]) {
        mesh.tube([pair[0], pair[1]], radii, 5, steel);
    }
    mesh.tube([joints[0], vec3(0.0, -0.6, SET_BACK)], [0.16; 2], 3, steel);
    mesh.cuboid(head + Vec3::Y * 0.24, vec3(1.9, 0.2, 0.95), matte(0x3c424c));
    mesh.cuboid(head + Vec3::Y * 0.08, vec3(1.6, 0.14, 0.7), Material::Bulb.of(Rgb::hex(0xfff0d0)));
    mesh
}
