//! How far the player has come in the driving school, and what they have said to its advice.

use std::collections::BTreeMap;

use hairpin_room::Medal;
use hairpin_school::{Lesson, Verdict, lessons};
use hairpin_sim::Millis;
use serde::{Deserialize, Serialize};

use super::{MOST_ID_CHARS, MOST_IDS, include, keep_last};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SchoolProgress {
    /// The ids of the advice that is never to be given again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    declined: Vec<String>,
    /// How many matches the player had played when they last took or declined advice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) answered_after: Option<u32>,
    /// Those that have been tried, by id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lessons: BTreeMap<String, Grade>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Grade {
    /// From 1 for bronze, and 0 until the lesson is passed.
    medal: u8,
    /// The best, in milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<u32>,
    /// Before the first pass.
    pub(super) failures: u16,
}

impl Grade {
    pub(crate) fn medal(self) -> Option<Medal> {
        Medal::ALL.get(usize::from(self.medal).checked_sub(1)?).copied()
    }

    pub(crate) fn time(self) -> Option<Millis> {
        self.time.map(Millis)
    }

    fn keep_the_better(&mut self, other: Self) {
        self.medal = self.medal.max(other.medal);
        self.time = self.time.into_iter().chain(other.time).min();
        self.failures = self.failures.max(other.failures);
    }
}

impl SchoolProgress {
    pub(crate) const LESSONS: usize = 8;

    /// None for one that has not been tried.
    pub(crate) fn grade(&self, lesson: &Lesson) -> Option<Grade> {
        self.lessons.get(&lesson.id).copied()
    }

    pub(crate) fn has_passed(&self, lesson: &Lesson) -> bool {
        self.grade(lesson).and_then(Grade::medal).is_some()
    }

    pub(crate) fn passed(&self) -> usize {
        lessons().iter().filter(|lesson| self.has_passed(lesson)).count()
    }

    /// The first that has not been tried, or else the first that has not been passed.
    pub(crate) fn next_lesson(&self) -> Option<&'static Lesson> {
        let untried = lessons().iter().find(|lesson| self.grade(lesson).is_none());
        untried.or_else(|| lessons().iter().find(|lesson| !self.has_passed(lesson)))
    }

    /// Returns whether it is a pass that beats an earlier one.
    pub(crate) fn note(&mut self, lesson: &Lesson, verdict: Verdict) -> bool {
        let grade = self.lessons.entry(lesson.id.clone()).or_default();
        let Verdict::Passed { time, medal, .. } = verdict else {
            grade.failures = grade.failures.saturating_add((grade.medal == 0).into());
            return false;
        };
        let is_better = grade.time().is_some_and(|best| time < best);
        grade.keep_the_better(Grade { medal: medal as u8 + 1, time: Some(time.0), failures: 0 });
        is_better
    }

    pub(super) fn has_declined(&self, advice: &str) -> bool {
        self.declined.iter().any(|id| id == advice)
    }

    pub(super) fn decline(&mut self, advice: &str) {
        include(&mut self.declined, advice);
    }

    /// Brings values that were edited by hand into range.
    pub(super) fn normalise(&mut self) {
        self.declined.retain(|id| id.len() <= MOST_ID_CHARS);
        keep_last(&mut self.declined, MOST_IDS);
        // A later release may have more lessons, whose grades stay.
        let mut unknown = 0..MOST_IDS;
        self.lessons.retain(|id, grade| {
            grade.medal = grade.medal.min(Medal::ALL.len() as u8);
            lessons().iter().any(|lesson| lesson.id == *id)
                || id.len() <= MOST_ID_CHARS && unknown.next().is_some()
        });
    }

    /// Keeps the better of this and another game's copy.
    pub(super) fn merge(&mut self, other: &Self) {
        other.declined.iter().for_each(|id| self.decline(id));
        self.answered_after = self.answered_after.max(other.answered_after);
        for (id, grade) in &other.lessons {
            self.lessons.entry(id.clone()).or_default().keep_the_better(*grade);
        }
    }
}
