//! Why a slide was not caught.

use crate::drive::Drive;
use crate::trace::seconds;
use crate::{Mistake, Side};

/// What goes wrong within this many seconds of a kick is put down to it.
const AFTERMATH: f32 = 6.0;
/// Steering after this many seconds is late.
const LATE: f32 = 0.7;
/// Steering the wrong way for this many seconds, before any that is right, is more than a twitch.
const AGAINST: f32 = 0.3;
/// A slide of this many degrees the other way comes of too much counter-steering.
const SWUNG_BACK: f32 = 10.0;

/// For a car that has spun or left the road. None if its driver answered the last kick well.
pub(super) fn cause(drive: &Drive) -> Option<Mistake> {
    let slide = drive.kicked.len();
    let since =
        drive.trace.all().get(*drive.kicked.last()?..).filter(|since| seconds(since.len()) < AFTERMATH)?;
    let steer = Side::of(drive.lesson.kicks[slide - 1].turn).other();
    let answer = since.iter().position(|moment| moment.steering() == steer.sign());
    let before = &since[..answer.unwrap_or(since.len())];
    let against = before.iter().filter(|moment| moment.steering() != 0.0).count();
    match answer.map(seconds) {
        _ if seconds(against) > AGAINST => Some(Mistake::SteeredAgainstSlide { slide, steer }),
        None => Some(Mistake::SlideIgnored { slide, steer }),
        Some(seconds @ LATE..) => Some(Mistake::SlideCaughtLate { slide, seconds }),
        Some(_) => {
            let has_swung_back = since.iter().any(|moment| moment.slide() * steer.sign() < -SWUNG_BACK);
            let is_beyond = Side::of(drive.trace.now().offset) == steer;
            (has_swung_back || is_beyond).then_some(Mistake::SlideOvercorrected { slide })
        }
    }
}
