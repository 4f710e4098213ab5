//! Between coming into a room that is building and its editor, while the track is on its way.

use egui::Ui;
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, BUTTON_HEIGHT};
use hairpin_ui::widgets::Button;
use hairpin_ui::{focus, page, shapes, t};

use crate::editor::{Editor, TrackFile};
use crate::flow::{Context, EditorTie, FrameInfo, RoomPhase, Screen, ScreenGroup, Transition};
use crate::screens::EditorScreen;

pub(super) struct Arriving;

impl Screen for Arriving {
    fn name(&self) -> &'static str {
        "arriving"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::RoomPhase(RoomPhase::Building))
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        let Some((view, room)) = cx.room.as_mut().and_then(|room| Some((room.building()?, room))) else {
            return Transition::Stay;
        };
        let Some(document) = view.document() else { return Transition::Stay };
        // The player's own copy, which stays theirs when the room ends.
        let mut editor = Editor::new(Some(document.clone()), TrackFile::unsaved());
        editor.work.draft.iter_mut().for_each(|draft| draft.follow(&view));
        (room.editor, cx.editor) = (EditorTie::Building(view.id), Some(Box::new(editor)));
        Transition::replace(EditorScreen)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        cx.room.take_if(|_| show(ui));
        Transition::Stay
    }
}

/// Returns whether the player leaves.
pub(crate) fn show(ui: &mut Ui) -> bool {
    shapes::veil(ui, 0.6);
    let space = page::titled(ui, &t!("together-title"), "");
    let mut middle = layout::content(ui).centred(egui::vec2(520.0, 2.0 * BUTTON_HEIGHT));
    shapes::spinner(ui, middle.cut_top(BUTTON_HEIGHT).center(), 16.0);
    text(t!("together-arriving"), theme::HEADING.sized(23.0))
        .shrink_to(ui, middle.width())
        .centre(ui, middle);
    Button::new(t!("leave")).show(ui, page::corner(space, page::BACK_WIDTH)) || focus::back(ui)
}
