//! Closes a line that goes round once: cuts off the way there and the way back, and joins the ends.

use super::clean::{CLOSEST, FEW_POINTS, ends_on_its_start};
use super::path::{Path, SPACING};
use crate::line::{Fix, distances, ease, fix_at, median, turn};
use crate::nearby::Nearby;
use crate::{ImportError, LAP_LENGTH, Remedy};

/// Two drawn lines are on the same road when this close, m.
pub(super) const SAME_ROAD: f64 = 12.0;
/// The least overlap that shows a second lap has begun, m.
const SHORTEST_OVERLAP: f64 = 40.0;
/// A gap is closed up to this share of the line, within these metres.
const GAP_SHARE: f64 = 0.1;
const WIDEST_GAP: [f64; 2] = [50.0, 1000.0];
/// A sideways step where the lap closes is spread over this much road, m.
const SEAM: f64 = 150.0;
/// A join that turns by less than this is smooth, radians.
const SMOOTH: f64 = 1.0;
/// A loop that retraces more than this share of itself is a road there and back.
pub(super) const RETRACED: f64 = 0.7;

pub(crate) fn widest_gap(length: f64) -> f64 {
    (length * GAP_SHARE).clamp(WIDEST_GAP[0], WIDEST_GAP[1])
}

/// A part of a line that is a loop.
pub(super) struct Cut {
    pub(super) fixes: Vec<Fix>,
    /// Of the line, without any road that it takes there and back.
    pub(super) share: f64,
}

/// A way to close the line, from a later probe to an earlier one.
#[derive(Clone, Copy)]
struct Join {
    first: usize,
    last: usize,
    gap: f64,
    /// How far the road must turn, radians.
    kink: f64,
    /// The line goes on over its own track here.
    overlaps: bool,
    share: f64,
    cost: f64,
}

/// The loop in a line that has more than a loop. The same road may be `reach` metres from itself.
pub(super) fn loop_within(path: &Path, reach: f64) -> Option<Cut> {
    /// The least share of the line for a loop that is taken in place of all of it, where its ends join smoothly,
    /// where they merely join, and where they do not.
    const SHARES: [f64; 3] = [0.75, 0.5, 0.1];
    if ends_on_its_start(&path.fixes) && !path.is_sampled || path.length() < LAP_LENGTH.start() / 2.0 {
        return None;
    }
    let joins = Joins::of(path, reach);
    let whole = joins.between(0, path.probes.len() - 1);
    let closes = whole.gap <= widest_gap(path.length());
    let is_smooth = closes && whole.kink < SMOOTH;
    if is_smooth && ends_on_its_start(&path.fixes) {
        return None;
    }
    let least_share = if is_smooth {
        SHARES[0]
    } else if closes {
        SHARES[1]
    } else {
        SHARES[2]
    };
    let (mut overlapping, mut cheapest) = (None, closes.then_some(whole));
    for join in joins.all().filter(|join| join.share >= least_share) {
        let keep_cheaper =
            |best: &mut Option<Join>| *best = best.filter(|best| best.cost <= join.cost).or(Some(join));
        if join.overlaps {
            keep_cheaper(&mut overlapping);
        }
        // Where a line that closes anyway crosses itself, it is a figure of eight.
        let is_at_an_end = join.first < 3 || join.last + 3 >= path.probes.len();
        let is_neck = joins.is_retraced(join.first.saturating_sub(3));
        let is_meant =
            if path.is_sampled { is_at_an_end || is_neck || join.kink < SMOOTH } else { is_at_an_end };
        let is_worthy = match closes {
            true => !is_smooth && is_meant && (path.is_sampled || join.share > SHARES[0]),
            false => is_meant || join.share > SHARES[1],
        };
        if is_worthy {
            keep_cheaper(&mut cheapest);
        }
    }
    let join = overlapping.or(cheapest).filter(|join| join.last - join.first < whole.last)?;
    if joins.retraced(join.first, join.last) > RETRACED * (join.last - join.first) as f64 {
        return None;
    }
    let [from, to] = [join.first, join.last].map(|probe| probe as f64 * SPACING);
    let inside = path
        .fixes
        .iter()
        .zip(&path.along)
        .filter(|(_, along)| (from + CLOSEST..to - CLOSEST).contains(*along));
    let [first, last] = [from, to].map(|distance| path.at(distance).0);
    let fixes = [first].into_iter().chain(inside.map(|(fix, _)| *fix)).chain([last]);
    Some(Cut { fixes: fixes.collect(), share: join.share })
}

struct Joins<'a> {
    path: &'a Path,
    reach: f64,
    /// How many of the probes before each are on road that the line also takes the other way.
    retraced_before: Vec<u32>,
}

impl<'a> Joins<'a> {
    fn of(path: &'a Path, reach: f64) -> Self {
        let counts = path.retraced().into_iter().scan(0, |count, is_retraced| {
            *count += u32::from(is_retraced);
            Some(*count)
        });
        Self { path, reach, retraced_before: [0].into_iter().chain(counts).collect() }
    }

    fn retraced(&self, first: usize, last: usize) -> f64 {
        f64::from(self.retraced_before[last + 1] - self.retraced_before[first])
    }

    fn is_retraced(&self, probe: usize) -> bool {
        self.retraced(probe, probe) > 0.0
    }

    /// Wherever the line meets itself, and wherever one of its ends is heading for it.
    fn all(&self) -> impl Iterator<Item = Join> {
        /// Enough for the last few passes through a cell.
        const MOST_TRIED: usize = 24;
        let probes = &self.path.probes;
        let (end, shortest) = (probes.len() - 1, (0.7 * LAP_LENGTH.start() / SPACING) as usize);
        let nearby = Nearby::new(probes.iter().map(|probe| probe.at), self.reach);
        let meetings = (0..=end).flat_map(move |first| {
            let near = nearby.around(probes[first].at).flat_map(|cell| cell.iter().rev().take(MOST_TRIED));
            let later = near.copied().filter(|&last| last >= first + shortest);
            let joins = later.filter(|&last| probes[last].at.distance(probes[first].at) < self.reach);
            Vec::from_iter(joins.map(|last| self.between(first, last)))
        });
        let from_ends = (shortest..end)
            .filter(|_| self.path.is_sampled)
            .flat_map(move |span| [(0, span), (end - span, end)]);
        let is_near = move |&(first, last): &(usize, usize)| {
            probes[first].at.distance(probes[last].at) <= widest_gap((last - first) as f64 * SPACING)
        };
        let gaps = from_ends.filter(is_near).map(|(first, last)| self.between(first, last));
        let meetings = meetings.filter(|join| join.gap < SAME_ROAD || join.kink < SMOOTH);
        meetings.chain(gaps.filter(|join| join.kink < SMOOTH))
    }

    fn between(&self, first: usize, last: usize) -> Join {
        /// The costs of a radian of kink, and of a metre that is cut off or driven both ways, in metres of gap.
        const KINK_COST: f64 = 25.0;
        const WASTE_COST: f64 = 0.05;
        let probes = &self.path.probes;
        let (from, to) = (probes[last], probes[first]);
        let across = to.at - from.at;
        let gap = across.length();
        // A short step aside or back is drift.
        let kink = match gap < self.reach {
            true => turn(from.heading, to.heading).abs(),
            false => turn(from.heading, across).abs() + turn(across, to.heading).abs(),
        };
        let runs_along = |by: usize| {
            let pair = probes.get(first + by).zip(probes.get(last + by));
            pair.is_some_and(|(a, b)| a.at.distance(b.at) < self.reach && a.heading.dot(b.heading) > 0.8)
        };
        let overlaps = (0..=(SHORTEST_OVERLAP / SPACING) as usize).all(runs_along);
        let (kept, kept_retraced) = ((last + 1 - first) as f64, self.retraced(first, last));
        let lost = probes.len() as f64 - kept - (self.retraced(0, probes.len() - 1) - kept_retraced);
        let waste = lost + if self.path.is_sampled { kept_retraced } else { 0.0 };
        let cost = gap + KINK_COST * kink + WASTE_COST * waste * SPACING;
        Join { first, last, gap, kink, overlaps, share: kept / (kept + lost), cost }
    }
}

/// How far a line's start is above its end, where those are the same place. One false height does not count.
fn rise(fixes: &[Fix]) -> f64 {
    let height = |end: [usize; 3]| {
        let [own, next, third] = end.map(|i| fixes.get(i).and_then(|fix| fix.height));
        let expected =
            next.zip(third).map(|(next, third)| 2.0 * next - third).filter(|_| fixes.len() > FEW_POINTS);
        own.map(|own| expected.filter(|expected| (own - expected).abs() > 10.0).unwrap_or(own))
    };
    let (first, last) = (height([0, 1, 2]), height([1, 2, 3].map(|back| fixes.len().wrapping_sub(back))));
    first.zip(last).map_or(0.0, |(first, last)| first - last)
}

/// Makes the last fix lead on to the first. Returns the gap between them, if it is worth a mention.
pub(super) fn close(fixes: &mut Vec<Fix>, is_tagged: bool) -> Result<Option<f64>, ImportError> {
    let along = distances(fixes);
    let total = along[along.len() - 1];
    let (first, last) = (fixes[0], fixes[fixes.len() - 1]);
    let gap = first.at.distance(last.at);
    let steps = || along.windows(2).map(|pair| pair[1] - pair[0]);
    let is_polygon = !is_tagged && fixes.len() <= FEW_POINTS;
    let longest_side = if is_polygon { 1.2 * steps().fold(0.0, f64::max) } else { 0.0 };
    let widest = widest_gap(total).max(longest_side.min(0.75 * total));
    if gap > widest {
        let remedy = if is_tagged { Remedy::ExportAllRoads } else { Remedy::CloseLine };
        return Err(ImportError::NoLoop { length: total, gap, widest, remedy });
    }
    let noticeable = gap > 2.0 * median(steps()).unwrap_or(0.0).max(CLOSEST);

    let leaving = (fix_at(fixes, &along, 2.0 * SAME_ROAD).at - first.at).normalize_or_zero();
    let arriving = (last.at - fix_at(fixes, &along, total - 2.0 * SAME_ROAD).at).normalize_or_zero();
    if gap < SHORTEST_OVERLAP + 2.0 * SAME_ROAD && leaving.dot(arriving) > 0.8 {
        // A receiver drifts during a lap, so it ends beside, above or beyond where it began.
        let heading = (leaving + arriving).normalize();
        let aside = (first.at - last.at).reject_from_normalized(heading);
        let rise = if gap < SAME_ROAD { rise(fixes) } else { 0.0 };
        for (fix, distance) in fixes.iter_mut().zip(&along) {
            if aside.length() > 1.0 {
                fix.at += aside * ease(1.0 - (total - distance) / SEAM.min(total / 2.0));
            }
            if rise.abs() > 2.0 {
                fix.height = fix.height.map(|height| height + rise * distance / total);
            }
        }
        let overshoots =
            |fix: &Fix| (fix.at - first.at).dot(heading) > 0.0 && fix.at.distance(first.at) < gap + CLOSEST;
        while fixes.len() > 3 && fixes.last().is_some_and(overshoots) {
            fixes.pop();
        }
    }
    fixes.pop_if(|last| last.at.distance(first.at) < CLOSEST);
    if fixes.len() < 3 {
        return Err(ImportError::NoLine);
    }
    Ok(noticeable.then_some(gap))
}
