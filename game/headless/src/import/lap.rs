//! Makes one closed lap of a line, which may be a GPS recording of several with all its faults.

use glam::DVec2;

use super::line::{Fix, Line, bounds, distances, ease, fix_at, length, median, turn};
use super::nearby::Nearby;
use super::{Change, ImportError, LAP_LENGTH, MAX_SPAN};

/// Points closer than this to the one before add nothing, m.
const CLOSEST: f64 = 2.0;
/// A receiver that stands still wanders inside this radius, m.
const STANDSTILL: f64 = 12.0;
/// The longest line in which laps are looked for, m.
const LONGEST_RECORDING: f64 = 1_000_000.0;
/// Laps are compared at this spacing, and are on the same road when this close, m.
const PROBE_SPACING: f64 = 8.0;
const SAME_ROAD: f64 = 12.0;
/// The least overlap that shows a second lap has begun, m.
const SHORTEST_OVERLAP: f64 = 40.0;
/// A gap is closed up to this share of the line, within these metres.
const GAP_SHARE: f64 = 0.1;
const WIDEST_GAP: [f64; 2] = [50.0, 1000.0];
/// A line of so few points is a polygon's corners, whose last side may be as long as any other.
const FEW_POINTS: usize = 30;
/// A sideways step where the lap closes is spread over this much road, m.
const SEAM: f64 = 150.0;

#[derive(Debug)]
pub(super) struct Lap {
    pub(super) name: Option<String>,
    /// Three or more, round the origin. The last joins the first.
    pub(super) fixes: Vec<Fix>,
    pub(super) length: f64,
    /// How far the points stray from a smooth curve, m.
    pub(super) scatter: f64,
    pub(super) changes: Vec<Change>,
    /// Where the file has the middle of the lap.
    centre: DVec2,
}

impl Lap {
    pub(super) fn of(line: Line) -> Result<Self, ImportError> {
        let mut changes = Vec::from_iter((line.pieces > 1).then_some(Change::Joined(line.pieces)));
        let whole = line.length();
        let mut fixes = line.fixes;
        if whole < LAP_LENGTH.start() / 2.0 {
            return Err(ImportError::Length(whole));
        }
        fixes.dedup_by(|next, kept| next.at.distance(kept.at) < CLOSEST);
        let count = fixes.len();
        fixes = without_standstills(&without_spikes(&fixes));
        if fixes.len() < count {
            changes.push(Change::DroppedStrays(count - fixes.len()));
        }
        if fixes.len() < 3 {
            return Err(ImportError::NoLine);
        }
        if length(&fixes) > LONGEST_RECORDING {
            return Err(ImportError::Unreadable(format!(
                "its line is {:.0} km long, and at most {} km are read; check the file's units, or export fewer laps",
                length(&fixes) / 1000.0,
                LONGEST_RECORDING / 1000.0
            )));
        }
        if let Some((lap, of)) = one_lap(&fixes) {
            fixes = lap;
            changes.push(Change::TookOneLap { of });
        }
        let gap = close(&mut fixes)?;

        let [low, high] = bounds(&fixes);
        let centre = ((low + high) / 2.0).round();
        fixes.iter_mut().for_each(|fix| fix.at -= centre);
        let (first, last) = (fixes[0].at, fixes[fixes.len() - 1].at);
        let length = length(&fixes) + first.distance(last);
        if !LAP_LENGTH.contains(&length) {
            return Err(ImportError::Length(length));
        }
        if (high - low).max_element() > MAX_SPAN {
            return Err(ImportError::TooWide((high - low).max_element()));
        }
        changes.extend(gap.map(|metres| Change::ClosedGap { metres, place: (first + last) / 2.0 }));
        Ok(Self { name: line.name, scatter: scatter(&fixes), fixes, length, changes, centre })
    }

    /// Whether two are the same circuit, as a file's route and its track are, or two of its laps.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let corners = |lap: &Self| bounds(&lap.fixes).map(|corner| corner + lap.centre);
        (self.length / other.length - 1.0).abs() < 0.02
            && corners(self).iter().zip(corners(other)).all(|(a, b)| a.distance(b) < 2.0 * SAME_ROAD)
    }
}

/// Drops each point to which the line darts out and back, before it carries on as it was going.
fn without_spikes(fixes: &[Fix]) -> Vec<Fix> {
    /// Points further apart than this were drawn, and a sharp corner among them is meant, m.
    const RECORDED: f64 = 90.0;
    let is_spike = |[a, b, c, d, e]: [DVec2; 5]| {
        let (detour, direct) = (b.distance(c) + c.distance(d), b.distance(d));
        let usual = direct.max(a.distance(b)).max(d.distance(e));
        usual < RECORDED && detour > 3.0 * usual && (b - a).dot(d - b) > 0.0 && (d - b).dot(e - d) > 0.0
    };
    let keep = |&i: &usize| {
        i < 2 || i + 2 >= fixes.len() || !is_spike(std::array::from_fn(|place| fixes[i + place - 2].at))
    };
    (0..fixes.len()).filter(keep).map(|i| fixes[i]).collect()
}

/// Drops the scribble that a receiver draws while it stands still.
fn without_standstills(fixes: &[Fix]) -> Vec<Fix> {
    let (mut kept, mut next) = (Vec::new(), 0);
    while let Some(&fix) = fixes.get(next) {
        kept.push(fix);
        let inside = fixes[next..].iter().take_while(|other| other.at.distance(fix.at) < STANDSTILL).count();
        next += if length(&fixes[next..next + inside]) > 3.0 * STANDSTILL { inside } else { 1 };
    }
    kept
}

/// If the line goes round more than once: its most usual lap, and how many laps there are.
fn one_lap(fixes: &[Fix]) -> Option<(Vec<Fix>, usize)> {
    let along = distances(fixes);
    let total = along[along.len() - 1];
    let count = (total / PROBE_SPACING) as usize + 1;
    let probes = Vec::from_iter((0..count).map(|i| fix_at(fixes, &along, i as f64 * PROBE_SPACING).at));
    let returns = returns(&probes);

    // A return counts only as part of a stretch that is driven again, not at a mere crossing.
    let lag = |i: usize| Some(returns.get(i).copied()?? - i);
    let overlap = (SHORTEST_OVERLAP / PROBE_SPACING) as usize;
    let holds = |&i: &usize| {
        lag(i)
            .is_some_and(|first| (i..i + overlap).all(|j| lag(j).is_some_and(|lag| lag.abs_diff(first) <= 3)))
    };
    let repeated = Vec::from_iter((0..count).filter(holds));
    let usual = median(repeated.iter().filter_map(|&i| lag(i)).map(|lag| lag as f64))?;
    let oddness = |i: usize| lag(i).map_or(f64::INFINITY, |lag| (lag as f64 - usual).abs());

    // Laps are of one length. A scribble meets itself after any.
    if repeated.iter().filter(|&&i| oddness(i) <= 2.0 + 0.1 * usual).count() * 2 < repeated.len() {
        return None;
    }
    // A route that uses one street twice is still one lap.
    let gap = fixes[0].at.distance(fixes[fixes.len() - 1].at);
    let runs_past_its_start = repeated[0] < overlap && gap > CLOSEST;
    if gap <= widest_gap(total) && !runs_past_its_start && (repeated.len() as f64) < usual / 2.0 {
        return None;
    }
    let first = repeated.iter().copied().find(|&i| oddness(i) <= 2.0 + 0.02 * usual)?;
    let starts = std::iter::successors(Some(first), |&i| returns[i]);
    let start = starts.min_by(|&a, &b| oddness(a).total_cmp(&oddness(b)))?;
    let [from, to] = [start, returns[start]?].map(|probe| probe as f64 * PROBE_SPACING);
    let inside =
        (0..fixes.len()).filter(|&i| (from + CLOSEST..to - CLOSEST).contains(&along[i])).map(|i| fixes[i]);
    let lap = [fix_at(fixes, &along, from)].into_iter().chain(inside).chain([fix_at(fixes, &along, to)]);
    Some((lap.collect(), (1.1 + repeated.len() as f64 / usual) as usize))
}

/// For each probe, the one at which the line next passes it in the same direction.
fn returns(probes: &[DVec2]) -> Vec<Option<usize>> {
    /// Enough for the next few passes through a cell, however many follow.
    const MOST_TRIED: usize = 48;
    let last = probes.len() - 1;
    let heading = |i: usize| (probes[(i + 1).min(last)] - probes[i.saturating_sub(1)]).normalize_or_zero();
    let headings = Vec::from_iter((0..=last).map(heading));
    let nearby = Nearby::new(probes.iter().copied(), SAME_ROAD);
    let shortest_lap = (LAP_LENGTH.start() * 0.75 / PROBE_SPACING) as usize;
    let next_pass = |i: usize| {
        let apart = |j: usize| probes[j].distance(probes[i]);
        let passes = nearby.around(probes[i]).filter_map(|cell| {
            let later = &cell[cell.partition_point(|&j| j < i + shortest_lap)..];
            later
                .iter()
                .copied()
                .take(MOST_TRIED)
                .find(|&j| apart(j) < SAME_ROAD && headings[j].dot(headings[i]) > 0.8)
        });
        let first = passes.min()?;
        (first..=last.min(first + 3)).min_by(|&a, &b| apart(a).total_cmp(&apart(b)))
    };
    (0..=last).map(next_pass).collect()
}

fn widest_gap(length: f64) -> f64 {
    (length * GAP_SHARE).clamp(WIDEST_GAP[0], WIDEST_GAP[1])
}

/// Makes the last fix lead on to the first. Returns the gap between them, if it is worth a mention.
fn close(fixes: &mut Vec<Fix>) -> Result<Option<f64>, ImportError> {
    let along = distances(fixes);
    let total = along[along.len() - 1];
    let (first, last) = (fixes[0], fixes[fixes.len() - 1]);
    let gap = first.at.distance(last.at);
    let steps = || along.windows(2).map(|pair| pair[1] - pair[0]);
    let longest_side = if fixes.len() <= FEW_POINTS { 1.2 * steps().fold(0.0, f64::max) } else { 0.0 };
    let widest = widest_gap(total).max(longest_side.min(0.75 * total));
    if gap > widest {
        return Err(ImportError::NoLoop { length: total, gap, widest });
    }
    let noticeable = gap > 2.0 * median(steps()).unwrap_or(0.0).max(CLOSEST);

    let leaving = (fix_at(fixes, &along, 2.0 * SAME_ROAD).at - first.at).normalize_or_zero();
    let arriving = (last.at - fix_at(fixes, &along, total - 2.0 * SAME_ROAD).at).normalize_or_zero();
    if gap < SHORTEST_OVERLAP + 2.0 * SAME_ROAD && leaving.dot(arriving) > 0.8 {
        // A receiver drifts during a lap, so it ends beside, above or beyond where it began.
        let heading = (leaving + arriving).normalize();
        let aside = (first.at - last.at).reject_from_normalized(heading);
        let rise = first
            .height
            .zip(last.height)
            .filter(|_| gap < SAME_ROAD)
            .map_or(0.0, |(first, last)| first - last);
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

/// The usual sideways error of a point. A road's turning changes gradually, and noise makes it alternate.
fn scatter(fixes: &[Fix]) -> f64 {
    /// The median size of the fourth difference of noise whose deviation is 1: 0.6745 √70.
    const NOISE_GAIN: f64 = 5.64;
    /// A recording turns the other way at about two points in three, and a drawn road at few.
    const ALTERNATING: f64 = 0.35;
    let turns: Vec<(f64, f64)> = fixes
        .array_windows()
        .map(|[a, b, c]| (turn(b.at - a.at, c.at - b.at), a.at.distance(b.at).min(b.at.distance(c.at))))
        .collect();
    let reversals = turns.array_windows().filter(|[a, b]| a.0 * b.0 < 0.0).count();
    if fixes.len() <= FEW_POINTS || (reversals as f64) < ALTERNATING * turns.len() as f64 {
        return 0.0;
    }
    let errors = turns.array_windows().map(|[a, b, c]| (a.0 - 2.0 * b.0 + c.0).abs() * b.1 / NOISE_GAIN);
    median(errors).unwrap_or(0.0)
}
