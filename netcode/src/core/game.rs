//! The one trait that a game implements.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{
    Commands, Guess, Horizon, ObjectId, PartEntry, Player, PlayerId, Seat, Slot, State, Tick, TickEvent,
};

/// A value that can cross the network. Any type with the usual derives is one.
///
/// The encoding holds no names, so serde's `skip_serializing_if`, `flatten`, `untagged` and `tag` do not work. A
/// call that is given such a value returns [`SendError::Unencodable`](crate::SendError::Unencodable). Where there is
/// no `Result` to return, the node closes with [`CloseReason::Unsendable`](crate::CloseReason::Unsendable).
pub trait Wire: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug + Send + Sync + 'static> Wire for T {}

/// A game's types and its step. A value of the implementing type is one loaded match.
///
/// With [`game_types!`](crate::game_types), a game declares only the types that it uses.
pub trait Game: Sized + Send + 'static {
    /// Steps a second.
    const TICK_RATE: u32 = 60;
    /// A correction longer than this, in the units of [`Pose`], is shown at once instead of faded.
    const SNAP_DISTANCE: f32 = 10.0;
    /// A rollback may move an [`Effect`](crate::Effect) by this many ticks, and it is still the same one. A false one is
    /// withdrawn that much later.
    const EFFECT_SLACK: u32 = Self::TICK_RATE / 5;

    /// What a player does to one object for one tick. The default is "hands off".
    ///
    /// It may take [`MAX_INPUT_BYTES`](crate::limits::MAX_INPUT_BYTES), with integers at their full width.
    /// A longer one closes the node with [`CloseReason::Unsendable`](crate::CloseReason::Unsendable).
    /// Each byte travels as a difference from its last value, so small and rare changes cost least.
    /// An input that its `Deserialize` refuses never reaches [`step`](Self::step).
    type Input: Wire + Copy + Default;
    /// The part of the state that belongs to no object. Keep it small.
    type Shared: Wire;
    /// The state of one object.
    type Object: Wire;
    /// Something that the host makes happen in a tick.
    type Event: Wire;
    /// What a step tells the screen beyond the state. It is neither sent nor hashed.
    type Output: Send + Sync + 'static;
    /// All that is needed to load a match.
    type Setup: Wire;
    /// What each player says about themselves, beside their name.
    type Profile: Wire;
    /// What the host says about the room. A player who takes over as host inherits it.
    type Lobby: Wire;
    /// What players send each other outside the step.
    type Message: Wire;

    /// The state at tick zero: the shared part, and each object with its owner. Called on the host.
    fn start(&mut self) -> Start<Self>;

    /// Advances by one tick.
    ///
    /// The result must depend on `step` and the match's setup alone, and be the same bits on every
    /// machine, whatever was stepped before. [`check_rewind`](crate::testing::check_rewind) tests that.
    fn step(&mut self, step: Step<'_, Self>) -> Self::Output;

    /// Where an object is. Corrections are measured and faded with it.
    fn pose(object: &Self::Object) -> Pose;

    /// The input of an object that no player owns. Called on the host alone, once a tick.
    fn drive(&mut self, _state: &State<Self>, _object: ObjectId) -> Self::Input {
        Self::Input::default()
    }

    /// What is in a player's seat, as they come and go. Called on the host, before a tick.
    ///
    /// [`Seat::Empty`] is asked on every tick while a player who has loaded the match has fewer objects than
    /// seats: at the start, after a late arrival or a return, and when theirs was removed. Return an object to give
    /// them, or None to leave them watching for now.
    ///
    /// [`Seat::Left`] is asked once for each object of a player who leaves. Return None to remove it, or the object
    /// to keep, which is theirs again if they return.
    ///
    /// So nobody is given more objects than seats. The default gives none, and removes none.
    fn seat(
        &mut self,
        _state: &State<Self>,
        _player: &Player<Self::Profile>,
        seat: Seat<'_, Self::Object>,
    ) -> Option<Self::Object> {
        match seat {
            Seat::Empty(_) => None,
            Seat::Left(object) => Some(object.clone()),
        }
    }

    /// Guesses an input that a guest has not yet heard, for an object that is not its own. The default repeats the last.
    ///
    /// It runs only in prediction and never decides a tick, so it need not be deterministic. A better guess makes
    /// corrections smaller. Once a guess changes an input, the guest predicts again after every update.
    fn guess(&mut self, guess: Guess<'_, Self>) -> Self::Input {
        guess.previous()
    }

    /// How much of the match each guest holds. With none, the default, everyone is near.
    ///
    /// With one, a guest's [`State`] has the shared part, its own objects and those near them, and
    /// [`Frame::far`](crate::Frame::far) tells of the rest. Every event still reaches every guest. A step must
    /// then take any subset of the objects, and change the shared part the same way for all of them. Its output
    /// is of the objects that it was given, some of which may leave the state straight after.
    fn horizon(&self) -> Option<Horizon> {
        None
    }

    /// Each object of the last step, with each other without which its result could have differed, as indices.
    ///
    /// The host asks straight after a step, if there is a [`horizon`](Self::horizon). With no answer, the
    /// default, it finds out by stepping each guest's objects again, which is right but slow.
    fn ties(&self) -> Option<Vec<(usize, usize)>> {
        None
    }

    /// What the other parts of a [split room](crate::server::Venue::splits) are told of this one. Called on a server, a few
    /// times a second. `players` has those who have left too, while they have objects.
    ///
    /// The default gives an entry for each object that a player owns, whose `about` is their `(name, profile)`.
    fn part_entries(&self, state: &State<Self>, players: &[Player<Self::Profile>]) -> Vec<PartEntry> {
        let entry = |slot: &Slot| {
            let owner = players.iter().find(|player| Some(player.id) == slot.owner)?;
            Some(PartEntry::new(
                slot.id.0.into(),
                Some(slot.id),
                crate::to_bytes(&(&owner.name, &owner.profile)),
            ))
        };
        state.slots().iter().filter_map(entry).collect()
    }

    /// Puts any clock in `shared` forward by so many ticks, for which there will be no step.
    ///
    /// The parts of a split room have the same tick. One that opens in mid-match, or has been held up, leaves out the ticks
    /// that the others have had meanwhile. Its objects stay as they are.
    fn skip(&mut self, _shared: &mut Self::Shared, _ticks: u32) {}

    /// The lobby of a part of a split room, when the part that leads has a new one. The default takes all of that.
    fn follow_lobby(_own: &Self::Lobby, leaders: Self::Lobby) -> Self::Lobby {
        leaders
    }

    /// Whether the match ends with this state.
    fn is_over(&self, _state: &State<Self>) -> bool {
        false
    }

    /// Whether a state that came from the network is safe to step. A guest asks of each whole state, and
    /// after each tick in which the host has added, removed or corrected an object.
    fn is_valid(&self, _shared: &Self::Shared, _objects: &[Self::Object]) -> bool {
        true
    }
}

/// The shared state and the objects, each with its owner, that a match begins with.
pub type Start<G> = (<G as Game>::Shared, Vec<(Option<PlayerId>, <G as Game>::Object)>);

/// What one step works on. `objects`, `slots` and `inputs` run in parallel, in the order of the ids.
#[non_exhaustive]
pub struct Step<'a, G: Game> {
    /// The tick that this step produces.
    pub tick: Tick,
    /// The state that belongs to no object.
    pub shared: &'a mut G::Shared,
    /// The state of each object.
    pub objects: &'a mut [G::Object],
    /// The id and owner of each object.
    pub slots: &'a [Slot],
    /// The input of each object.
    pub inputs: &'a [G::Input],
    /// The host's events of this tick. `objects` and `slots` already show those that concern them.
    pub events: &'a [TickEvent<G>],
    /// Makes and removes objects, and asks for effects. To use it, take the step as `mut step`.
    pub commands: Commands<'a, G>,
}

/// A place and a facing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// x, y and z, in any unit of length.
    pub position: [f32; 3],
    /// A unit quaternion, as x, y, z and w.
    pub rotation: [f32; 4],
}

impl Pose {
    /// The pose of an object that does not turn.
    pub fn at(position: [f32; 3]) -> Self {
        Self { position, rotation: [0.0, 0.0, 0.0, 1.0] }
    }
}

/// At the origin, and not turned.
impl Default for Pose {
    fn default() -> Self {
        Self::at([0.0; 3])
    }
}
