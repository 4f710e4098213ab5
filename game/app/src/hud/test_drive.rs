//! The HUD of a drive in the editor: the speed, the lap times once there are any, and the way to start again.

use egui::{Ui, vec2};
use hairpin_input::Control;
use hairpin_ui::layout::{Cut, hud_area};
use hairpin_ui::t;

use super::{Hud, banners, dial, hints, timing};

impl Hud<'_> {
    pub(crate) fn show_test_drive(&self, ui: &mut Ui, is_timed: bool) {
        let (Some(followed), Some(driver)) = (self.followed(), &self.driver) else { return };
        let area = hud_area(ui);
        let foot = { area }.cut_bottom(dial::SIZE);
        self.dial(ui, { foot }.cut_right(dial::SIZE), &followed);
        if is_timed {
            timing::show(ui, { area }.cut_right(timing::WIDTH), followed.progress, self);
        }
        let top = area.center_top() + vec2(0.0, banners::HINT_TOP);
        if followed.progress.finished {
            banners::key_hint(ui, top, driver, Control::Restart, &t!("trial-again"));
        } else if followed.progress.stuck {
            banners::key_hint(ui, top, driver, Control::Reset, &t!("hud-get-unstuck"));
        }
        hints::in_a_test_drive(ui, foot.center_bottom(), driver);
    }
}
