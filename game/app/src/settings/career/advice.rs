//! Which aids and which AI level would suit the player: from their grades at first, and later from their results.

#[cfg(test)]
mod tests;

use hairpin_school::lessons;
use hairpin_sim::{AiLevel, Aids};

use super::{Career, SoloResult};
use crate::settings::Settings;

/// So many results in a row must agree, and so many matches pass after an answer, before advice is given.
const RUN: usize = 3;
/// From the most help to the least.
const PRESETS: [Aids; 3] = [Aids::BEGINNER, Aids::STANDARD, Aids::EXPERT];
/// A lesson gives a point for bronze and four for platinum. These many earn each level above Easy.
const POINTS_FOR_LEVEL: [usize; 3] = [16, 23, 29];
/// Someone who fails so many times in all before passing, or passes fewer than so many lessons, needs the most help.
const MANY_FAILURES: u32 = 24;
const FEW_PASSES: usize = 6;
/// A race was lost by a long way from this many per cent behind, and was a messy one with so many resets.
const FAR_BEHIND: f64 = 4.0;
const MANY_RESETS: u16 = 2;

/// Its aids are always one of the presets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Advice {
    AfterSchool { aids: Aids, level: AiLevel },
    Harder(AiLevel),
    Easier(AiLevel),
    FewerAids(Aids),
    MoreAids(Aids),
}

/// What is worth saying now. It is never something that the player has declined, or already does.
pub(crate) fn advice(career: &Career, settings: &Settings) -> Option<Advice> {
    let has_just_answered =
        career.school.answered_after.is_some_and(|then| career.matches.abs_diff(then) < RUN as u32);
    let by_results = if has_just_answered { Vec::new() } else { from_results(&career.recent, settings) };
    // Results say more than lessons do.
    let by_school = after_school(career, settings).filter(|_| career.school.answered_after.is_none());
    let is_news =
        |advice: &Advice| !advice.is_followed(settings) && !career.school.has_declined(&advice.id());
    by_results.into_iter().chain(by_school).find(is_news)
}

/// None until every lesson has been tried.
pub(crate) fn after_school(career: &Career, settings: &Settings) -> Option<Advice> {
    let grades: Vec<_> = lessons().iter().map(|lesson| career.school.grade(lesson)).collect::<Option<_>>()?;
    let points: usize = grades.iter().filter_map(|grade| grade.medal()).map(|medal| medal as usize + 1).sum();
    let failures: u32 = grades.iter().map(|grade| u32::from(grade.failures)).sum();
    let level = AiLevel::ALL[POINTS_FOR_LEVEL.partition_point(|&needed| needed <= points)];
    let has_struggled = failures >= MANY_FAILURES || career.school.passed() < FEW_PASSES;
    let aids = match level {
        _ if settings.driver.two_keys => Aids::BEGINNER,
        AiLevel::Easy if has_struggled => Aids::BEGINNER,
        AiLevel::Expert => Aids::EXPERT,
        _ => Aids::STANDARD,
    };
    Some(Advice::AfterSchool { aids, level })
}

/// The best first.
fn from_results(recent: &[SoloResult], settings: &Settings) -> Vec<Advice> {
    let (Some(run), aids) = (recent.last_chunk::<RUN>(), settings.driver.aids) else { return Vec::new() };
    let (level, preset) = (run[0].ai_level, nearest_preset(aids));
    let all = |holds: fn(&SoloResult) -> bool| run.iter().all(holds);
    if !run.iter().all(|result| result.ai_level == level && result.aids == aids && result.field > 1) {
        return Vec::new();
    }
    let level_by = |step: isize| AiLevel::ALL.get((level as usize).checked_add_signed(step)?).copied();
    let aids_matter = all(|result| result.mode.has_real_handling());
    let aids_by =
        |step: isize| PRESETS.get(preset.checked_add_signed(step)?).copied().filter(|_| aids_matter);
    let (harder, easier) = (level_by(1).map(Advice::Harder), level_by(-1).map(Advice::Easier));
    let fewer = aids_by(1).filter(|_| !settings.driver.two_keys).map(Advice::FewerAids);
    let more = aids_by(-1).map(Advice::MoreAids);
    let is_left_behind = all(|result| {
        4 * u32::from(result.place) > 3 * u32::from(result.field)
            && result.gap_percent.is_none_or(|gap| gap > FAR_BEHIND)
    });
    let is_messy = all(|result| result.resets >= MANY_RESETS && result.place > result.field / 2);
    let candidates = match (all(|result| result.place == 1), is_messy, is_left_behind) {
        // The corner assist keeps a car below the pace of faster rivals.
        (true, ..) if aids.corner_assist => [fewer, harder],
        (true, ..) => [harder, fewer.filter(|_| harder.is_none())],
        (_, true, _) => [more, easier.filter(|_| is_left_behind)],
        (.., true) => [easier, more.filter(|_| easier.is_none())],
        _ => [None, None],
    };
    candidates.into_iter().flatten().collect()
}

/// Its place in [`PRESETS`].
fn nearest_preset(aids: Aids) -> usize {
    match aids {
        Aids { corner_assist: true, .. } => 0,
        Aids { counter_steer: false, traction_control: false, .. } => 2,
        _ => 1,
    }
}

impl Advice {
    pub(crate) fn level(self) -> Option<AiLevel> {
        match self {
            Self::AfterSchool { level, .. } | Self::Harder(level) | Self::Easier(level) => Some(level),
            Self::FewerAids(_) | Self::MoreAids(_) => None,
        }
    }

    fn aids(self) -> Option<Aids> {
        match self {
            Self::AfterSchool { aids, .. } | Self::FewerAids(aids) | Self::MoreAids(aids) => Some(aids),
            Self::Harder(_) | Self::Easier(_) => None,
        }
    }

    /// As the profile stores it.
    fn id(self) -> String {
        let level = |level: AiLevel| ["easy", "medium", "hard", "expert"][level as usize];
        let preset = |aids| ["beginner", "standard", "expert"][nearest_preset(aids)];
        match self {
            Self::AfterSchool { .. } => "school".to_owned(),
            Self::Harder(to) => format!("level-{}", level(to)),
            Self::Easier(to) => format!("back-to-level-{}", level(to)),
            Self::FewerAids(to) => format!("aids-{}", preset(to)),
            Self::MoreAids(to) => format!("back-to-aids-{}", preset(to)),
        }
    }

    pub(crate) fn is_followed(self, settings: &Settings) -> bool {
        self.level().is_none_or(|level| level == settings.solo.ai_level)
            && self.aids().is_none_or(|aids| nearest_preset(aids) == nearest_preset(settings.driver.aids))
    }

    /// The gearbox stays as the player has chosen it.
    pub(crate) fn take(self, career: &mut Career, settings: &mut Settings) {
        let own = &mut settings.driver.aids;
        *own = self.aids().map_or(*own, |aids| Aids { automatic_gears: own.automatic_gears, ..aids });
        settings.solo.ai_level = self.level().unwrap_or(settings.solo.ai_level);
        career.school.answered_after = Some(career.matches);
    }

    pub(crate) fn decline(self, career: &mut Career) {
        career.school.decline(&self.id());
        career.school.answered_after = Some(career.matches);
    }
}
