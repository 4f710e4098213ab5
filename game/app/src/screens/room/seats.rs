use egui::Ui;
use hairpin_input::{Controls, Holding, MenuKey, PadId, Seating};
use hairpin_room::{Colour, Seat};

use super::lobby;
use crate::flow::{Backdrop, Context, FrameInfo, Group, Player, RoomPhase, Screen, Transition};
use crate::ui::screens::lobby::seats as view;

pub(super) struct Seats {
    /// Whose choices are shown.
    chosen: Seat,
    /// The pad that last worked this screen.
    last_pad: Option<PadId>,
}

impl Seats {
    pub(super) fn new(cx: &mut Context, controls: &Controls) -> Self {
        cx.room.iter_mut().for_each(|room| room.seating.seat_the_first(controls));
        Self { chosen: Seat::FIRST, last_pad: controls.pad_in_hand() }
    }
}

impl Screen for Seats {
    fn name(&self) -> &'static str {
        "seats"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::RoomPhase(RoomPhase::Lobby))
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        lobby::showroom(cx, self.chosen)
    }

    /// A free pad joins, and a pad that takes over from another turns to its own driver.
    fn take_pad_key(&mut self, pad: PadId, key: MenuKey, cx: &mut Context, controls: &Controls) -> bool {
        let Some(room) = &mut cx.room else { return false };
        let takes_over = self.last_pad.replace(pad) != Some(pad);
        let seat = match room.seating.seat_of(pad) {
            None if matches!(key, MenuKey::Confirm | MenuKey::Pause) => {
                add_driver(&mut room.seating, Holding::Pad(pad), controls, &mut cx.player)
            }
            own => own.filter(|&own| takes_over && own != self.chosen),
        };
        self.chosen = seat.unwrap_or(self.chosen);
        seat.is_some()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let (chosen, driver) = (self.chosen, cx.player.driver_in(self.chosen));
        let (Some(room), Some(lobby)) = (&cx.room, lobby::page(cx, &driver, frame)) else {
            return Transition::Pop;
        };
        let page = view::Screen {
            lobby,
            seating: &room.seating,
            drivers: &Vec::from_iter(room.seating.seats().map(|seat| cx.player.driver_in(seat))),
            chosen,
            camera: cx.settings().camera_in(chosen),
            side_by_side: cx.settings().split.side_by_side,
        };
        let (Some(action), Some(room)) = (page.show(ui), &mut cx.room) else { return Transition::Stay };
        match action {
            view::Action::Choose(seat) => self.chosen = seat,
            view::Action::Join(holding) => {
                self.chosen =
                    add_driver(&mut room.seating, holding, frame.controls, &mut cx.player).unwrap_or(chosen)
            }
            view::Action::SideBySide(wanted) => cx.settings_mut().split.side_by_side = wanted,
            view::Action::Give(holding) => room.seating.give(chosen, holding, frame.controls),
            view::Action::SetDriver(driver) => cx.player.set_driver_in(chosen, driver),
            view::Action::SetCamera(camera) => *cx.settings_mut().camera_in_mut(chosen) = camera,
            view::Action::Remove if chosen == Seat::FIRST => {}
            view::Action::Remove => {
                room.seating.leave(chosen);
                self.chosen = Seat(chosen.0 - 1);
                // Those who move up keep their names and cars.
                cx.settings_mut().split.player[self.chosen.index()..].rotate_left(1);
            }
            view::Action::Done => return Transition::Pop,
        }
        Transition::Stay
    }
}

/// Seats another driver, in a paint that nobody at this window has.
fn add_driver(
    seating: &mut Seating,
    holding: Holding,
    controls: &Controls,
    player: &mut Player,
) -> Option<Seat> {
    let seat = seating.join(holding, controls)?;
    let others = seating.seats().filter(|&other| other != seat);
    let taken: Vec<_> = others.map(|other| Colour(player.driver_in(other).colour)).collect();
    let mut driver = player.driver_in(seat);
    let mut paints = [Colour(driver.colour)].into_iter().chain(Colour::PALETTE);
    driver.colour = paints.find(|paint| !taken.contains(paint))?.0;
    player.set_driver_in(seat, driver);
    Some(seat)
}
