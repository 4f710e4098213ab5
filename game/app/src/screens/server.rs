//! The small window of a dedicated server: how it is, and a way to stop it.

use egui::{Ui, Vec2, vec2};
use hairpin_server::ServerView;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, fact, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, FAINT, GAP, GOOD, RADIUS, RAISED};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{shapes, t};

use crate::ui::catalogue::Catalogue;
use crate::ui::room_summary::{ROOM_HEIGHT, summary};
use crate::wording::Worded;

/// In points.
pub(crate) const SIZE: Vec2 = vec2(640.0, 480.0);

#[derive(Default)]
pub(crate) struct Form {
    /// A stop in good order has been asked for here.
    stopping: bool,
    /// Whether to stop at once is being asked.
    asking: bool,
    /// Why the server could not start.
    pub(crate) failure: Option<String>,
}

/// The first lets the races finish, and the second ends them.
#[derive(Debug, PartialEq)]
pub(crate) struct Stop;

impl Form {
    /// For the Stop button and the window's close box alike. A second press asks before it ends any race.
    pub(crate) fn press_stop(&mut self, view: Option<&ServerView>) -> Option<Stop> {
        self.asking = self.is_stopping(view);
        self.stopping = true;
        (!self.asking).then_some(Stop)
    }

    fn is_stopping(&self, view: Option<&ServerView>) -> bool {
        self.stopping || view.is_some_and(|view| view.draining)
    }
}

/// There is no `view` until the server has started.
pub(crate) fn show(
    ui: &mut Ui,
    view: Option<&ServerView>,
    catalogue: &Catalogue,
    form: &mut Form,
) -> Option<Stop> {
    ui.painter().rect_filled(ui.ctx().viewport_rect(), 0.0, theme::DIALOG);
    if let Some(failure) = &form.failure {
        return widgets::message(ui, &t!("server-cannot-start"), failure).then_some(Stop);
    }
    let mut space = ui.ctx().viewport_rect().centred(SIZE).shrink(24.0);
    let mut header = space.row(36.0, 6.0);
    shapes::plate(ui, header.cut_left(11.0).shrink2(vec2(0.0, 6.0)), ACCENT);
    header.cut_left(8.0);
    let name = view.map_or_else(|| t!("server-starting").into(), |view| view.name.clone());
    text(name, theme::HEADING).shrink_to(ui, header.width()).left(ui, header);

    let mut footer = space.cut_bottom(46.0);
    space.cut_bottom(14.0);
    let is_stopping = form.is_stopping(view);
    let pressed = Button::new(if is_stopping { t!("server-stop-now") } else { t!("server-stop") })
        .show(ui, footer.cut_right(160.0));
    footer.cut_right(16.0);
    let (words, colour) = match is_stopping {
        true => (t!("server-stopping"), ACCENT),
        false => (t!("server-stop-advice"), DIM),
    };
    text(words, theme::SMALL).colour(colour).wrap(footer.width(), 2).left(ui, footer);
    if let Some(view) = view {
        status(ui, space, view, catalogue);
    }

    if !form.asking {
        return pressed.then(|| form.press_stop(view)).flatten();
    }
    let players = view.map_or(0, |view| view.players);
    let agreed =
        widgets::confirm(ui, &t!("server-stop-question"), &t!("server-stop-warning", players), t!("yes"))?;
    form.asking = false;
    agreed.then_some(Stop)
}

fn status(ui: &mut Ui, mut space: egui::Rect, view: &ServerView, catalogue: &Catalogue) {
    let (words, colour) = match &view.master {
        _ if view.draining => (t!("server-draining"), ACCENT),
        None => (t!("server-no-master"), FAINT),
        Some(Ok(())) => (t!("server-listed"), GOOD),
        Some(Err(why)) => (t!("server-not-listed", why = why.worded()), BAD),
    };
    let mut line = space.row(40.0, 10.0);
    ui.painter().circle_filled(line.cut_left(19.0).left_center() + vec2(5.0, 0.0), 5.0, colour);
    text(words, theme::SMALL).colour(DIM).wrap(line.width(), 2).left(ui, line);

    let [port, rooms, players, watchers] = space.row(42.0, 18.0).columns(GAP);
    fact(ui, port, &t!("server-udp-port"), &view.port.to_string());
    fact(ui, rooms, &t!("server-rooms"), &view.rooms.len().to_string());
    fact(ui, players, &t!("server-players"), &view.players.to_string());
    fact(ui, watchers, &t!("server-watchers"), &view.watchers.to_string());

    if view.rooms.is_empty() {
        ui.painter().rect_filled(space, RADIUS, RAISED);
        caption(t!("server-no-rooms")).centre(ui, space);
        return;
    }
    widgets::list(ui, space, "rooms", ROOM_HEIGHT, &view.rooms, |ui, row, room| {
        if ui.is_rect_visible(row) {
            ui.painter().rect_filled(row, RADIUS, RAISED);
            summary(ui, row, room, catalogue);
        }
    });
}
