//! What a co-driver would call: each corner, crest and danger of a track, worked out from its road.

use std::cmp::Reverse;
use std::ops::Range;

use crate::road::{Feature, Road, Section};
use crate::track::Track;

/// Curvature and slope are averaged over this many sections either side, so that a wobble is no corner.
const SMOOTHING: isize = 3;
/// Road with a larger radius than this is straight, m.
const STRAIGHT: f32 = 400.0;
/// A corner or a crest reaches as far as the road bends by this share of its sharpest.
const EXTENT: f32 = 0.25;
const LEAST_TURN: f32 = 14f32.to_radians();
/// A driver opens a corner by using this many metres of the road's width.
const WIDTH_USED: f32 = 3.0;
/// The radius of that line below which a corner is a one, a two and so on, m.
const GRADES: [f32; 5] = [24.0, 38.0, 62.0, 100.0, 170.0];
/// A hairpin turns at least this far, within this radius in m.
const HAIRPIN: (f32, f32) = (135f32.to_radians(), 32.0);
/// A corner is long if it goes on for the metres and turns by the angle of one of these.
const LONG: [(f32, f32); 2] = [(130.0, 50f32.to_radians()), (60.0, 115f32.to_radians())];
/// One of at least this many metres tightens or opens if one end bends this many times as much as the other.
const TREND: (f32, f32) = (45.0, 1.5);
/// The road's radius over a crest and over a jump is less than this, m, and its slope drops by at least this.
const CREST: f32 = 450.0;
const JUMP: f32 = 150.0;
const LEAST_DROP: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PaceNote {
    /// Where it begins, in metres from the start line.
    pub distance: f32,
    /// m
    pub length: f32,
    pub call: Call,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Corner(Corner),
    /// It hides the road beyond, and makes a fast car light.
    Crest,
    /// A car leaves the ground over it.
    Jump,
    Gap,
    Loop,
    Water,
    /// Of a sprint.
    Finish,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Corner {
    pub is_right: bool,
    pub severity: Severity,
    pub is_long: bool,
    pub trend: Option<Trend>,
}

/// The slowest is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Hairpin,
    /// From 1, the tightest, to 6, which is nearly straight.
    Grade(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Tightens,
    Opens,
}

impl PaceNote {
    /// Those from line to line, in driving order. An arena has none.
    pub fn all_on(track: &Track) -> Vec<Self> {
        let road = &**track.road();
        if track.route().is_none() {
            return Vec::new();
        }
        let level = track.world().terrain().relief().water_level().filter(|_| !track.world().is_enclosed());
        let is_wet = |at: &Section| level.is_some_and(|level| at.centre.y < level);
        let mut notes = corners(road);
        notes.extend(crests(road));
        notes.extend(stretches(road, Call::Gap, |at| {
            matches!(at.feature, Some(Feature::Ramp | Feature::Gap))
        }));
        notes.extend(stretches(road, Call::Loop, |at| at.feature == Some(Feature::Loop)));
        notes.extend(stretches(road, Call::Water, is_wet));
        notes.retain(|note| note.distance + note.length > 0.0 && note.distance < road.length());
        notes.extend((!road.is_loop()).then(|| Self {
            distance: road.length(),
            length: 0.0,
            call: Call::Finish,
        }));
        notes.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        notes
    }

    fn over(road: &Road, first: usize, sections: usize, call: Call) -> Self {
        Self { distance: road.sections()[first].distance, length: sections as f32 * road.spacing(), call }
    }
}

fn stretches(road: &Road, call: Call, holds: impl Fn(&Section) -> bool) -> Vec<PaceNote> {
    let runs = road.sections().chunk_by(|a, b| holds(a) == holds(b)).filter(|run| holds(&run[0]));
    runs.map(|run| PaceNote { distance: run[0].distance, length: run.len() as f32 * road.spacing(), call })
        .collect()
}

/// A stretch that bends one way.
struct Bend {
    first: usize,
    /// 1/m, at each of its sections.
    curvatures: Vec<f32>,
    is_positive: bool,
}

impl Bend {
    /// Grows each from its sharpest section, the sharpest first, so a gentle curve into a tight corner is two.
    fn all(road: &Road, widest: f32, curvature: impl Fn(usize) -> f32) -> Vec<Self> {
        let raw = Vec::from_iter((0..road.sections().len()).map(curvature));
        let mean = |i| {
            (-SMOOTHING..=SMOOTHING).map(|by| raw[road.index(i, by)]).sum::<f32>()
                / (2 * SMOOTHING + 1) as f32
        };
        let smooth = Vec::from_iter((0..raw.len()).map(mean));
        let mut peaks = Vec::from_iter((0..raw.len()).filter(|&i| smooth[i].abs() * widest > 1.0));
        peaks.sort_by_key(|&i| Reverse(smooth[i].abs().to_bits()));

        let (mut is_taken, mut bends) = (vec![false; raw.len()], Vec::new());
        for peak in peaks {
            if std::mem::replace(&mut is_taken[peak], true) {
                continue;
            }
            let (sign, least) = (smooth[peak].signum(), (EXTENT * smooth[peak].abs()).max(0.5 / widest));
            let [before, after] = [-1, 1].map(|way| {
                let onwards = (1..).map(|by| road.index(peak, way * by));
                onwards
                    .take_while(|&i| smooth[i] * sign > least && !std::mem::replace(&mut is_taken[i], true))
                    .count() as isize
            });
            let curvatures = (-before..=after).map(|by| smooth[road.index(peak, by)].abs()).collect();
            bends.push(Self { first: road.index(peak, -before), curvatures, is_positive: sign > 0.0 });
        }
        bends
    }

    /// In radians.
    fn angle(&self, road: &Road) -> f32 {
        self.curvatures.iter().sum::<f32>() * road.spacing()
    }

    fn sharpest(&self, part: Range<usize>) -> f32 {
        self.curvatures[part].iter().copied().fold(0.0, f32::max)
    }

    fn radius(&self) -> f32 {
        self.sharpest(0..self.curvatures.len()).recip()
    }
}

fn corners(road: &Road) -> Vec<PaceNote> {
    let corner = |bend: Bend| {
        let (count, angle) = (bend.curvatures.len(), bend.angle(road));
        let length = count as f32 * road.spacing();
        let line = bend.radius() + WIDTH_USED / (1.0 - libm::cosf(angle.min(std::f32::consts::PI) / 2.0));
        let severity = match angle >= HAIRPIN.0 && bend.radius() < HAIRPIN.1 {
            true => Severity::Hairpin,
            false => Severity::Grade(1 + GRADES.partition_point(|&radius| radius <= line) as u8),
        };
        let part = 2 * count / 5;
        let trend = match (bend.sharpest(0..part), bend.sharpest(count - part..count)) {
            _ if length < TREND.0 => None,
            (entry, exit) if exit > TREND.1 * entry => Some(Trend::Tightens),
            (entry, exit) => (entry > TREND.1 * exit).then_some(Trend::Opens),
        };
        let is_long = severity != Severity::Hairpin
            && LONG.iter().any(|&(metres, turn)| length > metres && angle > turn);
        let call = Call::Corner(Corner { is_right: bend.is_positive, severity, is_long, trend });
        PaceNote::over(road, bend.first, count, call)
    };
    let bends = Bend::all(road, STRAIGHT, |i| road.sections()[i].curvature).into_iter();
    bends.filter(|bend| bend.angle(road) >= LEAST_TURN).map(corner).collect()
}

fn crests(road: &Road) -> Vec<PaceNote> {
    let drop = |i: usize| {
        let [before, after] = [-1, 1].map(|by| road.section(i, by));
        let is_plain = !(-3..=3).any(|by| road.section(i, by).is_stunt());
        if is_plain { (before.forward.y - after.forward.y) / (2.0 * road.spacing()) } else { 0.0 }
    };
    let bends = Bend::all(road, CREST, drop).into_iter();
    let crest = |bend: Bend| {
        let call = if bend.radius() < JUMP { Call::Jump } else { Call::Crest };
        PaceNote::over(road, bend.first, bend.curvatures.len(), call)
    };
    bends.filter(|bend| bend.is_positive && bend.angle(road) >= LEAST_DROP).map(crest).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction, TEST_TRACK, TrackSpec};

    fn notes(source: &str, direction: Direction) -> Vec<PaceNote> {
        PaceNote::all_on(&Track::build(&TrackSpec::parse(source).unwrap(), direction).unwrap())
    }

    fn sprint(points: &str) -> String {
        format!(
            "format = 2\nname = 'A'\nlandscape = 'canyon'\nkind = 'sprint'\nwidth = 8\npoints = [{points}]\n"
        )
    }

    /// Such as "R3 long tightens, jump".
    fn said(notes: &[PaceNote]) -> String {
        let word = |note: &PaceNote| {
            let Call::Corner(corner) = note.call else { return format!("{:?}", note.call).to_lowercase() };
            let severity =
                if let Severity::Grade(grade) = corner.severity { grade.to_string() } else { "H".into() };
            let trend = corner.trend.map(|trend| format!(" {trend:?}").to_lowercase()).unwrap_or_default();
            let (side, long) =
                (if corner.is_right { 'R' } else { 'L' }, if corner.is_long { " long" } else { "" });
            format!("{side}{severity}{long}{trend}")
        };
        Vec::from_iter(notes.iter().map(word)).join(", ")
    }

    #[test]
    fn corners_are_called_by_their_side_and_their_radius_both_ways() {
        let stairs = sprint(
            "{ x = 0, z = 0 }, { x = 200, z = 0, radius = 11 }, { x = 200, z = 200, radius = 22 },
            { x = 400, z = 200, radius = 40 }, { x = 400, z = 400, radius = 70 }, { x = 700, z = 400, radius = 120 },
            { x = 700, z = 800, radius = 200 }, { x = 1100, z = 800, radius = 14 }, { x = 1100, z = 828, radius = 14 },
            { x = 950, z = 828 }",
        );
        let forward = notes(&stairs, Direction::Forward);
        assert_eq!(said(&forward), "R1, L2, R3, L4, R5 long, L6 long, RH, finish");
        assert!((forward[0].distance - 189.0).abs() < 6.0, "{:?}", forward[0]);
        assert_eq!(said(&notes(&stairs, Direction::Reverse)), "LH, R6 long, L5 long, R4, L3, R2, L1, finish");
    }

    #[test]
    fn a_corner_that_tightens_opens_the_other_way() {
        let hook = sprint(
            "{ x = 0, z = 0 }, { x = 200, z = 0, radius = 90 }, { x = 244, z = 44, radius = 44 }, { x = 210, z = 200 }",
        );
        assert!(said(&notes(&hook, Direction::Forward)).contains("tightens"));
        assert!(said(&notes(&hook, Direction::Reverse)).contains("opens"));
    }

    #[test]
    fn crests_stunts_and_water_are_called() {
        let straight = sprint(
            "{ x = 0, z = 0, height = 0 }, { x = 200, z = 0, jump = 0.85 }, { x = 400, z = 0, jump = 2 },
            { x = 600, z = 0, gap = 20 }, { x = 900, z = 0, loop = 26 }, { x = 1100, z = 0, height = 0 },
            { x = 1250, z = 0, height = -1.2 }, { x = 1400, z = 0, height = 0 }",
        );
        let notes = notes(&format!("{straight}water = -1"), Direction::Forward);
        let dangers = Vec::from_iter(notes.into_iter().filter(|note| !matches!(note.call, Call::Corner(_))));
        assert_eq!(said(&dangers), "crest, jump, gap, loop, water, finish");
    }

    #[test]
    fn a_circuit_has_no_finish_and_an_arena_no_notes() {
        assert_eq!(said(&notes(TEST_TRACK.source, Direction::Forward)), "RH, RH");
        let arena = TEST_TRACK.source.replace("format = 1", "format = 2\nkind = 'arena'");
        assert!(notes(&arena, Direction::Forward).is_empty());
    }
}
