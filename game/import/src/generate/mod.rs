//! Makes a track from a seed, in stages:
//! `style` (what sort) → `circuit` or `sprint` (a rough shape) → `corners` → `points` and `heights` → `file`.
//!
//! The shape is a [`plan::Plan`] throughout. Each change to it is tried, and kept only if the road still has room, so
//! few whole tracks are thrown away. Any change to the order in which the dice are thrown changes every track.

mod circuit;
mod corners;
mod day;
mod dice;
mod file;
mod heights;
mod outlines;
mod plan;
mod points;
mod sprint;
mod style;
#[cfg(test)]
mod tests;
mod words;

use glam::Vec3Swizzles;
use hairpin_content::{Landscape, TrackDocument, TrackKind};
use hairpin_sim::{Direction, Track};

pub use self::day::{Day, NotADay};
use self::dice::Dice;
use self::plan::Role;
use self::style::{Design, Style};

/// Of the tracks whose kind the seed chooses.
const CIRCUIT_SHARE: f64 = 0.7;
/// Far more than any style needs. It only ends the search if a change has made some style impossible.
const MOST_ATTEMPTS: usize = 5000;

/// What to generate. The seed chooses whatever is `None`, and naming what it would choose changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GenerateOptions {
    pub seed: u64,
    pub kind: Option<TrackKind>,
    pub landscape: Option<Landscape>,
}

impl GenerateOptions {
    /// The track of the day.
    pub fn of_day(day: Day) -> Self {
        Self { seed: day.seed(), ..Self::default() }
    }
}

/// A track that is known to build.
#[derive(Debug)]
#[non_exhaustive]
pub struct Generated {
    pub document: TrackDocument,
    pub track: Track,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum GenerateError {
    #[error("only circuits and sprints can be generated")]
    Arena,
    #[error("this seed gives no track; try another")]
    NoTrack,
}

/// The same options give the same text on every platform.
pub fn generate(options: &GenerateOptions) -> Result<Generated, GenerateError> {
    let mut dice = Dice::new(options.seed);
    let own_kind = if dice.chance(CIRCUIT_SHARE) { TrackKind::Circuit } else { TrackKind::Sprint };
    let own_landscape = dice.pick(&style::LANDSCAPES);
    let (kind, landscape) = (options.kind.unwrap_or(own_kind), options.landscape.unwrap_or(own_landscape));
    if kind == TrackKind::Arena {
        return Err(GenerateError::Arena);
    }
    let is_circuit = kind == TrackKind::Circuit;
    let style = Style::pick(&mut dice, is_circuit, landscape);
    let comment = format!(
        "Made by: hairpin track generate --seed {} --kind {} --landscape {}",
        options.seed,
        kind.id(),
        landscape.id()
    );
    let attempt = |_| {
        let design = Design::new(&mut dice, style, landscape);
        let mut plan = if is_circuit { circuit::plan } else { sprint::plan }(&mut dice, &design)?;
        corners::refine(&mut dice, &design, &mut plan);
        // A stunt track is nothing without its gap, nor rallycross without its jump.
        if style.gaps[0] > 0 && !plan.has(Role::Gap) || style.jumps[0] > 0 && !plan.has(Role::Jump) {
            return None;
        }
        let document = file::document(&mut dice, &design, &plan, &comment).ok()?;
        let track = Track::build(&document.spec(), Direction::Forward).ok()?;
        (!has_cliff(&track)).then_some(Generated { document, track })
    };
    (0..MOST_ATTEMPTS).find_map(attempt).ok_or(GenerateError::NoTrack)
}

/// Whether two stretches are so near, and so different in height, that the land between them would be a wall.
fn has_cliff(track: &Track) -> bool {
    /// Rise over run from one's middle to the other's, beyond the height of a bridge.
    const STEEPEST: f32 = 0.6;
    const BRIDGE: f32 = 12.0;
    let places = Vec::from_iter(track.road().sections().iter().step_by(12).map(|section| section.centre));
    let mut pairs = places.iter().enumerate().flat_map(|(i, a)| places[..i].iter().map(move |b| *a - *b));
    pairs.any(|apart| apart.y.abs() > BRIDGE + STEEPEST * apart.xz().length())
}
