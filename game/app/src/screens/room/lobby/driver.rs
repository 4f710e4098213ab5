//! The player's car, paint, name and aids, under the car on its stage.

use egui::{Rect, Ui, vec2};
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_room::{CarChoice, Seat};
use hairpin_sim::{CarSpec, Drive};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, DIM, GAP, PAGE_SECONDS, ROW};
use hairpin_ui::widgets::{self, Button, Field, Row};
use hairpin_ui::{page, shapes, t};

use super::View;
use super::paints::{paint_given, paints_taken};
use crate::settings::Driver;
use crate::ui::choices::paints;
use crate::wording;

pub(super) const HEIGHT: f32 = 252.0;
const SHOP_WIDTH: f32 = 132.0;
const NOTICE_SECONDS: f32 = 6.0;

pub(super) enum Choice {
    Driver(Driver),
    PaintShop,
}

/// With `class`, the car that everyone drives, the player's own
/// cars are offered too, since that is the only way to race one.
pub(super) fn show(
    ui: &mut Ui,
    rect: Rect,
    lobby: &View,
    seat: Seat,
    class: Option<&mut Option<CarChoice>>,
) -> Option<Choice> {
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
                &cars[widgets::carousel(ui, title, t!("car"), &car.name(), current, cars.len())].choice;
            let own = chosen.file_text().map(|_| chosen.clone());
            if own.is_none() {
                driver.car = chosen.id();
            }
            if let Some(class) = class {
                *class = own;
            }
            match lobby.view.shared_car.as_ref().filter(|_| lobby.view.people().count() > 1) {
                _ if imposed.is_some() => t!("lobby-own-car").into(),
                Some(shared) => {
                    t!("lobby-most-chosen-car", car = lobby.catalogue.car("", Some(shared)).name()).into()
                }
                None => car.description(),
            }
        }
        None if imposed.is_some_and(|car| !car.is_here()) => {
            text(t!("lobby-hosts-car"), theme::HEADING).centre(ui, title);
            t!("lobby-car-on-its-way").into()
        }
        None => {
            text(car.name(), theme::HEADING).shrink_to(ui, title.width()).centre(ui, title);
            t!("lobby-same-car").into()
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
    let given = paint_given(lobby.view, seat, driver.colour);
    let mut strip = space.cut_bottom(ROW);
    let shop = strip.cut_right(SHOP_WIDTH);
    strip.cut_right(GAP);
    let chosen = paints(ui, strip, given, &paints_taken(lobby.view, seat));
    let wants_shop = Button::new(t!("paint-shop")).show(ui, shop);
    driver.colour = chosen.unwrap_or(driver.colour);
    Field::new(t!("name"), MAX_NAME_CHARS).show(ui, name, &mut driver.name);
    Row::new(ui, aids, t!("aids")).choice(&mut driver.aids, &wording::aid_presets());
    (driver != *lobby.driver).then_some(Choice::Driver(driver)).or(wants_shop.then_some(Choice::PaintShop))
}

/// The room gives a player another name, paint or number if someone who came first has theirs. That is said for a moment.
/// `said` is what was said last, and when by egui's clock.
pub(super) fn say_what_was_taken(ui: &mut Ui, rect: Rect, lobby: &View, said: &mut Option<(String, f64)>) {
    let Some(words) = what_was_taken(lobby) else { return *said = None };
    let now = ui.input(|input| input.time);
    said.take_if(|(earlier, _)| *earlier != words);
    let (words, since) = said.get_or_insert((words, now));
    let seconds_left = NOTICE_SECONDS - (now - *since) as f32;
    if seconds_left > 0.0 {
        let ui = page::faded(ui, (seconds_left / PAGE_SECONDS).min(1.0));
        let words = text(words, theme::SMALL).shrink_to(&ui, rect.width() - 32.0);
        shapes::plate(&ui, rect.centred(words.size(&ui) + vec2(32.0, 6.0)), theme::DIALOG);
        words.centre(&ui, rect);
    }
}

fn what_was_taken(lobby: &View) -> Option<String> {
    let (me, Driver { name, colour, .. }) = (lobby.view.me()?, lobby.driver);
    let lost_name =
        me.name != name.trim() && lobby.view.people().any(|other| !other.is_me && other.name == name.trim());
    let lost_paint = paint_given(lobby.view, Seat::FIRST, *colour).0 != *colour;
    Some(match (lost_name, lost_paint) {
        (true, true) => t!("lobby-name-and-paint-taken", name = me.name).into(),
        (true, false) => t!("lobby-name-taken", name = me.name).into(),
        (false, true) => t!("lobby-paint-taken").into(),
        (false, false) => {
            let wanted = me.livery.wanted_number().filter(|wanted| *wanted != me.number)?;
            t!("paint-number-taken", wanted, given = me.number).into()
        }
    })
}

/// Power, weight and drive, measured against the other cars.
fn qualities<'a>(ui: &Ui, rect: Rect, car: &CarSpec, field: impl Iterator<Item = &'a CarSpec> + Clone) {
    const CELLS: usize = 10;
    const SECONDS: f32 = 0.2;
    let share =
        |measure: fn(&CarSpec) -> f32| measure(car) / field.clone().map(measure).fold(measure(car), f32::max);
    let [power, weight, mut drive] = rect.columns(14.0);
    let meters = [
        (
            power,
            t!("lobby-power"),
            t!("lobby-kilowatts", number = car.engine.power_kw().round()),
            share(|car| car.engine.power_kw()),
        ),
        (weight, t!("lobby-weight"), t!("lobby-kilograms", number = car.mass.round()), share(|car| car.mass)),
    ];
    let heading = |row: Rect, name: &str, figure: &str| {
        let of_name = caption(name).size(ui).x * 0.8;
        let figure =
            text(figure, theme::STRONG.sized(14.0)).right(ui, row.with_min_x(row.min.x + of_name + 4.0));
        caption(name).left(ui, row.with_max_x(figure.min.x - 4.0));
    };
    for (mut column, name, figure, share) in meters {
        heading(column.row(18.0, 4.0), &name, &figure);
        let share = ui.ctx().animate_value_with_time(ui.scope_id().with(name.key()), share, SECONDS);
        shapes::meter(ui, column.cut_top(7.0), CELLS, share);
    }
    let (name, driven) = match car.drive() {
        Drive::Front => (t!("lobby-drive-front"), [true, false]),
        Drive::Rear => (t!("lobby-drive-rear"), [false, true]),
        Drive::All => (t!("lobby-drive-all"), [true, true]),
    };
    heading(drive.row(18.0, 4.0), &t!("lobby-driven-wheels"), &name);
    for (axle, driven) in drive.cut_top(7.0).columns::<2>(1.5).into_iter().zip(driven) {
        shapes::meter(ui, axle, 1, f32::from(driven));
    }
}
