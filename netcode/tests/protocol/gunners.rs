//! Gunners who walk along a line and shoot, with bullets and a crate that the step makes, and a room that plays it.

use std::collections::BTreeMap;

use hairpin_netcode::testing::{Conditions, MachineId, World};
use hairpin_netcode::{
    Config, Event, Game, Horizon, LinkCommand, LinkEvent, Machine, Node, ObjectId, PlayerId, Pose, PublicKey,
    RoomConfig, Start, State, Status, Step, Time,
};
use serde::{Deserialize, Serialize};

use crate::room::{clean, seconds};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Keys {
    pub(crate) walk: i8,
    /// The direction to shoot in, or 0.
    pub(crate) fire: i8,
    /// Moves the one crate to this gunner.
    pub(crate) fetch: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Gunner { home: i32, reload: u8, hits: u32 },
    Bullet { from: ObjectId, speed: i32, life: u8 },
    Crate,
}

/// In millimetres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thing {
    pub(crate) place: i32,
    pub(crate) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Sight {
    Everything,
    Near,
    NearWithTies,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) owners: Vec<Option<PlayerId>>,
    pub(crate) ticks: u32,
    pub(crate) sight: Sight,
}

pub(crate) const CRATE: ObjectId = ObjectId::from_key(7);
pub(crate) const HIT: u32 = 3;
const SPACING: i32 = 2000;
const BULLET_SPEED: i32 = 100;
const REACH: u32 = 120;

pub(crate) struct Gunners {
    setup: Setup,
    ties: Vec<(usize, usize)>,
}

impl Gunners {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self { setup: setup.clone(), ties: Vec::new() }
    }
}

/// Keys that change a few times a second, differently for each gunner.
pub(crate) fn restless(state: &State<Gunners>, id: ObjectId) -> Keys {
    let phase = state.tick().0 / (9 + id.0 % 7) + id.0 % 1000 * 1_000_000;
    let mut random = fastrand::Rng::with_seed(phase.into());
    Keys { walk: random.i8(-1..=1), fire: random.i8(-1..=1), fetch: random.u8(..40) == 0 }
}

impl Game for Gunners {
    type Input = Keys;
    type Shared = ();
    type Object = Thing;
    type Event = ();
    type Output = ();
    type Setup = Setup;
    type Profile = ();
    type Lobby = ();
    type Message = ();

    fn start(&mut self) -> Start<Self> {
        let gunner = |home| Thing { place: home, kind: Kind::Gunner { home, reload: 0, hits: 0 } };
        ((), (0..).zip(&self.setup.owners).map(|(index, owner)| (*owner, gunner(index * SPACING))).collect())
    }

    fn step(&mut self, mut step: Step<'_, Self>) {
        let before = step.objects.to_vec();
        self.ties.clear();
        for (index, thing) in step.objects.iter_mut().enumerate() {
            let (id, keys) = (step.slots[index].id, step.inputs[index]);
            match &mut thing.kind {
                Kind::Gunner { home, reload, hits } => {
                    for (other, bullet) in before.iter().enumerate() {
                        let is_hostile = matches!(bullet.kind, Kind::Bullet { from, .. } if from != id);
                        if is_hostile && bullet.place.abs_diff(thing.place) < REACH {
                            *hits += 1;
                            step.commands.effect(id, HIT, &thing.place);
                            step.commands.remove(step.slots[other].id);
                            self.ties.extend([(index, other), (other, index)]);
                        }
                    }
                    thing.place = (thing.place + 30 * i32::from(keys.walk)).clamp(*home - 700, *home + 700);
                    *reload = reload.saturating_sub(1);
                    if keys.fire != 0 && *reload == 0 {
                        *reload = 20;
                        let speed = BULLET_SPEED * i32::from(keys.fire);
                        let kind = Kind::Bullet { from: id, speed, life: 20 };
                        step.commands.spawn(id, Thing { place: thing.place, kind });
                    }
                    if keys.fetch {
                        step.commands.remove(CRATE);
                        step.commands.insert(7, Thing { place: *home, kind: Kind::Crate });
                    }
                }
                Kind::Bullet { life: 0, .. } => step.commands.remove(id),
                Kind::Bullet { speed, life, .. } => {
                    // Its input counts, to show that a removed object's input is kept.
                    thing.place += *speed + i32::from(keys.walk);
                    *life -= 1;
                }
                Kind::Crate => {}
            }
        }
    }

    fn pose(thing: &Thing) -> Pose {
        Pose::at([thing.place as f32 / 1000.0, 0.0, 0.0])
    }

    fn drive(&mut self, state: &State<Self>, object: ObjectId) -> Keys {
        restless(state, object)
    }

    fn horizon(&self) -> Option<Horizon> {
        let mut horizon = Horizon::new(4.0);
        horizon.top_speed = 7.0;
        (self.setup.sight != Sight::Everything).then_some(horizon)
    }

    fn ties(&self) -> Option<Vec<(usize, usize)>> {
        (self.setup.sight == Sight::NearWithTies).then(|| self.ties.clone())
    }

    fn is_over(&self, state: &State<Self>) -> bool {
        state.tick().0 >= self.setup.ticks
    }
}

pub(crate) struct Player {
    pub(crate) node: Node<Gunners>,
    pub(crate) events: Vec<Event<Gunners>>,
    /// In place of the restless keys.
    pub(crate) hold: Option<Keys>,
}

impl Player {
    pub(crate) fn result(&self) -> Option<&State<Gunners>> {
        self.events.iter().rev().take(20).find_map(|event| match event {
            Event::Finished(state) => Some(state),
            _ => None,
        })
    }

    /// Each confirmed state, by its tick.
    pub(crate) fn states(&self) -> BTreeMap<u32, &State<Gunners>> {
        let ticks = self.events.iter().filter_map(|event| match event {
            Event::Confirmed(tick) => Some((tick.state().tick().0, tick.state())),
            _ => None,
        });
        ticks.collect()
    }
}

impl Machine for Player {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        self.node.handle(now, event);
    }

    fn update(&mut self, now: Time) -> Time {
        self.node.update(now, |state, object| self.hold.unwrap_or_else(|| restless(state, object)));
        while let Some(event) = self.node.poll_event() {
            if let Event::Load(setup) = &event {
                self.node.loaded(setup, Gunners::new(setup));
            }
            self.events.push(event);
        }
        self.node.deadline()
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        self.node.poll_command()
    }
}

pub(crate) struct Range {
    pub(crate) world: World<Player>,
    pub(crate) host: MachineId,
    pub(crate) guests: Vec<MachineId>,
}

impl Range {
    /// A host and a guest on each link, of whom the last `watchers` have no gunner.
    pub(crate) fn open(seed: u64, links: &[Conditions], watchers: usize) -> Self {
        Self::open_room(RoomConfig::new(()), seed, links, watchers)
    }

    pub(crate) fn open_room(
        room: RoomConfig<Gunners>,
        seed: u64,
        links: &[Conditions],
        watchers: usize,
    ) -> Self {
        let config = |number: usize| {
            let mut config = Config::new("Gunners 1", PublicKey([number as u8; 32]), "Gunner", ());
            config.reports_ticks = true;
            config.seats = (number + watchers <= links.len()).into();
            config
        };
        let player = |node| Player { node, events: Vec::new(), hold: None };
        let mut world = World::new(seed);
        let node = Node::host(config(0), room, world.now());
        let host = world.add(config(0).key, clean(), player(node));
        let mut guests = Vec::new();
        for (number, link) in (1..).zip(links) {
            let node = Node::join(config(number), vec![host.address()], world.now());
            let id = world.add(config(number).key, *link, player(node));
            world.run_until(seconds(20.0), |world| world[id].node.status() == Status::Connected).unwrap();
            guests.push(id);
        }
        Self { world, host, guests }
    }

    /// Starts a match with `between` unowned gunners after each player's, and runs until all play.
    pub(crate) fn start(&mut self, sight: Sight, between: usize, length_s: u32) {
        let node = &mut self.world[self.host].node;
        let players = node.players().filter(|player| player.seats > 0);
        let owners =
            players.flat_map(|player| [vec![Some(player.id)], vec![None; between]].concat()).collect();
        node.as_host().unwrap().start(Setup { owners, ticks: length_s * 60, sight }).unwrap();
        let plays = |player: &Player| player.node.confirmed().is_some_and(|state| state.tick().0 > 30);
        self.world.run_until(seconds(20.0), |world| self.guests.iter().all(|id| plays(&world[*id]))).unwrap();
    }

    /// Runs the match to its end, which all of `who` must reach with one state.
    pub(crate) fn finish(&mut self, who: &[MachineId]) {
        let is_over = |world: &World<Player>| who.iter().all(|id| world[*id].result().is_some());
        self.world.run_until(seconds(1000.0), is_over).unwrap();
        let hashes: Vec<_> = who.iter().map(|id| self.world[*id].result().map(State::hash)).collect();
        assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
    }
}
