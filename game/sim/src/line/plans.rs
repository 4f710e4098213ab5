//! The lines that a race keeps for one model of car. Each is worked out when first needed.

use std::sync::{Arc, OnceLock};

use super::{Commitment, RacingLine};
use crate::ai::AiLevel;
use crate::car::CarSpec;
use crate::track::Track;

/// The share of the tyres' grip that is planned with for a car that may be anywhere on the road.
const OFF_LINE_COMMITMENT: Commitment = Commitment { cornering: 0.97, braking: 0.85 };

pub(crate) struct Plans {
    track: Arc<Track>,
    spec: Arc<CarSpec>,
    pub(crate) ideal: RacingLine,
    middle: OnceLock<RacingLine>,
    by_level: [OnceLock<RacingLine>; AiLevel::ALL.len()],
}

impl Plans {
    pub(crate) fn new(track: &Arc<Track>, spec: &Arc<CarSpec>) -> Self {
        Self {
            ideal: RacingLine::new(track, spec),
            track: track.clone(),
            spec: spec.clone(),
            middle: OnceLock::new(),
            by_level: Default::default(),
        }
    }

    /// Down the middle of the road: speeds that are safe away from the racing line.
    pub(crate) fn middle(&self) -> &RacingLine {
        let offsets = || vec![0.0; self.track.sections().len()];
        self.middle.get_or_init(|| RacingLine::along(&self.track, offsets(), &self.spec, OFF_LINE_COMMITMENT))
    }

    pub(crate) fn for_level(&self, level: AiLevel) -> &RacingLine {
        let line = || {
            RacingLine::along(&self.track, self.ideal.offsets.clone(), &self.spec, level.skill().commitment)
        };
        self.by_level[level as usize].get_or_init(line)
    }
}
