//! A room that is building has the editor in place of the lobby.

use hairpin_ui::t;

use super::{Flow, RoomPhase, ScreenGroup};
use crate::screens;

/// What a room is to [`Context::editor`](super::Context::editor).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorTie {
    None,
    /// It has been told to begin the work with this id, and has yet to say that it has.
    Opening(u64),
    Building(u64),
    /// A race alone on the editor's track. The room is left once that is over.
    Racing {
        has_begun: bool,
    },
}

impl EditorTie {
    pub(crate) fn building(self) -> Option<u64> {
        if let Self::Opening(id) | Self::Building(id) = self { Some(id) } else { None }
    }
}

impl Flow {
    /// Gives the player an editor on the room's track, and takes it away when the host has gone back to the lobby.
    pub(super) fn follow_building(&mut self) {
        let Some(room) = &mut self.cx.room else { return };
        match (room.phase(), room.editor, room.building().map(|view| view.id)) {
            (Some(RoomPhase::Building), EditorTie::Racing { has_begun: true }, _) => self.cx.room = None,
            (Some(RoomPhase::Building), tie @ (EditorTie::None | EditorTie::Building(_)), Some(id))
                if tie.building() != Some(id)
                    && !self.stack.has(ScreenGroup::RoomPhase(RoomPhase::Building)) =>
            {
                (room.editor, self.cx.editor) = (EditorTie::None, None);
                self.stack.push(screens::for_room(RoomPhase::Building, &self.cx));
            }
            (Some(RoomPhase::Lobby), EditorTie::Building(_), _) => {
                (room.editor, self.cx.editor) = (EditorTie::None, None);
                self.cx.messages.mention(t!("together-ended"));
            }
            _ => {}
        }
    }
}
