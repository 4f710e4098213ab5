use egui::Ui;
use hairpin_room::{LanBrowser, Room, RoomError};
use hairpin_ui::t;

use crate::flow::{Context, FrameInfo, RoomConnection, Screen, Transition};
use crate::ui::screens::join as view;

pub(crate) struct Join {
    form: view::Form,
    browser: Option<LanBrowser>,
    call: Option<Call>,
}

/// A try at getting into a room.
struct Call {
    address: String,
    gave_password: bool,
}

impl Join {
    pub(crate) fn new(cx: &Context) -> Self {
        let on_the_lan = !cx.room_config.bind.is_some_and(|ip| ip.is_loopback());
        let warn = |error: &_| tracing::warn!("cannot look for games on the LAN: {error}");
        let browser = on_the_lan.then(LanBrowser::open).and_then(|opened| opened.inspect_err(warn).ok());
        Self { form: view::Form::default(), browser, call: None }
    }

    pub(crate) fn connect(&mut self, address: &str, password: &str, cx: &mut Context) {
        let address = address.trim().to_owned();
        cx.room = Some(RoomConnection::new(Room::join(cx.guest_config(password), &address), &cx.player));
        self.form = view::Form { address: address.clone(), ..view::Form::default() };
        self.call = Some(Call { address, gave_password: !password.is_empty() });
    }

    fn explain(&mut self, error: &RoomError) {
        let gave_password = self.call.take().is_some_and(|call| call.gave_password);
        self.form.password = error.needs_password().then(String::new);
        self.form.error = match error.needs_password() {
            true => gave_password.then(|| t!("wrong-password-of-host").into()),
            false => Some(error.to_string()),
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
            cx.settings_mut().network.remember(&call.address);
            return Transition::Pop;
        }
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let games = self.browser.as_mut().map(LanBrowser::games);
        let page = view::Screen {
            recent: &cx.settings().network.recent,
            games: games.as_deref(),
            catalogue: &cx.catalogue,
            connecting: cx.room.is_some(),
        };
        match page.show(ui, &mut self.form) {
            Some(view::Action::Connect { address, password }) => self.connect(&address, &password, cx),
            Some(view::Action::Cancel) => cx.room = None,
            Some(view::Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}
