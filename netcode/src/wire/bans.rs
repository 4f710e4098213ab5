//! Whom a server or a master keeps out.

use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv4Addr};

use serde::{Deserialize, Serialize};

use crate::limits::{MAX_BAN_NOTE_CHARS, MAX_SERVICE_BANS};
use crate::{PublicKey, clean_text};

/// Someone whom a server does not admit, as a player or as a watcher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ban {
    /// A player, wherever they call from.
    Key(PublicKey),
    /// Whoever calls from here.
    Address(IpAddr),
    /// Whoever calls from the first of these addresses, the last, or one between them.
    Range(IpAddr, IpAddr),
}

impl Ban {
    /// Whether it names the player who has this key and calls from this address.
    pub fn covers(self, key: PublicKey, ip: IpAddr) -> bool {
        match self {
            Self::Key(banned) => banned == key,
            Self::Address(banned) => banned.to_canonical() == ip.to_canonical(),
            Self::Range(first, last) => (first..=last).contains(&ip.to_canonical()),
        }
    }

    fn canonical(self) -> Self {
        if let Self::Address(ip) = self { Self::Address(ip.to_canonical()) } else { self }
    }
}

/// Bans, each with its operator's note.
pub type Bans = BTreeMap<Ban, String>;

/// Bans to add and to lift. With none it changes nothing, and only asks for the list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BanChange {
    /// The note of one that is already there is replaced.
    pub add: Bans,
    /// Each as it was added. Lifting an address leaves a range that covers it.
    pub lift: Vec<Ban>,
}

impl BanChange {
    pub(crate) fn between(old: &Bans, new: &Bans) -> Self {
        let added = new.iter().filter(|(ban, note)| old.get(ban) != Some(note));
        Self {
            add: added.map(|(ban, note)| (*ban, note.clone())).collect(),
            lift: old.keys().copied().filter(|ban| !new.contains_key(ban)).collect(),
        }
    }
}

/// A list would have more than [`MAX_SERVICE_BANS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ListIsFull;

/// The bans that can change while a server or a master runs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BanList {
    pub(crate) in_force: Bans,
    /// The latest that were lifted, so that a master which has not heard of that does not bring them back.
    lifted: Vec<Ban>,
}

impl BanList {
    pub(crate) fn of(bans: impl IntoIterator<Item = (Ban, String)>) -> Self {
        let in_force = bans.into_iter().map(|(ban, note)| (ban.canonical(), note));
        Self { in_force: in_force.take(MAX_SERVICE_BANS).collect(), lifted: Vec::new() }
    }

    pub(crate) fn covers(&self, key: PublicKey, ip: IpAddr) -> bool {
        let least = Ipv4Addr::UNSPECIFIED.into();
        [Ban::Key(key), Ban::Address(ip.to_canonical())].iter().any(|ban| self.in_force.contains_key(ban))
            || self.in_force.range(Ban::Range(least, least)..).any(|(range, _)| range.covers(key, ip))
    }

    /// Makes all of the change or none. Returns how many bans have come or gone.
    pub(crate) fn apply(&mut self, change: &BanChange) -> Result<u32, ListIsFull> {
        let mut new = self.clone();
        let lifted = change.lift.iter().map(|ban| ban.canonical());
        let lifted = Vec::from_iter(lifted.filter(|ban| new.in_force.remove(ban).is_some()));
        let mut count = lifted.len() as u32;
        new.lifted.extend(lifted);
        for (ban, note) in &change.add {
            count += u32::from(new.in_force.insert(ban.canonical(), clean_note(note)).is_none());
        }
        if new.in_force.len() > MAX_SERVICE_BANS {
            return Err(ListIsFull);
        }
        new.lifted.retain(|ban| !new.in_force.contains_key(ban));
        new.lifted.drain(..new.lifted.len().saturating_sub(MAX_SERVICE_BANS));
        *self = new;
        Ok(count)
    }

    /// With those of `other` that it has never heard of, as far as there is space.
    #[cfg_attr(not(feature = "master"), expect(dead_code))]
    pub(crate) fn merged_with(&self, other: &Self) -> Self {
        let (mut merged, lifted) = (self.clone(), BTreeSet::from_iter(&self.lifted));
        let unknown = other
            .in_force
            .iter()
            .filter(|(ban, _)| !lifted.contains(ban) && !self.in_force.contains_key(ban));
        let space = MAX_SERVICE_BANS.saturating_sub(self.in_force.len());
        merged.in_force.extend(unknown.take(space).map(|(ban, note)| (*ban, note.clone())));
        merged
    }
}

/// A whole list must fit in one message, so the bytes are limited too.
pub(crate) fn clean_note(note: &str) -> String {
    let mut note = clean_text(note, MAX_BAN_NOTE_CHARS);
    note.truncate(note.floor_char_boundary(2 * MAX_BAN_NOTE_CHARS));
    note.trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::limits::MAX_HOST_MESSAGE_BYTES;
    use crate::testing::seeded;

    fn ip(number: u8) -> IpAddr {
        [192, 0, 2, number].into()
    }

    fn any_ban() -> impl Strategy<Value = Ban> {
        prop_oneof![
            (0..8_u8).prop_map(|number| Ban::Key(PublicKey([number; 32]))),
            (0..8_u8).prop_map(|number| Ban::Address(ip(number))),
            (0..8_u8, 0..8_u8).prop_map(|(first, last)| Ban::Range(ip(first), ip(last))),
        ]
    }

    fn any_bans() -> impl Strategy<Value = Bans> {
        prop::collection::btree_map(any_ban(), "[ab]?", 0..5)
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_list_covers_whom_any_of_its_bans_does(bans in any_bans(), key in 0..8_u8, from in 0..8_u8) {
            let (key, mapped) = (PublicKey([key; 32]), Ipv4Addr::new(192, 0, 2, from).to_ipv6_mapped());
            let is_covered = bans.keys().any(|ban| ban.covers(key, ip(from)));
            prop_assert_eq!(BanList::of(bans).covers(key, mapped.into()), is_covered);
        }

        #[test]
        fn a_change_leads_from_one_list_to_the_next_and_a_stale_copy_does_not_undo_it(
            old in any_bans(),
            new in any_bans(),
        ) {
            let stale = BanList::of(old.clone());
            let mut list = stale.clone();
            list.apply(&BanChange::between(&old, &new)).unwrap();
            prop_assert_eq!(&list.merged_with(&stale).in_force, &new);
            prop_assert_eq!(BanList::default().merged_with(&list).in_force, new);
        }
    }

    #[test]
    fn a_full_list_fits_in_a_message_and_takes_no_more() {
        let ban = |number: usize| {
            Ban::Range(std::net::Ipv6Addr::from_bits(number as u128).into(), [255; 16].into())
        };
        let note = clean_note(&"🏁".repeat(500));
        let mut list = BanList::of((0..MAX_SERVICE_BANS).map(|number| (ban(number), note.clone())));
        assert!(crate::wire::encode(&list).len() < MAX_HOST_MESSAGE_BYTES * 3 / 4);
        let mut change = BanChange { add: [(ban(usize::MAX), note)].into(), lift: Vec::new() };
        assert_eq!((list.apply(&change), list.in_force.len()), (Err(ListIsFull), MAX_SERVICE_BANS));
        change.lift.push(ban(0));
        assert_eq!(list.apply(&change), Ok(2));
    }
}
