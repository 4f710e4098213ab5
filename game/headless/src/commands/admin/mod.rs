//! `admin`: an operator's orders to a running server, or to a master and all its servers.

mod bans;
mod listing;

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use hairpin_netcode::admin::{Order, Outcome, Reply};
use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_ANNOUNCEMENT_CHARS;
use hairpin_room::RoomCode;
use hairpin_server::Admin;
use serde_json::json;

use self::listing::Listing;
use crate::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The folder that has admin.key [default: this one, or else where a master or a server keeps it by default]
    #[arg(long, value_name = "DIR", global = true)]
    dir: Option<PathBuf>,
    /// The master's or the server's address [default: the one in that folder's server.toml, or this machine]
    #[arg(long, value_name = "ADDRESS", global = true)]
    at: Option<String>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// List the servers and their rooms, private ones too
    Rooms,
    /// List the players and the watchers, with their keys and addresses
    Players {
        /// Only those of this room
        #[arg(long, value_name = "CODE")]
        room: Option<RoomCode>,
    },
    /// Remove a player or a watcher, who may come back
    Kick {
        /// Their name, their key, or the start of their key
        who: String,
    },
    /// Remove people, and keep them out from now on
    Ban(bans::BanArgs),
    /// Lift bans
    Unban {
        /// As `bans` lists it, the start of a key, or the name under which someone was banned
        #[arg(required = true)]
        who: Vec<String>,
    },
    /// List the bans
    Bans,
    /// Put a line in the chat of every room
    Announce {
        /// Up to 200 characters
        #[arg(required = true)]
        text: Vec<String>,
        /// Only of this room
        #[arg(long, value_name = "CODE")]
        room: Option<RoomCode>,
    },
    /// End a room's match with the standings as they are
    End {
        /// The room's
        code: RoomCode,
    },
    /// Close a room at once
    Close {
        /// The room's
        code: RoomCode,
    },
    /// Have a server hand its rooms over or finish their matches, and stop
    Drain {
        /// Its address or its name, as `rooms` gives them; not needed if there is only one
        server: Option<String>,
        /// Every server of the master
        #[arg(long, conflicts_with = "server")]
        all: bool,
    },
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let admin = &mut Admin::new(args.dir.as_deref(), args.at.as_deref())?;
    let done = |order: &str, count: u32, text: String| {
        output.emit("done", json!({ "order": order, "count": count }), text);
    };
    match &args.command {
        Command::Rooms => Listing::ask(admin)?.print_rooms(output)?,
        Command::Players { room } => Listing::ask(admin)?.print_people(output, *room)?,
        Command::Ban(ban) => bans::add(admin, ban, output)?,
        Command::Unban { who } => bans::lift(admin, who, output)?,
        Command::Bans => bans::list(admin, output)?,
        Command::Kick { who } => {
            let person = Listing::ask(admin)?.find(who)?.clone();
            let count = carry_out_once(admin, &Order::Kick(person.key), "they have left already")?;
            done("kick", count, format!("Removed {}.", person.name));
        }
        Command::Announce { text, room } => {
            let line = announcement(&text.join(" "))?;
            let replies = admin.order(&Order::Announce(*room, line), None)?;
            let count = count_done(&replies);
            if let Some(code) = room.filter(|_| count == 0) {
                all_answered(&replies)?;
                bail!("there is no room {code}; see `admin rooms`");
            }
            done(
                "announce",
                count,
                format!("Announced in {count} room{}.", if count == 1 { "" } else { "s" }),
            );
            all_answered(&replies)?;
        }
        Command::End { code } => {
            let otherwise = format!("there is no room {code} with a match on; see `admin rooms`");
            let count = carry_out_once(admin, &Order::EndMatch(*code), &otherwise)?;
            done("end", count, format!("Ended the match in room {code}."));
        }
        Command::Close { code } => {
            let otherwise = format!("there is no room {code}; see `admin rooms`");
            done(
                "close",
                carry_out_once(admin, &Order::CloseRoom(*code), &otherwise)?,
                format!("Closed room {code}."),
            );
        }
        Command::Drain { server, all } => {
            let only = (!all).then(|| Listing::ask(admin)?.server(server.as_deref())).transpose()?;
            let replies = admin.order(&Order::Drain, only)?;
            let draining = replies.iter().filter(|reply| reply.outcome.is_ok());
            let lines =
                Vec::from_iter(draining.map(|it| format!("{} at {} is draining.", it.name, it.address)));
            ensure!(!replies.is_empty(), "the master has no such server now");
            done("drain", count_done(&replies), lines.join("\n"));
            all_answered(&replies)?;
        }
    }
    Ok(())
}

/// It is refused, and not cut, if it is too long.
fn announcement(text: &str) -> anyhow::Result<String> {
    let line = clean_text(text, MAX_ANNOUNCEMENT_CHARS);
    ensure!(!line.is_empty(), "give some words to announce");
    let is_whole = line == clean_text(text, MAX_ANNOUNCEMENT_CHARS + 2);
    ensure!(is_whole, "an announcement may have {MAX_ANNOUNCEMENT_CHARS} characters; make two of it");
    Ok(line)
}

fn count_done(replies: &[Reply]) -> u32 {
    let count = |reply: &Reply| if let Ok(Outcome::Done(count)) = reply.outcome { count } else { 0 };
    replies.iter().map(count).fold(0, u32::saturating_add)
}

/// For an order about one person or room. A silent server matters only if no other had them.
fn carry_out_once(admin: &mut Admin, order: &Order, otherwise: &str) -> anyhow::Result<u32> {
    let replies = admin.order(order, None)?;
    match count_done(&replies) {
        0 => all_answered(&replies).and_then(|()| bail!("{otherwise}")),
        count => Ok(count),
    }
}

fn all_answered(replies: &[Reply]) -> anyhow::Result<()> {
    let failures = replies.iter().filter_map(|reply| Some((reply.address, reply.outcome.as_ref().err()?)));
    let failures: Vec<(SocketAddr, _)> = failures.collect();
    match failures.split_first() {
        None => Ok(()),
        Some(((address, error), [])) => bail!("the server at {address} is left out. {error}"),
        Some(((address, error), more)) => {
            bail!("the server at {address} and {} more are left out. {error}", more.len())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_announcement_is_one_clean_line_and_is_never_cut() {
        assert_eq!(announcement(" Back\r\nat\u{a0}five \u{202e}").unwrap(), "Back at five");
        assert!(announcement(&"é".repeat(200)).is_ok() && announcement(" \n").is_err());
        assert!(announcement(&"é".repeat(201)).is_err() && announcement(&("a".repeat(200) + " b")).is_err());
    }
}
