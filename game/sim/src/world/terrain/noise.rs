//! Smooth pseudo-random fields, with the same bits on every platform.

use glam::{IVec2, Vec2};

/// Hills about one unit apart with `octaves` ever finer layers, from 0 to 1 but mostly near the middle.
pub(super) fn fractal(mut point: Vec2, octaves: u32, seed: u32) -> f32 {
    /// Turning each layer hides the lattice.
    const TURN: Vec2 = Vec2::new(0.8, 0.6);
    let (mut sum, mut total, mut weight) = (0.0, 0.0, 1.0);
    for layer_seed in (0..octaves.max(1)).map(|octave| seed.wrapping_add(octave)) {
        let (cell, within) = (point.floor().as_ivec2(), point - point.floor());
        let share = within * within * (3.0 - 2.0 * within);
        let [a, b, c, d] =
            [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|by| hash(cell.wrapping_add(by), layer_seed));
        let [near, far] = [a + (b - a) * share.x, c + (d - c) * share.x];
        (sum, total) = (sum + (near + (far - near) * share.y) * weight, total + weight);
        (point, weight) = (TURN.rotate(point) * 2.0, weight / 2.0);
    }
    sum / total
}

/// An unrelated number from 0 to 1 for each cell.
fn hash(cell: IVec2, seed: u32) -> f32 {
    let [x, y] = cell.as_uvec2().to_array();
    let mixed = x.wrapping_mul(0x9e37_79b1)
        ^ y.wrapping_mul(0x85eb_ca77).rotate_left(13)
        ^ seed.wrapping_mul(0xc2b2_ae3d);
    let stir = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    (stir(stir(mixed)) >> 8) as f32 / (1 << 24) as f32
}
