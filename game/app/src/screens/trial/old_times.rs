//! The records that can no longer be matched, each with the reason.

use egui::{Rect, Ui, vec2};
use hairpin_netcode::clean_text;
use hairpin_room::{CarChoice, TrackChoice};
use hairpin_sim::Millis;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, DIM, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::Label;
use hairpin_ui::{shapes, t, widgets};

use crate::settings::{Change, Holder, RecordLap, Records};
use crate::ui::catalogue::Catalogue;

const ROW_HEIGHT: f32 = 44.0;
const MOST_NAME_CHARS: usize = 64;

pub(super) struct OldTime {
    track: String,
    car: String,
    time: Millis,
    reason: Message,
}

/// The one that was set last first.
pub(super) fn of(records: &Records, holder: &Holder, catalogue: &Catalogue) -> Vec<OldTime> {
    // The id of a file takes a hash of its text.
    let tracks: Vec<_> = catalogue.tracks.iter().map(|track| (track.choice.id(), track.name())).collect();
    let cars: Vec<_> = catalogue.cars.iter().map(|car| (car.choice.id(), car.name())).collect();
    let old = |lap: &RecordLap| {
        let course = &lap.course;
        let [track, car] = [(&tracks, &course.track), (&cars, &course.car)]
            .map(|(all, id)| all.iter().find(|(listed, _)| listed == id).map(|(_, name)| name));
        let reason = match lap.change() {
            Some(Change::Physics) => t!("old-times-physics"),
            Some(Change::Track) => t!("old-times-track"),
            Some(Change::Car) => t!("old-times-car"),
            None if track.is_none() && TrackChoice::built_in(&course.track).is_none() => {
                t!("old-times-track-file")
            }
            None if car.is_none() && CarChoice::built_in(&course.car).is_none() => {
                t!("old-times-car-file")
            }
            None => return None,
        };
        let name = |listed: Option<&String>, stored: &String, id: &String| {
            clean_text(listed.unwrap_or(if stored.is_empty() { id } else { stored }), MOST_NAME_CHARS)
        };
        let track = name(track, &lap.track_name, &course.track);
        let track = if course.reverse { t!("old-times-reverse", track).into() } else { track };
        Some(OldTime { track, car: name(car, &lap.car_name, &course.car), time: lap.time(), reason })
    };
    records.laps_of(holder).filter_map(old).collect()
}

pub(super) fn show(ui: &mut Ui, space: Rect, times: &[OldTime]) {
    let columns = |row: Rect| {
        let mut row = row.shrink2(vec2(12.0, 0.0));
        let [reason, time, car] = [330.0, 150.0, 230.0].map(|width| row.cut_right(width));
        [row, car, time, reason]
    };
    let mut inside = shapes::panel(ui, space).expand(4.0);
    for (name, column) in [t!("track"), t!("car"), t!("time"), t!("old-times-why")]
        .into_iter()
        .zip(columns(inside.row(22.0, 8.0)))
    {
        caption(name).left(ui, column);
    }
    let numbered: Vec<_> = (1..).zip(times).collect();
    widgets::list(ui, inside, "old-times", ROW_HEIGHT, &numbered, |ui, row, &(number, old): &(usize, _)| {
        widgets::list_item(ui, row, Label::new(format!("old-time-{number}"), t!("old-times-item", number)));
        let [track, car, time, reason] = columns(row);
        text(&old.track, theme::STRONG).clip(track.width()).left(ui, track);
        text(&old.car, theme::BODY).clip(car.width()).left(ui, car);
        text(old.time, Type::figure(20.0)).tabular().left(ui, time);
        text(&old.reason, theme::BODY).colour(DIM).shrink_to(ui, reason.width()).left(ui, reason);
    });
}
