//! Shows [`Context::editor`], and closes when that does.

use egui::Ui;
use hairpin_input::{Controls, MenuKey, PadId};

use super::{SettingsScreen, Tracks};
use crate::editor::{Editor, Exit};
use crate::flow::{Activity, Backdrop, Context, FrameInfo, Screen, Transition};

pub(crate) struct EditorScreen;

/// The editor is out of the context while it runs, since it uses the rest. `run` says if it closes.
fn with_editor(cx: &mut Context, run: impl FnOnce(&mut Editor, &mut Context) -> Option<Exit>) -> Transition {
    let Some(mut editor) = cx.editor.take() else { return Transition::Pop };
    match run(&mut editor, cx) {
        Some(Exit::Back) => Transition::Pop,
        Some(Exit::ToTracks) => Transition::replace(Tracks::default()),
        exit => {
            cx.editor.get_or_insert(editor);
            exit.map_or(Transition::Stay, |_| Transition::push(SettingsScreen::of_network(cx)))
        }
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        with_editor(cx, |editor, cx| editor.show(ui, cx, frame))
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) -> Transition {
        with_editor(cx, |editor, cx| {
            editor.update(cx, frame, is_top);
            None
        })
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        Some(cx.editor.as_ref()?.backdrop(cx))
    }

    fn activity(&self, cx: &Context) -> Activity {
        let is_driving = cx.editor.as_ref().is_some_and(|editor| editor.preview.is_driving());
        if is_driving { Activity::Driving } else { Activity::Menu }
    }

    fn take_pad_key(&mut self, _: PadId, _: MenuKey, cx: &mut Context, _: &Controls) -> bool {
        cx.editor.as_ref().is_some_and(|editor| editor.has_the_pad())
    }
}
