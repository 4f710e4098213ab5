//! What the screen reads: the two latest ticks, and how to draw between them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use glam::{Quat, Vec3};

use crate::core::far::Far;
use crate::core::remote::RemotePlaces;
use crate::core::smoothing::Fade;
use crate::{Game, Motion, ObjectId, Pose, RemoteId, State, Time};

/// A state, and the output of the step that made it.
pub(crate) struct TickResult<G: Game> {
    pub(crate) state: State<G>,
    /// None if the state was received whole.
    pub(crate) output: Option<Arc<G::Output>>,
}

impl<G: Game> TickResult<G> {
    pub(crate) fn whole(state: State<G>) -> Arc<Self> {
        Arc::new(Self { state, output: None })
    }

    pub(crate) fn pose(&self, id: ObjectId) -> Option<(Vec3, Quat)> {
        let pose = G::pose(&self.state.objects[self.state.index_of(id)?]);
        Some((Vec3::from(pose.position), Quat::from_array(pose.rotation)))
    }
}

/// The present and the tick before it. It is cheap to clone and can be sent to the thread that draws.
pub struct Frame<G: Game> {
    previous: Arc<TickResult<G>>,
    current: Arc<TickResult<G>>,
    fades: BTreeMap<ObjectId, Fade>,
    pub(crate) far: Option<Arc<Far>>,
    pub(crate) remote: RemotePlaces,
    /// When `current` became the present.
    due: Time,
    period: Duration,
}

impl<G: Game> Frame<G> {
    /// How far past the present a frame may be drawn, to bridge a tick that comes a little late.
    const MAX_ALPHA: f32 = 1.25;

    /// None until a step has given an output.
    pub(crate) fn new(
        previous: Option<&Arc<TickResult<G>>>,
        current: &Arc<TickResult<G>>,
        fades: BTreeMap<ObjectId, Fade>,
        due: Time,
        rate: f64,
    ) -> Option<Self> {
        current.output.as_ref()?;
        let previous = previous.filter(|result| result.output.is_some()).unwrap_or(current);
        let period = Duration::from_secs_f64(1.0 / rate);
        let (previous, current, remote) = (previous.clone(), current.clone(), RemotePlaces::default());
        Some(Self { previous, current, fades, far: None, remote, due, period })
    }

    /// The present state, which on a guest is a prediction.
    pub fn state(&self) -> &State<G> {
        &self.current.state
    }

    /// The outputs of the step before the present, and of the present one.
    pub fn outputs(&self) -> [&G::Output; 2] {
        [&self.previous, &self.current].map(|result| result.output.as_deref().expect("checked in `new`"))
    }

    /// How far to draw from the tick before (0) to the present (1). It may pass 1 by a little.
    pub fn alpha(&self, now: Time) -> f32 {
        (now - self.due).div_duration_f32(self.period).min(Self::MAX_ALPHA)
    }

    /// Where to draw an object: between the two ticks, with what is left of its corrections added.
    pub fn pose(&self, id: ObjectId, alpha: f32) -> Option<Pose> {
        let fade = self.fades.get(&id).copied().unwrap_or_default();
        let to = fade.current.applied_to(self.current.pose(id)?);
        let from = self.previous.pose(id).map(|pose| fade.previous.applied_to(pose));
        let is_new = self.current.state.made().binary_search(&id).is_ok();
        let from = from.filter(|from| !is_new && from.0.distance(to.0) < G::SNAP_DISTANCE).unwrap_or(to);
        Some(Pose {
            position: from.0.lerp(to.0, alpha).into(),
            rotation: from.1.lerp(to.1, alpha).to_array(),
        })
    }

    /// Roughly where the objects beyond this guest's [horizon](Game::horizon) were a second or so ago.
    pub fn far(&self, now: Time) -> impl Iterator<Item = (ObjectId, [f32; 3])> {
        let places = self.far.iter().flat_map(move |far| far.places(now));
        places.filter(|(id, _)| self.state().index_of(*id).is_none()).map(|(id, place)| (id, place.into()))
    }

    /// In a room that is split over several servers: the near objects of the other servers, at the same instant as
    /// [`pose`](Self::pose) gives. They are in no state, so nothing can touch them.
    /// [`Node::remote_entries`](crate::Node::remote_entries) tells what each is.
    pub fn remote(&self, alpha: f32) -> impl Iterator<Item = (RemoteId, Motion)> {
        self.remote.near(f64::from(self.state().tick().0) - 1.0 + f64::from(alpha))
    }

    /// Roughly where the rest of those servers' objects were. The nearest are a second or two old, and in a large room the
    /// others more.
    pub fn remote_far(&self, now: Time) -> impl Iterator<Item = (RemoteId, [f32; 3])> {
        self.remote.far(now).map(|(id, place)| (id, place.into()))
    }
}

impl<G: Game> Clone for Frame<G> {
    fn clone(&self) -> Self {
        Self {
            previous: self.previous.clone(),
            current: self.current.clone(),
            fades: self.fades.clone(),
            far: self.far.clone(),
            remote: self.remote.clone(),
            ..*self
        }
    }
}
