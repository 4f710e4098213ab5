//! Things whose value is changed: with left and right, or by pointing.

use std::ops::RangeInclusive;

use egui::accesskit::{Action, ActionData};
use egui::{Align2, Color32, Rect, Response, Role, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{Label, control, step_round, take_steps};
use crate::focus::Feedback;
use crate::layout::Cut;
use crate::text::{Text, text};
use crate::theme::{self, ACCENT, DIM, FAINT, INK, LINE, RADIUS, RAISED, RAISED_FOCUS, TEXT};
use crate::translation::Message;
use crate::{audit, focus, shapes, t};

pub(super) const INSET: f32 = 14.0;
const ARROW_WIDTH: f32 = 34.0;
const SWITCH: Vec2 = vec2(42.0, 22.0);

pub(super) fn background(ui: &Ui, rect: Rect, lit: f32) {
    let outline = Stroke::new(2.0, ACCENT.gamma_multiply(lit));
    ui.painter().rect(rect, RADIUS, RAISED.lerp_to_gamma(RAISED_FOCUS, lit), outline, StrokeKind::Inside);
}

/// The knob is the share `along` from the left.
pub(super) fn rail_with_knob(ui: &Ui, rail: Rect, along: f32, lit: f32) {
    let knob = rail.lerp_inside([along, 0.5]);
    ui.painter().rect_filled(rail, 2.0, LINE + RAISED);
    ui.painter().rect_filled(rail.with_max_x(knob.x), 2.0, ACCENT);
    shapes::plate(ui, Rect::from_center_size(knob, vec2(11.0, 18.0) * (1.0 + 0.2 * lit)), TEXT);
}

/// A setting: its name on the left and its value on the right. Each kind returns whether it has the focus.
#[must_use = "nothing is drawn until it is given a value"]
pub struct Row<'a> {
    ui: &'a Ui,
    rect: Rect,
    label: Label,
    editable: bool,
    shows_label: bool,
    /// Of the row's width.
    value_share: f32,
}

impl<'a> Row<'a> {
    pub fn new(ui: &'a Ui, rect: Rect, label: impl Into<Label>) -> Self {
        Self { ui, rect, label: label.into(), editable: true, shows_label: true, value_share: 0.52 }
    }

    /// A row that is someone else's to change only shows its value.
    pub fn editable(self, editable: bool) -> Self {
        Self { editable, ..self }
    }

    /// For a value that says what it is. It then has the whole row, and the label is only read out.
    pub fn without_label(self) -> Self {
        Self { shows_label: false, value_share: 1.0, ..self }
    }

    /// Gives the value more of a narrow row.
    pub fn wide(self) -> Self {
        Self { value_share: 0.64, ..self }
    }

    /// One of a few named values.
    pub fn choice<T: Clone + PartialEq>(self, value: &mut T, options: &[(T, impl AsRef<str>)]) -> bool {
        let current = options.iter().position(|(option, _)| option == value);
        let custom = t!("choice-custom");
        if audit::is_on() && self.editable {
            options.iter().for_each(|(_, name)| self.stepped_value(name.as_ref()).note_unshown(self.ui));
        }
        let (step, focused) =
            self.stepper(current.map_or(&*custom, |index| options[index].1.as_ref()), [true; 2]);
        if let (true, Some((option, _))) =
            (step != 0, options.get(step_round(current.unwrap_or(0), step, options.len())))
        {
            *value = option.clone();
        }
        focused
    }

    pub fn number<T>(self, value: &mut T, range: RangeInclusive<T>) -> bool
    where
        T: Copy + Into<i32> + TryFrom<i32>,
    {
        let [now, least, most] = [*value, *range.start(), *range.end()].map(T::into);
        let (step, focused) = self.stepper(&now.to_string(), [now > least, now < most]);
        if step != 0 {
            *value = T::try_from((now + step).min(most).max(least)).unwrap_or(*value);
        }
        focused
    }

    pub fn switch(self, on: &mut bool) -> bool {
        let state = if *on { t!("switch-on") } else { t!("switch-off") };
        let Some((response, lit, mut space)) = self.begin(Role::Switch, &state) else { return false };
        if response.clicked() || focus::take_sideways(&response) != 0 {
            *on = !*on;
            focus::cue(self.ui.ctx(), Feedback::Confirm);
        }
        self.ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled((*on).into()));
        let thrown = self.ui.ctx().animate_bool(response.id, *on);
        space.cut_right(INSET);
        let slot = space.cut_right(SWITCH.x).centred(SWITCH);
        let painter = self.ui.painter();
        painter.rect_filled(slot, 11.0, (LINE + RAISED).lerp_to_gamma(ACCENT, thrown));
        let knob = slot.left_center() + vec2(11.0 + 20.0 * thrown, 0.0);
        painter.circle_filled(knob, 7.5, DIM.lerp_to_gamma(INK, thrown));
        space.cut_right(12.0);
        text(state, theme::STRONG).colour(if *on { TEXT } else { DIM.lerp_to_gamma(TEXT, lit) }).silent().at(
            self.ui,
            space.right_center(),
            Align2::RIGHT_CENTER,
        );
        focus::holds(&response)
    }

    /// A whole number that is dragged, in multiples of `step`. `with_unit` words its digits.
    pub fn slider(
        self,
        value: &mut i16,
        range: RangeInclusive<i16>,
        step: i16,
        with_unit: fn(String) -> Message,
    ) -> bool {
        // A range round zero is an adjustment.
        let shown = with_unit(if *range.start() < 0 { format!("{value:+}") } else { value.to_string() });
        let Some((response, lit, mut space)) = self.begin(Role::Slider, &shown) else { return false };
        space.cut_right(INSET);
        text(shown, theme::STRONG).tabular().silent().right(self.ui, space.cut_right(62.0));
        let rail = space.centred(vec2(space.width(), 5.0));
        let span = f32::from(*range.start())..=f32::from(*range.end());

        let mut wanted = f32::from(*value) + (focus::take_sideways(&response) * i32::from(step)) as f32;
        if let Some(pointer) = response.interact_pointer_pos()
            && (response.dragged() || rail.x_range().expand(INSET).contains(pointer.x))
        {
            let steps = egui::remap(pointer.x, rail.x_range(), span.clone()) / f32::from(step);
            wanted = steps.round() * f32::from(step);
        }
        let set_by_reader = self.ui.input(|input| {
            match input.accesskit_action_requests(response.id, Action::SetValue).last()?.data {
                Some(ActionData::NumericValue(number)) if number.is_finite() => Some(number as f32),
                _ => None,
            }
        });
        let wanted =
            set_by_reader.map_or(wanted, |number| (number / f32::from(step)).round() * f32::from(step));
        let wanted = wanted.clamp(*span.start(), *span.end());
        self.ui.ctx().accesskit_node_builder(response.id, |node| {
            node.add_action(Action::SetValue);
            node.set_numeric_value(wanted.into());
            node.set_min_numeric_value((*range.start()).into());
            node.set_max_numeric_value((*range.end()).into());
            node.set_numeric_value_step(step.into());
        });
        if std::mem::replace(value, wanted as i16) != *value {
            focus::cue(self.ui.ctx(), Feedback::Move);
        }

        rail_with_knob(self.ui, rail, egui::remap(wanted, span, 0.0..=1.0), lit);
        focus::holds(&response)
    }

    /// Returns the step that was asked for, and whether the row has the focus.
    fn stepper(self, value: &str, can_go: [bool; 2]) -> (i32, bool) {
        let Some((response, lit, space)) = self.begin(Role::SpinButton, value) else { return (0, false) };
        self.stepped_value(value).silent().centre(self.ui, space);
        (arrows(self.ui, &response, space, 12.0, lit, can_go), focus::holds(&response))
    }

    fn stepped_value(&self, value: &str) -> Text {
        let room = vec2(self.rect.width() * self.value_share - ARROW_WIDTH * 1.6, self.rect.height() - 4.0);
        text(value, theme::STRONG).fit_in(self.ui, room)
    }

    /// Draws the row and its name. Returns the space for its value, unless it is only to be read.
    fn begin(&self, role: Role, value: &str) -> Option<(Response, f32, Rect)> {
        let Self { ui, rect, ref label, editable, shows_label, value_share } = *self;
        let name = text(if shows_label { label.text.as_str() } else { "" }, theme::BODY);
        if !editable {
            ui.painter().hline(rect.x_range(), rect.min.y - theme::GAP / 2.0, Stroke::new(1.0, RAISED));
            let value = text(value, theme::STRONG);
            // If they are too long together, each gives up the same share.
            let [of_name, of_value] = [&name, &value].map(|words| words.size(ui).x);
            let scale = (rect.width() - INSET) / (of_name + of_value).max(1.0);
            name.colour(DIM).fit_in(ui, vec2(of_name * scale, rect.height())).left(ui, rect);
            value.fit_in(ui, vec2(of_value * scale, rect.height())).right(ui, rect);
            return None;
        }
        let (response, lit) = control(ui, rect, role, label, Some(value));
        background(ui, rect, lit);
        let of_value = match role {
            Role::Switch => {
                let states =
                    [t!("switch-on"), t!("switch-off")].map(|state| text(state, theme::STRONG).size(ui).x);
                states[0].max(states[1]) + SWITCH.x + 2.0 * INSET + 6.0
            }
            Role::Slider => rect.width() * value_share + 10.0,
            _ => rect.width() * value_share - 6.0,
        };
        let name = name.fit_in(ui, rect.size() - vec2(INSET + of_value, 4.0));
        name.colour(DIM.lerp_to_gamma(TEXT, lit)).silent().left(ui, rect.shrink2(vec2(INSET, 0.0)));
        Some((response, lit, rect.with_min_x(rect.max.x - rect.width() * value_share)))
    }
}

/// Draws an arrow at each end of `rect`, and returns the step that was asked for.
pub(super) fn arrows(
    ui: &Ui,
    response: &Response,
    rect: Rect,
    size: f32,
    lit: f32,
    can_go: [bool; 2],
) -> i32 {
    let side = |pointer: egui::Pos2| match pointer.x {
        x if x < rect.min.x - INSET => 0,
        x if x < rect.center().x => -1,
        _ => 1,
    };
    let reach = (rect.width() - ARROW_WIDTH) / 2.0;
    for (direction, can_go) in [-1, 1].into_iter().zip(can_go) {
        let towards = Vec2::RIGHT * direction as f32;
        let pointed_at = response.hover_pos().map(side) == Some(direction);
        let colour = if can_go { DIM.lerp_to_gamma(ACCENT, lit) } else { FAINT.gamma_multiply(0.4) };
        let size = if pointed_at && can_go { size * 1.3 } else { size };
        shapes::chevron(ui, rect.center() + towards * reach, towards, size, colour);
    }
    let pressed = if response.clicked() { response.interact_pointer_pos().map_or(1, side) } else { 0 };
    let step = focus::take_sideways(response) + pressed;
    if step != 0 && can_go[usize::from(step > 0)] {
        focus::cue(ui.ctx(), Feedback::Move);
    }
    step
}

/// A large name between two arrows, with a mark for each of the `count` items. Returns the chosen one.
pub fn carousel(
    ui: &Ui,
    rect: Rect,
    label: impl Into<Label>,
    name: &str,
    current: usize,
    count: usize,
) -> usize {
    const MARK: Vec2 = vec2(14.0, 3.0);
    let (response, lit) = control(ui, rect, Role::SpinButton, &label.into(), Some(name));
    background(ui, rect, lit);
    let title = text(name, theme::HEADING.sized(24.0)).shrink_to(ui, rect.width() - 2.0 * ARROW_WIDTH - 8.0);
    title.silent().centre(ui, rect.translate(vec2(0.0, -4.0)));
    let marks = vec2(((MARK.x + 4.0) * count as f32).min(rect.width() / 2.0), MARK.y);
    let marks = Rect::from_center_size(rect.center_bottom() - vec2(0.0, 10.0), marks);
    for index in 0..count {
        let colour = if index == current { ACCENT } else { LINE + RAISED };
        ui.painter().rect_filled(marks.column(index, count, marks.width() / count as f32 / 4.5), 1.0, colour);
    }
    step_round(current, arrows(ui, &response, rect.shrink2(vec2(4.0, 0.0)), 17.0, lit, [true; 2]), count)
}

/// A strip of paints, which is one stop for the focus. Returns a newly chosen one. One that is taken is only a
/// stub, and is stepped over.
pub fn swatches(
    ui: &Ui,
    rect: Rect,
    label: impl Into<Label>,
    paints: &[Color32],
    current: Option<usize>,
    is_taken: impl Fn(usize) -> bool,
) -> Option<usize> {
    let value = current.map(|index| t!("one-of-several", number = index + 1, count = paints.len()));
    let (response, lit) = control(ui, rect, Role::ColorWell, &label.into(), value.as_deref());
    background(ui, rect, lit);
    let step = take_steps(&response);
    let mut onwards = (0..paints.len() as i32)
        .map(|skipped| step_round(current.unwrap_or(0), step + skipped * step.signum(), paints.len()));
    let mut chosen = onwards.find(|&index| step != 0 && !is_taken(index));
    let strip = rect.shrink2(vec2(INSET - 4.0, 0.0));
    for (index, &paint) in paints.iter().enumerate() {
        let cell = strip.column(index, paints.len(), 0.0);
        if is_taken(index) {
            let stub = shapes::plate_corners(cell.centred(vec2(cell.width() - 4.0, 4.0)));
            ui.painter().add(Shape::convex_polygon(stub, paint, Stroke::NONE));
            continue;
        }
        let pointed_at = response.hover_pos().is_some_and(|pointer| cell.contains(pointer));
        let height = if current == Some(index) || pointed_at { 26.0 } else { 18.0 };
        let outline = if current == Some(index) { Stroke::new(2.0, TEXT) } else { Stroke::new(0.8, FAINT) };
        let corners = shapes::plate_corners(cell.centred(vec2(cell.width() - 1.0, height)));
        ui.painter().add(Shape::convex_polygon(corners, paint, outline));
        if response.clicked() && response.interact_pointer_pos().is_some_and(|pointer| cell.contains(pointer))
        {
            chosen = Some(index);
        }
    }
    chosen.inspect(|_| focus::cue(ui.ctx(), Feedback::Move))
}
