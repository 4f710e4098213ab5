//! How a championship stands after a round, and its podium after the last.

use egui::{Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_room::{Championship, Colour, Command, RoomView, TableRow};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BUTTON_HEIGHT, DIM, FAINT, GOOD, TEXT, Type};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, page, shapes, t};

use super::next_race;
use super::points_table::{self, ROW_HEIGHT, TRIM};
use crate::flow::{Backdrop, Context, FrameInfo, RoomPhase, Screen, ScreenGroup, Transition};
use crate::ui::catalogue::{Catalogue, ListedTrack};
use crate::ui::figures;

const SIDE_WIDTH: f32 = 344.0;
const MEDALS: [Color32; 3] = [ACCENT, Color32::from_rgb(205, 212, 224), Color32::from_rgb(206, 138, 82)];

pub(super) struct Standings;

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
        let leader = room.championship.as_ref()?.table.first()?;
        let mut entrants = room.results.as_ref()?.rows.iter().map(|row| &row.entrant);
        let entrant = entrants.find(|entrant| entrant.name == leader.name)?;
        Some(Backdrop::Showroom { car: &entrant.model, colour: entrant.colour, number: entrant.number })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(room) = &cx.room else { return Transition::Pop };
        let Some(championship) = &room.view().championship else { return Transition::Pop };
        let page = View { view: room.view(), championship, catalogue: &cx.catalogue };
        if let Some(command) = page.show(ui) {
            room.command(command);
        }
        Transition::Stay
    }
}

pub(crate) struct View<'a> {
    pub(crate) view: &'a RoomView,
    pub(crate) championship: &'a Championship,
    pub(crate) catalogue: &'a Catalogue,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Command> {
        let (view, series) = (self.view, self.championship);
        let (title, subtitle) = match series.table.first().filter(|_| series.is_over()) {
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
        points_table::show(ui, space.cut_left(SIDE_WIDTH), series);
        let mut side = space.cut_right(SIDE_WIDTH);
        let under_the_car = space.shrink2(vec2(12.0, 0.0)).cut_bottom(230.0);
        match series.next_round().and_then(|track| self.catalogue.track(track)) {
            Some(track) => next_round(ui, under_the_car, track),
            None => podium(ui, under_the_car, &series.table),
        }

        let back = side.cut_bottom(BUTTON_HEIGHT);
        side.cut_bottom(10.0);
        let next = side.cut_bottom(BUTTON_HEIGHT);
        self.calendar(ui, side.with_max_y(side.max.y - 12.0));
        let command = match series.next_round() {
            None => None,
            Some(_) if view.is_host => {
                Button::primary(t!("standings-next-round")).show(ui, next).then_some(Command::Start)
            }
            Some(_) => next_race::ready_button(ui, next, view),
        };
        let leave = match view.is_solo {
            _ if series.is_over() => Button::primary(t!("done")),
            true => Button::new(t!("standings-change")),
            false => Button::new(t!("back-to-lobby")),
        };
        command.or((leave.show(ui, back) || focus::back(ui)).then_some(Command::BackToLobby))
    }

    fn calendar(&self, ui: &mut Ui, mut space: Rect) {
        let series = self.championship;
        let height = (TRIM + ROW_HEIGHT * series.rounds.len() as f32).min(space.height());
        let mut inside = shapes::panel(ui, space.cut_top(height)).expand(4.0);
        caption(t!("standings-rounds"))
            .colour(ACCENT)
            .left(ui, inside.row(20.0, 8.0).shrink2(vec2(4.0, 0.0)));
        let numbered: Vec<_> = series.rounds.iter().enumerate().collect();
        widgets::list(ui, inside, "rounds", ROW_HEIGHT, &numbered, |ui, row, &(index, track)| {
            let is_next = index == series.rounds_run;
            let mut row = row.shrink2(vec2(4.0, 0.0));
            text(index + 1, Type::figure(18.0))
                .colour(if is_next { ACCENT } else { FAINT })
                .left(ui, row.cut_left(30.0));
            if index < series.rounds_run {
                shapes::tick(ui, row.cut_right(20.0).center(), 13.0, GOOD);
            } else if is_next {
                caption(t!("standings-next")).colour(ACCENT).right(ui, row);
            }
            let (style, colour) = if is_next { (theme::STRONG, TEXT) } else { (theme::BODY, DIM) };
            text(self.catalogue.track_name(track), style).colour(colour).left(ui, row);
        });
    }
}

fn next_round(ui: &Ui, rect: Rect, track: &ListedTrack) {
    let mut space = shapes::panel(ui, rect);
    let map = space.cut_right(space.width() / 2.0).shrink(12.0);
    caption(t!("standings-next-round")).colour(ACCENT).left(ui, space.row(16.0, 6.0));
    text(track.name(), theme::HEADING).shrink_to(ui, space.width()).left(ui, space.row(32.0, 10.0));
    text(track.description(), theme::SMALL).colour(DIM).paragraph(ui, &mut space, 5);
    if let Some(survey) = track.survey() {
        survey.outline.fitted(map).road(ui, 5.0, TEXT, hairpin_sim::Direction::Forward);
    }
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
