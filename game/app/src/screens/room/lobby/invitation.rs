//! Inviting a friend from afar: the button, what is said beside it, and the dialog with the invitation.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, Invitation, Relay, RelayStatus, RoomView};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, DIM, GAP, GOOD, PROBLEM, RADIUS, TEXT};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, shapes, t};

use super::invite::{copy, just_copied};
use super::{Action, Dialog, Form};
use crate::wording::Worded;

/// The relay that is in use, or that a new invitation would use. None for a public one.
fn own_relay<'a>(view: &'a RoomView, form: &'a Form) -> Option<&'a Relay> {
    let is_settled = view.invitation.is_some() || view.players.iter().any(|player| player.path.is_some());
    let chosen = || form.relay.as_ref()?.as_ref().ok();
    let relay = if is_settled || !view.is_host { view.relay.as_ref() } else { chosen() };
    relay.filter(|relay| !relay.is_public())
}

/// What stops friends from joining.
fn problem(view: &RoomView, form: &Form) -> Option<String> {
    match (view.relay_status, &form.relay) {
        (_, Some(Err(error))) if view.is_host && view.invitation.is_none() => Some(error.worded()),
        (RelayStatus::Failed(error), _) => Some(error.worded()),
        _ => None,
    }
}

/// Says whose relay it is before the button is pressed.
pub(super) fn note(view: &RoomView, form: &Form) -> Option<(Message, egui::Color32)> {
    Some(match own_relay(view, form) {
        _ if view.invitation.is_some() && !view.may_use_relay => (t!("invitation-note-lan-guest"), DIM),
        _ if view.is_host && problem(view, form).is_some() => (t!("invitation-note-failed"), PROBLEM),
        Some(relay) if view.is_host => (t!("invitation-note-own", host = relay.host()), DIM),
        None if view.is_host => (t!("invitation-note-public"), DIM),
        _ => return None,
    })
}

pub(super) fn button(ui: &Ui, rect: Rect, view: &RoomView, form: &mut Form) {
    let is_made = view.invitation.is_some() && view.may_use_relay;
    let label = if is_made { t!("invitation") } else { t!("invitation-invite") };
    if Button::new(label).enabled(view.is_host || view.invitation.is_some()).show(ui, rect) {
        form.dialog = Some(Dialog::Invitation);
        if view.invitation.is_none() {
            form.queued = invite(form);
        } else if !is_made {
            // The room's relay is settled, so this player's own choice of one does not matter.
            (form.copies_invitation, form.queued) = (true, Some(Action::Room(Command::Invite(None))));
        }
    }
}

fn invite(form: &mut Form) -> Option<Action> {
    form.copies_invitation = true;
    Some(Action::Room(Command::Invite(form.relay.clone().transpose().ok()?)))
}

pub(super) fn dialog(ui: &Ui, view: &RoomView, form: &mut Form) -> Option<Action> {
    let line = view.invitation.as_ref().map(Invitation::to_string);
    if let Some(line) = line.clone().filter(|_| std::mem::take(&mut form.copies_invitation)) {
        copy(ui, line, form);
        form.has_copied_invitation = true;
    }
    widgets::dialog(ui, t!("invitation-invite"), vec2(760.0, 400.0), |ui, mut space| {
        let [relay, change, copy_button, done] = space.cut_bottom(46.0).columns(GAP);
        let is_connecting = line.is_none() && view.relay_status == RelayStatus::Connecting;
        let problem = problem(view, form);
        let (headline, colour) = match &problem {
            Some(problem) => (problem.clone(), PROBLEM),
            None if is_connecting => (t!("invitation-connecting").into(), DIM),
            None if line.is_none() => (t!("invitation-none").into(), TEXT),
            None if form.has_copied_invitation => (t!("invitation-copied").into(), GOOD),
            None => (t!("invitation-send").into(), TEXT),
        };
        text(headline, theme::BODY).colour(colour).paragraph(ui, &mut space.row(46.0, 6.0), 2);
        well(ui, space.row(68.0, 12.0), line.as_deref(), is_connecting);
        let whose = match own_relay(view, form) {
            Some(relay) => t!("invitation-relay-own", host = relay.host()),
            None => t!("invitation-relay-public"),
        };
        let caution =
            if view.has_password { t!("invitation-caution-password") } else { t!("invitation-caution") };
        text(caution, theme::SMALL).left(ui, space.row(18.0, 4.0));
        text(whose, theme::SMALL).colour(DIM).paragraph(ui, &mut space, 3);

        let mut action = None;
        if view.is_host {
            if Button::new(t!("invitation-choose-relay")).show(ui, relay) {
                action = Some(Action::ChooseRelay);
            }
            let has_one = line.is_some() || is_connecting;
            let label = if has_one { t!("invitation-withdraw") } else { t!("invitation-new") };
            if Button::new(label).show(ui, change) {
                form.has_copied_invitation = false;
                action = if has_one { Some(Action::Room(Command::WithdrawInvitation)) } else { invite(form) };
            }
        }
        let label = if just_copied(ui, form) { t!("copied") } else { t!("copy") };
        let button = Button::new(label).named(t!("invitation-copy")).enabled(line.is_some());
        if let (true, Some(line)) = (button.show(ui, copy_button), line) {
            copy(ui, line, form);
        }
        if Button::primary(t!("done")).show(ui, done) || focus::back(ui) {
            (form.dialog, form.has_copied_invitation) = (None, false);
        }
        action
    })
}

fn well(ui: &Ui, rect: Rect, line: Option<&str>, is_connecting: bool) {
    ui.painter().rect_filled(rect, RADIUS, egui::Color32::from_black_alpha(110));
    if let Some(line) = line {
        let inside = rect.shrink2(vec2(16.0, 0.0));
        text(line, theme::BODY.sized(15.0)).wrap(inside.width(), 3).centre(ui, inside);
    } else if is_connecting {
        shapes::spinner(ui, rect.center(), 15.0);
    }
}
