//! A short drive that its owner sets up and steps: any cars at any places, with no countdown, and a ghost.

use std::sync::Arc;

use hairpin_netcode::{PlayerId, State};
use hairpin_sim::{CarId, CarState, Direction, Entity, Input, RaceState, Rules, Team, Telemetry, Tick};

use crate::game::Hairpin;
use crate::game::setup::{DrivenBy, Setup, Starter};
use crate::game::shared::Shared;
use crate::trial::{GHOST_PAINT, as_ghost};
use crate::{
    CarChoice, Entrant, LocalMatch, Paintwork, Profile, RaceFrame, RaceInfo, RoomError, Seat, TrackChoice,
};

/// It has no thread and no clock, and nothing of it is sent or recorded.
pub struct Exercise(LocalMatch);

impl Exercise {
    /// The first driver's.
    pub const CAR: CarId = CarId(0);

    /// Slow, since it builds the track. Each driver has their profile's car, and there is one more entrant for the ghost.
    pub fn new(track: TrackChoice, rules: Rules, drivers: &[Profile]) -> Result<Self, RoomError> {
        let starter = |(profile, index): (&Profile, u8)| Starter {
            by: DrivenBy::Player(PlayerId(index.into()), Seat::FIRST),
            name: profile.name.clone(),
            colour: profile.colour,
            livery: profile.livery,
            number: profile.paintwork().number,
            model: index,
            aids: profile.aids,
            points: 0,
            team: rules.mode.has_ball().then_some(Team::Suns),
            handicap: 0,
        };
        let mut game = Hairpin::load(&Arc::new(Setup {
            track,
            direction: Direction::Forward,
            rules,
            models: drivers
                .iter()
                .map(|driver| CarChoice::built_in(&driver.car).unwrap_or_default())
                .collect(),
            grid: drivers.iter().zip(0..).map(starter).collect(),
            is_qualifying: false,
        }))?;
        let info = game.info_mut()?;
        let ghost = Entrant { is_ai: true, player: None, ..info.entrants[0].clone() };
        let ghost = ghost.painted(Paintwork { colour: GHOST_PAINT, ..Paintwork::default() });
        info.entrants = info.entrants.iter().cloned().chain([ghost]).collect();
        Ok(Self(LocalMatch::of(game)))
    }

    pub fn info(&self) -> &Arc<RaceInfo> {
        self.0.info()
    }

    /// Starts again with the lights out, and every prop in its place. `set_up` is given the cars and the ball as the
    /// mode places them.
    pub fn begin(&mut self, set_up: impl FnOnce(&mut [Entity])) {
        self.0.restart();
        self.go_on(RaceState::starting_at(Tick(0)), set_up);
        self.0.stand_still();
    }

    /// Changes the first car between two ticks. Loose props go back to their places.
    pub fn change_car(&mut self, change: impl FnOnce(&mut CarState)) {
        self.go_on(self.state().clone(), |entities| {
            entities.first_mut().and_then(Entity::as_car_mut).map_or((), change)
        });
    }

    fn go_on(&mut self, race: RaceState, change: impl FnOnce(&mut [Entity])) {
        let mut entities = self.entities().to_vec();
        entities.retain(|entity| entity.as_prop().is_none());
        change(&mut entities);
        let owned = entities.into_iter().map(|entity| (None, entity)).collect();
        self.0.state = State::new((Shared { race, timesheet: None }, owned));
    }

    pub fn state(&self) -> &RaceState {
        self.0.state.shared()
    }

    pub fn entities(&self) -> &[Entity] {
        self.0.state.objects()
    }

    /// Each car after the last step.
    pub fn cars(&self) -> &[Telemetry] {
        self.0.telemetry()
    }

    /// Advances by one tick, with one input for each car.
    pub fn step(&mut self, inputs: &[Input]) {
        self.0.step_driven(|car| inputs.get(car.index()).copied().unwrap_or_default());
    }

    /// Between the tick before (`alpha` 0) and this one (1). The ghost is its last car.
    pub fn frame(&self, alpha: f32, ghost: Option<Telemetry>) -> RaceFrame {
        let mut frame = self.0.frame(alpha);
        let ghost = ghost.unwrap_or(Telemetry { retired: true, ..frame.cars[Self::CAR.index()] });
        frame.cars.push(as_ghost(ghost, CarId(frame.cars.len() as u16)));
        frame
    }
}
