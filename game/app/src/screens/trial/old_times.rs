//! The records whose tracks are not listed: those that can no longer be matched, and those on tracks of the day.

use egui::{Rect, Ui, vec2};
use hairpin_import::Day;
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
use crate::ui::catalogue::{Catalogue, ListedCar, ListedTrack};
use crate::ui::figures;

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
    let old = |lap: &RecordLap| {
        let course = &lap.course;
        let track = catalogue.tracks.iter().find(|track| records.is_same_track(&track.id, &course.track));
        let car = catalogue.cars.iter().find(|car| car.id == course.car);
        let reason = match lap.change() {
            Some(Change::Physics) => t!("old-times-physics"),
            Some(Change::Track) => t!("old-times-track"),
            Some(Change::Car) => t!("old-times-car"),
            None if records.day_of(&course.track).is_some() => return None,
            None if track.is_none() && TrackChoice::built_in(&course.track).is_none() => {
                t!("old-times-track-file")
            }
            None if car.is_none() && CarChoice::built_in(&course.car).is_none() => {
                t!("old-times-car-file")
            }
            None => return None,
        };
        Some(OldTime::of(lap, track.map(ListedTrack::name), car.map(ListedCar::name), reason))
    };
    records.laps_of(holder).filter_map(old).collect()
}

/// The latest day first. Each has its date and its seed in place of a reason.
pub(super) fn by_day(records: &Records, holder: &Holder, catalogue: &Catalogue) -> Vec<OldTime> {
    let current = records.laps_of(holder).filter(|lap| lap.change().is_none());
    let mut laps = Vec::from_iter(current.filter_map(|lap| Some((records.day_of(&lap.course.track)?, lap))));
    laps.sort_by_key(|(day, lap)| (std::cmp::Reverse(*day), lap.time()));
    let row = |(day, lap): (Day, &RecordLap)| {
        let car = catalogue.cars.iter().find(|car| car.id == lap.course.car).map(ListedCar::name);
        OldTime::of(lap, None, car, t!("records-day-and-seed", day = figures::date(day), seed = day.seed()))
    };
    laps.into_iter().map(row).collect()
}

impl OldTime {
    /// With no name from the catalogue, it has the one that was stored.
    fn of(lap: &RecordLap, track: Option<String>, car: Option<String>, reason: Message) -> Self {
        let name = |listed: Option<String>, stored: &String, id: &String| {
            clean_text(
                listed.as_ref().unwrap_or(if stored.is_empty() { id } else { stored }),
                MOST_NAME_CHARS,
            )
        };
        let track = name(track, &lap.track_name, &lap.course.track);
        let track = if lap.course.reverse { t!("old-times-reverse", track).into() } else { track };
        let track = if lap.course.wet { t!("weather-track-when-wet", track).into() } else { track };
        Self { track, car: name(car, &lap.car_name, &lap.course.car), time: lap.time(), reason }
    }
}

/// `last_heading` is over the reasons.
pub(super) fn show(ui: &mut Ui, space: Rect, times: &[OldTime], last_heading: Message) {
    let columns = |row: Rect| {
        let mut row = row.shrink2(vec2(12.0, 0.0));
        let [reason, time, car] = [330.0, 150.0, 230.0].map(|width| row.cut_right(width));
        [row, car, time, reason]
    };
    let mut inside = shapes::panel(ui, space).expand(4.0);
    for (name, column) in
        [t!("track"), t!("car"), t!("time"), last_heading].into_iter().zip(columns(inside.row(22.0, 8.0)))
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
