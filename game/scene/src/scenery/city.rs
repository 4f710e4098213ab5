//! A city's buildings, and its big wheel. Walls take the landscape's colour.

use std::f32::consts::{FRAC_PI_2, TAU};

use fastrand::Rng;
use glam::{Affine3A, Vec2, Vec3, vec3};
use hairpin_render::{Finish, MeshData, Vertex};

use super::{DARK_STEEL, DYED, Detail, STEEL, WHITEWASH, block, matte, panel, toned, window};

const FOOTING: f32 = 8.0;
const PLINTH: Finish = matte(0x8c8579);
const FLAT_ROOF: Finish = matte(0x8a8782);
const SHOP_COLOURS: [u32; 6] = [0xb0442f, 0x2f6a5c, 0x2c4a78, 0xd9a23c, 0x6e2f44, 0xe8e0cc];
/// Most windows mirror the sky, and a few have their blinds down.
const PANES: [u32; 7] = [0x2c3e52, 0x34495e, 0x26343f, 0x46607a, 0x2c3e52, 0x587590, 0xb8ad94];

fn one_pane(colours: &[u32], rng: &mut Rng) -> Finish {
    window(colours[rng.usize(..colours.len())])
}

fn one_of(colours: &[u32], rng: &mut Rng) -> Finish {
    matte(colours[rng.usize(..colours.len())])
}

/// A [`panel`] that is lighter at the top, where it mirrors more sky.
fn pane(mesh: &mut MeshData, centre: Vec3, [width, height]: [f32; 2], finish: Finish) {
    let corners = [(-0.5, -0.5, 0.62), (0.5, -0.5, 0.62), (0.5, 0.5, 1.0), (-0.5, 0.5, 1.0)];
    mesh.face(&corners.map(|(x, y, tone)| {
        Vertex::new(centre + vec3(x * width, y * height, 0.0), Vec3::Z, toned(finish, tone))
    }));
}

/// Adds what `face` draws on each wall of a box of this plan. It is given the wall's number, of which the front's is 0,
/// and its length, and draws on a wall that faces +Z through the origin.
fn on_walls(mesh: &mut MeshData, plan: Vec2, mut face: impl FnMut(&mut MeshData, usize, f32)) {
    for wall in 0..4 {
        let (length, depth) = if wall % 2 == 0 { (plan.x, plan.y) } else { (plan.y, plan.x) };
        let mut drawn = MeshData::new();
        face(&mut drawn, wall, length);
        let out = Affine3A::from_translation(Vec3::Z * depth / 2.0);
        mesh.append(&drawn, Affine3A::from_rotation_y(FRAC_PI_2 * wall as f32) * out);
    }
}

/// A box on the origin, between two heights.
fn slab(mesh: &mut MeshData, plan: Vec2, [bottom, top]: [f32; 2], finish: Finish) {
    block(mesh, Vec3::Y * bottom, vec3(plan.x, top - bottom, plan.y), finish);
}

/// Level rectangles on the origin, each with its height, joined from the lowest up and closed at the top.
pub(super) fn tiers(mesh: &mut MeshData, plans: &[(Vec2, f32)], mut finish: impl FnMut(usize) -> Finish) {
    let ring = |&(plan, height): &(Vec2, f32)| {
        [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
            .map(|(x, z)| vec3(x * plan.x, height, z * plan.y))
    };
    let rings = Vec::from_iter(plans.iter().map(ring));
    mesh.loft(&rings, true, |band, _| finish(band));
    mesh.polygon(&rings[rings.len() - 1], finish(rings.len() - 1));
}

/// The middle of each of `count` equal bays along a wall.
fn bays(length: f32, count: usize) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |bay| length * ((bay as f32 + 0.5) / count as f32 - 0.5))
}

/// Flats over shops, built to stand wall to wall along a street.
pub(super) fn townhouse(variant: u8, height: f32, detail: Detail, rng: &mut Rng) -> MeshData {
    const PLAN: Vec2 = Vec2::new(16.0, 14.0);
    const SHOPS: f32 = 4.8;
    const STOREY: f32 = 3.2;
    let storeys = ((height - SHOPS) / STOREY).round() as usize;
    let shutters = [None, Some(0x4f7f78), None, Some(0x7a5a44), Some(0x5c7898), None][usize::from(variant)];
    let mut mesh = MeshData::new();
    let base = if variant.is_multiple_of(2) { matte(0xc9bea8) } else { toned(DYED, 0.62) };
    let walls = [(PLAN, -FOOTING), (PLAN, 0.5), (PLAN, SHOPS - 0.3), (PLAN, height)];
    tiers(&mut mesh, &walls, |band| [PLINTH, base, DYED, FLAT_ROOF][band]);
    roof(&mut mesh, variant, PLAN, height, detail);
    if detail != Detail::Far {
        slab(&mut mesh, Vec2::new(PLAN.x + 0.1, PLAN.y + 0.8), [height - 0.5, height + 0.05], WHITEWASH);
        slab(&mut mesh, Vec2::new(PLAN.x + 0.1, PLAN.y + 0.3), [SHOPS - 0.4, SHOPS - 0.1], WHITEWASH);
    }
    on_walls(&mut mesh, PLAN, |mesh, wall, length| {
        let columns = bays(length - 1.0, if wall % 2 == 0 { 5 } else { 3 });
        if detail == Detail::Far {
            // From afar a column of windows is one paler stripe.
            let middle = SHOPS.midpoint(height);
            return columns.for_each(|x| {
                panel(mesh, vec3(x, middle, 0.1), [1.2, height - SHOPS - 2.0], toned(DYED, 0.4))
            });
        }
        let is_trimmed = detail == Detail::Near && wall == 0;
        for (storey, (bay, x)) in
            (0..storeys).flat_map(|storey| columns.clone().enumerate().map(move |bay| (storey, bay)))
        {
            let centre = vec3(x, SHOPS + STOREY * storey as f32 + 1.5, 0.0);
            pane(mesh, centre + Vec3::Z * 0.08, [1.2, 1.95], one_pane(&PANES, rng));
            if detail == Detail::Near {
                let (size, surround) =
                    shutters.map_or(([1.6, 2.35], WHITEWASH), |wood| ([2.3, 1.95], matte(wood)));
                panel(mesh, centre + Vec3::Z * 0.04, size, surround);
            }
            if is_trimmed {
                panel(mesh, centre + Vec3::Z * 0.11, [0.09, 1.95], WHITEWASH);
            }
            if is_trimmed
                && (bay + storey * usize::from(variant % 2)).is_multiple_of(2)
                && storey + 1 < storeys
            {
                block(mesh, centre + vec3(0.0, -1.25, 0.4), vec3(2.3, 0.16, 0.8), WHITEWASH);
                block(mesh, centre + vec3(0.0, -1.09, 0.75), vec3(2.3, 0.8, 0.05), toned(DARK_STEEL, 1.6));
            }
        }
        // Both levels of detail get the same shops.
        let mut rng = Rng::with_seed(u64::from(variant) * 4 + wall as u64);
        bays(length - 0.8, 3).filter(|_| wall != 2).for_each(|x| shop(mesh, x, wall == 0, detail, &mut rng));
    });
    mesh
}

fn roof(mesh: &mut MeshData, variant: u8, plan: Vec2, height: f32, detail: Detail) {
    match variant % 3 {
        0 => {
            let (slate, inset) = (matte(0x566070), plan - Vec2::new(1.0, 2.8));
            tiers(mesh, &[(plan, height), (inset, height + 3.0), (inset * 0.5, height + 3.8)], |band| {
                toned(slate, 1.0 + band as f32 * 0.3)
            });
            for x in bays(plan.x - 1.0, 5).filter(|_| detail == Detail::Near) {
                block(mesh, vec3(x, height + 0.5, plan.y / 2.0 - 1.0), vec3(1.3, 1.7, 1.5), WHITEWASH);
                pane(mesh, vec3(x, height + 1.35, plan.y / 2.0 - 0.2), [0.9, 1.25], window(PANES[0]));
            }
        }
        1 => tiers(
            mesh,
            &[(plan + Vec2::Y, height + 0.05), (Vec2::new(plan.x - 7.0, 0.2), height + 3.2)],
            |_| matte(0xb8684a),
        ),
        _ => {
            block(mesh, vec3(0.0, height, plan.y / 2.0 - 0.2), vec3(plan.x, 1.0, 0.4), DYED);
            block(mesh, vec3(-2.0, height, -1.5), vec3(8.0, 2.8, 7.0), WHITEWASH);
        }
    }
    for x in [-6.2, 5.6].into_iter().filter(|_| detail != Detail::Far) {
        block(mesh, vec3(x, height, -0.5), vec3(0.9, 4.4, 2.2), toned(DYED, 0.7));
    }
}

/// A shop's window under its name board, and perhaps an awning.
fn shop(mesh: &mut MeshData, x: f32, is_front: bool, detail: Detail, rng: &mut Rng) {
    const STRIPES: usize = 7;
    let (paint, has_awning) = (one_of(&SHOP_COLOURS, rng), rng.f32() < 0.65 && is_front);
    let width = if is_front { 4.3 } else { 3.2 };
    panel(mesh, vec3(x, 2.2, 0.04), [width + 0.3, 3.8], paint);
    pane(mesh, vec3(x, 1.9, 0.08), [width - 0.2, 2.6], window(0x3c5060));
    if detail == Detail::Near {
        panel(mesh, vec3(x + 0.7, 1.9, 0.11), [0.12, 2.6], paint);
        panel(mesh, vec3(x, 3.68, 0.08), [width * 0.5, 0.26], WHITEWASH);
    }
    let stripes = if detail == Detail::Near { STRIPES } else { 1 };
    for stripe in (0..stripes).filter(|_| has_awning) {
        let [left, right] = [stripe, stripe + 1].map(|edge| x + width * (edge as f32 / stripes as f32 - 0.5));
        let edges =
            [(3.35, 0.1), (2.7, 1.35), (2.45, 1.35)].map(|(y, z)| [vec3(left, y, z), vec3(right, y, z)]);
        for [[a, b], [c, d]] in [[edges[0], edges[1]], [edges[1], edges[2]]] {
            mesh.sheet(&[a, c, d, b], [paint, WHITEWASH][stripe % 2]);
        }
    }
}

/// A modern block: flats with balconies, or offices with ribbons of glass or a grid of piers.
pub(super) fn offices(variant: u8, height: f32, detail: Detail, rng: &mut Rng) -> MeshData {
    const PLAN: Vec2 = Vec2::new(24.0, 20.0);
    const LOBBY: f32 = 4.6;
    const STOREY: f32 = 3.6;
    let storeys = ((height - LOBBY) / STOREY).round() as usize;
    let mut mesh = MeshData::new();
    let walls = [(PLAN, -FOOTING), (PLAN, 0.5), (PLAN, LOBBY), (PLAN, height)];
    tiers(&mut mesh, &walls, |band| [PLINTH, toned(DYED, 0.55), DYED, FLAT_ROOF][band]);
    block(&mut mesh, vec3(3.0, height, -1.0), vec3(10.0, 3.2, 8.0), toned(STEEL, 0.9));
    if detail != Detail::Far {
        slab(&mut mesh, PLAN + 0.4, [height - 0.3, height + 0.5], WHITEWASH);
        block(
            &mut mesh,
            vec3(0.0, 3.7, PLAN.y / 2.0 + 0.7),
            vec3(9.0, 0.35, 1.6),
            one_of(&SHOP_COLOURS, rng),
        );
    }
    on_walls(&mut mesh, PLAN, |mesh, wall, length| {
        let count = (length / 3.4) as usize;
        let (glazed, panes) = (length - 1.8, if detail == Detail::Near { count } else { 1 });
        for storey in 0..storeys {
            let floor = LOBBY + STOREY * storey as f32;
            for x in bays(glazed, panes) {
                let glass = if panes > 1 { one_pane(&PANES[..6], rng) } else { window(0x3a5066) };
                let size = [glazed / panes as f32 - 0.14, if variant == 2 { 2.7 } else { 2.0 }];
                pane(mesh, vec3(x, floor + 1.8, 0.08), size, glass);
            }
            if variant == 0 && wall == 0 && detail != Detail::Far {
                block(mesh, vec3(0.0, floor - 0.1, 0.7), vec3(length - 1.0, 1.05, 1.4), WHITEWASH);
            }
        }
        for x in bays(glazed, count).skip(1).filter(|_| variant != 1 && detail != Detail::Far) {
            let centre = vec3(x - glazed / count as f32 / 2.0, LOBBY.midpoint(height), 0.16);
            panel(mesh, centre, [0.7, height - LOBBY], if variant == 2 { WHITEWASH } else { DYED });
        }
        for x in bays(glazed, 5).filter(|_| detail != Detail::Far) {
            pane(mesh, vec3(x, 2.1, 0.08), [glazed / 5.0 - 0.8, 3.0], window(0x3c5060));
        }
    });
    mesh
}

/// A shaft of glass on a podium, with a stepped, sloping or spired top.
pub(super) fn tower(variant: u8, height: f32, detail: Detail, _: &mut Rng) -> MeshData {
    const PODIUM: f32 = 9.0;
    let (shaft, podium) = (Vec2::splat(24.0), Vec2::splat(30.0));
    let mut mesh = MeshData::new();
    tiers(&mut mesh, &[(podium, -12.0), (podium, PODIUM)], |band| [matte(0xc9c0b0), FLAT_ROOF][band]);
    on_walls(&mut mesh, podium, |mesh, _, length| {
        pane(mesh, vec3(0.0, 4.6, 0.08), [length - 4.0, 5.5], window(0x3c5060))
    });
    on_walls(&mut mesh, shaft, |mesh, _, length| {
        let (middle, tall) = (Vec3::Y * PODIUM.midpoint(height), height - PODIUM);
        pane(mesh, middle, [length, tall], DYED);
        let floors = (tall / detail.pick([4.0, 8.0, 8.0])) as usize;
        for y in bays(tall, floors).filter(|_| variant != 1 || detail == Detail::Near) {
            let finish = window(if variant == 0 { 0xe9e4d8 } else { 0x40566c });
            panel(mesh, middle + vec3(0.0, y, 0.12), [length, 1.1], finish);
        }
        let piers = [2, 6, 3][usize::from(variant)];
        for pier in 0..piers {
            let x = (length - 1.2) * (pier as f32 / (piers - 1) as f32 - 0.5);
            panel(mesh, middle + vec3(x, 0.0, 0.24), [1.3, tall], matte(0xd4d2cc));
        }
    });
    let at = |share: f32, above: f32| (shaft * share, height + above);
    let top = match variant {
        0 => vec![at(1.02, -1.0), at(1.02, 2.0), at(0.5, 2.0), at(0.5, 7.0)],
        1 => vec![at(1.0, 0.0), at(0.76, 0.0), at(0.76, 9.0), at(0.5, 9.0), at(0.5, 16.0)],
        _ => vec![at(1.0, 0.0), at(0.3, 17.0), at(0.05, 19.0), at(0.01, 42.0)],
    };
    tiers(&mut mesh, &top, |band| if band % 2 == 0 { matte(0xd4d2cc) } else { toned(DYED, 0.8) });
    mesh
}

pub(super) fn big_wheel(detail: Detail, _: &mut Rng) -> MeshData {
    const HUB: Vec3 = vec3(0.0, 35.0, 0.0);
    const RADIUS: f32 = 29.0;
    const CABINS: usize = 20;
    let sides = detail.pick([5, 3, 3]);
    let mut mesh = MeshData::new();
    slab(&mut mesh, Vec2::new(34.0, 14.0), [-FOOTING, 2.4], matte(0xc9bea8));
    mesh.cylinder([HUB - Vec3::Z * 3.0, HUB + Vec3::Z * 3.0], 2.0, 10, DYED);
    let rim = |cabin: usize, share: f32| {
        HUB + Vec2::from_angle(TAU * cabin as f32 / CABINS as f32).extend(0.0) * RADIUS * share
    };
    for side in [-1.0, 1.0] {
        for x in [-13.0, 13.0] {
            mesh.tube([vec3(x, 2.0, side * 5.5), HUB + Vec3::Z * side * 2.4], [0.9, 0.6], sides, WHITEWASH);
        }
        let aside = Vec3::Z * side * 1.3;
        for cabin in 0..CABINS {
            mesh.tube([rim(cabin, 1.0) + aside, rim(cabin + 1, 1.0) + aside], [0.4; 2], sides, WHITEWASH);
            mesh.tube([rim(cabin, 0.72) + aside, rim(cabin + 1, 0.72) + aside], [0.28; 2], 3, DYED);
            mesh.tube([HUB + aside, rim(cabin, 1.0) + aside], [0.2; 2], 3, WHITEWASH);
        }
    }
    for cabin in 0..CABINS {
        let (foot, paint) = (rim(cabin, 1.0) - Vec3::Y * 3.2, matte(SHOP_COLOURS[cabin % 4]));
        let profile = [(0.0, 0.0), (1.5, 0.0), (1.8, 1.1), (1.7, 2.2), (0.0, 3.1)];
        super::turned(&mut mesh, foot, &profile, 6, |band| if band == 2 { window(PANES[3]) } else { paint });
    }
    mesh
}
