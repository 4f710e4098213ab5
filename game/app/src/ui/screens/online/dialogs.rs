//! What opens over the Online screen: the wait, the password and the recent masters.

use egui::{Rect, Ui, Vec2, vec2};
use hairpin_room::{RaceMode, Wish};

use super::{Action, Dialog, Form};
use crate::settings::Masters;
use crate::ui::layout::Cut;
use crate::ui::screens::join::MOST_PASSWORD_CHARS;
use crate::ui::text::{caption, text};
use crate::ui::theme::{self, ACCENT, BAD, DIM, GAP, Type};
use crate::ui::widgets::{self, Button, Field};
use crate::ui::{figures, focus, shapes};

/// Returns whether the player gave up.
pub(super) fn waiting(ui: &Ui, master: &str, wish: Wish, place: Option<u32>) -> bool {
    if let Some(place) = place {
        let words = "Every server is full or offline just now. You are sent on as soon as there is a place.";
        return queue(ui, place, words, "Cancel");
    }
    let title = match wish {
        Wish::Quick(RaceMode::TrackDay) => "Finding a track day".to_owned(),
        Wish::Private(_) => "Opening your room".to_owned(),
        Wish::Join(code) | Wish::Watch(code) => format!("Finding room {code}"),
        _ => "Finding a race".to_owned(),
    };
    widgets::dialog(ui, &title, vec2(500.0, 230.0), |ui, mut space| {
        let mut line = space.cut_top(44.0);
        shapes::spinner(ui, line.cut_left(52.0).left_center() + vec2(18.0, 0.0), 15.0);
        text(master, Type::figure(24.0)).colour(DIM).shrink_to(ui, line.width()).left(ui, line);
        Button::new("Cancel").show(ui, bottom_right(space)) || focus::back(ui)
    })
}

/// The wait for a server, with `place` from 1. Returns whether the player took the way out.
pub(in crate::ui::screens) fn queue(ui: &Ui, place: u32, words: &str, way_out: &str) -> bool {
    widgets::dialog(ui, "Waiting for a server", vec2(580.0, 270.0), |ui, mut space| {
        let mut middle = space.cut_top(88.0);
        let mut figure = middle.cut_left(170.0);
        caption("In the queue").colour(ACCENT).left(ui, figure.cut_bottom(18.0));
        text(figures::ordinal(place as usize), Type::figure(64.0))
            .shrink_to(ui, figure.width() - 20.0)
            .left(ui, figure);
        middle.cut_top(12.0);
        text(words, theme::BODY).colour(DIM).paragraph(ui, &mut middle, 4);
        let button = bottom_right(space);
        shapes::spinner(ui, egui::pos2(space.min.x + 15.0, button.center().y), 13.0);
        Button::new(way_out).show(ui, button) || focus::back(ui)
    })
}

pub(super) fn password(ui: &Ui, form: &mut Form) -> Option<Action> {
    widgets::dialog(ui, "This server has a password", vec2(540.0, 260.0), |ui, mut space| {
        let Some(Dialog::Password { attempt, typed, refused }) = &mut form.dialog else { return None };
        let field = Field::new("Password", MOST_PASSWORD_CHARS).secret().preferred();
        let submitted = field.show(ui, space.cut_top(52.0), typed).submitted;
        if let Some(refused) = refused {
            text(refused, theme::SMALL).colour(BAD).left(ui, space.cut_top(34.0));
        }
        let [cancel, go_on] = space.cut_bottom(46.0).cut_right(386.0).columns(GAP);
        let cancelled = Button::new("Cancel").show(ui, cancel) || focus::back(ui);
        let given = Button::primary("Go on").show(ui, go_on) || submitted;
        let action = given.then(|| Action::Find(*attempt, Some(typed.clone())));
        form.dialog.take_if(|_| given || cancelled);
        action
    })
}

pub(super) fn recent(ui: &Ui, known: &Masters, form: &mut Form) -> Option<Action> {
    const HEIGHT: f32 = 48.0;
    const MOST_SHOWN: usize = 6;
    let addresses: Vec<_> = known.addresses().collect();
    let height = HEIGHT * addresses.len().min(MOST_SHOWN) as f32;
    widgets::dialog(ui, "Recent masters", vec2(540.0, 174.0 + height), |ui, mut space| {
        let mut action = None;
        widgets::list(ui, space.cut_top(height), "masters", HEIGHT, &addresses, |ui, row, &address| {
            if widgets::list_item(ui, row, address).clicked() {
                action = Some(Action::Connect(address.to_owned()));
            }
            text(address, theme::STRONG)
                .clip(row.width() - 64.0)
                .silent()
                .left(ui, row.shrink2(vec2(16.0, 0.0)));
            shapes::chevron(ui, row.right_center() - vec2(20.0, 0.0), Vec2::RIGHT, 12.0, DIM);
        });
        if Button::new("Cancel").show(ui, bottom_right(space)) || focus::back(ui) || action.is_some() {
            form.dialog = None;
        }
        action
    })
}

fn bottom_right(mut space: Rect) -> Rect {
    space.cut_bottom(46.0).cut_right(190.0)
}
