//! Chooses what a results screen offers next, from what the player has and has not done.

pub(in crate::screens) mod remark;
mod step;

use std::mem::{Discriminant, discriminant};

use hairpin_room::{CarChoice, Medal, Mode, RaceInfo, RoomView, TrackChoice, TrialCourse};
use hairpin_school::{Lesson, lessons};
use hairpin_sim::Surface;

pub(crate) use self::step::Step;
use crate::flow::{Context, MatchReport, Transition};
use crate::settings::Course;
use crate::settings::career::advice::advice;
use crate::settings::career::{Career, Meeting};
use crate::ui::next_card::{Answer, Card};

/// Those besides a race, in the order in which they are offered.
const MODES: [Mode; 8] = [
    Mode::Football,
    Mode::Derby,
    Mode::Stage,
    Mode::Drift,
    Mode::Tag,
    Mode::Knockout,
    Mode::TimeAttack,
    Mode::Rounds,
];

/// So many resets and hits on a wall make a bad race, in any place but the first.
const MANY_MISHAPS: u16 = 6;

/// The kinds of step that have been offered since the game was started, the latest last.
#[derive(Default)]
pub(crate) struct Offered(Vec<Discriminant<Step>>);

impl Offered {
    /// The first of the `pressing` that was not offered last time, or else the one of the `others` that has waited longest.
    fn choose(&mut self, pressing: Vec<Step>, others: Vec<Step>) -> Option<Step> {
        let pressing = pressing.into_iter().find(|step| self.0.last() != Some(&discriminant(step)));
        let turn = |step: &Step| self.0.iter().position(|kind| *kind == discriminant(step));
        let step = pressing.or_else(|| others.into_iter().min_by_key(turn))?;
        self.0.retain(|kind| *kind != discriminant(&step));
        self.0.push(discriminant(&step));
        Some(step)
    }
}

/// What one screen offers. It is chosen once, and again only if the player becomes the host or the playlist moves on.
#[derive(Default)]
pub(super) struct Offer {
    step: Option<Step>,
    /// Whether the player was the host, and how many rounds had been run.
    chosen_for: Option<(bool, Option<usize>)>,
}

impl Offer {
    /// `is_podium` is for the screen at a playlist's end.
    pub(super) fn card(&mut self, cx: &mut Context, is_podium: bool) -> Option<Card> {
        let room = cx.room.as_ref()?;
        let (view, report) = (room.shared_view(), room.report()?.clone());
        let (info, results) = view.race.as_ref().zip(view.results.as_ref())?;
        let situation = (view.is_host, view.playlist.as_ref().map(|playlist| playlist.rounds_run));
        if self.chosen_for.replace(situation) != Some(situation) {
            let (pressing, others) = steps(cx, &view, info, &report, is_podium);
            self.step = cx.offered.choose(pressing, others).or_else(|| last_resort(&view, is_podium));
        }
        let remark = match &report.rival {
            Some((friend, _)) if !friend.public || friend.matches() > 1 => Some(remark::score(friend)),
            _ if is_podium => None,
            _ => remark::praise(info, results, &report, cx.settings().view.units),
        };
        let is_taken = !view.is_host && view.me().is_some_and(|me| me.ready);
        let step = self.step.as_ref().filter(|_| !is_taken);
        let (reason, button) = step.map(|step| step.words(cx, view.is_host)).unzip();
        let card = Card {
            remark: remark.map(String::from),
            reason: reason.unwrap_or_default(),
            button,
            can_be_dismissed: matches!(self.step, Some(Step::Advice(_))),
        };
        (card.remark.is_some() || step.is_some()).then_some(card)
    }

    pub(super) fn answer(&mut self, answer: Answer, cx: &mut Context) -> Transition {
        let (Some(step), Some((is_host, _))) = (&self.step, self.chosen_for) else { return Transition::Stay };
        if let (Answer::Dismiss, Step::Advice(advice)) = (answer, step) {
            advice.dismiss(cx);
            self.chosen_for = None;
            return Transition::Stay;
        }
        step.take(cx, is_host)
    }
}

/// Whether what comes next is already decided, and the screen's main button does it.
fn is_settled(view: &RoomView, is_podium: bool) -> bool {
    let is_due_again = |results: &hairpin_room::RaceResults| {
        results.is_qualifying || results.is_void && view.playlist.is_some()
    };
    view.is_building
        || view.is_watcher()
        || view.results.as_deref().is_some_and(is_due_again)
        || !is_podium && view.playlist.as_ref().is_some_and(|playlist| playlist.is_over())
}

/// Those that are pressing, and the others. Each list has the best first.
fn steps(
    cx: &Context,
    view: &RoomView,
    info: &RaceInfo,
    report: &MatchReport,
    is_podium: bool,
) -> (Vec<Step>, Vec<Step>) {
    let (mut pressing, mut others) = (Vec::new(), Vec::new());
    if is_settled(view, is_podium) {
        return (pressing, others);
    }
    if let Some(round) = view.playlist.as_ref().and_then(|playlist| playlist.next_round()) {
        return (pressing, vec![Step::NextRound(round.clone())]);
    }
    let (career, is_alone) = (&cx.player.career.value, view.is_solo && view.own_cars.len() <= 1);
    if let Some((friend, meeting)) = report.rival.as_ref().filter(|_| !is_podium) {
        let rematch = Step::Rematch(friend.name.clone());
        if *meeting != Meeting::Won || friend.won <= friend.lost {
            pressing.push(rematch.clone());
        }
        others.push(rematch);
    }
    if is_alone {
        if view.playlist.is_none() {
            pressing.extend(advice(career, cx.settings()).map(Step::Advice));
        }
        pressing.extend(lesson_to_take(career, view, report).map(Step::Lesson));
        others.extend(medal_to_win(cx, view, info, report).filter(|_| !is_podium).map(Step::Medal));
        others.extend(career.tour.next_event().map(|_| Step::Tour));
    }
    let track = new_track(cx, view);
    if view.is_host {
        others.extend(MODES.into_iter().find(|mode| !career.has_played(*mode)).map(Step::Mode));
        others.extend(track.filter(|_| !is_podium).map(|track| Step::Track(track, true)));
    } else {
        others.extend(track.filter(|_| view.playlist.is_none()).map(Step::Vote));
    }
    (pressing, others)
}

/// For someone who has done everything.
fn last_resort(view: &RoomView, is_podium: bool) -> Option<Step> {
    match view.is_host {
        _ if is_settled(view, is_podium) => None,
        true if is_podium => Some(Step::SeriesAgain),
        true => Some(Step::Track(view.next_track.clone(), false)),
        false => Some(Step::Ready),
    }
}

/// After a match that went badly: of the lessons that the player has not passed, the one that suits it best.
fn lesson_to_take(career: &Career, view: &RoomView, report: &MatchReport) -> Option<&'static Lesson> {
    let (info, results, row) = (view.race.as_ref()?, view.results.as_ref()?, report.row?);
    let (own, mode) = (results.rows.get(row)?, info.mode());
    let is_messy = own.standing.resets.saturating_add(own.standing.wall_hits) >= MANY_MISHAPS;
    let is_behind = results.teams.is_some() || 2 * row >= results.rows.len();
    if own.has_won || results.is_void || !mode.is_contest() || !(is_messy || is_behind) {
        return None;
    }
    let (sections, is_a_race) =
        (info.track.road().sections(), mode.has_real_handling() && !mode.has_wrecks());
    let is_loose =
        2 * sections.iter().filter(|section| section.surface != Surface::Asphalt).count() > sections.len();
    let suited = [
        ("ball", mode.has_ball()),
        ("slide", mode == Mode::Drift),
        ("rain", is_a_race && info.race.rules().weather.sets_wet_times()),
        ("gravel", is_a_race && is_loose),
        ("braking", is_a_race),
        ("line", is_a_race),
        ("slide", is_a_race && is_messy),
        ("passing", is_a_race && !mode.is_staggered()),
    ];
    let mut suited =
        suited.into_iter().filter_map(|(id, suits)| lessons().iter().find(|lesson| suits && lesson.id == id));
    suited.find(|lesson| !career.school.has_passed(lesson))
}

/// A built-in track for this mode on which the player has neither a match nor a record.
fn new_track(cx: &Context, view: &RoomView) -> Option<TrackChoice> {
    let (records, holder) = (&cx.player.records.value, cx.player.holder());
    let mut tracks = cx.catalogue.built_in_tracks(view.options.mode).filter(|track| {
        view.rotation.as_ref().is_none_or(|ids| ids.contains(&track.id))
            && view.race.as_ref().is_none_or(|info| info.track_id != track.id)
            && !cx.player.career.value.has_played_on(&track.id)
            && !records.laps_of(&holder).any(|lap| lap.course.track == track.id)
    });
    tracks.next().map(|track| track.choice.clone())
}

/// The course that has just been raced, if the player has a record on it that is not known to have the best medal.
fn medal_to_win(cx: &Context, view: &RoomView, info: &RaceInfo, report: &MatchReport) -> Option<TrialCourse> {
    let model = &view.results.as_ref()?.rows.get(report.row?)?.entrant.model_id;
    let track =
        cx.catalogue.tracks.iter().find(|track| track.id == info.track_id && track.suits(Mode::TimeTrial))?;
    let car: &CarChoice = &cx.catalogue.cars.iter().find(|car| car.id == *model)?.choice;
    let course = TrialCourse {
        track: track.choice.clone(),
        direction: info.track.direction(),
        car: car.clone(),
        wet: info.race.rules().weather.sets_wet_times(),
    };
    let record = cx.player.records.value.best(&cx.player.holder(), &Course::of(&course))?;
    let won = cx.player.career.value.medals.of(&Course::of(&course), record).flatten();
    let won = won.or_else(|| cx.medals.of(&course).medals()?.won_by(Some(record)));
    (won != Some(Medal::Platinum)).then_some(course)
}
