//! What the window asks about keys, pads and the screen, which depends on where the player is.

use hairpin_input::{Controls, MenuKey, PadId, Rumble, Source};
use hairpin_room::Seat;

use super::{Backdrop, Flow, Visit};
use crate::ui::panes;
use crate::ui::screens::Screen;

impl Flow {
    /// The device whose next press is a new binding, and means nothing else.
    pub(crate) fn listens_to(&self) -> Option<Source> {
        self.controls_form.rebinding.as_ref().map(|rebinding| rebinding.source)
    }

    /// Returns whether a pad's press is used up here, and is not for the menus.
    pub(crate) fn takes(&mut self, pad: PadId, key: MenuKey, controls: &Controls) -> bool {
        self.listens_to() == Some(Source::Pad(pad))
            || self.messages.is_empty()
                && self
                    .visit
                    .as_mut()
                    .is_some_and(|visit| visit.party.takes(pad, key, controls, &mut self.player))
    }

    pub(crate) fn is_chatting(&self) -> bool {
        self.visit.as_ref().is_some_and(Visit::is_chatting)
    }

    /// Whether somebody may be driving with this pad.
    pub(crate) fn needs(&self, pad: PadId) -> bool {
        let seating = self.visit.as_ref().map(|visit| &visit.party.seating);
        seating.is_none_or(|seating| !seating.is_split() || seating.seat_of(pad).is_some())
    }

    /// The pads that should shake now.
    pub(crate) fn rumbles(&self, controls: &Controls) -> Vec<(PadId, Rumble)> {
        if !self.is_driving() {
            let tried = self.controls_form.trying_rumble();
            return Vec::from_iter(tried.and_then(|pad| controls.of(Source::Pad(pad)).rumble(Rumble::FULL)));
        }
        let source = |seat| {
            self.visit.as_ref().map_or(Some(Source::Everything), |visit| visit.party.seating.source(seat))
        };
        let backdrop = self.backdrop();
        let felt = Seat::all().zip(backdrop.shots()).filter_map(|(seat, shot)| {
            shot.frame.progress.get(shot.followed.index()).filter(|progress| !progress.finished)?;
            controls.of(source(seat)?).rumble(Rumble::of(shot.frame, shot.followed))
        });
        felt.collect()
    }

    /// The size of the interface, as a share of that at which a menu fills the window.
    pub(crate) fn interface_scale(&self) -> f32 {
        let chosen = f32::from(self.settings().view.interface_scale) / 100.0;
        // A watcher's bar of buttons is as wide as the HUD leaves room for.
        let has_a_car = self.is_driving() || self.room().is_some_and(|view| view.own_car().is_some());
        match self.backdrop() {
            Backdrop::Split(..) if self.screen == Screen::Race => panes::interface_scale(chosen),
            Backdrop::Race(_) if self.screen == Screen::Race && has_a_car => chosen,
            _ => chosen.min(1.0),
        }
    }

    /// Whether a race is running on the screen, which should then stay lit.
    pub(crate) fn shows_a_race(&self) -> bool {
        !self.backdrop().shots().is_empty()
            && !matches!(self.screen, Screen::Pause | Screen::Results | Screen::Settings)
    }
}
