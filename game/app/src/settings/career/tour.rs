//! How far the player has come in the tour.

use std::collections::BTreeMap;

use hairpin_tour::{Cup, Event, Prize, STARS, Tour};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TourProgress {
    /// The most that each event has given, by id. Ids that this version does not know are kept.
    stars: BTreeMap<String, u8>,
}

impl TourProgress {
    /// Brings values that were edited by hand into range.
    pub(super) fn normalise(&mut self) {
        self.stars.values_mut().for_each(|stars| *stars = STARS.min(*stars));
    }

    /// Keeps the better of this and another game's copy.
    pub(super) fn merge(&mut self, other: &Self) {
        other.stars.iter().for_each(|(id, stars)| self.note(id, *stars));
    }

    /// Keeps the best.
    pub(crate) fn note(&mut self, id: &str, stars: u8) {
        let best = self.stars.entry(id.to_owned()).or_default();
        *best = stars.max(*best);
    }

    pub(crate) fn of_event(&self, event: &Event) -> u8 {
        event.ids().filter_map(|id| self.stars.get(id).copied()).max().unwrap_or(0)
    }

    pub(crate) fn of_cup(&self, cup: &Cup) -> u32 {
        cup.events.iter().map(|event| u32::from(self.of_event(event))).sum()
    }

    pub(crate) fn stars(&self) -> u32 {
        Tour::built_in().cups.iter().map(|cup| self.of_cup(cup)).sum()
    }

    pub(crate) fn most_stars(&self) -> u32 {
        Tour::built_in().events().count() as u32 * u32::from(STARS)
    }

    /// With those of events that are no longer in the tour, so that no prize is ever taken back.
    pub(crate) fn stars_for_prizes(&self) -> u32 {
        let gone = self.stars.iter().filter(|(id, _)| Tour::built_in().event(id).is_none());
        self.stars() + gone.map(|(_, stars)| u32::from(*stars)).sum::<u32>()
    }

    pub(crate) fn next_prize(&self) -> Option<Prize> {
        let stars = self.stars_for_prizes();
        Tour::built_in().prizes.iter().copied().find(|prize| prize.stars > stars)
    }

    /// The first that has given no star, or else the first that has one left. None once all are won.
    pub(crate) fn next_event(&self) -> Option<&'static Event> {
        let first_under = |stars| Tour::built_in().events().find(|event| self.of_event(event) < stars);
        first_under(1).or_else(|| first_under(STARS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_is_kept_and_an_unknown_event_still_counts_for_prizes() {
        let (events, mut progress) = (Vec::from_iter(Tour::built_in().events()), TourProgress::default());
        for (id, stars) in [(&*events[0].id, 2), (&*events[0].id, 1), (&*events[1].id, 0), ("gone", 200)] {
            progress.note(id, stars);
        }
        progress.normalise();
        assert_eq!((progress.stars(), progress.stars_for_prizes()), (2, 5));
        assert_eq!(progress.next_event().unwrap().id, events[1].id);

        let mut other = TourProgress::default();
        events.iter().for_each(|event| other.note(&event.id, 1));
        other.merge(&progress);
        assert_eq!((other.stars() as usize, other.stars["gone"]), (events.len() + 1, 3));
        assert_eq!(other.next_event().unwrap().id, events[0].id);
        events.iter().for_each(|event| other.note(&event.id, STARS));
        assert!(
            other.stars() == other.most_stars()
                && other.next_event().is_none()
                && other.next_prize().is_none()
        );
    }

    #[test]
    fn a_renamed_event_keeps_its_stars() {
        let id = &Tour::built_in().cups[0].events[0].id;
        let text =
            hairpin_tour::BUILT_IN.replace(&format!("id = \"{id}\""), &format!("id = 'new'\nwas = ['{id}']"));
        let (renamed, mut progress) = (Tour::parse(&text).unwrap(), TourProgress::default());
        progress.note(id, 2);
        progress.note("new", 1);
        assert_eq!(progress.of_event(renamed.event("new").unwrap()), 2);
    }
}
