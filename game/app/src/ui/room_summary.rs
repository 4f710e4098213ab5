//! One of a server's rooms, as a row of a list.

use egui::{Rect, Ui, vec2};
use hairpin_room::OnlineRoom;
use hairpin_ui::layout::Cut;
use hairpin_ui::t;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, BAD, DIM, GOOD, Type};

use crate::ui::catalogue::Catalogue;
use crate::wording::Worded;

pub(crate) const ROOM_HEIGHT: f32 = 62.0;

/// Two lines, for a row of [`ROOM_HEIGHT`].
pub(crate) fn summary(ui: &Ui, row: Rect, room: &OnlineRoom, catalogue: &Catalogue) {
    let mut space = row.shrink2(vec2(16.0, 8.0));
    let mut top = space.cut_top(25.0);
    let players = text(format!("{}/{}", room.players, room.capacity), Type::figure(20.0));
    top.max.x = players.right(ui, top).min.x - 12.0;
    let track =
        room.track.as_ref().map_or_else(|| t!("rooms-own-track").into(), |track| catalogue.track_name(track));
    text(track, Type::figure(20.0)).clip(top.width()).left(ui, top);

    let is_open = room.mode.is_open();
    let (state, colour) = match room.racing {
        _ if room.players >= room.capacity => (t!("room-full"), BAD),
        true if is_open => (t!("rooms-track-open"), GOOD),
        true => (t!("room-racing"), DIM),
        false => (t!("room-in-the-lobby"), GOOD),
    };
    space.max.x = caption(state).colour(colour).right(ui, space).min.x - 12.0;
    let mode = room.mode.worded();
    text(format!("{mode}  ·  {}  ·  {}", room.code, room.server), theme::SMALL)
        .colour(DIM)
        .clip(space.width())
        .left(ui, space);
}
