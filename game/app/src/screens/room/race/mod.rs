//! A race as it runs: the HUD, and what a player can do in it apart from driving.

mod quick_messages;

use egui::{Align2, Key, Rect, Ui, vec2};
use hairpin_input::{Control, Legends};
use hairpin_room::{Command, MAX_CHAT_CHARS, RoomView, Seat};
use hairpin_scene::camera::{CameraMode, watching};
use hairpin_sim::{CarId, RacePhase, Standing};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::caption;
use hairpin_ui::theme::{ACCENT, GAP};
use hairpin_ui::widgets::{self, Button, Field, Row};
use hairpin_ui::{focus, layout, page, shapes, t};

pub(crate) use self::quick_messages::QuickMessages;
use super::Pause;
use crate::flow::{
    Activity, Backdrop, Context, FrameInfo, RoomConnection, RoomPhase, Screen, ScreenGroup, Transition,
    is_cut_off,
};
use crate::hud::split::{self, Pane};
use crate::hud::{Hud, Showing};
use crate::race_view::{RaceView, WATCHING_CAMERAS, cameras_in};
use crate::ui::control_sheet::flying_hints;
use crate::ui::watching::{bar_opacity, drivers};
use crate::{hud, wording};

#[derive(Default)]
pub(super) struct Race(Form);

impl Screen for Race {
    fn name(&self) -> &'static str {
        "race"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::RoomPhase(RoomPhase::Racing))
    }

    fn activity(&self, cx: &Context) -> Activity {
        let can_drive = |room: &RoomConnection| {
            !is_cut_off(room.view()) && room.race.iter().any(RaceView::has_a_running_car)
        };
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
        let is_racing =
            |room: &&RoomConnection| room.phase() == Some(RoomPhase::Racing) && !is_cut_off(room.view());
        let Some(room) = cx.room.as_ref().filter(is_racing).filter(|_| is_top && self.0.chat.is_none())
        else {
            self.0.quick_messages = None;
            return Transition::Stay;
        };
        let view = room.view();
        let can_talk = !view.is_solo && !view.is_watcher();
        if can_talk && let Some(message) = QuickMessages::update(&mut self.0.quick_messages, frame) {
            room.command(Command::Say(message));
        }
        // With others at the window, a restart would throw their race away, and a chat take their controls.
        if room.seating.is_split() {
            return Transition::Stay;
        }
        let restarts_a_run = view.race.as_ref().is_some_and(|info| info.mode().has_restart());
        if view.is_solo && !restarts_a_run && frame.pressed.contains(&Control::Restart) {
            if view.playlist.is_some() {
                return Transition::push(Pause::asking_to_restart(room));
            }
            room.command(Command::Start);
        }
        if can_talk && frame.pressed.contains(&Control::Chat) {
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
        let page =
            View { view: room.view(), hud, camera: race.camera, is_auto: race.director.is_auto, legends };
        let action = if let Some(layout) = layout {
            let pane =
                |(seat, hud)| Pane { hud, is_unplugged: room.seating.is_unplugged(seat, frame.controls) };
            split::show(ui, layout, &Vec::from_iter(Seat::all().zip(huds).map(pane)));
            page.show_without_hud(ui, &mut self.0)
        } else {
            page.show(ui, &mut self.0)
        };
        match (action, &mut room.race) {
            (Some(Action::Pause), _) => return Transition::push(Pause::new(room)),
            (Some(Action::Follow(car)), Some(race)) => race.director.choose(car),
            (Some(Action::Camera(mode)), Some(race)) => race.camera = mode,
            (Some(Action::Room(command)), _) => room.command(command),
            _ => {}
        }
        Transition::Stay
    }
}

#[derive(Default)]
pub(crate) struct Form {
    /// What is typed so far, while the chat is open.
    pub(crate) chat: Option<String>,
    pub(crate) quick_messages: Option<QuickMessages>,
}

pub(crate) struct View<'a> {
    pub(crate) view: &'a RoomView,
    pub(crate) hud: Hud<'a>,
    pub(crate) camera: CameraMode,
    /// A watcher leaves it to the camera whom to follow.
    pub(crate) is_auto: bool,
    pub(crate) legends: Legends<'a>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Pause,
    /// With None, the closest fight.
    Follow(Option<CarId>),
    Camera(CameraMode),
    Room(Command),
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        self.hud.show(ui);
        self.show_without_hud(ui, form)
    }

    /// For a split screen, which has one in each pane.
    pub(crate) fn show_without_hud(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        let foot = layout::hud_area(ui).center_bottom();
        if let Some(list) = &form.quick_messages {
            list.show(ui, self.legends);
        }
        let action = if form.chat.is_some() {
            chat(ui, foot, form)
        } else if self.view.own_car().is_none() {
            let opacity = bar_opacity(ui, self.is_auto && self.camera != CameraMode::Free);
            let is_covered = matches!(self.hud.showing, Showing::GoalAgain(_));
            self.watching(&page::faded(ui, if is_covered { 0.0 } else { opacity }), foot)
        } else {
            self.skip_to_results(ui, foot)
        };
        action.or_else(|| focus::back(ui).then_some(Action::Pause))
    }

    /// A player with no car chooses whom to follow, and how.
    fn watching(&self, ui: &Ui, foot: egui::Pos2) -> Option<Action> {
        hairpin_ui::reader::set_title(ui.ctx(), &t!("race-watching"));
        let bar = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(700.0, 104.0));
        let mut space = shapes::panel(ui, bar).expand(6.0);
        let header = space.row(16.0, 8.0).shrink2(vec2(4.0, 0.0));
        caption(t!("race-watching")).colour(ACCENT).left(ui, header);
        if !self.hud.info.mode().is_open() && !self.view.is_watcher() {
            caption(t!("race-you-are-next")).right(ui, header);
        }

        let menu_button = space.cut_right(104.0).shrink2(vec2(0.0, 4.0));
        space.cut_right(2.0 * GAP);
        let choice =
            if self.camera == CameraMode::Free { self.flying(ui, space) } else { self.following(ui, space) };
        choice.or(Button::new(t!("race-menu")).show(ui, menu_button).then_some(Action::Pause))
    }

    fn flying(&self, ui: &Ui, space: Rect) -> Option<Action> {
        flying_hints(ui, space, self.legends);
        // Space makes the camera fly faster, and must not press the button beside these.
        focus::take_key(ui.ctx(), Key::Space);
        None
    }

    fn following(&self, ui: &Ui, mut space: Rect) -> Option<Action> {
        let Hud { frame, followed, .. } = self.hud;
        let choices = drivers(frame, watching::cars(frame));
        let place = choices.iter().position(|(car, _)| *car == Some(followed) && !self.is_auto).unwrap_or(0);
        let chosen = widgets::carousel(
            ui,
            space.cut_left(310.0),
            t!("driver"),
            &choices[place].1,
            place,
            choices.len(),
        );
        space.cut_left(GAP);
        let mut camera = self.camera;
        Row::new(ui, space, t!("camera"))
            .choice(&mut camera, &wording::named(cameras_in(self.hud.info.mode(), &WATCHING_CAMERAS)));
        let follow = (chosen != place).then(|| Action::Follow(choices[chosen].0));
        follow.or((camera != self.camera).then_some(Action::Camera(camera)))
    }

    /// Once every person has finished, the host need not wait for the AI.
    fn skip_to_results(&self, ui: &Ui, foot: egui::Pos2) -> Option<Action> {
        let Hud { info, frame, .. } = self.hud;
        let is_a_persons =
            |standing: &&Standing| info.entrants.get(standing.car.index()).is_some_and(|it| !it.is_ai);
        let mut people = frame.scoreboard.standings.iter().filter(is_a_persons);
        if !self.view.is_host
            || info.mode().is_open()
            // The results are then on their way, or another round is.
            || matches!(frame.phase, RacePhase::Stopped { .. })
            || matches!(self.hud.showing, Showing::GoalAgain(_))
            || frame.scoreboard.is_void
            || people.any(|standing| standing.outcome.is_racing())
            // On a stage, a car that is on course to beat another's time has to be waited for.
            || !frame.scoreboard.standings.is_sorted_by_key(|standing| !standing.finished())
        {
            return None;
        }
        let plate = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(236.0, 46.0));
        // Space is the handbrake, and may well be pressed while crossing the line.
        focus::take_key(ui.ctx(), Key::Space);
        Button::primary(t!("race-see-results")).show(ui, plate).then_some(Action::Room(Command::EndRace))
    }
}

fn chat(ui: &mut Ui, foot: egui::Pos2, form: &mut Form) -> Option<Action> {
    let rect = Align2::CENTER_BOTTOM.anchor_size(foot, vec2(560.0, 46.0));
    shapes::panel(ui, rect);
    let submitted = Field::new(t!("race-say"), MAX_CHAT_CHARS).show(ui, rect, form.chat.as_mut()?).submitted;
    let line = form.chat.take_if(|_| submitted || focus::back(ui))?;
    submitted.then_some(Action::Room(Command::Chat(line)))
}
