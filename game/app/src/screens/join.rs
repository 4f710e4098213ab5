//! Finding a friend's race: by invitation, by address, from the recent ones, or on the LAN.

use egui::{Event, Key, Rect, Ui, vec2};
use hairpin_import::{CodeError, SharedTrack};
use hairpin_netcode::{InvitationError, clean_text};
use hairpin_room::{Invitation, LanBrowser, LanGame, Room, RoomError};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BAD, DIM, GAP, ROW, Type};
use hairpin_ui::widgets::{self, Button, Field, Label};
use hairpin_ui::{focus, page, shapes, t};

use super::Online;
use crate::flow::{Context, FrameInfo, RoomConnection, Screen, Transition};
use crate::ui::catalogue::Catalogue;
use crate::ui::connecting::{self, Answer, MOST_ADDRESS_CHARS};
use crate::wording::Worded;

const ADDRESS_CARD_HEIGHT: f32 = 222.0;
/// A card's padding and its caption.
const CARD_TRIM: f32 = 68.0;
const GAME_HEIGHT: f32 = 70.0;
const ONLINE_HEIGHT: f32 = 60.0;

pub(crate) struct Join {
    form: Form,
    browser: Option<LanBrowser>,
    call: Option<Call>,
}

/// A try at getting into a room.
struct Call {
    /// None for an invitation, which is not worth remembering.
    address: Option<String>,
    gave_password: bool,
}

impl Join {
    pub(crate) fn new(cx: &Context) -> Self {
        let on_the_lan = !cx.room_config.bind.is_some_and(|ip| ip.is_loopback());
        let warn = |error: &_| tracing::warn!("cannot look for games on the LAN: {error}");
        let browser = on_the_lan.then(LanBrowser::open).and_then(|opened| opened.inspect_err(warn).ok());
        Self { form: Form::default(), browser, call: None }
    }

    /// If Ctrl+V has just brought an invitation: this screen, on its way into that room.
    pub(crate) fn of_pasted_invitation(ui: &Ui, cx: &mut Context) -> Option<Self> {
        let pasted = take_pasted_invitation(ui).filter(|_| cx.room.is_none())?;
        let mut join = Self::new(cx);
        join.connect(&pasted, "", cx);
        Some(join)
    }

    pub(crate) fn connect(&mut self, address: &str, password: &str, cx: &mut Context) {
        let invitation = address.parse::<Invitation>().ok();
        let address = invitation.as_ref().map_or_else(|| address.trim().to_owned(), Invitation::to_string);
        cx.room = Some(RoomConnection::new(Room::join(cx.guest_config(password), &address), &cx.player));
        self.form = Form { address: clean_text(&address, MOST_ADDRESS_CHARS), ..Form::default() };
        self.call = Some(Call {
            address: invitation.is_none().then_some(address),
            gave_password: !password.is_empty(),
        });
    }

    fn explain(&mut self, error: &RoomError) {
        let gave_password = self.call.take().is_some_and(|call| call.gave_password);
        self.form.password = error.needs_password().then(String::new);
        self.form.error = match error.needs_password() {
            true => gave_password.then(|| t!("wrong-password-of-host").into()),
            false => Some(error.worded()),
        };
    }
}

impl Screen for Join {
    fn name(&self) -> &'static str {
        "join"
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        self.call.take_if(|_| cx.room.is_none());
        let Some(call) = &self.call else { return Transition::Stay };
        if let Some(error) = cx.take_room_error() {
            self.explain(&error);
        } else if cx.room.as_ref().and_then(RoomConnection::phase).is_some() {
            call.address.iter().for_each(|address| cx.settings_mut().network.remember(address));
            return Transition::Pop;
        }
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        if let Some(pasted) = take_pasted_invitation(ui).filter(|_| cx.room.is_none()) {
            self.connect(&pasted, "", cx);
        }
        // Whoever pastes and then presses Enter does not mean to cancel.
        if self.call.as_ref().is_some_and(|call| call.address.is_none()) {
            focus::take_key(ui.ctx(), Key::Enter);
        }
        let games = self.browser.as_mut().map(LanBrowser::games);
        let page = View {
            recent: &cx.settings().network.recent,
            games: games.as_deref(),
            catalogue: &cx.catalogue,
            connecting: cx.room.is_some(),
        };
        match page.show(ui, &mut self.form) {
            Some(Action::Connect { address, password }) => self.connect(&address, &password, cx),
            Some(Action::Cancel) => cx.room = None,
            Some(Action::Online) => return Transition::replace(Online::new(None, cx)),
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}

/// Takes a paste that holds an invitation, even a mistyped one, away from the field that has the focus.
pub(super) fn take_pasted_invitation(ui: &Ui) -> Option<String> {
    let is_meant = |text: &str| match text.parse::<Invitation>() {
        Ok(_) => true,
        // Any long word may be a damaged invitation, and a track's code is one.
        Err(error) => {
            error != InvitationError::Absent && matches!(SharedTrack::find(text), Err(CodeError::NoCode))
        }
    };
    let is_invitation = |event: &mut Event| matches!(event, Event::Paste(text) if is_meant(text));
    match ui.input_mut(|input| input.events.extract_if(.., is_invitation).next())? {
        Event::Paste(text) => Some(text),
        _ => None,
    }
}

#[derive(Default)]
pub(crate) struct Form {
    pub(crate) address: String,
    /// Why the last attempt failed.
    pub(crate) error: Option<String>,
    /// What is typed so far, while the host asks for one.
    pub(crate) password: Option<String>,
}

pub(crate) struct View<'a> {
    pub(crate) recent: &'a [String],
    /// `None` when the LAN is not being searched.
    pub(crate) games: Option<&'a [LanGame]>,
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) connecting: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Connect { address: String, password: String },
    Cancel,
    Online,
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        shapes::veil(ui, 0.55);
        let mut space = page::titled(ui, &t!("join-title"), &t!("join-firewall"));
        let foot = space.cut_bottom(ONLINE_HEIGHT);
        space.cut_bottom(12.0);
        let [mut left, mut right] = space.columns(16.0);
        let typed = by_address(ui, shapes::panel(ui, left.row(ADDRESS_CARD_HEIGHT, 16.0)), form);
        let typed = self.recent(ui, left).or(typed);
        let needed = CARD_TRIM + GAME_HEIGHT * self.games.map_or(0, <[_]>::len) as f32;
        let right = right.cut_top(needed.clamp(ADDRESS_CARD_HEIGHT, right.height()));
        let back = Button::new(t!("back")).show(ui, page::corner(space, page::BACK_WIDTH));
        let found = self.on_the_lan(ui, shapes::panel(ui, right));
        let wants_online = online(ui, foot);

        if self.connecting {
            let by_invitation = form.address.parse::<Invitation>().ok().map(|_| t!("join-by-invitation"));
            return connecting::waiting(
                ui,
                t!("join-connecting"),
                by_invitation.as_deref().unwrap_or(&form.address),
            )
            .then_some(Action::Cancel);
        }
        if let Some(typed) = &mut form.password {
            let answer = connecting::password(
                ui,
                t!("join-password-title"),
                t!("join"),
                typed,
                form.error.as_deref(),
            )?;
            let password = form.password.take().filter(|_| answer == Answer::Given)?;
            return Some(Action::Connect { address: form.address.clone(), password });
        }
        let connect = typed.or(found).map(|address| Action::Connect { address, password: String::new() });
        let left = || (back || focus::back(ui)).then_some(Action::Back);
        connect.or(wants_online.then_some(Action::Online)).or_else(left)
    }

    fn recent(&self, ui: &Ui, mut space: Rect) -> Option<String> {
        if self.recent.is_empty() {
            return None;
        }
        let mut space =
            shapes::panel(ui, space.cut_top(CARD_TRIM + (ROW + 2.0 + GAP) * self.recent.len() as f32 - GAP));
        caption(t!("recent")).colour(ACCENT).left(ui, space.row(18.0, 10.0));
        let mut chosen = None;
        for address in self.recent {
            if connecting::recent_address(ui, space.row(ROW + 2.0, GAP), address) {
                chosen = Some(address.clone());
            }
        }
        chosen
    }

    fn on_the_lan(&self, ui: &mut Ui, mut space: Rect) -> Option<String> {
        let header = space.row(18.0, 10.0);
        caption(t!("join-lan")).colour(ACCENT).left(ui, header);
        let games = self.games.unwrap_or_default();
        if games.is_empty() {
            let (headline, advice) = match self.games {
                Some(_) => (t!("join-searching"), t!("join-searching-advice")),
                None => (t!("join-not-searching"), t!("join-not-searching-advice")),
            };
            let mut middle = space.centred(vec2(520.0, 142.0));
            shapes::radar(ui, middle.row(84.0, 10.0).center(), self.games.is_some());
            text(headline, theme::BUTTON).centre(ui, middle.row(26.0, 4.0));
            text(advice, theme::SMALL).colour(DIM).centred_paragraph(ui, middle, 2);
            return None;
        }
        shapes::spinner(ui, header.right_center() - vec2(8.0, 0.0), 7.0);
        let mut chosen = None;
        widgets::list(ui, space, "games", GAME_HEIGHT, games, |ui, row, game| {
            if widgets::list_item(ui, row, Label::new(format!("game-{}", game.address), &game.name)).clicked()
            {
                chosen = Some(game.address.to_string());
            }
            self.game(ui, row.shrink2(vec2(16.0, 11.0)), game);
        });
        chosen
    }

    fn game(&self, ui: &Ui, mut space: Rect, game: &LanGame) {
        let mut top = space.cut_top(26.0);
        top.max.x =
            text(format!("{}/{}", game.players, game.capacity), Type::figure(20.0)).right(ui, top).min.x
                - 12.0;
        text(&game.name, Type::figure(20.0)).clip(top.width()).silent().left(ui, top);
        let (state, colour) = match game {
            LanGame { same_version: false, .. } => (t!("join-another-version"), BAD),
            _ if game.players >= game.capacity => (t!("room-full"), BAD),
            LanGame { has_password: true, .. } => (t!("password"), ACCENT),
            LanGame { racing: true, .. } => (t!("room-racing"), DIM),
            LanGame { building: true, .. } => (t!("together-listed"), theme::GOOD),
            _ => (t!("room-in-the-lobby"), theme::GOOD),
        };
        space.max.x = caption(state).colour(colour).right(ui, space).min.x - 12.0;
        let track = game
            .track
            .as_ref()
            .map_or_else(|| t!("join-own-track").into(), |track| self.catalogue.track_name(track));
        text(
            format!("{track}  ·  {}", connecting::to_type(game.address.ip(), game.address.port())),
            theme::SMALL,
        )
        .colour(DIM)
        .clip(space.width())
        .left(ui, space);
    }
}

/// Returns whether the player wants a community's servers.
fn online(ui: &Ui, rect: Rect) -> bool {
    let mut row = shapes::panel(ui, rect).expand2(vec2(0.0, 10.0));
    let is_pressed = Button::new(t!("menu-online")).show(ui, row.cut_left(190.0));
    row.cut_left(20.0);
    text(t!("menu-online-about"), theme::BODY).colour(DIM).clip(row.width()).left(ui, row);
    is_pressed
}

fn by_address(ui: &mut Ui, mut space: Rect, form: &mut Form) -> Option<String> {
    caption(t!("join-address-title")).colour(ACCENT).left(ui, space.row(18.0, 10.0));
    let mut row = space.row(58.0, 12.0);
    let button = row.cut_right(150.0).shrink2(vec2(0.0, 3.0));
    row.cut_right(12.0);
    let before = form.address.clone();
    let field = Field::new(t!("join-address"), MOST_ADDRESS_CHARS)
        .placeholder("192.168.1.20")
        .style(Type::figure(26.0));
    let submitted = field.preferred().show(ui, row, &mut form.address).submitted;
    let chosen = (Button::primary(t!("connect")).show(ui, button) || submitted).then(|| form.address.clone());
    if form.address != before {
        form.error = None;
    }

    let mut note = space.shrink2(vec2(0.0, 4.0));
    if let Some(error) = form.error.as_ref().filter(|_| form.password.is_none()) {
        let mark = note.cut_left(32.0).cut_top(22.0).left_center() + vec2(10.0, 0.0);
        shapes::alert(ui, mark, 10.0);
        text(error, theme::BODY).colour(theme::PROBLEM).paragraph(ui, &mut note, 4);
    } else {
        let forms = t!("join-address-advice");
        text(forms, theme::BODY).colour(DIM).paragraph(ui, &mut note, 3);
    }

    chosen
}
