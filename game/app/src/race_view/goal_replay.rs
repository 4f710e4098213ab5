//! Shows a goal again while play is stopped for it, from the frames that this window has just shown.

use std::collections::VecDeque;

use hairpin_room::RaceFrame;
use hairpin_sim::{CarId, Happening, RacePhase, TICK_RATE};

/// Seconds from the goal to its replay, in which there is a banner.
const BANNER: f64 = 1.5;
/// The replay runs for so many seconds at full speed, and then for so many at this share of it.
const FULL_SPEED: f64 = 2.7;
const SLOWED: f64 = 2.5;
const SLOW_MOTION: f64 = 0.4;
/// It ends this many of the match's seconds after the goal.
const AFTERMATH: f64 = 0.25;
/// A replay that would begin fewer seconds before the goal is not worth the cut.
const SHORTEST: f64 = 1.0;
const KEPT_SECONDS: f64 = 6.0;
/// A frame is kept if it is this many seconds after the last. Outside the second range, time has jumped.
const SPACING: f64 = 0.8 / TICK_RATE as f64;
const NEXT_FRAME: std::ops::Range<f64> = -0.25..1.5;

#[derive(Default)]
pub(super) struct GoalReplay {
    recent: VecDeque<RaceFrame>,
    /// What to show now, and whose goal it was.
    pub(super) shown: Option<(RaceFrame, Option<CarId>)>,
}

impl GoalReplay {
    pub(super) fn update(&mut self, live: &RaceFrame) {
        let goal = live.status.announcement.filter(|news| {
            matches!(news.happening, Happening::Goal | Happening::OwnGoal)
                && matches!(live.phase, RacePhase::Stopped { .. })
        });
        let goal = goal.map(|goal| (f64::from(goal.tick.0) / f64::from(TICK_RATE), goal.car));
        self.shown = match goal.filter(|(scored, _)| live.seconds >= scored + BANNER) {
            Some((scored, scorer)) => {
                self.replayed(scored, live.seconds - scored - BANNER).map(|frame| (frame, scorer))
            }
            None => {
                self.keep(live);
                None
            }
        };
    }

    fn keep(&mut self, live: &RaceFrame) {
        match self.recent.back().map(|last| live.seconds - last.seconds) {
            Some(gap) if !NEXT_FRAME.contains(&gap) => self.recent.clear(),
            Some(gap) if gap < SPACING => return,
            _ => {}
        }
        self.recent.push_back(live.clone());
        let stale = self.recent.partition_point(|frame| frame.seconds < live.seconds - KEPT_SECONDS);
        self.recent.drain(..stale);
    }

    /// What is seen `shown_for` seconds into the replay of a goal at `scored`. None if this window did not see it.
    fn replayed(&self, scored: f64, shown_for: f64) -> Option<RaceFrame> {
        let (first, last) = (self.recent.front()?.seconds, self.recent.back()?.seconds);
        if shown_for > FULL_SPEED + SLOWED || first > scored - SHORTEST || last < scored {
            return None;
        }
        let start = scored + AFTERMATH - FULL_SPEED - SLOWED * SLOW_MOTION;
        let played = shown_for.min(FULL_SPEED) + (shown_for - FULL_SPEED).max(0.0) * SLOW_MOTION;
        let seconds = (start + played).clamp(first, last);
        let next = self.recent.partition_point(|frame| frame.seconds <= seconds).min(self.recent.len() - 1);
        Some(between(self.recent.get(next.checked_sub(1)?)?, &self.recent[next], seconds))
    }
}

fn between(before: &RaceFrame, after: &RaceFrame, seconds: f64) -> RaceFrame {
    let share = ((seconds - before.seconds) / (after.seconds - before.seconds)) as f32;
    let mut frame = before.clone();
    frame.seconds = seconds;
    frame.cars.iter_mut().zip(&after.cars).for_each(|(car, next)| *car = car.lerp(next, share));
    match (&mut frame.ball, after.ball) {
        (Some(ball), Some(next)) => {
            (ball.position, ball.rotation) =
                (ball.position.lerp(next.position, share), ball.rotation.lerp(next.rotation, share));
        }
        // It is on its way in.
        (Some(ball), None) => ball.position += ball.velocity * (seconds - before.seconds) as f32,
        (None, _) => {}
    }
    frame
}
