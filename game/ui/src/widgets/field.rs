//! A line of typed text.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, EventFilter, Frame, Id, Key, Margin, Rect, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, vec2,
};
use hairpin_input::Device;

use super::Label;
use super::pad_keyboard::{self, Typing};
use super::rows::INSET;
use crate::focus;
use crate::text::text;
use crate::theme::{self, ACCENT, DIM, FAINT, LINE, RADIUS, TEXT, Type};

#[must_use = "nothing is drawn until it is shown"]
pub struct Field {
    label: Label,
    placeholder: String,
    /// In characters.
    limit: usize,
    style: Type,
    shows_label: bool,
    preferred: bool,
    secret: bool,
}

pub struct Edit {
    /// The player pressed Enter.
    pub submitted: bool,
    /// The player is still in the field, so what it holds may be half typed.
    pub active: bool,
}

impl Field {
    pub fn new(label: impl Into<Label>, limit: usize) -> Self {
        Self {
            label: label.into(),
            placeholder: String::new(),
            limit,
            style: theme::STRONG,
            shows_label: true,
            preferred: false,
            secret: false,
        }
    }

    /// Shows this while the field is empty, and no label beside it.
    pub fn placeholder(self, placeholder: &str) -> Self {
        Self { placeholder: placeholder.to_owned(), shows_label: false, ..self }
    }

    pub fn style(self, style: Type) -> Self {
        Self { style, ..self }
    }

    /// The focus starts here.
    pub fn preferred(self) -> Self {
        Self { preferred: true, ..self }
    }

    pub fn secret(self) -> Self {
        Self { secret: true, ..self }
    }

    pub fn show(self, ui: &mut Ui, rect: Rect, value: &mut String) -> Edit {
        let id = ui.scope_id().with((&self.label.id, "field"));
        let ctx = ui.ctx().clone();
        let focused = ctx.memory(|memory| memory.has_focus(id));
        let entered = focused && focus::take_key(&ctx, Key::Enter);
        let by_pad = focus::device(&ctx) == Device::Pad;

        let background = ui.painter().add(egui::Shape::Noop);
        let mut space = rect.shrink2(vec2(INSET, 0.0));
        if self.shows_label {
            let label =
                text(&self.label.text, theme::BODY).fit_in(ui, vec2(space.width() * 0.6, space.height()));
            space.min.x = label.colour(DIM).silent().left(ui, space).max.x + 12.0;
        }
        if value.is_empty() {
            text(&self.placeholder, self.style)
                .colour(FAINT.gamma_multiply(0.7))
                .clip(space.width())
                .silent()
                .left(ui, space.translate(vec2(3.0, 0.0)));
        }
        // A margin is too small a number to hold a long label.
        let is_long = space.min.x - rect.min.x > f32::from(i8::MAX);
        let typed = if is_long { rect.with_min_x(space.min.x - 6.0) } else { rect };
        let editor = TextEdit::singleline(value)
            .id(id)
            .frame(Frame::NONE.inner_margin(Margin {
                left: (space.min.x - typed.min.x) as i8,
                right: INSET as i8,
                ..Margin::ZERO
            }))
            .font(self.style.font())
            .text_color(TEXT)
            .char_limit(self.limit)
            .password(self.secret)
            .align(Align2::LEFT_CENTER)
            .desired_width(typed.width())
            .min_size(typed.size())
            .event_filter(EventFilter { horizontal_arrows: true, ..EventFilter::default() });
        let response =
            ui.new_child(UiBuilder::new().max_rect(typed)).add(editor).accessible_name(&self.label.text);
        self.label.identify(&response);
        let lit = focus::stop_for_typing(ui, &response);
        if self.preferred {
            focus::prefer(&response);
        }
        if !focused && !focus::holds(&response) {
            select_all(&ctx, id, value);
        }

        let outline = Stroke::new(1.0 + lit, LINE.lerp_to_gamma(ACCENT, lit));
        let well = egui::Color32::from_black_alpha(110);
        ui.painter()
            .set(background, egui::epaint::RectShape::new(rect, RADIUS, well, outline, StrokeKind::Inside));

        let prompt = pad_keyboard::Prompt { title: self.label, limit: self.limit, secret: self.secret };
        let typing = pad_keyboard::show(ui, id, entered && by_pad, prompt, value);
        Edit {
            submitted: entered && !by_pad || typing == Typing::Done,
            active: focus::holds(&response) || typing == Typing::Open,
        }
    }
}

/// Whoever arrives by key and types replaces what the field holds.
fn select_all(ctx: &egui::Context, id: Id, value: &str) {
    if let Some(mut state) = TextEdit::load_state(ctx, id) {
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(value.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ctx, id);
    }
}
