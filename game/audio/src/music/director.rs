//! Chooses the music from what is on the screen.

use std::sync::{Arc, Weak};

use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{CarId, Happening, Millis, Mode, Progress, RacePhase, TICK_RATE, Tick, TimeOfDay};

use super::{MusicRequest, Piece};

/// A timed mode lifts with this long left.
const LAST_STRETCH: Millis = Millis(30_000);
/// It then stays lifted while no more than this is left, since a goal's replay turns the clock back.
const STILL_LAST_STRETCH: Millis = Millis(40_000);
/// A long race moves on to another piece after so many seconds.
const LONGEST_PLAY: f64 = 360.0;
/// A goal that is older, as one is to somebody who has just joined, is not celebrated.
const FRESH_TICKS: u32 = 3 * TICK_RATE / 2;

/// What is on the screen, as far as the music goes.
#[derive(Clone, Copy)]
pub enum Occasion<'a> {
    Menu,
    Editor,
    Loading,
    /// Driven, watched or replayed.
    Race {
        info: &'a Arc<RaceInfo>,
        frame: &'a RaceFrame,
        /// Those that are driven at this window, in a room.
        own_cars: &'a [CarId],
        /// A menu is over it.
        is_paused: bool,
    },
    Results {
        info: &'a Arc<RaceInfo>,
        /// By someone at this window.
        has_won: bool,
    },
}

#[derive(Default)]
pub struct MusicDirector {
    request: MusicRequest,
    race: Option<RaceMusic>,
    /// The race pieces that have been played, the latest last.
    played: Vec<Piece>,
    /// The last race whose win has had its fanfare.
    celebrated: Weak<RaceInfo>,
}

struct RaceMusic {
    info: Weak<RaceInfo>,
    piece: Piece,
    is_lifted: bool,
    /// The race's clock in the last frame, and for how many of its seconds the piece has played.
    seconds: f64,
    played_for: f64,
    last_goal: Option<Tick>,
}

impl MusicDirector {
    pub fn request(&self) -> MusicRequest {
        self.request
    }

    /// Call it for each frame.
    pub fn follow(&mut self, occasion: Occasion) {
        let plain = MusicRequest { jingle: self.request.jingle, ..MusicRequest::default() };
        match occasion {
            Occasion::Menu => self.request = MusicRequest { piece: Some(Piece::Paddock), ..plain },
            Occasion::Editor => self.request = MusicRequest { piece: Some(Piece::DrawingBoard), ..plain },
            Occasion::Loading => self.request.is_quiet = true,
            Occasion::Race { info, frame, own_cars, is_paused } => {
                let (piece, is_lifted) = self.follow_race(info, frame, own_cars);
                self.request =
                    MusicRequest { piece: Some(piece), is_lifted, is_quiet: is_paused, ..self.request };
            }
            Occasion::Results { info, has_won } => {
                self.request = MusicRequest { piece: Some(Piece::Paddock), ..plain };
                if has_won {
                    self.celebrate(info);
                }
            }
        }
    }

    /// Returns the piece, and whether it is lifted.
    fn follow_race(&mut self, info: &Arc<RaceInfo>, frame: &RaceFrame, own_cars: &[CarId]) -> (Piece, bool) {
        let same = self.race.take().filter(|race| race.info.as_ptr() == Arc::as_ptr(info));
        let mut race = same.unwrap_or_else(|| RaceMusic {
            info: Arc::downgrade(info),
            piece: self.choose(info, frame),
            is_lifted: false,
            seconds: frame.seconds,
            played_for: 0.0,
            last_goal: None,
        });
        race.is_lifted = is_near_the_end(info, frame, own_cars, race.is_lifted);
        race.played_for +=
            (frame.seconds - std::mem::replace(&mut race.seconds, frame.seconds)).clamp(0.0, 1.0);
        if race.played_for > LONGEST_PLAY && !race.is_lifted {
            (race.piece, race.played_for) = (self.choose(info, frame), 0.0);
        }
        if let Some(goal) = fresh_goal(frame, own_cars)
            && race.last_goal.replace(goal) != Some(goal)
        {
            self.interrupt(Piece::Goal);
        }
        if has_taken_the_flag_first(info, frame, own_cars) {
            self.celebrate(info);
        }
        let race = self.race.insert(race);
        (race.piece, race.is_lifted)
    }

    /// Of the pieces that suit the race, the one that has waited longest.
    fn choose(&mut self, info: &RaceInfo, frame: &RaceFrame) -> Piece {
        use Piece::{CoastRoad, FullContact, GreenLight, NightShift, Switchback};
        let mut by_day = [GreenLight, CoastRoad, Switchback, FullContact];
        // So that not every evening opens with the same one.
        by_day.rotate_left(info.track_id.len() % 3);
        let suited: &[Piece] = if info.track.arena().is_some() {
            &[FullContact, Switchback, GreenLight]
        } else if frame.conditions.time != TimeOfDay::Day || frame.conditions.rain > 0.0 {
            &[NightShift, Switchback, CoastRoad]
        } else {
            &by_day
        };
        let last_played = |piece: &&Piece| self.played.iter().position(|played| played == *piece);
        let piece = *suited.iter().min_by_key(last_played).unwrap_or(&GreenLight);
        self.played.retain(|played| *played != piece);
        self.played.push(piece);
        piece
    }

    fn celebrate(&mut self, info: &Arc<RaceInfo>) {
        if self.celebrated.as_ptr() != Arc::as_ptr(info) {
            self.celebrated = Arc::downgrade(info);
            self.interrupt(Piece::Win);
        }
    }

    fn interrupt(&mut self, jingle: Piece) {
        self.request.jingle =
            Some((self.request.jingle.map_or(0, |(serial, _)| serial.wrapping_add(1)), jingle));
    }
}

/// For the drivers at this window, or else for the leader.
fn is_near_the_end(info: &RaceInfo, frame: &RaceFrame, own_cars: &[CarId], was: bool) -> bool {
    if info.mode().minutes().is_some() {
        let stretch = if was { STILL_LAST_STRETCH } else { LAST_STRETCH };
        return frame.status.is_extra_time || frame.status.remaining.is_some_and(|left| left <= stretch);
    }
    let is_near = |progress: &Progress| match info.laps {
        0 => false,
        // An only lap lifts for its last sector.
        1 => progress.finished || progress.sectors.iter().rev().nth(1).is_some_and(Option::is_some),
        laps => progress.lap >= u16::from(laps),
    };
    let counts = |index: usize| own_cars.is_empty() || own_cars.iter().any(|car| car.index() == index);
    !matches!(frame.phase, RacePhase::Countdown { .. })
        && frame.progress.iter().enumerate().any(|(index, progress)| counts(index) && is_near(progress))
}

/// The tick of a goal that has just been scored. An own goal is only good news to the team that it counts for.
fn fresh_goal(frame: &RaceFrame, own_cars: &[CarId]) -> Option<Tick> {
    let news = frame.status.announcement?;
    let is_for_us = |car: &CarId| frame.entrants.get(car.index()).is_some_and(|own| own.team == news.team);
    let is_goal = match news.happening {
        Happening::Goal => true,
        Happening::OwnGoal => own_cars.iter().any(is_for_us),
        _ => false,
    };
    (is_goal && frame.tick.0.saturating_sub(news.tick.0) < FRESH_TICKS).then_some(news.tick)
}

/// Only where that settles who has won. Any other win waits for the results.
fn has_taken_the_flag_first(info: &RaceInfo, frame: &RaceFrame, own_cars: &[CarId]) -> bool {
    let leader = frame.scoreboard.standings.first();
    matches!(info.mode(), Mode::Race | Mode::Knockout)
        && frame.scoreboard.teams.is_none()
        && leader.is_some_and(|leader| leader.finished() && own_cars.contains(&leader.car))
}
