//! How far a guest sees, and the chunks by which the host finds what is near it.

use glam::Vec3;

use crate::{Game, State};

/// How often the host works out which objects each guest holds, in ticks.
pub(crate) const REVIEW_TICKS: u32 = 6;
/// An object is dropped at this multiple of the distance at which it is added, so that none flickers at the edge.
const HYSTERESIS: f32 = 1.1;

/// How much of a match each guest holds. Make one with [`new`](Self::new), then change what you need.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Horizon {
    /// A guest holds every object within this distance of one of its own, in the units of [`Pose`](crate::Pose).
    pub near: f32,
    /// The most that an object moves in a second. Half of `near` by default.
    pub top_speed: f32,
    /// In a crowd a guest holds only so many, the nearest. 64 by default.
    pub most_held: usize,
    /// While a match has no more objects than this, beside those that steps have made, each guest holds all of it. A
    /// change of host then loses nothing. Zero by default.
    pub whole_up_to: usize,
    /// In a room that is split over several servers, a guest is shown at most so many of the other servers' objects for
    /// each of its own, the nearest. 48 by default.
    pub most_remote: usize,
    /// Such an object is described anew when it is this far from where it was foreseen. `near` / 500 by default.
    pub remote_tolerance: f32,
}

impl Horizon {
    /// A horizon at this distance.
    pub fn new(near: f32) -> Self {
        Self {
            near,
            top_speed: near / 2.0,
            most_held: 64,
            whole_up_to: 0,
            most_remote: 48,
            remote_tolerance: near / 500.0,
        }
    }

    /// The chunk that a place is in, for a game with this [`TICK_RATE`](Game::TICK_RATE). It is for tests:
    /// how the host finds what is near may change.
    #[doc(hidden)]
    pub fn chunk_of(&self, place: [f32; 3], tick_rate: u32) -> [i32; 3] {
        let furthest_held = self.taken_up(tick_rate) * HYSTERESIS;
        (Vec3::from(place) * Chunks::RINGS as f32 / furthest_held).floor().as_ivec3().to_array()
    }

    /// The distance within which an object is added. From further away it cannot come within `near` before the next
    /// review.
    pub(crate) fn taken_up(&self, tick_rate: u32) -> f32 {
        self.near + 2.0 * self.top_speed * REVIEW_TICKS as f32 / tick_rate as f32
    }

    /// The reduced distance by which an object is judged if the guest already holds it.
    pub(crate) fn favoured(distance: f32) -> f32 {
        distance / HYSTERESIS
    }
}

type Chunk = [i32; 3];

/// The world cut into cubes, and who is in each.
pub(crate) struct Chunks {
    horizon: Horizon,
    tick_rate: u32,
    /// Sorted, so that a row of chunks is one slice.
    occupants: Vec<(Chunk, usize)>,
    places: Vec<Vec3>,
}

impl Chunks {
    /// How many chunks to search in each direction from a guest's own.
    pub(crate) const RINGS: i32 = 2;

    pub(crate) fn new<G: Game>(state: &State<G>, horizon: &Horizon) -> Self {
        let places = state.objects().iter().map(|object| Vec3::from(G::pose(object).position)).collect();
        let mut chunks = Self { horizon: *horizon, tick_rate: G::TICK_RATE, occupants: vec![], places };
        chunks.occupants = chunks.places.iter().map(|place| chunks.chunk_of(*place)).zip(0..).collect();
        chunks.occupants.sort_unstable();
        chunks
    }

    fn chunk_of(&self, place: Vec3) -> Chunk {
        self.horizon.chunk_of(place.into(), self.tick_rate)
    }

    /// The index and the distance of each object in the chunks round the object at `index`, itself included.
    pub(crate) fn around(&self, index: usize) -> impl Iterator<Item = (usize, f32)> {
        let eye = self.places[index];
        let [xs, ys, zs] =
            self.chunk_of(eye).map(|own| own.saturating_sub(Self::RINGS)..=own.saturating_add(Self::RINGS));
        let rows = xs.flat_map(move |x| ys.clone().map(move |y| (x, y)));
        let occupants = rows.flat_map(move |(x, y)| {
            let first = self.occupants.partition_point(|(chunk, _)| *chunk < [x, y, *zs.start()]);
            let last = [x, y, *zs.end()];
            self.occupants[first..].iter().take_while(move |(chunk, _)| *chunk <= last)
        });
        occupants.map(move |(_, other)| (*other, self.places[*other].distance(eye)))
    }
}
