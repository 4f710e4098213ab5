//! Where a guest last heard that the objects beyond its horizon are.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;

use crate::limits::{DOT_INTERVAL, MAX_OBJECTS};
use crate::{ObjectId, Time};

/// A far object's last known place is kept through three lost reports.
const LIFE: Duration = DOT_INTERVAL.saturating_mul(4);

#[derive(Clone, Copy)]
pub(crate) struct Dot {
    from: Vec3,
    pub(crate) to: Vec3,
    heard: Time,
}

impl Dot {
    /// It glides there from wherever the `last` is shown.
    pub(crate) fn after(last: Option<&Self>, to: Vec3, now: Time) -> Self {
        Self { from: last.map_or(to, |last| last.place(now)), to, heard: now }
    }

    pub(crate) fn place(&self, now: Time) -> Vec3 {
        self.from.lerp(self.to, (now - self.heard).div_duration_f32(DOT_INTERVAL).min(1.0))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Far(BTreeMap<ObjectId, Dot>);

impl Far {
    pub(crate) fn hear(&mut self, now: Time, places: Vec<(ObjectId, Vec3)>) {
        self.0.retain(|_, dot| now - dot.heard < LIFE);
        for (id, to) in places {
            let last = self.0.get(&id);
            if last.is_some() || self.0.len() < MAX_OBJECTS {
                self.0.insert(id, Dot::after(last, to, now));
            }
        }
    }

    pub(crate) fn places(&self, now: Time) -> impl Iterator<Item = (ObjectId, Vec3)> {
        self.0
            .iter()
            .filter(move |(_, dot)| now - dot.heard < LIFE)
            .map(move |(id, dot)| (*id, dot.place(now)))
    }
}
