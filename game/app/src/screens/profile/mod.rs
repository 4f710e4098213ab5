//! Who the player is, and what they have driven and won.

pub(super) mod medal_count;
pub(super) mod view;

use egui::Ui;
use hairpin_room::Seat;
use hairpin_scene::car::Framing;

use self::medal_count::MedalCount;
use self::view::{Action, View};
use super::trial::RecordTable;
use super::{PaintShopScreen, ReplayList, School, Tour, TrialSetup};
use crate::flow::{Backdrop, Context, FrameInfo, Screen, Transition, TrialChoice};

pub(crate) struct ProfileScreen {
    /// None while another screen covers this one, since records may be set there.
    medals: Option<MedalCount>,
}

impl ProfileScreen {
    pub(crate) fn new(cx: &Context) -> Self {
        Self { medals: Some(MedalCount::new(cx)) }
    }
}

impl Screen for ProfileScreen {
    fn name(&self) -> &'static str {
        "profile"
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let driver = &cx.settings().driver;
        let car = &cx.catalogue.car(&driver.car, None).spec;
        Some(Backdrop::Showroom { car, paintwork: driver.profile().paintwork(), framing: Framing::Middle })
    }

    fn update(&mut self, _: &mut Context, _: &FrameInfo, is_top: bool) -> Transition {
        self.medals.take_if(|_| !is_top);
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let medals = self.medals.get_or_insert_with(|| MedalCount::new(cx));
        medals.go_on(cx);
        let page = View {
            driver: &cx.player.driver(),
            career: &cx.player.career.value,
            medals,
            catalogue: &cx.catalogue,
            units: cx.settings().view.units,
        };
        // The screen stays up for the moment that a room takes to open.
        match page.show(ui).filter(|_| cx.room.is_none()) {
            Some(Action::SetDriver(driver)) => cx.player.set_driver(driver),
            Some(Action::PaintShop) => return Transition::push(PaintShopScreen::new(cx, Seat::FIRST, None)),
            Some(Action::Replays) => return Transition::push(ReplayList::new(cx)),
            Some(Action::Records) => return Transition::push(RecordTable::outside_trial(cx)),
            Some(Action::Trial) => {
                let choice = TrialChoice::remembered(cx.settings(), &cx.catalogue);
                return Transition::push(TrialSetup::new(choice, cx));
            }
            Some(Action::Tour) => return Transition::push(Tour::new(cx)),
            Some(Action::School) => return Transition::push(School::new(cx)),
            Some(Action::Host) => cx.host(cx.catalogue.options(&cx.settings().hosted)),
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}
