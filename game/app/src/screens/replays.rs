use egui::Ui;

use super::{FileChooser, OpeningReplay};
use crate::flow::{Context, FrameInfo, Group, Screen, Transition};
use crate::ui::screens::replays as view;

pub(super) struct ReplayList(view::Form);

impl ReplayList {
    pub(super) fn new(cx: &Context) -> Self {
        cx.player.replays.refresh();
        Self(view::Form::default())
    }
}

impl Screen for ReplayList {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::ReplayList)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let store = &cx.player.replays;
        let page = view::Screen {
            replays: store.files.as_deref(),
            records: &cx.player.records.value,
            now: frame.date,
        };
        match page.show(ui, &mut self.0) {
            Some(view::Action::Watch(path)) => return Transition::push(OpeningReplay::to_watch(path)),
            Some(view::Action::RaceGhost(path)) => return Transition::push(OpeningReplay::to_race(path)),
            Some(view::Action::Keep(path, kept)) => store.set_kept(&path, kept),
            Some(view::Action::Delete(path)) => store.delete(&path),
            Some(view::Action::OpenFile) => return Transition::push(FileChooser::for_replay(cx)),
            Some(view::Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}
