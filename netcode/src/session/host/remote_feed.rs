//! Tells one guest or watcher of the room's other parts: every entry, the motion of the near objects, and dots for the rest.

use std::time::Duration;

use glam::Vec3;

use super::dots::RESOLUTION;
use crate::core::parts::EntryChange;
use crate::core::remote::{Remote, RemotePlaces};
use crate::limits::DOT_INTERVAL;
use crate::session::link_estimator::LinkEstimator;
use crate::session::sample_feed::SampleFeed;
use crate::wire::dots::Dots;
use crate::{Horizon, ObjectId, RemoteId, Tick, Time};

/// Between two choices of what a guest is shown.
const REVIEW_INTERVAL: Duration = Duration::from_millis(190);
/// Each second a guest gets the dots of so many objects that are nearest to it, and as many of the others in turn. So its
/// download does not grow with the room.
const NEAREST_DOTS: usize = 56;
const OTHER_DOTS: usize = 56;
/// As many as always fit in a datagram. A guest's first dots come so many a round, until it has all.
const FIRST_DOTS: usize = 112;
const FIRST_DOTS_DELAY: Duration = Duration::from_millis(500);

/// Where the other parts' objects are, as of the last review.
#[derive(Default)]
pub(super) struct RemoteIndex {
    next_review: Time,
    /// Whether it was made in this round.
    is_new: bool,
    /// Those that have a sample, by their first coordinate.
    sampled: Vec<(RemoteId, Vec3)>,
    /// All, by id.
    dots: Vec<(RemoteId, Vec3)>,
}

impl RemoteIndex {
    /// Call it once in each round.
    pub(super) fn update(&mut self, now: Time, tick: Tick, places: &RemotePlaces) {
        self.is_new = now >= self.next_review;
        if !self.is_new {
            return;
        }
        self.next_review = now + REVIEW_INTERVAL;
        (self.sampled, self.dots) = (places.sampled(tick.0.into()).collect(), places.dots().collect());
        for (id, place) in &self.sampled {
            if let Ok(index) = self.dots.binary_search_by_key(id, |(id, _)| *id) {
                self.dots[index].1 = *place;
            }
        }
        self.sampled.sort_unstable_by(|a, b| a.1.x.total_cmp(&b.1.x));
    }
}

#[derive(Default)]
pub(super) struct RemoteFeed {
    /// The [serial](Remote::serial) of the entries that the receiver has.
    known: u64,
    pub(super) samples: SampleFeed,
    next_dots: Time,
    /// Where the turn of the far dots goes on, and whether each has had one.
    next_in_turn: RemoteId,
    has_all_dots: bool,
    has_waited: bool,
}

impl RemoteFeed {
    /// Whether a review or dots are due, for which the receiver's eyes are needed.
    pub(super) fn is_due(&self, now: Time, index: &RemoteIndex) -> bool {
        index.is_new || now >= self.next_dots && !index.dots.is_empty()
    }

    /// The entries that the receiver lacks, if there are any, and whether it must first forget the others.
    pub(super) fn next_entries(&mut self, remote: &Remote) -> Option<(bool, Vec<(RemoteId, EntryChange)>)> {
        let known = std::mem::replace(&mut self.known, remote.serial);
        let (is_fresh, changes) = (known != remote.serial).then(|| remote.since(known))?;
        if is_fresh {
            self.samples.forget();
            (self.next_dots, self.next_in_turn, self.has_all_dots, self.has_waited) = Default::default();
        }
        Some((is_fresh, changes))
    }

    /// Chooses the objects to show, if that is due. A watcher, who has no `eyes`, is shown all.
    pub(super) fn review(
        &mut self,
        index: &RemoteIndex,
        eyes: Option<&[Vec3]>,
        horizon: &Horizon,
        tick_rate: u32,
    ) {
        if !index.is_new {
            return;
        }
        let (reach, mut near) = (horizon.taken_up(tick_rate), Vec::new());
        for eye in eyes.unwrap_or_default() {
            let first =
                index.sampled.partition_point(|(_, place)| Horizon::favoured(eye.x - place.x) > reach);
            let row = index.sampled[first..]
                .iter()
                .take_while(|(_, place)| Horizon::favoured(place.x - eye.x) <= reach);
            for (id, place) in row {
                let (id, distance) = (u32::from(id.0), place.distance(*eye));
                if Horizon::favoured(distance) <= reach {
                    let distance =
                        if self.samples.shows(id) { Horizon::favoured(distance) } else { distance };
                    near.extend((distance <= reach).then_some((id, distance)));
                }
            }
        }
        let most = horizon.most_remote * eyes.map_or(0, <[_]>::len);
        if near.len() > most {
            near.select_nth_unstable_by(most, |a, b| a.1.total_cmp(&b.1));
            near.truncate(most);
        }
        let mut ids = match eyes {
            Some(_) => Vec::from_iter(near.into_iter().map(|(id, _)| id)),
            None => index.sampled.iter().map(|(id, _)| id.0.into()).collect(),
        };
        ids.sort_unstable();
        ids.dedup();
        self.samples.show(&ids);
    }

    pub(super) fn next_samples(
        &mut self,
        at: (Time, Tick),
        link: &LinkEstimator,
        room: usize,
        remote: &Remote,
    ) -> Option<Vec<u8>> {
        self.samples.next_packet(at, link, room, &|id| remote.places.sample(RemoteId(id as u16)))
    }

    /// The dots that are due, of objects that are not shown. Each has its [`RemoteId`] for an id.
    pub(super) fn next_dots(
        &mut self,
        now: Time,
        index: &RemoteIndex,
        eyes: &[Vec3],
        horizon: &Horizon,
    ) -> Option<Dots> {
        if now < self.next_dots || index.dots.is_empty() {
            return None;
        }
        // Dots would overtake the entries that have only just been sent.
        if !std::mem::replace(&mut self.has_waited, true) {
            self.next_dots = now + FIRST_DOTS_DELAY;
            return None;
        }
        let (earlier, later) =
            index.dots.split_at(index.dots.partition_point(|(id, _)| *id < self.next_in_turn));
        let mut chosen = Vec::new();
        if self.has_all_dots {
            let distance =
                |place: &Vec3| eyes.iter().map(|eye| eye.distance_squared(*place)).fold(f32::MAX, f32::min);
            let mut nearest = Vec::from_iter(index.dots.iter().map(|dot| (distance(&dot.1), *dot)));
            let count = if eyes.is_empty() { 0 } else { NEAREST_DOTS + self.samples.len() };
            if nearest.len() > count {
                nearest.select_nth_unstable_by(count, |a, b| a.0.total_cmp(&b.0));
            }
            let nearest = nearest.into_iter().take(count).map(|(_, dot)| dot);
            chosen.extend(nearest.filter(|(id, _)| !self.samples.shows(id.0.into())));
            chosen.sort_unstable_by_key(|(id, _)| *id);
        }
        let is_left = |(id, _): &&(RemoteId, Vec3)| {
            !self.samples.shows(id.0.into()) && chosen.binary_search_by_key(id, |(id, _)| *id).is_err()
        };
        let (wrapped, count) = if self.has_all_dots { (earlier, OTHER_DOTS) } else { (&[][..], FIRST_DOTS) };
        let in_turn = Vec::from_iter(later.iter().chain(wrapped).filter(is_left).take(count).copied());
        self.next_in_turn = in_turn.last().map_or(RemoteId(0), |(id, _)| RemoteId(id.0 + 1));
        self.has_all_dots |= in_turn.len() < count;
        self.next_dots = if self.has_all_dots { now + DOT_INTERVAL } else { now };
        chosen.extend(in_turn);
        chosen.sort_unstable_by_key(|(id, _)| *id);
        let places = Vec::from_iter(chosen.into_iter().map(|(id, place)| (ObjectId(id.0.into()), place)));
        (!places.is_empty()).then(|| Dots::new(&places, horizon.near / RESOLUTION).0)
    }
}
