//! Finds the laps in a line, which may be a GPS recording of many with all its faults, and says how sure they are.

mod average;
mod clean;
mod closing;
mod drift;
mod matching;
mod path;
mod repeats;

use glam::DVec2;

use self::clean::{CLOSEST, Cleaned, Sampling};
use self::closing::SAME_ROAD;
pub(super) use self::closing::widest_gap;
use self::path::Path;
use self::repeats::Repeat;
use super::line::{Fix, Line, Origin, bounds, distances, length, turn};
use super::road::Class;
use super::{Change, Doubt, ImportError, LAP_LENGTH, MAX_SPAN};

/// Laps are looked for in so much of a line, m.
pub(super) const LONGEST_RECORDING: f64 = 2_500_000.0;
/// Scatter of more than this, in metres, is a receiver's noise.
pub(super) const NOISY: f64 = 0.25;
/// A loop shorter than this may be a roundabout or a car park, however often it is driven, m.
const SMALL_LOOP: f64 = 600.0;
/// A lap that runs over more than this share of itself again may be several.
const REPEATED: f64 = 0.3;
/// A lap is in doubt if its length may be wrong by more than this share.
const TOLERANCE: f64 = 0.025;
/// So the standard error of an average's length may be this share at most: 2.8 of them make the tolerance.
const LENGTH_ERROR: f64 = 0.009;
/// More is allowed for one lap, whose error is overestimated, and for six or more, which another lap would
/// hardly improve.
const LOOSE_LENGTH_ERROR: f64 = 0.011;
/// Fixes further apart than this, in metres, are rough because they miss corners, and not because of drift.
const COARSE: f64 = 60.0;

#[derive(Debug)]
pub(super) struct Lap {
    pub(super) name: Option<String>,
    /// Round the origin: three or more, or of a sprint two.
    pub(super) fixes: Vec<Fix>,
    /// The last fix joins the first. It does not in a sprint.
    pub(super) is_closed: bool,
    pub(super) length: f64,
    /// How far the points stray from a smooth curve, m.
    pub(super) scatter: f64,
    /// How far apart the file's points are, m.
    pub(super) spacing: f64,
    /// How often the file goes round it.
    pub(super) laps: f64,
    /// How much of the file's line is on it, m.
    pub(super) support: f64,
    /// It is a receiver's, and not drawn.
    pub(super) is_recorded: bool,
    pub(super) changes: Vec<Change>,
    /// Where the file has the middle of the lap.
    pub(super) centre: DVec2,
}

/// What is known of a line before its laps are looked for.
struct Survey {
    name: Option<String>,
    is_sampled: bool,
    is_recorded: bool,
    /// Its points have times, though they may be too few to be told from a drawing's.
    is_timed: bool,
    /// Its noise is known to be scatter, and close points have been merged to lessen it.
    is_merged: bool,
    /// It is recorded, and at a steady rate.
    is_steady: bool,
    /// It is from a map that says what its roads are.
    is_tagged: bool,
    scatter: f64,
    spacing: f64,
    changes: Vec<Change>,
}

impl Lap {
    /// The whole line, from its start to its end.
    pub(super) fn sprint(line: Line) -> Result<Self, ImportError> {
        let (survey, fixes) = Survey::of(line, false)?;
        let fixes =
            sessions(fixes, survey.is_sampled).into_iter().max_by(|a, b| length(a).total_cmp(&length(b)));
        let fixes = fixes.filter(|fixes| fixes.len() > 1).ok_or(ImportError::NoLine)?;
        let mut sprint = survey.lap(fixes, false, 1.0, 0.0)?;
        if survey.is_steady {
            sprint.fixes = path::curve_along(sprint.fixes);
        }
        Ok(sprint)
    }

    /// One or more.
    pub(super) fn all_in(line: Line) -> Result<Vec<Self>, ImportError> {
        let (mut survey, fixes) = Survey::of(line, true)?;
        let is_sampled = survey.is_sampled;
        let (mut laps, mut fault, mut allowance) = (Vec::new(), None, LONGEST_RECORDING);
        for mut part in sessions(fixes, is_sampled) {
            let within = distances(&part).partition_point(|&along| along <= allowance);
            if within < part.len() {
                if !is_sampled {
                    return Err(ImportError::Length(length(&part)));
                }
                part.truncate(within);
                survey.changes.extend((allowance > 0.0).then_some(Change::UsedOnlyStart));
                allowance = 0.0;
            }
            allowance -= length(&part);
            match survey.laps(part) {
                Ok(mut more) => laps.append(&mut more),
                Err(error) => _ = fault.get_or_insert(error),
            }
        }
        if laps.is_empty() { Err(fault.unwrap_or(ImportError::NoLine)) } else { Ok(laps) }
    }

    /// Whether two are the same circuit, as two of a file's laps are, to within this share of their length.
    pub(super) fn is_like(&self, other: &Self, share: f64) -> bool {
        let corners = |lap: &Self| bounds(&lap.fixes).map(|corner| corner + lap.centre);
        (self.length / other.length - 1.0).abs() < share
            && corners(self).iter().zip(corners(other)).all(|(a, b)| a.distance(b) < 2.0 * SAME_ROAD)
    }

    /// Whether it is driven often enough, and is long enough, to have been the purpose of the drive.
    pub(super) fn is_circuit(&self) -> bool {
        self.laps > 2.9 && self.length > SMALL_LOOP
    }

    /// Whether this may be what the user wants, though `best` has more of the file on it.
    pub(super) fn rivals(&self, best: &Self) -> bool {
        let is_lapped = |lap: &Self| lap.laps > 1.9;
        let weight = if is_lapped(self) { (2.0 * self.length / best.length).min(1.0) } else { 1.0 };
        self.support * weight > best.support * super::RIVAL_SHARE
            // A circuit on the way round a longer tour.
            || !is_lapped(best) && self.is_circuit()
            // A circuit beside a skid pad.
            || self.support > 0.0
                && self.length > 2.0 * best.length
                && (is_lapped(self) || best.length < SMALL_LOOP)
    }
}

/// The parts of a recording that was paused and taken elsewhere, the longest first.
fn sessions(fixes: Vec<Fix>, is_sampled: bool) -> Vec<Vec<Fix>> {
    /// No tunnel on a lap is longer, m.
    const ELSEWHERE: f64 = 5000.0;
    const MOST_SESSIONS: usize = 20;
    let is_near = |a: &Fix, b: &Fix| !is_sampled || a.at.distance(b.at) < ELSEWHERE;
    if fixes.array_windows().all(|[a, b]| is_near(a, b)) {
        return vec![fixes];
    }
    let mut parts = Vec::from_iter(fixes.chunk_by(is_near));
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    parts.into_iter().take(MOST_SESSIONS).map(<[Fix]>::to_vec).collect()
}

impl Survey {
    /// With the line's fixes, cleaned.
    fn of(line: Line, is_closed: bool) -> Result<(Self, Vec<Fix>), ImportError> {
        let whole = line.length();
        let mut fixes = line.fixes;
        if whole < LAP_LENGTH.start() / 2.0 {
            return Err(ImportError::Length(whole));
        }
        fixes.dedup_by(|next, kept| next.at.distance(kept.at) < CLOSEST);
        let sampling = clean::sampling(&fixes, line.origin);
        let Cleaned { strays, is_merged } = clean::clean(&mut fixes, sampling, is_closed);
        let (scatter, is_sampled) = (clean::scatter(&fixes), sampling != Sampling::Drawn);
        let is_recorded = is_sampled && (line.origin == Origin::Recorded || scatter > NOISY || strays > 0);
        let survey = Self {
            name: line.name,
            is_sampled,
            is_recorded,
            is_timed: line.origin == Origin::Recorded,
            is_merged,
            is_steady: is_recorded && sampling == Sampling::Steady,
            is_tagged: line.road.class != Class::Untagged || line.road.is_one_way,
            scatter,
            spacing: clean::usual_step(&fixes),
            changes: Vec::from_iter((strays > 0).then_some(Change::DroppedStrays(strays))),
        };
        Ok((survey, fixes))
    }

    /// Takes out one repeated loop after another, and then sees whether what is left is a loop too.
    fn laps(&self, fixes: Vec<Fix>) -> Result<Vec<Lap>, ImportError> {
        const MOST_LOOPS: usize = 4;
        /// A loop of less than this share of the likeliest lap's length is a detour from it.
        const DETOUR: f64 = 0.6;
        /// With this share of the line on one loop, no other is looked for.
        const NEARLY_ALL: f64 = 0.75;
        if fixes.len() < 3 {
            return Err(ImportError::NoLine);
        }
        let mut path = Path::new(fixes, self.is_sampled);
        let (mut laps, mut fault, mut notes) = (Vec::new(), None, Vec::new());
        let noted = |lap: Lap, notes: &[Change]| Lap { changes: [&lap.changes, notes].concat(), ..lap };
        // What is left of the line without the whole laps of its main loop, and what had been left out by then.
        let mut rest = None;
        // Points in no order come back to each other by chance.
        for _ in 0..if path.is_zigzag() { 0 } else { MOST_LOOPS } {
            let mut found = repeats::repeats(&path);
            let Some(likeliest) = found.first().map(Repeat::length) else { break };
            let is_detour = |repeat: &Repeat| repeat.length() < DETOUR * likeliest && repeat.is_circled();
            found.sort_by_key(|repeat| !is_detour(repeat));
            let borne_out =
                |mut repeat: Repeat| Some((is_detour(&repeat), self.repeated(&path, &mut repeat)?, repeat));
            let Some((is_detour, lap, repeat)) = found.into_iter().find_map(borne_out) else { break };
            let share = repeat.unbroken_laps() * repeat.length() / path.length();
            match lap {
                Ok(lap) => {
                    let note = Change::LeftOutLoop { metres: lap.length, laps: lap.laps };
                    laps.push(noted(lap, &notes));
                    notes.push(note);
                }
                Err(error) if share > 0.5 => _ = fault.get_or_insert(error),
                Err(_) => notes.push(Change::LeftOutLoop { metres: repeat.length(), laps: repeat.laps() }),
            }
            if !is_detour && share > NEARLY_ALL && repeat.length() > SMALL_LOOP {
                rest = Some((Vec::new(), Vec::new()));
                break;
            }
            if !is_detour {
                rest.get_or_insert_with(|| (path.without(repeat.stretches(true)), notes.clone()));
            }
            let left = path.without(repeat.stretches(is_detour));
            if left.len() < 3 {
                break;
            }
            path = Path::new(left, self.is_sampled);
        }
        let (fixes, notes) = rest.unwrap_or((path.fixes, notes));
        let has_circuit = laps.iter().any(Lap::is_circuit);
        let has_leaps =
            |lap: &Lap| lap.changes.iter().any(|change| matches!(change, Change::Doubt(Doubt::Leaps(_))));
        match (fixes.len() >= 3).then(|| self.driven_once(Path::new(fixes, self.is_sampled))) {
            // What is left of a session may be held together by wild fixes.
            Some(Ok(lap)) if has_circuit && has_leaps(&lap) => {}
            Some(Ok(lap)) if notes.is_empty() && fault.is_none() || is_own_road(&lap) => {
                laps.push(noted(lap, &notes))
            }
            Some(Err(error)) => _ = fault.get_or_insert(error),
            _ => {}
        }
        if laps.is_empty() { Err(fault.unwrap_or(ImportError::NoLine)) } else { Ok(laps) }
    }

    /// The average of a loop's laps. None if it turns out to be no such thing.
    fn repeated(&self, path: &Path, repeat: &mut Repeat) -> Option<Result<Lap, ImportError>> {
        /// Two laps that are usually further than this from their middle may be two roads, m.
        const TWO_ROADS: f64 = 5.0;
        /// Laps are the same road within this share of their length, if there are few and if there are more.
        /// Neighbouring parts of a kart track, and the wandering of a receiver at rest, are further apart.
        const SAME_SHAPE: [f64; 2] = [0.02, 0.05];
        let average = repeat.refine(path);
        if average.spread > TWO_ROADS.max(SAME_SHAPE[usize::from(repeat.laps() > 2.9)] * repeat.length()) {
            return None;
        }
        let (laps, share) = (repeat.laps(), (repeat.driven() / path.length()).min(1.0));
        let is_outline = !self.is_recorded && clean::ends_on_its_start(&path.fixes);
        if laps < 2.5 && is_outline && average.spread > TWO_ROADS {
            return None;
        }
        let mut lap = match self.lap(average.fixes, true, laps, repeat.driven()) {
            Ok(lap) => lap,
            Err(error) => return Some(Err(error)),
        };
        if share < 0.5 && shares_passed_again(&lap)[0] > 0.5 {
            return None;
        }
        lap.scatter = self.scatter / laps.max(1.0).sqrt();
        lap.spacing = self.spacing;
        lap.changes.push(Change::AveragedLaps { laps: (laps + 0.25) as usize, share });
        let is_plain = lap.length > SMALL_LOOP && (laps > 2.9 && share > 0.03 || share > 0.25);
        if share < 0.5 && !is_plain {
            lap.changes.push(Change::Doubt(Doubt::LittleOfRecording(share)));
        }
        if average.length_error > lap.length * if laps > 5.5 { LOOSE_LENGTH_ERROR } else { LENGTH_ERROR } {
            lap.changes.push(Change::Doubt(Doubt::LapsApart(2.0 * average.spread)));
        }
        let seen = Vec::from_iter(
            lap.fixes.iter().zip(average.is_seen).filter(|(_, is_seen)| *is_seen).map(|(fix, _)| *fix),
        );
        lap.changes.extend(leaps(&seen).map(Change::Doubt));
        lap.changes.extend(self.sparse(&path.fixes, self.spacing, laps).map(Change::Doubt));
        Some(Ok(lap))
    }

    fn driven_once(&self, path: Path) -> Result<Lap, ImportError> {
        /// Less of the line than this on a loop that is driven once does not show that the loop is meant.
        const SURE_SHARE: f64 = 0.6;
        /// Where straight lines between the fixes lose more than this share of a lap, a curve is taken.
        const NOTICEABLE: f64 = 0.003;
        let reach =
            if self.is_recorded { (2.0 * SAME_ROAD + 8.0 * self.scatter).min(45.0) } else { SAME_ROAD };
        let cut = closing::loop_within(&path, reach);
        let share = cut.as_ref().map(|cut| cut.share);
        let mut fixes = cut.map_or(path.fixes, |cut| cut.fixes);
        let gap = closing::close(&mut fixes, self.is_tagged)?;
        let mut lap = self.lap(fixes, true, 1.0, 0.0)?;
        lap.support = lap.length;
        let (first, last) = (lap.fixes[0].at, lap.fixes[lap.fixes.len() - 1].at);
        lap.changes.extend(share.filter(|share| *share < 0.99).map(|share| Change::TookLap { share }));
        lap.changes.extend(gap.map(|metres| Change::ClosedGap { metres, place: (first + last) / 2.0 }));
        let mut doubts =
            Vec::from_iter(share.filter(|share| *share < SURE_SHARE).map(Doubt::LittleOfRecording));
        if self.is_recorded {
            let [retraced, repeated] = shares_passed_again(&lap);
            doubts.extend((retraced > closing::RETRACED).then_some(Doubt::ThereAndBack));
            doubts.extend((repeated > REPEATED).then_some(Doubt::Repeats));
            doubts.extend(leaps(&lap.fixes));
        }
        doubts.extend(self.sparse(&lap.fixes, lap.spacing, 1.0));
        doubts.extend(self.rough(&lap));
        lap.changes.extend(doubts.into_iter().map(Change::Doubt));
        if self.is_steady && clean::cut_corners(&lap.fixes) > NOTICEABLE {
            lap.fixes = path::curve_through(&lap.fixes);
        }
        Ok(lap)
    }

    /// Whether noise may have changed the length of a lap that is driven once.
    fn rough(&self, lap: &Lap) -> Option<Doubt> {
        /// Smoothing takes out scatter of up to so many times the root of a lap's length. It cannot take out drift.
        const SCATTER: f64 = 0.065;
        let is_scattered = self.is_recorded && lap.scatter > SCATTER * lap.length.sqrt();
        let may_drift = (self.is_recorded || self.is_timed) && !self.is_merged && lap.spacing < COARSE;
        let has_drifted =
            may_drift && drift::single_lap_error(&lap.fixes, lap.spacing) > LOOSE_LENGTH_ERROR * lap.length;
        (is_scattered || has_drifted).then(|| Doubt::Scatter(clean::roughness(&lap.fixes)))
    }

    /// Whether the fixes of so many laps are too far apart to give the length of the corners.
    fn sparse(&self, fixes: &[Fix], spacing: f64, laps: f64) -> Option<Doubt> {
        /// Closer fixes than this show every corner of one lap, m.
        const CLOSE: f64 = 20.0;
        /// No log of a lap has so few, so they are corners that someone chose.
        const CORNERS: usize = 6;
        // `cut_corners` takes the road to bend evenly between fixes, and a corner between two straights loses more.
        // A curve through steady fixes gives some of that back, and so do more laps, whose fixes fall elsewhere.
        let worst_loss = clean::cut_corners(fixes)
            * match (self.is_steady, laps) {
                (false, ..1.5) => 3.5,
                (true, 2.5..) => 1.7,
                _ => 2.2,
            };
        let is_sparse = spacing > if laps < 1.5 { CLOSE } else { COARSE } && worst_loss > TOLERANCE;
        (is_sparse && (self.is_steady || self.is_timed && fixes.len() > CORNERS))
            .then_some(Doubt::Sparse(spacing))
    }

    fn lap(&self, mut fixes: Vec<Fix>, is_closed: bool, laps: f64, support: f64) -> Result<Lap, ImportError> {
        let [low, high] = bounds(&fixes);
        let centre = ((low + high) / 2.0).round();
        fixes.iter_mut().for_each(|fix| fix.at -= centre);
        let length =
            length(&fixes) + if is_closed { fixes[0].at.distance(fixes[fixes.len() - 1].at) } else { 0.0 };
        if !LAP_LENGTH.contains(&length) {
            return Err(ImportError::Length(length));
        }
        if (high - low).max_element() > MAX_SPAN {
            return Err(ImportError::TooWide((high - low).max_element()));
        }
        Ok(Lap {
            name: self.name.clone(),
            scatter: clean::scatter(&fixes),
            spacing: length / fixes.len() as f64,
            is_recorded: self.is_recorded,
            changes: self.changes.clone(),
            fixes,
            is_closed,
            length,
            laps,
            support,
            centre,
        })
    }
}

/// Not so for a road that is driven there and back, nor for the leavings of several laps.
fn is_own_road(lap: &Lap) -> bool {
    let [retraced, repeated] = shares_passed_again(lap);
    retraced < 0.5 && repeated <= REPEATED
}

fn shares_passed_again(lap: &Lap) -> [f64; 2] {
    Path::new(lap.fixes.clone(), false).shares_passed_again()
}

/// Where a recording skips so much road, and turns so far meanwhile, that the road cannot be told.
fn leaps(fixes: &[Fix]) -> Option<Doubt> {
    /// A leap that may have cost this share of the lap's length is in doubt.
    const LOSS: f64 = 0.01;
    let (count, total) = (fixes.len(), length(fixes));
    let step = |i: usize| fixes[(i + 1) % count].at - fixes[i % count].at;
    let is_leap = |&i: &usize| {
        let (before, own, after) = (step(i + count - 1), step(i), step(i + 1));
        let pace =
            step(i + count - 2).length().min(before.length()).max(after.length().min(step(i + 2).length()));
        // An arc that leaves its chord at this angle is longer by a sixth of its square.
        let angle = (turn(before, own).abs() + turn(own, after).abs()) / 2.0;
        own.length() > 2.5 * pace + 20.0 && own.length() * angle * angle / 6.0 > LOSS * total
    };
    let places = Vec::from_iter(
        (0..count).filter(|_| count > 2).filter(is_leap).take(30).map(|i| fixes[i].at + step(i) / 2.0),
    );
    (!places.is_empty()).then_some(Doubt::Leaps(places))
}
