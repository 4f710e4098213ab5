//! The weather and the time of day on screen: their sign, the strip in which they are chosen, and a match's forecast.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use hairpin_sim::{Race, TICK_RATE, Tick, TimeOfDay, Weather};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GAP, LINE, ROW, TEXT, Type};
use hairpin_ui::{shapes, t};

use crate::wording::{self, Worded};

pub(crate) const STRIP_HEIGHT: f32 = ROW + 4.0;
pub(crate) const FORECAST_HEIGHT: f32 = 78.0;
pub(crate) const WATER: Color32 = Color32::from_rgb(104, 178, 255);
const SUNSET: Color32 = Color32::from_rgb(255, 138, 66);
const MOON: Color32 = Color32::from_rgb(214, 224, 255);
/// A forecast's chart has so many bars for each of so many minutes.
const BARS_A_MINUTE: u32 = 12;
const CHART_MINUTES: u32 = 4;

/// The sun or the moon, a cloud with what falls from it, or for showers both.
#[derive(Clone, Copy)]
pub(crate) struct Sign {
    pub(crate) weather: Weather,
    pub(crate) time: TimeOfDay,
    pub(crate) snows: bool,
}

impl Sign {
    pub(crate) fn of(race: &Race) -> Self {
        Self { weather: race.rules().weather, time: race.rules().time, snows: race.sky().snows() }
    }

    /// It reaches about `radius` from its `centre`.
    pub(crate) fn show(self, ui: &Ui, centre: Pos2, radius: f32) {
        match self.weather {
            Weather::Dry => self.light(ui, centre, radius),
            Weather::Rain => self.cloud(ui, centre, radius),
            Weather::Changing => {
                self.light(ui, centre + vec2(0.42, -0.42) * radius, 0.68 * radius);
                self.cloud(ui, centre + vec2(-0.12, 0.14) * radius, 0.88 * radius);
            }
        }
    }

    /// The time and the weather, in words.
    pub(crate) fn words(self) -> [String; 2] {
        [self.time.worded(), wording::weather_name(self.weather, self.snows)]
    }

    fn light(self, ui: &Ui, centre: Pos2, radius: f32) {
        let painter = ui.painter();
        let rays = |centre: Pos2, first: u8, colour: Color32| {
            for way in (first..8).map(|ray| Vec2::angled(f32::from(ray) * TAU / 8.0)) {
                let ends = [0.7, 0.98].map(|reach| centre + way * reach * radius);
                painter.line_segment(ends, Stroke::new(0.13 * radius, colour));
            }
        };
        match self.time {
            TimeOfDay::Day => {
                painter.circle_filled(centre, 0.5 * radius, ACCENT);
                rays(centre, 0, ACCENT);
            }
            TimeOfDay::Dusk => {
                let centre = centre + vec2(0.0, 0.35 * radius);
                let half =
                    (0..=12).map(|step| centre + 0.55 * radius * Vec2::angled(PI + PI * step as f32 / 12.0));
                painter.add(Shape::convex_polygon(half.collect(), SUNSET, Stroke::NONE));
                rays(centre, 5, SUNSET);
                painter.hline(
                    centre.x - radius..=centre.x + radius,
                    centre.y + 0.2 * radius,
                    (0.13 * radius, SUNSET),
                );
            }
            TimeOfDay::Night => {
                // A crescent is not convex, so it is a row of discs that swell towards its middle.
                for step in 0..=24 {
                    let along = step as f32 / 24.0;
                    let width = radius * (0.04 + 0.22 * (PI * along).sin());
                    let way = Vec2::angled(PI * (0.1 + 1.3 * along));
                    painter.circle_filled(centre + way * (0.8 * radius - width), width, MOON);
                }
            }
        }
    }

    fn cloud(self, ui: &Ui, centre: Pos2, radius: f32) {
        let (painter, at) = (ui.painter(), |x: f32, y: f32| centre + vec2(x, y) * radius);
        painter.rect_filled(Rect::from_min_max(at(-0.9, -0.3), at(0.9, 0.28)), 0.29 * radius, DIM);
        painter.circle_filled(at(-0.22, -0.34), 0.46 * radius, DIM);
        painter.circle_filled(at(0.34, -0.22), 0.34 * radius, DIM);
        for (x, y) in [(-0.48, 0.62), (0.02, 0.76), (0.52, 0.62)] {
            if self.snows {
                painter.circle_filled(at(x, y), 0.13 * radius, TEXT);
            } else {
                painter.line_segment([at(x + 0.07, y - 0.2), at(x - 0.07, y + 0.2)], (0.15 * radius, WATER));
            }
        }
    }
}

/// Paints a panel with the `sign` in `rect`, and returns the places of the rows for the time and the weather.
pub(crate) fn strip(ui: &Ui, rect: Rect, sign: Sign) -> [Rect; 2] {
    shapes::panel(ui, rect);
    let mut inside = rect.shrink2(vec2(8.0, 5.0));
    sign.show(ui, inside.cut_left(42.0).center() - vec2(3.0, 0.0), 14.0);
    inside.columns(GAP)
}

/// What a loaded race has in store. A dry day is not worth a word.
pub(crate) fn forecast(ui: &Ui, mut rect: Rect, race: &Race) {
    let (sign, sky) = (Sign::of(race), race.sky());
    if (sign.weather, sign.time) == Default::default() {
        return;
    }
    caption(t!("forecast")).left(ui, rect.row(14.0, 6.0));
    sign.show(ui, rect.cut_left(62.0).left_center() + vec2(23.0, -2.0), 23.0);
    if sign.weather == Weather::Changing {
        chart(ui, rect.cut_right(190.0), race);
    }
    let [time, weather] = sign.words();
    let parts = [Some(time), Some(weather), sky.is_foggy().then(|| t!("weather-fog").into())];
    let title = Vec::from_iter(parts.into_iter().flatten()).join(" · ");
    text(title, Type::figure(22.0)).shrink_to(ui, rect.width() - 12.0).left(ui, rect.cut_top(30.0));
    let outlook = wording::forecast(sky.forecast(Race::START), sign.snows);
    text(outlook, theme::BODY).colour(DIM).shrink_to(ui, rect.width() - 12.0).left(ui, rect.cut_top(22.0));
}

/// How wet the road is, through the first minutes.
fn chart(ui: &Ui, mut rect: Rect, race: &Race) {
    let (scale, bars) = (rect.cut_bottom(18.0), BARS_A_MINUTE * CHART_MINUTES);
    for bar in 0..bars {
        let wetness = race.sky().wetness(Tick(Race::START.0 + bar * 60 * TICK_RATE / BARS_A_MINUTE));
        let height = (wetness * rect.height()).max(2.0);
        let place = rect.column(bar as usize, bars as usize, 1.0).cut_bottom(height);
        ui.painter().rect_filled(place, 0.0, if wetness > 0.0 { WATER } else { LINE + LINE });
    }
    for minutes in 1..=CHART_MINUTES {
        let cell = scale.column(minutes as usize - 1, CHART_MINUTES as usize, 0.0);
        text(t!("forecast-minutes", minutes), theme::SMALL.sized(11.5))
            .colour(FAINT)
            .silent()
            .right(ui, cell);
    }
}
