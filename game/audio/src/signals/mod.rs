//! Notices what a driver is told by sound alone: the start, laps, the clock, and all that a mode announces.

mod cues;

use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{Announcement, CarId, Happening, Millis, Mode, Outcome, Progress, RacePhase, Tick};

pub(super) use self::cues::RaceCue;

/// The count of start lamps once they have gone out. It is the highest value, so that the count only ever rises.
const LAMPS_OUT: u8 = u8::MAX;
/// A countdown with less than this left is not a new one, but the last one again after a rollback.
const NEW_COUNTDOWN: Millis = Millis(500);
/// The clock ticks for so many seconds before it runs out.
const LAST_SECONDS: u32 = 10;
/// Cars at the cut may change places again and again, so the warning comes at most once in so many seconds.
const WARNING_INTERVAL: f64 = 4.0;

/// One frame, as far as signals go.
#[derive(Clone)]
pub(super) struct Signals {
    seconds: f64,
    /// The most start lamps that have been lit, or [`LAMPS_OUT`].
    lamps: u8,
    /// The clock, while it runs.
    remaining: Option<Millis>,
    /// The tick of the newest announcement so far.
    announced: Option<Tick>,
    /// When a driver was last told of being at risk.
    warned: f64,
    drivers: Vec<Driver>,
}

/// A followed car.
#[derive(Clone, Copy)]
struct Driver {
    car: CarId,
    progress: Progress,
    outcome: Outcome,
    is_first: bool,
    is_mended: bool,
}

impl Signals {
    /// `last` is the frame before, unless time has jumped since.
    pub(super) fn of(info: &RaceInfo, frame: &RaceFrame, followed: &[CarId], last: Option<&Self>) -> Self {
        let phase =
            followed.first().map_or(frame.phase, |&car| info.mode().phase_of(frame.phase, frame.tick, car));
        let lamps = match (phase, last.map_or(0, |last| last.lamps)) {
            (RacePhase::Countdown { lights, remaining }, LAMPS_OUT) if remaining > NEW_COUNTDOWN => lights,
            (RacePhase::Countdown { lights, .. }, before) => lights.max(before),
            _ => LAMPS_OUT,
        };
        let driver = |&car: &CarId| {
            let row = frame.scoreboard.row_of(car);
            Some(Driver {
                car,
                progress: *frame.progress.get(car.index())?,
                outcome: row.map(|row| frame.scoreboard.standings[row].outcome).unwrap_or_default(),
                is_first: row == Some(0),
                is_mended: frame.car(car).is_some_and(|(_, car)| car.repair >= 1.0),
            })
        };
        Self {
            seconds: frame.seconds,
            lamps,
            remaining: frame.status.remaining.filter(|_| phase == RacePhase::Running),
            announced: frame.status.announcement.map(|it| it.tick).max(last.and_then(|last| last.announced)),
            warned: last.map_or(f64::MIN, |last| last.warned),
            drivers: followed.iter().filter_map(driver).collect(),
        }
    }

    /// The frame's announcement, if it was not in any before.
    fn news(frame: &RaceFrame, last: &Self) -> Option<Announcement> {
        frame.status.announcement.filter(|it| Some(it.tick) > last.announced)
    }

    /// Each once, however many drivers it is for. There are none without a driver, or while time runs backwards.
    pub(super) fn since(&mut self, last: &Self, mode: Mode, frame: &RaceFrame) -> Vec<RaceCue> {
        if self.drivers.is_empty() || self.seconds < last.seconds {
            return Vec::new();
        }
        let start = (self.lamps != last.lamps && self.lamps > 0).then_some(match self.lamps {
            LAMPS_OUT if mode.has_ball() => RaceCue::KickOff,
            LAMPS_OUT => RaceCue::Go,
            _ => RaceCue::Lamp,
        });
        let clock =
            second_passed(last.remaining, self.remaining).filter(|left| (1..=LAST_SECONDS).contains(left));
        let news = Self::news(frame, last).and_then(|news| self.announce(news, frame));
        let mut cues = Vec::from_iter([start, clock.map(RaceCue::Second), news].into_iter().flatten());
        for (now, before) in
            self.drivers.iter().zip(&last.drivers).filter(|(now, before)| now.car == before.car)
        {
            for cue in [now.race_cue(before, mode), now.score_cue(before, mode)].into_iter().flatten() {
                let is_too_soon = cue == RaceCue::AtRisk && self.seconds < self.warned + WARNING_INTERVAL;
                if !is_too_soon && !cues.contains(&cue) {
                    cues.push(cue);
                }
            }
        }
        if cues.contains(&RaceCue::AtRisk) {
            self.warned = self.seconds;
        }
        cues
    }

    fn announce(&self, news: Announcement, frame: &RaceFrame) -> Option<RaceCue> {
        let is_followed = |car: Option<CarId>| self.drivers.iter().any(|driver| Some(driver.car) == car);
        let team_of = |driver: &Driver| frame.entrants.get(driver.car.index())?.team;
        let is_own = is_followed(news.car)
            || news.team.is_some() && self.drivers.iter().any(|it| team_of(it) == news.team);
        Some(match news.happening {
            Happening::Goal => RaceCue::Goal,
            Happening::OwnGoal => RaceCue::OwnGoal,
            Happening::ExtraTime => RaceCue::ExtraTime,
            Happening::CrownTaken if is_own => RaceCue::CrownWon,
            Happening::CrownTaken if is_followed(news.other) => RaceCue::CrownLost,
            Happening::CrownTaken => RaceCue::CrownPassed,
            // It is heard from where the car is.
            Happening::Wrecked => return None,
            Happening::RoundWon => RaceCue::RoundWon { is_own },
            Happening::MatchWon => RaceCue::MatchWon { is_own },
            Happening::TimeUp => RaceCue::TimeUp,
        })
    }
}

impl Driver {
    fn race_cue(&self, earlier: &Self, mode: Mode) -> Option<RaceCue> {
        let (now, before) = (&self.progress, &earlier.progress);
        let became = |outcome| self.outcome == outcome && earlier.outcome != outcome;
        let is_best = now.best_lap.is_some_and(|best| before.best_lap.is_none_or(|was| best < was));
        if became(Outcome::KnockedOut) || became(Outcome::Wrecked) {
            Some(RaceCue::KnockedOut)
        } else if is_best && mode == Mode::TimeAttack {
            Some(if self.is_first { RaceCue::BestOfAll } else { RaceCue::OwnBest })
        } else if now.finished && !before.finished {
            Some(RaceCue::Finish)
        } else if became(Outcome::AtRisk) {
            Some(RaceCue::AtRisk)
        } else if self.is_mended && !earlier.is_mended {
            Some(RaceCue::Mended)
        } else if now.lap > before.lap {
            Some(RaceCue::Lap)
        } else if now.missed_gate && !before.missed_gate {
            Some(RaceCue::MissedGate)
        } else {
            let gates = before.next_gate.zip(now.next_gate);
            // After a circuit's last gate the next is its first again.
            gates.filter(|&(before, now)| now > before || now == 0 && before > 1).map(|_| RaceCue::Gate)
        }
    }

    fn score_cue(&self, earlier: &Self, mode: Mode) -> Option<RaceCue> {
        let (now, before) = (self.progress.status, earlier.progress.status);
        match mode {
            Mode::Drift if now.mishap.is_some() && before.mishap.is_none() => Some(RaceCue::ChainBroken),
            Mode::Drift if now.gained > 0 && before.chain > 0 && now.chain == 0 => Some(RaceCue::ChainBanked),
            Mode::Drift => {
                (now.multiplier > before.multiplier.max(1)).then_some(RaceCue::Multiplier(now.multiplier))
            }
            Mode::Derby if now.gained > 0 && before.gained == 0 => Some(RaceCue::HitScored),
            Mode::Derby => {
                let has_begun = now.must_hit_within.is_some() && before.must_hit_within.is_none();
                let left = second_passed(before.must_hit_within, now.must_hit_within);
                // It grows more urgent.
                (has_begun || left.is_some_and(|left| left <= 5)).then_some(RaceCue::MustHit)
            }
            _ => None,
        }
    }
}

/// The whole seconds that a countdown has just come down to.
fn second_passed(before: Option<Millis>, now: Option<Millis>) -> Option<u32> {
    let [before, now] = [before?, now?].map(|left| left.0.div_ceil(1000));
    (now < before).then_some(now)
}
