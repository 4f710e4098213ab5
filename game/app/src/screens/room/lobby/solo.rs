//! What a player alone sees where the others would be: their records here, and the controls; or a
//! playlist's table.

use egui::{Rect, Ui};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GUTTER, PADDING, TEXT};
use hairpin_ui::{focus, shapes, t};

use super::View;
use crate::screens::room::points_table;
use crate::ui::{control_sheet, figures};

const ROW_HEIGHT: f32 = 26.0;
const TEXT_SIZE: f32 = 15.0;
/// When they have the column to themselves.
const CONTROLS_HEIGHT: f32 = 340.0;
const HEADER: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, mut space: Rect, lobby: &View) {
    if lobby.view.playlist.as_ref().is_some_and(|playlist| playlist.rounds_run > 0) {
        return points_table::show(ui, space, lobby.view);
    }
    if lobby.has_records() {
        records(ui, &mut space, lobby);
    } else {
        space = space.cut_top(CONTROLS_HEIGHT);
    }
    controls(ui, space, lobby);
}

/// Takes its room from the top of `space`.
fn records(ui: &Ui, space: &mut Rect, lobby: &View) {
    let cars = lobby.catalogue.built_in_cars();
    let mut inside =
        shapes::panel(ui, space.row(HEADER + ROW_HEIGHT * cars.len() as f32 + 1.6 * PADDING, GUTTER));
    let options = &lobby.view.options;
    let track = lobby.catalogue.track_name(&options.track);
    let track = if options.weather_due().sets_wet_times() {
        t!("weather-track-when-wet", track).into()
    } else {
        track
    };
    let title = t!("lobby-best-laps", kind = lobby.track_kind().id(), track);
    caption(title).colour(ACCENT).clip(inside.width()).left(ui, inside.row(14.0, HEADER - 14.0));
    for car in cars {
        let row = inside.cut_top(ROW_HEIGHT);
        let figures::Record { best, old } = lobby.record(car);
        let (style, colour) =
            if car.choice == lobby.car().choice { (theme::STRONG, TEXT) } else { (theme::BODY, DIM) };
        let style = style.sized(TEXT_SIZE);
        ui.painter().hline(row.x_range(), row.min.y, (1.0, theme::RAISED));
        text(car.name(), style).colour(colour).left(ui, row);
        let time = old
            .filter(|_| best.is_none())
            .map_or(figures::lap_time(best), |old| t!("old-time", time = old).into());
        text(time, style).colour(best.map_or(FAINT, |_| colour)).tabular().right(ui, row);
    }
}

fn controls(ui: &Ui, space: Rect, lobby: &View) {
    let mut inside = shapes::panel(ui, space);
    let title = match lobby.view.people().nth(1) {
        Some(_) => t!("lobby-controls-of", name = lobby.driver.name),
        None => t!("controls"),
    };
    caption(title).colour(ACCENT).clip(inside.width()).left(ui, inside.row(14.0, 8.0));
    control_sheet::show(
        ui,
        inside,
        control_sheet::of_mode(lobby.view.options.mode, lobby.view.options.help),
        lobby.legends,
        focus::device(ui.ctx()),
    );
}
