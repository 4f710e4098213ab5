//! Between Start and the grid: the mode and the track to come, and who is still loading it.

use egui::{Align2, Ui, vec2};
use hairpin_room::{Command, Length, Mode, RoomView};
use hairpin_sim::{Direction, TrackKind};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, fact, text};
use hairpin_ui::theme::{self, ACCENT, DIM, Type};
use hairpin_ui::widgets::Button;
use hairpin_ui::{focus, page, shapes, t};

use super::download;
use crate::flow::{Backdrop, Context, FrameInfo, RoomPhase, Screen, ScreenGroup, Transition};
use crate::settings::Units;
use crate::ui::catalogue::Catalogue;
use crate::ui::{figures, mode_picture, rounds, weather};
use crate::wording::Worded;

const STREAK_LAP_SECONDS: f32 = 2.6;
/// Buttons wait this long, so that a second press of Start does not land on one.
const PATIENCE_SECONDS: f32 = 3.0;

pub(super) struct Loading;

impl Screen for Loading {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::RoomPhase(RoomPhase::Loading))
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        Some(cx.room.as_ref()?.race_backdrop(cx.settings()))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(room) = &mut cx.room else { return Transition::Pop };
        let page = View {
            view: room.view(),
            catalogue: &cx.catalogue,
            units: cx.player.settings.value.view.units,
            is_briefing: room.briefing_ends.is_some(),
        };
        match page.show(ui) {
            Some(Action::Room(Command::CancelRace)) if room.tour.is_some() => cx.room = None,
            Some(Action::Room(command)) => room.command(command),
            Some(Action::Go) => room.briefing_ends = None,
            Some(Action::Leave) => cx.room = None,
            None => {}
        }
        Transition::Stay
    }
}

pub(crate) struct View<'a> {
    pub(crate) view: &'a RoomView,
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) units: Units,
    /// The match waits for the player to read about its mode.
    pub(crate) is_briefing: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Room(Command),
    Go,
    Leave,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        let (view, options) = (self.view, &self.view.options);
        let mut space = layout::content(ui).shrink2(vec2(40.0, 10.0));
        let mut footer = space.cut_bottom(46.0);
        let picture = space.cut_right(space.width() * 0.44).shrink2(vec2(0.0, 90.0));
        backdrop(ui, picture.min.x - 110.0);
        space.cut_right(70.0);
        let mut words = space.centred(vec2(space.width(), 270.0));

        if let Some(info) = &view.race {
            let below = space.with_min_y(words.max.y + 14.0).cut_left(500.0);
            weather::forecast(ui, { below }.cut_top(weather::FORECAST_HEIGHT), &info.race);
        }

        let mode = view.race.as_ref().map_or(options.mode, |race| race.mode());
        let (is_open, is_explained) = (mode.is_open(), is_explained(mode));
        let is_qualifying = view.race.as_ref().is_some_and(|race| race.is_qualifying());
        let name = self.catalogue.track_name(&options.track);
        let race = match &view.playlist {
            Some(playlist) => t!("round-of", round = playlist.due() + 1, rounds = playlist.rounds.len()),
            None => t!("loading-next", mode = mode.id()),
        };
        let race = match (is_explained, &view.playlist) {
            (true, Some(_)) => t!("loading-round-and-track", round = race, track = name).into(),
            (true, None) => name.clone(),
            (false, _) => String::from(race),
        };
        let is_reversed = options.direction == Direction::Reverse;
        caption(if is_reversed { t!("loading-in-reverse", race).into() } else { race })
            .colour(ACCENT)
            .left(ui, words.row(16.0, 4.0));
        let title = match is_explained {
            _ if is_qualifying => t!("rules-qualifying").into(),
            true => mode.worded(),
            false => name,
        };
        text(title, Type::display(64.0)).shrink_to(ui, words.width() - 50.0).left(ui, words.row(76.0, 8.0));
        let is_receiving =
            download::bar(ui, words.with_max_y(words.min.y + download::HEIGHT).cut_left(420.0), view);
        if let Some(track) = self.catalogue.track(&options.track).filter(|_| !is_receiving) {
            let about = match is_explained {
                _ if is_qualifying => t!("rules-about-qualifying").into(),
                true => t!("mode-description", mode = mode.id()).into(),
                false => track.description(),
            };
            text(about, theme::BODY.sized(19.0))
                .colour(if is_explained { theme::TEXT } else { DIM })
                .paragraph(ui, &mut { words }.cut_left(460.0), 3);
            let [laps, cars, length] = words.cut_bottom(60.0).cut_left(420.0).columns(12.0);
            let to_the_flag = view.race.as_ref().map_or(options.laps, |race| race.laps);
            let unit = Length::of(mode);
            let limit = view.race.as_ref().map(|race| race.race.rules().time_limit).filter(|_| is_qualifying);
            let count = limit.map_or(options.length().into(), |ticks| ticks / (60 * hairpin_sim::TICK_RATE));
            match track.spec.kind {
                _ if unit != Length::Laps => fact(ui, laps, &rounds::unit_name(unit), &count.to_string()),
                TrackKind::Circuit => fact(
                    ui,
                    laps,
                    &t!("laps"),
                    &t!("loading-laps", mode = options.mode.id(), laps = to_the_flag),
                ),
                kind => fact(ui, laps, &t!("track"), &kind.worded()),
            }
            if let Some(race) = &view.race {
                let people = if is_open { view.people().count() } else { 0 };
                fact(ui, cars, &t!("loading-cars"), &(race.entrants.len() + people).to_string());
            }
            if let Some(survey) = track.survey().filter(|_| track.spec.kind != TrackKind::Arena) {
                fact(ui, length, &t!("length"), &figures::length(survey.length, self.units));
            }
            if is_explained {
                mode_picture::show(ui, picture, mode);
            } else if let Some(survey) = track.survey() {
                let map = survey.outline.fitted(picture);
                map.road(ui, 9.0, theme::FAINT, options.direction);
                let laps = hairpin_ui::motion::slide(ui, page::seconds_shown(ui) / STREAK_LAP_SECONDS);
                map.streak(ui, laps, options.direction, 10.0);
            }
        }

        let slow: Vec<_> = view.players.iter().filter(|player| player.loading).collect();
        let only_others = !slow.is_empty() && slow.iter().all(|player| !player.is_me);
        let status = match slow[..] {
            [player] if only_others => t!("loading-waiting-for", name = player.name),
            _ if only_others => t!("loading-waiting-for-several", players = slow.len()),
            _ => t!("loading"),
        };
        shapes::spinner(ui, footer.left_center() + vec2(12.0, 0.0), 11.0);
        text(status, Type::figure(20.0)).at(ui, footer.left_center() + vec2(38.0, 0.0), Align2::LEFT_CENTER);

        if self.is_briefing && Button::primary(t!("loading-go")).show(ui, footer.cut_right(170.0)) {
            return Some(Action::Go);
        }
        let impatient = !self.is_briefing && page::seconds_shown(ui) > PATIENCE_SECONDS;
        let (label, way_out) = if view.is_host {
            (t!("cancel"), Action::Room(Command::CancelRace))
        } else {
            (t!("leave"), Action::Leave)
        };
        let given_up = impatient && Button::new(label).show(ui, footer.cut_right(170.0)) || focus::back(ui);
        footer.cut_right(theme::GAP);
        if impatient
            && only_others
            && view.is_host
            && Button::primary(t!("loading-start-without-them")).show(ui, footer.cut_right(280.0))
        {
            return Some(Action::Room(Command::StopWaiting));
        }
        given_up.then_some(way_out)
    }
}

/// Whether the mode needs explaining. For a plain race the track is the news.
pub(crate) fn is_explained(mode: Mode) -> bool {
    !matches!(mode, Mode::Race | Mode::TrackDay)
}

/// A leaning field for the map, from `left` to the edge of the window.
fn backdrop(ui: &Ui, left: f32) {
    let window = ui.ctx().viewport_rect();
    let lean = window.height() * theme::LEAN;
    let from = |left: f32, right: f32| window.with_min_x(left).with_max_x(right + lean);
    shapes::plate(ui, from(left, window.max.x), theme::DIALOG.blend(theme::RAISED.gamma_multiply(0.4)));
    shapes::plate(ui, from(left - 6.0, left), ACCENT);
}
