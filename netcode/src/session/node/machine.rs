//! Lets a node run by itself, as a [`Machine`].

use super::Node;
use crate::{Game, LinkCommand, LinkEvent, Machine, ObjectId, State, Time};

pub(super) type Loader<G> = Box<dyn FnMut(&<G as Game>::Setup) -> G + Send + Sync>;
pub(super) type StoredPilot<G> = Box<dyn FnMut(&State<G>, ObjectId) -> <G as Game>::Input + Send + Sync>;

impl<G: Game> Node<G> {
    /// Has the node build each match itself, within an update, so that [`Event::Load`](crate::Event::Load) needs no
    /// answer. It suits a match that loads at once.
    pub fn set_loader(&mut self, loader: impl FnMut(&G::Setup) -> G + Send + Sync + 'static) {
        self.loader = Some(Box::new(loader));
    }

    /// Sets what gives this player's inputs while the node runs as a [`Machine`], as in a
    /// [`World`](crate::testing::World). Until then they are the default. See [`update`](Self::update).
    pub fn set_pilot(&mut self, pilot: impl FnMut(&State<G>, ObjectId) -> G::Input + Send + Sync + 'static) {
        self.pilot = Some(Box::new(pilot));
    }

    pub(super) fn run_loader(&mut self) {
        let unloaded = self.state.current.as_ref().filter(|current| current.game.is_none());
        if let Some((loader, current)) = self.loader.as_mut().zip(unloaded) {
            let (setup, game) = (current.setup.clone(), loader(&current.setup));
            self.loaded(&setup, game);
        }
    }
}

/// Its events wait for [`Node::poll_event`].
impl<G: Game> Machine for Node<G> {
    fn handle(&mut self, now: Time, event: LinkEvent) {
        Node::handle(self, now, event);
    }

    fn update(&mut self, now: Time) -> Time {
        let mut pilot = self.pilot.take();
        Node::update(self, now, |state, object| {
            pilot.as_mut().map(|pilot| pilot(state, object)).unwrap_or_default()
        });
        self.pilot = pilot;
        self.deadline()
    }

    fn poll_command(&mut self) -> Option<LinkCommand> {
        Node::poll_command(self)
    }
}
