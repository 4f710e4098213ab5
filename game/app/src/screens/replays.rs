//! The list of replays, and what can be done with one.

use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use egui::{Rect, Ui, vec2};
use hairpin_netcode::clean_text;
use hairpin_room::{Colour, End, ReplaySummary};
use hairpin_sim::{Lineup, Outcome, Ranking, TimeOfDay, Weather};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, BUTTON_HEIGHT, DIM, FAINT, GAP, GOOD, INK, ROW, TEXT, Type};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, page, shapes, t};

use super::{FileChooser, OpeningReplay};
use crate::flow::{Context, FrameInfo, Screen, ScreenGroup, Transition, whole_path};
use crate::replay_store::{MOST_RECENT, ReplayFile};
use crate::settings::Records;
use crate::ui::figures;
use crate::ui::saved_file::{self, FileAction};
use crate::wording::{self, Worded};

const CORNER_WIDTH: f32 = 300.0;
const SIDE_WIDTH: f32 = 420.0;
const ROW_HEIGHT: f32 = 58.0;
const RESULT_HEIGHT: f32 = 28.0;
const MOST_NAME_CHARS: usize = 200;

pub(super) struct ReplayList(Form);

impl ReplayList {
    pub(super) fn new(cx: &Context) -> Self {
        cx.player.replays.refresh();
        Self(Form::default())
    }
}

impl Screen for ReplayList {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::ReplayList)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let store = &cx.player.replays;
        let page =
            View { replays: store.files.as_deref(), records: &cx.player.records.value, now: frame.date };
        match page.show(ui, &mut self.0) {
            Some(Action::Watch(path)) => return Transition::push(OpeningReplay::to_watch(path)),
            Some(Action::RaceGhost(path)) => return Transition::push(OpeningReplay::to_race(path)),
            Some(Action::Keep(path, kept)) => store.set_kept(&path, kept),
            Some(Action::Delete(path)) => store.delete(&path),
            Some(Action::File(path, FileAction::Copy)) => {
                ui.ctx().copy_text(whole_path(&path).display().to_string());
                cx.messages.mention(t!("saved-path-copied"));
            }
            Some(Action::File(path, FileAction::OpenFolder)) => cx.file_manager.open_folder_of(&path),
            Some(Action::OpenFile) => return Transition::push(FileChooser::for_replay(cx)),
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}

#[derive(Default)]
pub(crate) struct Form {
    chosen: Option<PathBuf>,
    /// The number of the row that last had the focus.
    focused: Option<usize>,
    asks_to_delete: bool,
}

pub(crate) struct View<'a> {
    /// None while the folder is being read.
    pub(crate) replays: Option<&'a [ReplayFile]>,
    pub(crate) records: &'a Records,
    pub(crate) now: SystemTime,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Watch(PathBuf),
    RaceGhost(PathBuf),
    Keep(PathBuf, bool),
    Delete(PathBuf),
    File(PathBuf, FileAction),
    OpenFile,
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        shapes::veil(ui, 0.45);
        let note = t!("replays-note", count = MOST_RECENT);
        let mut space = page::titled_beside(ui, &t!("replays-title"), &note, CORNER_WIDTH);
        let mut corner = page::corner(space, CORNER_WIDTH);
        let side = space.cut_right(SIDE_WIDTH);
        space.cut_right(12.0);

        let replays = self.replays.unwrap_or_default();
        let chosen = form.chosen.as_ref().and_then(|path| {
            // Keeping a replay moves it to another folder.
            let moved = || replays.iter().find(|replay| replay.path.file_name() == path.file_name());
            replays.iter().find(|replay| replay.path == *path).or_else(moved)
        });
        let chosen = chosen.or(replays.first());
        let watched = self.list(ui, space, chosen, form);
        let asked = chosen.and_then(|replay| self.details(ui, side, replay, form));
        let open = Button::new(t!("replays-open")).show(ui, corner.cut_left(170.0));
        let back = Button::new(t!("back")).show(ui, corner.cut_right(page::BACK_WIDTH));

        if let Some(replay) = chosen.filter(|_| form.asks_to_delete) {
            let file = file_name(replay);
            let words = match replay.holds_a_record(self.records) {
                true => t!("replays-delete-record-warning", file),
                false => t!("replays-delete-warning", file),
            };
            let agreed =
                widgets::confirm(ui, &t!("replays-delete-question"), &words, t!("replays-delete-yes"))?;
            form.asks_to_delete = false;
            return agreed.then(|| Action::Delete(replay.path.clone()));
        }
        let left = || (back || focus::back(ui)).then_some(Action::Back);
        watched.or(asked).or(open.then_some(Action::OpenFile)).or_else(left)
    }

    fn list(&self, ui: &mut Ui, rect: Rect, chosen: Option<&ReplayFile>, form: &mut Form) -> Option<Action> {
        let inside = shapes::panel(ui, rect).expand(8.0);
        let Some(replays) = self.replays else {
            shapes::spinner(ui, inside.center(), 14.0);
            return None;
        };
        if replays.is_empty() {
            let words = t!("replays-empty");
            text(words, theme::BODY).colour(DIM).centre(ui, inside);
        }
        let mut watched = None;
        let numbered: Vec<_> = (1..).zip(replays).collect();
        let entry = |ui: &mut Ui, rect: Rect, &(number, replay): &(usize, &ReplayFile)| {
            let is_chosen = chosen.is_some_and(|chosen| std::ptr::eq(chosen, replay));
            let item = widgets::list_item(
                ui,
                rect,
                Label::new(format!("replay-{number}"), t!("replays-item", number)),
            );
            if is_chosen {
                focus::prefer(&item);
                ui.painter().rect_filled({ rect }.cut_left(5.0), theme::RADIUS, ACCENT);
            }
            // A mouse on its way to the buttons must not choose the rows that it passes over.
            let arrived = focus::holds(&item) && form.focused.replace(number) != Some(number);
            let by_key = arrived && ui.input(|input| input.pointer.delta() == egui::Vec2::ZERO);
            if item.clicked() && is_chosen && replay.summary.is_ok() {
                watched = Some(Action::Watch(replay.path.clone()));
            } else if item.clicked() || by_key {
                form.chosen = Some(replay.path.clone());
            }
            if ui.is_rect_visible(rect) {
                self.row(ui, rect.shrink2(vec2(20.0, 7.0)), replay);
            }
        };
        widgets::list(ui, inside, "replays", ROW_HEIGHT, &numbered, entry);
        watched
    }

    fn row(&self, ui: &Ui, mut rect: Rect, replay: &ReplayFile) {
        let mut upper = rect.cut_top(24.0);
        let Ok(summary) = &replay.summary else {
            text(file_name(replay), theme::STRONG).colour(DIM).clip(upper.width()).left(ui, upper);
            text(t!("replays-unreadable"), theme::SMALL).colour(BAD).left(ui, rect);
            return;
        };
        let age = ago(summary.recorded_us, self.now);
        rect.max.x = text(age, theme::SMALL).colour(FAINT).right(ui, rect).min.x - 12.0;
        text(description(summary), theme::SMALL).colour(DIM).clip(rect.width()).left(ui, rect);
        upper.max.x = text(outcome(summary), Type::figure(18.0)).tabular().right(ui, upper).min.x - 12.0;
        let name = text(wording::track_name(&summary.track.id, &summary.track.name), Type::display(20.0))
            .clip(upper.width() - 250.0)
            .left(ui, upper);
        upper.min.x = name.max.x + 12.0;
        let tags = [
            (t!("replays-record"), GOOD, replay.holds_a_record(self.records)),
            (t!("replays-kept"), ACCENT, replay.kept),
            (t!("replays-cut-short"), DIM, summary.end == End::Cut),
        ];
        for (word, colour, _) in tags.into_iter().filter(|(.., holds)| *holds) {
            let word = caption(word).colour(INK);
            let plate = upper.cut_left(word.size(ui).x + 20.0).shrink2(vec2(0.0, 3.0));
            shapes::plate(ui, plate, colour);
            word.centre(ui, plate);
        }
    }

    fn details(&self, ui: &Ui, mut rect: Rect, replay: &ReplayFile, form: &mut Form) -> Option<Action> {
        let [keep, delete] = rect.cut_bottom(ROW).columns(GAP);
        rect.cut_bottom(GAP + 2.0);
        let [watch, race] = rect.cut_bottom(BUTTON_HEIGHT).columns(GAP);
        rect.cut_bottom(12.0);
        let mut space = shapes::panel(ui, rect);
        let file_buttons = space.cut_bottom(32.0);
        space.cut_bottom(GAP);
        let mut footer = space.cut_bottom(52.0);
        caption(t!("replays-share")).left(ui, footer.row(14.0, 3.0));
        let path = clean_text(&replay.path.to_string_lossy(), MOST_NAME_CHARS);
        text(path, theme::SMALL.sized(12.0)).colour(FAINT).paragraph(ui, &mut footer, 3);
        match &replay.summary {
            Ok(summary) => results(ui, space, summary),
            Err(problem) => {
                let words = t!("replays-problem", problem);
                text(words, theme::BODY).colour(DIM).paragraph(ui, &mut space, 6);
            }
        }

        let (summary, path) = (replay.summary.as_ref().ok(), || replay.path.clone());
        let with_file = saved_file::buttons(ui, file_buttons).map(|action| Action::File(path(), action));
        let watch = Button::primary(t!("replays-watch")).enabled(summary.is_some()).show(ui, watch);
        let has_lap = summary.is_some_and(|summary| summary.featured_lap().is_some());
        let race = Button::new(t!("replays-race-ghost")).enabled(has_lap).show(ui, race);
        let keep = Button::new(if replay.kept { t!("replays-stop-keeping") } else { t!("replays-keep") })
            .show(ui, keep);
        form.asks_to_delete |= Button::new(t!("replays-delete")).show(ui, delete);
        let asked = [
            (watch, Action::Watch(path())),
            (race, Action::RaceGhost(path())),
            (keep, Action::Keep(path(), !replay.kept)),
        ];
        asked.into_iter().find_map(|(asked, action)| asked.then_some(action)).or(with_file)
    }
}

/// As many rows as fit: the leaders, and the recorder's own wherever they came.
fn results(ui: &Ui, mut space: Rect, summary: &ReplaySummary) {
    text(wording::track_name(&summary.track.id, &summary.track.name), theme::HEADING)
        .shrink_to(ui, space.width())
        .left(ui, space.row(30.0, 2.0));
    text(description(summary), theme::SMALL).colour(DIM).clip(space.width()).left(ui, space.row(18.0, 14.0));
    let columns = |mut row: Rect| [row.cut_left(28.0), row.cut_right(112.0), row.cut_right(84.0), row];
    let [_, best, time, driver] = columns(space.row(14.0, 6.0));
    caption(t!("driver")).left(ui, driver.translate(vec2(16.0, 0.0)));
    // A single run has one time, which goes in the last column.
    let is_one_run = summary.sprint || summary.mode.is_staggered();
    caption(if is_one_run { t!("time") } else { t!("best-lap") })
        .fit_in(ui, vec2(best.width() - 8.0, 24.0))
        .right(ui, best);
    if summary.mode.ranking() == Ranking::Position && !is_one_run {
        caption(t!("time")).right(ui, time);
    }

    let mut rows: Vec<_> = summary.rows().collect();
    rows.sort_by_key(|(_, car, _)| !car.own);
    rows.truncate(((space.height() - 8.0) / RESULT_HEIGHT) as usize);
    rows.sort_by_key(|(result, ..)| result.place);
    for (result, car, _) in rows {
        let row = space.cut_top(RESULT_HEIGHT);
        ui.painter().hline(row.x_range(), row.min.y, (1.0, theme::RAISED));
        let [number, best, time, mut driver] = columns(row);
        let (style, colour) = if car.own { (theme::STRONG, TEXT) } else { (theme::BODY, DIM) };
        let cell = |words: String| text(words, style.sized(14.5)).colour(colour);
        text(result.place, Type::figure(15.0)).colour(colour).left(ui, number);
        shapes::paint_chip(
            ui,
            driver.cut_left(16.0).left_center() + vec2(4.0, 0.0),
            14.0,
            figures::paint(Colour(car.colour)),
        );
        cell(car.name.clone()).clip(driver.width()).left(ui, driver);
        let finish = match result.outcome {
            _ if summary.mode.ranking() == Ranking::BestLap => String::new(),
            Outcome::Finished => figures::lap_time(result.time()),
            outcome => wording::in_place_of_a_time(outcome),
        };
        if is_one_run && !finish.is_empty() {
            cell(finish).tabular().right(ui, best);
        } else {
            cell(finish).tabular().right(ui, time);
            cell(figures::lap_time(result.best_lap())).tabular().right(ui, best);
        }
    }
}

fn file_name(replay: &ReplayFile) -> String {
    clean_text(&replay.path.file_name().unwrap_or_default().to_string_lossy(), MOST_NAME_CHARS)
}

fn description(summary: &ReplaySummary) -> String {
    let own = summary.rows().find(|(_, car, _)| car.own);
    let (mode, drivers) = (summary.mode.id(), summary.field);
    let laps = match summary.mode.lineup() {
        Lineup::Solo => own.map_or(0, |(result, ..)| result.laps),
        _ => summary.laps.into(),
    };
    let minutes = summary.duration().0.div_ceil(60_000);
    let length = match summary.sprint {
        true => hairpin_sim::TrackKind::Sprint.worded(),
        false => t!("replays-length", mode, laps, minutes).into(),
    };
    let mut parts: Vec<String> = vec![t!("replays-kind", mode, drivers).into(), length];
    parts.extend(summary.reverse.then(|| t!("direction-reverse").into()));
    parts.extend((summary.time != TimeOfDay::Day).then(|| summary.time.worded()));
    parts.extend(match summary.weather {
        Weather::Dry => None,
        Weather::Rain => Some(t!("weather-wet").into()),
        Weather::Changing => Some(wording::weather_name(Weather::Changing, false)),
    });
    parts.extend(own.map(|(.., model)| wording::car_name(&model.id, &model.name)));
    parts.join("  ·  ")
}

/// How it went for whoever recorded it.
fn outcome(summary: &ReplaySummary) -> String {
    let Some((result, ..)) = summary.rows().find(|(_, car, _)| car.own) else {
        return t!("replays-watched").into();
    };
    match result.outcome {
        _ if summary.mode.ranking() == Ranking::BestLap => figures::lap_time(result.best_lap()),
        _ if summary.void => t!("replays-void").into(),
        outcome @ Outcome::DidNotFinish => wording::in_place_of_a_time(outcome),
        outcome if outcome.is_racing() => t!("replays-unfinished").into(),
        _ => figures::ordinal(result.place.into()),
    }
}

pub(super) fn ago(recorded_us: u64, now: SystemTime) -> String {
    // A file can hold a later time than Windows's `SystemTime` can.
    let age =
        now.duration_since(UNIX_EPOCH).unwrap_or_default().saturating_sub(Duration::from_micros(recorded_us));
    let minutes = age.as_secs() / 60;
    let (hours, days) = (minutes / 60, minutes / (24 * 60));
    match days {
        365.. => t!("replays-years-ago", years = days / 365),
        30.. => t!("replays-months-ago", months = days / 30),
        1.. => t!("replays-days-ago", days),
        0 if hours > 0 => t!("replays-hours-ago", hours),
        0 if minutes > 0 => t!("replays-minutes-ago", minutes),
        0 => t!("replays-just-now"),
    }
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_time_in_a_file_has_an_age() {
        let now = UNIX_EPOCH + Duration::from_secs(7200);
        let ages = [0, 7_130_000_000, u64::MAX].map(|recorded_us| ago(recorded_us, now));
        assert_eq!(ages, ["2 hours ago", "1 minute ago", "Just now"]);
    }
}
