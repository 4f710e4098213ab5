//! Smooth pseudo-random fields, for textures and landscapes. A seed always gives the same field.

use glam::{IVec2, Vec2};

/// An unrelated number from 0 to 1 for each cell.
pub fn hash(cell: IVec2, seed: u32) -> f32 {
    let mut bits = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca77).rotate_left(13)
        ^ seed.wrapping_mul(0xc2b2_ae3d);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Hills and hollows about one unit apart, from 0 to 1.
pub fn smooth(point: Vec2, seed: u32) -> f32 {
    blend(point, |cell| hash(cell, seed))
}

/// [`smooth`] with `octaves` ever finer and fainter layers, from 0 to 1 but mostly near the middle.
pub fn fractal(point: Vec2, octaves: u32, seed: u32) -> f32 {
    // Turning each layer hides the lattice.
    let turn = Vec2::new(0.8, 0.6);
    let mut point = point;
    layered(octaves, |octave| {
        let value = smooth(point, seed.wrapping_add(octave));
        point = turn.rotate(point) * 2.0;
        value
    })
}

/// A fractal that repeats at every whole `point`, with `cells` hills across.
pub(crate) fn tiling(point: Vec2, cells: i32, octaves: u32, seed: u32) -> f32 {
    layered(octaves, |octave| {
        let period = cells << octave;
        let shifted = point * period as f32 + 0.37 * octave as f32;
        blend(shifted, |cell| hash(cell.rem_euclid(IVec2::splat(period)), seed.wrapping_add(octave)))
    })
}

fn layered(octaves: u32, mut layer: impl FnMut(u32) -> f32) -> f32 {
    let (mut sum, mut total, mut weight) = (0.0, 0.0, 1.0);
    for octave in 0..octaves.max(1) {
        sum += layer(octave) * weight;
        total += weight;
        weight *= 0.5;
    }
    sum / total
}

fn blend(point: Vec2, value_at: impl Fn(IVec2) -> f32) -> f32 {
    let corner = point.floor();
    let (cell, within) = (corner.as_ivec2(), point - corner);
    let eased = within * within * (3.0 - 2.0 * within);
    let row = |y| {
        let [left, right] = [0, 1].map(|x| value_at(cell.wrapping_add(IVec2::new(x, y))));
        left + (right - left) * eased.x
    };
    let (near, far) = (row(0), row(1));
    near + (far - near) * eased.y
}
