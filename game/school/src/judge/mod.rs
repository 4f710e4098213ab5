//! Watches a drive, ends it, and works out why. Each file has the rules for one part of a lesson, and passes over a lesson
//! that lacks that part.

mod ball;
mod jump;
mod losses;
mod passing;
mod road;
mod slides;
mod stop;

pub(crate) use self::ball::wide_of;
pub(crate) use self::losses::greatest_loss;
use crate::Mistake;
use crate::drive::Drive;
use crate::trace::Trace;

/// No drive is longer, in seconds.
const LONGEST: f32 = 50.0;
/// A car that stays below so many m/s for so many seconds is standing.
const STANDING: f32 = 1.0;
const STANDING_SECONDS: f32 = 4.0;

/// Ok if the lesson's task is done, however long it took.
type Outcome = Result<(), Mistake>;

/// None while the drive goes on.
pub(crate) fn outcome(drive: &Drive, ghost: &Trace) -> Option<Outcome> {
    let of_the_task = if drive.lesson.has_ball() { ball::outcome(drive) } else { on_the_road(drive, ghost) };
    of_the_task.or_else(|| idling(drive).map(Err))
}

fn on_the_road(drive: &Drive, ghost: &Trace) -> Option<Outcome> {
    let mistake = passing::contact(drive)
        .or_else(|| jump::mistake(drive, ghost))
        .or_else(|| {
            road::loss_of_control(drive, ghost).map(|mistake| slides::cause(drive).unwrap_or(mistake))
        })
        .or_else(|| road::missed_apex(drive, ghost));
    let has_finished = drive.trace.now().car.distance >= drive.course.road.length();
    match (mistake, drive.lesson.stop_between) {
        (Some(mistake), _) => Some(Err(mistake)),
        (None, Some(between)) => stop::outcome(drive, between),
        (None, None) => has_finished.then(|| passing::at_the_line(drive)),
    }
}

fn idling(drive: &Drive) -> Option<Mistake> {
    let is_rolling = |moment: &crate::trace::Moment| {
        moment.car.speed() > STANDING || moment.ball.is_some_and(|ball| ball.velocity.length() > STANDING)
    };
    if drive.trace.last(STANDING_SECONDS).is_some_and(|moments| !moments.iter().any(is_rolling)) {
        return Some(Mistake::StoodStill);
    }
    (drive.trace.time().seconds() >= LONGEST).then_some(Mistake::OutOfTime)
}
