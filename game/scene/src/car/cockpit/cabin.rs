//! What a driver sees of the body, and of the dashboard, the doors and the roof's lining.

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use hairpin_render::{Material, MeshData, Rgb};
use serde::Deserialize;

use super::{MIRROR, add_skin, from_above};
use crate::car::body::assemble;
use crate::car::design::{Design, Part};
use crate::car::finish::Finish;
use crate::car::fit::Fit;
use crate::car::markings::Markings;
use crate::car::shape::{Corner, Detail, Face, Outline, Pod, Skin, View};

/// The dashboard's edge is this many metres ahead of the eye, the floor so far below it, and the doors end so far behind.
const DASH_AHEAD: f32 = 0.68;
const FLOOR_BELOW: f32 = 0.8;
const DOORS_BEHIND: f32 = 0.5;
/// The head moves less than this, m.
const HEAD_ROOM: f32 = 0.06;
const PLASTIC: Rgb = Rgb::hex(0x484a51);
const BLACK: Rgb = Rgb::hex(0x17181b);

/// In the design's coordinates.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Cabin {
    /// The foot of the windscreen: in the middle, and at the right-hand door.
    pub(super) scuttle: [Vec3; 2],
    /// The colours of the dashboard's face and the doors, and of the roof's lining.
    trim: u32,
    lining: u32,
}

impl Cabin {
    /// From the centre line at 0 to the door at 1.
    fn scuttle_at(&self, share: f32) -> Vec3 {
        let [middle, side] = self.scuttle;
        middle.lerp(side, share * share).with_x(side.x * share)
    }
}

/// Whether a part of the design is drawn for the driver. The cabin has its own lining.
pub(crate) fn is_seen(part: &Part) -> bool {
    !part.outside_only && !part.lined
}

/// The faces of the painted body that look towards the driver, without the driver and with the cabin hollowed out.
pub(crate) fn outside(design: &Design, fit: &Fit, markings: &Markings) -> Skin {
    let mut skin = assemble(design, fit, Detail::Near, markings.is_classic(), |_, part| is_seen(part));
    keep_in_sight(&mut skin, design, fit, HEAD_ROOM);
    markings.paint(&mut skin, Detail::Near);
    skin
}

/// Hollows out the cabin, and drops the glass, what is behind the driver, and each face whose back is turned to the eye
/// by more than `margin` metres.
pub(crate) fn keep_in_sight(skin: &mut Skin, design: &Design, fit: &Fit, margin: f32) {
    let eye = Vec3::from(super::seat(design, fit).translation);
    let is_in_sight = |face: &Face| {
        face.area_vector().normalize_or_zero().dot(eye - face.centre()) > -margin
            && face.positions().any(|point| point.z < eye.z + 0.2)
    };
    skin.faces.retain(|face| face.finish.opacity().is_none() && is_in_sight(face));
    if let Some(cabin) = design.cockpit.cabin {
        let rear = cabin.scuttle[1].with_z(design.length);
        let front = [0.0, 0.35, 0.7, 1.0].map(|share| cabin.scuttle_at(share) + Vec3::Z * 0.06);
        let right = front.into_iter().chain([rear]).map(|point| View::Top.flatten(fit.place(point)));
        let hollow = Outline::around(right.flat_map(|point| [point, point.with_x(-point.x)]));
        // A windscreen's frame stays.
        let top = fit.place(cabin.scuttle[0] + Vec3::Y * 0.08).y;
        skin.take(View::Top, &hollow, |face| face.centre().y < top && face.finish != Finish::Chrome);
    }
}

/// Where the cabin begins along the car, in its frame. In an open cockpit that is beyond the dials.
pub(crate) fn front_of_cabin(design: &Design, fit: &Fit) -> f32 {
    let beyond_dials = design.cockpit.eye - Vec3::Z * DASH_AHEAD;
    fit.place(design.cockpit.cabin.map_or(beyond_dials, |cabin| cabin.scuttle[0])).z
}

/// In the car's frame. It has no shine, because it fills much of the picture.
pub(super) fn inside(design: &Design, fit: &Fit) -> MeshData {
    let mut mesh = MeshData::new();
    let Some(cabin) = design.cockpit.cabin else { return mesh };
    let (eye, [middle, side]) = (design.cockpit.eye, cabin.scuttle);
    let belt = fit.place(side).y;
    let mut add = |mut skin: Skin, finish, light: &dyn Fn(&Corner) -> f32| {
        fit.stretch(&mut skin);
        add_skin(&mut mesh, &skin, finish, light);
    };
    let sunk = |corner: &Corner| (1.0 - (belt - corner.position.y) * 2.2).clamp(0.12, 1.0);
    let [plastic, black, trim] =
        [PLASTIC, BLACK, Rgb::hex(cabin.trim)].map(|colour| Material::Matte.of(colour));
    let sheet = |rows: &[Vec<Vec3>]| Skin::sheet(rows, Finish::Trim).with_left_half();

    let edge = (eye.z - DASH_AHEAD).max(side.z + 0.08);
    let across = |place: &dyn Fn(Vec3) -> Vec3| {
        Vec::from_iter([1.12, 0.9, 0.7, 0.45, 0.2, 0.0].map(|share| place(cabin.scuttle_at(share))))
    };
    // So far below the scuttle, and behind the dashboard's edge.
    let dash = |below: f32, behind: f32| across(&|point| vec3(point.x, point.y - below, edge + behind));
    let top = [
        across(&|point| point),
        dash(0.004, -0.06),
        dash(0.012, -0.015),
        dash(0.035, 0.0),
        dash(0.05, -0.008),
    ];
    add(sheet(&top), plastic, &|corner| {
        0.45 + 0.55 * (1.0 - (fit.place(eye.with_z(edge)).z - corner.position.z) * 2.5).max(0.0)
    });
    add(sheet(&[dash(0.045, -0.02), dash(0.135, -0.012)]), trim, &|corner| sunk(corner) * 0.9);
    add(
        sheet(&[dash(0.135, -0.012), dash(0.137, -0.002), dash(0.147, -0.002)]),
        Material::Dyed.of(Rgb::grey(0.8)),
        &|_| 1.0,
    );
    let floor = middle.y - (eye.y - FLOOR_BELOW);
    let knees = [dash(0.147, -0.002), dash(0.2, 0.01), dash(0.3, -0.05), dash(floor, -0.1), dash(floor, 1.4)];
    add(sheet(&knees), plastic, &sunk);

    // So far below the belt, and in from the door's edge.
    let door = |below: f32, inwards: f32| {
        let ends = [eye.z + DOORS_BEHIND, eye.z, edge, side.z - 0.05];
        Vec::from_iter(ends.map(|z| vec3(side.x - inwards, side.y - below, z)))
    };
    add(
        sheet(&[door(-0.004, -0.07), door(-0.006, 0.0), door(0.008, 0.035), door(0.05, 0.045)]),
        plastic,
        &sunk,
    );
    add(sheet(&[door(0.05, 0.04), door(0.19, 0.035)]), trim, &sunk);
    add(sheet(&[door(0.19, 0.035), door(0.2, 0.09), door(0.25, 0.09), door(floor, 0.03)]), plastic, &sunk);

    let pod = |centre, size, boxy| Pod::new(centre, size, boxy).build(Finish::Trim, Detail::Near);
    for share in [-0.86, -0.09, 0.09, 0.86] {
        let centre = cabin.scuttle_at(share).with_z(edge - 0.014) - Vec3::Y * 0.09;
        add(pod(centre, vec3(0.105, 0.058, 0.02), 0.7), black, &|_| 1.0);
        for slat in [-0.015, 0.0, 0.015] {
            let ends = [vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];
            let mut skin = Skin::default();
            skin.add_flat(
                &ends.map(|end| centre + (end * vec2(0.042, 0.002) + Vec2::Y * slat).extend(0.012)),
                Finish::Trim,
            );
            add(skin, Material::Matte.of(Rgb::hex(0x74777e)), &|_| 1.0);
        }
    }
    let console = vec3(0.0, middle.y - 0.36, edge);
    add(pod(console, vec3(0.25, 0.4, 0.1), 0.75), black, &from_above);
    for knob in [-0.065, 0.0, 0.065] {
        let alloy = Material::Matte.of(Rgb::hex(0x6a6e76));
        add(pod(console + vec3(knob, 0.145, 0.05), vec3(0.028, 0.028, 0.02), 0.1), alloy, &from_above);
    }

    if let Some(roof) = design.parts.iter().find(|part| part.lined) {
        let (lining, reveals) = lining(roof, vec3(0.0, side.y, eye.z));
        let light = |corner: &Corner| 0.55 + 0.45 * corner.normal.normalize_or_zero().x.abs();
        add(lining, Material::Matte.of(Rgb::hex(cabin.lining)), &light);
        add(reveals, black, &|_| 1.0);
    }
    mesh
}

/// The roof and its pillars from within, drawn in towards `middle`, and the edges of the windows, which give them depth.
fn lining(roof: &Part, middle: Vec3) -> (Skin, Skin) {
    const DRAWN_IN: Vec3 = Vec3::new(0.975, 0.975, 0.98);
    let inwards = Affine3A::from_translation(middle - middle * DRAWN_IN) * Affine3A::from_scale(DRAWN_IN);
    // Pillars that look right from outside hide too much from within.
    let shell = roof.build_with_wider_windows(0.03);
    // A sun strip would hide too much of the road.
    let is_glass = |finish| matches!(finish, Finish::Window | Finish::Accent);
    let (glass, panels) =
        (shell.only(is_glass), shell.only(|finish| !is_glass(finish) && finish != Finish::Void));
    let edges =
        Vec::from_iter(glass.faces.iter().flat_map(Face::edges).map(|(a, b)| (a.position, b.position)));
    let mut reveals = Skin::default();
    for &(from, to) in edges.iter().filter(|(from, to)| from.x.max(to.x) > 1e-4 && from.distance(*to) > 1e-3)
    {
        let halfway = from.midpoint(to);
        let meets = |&&(a, b): &&(Vec3, Vec3)| {
            (b - a).dot(to - from) < 0.0 && a.distance(halfway) + b.distance(halfway) < a.distance(b) + 2e-4
        };
        if !edges.iter().any(|edge| meets(&edge)) {
            reveals.add_flat(
                &[from, to, inwards.transform_point3(to), inwards.transform_point3(from)],
                Finish::Trim,
            );
        }
    }
    reveals.add(reveals.clone().inside_out());
    let mut lining = panels.clone().inside_out().transformed(inwards);
    // The sky would sparkle through the pinholes that cuts leave in one layer.
    lining.add(panels.inside_out());
    (lining.with_left_half(), reveals.with_left_half())
}

/// From the eye.
pub(super) fn mirror_stalk() -> MeshData {
    let mut mesh = MeshData::new();
    let ends = [MIRROR - Vec3::Z * 0.004, MIRROR + vec3(0.012, 0.09, -0.03)];
    mesh.tube(ends, [0.0035, 0.006], 6, Material::Matte.of(BLACK));
    mesh
}
