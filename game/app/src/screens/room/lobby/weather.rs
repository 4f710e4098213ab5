//! The time of day and the weather of the next match: the host's to choose, and a forecast for everyone else.

use egui::{Rect, Ui};
use hairpin_room::{OrVaried, RaceOptions};
use hairpin_sim::Named;
use hairpin_ui::t;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme;
use hairpin_ui::widgets::Row;

use super::View;
use crate::ui::weather::{self, Sign};
use crate::wording::{self, Worded};

pub(super) fn strip(ui: &Ui, rect: Rect, lobby: &View, options: &mut RaceOptions) {
    let snows =
        lobby.catalogue.track(&options.track).is_some_and(|track| track.spec.landscape.has_snowfall());
    let sign = Sign { weather: options.weather_due(), time: options.time_due(), snows };
    let [left, right] = weather::strip(ui, rect, sign);
    if !lobby.view.is_host {
        text(sign.words().join(" · "), theme::STRONG.sized(18.0)).left(ui, left.union(right));
        caption(t!("forecast")).right(ui, right.shrink(8.0));
        return;
    }
    let times = choices(sign.time, |time| time.worded());
    Row::new(ui, left, t!("time-of-day")).without_label().choice(&mut options.time, &times);
    let weathers = choices(sign.weather, |weather| wording::weather_name(weather, snows));
    Row::new(ui, right, t!("weather")).without_label().choice(&mut options.weather, &weathers);
}

/// The one that varies names what is `due`.
fn choices<T: Named>(due: T, name: impl Fn(T) -> String) -> Vec<(OrVaried<T>, String)> {
    let named = |choice| match choice {
        OrVaried::Always(value) => (choice, name(value)),
        OrVaried::Varied => (choice, t!("weather-varied", next = name(due)).into()),
    };
    OrVaried::all().map(named).collect()
}
