//! How a playlist stands after a round, and its podium after the last.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, Playlist, RoomView, Round};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BUTTON_HEIGHT, DIM, FAINT, GOOD, TEXT, Type};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, page, shapes, t};

use super::next_step::Offer;
use super::points_table::{self, ROW_HEIGHT, TRIM};
use super::{history, next_race, podium, toolbar};
use crate::flow::{Backdrop, Context, FrameInfo, RoomPhase, Screen, ScreenGroup, Transition};
use crate::ui::catalogue::Catalogue;
use crate::ui::next_card::{self, Answer, Card};
use crate::ui::{mode_picture, rounds};
use crate::wording::Worded;

const SIDE_WIDTH: f32 = 344.0;
/// The podium stands beside the table.
pub(crate) const PODIUM_SHIFT: f32 = 0.1;

#[derive(Default)]
pub(super) struct Standings {
    form: toolbar::Form,
    offer: Offer,
}

impl Screen for Standings {
    fn name(&self) -> &'static str {
        "standings"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::RoomPhase(RoomPhase::Results))
    }

    /// The leader's car, if it was in the last round, and at the end the podium.
    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let room = cx.room_view()?;
        if room.playlist.as_ref().is_some_and(Playlist::is_over) {
            return podium::backdrop(cx, podium::champions(room, room.results.as_ref()?), PODIUM_SHIFT);
        }
        let leader = room.points.rows.first()?;
        let mut entrants = room.results.as_ref()?.rows.iter().map(|row| &row.entrant);
        let entrant = entrants.find(|entrant| entrant.name == leader.name)?;
        let paintwork = hairpin_room::Paintwork { colour: leader.colour, ..entrant.paintwork() };
        Some(Backdrop::Showroom {
            car: &entrant.model,
            paintwork,
            framing: hairpin_scene::car::Framing::Middle,
        })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let is_over = cx.room_view().and_then(|view| view.playlist.as_ref()).is_some_and(Playlist::is_over);
        let card = is_over.then(|| self.offer.card(cx, true)).flatten();
        let Some(room) = &mut cx.room else { return Transition::Pop };
        let Some(playlist) = &room.view().playlist else { return Transition::Pop };
        let page = View { view: room.view(), playlist, catalogue: &cx.catalogue };
        match page.show(ui, &mut self.form, card.as_ref()) {
            Some(Action::Tool(action)) => action.carry_out(room),
            Some(Action::Next(answer)) => return self.offer.answer(answer, cx),
            None => {}
        }
        Transition::Stay
    }
}

pub(crate) struct View<'a> {
    pub(crate) view: &'a RoomView,
    pub(crate) playlist: &'a Playlist,
    pub(crate) catalogue: &'a Catalogue,
}

pub(crate) enum Action {
    Tool(toolbar::Action),
    Next(Answer),
}

impl View<'_> {
    /// The `card` is for the podium. Until then the next round is what comes next.
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut toolbar::Form, card: Option<&Card>) -> Option<Action> {
        let (view, series) = (self.view, self.playlist);
        if series.is_over() {
            podium::shade_the_sky(ui);
        }
        let (title, subtitle) = match view.points.rows.first().filter(|_| series.is_over()) {
            Some(champion) => (
                t!("standings-champion"),
                t!("standings-champion-wins", name = champion.name, points = champion.points),
            ),
            None => (
                t!("standings"),
                t!("standings-after-round", round = series.rounds_run, rounds = series.rounds.len()),
            ),
        };
        let mut space = page::titled(ui, &title, &subtitle);
        let mut table = space.cut_left(SIDE_WIDTH);
        if series.is_over() {
            let plates = table.union(space).cut_bottom(podium::PLATE_HEIGHT);
            let best = (1..).zip(&view.points.rows);
            let best = best.map(|(place, row)| {
                (place, &*row.name, t!("standings-point-count", points = row.points).into())
            });
            podium::plates(
                ui,
                plates.with_max_x(plates.max.x - SIDE_WIDTH - 16.0),
                &Vec::from_iter(best.take(hairpin_scene::Winner::MOST)),
            );
            table.cut_bottom(podium::PLATE_HEIGHT + 12.0);
        }
        points_table::show(ui, table, view);
        let mut side = space.cut_right(SIDE_WIDTH);
        let under_the_car = space.shrink2(vec2(12.0, 0.0)).cut_bottom(230.0);
        if let Some(round) = series.next_round() {
            next_round(ui, under_the_car, round, self.catalogue);
        }

        let back = side.cut_bottom(BUTTON_HEIGHT);
        side.cut_bottom(10.0);
        let next = side.cut_bottom(BUTTON_HEIGHT);
        side.cut_bottom(10.0);
        let mut above = side.with_min_y(side.max.y - 130.0);
        if !series.is_over() {
            next_race::who_is_ready(ui, &mut above, view);
            self.calendar(ui, side.with_max_y(above.max.y - 10.0));
        }
        let command = match series.next_round() {
            None => None,
            Some(_) if view.is_host => Button::primary(if view.is_qualifying_due {
                t!("lobby-start-qualifying")
            } else {
                t!("standings-next-round")
            })
            .show(ui, next)
            .then_some(Command::Start),
            Some(_) => next_race::ready_button(ui, next, view),
        };
        let leave = match view.is_solo {
            _ if series.is_over() => Button::primary(t!("done")),
            true => Button::new(t!("standings-change")),
            false => Button::new(t!("back-to-lobby")),
        };
        let (leaves, tool) = (leave.show(ui, back), toolbar::show(ui, view, form));
        let answer =
            card.and_then(|card| card.show(ui, side.union(next).cut_bottom(next_card::NARROW_HEIGHT)));
        let command = command.or((leaves || focus::back(ui)).then_some(Command::BackToLobby));
        command.map(toolbar::Action::Room).or(tool).map(Action::Tool).or(answer.map(Action::Next))
    }

    fn calendar(&self, ui: &mut Ui, mut space: Rect) {
        let series = self.playlist;
        let height = (TRIM + ROW_HEIGHT * series.rounds.len() as f32).min(space.height());
        let mut inside = shapes::panel(ui, space.cut_top(height)).expand(4.0);
        caption(t!("standings-rounds"))
            .colour(ACCENT)
            .left(ui, inside.row(20.0, 8.0).shrink2(vec2(4.0, 0.0)));
        let numbered: Vec<_> = series.rounds.iter().enumerate().collect();
        widgets::list(ui, inside, "rounds", ROW_HEIGHT, &numbered, |ui, row, &(index, round)| {
            let is_next = index == series.rounds_run;
            let mut row = row.shrink2(vec2(4.0, 0.0));
            text(index + 1, Type::figure(18.0))
                .colour(if is_next { ACCENT } else { FAINT })
                .left(ui, row.cut_left(30.0));
            // A championship that was saved with no history lacks the first matches.
            let points = &self.view.points;
            let played = (index + points.history.len())
                .checked_sub(series.rounds_run)
                .filter(|_| index < series.rounds_run);
            let aside = match played.and_then(|played| history::winner(points, played)) {
                Some(winner) => text(winner, theme::STRONG.sized(14.0)).colour(GOOD),
                None => text(self.catalogue.track_name(&round.track), theme::SMALL).colour(DIM),
            };
            row.max.x = aside.clip(130.0).right(ui, row).min.x - 8.0;
            let (style, colour) = if is_next { (theme::STRONG, TEXT) } else { (theme::BODY, DIM) };
            text(round.mode.worded(), style).colour(colour).clip(row.width()).left(ui, row);
        });
    }
}

fn next_round(ui: &Ui, rect: Rect, round: &Round, catalogue: &Catalogue) {
    let mut space = shapes::panel(ui, rect);
    mode_picture::show(ui, space.cut_right(space.width() * 0.46), round.mode);
    space.cut_right(12.0);
    caption(t!("standings-next-round")).colour(ACCENT).left(ui, space.row(16.0, 6.0));
    text(round.mode.worded(), theme::HEADING).shrink_to(ui, space.width()).left(ui, space.row(32.0, 2.0));
    text(rounds::whereabouts(round, catalogue), theme::STRONG)
        .shrink_to(ui, space.width())
        .left(ui, space.row(22.0, 10.0));
    text(t!("mode-description", mode = round.mode.id()), theme::SMALL)
        .colour(DIM)
        .paragraph(ui, &mut space, 5);
}
