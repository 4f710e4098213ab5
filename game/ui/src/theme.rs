//! The one look of every screen: colours, type and scale.
//!
//! Sizes are in points on a canvas of at least [`CANVAS`], which is scaled to fit the window.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, Vec2, vec2};

pub const CANVAS: Vec2 = vec2(1280.0, 720.0);

pub const ACCENT: Color32 = Color32::from_rgb(255, 196, 30);
/// The darkest colour: behind everything, and text on a bright plate.
pub const INK: Color32 = Color32::from_rgb(10, 13, 21);
pub const TEXT: Color32 = Color32::from_rgb(245, 246, 250);
pub const DIM: Color32 = Color32::from_rgb(176, 184, 201);
pub const FAINT: Color32 = Color32::from_rgb(124, 133, 153);
/// It has enough blue to differ from [`BAD`] for someone who cannot tell green from red.
pub const GOOD: Color32 = Color32::from_rgb(48, 226, 180);
pub const BAD: Color32 = Color32::from_rgb(255, 98, 92);
/// Paler than [`BAD`], for a whole sentence that says what went wrong.
pub const PROBLEM: Color32 = Color32::from_rgb(251, 165, 163);

pub const PANEL: Color32 = Color32::from_rgba_premultiplied(10, 13, 21, 222);
/// Lighter than a panel, so that the road shows through.
pub const HUD_PLATE: Color32 = Color32::from_rgba_premultiplied(8, 10, 17, 196);
pub const DIALOG: Color32 = Color32::from_rgb(19, 23, 35);
/// A control on a panel.
pub const RAISED: Color32 = Color32::from_rgba_premultiplied(15, 17, 21, 21);
pub const RAISED_FOCUS: Color32 = Color32::from_rgba_premultiplied(33, 36, 43, 43);
pub const LINE: Color32 = Color32::from_rgba_premultiplied(32, 34, 40, 40);

pub const MARGIN: f32 = 36.0;
pub const PADDING: f32 = 20.0;
pub const GAP: f32 = 6.0;
/// Between two panels.
pub const GUTTER: f32 = 12.0;
pub const ROW: f32 = 40.0;
pub const BUTTON_HEIGHT: f32 = 52.0;
pub const RADIUS: f32 = 4.0;
/// How far a plate leans for each point of height. It matches the italic's angle.
pub const LEAN: f32 = 0.17;

pub const FOCUS_SECONDS: f32 = 0.1;
pub const PAGE_SECONDS: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Face {
    Regular,
    Bold,
    /// Heavy italic, for all that should be read at a glance.
    Display,
}

impl Face {
    fn family(self) -> FontFamily {
        static NAMED: std::sync::LazyLock<[FontFamily; 2]> =
            std::sync::LazyLock::new(|| ["bold", "display"].map(|name| FontFamily::Name(name.into())));
        match self {
            Self::Regular => FontFamily::Proportional,
            Self::Bold => NAMED[0].clone(),
            Self::Display => NAMED[1].clone(),
        }
    }

    fn data(self) -> FontData {
        use damascene_fonts_inter::{INTER_VARIABLE, INTER_VARIABLE_ITALIC};
        let (file, weight, optical_size) = match self {
            Self::Regular => (INTER_VARIABLE, 460.0, 14.0),
            Self::Bold => (INTER_VARIABLE, 680.0, 14.0),
            Self::Display => (INTER_VARIABLE_ITALIC, 860.0, 26.0),
        };
        let coords = VariationCoords::new([("wght", weight), ("opsz", optical_size)]);
        // Four copies of each large letter, a quarter of a pixel apart, would be most of the lettering's texture.
        let subpixel_binning = Some(!matches!(self, Self::Display));
        FontData {
            tweak: FontTweak { coords, subpixel_binning, ..FontTweak::default() },
            ..FontData::from_static(file)
        }
    }
}

/// A style of text.
#[derive(Clone, Copy, Debug)]
pub struct Type {
    face: Face,
    pub size: f32,
    /// Extra space between letters, in points.
    pub tracking: f32,
    pub capitals: bool,
}

impl Type {
    const fn new(face: Face, size: f32) -> Self {
        Self { face, size, tracking: 0.0, capitals: false }
    }

    /// The heavy italic in capitals.
    pub const fn display(size: f32) -> Self {
        Self { capitals: true, ..Self::figure(size) }
    }

    /// The heavy italic as written, for numbers with units and for players' names.
    pub const fn figure(size: f32) -> Self {
        Self::new(Face::Display, size)
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn font(self) -> FontId {
        FontId::new(self.size, self.face.family())
    }
}

pub const TITLE: Type = Type::display(40.0);
pub const HEADING: Type = Type::display(26.0);
pub const BUTTON: Type = Type { tracking: 0.5, ..Type::display(18.0) };
pub const STRONG: Type = Type::new(Face::Bold, 16.0);
pub const BODY: Type = Type::new(Face::Regular, 16.0);
pub const SMALL: Type = Type::new(Face::Regular, 13.5);
/// The small capitals over a figure or a list.
pub const CAPTION: Type = Type { tracking: 1.3, capitals: true, ..Type::new(Face::Bold, 11.5) };

/// Gives a context the game's fonts and style.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for face in [Face::Regular, Face::Bold, Face::Display] {
        let name = format!("Inter {face:?}");
        fonts.font_data.insert(name.clone(), Arc::new(face.data()));
        fonts.families.insert(face.family(), vec![name]);
    }
    ctx.set_fonts(fonts);
    super::system_fonts::install(ctx);

    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
    // Of egui's own widgets only the text editor and the scroll bar are used.
    ctx.all_styles_mut(|style| {
        style.visuals.selection.bg_fill = ACCENT;
        style.visuals.selection.stroke = Stroke::new(1.0, INK);
        style.visuals.text_cursor.stroke = Stroke::new(2.0, ACCENT);
        style.visuals.weak_text_color = Some(FAINT);
        style.visuals.extreme_bg_color = RAISED;
        style.spacing.scroll.bar_width = 5.0;
        style.spacing.scroll.floating_width = 3.0;
        style.spacing.scroll.dormant_handle_opacity = 0.6;
        style.animation_time = FOCUS_SECONDS;
    });
}

/// The largest scale at which the whole canvas fits a window of this many pixels.
pub fn pixels_per_point(size: [u32; 2]) -> f32 {
    scale_to_fit(CANVAS, size)
}

pub fn scale_to_fit(canvas: Vec2, [width, height]: [u32; 2]) -> f32 {
    /// Below this nothing can be read anyway, and glyphs would round to no size at all.
    const SMALLEST: f32 = 0.25;
    /// Each new scale draws every glyph again, so a window being resized moves in steps.
    const STEPS: f32 = 32.0;
    let fit = (width as f32 / canvas.x).min(height as f32 / canvas.y);
    ((fit * STEPS).floor() / STEPS).max(SMALLEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_canvas_fits_every_screen() {
        assert_eq!(pixels_per_point([1280, 720]), 1.0);
        assert_eq!(pixels_per_point([3840, 2160]), 3.0);
        assert_eq!(pixels_per_point([5120, 1440]), 2.0, "an ultrawide scales by its height");
        assert_eq!(pixels_per_point([1280, 1024]), 1.0, "a squarer screen scales by its width");
        assert!(pixels_per_point([0, 0]) > 0.0);
    }
}
