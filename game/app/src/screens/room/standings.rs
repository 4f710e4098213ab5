//! How a playlist stands after a round, and its podium after the last.

use egui::{Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_room::{Colour, Command, Playlist, RoomView, Round, TableRow};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BUTTON_HEIGHT, DIM, FAINT, GOOD, TEXT, Type};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, page, shapes, t};

use super::points_table::{self, ROW_HEIGHT, TRIM};
use super::toolbar::{self, Action};
use super::{history, next_race};
use crate::flow::{Backdrop, Context, FrameInfo, RoomPhase, Screen, ScreenGroup, Transition};
use crate::ui::catalogue::Catalogue;
use crate::ui::{figures, mode_picture, rounds};
use crate::wording::Worded;

const SIDE_WIDTH: f32 = 344.0;
const MEDALS: [Color32; 3] = [ACCENT, Color32::from_rgb(205, 212, 224), Color32::from_rgb(206, 138, 82)];

#[derive(Default)]
pub(super) struct Standings(toolbar::Form);

impl Screen for Standings {
    fn name(&self) -> &'static str {
        "standings"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::RoomPhase(RoomPhase::Results))
    }

    /// The leader's car, if it was in the last round.
    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let room = cx.room_view()?;
        let leader = room.points.rows.first()?;
        let mut entrants = room.results.as_ref()?.rows.iter().map(|row| &row.entrant);
        let entrant = entrants.find(|entrant| entrant.name == leader.name)?;
        Some(Backdrop::Showroom { car: &entrant.model, colour: leader.colour, number: entrant.number })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(room) = &mut cx.room else { return Transition::Pop };
        let Some(playlist) = &room.view().playlist else { return Transition::Pop };
        let page = View { view: room.view(), playlist, catalogue: &cx.catalogue };
        if let Some(action) = page.show(ui, &mut self.0) {
            action.carry_out(room);
        }
        Transition::Stay
    }
}

pub(crate) struct View<'a> {
    pub(crate) view: &'a RoomView,
    pub(crate) playlist: &'a Playlist,
    pub(crate) catalogue: &'a Catalogue,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut toolbar::Form) -> Option<Action> {
        let (view, series) = (self.view, self.playlist);
        let (title, subtitle) = match view.points.rows.first().filter(|_| series.is_over()) {
            Some(champion) => {
                confetti(ui);
                (
                    t!("standings-champion"),
                    t!("standings-champion-wins", name = champion.name, points = champion.points),
                )
            }
            None => (
                t!("standings"),
                t!("standings-after-round", round = series.rounds_run, rounds = series.rounds.len()),
            ),
        };
        let mut space = page::titled(ui, &title, &subtitle);
        points_table::show(ui, space.cut_left(SIDE_WIDTH), view);
        let mut side = space.cut_right(SIDE_WIDTH);
        let under_the_car = space.shrink2(vec2(12.0, 0.0)).cut_bottom(230.0);
        match series.next_round() {
            Some(round) => next_round(ui, under_the_car, round, self.catalogue),
            None => podium(ui, under_the_car, &view.points.rows),
        }

        let back = side.cut_bottom(BUTTON_HEIGHT);
        side.cut_bottom(10.0);
        let next = side.cut_bottom(BUTTON_HEIGHT);
        side.cut_bottom(10.0);
        let mut above = side.with_min_y(side.max.y - 130.0);
        if !series.is_over() {
            next_race::who_is_ready(ui, &mut above, view);
        }
        self.calendar(ui, side.with_max_y(above.max.y - 10.0));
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
        command.or((leaves || focus::back(ui)).then_some(Command::BackToLobby)).map(Action::Room).or(tool)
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

fn podium(ui: &mut Ui, rect: Rect, table: &[TableRow]) {
    /// By place: the column, the step's height, and the seconds until it rises.
    const STEPS: [(usize, f32, f32); 3] = [(1, 150.0, 1.0), (0, 112.0, 0.6), (2, 84.0, 0.2)];
    for (place, ((row, medal), (column, height, delay))) in (1..).zip(table.iter().zip(MEDALS).zip(STEPS)) {
        let risen = page::arrived(ui, delay);
        let ui = &page::faded(ui, risen);
        let mut column = rect.column(column, STEPS.len(), 6.0);
        let mut step = column.cut_bottom(height * risen);
        ui.painter().rect_filled(step, theme::RADIUS, theme::PANEL);
        ui.painter().rect_filled(step.cut_top(6.0), 2.0, medal);
        text(t!("standings-point-count", points = row.points), theme::SMALL)
            .colour(DIM)
            .centre(ui, step.cut_bottom(30.0));
        text(place, Type::figure(height * 0.5)).colour(medal).centre(ui, step.translate(vec2(0.0, 4.0)));
        column.cut_bottom(6.0);
        let plate = column.cut_bottom(34.0);
        shapes::plate(ui, plate, theme::PANEL);
        shapes::paint_chip(ui, plate.left_center() + vec2(14.0, 0.0), 18.0, figures::paint(row.colour));
        text(&row.name, theme::BUTTON)
            .shrink_to(ui, plate.width() - 44.0)
            .centre(ui, plate.translate(vec2(6.0, 0.0)));
    }
}

fn confetti(ui: &Ui) {
    const PIECES: usize = 110;
    /// It begins as the champion's step rises.
    const DELAY_SECONDS: f32 = 1.0;
    let (window, seconds) = (ui.ctx().viewport_rect(), page::seconds_shown(ui) - DELAY_SECONDS);
    let mut random = fastrand::Rng::with_seed(1);
    for paint in Colour::PALETTE[..9].iter().cycle().take(PIECES) {
        let [across, pace, lateness, spin] = [(); 4].map(|()| random.f32());
        let fallen = seconds * (0.16 + 0.14 * pace) - lateness * 0.7;
        if fallen > 0.0 {
            let turn = seconds * (2.0 + 4.0 * spin) + across * 40.0;
            let centre = window.lerp_inside([across, fallen.fract()]) + vec2(18.0 * (turn * 0.4).sin(), 0.0);
            let long = Vec2::angled(turn * 0.6) * 7.0;
            let wide = long.rot90() * (0.15 + 0.45 * turn.sin().abs());
            let corners =
                vec![centre - long - wide, centre - long + wide, centre + long + wide, centre + long - wide];
            ui.painter().add(Shape::convex_polygon(corners, figures::paint(*paint), Stroke::NONE));
        }
    }
}
