//! One driver's colours, pattern, rims, number and prizes, beside their car on its stage.

use std::sync::Arc;

use egui::{Sense, Ui, vec2};
use hairpin_room::{CarChoice, Colour, Livery, Paintwork, Pattern, Seat, Stage};
use hairpin_scene::car::Framing;
use hairpin_sim::CarSpec;
use hairpin_tour::{Reward, Tour};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, BUTTON_HEIGHT, DIM, GAP, GUTTER};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, page, shapes, t};

use super::room::lobby::paints::{paints_taken, paintwork_given};
use crate::flow::{Backdrop, Context, FrameInfo, Screen, Transition};
use crate::settings::Driver;
use crate::ui::catalogue::Catalogue;
use crate::ui::paint_shop::{self, PaintShop};
use crate::ui::prizes::PrizeShop;

const SECONDS_A_TURN: f32 = 14.0;
/// How far the car is dragged for a whole turn, in points.
const DRAG_A_TURN: f32 = 900.0;
/// It stands for this many seconds as it was left.
const REST_SECONDS: f32 = 3.0;

pub(crate) struct PaintShopScreen {
    seat: Seat,
    /// The one on the stage. Trying the paint on another does not change the one that is driven.
    car: CarChoice,
    turns: f32,
    resting: f32,
    is_over_room: bool,
    form: Form,
}

impl PaintShopScreen {
    /// It opens on `car`, or else on the one that the seat would drive.
    pub(crate) fn new(cx: &Context, seat: Seat, car: Option<&CarChoice>) -> Self {
        let imposed = car.or(cx.room_view().and_then(|room| room.options.car.as_ref()));
        let car = cx.catalogue.car(&cx.player.driver_in(seat).car, imposed).choice.clone();
        Self { seat, car, turns: 0.0, resting: 0.0, is_over_room: cx.room.is_some(), form: Form::default() }
    }

    /// On its page of prizes, and with one that is `new` put on the car or sounded.
    pub(crate) fn of_prizes(cx: &mut Context, new: Option<Reward>) -> Self {
        let driver = cx.player.driver();
        let screen = Self::new(cx, Seat::FIRST, Some(&cx.catalogue.car(&driver.car, None).choice));
        if let Some(new) = new {
            cx.player.set_driver(Driver { livery: new.put_on(driver.livery), ..driver.clone() });
        }
        let own_pattern = Pattern::FREE.contains(&driver.livery.pattern).then_some(driver.livery.pattern);
        let sounds_horn = matches!(new, Some(Reward::Horn(_)));
        Self {
            form: Form { own_pattern: own_pattern.unwrap_or_default(), sounds_horn, ..Form::of_prizes(None) },
            ..screen
        }
    }

    fn spec<'a>(&self, cx: &'a Context) -> &'a Arc<CarSpec> {
        &cx.catalogue.car("", Some(&self.car)).spec
    }
}

impl Screen for PaintShopScreen {
    fn name(&self) -> &'static str {
        "paint-shop"
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let paintwork = paintwork_given(cx.room_view(), self.seat, &cx.player.driver_in(self.seat));
        Some(Backdrop::Showroom {
            car: self.spec(cx),
            paintwork: Paintwork { livery: self.form.tried.unwrap_or(paintwork.livery), ..paintwork },
            framing: Framing::Close { turns: self.turns },
        })
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        Transition::pop_if(cx.room_view().map_or(self.is_over_room, |room| room.stage == Stage::Loading))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let seconds = ui.input(|input| input.stable_dt).min(0.25);
        self.resting -= seconds;
        self.turns += seconds / SECONDS_A_TURN * (-self.resting).clamp(0.0, 1.0);
        let driver = cx.player.driver_in(self.seat);
        let page = View {
            driver: &driver,
            given: paintwork_given(cx.room_view(), self.seat, &driver),
            taken: &cx.room_view().map(|room| paints_taken(room, self.seat)).unwrap_or_default(),
            catalogue: &cx.catalogue,
            car: &self.car,
            stars: cx.player.career.value.tour.stars_for_prizes(),
        };
        match page.show(ui, &mut self.form) {
            Some(Action::SetDriver(driver)) => cx.player.set_driver_in(self.seat, driver),
            Some(Action::ShowCar(car)) => self.car = car,
            Some(Action::Turn(turns)) => (self.turns, self.resting) = (self.turns + turns, REST_SECONDS),
            Some(Action::Done) => return Transition::Pop,
            None => {}
        }
        if std::mem::take(&mut self.form.sounds_horn) {
            let livery = self.form.tried.unwrap_or(cx.player.driver_in(self.seat).livery);
            cx.wanted_horn = Some((livery.horn, self.spec(cx).body));
        }
        Transition::Stay
    }
}

#[derive(Default)]
pub(crate) struct Form {
    shows_prizes: bool,
    /// The livery on the stage, while it has a prize that is not won yet.
    tried: Option<Livery>,
    /// The last that was not a rival's.
    own_pattern: Pattern,
    sounds_horn: bool,
}

impl Form {
    pub(crate) fn of_prizes(tried: Option<Livery>) -> Self {
        Self { shows_prizes: true, tried, ..Self::default() }
    }
}

pub(crate) struct View<'a> {
    pub(crate) driver: &'a Driver,
    /// What the room makes of the driver's wishes.
    pub(crate) given: Paintwork,
    pub(crate) taken: &'a [Colour],
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) car: &'a CarChoice,
    /// Those that count for prizes.
    pub(crate) stars: u32,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    SetDriver(Driver),
    ShowCar(CarChoice),
    /// By so many turns.
    Turn(f32),
    Done,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        let mut space = page::titled(ui, &t!("paint-shop"), &self.driver.name);
        let (cars, car) = (&self.catalogue.cars, self.catalogue.car("", Some(self.car)));
        let (mut colour, mut livery) = (self.given.colour, self.driver.livery);
        let tabs = page::corner(space, 400.0);
        let panel = shapes::panel(ui, space.cut_left(paint_shop::SIZE.x + 32.0)).expand(4.0);
        if form.shows_prizes {
            self.prizes(ui, panel, form, &mut colour, &mut livery);
        } else {
            PaintShop { car: &car.spec, taken: self.taken, stars: self.stars }.show(
                ui,
                panel,
                &mut colour,
                &mut livery,
            );
        }

        space.cut_left(2.0 * GUTTER);
        let mut foot = space.cut_bottom(BUTTON_HEIGHT);
        let done = foot.cut_right(150.0);
        let [reset, surprise] =
            [(t!("paint-reset"), 112.0), (t!("paint-surprise"), 156.0)].map(|(label, usual)| {
                let width = Button::width_for(ui, &label, egui::vec2(usual, BUTTON_HEIGHT));
                foot.cut_right(GAP);
                foot.cut_right(width)
            });
        foot.cut_right(2.0 * GUTTER);
        let current = cars.iter().position(|listed| listed.choice == car.choice).unwrap_or(0);
        ui.painter().add(shapes::panel_shape(foot));
        let shown = widgets::carousel(ui, foot, t!("paint-try-on"), &car.name(), current, cars.len());
        if Button::new(t!("paint-surprise")).show(ui, surprise) {
            let free =
                Vec::from_iter(Colour::PALETTE.into_iter().filter(|paint| !self.taken.contains(paint)));
            colour = fastrand::choice(free).unwrap_or(colour);
            let pattern = fastrand::choice(Pattern::FREE).copied().unwrap_or_default();
            let Livery { number, horn, .. } = livery;
            livery = Livery { number, horn, pattern, ..Livery::made_up(fastrand::u64(..), colour) };
            form.tried = None;
        }
        if Button::new(t!("paint-reset")).show(ui, reset) {
            (livery, form.tried) = (Livery { number: livery.number, ..Livery::default() }, None);
        }
        let is_done = Button::new(t!("done")).show(ui, done) || focus::back(ui);
        let pages = [t!("paint-page-paint"), t!("paint-page-prizes")].map(String::from);
        form.shows_prizes = widgets::tabs(ui, tabs, t!("paint-page"), &pages, form.shows_prizes.into()) == 1;
        form.tried.take_if(|_| !form.shows_prizes);

        let note = match self.driver.livery.wanted_number().filter(|wanted| *wanted != self.given.number) {
            _ if let Some(tried) = form.tried => {
                t!(
                    "paint-only-trying",
                    stars = self.stars,
                    price = self.lacking(tried).map(|it| it.1).max().unwrap_or(0)
                )
            }
            _ if form.shows_prizes => t!("paint-prizes-hint", stars = self.stars),
            Some(wanted) => t!("paint-number-taken", wanted, given = self.given.number),
            None => t!("paint-hint"),
        };
        let line = space.cut_bottom(36.0).translate(vec2(0.0, -2.0));
        let (style, ink) =
            if form.tried.is_some() { (theme::STRONG, theme::ACCENT) } else { (theme::SMALL, DIM) };
        text(note, style).colour(ink).shadow().shrink_to(ui, line.width()).centre(ui, line);
        let stage = ui.interact(space, ui.scope_id().with("stage"), Sense::DRAG);
        let turn = stage.dragged().then(|| Action::Turn(stage.drag_delta().x / DRAG_A_TURN));
        stage.on_hover_cursor(egui::CursorIcon::Grab);

        let colour = if colour == self.given.colour { self.driver.colour } else { colour.0 };
        let driver = Driver { colour, livery, ..self.driver.clone() };
        (driver != *self.driver)
            .then_some(Action::SetDriver(driver))
            .or((shown != current).then(|| Action::ShowCar(cars[shown].choice.clone())))
            .or(is_done.then_some(Action::Done))
            .or(turn)
    }

    /// Whatever is chosen goes on the stage, and only what has been won into `livery`.
    fn prizes(&self, ui: &Ui, panel: egui::Rect, form: &mut Form, colour: &mut Colour, livery: &mut Livery) {
        let mut shown = form.tried.unwrap_or(*livery);
        if Pattern::FREE.contains(&shown.pattern) {
            form.own_pattern = shown.pattern;
        }
        let shop = PrizeShop { stars: self.stars, own_pattern: form.own_pattern };
        form.sounds_horn |= shop.show(ui, panel, colour, &mut shown);
        *livery = self.lacking(shown).fold(shown, |kept, (worn, _)| worn.put_on(kept));
        form.tried = (shown != *livery).then_some(shown);
    }

    /// For each part of `livery` that is not won yet: what the driver has in its place, and the stars that it takes.
    fn lacking(&self, livery: Livery) -> impl Iterator<Item = (Reward, u32)> {
        let parts = |it: Livery| [Reward::Pattern(it.pattern), Reward::Foil(it.foil), Reward::Horn(it.horn)];
        let changes =
            parts(self.driver.livery).into_iter().zip(parts(livery)).filter(|(worn, new)| worn != new);
        changes
            .map(|(worn, new)| (worn, Tour::built_in().price(new)))
            .filter(|(_, price)| *price > self.stars)
    }
}
