//! The cups in a column, the chosen cup's events in a row, and the chosen event under them.

use egui::{Id, Rect, Response, StrokeKind, Ui, vec2};
use hairpin_room::{Length, Paintwork};
use hairpin_sim::{DamageRule, Direction, TICK_RATE};
use hairpin_tour::{Cup, Event, STARS, Tour};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, fact, text};
use hairpin_ui::theme::{self, ACCENT, BUTTON_HEIGHT, DIM, GAP, GUTTER, INK, TEXT, Type};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, page, shapes, t};

use super::panels;
use crate::settings::career::tour::TourProgress;
use crate::ui::catalogue::{Catalogue, ListedTrack};
use crate::ui::{rounds, stars, track_picture, weather};
use crate::wording::Worded;

const CORNER_WIDTH: f32 = 2.0 * page::BACK_WIDTH;
const CUPS_WIDTH: f32 = 264.0;
const EVENTS_HEIGHT: f32 = 252.0;

#[derive(Default)]
pub(crate) struct Form {
    cup: usize,
    event: usize,
    /// The cup or the event that last had the focus.
    focused: Option<Id>,
}

impl Form {
    pub(crate) fn on(event: &Event) -> Self {
        let (cup, event) = Tour::built_in().place_of(event).unwrap_or_default();
        Self { cup, event, focused: None }
    }

    /// The keys choose by moving the focus. A pointer must click, since it crosses others on its way to Start.
    fn chooses(&mut self, item: &Response) -> bool {
        let has_arrived = focus::holds(item) && self.focused.replace(item.id) != Some(item.id);
        item.clicked() || has_arrived && !item.hovered()
    }
}

pub(crate) struct View<'a> {
    pub(crate) progress: &'a TourProgress,
    pub(crate) catalogue: &'a Catalogue,
    /// The player's.
    pub(crate) paintwork: Paintwork,
}

pub(crate) enum Action {
    Start(&'static Event),
    Prizes,
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        shapes::veil(ui, 0.35);
        let mut space = page::titled_beside(ui, &t!("tour-title"), &t!("tour-subtitle"), CORNER_WIDTH);
        let mut corner = page::corner(space, CORNER_WIDTH);
        let cups = space.cut_left(CUPS_WIDTH);
        space.cut_left(GUTTER);
        let other_cup = self.cups(ui, cups, form);

        let events = &Tour::built_in().cups[form.cup].events;
        let row = shapes::panel(ui, space.row(EVENTS_HEIGHT, GUTTER)).expand(10.0);
        let mut starts = false;
        for (index, event) in events.iter().enumerate() {
            let (cell, is_chosen) = (row.column(index, events.len(), GAP), index == form.event);
            let item = self.tile(ui, cell, event, is_chosen);
            starts |= is_chosen && item.clicked();
            if form.chooses(&item) {
                form.event = index;
            }
        }
        let event = &events[form.event];
        starts |= self.details(ui, space, form.cup, event);
        if let Some(cup) = other_cup {
            let has_a_star_left = |event| self.progress.of_event(event) < STARS;
            let first = Tour::built_in().cups[cup].events.iter().position(has_a_star_left);
            (form.cup, form.event) = (cup, first.unwrap_or(0));
        }
        let prizes = Button::new(t!("tour-prizes")).show(ui, corner.cut_left(page::BACK_WIDTH));
        let back = Button::new(t!("back")).show(ui, corner) || focus::back(ui);
        starts
            .then_some(Action::Start(event))
            .or(prizes.then_some(Action::Prizes))
            .or(back.then_some(Action::Back))
    }

    /// Returns the index of one that the player changes to.
    fn cups(&self, ui: &Ui, rect: Rect, form: &mut Form) -> Option<usize> {
        let (mut space, cups) = (shapes::panel(ui, rect).expand(10.0), &Tour::built_in().cups);
        let mut total = space.row(44.0, GAP);
        stars::star(ui, total.cut_left(48.0).center(), 16.0, true);
        let (stars, most) = (self.progress.stars(), self.progress.most_stars());
        text(t!("tour-stars-of", stars, most), Type::figure(28.0)).left(ui, total);
        panels::next_prize(ui, space.cut_bottom(46.0), self.progress, self.paintwork);
        space.cut_bottom(GAP);
        let height = space.height() / cups.len() as f32;
        let mut other = None;
        for (index, cup) in cups.iter().enumerate() {
            let item = self.cup(ui, space.row(height - 4.0, 4.0), cup, index == form.cup);
            other = other.or((form.chooses(&item) && index != form.cup).then_some(index));
        }
        other
    }

    fn cup(&self, ui: &Ui, rect: Rect, cup: &Cup, is_chosen: bool) -> Response {
        let (stars, most) = (self.progress.of_cup(cup), cup.events.len() as u32 * u32::from(STARS));
        let spoken = t!("tour-with-stars", name = cup.worded(), stars, most);
        let item = widgets::list_item(ui, rect, Label::new(format!("cup-{}", cup.id), spoken));
        if is_chosen {
            ui.painter().rect_stroke(rect, theme::RADIUS, (2.0, ACCENT), StrokeKind::Inside);
        }
        let mut inside = rect.shrink2(vec2(12.0, 7.0));
        let mut foot = inside.cut_bottom(11.0);
        let count = text(t!("tour-stars-of", stars, most), theme::STRONG.sized(12.0));
        count.colour(if stars == most { ACCENT } else { DIM }).silent().right(ui, foot.cut_right(52.0));
        shapes::meter(ui, foot.shrink2(vec2(0.0, 2.5)), most as usize, stars as f32 / most as f32);
        let name = text(cup.worded(), theme::BUTTON).colour(if is_chosen { ACCENT } else { TEXT });
        name.silent().shrink_to(ui, inside.width()).left(ui, inside);
        item
    }

    fn tile(&self, ui: &Ui, cell: Rect, event: &Event, is_chosen: bool) -> Response {
        let (options, stars) = (event.options(), self.progress.of_event(event));
        let spoken = t!("tour-with-stars", name = event.worded(), stars, most = STARS);
        let item = widgets::list_item(ui, cell, Label::new(format!("event-{}", event.id), spoken));
        if is_chosen {
            focus::prefer(&item);
        }
        let mut space = cell.shrink(5.0);
        stars::row(ui, space.cut_bottom(28.0).shrink2(vec2(0.0, 5.0)), stars);
        let mode = text(options.mode.worded(), theme::SMALL).colour(DIM).silent();
        mode.shrink_to(ui, space.width()).centre(ui, space.cut_bottom(18.0));
        let name = text(event.worded(), theme::BUTTON).colour(if is_chosen { ACCENT } else { TEXT }).silent();
        name.shrink_to(ui, space.width() - 4.0).centre(ui, space.cut_bottom(28.0));
        if let Some(track) = self.catalogue.track(&options.track) {
            track_picture::show(ui, space, track, options.direction);
            let badge = space.right_top() + vec2(-17.0, 17.0);
            ui.painter().circle_filled(badge, 14.0, INK.gamma_multiply(0.85));
            sky(event, track).show(ui, badge, 10.0);
        }
        if is_chosen {
            ui.painter().rect_stroke(cell, theme::RADIUS, (2.0, ACCENT), StrokeKind::Inside);
        }
        item
    }

    /// Returns whether to start.
    fn details(&self, ui: &Ui, rect: Rect, cup: usize, event: &Event) -> bool {
        let mut space = shapes::panel(ui, rect);
        let mut side = space.cut_right(250.0);
        space.cut_right(20.0);
        let mut goals = space.cut_right(246.0);
        space.cut_right(20.0);
        self.about(ui, space, event);

        let mut meter = goals.cut_bottom(BUTTON_HEIGHT);
        caption(t!("tour-difficulty")).left(ui, meter.row(24.0, 6.0).translate(vec2(0.0, 5.0)));
        let cups = Tour::built_in().cups.len();
        shapes::meter(ui, meter.cut_top(14.0), cups, (cup + 1) as f32 / cups as f32);
        caption(t!("tour-goals")).colour(ACCENT).left(ui, goals.row(14.0, 10.0));
        goals.cut_bottom(GUTTER);
        panels::goals(ui, goals, event, self.progress.of_event(event));

        let start = side.cut_bottom(BUTTON_HEIGHT);
        panels::rival(ui, side, &event.rival);
        Button::primary(t!("tour-start")).show(ui, start)
    }

    fn about(&self, ui: &Ui, mut space: Rect, event: &Event) {
        let (options, mode) = (event.options(), event.options().mode);
        let Some(track) = self.catalogue.track(&options.track) else { return };
        let length = match rounds::unit(mode, track.spec.kind) {
            Some(Length::Minutes) => Some(t!("tour-seconds", seconds = options.time_limit / TICK_RATE)),
            Some(unit) => Some(rounds::length(unit, options.length())),
            None => (!mode.is_contest()).then(|| rounds::length(Length::Laps, options.laps.into())),
        };
        let boost = options.help.boost.then(|| t!("rules-boost"));
        let parts = [mode.worded()].into_iter().chain(length.into_iter().chain(boost).map(String::from));
        caption(Vec::from_iter(parts).join("  ·  ")).colour(ACCENT).left(ui, space.row(14.0, 6.0));
        text(event.worded(), Type::display(34.0)).shrink_to(ui, space.width()).left(ui, space.row(42.0, 6.0));

        let [car, weather] = space.cut_bottom(44.0).columns(GUTTER);
        fact(ui, car, &t!("car"), &self.catalogue.car("", options.car.as_ref()).name());
        fact(ui, weather, &t!("weather"), &sky(event, track).words().join(" · "));
        let name = match options.direction {
            Direction::Reverse => t!("tour-in-reverse", track = track.name()).into(),
            Direction::Forward => track.name(),
        };
        fact(ui, space.cut_bottom(54.0), &t!("track"), &name);
        let about = match options.damage {
            DamageRule::Full => t!("tour-full-damage").into(),
            _ if crate::screens::is_explained(mode) => t!("mode-description", mode = mode.id()).into(),
            _ => track.description(),
        };
        text(about, theme::BODY.sized(15.0)).colour(DIM).paragraph(ui, &mut space, 4);
    }
}

fn sky(event: &Event, track: &ListedTrack) -> weather::Sign {
    let options = event.options();
    weather::Sign {
        weather: options.weather_due(),
        time: options.time_due(),
        snows: track.spec.landscape.has_snowfall(),
    }
}
