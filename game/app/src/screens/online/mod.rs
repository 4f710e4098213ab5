//! Playing through a master: quick play, private rooms, codes, and the list of public rooms.

mod dialogs;
pub(super) mod leaderboards;
mod rooms;

use egui::{Rect, Ui, vec2};
use hairpin_room::{Mode, OnlineRoom, PublicKey, Room, RoomBrowser, RoomError, Stage, Wish};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, FAINT, GAP, GOOD, GUTTER, Type};
use hairpin_ui::widgets::{Button, Field, Label};
use hairpin_ui::{focus, page, shapes, t};

use self::leaderboards::Leaderboards;
use crate::flow::{Context, FrameInfo, RoomConnection, Screen, Transition};
use crate::settings::Masters;
use crate::ui::catalogue::Catalogue;
use crate::ui::connecting::MOST_ADDRESS_CHARS;
use crate::wording::Worded;

/// Those that a master opens rooms for.
const MODES: [Mode; 2] = [Mode::Race, Mode::TrackDay];
const SIDE_WIDTH: f32 = 440.0;
const LEADERBOARDS_WIDTH: f32 = 200.0;
const CONTROL_HEIGHT: f32 = 46.0;
/// Leaves room for the spaces and hyphens of a code that is pasted.
const MOST_CODE_CHARS: usize = 12;

/// It stays under the screens of the room that it leads to, so that the player comes back to it.
#[derive(Default)]
pub(crate) struct Online {
    form: Form,
    /// Empty until one is chosen.
    master: String,
    link: Link,
    /// None while the player is in a room or a time trial, where nobody sees the list.
    browser: Option<RoomBrowser>,
    /// The last that was given at this master, so that it is typed once.
    password: String,
    /// What the master has been asked for, until the player is in a room.
    attempt: Option<Attempt>,
}

impl Online {
    /// At the master with this address, or else at the one that was last used.
    pub(crate) fn new(address: Option<&str>, cx: &Context) -> Self {
        let mut online = Self { password: cx.room_config.password.clone(), ..Self::default() };
        online.connect(address.or(cx.settings().network.masters.addresses().next()).unwrap_or_default());
        online
    }

    fn connect(&mut self, address: &str) {
        let address = address.trim();
        let is_another = !self.master.is_empty() && !self.master.eq_ignore_ascii_case(address);
        if is_another {
            self.password.clear();
        }
        (self.master, self.form.address, self.form.error) = (address.to_owned(), address.to_owned(), None);
        (self.browser, self.link) = (None, if address.is_empty() { Link::NoMaster } else { Link::Calling });
    }

    fn find(&mut self, attempt: Attempt, password: Option<String>, cx: &mut Context) {
        // An address that is typed counts, though Connect was not pressed. A listed room is of the old one.
        if attempt.card != Card::Rooms && self.form.address.trim() != self.master {
            self.connect(&self.form.address.clone());
        }
        (self.form.error, self.attempt) = (None, Some(attempt));
        if let Some(password) = password {
            self.password = password;
        }
        let known = cx.settings().network.masters.identity(&self.master);
        let room = Room::find(cx.guest_config(&self.password), &self.master, known, attempt.wish);
        cx.room.insert(RoomConnection::new(room, &cx.player)).master.clone_from(&self.master);
    }

    fn explain(&mut self, attempt: Attempt, error: &RoomError) {
        if error.needs_password() {
            let gave_password = !std::mem::take(&mut self.password).is_empty();
            let refused = gave_password.then(|| t!("wrong-password-of-server").into());
            self.form.dialog = Some(Dialog::Password { attempt, typed: String::new(), refused });
        } else if let Some(key) = error.other_identity() {
            (self.browser, self.link) = (None, Link::OtherIdentity(key));
        } else {
            self.form.error = Some((attempt.card, error.worded()));
        }
    }

    /// Keeps the list of rooms fresh, and checks the master's identity.
    fn follow_master(&mut self, cx: &mut Context) {
        let known = cx.settings().network.masters.identity(&self.master);
        let mut proved = cx.room_view().and_then(|room| room.online.as_ref()?.master_key);
        if cx.trial.is_some() || cx.room_view().is_some_and(|room| room.stage != Stage::Connecting) {
            (self.browser, self.link) = (None, Link::Calling);
        } else {
            let open = || RoomBrowser::open(&cx.room_config, &self.master, known);
            match self.browser.get_or_insert_with(open).latest() {
                Some(Ok(mut listing)) => {
                    // An order that stays as it is while people come and go, so that no row moves under the pointer.
                    listing.rooms.sort_by_key(|room| room.code);
                    (proved, self.link) = (Some(listing.master_key), Link::Rooms(listing.rooms));
                }
                Some(Err(error)) => {
                    self.link = error
                        .other_identity()
                        .map_or_else(|| Link::Failed(error.worded()), Link::OtherIdentity)
                }
                None => {}
            }
        }
        // Only the player replaces an identity.
        match (proved, known) {
            (Some(proved), Some(known)) if proved != known => self.link = Link::OtherIdentity(proved),
            (Some(proved), _) => cx.settings_mut().network.masters.remember(&self.master, proved),
            (None, _) => {}
        }
    }
}

impl Screen for Online {
    fn name(&self) -> &'static str {
        "online"
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        let is_waiting = cx.room_view().is_some_and(|room| room.stage == Stage::Connecting);
        if let Some(attempt) = self.attempt.take_if(|_| !is_waiting)
            && let Some(error) = cx.take_room_error()
        {
            self.explain(attempt, &error);
        }
        if !self.master.is_empty() {
            self.follow_master(cx);
        }
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let waiting = self.attempt.zip(cx.room_view());
        let page = View {
            master: &self.master,
            link: &self.link,
            known: &cx.settings().network.masters,
            catalogue: &cx.catalogue,
            waiting: waiting
                .map(|(attempt, room)| (attempt.wish, room.online.and_then(|online| online.place_in_queue))),
        };
        match page.show(ui, &mut self.form) {
            Some(Action::Connect(address)) => self.connect(&address),
            Some(Action::Find(attempt, password)) => self.find(attempt, password, cx),
            Some(Action::Trust(key)) => {
                cx.settings_mut().network.masters.remember(&self.master, key);
                self.connect(&self.master.clone());
            }
            Some(Action::Leaderboards) => return Transition::push(Leaderboards::new(&self.master, cx)),
            Some(Action::Cancel) => cx.room = None,
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}

#[derive(Default)]
pub(crate) struct Form {
    pub(crate) address: String,
    pub(crate) code: String,
    /// Why the last attempt failed, and where on the screen it was made.
    pub(crate) error: Option<(Card, String)>,
    pub(crate) dialog: Option<Dialog>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Card {
    Quick,
    Private,
    Code,
    Rooms,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub(crate) wish: Wish,
    pub(crate) card: Card,
}

pub(crate) enum Dialog {
    Recent,
    /// A server has asked for one. `refused` is why the last would not do.
    Password {
        attempt: Attempt,
        typed: String,
        refused: Option<String>,
    },
}

/// What is known of the master that was last chosen.
#[derive(Default)]
pub(crate) enum Link {
    #[default]
    NoMaster,
    Calling,
    Rooms(Vec<OnlineRoom>),
    Failed(String),
    /// It proved this key, and not the one that is remembered.
    OtherIdentity(PublicKey),
}

pub(crate) struct View<'a> {
    /// The address that `link` is about. The form's may be half typed.
    pub(crate) master: &'a str,
    pub(crate) link: &'a Link,
    pub(crate) known: &'a Masters,
    pub(crate) catalogue: &'a Catalogue,
    /// What the master is being asked for, and the place in its queue.
    pub(crate) waiting: Option<(Wish, Option<u32>)>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Connect(String),
    /// With a password if one has just been typed.
    Find(Attempt, Option<String>),
    Trust(PublicKey),
    Leaderboards,
    Cancel,
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        shapes::veil(ui, 0.55);
        let mut space = page::titled(ui, &t!("online-title"), &t!("online-subtitle"));
        let corner = page::corner(space, page::BACK_WIDTH);
        let connect = self.address(ui, space.row(CONTROL_HEIGHT + 32.0, GUTTER), form);
        let attempt = self.ways_in(ui, space.cut_left(SIDE_WIDTH), form);
        space.cut_left(GUTTER);
        let from_rooms = rooms::show(ui, space, self, form);
        let beside = Rect::from_min_size(
            corner.min - vec2(LEADERBOARDS_WIDTH + GAP, 0.0),
            vec2(LEADERBOARDS_WIDTH, corner.height()),
        );
        let boards =
            Button::new(t!("leaderboards")).enabled(matches!(self.link, Link::Rooms(_))).show(ui, beside);
        let back = Button::new(t!("back")).show(ui, corner);

        if let Some((wish, place)) = self.waiting {
            return dialogs::waiting(ui, self.master, wish, place).then_some(Action::Cancel);
        }
        match form.dialog {
            Some(Dialog::Recent) => dialogs::recent(ui, self.known, form),
            Some(Dialog::Password { .. }) => dialogs::password(ui, form),
            None => (attempt.map(|attempt| Action::Find(attempt, None)).or(connect).or(from_rooms))
                .or(boards.then_some(Action::Leaderboards))
                .or_else(|| (back || focus::back(ui)).then_some(Action::Back)),
        }
    }

    fn address(&self, ui: &mut Ui, rect: Rect, form: &mut Form) -> Option<Action> {
        let mut row = shapes::panel(ui, rect).expand2(vec2(0.0, 4.0));
        caption(t!("online-master")).colour(ACCENT).shrink_to(ui, 96.0).left(ui, row.cut_left(104.0));
        let field = Field::new(t!("online-address"), MOST_ADDRESS_CHARS)
            .placeholder(&t!("online-address-placeholder"))
            .style(Type::figure(22.0));
        let field = if self.master.is_empty() { field.preferred() } else { field };
        let submitted = field.show(ui, row.cut_left(SIDE_WIDTH - 144.0), &mut form.address).submitted;
        row.cut_left(GUTTER);
        let is_typed = !form.address.trim().is_empty();
        let pressed = Button::new(t!("connect")).enabled(is_typed).show(ui, row.cut_left(150.0));
        let has_others = self.known.addresses().any(|known| !known.eq_ignore_ascii_case(self.master));
        if has_others && Button::new(t!("recent")).show(ui, row.cut_left(130.0)) {
            form.dialog = Some(Dialog::Recent);
        }

        row.cut_left(2.0 * GUTTER);
        let (state, colour) = match self.link {
            Link::NoMaster => (t!("online-not-connected"), FAINT),
            Link::Calling => (t!("online-calling", master = self.master), ACCENT),
            Link::Rooms(_) => (t!("online-connected", master = self.master), GOOD),
            Link::Failed(_) | Link::OtherIdentity(_) => (t!("online-not-connected"), BAD),
        };
        let words =
            text(state, theme::STRONG.sized(15.0)).colour(DIM).clip(row.width() - 20.0).right(ui, row);
        ui.painter().circle_filled(words.left_center() - vec2(14.0, 0.0), 5.0, colour);
        (is_typed && (pressed || submitted)).then(|| Action::Connect(form.address.clone()))
    }

    fn ways_in(&self, ui: &mut Ui, mut space: Rect, form: &mut Form) -> Option<Attempt> {
        let typed = form.address.trim();
        let is_cut_off =
            matches!(self.link, Link::Failed(_) | Link::OtherIdentity(_)) && typed == self.master;
        let enabled = !typed.is_empty() && !is_cut_off;
        let height = (space.height() - 2.0 * GUTTER) / 3.0;
        let mut card = |ui: &Ui, card, title, words| {
            let mut inside = shapes::panel(ui, space.row(height, GUTTER)).expand2(vec2(0.0, 4.0));
            caption(title).colour(ACCENT).left(ui, inside.row(16.0, 10.0));
            let controls = inside.row(CONTROL_HEIGHT, 10.0);
            if !form.show_error(ui, inside, card) {
                text(words, theme::SMALL).colour(DIM).paragraph(ui, &mut inside, 2);
            }
            controls
        };
        let quick = t!("online-quick-about");
        let quick = card(ui, Card::Quick, t!("online-quick-title"), quick);
        let private = t!("online-private-about");
        let private = card(ui, Card::Private, t!("online-private-title"), private);
        let code = card(ui, Card::Code, t!("online-code-title"), t!("online-code-about"));

        let buttons = MODES.into_iter().enumerate().flat_map(|(index, chosen)| {
            let mode = chosen.id();
            let public = Label::new(format!("quick-{mode}"), chosen.worded());
            let own = Label::new(format!("private-{mode}"), t!("online-private", mode));
            let column = |row: Rect| row.column(index, MODES.len(), GAP);
            let button = if index == 0 { Button::primary } else { Button::new };
            [
                (button(public.clone()), column(quick), Wish::Quick(chosen), Card::Quick),
                (Button::new(public).named(own), column(private), Wish::Private(chosen), Card::Private),
            ]
        });
        let mut buttons = Vec::from_iter(buttons);
        // Tab goes through them in the order in which they are shown.
        buttons.sort_by_key(|(.., card)| *card == Card::Private);
        let mut attempt = None;
        for (button, rect, wish, card) in buttons {
            attempt = button.enabled(enabled).show(ui, rect).then_some(Attempt { wish, card }).or(attempt);
        }
        by_code(ui, code, enabled, form).or(attempt)
    }
}

fn by_code(ui: &mut Ui, mut row: Rect, enabled: bool, form: &mut Form) -> Option<Attempt> {
    let [join, watch] = row.cut_right(220.0).columns(0.0);
    row.cut_right(GUTTER);
    let before = form.code.clone();
    let field = Field::new(t!("online-code"), MOST_CODE_CHARS)
        .placeholder(&t!("online-code"))
        .style(Type::figure(22.0));
    let submitted = field.show(ui, row, &mut form.code).submitted;
    form.code.make_ascii_uppercase();
    if form.code != before {
        form.error = None;
    }
    let joins = Button::new(t!("join")).enabled(enabled).show(ui, join) || submitted && enabled;
    let watches = Button::new(t!("watch")).enabled(enabled).show(ui, watch);
    if !(joins || watches) {
        return None;
    }
    let code = form.code.parse::<hairpin_room::RoomCode>();
    let code = code.inspect_err(|error| form.error = Some((Card::Code, error.worded()))).ok()?;
    Some(Attempt { wish: if joins { Wish::Join(code) } else { Wish::Watch(code) }, card: Card::Code })
}

impl Form {
    /// Returns whether there is one that belongs on `card`.
    fn show_error(&self, ui: &Ui, mut space: Rect, card: Card) -> bool {
        let Some((_, error)) = self.error.as_ref().filter(|(place, _)| *place == card) else { return false };
        shapes::alert(ui, space.cut_left(28.0).left_top() + vec2(9.0, 9.0), 9.0);
        text(error, theme::SMALL).colour(theme::PROBLEM).paragraph(ui, &mut space, 2);
        true
    }
}
