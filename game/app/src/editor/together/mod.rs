//! The editor's side of a room: keeps the draft the same as the friends', and shows where they are.

mod builders;
mod racing;

use std::time::{Duration, Instant};

use egui::Ui;
use hairpin_room::{BuildCommand, BuildingView, Command, Draft, Presence, RoomError, Stage};
use hairpin_ui::t;

pub(crate) use self::builders::Builder;
use self::builders::Builders;
use self::racing::{Check, Purpose};
use crate::flow::{Context, EditorTie, FrameInfo, RoomConnection};
use crate::screens::{BuildingPanel, PanelOutcome};

/// Between two notices of edits that the host has refused.
const REFUSAL_INTERVAL: Duration = Duration::from_secs(4);

#[derive(Default)]
pub(crate) struct Together {
    builders: Builders,
    /// While it is open.
    panel: Option<BuildingPanel>,
    check: Option<Check>,
    /// What the player has asked for in the panel, which is shown without the draft.
    wants_lobby: bool,
    is_barred: bool,
    /// The room's count of refusals as it was last told, and when the next may be.
    refusals: u32,
    next_refusal: Option<Instant>,
}

impl Together {
    /// Call it once a frame, also while another screen covers the editor.
    pub(crate) fn update(
        &mut self,
        draft: &mut Draft,
        own: Option<Presence>,
        cx: &mut Context,
        frame: &FrameInfo,
    ) {
        host_on_a_free_port(draft, cx);
        if std::mem::take(&mut self.wants_lobby) {
            self.check = Some(Check::start(draft, Purpose::Lobby));
        }
        self.check.take_if(|check| check.finish(cx));

        let Some(id) = draft.building() else { return };
        let is_its_room = |room: &&RoomConnection| {
            room.editor.building() == Some(id) && !matches!(room.view().stage, Stage::Closed(_))
        };
        let Some(room) = cx.room.as_ref().filter(is_its_room) else {
            draft.go_on_alone();
            *self = Self::default();
            return cx.messages.mention(t!("together-alone"));
        };
        draft.take_commands().into_iter().for_each(|command| room.command(command));
        own.into_iter().for_each(|own| room.command(Command::Build(BuildCommand::Show(own))));
        if let Some(view) = room.building().filter(|view| view.id == id) {
            draft.follow(&view);
            self.builders.update(room.view(), &view, frame.now);
            self.mention_news(&view, cx, frame.now);
        }
    }

    fn mention_news(&mut self, view: &BuildingView, cx: &mut Context, now: Instant) {
        if std::mem::replace(&mut self.is_barred, !view.may_edit) == view.may_edit {
            cx.messages.mention(if view.may_edit {
                t!("together-may-edit-now")
            } else {
                t!("together-may-not-edit")
            });
        }
        if view.lost > self.refusals && self.next_refusal.is_none_or(|time| now >= time) {
            (self.refusals, self.next_refusal) = (view.lost, Some(now + REFUSAL_INTERVAL));
            cx.messages.mention(if view.may_edit {
                t!("together-refused")
            } else {
                t!("together-refused-barred")
            });
        }
    }

    /// Everyone else in the room.
    pub(crate) fn others(&self) -> &[Builder] {
        self.builders.shown()
    }

    /// Opens the panel, and hosts a room first if the player is alone.
    pub(crate) fn open(&mut self, draft: &mut Draft, cx: &mut Context) {
        if draft.building().is_none() {
            cx.host(cx.catalogue.options(&cx.settings().hosted));
            begin_building(draft, cx);
        }
        self.panel = Some(BuildingPanel::default());
    }

    /// The panel while it is open, and the news of a lost host. Show it before asking whether the player wants to go back.
    /// Returns whether they want to choose a relay.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> bool {
        match self.panel.as_mut().map(|panel| panel.show(ui, cx, frame)) {
            None => BuildingPanel::show_closed(ui, cx),
            Some(PanelOutcome::Open) => {}
            Some(PanelOutcome::Closed) => self.panel = None,
            Some(PanelOutcome::BackToLobby) => (self.panel, self.wants_lobby) = (None, true),
            Some(PanelOutcome::ChooseRelay) => return true,
        }
        false
    }

    pub(crate) fn can_race(&self, cx: &Context) -> bool {
        self.check.is_none() && cx.room_view().is_none_or(|view| view.is_host)
    }

    /// Against the AI, or for the whole room. It starts once the track has been found fit to race.
    pub(crate) fn race(&mut self, draft: &Draft, cx: &mut Context) {
        if self.can_race(cx) {
            self.check = Some(Check::start(draft, Purpose::Race));
        }
    }

    /// The editor is being closed. If this player hosts, another takes over.
    pub(crate) fn leave(&mut self, cx: &mut Context) {
        cx.room.take_if(|room| room.editor != EditorTie::None);
    }
}

/// Has the room that this player hosts build on `draft`.
pub(crate) fn begin_building(draft: &mut Draft, cx: &mut Context) {
    if let Some(room) = &mut cx.room {
        room.command(draft.share());
        room.editor = draft.building().map_or(EditorTie::None, EditorTie::Opening);
    }
}

/// Another game may have the usual port. The panel shows the address anyway, so there is nothing to ask.
fn host_on_a_free_port(draft: &mut Draft, cx: &mut Context) {
    let is_taken = |room: &RoomConnection| {
        matches!(
            (room.editor, &room.view().stage),
            (EditorTie::Opening(_), Stage::Closed(RoomError::Listen(_)))
        )
    };
    if cx.room.as_ref().is_some_and(|room| is_taken(room) && !room.is_on_any_port) {
        cx.host_on(0, cx.catalogue.options(&cx.settings().hosted));
        begin_building(draft, cx);
    }
}
