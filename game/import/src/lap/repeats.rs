//! Finds the loops that a line goes round more than once.
//!
//! Places along the line each say how far it runs before it comes back, in the same direction and with the same
//! shape. Each length that some agree on gives a guess at a lap, which is then matched against the whole line.

use glam::DVec2;

use super::average::{Average, average};
use super::matching::{Pass, Template};
use super::path::{Path, SPACING};
use crate::LAP_LENGTH;
use crate::line::{Fix, median};
use crate::nearby::Nearby;

/// No receiver is taken to drift further than this from one lap to another, m.
const FURTHEST: f64 = 80.0;
/// A lap is on the same road within this distance, m, and so many times the usual one between laps.
const SAME_ROAD: f64 = 15.0;
const DRIFT_MARGIN: f64 = 2.5;
/// A loop that is driven less often than this is a lap with its ends overlapping.
const FEWEST_LAPS: f64 = 1.5;
/// Of the lengths that are tried, and of the guesses at each.
const MOST_LENGTHS: usize = 8;
const MOST_GUESSES: usize = 3;
/// Of two guesses, the shorter is taken if it has this share of the other's merit.
const NEARLY_AS_GOOD: f64 = 0.75;

/// A guess at a lap, and where the line follows it.
pub(super) struct Repeat {
    template: Template,
    passes: Vec<Pass>,
    reach: f64,
}

/// Where the line comes back to a probe.
#[derive(Clone, Copy)]
struct Return {
    from: usize,
    /// So many probes later.
    lag: usize,
    /// How unlike the two stretches are, and how far apart, m.
    mismatch: f64,
    distance: f64,
}

/// The likeliest first.
pub(super) fn repeats(path: &Path) -> Vec<Repeat> {
    /// Places are tried this many probes apart, within these numbers of them.
    const APART: usize = 25;
    const PLACES: [usize; 2] = [32, 400];
    let count = path.probes.len();
    let places = (count / APART).clamp(PLACES[0], PLACES[1]);
    let mut returns =
        Vec::from_iter((0..places).filter_map(|place| first_return(path, count * place / places)));
    // How many of the probes before each are in a loss of signal.
    let blind_before = Vec::from_iter((0..count).scan(0_u32, |sum, probe| {
        *sum += u32::from(path.at(probe as f64 * SPACING).1);
        Some(*sum)
    }));
    let mut found: Vec<Repeat> = Vec::new();
    for _ in 0..MOST_LENGTHS {
        let is_near =
            |a: &Return, b: &Return, share: f64| a.lag.abs_diff(b.lag) as f64 <= 2.0 + share * a.lag as f64;
        let votes = |one: &&Return| returns.iter().filter(|other| is_near(one, other, 0.015)).count();
        let Some(&usual) = returns.iter().max_by_key(votes) else { break };
        let mut alike = Vec::from_iter(returns.extract_if(.., |other| is_near(&usual, other, 0.025)));
        if found.iter().any(|repeat| repeat.accounts_for(&alike)) {
            continue;
        }
        let lag = median(alike.iter().map(|one| one.lag as f64)).unwrap_or(0.0);
        let reach = (SAME_ROAD + DRIFT_MARGIN * median(alike.iter().map(|one| one.distance)).unwrap_or(0.0))
            .min(FURTHEST);
        let blind = |one: &Return| (blind_before[one.from + one.lag] - blind_before[one.from]) as f64;
        let oddness = |one: &Return| ((one.lag as f64 - lag).abs() + blind(one)) * SPACING + one.mismatch;
        alike.sort_by(|a, b| oddness(a).total_cmp(&oddness(b)));

        let mut best: Option<Repeat> = None;
        for _ in 0..MOST_GUESSES {
            let Some(&guess) = alike.first() else { break };
            alike.retain(|other| other.from.abs_diff(guess.from) > guess.lag / 2);
            let tried = Repeat::guess(path, guess, reach).into_iter().chain(best);
            best = tried.max_by(|a, b| a.merit().total_cmp(&b.merit()));
            // A lap with a fault of its own breaks up the others.
            if best.as_ref().is_none_or(|best| best.unbroken_laps() > 0.9 * best.laps()) {
                break;
            }
        }
        found.extend(best.filter(|repeat| repeat.laps() >= FEWEST_LAPS && repeat.unbroken_laps() > 1.0));
    }
    found.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
    // With a visit to the paddock after every other lap, the lap through the paddock explains a little more.
    let least = found.first().map_or(0.0, |best| NEARLY_AS_GOOD * best.merit());
    let contenders = found.partition_point(|repeat| repeat.merit() >= least);
    found[..contenders].sort_by(|a, b| a.length().total_cmp(&b.length()));
    found
}

/// The first time that the line is back at a probe, unless a later one is much more alike.
fn first_return(path: &Path, from: usize) -> Option<Return> {
    /// Stretches are compared over so many probes each way.
    const WINDOW: usize = 10;
    /// They are not the same road if their shapes differ by more than this, m.
    const UNLIKE: f64 = 20.0;
    const MOST_RETURNS: usize = 8;
    let probes = &path.probes;
    let apart = |to: usize| probes[to].at.distance(probes[from].at);
    let end = (probes.len() - 1).min(from + (1.2 * LAP_LENGTH.end() / SPACING) as usize);
    let (mut returns, mut to) = (Vec::new(), from + (0.7 * LAP_LENGTH.start() / SPACING) as usize);
    while to < end && returns.len() < MOST_RETURNS {
        let distance = apart(to);
        let is_nearest = distance < FURTHEST && distance <= apart(to - 1) && distance < apart(to + 1);
        if is_nearest && probes[to].heading.dot(probes[from].heading) > 0.5 {
            let window = from.saturating_sub(WINDOW)..(from + WINDOW + 1).min(probes.len() - (to - from));
            let offsets = Vec::from_iter(window.map(|i| probes[i + to - from].at - probes[i].at));
            let mean = offsets.iter().sum::<DVec2>() / offsets.len() as f64;
            let shape = (offsets.iter().map(|offset| offset.distance_squared(mean)).sum::<f64>()
                / offsets.len() as f64)
                .sqrt();
            if shape < UNLIKE {
                let (mismatch, distance) = (shape + mean.length() / 4.0, libm::hypot(shape, mean.length()));
                returns.push(Return { from, lag: to - from, mismatch, distance });
            }
        }
        to += 1 + ((distance - FURTHEST).max(0.0) / (1.2 * SPACING)) as usize;
    }
    let least = returns.iter().map(|one| one.mismatch).fold(f64::MAX, f64::min);
    returns.into_iter().find(|one| one.mismatch <= 2.0 * least + 5.0)
}

impl Repeat {
    fn guess(path: &Path, guess: Return, reach: f64) -> Option<Self> {
        /// A square of 40 m holds about 8 nodes of each stretch. With more than this it is a scribble.
        const MOST_CROWDED: usize = 48;
        let probes = &path.probes[guess.from..=guess.from + guess.lag];
        let drift = (probes[guess.lag].at - probes[0].at) / guess.lag as f64;
        let corner = |(i, at): (usize, DVec2)| Fix { at: at - drift * i as f64, height: None, width: None };
        let template = Template::along(
            probes[..guess.lag].iter().map(|probe| probe.at).enumerate().map(corner).collect(),
        );
        let is_road = Nearby::new(template.nodes.iter().map(|node| node.at), 20.0).crowding() <= MOST_CROWDED;
        is_road.then(|| Self { passes: template.passes(path, reach), template, reach })
    }

    pub(super) fn length(&self) -> f64 {
        self.template.length
    }

    fn laps_of(&self, pass: &Pass) -> f64 {
        pass.nodes() / self.template.nodes.len() as f64
    }

    /// How often the line goes round it, with all parts of laps.
    pub(super) fn laps(&self) -> f64 {
        self.passes.iter().map(|pass| self.laps_of(pass)).sum()
    }

    /// The same, in passes that go all the way round.
    pub(super) fn unbroken_laps(&self) -> f64 {
        self.passes.iter().map(|pass| self.laps_of(pass)).filter(|laps| *laps > 0.95).sum()
    }

    /// Whether it is driven again at once.
    pub(super) fn is_circled(&self) -> bool {
        self.passes.iter().any(|pass| self.laps_of(pass) >= FEWEST_LAPS)
    }

    /// How much of the line it explains beyond the part that it was made from. Two laps taken as one explain less.
    fn merit(&self) -> f64 {
        (self.unbroken_laps() + self.laps() / 4.0 - 1.25) * self.length()
    }

    /// How much of the line is on it, m.
    pub(super) fn driven(&self) -> f64 {
        self.passes.iter().map(|pass| pass.places.len() as f64 * SPACING).sum()
    }

    /// Whether most of these returns are only its own, after one lap or several.
    fn accounts_for(&self, returns: &[Return]) -> bool {
        let is_own = |one: &&Return| {
            let holds =
                |pass: &Pass| pass.first <= one.from && one.from + one.lag < pass.first + pass.places.len();
            one.lag as f64 * SPACING > 0.8 * self.length() && self.passes.iter().any(holds)
        };
        returns.iter().filter(is_own).count() * 2 > returns.len()
    }

    /// Where along the line it is circled, in metres: all of that, or only whole laps, without which the rest of the
    /// line still joins up.
    pub(super) fn stretches(&self, only_whole_laps: bool) -> impl Iterator<Item = [f64; 2]> {
        self.passes.iter().filter(|pass| self.laps_of(pass) >= 1.0).map(move |pass| {
            let laps = if only_whole_laps { self.laps_of(pass).floor() } else { self.laps_of(pass) };
            let nodes = laps * self.template.nodes.len() as f64;
            // The ends of a pass are the least sure.
            let from = pass.places[0] + (pass.nodes() - nodes) / 2.0;
            [from, from + nodes].map(|place| pass.distance_at(place))
        })
    }

    /// Makes the guess the average of the laps, which starts where the line first joins it.
    pub(super) fn refine(&mut self, path: &Path) -> Average {
        const ROUNDS: usize = 3;
        let mut round = 0;
        loop {
            self.passes.iter_mut().for_each(|pass| self.template.align(path, pass));
            let mut average = average(path, &self.template, &self.passes);
            round += 1;
            if round == ROUNDS {
                let start = self.passes.first().map_or(0.0, |pass| pass.places[0].round());
                let start = start.rem_euclid(self.template.nodes.len() as f64) as usize;
                average.fixes.rotate_left(start);
                average.is_seen.rotate_left(start);
                return average;
            }
            self.template = Template::along(average.fixes);
            self.passes = self.template.passes(path, self.reach);
        }
    }
}
