//! The settings for players who see, or take motion, differently. Driving with two keys is each driver's own.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Per cent. The HUD is laid out for no more than the largest, whatever the interface scale adds.
pub(crate) const TEXT_SIZE: RangeInclusive<i16> = 100..=150;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Access {
    pub(crate) text_size: i16,
    pub(crate) less_motion: bool,
    pub(crate) fewer_flashes: bool,
}

impl Default for Access {
    fn default() -> Self {
        Self { text_size: 100, less_motion: false, fewer_flashes: false }
    }
}

impl From<Access> for hairpin_ui::motion::Reduced {
    fn from(access: Access) -> Self {
        Self { motion: access.less_motion, flashes: access.fewer_flashes }
    }
}

impl From<Access> for hairpin_scene::Reduced {
    fn from(access: Access) -> Self {
        Self { motion: access.less_motion, flashes: access.fewer_flashes }
    }
}
