//! Where each builder is pointing or driving. It travels in datagrams, so it never holds an edit up.

use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;
use hairpin_netcode::{Node, PlayerId, Recipient, Time};
use serde::{Deserialize, Serialize};

use super::limits::MAX_BUILDERS;
use super::message::BuildMessage;
use crate::DriverPose;
use crate::game::Hairpin;

/// The least time between two, for each [`MAX_BUILDERS`] people in the room; and between two that are the same.
const INTERVAL: Duration = Duration::from_millis(100);
const INTERVAL_AT_REST: Duration = Duration::from_millis(500);
/// How long one is shown after the next was due.
const LIFE: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Presence {
    Pointing(Vec3),
    Driving(DriverPose),
}

impl Presence {
    /// None unless it could be so.
    fn checked(self) -> Option<Self> {
        match self {
            Self::Pointing(position) => {
                DriverPose { position, ..DriverPose::default() }.checked().map(|_| self)
            }
            Self::Driving(pose) => pose.checked().map(Self::Driving),
        }
    }
}

#[derive(Default)]
pub(super) struct Presences {
    others: BTreeMap<PlayerId, Report>,
    unsent: Option<Presence>,
    sent: Option<Report>,
}

#[derive(Clone, Copy)]
struct Report {
    number: u16,
    presence: Presence,
    at: Time,
}

impl Presences {
    pub(super) fn set_own(&mut self, presence: Presence) {
        self.unsent = presence.checked();
    }

    pub(super) fn hear(&mut self, now: Time, from: PlayerId, number: u16, presence: Presence) {
        let is_newer =
            self.others.get(&from).is_none_or(|last| number.wrapping_sub(last.number).cast_signed() > 0);
        if let Some(presence) = presence.checked().filter(|_| is_newer) {
            self.others.insert(from, Report { number, presence, at: now });
        }
    }

    pub(super) fn update(&mut self, node: &mut Node<Hairpin>, now: Time) {
        let interval = INTERVAL * node.players().count().div_ceil(MAX_BUILDERS) as u32;
        self.others.retain(|id, report| now - report.at < interval + LIFE && node.player(*id).is_some());
        let is_due = |presence: &mut Presence| {
            self.sent.is_none_or(|sent| {
                now - sent.at
                    >= if sent.presence == *presence { interval.max(INTERVAL_AT_REST) } else { interval }
            })
        };
        if let Some(presence) = self.unsent.take_if(is_due) {
            let number = self.sent.map_or(0, |sent| sent.number.wrapping_add(1));
            BuildMessage::Presence(number, presence).send(node, Recipient::All);
            self.sent = Some(Report { number, presence, at: now });
        }
    }

    pub(super) fn others(&self) -> Vec<(PlayerId, Presence)> {
        self.others.iter().map(|(id, report)| (*id, report.presence)).collect()
    }
}
