//! What happens to a car's body in any mode: `hits` dent and scrape it, the ground throws `dirt` at it, and a stop in
//! the `pit_box` mends it. Only full damage has an `impairment`; otherwise nothing here has any effect on the driving.

mod dirt;
mod hits;
mod impairment;
mod pit_box;
mod repair;

use serde::{Deserialize, Serialize};

pub use self::dirt::Dirt;
pub(crate) use self::hits::{Knock, zone_at};
pub use self::pit_box::PitBox;
use self::repair::Repair;
pub(crate) use self::repair::hold_for_crew;

/// How battered a car is. All of it is 0 on a new car, and 255 at worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Damage {
    /// Clockwise as seen from above: the nose, the front right corner, the right side, and so on.
    pub dents: [u8; Self::ZONES],
    /// Of the whole car, which smokes with it. At 255 it is a wreck, which only a derby has.
    pub wear: u8,
}

/// All that a car's state holds of this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Bodywork {
    pub(crate) damage: Damage,
    /// Paint that has been rubbed off, by zone.
    pub(crate) scrapes: [u8; Damage::ZONES],
    pub(crate) dirt: Dirt,
    repair: Repair,
}

/// A part that can come off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    FrontBumper,
    RearBumper,
    Bonnet,
    Wing,
    RightDoor,
    LeftDoor,
    RightMirror,
    LeftMirror,
}

const NOSE: usize = 0;
const FRONT_RIGHT: usize = 1;
const RIGHT: usize = 2;
const REAR_RIGHT: usize = 3;
const TAIL: usize = 4;
const REAR_LEFT: usize = 5;
const LEFT: usize = 6;
const FRONT_LEFT: usize = 7;

impl Damage {
    pub const ZONES: usize = 8;
    /// Parts come off and lamps break only at multiples of this depth, so a picture may round dents down to it.
    pub const STEP: u8 = 8;

    pub(crate) fn dent(&mut self, zone: usize, depth: f32) {
        self.dents[zone] = self.dents[zone].saturating_add(depth as u8);
    }

    pub fn deepest_dent(self) -> u8 {
        self.dents.into_iter().fold(0, u8::max)
    }

    /// Whether a pit crew would begin work on it.
    pub fn needs_repair(self) -> bool {
        self.deepest_dent() >= Self::STEP
    }

    pub fn is_wreck(self) -> bool {
        self.wear == u8::MAX
    }

    fn rounded(self, zone: usize) -> u16 {
        (self.dents[zone % Self::ZONES] / Self::STEP * Self::STEP).into()
    }

    /// Which lamps work: front left, front right, rear left, rear right. The better head lamp always does, except on a
    /// wreck, so that a driver can find the road at night.
    pub fn lamps(self) -> [bool; 4] {
        /// The dent at its corner that breaks a lamp. One in the nose or the tail counts half.
        const BREAKS: u16 = 64;
        let [left, right, rear_left, rear_right] =
            [(FRONT_LEFT, NOSE), (FRONT_RIGHT, NOSE), (REAR_LEFT, TAIL), (REAR_RIGHT, TAIL)]
                .map(|(corner, end)| self.rounded(corner) + self.rounded(end) / 2);
        [
            left < BREAKS || left <= right,
            right < BREAKS || right < left,
            rear_left < BREAKS,
            rear_right < BREAKS,
        ]
        .map(|works| works && !self.is_wreck())
    }

    pub fn lost_panels(self) -> impl Iterator<Item = Panel> {
        Panel::ALL.into_iter().filter(move |panel| panel.is_lost(self))
    }
}

impl Panel {
    pub const ALL: [Self; 8] = {
        use Panel::*;
        [FrontBumper, RearBumper, Bonnet, Wing, RightDoor, LeftDoor, RightMirror, LeftMirror]
    };

    pub fn is_lost(self, damage: Damage) -> bool {
        // Its zone, the dent there that takes it off, and the wear that does so anyway. The zones beside count half.
        let (zone, dent, wear) = match self {
            Self::FrontBumper => (NOSE, 72, 224),
            Self::RearBumper => (TAIL, 96, 255),
            Self::Bonnet => (NOSE, 176, 192),
            Self::Wing => (TAIL, 72, 192),
            Self::RightDoor => (RIGHT, 192, 255),
            Self::LeftDoor => (LEFT, 192, 255),
            Self::RightMirror => (RIGHT, 32, 255),
            Self::LeftMirror => (LEFT, 32, 255),
        };
        let beside = damage.rounded(zone + 1) + damage.rounded(zone + Damage::ZONES - 1);
        damage.rounded(zone) + beside / 2 >= dent || damage.wear >= wear
    }
}
