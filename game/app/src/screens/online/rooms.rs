//! A master's public rooms, or why there are none to show.

use egui::{Rect, Ui, vec2};
use hairpin_room::{OnlineRoom, PublicKey, Wish};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, RADIUS, RAISED, TEXT};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{shapes, t};

use super::{Action, Attempt, Card, Form, Link, View};
use crate::ui::catalogue::Catalogue;
use crate::ui::room_summary::{ROOM_HEIGHT, summary};

pub(super) fn show(ui: &mut Ui, rect: Rect, online: &View, form: &Form) -> Option<Action> {
    let mut space = shapes::panel(ui, rect).expand2(vec2(0.0, 4.0));
    let header = space.row(16.0, 10.0);
    caption(t!("rooms-title")).colour(ACCENT).left(ui, header);
    if form.show_error(ui, { space }.cut_bottom(38.0), Card::Rooms) {
        space.cut_bottom(50.0);
    }
    let (headline, advice) = match online.link {
        Link::Rooms(rooms) if !rooms.is_empty() => {
            let players = rooms.iter().map(|room| usize::from(room.players)).sum::<usize>();
            caption(t!("rooms-summary", players, rooms = rooms.len())).right(ui, header);
            let wish = list(ui, space, rooms, online.catalogue)?;
            return Some(Action::Find(Attempt { wish, card: Card::Rooms }, None));
        }
        Link::OtherIdentity(new) => return other_identity(ui, space, online, *new),
        Link::Rooms(_) => (t!("rooms-none"), t!("rooms-none-advice").into()),
        Link::Calling => (t!("rooms-calling"), String::new()),
        Link::Failed(error) => (t!("rooms-unreachable"), error.clone()),
        Link::NoMaster => (t!("rooms-no-master"), t!("rooms-no-master-advice").into()),
    };
    let mut middle = space.centred(vec2(600.0, 200.0));
    let mark = middle.row(84.0, 10.0).center();
    match online.link {
        Link::Failed(_) => shapes::alert(ui, mark + vec2(0.0, 8.0), 22.0),
        link => shapes::radar(ui, mark, !matches!(link, Link::NoMaster)),
    }
    text(headline, theme::HEADING.sized(22.0)).centre(ui, middle.row(30.0, 6.0));
    text(advice, theme::BODY).colour(DIM).centred_paragraph(ui, middle, 4);
    None
}

fn list(ui: &mut Ui, space: Rect, rooms: &[OnlineRoom], catalogue: &Catalogue) -> Option<Wish> {
    let mut wish = None;
    widgets::list(ui, space, "rooms", ROOM_HEIGHT, rooms, |ui, row, room| {
        let mut rest = row;
        let [join, watch] = rest.cut_right(212.0).shrink2(vec2(10.0, 11.0)).columns(0.0);
        if ui.is_rect_visible(row) {
            ui.painter().rect_filled(row, RADIUS, RAISED);
            summary(ui, rest, room, catalogue);
        }
        let code = room.code;
        let has_a_place = room.players < room.capacity;
        let joining = Label::new(format!("join-{code}"), t!("rooms-join", code));
        let watching = Label::new(format!("watch-{code}"), t!("rooms-watch", code));
        if Button::new(t!("join")).named(joining).enabled(has_a_place).show(ui, join) {
            wish = Some(Wish::Join(code));
        }
        if Button::new(t!("watch")).named(watching).show(ui, watch) {
            wish = Some(Wish::Watch(code));
        }
    });
    wish
}

fn other_identity(ui: &Ui, space: Rect, online: &View, new: PublicKey) -> Option<Action> {
    let mut space = space.centred(vec2(620.0, 330.0));
    let mut title = space.row(36.0, 12.0);
    shapes::alert(ui, title.cut_left(42.0).left_center() + vec2(14.0, 0.0), 14.0);
    text(t!("rooms-other-identity"), theme::HEADING.sized(22.0)).left(ui, title);
    let words = t!("rooms-other-identity-advice");
    text(words, theme::BODY).colour(DIM).paragraph(ui, &mut space, 3);
    space.cut_top(18.0);
    for (name, key, colour) in [
        (t!("rooms-identity-before"), online.known.identity(online.master), DIM),
        (t!("rooms-identity-now"), Some(new), TEXT),
    ] {
        caption(name).left(ui, space.row(16.0, 2.0));
        let key = key.map_or_else(|| t!("rooms-identity-unknown").into(), |key| key.to_string());
        text(key, theme::SMALL).colour(colour).left(ui, space.row(20.0, 12.0));
    }
    Button::new(t!("rooms-trust"))
        .show(ui, space.cut_bottom(46.0).cut_left(320.0))
        .then_some(Action::Trust(new))
}
