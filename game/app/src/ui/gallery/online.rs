//! The screens of playing through a master, and a server's window.

use std::time::Duration;

use egui::Ui;
use hairpin_headless::ServerView;
use hairpin_netcode::online::MasterError;
use hairpin_room::{Connection, Identity, OnlineRoom, OnlineView, RaceMode, RoomCode, RoomView, Wish};

use super::cast::Cast;
use crate::settings::Masters;
use crate::ui::screens::online::{self, Card, Form, Link};
use crate::ui::screens::{reconnecting, server};

pub(super) const MASTER: &str = "race.example.org";

fn codes() -> impl Iterator<Item = RoomCode> {
    ["K7M2QX", "3DWH9B", "TZ64PC", "R8NF5V"].into_iter().filter_map(|code| code.parse().ok())
}

fn rooms(cast: &Cast) -> Vec<OnlineRoom> {
    let room = |(index, code): (usize, RoomCode)| OnlineRoom {
        code,
        mode: if index == 2 { RaceMode::TrackDay } else { RaceMode::Race },
        track: Some(cast.catalogue.tracks[index].choice.clone()),
        server: ["Attic", "Frankfurt 2"][index % 2].into(),
        players: [5, 8, 41, 2][index],
        capacity: if index == 2 { 128 } else { 8 },
        racing: index > 0,
    };
    codes().enumerate().map(room).collect()
}

fn show(ui: &mut Ui, cast: &Cast, link: &Link, mut form: Form, waiting: Option<(Wish, Option<u32>)>) {
    let (mut known, mut master) = (Masters::default(), "");
    if !matches!(link, Link::NoMaster) {
        for address in ["192.168.1.20", MASTER] {
            known.remember(address, Identity::from_secret([1; 32]).public_key());
        }
        (master, form.address) = (MASTER, MASTER.into());
    }
    online::Screen { master, link, known: &known, catalogue: &cast.catalogue, waiting }.show(ui, &mut form);
}

pub(super) fn empty(ui: &mut Ui, cast: &Cast) {
    show(ui, cast, &Link::NoMaster, Form::default(), None);
}

pub(super) fn listed(ui: &mut Ui, cast: &Cast) {
    let error = Some((Card::Code, MasterError::NoSuchRoom.to_string()));
    show(ui, cast, &Link::Rooms(rooms(cast)), Form { code: "W4XG7J".into(), error, ..Form::default() }, None);
}

pub(super) fn queue(ui: &mut Ui, cast: &Cast) {
    show(ui, cast, &Link::Rooms(Vec::new()), Form::default(), Some((Wish::Quick(RaceMode::Race), Some(3))));
}

pub(super) fn other_identity(ui: &mut Ui, cast: &Cast) {
    let link = Link::OtherIdentity(Identity::from_secret([2; 32]).public_key());
    show(ui, cast, &link, Form::default(), None);
}

/// A server's room, as a driver or a watcher sees it.
pub(super) fn view(cast: &Cast, is_watcher: bool) -> RoomView {
    let mut view = RoomView { is_dedicated: true, starts_in: Some(12), ..cast.room(1) };
    let mut online = OnlineView::default();
    (online.code, online.private, online.is_watcher) = (codes().next(), !is_watcher, is_watcher);
    view.online = Some(online);
    view.players.remove(0);
    if is_watcher {
        view.players.iter_mut().for_each(|player| player.is_me = false);
        view.own_cars.clear();
    }
    view
}

pub(super) fn reconnecting(ui: &mut Ui, cast: &Cast) {
    let mut view =
        RoomView { connection: Connection::Searching { can_race_alone: false }, ..view(cast, false) };
    view.online.iter_mut().for_each(|online| online.place_in_queue = Some(1));
    reconnecting::show(ui, &view, Duration::from_secs(5));
}

pub(super) fn server(ui: &mut Ui, cast: &Cast) {
    let rooms: Vec<_> = rooms(cast).into_iter().step_by(2).collect();
    let view = ServerView {
        name: "Attic".into(),
        port: hairpin_room::DEFAULT_PORT,
        players: rooms.iter().map(|room| u32::from(room.players)).sum(),
        watchers: 3,
        draining: false,
        master: Some(Ok(())),
        rooms,
    };
    server::show(ui, Some(&view), &cast.catalogue, &mut server::Form::default());
}
