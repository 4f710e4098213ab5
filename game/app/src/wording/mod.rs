//! Words the libraries' typed values for the screen, in one file an area.
//!
//! A library's own `Display` is the English of the command line and the logs.

mod built_in;
mod choices;
mod code_errors;
mod content;
mod editor;
#[cfg(test)]
mod file_tests;
mod import_errors;
mod import_notes;
mod input;
mod languages;
mod network;
mod outgauge;
mod room;
#[cfg(test)]
mod room_tests;
pub(crate) mod school;
mod storage;
mod tour;
mod weather;

pub(crate) use self::built_in::{
    car_description, car_name, is_one_run, track_description, track_name, track_of,
};
pub(crate) use self::choices::{aid_presets, grid_orders, in_place_of_a_time, medal_id};
pub(crate) use self::network::internet_advice;
pub(crate) use self::room::cause_of;
pub(crate) use self::tour::{about_rival, goal};
pub(crate) use self::weather::{forecast, weather_name};

/// A value that can be told to the player, in their language.
pub(crate) trait Worded {
    fn worded(&self) -> String;
}

/// Each value with its name, for a row that offers them.
pub(crate) fn named<T: Worded>(values: impl IntoIterator<Item = T>) -> Vec<(T, String)> {
    let with_name = |value: T| {
        let name = value.worded();
        (value, name)
    };
    values.into_iter().map(with_name).collect()
}
