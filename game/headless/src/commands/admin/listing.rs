//! Who is on, by all the servers' answers: printing it, and finding the person or the server that an operator means.

use std::net::SocketAddr;

use anyhow::bail;
use hairpin_netcode::admin::{Order, Outcome, Reply, RoomDetails, Visitor};
use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_LABEL_CHARS;
use hairpin_room::{PublicKey, RoomCode};
use hairpin_server::Admin;
use serde_json::json;

use super::all_answered;
use crate::Output;

/// Digits of a key that are shown, and the fewest that name someone.
const SHOWN_DIGITS: usize = 12;
const LEAST_DIGITS: usize = 6;

pub(super) struct Listing(Vec<Reply>);

pub(super) fn starts_key(text: &str, key: PublicKey) -> bool {
    let digits = text.trim().trim_start_matches("key=").to_ascii_lowercase();
    digits.len() >= LEAST_DIGITS && key.to_string().starts_with(&digits)
}

pub(super) fn is_same_name(typed: &str, name: &str) -> bool {
    clean_text(typed, MAX_LABEL_CHARS).to_lowercase() == name.to_lowercase()
}

fn short(key: PublicKey) -> String {
    key.to_string()[..SHOWN_DIGITS].to_owned()
}

fn rooms_of(reply: &Reply) -> &[RoomDetails] {
    if let Ok(Outcome::Rooms(rooms)) = &reply.outcome { rooms } else { &[] }
}

fn fact<'a>(room: &'a RoomDetails, name: &str) -> Option<&'a str> {
    room.facts.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
}

impl Listing {
    pub(super) fn ask(admin: &mut Admin) -> anyhow::Result<Self> {
        admin.order(&Order::Rooms, None).map(Self)
    }

    fn places(&self) -> impl Iterator<Item = (&Reply, &RoomDetails, &Visitor)> {
        let rooms = self.0.iter().flat_map(|reply| rooms_of(reply).iter().map(move |room| (reply, room)));
        rooms.flat_map(|(reply, room)| room.visitors.iter().map(move |visitor| (reply, room, visitor)))
    }

    pub(super) fn people(&self) -> impl Iterator<Item = &Visitor> {
        self.places().map(|(.., visitor)| visitor)
    }

    /// The one person who has this name, or whose key begins so.
    pub(super) fn find(&self, who: &str) -> anyhow::Result<&Visitor> {
        let is_meant = |visitor: &Visitor| is_same_name(who, &visitor.name) || starts_key(who, visitor.key);
        let found = Vec::from_iter(self.places().filter(|(.., visitor)| is_meant(visitor)));
        let Some((.., first)) = found.first() else {
            all_answered(&self.0)?;
            bail!("nobody who is on has the name or the key {who:?}; see `admin players`");
        };
        if found.iter().any(|(.., other)| other.key != first.key) {
            let each = found
                .iter()
                .map(|(_, room, it)| format!("{} in room {}", short(it.key), room.nameplate.code));
            bail!("{who:?} could be {}; give one of those keys", Vec::from_iter(each).join(" or "));
        }
        Ok(first)
    }

    /// The one server that has this address or name, or with None the only one.
    pub(super) fn server(&self, named: Option<&str>) -> anyhow::Result<SocketAddr> {
        let is_meant = |reply: &&Reply| {
            named.is_none_or(|named| {
                [reply.address.to_string(), reply.address.ip().to_string(), reply.name.clone()]
                    .iter()
                    .any(|name| is_same_name(named, name))
            })
        };
        match Vec::from_iter(self.0.iter().filter(is_meant))[..] {
            [only] => Ok(only.address),
            [] => bail!("there is no such server; see `admin rooms`"),
            ref several => {
                let addresses = Vec::from_iter(several.iter().map(|reply| reply.address.to_string()));
                bail!("that could be {}; give one of those addresses, or --all", addresses.join(" or "))
            }
        }
    }

    /// Watchers count for their room, on whichever server they are.
    pub(super) fn print_rooms(&self, output: Output) -> anyhow::Result<()> {
        let (mut lines, mut servers, mut rooms) = (Vec::new(), Vec::new(), Vec::new());
        for reply in self.0.iter().filter(|reply| reply.outcome.is_ok()) {
            let hosted = Vec::from_iter(rooms_of(reply).iter().filter(|room| !room.is_relayed));
            lines.push(format!("{} at {}: rooms {}", reply.name, reply.address, hosted.len()));
            servers.push(json!({ "name": reply.name, "address": reply.address }));
            for room in hosted {
                let (code, private, capacity) = (room.nameplate.code, room.nameplate.private, room.capacity);
                let players = room.visitors.iter().filter(|visitor| !visitor.is_watcher).count();
                let watchers =
                    self.places().filter(|(_, at, it)| at.nameplate.code == code && it.is_watcher).count();
                let [mode, track, host] = ["mode", "track", "host"].map(|name| fact(room, name));
                lines.push(format!(
                    "  {code}  {:<7}  {:<10} {:<21}  {:<7}  players {:<7}  watchers {watchers}{}",
                    if private { "private" } else { "public" },
                    mode.unwrap_or_default(),
                    track.unwrap_or_default(),
                    if room.in_match { "playing" } else { "lobby" },
                    format!("{players}/{capacity}"),
                    host.map(|host| format!("  host {host}")).unwrap_or_default(),
                ));
                rooms.push(json!({
                    "code": code.to_string(), "server": reply.address, "private": private, "mode": mode,
                    "track": track, "racing": room.in_match, "players": players, "capacity": capacity,
                    "watchers": watchers, "host": host,
                }));
            }
        }
        let text = if lines.is_empty() { "There are no servers.".to_owned() } else { lines.join("\n") };
        output.emit("rooms", json!({ "servers": servers, "rooms": rooms }), text);
        all_answered(&self.0)
    }

    /// The name comes last, since it can be of any width.
    pub(super) fn print_people(&self, output: Output, only: Option<RoomCode>) -> anyhow::Result<()> {
        let line = |[room, role, key, address, ping, name]: [&str; 6]| {
            format!("{room:<6}  {role:<7}  {key:<SHOWN_DIGITS$}  {address:<15}  {ping:>7}  {name}")
        };
        let mut places =
            Vec::from_iter(self.places().filter(|(_, at, _)| only.is_none_or(|it| it == at.nameplate.code)));
        places.sort_by_key(|(_, room, visitor)| (room.nameplate.code, visitor.is_watcher));
        let (mut lines, mut people) =
            (vec![line(["Room", "Is a", "Key", "Address", "Ping", "Name"])], Vec::new());
        for (reply, room, Visitor { key, name, address, is_watcher, ping, .. }) in places {
            let (code, ping) = (room.nameplate.code.to_string(), ping.map(|ping| ping.as_millis() as u64));
            lines.push(line([
                &code,
                if *is_watcher { "watcher" } else { "player" },
                &short(*key),
                &address.map_or("away".to_owned(), |address| address.to_string()),
                &ping.map(|ping| format!("{ping} ms")).unwrap_or_default(),
                name,
            ]));
            people.push(json!({
                "name": name, "key": key.to_string(), "address": address, "watcher": is_watcher, "ping_ms": ping,
                "room": code, "server": reply.address,
            }));
        }
        let text = if people.is_empty() { "Nobody is there.".to_owned() } else { lines.join("\n") };
        output.emit("players", json!({ "players": people }), text);
        all_answered(&self.0)
    }
}
