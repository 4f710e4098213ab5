//! Pucks that are pushed along a line and bump into each other.

use hairpin_netcode::{Game, Horizon, ObjectId, PlayerId, Pose, Start, State, Step, TickEvent};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Push {
    #[default]
    None,
    Left,
    Right,
}

/// In millimetres, and millimetres a tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Puck {
    pub(crate) position: i32,
    pub(crate) speed: i32,
    pub(crate) last_push: Push,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) owners: Vec<Option<PlayerId>>,
    pub(crate) ticks: u32,
    pub(crate) sight: Sight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Sight {
    #[default]
    Everything,
    /// A horizon, with or without a word on which pucks have bumped.
    Near { says_ties: bool },
}

/// In metres.
pub(crate) const NEAR: f32 = 4.0;

pub(crate) struct Pucks {
    setup: Setup,
    /// Makes the step depend on how often it has run, which is the fault that a rewind must reveal.
    pub(crate) steps_leak: bool,
    steps: i32,
    /// Before the last step.
    positions: Vec<i32>,
}

const WIDTH: i32 = 500;

impl Pucks {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self { setup: setup.clone(), steps_leak: false, steps: 0, positions: Vec::new() }
    }
}

/// A push that changes a few times a second, differently for each object.
pub(crate) fn restless(state: &State<Pucks>, object: ObjectId) -> Push {
    let phase = state.tick().0 / (11 + 2 * object.0) + object.0;
    [Push::Left, Push::None, Push::Right][phase as usize % 3]
}

impl Game for Pucks {
    type Input = Push;
    /// The sum of the host's events.
    type Shared = u32;
    type Object = Puck;
    type Event = u32;
    type Output = ();
    type Setup = Setup;
    type Profile = String;
    type Lobby = String;
    type Message = String;

    fn start(&mut self) -> Start<Self> {
        let puck = |(index, owner)| (owner, Puck { position: index * 2 * WIDTH, ..Puck::default() });
        (0, (0..).zip(self.setup.owners.iter().copied()).map(puck).collect())
    }

    fn step(&mut self, step: Step<'_, Self>) {
        self.steps += 1;
        for event in step.events {
            if let TickEvent::Game(number) = event {
                *step.shared = step.shared.wrapping_add(*number);
            }
        }
        self.positions = step.objects.iter().map(|puck| puck.position).collect();
        for (puck, push) in step.objects.iter_mut().zip(step.inputs) {
            let gaps = self.positions.iter().map(|other| puck.position.wrapping_sub(*other));
            let bump: i32 = gaps.filter(|gap| (-WIDTH..WIDTH).contains(gap)).map(i32::signum).sum();
            let force = match push {
                Push::None => 0,
                Push::Left => -4,
                Push::Right => 4,
            };
            let leak = i32::from(self.steps_leak && self.steps == 50);
            puck.speed = (puck.speed - puck.speed / 16).saturating_add(force + bump + leak);
            puck.position = puck.position.wrapping_add(puck.speed);
            puck.last_push = *push;
        }
    }

    fn pose(puck: &Puck) -> Pose {
        Pose::at([puck.position as f32 / 1000.0, 0.0, 0.0])
    }

    fn drive(&mut self, state: &State<Self>, object: ObjectId) -> Push {
        restless(state, object)
    }

    fn horizon(&self) -> Option<Horizon> {
        let mut horizon = Horizon::new(NEAR);
        horizon.top_speed = 6.0;
        (self.setup.sight != Sight::Everything).then_some(horizon)
    }

    fn ties(&self) -> Option<Vec<(usize, usize)>> {
        let pucks = || self.positions.iter().enumerate();
        let pairs = pucks().flat_map(|own| pucks().map(move |other| (own, other)));
        let bumps = pairs.filter(|(own, other)| own.1.abs_diff(*other.1) <= WIDTH as u32);
        (self.setup.sight == Sight::Near { says_ties: true })
            .then(|| bumps.map(|(own, other)| (own.0, other.0)).collect())
    }

    fn is_over(&self, state: &State<Self>) -> bool {
        state.tick().0 >= self.setup.ticks
    }
}
