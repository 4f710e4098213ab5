//! Time trial: one car, a flying start, as many laps as the driver likes, and a ghost to chase. On a sprint it is
//! one run from a standing start.

mod ghost;
mod medals;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use hairpin_netcode::{PlayerId, TickEvent};
use hairpin_sim::{
    Aids, CarId, Direction, Entities, Input, Millis, Progress, Rules, SECTORS, TICK_RATE, TICK_SECONDS,
    Telemetry, TimeOfDay, Weather,
};

pub use self::ghost::Ghost;
use self::ghost::LapTracer;
pub use self::medals::{Medal, Medals};
use crate::game::setup::{DrivenBy, Setup, Starter};
use crate::game::{Hairpin, MatchEvent};
use crate::replay::{CarSample, SAMPLE_TICKS};
use crate::{
    CarChoice, Colour, Entrant, LocalMatch, Mode, Paintwork, Profile, RaceFrame, RaceInfo, ReplayWriter,
    RoomError, Seat, TrackChoice,
};

const DRIVER: PlayerId = PlayerId(0);
const GHOST_CAR: CarId = CarId(1);
pub(crate) const GHOST_PAINT: Colour = Colour([0xb4, 0xe6, 0xff]);

/// What makes two laps comparable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrialCourse {
    pub track: TrackChoice,
    pub direction: Direction,
    pub car: CarChoice,
    /// In steady rain. See [`Weather::sets_wet_times`].
    pub wet: bool,
}

/// A lap that has been driven to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lap {
    pub time: Millis,
    pub sectors: [Option<Millis>; SECTORS],
    /// It has no cut in it.
    pub counts: bool,
}

/// A time trial that its owner steps. It has no thread and no clock.
///
/// A restart keeps its [`RaceInfo`], so nothing that was built to draw it need be built again.
pub struct Trial {
    race: LocalMatch,
    course: TrialCourse,
    aids: Aids,
    limiter: hairpin_sim::HandsOffLimiter,
    writer: Option<ReplayWriter>,
    /// These three are since the last restart.
    laps: Vec<Lap>,
    tracer: LapTracer,
    best_lap: Option<Arc<Ghost>>,
    /// It outlasts a restart.
    last_lap: Option<Arc<Ghost>>,
    /// The sectors of the ghost that the last lap was driven against. That lap may since have replaced the ghost.
    earlier_sectors: [Option<Millis>; SECTORS],
    /// What the gap and the sectors are measured against.
    pub ghost: Option<Arc<Ghost>>,
    /// Whether the ghost is drawn.
    pub shows_ghost: bool,
}

impl Trial {
    /// The driver's car. The only other entrant is the ghost.
    pub const CAR: CarId = CarId(0);

    /// Slow, since it builds the track. The profile's own car is not used.
    pub fn new(course: &TrialCourse, profile: &Profile) -> Result<Self, RoomError> {
        Self::at(TimeOfDay::Day, course, profile)
    }

    /// The same at any time of day, which has no effect on a lap.
    pub fn at(time: TimeOfDay, course: &TrialCourse, profile: &Profile) -> Result<Self, RoomError> {
        // Its replay names the version, whose first reckoning is too slow for the middle of a lap.
        crate::version();
        let Profile { name, colour, livery, aids, .. } = profile.clone();
        let by = DrivenBy::Player(DRIVER, Seat::FIRST);
        let mut game = Hairpin::load(&Arc::new(Setup {
            track: course.track.clone(),
            direction: course.direction,
            rules: Rules {
                mode: Mode::TimeTrial,
                weather: if course.wet { Weather::Rain } else { Weather::Dry },
                time,
                // Every try on a track has the same fog.
                weather_seed: xxhash_rust::xxh3::xxh3_64(course.track.id().as_bytes()) as u32,
                laps: 0,
                collisions: false,
                ..Rules::default()
            },
            models: vec![course.car.clone()],
            grid: vec![Starter {
                by,
                name,
                colour,
                livery,
                number: profile.paintwork().number,
                model: 0,
                aids,
                points: 0,
                team: None,
                handicap: 0,
            }],
            is_qualifying: false,
        }))?;
        let info = game.info_mut()?;
        let driver = info.entrants[0].clone();
        let unknown = Paintwork { colour: GHOST_PAINT, ..Paintwork::default() };
        let ghost = Entrant { is_ai: true, player: None, ..driver.clone() }.painted(unknown);
        info.entrants = [driver, ghost].into();
        Ok(Self {
            tracer: LapTracer::new(TICK_RATE, info.track.road().length(), course),
            race: LocalMatch::of(game),
            course: course.clone(),
            aids,
            limiter: Default::default(),
            writer: None,
            laps: Vec::new(),
            best_lap: None,
            last_lap: None,
            earlier_sectors: [None; SECTORS],
            ghost: None,
            shows_ghost: true,
        })
    }

    pub fn info(&self) -> &Arc<RaceInfo> {
        self.race.info()
    }

    /// The laps since the last restart, oldest first.
    pub fn laps(&self) -> &[Lap] {
        &self.laps
    }

    /// The best lap without a cut since the last restart.
    pub fn best_lap(&self) -> Option<&Arc<Ghost>> {
        self.best_lap.as_ref()
    }

    /// The lap that ended last, cut or not.
    pub fn last_lap(&self) -> Option<&Arc<Ghost>> {
        self.last_lap.as_ref()
    }

    /// Restarts, and from then on records each try. One that ends before its first lap does is not kept.
    pub fn record(&mut self, writer: ReplayWriter) {
        self.writer = Some(writer);
        self.restart();
    }

    /// Hands the writer all of this try so far.
    pub fn flush_recording(&mut self) {
        self.race.recorder.iter_mut().for_each(|recorder| recorder.flush());
    }

    /// They apply from the next tick.
    pub fn set_aids(&mut self, aids: Aids) {
        self.aids = aids;
    }

    /// Puts the car back at its start, and begins a new recording.
    pub fn restart(&mut self) {
        self.race.restart();
        self.limiter = Default::default();
        if let Some(writer) = &self.writer {
            self.race.record_as(writer, Some(DRIVER));
        }
        (self.laps, self.best_lap) = (Vec::new(), None);
        self.tracer.clear();
    }

    /// Advances by one tick. Returns the lap that ended in it, if one did.
    pub fn step(&mut self, input: Input) -> Option<Lap> {
        let before = self.progress();
        let car = self.race.state.objects().car(Self::CAR)?;
        let input = self.limiter.apply(&self.race.info().race, self.race.state.shared(), car, input);
        let has_new_aids = car.aids() != self.aids;
        let event =
            has_new_aids.then_some(TickEvent::Game(MatchEvent::Aids { car: Self::CAR, aids: self.aids }));
        self.race.step_with(event.as_slice(), |_, _, _| input);

        let (now, tick) = (self.progress(), self.race.state.tick().0);
        let has_ended = now.finished && !before.finished;
        if tick.is_multiple_of(SAMPLE_TICKS) || now.lap != before.lap || has_ended {
            let car = CarSample { telemetry: self.race.telemetry()[Self::CAR.index()], progress: now };
            let driver = &self.race.info().entrants[Self::CAR.index()];
            if now.lap != before.lap || has_ended {
                let ended = self.tracer.ended_by(tick, car, &driver.name, &self.course);
                self.last_lap = ended.map(Arc::new).or(self.last_lap.take());
            }
            let ghost = self.tracer.push(tick, car, &driver.name, &self.course);
            let ghost = ghost.map(|ghost| Ghost { paintwork: Some(driver.paintwork()), ..ghost });
            self.best_lap = ghost.map(Arc::new).or(self.best_lap.take());
        }
        let time = now.last_lap.filter(|_| has_ended || now.lap_time < before.lap_time)?;
        // A cut right at the line shows only in that the lap did not become the best.
        let counts = !before.spoiled && now.best_lap.is_some_and(|best| best <= time);
        self.laps.push(Lap { time, sectors: now.sectors, counts });
        self.earlier_sectors = self.ghost.as_ref().map_or([None; SECTORS], |ghost| ghost.sectors);
        self.laps.last().copied()
    }

    fn progress(&self) -> Progress {
        let state = &self.race.state;
        state
            .objects()
            .car(Self::CAR)
            .map(|car| self.info().race.progress(state.shared(), car))
            .unwrap_or_default()
    }

    /// The trial between the tick before (`alpha` 0) and this one (1). The ghost is its second car,
    /// and the gap and the best sectors in its progress are the ghost's.
    pub fn frame(&self, alpha: f32) -> RaceFrame {
        let mut frame = self.race.frame(alpha);
        let (own, progress) = (frame.cars[Self::CAR.index()], &mut frame.progress[Self::CAR.index()]);
        let into_lap = progress.lap_time.seconds() - (1.0 - alpha) * TICK_SECONDS;
        let is_timed = progress.lap_time > Millis(0) || !self.laps.is_empty();
        let shows_last_lap = progress.sectors[SECTORS - 1].is_some();
        let mut ghost_car = Telemetry { retired: true, ..own };
        if let Some(ghost) = &self.ghost {
            let road = self.info().track.road();
            let length = road.length();
            let in_first_sector = progress.sectors[0].is_none() || shows_last_lap;
            let behind_line = road.is_loop() && in_first_sector && own.distance > length / 2.0;
            let metres = if behind_line { own.distance - length } else { own.distance };
            progress.gap_to_best = match progress.finished {
                true => {
                    let chased = self.earlier_sectors.iter().map(|sector| sector.map(|time| time.0 as i32));
                    chased.sum::<Option<i32>>().map(|chased| progress.lap_time.0 as i32 - chased)
                }
                false => is_timed.then(|| ((into_lap - ghost.seconds_to(metres)) * 1000.0).round() as i32),
            };
            progress.best_sectors = if shows_last_lap { self.earlier_sectors } else { ghost.sectors };
            if self.shows_ghost && is_timed && !progress.finished && into_lap <= ghost.time.seconds() {
                ghost_car = ghost.car_at(into_lap);
            }
        }
        if let Some((paintwork, [driver, ghost])) =
            self.ghost.as_ref().and_then(|ghost| ghost.paintwork).zip(self.info().entrants.first_chunk())
        {
            frame.entrants = [driver.clone(), ghost.clone().painted(paintwork)].into();
        }
        frame.cars.push(as_ghost(ghost_car, GHOST_CAR));
        frame
    }
}

/// It can be seen through, and leaves no marks, smoke or sparks.
pub(crate) fn as_ghost(mut car: Telemetry, id: CarId) -> Telemetry {
    car.wheels.iter_mut().for_each(|wheel| wheel.contact = None);
    Telemetry { id, ghost: true, contact: None, ..car }
}
