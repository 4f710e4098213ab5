//! A race with no network that its owner steps: behind the menu, for screenshots, for `simulate`, in a time trial and
//! to verify a replay.

use std::sync::Arc;

use hairpin_netcode::{Game, ObjectId, State, TickEvent};
use hairpin_sim::{CarState, Entities, Entity, Input, RaceState, Telemetry, Tick};

use crate::game::impacts::Impacts;
use crate::game::setup::Setup;
use crate::game::shared::Shared;
use crate::game::{Hairpin, MatchEvent};
use crate::lobby::Lobby;
use crate::replay::Recorder;
use crate::track_day::{TimesheetView, laps_due};
use crate::{End, PlayerId, RaceFrame, RaceInfo, RaceOptions, RaceResults, ReplayWriter, RoomError};

/// A race with no players, no thread and no clock.
pub struct LocalMatch {
    game: Hairpin,
    pub(crate) state: State<Hairpin>,
    /// Of the previous tick, and of this one.
    telemetry: [Vec<Telemetry>; 2],
    impacts: Impacts,
    timesheet_view: Option<Arc<TimesheetView>>,
    pub(crate) recorder: Option<Recorder>,
}

impl LocalMatch {
    /// The same options and seed give the same race on every machine.
    pub fn new(options: &RaceOptions, seed: u64) -> Result<Self, RoomError> {
        Hairpin::load(&Arc::new(Setup::draw_up(&Lobby::new(options.clone()), &[], seed))).map(Self::of)
    }

    pub(crate) fn of(mut game: Hairpin) -> Self {
        let state = State::new(game.start());
        let mut race = Self {
            game,
            state,
            telemetry: Default::default(),
            impacts: Impacts::default(),
            timesheet_view: None,
            recorder: None,
        };
        race.restart();
        race
    }

    /// Goes back to tick 0, and stops recording.
    pub(crate) fn restart(&mut self) {
        (self.state, self.recorder) = (State::new(self.game.start()), None);
        self.stand_still();
        self.impacts.rewind(Tick(0));
        TimesheetView::renew(&mut self.timesheet_view, &self.game.info, self.state.shared().timesheet());
    }

    /// Shows each car at rest where the state has it.
    pub(crate) fn stand_still(&mut self) {
        let at_rest: Vec<_> =
            self.state.objects().cars().map(|car| self.info().race.telemetry_at_rest(car)).collect();
        self.telemetry = [at_rest.clone(), at_rest];
    }

    /// Returns the last one. The state must be [replaced](Self::go_on_from) before the next step.
    pub(crate) fn change_info(&mut self, info: Arc<RaceInfo>) -> Arc<RaceInfo> {
        std::mem::replace(&mut self.game.info, info)
    }

    /// With one car, and every prop in its place.
    pub(crate) fn go_on_from(&mut self, race: RaceState, car: CarState) {
        self.state = State::new((Shared { race, timesheet: None }, vec![(None, Entity::Car(car))]));
    }

    /// Call it before the first step.
    pub fn record(&mut self, writer: &ReplayWriter) {
        self.record_as(writer, None);
    }

    pub(crate) fn record_as(&mut self, writer: &ReplayWriter, me: Option<PlayerId>) {
        self.recorder = Some(Recorder::new(writer, &self.game, self.state.clone(), me));
    }

    /// Closes the recording, and marks the race as finished.
    pub fn finish_recording(&mut self) {
        self.recorder.take().iter_mut().for_each(|recorder| recorder.close(End::Finished));
    }

    /// Each car's telemetry from the last step.
    pub(crate) fn telemetry(&self) -> &[Telemetry] {
        &self.telemetry[1]
    }

    pub fn info(&self) -> &Arc<RaceInfo> {
        &self.game.info
    }

    pub fn tick(&self) -> Tick {
        self.state.shared().tick()
    }

    /// Advances by one tick.
    pub fn step(&mut self) {
        let laps = self.state.shared().timesheet().map(|timesheet| laps_due(timesheet, self.state.objects()));
        let events: Vec<_> =
            laps.into_iter().flatten().map(|change| TickEvent::Game(MatchEvent::Timesheet(change))).collect();
        self.step_with(&events, Hairpin::drive);
        TimesheetView::renew(&mut self.timesheet_view, &self.game.info, self.state.shared().timesheet());
    }

    /// Advances by one tick, with each car's input in place of the AI's.
    pub fn step_driven(&mut self, input: impl Fn(hairpin_sim::CarId) -> Input) {
        self.step_with(&[], |_, _, car| input(hairpin_sim::CarId(car.0 as u16)));
    }

    /// Advances by one tick, with the given events and inputs in place of the AI's.
    pub(crate) fn step_with(
        &mut self,
        events: &[TickEvent<Hairpin>],
        input: impl FnMut(&mut Hairpin, &State<Hairpin>, ObjectId) -> Input,
    ) {
        self.telemetry.swap(0, 1);
        self.telemetry[1] = self.state.replay(&mut self.game, events, input);
        self.impacts.observe(self.tick(), &self.telemetry[1]);
        if let Some(recorder) = &mut self.recorder {
            recorder.record(&self.state, events, Some(&self.telemetry[1]));
        }
    }

    /// The laps done by the car that has done the fewest.
    pub fn fewest_laps(&self) -> u32 {
        self.state.objects().cars().map(|car| car.laps_done()).min().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over(&self.state)
    }

    /// The race between the tick before (`alpha` 0) and this one (1).
    pub fn frame(&self, alpha: f32) -> RaceFrame {
        let telemetry = self.telemetry.each_ref().map(Vec::as_slice);
        RaceFrame::new(
            self.info(),
            [&self.state; 2],
            telemetry,
            alpha,
            &self.impacts,
            self.timesheet_view.as_deref(),
        )
    }

    /// The results as they stand.
    pub fn results(&self) -> RaceResults {
        RaceResults::new(self.info(), &self.state)
    }
}
