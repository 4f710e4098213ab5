//! Keeps an operator's bans through a restart, in a place that the operator may also edit.

use std::io;

use super::{BanChange, Bans};
use crate::wire::bans::{BanList, clean_note};

/// Where a server or a master keeps its bans, such as a file. It may block, and is used only when they change.
pub trait BanStore: Send {
    /// None if nothing has been saved.
    fn load(&mut self) -> io::Result<Option<Bans>>;
    /// Replaces what is there. It is called only after a `load` that has succeeded.
    fn save(&mut self, bans: &Bans) -> io::Result<()>;
}

#[derive(Default)]
pub(crate) struct StoredBans {
    store: Option<Box<dyn BanStore>>,
    /// What the store held when it was last read or written.
    known: Bans,
}

impl StoredBans {
    pub(crate) fn open(store: impl BanStore + 'static) -> io::Result<(Self, BanList)> {
        let mut stored = Self { store: Some(Box::new(store)), known: Bans::new() };
        stored.known = stored.load()?.unwrap_or_default();
        let list = BanList::of(stored.known.clone());
        Ok((stored, list))
    }

    fn load(&mut self) -> io::Result<Option<Bans>> {
        let loaded = self.store.as_mut().map(|store| store.load()).transpose()?.flatten();
        Ok(loaded
            .map(|bans| BanList::of(bans.into_iter().map(|(ban, note)| (ban, clean_note(&note)))).in_force))
    }

    /// What someone else has changed in the store. One that has gone lifts no ban.
    pub(crate) fn take_edits(&mut self) -> io::Result<BanChange> {
        let Some(loaded) = self.load()? else { return Ok(BanChange::default()) };
        Ok(BanChange::between(&std::mem::replace(&mut self.known, loaded), &self.known))
    }

    /// Never overwrites what cannot be read, or edits that have not been taken. Returns why it has failed, if it has.
    pub(crate) fn save(&mut self, bans: &Bans) -> Option<String> {
        let mut save = || {
            match self.load()? {
                Some(loaded) if loaded == *bans => {}
                None if bans.is_empty() => {}
                Some(loaded) if loaded != self.known => {
                    return Err(io::Error::other("they are being edited"));
                }
                _ => self.store.iter_mut().try_for_each(|store| store.save(bans))?,
            }
            self.known.clone_from(bans);
            Ok(())
        };
        let error: io::Error = save().err()?;
        tracing::warn!(%error, "cannot save the bans");
        Some(error.to_string())
    }
}
