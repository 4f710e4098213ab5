use egui::Ui;

use crate::flow::{Backdrop, Context, FrameInfo, Group, RoomPhase, Screen, Transition};
use crate::ui::screens::loading as view;

pub(super) struct Loading;

impl Screen for Loading {
    fn name(&self) -> &'static str {
        "loading"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::RoomPhase(RoomPhase::Loading))
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        Some(cx.room.as_ref()?.race_backdrop(cx.settings()))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(room) = &cx.room else { return Transition::Pop };
        let page =
            view::Screen { view: room.view(), catalogue: &cx.catalogue, units: cx.settings().view.units };
        match page.show(ui) {
            Some(view::Action::Room(command)) => room.command(command),
            Some(view::Action::Leave) => cx.room = None,
            None => {}
        }
        Transition::Stay
    }
}
