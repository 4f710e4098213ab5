//! The menu in a lesson.

use egui::Ui;
use hairpin_school::Lesson;
use hairpin_ui::layout::Cut;
use hairpin_ui::{focus, t, widgets};

use super::lesson::Action;
use crate::ui::side_menu;

pub(crate) fn show(ui: &mut Ui, lesson: &Lesson) -> Option<Action> {
    let mut column = side_menu::interruption(ui, &t!("paused"), &t!("lesson-goal", lesson = lesson.id));
    let items = [
        (t!("resume"), Action::Resume),
        (t!("school-try-again"), Action::Drive),
        (t!("school-watch-ghost"), Action::Watch),
        (t!("settings"), Action::Settings),
        (t!("school-all-lessons"), Action::Leave),
    ];
    let mut chosen = None;
    for (label, action) in items {
        chosen = widgets::menu_item(ui, column.row(48.0, 4.0), label).clicked().then_some(action).or(chosen);
    }
    chosen.or_else(|| focus::back(ui).then_some(Action::Resume))
}
