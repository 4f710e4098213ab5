//! Shows a replay at any instant, from its poses alone.

use std::collections::{BTreeSet, VecDeque};
use std::ops::RangeInclusive;
use std::sync::Arc;

use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_netcode::{PlayerId, clean_text};
use hairpin_sim::{BallPose, CarId, Millis, Progress, PropId, PropPose, Race, Scoreboard, Telemetry, Tick};

use super::sample::Person;
use super::{Replay, Sample};
use crate::game::impacts::Impacts;
use crate::{Colour, Entrant, RaceFrame, RaceInfo, RoomError};

/// Two samples further apart than this, in seconds, have a gap between them, which is jumped.
const LONGEST_STEP: f64 = 0.5;
/// Two, since an instant can lie between two blocks.
const BLOCKS_KEPT: usize = 2;

/// A replay, and a position in it.
pub struct Playback {
    replay: Arc<Replay>,
    info: Arc<RaceInfo>,
    /// The blocks that were read last, by their numbers, and those that turned out to hold nothing.
    blocks: VecDeque<(usize, Vec<Arc<Sample>>)>,
    empty_blocks: BTreeSet<usize>,
    /// The people of the last frame.
    people: Arc<[Person]>,
    entrants: Arc<[Entrant]>,
    impacts: Impacts,
    seconds: f64,
}

impl Playback {
    /// Slow, since it builds the track.
    pub fn new(replay: Arc<Replay>) -> Result<Self, RoomError> {
        let info = replay.load()?.info;
        Ok(Self::of_race(replay, info))
    }

    /// For the recording of a race that is still loaded, so that its scene need not be built again.
    pub fn of_race(replay: Arc<Replay>, info: Arc<RaceInfo>) -> Self {
        Self {
            replay,
            blocks: VecDeque::new(),
            empty_blocks: BTreeSet::new(),
            people: Arc::default(),
            entrants: entrants_with(&info, &[]),
            info,
            impacts: Impacts::default(),
            seconds: 0.0,
        }
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn info(&self) -> &Arc<RaceInfo> {
        &self.info
    }

    /// The [seconds](RaceFrame::seconds) of the first frame and of the last.
    pub fn span(&self) -> RangeInclusive<f64> {
        let last = self.replay.block_ends().last().copied().unwrap_or_default();
        self.time_of(self.replay.first_tick)..=self.time_of(last)
    }

    fn time_of(&self, tick: u32) -> f64 {
        f64::from(tick) / f64::from(self.replay.summary.tick_rate)
    }

    /// A block that cannot be read is a gap.
    fn block(&mut self, number: usize) -> &[Arc<Sample>] {
        let kept = self.blocks.iter().position(|(kept, _)| *kept == number);
        let block = match kept.and_then(|index| self.blocks.remove(index)) {
            Some((_, block)) => block,
            None if self.empty_blocks.contains(&number) => return &[],
            None => self.replay.block(number).into_iter().flatten().map(Arc::new).collect(),
        };
        if block.is_empty() {
            self.empty_blocks.insert(number);
            return &[];
        }
        self.blocks.push_front((number, block));
        self.blocks.truncate(BLOCKS_KEPT);
        &self.blocks[0].1
    }

    /// The last sample at or before `tick`, and the first after it. At either end they are the same.
    fn around(&mut self, tick: u32) -> Option<[Arc<Sample>; 2]> {
        let (middle, count) = (self.replay.block_at(tick), self.replay.block_ends().len());
        let before = (0..=middle)
            .rev()
            .find_map(|block| self.block(block).iter().rfind(|it| it.tick <= tick).cloned());
        let after =
            (middle..count).find_map(|block| self.block(block).iter().find(|it| it.tick > tick).cloned());
        Some([before.clone().or(after.clone())?, after.or(before)?])
    }

    /// Goes to the recorded instant nearest to `seconds`. The frame says which instant that is.
    pub fn seek(&mut self, seconds: f64) -> Option<RaceFrame> {
        let (first, last) = self.span().into_inner();
        let mut seconds = seconds.max(first).min(last);
        let backwards = seconds < self.seconds;
        let samples = self.around((seconds * f64::from(self.replay.summary.tick_rate) + 1e-6) as u32)?;
        let [mut before, mut after] = samples.each_ref();
        if self.time_of(after.tick - before.tick) > LONGEST_STEP {
            before = if backwards || seconds <= self.time_of(before.tick) { before } else { after };
            (after, seconds) = (before, self.time_of(before.tick));
        }
        let step = self.time_of(after.tick - before.tick);
        let share =
            if step > 0.0 { ((seconds - self.time_of(before.tick)) / step).clamp(0.0, 1.0) } else { 0.0 };

        if backwards {
            self.impacts.rewind(Tick(before.tick));
        }
        let slots = self.info.slots();
        let shown = || before.cars.iter().take_while(|car| car.telemetry.id.index() < slots);
        self.impacts.observe(Tick(before.tick), &shown().map(|car| car.telemetry).collect::<Vec<_>>());
        self.seconds = seconds;
        if self.people != before.people {
            (self.people, self.entrants) = (before.people.clone(), entrants_with(&self.info, &before.people));
        }

        let unseen =
            |slot: usize| Telemetry { id: CarId(slot as u16), retired: true, ..Telemetry::default() };
        let (mut cars, mut progress): (Vec<_>, _) =
            ((0..slots).map(unseen).collect(), vec![Progress::default(); slots]);
        for from in shown() {
            let id = from.telemetry.id;
            let (to, step) = after.car(id).map_or((from, 0.0), |to| (to, step));
            cars[id.index()] = between(&from.telemetry, &to.telemetry, share as f32, step as f32);
            progress[id.index()] = clocks_between(from.progress, to.progress, share, step);
        }
        let standings = before.standings.iter().filter(|standing| standing.car.index() < self.entrants.len());
        Some(RaceFrame {
            first_remote_car: None,
            tick: Tick(before.tick),
            seconds,
            phase: before.phase,
            conditions: self.info.race.sky().at(Tick(before.tick)),
            entrants: self.entrants.clone(),
            far: Vec::new(),
            cars,
            progress,
            props: props_between(&self.info.race, [before, after], share as f32),
            ball: before.ball.map(|from| ball_between(from, after.ball.unwrap_or(from), share as f32)),
            status: before.status,
            scoreboard: Scoreboard {
                ranking: self.info.mode().ranking(),
                standings: standings.copied().collect(),
                teams: before.teams,
                is_void: false,
            },
            impacts: self.impacts.listed(),
            withdrawn_impacts: Vec::new(),
        })
    }
}

/// The race's entrants. In a track day there is also one for every other id up to the highest in `people`.
fn entrants_with(info: &RaceInfo, people: &[Person]) -> Arc<[Entrant]> {
    if !info.mode().is_open() {
        return info.entrants.clone();
    }
    let nobody = Entrant::nobody(info);
    let mut entrants = info.entrants.to_vec();
    let count = people.iter().map(|person| usize::from(person.car) + 1).fold(info.slots(), usize::max);
    entrants.resize(count, nobody.clone());
    for Person { car, driver } in people {
        let Some(model) = info.setup.models.get(usize::from(driver.model)) else { continue };
        entrants[usize::from(*car)] = Entrant {
            name: clean_text(&driver.name, MAX_NAME_CHARS),
            colour: Colour(driver.colour),
            livery: driver.livery,
            team: driver.team,
            number: driver.number % 100,
            model: info.race.spec(driver.model).clone(),
            model_id: model.id(),
            player: driver.player.map(PlayerId),
            ..nobody.clone()
        };
    }
    entrants.into()
}

/// A car a `share` of the way between two samples that are `step` seconds apart. It follows the cubic
/// that has both their velocities, since a straight line would show as a twitch in every corner.
pub(crate) fn between(from: &Telemetry, to: &Telemetry, share: f32, step: f32) -> Telemetry {
    let mut car = from.lerp(to, share);
    if !to.just_reset {
        let chord = to.position - from.position;
        let bulge = (from.velocity * step - chord) * (1.0 - share) - (to.velocity * step - chord) * share;
        car.position += bulge * share * (1.0 - share);
        if let Some(contact) = &mut car.contact {
            contact.point += car.position - to.position;
        }
    }
    car
}

fn ball_between(from: BallPose, to: BallPose, share: f32) -> BallPose {
    BallPose {
        position: from.position.lerp(to.position, share),
        rotation: from.rotation.slerp(to.rotation, share),
        velocity: from.velocity,
    }
}

/// A prop that was hit between the two samples sets off from where it stood.
fn props_between(race: &Race, [before, after]: [&Sample; 2], share: f32) -> Vec<PropPose> {
    let find = |sample: &Sample, id: PropId| {
        sample.props.binary_search_by_key(&id, |prop| prop.id).ok().map(|index| sample.props[index])
    };
    let new = after.props.iter().filter(|prop| share > 0.0 && find(before, prop.id).is_none());
    let from = before.props.iter().copied().chain(new.filter_map(|prop| race.standing_prop(prop.id)));
    let mut props = Vec::from_iter(from.map(|from| {
        let to = find(after, from.id).unwrap_or(from);
        PropPose {
            position: from.position.lerp(to.position, share),
            rotation: from.rotation.slerp(to.rotation, share),
            scale: from.scale + (to.scale - from.scale) * share,
            ..from
        }
    }));
    props.sort_by_key(|prop| prop.id);
    props
}

/// Interpolates the running clocks between two samples, so that a lap ends at exactly the instant that it did.
fn clocks_between(from: Progress, to: Progress, share: f64, step: f64) -> Progress {
    let part = |whole: f64| (whole * share).round() as u32;
    let blend = |from: Millis, to: Millis| Millis(from.0 + part(f64::from(to.0.saturating_sub(from.0))));
    let race_time = blend(from.race_time, to.race_time);
    if to.lap_time >= from.lap_time {
        return Progress { lap_time: blend(from.lap_time, to.lap_time), race_time, ..from };
    }
    let (gone, whole) = (part(step * 1000.0), (step * 1000.0).round() as u32);
    match to.lap_time.0.checked_sub(whole - gone) {
        Some(into_lap) => Progress { lap_time: Millis(into_lap), race_time, ..to },
        None => Progress { lap_time: Millis(from.lap_time.0 + gone), race_time, ..from },
    }
}
