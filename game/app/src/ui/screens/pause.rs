//! The menu in a race. Alone it stops the race; with others it stops nobody.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, RoomView};

use super::menu;
use crate::controls::Legends;
use crate::ui::catalogue::Catalogue;
use crate::ui::layout::{self, Cut};
use crate::ui::text::{caption, text};
use crate::ui::theme::{self, DIM, GAP, GUTTER, ROW};
use crate::ui::widgets::{self, Button, MENU_INDENT, Row};
use crate::ui::{control_sheet, focus, shapes};

#[derive(Default)]
pub(crate) struct Form {
    /// What the host has chosen and not yet confirmed, with its label.
    asking: Option<(&'static str, Command)>,
    /// The id of the car that is being looked at, in a track day.
    car: Option<String>,
}

pub(crate) struct Screen<'a> {
    pub(crate) view: &'a RoomView,
    pub(crate) legends: Legends<'a>,
    pub(crate) catalogue: &'a Catalogue,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Resume,
    Room(Command),
    /// The id of the car to go on in, in a track day.
    Car(String),
    Settings,
    Leave,
}

impl Screen<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        self.show_with(ui, form, &[("Controls", self.legends)])
    }

    /// With a sheet of controls under each of up to four titles, for a split screen.
    pub(crate) fn show_with(
        &self,
        ui: &mut Ui,
        form: &mut Form,
        sheets: &[(&str, Legends)],
    ) -> Option<Action> {
        let view = self.view;
        let is_track_day = view.race.as_ref().is_some_and(|race| race.is_track_day());
        let session = if is_track_day { "track day" } else { "race" };
        let mut column = match view.is_solo {
            true => menu::interruption(ui, "Paused", ""),
            false => menu::interruption(ui, "Menu", &format!("The {session} goes on while this is open.")),
        };

        let items = [
            (true, "Resume", Action::Resume),
            (
                view.is_host,
                if is_track_day { "Start afresh" } else { "Restart race" },
                Action::Room(Command::Start),
            ),
            (
                view.is_host && (is_track_day || !view.is_solo),
                if is_track_day { "End track day" } else { "End race" },
                Action::Room(Command::EndRace),
            ),
            (
                view.is_host,
                if view.is_solo && !is_track_day { "Change race" } else { "Back to lobby" },
                Action::Room(Command::CancelRace),
            ),
            (true, "Settings", Action::Settings),
            (true, if is_track_day { "Leave track day" } else { "Leave race" }, Action::Leave),
        ];
        let mut chosen = None;
        for (_, label, action) in items.into_iter().filter(|(offered, ..)| *offered) {
            match (widgets::menu_item(ui, column.row(48.0, 4.0), label).clicked(), action) {
                (true, Action::Room(command)) if view.players.len() > 1 => {
                    form.asking = Some((label, command))
                }
                (true, action) => chosen = Some(action),
                (false, _) => {}
            }
        }

        if let Some(password) = view.own_password.as_ref().filter(|password| !password.is_empty()) {
            let row = column.cut_top(28.0).with_min_x(column.min.x + MENU_INDENT);
            text(format!("The room's password: {password}"), theme::BODY)
                .colour(DIM)
                .clip(row.width())
                .left(ui, row);
        }
        if is_track_day {
            column.cut_top(GUTTER);
            chosen = chosen.or(self.car(ui, column.with_min_x(column.min.x + MENU_INDENT), form));
        }

        let (columns, rows) = (sheets.len().min(2), sheets.len().div_ceil(2));
        let size = vec2(340.0 * columns as f32, (350.0 * rows as f32).min(layout::content(ui).height()));
        let mut block = layout::content(ui).cut_right(size.x).centred(size);
        for pair in sheets.chunks(2) {
            let row = block.row(size.y / rows as f32 - GUTTER * (rows - 1) as f32 / 2.0, GUTTER);
            for (index, (title, legends)) in pair.iter().enumerate() {
                let mut inside = shapes::panel(ui, row.column(index, columns, GUTTER));
                caption(title).colour(DIM).clip(inside.width()).left(ui, inside.row(14.0, 8.0));
                control_sheet::show(ui, inside, control_sheet::ALL, *legends, focus::device(ui.ctx()));
            }
        }

        if let Some((label, _)) = form.asking {
            let warning = format!("This stops the {session} for everyone.");
            let agreed = widgets::confirm(ui, &format!("{label}?"), &warning, "Yes")?;
            return form.asking.take().filter(|_| agreed).map(|(_, command)| Action::Room(command));
        }
        chosen.or_else(|| focus::back(ui).then_some(Action::Resume))
    }

    /// Whoever joins a track day late has seen no lobby, so this is where they choose.
    fn car(&self, ui: &Ui, mut space: Rect, form: &mut Form) -> Option<Action> {
        let view = self.view;
        let me = view.me().filter(|_| view.own_car().is_some() && view.options.car.is_none())?;
        let cars = self.catalogue.built_in_cars().iter().map(|car| (car.choice.id(), car.spec.name.as_str()));
        let car = form.car.get_or_insert_with(|| me.car.clone());
        let row = space.cut_top(ROW);
        Row::new(ui, row, "Swap car").choice(car, &cars.collect::<Vec<_>>());
        // Swapping ends the lap, so looking through the cars must not.
        let swap = Button::new("Go out in it").enabled(*car != me.car);
        swap.show(ui, Rect::from_min_size(row.right_top() + vec2(GAP, 0.0), vec2(170.0, ROW)))
            .then(|| Action::Car(car.clone()))
    }
}
