//! The main menu, over an AI race.

use egui::{Align2, Direction, Rect, Shape, Stroke, Ui, pos2, vec2};
use hairpin_render::Camera;
use hairpin_room::Championship;
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, LEAN, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, MENU_INDENT};
use hairpin_ui::{focus, page, shapes, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Quick,
    Solo,
    Championship,
    Trial,
    Host,
    Join,
    Online,
    Replays,
    Import,
    Settings,
    Quit,
}

/// Each with its label and its explanation.
fn items() -> [(Action, Message, Message); 11] {
    [
        (Action::Quick, t!("menu-quick"), t!("menu-quick-about")),
        (Action::Solo, t!("menu-solo"), t!("menu-solo-about")),
        (Action::Championship, t!("menu-championship"), t!("menu-championship-about")),
        (Action::Trial, t!("menu-trial"), t!("menu-trial-about")),
        (Action::Host, t!("menu-host"), t!("menu-host-about")),
        (Action::Join, t!("menu-join"), t!("menu-join-about")),
        (Action::Online, t!("menu-online"), t!("menu-online-about")),
        (Action::Replays, t!("menu-replays"), t!("menu-replays-about")),
        (Action::Import, t!("menu-import"), t!("menu-import-about")),
        (Action::Settings, t!("menu-settings"), t!("menu-settings-about")),
        (Action::Quit, t!("menu-quit"), t!("menu-quit-about")),
    ]
}

const WIDTH: f32 = 380.0;
/// The first so many items are ways to race, and are large.
const RACES: usize = 7;
const LARGE_HEIGHT: f32 = 40.0;
const SMALL_HEIGHT: f32 = 29.0;
/// Each item arrives this many seconds after the one above.
const STAGGER: f32 = 0.025;

/// `showing` names the track of the race behind the menu, and `series` is the saved championship.
pub(crate) fn show(ui: &mut Ui, showing: Option<&str>, series: &Championship) -> Option<Action> {
    if let Some(track) = showing {
        now_racing(ui, track);
    }
    let mut column = side_column(ui);
    logo(ui, column.row(110.0, 24.0));

    let mut action = None;
    let mut explained = String::new();
    let resumes = (series.rounds_run > 0 && !series.is_over())
        .then(|| t!("menu-resume-about", round = series.rounds_run + 1, rounds = series.rounds.len()));
    for (index, (choice, label, explanation)) in items().into_iter().enumerate() {
        let arrived = page::arrived(ui, STAGGER * index as f32);
        let height = if index < RACES { LARGE_HEIGHT } else { SMALL_HEIGHT };
        let row = column.row(height, if index + 1 == RACES { 14.0 } else { 2.0 });
        let (label, explanation) = match resumes.clone().filter(|_| choice == Action::Championship) {
            Some(resumes) => (t!("menu-resume"), resumes),
            None => (label, explanation),
        };
        let item = widgets::menu_item(&page::faded(ui, arrived), row, label);
        action = item.clicked().then_some(choice).or(action);
        if focus::holds(&item) {
            explained = explanation.into();
        }
    }
    column.cut_top(12.0);
    let mut words = column.translate(vec2(MENU_INDENT, 0.0));
    let mut footer = words.cut_bottom(24.0).translate(vec2(0.0, 14.0));
    text(explained, theme::BODY).colour(DIM).paragraph(ui, &mut words, 2);
    widgets::menu_hints(ui, footer, false);
    footer.min.x += 230.0;
    text(t!("menu-version", version = env!("CARGO_PKG_VERSION")), theme::SMALL)
        .colour(FAINT)
        .left(ui, footer);

    action
}

/// A caption as on television.
fn now_racing(ui: &Ui, track: &str) {
    let name = text(track, theme::BUTTON);
    let corner = layout::hud_area(ui).right_bottom();
    let plate = Align2::RIGHT_BOTTOM.anchor_size(corner, vec2(name.size(ui).x + 44.0, 34.0));
    let tab =
        Align2::RIGHT_BOTTOM.anchor_size(plate.left_bottom() + vec2(3.0, 0.0), vec2(124.0, plate.height()));
    shapes::plate(ui, plate, theme::PANEL);
    shapes::plate(ui, tab, ACCENT);
    name.centre(ui, plate);
    caption(t!("menu-now-racing")).colour(theme::INK).centre(ui, tab);
}

/// Turns a camera a little to the left, so that what it follows is beside the menu and not behind it.
pub(crate) fn make_room(camera: Camera) -> Camera {
    /// How far right of the middle the subject goes, in halves of the picture's height.
    const SHIFT: f32 = 0.55;
    let turn = glam::Quat::from_rotation_y((SHIFT * (camera.fov_y / 2.0).tan()).atan());
    Camera { rotation: turn * camera.rotation, ..camera }
}

/// Heads a menu that interrupts a race, and returns the column for its items.
pub(super) fn interruption(ui: &Ui, title: &str, note: &str) -> Rect {
    shapes::veil(ui, 0.35);
    let mut column = side_column(ui);
    widgets::menu_hints(ui, column.cut_bottom(24.0).translate(vec2(MENU_INDENT, 14.0)), false);
    column.cut_top(84.0);
    text(title, Type::display(64.0)).left(ui, column.cut_top(72.0).translate(vec2(MENU_INDENT - 3.0, 0.0)));
    text(note, theme::BODY).colour(ACCENT).left(ui, column.row(24.0, 26.0).translate(vec2(MENU_INDENT, 0.0)));
    column
}

/// Darkens the left of the window and returns a column there, for a menu over a race.
fn side_column(ui: &Ui) -> Rect {
    const DARKEST: f32 = 0.88;
    let window = ui.ctx().viewport_rect();
    let mut column = layout::content(ui).translate(vec2(18.0, 0.0));
    let column = column.cut_left(WIDTH);
    let mut shaded = window.with_max_x(column.max.x + 420.0);
    shapes::shade(
        ui,
        shaded.cut_left(column.min.x + 120.0 - window.min.x),
        Direction::LeftToRight,
        [DARKEST; 2],
    );
    shapes::shade(ui, shaded, Direction::LeftToRight, [DARKEST, 0.0]);
    column
}

/// The name, inside the bend of a road.
fn logo(ui: &Ui, rect: Rect) {
    const ROAD: f32 = 9.0;
    let word =
        text(t!("menu-logo"), Type::display(84.0)).left(ui, rect.translate(vec2(MENU_INDENT - 4.0, 0.0)));
    let (centre, radius) = (pos2(word.max.x - 16.0, rect.center().y), rect.height() / 2.0);
    let bend = (0..=32)
        .map(|step| centre + radius * egui::Vec2::angled((step as f32 / 32.0 - 0.5) * std::f32::consts::PI));
    let entry = pos2(word.min.x + word.width() * 0.42, centre.y - radius);
    let exit = pos2(word.min.x + 62.0, centre.y + radius);
    let lean = |point: egui::Pos2| point + vec2((centre.y - point.y) * LEAN, 0.0);
    let road = [entry].into_iter().chain(bend).chain([exit]).map(lean).collect();
    ui.painter().add(Shape::line(road, Stroke::new(ROAD, ACCENT)));
    let flag = Rect::from_min_max(lean(exit) - vec2(50.0, ROAD / 2.0), lean(exit) + vec2(-4.0, ROAD / 2.0));
    shapes::chequers(ui, flag, 2, theme::TEXT);
}
