//! The first start: a name and a paint, beside the car that gets it.

use egui::{Key, Ui, vec2};
use hairpin_netcode::clean_text;
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_room::Colour;
use hairpin_scene::car::Framing;
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, BUTTON_HEIGHT, DIM, GAP, GUTTER, ROW, Type};
use hairpin_ui::widgets::{self, Button, Field};
use hairpin_ui::{focus, motion, page, shapes, t};

use super::{Join, LanguageScreen, SettingsScreen, Tracks, join, tracks};
use crate::flow::{Backdrop, Context, FrameInfo, Screen, Transition};
use crate::settings::Driver;
use crate::ui::choices::paints;
use crate::ui::language_button;

const PANEL: egui::Vec2 = vec2(470.0, 484.0);
const SECONDS_A_TURN: f32 = 20.0;

pub(crate) struct Welcome {
    form: Form,
    seconds: f32,
}

impl Welcome {
    /// None for whoever has seen it, or has a name of their own already.
    pub(crate) fn if_due(cx: &Context) -> Option<Self> {
        let driver = cx.player.driver();
        let has_own_name = cx.player.has_alias() || driver.name != Driver::default().name;
        let name = Driver::name_of_account().unwrap_or_default();
        let form = Form { name, colour: driver.colour, ..Form::default() };
        (!has_own_name && !cx.settings().learnt.is_welcomed).then_some(Self { form, seconds: 0.0 })
    }

    fn driver(&self, cx: &Context) -> Driver {
        let (before, typed) = (cx.player.driver(), clean_text(&self.form.name, MAX_NAME_CHARS));
        let name = if typed.is_empty() { before.name.clone() } else { typed };
        Driver { name, colour: self.form.colour, ..before }
    }
}

impl Screen for Welcome {
    fn name(&self) -> &'static str {
        "welcome"
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let driver = self.driver(cx);
        Some(Backdrop::Showroom {
            car: &cx.catalogue.car(&driver.car, None).spec,
            paintwork: driver.profile().paintwork(),
            framing: Framing::Close { turns: self.seconds / SECONDS_A_TURN },
        })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        self.seconds = motion::slide(ui, page::seconds_shown(ui));
        self.form.invitation = join::take_pasted_invitation(ui).or(self.form.invitation.take());
        if let Some(shared) = tracks::pasted_track(ui, cx) {
            return Transition::push(Tracks::opening(&shared));
        }
        match self.form.show(ui) {
            Some(Action::Done) => cx.player.set_driver(self.driver(cx)),
            Some(Action::Skip) => {}
            Some(Action::Language) => return Transition::push(LanguageScreen::new()),
            Some(Action::Access) => return Transition::push(SettingsScreen::of_access(cx)),
            None => return Transition::Stay,
        }
        cx.settings_mut().learnt.is_welcomed = true;
        let Some(invitation) = self.form.invitation.take() else { return Transition::Pop };
        let mut join = Join::new(cx);
        join.connect(&invitation, "", cx);
        Transition::replace(join)
    }
}

#[derive(Default)]
pub(crate) struct Form {
    pub(crate) name: String,
    pub(crate) colour: [u8; 3],
    /// One that was pasted here. It waits for the name, so that the friend sees who has come.
    pub(crate) invitation: Option<String>,
    /// The name, in the last frame.
    pub(crate) was_submitted: bool,
}

pub(crate) enum Action {
    Done,
    Skip,
    Language,
    Access,
}

impl Form {
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Action> {
        let mut content = layout::content(ui);
        widgets::menu_hints(ui, content.cut_bottom(24.0).translate(vec2(0.0, 14.0)), false);
        let mut column = content.cut_left(PANEL.x).centred(PANEL + vec2(0.0, ROW + GUTTER));
        let under = column.cut_bottom(ROW);
        let mut space = shapes::panel(ui, column.cut_top(PANEL.y)).shrink(10.0);
        let title = space.row(62.0, 8.0);
        text(t!("welcome-title"), Type::display(56.0)).shrink_to(ui, title.width()).left(ui, title);
        let (about, colour, verb) = match self.invitation {
            Some(_) => (t!("welcome-invited"), ACCENT, t!("join")),
            None => (t!("welcome-about"), DIM, t!("welcome-go")),
        };
        let mut place = space.row(68.0, 6.0);
        page::explain(ui, place, &about);
        text(about, theme::BODY).colour(colour).paragraph(ui, &mut place, 3);

        let question = theme::BUTTON;
        text(t!("welcome-name"), question).colour(ACCENT).left(ui, space.row(24.0, GAP));
        let name = Field::new(t!("name"), MAX_NAME_CHARS)
            .placeholder(&t!("welcome-name-placeholder"))
            .style(Type::figure(26.0))
            .preferred()
            .show(ui, space.row(56.0, 22.0), &mut self.name);
        text(t!("welcome-paint"), question).colour(ACCENT).left(ui, space.row(24.0, GAP));
        let strip = space.cut_top(56.0);
        self.colour = paints(ui, strip, Colour(self.colour), &[]).unwrap_or(self.colour);

        let mut buttons = space.cut_bottom(BUTTON_HEIGHT);
        let skip = buttons.cut_right(140.0);
        buttons.cut_right(2.0 * GAP);
        let is_done = Button::primary(verb).show(ui, buttons);
        let is_skipped = Button::new(t!("welcome-skip")).show(ui, skip) || focus::back(ui);
        let [language, access] = under.columns(2.0 * GAP);
        let others = [
            is_skipped.then_some(Action::Skip),
            language_button::show(ui, language).then_some(Action::Language),
            Button::new(t!("settings-access")).show(ui, access).then_some(Action::Access),
        ];
        if let Some(action) = others.into_iter().flatten().next() {
            return Some(action);
        }
        // Enter goes from the name to the paint, and from the paint into the game. The focus moves a frame late,
        // when a gamepad's keyboard has closed.
        if std::mem::replace(&mut self.was_submitted, name.submitted) {
            focus::send_to(ui.ctx(), strip);
        }
        let is_confirmed = !name.active && !name.submitted && focus::take_key(ui.ctx(), Key::Enter);
        (is_done || is_confirmed).then_some(Action::Done)
    }
}
