//! The menu in a time trial, beside the laps that have been driven.

use egui::{Rect, Ui, vec2};
use hairpin_room::Lap;
use hairpin_sim::{Millis, SECTORS, TrackKind};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, GOOD, INK, RAISED, TEXT, Type};
use hairpin_ui::{focus, shapes, t, widgets};

use crate::ui::{figures, side_menu};

const MOST_ROWS: usize = 10;
const ROW_HEIGHT: f32 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Resume,
    Restart,
    Watch,
    Change,
    Settings,
    Leave,
}

/// `laps` are all since the trial was started, the first first.
pub(crate) fn show(ui: &mut Ui, laps: &[Lap], kind: TrackKind) -> Option<Action> {
    let mut column = side_menu::interruption(ui, &t!("paused"), "");
    let items = [
        (t!("resume"), Action::Resume),
        (t!("trial-restart"), Action::Restart),
        (t!("watch-replay"), Action::Watch),
        (t!("trial-change"), Action::Change),
        (t!("settings"), Action::Settings),
        (t!("leave"), Action::Leave),
    ];
    let mut chosen = None;
    for (label, action) in items {
        chosen = widgets::menu_item(ui, column.row(48.0, 4.0), label).clicked().then_some(action).or(chosen);
    }
    let rows = rows_shown(laps);
    let size = vec2(560.0, 70.0 + ROW_HEIGHT * rows.len().max(1) as f32);
    table(ui, layout::content(ui).cut_right(size.x).centred(size), laps, &rows, kind);
    chosen.or_else(|| focus::back(ui).then_some(Action::Resume))
}

fn best(laps: &[Lap], measure: impl Fn(&Lap) -> Option<Millis>) -> Option<Millis> {
    laps.iter().filter(|lap| lap.counts).filter_map(measure).min()
}

/// The latest laps, and the best if it is not among them.
fn rows_shown(laps: &[Lap]) -> Vec<usize> {
    let fastest = best(laps, |lap| Some(lap.time));
    let mut rows: Vec<usize> = (laps.len().saturating_sub(MOST_ROWS)..laps.len()).collect();
    if let Some(index) = laps.iter().position(|lap| lap.counts && Some(lap.time) == fastest) {
        rows[0] = rows[0].min(index);
    }
    rows
}

/// The lap's number, its sectors, its time and its gap to the best.
fn columns(row: Rect) -> (Rect, [Rect; SECTORS], Rect, Rect) {
    let mut row = row.shrink2(vec2(14.0, 0.0));
    let (number, gap, time) = (row.cut_left(44.0), row.cut_right(88.0), row.cut_right(112.0));
    (number, row.columns(0.0), time, gap)
}

fn table(ui: &Ui, rect: Rect, laps: &[Lap], rows: &[usize], kind: TrackKind) {
    let mut space = shapes::panel(ui, rect);
    let (number, sectors, time, gap) = columns(space.row(18.0, 12.0));
    caption(t!("trial-lap", kind = kind.id())).left(ui, number);
    for (index, column) in sectors.into_iter().enumerate() {
        caption(t!("trial-sector", number = index + 1)).right(ui, column);
    }
    caption(t!("time")).right(ui, time);
    caption(t!("gap")).right(ui, gap);
    if rows.is_empty() {
        text(t!("trial-no-laps", kind = kind.id()), theme::BODY).colour(DIM).centre(ui, space);
    }

    let fastest = best(laps, |lap| Some(lap.time));
    for &index in rows {
        let (lap, row) = (laps[index], space.row(ROW_HEIGHT - 2.0, 2.0));
        let is_best = lap.counts && Some(lap.time) == fastest;
        let (strong, weak) = if is_best { (INK, INK) } else { (TEXT, DIM) };
        shapes::plate(ui, row, if is_best { ACCENT } else { RAISED });
        let (number, sectors, time, gap) = columns(row);
        text(index + 1, Type::figure(17.0)).colour(strong).left(ui, number);
        for (sector, column) in sectors.into_iter().enumerate() {
            let split = lap.sectors[sector];
            let (style, colour) = match lap.counts && split == best(laps, |lap| lap.sectors[sector]) {
                true => (theme::STRONG, if is_best { INK } else { GOOD }),
                false => (theme::BODY, weak),
            };
            text(figures::split(split), style.sized(15.0)).colour(colour).tabular().right(ui, column);
        }
        text(lap.time, theme::STRONG).colour(strong).tabular().right(ui, time);
        let (words, colour) = match fastest {
            _ if is_best => (t!("trial-best").into(), INK),
            Some(fastest) if lap.counts => (figures::gap(figures::behind(lap.time, fastest), 3), DIM),
            _ => (t!("trial-cut").into(), BAD),
        };
        text(words, theme::STRONG.sized(14.0)).colour(colour).tabular().right(ui, gap);
    }
}
