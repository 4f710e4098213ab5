//! How far another thread has got with a map file.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

#[derive(Debug, Default)]
pub struct Progress {
    read_bytes: AtomicU64,
    total_bytes: AtomicU64,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// The share of the file that has been read, from 0 to 1. After that its laps are looked for.
    pub fn share_read(&self) -> f32 {
        let total = self.total_bytes.load(Ordering::Relaxed).max(1);
        self.read_bytes.load(Ordering::Relaxed).min(total) as f32 / total as f32
    }

    /// Makes the reading fail soon.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    pub(super) fn start(&self, total_bytes: u64) {
        self.total_bytes.store(total_bytes, Ordering::Relaxed);
    }

    pub(super) fn advance(&self, bytes: u64) {
        self.read_bytes.fetch_add(bytes, Ordering::Relaxed);
    }

    pub(super) fn finish(&self) {
        self.advance(self.total_bytes.load(Ordering::Relaxed));
    }
}
