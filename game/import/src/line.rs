//! A line as a map file has it, once it is in metres.

use glam::DVec2;

use super::road::Road;

/// One point of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Fix {
    /// (x, z): east and south. Longitude and latitude, until the reader has projected it.
    pub(super) at: DVec2,
    pub(super) height: Option<f64>,
    pub(super) width: Option<f64>,
}

impl Fix {
    pub(super) fn new(x: f64, y: f64, height: Option<f64>) -> Self {
        Self { at: DVec2::new(x, y), height: height.filter(|height| height.is_finite()), width: None }
    }

    pub(super) fn towards(self, other: Self, share: f64) -> Self {
        let blend = |from: Option<f64>, to: Option<f64>| Some(lerp(from?, to?, share));
        Self {
            at: self.at.lerp(other.at, share),
            height: blend(self.height, other.height),
            width: blend(self.width, other.width),
        }
    }
}

/// How a line came to be, as far as its file says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Origin {
    Unknown,
    /// A planner's route, which may be no more than the corners of a track in the same file.
    Planned,
    /// Its points have times.
    Recorded,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) name: Option<String>,
    pub(super) fixes: Vec<Fix>,
    pub(super) origin: Origin,
    pub(super) road: Road,
}

impl Line {
    pub(super) fn new(name: Option<&str>, fixes: Vec<Fix>, origin: Origin) -> Self {
        let name = name.map(|name| hairpin_netcode::clean_text(name, 200)).filter(|name| !name.is_empty());
        Self { name, fixes, origin, road: Road::default() }
    }

    pub(super) fn length(&self) -> f64 {
        length(&self.fixes)
    }
}

/// From the first to the last, without the way back.
pub(super) fn length(fixes: &[Fix]) -> f64 {
    fixes.windows(2).map(|pair| pair[0].at.distance(pair[1].at)).sum()
}

/// How far along the line each fix is.
pub(super) fn distances(fixes: &[Fix]) -> Vec<f64> {
    let steps = fixes.windows(2).scan(0.0, |sum, pair| {
        *sum += pair[0].at.distance(pair[1].at);
        Some(*sum)
    });
    [0.0].into_iter().chain(steps).collect()
}

/// The place `distance` along a line of two fixes or more.
pub(super) fn fix_at(fixes: &[Fix], distances: &[f64], distance: f64) -> Fix {
    let after = distances.partition_point(|&at| at <= distance).clamp(1, fixes.len() - 1);
    let share = (distance - distances[after - 1]) / (distances[after] - distances[after - 1]).max(1e-9);
    fixes[after - 1].towards(fixes[after], share.clamp(0.0, 1.0))
}

/// The least and the greatest corner of the box round some fixes.
pub(super) fn bounds(fixes: &[Fix]) -> [DVec2; 2] {
    let start = [DVec2::INFINITY, DVec2::NEG_INFINITY];
    fixes.iter().fold(start, |[low, high], fix| [low.min(fix.at), high.max(fix.at)])
}

/// The angle from one direction to another; + is to the right.
pub(super) fn turn(from: DVec2, to: DVec2) -> f64 {
    libm::atan2(from.perp_dot(to), from.dot(to))
}

pub(super) fn lerp(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// From 0 at 0 to 1 at 1, with level ends.
pub(super) fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub(super) fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f64::total_cmp).1)
}
