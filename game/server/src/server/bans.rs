//! The `[bans]` table of `server.toml`.

use hairpin_netcode::server::Ban;
use serde::Deserialize;

use crate::admin::BanText;

/// A list is None if the file does not have it. Either takes keys, addresses and ranges.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Bans {
    keys: Option<Vec<BanText>>,
    addresses: Option<Vec<BanText>>,
}

impl Bans {
    pub(super) fn all(&self) -> Vec<Ban> {
        self.keys.iter().chain(&self.addresses).flatten().map(|entry| entry.0).collect()
    }

    /// Takes the lists that `newer` has. A list that it lacks may have been cut off, so the old one stays. Returns
    /// whether any ban was kept for that reason.
    pub(super) fn update(&mut self, newer: Self) -> bool {
        let mut has_kept = false;
        for (list, newer) in [(&mut self.keys, newer.keys), (&mut self.addresses, newer.addresses)] {
            match newer {
                Some(_) => *list = newer,
                None => has_kept |= list.as_ref().is_some_and(|list| !list.is_empty()),
            }
        }
        has_kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_list_that_is_there_lifts_a_ban() {
        let read = |text: &str| toml::from_str::<Bans>(text).unwrap();
        let mut bans = read("keys = []\naddresses = ['192.0.2.9']");
        assert!(bans.update(read("")) && bans.update(read("keys = []")));
        assert_eq!(bans.all(), [Ban::Address([192, 0, 2, 9].into())]);
        assert!(!bans.update(read("addresses = []")));
        assert_eq!(bans.all(), []);
    }
}
