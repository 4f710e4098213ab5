//! Turns confirmed ticks into chunks, and hands each to the writer as soon as it is full.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use hairpin_netcode::{PlayerId, State, TickEvent};
use hairpin_sim::{CarId, CarState, Entities, Lineup, Race, TICK_RATE, Telemetry};

use super::chunk::{Chunk, MAX_SAMPLES};
use super::events::Step;
use super::sampler::Sampler;
use super::summary::{MAX_BEST_LAPS, MAX_TICKS};
use super::writer::Output;
use super::{End, RecordedLap, ReplayWriter};
use crate::game::Hairpin;
use crate::track_day::{Timesheet, object_of, whole_up_to};

/// Fifteen samples a second. Between two, a car's path follows from its velocities.
pub(crate) const SAMPLE_TICKS: u32 = 4;
/// A game that is killed loses no more than this.
const CHUNK_TICKS: u32 = 4 * TICK_RATE;
/// A change of host or server rewinds a race by less than this.
const REWIND_TICKS: usize = 10 * TICK_RATE as usize;
/// A race or a track day that is given up sooner than this is not worth a file.
const SHORTEST_TICKS: u32 = 5 * TICK_RATE;

/// Dropping it closes the file as one that was [left](End::Left), or for a time trial as finished.
pub(crate) struct Recorder {
    sampler: Sampler,
    /// None once it is closed.
    output: Option<Output>,
    began_us: u64,
    /// The newest state, and the first tick that was recorded.
    state: State<Hairpin>,
    first_tick: Option<u32>,
    /// The cars' telemetry at the newest state, if no sample has been taken of it.
    unsampled: Option<Vec<Telemetry>>,
    chunk: Chunk,
    /// The last steps up to the newest state, each with the hash that it led to. None once the recording has a gap, or
    /// the host has replaced its state.
    recent: Option<VecDeque<(Step, u64)>>,
    /// The tick from which each car has been recorded.
    seen_since: BTreeMap<CarId, u32>,
    /// Each lap that was faster than all its [rivals](RecordedLap::rivals) when it was driven.
    laps: Vec<RecordedLap>,
}

impl Recorder {
    /// `start` is the state at tick 0, and `me` the player whose recording it is.
    pub(crate) fn new(
        writer: &ReplayWriter,
        game: &Hairpin,
        start: State<Hairpin>,
        me: Option<PlayerId>,
    ) -> Self {
        let sampler = Sampler::new(game.info.clone(), me);
        let began_us =
            SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros() as u64);
        let opening = super::ReplaySummary { recorded_us: began_us, ..sampler.summary(&start, End::Cut) };
        Self {
            output: sampler.content().map(|content| Output::new(writer, opening, content)),
            sampler,
            began_us,
            seen_since: start.objects().cars().map(|car| (car.id(), 0)).collect(),
            state: start,
            first_tick: None,
            unsampled: None,
            chunk: Chunk::default(),
            recent: Some(VecDeque::new()),
            laps: Vec::new(),
        }
    }

    /// Records a confirmed state. `output` is its step's telemetry, or None if the state was received whole.
    pub(crate) fn record(
        &mut self,
        state: &State<Hairpin>,
        events: &[TickEvent<Hairpin>],
        output: Option<&[Telemetry]>,
    ) {
        let (tick, newest) = (state.tick().0, self.state.tick().0);
        if self.output.is_none() || tick == newest && state.hash() == self.state.hash() {
            return;
        }
        if tick > MAX_TICKS {
            self.flush();
            self.output = None;
            return;
        }
        let follows = tick == newest + 1 && output.is_some();
        let (step, has_own_lap) = if tick <= newest {
            (self.go_back_before(state), false)
        } else {
            let race = &self.sampler.info.race;
            let step =
                (follows && self.recent.is_some()).then(|| Step::between(race, [&self.state, state], events));
            (step.flatten(), self.note_laps(state, follows))
        };
        match self.recent.as_mut().zip(step) {
            Some((recent, step)) => {
                self.chunk.steps.push(step.clone());
                recent.push_back((step, state.hash()));
                recent.drain(..recent.len().saturating_sub(REWIND_TICKS));
            }
            None => (self.recent, self.chunk.steps) = (None, Vec::new()),
        }

        self.state = state.clone();
        if tick == 0 {
            return;
        }
        self.unsampled = Some(self.telemetry(events, output.unwrap_or_default()));
        if tick.is_multiple_of(SAMPLE_TICKS) || !follows || self.first_tick.is_none() {
            self.take_sample();
        }
        self.first_tick.get_or_insert(tick);
        if has_own_lap || tick - self.chunk.after >= CHUNK_TICKS || self.chunk.samples.len() >= MAX_SAMPLES {
            self.hand_over(End::Cut, has_own_lap);
        }
    }

    /// This machine is sent only what is near its cars, if the mode has a horizon. A car that it lacks shows in its
    /// states, but a loose prop that it lacks looks like one that stands, so with props nothing can be verified.
    pub(crate) fn note_horizon(&mut self) {
        let info = &self.sampler.info;
        let is_partial = |timesheet: &Arc<Timesheet>| timesheet.cars() > whole_up_to(info.mode());
        if self.state.shared().timesheet().is_some_and(is_partial) && info.race.standing_props().len() > 0 {
            (self.recent, self.chunk.steps) = (None, Vec::new());
        }
    }

    /// The host has rewound this machine to `state`. Returns the recorded step that led there, if it led to the same
    /// state.
    fn go_back_before(&mut self, state: &State<Hairpin>) -> Option<Step> {
        let (tick, chunk) = (state.tick().0, &mut self.chunk);
        chunk.after = chunk.after.min(tick.saturating_sub(1));
        chunk.samples.retain(|sample| sample.tick < tick);
        chunk.steps.truncate(tick.saturating_sub(chunk.after + 1) as usize);
        self.laps.retain(|lap| lap.tick <= Some(tick));
        self.seen_since.values_mut().for_each(|since| *since = tick.min(*since));
        self.unsampled = None;

        let recent = self.recent.as_mut()?;
        recent.truncate(recent.len().saturating_sub((self.state.tick().0 - tick) as usize));
        recent.pop_back().filter(|(_, hash)| *hash == state.hash()).map(|(step, _)| step)
    }

    /// Telemetry for each car of the newest state, with its resets and contacts since the last sample.
    fn telemetry(&self, events: &[TickEvent<Hairpin>], output: &[Telemetry]) -> Vec<Telemetry> {
        let find =
            |cars: &[Telemetry], id| cars.binary_search_by_key(&id, |car| car.id).ok().map(|at| cars[at]);
        let of_car = |car: &CarState| {
            let mut now =
                find(output, car.id()).unwrap_or_else(|| self.sampler.info.race.telemetry_at_rest(car));
            let is_new = |event: &_| matches!(event, TickEvent::Insert(id, ..) if *id == object_of(car.id()));
            now.just_reset |= events.iter().any(is_new);
            if let Some(earlier) = self.unsampled.as_ref().and_then(|cars| find(cars, car.id())) {
                now.just_reset |= earlier.just_reset;
                let contacts = earlier.contact.into_iter().chain(now.contact);
                now.contact = contacts.max_by(|a, b| a.impulse.total_cmp(&b.impulse));
            }
            now
        };
        self.state.objects().cars().map(of_car).collect()
    }

    fn take_sample(&mut self) {
        if let Some(cars) = self.unsampled.take() {
            self.chunk.samples.push(self.sampler.sample(&self.state, &cars));
        }
    }

    /// Notes the best laps that have ended on the way to `state`. Returns whether one is the recorder's own.
    fn note_laps(&mut self, state: &State<Hairpin>, follows: bool) -> bool {
        if !self.sampler.info.race.rules().sets_records() {
            return false;
        }
        let (tick, mut has_own_lap) = (state.tick().0, false);
        let is_late = !follows && self.first_tick.is_none();
        self.seen_since.retain(|car, _| !is_late && state.index_of(object_of(*car)).is_some());
        for car in state.objects().cars() {
            let seen_since = *self.seen_since.entry(car.id()).or_insert(tick);
            let earlier = self.state.objects().car(car.id());
            let Some(time) =
                car.best_lap().filter(|best| earlier.is_some_and(|it| it.best_lap() != Some(*best)))
            else {
                continue;
            };
            let Some(driver) = self.sampler.driver_of(state, car) else { continue };
            let (name, model, own) = (driver.name, driver.model, driver.own);
            let lap = RecordedLap { car: car.id().0, name, model, own, time_ms: time.0, tick: Some(tick) };
            let was_seen =
                u64::from(tick - seen_since + 1) * 1000 >= u64::from(time.0) * u64::from(TICK_RATE);
            // A personal record needs its ghost, even one with a gap.
            let is_wanted = was_seen || own && !is_late;
            if is_wanted && !self.laps.iter().any(|other| other.rivals(&lap) && other.time_ms <= lap.time_ms)
            {
                has_own_lap |= own;
                self.laps.push(lap);
            }
        }
        has_own_lap
    }

    fn hand_over(&mut self, end: End, is_urgent: bool) {
        self.take_sample();
        let mut summary = self.sampler.summary(&self.state, end);
        (summary.recorded_us, summary.verifiable) = (self.began_us, self.recent.is_some());
        summary.whole = summary.verifiable && end == End::Finished;
        for lap in self.laps.iter().rev() {
            if summary.best_laps.len() < MAX_BEST_LAPS
                && !summary.best_laps.iter().any(|best| best.rivals(lap))
            {
                summary.best_laps.push(lap.clone());
            }
        }
        let chunk =
            std::mem::replace(&mut self.chunk, Chunk { after: self.state.tick().0, ..Chunk::default() });
        if let Some(output) = &self.output {
            output.append(chunk, summary, is_urgent);
        }
    }

    /// Hands the writer everything that has been recorded so far.
    pub(crate) fn flush(&mut self) {
        if self.state.tick().0 > self.chunk.after {
            self.hand_over(End::Cut, true);
        }
    }

    fn lineup(&self) -> Lineup {
        self.sampler.info.mode().lineup()
    }

    pub(crate) fn close(&mut self, end: End) {
        let start = if self.lineup() == Lineup::Grid { Race::START.0 } else { 0 };
        let raced = self.first_tick.map_or(0, |first| self.state.tick().0.saturating_sub(first.max(start)));
        let is_worth_a_file = match self.lineup() {
            Lineup::Solo => self.state.objects().cars().any(|car| car.laps_done() > 0),
            _ => raced >= SHORTEST_TICKS || !self.laps.is_empty(),
        };
        match &self.output {
            Some(_) if is_worth_a_file => self.hand_over(end, true),
            Some(output) => output.discard(),
            None => {}
        }
        self.output = None;
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.close(if self.lineup() == Lineup::Solo { End::Finished } else { End::Left });
        }
    }
}
