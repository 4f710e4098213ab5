//! Takes out of a line what a receiver has made up: wild fixes, a stale start, standstills and false heights.

use glam::DVec2;

use crate::line::{Fix, Origin, length, median, turn};

/// Points closer than this to the one before add nothing, m.
pub(super) const CLOSEST: f64 = 2.0;
/// A line of so few points is a polygon's corners.
pub(super) const FEW_POINTS: usize = 30;
/// Points further apart than this were drawn, and a sharp corner among them is meant, m.
const DRAWN: f64 = 120.0;
/// A receiver that stands still wanders inside one of these radii, m, for so many times as far.
const STANDSTILLS: [(f64, f64); 3] = [(12.0, 3.0), (35.0, 4.0), (35.0, 4.0)];

/// What the spacing of a line's points says about it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sampling {
    /// They are where the road bends, and each is meant.
    Drawn,
    /// One was taken now and then, as by a watch that saves its battery.
    Uneven,
    /// They were taken at a steady rate.
    Steady,
}

fn steps(fixes: &[Fix]) -> impl Iterator<Item = f64> {
    fixes.windows(2).map(|pair| pair[0].at.distance(pair[1].at))
}

pub(super) fn usual_step(fixes: &[Fix]) -> f64 {
    median(steps(fixes)).unwrap_or(0.0)
}

pub(super) fn ends_on_its_start(fixes: &[Fix]) -> bool {
    fixes[0].at.distance(fixes[fixes.len() - 1].at) < CLOSEST
}

pub(super) fn sampling(fixes: &[Fix], origin: Origin) -> Sampling {
    /// Added to each step, so that scatter among short ones is not taken for a change of pace, m.
    const SLACK: f64 = 5.0;
    let share_within = |ratio: f64| {
        let pairs = steps(fixes).zip(steps(fixes).skip(1));
        pairs.filter(|(a, b)| a.max(*b) + SLACK < ratio * (a.min(*b) + SLACK)).count() as f64
            / fixes.len() as f64
    };
    let is_recorded = origin == Origin::Recorded;
    match () {
        () if fixes.len() <= FEW_POINTS => Sampling::Drawn,
        () if usual_step(fixes) > DRAWN => {
            if is_recorded && share_within(2.0) > 0.8 {
                Sampling::Steady
            } else {
                Sampling::Drawn
            }
        }
        () if share_within(1.2) > 0.8 => Sampling::Steady,
        () if share_within(1.7) > 0.8 && (is_recorded || !ends_on_its_start(fixes)) => Sampling::Steady,
        () if is_recorded => Sampling::Uneven,
        () => Sampling::Drawn,
    }
}

pub(super) struct Cleaned {
    /// How many points were dropped as wrong.
    pub(super) strays: usize,
    /// The points scattered by much of the way to the next, and were merged.
    pub(super) is_merged: bool,
}

pub(super) fn clean(fixes: &mut Vec<Fix>, sampling: Sampling, is_closed: bool) -> Cleaned {
    let count = fixes.len();
    drop_spikes(fixes);
    if sampling != Sampling::Drawn {
        // One run of wild fixes can hide another.
        for _ in 0..2 {
            drop_wild_runs(fixes, sampling);
            drop_stale_ends(fixes, is_closed);
        }
    }
    let strays = count - fixes.len();
    forget_false_heights(fixes, sampling);
    let mut is_merged = false;
    while sampling != Sampling::Drawn && merge_scatter(fixes) {
        is_merged = true;
    }
    let count = fixes.len();
    let standstills = if sampling == Sampling::Drawn { &STANDSTILLS[..1] } else { &STANDSTILLS };
    standstills.iter().for_each(|&(radius, times)| drop_standstills(fixes, radius, times));
    Cleaned { strays: strays + count - fixes.len(), is_merged }
}

fn keep(fixes: &mut Vec<Fix>, is_kept: &[bool]) {
    let mut is_kept = is_kept.iter();
    fixes.retain(|_| is_kept.next() == Some(&true));
}

/// Drops each point or two to which the line darts out and back, before it carries on as it was going.
fn drop_spikes(fixes: &mut Vec<Fix>) {
    let mut is_kept = vec![true; fixes.len()];
    for (first, count) in (2..fixes.len().saturating_sub(2)).flat_map(|first| [(first, 1), (first, 2)]) {
        let Some(after) = fixes.get(first + count..first + count + 2) else { continue };
        let [a, b, d, e] = [fixes[first - 2].at, fixes[first - 1].at, after[0].at, after[1].at];
        let usual = (b.distance(d) / count as f64).max(a.distance(b)).max(d.distance(e));
        let darts = b.distance(fixes[first].at) + fixes[first + count - 1].at.distance(d);
        let carries_on = (b - a).dot(d - b) > 0.0 && (d - b).dot(e - d) > 0.0;
        // Two points may also be the corners of a block that a drawn line goes round.
        let is_thin = count == 1
            || darts > 12.0 * usual && turn(fixes[first].at - b, d - fixes[first + 1].at).abs() > 2.8;
        if usual < 0.75 * DRAWN && darts > 3.0 * usual && carries_on && is_thin {
            is_kept[first..first + count].fill(false);
        }
    }
    keep(fixes, &is_kept);
}

/// Drops each run of fixes that begins and ends with a leap that no vehicle makes, and after which the line is
/// where it could have got to anyway.
fn drop_wild_runs(fixes: &mut Vec<Fix>, sampling: Sampling) {
    /// A run lasts for at most this much road, m, within so many fixes.
    const LONGEST_RUN: f64 = 600.0;
    const RUN_FIXES: [f64; 2] = [15.0, 200.0];
    /// Or for so many times as long, if it ends with the very leap back.
    const OFFSET_RUN: usize = 4;
    /// The least that the line turns at the two leaps in all, radians. A tunnel makes leaps with no turning.
    const KINKS: f64 = 2.6;
    let step = |i: usize| fixes[i + 1].at - fixes[i].at;
    let mut lengths = Vec::from_iter(steps(fixes));
    lengths.sort_by(f64::total_cmp);
    let Some(&brisk) = lengths.get(lengths.len() * 3 / 4) else { return };
    let least_pace =
        if sampling == Sampling::Steady { lengths[lengths.len() / 2] / 2.0 } else { 1.5 * brisk };
    let jitter = median((1..lengths.len()).map(|i| step(i).distance(step(i - 1)))).unwrap_or(0.0);
    let leap = |pace: f64| 1.2 * pace + 8.0 + 2.0 * jitter;

    let mut is_kept = vec![true; fixes.len()];
    let (mut last, mut before) = (1, step(0));
    while last + 3 < fixes.len() {
        let out = step(last);
        let mut next = last + 1;
        if out.distance(before) > leap(least_pace) {
            let pace = median((last.saturating_sub(7)..last).map(|i| step(i).length()))
                .unwrap_or(0.0)
                .max(least_pace);
            let fastest = (1.5 * pace.max(brisk) + jitter + 5.0).min(DRAWN);
            let most = (LONGEST_RUN / pace).clamp(RUN_FIXES[0], RUN_FIXES[1]) as usize;
            // Steady driving at a faster pace is no run of wild fixes: the vehicle has set off.
            let is_driving = |i: usize| {
                (fastest..DRAWN).contains(&step(i).length())
                    && step(i).distance(step(i - 1)) < step(i).length() / 3.0
            };
            let mut driven = 0;
            let is_wild = |&back: &usize| {
                driven += usize::from(is_driving(back - 1));
                driven < 5
            };
            let mut travelled = out.length();
            let rejoins = |&back: &usize| {
                let (home, after, count) = (step(back - 1), step(back), (back - last) as f64);
                travelled += home.length();
                let kinks = [(before, out), (out, step(last + 1)), (step(back - 2), home), (home, after)];
                let is_undone = (out - before + home - after).length() < 0.3 * out.distance(before);
                (back <= last + 1 + most || is_undone)
                    && home.distance(after) > 0.7 * leap(pace)
                    && after.length() < fastest
                    && fixes[last].at.distance(fixes[back].at) < count * fastest
                    && travelled
                        > count * before.length().max(after.length()).max(least_pace) + leap(pace) / 3.0
                    && kinks.iter().map(|&(from, to)| turn(from, to).abs()).sum::<f64>() > KINKS
            };
            if out.distance(before) > leap(pace) && before.length() < fastest {
                next = (last + 2..(last + 2 + OFFSET_RUN * most).min(fixes.len() - 1))
                    .take_while(is_wild)
                    .find(rejoins)
                    .unwrap_or(next);
            }
        }
        is_kept[last + 1..next].fill(false);
        (last, before) = (next, if next == last + 1 { out } else { step(next) });
    }
    keep(fixes, &is_kept);
}

/// A receiver begins with the last place that it knew, and may end with a half-written one.
fn drop_stale_ends(fixes: &mut Vec<Fix>, is_closed: bool) {
    const MOST_STALE: usize = 10;
    /// A leap of this length is stale in any line that ends as far from its start, m.
    const FAR: f64 = 1000.0;
    /// Every step of a sprint may bring it nearer its end, so there a stale fix shows only by a leap of this, m.
    const SPRINT_LEAP: f64 = 60.0;
    for _ in ["the end", "the start"] {
        fixes.reverse();
        if fixes.len() <= FEW_POINTS {
            continue;
        }
        let (first, last) = (fixes[0].at, fixes[fixes.len() - 1].at);
        let is_leap = |&i: &usize| {
            let (leap, pace) = (fixes[i - 1].at.distance(fixes[i].at), usual_step(&fixes[i..i + 8]));
            let gap = first.distance(last);
            let is_stale = match is_closed {
                true => leap.min(gap) > FAR || fixes[i].at.distance(last) < gap,
                false => leap > SPRINT_LEAP,
            };
            leap > 2.0 * pace + 10.0 && is_stale
        };
        let stale = (1..=MOST_STALE).rfind(is_leap).unwrap_or(0);
        fixes.drain(..stale);
    }
}

/// A receiver writes a height of zero while it has none.
fn forget_false_heights(fixes: &mut [Fix], sampling: Sampling) {
    /// Among heights further than this from sea level, no zero is true, m.
    const INLAND: f64 = 20.0;
    /// Nor are those at the start, if the first other height is further than this, m.
    const SUDDEN: f64 = 4.0;
    fixes.iter_mut().for_each(|fix| fix.height = fix.height.filter(|height| height.abs() < 9_000.0));
    let others = || {
        fixes.iter().enumerate().filter_map(|(i, fix)| Some((i, fix.height.filter(|height| *height != 0.0)?)))
    };
    let end = match others().next() {
        Some(_) if others().all(|(_, height)| height.abs() >= INLAND) => fixes.len(),
        Some((first, height)) if sampling != Sampling::Drawn && height.abs() > SUDDEN => first,
        _ => 0,
    };
    fixes[..end].iter_mut().for_each(|fix| fix.height = fix.height.filter(|height| *height != 0.0));
}

/// Where points scatter by much of the way to the next, a few make one. Returns whether they did.
fn merge_scatter(fixes: &mut Vec<Fix>) -> bool {
    /// Points that are merged to more than this far apart would lose corners, m.
    const WIDEST: f64 = 20.0;
    let (step, count) = (usual_step(fixes), fixes.len());
    if 2.0 * step > WIDEST || 7.0 * scatter(fixes) < step {
        return false;
    }
    let (mut kept, mut next) = (0, 0);
    while let Some(&first) = fixes.get(next) {
        let near = fixes[next..].iter().take_while(|fix| fix.at.distance(first.at) <= 2.5 * step).take(4);
        let (sum, taken) = near.fold((DVec2::ZERO, 0), |(sum, taken), fix| (sum + fix.at, taken + 1));
        fixes[kept] = Fix { at: sum / taken.max(1) as f64, ..fixes[next + taken / 2] };
        (kept, next) = (kept + 1, next + taken.max(1));
    }
    fixes.truncate(kept);
    kept < count * 3 / 4
}

/// Drops the scribble that a receiver draws while it stands still.
fn drop_standstills(fixes: &mut Vec<Fix>, radius: f64, times: f64) {
    let (mut kept, mut next) = (0, 0);
    while let Some(&fix) = fixes.get(next) {
        let inside = fixes[next..].iter().take_while(|other| other.at.distance(fix.at) < radius).count();
        next += if length(&fixes[next..next + inside]) > times * radius { inside } else { 1 };
        fixes[kept] = fix;
        kept += 1;
    }
    fixes.truncate(kept);
}

/// The share of a line's length that is lost by going straight from each point to the next.
pub(super) fn cut_corners(fixes: &[Fix]) -> f64 {
    // A chord is shorter than its arc by a 24th of the square of the angle.
    let loss = |[a, b, c]: &[Fix; 3]| {
        let angle = turn(b.at - a.at, c.at - b.at);
        a.at.distance(b.at).min(b.at.distance(c.at)) * angle * angle / 24.0
    };
    fixes.array_windows().map(loss).sum::<f64>() / length(fixes).max(1.0)
}

/// The usual sideways error of a point, or zero for a line that shows no noise.
pub(super) fn scatter(fixes: &[Fix]) -> f64 {
    /// A recording turns the other way at about two points in three, and a drawn road at few.
    const ALTERNATING: f64 = 0.35;
    let turns = turns(fixes);
    let reversals = turns.array_windows().filter(|[a, b]| a.0 * b.0 < 0.0).count();
    let is_noisy = fixes.len() > FEW_POINTS && reversals as f64 >= ALTERNATING * turns.len() as f64;
    if is_noisy { usual_error(&turns) } else { 0.0 }
}

/// The same without the test for noise, so corners that have few points count too.
pub(super) fn roughness(fixes: &[Fix]) -> f64 {
    usual_error(&turns(fixes))
}

/// At each point, the angle that the line turns by and the shorter of its two sides.
fn turns(fixes: &[Fix]) -> Vec<(f64, f64)> {
    let corner =
        |[a, b, c]: &[Fix; 3]| (turn(b.at - a.at, c.at - b.at), a.at.distance(b.at).min(b.at.distance(c.at)));
    fixes.array_windows().map(corner).collect()
}

/// A road's turning changes gradually, and noise makes it alternate.
fn usual_error(turns: &[(f64, f64)]) -> f64 {
    /// The median size of the fourth difference of noise whose deviation is 1: 0.6745 √70.
    const NOISE_GAIN: f64 = 5.64;
    median(turns.array_windows().map(|[a, b, c]| (a.0 - 2.0 * b.0 + c.0).abs() * b.1 / NOISE_GAIN))
        .unwrap_or(0.0)
}
