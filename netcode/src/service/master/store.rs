//! Where masters keep what they know, and how several agree on it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};

use crate::core::impls::debug_with;

/// A key and its new value, or none to delete it.
pub type Write = (Vec<u8>, Option<Vec<u8>>);

/// Grows by one with each set of writes that a store takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub u64);

/// What comes of offering a store some writes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exchange {
    /// They are written, and this is the revision now.
    Written(Revision),
    /// Nothing is written, because others have written these since.
    Behind(Revision, Vec<Write>),
    /// Nothing is written, and the store cannot tell what has changed. This is all that it holds.
    Lost(Revision, Vec<Write>),
}

/// Records that several masters share. It knows nothing of what they mean.
///
/// Each master works on its own copy, and its result counts only if the store is still as that copy was. So one
/// piece of code places players whatever the store, and no place is given twice.
pub trait Store: Send {
    /// In one atomic step: takes `writes` if the store is at revision `seen`, and otherwise tells what has
    /// changed since. No writes leave the revision as it is.
    ///
    /// A master begins with a revision that no store reaches, to which the answer is [`Exchange::Lost`]. After an
    /// error it goes on alone, and tries again later.
    fn exchange(&mut self, seen: Revision, writes: &[Write]) -> std::io::Result<Exchange>;
}

/// A store in this process. Its clones share it.
#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<Memory>>);

debug_with!([] MemoryStore);

#[derive(Default)]
struct Memory {
    revision: Revision,
    records: BTreeMap<Vec<u8>, Vec<u8>>,
    /// The keys of the last revisions, the newest first.
    log: VecDeque<Vec<Vec<u8>>>,
}

impl MemoryStore {
    const REVISIONS_KEPT: usize = 256;
}

impl Store for MemoryStore {
    fn exchange(&mut self, seen: Revision, writes: &[Write]) -> std::io::Result<Exchange> {
        let Memory { revision, records, log } = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let with_value = |key: &Vec<u8>| (key.clone(), records.get(key).cloned());
        match revision.0.checked_sub(seen.0).filter(|behind| *behind <= log.len() as u64) {
            None => return Ok(Exchange::Lost(*revision, records.keys().map(with_value).collect())),
            Some(0) if writes.is_empty() => return Ok(Exchange::Written(seen)),
            Some(0) => {}
            Some(behind) => {
                let keys: BTreeSet<_> = log.iter().take(behind as usize).flatten().collect();
                return Ok(Exchange::Behind(*revision, keys.into_iter().map(with_value).collect()));
            }
        }
        for (key, value) in writes {
            match value {
                Some(value) => records.insert(key.clone(), value.clone()),
                None => records.remove(key),
            };
        }
        log.push_front(writes.iter().map(|(key, _)| key.clone()).collect());
        log.truncate(Self::REVISIONS_KEPT);
        revision.0 += 1;
        Ok(Exchange::Written(*revision))
    }
}
