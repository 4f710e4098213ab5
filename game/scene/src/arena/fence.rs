//! The netting over an arena's wall, which shows that nothing can leave.

use glam::{Vec3, Vec3Swizzles};
use hairpin_render::{Decal, DecalShape, Finish, Material, Rgb};
use hairpin_sim::{Arena, Team};

use super::{Fixtures, raised};
use crate::scenery::matte;
use crate::team_sign;

const POST: Finish = matte(0x3a424e);
const CORD: Rgb = Rgb::hex(0xdfe6ee);
/// In metres: its height above the ground, how far it stands behind the wall's face, and the least from post to post.
const HEIGHT: f32 = 7.5;
const SET_BACK: f32 = 0.2;
const POST_SPACING: f32 = 9.0;
/// At the foot and at the top. It fades out, since what it stands for has no top.
const OPACITY: [f32; 2] = [0.42, 0.04];
const RAIL_RADIUS: f32 = 0.1;

/// On a pitch it leaves the goals open, and has a lit rail in the colour of each half.
pub(super) fn add(fixtures: &mut Fixtures, arena: &Arena, wall_height: f32, has_pitch: bool) {
    let goals = Team::BOTH.map(|team| arena.pitch().goal_of(team));
    let foot = |corner: Vec3| corner - raised(arena.to_wall(corner.xz()).normal, 0.0) * SET_BACK;
    let feet = Vec::from_iter(arena.wall().iter().map(|&corner| foot(corner)));
    let mut since_post = POST_SPACING;
    for (&from, &to) in feet.iter().zip(feet.iter().cycle().skip(1)) {
        let mut ends = [from, to];
        for goal in goals.iter().filter(|_| has_pitch) {
            let aside = |end: Vec3| goal.facing.xz().perp_dot((end - goal.centre).xz());
            let is_near = |end: Vec3| goal.facing.dot(end - goal.centre).abs() < goal.half_width;
            if ends.into_iter().all(is_near) {
                let [a, b] = ends.map(aside);
                let post = goal.half_width.copysign(if a.abs() > b.abs() { a } else { b });
                let at_post = ends[0].lerp(ends[1], ((post - a) / (b - a)).clamp(0.0, 1.0));
                ends = ends.map(|end| if aside(end).abs() < goal.half_width { at_post } else { end });
            }
        }
        if ends[0].distance(ends[1]) < 0.05 || !ends.iter().all(|end| end.is_finite()) {
            continue;
        }
        let [low, high] = [wall_height, HEIGHT].map(|height| ends.map(|end| end + Vec3::Y * height));
        fixtures.nets.push(Decal {
            corners: [low[0], low[1], high[1], high[0]],
            colour: CORD,
            opacity: OPACITY,
            shape: DecalShape::Net,
        });
        if since_post >= POST_SPACING {
            since_post = 0.0;
            fixtures.flat.tube([ends[0], high[0]], [0.1, 0.05], 4, POST);
        }
        since_post += ends[0].distance(ends[1]);
        let [to_suns, to_peaks] = goals.map(|goal| goal.centre.distance(from.midpoint(to)));
        let half = if to_suns < to_peaks { Team::Suns } else { Team::Peaks };
        let rail = if has_pitch { Material::Glow.of(team_sign::colour(half) * 0.4) } else { POST };
        fixtures.flat.tube(low.map(|end| end + Vec3::Y * RAIL_RADIUS), [RAIL_RADIUS; 2], 4, rail);
    }
}
