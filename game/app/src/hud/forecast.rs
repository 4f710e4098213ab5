//! In changing weather: what comes next, and how wet the road is.

use egui::{Rect, Ui, vec2};
use hairpin_sim::{Forecast, Millis, Weather};
use hairpin_ui::layout::Cut;
use hairpin_ui::shapes;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, HUD_PLATE, TEXT};

use super::Hud;
use crate::ui::weather::{Sign, WATER};
use crate::wording;

const HEIGHT: f32 = 30.0;
const GAP: f32 = 6.0;
/// A shower that is this near is a warning.
const SOON: Millis = Millis(15_000);

/// What it takes above the map.
pub(super) fn room(hud: &Hud) -> f32 {
    if hud.info.race.rules().weather == Weather::Changing { HEIGHT + 2.0 * GAP } else { 0.0 }
}

pub(super) fn show(ui: &Ui, map: Rect, hud: &Hud) {
    if room(hud) == 0.0 {
        return;
    }
    let (race, mut plate) = (&hud.info.race, map.with_max_y(map.min.y - GAP).cut_bottom(HEIGHT));
    let forecast = race.sky().forecast(hud.frame.tick);
    let (weather, colour) = match forecast {
        Forecast::Dry { shower_in: Some(wait) } if wait <= SOON => (Weather::Changing, ACCENT),
        Forecast::Dry { .. } => (Weather::Dry, TEXT),
        Forecast::Falling { .. } => (Weather::Rain, TEXT),
        Forecast::Drying { .. } => (Weather::Changing, TEXT),
    };
    shapes::plate(ui, plate, HUD_PLATE);
    let mut gauge = plate.shrink2(vec2(6.0, 0.0)).translate(vec2(-4.0, 0.0)).cut_bottom(3.0);
    shapes::plate(ui, gauge.cut_left(gauge.width() * hud.frame.conditions.wetness), WATER);
    let sign = Sign { weather, ..Sign::of(race) };
    sign.show(ui, plate.cut_left(42.0).center() + vec2(2.0, -1.0), 10.5);
    let words = text(wording::forecast(forecast, sign.snows), theme::STRONG.sized(15.0)).colour(colour);
    words.shrink_to(ui, plate.width() - 12.0).left(ui, plate.translate(vec2(0.0, -1.0)));
}
