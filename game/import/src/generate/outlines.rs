//! The plain polygons that circuits begin as. They have no size until they are placed.

use glam::DVec2;

use super::dice::Dice;
use super::plan::towards;

/// Three to six corners round a middle, drawn out one way.
pub(super) fn ring(dice: &mut Dice) -> Vec<DVec2> {
    let (count, stretch, shear) = (dice.count([3, 6]), dice.within([1.1, 2.8]), dice.about(0.6));
    let corner = |i: usize| {
        let at = towards(360.0 * (i as f64 + dice.about(0.33)) / count as f64) * dice.within([0.5, 1.0]);
        DVec2::new(at.x * stretch + at.y * shear, at.y)
    };
    (0..count).map(corner).collect()
}

/// A rectangle that is a little askew, as streets are.
pub(super) fn blocks(dice: &mut Dice) -> Vec<DVec2> {
    let (long, shear) = (dice.within([1.2, 3.0]), if dice.chance(0.5) { dice.about(0.5) } else { 0.0 });
    let far_end = if dice.chance(0.4) { dice.within([0.4, 0.8]) } else { 1.0 };
    [(0.0, 0.0), (long, 0.0), (long, far_end), (0.0, 1.0)].map(|(x, z)| DVec2::new(x + shear * z, z)).to_vec()
}

/// Two loops of different sizes that meet at the origin. Its first side is an outer one of the larger loop.
pub(super) fn eight(dice: &mut Dice) -> Vec<DVec2> {
    let half_angle = dice.within([30.0, 55.0]);
    let [down, up] = [half_angle, -half_angle].map(towards);
    let (near, far, small) = (dice.within([0.6, 1.0]), dice.within([1.5, 2.8]), dice.within([0.55, 1.0]));
    let first = down * near;
    let mut tips = vec![first, DVec2::new(far, first.y + dice.about(0.5))];
    if dice.chance(0.6) {
        tips.push(DVec2::new(far * dice.within([0.7, 1.1]), -dice.within([0.1, 0.9])));
    }
    tips.extend([up * dice.within([0.5, 1.1]), -up * small]);
    if dice.chance(0.7) {
        tips.push(DVec2::new(-small * dice.within([1.3, 2.4]), dice.about(0.9)));
    }
    tips.push(-down * small * dice.within([0.7, 1.3]));
    tips
}

/// The outline at its real size, with `side` running east through the origin. It begins at that side's end.
/// A `hand` of -1 mirrors it.
pub(super) fn placed(outline: &[DVec2], side: usize, perimeter: f64, hand: f64) -> Vec<DVec2> {
    let corner = |i: usize| outline[(side + i) % outline.len()];
    let own: f64 = (0..outline.len()).map(|i| corner(i).distance(corner(i + 1))).sum();
    let (origin, east) = (corner(0).midpoint(corner(1)), (corner(1) - corner(0)).normalize_or(DVec2::X));
    let place = |i: usize| {
        let offset = (corner(i) - origin) * (perimeter / own);
        DVec2::new(offset.dot(east), offset.dot(east.perp()) * hand)
    };
    (1..=outline.len()).map(place).collect()
}

/// The road out along two or three arms and back beside itself: an L, a V, a Z, a U or a Y. The two sides are at
/// least `narrowest` apart, as a share of the way round.
pub(super) fn arms(dice: &mut Dice, is_square: bool, narrowest: f64) -> Vec<DVec2> {
    let (mut spine, mut heading) = (vec![DVec2::ZERO], 0.0);
    let lengths = Vec::from_iter((0..dice.count([2, 3])).map(|_| dice.within([0.45, 1.2])));
    let whole: f64 = lengths.iter().sum();
    for length in lengths {
        spine.push(spine[spine.len() - 1] + towards(heading) * length);
        heading +=
            dice.sign() * if is_square { dice.pick(&[90.0, 90.0, 45.0]) } else { dice.within([35.0, 125.0]) };
    }
    if !is_square && spine.len() == 3 && dice.chance(0.45) {
        // The third arm of a Y leaves from the outside of the elbow.
        let outward = (spine[1].normalize() - (spine[2] - spine[1]).normalize()).normalize_or(DVec2::X);
        let end = spine[1] + outward.rotate(towards(dice.about(30.0))) * dice.within([0.4, 0.9]);
        return star(dice, spine[1], [spine[0], spine[2], end], narrowest * 2.0 * (whole + 0.7));
    }
    let least = narrowest * 1.2 * whole;
    let half_width = |dice: &mut Dice| {
        let span = dice.pick(&[[0.0, 0.05], [0.05, 0.2]]);
        least + dice.within(span)
    };
    let arm_widths = Vec::from_iter(spine.iter().map(|_| half_width(dice)));
    let (mut out, mut back) = (Vec::new(), Vec::new());
    for (i, &at) in spine.iter().enumerate() {
        let arms = [i.max(1) - 1, i.min(spine.len() - 2)];
        let [arriving, leaving] = arms.map(|arm| (spine[arm + 1] - spine[arm]).normalize());
        // A street keeps its width along an arm. Any other road tapers from one joint to the next.
        let [before, after] = if is_square { arms.map(|arm| arm_widths[arm]) } else { [arm_widths[i]; 2] };
        let aside = match arms[0] == arms[1] {
            true => leaving.perp() * after,
            false => (leaving * before - arriving * after) / arriving.perp_dot(leaving),
        };
        let slant =
            if arms[0] == arms[1] && !is_square { leaving * after * dice.about(0.8) } else { DVec2::ZERO };
        out.push(at + aside + slant);
        back.push(at - aside - slant);
    }
    out.into_iter().chain(back.into_iter().rev()).collect()
}

/// Round three arms that meet at `middle`.
fn star(dice: &mut Dice, middle: DVec2, ends: [DVec2; 3], narrowest: f64) -> Vec<DVec2> {
    let mut arms = ends.map(|end| end - middle);
    arms.sort_by(|a, b| libm::atan2(a.y, a.x).total_cmp(&libm::atan2(b.y, b.x)));
    let mut outline = Vec::new();
    for (i, arm) in arms.into_iter().enumerate() {
        let (along, next) = (arm.normalize(), arms[(i + 1) % 3].normalize());
        let aside = along.perp() * (narrowest / 2.0 + dice.within([0.0, 0.08]));
        let between = (along - next).perp().normalize_or_zero();
        outline.extend([arm - aside, arm + aside, between * (narrowest + dice.within([0.03, 0.2]))]);
    }
    outline
}

/// The longest, or one that is nearly so.
pub(super) fn long_side(dice: &mut Dice, outline: &[DVec2]) -> usize {
    let lengths = (0..outline.len()).map(|i| outline[i].distance(outline[(i + 1) % outline.len()]));
    let longest = lengths.clone().fold(0.0, f64::max);
    dice.weighted(lengths.map(|length| length - 0.55 * longest)).unwrap_or(0)
}
