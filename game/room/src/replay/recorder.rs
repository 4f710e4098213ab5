//! Makes a replay from the confirmed ticks of a race.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use hairpin_netcode::{PlayerId, State, TickEvent};
use hairpin_sim::{Direction, TICK_RATE, Telemetry};

use super::file::MAX_STREAM_BYTES;
use super::poses::{End, Poses};
use super::sample::{CarSample, Layout, Sample};
use super::summary::MAX_TICKS;
use super::{Mode, Named, RecordedCar, RecordedResult, Replay, ReplaySummary, ticks, verify};
use crate::RaceInfo;
use crate::game::Hairpin;

/// Fifteen samples a second. Between two, a car's path follows from its velocities.
const SAMPLE_TICKS: u32 = 4;
/// The file holds the hash of every tick that is a multiple of this.
pub(super) const HASH_TICKS: u32 = 60;
/// More than any one tick adds to a stream.
const SPARE_BYTES: usize = 64 << 10;

/// A race whose server has died goes on from one of its last few whole seconds.
const BOOKMARKS_KEPT: usize = 4;

pub(crate) struct Recorder {
    info: Arc<RaceInfo>,
    mode: Mode,
    began: SystemTime,
    /// None once the recording has a gap, or has been overruled by the host.
    proof: Option<Proof>,
    poses: Poses,
    /// The newest state.
    state: State<Hairpin>,
    /// The cars at that state, if no sample has been taken of it.
    unsampled: Option<Vec<Telemetry>>,
    /// The newest last.
    bookmarks: Vec<Bookmark>,
}

/// The recording as it was at a whole second.
struct Bookmark {
    state: State<Hairpin>,
    poses: End,
    tick_bytes: usize,
}

/// What lets a race be simulated again.
struct Proof {
    ticks: Vec<u8>,
    /// Of every state so far, from tick 0.
    hashes: Vec<u64>,
}

impl Recorder {
    /// `start` is the state at tick 0.
    pub(crate) fn new(game: &Hairpin, start: State<Hairpin>, mode: Mode) -> Self {
        Self {
            info: game.info.clone(),
            mode,
            began: SystemTime::now(),
            proof: Some(Proof { ticks: Vec::new(), hashes: vec![start.hash()] }),
            poses: Poses::new(Layout::CURRENT, start.objects().len()),
            state: start,
            unsampled: None,
            bookmarks: Vec::new(),
        }
    }

    /// Takes a confirmed state. `cars` is what its step had to tell, and None if it was received whole.
    pub(crate) fn record(
        &mut self,
        state: &State<Hairpin>,
        events: &[TickEvent<Hairpin>],
        cars: Option<&[Telemetry]>,
    ) {
        let (tick, newest) = (state.tick().0, self.state.tick().0);
        if tick <= newest {
            if cars.is_none() {
                self.go_back_to(state);
            }
            // The host has taken this machine back. That is no gap if it had the same race.
            self.proof.take_if(|proof| proof.hashes.get(tick as usize) != Some(&state.hash()));
            return;
        }
        let longest = self.poses.bytes().len().max(self.proof.as_ref().map_or(0, |proof| proof.ticks.len()));
        if tick > MAX_TICKS || longest + SPARE_BYTES > MAX_STREAM_BYTES {
            return;
        }

        let follows = tick == newest + 1 && cars.is_some();
        self.proof.take_if(|proof| {
            proof.hashes.push(state.hash());
            !follows || ticks::write(&mut proof.ticks, events, self.state.inputs(), state.inputs()).is_err()
        });
        let at_rest = || state.objects().iter().map(|car| self.info.race.telemetry_at_rest(car)).collect();
        let mut cars: Vec<Telemetry> = cars.map_or_else(at_rest, <[_]>::to_vec);
        for (car, earlier) in cars.iter_mut().zip(self.unsampled.take().into_iter().flatten()) {
            car.just_reset |= earlier.just_reset;
            let contacts = earlier.contact.into_iter().chain(car.contact);
            car.contact = contacts.max_by(|a, b| a.impulse.total_cmp(&b.impulse));
        }
        self.state = state.clone();
        if tick.is_multiple_of(SAMPLE_TICKS) || !follows || self.poses.span().is_none() {
            self.poses.push(tick, self.sample(&cars).into_row());
        } else {
            self.unsampled = Some(cars);
        }
        if tick.is_multiple_of(TICK_RATE) {
            let tick_bytes = self.proof.as_ref().map_or(0, |proof| proof.ticks.len());
            self.bookmarks.push(Bookmark { state: state.clone(), poses: self.poses.end(), tick_bytes });
            self.bookmarks.drain(..self.bookmarks.len().saturating_sub(BOOKMARKS_KEPT));
        }
    }

    /// Forgets what came after `state`, if that has a bookmark.
    fn go_back_to(&mut self, state: &State<Hairpin>) {
        let is_it = |mark: &Bookmark| (mark.state.tick(), mark.state.hash()) == (state.tick(), state.hash());
        let Some(index) = self.bookmarks.iter().position(is_it) else { return };
        self.bookmarks.truncate(index + 1);
        self.poses.cut_to(&self.bookmarks[index].poses);
        if let Some(proof) = &mut self.proof {
            proof.ticks.truncate(self.bookmarks[index].tick_bytes);
            proof.hashes.truncate(state.tick().0 as usize + 1);
        }
        (self.state, self.unsampled) = (state.clone(), None);
    }

    fn sample(&self, cars: &[Telemetry]) -> Sample {
        let (race, shared) = (&self.info.race, self.state.shared());
        let mut standings: Vec<_> = (0..).zip(race.standings(shared, self.state.objects())).collect();
        standings.sort_by_key(|(_, standing)| standing.car);
        let cars = cars.iter().zip(self.state.objects()).zip(standings).map(
            |((telemetry, car), (place, standing))| CarSample {
                telemetry: *telemetry,
                progress: race.progress(shared, car),
                standing,
                place,
            },
        );
        Sample { tick: self.state.tick().0, phase: race.phase(shared), cars: cars.collect() }
    }

    /// Seconds from lights out to the newest state.
    pub(crate) fn seconds_raced(&self) -> f32 {
        self.info.race.clock(self.state.shared()).seconds()
    }

    /// The race so far, as recorded by `me`. None before its first tick.
    pub(crate) fn replay(&self, me: Option<PlayerId>) -> Option<Replay> {
        self.poses.span()?;
        let mut poses = self.poses.clone();
        if let Some(cars) = &self.unsampled {
            poses.push(self.state.tick().0, self.sample(cars).into_row());
        }
        let (ticks, hashes) = self.proof.as_ref().map_or_else(Default::default, |proof| {
            (proof.ticks.clone(), proof.hashes.iter().copied().step_by(HASH_TICKS as usize).collect())
        });
        Some(Replay {
            summary: self.summary(me),
            track: self.info.setup.track.text()?,
            models: self.info.setup.models.iter().map(|model| model.text()).collect::<Option<_>>()?,
            ticks,
            hashes,
            poses,
        })
    }

    fn summary(&self, me: Option<PlayerId>) -> ReplaySummary {
        let (setup, info, state) = (&self.info.setup, &self.info, &self.state);
        let models = (0..).zip(&setup.models);
        let cars = setup.grid.iter().zip(&*info.entrants).map(|(starter, entrant)| RecordedCar {
            name: entrant.name.clone(),
            colour: entrant.colour.0,
            number: entrant.number,
            model: starter.model,
            aids: ticks::aids_to_bits(starter.aids),
            player: entrant.player.map(|player| player.0),
            own: me.is_some() && entrant.player == me,
        });
        ReplaySummary {
            release: crate::version(),
            physics: verify::physics().to_owned(),
            recorded_us: self.began.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros() as u64),
            mode: self.mode,
            track: Named { id: info.track_id.clone(), name: info.track.name().to_owned() },
            length_m: info.track.length(),
            reverse: setup.direction == Direction::Reverse,
            laps: setup.rules.laps,
            collisions: setup.rules.collisions,
            tick_rate: TICK_RATE,
            ticks: state.tick().0,
            state_hash: verify::hex(state.hash()),
            whole: self.proof.is_some(),
            models: models
                .map(|(index, model)| Named { id: model.id(), name: info.race.spec(index).name.clone() })
                .collect(),
            cars: cars.collect(),
            standings: info
                .race
                .standings(state.shared(), state.objects())
                .iter()
                .map(RecordedResult::of)
                .collect(),
        }
    }
}
