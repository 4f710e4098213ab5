use egui::Ui;
use hairpin_room::{Colour, Seat, Stage};

use super::Seats;
use crate::flow::{Backdrop, Context, FrameInfo, Group, Screen, Transition};
use crate::settings::Driver;
use crate::ui::screens::lobby as view;

#[derive(Default)]
pub(super) struct Lobby(view::Form);

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::Room)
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
        let (Some(room), Some(page)) = (&cx.room, page(cx, &driver, frame)) else { return Transition::Pop };
        self.0.master.clone_from(&room.master);
        match page.show(ui, &mut self.0) {
            Some(view::Action::SplitScreen) => return Transition::push(Seats::new(cx, frame.controls)),
            Some(view::Action::SetDriver(driver)) => cx.player.set_driver(driver),
            Some(view::Action::Room(command)) => cx.command_room(command),
            Some(view::Action::Leave) => cx.room = None,
            None => {}
        }
        Transition::Stay
    }
}

/// The lobby as one of the drivers at this window sees it.
pub(super) fn page<'a>(
    cx: &'a Context,
    driver: &'a Driver,
    frame: &FrameInfo<'a>,
) -> Option<view::Screen<'a>> {
    let room = cx.room.as_ref()?;
    Some(view::Screen {
        view: room.view(),
        driver,
        units: cx.settings().view.units,
        records: &cx.player.records.value,
        catalogue: &cx.catalogue,
        legends: cx.player.legends(frame.controls).of_source(room.seating.source(Seat::FIRST)?),
    })
}

/// The car of one of the drivers at this window.
pub(super) fn showroom(cx: &Context, seat: Seat) -> Option<Backdrop<'_>> {
    let (room, driver) = (cx.room_view()?, cx.player.driver_in(seat));
    let car = &cx.catalogue.car(&driver.car, room.options.car.as_ref()).spec;
    let mut people: Vec<_> = room.people().collect();
    people.sort_by_key(|person| person.seat);
    let own = people.iter().position(|person| person.is_me && person.seat == seat);
    // The room changes a paint that someone else has.
    let colour = own.map_or(Colour(driver.colour), |own| people[own].colour);
    Some(Backdrop::Showroom { car, colour, number: 1 + own.unwrap_or(0) as u8 })
}
