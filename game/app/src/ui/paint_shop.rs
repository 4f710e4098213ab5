//! Every choice about a car's looks, in one panel that any screen can hold.

use std::sync::LazyLock;

use egui::{Color32, Event, Id, Rect, Shape, Stroke, Ui, vec2};
use hairpin_room::{Colour, Livery, Paintwork, Pattern, RimColour, Rims};
use hairpin_scene::car::{Patch, pattern_thumbnail, rim_colour, rims_thumbnail, second_colour};
use hairpin_sim::CarSpec;
use hairpin_tour::{Reward, Tour};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::caption;
use hairpin_ui::theme::{GAP, INK, ROW};
use hairpin_ui::widgets::{self, Row, Tiles};
use hairpin_ui::{focus, t};

use super::choices::paints;
use super::figures;
use crate::wording::{self, Worded};

/// The least that it needs.
pub(crate) const SIZE: egui::Vec2 = vec2(430.0, 544.0);
const GLASS: Color32 = Color32::from_rgb(38, 48, 62);
const TYRE: Color32 = Color32::from_rgb(44, 45, 50);
const ALLOY: Color32 = Color32::from_rgb(190, 194, 202);
/// A digit that is typed within this many seconds of another makes one number with it.
const SECOND_DIGIT: f64 = 1.5;

static PATTERNS: LazyLock<[Vec<Patch>; Pattern::ALL.len()]> =
    LazyLock::new(|| Pattern::ALL.map(pattern_thumbnail));

pub(crate) struct PaintShop<'a> {
    /// The one whose rims are pictured.
    pub(crate) car: &'a CarSpec,
    /// The main colours that others have, and that cannot be chosen.
    pub(crate) taken: &'a [Colour],
    /// From the tour. The patterns that they have won are offered too.
    pub(crate) stars: u32,
}

impl PaintShop<'_> {
    pub(crate) fn show(&self, ui: &Ui, mut space: Rect, colour: &mut Colour, livery: &mut Livery) {
        let heading =
            |space: &mut Rect, words| caption(words).left(ui, space.row(14.0, 3.0).shrink2(vec2(4.0, 0.0)));
        heading(&mut space, t!("paint-main-colour"));
        *colour = paints(ui, space.row(ROW, GAP), *colour, self.taken).map_or(*colour, Colour);
        let second = livery.second.filter(|second| second != colour);
        heading(
            &mut space,
            if second.is_some() { t!("paint-second-colour") } else { t!("paint-second-automatic") },
        );
        let current = Colour::PALETTE.iter().position(|paint| Some(*paint) == second);
        let (strip, palette) = (space.row(ROW, GAP), Colour::PALETTE.map(figures::paint));
        let is_main = |index: usize| Colour::PALETTE[index] == *colour;
        let chosen = widgets::swatches(ui, strip, t!("paint-second-colour"), &palette, current, is_main);
        livery.second = chosen.map(|index| Colour::PALETTE[index]).or(livery.second);

        let paintwork = Paintwork { colour: *colour, livery: *livery, number: 0 };
        let [number, finish, rims] = [ROW, ROW, 88.0].map(|height| {
            let row = space.cut_bottom(height);
            space.cut_bottom(GAP);
            row
        });
        let colours = [*colour, second_colour(paintwork)].map(figures::paint);
        let is_offered = |it: &Pattern| {
            *it == livery.pattern || Tour::built_in().price(Reward::Pattern(*it)) <= self.stars
        };
        let patterns = Vec::from_iter(Pattern::ALL.into_iter().filter(is_offered));
        let grid = (&*patterns, patterns.len().div_ceil(4));
        livery.pattern = tiles(ui, space, t!("paint-pattern"), grid, livery.pattern, |index, tile| {
            pattern_picture(ui, tile, patterns[index], colours);
        });
        let metal = rim_colour(paintwork).map_or(ALLOY, figures::paint);
        livery.rims = tiles(ui, rims, t!("paint-rims"), (&Rims::ALL, 8), livery.rims, |index, tile| {
            wheel(ui, tile, &rims_thumbnail(self.car, Rims::ALL[index]), metal);
        });
        Row::new(ui, finish, t!("paint-rim-colour"))
            .choice(&mut livery.rim_colour, &wording::named(RimColour::ALL));
        race_number(ui, number, livery);
    }
}

fn tiles<T: Copy + PartialEq + Worded>(
    ui: &Ui,
    rect: Rect,
    label: impl Into<widgets::Label>,
    (all, columns): (&[T], usize),
    value: T,
    picture: impl Fn(usize, Rect),
) -> T {
    let (names, current) =
        (Vec::from_iter(all.iter().map(T::worded)), all.iter().position(|it| *it == value));
    all[Tiles { label: label.into(), names: &names, columns, current: current.unwrap_or(0) }
        .show(ui, rect, picture)]
}

/// It is dragged, stepped or typed.
fn race_number(ui: &Ui, rect: Rect, livery: &mut Livery) {
    let (wanted, id) = (livery.wanted_number().unwrap_or(0), Id::unique("typed-number"));
    let mut number = i16::from(wanted);
    let worded =
        |number: String| if number == "0" { t!("paint-any-number") } else { t!("paint-number-is", number) };
    Row::new(ui, rect, t!("paint-number")).wide().slider(
        &mut number,
        0..=Livery::MAX_NUMBER.into(),
        1,
        worded,
    );
    let (now, mut digits) = (ui.input(|input| input.time), Vec::new());
    if !ui.ctx().text_edit_focused() {
        let typed =
            |event: &Event| if let Event::Text(text) = event { text.parse::<u8>().ok() } else { None };
        digits =
            ui.input(|input| input.events.iter().filter_map(typed).filter(|digit| *digit < 10).collect());
    }
    for digit in digits.into_iter().map(i16::from) {
        let first = ui.data_mut(|data| data.remove_temp::<f64>(id)).filter(|then| now - then < SECOND_DIGIT);
        number = if first.is_some() && number < 10 { number * 10 + digit } else { digit };
        if first.is_none() {
            ui.data_mut(|data| data.insert_temp(id, now));
        }
        focus::send_to(ui.ctx(), rect);
    }
    if number != i16::from(wanted) {
        livery.number = number as u8;
    }
}

fn polygon(ui: &Ui, tile: Rect, scale: f32, corners: &[glam::Vec2], fill: Color32) {
    let corners = corners.iter().map(|corner| tile.center() + vec2(corner.x, corner.y) * scale);
    // egui softens the edge of a polygon on the right side only if it runs clockwise.
    let mut corners = Vec::from_iter(corners);
    let area: f32 =
        corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| a.x * b.y - b.x * a.y).sum();
    if area < 0.0 {
        corners.reverse();
    }
    // The soft edge of a sliver would reach far beyond its tip.
    let clip = Rect::from_points(&corners).expand(1.0);
    ui.painter().with_clip_rect(clip).add(Shape::convex_polygon(corners, fill, Stroke::NONE));
}

/// On a toy car.
pub(super) fn pattern_picture(ui: &Ui, tile: Rect, pattern: Pattern, colours: [Color32; 2]) {
    let scale = (tile.width() * 0.47).min(tile.height() * 0.92);
    for Patch { corners, colour, light } in &PATTERNS[pattern as usize] {
        let fill = INK.lerp_to_gamma(colour.map_or(GLASS, |colour| colours[colour]), *light);
        polygon(ui, tile, scale, corners, fill);
    }
}

fn wheel(ui: &Ui, tile: Rect, spokes: &[Vec<glam::Vec2>], metal: Color32) {
    let radius = tile.size().min_elem() / 2.0 - 3.0;
    let rim = radius * 0.8;
    ui.painter().circle_filled(tile.center(), radius, TYRE);
    ui.painter().circle(tile.center(), rim - 1.0, INK, Stroke::new(1.5, metal));
    spokes.iter().for_each(|spoke| polygon(ui, tile, rim, spoke, metal));
    ui.painter().circle_filled(tile.center(), rim * 0.26, metal);
}
