//! The people at this window during one visit: who has which device, and the screen that changes it.

use egui::Ui;
use hairpin_input::{Controls, Holding, MenuKey, PadId, Seating};
use hairpin_room::{Colour, Profile, Seat};

use super::player::Player;
use crate::ui::screens::lobby::{self, seats};

#[derive(Default)]
pub(super) struct Party {
    pub(super) seating: Seating,
    /// Whose choices are shown, while the split-screen page is open.
    pub(super) editing: Option<Seat>,
    /// The pad that last worked that page.
    last_pad: Option<PadId>,
}

impl Party {
    pub(super) fn open(&mut self, controls: &Controls) {
        self.seating.seat_the_first(controls);
        (self.editing, self.last_pad) = (Some(Seat::FIRST), controls.pad_in_hand());
    }

    /// From the second seat on.
    pub(super) fn companions(&self, player: &Player) -> Vec<Profile> {
        self.seating.seats().skip(1).map(|seat| player.driver_in(seat).profile()).collect()
    }

    /// On the page, a free pad joins, and a pad that takes over from another turns to its own driver.
    /// Returns whether the press is used up by that.
    pub(super) fn takes(
        &mut self,
        pad: PadId,
        key: MenuKey,
        controls: &Controls,
        player: &mut Player,
    ) -> bool {
        if self.editing.is_none() {
            return false;
        }
        let takes_over = self.last_pad.replace(pad) != Some(pad);
        let seat = match self.seating.seat_of(pad) {
            None if matches!(key, MenuKey::Confirm | MenuKey::Pause) => {
                self.join(Holding::Pad(pad), controls, player)
            }
            own => own.filter(|&own| takes_over && Some(own) != self.editing),
        };
        self.editing = seat.or(self.editing);
        seat.is_some()
    }

    fn join(&mut self, holding: Holding, controls: &Controls, player: &mut Player) -> Option<Seat> {
        let seat = self.seating.join(holding, controls)?;
        let others = self.seating.seats().filter(|&other| other != seat);
        let taken: Vec<_> = others.map(|other| Colour(player.driver_in(other).colour)).collect();
        let mut driver = player.driver_in(seat);
        let mut paints = [Colour(driver.colour)].into_iter().chain(Colour::PALETTE);
        driver.colour = paints.find(|paint| !taken.contains(paint))?.0;
        player.set_driver_in(seat, driver);
        Some(seat)
    }

    /// `lobby` is the lobby with the driver of [`Self::editing`] in it.
    pub(super) fn show(&self, ui: &mut Ui, lobby: lobby::Screen, player: &Player) -> Option<seats::Action> {
        let chosen = self.editing?;
        let screen = seats::Screen {
            lobby,
            seating: &self.seating,
            drivers: &self.seating.seats().map(|seat| player.driver_in(seat)).collect::<Vec<_>>(),
            chosen,
            camera: player.settings.value.camera_in(chosen),
            side_by_side: player.settings.value.split.side_by_side,
        };
        screen.show(ui)
    }

    pub(super) fn act(&mut self, action: seats::Action, controls: &Controls, player: &mut Player) {
        let Some(chosen) = self.editing else { return };
        match action {
            seats::Action::Choose(seat) => self.editing = Some(seat),
            seats::Action::Join(holding) => {
                self.editing = self.join(holding, controls, player).or(self.editing)
            }
            seats::Action::SideBySide(wanted) => player.settings.value.split.side_by_side = wanted,
            seats::Action::Done => self.editing = None,
            seats::Action::Give(holding) => self.seating.give(chosen, holding, controls),
            seats::Action::SetDriver(driver) => player.set_driver_in(chosen, driver),
            seats::Action::SetCamera(camera) => *player.settings.value.camera_in_mut(chosen) = camera,
            seats::Action::Remove => {
                let Some(index) = chosen.index().checked_sub(1) else { return };
                self.seating.leave(chosen);
                // Those who move up keep their names and cars.
                player.settings.value.split.player[index..].rotate_left(1);
                self.editing = Some(Seat(chosen.0 - 1));
            }
        }
    }
}
