//! The small solids that are bolted to a shell: tubes, plates, wings and pods.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3};
use serde::Deserialize;

use super::curve::flowing;
use super::{Detail, Outline, Skin, View};
use crate::car::finish::Finish;

/// Turns a profile of (x, radius) points about the x axis. Walking towards +x, it faces outwards.
pub(crate) fn lathe(profile: &[Vec2], sides: usize, finish: Finish) -> Skin {
    let ring =
        |point: &Vec2| turn(sides).map(|way| Vec3::new(point.x, way.x * point.y, way.y * point.y)).collect();
    Skin::sheet(&profile.iter().map(ring).collect::<Vec<_>>(), finish)
}

/// Unit vectors round a whole turn, the first one twice.
fn turn(sides: usize) -> impl Iterator<Item = Vec2> {
    (0..=sides).map(move |i| Vec2::from_angle(TAU * (i % sides) as f32 / sides as f32))
}

/// A roll hoop, a wishbone, an arm, an exhaust.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tube {
    path: Vec<Vec3>,
    radius: f32,
    /// The far end is open, like a pipe's.
    #[serde(default)]
    open: bool,
}

impl Tube {
    pub(crate) fn build(&self, finish: Finish, detail: Detail) -> Skin {
        let sides = detail.pick(if self.radius > 0.028 { [12, 6, 4] } else { [6, 4, 3] });
        let path = flowing(&self.path, if self.path.len() > 2 { detail.pick([3, 1, 1]) } else { 1 });
        let mut frame = Quat::IDENTITY;
        let mut rings: Vec<Vec<Vec3>> = Vec::new();
        for (i, &centre) in path.iter().enumerate() {
            let along = (path[(i + 1).min(path.len() - 1)] - path[i.saturating_sub(1)]).normalize_or(Vec3::Z);
            frame = (Quat::from_rotation_arc(frame * Vec3::Z, along) * frame).normalize();
            rings.push(turn(sides).map(|way| centre + frame * (way * self.radius).extend(0.0)).collect());
        }
        let mut skin = Skin::sheet(&rings, finish);
        let (mouth, centre) = (&rings[rings.len() - 1], path[path.len() - 1]);
        if self.open {
            let bore: Vec<Vec3> = mouth.iter().map(|point| point.lerp(centre, 0.2)).collect();
            skin.add_flat(&bore[1..], Finish::Void);
            skin.add(Skin::sheet(&[mouth.clone(), bore], finish));
        } else {
            skin.add_flat(&mouth[1..], finish);
        }
        skin
    }
}

/// A convex outline with a thickness: an end plate, a fin, a splitter, a mud flap.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plate {
    from: View,
    outline: Vec<Vec2>,
    #[serde(default)]
    round: f32,
    /// Where its two faces are, in the coordinate that the view hides.
    between: [f32; 2],
}

impl Plate {
    pub(crate) fn build(&self, finish: Finish, detail: Detail) -> Skin {
        let outline =
            Outline::around(self.outline.iter().copied()).rounded(self.round, detail.pick([3, 0, 0]));
        let [near, far] = self.between.map(|depth| -> Vec<Vec3> {
            outline.points().iter().map(|&point| self.from.lift(point, depth)).collect()
        });
        let mut skin = Skin::default();
        for i in 0..near.len() {
            let next = (i + 1) % near.len();
            skin.add_flat(&[near[i], near[next], far[next], far[i]], finish);
        }
        skin.add_flat(&far, finish);
        skin.add_flat(&near.into_iter().rev().collect::<Vec<_>>(), finish);
        let volume: f32 = skin.faces.iter().map(|face| face.area_vector().dot(face.centre())).sum();
        if volume < 0.0 { skin.inside_out() } else { skin }
    }
}

/// An inverted aerofoil.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wing {
    /// From the centre outwards: the leading edge, the chord, and the degrees by which the tail is raised.
    ribs: Vec<(Vec3, f32, f32)>,
}

impl Wing {
    pub(crate) fn build(&self, finish: Finish, detail: Detail) -> Skin {
        // (along the chord, above it), from the trailing edge over the top and back underneath.
        const FINE: &[[f32; 2]] = &[
            [1.0, 0.012],
            [0.7, -0.025],
            [0.35, -0.015],
            [0.08, 0.025],
            [0.0, 0.0],
            [0.06, -0.075],
            [0.32, -0.135],
            [0.68, -0.1],
            [1.0, -0.012],
        ];
        const COARSE: &[[f32; 2]] = &[[1.0, 0.012], [0.0, 0.0], [0.35, -0.135], [1.0, -0.012]];
        let section = detail.pick([FINE, COARSE, COARSE]);
        let rib = |&(edge, chord, degrees): &(Vec3, f32, f32)| -> Vec<Vec3> {
            let pitch = Vec2::from_angle(degrees.to_radians()) * chord;
            section
                .iter()
                .map(|&point| edge + View::Side.lift(pitch.rotate(point.into()), 0.0))
                .rev()
                .collect()
        };
        let ribs: Vec<_> = self.ribs.iter().map(rib).collect();
        let mut skin = Skin::sheet(&ribs, finish);
        let trailing: Vec<_> = ribs.iter().map(|rib| vec![rib[rib.len() - 1], rib[0]]).collect();
        skin.add(Skin::sheet(&trailing, finish));
        if let Some(tip) = ribs.last() {
            skin.add_flat(tip, finish);
        }
        skin
    }
}

/// A rounded lump: a helmet, a mirror, a seat, a lamp.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pod {
    centre: Vec3,
    size: Vec3,
    /// 0 is an ellipsoid, and values towards 1 approach a box.
    #[serde(default)]
    boxy: f32,
    /// Degrees by which its top leans back.
    #[serde(default)]
    lean: f32,
}

impl Pod {
    pub(crate) fn new(centre: Vec3, size: Vec3, boxy: f32) -> Self {
        Self { centre, size, boxy, lean: 0.0 }
    }

    pub(crate) fn build(&self, finish: Finish, detail: Detail) -> Skin {
        let sides =
            detail.pick(if self.size.truncate().min_element() > 0.18 { [12, 8, 6] } else { [8, 4, 4] });
        let squared = |way: Vec2| {
            way.abs().map(|v| if v < 1e-4 { 0.0 } else { v.powf(1.0 - self.boxy) }) * way.signum()
        };
        let stacks = sides / 2 + sides / 2 % 2;
        let ring = |stack: usize| {
            let latitude = squared(Vec2::from_angle(PI * stack as f32 / stacks as f32));
            turn(sides).map(|way| (squared(way) * latitude.y).extend(-latitude.x)).collect()
        };
        let lean = Quat::from_rotation_x(self.lean.to_radians());
        Skin::sheet(&(0..=stacks).map(ring).collect::<Vec<_>>(), finish)
            .transformed(Affine3A::from_scale_rotation_translation(self.size / 2.0, lean, self.centre))
    }
}

/// A thin curved sheet that is seen from both sides: a windscreen.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Panel {
    rows: Vec<Vec<Vec3>>,
}

impl Panel {
    pub(crate) fn build(&self, finish: Finish, detail: Detail) -> Skin {
        let mut rows: Vec<_> = self.rows.iter().map(|row| flowing(row, detail.pick([3, 1, 1]))).collect();
        let mut skin = Skin::sheet(&rows, finish);
        rows.reverse();
        skin.add(Skin::sheet(&rows, finish));
        skin
    }
}
