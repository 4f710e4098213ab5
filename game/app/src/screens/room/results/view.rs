//! How the race ended, the evening's points, and what comes next.

use egui::{Color32, Rect, Ui, vec2};
use hairpin_room::{Championship, Command, RaceInfo, RaceResults, ResultRow, RoomView};
use hairpin_sim::{Millis, Outcome, Ranking, Standing, TrackKind};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, fact, text};
use hairpin_ui::theme::{self, ACCENT, BUTTON_HEIGHT, DIM, FAINT, GOOD, INK, RAISED, ROW, TEXT, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, page, shapes, t};

use crate::screens::room::next_race;
use crate::ui::catalogue::Catalogue;
use crate::ui::figures;
use crate::wording::{self, Worded};

/// Keys pressed this soon were meant for the car.
const DEAF_SECONDS: f32 = 0.8;
const ROW_HEIGHTS: [f32; 2] = [30.0, 52.0];
/// Each row arrives this many seconds after the one above.
const STAGGER: f32 = 0.03;
const LAST_STAGGERED: usize = 20;

pub(crate) struct View<'a> {
    pub(crate) view: &'a RoomView,
    pub(crate) info: &'a RaceInfo,
    pub(crate) results: &'a RaceResults,
    pub(crate) catalogue: &'a Catalogue,
    /// By seat: each driver's best lap here before this race.
    pub(crate) records: &'a [Option<Millis>],
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Room(Command),
    Standings,
    Replay,
    Leave,
}

/// The place, the driver, the car, the time, the best lap and the points.
fn columns(row: Rect) -> [Rect; 6] {
    let mut row = row.shrink2(vec2(10.0, 0.0));
    let place = row.cut_left(46.0);
    let [points, best, time, car] = [112.0, 112.0, 108.0, 120.0].map(|width| row.cut_right(width));
    [place, row, car, time, best, points.translate(vec2(-8.0, 0.0))]
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        if page::seconds_shown(ui) < DEAF_SECONDS {
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Key { .. })));
        }
        shapes::veil(ui, 0.5);
        let length = match self.info.track.kind() {
            TrackKind::Arena => t!("free-driving").into(),
            TrackKind::Sprint if !self.info.mode().is_staggered() => TrackKind::Sprint.worded(),
            _ => t!("results-length", mode = self.info.mode().id(), laps = self.info.laps).into(),
        };
        let mut race = vec![wording::track_of(self.info), length];
        let is_void = self.results.is_void;
        let round = |series: &Championship| {
            t!("round-of", round = series.rounds_run + usize::from(is_void), rounds = series.rounds.len())
                .into()
        };
        race.extend(self.view.championship.iter().map(round));
        race.extend(
            next_race::readiness(self.view)
                .map(|(ready, guests)| t!("lobby-ready-count", ready, guests).into()),
        );
        let title = if is_void { t!("results-void-title") } else { t!("results-title") };
        let mut space = page::titled(ui, &title, &race.join("  ·  "));
        let mut corner = page::corner(space, 344.0);
        let menu = self.view.is_solo.then(|| corner.cut_right(150.0));
        if Button::new(t!("watch-replay")).show(ui, corner.cut_right(190.0)) {
            return Some(Action::Replay);
        }
        if menu.is_some_and(|menu| Button::new(t!("results-main-menu")).show(ui, menu)) {
            return Some(Action::Leave);
        }
        let mut side = space.cut_right(344.0);
        space.cut_right(16.0);
        self.table(ui, space);
        match self.view.own_cars.len() {
            _ if is_void => self.void(ui, side.cut_top(250.0)),
            _ if !self.is_timed() => {
                let mut space = shapes::panel(ui, side.cut_top(110.0)).shrink(4.0);
                text(t!("free-driving"), theme::HEADING).left(ui, space.row(30.0, 8.0));
                text(t!("results-nothing-timed"), theme::BODY).colour(DIM).paragraph(ui, &mut space, 2);
            }
            ..=1 => self.own_race(ui, side.cut_top(250.0)),
            _ => self.shared_race(ui, side.cut_top(250.0)),
        }
        next_race::countdown(ui, side.translate(vec2(0.0, 16.0)), self.view);
        if let Some(series) = self.view.championship.as_ref().filter(|_| !is_void) {
            let next = Button::primary(if series.is_over() { t!("results-podium") } else { t!("standings") });
            return (next.show(ui, side.cut_bottom(BUTTON_HEIGHT)) || focus::back(ui))
                .then_some(Action::Standings);
        }
        self.what_next(ui, side).or_else(|| focus::back(ui).then_some(Command::BackToLobby)).map(Action::Room)
    }

    fn table(&self, ui: &mut Ui, mut space: Rect) {
        const TRIM: f32 = 60.0;
        let rows = &self.results.rows;
        let height =
            ((space.height() - TRIM) / rows.len() as f32).floor().clamp(ROW_HEIGHTS[0], ROW_HEIGHTS[1]);
        let needed = TRIM + height * rows.len() as f32;
        let scrolls = needed > space.height();
        let mut inside = shapes::panel(ui, space.cut_top(needed.min(space.height()))).expand(4.0);
        let [_, driver, car, time, best, points] = columns(inside.row(20.0, 8.0));
        caption(t!("driver")).left(ui, driver.translate(vec2(20.0, 0.0)));
        caption(t!("car")).left(ui, car);
        let mode = self.info.mode().id();
        let second = if wording::is_one_run(self.info) { t!("gap") } else { t!("best-lap") };
        let names = [t!("results-time-column", mode), second, t!("results-score-column", mode)];
        for (name, column) in names.into_iter().zip([time, best, points]).filter(|_| self.is_timed()) {
            caption(name).right(ui, column);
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
            let arrived = page::arrived(ui, STAGGER * index.min(LAST_STAGGERED) as f32);
            self.row(
                &page::faded(ui, arrived),
                rect.translate(vec2(16.0 * (1.0 - arrived), 0.0)),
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
        if own {
            // Yellow paint would vanish on the player's own row.
            shapes::plate(ui, Rect::from_center_size(chip, vec2(9.0 + 22.0 * theme::LEAN, 22.0)), INK);
        }
        shapes::paint_chip(ui, chip, 18.0, figures::paint(entrant.colour));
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

        if !self.is_timed() {
            return;
        }
        let is_one_run = wording::is_one_run(self.info);
        let finish = match standing.time {
            _ if by_best_lap && (place == 1 || standing.best_lap.is_none()) => String::new(),
            _ if by_best_lap => figures::gap(standing.gap.0.into(), 3),
            Some(time) if place == 1 || is_one_run => time.to_string(),
            Some(_) => figures::gap(standing.gap.0.into(), 3),
            None if self.results.is_void && standing.outcome == Outcome::Placed => String::new(),
            None => wording::in_place_of_a_time(standing.outcome),
        };
        text(finish, theme::STRONG).colour(standing.time.map_or(weak, |_| strong)).tabular().right(ui, time);
        let fastest = !is_one_run && standing.best_lap.is_some() && standing.best_lap == self.fastest_lap();
        let (style, colour) = match (fastest, by_best_lap) {
            (true, _) => (theme::STRONG, if own { INK } else { GOOD }),
            (false, true) => (theme::STRONG, strong),
            (false, false) => (theme::BODY, weak),
        };
        let second = match standing.time {
            _ if !is_one_run => figures::lap_time(standing.best_lap),
            Some(_) if place > 1 => figures::gap(standing.gap.0.into(), 3),
            _ => String::new(),
        };
        let lap = text(second, style.sized(15.0)).colour(colour).tabular().right(ui, best);
        if fastest {
            text("★", theme::SMALL).colour(colour).silent().right(ui, best.with_max_x(lap.min.x - 5.0));
        }
        let count = if by_best_lap { standing.laps_done.into() } else { row.total_points };
        text(count, Type::figure(19.0)).colour(strong).tabular().right(ui, points.cut_right(42.0));
        if row.total_points != row.points && !self.results.is_void {
            text(format!("+{}", row.points), theme::SMALL).colour(weak).tabular().right(ui, points);
        }
    }

    fn is_timed(&self) -> bool {
        self.info.track.kind() != TrackKind::Arena
    }

    /// A track day gives no place without a time, and a void race none at all.
    fn is_unranked(&self, standing: &Standing) -> bool {
        self.results.is_void || !self.results.ranking.gives_a_place(standing)
    }

    fn fastest_lap(&self) -> Option<Millis> {
        self.results.rows.iter().filter_map(|row| row.standing.best_lap).min()
    }

    /// The player's own place, or the winner's for someone who watched.
    fn own_race(&self, ui: &Ui, rect: Rect) {
        let rows = &self.results.rows;
        let own = rows.iter().position(|row| Some(row.standing.car) == self.view.own_car());
        let Some(ResultRow { standing, entrant, .. }) = rows.get(own.unwrap_or(0)) else { return };
        let (mode, place) = (self.info.mode().id(), own.unwrap_or(0) + 1);
        let has_no_time = self.results.ranking == Ranking::Position && standing.time.is_none();
        let (title, headline, size) = match own {
            None => (t!("results-winner", mode), entrant.name.clone(), 56.0),
            Some(_) if self.is_unranked(standing) => (t!("results-no-time"), "–".to_owned(), 96.0),
            Some(_) if has_no_time => (
                t!("outcome-title", outcome = standing.outcome.id()),
                t!("outcome-headline", outcome = standing.outcome.id(), place).into(),
                96.0,
            ),
            Some(0) => (t!("results-you-won", mode), figures::ordinal(place), 96.0),
            Some(_) => (t!("results-your-place", mode), figures::ordinal(place), 96.0),
        };
        let mut space = shapes::panel(ui, rect).shrink(4.0);
        let header = space.cut_top(14.0);
        caption(title).colour(ACCENT).left(ui, header);
        shapes::chequers(ui, { header }.cut_right(56.0).expand2(vec2(0.0, 3.5)), 3, FAINT);

        text(headline, Type::figure(size)).shrink_to(ui, space.width()).left(ui, space.row(116.0, 4.0));
        let [time, best] = space.row(46.0, 4.0).columns(12.0);
        if self.results.ranking == Ranking::BestLap {
            fact(ui, time, &t!("laps"), &standing.laps_done.to_string());
        } else {
            fact(ui, time, &t!("time"), &figures::lap_time(standing.time));
        }
        if wording::is_one_run(self.info) {
            fact(ui, best, &t!("results-resets"), &standing.resets.to_string());
        } else {
            fact(ui, best, &t!("best-lap"), &figures::lap_time(standing.best_lap));
        }

        if let Some((verdict, colour)) = self.against_the_record(standing) {
            text(verdict, theme::STRONG.sized(14.0)).colour(colour).left(ui, space);
        }
    }

    /// None unless the car is driven here and has a lap.
    fn against_the_record(&self, standing: &Standing) -> Option<(Message, Color32)> {
        let (lap, seat) =
            (standing.best_lap?, self.view.own_cars.iter().position(|car| *car == standing.car)?);
        Some(match self.records.get(seat).copied().flatten().map(|record| figures::behind(lap, record)) {
            None => (t!("results-first-record"), GOOD),
            Some(gap @ ..0) => (t!("results-new-record", gap = figures::gap(gap, 3)), GOOD),
            Some(gap) => (t!("results-gap-to-record", gap = figures::gap(gap, 3)), DIM),
        })
    }

    fn void(&self, ui: &Ui, rect: Rect) {
        let mut space = shapes::panel(ui, rect).shrink(4.0);
        caption(t!("results-does-not-count")).colour(ACCENT).left(ui, space.cut_top(14.0));
        text(t!("results-no-points"), Type::figure(56.0))
            .shrink_to(ui, space.width())
            .left(ui, space.row(92.0, 4.0));
        let words = match self.view.championship {
            Some(_) => t!("results-void-round"),
            None => t!("results-void-race"),
        };
        text(words, theme::BODY).colour(DIM).paragraph(ui, &mut space, 5);
    }

    /// How those at a split screen did, the best first.
    fn shared_race(&self, ui: &Ui, rect: Rect) {
        let mut space = shapes::panel(ui, rect).shrink(4.0);
        caption(t!("results-at-this-screen")).colour(ACCENT).left(ui, space.row(14.0, 8.0));
        let height = space.height() / self.view.own_cars.len() as f32;
        let own =
            (1..).zip(&self.results.rows).filter(|(_, row)| self.view.own_cars.contains(&row.standing.car));
        for (place, ResultRow { standing, entrant, .. }) in own {
            let mut row = space.cut_top(height);
            let place = if standing.outcome == Outcome::DidNotFinish {
                wording::in_place_of_a_time(standing.outcome)
            } else if self.is_unranked(standing) {
                "–".into()
            } else {
                figures::ordinal(place)
            };
            text(place, Type::figure(32.0)).left(ui, row.cut_left(88.0));
            shapes::paint_chip(ui, row.cut_left(22.0).center(), 24.0, figures::paint(entrant.colour));
            if let Some((verdict, colour)) = self.against_the_record(standing) {
                row = row.centred(vec2(row.width(), 42.0));
                text(verdict, theme::SMALL).colour(colour).left(ui, row.cut_bottom(18.0));
            }
            text(&entrant.name, theme::STRONG.sized(19.0)).shrink_to(ui, row.width()).left(ui, row);
        }
    }

    /// In a championship, only after a void round.
    fn what_next(&self, ui: &Ui, mut space: Rect) -> Option<Command> {
        let (view, mode) = (self.view, self.info.mode().id());
        let mut rows = space.cut_bottom(BUTTON_HEIGHT * 3.0 + 20.0);
        let [first, second, third] = [(); 3].map(|()| rows.row(BUTTON_HEIGHT, 10.0));
        let chosen = if view.championship.is_some() {
            match view.is_host {
                true => Button::primary(t!("results-round-again")).show(ui, second).then_some(Command::Start),
                false => next_race::ready_button(ui, second, view),
            }
        } else if view.is_host {
            let again = Button::primary(t!("results-again", mode)).show(ui, first).then_some(Command::Start);
            let next = t!("results-next-track", track = self.catalogue.track_name(&view.next_track));
            Button::new(next).show(ui, second).then_some(Command::NextTrack).or(again)
        } else if view.is_watcher() {
            None
        } else {
            let ballot = first.centred(vec2(first.width(), ROW + 6.0));
            shapes::panel(ui, ballot);
            if view.is_dedicated {
                let next = t!("results-next", track = self.catalogue.track_name(&view.next_track));
                text(next, theme::STRONG).shadow().clip(space.width()).centre(ui, space.cut_bottom(24.0));
            }
            next_race::vote(ui, ballot, view, self.catalogue).or(next_race::ready_button(ui, second, view))
        };
        let back = Button::new(if view.is_solo { t!("change-race", mode) } else { t!("back-to-lobby") })
            .show(ui, third);
        chosen.or(back.then_some(Command::BackToLobby))
    }
}
