//! The menu in a time trial, beside the last lap's chart and the laps that have been driven.

use egui::{Rect, Ui, vec2};
use hairpin_room::Lap;
use hairpin_sim::{Millis, SECTORS, TrackKind};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, GOOD, INK, RAISED, TEXT, Type};
use hairpin_ui::widgets::{self, Label};
use hairpin_ui::{focus, shapes, t};

use super::chart::Chart;
use super::next::Next;
use crate::settings::Units;
use crate::ui::{figures, side_menu};

const MOST_ROWS: usize = 5;
const ROW_HEIGHT: f32 = 26.0;
/// The table's height, besides its rows.
const TRIM: f32 = 52.0;
const WIDTH: f32 = 780.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Resume,
    Restart,
    Next,
    Watch,
    Change,
    Settings,
    Leave,
}

pub(crate) struct View<'a> {
    /// All since the trial was started, the first first.
    pub(crate) laps: &'a [Lap],
    pub(crate) kind: TrackKind,
    /// The car is past a sprint's finish, so there is nothing to resume.
    pub(crate) has_finished: bool,
    pub(crate) chart: Option<&'a Chart>,
    pub(crate) next: Option<&'a Next>,
    /// How the record stands to the medals.
    pub(crate) standing: &'a str,
    pub(crate) units: Units,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        let title = if self.has_finished { t!("chart-finished") } else { t!("paused") };
        let mut column = side_menu::interruption(ui, &title, self.standing);
        let mut items: Vec<(Label, _)> = match self.has_finished {
            true => vec![(t!("trial-again").into(), Action::Restart)],
            false => {
                vec![(t!("resume").into(), Action::Resume), (t!("trial-restart").into(), Action::Restart)]
            }
        };
        items.extend(self.next.map(|next| (next.label(), Action::Next)));
        let others = [
            (t!("watch-replay"), Action::Watch),
            (t!("trial-change"), Action::Change),
            (t!("settings"), Action::Settings),
            (t!("leave"), Action::Leave),
        ];
        items.extend(others.map(|(label, action)| (label.into(), action)));
        let mut chosen = None;
        for (label, action) in items {
            chosen =
                widgets::menu_item(ui, column.row(48.0, 4.0), label).clicked().then_some(action).or(chosen);
        }
        let rows = rows_shown(self.laps);
        let table_height = TRIM + ROW_HEIGHT * rows.len().max(1) as f32;
        let mut space = layout::content(ui).cut_right(WIDTH);
        match self.chart {
            Some(chart) => {
                let height = space.height() - table_height - theme::GUTTER;
                chart.show(ui, space.row(height, theme::GUTTER), self.units);
            }
            None => space = space.centred(vec2(WIDTH, table_height)),
        }
        table(ui, space, self.laps, &rows, self.kind);
        chosen.or_else(|| focus::back(ui).then_some(Action::Resume))
    }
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
    let (number, gap, time) = (row.cut_left(76.0), row.cut_right(88.0), row.cut_right(112.0));
    (number, row.columns(0.0), time, gap)
}

fn table(ui: &Ui, rect: Rect, laps: &[Lap], rows: &[usize], kind: TrackKind) {
    let mut space = shapes::panel(ui, rect).expand2(vec2(0.0, 6.0));
    let (number, sectors, time, gap) = columns(space.row(18.0, 6.0));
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
