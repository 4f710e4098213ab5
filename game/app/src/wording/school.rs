//! The driving school's lessons, prompts and verdicts, and its advice.

use hairpin_input::Control;
use hairpin_school::{Lesson, Loss, Mistake, Prompt, Side};
use hairpin_sim::Aids;
use hairpin_ui::t;
use hairpin_ui::translation::Message;

use super::{Worded, aid_presets};
use crate::settings::Units;
use crate::settings::career::advice::Advice;
use crate::ui::figures;

impl Worded for Lesson {
    fn worded(&self) -> String {
        t!("lesson-name", lesson = self.id).into()
    }
}

fn side_id(side: Side) -> &'static str {
    if side == Side::Left { "left" } else { "right" }
}

/// With the control that does it, if there is one to press.
pub(crate) fn prompt(prompt: Prompt) -> (Message, Option<Control>) {
    let steer = |side, left, right| match side {
        Side::Left => (left, Some(Control::SteerLeft)),
        Side::Right => (right, Some(Control::SteerRight)),
    };
    match prompt {
        Prompt::Go => (t!("prompt-go"), Some(Control::Throttle)),
        Prompt::FullThrottle => (t!("prompt-full-throttle"), Some(Control::Throttle)),
        Prompt::Accelerate => (t!("prompt-accelerate"), Some(Control::Throttle)),
        Prompt::ReadyToBrake => (t!("prompt-ready-to-brake"), None),
        Prompt::Brake => (t!("prompt-brake"), Some(Control::Brake)),
        Prompt::KeepTo(side) => steer(side, t!("prompt-keep-left"), t!("prompt-keep-right")),
        Prompt::Turn(side) => steer(side, t!("prompt-turn-left"), t!("prompt-turn-right")),
        Prompt::ReadyToSlide => (t!("prompt-ready-to-slide"), None),
        Prompt::CatchSlide(side) => steer(side, t!("prompt-catch-left"), t!("prompt-catch-right")),
        Prompt::Straighten => (t!("prompt-straighten"), None),
        Prompt::HandsOff => (t!("prompt-hands-off"), None),
        Prompt::PullOut(side) => steer(side, t!("prompt-pull-out-left"), t!("prompt-pull-out-right")),
        Prompt::HoldLine => (t!("prompt-hold-line"), None),
        Prompt::SwingOut(side) => steer(side, t!("prompt-swing-out-left"), t!("prompt-swing-out-right")),
        Prompt::Shoot => (t!("prompt-shoot"), None),
    }
}

/// What went wrong.
pub(crate) fn mistake(mistake: Mistake, units: Units) -> Message {
    let (length, unit) = (|metres: f32| figures::height(metres.max(1.0), units), units.worded());
    let (speed, whole) = (|speed| figures::speed(speed, units), |degrees: f32| degrees.round() as u32);
    match mistake {
        Mistake::StoodStill => t!("mistake-stood-still"),
        Mistake::OutOfTime => t!("mistake-out-of-time"),
        Mistake::WrongWay => t!("mistake-wrong-way"),
        Mistake::NeverBraked { corner: None } => t!("mistake-never-braked"),
        Mistake::NeverBraked { corner: Some(corner) } => t!("mistake-never-braked-for-corner", corner),
        Mistake::BrakedLate { corner: None, metres } => t!("mistake-braked-late", distance = length(metres)),
        Mistake::BrakedLate { corner: Some(corner), metres } => {
            t!("mistake-braked-late-for-corner", corner, distance = length(metres))
        }
        Mistake::BrakedTooLittle { corner: None } => t!("mistake-braked-too-little"),
        Mistake::BrakedTooLittle { corner: Some(corner) } => {
            t!("mistake-braked-too-little-for-corner", corner)
        }
        Mistake::StoppedShort { metres } => t!("mistake-stopped-short", distance = length(metres)),
        Mistake::MissedApex { corner, metres } => {
            t!("mistake-missed-apex", corner, distance = length(metres))
        }
        Mistake::RanWide { corner } => t!("mistake-ran-wide", corner),
        Mistake::CutInside { corner } => t!("mistake-cut-inside", corner),
        Mistake::LeftTheRoad { side, after } => {
            t!("mistake-left-the-road", side = side_id(side), distance = length(after))
        }
        Mistake::Spun { corner: None } => t!("mistake-spun"),
        Mistake::Spun { corner: Some(corner) } => t!("mistake-spun-in-corner", corner),
        Mistake::SlideIgnored { slide, .. } => t!("mistake-slide-ignored", slide),
        Mistake::SteeredAgainstSlide { slide, .. } => t!("mistake-steered-against-slide", slide),
        Mistake::SlideCaughtLate { slide, seconds } => {
            t!("mistake-slide-caught-late", slide, seconds = figures::decimal(seconds, 1))
        }
        Mistake::SlideOvercorrected { slide } => t!("mistake-slide-overcorrected", slide),
        Mistake::FellShort { speed: own, ghosts_speed } => {
            t!("mistake-fell-short", speed = speed(own), ghost = speed(ghosts_speed), unit)
        }
        Mistake::LandedNoseFirst { degrees } => t!("mistake-landed-nose-first", degrees = whole(degrees)),
        Mistake::LandedSideways { degrees } => t!("mistake-landed-sideways", degrees = whole(degrees)),
        Mistake::HitCarAhead { faster } => t!("mistake-hit-car-ahead", speed = speed(faster).max(1), unit),
        Mistake::HitCarAlongside { side } => t!("mistake-hit-car-alongside", side = side_id(side)),
        Mistake::StillBehind { metres } => t!("mistake-still-behind", distance = length(metres)),
        Mistake::MissedBall { metres } => t!("mistake-missed-ball", distance = length(metres)),
        Mistake::ShotWide { side, metres } => {
            t!("mistake-shot-wide", side = side_id(side), distance = length(metres))
        }
        Mistake::ShotBackwards => t!("mistake-shot-backwards"),
    }
}

/// What to do about it.
pub(crate) fn tip(mistake: Mistake) -> Message {
    match mistake {
        Mistake::StoodStill | Mistake::OutOfTime | Mistake::WrongWay => t!("tip-keep-going"),
        Mistake::NeverBraked { .. } | Mistake::BrakedLate { .. } => t!("tip-brake-sooner"),
        Mistake::BrakedTooLittle { .. } => t!("tip-brake-longer"),
        Mistake::StoppedShort { .. } => t!("tip-brake-later"),
        Mistake::MissedApex { .. } => t!("tip-aim-for-cones"),
        Mistake::RanWide { .. } => t!("tip-turn-sooner"),
        Mistake::CutInside { .. } => t!("tip-turn-later"),
        Mistake::LeftTheRoad { .. } | Mistake::Spun { corner: None } => t!("tip-steer-gently"),
        Mistake::Spun { .. } => t!("tip-one-thing"),
        Mistake::SlideIgnored { steer, .. } | Mistake::SteeredAgainstSlide { steer, .. } => {
            t!("tip-catch-slide", side = side_id(steer))
        }
        Mistake::SlideCaughtLate { .. } => t!("tip-be-ready"),
        Mistake::SlideOvercorrected { .. } => t!("tip-let-go"),
        Mistake::FellShort { .. } => t!("tip-more-speed"),
        Mistake::LandedNoseFirst { .. } => t!("tip-no-brake-in-air"),
        Mistake::LandedSideways { .. } => t!("tip-no-steering-in-air"),
        Mistake::HitCarAhead { .. } => t!("tip-pull-out-sooner"),
        Mistake::HitCarAlongside { .. } => t!("tip-leave-room"),
        Mistake::StillBehind { .. } => t!("tip-keep-speed"),
        Mistake::MissedBall { .. } => t!("tip-slow-to-aim"),
        Mistake::ShotWide { .. } | Mistake::ShotBackwards => t!("tip-get-behind-ball"),
    }
}

pub(crate) fn loss(loss: Loss, units: Units) -> Message {
    let (length, unit) = (|metres| figures::height(metres, units), units.worded());
    match loss {
        Loss::BrakedEarly { corner: None, metres } => t!("loss-braked-early", distance = length(metres)),
        Loss::BrakedEarly { corner: Some(corner), metres } => {
            t!("loss-braked-early-for-corner", corner, distance = length(metres))
        }
        Loss::SlowInCorner { corner, slower } => {
            t!("loss-slow-in-corner", corner, speed = figures::speed(slower, units), unit)
        }
        Loss::OffThrottle { seconds } => t!("loss-off-throttle", seconds = figures::decimal(seconds, 1)),
        Loss::Touches { count } => t!("loss-touches", count),
        Loss::SlowShot { slower } => t!("loss-slow-shot", speed = figures::speed(slower, units), unit),
        Loss::LongerWay { metres } => t!("loss-longer-way", distance = length(metres)),
    }
}

fn preset_name(aids: Aids) -> String {
    aid_presets()
        .into_iter()
        .find(|(preset, _)| *preset == aids)
        .map(|(_, name)| name.into())
        .unwrap_or_default()
}

impl Advice {
    pub(crate) fn words(&self) -> String {
        match *self {
            Self::AfterSchool { aids, level } => {
                t!("advice-after-school", aids = preset_name(aids), level = level.worded())
            }
            Self::Harder(level) => t!("advice-harder", level = level.worded()),
            Self::Easier(level) => t!("advice-easier", level = level.worded()),
            Self::FewerAids(aids) => t!("advice-fewer-aids", aids = preset_name(aids)),
            Self::MoreAids(aids) => t!("advice-more-aids", aids = preset_name(aids)),
        }
        .into()
    }

    /// What applies it.
    pub(crate) fn button(&self) -> Message {
        match *self {
            Self::AfterSchool { .. } => t!("advice-use-both"),
            Self::Harder(level) | Self::Easier(level) => t!("advice-use-level", level = level.worded()),
            Self::FewerAids(aids) | Self::MoreAids(aids) => t!("advice-use-aids", aids = preset_name(aids)),
        }
    }
}
