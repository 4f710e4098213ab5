//! Where a guest last heard that the objects beyond its horizon are.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;

use crate::limits::{DOT_INTERVAL, MAX_OBJECTS};
use crate::{ObjectId, Time};

/// A far object's last known place is kept through three lost reports.
const LIFE: Duration = DOT_INTERVAL.saturating_mul(4);

#[derive(Clone, Copy)]
struct Dot {
    from: Vec3,
    to: Vec3,
    heard: Time,
}

impl Dot {
    fn place(&self, now: Time) -> Vec3 {
        self.from.lerp(self.to, (now - self.heard).div_duration_f32(DOT_INTERVAL).min(1.0))
    }
}

#[derive(Clone, Default)]
pub(crate) struct Far(BTreeMap<ObjectId, Dot>);

impl Far {
    pub(crate) fn hear(&mut self, now: Time, places: Vec<(ObjectId, Vec3)>) {
        self.0.retain(|_, dot| now - dot.heard < LIFE);
        for (id, to) in places {
            let from = self.0.get(&id).map(|dot| dot.place(now));
            if from.is_some() || self.0.len() < MAX_OBJECTS {
                self.0.insert(id, Dot { from: from.unwrap_or(to), to, heard: now });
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
