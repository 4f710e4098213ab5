//! What opens over the Online screen: the wait, the password and the recent masters.

use egui::{Ui, vec2};
use hairpin_room::{Mode, Wish};
use hairpin_ui::layout::Cut;
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, t};

use super::{Action, Dialog, Form};
use crate::settings::Masters;
use crate::ui::connecting::{self, Answer};

/// Returns whether the player gave up.
pub(super) fn waiting(ui: &Ui, master: &str, wish: Wish, place: Option<u32>) -> bool {
    if let Some(place) = place {
        let words = t!("online-queue-advice");
        return connecting::queue(ui, place, &words, t!("cancel"));
    }
    let title = match wish {
        Wish::Quick(mode) => t!("online-finding", mode = mode.id()),
        Wish::Private(_) => t!("online-opening"),
        Wish::Join(code) | Wish::Watch(code) => t!("online-finding-room", code),
        _ => t!("online-finding", mode = Mode::default().id()),
    };
    connecting::waiting(ui, title, master)
}

pub(super) fn password(ui: &Ui, form: &mut Form) -> Option<Action> {
    let Some(Dialog::Password { attempt, typed, refused }) = &mut form.dialog else { return None };
    let answer = connecting::password(
        ui,
        t!("online-password-title"),
        t!("online-password-give"),
        typed,
        refused.as_deref(),
    )?;
    let action = (answer == Answer::Given).then(|| Action::Find(*attempt, Some(typed.clone())));
    form.dialog = None;
    action
}

pub(super) fn recent(ui: &Ui, known: &Masters, form: &mut Form) -> Option<Action> {
    const HEIGHT: f32 = 48.0;
    const MOST_SHOWN: usize = 6;
    let addresses: Vec<_> = known.addresses().collect();
    let height = HEIGHT * addresses.len().min(MOST_SHOWN) as f32;
    widgets::dialog(ui, t!("online-recent-masters"), vec2(540.0, 174.0 + height), |ui, mut space| {
        let mut action = None;
        widgets::list(ui, space.cut_top(height), "masters", HEIGHT, &addresses, |ui, row, &address| {
            if connecting::recent_address(ui, row, address) {
                action = Some(Action::Connect(address.to_owned()));
            }
        });
        if Button::new(t!("cancel")).show(ui, widgets::dialog_button(&mut space))
            || focus::back(ui)
            || action.is_some()
        {
            form.dialog = None;
        }
        action
    })
}
