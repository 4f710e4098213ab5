use hairpin_room::{Medal, Mode};
use hairpin_school::{Mistake, Verdict};
use hairpin_sim::Millis;

use super::*;
use crate::settings::career::school::SchoolProgress;

fn passed(medal: Medal, time: u32) -> Verdict {
    Verdict::Passed { time: Millis(time), medal, loss: None }
}

/// Every lesson is failed so many times, and then passed if there is a `medal`.
fn schooled(failures: usize, medal: Option<Medal>) -> Career {
    let mut career = Career::default();
    for lesson in lessons() {
        let verdicts = std::iter::repeat_n(Verdict::Failed(Mistake::StoodStill), failures);
        verdicts
            .chain(medal.map(|medal| passed(medal, 20_000)))
            .for_each(|verdict| _ = career.school.note(lesson, verdict));
    }
    career
}

#[derive(Default)]
struct Racer {
    career: Career,
    settings: Settings,
}

impl Racer {
    fn at(level: AiLevel, aids: Aids) -> Self {
        let mut racer = Self::default();
        (racer.settings.solo.ai_level, racer.settings.driver.aids) = (level, aids);
        racer
    }

    /// Races in a field of eight, and returns the advice after the last.
    fn races(&mut self, places: &[u16], resets: u16) -> Option<Advice> {
        let (ai_level, aids) = (self.settings.solo.ai_level, self.settings.driver.aids);
        for &place in places {
            let gap_percent = Some(f64::from(place) - 2.0);
            self.career.matches += 1;
            self.career.note_solo(SoloResult {
                mode: Mode::Race,
                ai_level,
                place,
                field: 8,
                gap_percent,
                resets,
                aids,
            });
        }
        advice(&self.career, &self.settings)
    }
}

#[test]
fn better_grades_get_faster_rivals_and_fewer_aids() {
    let settings = Settings::default();
    for (failures, medal, aids, level) in [
        (1, None, Aids::BEGINNER, AiLevel::Easy),
        (4, Some(Medal::Bronze), Aids::BEGINNER, AiLevel::Easy),
        (1, Some(Medal::Bronze), Aids::STANDARD, AiLevel::Easy),
        (0, Some(Medal::Silver), Aids::STANDARD, AiLevel::Medium),
        (0, Some(Medal::Gold), Aids::STANDARD, AiLevel::Hard),
        (9, Some(Medal::Platinum), Aids::EXPERT, AiLevel::Expert),
    ] {
        assert_eq!(
            after_school(&schooled(failures, medal), &settings),
            Some(Advice::AfterSchool { aids, level })
        );
    }
    let mut begun = Career::default();
    begun.school.note(&lessons()[0], passed(Medal::Gold, 1));
    assert_eq!(after_school(&begun, &settings), None);
}

#[test]
fn the_schools_advice_is_given_once_and_only_if_it_changes_something() {
    assert_eq!(advice(&schooled(0, Some(Medal::Bronze)), &Settings::default()), None);
    let (mut career, mut settings) = (schooled(0, Some(Medal::Platinum)), Settings::default());
    settings.driver.aids.automatic_gears = false;
    advice(&career, &settings).unwrap().take(&mut career, &mut settings);
    assert_eq!(settings.solo.ai_level, AiLevel::Expert);
    assert_eq!(settings.driver.aids, Aids { automatic_gears: false, ..Aids::EXPERT });
    career.matches += 10;
    assert_eq!(advice(&career, &Settings::default()), None, "they went back by themselves");
}

#[test]
fn results_move_the_level_and_the_aids_both_ways() {
    use AiLevel::*;
    for (level, aids, places, resets, expected) in [
        (Easy, Aids::STANDARD, [1, 1, 1], 0, Some(Advice::Harder(Medium))),
        (Easy, Aids::BEGINNER, [1, 1, 1], 0, Some(Advice::FewerAids(Aids::STANDARD))),
        (Expert, Aids::STANDARD, [1, 1, 1], 0, Some(Advice::FewerAids(Aids::EXPERT))),
        (Expert, Aids::EXPERT, [1, 1, 1], 0, None),
        (Medium, Aids::STANDARD, [1, 2, 1], 0, None),
        (Medium, Aids::STANDARD, [8, 4, 8], 0, None),
        (Hard, Aids::STANDARD, [8, 7, 8], 0, Some(Advice::Easier(Medium))),
        (Hard, Aids::EXPERT, [6, 5, 8], 3, Some(Advice::MoreAids(Aids::STANDARD))),
        (Easy, Aids::STANDARD, [8, 8, 8], 0, Some(Advice::MoreAids(Aids::BEGINNER))),
        (Easy, Aids::BEGINNER, [8, 8, 8], 5, None),
    ] {
        let mut racer = Racer::at(level, aids);
        assert_eq!(racer.races(&places[..2], resets), None, "two races say too little");
        assert_eq!(racer.races(&places[2..], resets), expected, "{level:?} {places:?}");
    }
}

#[test]
fn declined_advice_stays_away_and_none_other_comes_at_once() {
    let mut racer = Racer::at(AiLevel::Easy, Aids::BEGINNER);
    racer.races(&[1; 3], 0).unwrap().decline(&mut racer.career);
    assert_eq!(racer.races(&[1; 2], 0), None);
    let other = racer.races(&[1], 0);
    assert_eq!(other, Some(Advice::Harder(AiLevel::Medium)));
    other.unwrap().decline(&mut racer.career);
    assert!((0..20).all(|_| racer.races(&[1], 0).is_none()));
}

#[test]
fn advice_that_was_taken_can_be_undone_by_later_results() {
    let mut racer = Racer::at(AiLevel::Medium, Aids::STANDARD);
    racer.races(&[1; 3], 0).unwrap().take(&mut racer.career, &mut racer.settings);
    assert_eq!((racer.settings.solo.ai_level, racer.races(&[8; 2], 0)), (AiLevel::Hard, None));
    assert_eq!(racer.races(&[8], 0), Some(Advice::Easier(AiLevel::Medium)));
}

#[test]
fn a_driver_with_two_keys_keeps_the_corner_assist() {
    let mut racer = Racer::at(AiLevel::Easy, Aids::BEGINNER);
    racer.settings.driver.two_keys = true;
    assert_eq!(racer.races(&[1; 3], 0), Some(Advice::Harder(AiLevel::Medium)));
    let advised = after_school(&schooled(0, Some(Medal::Gold)), &racer.settings);
    assert_eq!(advised.and_then(Advice::aids), Some(Aids::BEGINNER));
}

#[test]
fn a_grade_only_gets_better_and_two_copies_merge_to_the_best_of_each() {
    assert_eq!(lessons().len(), SchoolProgress::LESSONS);
    let [first, second, third, ..] = lessons() else { unreachable!() };
    let (mut own, mut other) = (SchoolProgress::default(), SchoolProgress::default());
    assert!(!own.note(first, passed(Medal::Silver, 14_000)), "there was none to beat");
    assert!(!own.note(first, passed(Medal::Bronze, 16_000)));
    own.note(first, Verdict::Failed(Mistake::StoodStill));
    assert!(own.note(first, passed(Medal::Silver, 13_500)));
    other.note(first, passed(Medal::Gold, 13_000));
    other.note(second, Verdict::TooSlow { time: Millis(40_000), loss: None });
    other.decline("school");
    own.merge(&other);
    let grade = own.grade(first).unwrap();
    assert_eq!((grade.medal(), grade.time(), grade.failures), (Some(Medal::Gold), Some(Millis(13_000)), 0));
    assert_eq!((own.passed(), own.next_lesson(), own.has_declined("school")), (1, Some(third), true));
}
