//! Text that is painted at a place, and that tests and screen readers can find.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, Galley, Pos2, Rect, Role, Sense, TextFormat, Ui, Vec2, WidgetInfo, vec2};

use super::romanise;
use super::theme::{self, Type};

const LINE_SPACING: f32 = 1.4;
/// Of a zero's width, which is the widest digit and would leave a one standing alone.
const DIGIT_CELL: f32 = 0.95;

#[derive(Clone)]
#[must_use = "nothing is drawn until it is placed"]
pub struct Text {
    text: String,
    style: Type,
    colour: Color32,
    width: f32,
    rows: usize,
    tabular: bool,
    shadow: bool,
    announced: bool,
}

pub fn text(text: impl ToString, style: Type) -> Text {
    Text {
        text: text.to_string(),
        style,
        colour: theme::TEXT,
        width: f32::INFINITY,
        rows: 1,
        tabular: false,
        shadow: false,
        announced: true,
    }
}

/// The small grey capitals that name a figure or a list.
pub fn caption(words: impl ToString) -> Text {
    text(words, theme::CAPTION).colour(theme::DIM)
}

impl Text {
    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// One line, ending in an ellipsis if it is wider than this.
    pub fn clip(self, width: f32) -> Self {
        self.wrap(width, 1)
    }

    pub fn wrap(self, width: f32, rows: usize) -> Self {
        Self { width: width.max(0.0), rows, ..self }
    }

    /// Makes the type smaller, down to half its size, before it clips.
    pub fn shrink_to(mut self, ui: &Ui, width: f32) -> Self {
        let scale = (width / self.size(ui).x).clamp(0.5, 1.0);
        if scale < 1.0 {
            self.style.size = (self.style.size * scale).floor();
        }
        self.clip(width)
    }

    /// Gives every digit the same width, so that a running number stands still.
    pub fn tabular(self) -> Self {
        Self { tabular: true, ..self }
    }

    /// For text straight over the scene.
    pub fn shadow(self) -> Self {
        Self { shadow: true, ..self }
    }

    /// For text inside a widget that already announces it.
    pub fn silent(self) -> Self {
        Self { announced: false, ..self }
    }

    pub fn size(&self, ui: &Ui) -> Vec2 {
        self.lay_out(ui, Align::LEFT).1
    }

    pub fn left(self, ui: &Ui, rect: Rect) -> Rect {
        self.at(ui, rect.left_center(), Align2::LEFT_CENTER)
    }

    pub fn right(self, ui: &Ui, rect: Rect) -> Rect {
        self.at(ui, rect.right_center(), Align2::RIGHT_CENTER)
    }

    pub fn centre(self, ui: &Ui, rect: Rect) -> Rect {
        self.at(ui, rect.center(), Align2::CENTER_CENTER)
    }

    /// Wraps the text at the top of `space`, and takes from `space` what it used.
    pub fn paragraph(self, ui: &Ui, space: &mut Rect, rows: usize) {
        space.min.y = self.wrap(space.width(), rows).at(ui, space.min, Align2::LEFT_TOP).max.y;
    }

    /// Wraps the text at the top of `space`, with each row in the middle.
    pub fn centred_paragraph(self, ui: &Ui, space: Rect, rows: usize) {
        self.wrap(space.width(), rows).at(ui, space.center_top(), Align2::CENTER_TOP);
    }

    pub fn at(self, ui: &Ui, place: Pos2, anchor: Align2) -> Rect {
        let (pieces, size) = self.lay_out(ui, anchor.x());
        let rect = anchor.anchor_size(place, size);
        let paint = |origin: Pos2, colour| {
            for (x, galley) in &pieces {
                ui.painter().galley(origin + vec2(*x, 0.0), galley.clone(), colour);
            }
        };
        if self.shadow {
            let drop = (self.style.size / 24.0).clamp(1.0, 3.0);
            paint(rect.min + vec2(0.0, drop), Color32::from_black_alpha(self.colour.a() / 2));
        }
        paint(rect.min, self.colour);
        if self.announced && !self.text.is_empty() {
            let id = ui.scope_id().with((&self.text, place.x.to_bits(), place.y.to_bits()));
            ui.interact(rect, id, Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.text));
        }
        rect
    }

    /// Galleys with their offsets from the left edge, and the size of the whole.
    fn lay_out(&self, ui: &Ui, align: Align) -> (Vec<(f32, Arc<Galley>)>, Vec2) {
        if !self.tabular {
            let shown = if self.style.capitals { self.text.to_uppercase() } else { self.text.clone() };
            let galley = self.galley(ui, shown, align);
            let size = galley.size();
            return (vec![(-galley.rect.min.x, galley)], size);
        }
        // egui cannot switch on a font's tabular figures, so each digit is centred in a cell.
        let zero = self.galley(ui, "0".into(), Align::LEFT).size();
        let mut x = 0.0;
        let pieces = self.text.chars().map(|character| {
            let galley = self.galley(ui, character.into(), Align::LEFT);
            let cell = if character.is_ascii_digit() { zero.x * DIGIT_CELL } else { galley.size().x };
            x += cell;
            (x - (cell + galley.size().x) / 2.0, galley)
        });
        (pieces.collect(), vec2(x, zero.y))
    }

    fn galley(&self, ui: &Ui, text: String, halign: Align) -> Arc<Galley> {
        let can_draw = |character| ui.ctx().fonts_mut(|fonts| fonts.has_glyph(&self.style.font(), character));
        let text = romanise::where_needed(text, can_draw);
        let format = TextFormat {
            extra_letter_spacing: self.style.tracking,
            line_height: (self.rows > 1).then_some((self.style.size * LINE_SPACING).round()),
            ..TextFormat::simple(self.style.font(), Color32::PLACEHOLDER)
        };
        ui.painter().layout_job(LayoutJob {
            wrap: TextWrapping {
                max_width: self.width,
                max_rows: self.rows,
                break_anywhere: self.rows == 1,
                ..TextWrapping::default()
            },
            break_on_newline: false,
            halign: if self.rows > 1 { halign } else { Align::LEFT },
            ..LayoutJob::single_section(text, format)
        })
    }
}

/// A caption with a figure under it, at the top left of `rect`.
pub fn fact(ui: &Ui, rect: Rect, name: &str, figure: &str) {
    let name = caption(name).at(ui, rect.min, Align2::LEFT_TOP);
    text(figure, Type::figure(20.0)).shrink_to(ui, rect.width()).at(
        ui,
        name.left_bottom() + vec2(0.0, 2.0),
        Align2::LEFT_TOP,
    );
}
