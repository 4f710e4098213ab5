//! How the match ended, and what comes next.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, Playlist, RaceInfo, RaceResults, ResultRow, RoomView};
use hairpin_sim::{Millis, Ranking, Standing, TrackKind};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, BUTTON_HEIGHT, ROW};
use hairpin_ui::widgets::{Button, Label};
use hairpin_ui::{focus, page, shapes, t};

use crate::screens::room::{next_race, podium, toolbar};
use crate::ui::catalogue::Catalogue;
use crate::ui::next_card::{self, Answer, Card};
use crate::wording::{self, Worded};

const CORNER_WIDTH: f32 = 500.0;
/// Keys pressed this soon were meant for the car.
const DEAF_SECONDS: f32 = 0.8;
const BUTTON_GAP: f32 = 10.0;
/// By then the last of its rows is in place.
const ARRIVAL_SECONDS: f32 = 1.5;

#[derive(Default)]
pub(crate) struct Form {
    toolbar: toolbar::Form,
    /// The table is hidden until the page has been shown for this many seconds.
    table_from: f32,
    /// Under the table.
    pub(crate) card: Option<Card>,
}

impl Form {
    pub(crate) fn with_podium_for(seconds: f32) -> Self {
        Self { table_from: seconds, ..Self::default() }
    }
}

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
    Tool(toolbar::Action),
    Next(Answer),
    Standings,
    Replay,
    Leave,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        if page::seconds_shown(ui) < DEAF_SECONDS {
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Key { .. })));
        }
        let winners = podium::of_match(self.info, self.results);
        // Once the table has arrived it stays, though the page's clock starts again after a replay.
        if page::seconds_shown(ui) > form.table_from + ARRIVAL_SECONDS {
            form.table_from = 0.0;
        }
        let table_from = if winners.is_empty() { 0.0 } else { form.table_from };
        let has_table = page::seconds_shown(ui) >= table_from;
        shapes::veil(ui, if winners.is_empty() { 0.5 } else { 0.25 * page::arrived(ui, table_from) });
        podium::shade_the_sky(ui);
        let title = match self.results {
            RaceResults { is_void: true, .. } => t!("results-void-title"),
            RaceResults { is_qualifying: true, .. } => t!("rules-qualifying"),
            _ => t!("results-title"),
        };
        let mut space = page::titled_beside(ui, &title, &self.subtitle(), CORNER_WIDTH);
        let mut corner = page::corner(space, CORNER_WIDTH);
        let menu = (self.view.is_solo && !self.view.is_building).then(|| corner.cut_right(150.0));
        if Button::new(t!("watch-replay")).show(ui, corner.cut_right(190.0)) {
            return Some(Action::Replay);
        }
        if menu.is_some_and(|menu| Button::new(t!("results-main-menu")).show(ui, menu)) {
            return Some(Action::Leave);
        }
        let label = if has_table { t!("results-hide-table") } else { t!("results-show-table") };
        if !winners.is_empty()
            && Button::new(Label::new("results-table", label)).show(ui, corner.cut_right(156.0))
        {
            form.table_from = if has_table { f32::INFINITY } else { page::seconds_shown(ui) };
        }
        let mut side = space.cut_right(344.0);
        space.cut_right(16.0);
        let card =
            form.card.as_ref().map(|card| (card, space.cut_bottom(next_card::WIDE_HEIGHT + BUTTON_GAP)));
        if has_table {
            self.table(ui, space, table_from);
        } else {
            let named = winners.iter().map(|(row, place)| (*place, &*row.entrant.name, self.feat(row)));
            podium::plates(ui, space.cut_bottom(podium::PLATE_HEIGHT), &Vec::from_iter(named));
        }
        self.verdict(ui, side.row(250.0, BUTTON_GAP));

        let playlist = self.view.playlist.as_ref().filter(|_| self.counts());
        let action = match playlist {
            Some(playlist) => {
                let next =
                    Button::primary(if playlist.is_over() { t!("results-podium") } else { t!("standings") });
                next.show(ui, side.cut_bottom(BUTTON_HEIGHT)).then_some(Action::Standings)
            }
            None => self.what_next(ui, &mut side).map(Action::Room),
        };
        side.cut_bottom(BUTTON_GAP);
        if self.view.starts_in.is_some() {
            next_race::countdown(ui, side, self.view);
        } else if playlist.is_none() && !self.view.is_building {
            next_race::who_is_ready(ui, &mut side, self.view);
        }
        let answer = card.and_then(|(card, mut rect)| card.show(ui, rect.cut_bottom(next_card::WIDE_HEIGHT)));
        let tool = toolbar::show(ui, self.view, &mut form.toolbar).map(Action::Tool);
        let back = if playlist.is_some() { Action::Standings } else { Action::Room(Command::BackToLobby) };
        action.or(answer.map(Action::Next)).or(tool).or_else(|| focus::back(ui).then_some(back))
    }

    /// What won a place on the podium.
    fn feat(&self, ResultRow { entrant, standing, .. }: &ResultRow) -> String {
        let time = if self.results.ranking == Ranking::BestLap { standing.best_lap } else { standing.time };
        let score = standing
            .score
            .map(|score| format!("{}  {score}", t!("results-time-column", mode = self.info.mode().id())));
        let car = || wording::car_name(&entrant.model_id, &entrant.model.name).to_string();
        score.or(time.map(|time| time.to_string())).unwrap_or_else(car)
    }

    fn subtitle(&self) -> String {
        let mode = self.info.mode();
        let length = match self.info.track.kind() {
            _ if !self.is_ranked() => t!("free-driving").into(),
            _ if self.results.ranking != Ranking::Position => mode.worded(),
            TrackKind::Sprint if !mode.is_staggered() => TrackKind::Sprint.worded(),
            _ => t!("results-length", mode = mode.id(), laps = self.info.laps).into(),
        };
        let round = |playlist: &Playlist| {
            let round = playlist.rounds_run + usize::from(!self.counts());
            t!(
                "round-of",
                round = round.clamp(1, playlist.rounds.len().max(1)),
                rounds = playlist.rounds.len()
            )
            .into()
        };
        let parts =
            [wording::track_of(self.info), length].into_iter().chain(self.view.playlist.iter().map(round));
        Vec::from_iter(parts).join("  ·  ")
    }

    /// Whether it takes a playlist on to its next round.
    fn counts(&self) -> bool {
        !self.results.is_void && !self.results.is_qualifying
    }

    /// Free driving in an arena is not.
    pub(super) fn is_ranked(&self) -> bool {
        self.info.track.kind() != TrackKind::Arena || self.info.mode().is_contest()
    }

    pub(super) fn is_one_run(&self) -> bool {
        self.results.ranking == Ranking::Position && wording::is_one_run(self.info)
    }

    /// A best lap gives no place without a time, and a void match none at all.
    pub(super) fn is_unranked(&self, standing: &Standing) -> bool {
        self.results.is_void || !self.results.ranking.gives_a_place(standing)
    }

    /// With the mode's id for a host, who can also have it played again.
    fn back_to_building(ui: &Ui, space: &mut Rect, again: Option<&str>) -> Option<Command> {
        let back = Button::primary(t!("together-back")).show(ui, space.cut_bottom(BUTTON_HEIGHT));
        let again = again.is_some_and(|mode| {
            space.cut_bottom(BUTTON_GAP);
            Button::new(t!("results-again", mode)).show(ui, space.cut_bottom(BUTTON_HEIGHT))
        });
        back.then_some(Command::BackToLobby).or(again.then_some(Command::Start))
    }

    /// What a guest is told of it: a server's next track, or the other mode or track that a host has chosen since.
    fn next_match(&self) -> Option<String> {
        let (view, options) = (self.view, &self.view.options);
        if view.is_dedicated {
            return Some(self.catalogue.track_name(&view.next_track).to_string());
        }
        (options.mode != self.info.mode() || options.track.id() != self.info.track_id)
            .then(|| format!("{}  ·  {}", options.mode.worded(), self.catalogue.track_name(&options.track)))
    }

    /// Takes its room from the bottom of `space`. In a playlist it is shown only while the round is still due.
    fn what_next(&self, ui: &Ui, space: &mut Rect) -> Option<Command> {
        let (view, mode) = (self.view, self.info.mode().id());
        if view.is_building {
            return Self::back_to_building(ui, space, view.is_host.then_some(mode));
        }
        let is_settled = view.playlist.is_some() || self.results.is_qualifying;
        let mut rows =
            space.cut_bottom((BUTTON_HEIGHT + BUTTON_GAP) * if is_settled { 2.0 } else { 3.0 } - BUTTON_GAP);
        let mut row = || rows.row(BUTTON_HEIGHT, BUTTON_GAP);
        let first = row();
        let chosen = if is_settled && view.is_host {
            let label = match self.results.is_qualifying {
                true => t!("lobby-start", mode = view.options.mode.id()),
                false => t!("results-round-again"),
            };
            Button::primary(label).show(ui, first).then_some(Command::Start)
        } else if is_settled {
            next_race::ready_button(ui, first, view)
        } else if view.is_host {
            let again = Button::primary(t!("results-again", mode)).show(ui, first).then_some(Command::Start);
            let next = t!("results-next-track", track = self.catalogue.track_name(&view.next_track));
            Button::new(next).show(ui, row()).then_some(Command::NextTrack).or(again)
        } else if view.is_watcher() {
            row();
            None
        } else {
            let ballot = first.centred(vec2(first.width(), ROW + 6.0));
            shapes::panel(ui, ballot);
            if let Some(track) = self.next_match() {
                let next = t!("results-next", track);
                text(next, theme::STRONG).shadow().clip(space.width()).centre(ui, space.cut_bottom(24.0));
            }
            next_race::vote(ui, ballot, view, self.catalogue).or(next_race::ready_button(ui, row(), view))
        };
        let back = Button::new(if view.is_solo { t!("change-race", mode) } else { t!("back-to-lobby") });
        chosen.or(back.show(ui, row()).then_some(Command::BackToLobby))
    }
}
