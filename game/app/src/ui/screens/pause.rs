//! The menu in a race. Alone it stops the race; with others it stops nobody.

use egui::{Rect, Ui, vec2};
use hairpin_input::Legends;
use hairpin_room::{Command, RoomView};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, DIM, GAP, GUTTER, ROW};
use hairpin_ui::widgets::{self, Button, MENU_INDENT, Row};
use hairpin_ui::{focus, shapes};

use super::menu;
use crate::ui::catalogue::Catalogue;
use crate::ui::control_sheet;

const RESTART: &str = "Restart race";

#[derive(Default)]
pub(crate) struct Form {
    /// What has been chosen and not yet confirmed, with its label.
    asking: Option<(&'static str, Action)>,
    /// The id of the car that is being looked at, in a track day.
    car: Option<String>,
}

impl Form {
    pub(crate) fn asking_to_restart() -> Self {
        Self { asking: Some((RESTART, Action::Room(Command::Start))), car: None }
    }
}

pub(crate) struct Screen<'a> {
    pub(crate) view: &'a RoomView,
    /// The race would count if it were ended now.
    pub(crate) is_past_half_distance: bool,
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
            (view.is_host, if is_track_day { "Start afresh" } else { RESTART }, Action::Room(Command::Start)),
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
                (true, action) if self.consequence(&action, is_track_day).is_some() => {
                    form.asking = Some((label, action))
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

        if let Some((label, action)) = &form.asking {
            // It is worded anew on every frame, since the race goes on behind it.
            let words = self.consequence(action, is_track_day).unwrap_or_default();
            let agreed = widgets::confirm(ui, &format!("{label}?"), &words, "Yes")?;
            return form.asking.take().filter(|_| agreed).map(|(_, action)| action);
        }
        chosen.or_else(|| focus::back(ui).then_some(Action::Resume))
    }

    /// What an action would do to the others and to the points. None if there is no need to ask.
    fn consequence(&self, action: &Action, is_track_day: bool) -> Option<String> {
        let (view, series) = (self.view, self.view.championship.as_ref());
        let round =
            series.map(|series| format!("Round {} of {}", series.rounds_run + 1, series.rounds.len()));
        let is_shared = view.players.len() > 1;
        let mut words = Vec::new();
        if is_shared {
            words.push(format!(
                "This stops the {} for everyone.",
                if is_track_day { "track day" } else { "race" }
            ));
        }
        match (action, round) {
            (Action::Leave, Some(round)) if view.is_solo => words.push(format!(
                "{round} will not count. The championship is saved, and goes on with that round."
            )),
            (Action::Room(Command::EndRace), _) if is_track_day => {}
            (Action::Room(Command::EndRace), round) if self.is_past_half_distance => {
                words.push("Half the distance is done, so the race counts.".to_owned());
                words.push("The cars are placed in their present order, and score full points.".to_owned());
                let is_last = series.is_some_and(|series| series.rounds_run + 1 >= series.rounds.len());
                words.extend(
                    round.filter(|_| is_last).map(|round| format!("{round} decides the championship.")),
                );
            }
            (Action::Room(Command::EndRace), round) => {
                words.push(
                    "No running car has done half the distance, so the race is void and nobody scores."
                        .to_owned(),
                );
                words.extend(round.map(|round| format!("{round} has to be run again.")));
            }
            (Action::Room(_), Some(round)) => {
                words.push(format!("Nobody scores. {round} has to be run again."))
            }
            (Action::Room(_), None) if is_shared && is_track_day => {
                words.push("Its table is cleared. Everyone keeps their records.".to_owned())
            }
            (Action::Room(_), None) if is_shared => words.push("Nobody scores.".to_owned()),
            _ => return None,
        }
        (!words.is_empty()).then(|| words.join(" "))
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
