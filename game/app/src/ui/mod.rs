//! Everything that is drawn over the scene: the theme, its widgets, one file a screen, and the HUD.
//!
//! A screen reads the state that it is given and returns what the player asked for. What is half
//! typed or half open lives in the screen's `Form`. [`crate::flow`] decides which screen shows.

pub(crate) mod catalogue;
mod control_sheet;
pub(crate) mod figures;
pub(crate) mod fixtures;
pub(crate) mod hud;
pub(crate) mod medals;
mod outline;
pub(crate) mod panes;
pub(crate) mod screens;
#[cfg(test)]
pub(crate) mod tests;

use hairpin_input::{Controls, KeyLetters};
use hairpin_render::{Camera, Gpu, Target};
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::CarId;
use hairpin_ui::painter::Painter;

use crate::settings::Units;

/// Paints the HUD over a picture of a race, as the driver of `followed` would see it.
pub(crate) fn paint_hud(
    gpu: &Gpu,
    target: Target,
    info: &RaceInfo,
    frame: &RaceFrame,
    followed: CarId,
    camera: &Camera,
) {
    let (controls, letters) = (Controls::default(), KeyLetters::default());
    let legends = letters.legends(&controls);
    let driver = Some(hud::Driver { legends, record: None, first_race: false });
    let hud = hud::Hud { info, frame, followed, camera, units: Units::Metric, driver };
    Painter::new(gpu).paint_still(target.view, |ui| hud.show(ui));
}
