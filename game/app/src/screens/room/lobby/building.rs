//! What is left of the lobby while the room is building: a dialog over the editor with the address, the people and the chat.

use egui::{Rect, Ui, vec2};
use hairpin_room::{BuildCommand, Command, MAX_BUILDERS, PlayerId, PlayerView};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, GUTTER, TEXT};
use hairpin_ui::widgets::{self, Button, Label, Row};
use hairpin_ui::{focus, shapes, t};

use super::{Action, Dialog, Form, View, chat, invitation, invite, page, players};
use crate::editor::together::begin_building;
use crate::editor::{Editor, TrackFile};
use crate::flow::{Context, FrameInfo, Transition};
use crate::screens::EditorScreen;
use crate::screens::room::{self, reconnecting};
use crate::ui::teams;

const ROW_HEIGHT: f32 = 38.0;
const SWITCH_WIDTH: f32 = 214.0;

#[derive(Default)]
pub(crate) struct BuildingPanel {
    form: Form,
    /// What has been chosen and not yet confirmed.
    asking: Option<WayOut>,
}

#[derive(Clone, Copy)]
pub(crate) enum WayOut {
    Close,
    Alone,
    Lobby,
}

#[derive(Debug, PartialEq)]
pub(crate) enum PanelOutcome {
    Open,
    Closed,
    BackToLobby,
    /// It stays open under the settings.
    ChooseRelay,
}

impl BuildingPanel {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> PanelOutcome {
        let Some(room) = &mut cx.room else { return PanelOutcome::Closed };
        if room.chat_draft.is_some() {
            let said = room::chat::dialog(ui, &room.shared_view(), &mut room.chat_draft);
            said.into_iter().for_each(|command| room.command(command));
            return PanelOutcome::Open;
        }
        let is_shared = room.view().players.len() > 1;
        let editors = room.building().map(|building| building.editors.clone()).unwrap_or_default();
        let (action, way_out) = if self.asking.is_some() {
            (None, self.confirm(ui))
        } else {
            let driver = cx.player.driver();
            self.form.relay = cx.chosen_relay();
            let Some(page) = page(cx, &driver, frame) else { return PanelOutcome::Closed };
            let (action, mut way_out) = page.show_building(ui, &editors, &mut self.form);
            self.asking = way_out.take_if(|way_out| is_shared && !matches!(way_out, WayOut::Close));
            (action, way_out)
        };
        match action {
            Some(Action::Room(command)) => cx.command_room(command),
            Some(Action::ChooseRelay) => return PanelOutcome::ChooseRelay,
            Some(Action::Chat) => cx.room.iter_mut().for_each(|room| room.chat_draft = Some(String::new())),
            _ => {}
        }
        cx.room.take_if(|_| matches!(way_out, Some(WayOut::Alone)));
        match way_out {
            None => PanelOutcome::Open,
            Some(WayOut::Close | WayOut::Alone) => PanelOutcome::Closed,
            Some(WayOut::Lobby) => PanelOutcome::BackToLobby,
        }
    }

    fn confirm(&mut self, ui: &Ui) -> Option<WayOut> {
        let (question, words) = match self.asking? {
            WayOut::Lobby => (t!("together-lobby-question"), t!("together-lobby-warning")),
            _ => (t!("together-alone-question"), t!("together-alone-warning")),
        };
        let is_agreed = widgets::confirm(ui, &question, &words, t!("yes"))?;
        self.asking.take().filter(|_| is_agreed)
    }

    /// What the editor shows of the room at any time.
    pub(crate) fn show_closed(ui: &Ui, cx: &Context) {
        if cx.room.as_ref().is_some_and(|room| room.searched_for.is_some()) {
            reconnecting::strip(ui, &t!("together-reconnecting"), 0.14);
        }
    }
}

/// Opens the editor on the lobby's track, for the whole room.
pub(super) fn begin(cx: &mut Context) -> Transition {
    let track = cx.room_view().and_then(|view| cx.catalogue.track(&view.options.track));
    let Some((document, file)) = track.and_then(|track| TrackFile::open(track, cx)) else {
        return Transition::Stay;
    };
    let mut editor = Editor::new(Some(document), file);
    editor.work.draft.iter_mut().for_each(|draft| begin_building(draft, cx));
    // A screen that shows an editor already goes on with this one.
    match cx.editor.replace(Box::new(editor)) {
        Some(_) => Transition::Stay,
        None => Transition::push(EditorScreen),
    }
}

impl View<'_> {
    /// Whether this player can have the room build on its track. A playlist would be lost.
    pub(super) fn can_begin_building(&self) -> bool {
        let view = self.view;
        let is_own_room = view.is_host && !view.is_solo && view.online.is_none();
        is_own_room && view.playlist.is_none() && self.catalogue.track(&view.options.track).is_some()
    }

    pub(crate) fn show_building(
        &self,
        ui: &mut Ui,
        editors: &[PlayerId],
        form: &mut Form,
    ) -> (Option<Action>, Option<WayOut>) {
        let view = self.view;
        match form.dialog {
            Some(Dialog::Invitation) => {
                return (form.queued.take().or_else(|| invitation::dialog(ui, view, form)), None);
            }
            Some(Dialog::Network) => {
                return (invite::network(ui, view, form).map(Action::Room), None);
            }
            Some(Dialog::Player(id)) => {
                return (players::card(ui, id, self, form).map(Action::Room), None);
            }
            _ => {}
        }
        widgets::dialog(ui, t!("together-title"), vec2(960.0, 600.0), |ui, mut space| {
            let mut buttons = space.cut_bottom(46.0);
            space.cut_bottom(GUTTER);
            let mut left = space.cut_left(super::SIDE_WIDTH + 40.0);
            space.cut_left(GUTTER);
            invite::card(ui, left.row(invite::height(view, form), GUTTER), view, form);
            let said = chat::show(ui, left, view, &mut form.chat);
            let allowed =
                self.builders(ui, space, editors, form).map(|command| Action::Room(Command::Build(command)));

            let is_done = Button::primary(t!("together-keep-building")).show(ui, buttons.cut_right(240.0));
            let leaves = Button::new(t!("together-go-on-alone")).show(ui, buttons.cut_left(220.0));
            buttons.cut_left(GAP);
            let to_lobby =
                view.is_host && Button::new(t!("together-to-lobby")).show(ui, buttons.cut_left(220.0));
            let ways = [
                (to_lobby, WayOut::Lobby),
                (leaves, WayOut::Alone),
                (is_done || focus::back(ui), WayOut::Close),
            ];
            (allowed.or(said), ways.into_iter().find_map(|(is_chosen, way)| is_chosen.then_some(way)))
        })
    }

    /// Who is here, and whether each may edit.
    fn builders(
        &self,
        ui: &mut Ui,
        rect: Rect,
        editors: &[PlayerId],
        form: &mut Form,
    ) -> Option<BuildCommand> {
        let view = self.view;
        let mut space = shapes::panel(ui, rect).expand(4.0);
        let header = space.row(16.0, 8.0).shrink2(vec2(4.0, 0.0));
        caption(t!("player-count", players = view.players.len())).colour(ACCENT).left(ui, header);
        let advice = match view.is_host {
            true => t!("together-host-advice", most = MAX_BUILDERS),
            false => t!("together-guest-advice"),
        };
        text(advice, theme::SMALL).colour(DIM).paragraph(
            ui,
            &mut space.cut_bottom(40.0).shrink2(vec2(4.0, 0.0)),
            2,
        );

        let mut command = None;
        widgets::list(ui, space, "builders", ROW_HEIGHT, &view.players, |ui, mut row, player| {
            let (switch, may_edit) = (row.cut_right(SWITCH_WIDTH), editors.contains(&player.id));
            row.cut_right(GUTTER);
            if builder(ui, row, player) {
                form.dialog = Some(Dialog::Player(player.id));
            }
            if player.is_host {
                return;
            }
            let can_change = view.is_host && (may_edit || editors.len() < MAX_BUILDERS);
            let (label, mut wanted) =
                (Label::new(format!("may-edit-{}", player.id.0), t!("together-may-edit")), may_edit);
            Row::new(ui, switch, label).editable(can_change).switch(&mut wanted);
            if wanted != may_edit {
                command = Some(BuildCommand::Allow(player.id, wanted));
            }
        });
        command
    }
}

/// Returns whether it was pressed.
fn builder(ui: &Ui, row: Rect, player: &PlayerView) -> bool {
    let label = Label::new(format!("player-{}-1", player.id.0), t!("players-item", name = player.name));
    let is_pressed = widgets::list_item(ui, row, label).clicked();
    let mut row = row.shrink2(vec2(10.0, 0.0));
    teams::chip(ui, row.cut_left(10.0).center(), 16.0, None, player.colour);
    row.cut_left(8.0);
    let link = players::link(player);
    let width = (link.size(ui).x * 0.9).clamp(56.0, 90.0);
    link.right(ui, row.cut_right(width));
    let colour = if player.is_me { ACCENT } else { TEXT };
    text(&player.name, theme::STRONG.sized(15.0)).colour(colour).clip(row.width()).left(ui, row);
    is_pressed
}
