//! Carries out the player's answer to advice on aids and the AI's level.

use hairpin_room::Command;

use super::Context;
use crate::settings::career::advice::Advice;

impl Advice {
    /// A solo room that is open gets the level too, so that its next race has it.
    pub(crate) fn apply(&self, cx: &mut Context) {
        let room = cx.room_view().filter(|room| room.is_solo);
        if let Some((mut options, level)) = room.map(|room| room.options.clone()).zip(self.level()) {
            options.ai_level = level;
            cx.command_room(Command::SetOptions(options));
        }
        self.take(&mut cx.player.career.value, &mut cx.player.settings.value);
    }

    pub(crate) fn dismiss(&self, cx: &mut Context) {
        self.decline(&mut cx.player.career.value);
    }
}
