//! One bit for each pixel of the picture, set where a triangle has been put.

use std::ops::Range;

use glam::Vec2;

/// Fractional bits of a place along a row.
const FRACTION: u32 = 20;
/// Pixels across for each pixel down, beyond which an edge counts as level.
const FLATTEST: f32 = 1e8;

/// In pixels from the top left, in the order that runs anticlockwise on the screen.
pub(super) type Corners = [Vec2; 3];

/// The pixels whose centres are in the box round a triangle.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    from: [u16; 2],
    to: [u16; 2],
}

impl Bounds {
    fn along(self, axis: usize) -> Range<usize> {
        self.from[axis].into()..self.to[axis].into()
    }
}

#[derive(Default)]
pub(super) struct Coverage {
    size: Vec2,
    height: usize,
    /// Columns 64 pixels wide, each from top to bottom.
    words: Vec<u64>,
}

impl Coverage {
    pub(super) fn clear(&mut self, [width, height]: [u32; 2]) {
        (self.size, self.height) = (Vec2::new(width as f32, height as f32), height as usize);
        self.words.clear();
        self.words.resize(width.div_ceil(64) as usize * self.height, 0);
    }

    pub(super) fn size(&self) -> Vec2 {
        self.size
    }

    pub(super) fn full(size: [u32; 2]) -> Self {
        let mut coverage = Self::default();
        coverage.clear(size);
        coverage.words.fill(u64::MAX);
        coverage
    }

    /// None if no pixel is within `margin` of the box.
    #[inline]
    pub(super) fn bounds(&self, [a, b, c]: Corners, margin: f32) -> Option<Bounds> {
        self.between(a.min(b).min(c) - margin, a.max(b).max(c) + margin)
    }

    #[inline]
    pub(super) fn between(&self, least: Vec2, most: Vec2) -> Option<Bounds> {
        let pixel =
            |place: Vec2| (place + 0.5).max(Vec2::ZERO).min(self.size).to_array().map(|side| side as u16);
        let (from, to) = (pixel(least), pixel(most));
        (from[0] < to[0] && from[1] < to[1]).then_some(Bounds { from, to })
    }

    #[inline]
    pub(super) fn hides_box(&self, bounds: Bounds) -> bool {
        each_word(bounds.along(0), |column, mask| {
            self.words[column * self.height..][bounds.along(1)].iter().all(|word| word & mask == mask)
        })
    }

    /// Whether every pixel within `margin` of a triangle is set.
    pub(super) fn hides(&self, corners: Corners, bounds: Bounds, margin: f32) -> bool {
        self.hides_box(bounds)
            || each_span(corners, bounds, margin, |row, span| {
                each_word(span, |column, mask| self.words[column * self.height + row] & mask == mask)
            })
    }

    /// Clears every pixel within `margin` of a triangle.
    pub(super) fn erase(&mut self, corners: Corners, bounds: Bounds, margin: f32) {
        each_span(corners, bounds, margin, |row, span| {
            each_word(span, |column, mask| {
                self.words[column * self.height + row] &= !mask;
                true
            })
        });
    }

    /// Triangles that share an edge leave no gap along it.
    pub(super) fn fill(&mut self, corners: Corners, bounds: Bounds) {
        each_span(corners, bounds, 0.0, |row, span| {
            each_word(span, |column, mask| {
                self.words[column * self.height + row] |= mask;
                true
            })
        });
    }
}

/// Visits the columns of a span that is not empty, each with its share of the span, while `visit` returns true.
#[inline(always)]
fn each_word(span: Range<usize>, mut visit: impl FnMut(usize, u64) -> bool) -> bool {
    let last = span.end - 1;
    let (mut column, mut mask) = (span.start / 64, u64::MAX << (span.start % 64));
    while column < last / 64 {
        if !visit(column, mask) {
            return false;
        }
        (column, mask) = (column + 1, u64::MAX);
    }
    visit(column, mask & u64::MAX >> (63 - last % 64))
}

/// A side of a triangle, followed down the rows.
struct Edge {
    place: i64,
    step: i64,
}

impl Edge {
    /// At `row`, and moved `outward` pixels to the right.
    #[inline(always)]
    fn new(top: Vec2, bottom: Vec2, row: usize, outward: f32) -> Self {
        let slope = ((bottom.x - top.x) / (bottom.y - top.y).max(1e-4)).clamp(-FLATTEST, FLATTEST);
        let place = top.x + (row as f32 + 0.5 - top.y) * slope + outward * (1.0 + slope.abs()) + 0.5;
        let fixed = |pixels: f32| (pixels * (1 << FRACTION) as f32) as i64;
        Self { place: fixed(place), step: fixed(slope) }
    }

    /// The first pixel to its right.
    #[inline(always)]
    fn next(&mut self) -> i64 {
        let pixel = self.place >> FRACTION;
        self.place = self.place.wrapping_add(self.step);
        pixel
    }
}

/// Visits the rows' pixels that are within `margin` of a triangle, while `visit` returns true.
#[inline(always)]
fn each_span(
    corners: Corners,
    bounds: Bounds,
    margin: f32,
    mut visit: impl FnMut(usize, Range<usize>) -> bool,
) -> bool {
    let [a, b, c] = corners;
    let first = if a.y <= b.y.min(c.y) { 0 } else { 1 + usize::from(c.y < b.y) };
    let [top, left, right] = [corners[first], corners[(first + 1) % 3], corners[(first + 2) % 3]];
    let (rows, [least, most]) = (bounds.along(1), [bounds.from[0], bounds.to[0]].map(i64::from));
    let row_at = |y: f32| usize::from((y + 0.5) as u16).max(rows.start).min(rows.end);
    let (start, bend) = (if margin > 0.0 { rows.start } else { row_at(top.y) }, row_at(left.y.min(right.y)));
    let end = if margin > 0.0 { rows.end } else { row_at(left.y.max(right.y)) };
    let mut follow = |rows: Range<usize>, [from, to]: &mut [Edge; 2]| {
        rows.into_iter().all(|row| {
            let (from, to) = (from.next().max(least), to.next().min(most));
            from >= to || visit(row, from as usize..to as usize)
        })
    };
    let mut edges = [Edge::new(top, left, start, -margin), Edge::new(top, right, start, margin)];
    if !follow(start..bend, &mut edges) {
        return false;
    }
    if left.y < right.y {
        edges[0] = Edge::new(left, right, bend, -margin);
    } else {
        edges[1] = Edge::new(right, left, bend, margin);
    }
    follow(bend..end, &mut edges)
}

#[cfg(test)]
mod tests {
    use glam::IVec2;

    use super::*;
    use crate::noise;

    #[test]
    fn a_triangle_fills_the_pixels_inside_it_and_is_hidden_only_when_all_are_set() {
        let mut coverage = Coverage::default();
        for number in 0..300 {
            let random = |axis, corner| noise::hash(IVec2::new(number, corner), axis) * 200.0 - 30.0;
            let [a, b, c] = [0, 1, 2].map(|corner| Vec2::new(random(0, corner), random(1, corner) / 3.0));
            let corners @ [a, b, c] = if (b - a).perp_dot(c - a) < 0.0 { [a, b, c] } else { [a, c, b] };
            coverage.clear([150, 40]);
            let Some(bounds) = coverage.bounds(corners, 0.02) else { continue };
            coverage.fill(corners, bounds);
            for (x, y) in (0..150).flat_map(|x| (0..40).map(move |y| (x, y))) {
                let centre = Vec2::new(x as f32, y as f32) + 0.5;
                let inside = [(a, b), (b, c), (c, a)]
                    .map(|(from, to)| (centre - from).perp_dot((to - from).normalize()));
                let (depth, word, bit) =
                    (inside.into_iter().fold(f32::MAX, f32::min), x / 64 * 40 + y, 1 << (x % 64));
                assert!(
                    depth.abs() < 0.01 || (depth > 0.0) == (coverage.words[word] & bit != 0),
                    "{corners:?}"
                );
                if depth.abs() < 0.015 {
                    let mut all_but_one =
                        Coverage { words: vec![u64::MAX; coverage.words.len()], ..coverage };
                    assert!(all_but_one.hides(corners, bounds, 0.02));
                    all_but_one.words[word] ^= bit;
                    let is_in_box = bounds.along(0).contains(&x) && bounds.along(1).contains(&y);
                    assert_eq!(all_but_one.hides(corners, bounds, 0.02), !is_in_box, "{corners:?}");
                }
            }
        }
    }
}
