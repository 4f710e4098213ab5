//! The player's car, paint, name and aids, under the car on its stage.

use egui::{Rect, Ui, vec2};
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_room::{CarChoice, Colour};
use hairpin_sim::{CarSpec, Drive};

use super::Screen;
use crate::settings::Driver;
use crate::ui::layout::Cut;
use crate::ui::screens::settings::AID_PRESETS;
use crate::ui::text::{caption, text};
use crate::ui::theme::{self, DIM, GAP, ROW};
use crate::ui::widgets::{self, Field, Row};
use crate::ui::{figures, shapes};

pub(super) const HEIGHT: f32 = 252.0;

/// Returns the driver if anything was changed. With `class`, the car that everyone drives, the player's own
/// cars are offered too, since that is the only way to race one.
pub(super) fn show(
    ui: &mut Ui,
    rect: Rect,
    lobby: &Screen,
    class: Option<&mut Option<CarChoice>>,
) -> Option<Driver> {
    let mut driver = lobby.driver.clone();
    let mut space = shapes::panel(ui, rect).expand(4.0);
    let (imposed, car) = (lobby.view.options.car.as_ref(), lobby.car());
    let cars = if class.is_some() { &lobby.catalogue.cars } else { lobby.catalogue.built_in_cars() };
    let can_choose = imposed.is_none_or(|car| class.is_some() && car.file_text().is_some());

    let title = space.row(52.0, 4.0);
    let current = cars.iter().position(|listed| listed.choice == car.choice);
    let description = match current.filter(|_| can_choose) {
        Some(current) => {
            let chosen =
                &cars[widgets::carousel(ui, title, "Car", &car.spec.name, current, cars.len())].choice;
            let own = chosen.file_text().map(|_| chosen.clone());
            if own.is_none() {
                driver.car = chosen.id();
            }
            if let Some(class) = class {
                *class = own;
            }
            if imposed.is_some() { "Your own car. Everyone drives it." } else { &car.spec.description }
        }
        None if imposed.is_some_and(|car| !car.is_here()) => {
            text("The host's car", theme::HEADING).centre(ui, title);
            "It is on its way."
        }
        None => {
            text(&car.spec.name, theme::HEADING).shrink_to(ui, title.width()).centre(ui, title);
            "Everyone drives this car."
        }
    };
    text(description, theme::SMALL).colour(DIM).shrink_to(ui, space.width()).centre(ui, space.row(26.0, 6.0));
    qualities(
        ui,
        space.cut_top(32.0).shrink2(vec2(4.0, 0.0)),
        &car.spec,
        lobby.catalogue.built_in_cars().iter().map(|car| &*car.spec),
    );

    let [name, aids] = space.cut_bottom(ROW).columns(GAP);
    space.cut_bottom(GAP);
    paints(ui, space.cut_bottom(ROW), &mut driver.colour);
    Field::new("Name", MAX_NAME_CHARS).show(ui, name, &mut driver.name);
    Row::new(ui, aids, "Aids").choice(&mut driver.aids, &AID_PRESETS);
    (driver != *lobby.driver).then_some(driver)
}

/// The room gives a player another name or paint if someone who came first has theirs.
pub(super) fn say_what_was_taken(ui: &Ui, rect: Rect, lobby: &Screen) {
    let Some(me) = lobby.view.me() else { return };
    let others = || lobby.view.people().filter(|other| !other.is_me);
    let has_name = others().any(|other| other.name == lobby.driver.name.trim());
    let has_paint = others().any(|other| other.colour.0 == lobby.driver.colour);
    let words = match (
        has_name && me.name != lobby.driver.name.trim(),
        has_paint && me.colour.0 != lobby.driver.colour,
    ) {
        (true, true) => format!("Your name and paint are taken, so you are {}, in another paint.", me.name),
        (true, false) => format!("Your name is taken, so you are {}.", me.name),
        (false, true) => "Your paint is taken, so you have been given another.".to_owned(),
        (false, false) => return,
    };
    let words = text(words, theme::SMALL).shrink_to(ui, rect.width() - 32.0);
    shapes::plate(ui, rect.centred(words.size(ui) + vec2(32.0, 6.0)), theme::DIALOG);
    words.centre(ui, rect);
}

pub(in crate::ui::screens) fn paints(ui: &Ui, rect: Rect, colour: &mut [u8; 3]) {
    let current = Colour::PALETTE.iter().position(|paint| paint.0 == *colour);
    if let Some(chosen) = widgets::swatches(ui, rect, &Colour::PALETTE.map(figures::paint), current) {
        *colour = Colour::PALETTE[chosen].0;
    }
}

/// Power, weight and drive, measured against the other cars.
fn qualities<'a>(ui: &Ui, rect: Rect, car: &CarSpec, field: impl Iterator<Item = &'a CarSpec> + Clone) {
    const CELLS: usize = 10;
    const SECONDS: f32 = 0.2;
    let share =
        |measure: fn(&CarSpec) -> f32| measure(car) / field.clone().map(measure).fold(measure(car), f32::max);
    let [power, weight, mut drive] = rect.columns(20.0);
    let meters = [
        (power, "Power", format!("{:.0} kW", car.engine.power_kw()), share(|car| car.engine.power_kw())),
        (weight, "Weight", format!("{:.0} kg", car.mass), share(|car| car.mass)),
    ];
    let heading = |row, name, figure: &str| {
        caption(name).left(ui, row);
        text(figure, theme::STRONG.sized(14.0)).right(ui, row);
    };
    for (mut column, name, figure, share) in meters {
        heading(column.row(18.0, 4.0), name, &figure);
        let share = ui.ctx().animate_value_with_time(ui.scope_id().with(name), share, SECONDS);
        shapes::meter(ui, column.cut_top(7.0), CELLS, share);
    }
    let (name, driven) = match car.drive() {
        Drive::Front => ("Front", [true, false]),
        Drive::Rear => ("Rear", [false, true]),
        Drive::All => ("All four", [true, true]),
    };
    heading(drive.row(18.0, 4.0), "Drive", name);
    for (axle, driven) in drive.cut_top(7.0).columns::<2>(1.5).into_iter().zip(driven) {
        shapes::meter(ui, axle, 1, f32::from(driven));
    }
}
