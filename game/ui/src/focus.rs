//! One widget always has the focus, whether the mouse, the keys or a gamepad moved it.
//!
//! egui's own arrow-key search only looks inside a cone, and it lets the focus go on Escape or on a
//! click beside a widget. Either would strand a player who has only a gamepad.

use egui::accesskit::Action;
use egui::{Context, FocusDirection, Id, Key, Modifiers, Order, Rect, Response, Ui, Vec2};
use hairpin_input::Device;

use super::theme::FOCUS_SECONDS;
use super::{reader, scroll};

/// What a player should hear of what they did in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The focus moved, or a value changed.
    Move,
    Confirm,
    Back,
    Error,
}

/// A place where the focus can rest.
#[derive(Clone, Copy)]
struct Stop {
    id: Id,
    rect: Rect,
    layer: Order,
}

#[derive(Clone, Default)]
struct Focus {
    /// This frame's stops, in reading order.
    stops: Vec<Stop>,
    preferred: Vec<Id>,
    /// The stops on screen that have had the focus, the latest last.
    history: Vec<Stop>,
    /// Where a key sent the focus in the last frame.
    moved_to: Option<Id>,
    /// The focus is to go to the first stop in here.
    sent_to: Option<Rect>,
    device: Device,
    cues: Vec<Feedback>,
}

fn with<R>(ctx: &Context, change: impl FnOnce(&mut Focus) -> R) -> R {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

pub fn device(ctx: &Context) -> Device {
    with(ctx, |focus| focus.device)
}

pub fn cue(ctx: &Context, cue: Feedback) {
    with(ctx, |focus| focus.cues.push(cue));
}

/// Makes a widget a stop. Returns how focused it should look, from 0 to 1.
pub fn stop(ui: &Ui, response: &Response) -> f32 {
    // A nudged mouse must not interrupt someone who is typing.
    let pointed_at = response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO);
    let taken = response.clicked() || response.drag_started() || pointed_at && !ui.ctx().text_edit_focused();
    if taken && !holds(response) {
        response.request_focus();
    }
    stop_for_typing(ui, response)
}

/// A stop that pointing at does not focus.
pub fn stop_for_typing(ui: &Ui, response: &Response) -> f32 {
    let stop = Stop { id: response.id, rect: response.rect, layer: response.layer_id.order };
    let arrived = with(ui.ctx(), |focus| {
        focus.stops.push(stop);
        focus.moved_to == Some(stop.id)
    });
    if arrived {
        response.scroll_to_me(None);
    }
    let lit = holds(response) || response.hovered() && ui.ctx().text_edit_focused();
    ui.ctx().animate_bool_with_time(response.id.with("focus"), lit, FOCUS_SECONDS)
}

/// Unlike [`Response::has_focus`], this stays true while another window is in front.
pub fn holds(response: &Response) -> bool {
    response.ctx.memory(|memory| memory.has_focus(response.id))
}

/// Starts the focus here when a screen opens. The first widget that asks gets it.
pub fn prefer(response: &Response) {
    with(&response.ctx, |focus| focus.preferred.push(response.id));
}

/// Moves the focus to the first stop that lies in `area` in this frame.
pub fn send_to(ctx: &Context, area: Rect) {
    with(ctx, |focus| focus.sent_to = Some(area));
}

/// Takes a key press, so that nothing else acts on it.
pub fn take_key(ctx: &Context, key: Key) -> bool {
    ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Takes the left and right arrows for a focused widget. Returns their sum, right being positive.
pub fn take_sideways(response: &Response) -> i32 {
    let asked = |action| response.ctx.input(|input| input.num_accesskit_action_requests(response.id, action));
    let by_reader = asked(Action::Increment) as i32 - asked(Action::Decrement) as i32;
    if !holds(response) {
        return by_reader;
    }
    let presses =
        |key| response.ctx.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as i32;
    presses(Key::ArrowRight) - presses(Key::ArrowLeft) + by_reader
}

/// Whether the player wants to go back. Ask after drawing any dialog, which has the first claim.
pub fn back(ui: &Ui) -> bool {
    let back = take_key(ui.ctx(), Key::Escape);
    if back {
        cue(ui.ctx(), Feedback::Back);
    }
    back
}

/// Runs one frame of the interface, then moves the focus. Returns the sounds to play.
pub fn frame(ui: &mut Ui, device: Device, screens: impl FnOnce(&mut Ui)) -> Vec<Feedback> {
    let ctx = ui.ctx().clone();
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    with(&ctx, |focus| focus.device = device);
    reader::begin_frame(&ctx);
    scroll::begin_frame(&ctx);
    screens(ui);

    let mut focus = with(&ctx, std::mem::take);
    let focused = ctx.memory(|memory| memory.focused());
    let previous = focus.history.last().map(|stop| stop.id);
    let (mut moved_to, mut settled) = (None, None);
    if let Some(current) = focus.settle(focused) {
        let next = pressed_move(&ctx, device).map_or(current, |step| focus.neighbour(current, step));
        if focused != Some(next.id) {
            moved_to = Some(next.id);
            ctx.memory_mut(|memory| memory.request_focus(next.id));
        }
        if previous != Some(next.id) && focus.stops.iter().any(|stop| Some(stop.id) == previous) {
            focus.cues.push(Feedback::Move);
        }
        focus.history.retain(|stop| stop.id != next.id);
        focus.history.push(next);
        settled = Some((next.id, next.rect));
    }
    scroll::end_frame(ui, settled);
    with(&ctx, |kept| *kept = Focus { history: focus.history, moved_to, device, ..Focus::default() });
    focus.cues
}

#[derive(Clone, Copy)]
enum Move {
    Towards(Vec2),
    Next,
    Previous,
}

fn pressed_move(ctx: &Context, device: Device) -> Option<Move> {
    let typing = ctx.text_edit_focused() && device != Device::Pad;
    let moves = [
        (Modifiers::SHIFT, Key::Tab, Move::Previous),
        (Modifiers::NONE, Key::Tab, Move::Next),
        (Modifiers::NONE, Key::ArrowUp, Move::Towards(Vec2::UP)),
        (Modifiers::NONE, Key::ArrowDown, Move::Towards(Vec2::DOWN)),
        (Modifiers::NONE, Key::ArrowLeft, Move::Towards(Vec2::LEFT)),
        (Modifiers::NONE, Key::ArrowRight, Move::Towards(Vec2::RIGHT)),
    ];
    moves
        .into_iter()
        .filter(|(_, key, _)| !(typing && matches!(key, Key::ArrowLeft | Key::ArrowRight)))
        .find(|&(modifiers, key, _)| ctx.input_mut(|input| input.consume_key(modifiers, key)))
        .map(|(.., step)| step)
}

impl Focus {
    /// Keeps only the stops of the topmost layer, and picks the one that has the focus.
    fn settle(&mut self, focused: Option<Id>) -> Option<Stop> {
        let latest = self.history.last().copied();
        self.history.retain(|old| self.stops.iter().any(|stop| stop.id == old.id));
        let top = self.stops.iter().map(|stop| stop.layer).max()?;
        self.stops.retain(|stop| stop.layer == top);

        let by_id = |id: Id| self.stops.iter().find(|stop| stop.id == id);
        // A button that changes its message, as from Play to Pause, changes its id but not its place.
        let in_its_place = || self.stops.iter().find(|stop| latest.is_some_and(|old| old.rect == stop.rect));
        let sent = self
            .stops
            .iter()
            .find(|stop| self.sent_to.is_some_and(|area| area.expand(1.0).contains_rect(stop.rect)));
        sent.or_else(|| focused.and_then(by_id))
            .or_else(in_its_place)
            .or_else(|| self.history.iter().rev().find_map(|stop| by_id(stop.id)))
            .or_else(|| self.preferred.iter().find_map(|&id| by_id(id)))
            .or(self.stops.first())
            .copied()
    }

    fn neighbour(&self, from: Stop, step: Move) -> Stop {
        let index = self.stops.iter().position(|stop| stop.id == from.id).unwrap_or(0);
        let count = self.stops.len();
        let (next, previous) = (self.stops[(index + 1) % count], self.stops[(index + count - 1) % count]);
        let towards = match step {
            Move::Next => return next,
            Move::Previous => return previous,
            Move::Towards(towards) => towards,
        };
        let nearest = self
            .stops
            .iter()
            .filter_map(|stop| Some((distance(from.rect, stop.rect, towards)?, stop)))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        // Left and right often change a value, so up and down must reach everything: past the
        // end of one column they go on into the next.
        match nearest {
            Some((_, &stop)) => stop,
            None if towards == Vec2::DOWN => next,
            None if towards == Vec2::UP => previous,
            None => from,
        }
    }
}

/// How far `to` lies from `from` in a direction, if it lies that way at all.
fn distance(from: Rect, to: Rect, towards: Vec2) -> Option<f32> {
    /// Of two stops equally far ahead, the one more in line is nearer.
    const SIDEWAYS_WEIGHT: f32 = 0.05;
    let offset = to.center() - from.center();
    let reach = (from.size() + to.size()) / 2.0;
    let across = towards.rot90().abs();
    let ahead = offset.dot(towards) - reach.dot(towards.abs());
    let aside = offset.dot(across).abs();
    let in_line = aside < reach.dot(across);
    let sideways = towards.y == 0.0;
    (ahead > -1.0 && (in_line || sideways))
        .then(|| ahead + aside * if in_line { SIDEWAYS_WEIGHT } else { 1.0 / SIDEWAYS_WEIGHT })
}
