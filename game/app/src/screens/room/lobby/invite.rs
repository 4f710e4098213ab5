//! How friends reach this room: its address, and behind a button its port, password, other addresses
//! and the way in from the internet.

use egui::{Rect, Ui, vec2};
use hairpin_netcode::Path;
use hairpin_room::{Command, Internet, Listening, MAX_PASSWORD_CHARS, RoomView, Stage};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, GAP, GOOD, ROW, Type};
use hairpin_ui::widgets::{self, Button, Field, Label, Row};
use hairpin_ui::{focus, shapes, t};

use super::{Dialog, Form, invitation};
use crate::ui::connecting::to_type;
use crate::wording::{Worded, internet_advice};

const HEIGHT: f32 = 132.0;
/// The part of that which a server's room does without.
const BUTTONS_HEIGHT: f32 = 42.0;
/// What the note about the relay adds to that.
const NOTE_HEIGHT: f32 = 36.0;
/// What the address for the internet adds to that.
const PUBLIC_HEIGHT: f32 = 24.0;
const COPIED_SECONDS: f64 = 1.5;

pub(super) fn copy(ui: &Ui, address: String, form: &mut Form) {
    ui.ctx().copy_text(address);
    form.copied_at = Some(ui.input(|input| input.time));
}

pub(super) fn just_copied(ui: &Ui, form: &Form) -> bool {
    form.copied_at.is_some_and(|then| ui.input(|input| input.time) - then < COPIED_SECONDS)
}

fn public_address(view: &RoomView) -> Option<String> {
    let Internet::Open(public) = view.listening.as_ref()?.internet else { return None };
    Some(to_type((*public.ip()).into(), public.port()))
}

pub(super) fn height(view: &RoomView, form: &Form) -> f32 {
    if view.online.is_some() {
        return HEIGHT;
    }
    HEIGHT - if view.is_dedicated { BUTTONS_HEIGHT } else { 0.0 }
        + invitation::note(view, form).map_or(0.0, |_| NOTE_HEIGHT)
        + public_address(view).map_or(0.0, |_| PUBLIC_HEIGHT)
}

pub(super) fn card(ui: &Ui, rect: Rect, view: &RoomView, form: &mut Form) {
    let own = view.listening.as_ref().and_then(|own| Some(to_type(own.addresses.first()?.ip, own.port)));
    let address = own.or(view.host_address.map(|host| to_type(host.ip().to_canonical(), host.port())));
    let mut space = shapes::panel(ui, rect).expand2(vec2(0.0, 4.0));
    let is_invited = address.is_none() && view.relay.is_some();
    let title = match view.has_password {
        _ if is_invited => t!("invitation-came-by"),
        true => t!("invite-join-with-password"),
        false if view.is_host => t!("invite-join-here"),
        false => t!("invite-join-at"),
    };
    caption(title).colour(ACCENT).left(ui, space.row(14.0, 6.0));
    let mut line = space.row(36.0, GAP);
    if is_invited {
        let is_relayed = view.me().is_some_and(|me| me.path == Some(Path::Relayed));
        let path = if is_relayed { t!("invitation-link-relayed") } else { t!("invitation-link-direct") };
        text(path, Type::figure(26.0)).shrink_to(ui, line.width()).left(ui, line);
    } else {
        let is_copied = just_copied(ui, form) && form.dialog != Some(Dialog::Invitation);
        let button = Button::new(if is_copied { t!("copied") } else { t!("copy") });
        let width = copy_width(ui, line.height());
        let is_pressed = button.enabled(address.is_some()).show(ui, line.cut_right(width));
        let lack =
            if view.stage == Stage::Connecting { t!("invite-opening") } else { t!("invite-no-network") };
        text(address.as_deref().unwrap_or(&lack), Type::figure(32.0))
            .shrink_to(ui, line.width() - 10.0)
            .left(ui, line);
        if let Some(address) = address.filter(|_| is_pressed) {
            copy(ui, address, form);
        }
    }
    if let Some(public) = public_address(view) {
        let line = space.cut_top(PUBLIC_HEIGHT).cut_top(16.0);
        text(t!("invite-from-internet", address = public), theme::SMALL).colour(GOOD).left(ui, line);
    }

    let mut buttons = space.row(36.0, 4.0);
    let more = view.listening.is_some().then(|| buttons.cut_right(132.0 + GAP).cut_right(132.0));
    if !view.is_dedicated {
        invitation::button(ui, buttons, view, form);
    }
    if more.is_some_and(|more| Button::new(t!("invite-more")).show(ui, more)) {
        (form.dialog, form.password) = (Some(Dialog::Network), view.own_password.clone().unwrap_or_default());
    }
    if let Some((note, colour)) = invitation::note(view, form) {
        text(note, theme::SMALL).colour(colour).paragraph(ui, &mut space, 2);
    }
}

pub(super) fn network(ui: &Ui, view: &RoomView, form: &mut Form) -> Option<Command> {
    const ADDRESS_HEIGHT: f32 = 40.0;
    const MOST_SHOWN: usize = 3;
    let Some(listening) = &view.listening else {
        form.dialog = None;
        return None;
    };
    let list_height = ADDRESS_HEIGHT * listening.addresses.len().min(MOST_SHOWN) as f32;
    widgets::dialog(ui, t!("invite-network"), vec2(660.0, 452.0 + list_height), |ui, mut space| {
        let [port, password] = space.row(44.0, 6.0).columns(12.0);
        let mut command = change_port(ui, port, space.row(40.0, 6.0), listening, view.has_password, form);
        let before = form.password.clone();
        Field::new(t!("password"), MAX_PASSWORD_CHARS).show(ui, password, &mut form.password);
        if form.password != before {
            command = Some(Command::SetPassword(form.password.clone()));
        }

        command = internet(ui, &mut space, listening, form).or(command);

        let header = space.row(16.0, 8.0);
        caption(t!("invite-addresses")).colour(ACCENT).left(ui, header);
        caption(if just_copied(ui, form) { t!("copied") } else { t!("invite-choose-to-copy") })
            .right(ui, header);
        widgets::list(
            ui,
            space.row(list_height, 14.0),
            "addresses",
            ADDRESS_HEIGHT,
            &listening.addresses,
            |ui, row, own| {
                let address = to_type(own.ip, listening.port);
                let pressed =
                    widgets::list_item(ui, row, Label::new(format!("address-{}", own.ip), &address))
                        .clicked();
                let mut row = row.shrink2(vec2(14.0, 0.0));
                row.max.x =
                    text(&own.adapter, theme::SMALL).colour(DIM).clip(160.0).right(ui, row).min.x - 12.0;
                text(&address, theme::STRONG).shrink_to(ui, row.width()).silent().left(ui, row);
                if pressed {
                    copy(ui, address, form);
                }
            },
        );
        let advice = t!("invite-advice");
        text(advice, theme::SMALL).colour(DIM).paragraph(ui, &mut space, 2);

        if Button::primary(t!("done")).show(ui, widgets::dialog_button(&mut space)) || focus::back(ui) {
            form.dialog = None;
            command = form.port.take().and_then(|typed| new_port(&typed, listening)).or(command);
        }
        command
    })
}

fn internet(ui: &Ui, space: &mut Rect, listening: &Listening, form: &mut Form) -> Option<Command> {
    let was_on = listening.internet != Internet::Off;
    let mut on = was_on;
    let [switch, beside] = space.row(ROW, 6.0).columns(12.0);
    Row::new(ui, switch, t!("invite-internet")).switch(&mut on);
    let colour = match listening.internet {
        Internet::Off | Internet::Asking => DIM,
        Internet::Open(address) => {
            if Button::new(t!("invite-copy-internet")).show(ui, beside) {
                copy(ui, to_type((*address.ip()).into(), address.port()), form);
            }
            GOOD
        }
        _ => BAD,
    };
    let advice = internet_advice(listening.internet, listening.port);
    text(advice, theme::SMALL).colour(colour).paragraph(ui, &mut space.row(44.0, 6.0), 2);
    (on != was_on).then_some(Command::OpenToInternet(on))
}

fn parse_port(typed: &str) -> Option<u16> {
    typed.trim().parse().ok().filter(|&port| port > 0)
}

fn new_port(typed: &str, listening: &Listening) -> Option<Command> {
    parse_port(typed).filter(|&port| port != listening.port).map(Command::SetPort)
}

/// The port changes on Enter or on leaving the field, never on a half-typed number.
fn change_port(
    ui: &mut Ui,
    field: Rect,
    mut note: Rect,
    listening: &Listening,
    has_password: bool,
    form: &mut Form,
) -> Option<Command> {
    let mut typed = form.port.take().unwrap_or_else(|| listening.port.to_string());
    let edit = Field::new(t!("invite-port"), u16::MAX.to_string().len()).show(ui, field, &mut typed);
    let problem = match parse_port(&typed) {
        None => Some(t!("invite-bad-port").into()),
        Some(_) => listening.problem.as_ref().map(Worded::worded),
    };
    let advice = match form.password.is_empty() {
        true if has_password => t!("invite-old-password"),
        true => t!("invite-no-password"),
        false => t!("invite-new-password"),
    };
    text(problem.as_deref().unwrap_or(&advice), theme::SMALL)
        .colour(if problem.is_some() { BAD } else { DIM })
        .paragraph(ui, &mut note, 2);
    if edit.active && !edit.submitted {
        form.port = Some(typed).filter(|typed| *typed != listening.port.to_string());
        return None;
    }
    new_port(&typed, listening)
}

/// Of a button that says "Copy" and then "Copied".
pub(super) fn copy_width(ui: &Ui, height: f32) -> f32 {
    let width = |label: &str| Button::width_for(ui, label, egui::vec2(92.0, height));
    width(&t!("copy")).max(width(&t!("copied")))
}
