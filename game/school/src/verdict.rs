//! How a drive ended. Lengths are in metres, speeds in m/s and angles in degrees. Corners and slides count from 1.

use hairpin_room::Medal;
use hairpin_sim::Millis;

use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// There is no `loss` for a drive that beat the ghost's.
    Passed {
        time: Millis,
        medal: Medal,
        loss: Option<Loss>,
    },
    /// It was done without a mistake, but took longer than bronze allows.
    TooSlow {
        time: Millis,
        loss: Option<Loss>,
    },
    Failed(Mistake),
}

/// What ended a drive. With no `corner`, the braking was for the place to stop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    StoodStill,
    OutOfTime,
    WrongWay,
    NeverBraked {
        corner: Option<usize>,
    },
    BrakedLate {
        corner: Option<usize>,
        metres: f32,
    },
    /// In time, but not hard enough or not for long enough.
    BrakedTooLittle {
        corner: Option<usize>,
    },
    StoppedShort {
        metres: f32,
    },
    MissedApex {
        corner: usize,
        metres: f32,
    },
    /// Slow enough, and off the road on the outside.
    RanWide {
        corner: usize,
    },
    CutInside {
        corner: usize,
    },
    LeftTheRoad {
        side: Side,
        after: f32,
    },
    Spun {
        corner: Option<usize>,
    },
    /// `steer` is the way that would have caught it.
    SlideIgnored {
        slide: usize,
        steer: Side,
    },
    SteeredAgainstSlide {
        slide: usize,
        steer: Side,
    },
    SlideCaughtLate {
        slide: usize,
        seconds: f32,
    },
    SlideOvercorrected {
        slide: usize,
    },
    /// The speeds are those at the lip.
    FellShort {
        speed: f32,
        ghosts_speed: f32,
    },
    LandedNoseFirst {
        degrees: f32,
    },
    LandedSideways {
        degrees: f32,
    },
    /// `faster` is by how much.
    HitCarAhead {
        faster: f32,
    },
    HitCarAlongside {
        side: Side,
    },
    StillBehind {
        metres: f32,
    },
    MissedBall {
        metres: f32,
    },
    /// The ball went `metres` wide of the goal, on that `side`.
    ShotWide {
        side: Side,
        metres: f32,
    },
    ShotBackwards,
}

/// Where most of the time went that a drive lost to the ghost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    BrakedEarly {
        corner: Option<usize>,
        metres: f32,
    },
    SlowInCorner {
        corner: usize,
        slower: f32,
    },
    /// For so much longer than the ghost was.
    OffThrottle {
        seconds: f32,
    },
    /// The ghost needs fewer.
    Touches {
        count: usize,
    },
    SlowShot {
        slower: f32,
    },
    LongerWay {
        metres: f32,
    },
}
