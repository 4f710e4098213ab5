//! A cleaned line as a curve, with evenly spaced probes by which its parts are compared.

use glam::DVec2;

use super::clean::FEW_POINTS;
use crate::line::{Fix, distances};
use crate::nearby::Nearby;

/// From one probe to the next, m.
pub(super) const SPACING: f64 = 10.0;

#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub(super) at: DVec2,
    pub(super) heading: DVec2,
}

pub(super) struct Path {
    /// Three or more.
    pub(super) fixes: Vec<Fix>,
    /// How far along it each fix is.
    pub(super) along: Vec<f64>,
    pub(super) probes: Vec<Probe>,
    /// Its fixes are samples of a curve, and not the corners of a polygon.
    pub(super) is_sampled: bool,
}

impl Path {
    pub(super) fn new(fixes: Vec<Fix>, is_sampled: bool) -> Self {
        let mut path = Self { along: distances(&fixes), fixes, probes: Vec::new(), is_sampled };
        let last = (path.length() / SPACING) as usize;
        let places = Vec::from_iter((0..=last).map(|i| path.at(i as f64 * SPACING).0.at));
        let heading =
            |i: usize| (places[(i + 1).min(last)] - places[i.saturating_sub(1)]).normalize_or_zero();
        path.probes = (0..=last).map(|i| Probe { at: places[i], heading: heading(i) }).collect();
        path
    }

    pub(super) fn length(&self) -> f64 {
        self.along[self.along.len() - 1]
    }

    /// The place `distance` along it, and whether that is only a guess across a loss of signal.
    pub(super) fn at(&self, distance: f64) -> (Fix, bool) {
        let to = self.along.partition_point(|&at| at <= distance).clamp(1, self.fixes.len() - 1);
        let chord = (self.along[to] - self.along[to - 1]).max(1e-9);
        let t = ((distance - self.along[to - 1]) / chord).clamp(0.0, 1.0);
        let mut fix = self.fixes[to - 1].towards(self.fixes[to], t);
        if !self.is_sampled || to < 2 || to + 1 == self.fixes.len() {
            return (fix, false);
        }
        let [before, own, after] = [to - 1, to, to + 1].map(|i| self.fixes[i].at - self.fixes[i - 1].at);
        let [before_length, after_length] =
            [to - 1, to + 1].map(|i| (self.along[i] - self.along[i - 1]).max(1e-9));
        if chord > 2.5 * before_length.max(after_length) + 2.0 * SPACING {
            return (fix, true);
        }
        // Straight lines between one fix a second would cut every corner.
        let bulge = |other: DVec2, length: f64| {
            (other * (chord / length) + own * (length / chord)).normalize_or_zero() * chord - own
        };
        fix.at +=
            (bulge(before, before_length) * (1.0 - t) - bulge(after, after_length) * t) * (t * (1.0 - t));
        (fix, false)
    }

    /// Whether it doubles back at most of its points.
    pub(super) fn is_zigzag(&self) -> bool {
        let doubles_back = |[a, b, c]: &&[Fix; 3]| {
            (b.at - a.at).dot(c.at - b.at) < -0.3 * a.at.distance(b.at) * b.at.distance(c.at)
        };
        let zigzags = self.fixes.array_windows().filter(doubles_back).map(|[a, b, _]| a.at.distance(b.at));
        self.fixes.len() > FEW_POINTS && zigzags.sum::<f64>() > self.length() / 2.0
    }

    /// For each probe, whether the line also runs there the other way.
    pub(super) fn retraced(&self) -> Vec<bool> {
        self.passed_again(-1.0)
    }

    /// The same for either way: 1 is its own, and -1 the other.
    fn passed_again(&self, way: f64) -> Vec<bool> {
        /// Probes fewer than this apart are on one stretch.
        const NEIGHBOURS: usize = 10;
        /// The two ways of a street are within this distance, m.
        const STREET: f64 = 14.0;
        /// Enough for a few passes through one cell.
        const MOST_TRIED: usize = 48;
        let nearby = Nearby::new(self.probes.iter().map(|probe| probe.at), STREET);
        let is_passed = |(own, probe): (usize, &Probe)| {
            let near = nearby.around(probe.at).flat_map(|cell| cell.iter().take(MOST_TRIED));
            let mut others =
                near.filter(|&&i| way < 0.0 || i.abs_diff(own) >= NEIGHBOURS).map(|&i| self.probes[i]);
            others.any(|other| {
                way * other.heading.dot(probe.heading) > 0.8 && other.at.distance(probe.at) < STREET
            })
        };
        self.probes.iter().enumerate().map(is_passed).collect()
    }

    /// The shares of it that it also runs the other way, and again the same way.
    pub(super) fn shares_passed_again(&self) -> [f64; 2] {
        [-1.0, 1.0].map(|way| {
            self.passed_again(way).iter().filter(|is_passed| **is_passed).count() as f64
                / self.probes.len() as f64
        })
    }

    /// Its fixes, without those in some stretches. These are in metres along it, and in order.
    pub(super) fn without(&self, stretches: impl IntoIterator<Item = [f64; 2]>) -> Vec<Fix> {
        let (mut kept, mut next) = (Vec::new(), 0);
        for [from, to] in stretches {
            let first = self.along.partition_point(|&at| at <= from).max(next);
            kept.extend(&self.fixes[next..first]);
            next = self.along.partition_point(|&at| at <= to).max(first);
        }
        kept.extend(&self.fixes[next..]);
        kept
    }
}

/// Close points on a curve through the fixes of a lap, whose last joins the first.
pub(super) fn curve_through(lap: &[Fix]) -> Vec<Fix> {
    let count = lap.len();
    let path = Path::new([&lap[count - 1..], lap, &lap[..2]].concat(), true);
    let (from, length) = (path.along[1], path.along[count + 1] - path.along[1]);
    let points = (2.0 * length / SPACING).ceil() as usize;
    (0..points).map(|point| path.at(from + length * point as f64 / points as f64).0).collect()
}

/// The same through the fixes of a line with two ends.
pub(super) fn curve_along(fixes: Vec<Fix>) -> Vec<Fix> {
    let path = Path::new(fixes, true);
    let steps = (2.0 * path.length() / SPACING).ceil() as usize;
    (0..=steps).map(|step| path.at(path.length() * step as f64 / steps as f64).0).collect()
}
