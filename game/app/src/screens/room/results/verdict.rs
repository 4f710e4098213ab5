//! Beside the table: how it went for those at this screen.

use egui::{Color32, Rect, Ui, vec2};
use hairpin_room::ResultRow;
use hairpin_sim::{Outcome, Ranking, Standing, Team};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, fact, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GOOD, TEXT, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::{shapes, t};

use super::view::View;
use crate::ui::{figures, rounds, teams};
use crate::wording;

impl View<'_> {
    pub(super) fn verdict(&self, ui: &Ui, mut rect: Rect) {
        match (self.view.own_cars.len(), self.results.teams) {
            _ if self.results.is_void => self.void(ui, rect),
            _ if !self.is_ranked() => {
                let mut space = shapes::panel(ui, rect.cut_top(110.0)).shrink(4.0);
                text(t!("free-driving"), theme::HEADING).left(ui, space.row(30.0, 8.0));
                text(t!("results-nothing-timed"), theme::BODY).colour(DIM).paragraph(ui, &mut space, 2);
            }
            (_, Some(scores)) => self.teams(ui, rect, scores),
            (..=1, None) => self.own_race(ui, rect),
            _ => self.shared_race(ui, rect),
        }
    }

    fn teams(&self, ui: &Ui, rect: Rect, scores: [u32; 2]) {
        let (mut space, winner) = (shapes::panel(ui, rect).shrink(4.0), self.results.winning_team);
        let own = || self.results.rows.iter().filter(|row| self.view.own_cars.contains(&row.standing.car));
        let has_won = own().next().is_some() && own().all(|row| row.has_won);
        let title = if has_won { t!("results-your-team-won") } else { t!("teams") };
        caption(title).colour(ACCENT).left(ui, space.row(14.0, 4.0));
        let headline =
            winner.map_or(t!("results-draw"), |team| t!("results-team-wins", team = teams::name(team)));
        let headline = text(headline, Type::figure(52.0)).colour(winner.map_or(TEXT, teams::colour));
        headline.shrink_to(ui, space.width()).left(ui, space.row(76.0, 8.0));
        for team in Team::BOTH {
            let mut row = space.row(46.0, 4.0);
            teams::sign(ui, row.cut_left(34.0).center(), 28.0, team);
            text(teams::name(team), theme::STRONG.sized(20.0)).left(ui, row.translate(vec2(10.0, 0.0)));
            text(scores[team.index()], Type::figure(40.0)).tabular().right(ui, row);
        }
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
            Some(0) if self.results.is_qualifying => (t!("results-pole"), figures::ordinal(place), 96.0),
            Some(0) => (t!("results-you-won", mode), figures::ordinal(place), 96.0),
            Some(_) => (t!("results-your-place", mode), figures::ordinal(place), 96.0),
        };
        let mut space = shapes::panel(ui, rect).shrink(4.0);
        let header = space.cut_top(14.0);
        caption(title).colour(ACCENT).left(ui, header);
        shapes::chequers(ui, { header }.cut_right(56.0).expand2(vec2(0.0, 3.5)), 3, FAINT);

        text(headline, Type::figure(size)).shrink_to(ui, space.width()).left(ui, space.row(116.0, 4.0));
        let [time, best] = space.row(46.0, 4.0).columns(12.0);
        if let Some(score) = standing.score {
            fact(ui, time, &t!("results-time-column", mode), &score.to_string());
        } else if self.results.ranking == Ranking::BestLap {
            fact(ui, time, &t!("laps"), &standing.laps_done.to_string());
        } else {
            fact(ui, time, &t!("time"), &figures::lap_time(standing.time));
        }
        if !self.info.mode().has_real_handling() {
            return;
        }
        if self.is_one_run() {
            fact(ui, best, &t!("results-resets"), &standing.resets.to_string());
        } else {
            fact(ui, best, &t!("best-lap"), &figures::lap_time(standing.best_lap));
        }

        if let Some((verdict, colour)) = self.against_the_record(standing) {
            text(verdict, theme::STRONG.sized(14.0))
                .colour(colour)
                .fit_in(ui, vec2(space.width(), 28.0))
                .left(ui, space);
        }
    }

    /// None unless the car is driven here and has a lap.
    fn against_the_record(&self, standing: &Standing) -> Option<(Message, Color32)> {
        if !self.info.race.rules().sets_records() {
            return standing.best_lap.map(|_| (t!("results-no-record-with-help"), DIM));
        }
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
        let length = rounds::measure(self.info.mode());
        let words = match self.view.playlist {
            Some(_) => t!("results-void-round", length),
            None => t!("results-void-race", length),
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
                let verdict = text(verdict, theme::SMALL).colour(colour).fit_in(ui, vec2(row.width(), 24.0));
                let height = verdict.size(ui).y.max(18.0);
                row = row.centred(vec2(row.width(), 22.0 + height));
                verdict.left(ui, row.cut_bottom(height));
            }
            text(&entrant.name, theme::STRONG.sized(19.0)).shrink_to(ui, row.width()).left(ui, row);
        }
    }
}
