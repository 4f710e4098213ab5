//! Before a race, alone or with others: who is there, the player's car, and the track.

pub(crate) mod building;
mod chat;
mod driver;
mod invitation;
mod invite;
mod mode;
mod online;
pub(crate) mod paints;
mod players;
mod playlist;
mod rules;
pub(crate) mod seats;
mod solo;
mod teams;
mod track;
mod weather;

use egui::{Rect, Ui, vec2};
use hairpin_input::Legends;
use hairpin_netcode::{NotARelay, Relay};
use hairpin_room::{Command, PlayerId, RoomView, Seat, Stage, TrackChoice};
use hairpin_scene::car::Framing;
use hairpin_sim::{Direction, TrackKind};
use hairpin_ui::layout::Cut;
use hairpin_ui::theme::{BUTTON_HEIGHT, GAP, GUTTER};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, page, t};

use self::seats::Seats;
use super::next_race::{countdown, readiness, ready_button, sit_out_button};
use super::{history, toolbar};
use crate::flow::{Backdrop, Context, FrameInfo, Screen, ScreenGroup, TrackChange, Transition};
use crate::screens::{PaintShopScreen, SettingsScreen};
use crate::settings::{Course, Driver, Records, SavedPlaylist, Units};
use crate::ui::catalogue::{Catalogue, ListedCar};
use crate::ui::weather::STRIP_HEIGHT;
use crate::ui::{figures, track_picker};

const SIDE_WIDTH: f32 = 344.0;

#[derive(Default)]
pub(super) struct Lobby(Form);

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::Room)
    }

    fn shows_countdown(&self) -> bool {
        true
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        showroom(cx, Seat::FIRST)
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        self.0.dialog.take_if(|_| cx.room_view().is_some_and(|room| room.stage != Stage::Lobby));
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let driver = cx.player.driver();
        let (Some(room), Some(page)) = (&cx.room, page(cx, &driver, frame)) else { return Transition::Stay };
        self.0.master.clone_from(&room.master);
        self.0.is_championship = room.is_championship;
        self.0.relay = cx.chosen_relay();
        match page.show(ui, &mut self.0) {
            Some(Action::SplitScreen) => return Transition::push(Seats::new(cx, frame.controls)),
            Some(Action::PaintShop) => return Transition::push(PaintShopScreen::new(cx, Seat::FIRST, None)),
            Some(Action::Build) => return building::begin(cx),
            Some(Action::SetDriver(driver)) => cx.player.set_driver(driver),
            Some(Action::Room(command)) => cx.command_room(command),
            Some(Action::Chat) => cx.room.iter_mut().for_each(|room| room.chat_draft = Some(String::new())),
            Some(Action::ChooseRelay) => return Transition::push(SettingsScreen::of_network(cx)),
            Some(Action::ChangeTrack(change)) => cx.change_track(change),
            Some(Action::Leave) => cx.room = None,
            None => {}
        }
        Transition::Stay
    }
}

/// The lobby as one of the drivers at this window sees it.
fn page<'a>(cx: &'a Context, driver: &'a Driver, frame: &FrameInfo<'a>) -> Option<View<'a>> {
    let room = cx.room.as_ref()?;
    Some(View {
        view: room.view(),
        driver,
        units: cx.settings().view.units,
        records: &cx.player.records.value,
        catalogue: &cx.catalogue,
        saved_playlist: &cx.settings().playlist,
        legends: cx.player.legends(frame.controls).of_source(room.seating.source(Seat::FIRST)?),
    })
}

/// The car of one of the drivers at this window.
fn showroom(cx: &Context, seat: Seat) -> Option<Backdrop<'_>> {
    let (room, driver) = (cx.room_view()?, cx.player.driver_in(seat));
    let car = &cx.catalogue.car(&driver.car, room.options.car.as_ref()).spec;
    let paintwork = paints::paintwork_given(Some(room), seat, &driver);
    Some(Backdrop::Showroom { car, paintwork, framing: Framing::Middle })
}

#[derive(Default)]
pub(crate) struct Form {
    pub(crate) dialog: Option<Dialog>,
    chat: String,
    /// What is typed so far, while the port is being changed.
    port: Option<String>,
    /// What is typed in the Network dialog, which the room shows a frame or two later.
    password: String,
    /// The address of the master that led here, if one did.
    pub(crate) master: String,
    /// The playlist is the one that a player alone saves, from the main menu.
    pub(crate) is_championship: bool,
    history: history::Form,
    pub(crate) picker: track_picker::Form,
    /// When the address was last copied, by egui's clock.
    copied_at: Option<f64>,
    /// For a new invitation. None for the public ones.
    relay: Option<Result<Relay, NotARelay>>,
    /// The invitation that was asked for goes to the clipboard when it comes, and whether it has.
    copies_invitation: bool,
    has_copied_invitation: bool,
    /// What the player was told of a name or paint that was taken, and when.
    taken_notice: Option<(String, f64)>,
    /// The track that a change of mode has replaced, and by which. It comes back with a mode that it suits.
    replaced_track: Option<[TrackChoice; 2]>,
    /// The second of two things that one press asked for.
    queued: Option<Action>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialog {
    Invitation,
    Network,
    Rules,
    Tracks,
    Modes,
    Playlist,
    /// The sheet of tracks, for one of the playlist's rounds.
    RoundTrack(usize),
    Teams,
    History,
    Player(PlayerId),
    Leave,
}

pub(crate) struct View<'a> {
    pub(crate) view: &'a RoomView,
    pub(crate) driver: &'a Driver,
    pub(crate) units: Units,
    pub(crate) records: &'a Records,
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) saved_playlist: &'a SavedPlaylist,
    pub(crate) legends: Legends<'a>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    SetDriver(Driver),
    PaintShop,
    SplitScreen,
    /// Takes the room to the editor, with its track.
    Build,
    /// With its quick messages.
    Chat,
    ChooseRelay,
    Room(Command),
    ChangeTrack(TrackChange),
    Leave,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        let view = self.view;
        let mode = view.options.mode.id();
        let title = match view.playlist {
            _ if !view.is_solo => t!("lobby-title"),
            Some(_) if form.is_championship => t!("championship"),
            Some(_) => t!("playlist"),
            None if view.people().count() > 1 => t!("lobby-split-title", mode),
            None => t!("lobby-solo-title", mode),
        };
        let mut space = page::titled_beside(ui, &title, &self.status(form), 300.0);
        let corner = page::corner(space, page::BACK_WIDTH);
        let mut left = space.cut_left(SIDE_WIDTH);
        let mut right = space.cut_right(SIDE_WIDTH);
        let start = right.cut_bottom(BUTTON_HEIGHT);
        right.cut_bottom(GUTTER);

        let mut said = None;
        if view.is_solo {
            solo::show(ui, left, self);
        } else {
            let invitation = left.row(invite::height(view, form), GUTTER);
            match &view.online {
                Some(online) => online::code(ui, invitation, online, form),
                None => invite::card(ui, invitation, view, form),
            }
            players::list(ui, left.row(players::height(view), GUTTER), self, form);
            said = chat::show(ui, left, view, &mut form.chat);
        }
        let mut options = view.options.clone();
        let mut middle = space.shrink2(vec2(GUTTER, 0.0));
        let mut driver = None;
        if view.is_watcher() {
            online::watching(ui, middle);
        } else {
            let stage = middle.cut_bottom(driver::HEIGHT);
            driver = driver::show(ui, stage, self, Seat::FIRST, view.is_host.then_some(&mut options.car))
                .map(|choice| match choice {
                    driver::Choice::Driver(driver) => Action::SetDriver(driver),
                    driver::Choice::PaintShop => Action::PaintShop,
                });
            driver::say_what_was_taken(ui, middle.cut_bottom(30.0), self, &mut form.taken_notice);
        }
        let mut command = None;
        if view.starts_in.is_some() {
            countdown(ui, middle.row(48.0, GAP), view);
        } else {
            command = mode::strip(ui, &mut middle, self, form);
        }
        weather::strip(ui, middle.row(STRIP_HEIGHT, GAP), self, &mut options);
        if options != view.options {
            form.queued = Some(Action::Room(Command::SetOptions(options)));
        }
        let split = corner.with_min_x(corner.min.x - 40.0).translate(vec2(-corner.width() - 4.0, 0.0));
        let split = (!view.is_watcher() && Button::new(t!("lobby-split-screen")).show(ui, split))
            .then_some(Action::SplitScreen);
        let leave = Button::new(if view.is_solo { t!("back") } else { t!("leave") }).show(ui, corner);
        let command = command.or(track::show(ui, right, self, form)).or(self.start(ui, start, form));
        let command = command.or(self.tools(ui, form));

        let from_dialog = match form.dialog {
            Some(Dialog::Invitation) => invitation::dialog(ui, view, form),
            Some(Dialog::Network) => invite::network(ui, view, form).map(Action::Room),
            Some(Dialog::Rules) => rules::dialog(ui, self, form).map(Action::Room),
            Some(Dialog::Tracks) => track::dialog(ui, self, form),
            Some(Dialog::RoundTrack(index)) => playlist::track_dialog(ui, index, self, form),
            Some(Dialog::Modes) => mode::sheet(ui, self, form).map(Action::Room),
            Some(Dialog::Playlist) => playlist::dialog(ui, self, form).map(Action::Room),
            Some(Dialog::Teams) => teams::dialog(ui, view, form).map(Action::Room),
            Some(Dialog::History) => match history::dialog(ui, view, &mut form.history) {
                Some(history::Action::Close) => form.dialog.take().and(None),
                Some(history::Action::Room(command)) => Some(Action::Room(command)),
                None => None,
            },
            Some(Dialog::Player(id)) => players::card(ui, id, self, form).map(Action::Room),
            Some(Dialog::Leave) => {
                let answer = widgets::confirm(
                    ui,
                    &t!("lobby-leave-question"),
                    &t!("lobby-leave-warning"),
                    t!("lobby-leave-yes"),
                );
                form.dialog.take_if(|_| answer.is_some());
                (answer == Some(true)).then_some(Action::Leave)
            }
            None if !(leave || focus::back(ui)) => None,
            None if view.players.len() > 1 => {
                form.dialog = Some(Dialog::Leave);
                None
            }
            None => Some(Action::Leave),
        };
        from_dialog.or(command.map(Action::Room)).or(said).or(driver).or_else(|| form.queued.take()).or(split)
    }

    /// A track that is still on its way counts as a circuit.
    fn track_kind(&self) -> TrackKind {
        self.catalogue.track(&self.view.options.track).map(|track| track.spec.kind).unwrap_or_default()
    }

    /// Whether laps are what counts here.
    fn has_records(&self) -> bool {
        self.track_kind() != TrackKind::Arena && self.view.options.mode.has_real_handling()
    }

    /// A row of small buttons, for those of the evening's tools that are of use just now.
    fn tools(&self, ui: &Ui, form: &mut Form) -> Option<Command> {
        let view = self.view;
        let has_teams = view.options.has_teams() || view.is_host && view.options.mode.teams().is_none();
        let tools = [
            (has_teams && !view.is_watcher(), t!("teams"), Some(Dialog::Teams)),
            (!view.points.history.is_empty(), t!("history"), Some(Dialog::History)),
            (view.is_host && !view.is_solo, t!("vote-call"), None),
        ];
        let (mut row, mut command) = (toolbar::row(ui), None);
        for (_, label, dialog) in tools.into_iter().filter(|(is_offered, ..)| *is_offered) {
            if Button::new(label).show(ui, row.cut_right(toolbar::WIDTH)) {
                (form.dialog, command) = (dialog, dialog.is_none().then_some(Command::CallVote));
            }
        }
        if self.can_begin_building()
            && Button::new(t!("together-begin")).show(ui, row.cut_right(toolbar::WIDTH + 30.0))
        {
            form.queued = Some(Action::Build);
        }
        command
    }

    fn status(&self, form: &Form) -> String {
        let view = self.view;
        let mode = view.options.mode.id();
        let has_ended = view.playlist.as_ref().is_some_and(|playlist| playlist.is_over());
        match view.points.rows.first().filter(|_| has_ended) {
            Some(winner) if form.is_championship => {
                return t!("lobby-last-champion", name = winner.name).into();
            }
            Some(winner) => return t!("lobby-last-winner", name = winner.name).into(),
            None => {}
        }
        if view.is_solo {
            let names = Vec::from_iter(view.people().map(|person| person.name.as_str()));
            return if names.len() > 1 { names.join("  ·  ") } else { String::new() };
        }
        match readiness(view) {
            Some((ready, guests)) if view.starts_in.is_some() => {
                t!("lobby-counting-down", mode, ready, guests)
            }
            Some((ready, guests)) if view.is_dedicated => t!("lobby-server-waits", mode, ready, guests),
            None if view.is_dedicated => t!("lobby-nobody-drives"),
            _ if !view.is_host => t!("lobby-host-starts", mode),
            Some((ready, guests)) => t!("lobby-start-when-you-like", ready, guests),
            None => t!("lobby-host-alone", mode),
        }
        .into()
    }

    fn start(&self, ui: &Ui, mut rect: Rect, form: &Form) -> Option<Command> {
        let view = self.view;
        let sat_out = (!view.is_solo && !view.is_watcher())
            .then(|| sit_out_button(ui, rect.cut_left(118.0), view))
            .flatten();
        if !view.is_host {
            return ready_button(ui, rect, view).or(sat_out);
        }
        let label = match &view.playlist {
            Some(playlist) if playlist.is_over() && form.is_championship => t!("lobby-start-championship"),
            Some(playlist) if playlist.is_over() => t!("lobby-start-again"),
            _ if view.is_qualifying_due => t!("lobby-start-qualifying"),
            Some(playlist) => t!("lobby-start-round", round = playlist.rounds_run + 1),
            None => t!("lobby-start", mode = view.options.mode.id()),
        };
        Button::primary(label).show(ui, rect).then_some(Command::Start).or(sat_out)
    }

    fn car(&self) -> &ListedCar {
        self.catalogue.car(&self.driver.car, self.view.options.car.as_ref())
    }

    /// The first driver's best lap.
    fn record(&self, car: &ListedCar) -> figures::Record {
        let others =
            self.view.me().into_iter().flat_map(|me| &me.companions).map(|other| other.name.as_str());
        let holders = self.records.holders([self.driver.name.as_str()].into_iter().chain(others));
        let (holder, course) = (&holders[0], self.course(car));
        figures::Record { best: self.records.best(holder, &course), old: self.records.old(holder, &course) }
    }

    fn course(&self, car: &ListedCar) -> Course {
        let options = &self.view.options;
        Course {
            track: options.track.id(),
            reverse: options.direction == Direction::Reverse,
            car: car.choice.id(),
            wet: options.weather_due().sets_wet_times(),
        }
    }
}
