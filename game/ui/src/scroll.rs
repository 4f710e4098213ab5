//! With large text the window is smaller than the canvas. A page or a dialog then keeps its layout, and scrolls.
//!
//! It follows the focus. The wheel, the bars, Shift with the arrows and a pad's right stick reach what takes no focus.

use egui::{Context, Id, Key, LayerId, Modifiers, Order, Rangef, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use hairpin_input::Device;

use super::layout::Cut;
use super::text::text;
use super::theme::{self, ACCENT, DIALOG, DIM, LINE, RAISED};
use super::{focus, motion, t};

/// The bar down the right, and the one along the foot.
const BARS: Vec2 = vec2(10.0, 22.0);
/// This much round the focus is shown too, where there is room.
const CONTEXT: Vec2 = vec2(56.0, 110.0);
const KEY_STEP: f32 = 140.0;
/// Points a second, with the stick fully over.
const STICK_SPEED: f32 = 900.0;
/// The rate at which it closes in on where it is going, 1/s.
const GLIDE: f32 = 20.0;
const MOST_EXPLANATION_ROWS: usize = 4;

/// A page, or a dialog.
#[derive(Clone, Copy, Default)]
struct Sheet {
    /// Where it is in this frame, if it is shown.
    rect: Option<Rect>,
    scrolls: bool,
    offset: Vec2,
    target: Vec2,
}

#[derive(Clone, Default)]
struct Scroll {
    /// The page, a dialog, and a dialog over that.
    sheets: [Sheet; 3],
    /// Whether the topmost scrolled in the last frame.
    is_scrolling: bool,
    focused: Option<Id>,
    /// Until the player scrolls by hand.
    follows: bool,
    /// The part of the focused widget that matters.
    aim: Option<Rect>,
    /// What this frame's keys and stick ask for, in points.
    by_keys: Vec2,
    by_stick: Vec2,
    /// The focused widget's, with its sheet and its place.
    explanation: Option<(usize, Rect, String)>,
    /// The height that it takes at the foot of the window.
    explanation_height: f32,
    leaves_the_wheel: bool,
}

fn with<R>(ctx: &Context, change: impl FnOnce(&mut Scroll) -> R) -> R {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

fn level(order: Order) -> usize {
    match order {
        Order::Background | Order::Middle => 0,
        Order::Foreground => 1,
        _ => 2,
    }
}

pub(crate) fn fits(ctx: &Context, size: Vec2) -> bool {
    (size - ctx.viewport_rect().size()).max_elem() < 1.0
}

/// The part of the window that the bars leave.
pub fn view(ctx: &Context) -> Rect {
    let window = ctx.viewport_rect();
    with(ctx, |scroll| if scroll.is_scrolling { scroll.view(window) } else { window })
}

/// Where a sheet of this size goes, on the layer of `order`: in the middle if it fits, and otherwise as it is scrolled.
pub(crate) fn place(ctx: &Context, order: Order, size: Vec2) -> Rect {
    let (window, scrolls) = (ctx.viewport_rect(), !fits(ctx, size));
    with(ctx, |scroll| {
        let view = if scrolls { scroll.view(window) } else { window };
        let sheet = &mut scroll.sheets[level(order)];
        let spare = view.size() - size;
        let offset = if scrolls { sheet.offset.min(-spare).max(Vec2::ZERO).round() } else { Vec2::ZERO };
        let rect = Rect::from_min_size(view.min + spare.max(Vec2::ZERO) / 2.0 - offset, size);
        let rect = if scrolls { rect } else { window.centred(size) };
        (sheet.rect, sheet.scrolls) = (Some(rect), scrolls);
        rect
    })
}

/// A new page starts at its top left.
pub(crate) fn restart(ctx: &Context) {
    with(ctx, |scroll| (scroll.sheets[0], scroll.focused) = (Sheet::default(), None));
}

/// For a focused widget that may be wider than the window.
pub(crate) fn aim_at(ctx: &Context, part: Rect) {
    with(ctx, |scroll| scroll.aim = Some(part));
}

pub(crate) fn explain(ui: &Ui, place: Rect, words: &str) {
    let level = level(ui.layer_id().order);
    with(ui.ctx(), |scroll| {
        scroll.explanation = scroll.is_scrolling.then(|| (level, place, words.to_owned()))
    });
}

/// Scrolls for a frame by a stick, whose axes go from -1 to 1, right and down.
pub fn lean(ctx: &Context, stick: Vec2) {
    let seconds = ctx.input(|input| input.stable_dt);
    with(ctx, |scroll| scroll.by_stick += stick * STICK_SPEED * seconds);
}

/// For a screen that has its own use for the wheel and the right stick in this frame.
pub fn leave_the_wheel(ctx: &Context) {
    with(ctx, |scroll| scroll.leaves_the_wheel = true);
}

/// Takes its keys before any widget does.
pub(crate) fn begin_frame(ctx: &Context) {
    if !with(ctx, |scroll| scroll.is_scrolling) {
        return;
    }
    let ways = [
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
    ];
    let (steps, has_other_keys) = ctx.input_mut(|input| {
        let steps = ways.map(|(key, way)| way * input.count_and_consume_key(Modifiers::SHIFT, key) as f32);
        (
            steps,
            input.events.iter().any(
                |event| matches!(event, egui::Event::Key { pressed: true, key, .. } if !is_a_modifier(*key)),
            ),
        )
    });
    with(ctx, |scroll| {
        let pressed = steps.into_iter().fold(Vec2::ZERO, |sum, step| sum + step) * KEY_STEP;
        scroll.by_keys = pressed;
        scroll.follows |= has_other_keys;
    });
}

fn is_a_modifier(key: Key) -> bool {
    matches!(key, Key::ShiftLeft | Key::ShiftRight)
}

/// Draws the bars, and moves the topmost sheet. `focused` is the widget that has the focus, and its place.
pub(crate) fn end_frame(ui: &mut Ui, focused: Option<(Id, Rect)>) {
    let (ctx, window) = (ui.ctx().clone(), ui.ctx().viewport_rect());
    let mut scroll = with(&ctx, std::mem::take);
    let top = scroll.sheets.iter().rposition(|sheet| sheet.rect.is_some());
    let scrolled = top.filter(|&top| scroll.sheets[top].scrolls);
    if let Some((top, rect)) = scrolled.and_then(|top| Some((top, scroll.sheets[top].rect?))) {
        scroll.advance(ui, window, (top, rect), focused);
    }
    let Scroll { sheets, follows, explanation_height, .. } = scroll;
    let kept =
        |sheet: Sheet| if sheet.rect.is_some() { Sheet { rect: None, ..sheet } } else { Sheet::default() };
    let next = Scroll {
        sheets: sheets.map(kept),
        is_scrolling: scrolled.is_some(),
        focused: focused.map(|(id, _)| id),
        follows,
        explanation_height: if scrolled.is_some() { explanation_height } else { 0.0 },
        ..Scroll::default()
    };
    with(&ctx, |scroll| *scroll = next);
}

impl Scroll {
    fn view(&self, window: Rect) -> Rect {
        Rect::from_min_max(
            window.min,
            (window.max - BARS - vec2(0.0, self.explanation_height)).max(window.min),
        )
    }

    fn advance(
        &mut self,
        ui: &mut Ui,
        window: Rect,
        (top, rect): (usize, Rect),
        focused: Option<(Id, Rect)>,
    ) {
        let (view, mut sheet) = (self.view(window), self.sheets[top]);
        let (wheel, seconds, pointer) = ui.input(|input| {
            let is_used = input.pointer.delta() != Vec2::ZERO || input.pointer.any_released();
            (input.smooth_scroll_delta, input.stable_dt, input.pointer.hover_pos().filter(|_| is_used))
        });
        if let Some((_, place)) = focused.filter(|(id, _)| Some(*id) != self.focused) {
            // A widget must not move away from the pointer that has just come to it.
            self.follows = !pointer.is_some_and(|pointer| place.contains(pointer));
        }
        // Above any dialog.
        let bars = ui.new_child(UiBuilder::new().layer_id(LayerId::new(Order::Debug, Id::unique("scroll"))));
        let direct = self.show_bars(&bars, window, rect)
            + if self.leaves_the_wheel { Vec2::ZERO } else { self.by_stick - wheel };
        self.show_explanation(&bars, window, top);
        self.follows &= direct == Vec2::ZERO && self.by_keys == Vec2::ZERO;

        sheet.target += direct + self.by_keys;
        if let Some((_, place)) = focused.filter(|_| self.follows) {
            let wanted = self.aim.unwrap_or(place).translate(-rect.min.to_vec2());
            sheet.target = vec2(
                showing(sheet.target.x, wanted.x_range(), CONTEXT.x, view.width()),
                showing(sheet.target.y, wanted.y_range(), CONTEXT.y, view.height()),
            );
        }
        sheet.target = sheet.target.min(rect.size() - view.size()).max(Vec2::ZERO);
        let left = (sheet.target - sheet.offset) * (-GLIDE * seconds).exp();
        let is_there = direct != Vec2::ZERO || left.length() < 4.0 || motion::is_reduced(ui.ctx());
        sheet.offset = if is_there { sheet.target } else { sheet.target - left };
        self.sheets[top] = sheet;
    }

    /// Returns how far they have been dragged.
    fn show_bars(&self, ui: &Ui, mut window: Rect, sheet: Rect) -> Vec2 {
        let view = self.view(window);
        let (mut foot, side) = (window.cut_bottom(BARS.y), window.cut_right(BARS.x).with_max_y(view.max.y));
        for band in [foot, side] {
            ui.painter().rect_filled(band, 0.0, DIALOG);
        }
        let hint =
            if focus::device(ui.ctx()) == Device::Pad { t!("scroll-by-pad") } else { t!("scroll-by-keys") };
        foot = foot.shrink2(vec2(BARS.x, 0.0));
        foot.max.x = text(hint, theme::SMALL).colour(DIM).silent().right(ui, foot).min.x - BARS.x;

        let mut dragged = Vec2::ZERO;
        for (axis, band) in [foot, side].into_iter().enumerate() {
            let (length, whole) = (band.size()[axis], sheet.size()[axis]);
            if view.size()[axis] >= whole || length <= 0.0 {
                continue;
            }
            let rail = band.centred(if axis == 0 { vec2(length, 6.0) } else { vec2(6.0, length) });
            let mut thumb = rail;
            thumb.min[axis] += (view.min[axis] - sheet.min[axis]) / whole * length;
            thumb.max[axis] = thumb.min[axis] + view.size()[axis] / whole * length;
            let response = ui.interact(band, Id::unique(("scroll-bar", axis)), Sense::CLICK | Sense::DRAG);
            if let Some(pointer) = response.interact_pointer_pos() {
                let is_on_the_thumb = (thumb.min[axis]..thumb.max[axis]).contains(&pointer[axis]);
                let by = if is_on_the_thumb { response.drag_delta() } else { pointer - thumb.center() };
                dragged[axis] = by[axis] / length * whole;
            }
            ui.painter().rect_filled(rail, 3.0, LINE + RAISED);
            ui.painter().rect_filled(thumb, 3.0, if response.hovered() { ACCENT } else { DIM });
        }
        dragged
    }

    /// Repeats the explanation at the foot of the window while its own place is out of sight.
    fn show_explanation(&mut self, ui: &Ui, mut window: Rect, top: usize) {
        const INSET: Vec2 = vec2(16.0, 6.0);
        window.cut_bottom(BARS.y);
        let is_hidden = |(level, place, words): &(usize, Rect, String)| {
            *level == top
                && !words.is_empty()
                && !window.with_max_x(window.max.x - BARS.x).contains_rect(*place)
        };
        let Some((.., words)) = self.explanation.take().filter(is_hidden) else {
            return self.explanation_height = 0.0;
        };
        let words =
            text(words, theme::BODY).silent().wrap(window.width() - 2.0 * INSET.x, MOST_EXPLANATION_ROWS);
        self.explanation_height = words.size(ui).y + 2.0 * INSET.y;
        let strip = window.cut_bottom(self.explanation_height);
        ui.interact(strip, Id::unique("explanation"), Sense::CLICK);
        ui.painter().rect_filled(strip, 0.0, DIALOG);
        ui.painter().hline(strip.x_range(), strip.min.y, (1.0, ACCENT));
        words.left(ui, strip.shrink2(INSET));
    }
}

/// The nearest to `offset` at which a view of this length shows `part`, or the start of a longer one.
fn showing(offset: f32, part: Rangef, context: f32, length: f32) -> f32 {
    let part = part.expand(context.min((length - part.span()) / 2.0).max(0.0));
    offset.max(part.max - length).min(part.min)
}
