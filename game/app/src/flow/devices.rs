//! What the window asks about keys, pads and the display, which depends on the top screen.

use hairpin_input::{Controls, MenuKey, PadId, Rumble, Seating, Source};
use hairpin_room::{RoomView, Seat};

use super::{Activity, Backdrop, Flow};
use crate::settings::{Settings, TEXT_SIZE};
use crate::ui::panes;

impl Flow {
    /// Whether keys and pads now work the car, and not a menu.
    pub(crate) fn is_driving(&self) -> bool {
        self.activity() == Activity::Driving
    }

    /// The device whose next press is a new binding, and means nothing else.
    pub(crate) fn listens_to(&self) -> Option<Source> {
        if let Activity::Binding { listening, .. } = self.activity() { listening } else { None }
    }

    /// Returns whether a pad's press is used up here, and is not for the menus.
    pub(crate) fn take_pad_key(&mut self, pad: PadId, key: MenuKey, controls: &Controls) -> bool {
        self.listens_to() == Some(Source::Pad(pad))
            || !self.cx.messages.has_dialog()
                && self.stack.top_mut().take_pad_key(pad, key, &mut self.cx, controls)
    }

    /// Outside a room, one driver has every device.
    fn seating(&self) -> Option<&Seating> {
        self.cx.room.as_ref().map(|room| &room.seating)
    }

    /// Whether somebody may be driving with this pad.
    pub(crate) fn needs(&self, pad: PadId) -> bool {
        self.seating().is_none_or(|seating| !seating.is_split() || seating.seat_of(pad).is_some())
    }

    /// The pads that should shake now.
    pub(crate) fn rumbles(&self, controls: &Controls) -> Vec<(PadId, Rumble)> {
        match self.activity() {
            Activity::Binding { rumbling: Some(pad), .. } => {
                Vec::from_iter(controls.of(Source::Pad(pad)).rumble(Rumble::FULL))
            }
            Activity::Driving => {
                let source =
                    |seat| self.seating().map_or(Some(Source::Everything), |seating| seating.source(seat));
                let backdrop = self.backdrop();
                let felt = Seat::all().zip(backdrop.shots()).filter_map(|(seat, shot)| {
                    shot.frame.progress.get(shot.followed.index()).filter(|progress| !progress.finished)?;
                    let is_watched =
                        |view: &RoomView| view.own_cars.get(seat.index()) != Some(&shot.followed);
                    if self.cx.room_view().is_some_and(is_watched) && !matches!(backdrop, Backdrop::Editor(_))
                    {
                        return None;
                    }
                    controls.of(source(seat)?).rumble(Rumble::of(shot.frame, shot.followed))
                });
                felt.collect()
            }
            _ => Vec::new(),
        }
    }

    /// The size of the interface, as a share of that at which a menu fills the window.
    pub(crate) fn interface_scale(&self) -> f32 {
        let Settings { view, access, .. } = self.settings();
        let [chosen, text, largest] = [view.interface_scale, access.text_size, *TEXT_SIZE.end()]
            .map(|per_cent| f32::from(per_cent) / 100.0);
        // A spectator's bar of buttons is as wide as the HUD leaves room for.
        let has_a_car = self.is_driving() || self.cx.room_view().is_some_and(|view| view.own_car().is_some());
        match self.backdrop() {
            Backdrop::Split(..) if self.activity().is_in_race() => panes::interface_scale(chosen * text),
            Backdrop::Race(_) | Backdrop::Editor(_) if self.activity().is_in_race() && has_a_car => {
                (chosen * text).min(largest)
            }
            _ => chosen.min(1.0) * text,
        }
    }
}
