//! A race at one instant, for the screen and the speakers.

use std::sync::Arc;

use glam::{Quat, Vec3};
use hairpin_netcode::{Frame, State, Time};
use hairpin_sim::{
    BallPose, CarId, Conditions, Entities, MatchStatus, Progress, PropPose, RacePhase, Scoreboard, TICK_RATE,
    Telemetry, Tick,
};

use crate::game::Hairpin;
use crate::game::impacts::{Impact, Impacts};
use crate::track_day::{RoadIndex, TimesheetView, object_of};
use crate::{Entrant, RaceInfo};

/// A race at one instant.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RaceFrame {
    pub tick: Tick,
    /// Since tick zero, between ticks too.
    pub seconds: f64,
    pub phase: RacePhase,
    /// The weather and the time of day.
    pub conditions: Conditions,
    /// By [`CarId`]. In a track day they change, and people who have left with a lap time come after the last car.
    pub entrants: Arc<[Entrant]>,
    /// By [`CarId`]: interpolated, with corrections faded out. The entry of a free slot, or of a car that is
    /// [`far`](Self::far), is `retired`.
    pub cars: Vec<Telemetry>,
    /// The rough positions of the cars that are too far away for this guest of a track day to simulate.
    pub far: Vec<(CarId, Vec3)>,
    /// By [`CarId`]. The running clocks, gates and hazards are of this instant; laps and their times are confirmed ones.
    pub progress: Vec<Progress>,
    /// Those that have been knocked loose, in rising order of id. The rest [stand](hairpin_sim::Race::standing_props).
    pub props: Vec<PropPose>,
    /// None while it is out of play.
    pub ball: Option<BallPose>,
    /// Its clock is of this instant, and the rest is confirmed.
    pub status: MatchStatus,
    /// Confirmed by the host.
    pub scoreboard: Scoreboard,
    /// Those of the last half second, in the order in which they became known.
    pub impacts: Vec<Impact>,
    /// The serials of impacts that were listed, but were only a wrong prediction. What is left of them should stop.
    pub withdrawn_impacts: Vec<u64>,
    /// See [`is_remote`](Self::is_remote).
    pub(crate) first_remote_car: Option<CarId>,
}

impl RaceFrame {
    pub(crate) fn new(
        info: &RaceInfo,
        [present, confirmed]: [&State<Hairpin>; 2],
        [before, after]: [&[Telemetry]; 2],
        alpha: f32,
        impacts: &Impacts,
        timesheet_view: Option<&TimesheetView>,
    ) -> Self {
        let race = &info.race;
        let mut progress = vec![Progress::default(); info.slots()];
        for car in present.objects().cars() {
            let Some(shown) = progress.get_mut(car.id().index()) else { continue };
            let running = race.progress(present.shared(), car);
            let earlier = confirmed.objects().car(car.id());
            *shown = earlier.map_or(running, |earlier| race.progress(confirmed.shared(), earlier));
            shown.lap_time = running.lap_time;
            shown.race_time = running.race_time;
            shown.gap_to_best = running.gap_to_best;
            shown.status = running.status;
            (shown.hazard, shown.next_gate, shown.missed_gate) =
                (running.hazard, running.next_gate, running.missed_gate);
            let earlier_best =
                timesheet_view.and_then(|timesheet_view| timesheet_view.best_in(car.id(), car.model()));
            if earlier_best.is_some_and(|earlier| shown.best_lap.is_none_or(|best| earlier < best)) {
                // That lap is from an earlier outing, so the car has no splits of it to compare with.
                (shown.best_lap, shown.best_sectors, shown.gap_to_best) =
                    (earlier_best, Default::default(), None);
            }
        }
        let phase = match [present, confirmed].map(|state| race.phase(state.shared())) {
            [RacePhase::Over, sure] | [RacePhase::Stopped { .. }, sure @ RacePhase::Running] => sure,
            [phase, _] => phase,
        };
        let status = MatchStatus {
            remaining: race.status(present.shared()).remaining,
            ..race.status(confirmed.shared())
        };
        let unseen =
            |slot: usize| Telemetry { id: CarId(slot as u16), retired: true, ..Telemetry::default() };
        let mut cars: Vec<_> = (0..info.slots()).map(unseen).collect();
        for car in after {
            let earlier =
                before.binary_search_by_key(&car.id, |car| car.id).map_or(car, |index| &before[index]);
            if let Some(shown) = cars.get_mut(car.id.index()) {
                *shown = earlier.lerp(car, alpha.min(1.0));
            }
        }
        let tick = present.shared().tick();
        Self {
            tick,
            seconds: (f64::from(tick.0) - 1.0 + f64::from(alpha)).max(0.0) / f64::from(TICK_RATE),
            phase,
            conditions: race.sky().at(tick),
            entrants: timesheet_view
                .map_or(&info.entrants, |timesheet_view| &timesheet_view.entrants)
                .clone(),
            cars,
            far: Vec::new(),
            progress,
            props: present.objects().props().map(|prop| prop.pose(alpha.min(1.0))).collect(),
            ball: present.objects().ball().and_then(|ball| ball.pose(alpha.min(1.0))),
            status,
            scoreboard: info.scoreboard(confirmed, timesheet_view),
            impacts: impacts.listed(),
            withdrawn_impacts: impacts.withdrawn(),
            first_remote_car: None,
        }
    }

    /// A car and its driver, if it is on the track and this machine simulates it.
    pub fn car(&self, id: CarId) -> Option<(&Entrant, &Telemetry)> {
        self.entrants.get(id.index()).zip(self.cars.get(id.index()).filter(|car| !car.retired))
    }

    /// The cars without a time trial's ghost, which is only drawn.
    pub fn racing_cars(&self) -> &[Telemetry] {
        &self.cars[..self.cars.len().min(self.progress.len())]
    }
}

/// What the room's thread hands to the window's, from which a frame can be made for any instant.
pub(crate) struct LiveRace {
    pub(crate) info: Arc<RaceInfo>,
    pub(crate) frame: Frame<Hairpin>,
    pub(crate) confirmed: State<Hairpin>,
    pub(crate) impacts: Impacts,
    /// In a track day, the timesheet of the confirmed state.
    pub(crate) timesheet_view: Option<Arc<TimesheetView>>,
    /// If that has cars of other servers.
    pub(crate) road_index: Option<Arc<RoadIndex>>,
}

impl LiveRace {
    pub(crate) fn at(&self, now: Time) -> RaceFrame {
        let (alpha, timesheet_view) = (self.frame.alpha(now), self.timesheet_view.as_deref());
        let outputs = self.frame.outputs().map(Vec::as_slice);
        let states = [self.frame.state(), &self.confirmed];
        let mut frame = RaceFrame::new(&self.info, states, outputs, alpha, &self.impacts, timesheet_view);
        for latest in outputs[1] {
            let Some(car) = frame.cars.get_mut(latest.id.index()) else { continue };
            let Some(pose) = self.frame.pose(object_of(car.id), if latest.just_reset { 1.0 } else { alpha })
            else {
                // It left this guest's horizon straight after its step.
                car.retired = true;
                continue;
            };
            let position = Vec3::from(pose.position);
            for contact in car.wheels.iter_mut().filter_map(|wheel| wheel.contact.as_mut()) {
                *contact += position - car.position;
            }
            (car.position, car.rotation) = (position, Quat::from_array(pose.rotation));
        }
        let state = self.frame.state();
        let smoothed = state.slots().iter().zip(state.objects()).filter_map(|(slot, entity)| {
            let (prop, pose) = (entity.as_prop()?.pose(1.0), self.frame.pose(slot.id, alpha)?);
            Some(PropPose {
                position: pose.position.into(),
                rotation: Quat::from_array(pose.rotation),
                ..prop
            })
        });
        frame.props = smoothed.collect();
        let ball = state.slots().iter().zip(state.objects()).find(|(_, entity)| entity.as_ball().is_some());
        // It has just been put on the spot, and must not be seen on its way there.
        let alpha = if matches!(frame.phase, RacePhase::Countdown { .. }) { 1.0 } else { alpha };
        if let Some((ball, pose)) =
            frame.ball.as_mut().zip(ball.and_then(|(slot, _)| self.frame.pose(slot.id, alpha)))
        {
            (ball.position, ball.rotation) = (pose.position.into(), Quat::from_array(pose.rotation));
        }
        let far =
            self.frame.far(now).filter_map(|(id, place)| Some((CarId(id.0.try_into().ok()?), place.into())));
        frame.far = far
            .filter(|(slot, _)| timesheet_view.is_some_and(|timesheet_view| timesheet_view.is_taken(*slot)))
            .collect();
        if let Some((view, road)) = timesheet_view.zip(self.road_index.as_deref()) {
            frame.add_remote_cars((&self.info, view, road), &self.frame, now);
        }
        frame
    }
}
