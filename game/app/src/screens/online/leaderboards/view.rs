//! Draws the leaderboards: the list of tables at the left, and the chosen one beside it.

use std::time::SystemTime;

use egui::{Rect, Ui, vec2};
use hairpin_room::leaderboard::{Board, ListedBoard, Page, RATINGS, Row, TOP_ROWS};
use hairpin_sim::Millis;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GUTTER, RADIUS, RAISED, TEXT, Type};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, page, shapes, t};

use crate::screens::replays::ago;
use crate::ui::figures;
use crate::wording;

const LIST_WIDTH: f32 = 360.0;
const ITEM_HEIGHT: f32 = 54.0;
const FOOTER_HEIGHT: f32 = 46.0;
/// The widths of a table's columns. The name takes the rest.
const RANK_WIDTH: f32 = 92.0;
const FIGURE_WIDTH: f32 = 130.0;
const DATE_WIDTH: f32 = 150.0;

pub(crate) struct View<'a> {
    pub(crate) master: &'a str,
    /// None until the master has answered.
    pub(crate) boards: Option<&'a [ListedBoard]>,
    /// A board's key, or [`RATINGS`].
    pub(crate) chosen: &'a str,
    pub(crate) page: Option<&'a Page>,
    pub(crate) problem: Option<&'a str>,
    pub(crate) awaits_ghost: bool,
    pub(crate) now: SystemTime,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Choose(String),
    RaceGhost,
    Back,
}

/// Of its track, with the direction and the weather, and of its car.
pub(super) fn names(board: &Board) -> [String; 2] {
    let track = wording::track_name(&board.track, &board.track_name);
    let track = if board.reverse { t!("leaderboards-reverse", track).into() } else { track };
    let track = if board.is_wet() { t!("weather-track-when-wet", track).into() } else { track };
    [track, wording::car_name(&board.car, &board.car_name)]
}

fn ratings_names() -> [String; 2] {
    [t!("leaderboards-ratings").into(), t!("leaderboards-ratings-kind").into()]
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        shapes::veil(ui, 0.55);
        let mut space =
            page::titled(ui, &t!("leaderboards"), &t!("leaderboards-about", master = self.master));
        let corner = page::corner(space, page::BACK_WIDTH);
        let action = match self.boards {
            Some(boards) => {
                let chosen = self.list(ui, space.cut_left(LIST_WIDTH), boards);
                space.cut_left(GUTTER);
                let board = boards.iter().map(|listed| &listed.board).find(|board| board.key == self.chosen);
                self.table(ui, space, board).then_some(Action::RaceGhost).or(chosen.map(Action::Choose))
            }
            None => {
                self.waiting(ui, shapes::panel(ui, space));
                None
            }
        };
        // Otherwise it would take the focus before the list has come.
        let back =
            Button::new(t!("back")).enabled(self.boards.is_some() || self.problem.is_some()).show(ui, corner);
        action.or_else(|| (back || focus::back(ui)).then_some(Action::Back))
    }

    /// In place of a page that has not come.
    fn waiting(&self, ui: &Ui, space: Rect) {
        let mut middle = space.centred(vec2(600.0, 200.0));
        let mark = middle.row(84.0, 10.0).center();
        let Some(problem) = self.problem else { return shapes::spinner(ui, space.center(), 18.0) };
        shapes::alert(ui, mark + vec2(0.0, 8.0), 22.0);
        text(t!("leaderboards-failed"), theme::HEADING.sized(22.0)).centre(ui, middle.row(30.0, 6.0));
        text(problem, theme::BODY).colour(DIM).centred_paragraph(ui, middle, 4);
    }

    /// Returns the table that was pressed.
    fn list(&self, ui: &mut Ui, rect: Rect, boards: &[ListedBoard]) -> Option<String> {
        let (space, mut pressed) = (shapes::panel(ui, rect).expand(8.0), None);
        let items = Vec::from_iter([None].into_iter().chain(boards.iter().map(Some)));
        widgets::list(ui, space, "tables", ITEM_HEIGHT, &items, |ui, row, listed| {
            let key = listed.map_or(RATINGS, |listed| &listed.board.key);
            let [title, detail] = listed.map_or_else(ratings_names, |listed| names(&listed.board));
            let item = widgets::list_item(
                ui,
                row,
                Label::new(format!("table-{key}"), t!("leaderboards-item", title, detail)),
            );
            pressed = item.clicked().then(|| key.to_owned()).or(pressed.take());
            if key == self.chosen {
                focus::prefer(&item);
            }
            if ui.is_rect_visible(row) {
                let mut space = row.shrink2(vec2(14.0, 5.0));
                if key == self.chosen {
                    shapes::chevron(ui, space.right_center() - vec2(4.0, 0.0), vec2(1.0, 0.0), 7.0, ACCENT);
                }
                space.cut_right(22.0);
                let (top, colour) = (space.cut_top(23.0), if key == self.chosen { ACCENT } else { TEXT });
                text(title, Type::display(18.0)).colour(colour).clip(top.width()).left(ui, top);
                if let Some(listed) = listed {
                    let drivers = text(t!("leaderboards-drivers", drivers = listed.drivers), theme::SMALL);
                    space.max.x = drivers.colour(FAINT).right(ui, space).min.x - 12.0;
                }
                text(detail, theme::SMALL).colour(DIM).clip(space.width()).left(ui, space);
            }
        });
        pressed
    }

    /// With no board it is that of the ratings. Returns whether the ghost was asked for.
    fn table(&self, ui: &Ui, rect: Rect, board: Option<&Board>) -> bool {
        let mut space = shapes::panel(ui, rect).expand2(vec2(0.0, 4.0));
        let mut header = space.row(32.0, 8.0);
        if let Some(page) = self.page {
            header.max.x =
                caption(t!("leaderboards-drivers", drivers = page.drivers)).right(ui, header).min.x - 16.0;
        }
        let [title, detail] = board.map_or_else(ratings_names, names);
        header.min.x = text(title, theme::HEADING).clip(0.65 * header.width()).left(ui, header).max.x + 14.0;
        text(detail, theme::STRONG)
            .colour(DIM)
            .clip(header.width())
            .left(ui, header.translate(vec2(0.0, 3.0)));
        let Some(page) = self.page else {
            self.waiting(ui, space);
            return false;
        };

        let footer = space.cut_bottom(FOOTER_HEIGHT);
        space.cut_bottom(10.0);
        if page.top.is_empty() {
            let mut middle = space.centred(vec2(560.0, 100.0));
            text(t!("leaderboards-empty"), theme::HEADING.sized(22.0)).centre(ui, middle.row(30.0, 6.0));
            text(t!("leaderboards-empty-advice"), theme::BODY).colour(DIM).centred_paragraph(ui, middle, 3);
        } else {
            self.rows(ui, space, page, board.is_some());
        }
        self.footer(ui, footer, page, board.is_some())
    }

    fn rows(&self, ui: &Ui, mut space: Rect, page: &Page, is_of_laps: bool) {
        let [rank, name, value, extra, date] = cells(space.row(18.0, 4.0));
        let [value_name, extra_name, date_name] = match is_of_laps {
            true => [t!("leaderboards-time"), t!("leaderboards-gap"), t!("leaderboards-set")],
            false => [t!("leaderboards-rating"), t!("leaderboards-races"), t!("leaderboards-last-race")],
        };
        caption(t!("leaderboards-rank")).left(ui, rank);
        caption(t!("driver")).left(ui, name);
        for (words, cell) in [(value_name, value), (extra_name, extra), (date_name, date)] {
            caption(words).right(ui, cell);
        }

        let height = ((space.height() - 8.0) / (TOP_ROWS + 1) as f32).min(40.0);
        let best = page.top.first().map(|first| first.value).filter(|_| is_of_laps);
        page.top.iter().for_each(|row| self.row(ui, space.row(height - 2.0, 2.0), row, best));
        space.cut_top(8.0);
        let below = space.cut_top(height - 2.0);
        match &page.own {
            _ if page.top.iter().any(|row| row.is_own) => {}
            Some(own) => self.row(ui, below, own, best),
            None => {
                let words =
                    if is_of_laps { t!("leaderboards-no-time") } else { t!("leaderboards-no-rating") };
                text(words, theme::SMALL).colour(DIM).clip(below.width()).centre(ui, below);
            }
        }
    }

    /// `best` is the record's time, or None among ratings.
    fn row(&self, ui: &Ui, rect: Rect, row: &Row, best: Option<u32>) {
        let (fill, colour) = if row.is_own { (ACCENT.gamma_multiply(0.16), ACCENT) } else { (RAISED, TEXT) };
        ui.painter().rect_filled(rect, RADIUS, fill);
        let [rank, mut name, value, extra, date] = cells(rect);
        text(row.rank, Type::figure(18.0)).colour(colour).shrink_to(ui, rank.width() - 8.0).left(ui, rank);
        name.min.x =
            text(&row.name, theme::STRONG).colour(colour).clip(name.width() - 48.0).left(ui, name).max.x
                + 10.0;
        if row.is_own {
            caption(t!("leaderboards-you")).colour(ACCENT).left(ui, name);
        }
        let (figure, beside) = match best {
            Some(best) if best == row.value => (figures::lap_time(Some(Millis(best))), String::new()),
            Some(best) => {
                let gap = figures::gap(figures::behind(Millis(row.value), Millis(best)), 3);
                (figures::lap_time(Some(Millis(row.value))), gap)
            }
            None => (row.value.to_string(), row.races.to_string()),
        };
        text(figure, Type::figure(18.0)).colour(colour).tabular().right(ui, value);
        text(beside, Type::figure(15.0)).colour(DIM).tabular().right(ui, extra);
        text(ago(row.at_ms.saturating_mul(1000), self.now), theme::SMALL)
            .colour(FAINT)
            .clip(date.width())
            .right(ui, date);
    }

    fn footer(&self, ui: &Ui, mut space: Rect, page: &Page, is_of_laps: bool) -> bool {
        let mut pressed = false;
        if is_of_laps {
            let place = space.cut_right(260.0);
            pressed =
                Button::primary(t!("leaderboards-race-ghost")).enabled(page.ghost.is_some()).show(ui, place);
            let mark = space.cut_right(44.0).center();
            if self.awaits_ghost {
                shapes::spinner(ui, mark, 10.0);
            }
        }
        let words = match (self.problem, &page.ghost) {
            (Some(problem), _) => text(problem, theme::SMALL).colour(theme::PROBLEM),
            (None, _) if !is_of_laps => text(t!("leaderboards-ratings-about"), theme::SMALL).colour(DIM),
            (None, Some((name, time))) => {
                text(t!("leaderboards-ghost", name, time = Millis(*time)), theme::SMALL).colour(DIM)
            }
            (None, None) => text(t!("leaderboards-no-ghost"), theme::SMALL).colour(DIM),
        };
        words.wrap(space.width(), 2).left(ui, space);
        pressed
    }
}

/// A row's rank, name, value, gap or count of races, and date.
fn cells(row: Rect) -> [Rect; 5] {
    let mut row = row.shrink2(vec2(14.0, 0.0));
    let rank = row.cut_left(RANK_WIDTH);
    let [date, extra, value] = [DATE_WIDTH, FIGURE_WIDTH, FIGURE_WIDTH].map(|width| row.cut_right(width));
    [rank, row, value, extra, date]
}
