//! Shown over any screen of a room while its host or its server cannot be heard.

use std::time::Duration;

use egui::{Align2, Ui, vec2};
use hairpin_room::RoomView;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, DIM, GAP};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, shapes, t};

use crate::flow::is_cut_off;
use crate::ui::connecting;

/// A room that is moved between servers is back sooner, and nobody need know.
const UNMENTIONED: Duration = Duration::from_millis(400);

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    CarryOnAlone,
    Leave,
}

/// For a search that has lasted for `waited`. A short outage or a change of host mends itself, so until
/// there is a choice to make this is only a strip.
pub(crate) fn show(ui: &Ui, view: &RoomView, waited: Duration) -> Option<Action> {
    let is_online = view.online.is_some();
    if !is_cut_off(view) {
        if !is_online || waited >= UNMENTIONED {
            strip(ui, &if is_online { t!("reconnecting-to-server") } else { t!("reconnecting") }, 0.3);
        }
        return None;
    }
    // A driver may be pressing the handbrake when this appears.
    focus::take_key(ui.ctx(), egui::Key::Space);
    if let Some(place) = view.online.and_then(|online| online.place_in_queue) {
        let words = t!("reconnecting-lost-server");
        return connecting::queue(ui, place, &words, t!("reconnecting-leave")).then_some(Action::Leave);
    }
    let has_other_guests = view.players.iter().any(|player| !player.is_me && !player.is_host);
    let (title, words) = match has_other_guests {
        true => (t!("reconnecting-cut-off"), t!("reconnecting-cut-off-advice")),
        false => (t!("reconnecting-no-host"), t!("reconnecting-no-host-advice")),
    };
    widgets::dialog(ui, title, vec2(580.0, 232.0), |ui, mut space| {
        let [leave, alone] = space.cut_bottom(46.0).columns(GAP);
        shapes::spinner(ui, space.cut_left(52.0).left_top() + vec2(18.0, 22.0), 15.0);
        text(words, theme::BODY).colour(DIM).paragraph(ui, &mut space, 3);
        let left = Button::new(t!("reconnecting-leave")).show(ui, leave) || focus::back(ui);
        Button::primary(t!("reconnecting-alone"))
            .show(ui, alone)
            .then_some(Action::CarryOnAlone)
            .or(left.then_some(Action::Leave))
    })
}

/// `down` is its place, as a share of the window's height.
pub(super) fn strip(ui: &Ui, words: &str, down: f32) {
    let words = text(words, theme::HEADING.sized(23.0));
    let size = vec2(words.size(ui).x + 104.0, 56.0);
    let strip = Align2::CENTER_TOP.anchor_size(ui.ctx().viewport_rect().lerp_inside([0.5, down]), size);
    shapes::plate(ui, strip, theme::DIALOG);
    let mut row = strip.shrink2(vec2(30.0, 0.0));
    shapes::spinner(ui, row.cut_left(26.0).center(), 11.0);
    words.right(ui, row);
}
