//! The tour's names, goals and prizes.

use hairpin_room::{Foil, Horn, Mode};
use hairpin_tour::{Cup, Event, Goal, Reward, Rival};
use hairpin_ui::t;
use hairpin_ui::translation::Message;

use super::Worded;
use crate::ui::figures;

impl Worded for Cup {
    fn worded(&self) -> String {
        t!("tour-cup-name", id = self.id, written = self.name).into()
    }
}

impl Worded for Event {
    fn worded(&self) -> String {
        t!("tour-event-name", id = self.id, written = self.name).into()
    }
}

pub(crate) fn about_rival(rival: &Rival) -> Message {
    t!("tour-rival-about", id = rival.id, written = rival.about)
}

pub(crate) fn goal(goal: Goal, mode: Mode) -> Message {
    let mode = mode.id();
    match goal {
        Goal::Finish => t!("tour-goal-finish", mode),
        Goal::Place(place) => t!("tour-goal-place", place),
        Goal::Win => t!("tour-goal-win"),
        Goal::Margin(seconds) => {
            t!("tour-goal-margin", seconds = figures::decimal(seconds, (seconds.fract() != 0.0).into()))
        }
        Goal::Clean => t!("tour-goal-clean"),
        Goal::Score(score) => t!("tour-goal-score", mode, score),
        Goal::Lap(seconds) => t!("tour-goal-lap", time = figures::lap_time(Some(Goal::time(seconds)))),
        Goal::Goals(goals) => t!("tour-goal-goals", goals),
        Goal::Lead(goals) => t!("tour-goal-lead", goals),
    }
}

impl Worded for Reward {
    fn worded(&self) -> String {
        match self {
            Self::Pattern(pattern) => t!("prize-pattern", name = pattern.worded()),
            Self::Foil(foil) => t!("prize-foil", name = foil.worded()),
            Self::Horn(horn) => t!("prize-horn", name = horn.worded()),
        }
        .into()
    }
}

impl Worded for Foil {
    fn worded(&self) -> String {
        match self {
            Self::None => t!("foil-none"),
            Self::Chrome => t!("foil-chrome"),
            Self::Gold => t!("foil-gold"),
            Self::BlueNeon => t!("foil-blue-neon"),
            Self::PinkNeon => t!("foil-pink-neon"),
        }
        .into()
    }
}

impl Worded for Horn {
    fn worded(&self) -> String {
        match self {
            Self::Standard => t!("horn-standard"),
            Self::Duck => t!("horn-duck"),
            Self::Bell => t!("horn-bell"),
            Self::Klaxon => t!("horn-klaxon"),
            Self::Siren => t!("horn-siren"),
            Self::Ship => t!("horn-ship"),
            Self::Fanfare => t!("horn-fanfare"),
        }
        .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_english_of_the_tour_is_that_of_its_file() {
        let (tour, written) = (hairpin_tour::Tour::built_in(), "");
        for Cup { id, name, .. } in &tour.cups {
            assert_eq!(*t!("tour-cup-name", id, written), *name);
        }
        for Event { id, name, .. } in tour.events() {
            assert_eq!(*t!("tour-event-name", id, written), *name);
        }
        for Rival { id, about, .. } in &tour.rivals {
            assert_eq!(*t!("tour-rival-about", id, written), *about);
        }
    }
}
