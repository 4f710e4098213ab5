//! Curves through control points.

use std::ops::{Add, Mul, Sub};

/// Straight lines between `(input, output)` knots in rising order, continued past both ends.
pub(crate) fn piecewise(knots: &[(f32, f32)], input: f32) -> f32 {
    match knots {
        [] => 0.0,
        [(_, only)] => *only,
        _ => {
            let upper = knots.partition_point(|knot| knot.0 < input).clamp(1, knots.len() - 1);
            let ((x0, y0), (x1, y1)) = (knots[upper - 1], knots[upper]);
            y0 + (y1 - y0) * (input - x0) / (x1 - x0)
        }
    }
}

/// A cubic through the `knots` that never overshoots them (Fritsch and Butland, 1984), at the
/// fraction `t` of the way from knot `span` to the next.
pub(super) fn monotone(knots: &[(f32, f32)], span: usize, t: f32) -> f32 {
    let chord = |i: usize| (knots[i + 1].1 - knots[i].1) / (knots[i + 1].0 - knots[i].0);
    let slope = |i: usize| {
        let (before, after) = (chord(i.saturating_sub(1)), chord(i.min(knots.len() - 2)));
        if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 }
    };
    let length = knots[span + 1].0 - knots[span].0;
    hermite(knots[span].1, slope(span) * length, knots[span + 1].1, slope(span + 1) * length, t)
}

/// A smooth line through `points`, with `steps` pieces from each to the next.
pub(super) fn flowing(points: &[glam::Vec3], steps: usize) -> Vec<glam::Vec3> {
    let chord = |i: usize| points[i + 1] - points[i];
    // Unit tangents, scaled by each span's own length, keep a short span beside a long one from looping.
    let tangent = |i: usize| {
        let (before, after) = (chord(i.saturating_sub(1)), chord(i.min(points.len() - 2)));
        (before.normalize_or_zero() * after.length() + after.normalize_or_zero() * before.length())
            .lerp(before + after, 0.5)
            .normalize_or_zero()
    };
    let mut line = Vec::new();
    for span in 0..points.len().saturating_sub(1) {
        let length = chord(span).length();
        let (leaving, arriving) = (tangent(span) * length, tangent(span + 1) * length);
        line.extend(
            (0..steps)
                .map(|i| hermite(points[span], leaving, points[span + 1], arriving, i as f32 / steps as f32)),
        );
    }
    line.extend(points.last());
    line
}

fn hermite<T>(start: T, leaving: T, end: T, arriving: T, t: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    let rest = 1.0 - t;
    start + (end - start) * (t * t * (3.0 - 2.0 * t)) + leaving * (t * rest * rest)
        - arriving * (t * t * rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_monotone_curve_does_not_overshoot_a_step() {
        let knots = [(0.0, 0.0), (1.0, 0.1), (1.1, 1.0), (3.0, 1.0)];
        let values: Vec<f32> =
            (0..3).flat_map(|span| (0..10).map(move |i| monotone(&knots, span, i as f32 / 10.0))).collect();
        assert!(values.is_sorted());
        assert_eq!(values.last(), Some(&1.0));
    }

    #[test]
    fn a_piecewise_line_continues_past_its_ends() {
        let knots = [(0.0, 0.0), (1.0, 2.0), (2.0, 3.0)];
        assert_eq!([-1.0, 0.5, 3.0].map(|x| piecewise(&knots, x)), [-2.0, 1.0, 4.0]);
    }
}
