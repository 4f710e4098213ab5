//! The editor apart from its 3D picture, its file and its room: the view, the tool in hand, and what the player does.

use std::time::Instant;

use egui::{Id, Pos2, Rect, Role, Sense, Ui, WidgetInfo};
use glam::{Vec3, Vec3Swizzles};
use hairpin_editor::{Clip, Selection};
use hairpin_input::HeldPad;
use hairpin_sim::{Terrain, Track};
use hairpin_ui::focus::{self, Feedback};
use hairpin_ui::t;

use super::gesture::{Action, Canvas, Gesture};
use super::input::{Command, Input, Place};
use super::picking::Sight;
use super::preview::Built;
use super::together::Builder;
use super::tool::{Options, Tool};
use super::view::{Projection, View};
use super::work::Work;
use super::{bars, faults, overlay, panel};
use crate::settings::Units;

/// One press of the key that turns things.
const TURN: f32 = 15_f32.to_radians();
/// A drive begins on a road that is within this many points of the pointer.
const DRIVE_SNAP: f32 = 45.0;
/// A refusal is shown for this many seconds.
const REFUSAL_SECONDS: f64 = 5.0;

/// What the workspace shows of the rest of the editor.
pub(crate) struct Shown<'a> {
    pub(crate) built: Option<&'a Built>,
    pub(crate) others: &'a [Builder],
    /// Whether the work is saved.
    pub(crate) status: &'a str,
    /// For a track that is drawn on the blank sheet.
    pub(crate) fresh_name: &'a str,
    pub(crate) can_race: bool,
    pub(crate) units: Units,
    pub(crate) pad: Option<HeldPad<'a>>,
    pub(crate) now: Instant,
}

impl<'a> Shown<'a> {
    pub(super) fn terrain(&self) -> Option<&'a Terrain> {
        self.built?.track.as_deref().map(|track: &Track| track.world().terrain())
    }
}

/// What the player asks of the rest of the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Request {
    Drive(Vec3),
    Race,
    Share,
    Together,
    /// Leaves the blank sheet for the tracks that there are.
    Open,
    Leave,
}

pub(crate) struct Workspace {
    pub(crate) view: View,
    pub(crate) tool: Tool,
    pub(crate) selection: Selection,
    pub(super) options: Options,
    pub(super) input: Input,
    pub(super) gesture: Option<Gesture>,
    /// It follows the pointer until a press puts it down.
    pub(super) pasting: Option<Clip>,
    /// With the time at which it was first shown.
    pub(super) refusal: Option<(String, f64)>,
    /// The track's name while it is being typed.
    pub(super) typed_name: Option<String>,
    /// Nothing has been done since the first line, so the next steps are pointed out.
    pub(super) is_new: bool,
    /// The view as the window last drew it, which is what the player points at.
    drawn: View,
    /// The land under the pointer.
    pub(super) pointed_at: Option<Vec3>,
}

impl Workspace {
    pub(crate) fn new(work: &Work) -> Self {
        let mut view = View::default();
        if let Some(map) = work.map() {
            view.switch();
            view.frame(map.bounds());
            view.arrive();
        }
        Self {
            drawn: view.clone(),
            view,
            tool: if work.map().is_some() { Tool::Move } else { Tool::Draw },
            selection: Selection::default(),
            options: Options::default(),
            input: Input::default(),
            gesture: None,
            pasting: None,
            refusal: None,
            typed_name: None,
            is_new: false,
            pointed_at: None,
        }
    }

    #[cfg(test)]
    pub(crate) fn pointer(&self) -> Option<Pos2> {
        self.input.pointer
    }

    #[cfg(test)]
    pub(crate) fn go_among_controls(&mut self) {
        self.input.place = Place::Controls;
    }

    /// Call when the window is about to draw [`Self::view`].
    pub(super) fn note_drawn(&mut self) {
        self.drawn.clone_from(&self.view);
    }

    /// Whether a pad's presses are read here, and are not for the controls that have the focus.
    pub(super) fn has_the_pad(&self) -> bool {
        self.input.place == Place::Land && !self.input.has_dialog
    }

    /// The player has been somewhere else.
    pub(super) fn interrupt(&mut self) {
        self.gesture = None;
        self.input.interrupt();
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, work: &mut Work, shown: &Shown) -> Option<Request> {
        let window = ui.ctx().viewport_rect();
        let sight =
            Sight { projection: Projection::new(self.drawn.camera(), window), terrain: shown.terrain() };
        let reading = self.input.read(ui, bars::free_area(window), shown.pad, shown.now);
        if self.input.pointer_on_land().is_some() {
            hairpin_ui::scroll::leave_the_wheel(ui.ctx());
        }
        self.focus_land(ui, window);
        // A slider's changes are one undo step for as long as it is held.
        if self.gesture.is_none()
            && ui.input(|input| input.pointer.any_pressed() || !input.pointer.any_down())
        {
            work.end_step();
        }
        let mut request = None;
        for command in reading.commands {
            request = self.obey(command, ui, work, sight, shown).or(request);
        }
        self.follow_gesture(reading.seconds, work, sight);
        self.pointed_at = self.input.pointer_on_land().map(|at| sight.land_at(at));
        if work.map().is_some() {
            self.view.orbit(reading.orbit);
        }
        self.view.pan(reading.pan, sight.terrain);
        if reading.zoom != 0.0 {
            self.view.zoom(reading.zoom.exp(), self.pointed_at.unwrap_or(self.view.focus()));
        }
        self.view.advance(reading.seconds, sight.terrain);

        overlay::show(ui, self, work, sight, shown);
        self.input.covered.clear();
        let (pressed, asked) = bars::show(ui, self, work, shown);
        for command in pressed.into_iter().chain(panel::show(ui, self, work)) {
            request = self.obey(command, ui, work, sight, shown).or(request);
        }
        faults::show(ui, self, work, sight, shown);
        self.note_refusal(ui, work);
        asked.or(request)
    }

    /// The land holds the focus unless the player is among the controls, so that no button looks chosen.
    fn focus_land(&self, ui: &Ui, window: Rect) {
        if self.input.place != Place::Land && !ui.ctx().text_edit_focused() {
            return;
        }
        let land = ui.interact(window, Id::unique("editor-land"), Sense::focusable_noninteractive());
        land.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("editor-land")));
        focus::stop_for_typing(ui, &land);
        focus::prefer(&land);
        let is_typing = ui.ctx().text_edit_focused() && !ui.input(|input| input.pointer.any_pressed());
        if self.input.pointer_on_land().is_some() && !is_typing {
            land.request_focus();
        }
    }

    fn note_refusal(&mut self, ui: &Ui, work: &mut Work) {
        let now = ui.input(|input| input.time);
        if let Some(words) = work.refusal.take() {
            focus::cue(ui.ctx(), Feedback::Error);
            self.refusal = Some((words, now));
        }
        self.refusal.take_if(|(_, since)| now - *since > REFUSAL_SECONDS);
    }

    fn canvas<'a>(&'a mut self, work: &'a mut Work, sight: Sight<'a>) -> Canvas<'a> {
        Canvas {
            work,
            selection: &mut self.selection,
            options: &self.options,
            sight,
            facing: self.view.ahead(),
        }
    }

    fn follow_gesture(&mut self, seconds: f32, work: &mut Work, sight: Sight) {
        let Some((mut gesture, at)) = self.gesture.take().zip(self.input.pointer) else { return };
        if gesture.follow(at, seconds, &mut self.canvas(work, sight)) {
            self.gesture = Some(gesture);
        }
    }

    fn obey(
        &mut self,
        command: Command,
        ui: &Ui,
        work: &mut Work,
        sight: Sight,
        shown: &Shown,
    ) -> Option<Request> {
        match command {
            Command::Point(at) => {
                self.input.pointer = Some(at);
                self.gesture.iter_mut().for_each(|gesture| gesture.pass(at, sight));
            }
            Command::Press { adds } => self.press(self.input.pointer?, adds, work, sight),
            Command::Release => self.release(work, sight, shown),
            Command::Back => return self.back(ui),
            // The rest need a track, and would pull it from under a drag.
            _ if work.map().is_none() || self.gesture.is_some() => {}
            Command::Choose(tool) => self.choose(tool),
            Command::NextTool(by) => self.choose(self.tool.stepped(by)),
            Command::Redraw => {
                self.choose(Tool::Draw);
                if !self.view.is_from_above() {
                    self.view.switch();
                }
            }
            Command::Undo => work.undo(),
            Command::Redo => work.redo(),
            Command::SwitchView => self.view.switch(),
            Command::ShowAll => self.view.frame(work.map()?.bounds()),
            Command::Drive => {
                let pointed_at = self.input.pointer_on_land().map(|at| {
                    let road = work.map().and_then(|map| {
                        let station = sight.station_within(map, at, DRIVE_SNAP)?;
                        Some(map.road(station.road)?.at(station.along).centre)
                    });
                    road.unwrap_or_else(|| sight.land_at(at))
                });
                return Some(Request::Drive(pointed_at.unwrap_or(bars::start_of(work.map()?))));
            }
            command => self.change_selection(command, ui, work),
        }
        None
    }

    fn choose(&mut self, tool: Tool) {
        (self.tool, self.pasting, self.refusal) = (tool, None, None);
        self.is_new &= tool == Tool::Move;
        self.selection.0.retain(|_| tool.selects());
    }

    fn back(&mut self, ui: &Ui) -> Option<Request> {
        focus::cue(ui.ctx(), Feedback::Back);
        let is_among_controls = std::mem::take(&mut self.input.place) != Place::Land;
        let undoes_something = is_among_controls
            || self.gesture.take().is_some()
            || self.pasting.take().is_some()
            || !std::mem::take(&mut self.selection.0).is_empty();
        (!undoes_something).then_some(Request::Leave)
    }

    fn press(&mut self, at: Pos2, adds: bool, work: &mut Work, sight: Sight) {
        work.end_step();
        self.refusal = None;
        let Some(clip) = self.pasting.take() else {
            self.gesture = Gesture::begin(self.tool, at, adds, &mut self.canvas(work, sight));
            return;
        };
        work.change_and_tidy(|map, ids| {
            let (edits, pasted) = clip.at(map, sight.land_at(at).xz(), sight.station_at(map, at)).edits(ids);
            self.selection = pasted;
            Ok(edits)
        });
    }

    fn release(&mut self, work: &mut Work, sight: Sight, shown: &Shown) {
        self.follow_gesture(0.0, work, sight);
        match self.gesture.take() {
            Some(Gesture { action: Action::Draw(line), .. }) if work.map().is_none() => {
                if let Some(map) = work.begin_with(&line, shown.fresh_name).then(|| work.map()).flatten() {
                    self.view.switch();
                    self.view.frame(map.bounds());
                    (self.tool, self.is_new) = (Tool::Move, true);
                }
            }
            Some(gesture) => gesture.end(&mut self.canvas(work, sight)),
            None => {}
        }
    }

    /// What is copied outlives the track, so that a pad can paste it into another.
    pub(super) fn copied(ui: &Ui) -> Option<Clip> {
        ui.data(|data| data.get_temp(Id::NULL))
    }

    fn change_selection(&mut self, command: Command, ui: &Ui, work: &mut Work) {
        let Some(map) = work.map() else { return };
        if matches!(command, Command::Copy | Command::Cut)
            && let Some(clip) = Clip::of(map, &self.selection)
        {
            ui.ctx().copy_text(clip.text());
            ui.data_mut(|data| data.insert_temp(Id::NULL, clip));
        }
        let edits = match (command, &mut self.pasting) {
            (Command::Paste(text), _) => {
                let clip = text.map_or_else(|| Self::copied(ui), |text| Clip::from_text(&text));
                self.choose(Tool::Move);
                work.refusal = clip.is_none().then(|| t!("editor-nothing-to-paste").into());
                (self.pasting, self.selection, self.input.place) = (clip, Selection::default(), Place::Land);
                return;
            }
            (Command::SelectAll, _) => {
                return (self.tool, self.selection) = (Tool::Move, Selection::everything(map));
            }
            (Command::Mirror, Some(clip)) => return clip.mirror(),
            (Command::Turn(steps), Some(clip)) => return clip.turn(steps * TURN),
            (Command::Mirror, None) => self.selection.mirror(map),
            (Command::Turn(steps), None) => self.selection.turn(map, steps * TURN),
            (Command::Delete | Command::Cut, _) => std::mem::take(&mut self.selection).remove(map),
            _ => return,
        };
        work.end_step();
        work.make(edits);
    }
}
