use egui::Ui;

use crate::flow::{Backdrop, Context, FrameInfo, Group, RoomPhase, Screen, Transition};
use crate::ui::screens::standings as view;

pub(super) struct Standings;

impl Screen for Standings {
    fn name(&self) -> &'static str {
        "standings"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::RoomPhase(RoomPhase::Results))
    }

    /// The leader's car, if it was in the last round.
    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let room = cx.room_view()?;
        let leader = room.championship.as_ref()?.table.first()?;
        let mut entrants = room.results.as_ref()?.rows.iter().map(|row| &row.entrant);
        let entrant = entrants.find(|entrant| entrant.name == leader.name)?;
        Some(Backdrop::Showroom { car: &entrant.model, colour: entrant.colour, number: entrant.number })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(room) = &cx.room else { return Transition::Pop };
        let Some(championship) = &room.view().championship else { return Transition::Pop };
        let page = view::Screen { view: room.view(), championship, catalogue: &cx.catalogue };
        if let Some(command) = page.show(ui) {
            room.command(command);
        }
        Transition::Stay
    }
}
