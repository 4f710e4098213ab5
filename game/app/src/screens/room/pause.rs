use egui::Ui;
use hairpin_room::{Command, Seat};

use crate::flow::{Activity, Context, FrameInfo, Group, RoomConnection, RoomPhase, Screen, Transition};
use crate::screens::SettingsScreen;
use crate::settings::Driver;
use crate::ui::hud::split;
use crate::ui::screens::pause as view;

pub(super) struct Pause(view::Form);

impl Pause {
    pub(super) fn new(room: &RoomConnection) -> Self {
        room.command(Command::Pause(true));
        Self(view::Form::default())
    }

    pub(super) fn asking_to_restart(room: &RoomConnection) -> Self {
        room.command(Command::Pause(true));
        Self(view::Form::asking_to_restart())
    }
}

impl Screen for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::RoomPhase(RoomPhase::Racing))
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
        let page = view::Screen {
            view: room.view(),
            is_past_half_distance: !latest.scoreboard.is_void,
            legends,
            catalogue: &cx.catalogue,
        };
        let action = if let Some(panes) = race.panes(cx.settings()) {
            split::dividers(ui, panes);
            let sheets = Seat::all().zip(race.own_cars()).filter_map(|(seat, car)| {
                Some((
                    latest.entrants.get(car.index())?.name.as_str(),
                    legends.of_source(room.seating.source(seat)?),
                ))
            });
            page.show_with(ui, &mut self.0, &Vec::from_iter(sheets))
        } else {
            page.show(ui, &mut self.0)
        };
        match action {
            Some(view::Action::Resume) => return resume(room),
            Some(view::Action::Car(car)) => {
                cx.player.set_driver(Driver { car, ..cx.player.driver() });
                return resume(room);
            }
            Some(view::Action::Room(command)) => room.command(command),
            Some(view::Action::Settings) => return Transition::push(SettingsScreen::new(cx)),
            Some(view::Action::Leave) => cx.room = None,
            None => {}
        }
        Transition::Stay
    }
}

fn resume(room: &RoomConnection) -> Transition {
    room.command(Command::Pause(false));
    Transition::Pop
}
