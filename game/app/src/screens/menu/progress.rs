//! How far the player has come, and so what the menu suggests.

use hairpin_ui::t;
use hairpin_ui::translation::Message;

use super::choice::Choice;
use crate::flow::Context;
use crate::settings::career::school::SchoolProgress;
use crate::wording::Worded;

/// Whoever has finished this many solo races and no lesson does not want the school.
const RACES_WITHOUT_SCHOOL: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    /// Those that are passed, and all.
    pub(crate) lessons: [usize; 2],
    /// Those that are won, and all.
    pub(crate) stars: [usize; 2],
    /// The name of the tour's next event. None once there is nothing left to win.
    pub(crate) next_event: Option<String>,
    /// The next round, and all, while a championship is under way.
    pub(crate) round: Option<[usize; 2]>,
    pub(crate) solo_races: usize,
}

/// The menu's first choice.
pub(super) struct Suggestion {
    pub(super) heading: Message,
    pub(super) choice: Choice,
    pub(super) label: Message,
    pub(super) detail: Message,
}

impl Progress {
    pub(super) fn of(cx: &Context) -> Self {
        let career = &cx.player.career.value;
        let series = cx.settings().championship.playlist(&cx.catalogue);
        Self {
            lessons: [career.school.passed(), SchoolProgress::LESSONS],
            stars: [career.tour.stars(), career.tour.most_stars()].map(|stars| stars as usize),
            next_event: career.tour.next_event().map(Worded::worded),
            round: (series.rounds_run > 0 && !series.is_over())
                .then(|| [series.rounds_run + 1, series.rounds.len()]),
            solo_races: career.recent.len(),
        }
    }

    pub(super) fn suggestion(&self) -> Suggestion {
        let ([passed, lessons], [stars, _]) = (self.lessons, self.stars);
        let is_learning =
            passed < lessons && stars == 0 && (passed > 0 || self.solo_races < RACES_WITHOUT_SCHOOL);
        let (choice, detail) = match (self.round, &self.next_event) {
            (Some([round, rounds]), _) => (Choice::Championship, t!("menu-resume-for", round, rounds)),
            _ if is_learning => (Choice::School, t!("menu-school-for", passed, lessons)),
            (_, Some(_)) if stars == 0 => (Choice::Tour, t!("menu-tour-for")),
            (_, Some(event)) => (Choice::Tour, t!("menu-tour-next", event)),
            (_, None) => (Choice::Quick, t!("menu-quick-for")),
        };
        let is_new = choice == Choice::School && passed == 0;
        Suggestion {
            heading: if is_new { t!("menu-start-here") } else { t!("menu-up-next") },
            label: if choice == Choice::Championship { t!("menu-resume") } else { choice.label() },
            choice,
            detail,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_school_comes_first_and_then_the_tour_but_a_championship_is_finished_before_either() {
        let after = |change: fn(&mut Progress)| {
            let mut progress = Progress {
                lessons: [0, 8],
                stars: [0, 120],
                next_event: Some("Harvest".into()),
                ..Progress::default()
            };
            change(&mut progress);
            let Suggestion { heading, label, detail, .. } = progress.suggestion();
            [heading, label, detail].map(String::from).join(" | ")
        };
        assert_eq!(after(|_| {}), "Start here | Driving school | Learn to drive in 8 short lessons");
        assert_eq!(after(|it| it.lessons[0] = 3), "Up next | Driving school | 3 of 8 lessons passed");
        let first_star = "Up next | Tour | Race the rivals, and win your first star";
        assert_eq!(after(|it| it.lessons[0] = 8), first_star);
        assert_eq!(after(|it| it.solo_races = 3), first_star, "the school is not pressed on anyone");
        assert_eq!(after(|it| it.stars[0] = 2), "Up next | Tour | Next: Harvest");
        assert_eq!(after(|it| it.round = Some([2, 4])), "Up next | Resume championship | Round 2 of 4");
        let all_won = after(|it| (it.stars[0], it.next_event) = (120, None));
        assert_eq!(all_won, "Up next | Quick race | Straight to the start line");
    }
}
