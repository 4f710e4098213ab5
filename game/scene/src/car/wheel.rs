//! A tyre on a spoked rim. The axle is the x axis, and the outer face looks along +x.

use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3, vec2};
use hairpin_room::Rims;

use super::design::WheelStyle;
use super::finish::Finish;
use super::fit::Axle;
use super::shape::{Detail, Skin, lathe};

/// In metres.
const RIM_LIP: f32 = 0.016;
const HUB_RADIUS: f32 = 0.055;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spokes {
    Sharp,
    /// Smeared into a disc. Sharp spokes on a fast wheel would seem to stand still or turn backwards.
    Blurred,
}

impl WheelStyle {
    /// The same tyre on other rims. If they are `is_tinted` they take the instance's accent.
    pub(super) fn with(self, rims: Rims, is_tinted: bool, axle: &Axle) -> Self {
        let own = Self { finish: if is_tinted { Finish::Accent } else { self.finish }, ..self };
        // The spokes' width is a share of the rim's radius.
        let (spokes, paired, width, sweep, flare) = match rims {
            Rims::Standard => return own,
            Rims::Star => (5, false, 0.3, 0.0, 0.5),
            Rims::Split => (6, true, 0.075, 0.0, 1.0),
            Rims::Mesh => (10, true, 0.05, 0.42, 1.0),
            Rims::Wire => (20, false, 0.035, 0.0, 1.0),
            Rims::Turbine => (11, false, 0.1, 0.55, 2.2),
            Rims::Blades => (3, false, 0.3, 0.25, 2.6),
            Rims::Disc => (8, false, 0.24, 0.0, 3.7),
        };
        Self { spokes, paired, spoke_width: width * axle.radius * self.rim, sweep, flare, ..own }
    }

    /// The spokes of a wheel whose rim has the given radius and whose face and hub are at the given x.
    pub(super) fn spokes(&self, rim: f32, face: f32, hub: f32) -> Skin {
        let splay: &[f32] = if self.paired { &[-1.0, 1.0] } else { &[0.0] };
        let mut skin = Skin::default();
        for (i, side) in (0..self.spokes).flat_map(|i| splay.iter().map(move |side| (i, side))) {
            let lean = if self.paired { side * (0.16 + self.sweep) } else { self.sweep };
            let root = Vec3::new(hub, HUB_RADIUS * 0.8, side * 0.24 * HUB_RADIUS);
            // Spokes that cross must not lie in one plane.
            let tip = (Vec3::new(0.0, lean.cos(), lean.sin()) * (rim - RIM_LIP * 0.8))
                .with_x(face - side.max(0.0) * self.sweep * 0.01);
            let angle = TAU * f32::from(i) / f32::from(self.spokes);
            skin.add(spoke(root, tip, self).transformed(Affine3A::from_rotation_x(angle)));
        }
        skin
    }
}

pub(super) fn wheel(style: &WheelStyle, axle: &Axle, spokes: Spokes, detail: Detail) -> Skin {
    let sides = detail.pick([22, 12, 7]);
    let (half, rim) = (axle.width / 2.0, axle.radius * style.rim);
    let mut skin = tyre(style, axle, spokes, sides, detail);
    let mut turn = |profile: &[Vec2], sides, finish| skin.add(lathe(profile, sides, finish));
    let blur = if style.finish == Finish::Accent { Finish::AccentBlur } else { Finish::Blur };
    let face = half - 0.008;
    let hub = face - style.dish;
    // The far wheel's back is one disc, tyre and all.
    turn(&[vec2(-face, 0.0), vec2(-face, detail.pick([rim, rim, axle.radius]))], sides, Finish::Void);
    if detail > Detail::Near {
        turn(&[vec2(face, rim), vec2(hub, 0.0)], sides, blur);
        return skin;
    }

    turn(
        &[vec2(face, rim), vec2(half + 0.002, rim - RIM_LIP / 2.0), vec2(face, rim - RIM_LIP)],
        sides,
        style.finish,
    );
    turn(&[vec2(hub, HUB_RADIUS), vec2(hub + 0.012, HUB_RADIUS * 0.55)], 10, style.finish);
    turn(&[vec2(hub + 0.012, HUB_RADIUS * 0.55), vec2(hub + 0.02, 0.0)], 10, Finish::Paint);
    if spokes == Spokes::Blurred {
        turn(&[vec2(face, rim - RIM_LIP), vec2(hub, HUB_RADIUS * 0.9)], sides, blur);
        return skin;
    }
    let (brake, disc) = (hub - 0.035, rim * 0.76);
    turn(&[vec2(face, rim - RIM_LIP), vec2(brake, rim - RIM_LIP), vec2(brake, disc)], sides, Finish::Void);
    turn(&[vec2(brake, disc), vec2(brake, 0.0)], sides, Finish::Iron);

    skin.add(style.spokes(rim, face, hub));
    skin
}

fn tyre(style: &WheelStyle, axle: &Axle, spokes: Spokes, sides: usize, detail: Detail) -> Skin {
    let (half, radius, rim) = (axle.width / 2.0, axle.radius, axle.radius * style.rim);
    let (bead, bulge) = (vec2(half - 0.008, rim), vec2(half + 0.004, (rim + radius) / 2.0));
    let (shoulder, tread) = (vec2(half - 0.012, radius - 0.016), vec2(half - 0.05, radius));
    let outer = match detail {
        Detail::Near => vec![tread, shoulder, bulge, bead],
        Detail::Middle => vec![tread, shoulder, bead],
        Detail::Far => vec![bead.with_y(radius), bead],
    };
    let inner: Vec<Vec2> = outer.iter().rev().map(|point| point.with_x(-point.x)).collect();
    let mut skin = lathe(&outer, sides, Finish::Sidewall);
    if detail < Detail::Far {
        skin.add(lathe(&inner, sides, Finish::Sidewall));
    }
    skin.add(lathe(&[outer[0].with_x(-outer[0].x), outer[0]], sides, Finish::Tread));
    if let Some(finish) = style.band.filter(|_| detail == Detail::Near) {
        let proud = Vec2::X * 0.002;
        let mut band = lathe(&[bulge + proud, bulge.lerp(bead, 0.28) + proud], sides, finish);
        if spokes == Spokes::Sharp {
            band.faces.retain(|face| face.centre().y.abs() > bulge.y * 0.5);
        }
        skin.add(band);
    }
    skin
}

/// A bar with a flat face and drafted sides, narrowing outwards.
fn spoke(root: Vec3, tip: Vec3, style: &WheelStyle) -> Skin {
    let section = |centre: Vec3, width: f32| {
        [(-0.025, -0.7), (0.0, -0.4), (0.0, 0.4), (-0.025, 0.7)]
            .map(|(x, z)| centre + Vec3::new(x, 0.0, z * width))
    };
    let (inner, outer) =
        (section(root, style.spoke_width * 1.15), section(tip, style.spoke_width * 0.85 * style.flare));
    let mut skin = Skin::default();
    for i in 0..3 {
        skin.add_flat(&[inner[i], outer[i], outer[i + 1], inner[i + 1]], style.finish);
    }
    skin
}
