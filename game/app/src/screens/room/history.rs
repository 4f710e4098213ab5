//! The evening so far: who won each match, and what everyone took from it. The host can void one.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, PointsTable, RoomView, Who};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, INK, RAISED, TEXT, Type};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, shapes, t};

use crate::ui::{figures, mode_picture, teams};
use crate::wording::{self, Worded};

const MATCH_HEIGHT: f32 = 54.0;
const DRIVER_HEIGHT: f32 = 32.0;
/// The table has a column for so many of the latest matches.
const MOST_COLUMNS: usize = 12;
const COLUMN_WIDTH: f32 = 32.0;

#[derive(Default)]
pub(crate) struct Form {
    /// The match that the host is asked about voiding.
    asking: Option<usize>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Room(Command),
    Close,
}

pub(crate) fn dialog(ui: &Ui, view: &RoomView, form: &mut Form) -> Option<Action> {
    let table = &view.points;
    if let Some((index, played)) = form.asking.and_then(|index| Some((index, table.history.get(index)?))) {
        let is_replayed = view.playlist.is_some() && index + 1 == table.history.len();
        let words = if is_replayed { t!("history-void-again") } else { t!("history-void-for-good") };
        let question = t!("history-void-question", mode = played.mode.worded());
        let agreed = widgets::confirm(ui, &question, &words, t!("history-void"))?;
        form.asking = None;
        return agreed.then_some(Action::Room(Command::Void(index)));
    }
    widgets::dialog(ui, t!("history-title"), vec2(1200.0, 600.0), |ui, mut space| {
        let done = widgets::dialog_button(&mut space);
        let indices = Vec::from_iter(0..table.history.len());
        widgets::list(ui, space.cut_left(480.0), "history", MATCH_HEIGHT, &indices, |ui, mut row, &index| {
            let label =
                Label::new(format!("match-{}", index + 1), t!("history-void-match", number = index + 1));
            if !view.is_host {
                widgets::list_item(
                    ui,
                    row,
                    Label::new(format!("match-{}", index + 1), figures::ordinal(index + 1)),
                );
            } else if !table.history[index].is_void
                && Button::new(t!("history-void"))
                    .named(label)
                    .show(ui, row.cut_right(116.0).shrink2(vec2(0.0, 8.0)))
            {
                form.asking = Some(index);
            }
            played(ui, row, index, table);
        });
        space.cut_left(24.0);
        awards(ui, space, table);
        (Button::primary(t!("done")).show(ui, done) || focus::back(ui)).then_some(Action::Close)
    })
}

/// Who won a match of the history.
pub(super) fn winner(table: &PointsTable, index: usize) -> Option<String> {
    let played = table.history.get(index)?;
    let driver = || {
        table.rows.iter().find(|row| row.awards.get(index).copied().flatten().is_some_and(|it| it.has_won))
    };
    match played.team {
        _ if played.is_void => None,
        Some(team) => Some(teams::name(team).into()),
        None => driver().map(|row| row.name.clone()),
    }
}

fn played(ui: &Ui, mut row: Rect, index: usize, table: &PointsTable) {
    let played = &table.history[index];
    text(index + 1, Type::figure(20.0)).colour(FAINT).centre(ui, row.cut_left(32.0));
    mode_picture::show(ui, row.cut_left(80.0).shrink2(vec2(0.0, 4.0)), played.mode);
    let mut words = row.shrink2(vec2(10.0, 6.0));
    let track = wording::track_name(&played.track_id, &played.track_name);
    let title = t!("history-match", mode = played.mode.worded(), track);
    let colour = if played.is_void { FAINT } else { TEXT };
    text(title, theme::STRONG.sized(15.0)).colour(colour).clip(words.width()).left(ui, words.cut_top(21.0));
    let outcome = match winner(table, index) {
        _ if played.is_void => t!("history-is-void"),
        Some(name) => t!("history-won-by", name),
        None => t!("results-draw"),
    };
    text(outcome, theme::SMALL).colour(DIM).clip(words.width()).left(ui, words);
}

fn awards(ui: &mut Ui, mut space: Rect, table: &PointsTable) {
    let shown = table.history.len().saturating_sub(MOST_COLUMNS)..table.history.len();
    let cells = |mut row: Rect| {
        let total = row.cut_right(72.0).translate(vec2(-12.0, 0.0));
        let mut columns = row.cut_right(COLUMN_WIDTH * shown.len() as f32);
        (row, shown.clone().map(move |index| (index, columns.cut_left(COLUMN_WIDTH))), total)
    };
    let (_, columns, total) = cells(space.row(20.0, 6.0));
    caption(t!("points")).right(ui, total);
    columns.for_each(|(index, cell)| _ = caption(index + 1).silent().centre(ui, cell));
    let (numbered, scrolls) =
        (Vec::from_iter((1..).zip(&table.rows)), DRIVER_HEIGHT * table.rows.len() as f32 > space.height());
    widgets::list(ui, space, "awards", DRIVER_HEIGHT, &numbered, |ui, rect, &(place, row)| {
        if scrolls {
            widgets::list_item(ui, rect, Label::new(format!("awards-{place}"), figures::ordinal(place)));
        }
        let own = matches!(row.who, Who::Here(_));
        let (strong, weak) = if own { (INK, INK) } else { (TEXT, DIM) };
        shapes::plate(ui, rect, if own { ACCENT } else { RAISED });
        let (mut driver, columns, total) = cells(rect);
        text(place, Type::figure(18.0)).colour(strong).centre(ui, driver.cut_left(40.0));
        shapes::paint_chip(ui, driver.cut_left(20.0).center(), 16.0, figures::paint(row.colour));
        text(&row.name, theme::STRONG).colour(strong).clip(driver.width()).left(ui, driver);
        for (index, cell) in columns {
            let award = row.awards.get(index).copied().flatten();
            let (style, colour) = if award.is_some_and(|it| it.has_won) {
                (theme::STRONG, strong)
            } else {
                (theme::SMALL, weak)
            };
            text(award.map_or("–".to_owned(), |it| it.points.to_string()), style)
                .colour(colour)
                .silent()
                .centre(ui, cell);
        }
        text(row.points, Type::figure(19.0)).colour(strong).tabular().right(ui, total);
    });
}
