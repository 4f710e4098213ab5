//! What every screen shares: its way of arriving, its title and its line of hints.

use egui::emath::easing::cubic_out;
use egui::{Direction, Id, Rect, Ui, UiBuilder, vec2};

use super::layout::{self, Cut};
use super::text::text;
use super::theme::{self, ACCENT, DIM, PAGE_SECONDS};
use super::{motion, reader, scroll, shapes, widgets};

/// Of a corner that holds "Back" or "Leave".
pub const BACK_WIDTH: f32 = 124.0;

/// Which page is showing, and since when.
#[derive(Clone, Default)]
struct Arrival {
    name: Option<Id>,
    time: f64,
}

/// Shows a screen, which fades and slides in whenever `name` changes.
pub fn show<R>(ui: &mut Ui, name: Id, screen: impl FnOnce(&mut Ui) -> R) -> R {
    const SLIDE: f32 = 20.0;
    let now = ui.input(|input| input.time);
    let is_new = ui.data_mut(|data| {
        let arrival: &mut Arrival = data.get_temp_mut_or_default(Id::NULL);
        let is_new = arrival.name != Some(name);
        if is_new {
            *arrival = Arrival { name: Some(name), time: now };
        }
        is_new
    });
    if is_new {
        scroll::restart(ui.ctx());
    }
    let arrived = arrived(ui, 0.0);
    let rect = ui.ctx().viewport_rect().translate(vec2(motion::slide(ui, SLIDE) * (1.0 - arrived), 0.0));
    let mut page = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    page.multiply_opacity(arrived);
    screen(&mut page)
}

pub fn seconds_shown(ui: &Ui) -> f32 {
    let since = ui.data(|data| data.get_temp::<Arrival>(Id::NULL)).map_or(0.0, |arrival| arrival.time);
    (ui.input(|input| input.time) - since) as f32
}

/// Eases from 0 to 1, starting `delay` seconds after the page appeared.
pub fn arrived(ui: &Ui, delay: f32) -> f32 {
    cubic_out(((seconds_shown(ui) - delay) / PAGE_SECONDS).clamp(0.0, 1.0))
}

/// Another handle on `ui` that draws at a share of its opacity.
pub fn faded(ui: &mut Ui, opacity: f32) -> Ui {
    let mut child = ui.new_child(UiBuilder::new().max_rect(ui.max_rect()));
    child.multiply_opacity(opacity);
    child
}

/// Call it where the focused widget's explanation is drawn. It is read out, and repeated while `place` is out of sight.
pub fn explain(ui: &Ui, place: Rect, words: &str) {
    reader::explain(ui.ctx(), words);
    scroll::explain(ui, place, words);
}

/// The place for a button beside the title, over the `space` that [`titled`] returned.
pub fn corner(space: Rect, width: f32) -> Rect {
    Rect::from_min_size(space.right_top() - vec2(width, 56.0), vec2(width, 36.0))
}

/// Draws the title above and the hints below, and returns the space between them.
pub fn titled(ui: &Ui, title: &str, subtitle: &str) -> Rect {
    titled_beside(ui, title, subtitle, BACK_WIDTH)
}

/// The same for a page whose [`corner`] is this wide.
pub fn titled_beside(ui: &Ui, title: &str, subtitle: &str, corner: f32) -> Rect {
    let mut content = layout::content(ui).expand2(vec2(0.0, 14.0));
    let mut header = content.row(48.0, 14.0);
    reader::set_title(ui.ctx(), title);
    let window = layout::page(ui).union(ui.ctx().viewport_rect());
    shapes::shade(ui, window.with_max_y(header.max.y + 110.0), Direction::TopDown, [0.55, 0.0]);
    shapes::shade(ui, window.with_min_y(content.max.y - 130.0), Direction::BottomUp, [0.5, 0.0]);
    shapes::plate(ui, header.cut_left(14.0).shrink2(vec2(0.0, 9.0)), ACCENT);
    header.cut_left(8.0);
    header.cut_right(corner + theme::GUTTER);
    header.min.x = text(title, theme::TITLE).shrink_to(ui, header.width()).left(ui, header).max.x + 18.0;
    text(subtitle, theme::BODY)
        .colour(DIM)
        .shadow()
        .fit_in(ui, vec2(header.width(), 32.0))
        .left(ui, header.translate(vec2(0.0, 8.0)));
    widgets::menu_hints(ui, content.cut_bottom(24.0), true);
    content.cut_bottom(14.0);
    content
}
