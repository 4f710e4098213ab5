//! What the screens that connect to a room share: an address that was used before, the wait, and the password.

use std::net::{IpAddr, SocketAddr};

use egui::{Rect, Ui, Vec2, vec2};
use hairpin_room::{DEFAULT_PORT, MAX_PASSWORD_CHARS};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, GAP, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button, Field, Label};
use hairpin_ui::{focus, shapes, t};

use crate::ui::figures;

/// The longest host name, and a port.
pub(crate) const MOST_ADDRESS_CHARS: usize = 260;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    Given,
    Cancelled,
}

/// An address as short as a friend can type it.
pub(crate) fn to_type(ip: IpAddr, port: u16) -> String {
    if port == DEFAULT_PORT { ip.to_string() } else { SocketAddr::new(ip, port).to_string() }
}

/// Returns whether it was pressed.
pub(crate) fn recent_address(ui: &Ui, row: Rect, address: &str) -> bool {
    let pressed = widgets::list_item(ui, row, Label::new(format!("recent-{address}"), address)).clicked();
    text(address, theme::STRONG).clip(row.width() - 64.0).silent().left(ui, row.shrink2(vec2(16.0, 0.0)));
    shapes::chevron(ui, row.right_center() - vec2(20.0, 0.0), Vec2::RIGHT, 12.0, DIM);
    pressed
}

/// Returns whether the player gave up.
pub(crate) fn waiting(ui: &Ui, title: Message, address: &str) -> bool {
    widgets::dialog(ui, title, vec2(500.0, 230.0), |ui, mut space| {
        let mut line = space.cut_top(44.0);
        shapes::spinner(ui, line.cut_left(52.0).left_center() + vec2(18.0, 0.0), 15.0);
        text(address, Type::figure(24.0)).colour(DIM).shrink_to(ui, line.width()).left(ui, line);
        Button::new(t!("cancel")).show(ui, widgets::dialog_button(&mut space)) || focus::back(ui)
    })
}

/// `verb` is on the button that gives it, and `refused` is why the last would not do.
pub(crate) fn password(
    ui: &Ui,
    title: Message,
    verb: Message,
    typed: &mut String,
    refused: Option<&str>,
) -> Option<Answer> {
    widgets::dialog(ui, title, vec2(540.0, 260.0), |ui, mut space| {
        let field = Field::new(t!("password"), MAX_PASSWORD_CHARS).secret().preferred();
        let submitted = field.show(ui, space.cut_top(52.0), typed).submitted;
        if let Some(refused) = refused {
            text(refused, theme::SMALL).colour(BAD).left(ui, space.cut_top(34.0));
        }
        let [cancel, give] = space.cut_bottom(46.0).cut_right(386.0).columns(GAP);
        let cancelled = Button::new(t!("cancel")).show(ui, cancel) || focus::back(ui);
        let given = Button::primary(verb).show(ui, give) || submitted;
        given.then_some(Answer::Given).or(cancelled.then_some(Answer::Cancelled))
    })
}

/// The wait for a server, with `place` from 1. Returns whether the player took the way out.
pub(crate) fn queue(ui: &Ui, place: u32, words: &str, way_out: Message) -> bool {
    widgets::dialog(ui, t!("online-queue-title"), vec2(580.0, 270.0), |ui, mut space| {
        let mut middle = space.cut_top(88.0);
        let mut figure = middle.cut_left(170.0);
        caption(t!("online-queue-place")).colour(ACCENT).left(ui, figure.cut_bottom(18.0));
        text(figures::ordinal(place as usize), Type::figure(64.0))
            .shrink_to(ui, figure.width() - 20.0)
            .left(ui, figure);
        middle.cut_top(12.0);
        text(words, theme::BODY).colour(DIM).paragraph(ui, &mut middle, 4);
        let button = widgets::dialog_button(&mut space);
        shapes::spinner(ui, egui::pos2(space.min.x + 15.0, button.center().y), 13.0);
        Button::new(way_out).show(ui, button) || focus::back(ui)
    })
}
