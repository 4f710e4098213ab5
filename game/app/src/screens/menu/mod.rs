//! The main menu, over an AI race: the next thing to do, and six choices that never change.

pub(super) mod cards;
pub(super) mod choice;
pub(super) mod progress;

use egui::{Align2, Rect, Shape, Stroke, Ui, pos2, vec2};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, FAINT, LEAN, Type};
use hairpin_ui::widgets::{self, MENU_INDENT};
use hairpin_ui::{page, shapes, t};

use self::choice::Choice;
use self::progress::{Progress, Suggestion};
use super::{Join, Tracks, tracks};
use crate::flow::{Context, FrameInfo, Screen, Transition};
use crate::ui::side_menu;
use crate::wording;

pub(crate) struct Menu;

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        if let Some(transition) = paste(ui, cx) {
            return transition;
        }
        let showing = frame.demo_race.map(|race| wording::track_of(race));
        choice::carry_out(show(ui, showing.as_deref(), &Progress::of(cx)), cx)
    }
}

/// Opens an invitation or a track's code that has just been pasted.
fn paste(ui: &Ui, cx: &mut Context) -> Option<Transition> {
    if let Some(join) = Join::of_pasted_invitation(ui, cx) {
        return Some(Transition::push(join));
    }
    let shared = tracks::pasted_track(ui, cx).filter(|_| cx.room.is_none())?;
    Some(Transition::push(Tracks::opening(&shared)))
}

const SUGGESTION_HEIGHT: f32 = 78.0;
const ENTRY_HEIGHT: f32 = 62.0;
const SMALL_HEIGHT: f32 = 34.0;
/// Each item arrives this many seconds after the one above.
const STAGGER: f32 = 0.035;

/// `showing` names the track of the race behind the menu.
pub(crate) fn show(ui: &mut Ui, showing: Option<&str>, progress: &Progress) -> Option<Choice> {
    if let Some(track) = showing {
        now_racing(ui, track);
    }
    let mut column = side_menu::column(ui);
    logo(ui, column.row(110.0, 34.0));
    let mut footer = column.cut_bottom(24.0).translate(vec2(MENU_INDENT, 14.0));

    let mut chosen = suggestion(ui, &mut column, progress.suggestion());
    let entries = [
        (Choice::Play, t!("menu-play-for")),
        (Choice::Host, t!("menu-host-for")),
        (Choice::Join, t!("menu-join-for")),
        (Choice::Garage, t!("menu-garage-for")),
    ];
    let arriving = |ui: &mut Ui, place: usize| page::faded(ui, page::arrived(ui, STAGGER * place as f32));
    for (place, (choice, about)) in (1..).zip(entries) {
        let row = column.row(ENTRY_HEIGHT, 4.0);
        let entry = widgets::menu_entry(&arriving(ui, place), row, choice.label(), &about);
        chosen = entry.clicked().then_some(choice).or(chosen);
    }
    column.cut_top(14.0);
    let cells = column.cut_top(SMALL_HEIGHT).columns::<2>(0.0);
    for (choice, cell) in [Choice::Settings, Choice::Quit].into_iter().zip(cells) {
        let item = widgets::menu_item(&arriving(ui, 5), cell, choice.label());
        // It leads someone who cannot read this language to the others.
        if choice == Choice::Settings {
            let colour = if hairpin_ui::focus::holds(&item) { theme::INK } else { theme::DIM };
            crate::ui::language_button::globe(
                &arriving(ui, 5),
                cell.left_center() + vec2(10.0, 0.0),
                7.0,
                colour,
            );
        }
        chosen = item.clicked().then_some(choice).or(chosen);
    }

    widgets::menu_hints(ui, footer, false);
    footer.max.x = column.max.x;
    text(t!("menu-version", version = env!("CARGO_PKG_VERSION")), theme::SMALL)
        .colour(FAINT)
        .right(ui, footer);
    chosen
}

/// The first choice, on a plate of its own with a tab over it.
fn suggestion(ui: &Ui, column: &mut Rect, suggestion: Suggestion) -> Option<Choice> {
    let Suggestion { heading, choice, label, detail } = suggestion;
    let heading = caption(heading).colour(theme::INK);
    let mut over = column.row(22.0, 3.0).translate(vec2(SUGGESTION_HEIGHT * LEAN, 0.0));
    let tab = over.cut_left(heading.size(ui).x + 28.0);
    shapes::plate(ui, tab, theme::TEXT);
    heading.centre(ui, tab);
    let row = column.row(SUGGESTION_HEIGHT, 18.0);
    shapes::plate(ui, row, ACCENT.gamma_multiply(0.16));
    ui.painter().add(Shape::closed_line(shapes::plate_corners(row), Stroke::new(1.5, ACCENT)));
    widgets::menu_entry(ui, row, label, &detail).clicked().then_some(choice)
}

/// A caption as on television.
fn now_racing(ui: &Ui, track: &str) {
    let name = text(track, theme::BUTTON);
    let corner = layout::hud_area_in(layout::page(ui)).right_bottom();
    let plate = Align2::RIGHT_BOTTOM.anchor_size(corner, vec2(name.size(ui).x + 44.0, 34.0));
    let words = caption(t!("menu-now-racing")).colour(theme::INK);
    let tab = vec2(words.size(ui).x + 36.0, plate.height());
    let tab = Align2::RIGHT_BOTTOM.anchor_size(plate.left_bottom() + vec2(3.0, 0.0), tab);
    shapes::plate(ui, plate, theme::PANEL);
    shapes::plate(ui, tab, ACCENT);
    name.centre(ui, plate);
    words.centre(ui, tab);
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
