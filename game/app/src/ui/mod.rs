//! Everything that is drawn over the scene: the theme, its widgets, one file a screen, and the HUD.
//!
//! A screen reads the state that it is given and returns what the player asked for. What is half
//! typed or half open lives in the screen's `Form`. [`crate::flow`] decides which screen shows.

pub(crate) mod catalogue;
mod control_sheet;
pub(crate) mod figures;
pub(crate) mod focus;
pub(crate) mod gallery;
pub(crate) mod hud;
mod layout;
pub(crate) mod medals;
pub(crate) mod notices;
mod outline;
pub(crate) mod page;
pub(crate) mod painter;
pub(crate) mod panes;
mod romanise;
pub(crate) mod screens;
pub(crate) mod shapes;
mod system_fonts;
#[cfg(test)]
pub(crate) mod tests;
mod text;
pub(crate) mod theme;
pub(crate) mod widgets;

use hairpin_render::{Camera, Gpu, Target};
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::CarId;

use crate::controls::{Controls, KeyLetters};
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
    painter::Painter::new(gpu).paint_still(target.view, |ui| hud.show(ui));
}
