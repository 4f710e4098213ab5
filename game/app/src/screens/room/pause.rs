//! The menu in a race. Alone it stops the race; with others it stops nobody.

use egui::{Rect, Ui, vec2};
use hairpin_input::Legends;
use hairpin_room::{Command, RoomView, Seat};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, DIM, GAP, GUTTER, ROW};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button, MENU_INDENT, Row};
use hairpin_ui::{focus, shapes, t};

use crate::flow::{Activity, Context, FrameInfo, RoomConnection, RoomPhase, Screen, ScreenGroup, Transition};
use crate::hud::split;
use crate::screens::{SettingsScreen, tour};
use crate::settings::Driver;
use crate::ui::catalogue::Catalogue;
use crate::ui::{control_sheet, rounds, side_menu};

pub(super) struct Pause(Form);

impl Pause {
    pub(super) fn new(room: &RoomConnection) -> Self {
        room.command(Command::Pause(true));
        Self(Form::default())
    }

    pub(super) fn asking_to_restart(room: &RoomConnection) -> Self {
        room.command(Command::Pause(true));
        Self(Form::asking_to_restart())
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::RoomPhase(RoomPhase::Racing))
    }

    fn activity(&self, _: &Context) -> Activity {
        Activity::Paused
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let Some(room) = &cx.room else { return Transition::Pop };
        let Some((race, latest)) = room.race.as_ref().and_then(|race| Some((race, race.frame()?))) else {
            return Transition::Pop;
        };
        let legends = cx.player.legends(frame.controls);
        let page = View {
            view: room.view(),
            is_past_half_distance: !latest.scoreboard.is_void,
            legends,
            catalogue: &cx.catalogue,
        };
        let action = if let Some(panes) = race.panes(cx.settings()) {
            split::dividers(ui, panes);
            let sheets = Seat::all().zip(race.own_cars()).filter_map(|(seat, car)| {
                let mut legends = legends.of_source(room.seating.source(seat)?);
                legends.has_two_keys = cx.settings().driver_in(seat).two_keys;
                Some((latest.entrants.get(car.index())?.name.as_str(), legends))
            });
            page.show_with(ui, &mut self.0, &Vec::from_iter(sheets))
        } else {
            page.show(ui, &mut self.0)
        };
        if let Some(attempt) = &room.tour {
            tour::panels::reminder(ui, attempt.event, &cx.player.career.value.tour);
        }
        match action {
            // Stars are given with the results.
            Some(Action::Leave) if room.tour.is_some() && !race.has_a_running_car() => {
                room.command(Command::EndRace);
                return resume(room);
            }
            Some(Action::Resume) => return resume(room),
            Some(Action::Car(car)) => {
                cx.player.set_driver(Driver { car, ..cx.player.driver() });
                return resume(room);
            }
            Some(Action::Room(command)) => room.command(command),
            Some(Action::Settings) => return Transition::push(SettingsScreen::new(cx)),
            Some(Action::Leave) => cx.room = None,
            None => {}
        }
        Transition::Stay
    }
}

fn resume(room: &RoomConnection) -> Transition {
    room.command(Command::Pause(false));
    Transition::Pop
}

#[derive(Default)]
pub(crate) struct Form {
    /// What has been chosen and not yet confirmed.
    asking: Option<Action>,
    /// The id of the car that is being looked at, in a track day.
    car: Option<String>,
}

impl Form {
    pub(crate) fn asking_to_restart() -> Self {
        Self { asking: Some(Action::Room(Command::Start)), car: None }
    }
}

pub(crate) struct View<'a> {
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

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        self.show_with(ui, form, &[(&t!("controls"), self.legends)])
    }

    /// With a sheet of controls under each of up to four titles, for a split screen.
    pub(crate) fn show_with(
        &self,
        ui: &mut Ui,
        form: &mut Form,
        sheets: &[(&str, Legends)],
    ) -> Option<Action> {
        let view = self.view;
        let is_open = view.race.as_ref().is_some_and(|race| !race.mode().is_contest());
        let mode = self.mode();
        let mut column = match view.is_solo {
            true => side_menu::interruption(ui, &t!("paused"), ""),
            false => side_menu::interruption(ui, &t!("pause-menu"), &t!("pause-goes-on", mode)),
        };

        let items = [
            (true, t!("resume"), Action::Resume),
            (view.is_host, t!("pause-restart", mode), Action::Room(Command::Start)),
            (
                view.is_host && (is_open || !view.is_solo),
                t!("pause-end", mode),
                Action::Room(Command::EndRace),
            ),
            (
                view.is_host && !view.is_set_match,
                match view.is_solo {
                    _ if view.is_building => t!("together-back"),
                    true => t!("change-race", mode),
                    false => t!("back-to-lobby"),
                },
                Action::Room(Command::CancelRace),
            ),
            (true, t!("settings"), Action::Settings),
            (
                !(view.is_solo && view.is_building),
                if view.is_set_match { t!("tour-back") } else { t!("pause-leave", mode) },
                Action::Leave,
            ),
        ];
        let mut chosen = None;
        for (_, label, action) in items.into_iter().filter(|(offered, ..)| *offered) {
            let item = match self.explanation(&action).filter(|_| !view.is_set_match) {
                Some(about) => widgets::menu_entry(ui, column.row(58.0, 2.0), label, &about),
                None => widgets::menu_item(ui, column.row(44.0, 4.0), label),
            };
            match (item.clicked(), action) {
                (true, action) if self.consequence(&action, is_open).is_some() => form.asking = Some(action),
                (true, action) => chosen = Some(action),
                (false, _) => {}
            }
        }

        if let Some(password) = view.own_password.as_ref().filter(|password| !password.is_empty()) {
            let row = column.cut_top(28.0).with_min_x(column.min.x + MENU_INDENT);
            text(t!("pause-password", password), theme::BODY).colour(DIM).clip(row.width()).left(ui, row);
        }
        if is_open {
            column.cut_top(GUTTER);
            chosen = chosen.or(self.car(ui, column.with_min_x(column.min.x + MENU_INDENT), form));
        }

        let rules = view.race.as_ref().map(|race| race.race.rules()).unwrap_or_default();
        let sheet = control_sheet::of_mode(rules.mode, rules.help);
        let (columns, rows) = (sheets.len().min(2), sheets.len().div_ceil(2));
        let size = vec2(340.0 * columns as f32, (350.0 * rows as f32).min(layout::content(ui).height()));
        let mut block = layout::content(ui).cut_right(size.x).centred(size);
        for pair in sheets.chunks(2) {
            let row = block.row(size.y / rows as f32 - GUTTER * (rows - 1) as f32 / 2.0, GUTTER);
            for (index, (title, legends)) in pair.iter().enumerate() {
                let mut inside = shapes::panel(ui, row.column(index, columns, GUTTER));
                caption(title).colour(DIM).clip(inside.width()).left(ui, inside.row(14.0, 8.0));
                control_sheet::show(ui, inside, sheet, *legends, focus::device(ui.ctx()));
            }
        }

        if let Some(action) = &form.asking {
            // It is worded anew on every frame, since the race goes on behind it.
            let words = self.consequence(action, is_open).unwrap_or_default();
            let question = match action {
                Action::Room(Command::Start) => t!("pause-restart-question", mode),
                Action::Room(Command::EndRace) => t!("pause-end-question", mode),
                Action::Room(_) if view.is_building => t!("together-back-question"),
                Action::Room(_) if view.is_solo => t!("pause-change-question", mode),
                Action::Room(_) => t!("pause-lobby-question"),
                _ => t!("pause-leave-question", mode),
            };
            let agreed = widgets::confirm(ui, &question, &words, t!("yes"))?;
            return form.asking.take().filter(|_| agreed);
        }
        chosen.or_else(|| focus::back(ui).then_some(Action::Resume))
    }

    fn mode(&self) -> &'static str {
        self.view.race.as_deref().map_or(self.view.options.mode.id(), |race| race.mode().id())
    }

    /// How one way to stop differs from the others.
    fn explanation(&self, action: &Action) -> Option<Message> {
        let company = if self.view.players.len() > 1 { "others" } else { "alone" };
        Some(match action {
            Action::Room(Command::Start) => t!("pause-restart-about", company),
            Action::Room(Command::EndRace) => t!("pause-end-about", company),
            Action::Room(_) if self.view.is_building => t!("pause-building-about"),
            Action::Room(_) => t!("pause-lobby-about", company),
            Action::Leave => t!("pause-leave-about", company),
            Action::Resume | Action::Car(_) | Action::Settings => return None,
        })
    }

    /// What an action would do to the others and to the points. None if there is no need to ask.
    fn consequence(&self, action: &Action, is_open: bool) -> Option<String> {
        let (view, series) = (self.view, self.view.playlist.as_ref());
        let round = series.map(|series| (series.rounds_run + 1, series.rounds.len()));
        let (mode, is_shared) = (self.mode(), view.players.len() > 1);
        let mut sentences = Vec::from_iter(is_shared.then(|| t!("pause-stops-everyone", mode)));
        let run_again = round.map(|(round, rounds)| t!("pause-round-again", round, rounds));
        let length = rounds::measure(view.race.as_ref().map_or(view.options.mode, |race| race.mode()));
        match (action, round) {
            (Action::Leave, Some((round, rounds))) if view.is_solo => {
                sentences.push(t!("pause-round-saved", round, rounds))
            }
            (Action::Room(Command::EndRace), _) if is_open => {}
            (Action::Room(Command::EndRace), round) if self.is_past_half_distance => {
                sentences.push(t!("pause-race-counts", length));
                let last = round.filter(|(round, rounds)| round >= rounds);
                sentences.extend(last.map(|(round, rounds)| t!("pause-round-decides", round, rounds)));
            }
            (Action::Room(Command::EndRace), _) => {
                sentences.push(t!("pause-race-void", length));
                sentences.extend(run_again);
            }
            (Action::Room(_), round) if is_shared || round.is_some() => {
                sentences.push(t!("pause-nobody-scores", mode));
                sentences.extend(run_again);
            }
            _ => return None,
        }
        (!sentences.is_empty()).then(|| Vec::from_iter(sentences.into_iter().map(String::from)).join(" "))
    }

    /// Whoever joins a track day late has seen no lobby, so this is where they choose.
    fn car(&self, ui: &Ui, mut space: Rect, form: &mut Form) -> Option<Action> {
        let view = self.view;
        let me = view.me().filter(|_| view.own_car().is_some() && view.options.car.is_none())?;
        let cars = self.catalogue.built_in_cars().iter().map(|car| (car.choice.id(), car.name()));
        let car = form.car.get_or_insert_with(|| me.car.clone());
        let row = space.cut_top(ROW);
        Row::new(ui, row, t!("pause-swap-car")).choice(car, &cars.collect::<Vec<_>>());
        // Swapping ends the lap, so looking through the cars must not.
        let swap = Button::new(t!("pause-go-out")).enabled(*car != me.car);
        swap.show(ui, Rect::from_min_size(row.right_top() + vec2(GAP, 0.0), vec2(170.0, ROW)))
            .then(|| Action::Car(car.clone()))
    }
}
