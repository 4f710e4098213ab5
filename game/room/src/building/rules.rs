//! What the lobby says while a room is building.

use hairpin_netcode::{Node, PlayerId};
use serde::{Deserialize, Serialize};

use super::limits::MAX_BUILDERS;
use crate::game::Hairpin;

const MOST_BARRED: usize = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BuildingRules {
    pub(crate) id: u64,
    /// Those whom the host has not allowed to edit, the latest last. It holds if they leave and return.
    barred: Vec<PlayerId>,
}

impl BuildingRules {
    pub(crate) fn new(id: u64) -> Self {
        Self { id, barred: Vec::new() }
    }

    pub(crate) fn allow(&mut self, player: PlayerId, is_allowed: bool) {
        self.barred.retain(|barred| *barred != player);
        self.barred.extend((!is_allowed).then_some(player));
        self.barred.drain(..self.barred.len().saturating_sub(MOST_BARRED));
    }
}

/// The host, and then whoever is not barred in the order of joining.
pub(super) fn editors(node: &Node<Hairpin>) -> Vec<PlayerId> {
    let Some(rules) = node.lobby().and_then(|lobby| lobby.building.as_ref()) else { return Vec::new() };
    let is_allowed = |id: &PlayerId| {
        Some(*id) != node.host_id() && !rules.barred.iter().take(MOST_BARRED).any(|it| it == id)
    };
    let guests = node.players().map(|player| player.id).filter(is_allowed);
    node.host_id().into_iter().chain(guests).take(MAX_BUILDERS).collect()
}
