//! Things that are pressed.

use egui::{Color32, Rect, Response, Role, Shape, Stroke, Ui, Vec2, vec2};

use super::{Label, control, rows, step_round};
use crate::focus::Feedback;
use crate::layout::Cut;
use crate::text::text;
use crate::theme::{self, ACCENT, DIM, FAINT, INK, RAISED, RAISED_FOCUS, TEXT, Type};
use crate::{focus, shapes};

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

    /// Returns whether it was pressed.
    pub fn show(self, ui: &Ui, rect: Rect) -> bool {
        let style = theme::BUTTON.sized((rect.height() * 0.38).round().max(13.0));
        let label =
            text(&self.label.text, style).shrink_to(ui, rect.width() - (0.7 * rect.height()).max(20.0));
        if !self.enabled {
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
    let plate = rect.with_max_x(rect.min.x + rect.width() * (0.6 + 0.4 * lit));
    shapes::plate(ui, plate, ACCENT.gamma_multiply(lit));
    text(label.text, Type::display((rect.height() * 0.58).round()))
        .colour(TEXT.lerp_to_gamma(INK, lit))
        .silent()
        .left(ui, rect.translate(vec2(MENU_INDENT + 6.0 * lit, 0.0)));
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
        .shrink_to(ui, rect.width() - 12.0)
        .silent()
        .centre(ui, rect);
    response
}

/// A strip of tabs, which is one stop for the focus. Returns the chosen one.
pub fn tabs(ui: &Ui, rect: Rect, label: impl Into<Label>, names: &[String], current: usize) -> usize {
    let (response, lit) =
        control(ui, rect, Role::TabList, &label.into(), names.get(current).map(String::as_str));
    let mut chosen = step_round(current, focus::take_sideways(&response), names.len());
    let place = ui.ctx().animate_value_with_time(response.id, current as f32, theme::FOCUS_SECONDS);
    let marker = rect.column(0, names.len(), 0.0);
    let marker = marker.translate(vec2(marker.width() * place, 0.0));
    shapes::plate(ui, rect, theme::PANEL);
    shapes::plate(ui, marker, ACCENT);
    let ring = shapes::plate_corners(marker.expand2(vec2(4.6, 4.0) * lit));
    ui.painter().add(Shape::closed_line(ring, Stroke::new(2.0, TEXT.gamma_multiply(lit))));
    for (index, name) in names.iter().enumerate() {
        let tab = rect.column(index, names.len(), 0.0);
        let pointed_at = response.hover_pos().is_some_and(|pointer| tab.contains(pointer));
        let on_marker = (1.0 - (place - index as f32).abs()).max(0.0);
        let colour = if pointed_at { TEXT } else { DIM }.lerp_to_gamma(INK, on_marker);
        text(name, theme::BUTTON).colour(colour).centre(ui, tab);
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
