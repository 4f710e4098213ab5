//! Who is in the room, and the card on which the host can remove someone or hand the room to them.

use egui::{Rect, Ui, vec2};
use hairpin_netcode::Path;
use hairpin_room::{Command, PlayerId, PlayerView, RoomView, Seat};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, fact, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, GAP, GOOD, TEXT};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, shapes, t};

use super::{Dialog, Form, View};
use crate::ui::teams;

const ROW_HEIGHT: f32 = 34.0;
/// With more, the rows are closer together and then scroll.
const ROOMY_ROWS: usize = 6;
const TIGHT_ROW_HEIGHT: f32 = 26.0;
const TIGHT_ROWS: usize = 8;
const TRIM: f32 = 56.0;
/// From here on a ping is shown as poor, in milliseconds.
const POOR_PING: u128 = 150;

fn row_height(view: &RoomView) -> f32 {
    if view.people().count() <= ROOMY_ROWS { ROW_HEIGHT } else { TIGHT_ROW_HEIGHT }
}

pub(super) fn height(view: &RoomView) -> f32 {
    TRIM + row_height(view) * view.people().count().clamp(1, TIGHT_ROWS) as f32
}

pub(super) fn list(ui: &mut Ui, rect: Rect, lobby: &View, form: &mut Form) {
    let players: Vec<_> = lobby.view.people().collect();
    let mut space = shapes::panel(ui, rect).expand(4.0);
    let header = space.row(16.0, 8.0).shrink2(vec2(4.0, 0.0));
    caption(t!("player-count", players = players.len())).colour(ACCENT).left(ui, header);
    // A playlist's first round begins a new table.
    let is_new = lobby.view.playlist.as_ref().is_some_and(|playlist| playlist.rounds_run == 0);
    let scored = !is_new && players.iter().any(|player| player.points > 0);
    widgets::list(ui, space, "players", row_height(lobby.view), &players, |ui, row, player| {
        let id = format!("player-{}-{}", player.id.0, player.seat.0 + 1);
        if widgets::list_item(ui, row, Label::new(id, t!("players-item", name = player.name))).clicked() {
            form.dialog = Some(Dialog::Player(player.id));
        }
        let mut row = row.shrink2(vec2(10.0, 0.0));
        teams::chip(ui, row.cut_left(10.0).center(), 16.0, player.team, player.colour);
        row.cut_left(8.0);
        let link = link(player);
        let width = (link.size(ui).x * 0.9).clamp(56.0, 90.0);
        link.right(ui, row.cut_right(width));
        let mark = row.cut_right(20.0).center();
        if player.ready {
            shapes::tick(ui, mark, 13.0, GOOD);
        }
        if let Some(path) = player.path.filter(|_| player.seat == Seat::FIRST) {
            let (word, colour) = match path {
                Path::Direct => (t!("players-direct"), DIM),
                Path::Relayed => (t!("players-relayed"), ACCENT),
            };
            row.max.x =
                text(word, theme::SMALL).colour(colour).right(ui, row.translate(vec2(-4.0, 0.0))).min.x - 4.0;
        }
        let aside = if player.sits_out {
            t!("players-sits-out").into()
        } else if scored {
            t!("players-points", points = player.points).into()
        } else if player.path.is_some() {
            // The name needs the room, and their card has the car.
            String::new()
        } else {
            car_name(player, lobby)
        };
        row.max.x =
            text(aside, theme::SMALL).colour(DIM).clip(80.0).right(ui, row.translate(vec2(-4.0, 0.0))).min.x
                - 8.0;
        let colour = if player.is_me { ACCENT } else { TEXT };
        text(&player.name, theme::STRONG.sized(15.0)).colour(colour).clip(row.width()).left(ui, row);
    });
}

fn car_name(player: &PlayerView, lobby: &View) -> String {
    lobby.catalogue.car(&player.car, lobby.view.options.car.as_ref()).name()
}

pub(super) fn link(player: &PlayerView) -> hairpin_ui::text::Text {
    match player.ping.map(|ping| ping.as_millis()) {
        _ if player.seat != Seat::FIRST => caption(t!("players-split")),
        _ if player.absent => caption(t!("players-away")).colour(BAD),
        _ if player.is_host => caption(t!("players-host")),
        Some(ping) => text(t!("milliseconds", number = ping), theme::SMALL)
            .colour(if ping < POOR_PING { DIM } else { BAD })
            .tabular(),
        None => caption(""),
    }
}

pub(super) fn card(ui: &Ui, id: PlayerId, lobby: &View, form: &mut Form) -> Option<Command> {
    let Some(player) = lobby.view.players.iter().find(|player| player.id == id) else {
        form.dialog = None;
        return None;
    };
    widgets::dialog(ui, Label::new("player", &player.name), vec2(720.0, 236.0), |ui, mut space| {
        let [car, vote, points] = space.cut_top(48.0).columns(GAP);
        fact(ui, car, &t!("car"), &car_name(player, lobby));
        fact(
            ui,
            vote,
            &t!("vote"),
            &player
                .vote
                .as_ref()
                .map_or_else(|| t!("any-track").into(), |track| lobby.catalogue.track_name(track)),
        );
        fact(ui, points, &t!("points"), &player.points.to_string());

        let [host, kick, ban, close] = space.cut_bottom(46.0).columns(GAP);
        let mut command = None;
        if lobby.view.is_host && !player.is_me {
            let hand_over = Button::new(t!("players-make-host")).enabled(!player.absent);
            let handed = hand_over.show(ui, host).then_some(Command::HandOver(id));
            let kicked =
                Button::new(t!("players-kick")).show(ui, kick).then_some(Command::Kick(id)).or(handed);
            command = Button::new(t!("players-ban")).show(ui, ban).then_some(Command::Ban(id)).or(kicked);
        }
        if Button::primary(t!("players-close")).show(ui, close) || focus::back(ui) || command.is_some() {
            form.dialog = None;
        }
        command
    })
}
