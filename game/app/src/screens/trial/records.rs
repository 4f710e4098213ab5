use egui::Ui;
use hairpin_sim::Direction;

use crate::flow::{Context, FrameInfo, Group, Screen, Transition};
use crate::settings::Holder;
use crate::ui::screens::trial::records as view;

pub(super) struct RecordTable(view::Form);

impl RecordTable {
    pub(super) fn new(direction: Direction, holder: Holder) -> Self {
        Self(view::Form::new(direction, holder))
    }
}

impl Screen for RecordTable {
    fn name(&self) -> &'static str {
        "records"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::Trial)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(choice) = &mut cx.trial else { return Transition::Pop };
        let page = view::Screen {
            course: &choice.course,
            records: &cx.player.records.value,
            medals: &cx.medals,
            catalogue: &cx.catalogue,
        };
        match page.show(ui, &mut self.0) {
            Some(view::Action::Choose(course)) => choice.choose(course, &mut cx.player.settings.value),
            Some(view::Action::Back) => {}
            None => return Transition::Stay,
        }
        Transition::Pop
    }
}
