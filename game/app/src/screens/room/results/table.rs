//! Everyone's result, a row each.

use egui::{Rect, Ui, vec2};
use hairpin_room::ResultRow;
use hairpin_sim::{Millis, Outcome, Ranking};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GOOD, INK, RAISED, TEXT, Type};
use hairpin_ui::widgets::{self, Label};
use hairpin_ui::{page, shapes, t};

use super::view::View;
use crate::ui::{figures, teams};
use crate::wording;

const ROW_HEIGHTS: [f32; 2] = [30.0, 52.0];
/// Each row arrives this many seconds after the one above.
const STAGGER: f32 = 0.03;
const LAST_STAGGERED: usize = 20;

/// The place, the driver, the car, the time, the best lap and the points.
fn columns(row: Rect) -> [Rect; 6] {
    let mut row = row.shrink2(vec2(10.0, 0.0));
    let place = row.cut_left(46.0);
    let [points, best, time, car] = [112.0, 112.0, 108.0, 120.0].map(|width| row.cut_right(width));
    [place, row, car, time, best, points.translate(vec2(-8.0, 0.0))]
}

impl View<'_> {
    /// It arrives `delay` seconds after the page.
    pub(super) fn table(&self, ui: &mut Ui, mut space: Rect, delay: f32) {
        const TRIM: f32 = 60.0;
        let (rows, shown) = (&self.results.rows, page::arrived(ui, delay));
        let ui = &mut page::faded(ui, shown);
        let height =
            ((space.height() - TRIM) / rows.len() as f32).floor().clamp(ROW_HEIGHTS[0], ROW_HEIGHTS[1]);
        let needed = TRIM + height * rows.len() as f32;
        let scrolls = needed > space.height();
        let mut inside = shapes::panel(ui, space.cut_top(needed.min(space.height()))).expand(4.0);
        let [_, driver, car, time, best, points] = columns(inside.row(20.0, 8.0));
        caption(t!("driver")).left(ui, driver.translate(vec2(20.0, 0.0)));
        caption(t!("car")).left(ui, car);
        let mode = self.info.mode().id();
        let second = match self.results.ranking {
            Ranking::Score => t!("results-second-column", mode),
            _ if self.is_one_run() => t!("gap"),
            _ => t!("best-lap"),
        };
        let last = if self.gives_points() { t!("points") } else { t!("laps") };
        let names = [t!("results-time-column", mode), second, last];
        for (name, column) in names.into_iter().zip([time, best, points]).filter(|_| self.is_ranked()) {
            caption(name).fit_in(ui, vec2(column.width() - 10.0, 26.0)).right(ui, column);
        }
        let numbered: Vec<_> = rows.iter().enumerate().collect();
        widgets::list(ui, inside, "results", height, &numbered, |ui, rect, &(index, row)| {
            if scrolls {
                widgets::list_item(
                    ui,
                    rect,
                    Label::new(format!("result-{}", index + 1), figures::ordinal(index + 1)),
                );
            }
            if !ui.is_rect_visible(rect) {
                return;
            }
            let arrived = page::arrived(ui, delay + STAGGER * index.min(LAST_STAGGERED) as f32);
            self.row(
                &page::faded(ui, arrived),
                rect.translate(vec2(hairpin_ui::motion::slide(ui, 16.0) * (1.0 - arrived), 0.0)),
                index + 1,
                row,
            );
        });
    }

    fn row(&self, ui: &Ui, rect: Rect, place: usize, row: &ResultRow) {
        let (entrant, standing) = (&row.entrant, &row.standing);
        let own = self.view.own_cars.contains(&standing.car);
        let (strong, weak) = if own { (INK, INK.gamma_multiply(0.75)) } else { (TEXT, DIM) };
        shapes::plate(ui, rect, if own { ACCENT } else { RAISED });
        let [place_cell, mut driver, car, time, best, mut points] = columns(rect);
        let by_best_lap = self.results.ranking == Ranking::BestLap;
        let rank = if self.is_unranked(standing) { "–".to_owned() } else { place.to_string() };
        text(rank, Type::figure(21.0)).colour(strong).centre(ui, place_cell);
        let chip = driver.cut_left(20.0).left_center() + vec2(4.0, 0.0);
        if own && entrant.team.is_none() {
            // Yellow paint would vanish on the player's own row.
            shapes::plate(ui, Rect::from_center_size(chip, vec2(9.0 + 22.0 * theme::LEAN, 22.0)), INK);
        }
        teams::chip(ui, chip, 18.0, entrant.team, entrant.colour);
        let name = text(&entrant.name, theme::STRONG.sized(17.0))
            .colour(strong)
            .clip(driver.width() - 30.0)
            .left(ui, driver);
        if entrant.is_ai {
            caption(t!("results-ai"))
                .colour(if own { weak } else { FAINT })
                .silent()
                .left(ui, driver.with_min_x(name.max.x + 8.0));
        }
        text(wording::car_name(&entrant.model_id, &entrant.model.name), theme::BODY.sized(15.0))
            .colour(weak)
            .clip(car.width())
            .left(ui, car);

        if !self.is_ranked() {
            return;
        }
        let (is_one_run, has_laps) = (self.is_one_run(), self.info.mode().has_real_handling());
        let finish = match standing.time {
            _ if let Some(score) = standing.score => score.to_string(),
            _ if by_best_lap && (place == 1 || standing.best_lap.is_none()) => String::new(),
            _ if by_best_lap => figures::gap(standing.gap.0.into(), 3),
            Some(time) if place == 1 || is_one_run => time.to_string(),
            Some(_) => figures::gap(standing.gap.0.into(), 3),
            None if self.results.is_void && standing.outcome == Outcome::Placed => String::new(),
            None => wording::in_place_of_a_time(standing.outcome),
        };
        text(finish, theme::STRONG)
            .colour(if standing.time.is_some() || standing.score.is_some() { strong } else { weak })
            .tabular()
            .right(ui, time);
        let fastest =
            has_laps && !is_one_run && standing.best_lap.is_some() && standing.best_lap == self.fastest_lap();
        let (style, colour) = match (fastest, by_best_lap) {
            (true, _) => (theme::STRONG, if own { INK } else { GOOD }),
            (false, true) => (theme::STRONG, strong),
            (false, false) => (theme::BODY, weak),
        };
        let second = match standing.time {
            _ if !has_laps => wording::in_place_of_a_time(standing.outcome),
            _ if !is_one_run => figures::lap_time(standing.best_lap),
            Some(_) if place > 1 => figures::gap(standing.gap.0.into(), 3),
            _ => String::new(),
        };
        let lap = text(second, style.sized(15.0)).colour(colour).tabular().right(ui, best);
        if fastest {
            text("★", theme::SMALL).colour(colour).silent().right(ui, best.with_max_x(lap.min.x - 5.0));
        }
        let count = if self.gives_points() { row.total_points } else { standing.laps_done.into() };
        text(count, Type::figure(19.0)).colour(strong).tabular().right(ui, points.cut_right(42.0));
        if row.total_points != row.points && self.gives_points() && !self.results.is_void {
            text(format!("+{}", row.points), theme::SMALL).colour(weak).tabular().right(ui, points);
        }
    }

    fn gives_points(&self) -> bool {
        self.info.mode().is_contest() && !self.results.is_qualifying
    }

    fn fastest_lap(&self) -> Option<Millis> {
        self.results.rows.iter().filter_map(|row| row.standing.best_lap).min()
    }
}
