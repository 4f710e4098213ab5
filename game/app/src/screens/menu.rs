//! The main menu, over an AI race.

use egui::{Align2, Rect, Shape, Stroke, Ui, pos2, vec2};
use hairpin_room::{Command, Playlist};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, LEAN, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, MENU_INDENT};
use hairpin_ui::{focus, page, shapes, t};

use super::{Join, Online, ReplayList, SettingsScreen, Tracks, TrialSetup, tracks};
use crate::flow::{Context, FrameInfo, Screen, Transition, TrialChoice};
use crate::ui::side_menu;
use crate::wording;

pub(crate) struct Menu;

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        if let Some(join) = Join::of_pasted_invitation(ui, cx) {
            return Transition::push(join);
        }
        if let Some(transition) = paste(ui, cx) {
            return transition;
        }
        let series = cx.settings().championship.playlist(&cx.catalogue);
        // The menu stays up for the moment that a room takes to open.
        let showing = frame.demo_race.map(|race| wording::track_of(race));
        match show(ui, showing.as_deref(), &series).filter(|_| cx.room.is_none()) {
            Some(Action::Quick) => {
                cx.race_alone(cx.catalogue.options(&cx.settings().solo));
                cx.command_room(Command::Start);
            }
            Some(Action::Championship) => {
                cx.race_alone(cx.catalogue.options(&cx.settings().championship.rules));
                cx.command_room(Command::ResumePlaylist(series, cx.settings().championship.table()));
                cx.room.iter_mut().for_each(|room| room.is_championship = true);
            }
            Some(Action::Solo) => cx.race_alone(cx.catalogue.options(&cx.settings().solo)),
            Some(Action::Host) => cx.host(cx.catalogue.options(&cx.settings().hosted)),
            Some(Action::Trial) => {
                return Transition::push(TrialSetup::new(
                    TrialChoice::remembered(cx.settings(), &cx.catalogue),
                    cx,
                ));
            }
            Some(Action::Replays) => return Transition::push(ReplayList::new(cx)),
            Some(Action::Create) => return tracks::create(cx),
            Some(Action::Tracks) => return Transition::push(Tracks::default()),
            Some(Action::Join) => return Transition::push(Join::new(cx)),
            Some(Action::Online) => return Transition::push(Online::new(None, cx)),
            Some(Action::Settings) => return Transition::push(SettingsScreen::new(cx)),
            Some(Action::Quit) => cx.wants_to_quit = true,
            None => {}
        }
        Transition::Stay
    }
}

/// Opens what has just been pasted.
fn paste(ui: &Ui, cx: &mut Context) -> Option<Transition> {
    let shared = tracks::pasted_track(ui, cx).filter(|_| cx.room.is_none())?;
    Some(Transition::push(Tracks::opening(&shared)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Quick,
    Solo,
    Championship,
    Trial,
    Host,
    Join,
    Online,
    Create,
    Tracks,
    Replays,
    Settings,
    Quit,
}

/// Each with its label and its explanation.
fn items() -> [(Action, Message, Message); 12] {
    [
        (Action::Quick, t!("menu-quick"), t!("menu-quick-about")),
        (Action::Solo, t!("menu-solo"), t!("menu-solo-about")),
        (Action::Championship, t!("menu-championship"), t!("menu-championship-about")),
        (Action::Trial, t!("menu-trial"), t!("menu-trial-about")),
        (Action::Host, t!("menu-host"), t!("menu-host-about")),
        (Action::Join, t!("menu-join"), t!("menu-join-about")),
        (Action::Online, t!("menu-online"), t!("menu-online-about")),
        (Action::Create, t!("menu-create"), t!("menu-create-about")),
        (Action::Tracks, t!("tracks-title"), t!("menu-tracks-about")),
        (Action::Replays, t!("menu-replays"), t!("menu-replays-about")),
        (Action::Settings, t!("menu-settings"), t!("menu-settings-about")),
        (Action::Quit, t!("menu-quit"), t!("menu-quit-about")),
    ]
}

/// What is said beside each way to play together.
fn purpose(action: Action) -> Option<Message> {
    match action {
        Action::Host => Some(t!("menu-host-for")),
        Action::Join => Some(t!("menu-join-for")),
        _ => None,
    }
}

const PURPOSE_INDENT: f32 = 134.0;
/// The first so many items are large. The rest are small, and two to a row.
const LARGE: usize = 8;
const LARGE_HEIGHT: f32 = 40.0;
const SMALL_HEIGHT: f32 = 29.0;
/// Each item arrives this many seconds after the one above.
const STAGGER: f32 = 0.025;

/// `showing` names the track of the race behind the menu, and `series` is the saved championship.
pub(crate) fn show(ui: &mut Ui, showing: Option<&str>, series: &Playlist) -> Option<Action> {
    if let Some(track) = showing {
        now_racing(ui, track);
    }
    let mut column = side_menu::column(ui);
    logo(ui, column.row(110.0, 24.0));

    let mut action = None;
    let mut explained = String::new();
    let resumes = (series.rounds_run > 0 && !series.is_over())
        .then(|| t!("menu-resume-for", round = series.rounds_run + 1, rounds = series.rounds.len()));
    for (index, (choice, label, explanation)) in items().into_iter().enumerate() {
        let arrived = page::arrived(ui, STAGGER * index as f32);
        let row = match index.checked_sub(LARGE).map(|small| small % 2) {
            None => column.row(LARGE_HEIGHT, if index + 1 == LARGE { 14.0 } else { 2.0 }),
            Some(0) => { column }.cut_top(SMALL_HEIGHT).column(0, 2, 0.0),
            Some(_) => column.row(SMALL_HEIGHT, 2.0).column(1, 2, 0.0),
        };
        let (label, explanation) = match resumes.clone().filter(|_| choice == Action::Championship) {
            Some(resumes) => (t!("menu-resume"), resumes),
            None => (label, explanation),
        };
        let item = widgets::menu_item(&page::faded(ui, arrived), row, label);
        if let Some(purpose) = purpose(choice) {
            let colour = if focus::holds(&item) { theme::INK } else { DIM };
            let beside = row.with_min_x(row.min.x + PURPOSE_INDENT);
            text(purpose, theme::SMALL)
                .colour(colour)
                .clip(beside.width())
                .left(&page::faded(ui, arrived), beside);
        }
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
