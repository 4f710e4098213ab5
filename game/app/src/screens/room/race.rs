use egui::Ui;
use hairpin_input::Control;
use hairpin_room::{Command, Seat};

use super::Pause;
use crate::flow::{
    Activity, Backdrop, Context, FrameInfo, Group, RoomConnection, RoomPhase, Screen, Transition,
};
use crate::race_view::RaceView;
use crate::ui::hud;
use crate::ui::hud::split::{self, Pane};
use crate::ui::screens::race as view;

#[derive(Default)]
pub(super) struct Race(view::Form);

impl Screen for Race {
    fn name(&self) -> &'static str {
        "race"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::RoomPhase(RoomPhase::Racing))
    }

    fn activity(&self, cx: &Context) -> Activity {
        let can_drive =
            |room: &RoomConnection| !room.is_cut_off() && room.race.iter().any(RaceView::has_a_running_car);
        match self.0.chat {
            Some(_) => Activity::Chatting,
            None if cx.room.as_ref().is_some_and(can_drive) => Activity::Driving,
            None => Activity::Watching,
        }
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        Some(cx.room.as_ref()?.race_backdrop(cx.settings()))
    }

    fn interrupt(&mut self, cx: &mut Context) -> Transition {
        match &cx.room {
            Some(room) if room.view().is_solo && self.activity(cx) == Activity::Driving => {
                Transition::push(Pause::new(room))
            }
            _ => Transition::Stay,
        }
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) -> Transition {
        // With others at the window, a restart would throw their race away, and a chat take their controls.
        let is_free = |room: &&RoomConnection| {
            room.phase() == Some(RoomPhase::Racing) && !room.is_cut_off() && !room.seating.is_split()
        };
        let Some(room) = cx.room.as_ref().filter(is_free).filter(|_| is_top && self.0.chat.is_none()) else {
            return Transition::Stay;
        };
        if room.view().is_solo && frame.pressed.contains(&Control::Restart) {
            if room.view().championship.is_some() {
                return Transition::push(Pause::asking_to_restart(room));
            }
            room.command(Command::Start);
        }
        if !room.view().is_solo && !room.view().is_watcher() && frame.pressed.contains(&Control::Chat) {
            self.0.chat = Some(String::new());
        }
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let Some(room) = &mut cx.room else { return Transition::Pop };
        let Some(race) = &room.race else { return Transition::Stay };
        let (settings, legends) = (&cx.player.settings.value, cx.player.legends(frame.controls));
        let layout = race.panes(settings);
        let huds = race.huds(settings, frame, |seat| {
            Some(hud::Driver {
                legends: legends.of_source(room.seating.source(seat)?),
                record: room.record_before(seat),
                first_race: room.is_first_race && !room.shows_network && layout.is_none(),
            })
        });
        let Some(&hud) = huds.first() else { return Transition::Stay };
        let page = view::Screen { view: room.view(), hud, camera: race.camera, legends };
        let action = if let Some(layout) = layout {
            let pane =
                |(seat, hud)| Pane { hud, is_unplugged: room.seating.is_unplugged(seat, frame.controls) };
            split::show(ui, layout, &Vec::from_iter(Seat::all().zip(huds).map(pane)));
            page.show_without_hud(ui, &mut self.0)
        } else {
            page.show(ui, &mut self.0)
        };
        match (action, &mut room.race) {
            (Some(view::Action::Pause), _) => return Transition::push(Pause::new(room)),
            (Some(view::Action::Follow(car)), Some(race)) => race.followed = car,
            (Some(view::Action::Camera(mode)), Some(race)) => race.camera = mode,
            (Some(view::Action::Room(command)), _) => room.command(command),
            _ => {}
        }
        Transition::Stay
    }
}
