//! What is drawn over a race. It only reads, so a screenshot shows the same as the window.

mod banners;
mod dial;
mod minimap;
mod rivals;
pub(crate) mod split;
mod standings;
mod timing;
mod trial;

use egui::{Direction, Rect, Ui, vec2};
use hairpin_input::{Controls, KeyLetters, Legend};
use hairpin_render::{Camera, Gpu, Target};
use hairpin_room::{Entrant, RaceFrame, RaceInfo};
use hairpin_sim::{CarId, Millis, Progress, Telemetry};
use hairpin_ui::layout::hud_area_in;
use hairpin_ui::painter::Painter;

pub(crate) use self::trial::TrialHud;
use hairpin_input::{Control, Device, Legends};
use hairpin_ui::layout::Cut;
use hairpin_ui::{focus, shapes};

use crate::settings::Units;

#[derive(Clone, Copy)]
pub(crate) struct Hud<'a> {
    pub(crate) info: &'a RaceInfo,
    pub(crate) frame: &'a RaceFrame,
    pub(crate) followed: CarId,
    pub(crate) camera: &'a Camera,
    pub(crate) units: Units,
    /// Only when the followed car is the player's own.
    pub(crate) driver: Option<Driver<'a>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Driver<'a> {
    pub(crate) legends: Legends<'a>,
    /// The player's best lap here before this race.
    pub(crate) record: Option<Millis>,
    pub(crate) first_race: bool,
}

/// The followed car's share of a frame.
struct Followed<'a> {
    entrant: &'a Entrant,
    car: &'a Telemetry,
    progress: &'a Progress,
    /// From 1.
    place: usize,
}

impl<'a> Hud<'a> {
    pub(crate) fn show(&self, ui: &mut Ui) {
        self.show_in(ui, ui.ctx().viewport_rect());
    }

    /// `window` is where the camera's picture is.
    fn show_in(&self, ui: &mut Ui, window: Rect) {
        let Some(followed) = self.followed() else { return };
        let area = hud_area_in(window);
        shade_the_top(ui, window);

        rivals::name_tags(ui, window, area.shrink2(vec2(standings::WIDTH, 0.0)), self, &followed);
        if self.driver.is_some() {
            rivals::alongside(ui, window, self, &followed);
        }
        standings::show(
            ui,
            area.with_max_y(area.max.y - dial::SIZE).cut_left(standings::WIDTH),
            self,
            &followed,
        );
        timing::show(
            ui,
            { area }.cut_right(timing::WIDTH),
            followed.progress,
            self.is_on_out_lap(followed.progress),
        );
        self.map_and_dial(ui, area, &followed);
        banners::show(ui, area, self, &followed);
    }

    /// Returns the space between the two.
    fn map_and_dial(&self, ui: &Ui, mut area: Rect, followed: &Followed) -> Rect {
        let mut foot = area.cut_bottom(dial::SIZE);
        minimap::show(ui, foot.cut_left(minimap::WIDTH), self);
        dial::show(ui, foot.cut_right(dial::SIZE), followed, self.units);
        foot
    }

    fn followed(&self) -> Option<Followed<'a>> {
        let index = self.followed.index();
        Some(Followed {
            entrant: self.frame.entrants.get(index)?,
            car: self.frame.cars.get(index)?,
            progress: self.frame.progress.get(index)?,
            place: self.place_of(self.followed)?,
        })
    }

    fn place_of(&self, car: CarId) -> Option<usize> {
        Some(1 + self.frame.scoreboard.row_of(car)?)
    }

    /// In a track day, a car has a place only once it has a time.
    fn shown_place(&self, place: usize) -> String {
        if place <= self.frame.scoreboard.placed() { place.to_string() } else { "–".to_owned() }
    }

    /// Whether a track day's car has yet to cross the line, where its timing starts.
    fn is_on_out_lap(&self, progress: &Progress) -> bool {
        self.info.mode().is_open() && progress.lap_time == Millis(0) && progress.last_lap.is_none()
    }

    /// Every other car that is still on the track.
    fn others(&self) -> impl Iterator<Item = (&'a Entrant, &'a Telemetry)> {
        let followed = self.followed;
        self.frame
            .entrants
            .iter()
            .zip(&self.frame.cars)
            .filter(move |(_, car)| car.id != followed && !car.retired)
    }
}

impl Driver<'_> {
    fn device(&self, ui: &Ui) -> Device {
        self.legends.device(focus::device(ui.ctx()))
    }

    fn keys(&self, ui: &Ui, control: Control) -> Vec<Legend> {
        self.legends.of(&[control], self.device(ui), 1)
    }
}

/// A little shade keeps white figures readable against sky and snow.
fn shade_the_top(ui: &Ui, window: Rect) {
    shapes::shade(ui, window.with_max_y(window.min.y + 150.0), Direction::TopDown, [0.22, 0.0]);
}

/// Paints the HUD over a picture of a race, as the driver of `followed` would see it.
pub(crate) fn paint(
    gpu: &Gpu,
    target: Target,
    info: &RaceInfo,
    frame: &RaceFrame,
    followed: CarId,
    camera: &Camera,
) {
    let (controls, letters) = (Controls::default(), KeyLetters::default());
    let legends = letters.legends(&controls);
    let driver = Some(Driver { legends, record: None, first_race: false });
    let hud = Hud { info, frame, followed, camera, units: Units::Metric, driver };
    Painter::new(gpu).paint_still(target.view, |ui| hud.show(ui));
}
