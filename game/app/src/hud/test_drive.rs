//! The HUD of a drive in the editor: the speed, the lap times once there are any, and the way to start again.

use egui::{Align2, Ui, vec2};
use hairpin_input::Control;
use hairpin_ui::layout::{Cut, hud_area};
use hairpin_ui::theme::HUD_PLATE;
use hairpin_ui::{shapes, t, widgets};

use super::{Hud, banners, dial, timing};

impl Hud<'_> {
    pub(crate) fn show_test_drive(&self, ui: &mut Ui, is_timed: bool) {
        let (Some(followed), Some(driver)) = (self.followed(), &self.driver) else { return };
        let area = hud_area(ui);
        let foot = { area }.cut_bottom(dial::SIZE);
        dial::show(ui, { foot }.cut_right(dial::SIZE), &followed, self.units);
        if is_timed {
            timing::show(ui, { area }.cut_right(timing::WIDTH), followed.progress, self);
        }
        let top = area.center_top() + vec2(0.0, banners::HINT_TOP);
        if followed.progress.finished {
            banners::key_hint(ui, top, driver, Control::Restart, &t!("trial-again"));
        } else if followed.progress.stuck {
            banners::key_hint(ui, top, driver, Control::Reset, &t!("hud-get-unstuck"));
        }
        let (keys, words) = (driver.keys(ui, Control::Restart), t!("control-restart"));
        let plate = Align2::LEFT_BOTTOM
            .anchor_size(foot.left_bottom(), vec2(widgets::hint_width(ui, &keys, &words) + 8.0, 32.0));
        shapes::plate(ui, plate, HUD_PLATE);
        widgets::hint(ui, &mut plate.with_min_x(plate.min.x + 14.0), &keys, &words);
    }
}
