//! Draws where a builder's wheels have run, so that it can be read from close by and from high up.

use glam::Vec3;
use hairpin_render::{Camera, Decal, DecalShape, Rgb};
use hairpin_room::{TyreMarks, TyrePrint};

use crate::land::ease;

const RUBBER: Rgb = Rgb::hex(0x121214);
/// A mark is a tyre wide, m, and at least this share of its distance, which is two pixels or more.
const WIDTH: [f32; 2] = [0.28, 0.003];
/// Prints are passed over while a piece is shorter than this share of its distance, up to this many at a time.
const PIECE: f32 = 0.012;
const LONGEST_STRIDE: u32 = 16;
/// Its opacity where the tyres rolled, and where they slid; and the slips between which they begin to.
const OPACITY: [f32; 2] = [0.4, 0.9];
const SLIDING: [f32; 2] = [0.9, 1.6];
/// Between these distances a rolling tyre's grows as dark as that, or it would be lost among shadows, m.
const DARKENING: [f32; 2] = [40.0, 250.0];
/// Closer than this many metres it fades, so that a driver does not see it being laid.
const TOO_CLOSE: [f32; 2] = [4.0, 14.0];

/// Marks are drawn within `range` metres.
pub(super) fn submit(marks: &TyreMarks, camera: &Camera, range: f32, decals: &mut Vec<Decal>) {
    let (prints, mut first) = (marks.prints(), 0);
    while let Some(from) = prints.get(first) {
        let distance = from.wheels[0].distance(camera.position);
        // Pieces begin at the same prints wherever the camera is, so that they do not crawl.
        let stride = ((distance * PIECE / 2.0) as u32).next_power_of_two().min(LONGEST_STRIDE);
        let ahead = prints.range(first + 1..).take((stride - from.number % stride) as usize);
        let joined = ahead.take_while(|print| print.is_joined).count();
        first += joined.max(1);
        if joined > 0 && distance < range {
            let (ends, fading) =
                ([from, &prints[first]], ease(TOO_CLOSE, distance) * ease([range, 0.7 * range], distance));
            let darkness = ends.map(|end| ease(SLIDING, end.slip).max(ease(DARKENING, distance)));
            let opacity =
                darkness.map(|darkness| fading * (OPACITY[0] + (OPACITY[1] - OPACITY[0]) * darkness));
            add_piece(ends, WIDTH[0].max(WIDTH[1] * distance), opacity, decals);
        }
    }
}

fn add_piece(ends: [&TyrePrint; 2], width: f32, opacity: [f32; 2], decals: &mut Vec<Decal>) {
    let [back, front] = ends.map(|end| (end.wheels[1] - end.wheels[0]).normalize_or(Vec3::X) * width / 2.0);
    let strip = |[from, to]: [Vec3; 2]| Decal {
        corners: [from - back, from + back, to + front, to - front],
        colour: RUBBER,
        opacity,
        shape: DecalShape::Strip,
    };
    if width > ends[0].wheels[0].distance(ends[0].wheels[1]) {
        decals.push(strip(ends.map(|end| end.wheels[0].midpoint(end.wheels[1]))));
    } else {
        decals.extend([0, 1].map(|wheel| strip(ends.map(|end| end.wheels[wheel]))));
    }
}
