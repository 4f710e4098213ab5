//! What a watcher's bar has, in a race and in a replay.

use egui::{Event, Ui};
use hairpin_room::RaceFrame;
use hairpin_sim::CarId;
use hairpin_ui::t;

/// With nothing touched for so many seconds a bar fades away, which takes so many.
const IDLE_SECONDS: f64 = 5.0;
const FADE_SECONDS: f64 = 0.6;

/// Who can be chosen: nobody, which leaves it to the camera, and then each of `cars`.
pub(crate) fn drivers(
    frame: &RaceFrame,
    cars: impl IntoIterator<Item = CarId>,
) -> Vec<(Option<CarId>, String)> {
    let named =
        cars.into_iter().filter_map(|car| Some((Some(car), frame.entrants.get(car.index())?.name.clone())));
    [(None, t!("race-auto-driver").into())].into_iter().chain(named).collect()
}

/// Call before any of the bar's widgets takes a key.
pub(crate) fn bar_opacity(ui: &Ui, may_fade: bool) -> f32 {
    let is_touch = |event: &Event| {
        matches!(event, Event::Key { .. } | Event::PointerMoved(_) | Event::PointerButton { .. })
    };
    let (now, is_touched) = ui.input(|input| (input.time, input.events.iter().any(is_touch)));
    let pass = ui.ctx().cumulative_frame_nr();
    let touched_at = ui.data_mut(|data| {
        let (touched_at, shown_in) = data.get_temp_mut_or(ui.scope_id().with("touched"), (now, pass));
        let is_new = std::mem::replace(shown_in, pass) + 1 < pass;
        if is_touched || is_new || !may_fade {
            *touched_at = now;
        }
        *touched_at
    });
    (1.0 - (now - touched_at - IDLE_SECONDS) / FADE_SECONDS).clamp(0.0, 1.0) as f32
}
