//! The lines that a race keeps for one model of car. Each is worked out when first needed.

use std::sync::{Arc, OnceLock};

use crate::ai::AiLevel;
use crate::car::CarSpec;
use crate::line::{Commitment, Lane, Line, RacingLine};
use crate::road::Road;

/// What the corner assist plans with. The car may be anywhere on the road, and weaving.
const ASSISTED: Commitment = Commitment { cornering: 0.9, braking: 0.7 };

/// Side by side, a driver keeps some grip in hand for moving over.
const SIDE_BY_SIDE: f32 = 0.94;

pub(crate) struct Plans {
    road: Arc<Road>,
    spec: Arc<CarSpec>,
    pub(crate) ideal: RacingLine,
    assisted: OnceLock<Line>,
    by_level: [OnceLock<Lines>; AiLevel::ALL.len()],
}

/// The lines of one level of AI.
pub(crate) struct Lines {
    pub(crate) racing: Line,
    left: Line,
    right: Line,
}

impl Plans {
    pub(crate) fn new(road: &Arc<Road>, spec: &Arc<CarSpec>) -> Self {
        Self {
            ideal: RacingLine::new(road, spec),
            road: road.clone(),
            spec: spec.clone(),
            assisted: OnceLock::new(),
            by_level: Default::default(),
        }
    }

    /// Down the middle of the road, with grip to spare.
    pub(crate) fn assisted(&self) -> &Line {
        self.assisted.get_or_init(|| Line::new(&self.road, Lane::Middle, &self.spec, ASSISTED))
    }

    pub(crate) fn for_level(&self, level: AiLevel) -> &Lines {
        let commitment =
            |lane| level.skill().commitment.times(if lane == Lane::Whole { 1.0 } else { SIDE_BY_SIDE });
        let line = |lane| Line::new(&self.road, lane, &self.spec, commitment(lane));
        self.by_level[level as usize].get_or_init(|| Lines {
            racing: line(Lane::Whole),
            left: line(Lane::Left),
            right: line(Lane::Right),
        })
    }
}

impl Lines {
    /// The line in the left half of the road for a negative `side`, and otherwise in the right.
    pub(crate) fn on_side(&self, side: f32) -> &Line {
        if side < 0.0 { &self.left } else { &self.right }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction, Mode, Race, Rules, TEST_TRACK, Track, TrackSpec, built_in_cars};

    #[test]
    fn preparing_works_out_what_a_tick_will_need_and_no_more() {
        let track = Track::build(&TrackSpec::parse(TEST_TRACK.source).unwrap(), Direction::Forward).unwrap();
        let car = Arc::new(CarSpec::parse(built_in_cars()[0].source).unwrap());
        let race = Race::new(Arc::new(track), vec![car], Rules::new(Mode::Race, 1));
        race.prepare([(0, AiLevel::Hard)]);
        let Plans { road, spec: _, ideal: _, assisted, by_level } = race.plans(0);
        assert!(assisted.get().is_some() && road.paths.iter().all(|path| path.get().is_some()));
        assert_eq!(by_level.each_ref().map(|lines| lines.get().is_some()), [false, false, true, false]);
    }
}
