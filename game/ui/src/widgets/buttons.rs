//! Things that are pressed.

use egui::{Color32, Rect, Response, Role, Shape, Stroke, Ui, Vec2, vec2};

use super::{Label, control, rows, step_round, take_steps};
use crate::focus::Feedback;
use crate::layout::Cut;
use crate::text::text;
use crate::theme::{self, ACCENT, DIM, FAINT, INK, RAISED, RAISED_FOCUS, TEXT, Type};
use crate::{focus, motion, reader, scroll, shapes};

#[must_use = "nothing is drawn until it is shown"]
pub struct Button {
    label: Label,
    name: Option<Label>,
    primary: bool,
    preferred: bool,
    enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<Label>) -> Self {
        Self { label: label.into(), name: None, primary: false, preferred: false, enabled: true }
    }

    /// The thing that a screen is for. It is in the accent colour, and the focus starts on it.
    pub fn primary(label: impl Into<Label>) -> Self {
        Self { primary: true, ..Self::new(label).preferred() }
    }

    /// The focus starts here.
    pub fn preferred(self) -> Self {
        Self { preferred: true, ..self }
    }

    /// What scripts and screen readers call it, where others on the screen have the same label.
    pub fn named(self, name: impl Into<Label>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// The type of a button of this height, and the width that is not for its label.
    fn style(height: f32) -> (Type, f32) {
        (theme::BUTTON.sized((height * 0.38).round().max(13.0)), (0.5 * height).max(18.0))
    }

    /// The `usual` width, or more if `label` would have to shrink much for it, up to half as much again.
    pub fn width_for(ui: &Ui, label: &str, usual: Vec2) -> f32 {
        let (style, padding) = Self::style(usual.y);
        (text(label, style).size(ui).x * 0.88 + padding).ceil().clamp(usual.x, usual.x * 1.5)
    }

    /// Shares `row` out among buttons: equally if their labels allow it, and otherwise by their lengths.
    pub fn row<const N: usize>(ui: &Ui, row: Rect, labels: [&str; N]) -> [Rect; N] {
        let (style, padding) = Self::style(row.height());
        let (places, _) = share_out(row, &labels.map(|label| text(label, style).size(ui).x), padding);
        std::array::from_fn(|index| places[index])
    }

    /// Returns whether it was pressed.
    pub fn show(self, ui: &Ui, rect: Rect) -> bool {
        let (style, padding) = Self::style(rect.height());
        let label = text(&self.label.text, style).fit_in(ui, rect.size() - vec2(padding, 4.0));
        if !self.enabled {
            reader::note_disabled_button(ui.ctx(), rect);
            shapes::plate(ui, rect, RAISED);
            label.colour(FAINT).centre(ui, rect);
            return false;
        }
        let (response, lit) =
            control(ui, rect, Role::Button, self.name.as_ref().unwrap_or(&self.label), None);
        let face = if response.is_pointer_button_down_on() { rect.shrink(1.5) } else { rect };
        if self.preferred {
            focus::prefer(&response);
        }
        if self.primary {
            let ring = shapes::plate_corners(face.expand2(vec2(4.6, 4.0) * lit));
            ui.painter().add(Shape::closed_line(ring, Stroke::new(2.0, TEXT.gamma_multiply(lit))));
            shapes::plate(ui, face, ACCENT);
            label.colour(INK).silent().centre(ui, rect);
        } else {
            shapes::plate(ui, face, theme::HUD_PLATE.blend(RAISED_FOCUS).lerp_to_gamma(TEXT, lit));
            label.colour(TEXT.lerp_to_gamma(INK, lit)).silent().centre(ui, rect);
        }
        response.clicked()
    }
}

/// From the edge of a menu to its words.
pub const MENU_INDENT: f32 = 24.0;

/// A large word in a menu, under which a plate slides when it has the focus.
pub fn menu_item(ui: &Ui, rect: Rect, label: impl Into<Label>) -> Response {
    let label = label.into();
    let (response, lit) = control(ui, rect, Role::Button, &label, None);
    let plate = rect.with_max_x(rect.min.x + rect.width() * (1.0 - motion::slide(ui, 0.4) * (1.0 - lit)));
    shapes::plate(ui, plate, ACCENT.gamma_multiply(lit));
    text(label.text, Type::display((rect.height() * 0.58).round()))
        .shrink_to(ui, rect.width() - 2.0 * MENU_INDENT - 24.0)
        .colour(TEXT.lerp_to_gamma(INK, lit))
        .silent()
        .left(ui, rect.translate(vec2(MENU_INDENT + motion::slide(ui, 6.0) * lit, 0.0)));
    let arrow = plate.right_center() - vec2(MENU_INDENT + 8.0, 0.0);
    shapes::chevron(ui, arrow, Vec2::RIGHT, rect.height() * 0.32, INK.gamma_multiply(lit));
    response
}

/// A row of a list that can be pressed. The caller draws what is on it.
pub fn list_item(ui: &Ui, rect: Rect, label: impl Into<Label>) -> Response {
    let (response, lit) = control(ui, rect, Role::Button, &label.into(), None);
    rows::background(ui, rect, lit);
    response
}

/// A cell of a table that shows a value and can be pressed.
pub fn slot(ui: &Ui, rect: Rect, label: impl Into<Label>, value: &str, colour: Color32) -> Response {
    let (response, lit) = control(ui, rect, Role::Button, &label.into(), Some(value));
    rows::background(ui, rect, lit);
    text(value, theme::STRONG.sized(15.0))
        .colour(colour)
        .fit_in(ui, rect.size() - vec2(12.0, 2.0))
        .silent()
        .centre(ui, rect);
    response
}

/// A place in `strip` for words of each of these widths, and the scale at which they all fit. The places are equal if
/// the words allow it.
fn share_out(mut strip: Rect, widths: &[f32], padding: f32) -> (Vec<Rect>, f32) {
    let (count, total) = (widths.len() as f32, widths.iter().sum::<f32>().max(1.0));
    let equal = strip.width() / count;
    let are_equal = widths.iter().all(|width| width + padding <= equal);
    let scale = ((strip.width() - count * padding) / total).clamp(0.6, 1.0);
    let spare = (strip.width() - total * scale) / count;
    let places =
        widths.iter().map(|width| strip.cut_left(if are_equal { equal } else { width * scale + spare }));
    (places.collect(), scale)
}

/// A strip of tabs, which is one stop for the focus. Returns the chosen one.
pub fn tabs(ui: &Ui, rect: Rect, label: impl Into<Label>, names: &[String], current: usize) -> usize {
    let (response, lit) =
        control(ui, rect, Role::TabList, &label.into(), names.get(current).map(String::as_str));
    let mut chosen = step_round(current, take_steps(&response), names.len());
    let seconds = motion::slide(ui, theme::FOCUS_SECONDS);
    let place = ui.ctx().animate_value_with_time(response.id, current as f32, seconds);
    let widths = Vec::from_iter(names.iter().map(|name| text(name, theme::BUTTON).size(ui).x));
    let (tabs, scale) = share_out(rect, &widths, 22.0);
    let style = theme::BUTTON.sized((theme::BUTTON.size * scale).floor());
    let tab_at = |place: f32| tabs.get(place as usize).copied().unwrap_or(rect);
    let marker = tab_at(place.floor()).lerp_towards(&tab_at(place.ceil()), place.fract());
    if focus::holds(&response) {
        scroll::aim_at(ui.ctx(), marker);
    }
    shapes::plate(ui, rect, theme::PANEL);
    shapes::plate(ui, marker, ACCENT);
    let ring = shapes::plate_corners(marker.expand2(vec2(4.6, 4.0) * lit));
    ui.painter().add(Shape::closed_line(ring, Stroke::new(2.0, TEXT.gamma_multiply(lit))));
    for (index, (name, &tab)) in names.iter().zip(&tabs).enumerate() {
        let pointed_at = response.hover_pos().is_some_and(|pointer| tab.contains(pointer));
        let on_marker = (1.0 - (place - index as f32).abs()).max(0.0);
        let colour = if pointed_at { TEXT } else { DIM }.lerp_to_gamma(INK, on_marker);
        text(name, style).colour(colour).centre(ui, tab);
        if response.clicked() && response.interact_pointer_pos().is_some_and(|pointer| tab.contains(pointer))
        {
            chosen = index;
        }
    }
    if chosen != current {
        focus::cue(ui.ctx(), Feedback::Move);
    }
    chosen
}
