//! `admin ban`, `admin unban` and `admin bans`.

use std::net::{IpAddr, Ipv6Addr};

use anyhow::{Context, bail, ensure};
use hairpin_netcode::admin::{BanChange, BanReport, Bans, Order, Outcome};
use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_BAN_NOTE_CHARS;
use hairpin_netcode::server::Ban;
use hairpin_server::{Admin, BanText, CONFIG_FILE, NotABan};
use serde_json::{Value, json};

use super::listing::{Listing, is_same_name, starts_key};
use crate::Output;

/// So many bans with the longest notes fit in one order.
const BANS_AN_ORDER: usize = 100;

#[derive(Debug, clap::Args)]
pub(super) struct BanArgs {
    /// Someone who is on, by name or the start of their key; a whole key; an address; or a range such as 192.0.2.0/24
    #[arg(required = true)]
    who: Vec<String>,
    /// Why, for the list of bans
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    /// Of someone who is on, do not ban the address too
    #[arg(long)]
    key_only: bool,
}

pub(super) fn add(admin: &mut Admin, args: &BanArgs, output: Output) -> anyhow::Result<()> {
    let (listing, mut bans) = (Listing::ask(admin)?, Bans::new());
    for who in &args.who {
        let (name, meant) = resolve(&listing, who, args.key_only)?;
        let note = Vec::from_iter(name.into_iter().chain(args.note.as_deref())).join(": ");
        bans.extend(meant.into_iter().map(|ban| (ban, clean_text(&note, MAX_BAN_NOTE_CHARS))));
    }
    let mut unsaved = None;
    for part in Vec::from_iter(bans.clone()).chunks(BANS_AN_ORDER) {
        unsaved = change(admin, BanChange { add: part.iter().cloned().collect(), lift: Vec::new() })?.unsaved;
    }
    print(output, "banned", "Banned ", &bans);
    saved(unsaved)
}

/// The bans that `who` stands for, and the name of the person if it is one who is on.
fn resolve<'a>(
    listing: &'a Listing,
    who: &str,
    key_only: bool,
) -> anyhow::Result<(Option<&'a str>, Vec<Ban>)> {
    if let Ok(BanText(ban)) = who.parse() {
        // A player can call themselves 0.0.0.0/0.
        let namesake = listing.people().find(|it| is_same_name(who, &it.name) && !who.contains('='));
        if let Some(person) = namesake {
            bail!("{who} is also someone's name; give their key {}, or address={}", person.key, who.trim());
        }
        let person = listing.people().find(|person| ban == Ban::Key(person.key));
        return Ok((person.map(|person| person.name.as_str()), vec![ban]));
    }
    let person = listing.find(who).map_err(|error| anyhow::anyhow!("{error}. For anyone else, {NotABan}"))?;
    // A new key costs nothing, so the address is banned too, unless it is this machine's or someone else's as well.
    let is_shared = |ban: &Ban| {
        let mut others = listing.people().filter(|other| other.key != person.key);
        others.any(|other| other.address.is_some_and(|ip| ban.covers(other.key, ip)))
    };
    let address = person.address.filter(|ip| !key_only && !ip.is_loopback()).map(household);
    let bans = [Ban::Key(person.key)].into_iter().chain(address.filter(|ban| !is_shared(ban)));
    Ok((Some(&person.name), bans.collect()))
}

/// One household has a whole IPv6 network of 64 bits.
fn household(ip: IpAddr) -> Ban {
    let IpAddr::V6(ip) = ip else { return Ban::Address(ip) };
    let hosts = u128::from(u64::MAX);
    let [first, last] = [ip.to_bits() & !hosts, ip.to_bits() | hosts].map(Ipv6Addr::from_bits);
    Ban::Range(first.into(), last.into())
}

pub(super) fn lift(admin: &mut Admin, who: &[String], output: Output) -> anyhow::Result<()> {
    let (report, mut bans) = (change(admin, BanChange::default())?, Bans::new());
    for who in who {
        let exact = who.parse().ok().map(|BanText(ban)| ban);
        ensure!(
            exact.is_none_or(|ban| !report.configured.contains(&ban)),
            "{who} is banned under [bans] in {CONFIG_FILE}; take it out there"
        );
        let is_meant = |(ban, note): &(&Ban, &String)| match (exact, **ban) {
            (Some(exact), ban) => exact == ban,
            (None, Ban::Key(key)) if starts_key(who, key) => true,
            (None, _) => {
                note.split(": ").next().is_some_and(|name| !name.is_empty() && is_same_name(who, name))
            }
        };
        let meant =
            Vec::from_iter(report.bans.iter().filter(is_meant).map(|(ban, note)| (*ban, note.clone())));
        ensure!(!meant.is_empty(), "there is no ban of {who:?}; see `admin bans`");
        bans.extend(meant);
    }
    let mut unsaved = None;
    for part in Vec::from_iter(bans.keys().copied()).chunks(BANS_AN_ORDER) {
        unsaved = change(admin, BanChange { add: Bans::new(), lift: part.to_vec() })?.unsaved;
    }
    print(output, "unbanned", "Lifted the ban of ", &bans);
    saved(unsaved)
}

pub(super) fn list(admin: &mut Admin, output: Output) -> anyhow::Result<()> {
    let BanReport { mut bans, configured, unsaved, .. } = change(admin, BanChange::default())?;
    bans.extend(configured.into_iter().map(|ban| (ban, format!("in {CONFIG_FILE}"))));
    print(output, "bans", "", &bans);
    saved(unsaved)
}

fn change(admin: &mut Admin, change: BanChange) -> anyhow::Result<BanReport> {
    let reply = admin.order(&Order::Bans(change), None)?.pop().context("nobody answered")?;
    let Outcome::Bans(report) = reply.outcome? else { bail!("the answer is not about bans") };
    Ok(report)
}

fn saved(unsaved: Option<String>) -> anyhow::Result<()> {
    unsaved.map_or(Ok(()), |why| bail!("the bans are in force, but are not saved for a restart: {why}"))
}

fn print(output: Output, event: &str, lead: &str, bans: &Bans) {
    let line = |(ban, note): (&Ban, &String)| match note.as_str() {
        "" => format!("{lead}{}", BanText(*ban)),
        note => format!("{lead}{}  ({note})", BanText(*ban)),
    };
    let fields = bans.iter().map(|(ban, note)| json!({ "who": BanText(*ban).to_string(), "note": note }));
    let text = if bans.is_empty() {
        "There are no bans.".into()
    } else {
        Vec::from_iter(bans.iter().map(line)).join("\n")
    };
    output.emit(event, json!({ "bans": Value::from_iter(fields) }), text);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_on_ipv6_is_banned_with_their_network() {
        let shown = |ip: &str| BanText(household(ip.parse().unwrap())).to_string();
        assert_eq!([shown("2001:db8:0:7::9"), shown("192.0.2.9")], ["2001:db8:0:7::/64", "192.0.2.9"]);
    }
}
