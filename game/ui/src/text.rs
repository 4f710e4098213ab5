//! Text that is painted at a place, and that tests and screen readers can find.
//!
//! Text that is too long for its room is drawn a little smaller before it is cut off, so that a layout that was made
//! for English holds in other languages.

use std::panic::Location;
use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, Galley, Pos2, Rect, Role, Sense, TextFormat, Ui, Vec2, WidgetInfo, vec2};

use super::audit::{self, NotedText, Painted};
use super::theme::{self, Type};
use super::{line_breaks, romanise};

/// Only [`Text::shrink_to`] makes type smaller than this.
pub const SMALLEST_READABLE: f32 = 10.0;
/// The share of its size down to which any text shrinks to fit.
const LEAST_SCALE: f32 = 0.75;
/// A headline can shrink to this size, however large it was.
const LARGE: f32 = 16.0;
const LINE_SPACING: f32 = 1.4;
/// For two rows in a control that was made for one.
const TIGHT_SPACING: f32 = 1.12;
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
    /// Whether it ends in an ellipsis where it is too long even at `least_size`. Otherwise it sticks out.
    elides: bool,
    asked_size: f32,
    least_size: f32,
    spacing: f32,
    made_at: &'static Location<'static>,
    tabular: bool,
    shadow: bool,
    announced: bool,
}

struct Layout {
    /// Galleys with their offsets from the left edge.
    pieces: Vec<(f32, Arc<Galley>)>,
    size: Vec2,
    style: Type,
    is_too_long: bool,
}

#[cfg_attr(debug_assertions, track_caller)]
pub fn text(text: impl ToString, style: Type) -> Text {
    Text {
        text: text.to_string(),
        style,
        colour: theme::TEXT,
        width: f32::INFINITY,
        rows: 1,
        elides: false,
        asked_size: style.size,
        least_size: (style.size * LEAST_SCALE).max(SMALLEST_READABLE),
        spacing: LINE_SPACING,
        made_at: Location::caller(),
        tabular: false,
        shadow: false,
        announced: true,
    }
}

/// The small grey capitals that name a figure or a list.
#[cfg_attr(debug_assertions, track_caller)]
pub fn caption(words: impl ToString) -> Text {
    text(words, theme::CAPTION).colour(theme::DIM)
}

impl Text {
    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// One line, ending in an ellipsis if it cannot shrink to this width.
    pub fn clip(self, width: f32) -> Self {
        self.wrap(width, 1)
    }

    pub fn wrap(self, width: f32, rows: usize) -> Self {
        Self { width: width.max(0.0), rows, elides: true, ..self }
    }

    /// Makes the type smaller, down to half its size or less if it is large, before it clips.
    pub fn shrink_to(self, ui: &Ui, width: f32) -> Self {
        let clipped = Self { least_size: (self.style.size / 2.0).min(LARGE), ..self }.clip(width);
        Self { style: clipped.lay_out(ui, Align::LEFT).style, ..clipped }
    }

    /// For a control's words: on one line if they shrink only a little, and otherwise on two if there is the height.
    pub fn fit_in(self, ui: &Ui, room: Vec2) -> Self {
        let one = Self { least_size: (self.style.size * 0.8).max(SMALLEST_READABLE), ..self }.clip(room.x);
        if one.fits(ui) {
            return one;
        }
        let size = (one.style.size * 0.85).max(SMALLEST_READABLE).min(room.y / (2.0 * TIGHT_SPACING)).floor();
        let least_size = (one.style.size * 0.6).max(SMALLEST_READABLE);
        let two =
            Self { style: one.smaller(size), least_size, rows: 2, spacing: TIGHT_SPACING, ..one.clone() };
        let (one, of_two) = (one.shrink_to(ui, room.x), two.lay_out(ui, Align::LEFT));
        let is_better = size >= least_size && !of_two.is_too_long && of_two.style.size > one.style.size;
        if is_better { two } else { one }
    }

    /// Whether all of it is shown in the room that it has been given.
    pub fn fits(&self, ui: &Ui) -> bool {
        !self.lay_out(ui, Align::LEFT).is_too_long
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
        self.lay_out(ui, Align::LEFT).size
    }

    pub fn left(self, ui: &Ui, rect: Rect) -> Rect {
        self.within(rect).at(ui, rect.left_center(), Align2::LEFT_CENTER)
    }

    pub fn right(self, ui: &Ui, rect: Rect) -> Rect {
        self.within(rect).at(ui, rect.right_center(), Align2::RIGHT_CENTER)
    }

    pub fn centre(self, ui: &Ui, rect: Rect) -> Rect {
        self.within(rect).at(ui, rect.center(), Align2::CENTER_CENTER)
    }

    /// A rectangle with no width is only a place.
    fn within(self, rect: Rect) -> Self {
        if self.elides || rect.width() <= 0.0 { self } else { Self { width: rect.width(), ..self } }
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
        let layout = self.lay_out(ui, anchor.x());
        let rect = anchor.anchor_size(place, layout.size);
        if audit::is_on() && self.colour.a() > 0 && ui.opacity() > 0.0 {
            self.note(&layout, Some(Self::painted(ui, &layout, rect.min)));
        }
        let paint = |origin: Pos2, colour| {
            for (x, galley) in &layout.pieces {
                ui.painter().galley(origin + vec2(*x, 0.0), galley.clone(), colour);
            }
        };
        if self.shadow {
            let drop = (self.style.size / 24.0).clamp(1.0, 3.0);
            paint(rect.min + vec2(0.0, drop), Color32::from_black_alpha(self.colour.a() / 2));
        }
        paint(rect.min, self.colour);
        if self.announced && !self.text.is_empty() {
            super::reader::note_text(ui, &self.text, self.style, self.colour);
            let id = ui.scope_id().with((&self.text, place.x.to_bits(), place.y.to_bits()));
            ui.interact(rect, id, Sense::hover())
                .widget_info(|| WidgetInfo::labeled(Role::Label, true, &self.text));
        }
        rect
    }

    /// For a value that a control does not show now, and that has to fit as well.
    pub(crate) fn note_unshown(&self, ui: &Ui) {
        self.note(&self.lay_out(ui, Align::LEFT), None);
    }

    fn note(&self, layout: &Layout, painted: Option<Painted>) {
        let Self { asked_size, made_at, width, rows, .. } = *self;
        let (text, size, is_too_long) = (self.text.clone(), layout.style.size, layout.is_too_long);
        let noted = NotedText { text, made_at, asked_size, size, room: (width, rows), is_too_long, painted };
        audit::note(|notes| notes.texts.push(noted));
    }

    fn painted(ui: &Ui, layout: &Layout, origin: Pos2) -> Painted {
        let inks = layout.pieces.iter().map(|(x, galley)| galley.mesh_bounds.translate(vec2(*x, 0.0)));
        let (ink, layer) = (inks.fold(Rect::NOTHING, Rect::union).translate(origin.to_vec2()), ui.layer_id());
        let shape = ui.ctx().graphics(|layers| layers.get(layer).map_or(0, |shapes| shapes.next_idx().0));
        Painted { ink, clip: ui.clip_rect(), layer, shape }
    }

    /// Its letters also move closer together.
    fn smaller(&self, size: f32) -> Type {
        let mut style = self.style.sized(size);
        style.tracking /= 2.0;
        style
    }

    /// In the largest type that fits, or else in the smallest that it may have.
    fn lay_out(&self, ui: &Ui, align: Align) -> Layout {
        let mut layout = self.lay_out_in(ui, self.style, align);
        if !layout.is_too_long || self.style.size <= self.least_size {
            return layout;
        }
        // Each size has its own glyphs in the lettering's texture, so few are used.
        let step = if self.style.size < 14.0 { 0.5 } else { (self.style.size / 16.0).round() };
        let mut size = self.style.size - step;
        if self.rows == 1 {
            let unclipped =
                Self { elides: false, ..self.clone() }.lay_out_in(ui, self.smaller(self.style.size), align);
            size = (self.style.size * (self.width / unclipped.size.x).min(1.0) / step).floor() * step;
        }
        while layout.is_too_long && layout.style.size > self.least_size {
            layout = self.lay_out_in(ui, self.smaller(size.max(self.least_size)), align);
            size = layout.style.size - step;
        }
        layout
    }

    fn lay_out_in(&self, ui: &Ui, style: Type, align: Align) -> Layout {
        let is_too_wide = |width: f32| width > self.width + 1.0;
        if !self.tabular {
            let shown = if style.capitals { self.text.to_uppercase() } else { self.text.clone() };
            let galley = self.galley(ui, shown, style, align);
            let size = galley.size();
            let is_too_long = galley.elided || is_too_wide(size.x) || line_breaks::breaks_a_word(&galley);
            return Layout { pieces: vec![(-galley.rect.min.x, galley)], size, style, is_too_long };
        }
        // egui cannot switch on a font's tabular figures, so each digit is centred in a cell.
        let zero = self.galley(ui, "0".into(), style, Align::LEFT).size();
        let mut x = 0.0;
        let pieces = self.text.chars().map(|character| {
            let galley = self.galley(ui, character.into(), style, Align::LEFT);
            let cell = if character.is_ascii_digit() { zero.x * DIGIT_CELL } else { galley.size().x };
            x += cell;
            (x - (cell + galley.size().x) / 2.0, galley)
        });
        Layout { pieces: pieces.collect(), size: vec2(x, zero.y), style, is_too_long: is_too_wide(x) }
    }

    fn galley(&self, ui: &Ui, text: String, style: Type, halign: Align) -> Arc<Galley> {
        let can_draw = |character| ui.ctx().fonts_mut(|fonts| fonts.has_glyph(&style.font(), character));
        let text = romanise::where_needed(text, can_draw);
        let is_broken_here = self.rows > 1 && text.contains(line_breaks::has_no_spaces);
        let lay_out = |text| {
            let format = TextFormat {
                extra_letter_spacing: style.tracking,
                line_height: (self.rows > 1).then_some((style.size * self.spacing).round()),
                ..TextFormat::simple(style.font(), Color32::PLACEHOLDER)
            };
            ui.painter().layout_job(LayoutJob {
                wrap: TextWrapping {
                    max_width: if self.elides { self.width } else { f32::INFINITY },
                    max_rows: self.rows,
                    break_anywhere: self.rows == 1,
                    ..TextWrapping::default()
                },
                break_on_newline: is_broken_here,
                halign: if self.rows > 1 { halign } else { Align::LEFT },
                ..LayoutJob::single_section(text, format)
            })
        };
        if !is_broken_here {
            return lay_out(text);
        }
        let mut galley = lay_out(text.replace('\n', " "));
        // Each mend settles one more row.
        for _ in 1..self.rows {
            let Some(text) = line_breaks::mended(&galley) else { break };
            galley = lay_out(text);
        }
        galley
    }
}

/// A caption with a figure under it, at the top left of `rect`.
#[cfg_attr(debug_assertions, track_caller)]
pub fn fact(ui: &Ui, rect: Rect, name: &str, figure: &str) {
    let name = caption(name);
    // A name that needs two rows grows upwards, so that the figure keeps its place.
    let foot = rect.min + vec2(0.0, name.size(ui).y);
    let name = name.fit_in(ui, vec2(rect.width(), 24.0)).at(ui, foot, Align2::LEFT_BOTTOM);
    text(figure, Type::figure(20.0)).shrink_to(ui, rect.width()).at(
        ui,
        name.left_bottom() + vec2(0.0, 2.0),
        Align2::LEFT_TOP,
    );
}
