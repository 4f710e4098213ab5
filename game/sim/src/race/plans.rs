//! The lines that a race keeps for one model of car. Each is worked out when first needed.

use std::sync::{Arc, OnceLock};

use crate::ai::AiLevel;
use crate::car::CarSpec;
use crate::line::{Commitment, Lane, RacingLine, lane_offsets};
use crate::route::Route;

/// What the corner assist plans with. The car may be anywhere on the road, and weaving.
const ASSISTED: Commitment = Commitment { cornering: 0.9, braking: 0.7 };

/// Side by side, a driver keeps some grip in hand for moving over.
const SIDE_BY_SIDE: f32 = 0.94;

pub(crate) struct Plans {
    route: Arc<Route>,
    spec: Arc<CarSpec>,
    pub(crate) ideal: RacingLine,
    assisted: OnceLock<RacingLine>,
    by_level: [OnceLock<Lines>; AiLevel::ALL.len()],
}

/// The lines of one level of AI.
pub(crate) struct Lines {
    pub(crate) racing: RacingLine,
    left: RacingLine,
    right: RacingLine,
}

impl Plans {
    pub(crate) fn new(route: &Arc<Route>, spec: &Arc<CarSpec>) -> Self {
        Self {
            ideal: RacingLine::new(route, spec),
            route: route.clone(),
            spec: spec.clone(),
            assisted: OnceLock::new(),
            by_level: Default::default(),
        }
    }

    pub(crate) fn prepare(&self) {
        self.assisted();
        for level in AiLevel::ALL {
            self.for_level(level);
        }
    }

    /// Down the middle of the road, with grip to spare.
    pub(crate) fn assisted(&self) -> &RacingLine {
        let offsets = || vec![0.0; self.route.sections().len()];
        self.assisted.get_or_init(|| RacingLine::along(&self.route, offsets(), &self.spec, ASSISTED))
    }

    pub(crate) fn for_level(&self, level: AiLevel) -> &Lines {
        let commitment =
            |lane| level.skill().commitment.times(if lane == Lane::Whole { 1.0 } else { SIDE_BY_SIDE });
        let line = |lane| {
            RacingLine::along(&self.route, lane_offsets(&self.route, lane), &self.spec, commitment(lane))
        };
        self.by_level[level as usize].get_or_init(|| Lines {
            racing: line(Lane::Whole),
            left: line(Lane::Left),
            right: line(Lane::Right),
        })
    }
}

impl Lines {
    /// The line in the left half of the road for a negative `side`, and otherwise in the right.
    pub(crate) fn on_side(&self, side: f32) -> &RacingLine {
        if side < 0.0 { &self.left } else { &self.right }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Direction, TEST_TRACK, TrackSpec, built_in_cars};

    #[test]
    fn preparing_leaves_nothing_for_a_tick_to_work_out() {
        let track =
            crate::Track::build(&TrackSpec::parse(TEST_TRACK.source).unwrap(), Direction::Forward).unwrap();
        let plans = Plans::new(track.route(), &Arc::new(CarSpec::parse(built_in_cars()[0].source).unwrap()));
        plans.prepare();
        let Plans { route, spec: _, ideal: _, assisted, by_level } = &plans;
        assert!(assisted.get().is_some() && by_level.iter().all(|lines| lines.get().is_some()));
        assert!(route.line_offsets.iter().all(|offsets| offsets.get().is_some()));
    }
}
