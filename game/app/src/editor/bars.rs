//! The editor's frame: the bar along the top, the tools down the left, and the hints along the bottom.

use egui::{Align2, Direction, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use glam::Vec3;
use hairpin_editor::Map;
use hairpin_input::{Legend, PadButton};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GAP, INK, PROBLEM, RADIUS, TEXT};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, layout, motion, scroll, shapes, t};

use super::input::{Command, Place};
use super::tool::Tool;
use super::work::Work;
use super::workspace::{Request, Shown, Workspace};
use super::{icons, marks};
use crate::ui::figures;
use crate::wording::Worded;

const BAR_HEIGHT: f32 = 54.0;
const TOOLS_WIDTH: f32 = 76.0;
const TOOL_HEIGHT: f32 = 52.0;
const HINTS_HEIGHT: f32 = 34.0;
pub(super) const EDGE: f32 = 10.0;

/// The part of the window that the bars leave to the land.
pub(super) fn free_area(mut window: Rect) -> Rect {
    window.cut_top(BAR_HEIGHT);
    window.cut_bottom(HINTS_HEIGHT);
    window.cut_left(TOOLS_WIDTH + EDGE);
    window.shrink(EDGE)
}

/// A little before the line, so that a circuit's first lap is timed.
pub(super) fn start_of(map: &Map) -> Vec3 {
    map.main().at(-20.0).centre
}

pub(super) fn show(
    ui: &Ui,
    workspace: &mut Workspace,
    work: &Work,
    shown: &Shown,
) -> (Option<Command>, Option<Request>) {
    hairpin_ui::reader::set_title(ui.ctx(), &t!("reader-editor"));
    let mut window = layout::page(ui);
    let (whole, view) = (ui.ctx().viewport_rect(), scroll::view(ui.ctx()));
    if view != whole {
        workspace.input.covered.extend([whole.with_min_x(view.max.x), whole.with_min_y(view.max.y)]);
    }
    let bar = window.cut_top(BAR_HEIGHT);
    workspace.input.covered.push(bar);
    let (command, request) = top(ui, bar, workspace, work, shown);
    let Some(map) = work.map() else {
        advice(ui, workspace, None);
        return (command, request);
    };
    let tools = Rect::from_min_size(
        window.min + vec2(EDGE, EDGE),
        vec2(TOOLS_WIDTH, TOOL_HEIGHT * Tool::ALL.len() as f32 + 8.0),
    );
    workspace.input.covered.push(tools);
    let chosen = tool_buttons(ui, tools, workspace).map(Command::Choose);
    let instruction = match () {
        _ if !work.may_edit() => t!("editor-how-watch"),
        _ if workspace.pasting.is_some() => t!("editor-how-paste"),
        _ if workspace.is_new => t!("editor-how-next"),
        _ => workspace.options.instruction(workspace.tool),
    };
    advice(ui, workspace, Some(instruction));
    shapes::shade(ui, window.with_min_y(window.max.y - 90.0), Direction::BottomUp, [0.6, 0.0]);
    let mut foot = window.cut_bottom(HINTS_HEIGHT).shrink2(vec2(EDGE + 4.0, 0.0));
    if workspace.options.shows_racing_line && map.spec.kind != hairpin_content::TrackKind::Arena {
        speed_key(ui, &mut foot, shown);
    }
    hints(ui, foot, shown);
    (command.or(chosen), request)
}

fn top(
    ui: &Ui,
    bar: Rect,
    workspace: &mut Workspace,
    work: &Work,
    shown: &Shown,
) -> (Option<Command>, Option<Request>) {
    ui.painter().rect_filled(bar, 0.0, theme::PANEL);
    let mut space = bar.shrink2(vec2(EDGE, 9.0));
    let (mut command, mut request) = (None, None);
    if Button::new(t!("editor-leave")).show(ui, space.cut_left(88.0)) {
        request = Some(Request::Leave);
    }
    let Some((map, draft)) = work.map().zip(work.draft.as_ref()) else {
        let opens = Button::new(t!("editor-open")).show(ui, space.cut_right(250.0));
        return (None, opens.then_some(Request::Open).or(request));
    };
    let mut button = |label: Message, width: f32, is_enabled: bool| {
        let rect = space.cut_right(Button::width_for(ui, &label, egui::vec2(width, space.height())));
        space.cut_right(2.0);
        (Button::new(label).enabled(is_enabled), rect)
    };
    let (_, drive) = button(t!("editor-drive"), 124.0, true);
    let can_drive = shown.built.is_some_and(|built| built.track.is_some());
    let is_sound = shown.built.is_some_and(|built| built.faults.is_empty());
    let view = if workspace.view.is_from_above() { t!("editor-view-3d") } else { t!("editor-view-top") };
    let requests = [
        (button(t!("editor-race"), 84.0, shown.can_race && is_sound), Request::Race),
        (button(t!("editor-share"), 92.0, true), Request::Share),
        (button(t!("editor-together"), 122.0, true), Request::Together),
    ];
    let commands = [
        (button(view, 104.0, true), Command::SwitchView),
        (button(t!("editor-redo"), 80.0, draft.can_redo()), Command::Redo),
        match workspace.is_new && !draft.can_undo() {
            true => (button(t!("editor-redraw"), 96.0, true), Command::Redraw),
            false => (button(t!("editor-undo"), 96.0, draft.can_undo()), Command::Undo),
        },
    ];
    for ((button, rect), own) in commands.into_iter().rev() {
        command = button.show(ui, rect).then_some(own).or(command);
    }
    for ((button, rect), own) in requests.into_iter().rev() {
        request = button.show(ui, rect).then_some(own).or(request);
    }
    if workspace.input.place == Place::ToBar {
        focus::send_to(ui.ctx(), drive);
        workspace.input.place = Place::Controls;
    }
    if Button::primary(t!("editor-drive")).enabled(can_drive).show(ui, drive) {
        request = Some(Request::Drive(start_of(map)));
    }

    let mut about = space.shrink2(vec2(14.0, 0.0));
    text(&map.spec.name, theme::STRONG.sized(17.0)).clip(about.width()).left(ui, about.cut_top(19.0));
    // Only the built road counts the way round a loop.
    let built =
        shown.built.filter(|built| built.revision == draft.revision()).and_then(|built| built.track.as_ref());
    let length = built.map_or(map.main().length(), |track| track.road().length());
    let (kind, length) = (map.spec.kind.worded(), figures::length(length, shown.units));
    let facts = match shown.built.and_then(|built| built.lap) {
        Some(lap) => t!(
            "editor-facts-timed",
            kind,
            length,
            seconds = lap.seconds().round() as u32,
            status = shown.status
        ),
        None => t!("editor-facts", kind, length, status = shown.status),
    };
    text(facts, theme::SMALL).colour(DIM).clip(about.width()).left(ui, about);
    (command, request)
}

fn tool_buttons(ui: &Ui, rect: Rect, workspace: &Workspace) -> Option<Tool> {
    shapes::panel(ui, rect);
    let (mut space, mut chosen) = (rect.shrink(4.0), None);
    for (index, tool) in Tool::ALL.into_iter().enumerate() {
        let tile = space.cut_top(TOOL_HEIGHT).shrink(1.0);
        chosen = widgets::list_item(ui, tile, tool.name()).clicked().then_some(tool).or(chosen);
        let is_in_hand = tool == workspace.tool;
        if is_in_hand {
            ui.painter().rect_filled(tile.shrink(2.0), RADIUS, ACCENT);
        } else if workspace.is_new && matches!(tool, Tool::Hill | Tool::Jump) {
            let pulse = motion::flash(ui, (motion::clock(ui, 0.0) * 4.0).sin() as f32 * 0.3) + 0.7;
            ui.painter().rect_stroke(
                tile,
                RADIUS,
                Stroke::new(2.0, ACCENT.gamma_multiply(pulse)),
                StrokeKind::Inside,
            );
        }
        let colour = if is_in_hand { INK } else { TEXT };
        icons::show(ui, tool, tile.center() - vec2(0.0, 7.0), colour);
        let name =
            text(tool.name(), theme::STRONG.sized(12.0)).colour(colour).shrink_to(ui, tile.width() - 6.0);
        name.silent().at(ui, tile.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM);
        if index < 10 {
            let digit =
                text((index + 1) % 10, theme::SMALL.sized(10.5)).colour(if is_in_hand { INK } else { FAINT });
            digit.silent().at(ui, tile.min + vec2(6.0, 3.0), Align2::LEFT_TOP);
        }
    }
    chosen
}

/// Why the last thing could not be done, or else what to do.
fn advice(ui: &Ui, workspace: &Workspace, instruction: Option<Message>) {
    let refusal = workspace.refusal.as_ref().map(|(cause, _)| (t!("editor-refused", cause), PROBLEM));
    let Some((words, colour)) = refusal.or(instruction.map(|words| (words, TEXT))) else { return };
    let window = scroll::view(ui.ctx());
    let words = text(words, theme::STRONG).colour(colour).wrap((window.width() - 240.0).min(900.0), 3);
    let foot = pos2(window.center().x, window.max.y - HINTS_HEIGHT - GAP);
    let plate = Align2::CENTER_BOTTOM.anchor_size(foot, words.size(ui) + vec2(44.0, 12.0));
    shapes::plate(ui, plate, theme::PANEL);
    words.centre(ui, plate);
}

/// What the racing line's colours mean.
fn speed_key(ui: &Ui, space: &mut Rect, shown: &Shown) {
    const CELLS: usize = 10;
    let Some(speeds) = shown.built.and_then(marks::speeds) else { return };
    let [least, most] = speeds.map(|speed| figures::speed(speed, shown.units));
    let most = t!("editor-speed", number = most, unit = shown.units.worded());
    space.max.x = text(most, theme::SMALL).shadow().right(ui, *space).min.x - GAP;
    let scale = space.cut_right(70.0).centred(vec2(70.0, 6.0));
    for cell in 0..CELLS {
        ui.painter().rect_filled(
            scale.column(cell, CELLS, 0.0),
            0.0,
            marks::speed_colour(cell as f32 / (CELLS - 1) as f32),
        );
    }
    space.cut_right(GAP);
    space.max.x =
        text(t!("editor-speed-from", number = least), theme::SMALL).shadow().right(ui, *space).min.x - GAP;
}

fn hints(ui: &Ui, mut space: Rect, shown: &Shown) {
    let word = |message: Message| vec![Legend::Sign(message.into())];
    let hints = match shown.pad {
        Some(pad) => {
            let buttons =
                |buttons: &[PadButton]| Vec::from_iter(buttons.iter().map(|&button| pad.legend(button)));
            vec![
                (buttons(&[PadButton::Start]), t!("editor-hint-drive")),
                (buttons(&[PadButton::South]), t!("editor-hint-use")),
                (buttons(&[PadButton::LeftBumper, PadButton::RightBumper]), t!("editor-hint-tool")),
                (buttons(&[PadButton::West]), t!("editor-hint-panel")),
                (buttons(&[PadButton::North]), t!("editor-hint-bar")),
                (buttons(&[PadButton::Left, PadButton::Right]), t!("editor-hint-undo")),
                (vec![Legend::RightStick], t!("editor-hint-look")),
                (word(t!("editor-key-triggers")), t!("editor-hint-zoom")),
            ]
        }
        None => vec![
            (vec![Legend::Key("Enter")], t!("editor-hint-drive")),
            (word(t!("editor-key-right-button")), t!("editor-hint-look")),
            (["←", "↑", "↓", "→"].map(Legend::sign).into(), t!("editor-hint-pan")),
            (word(t!("editor-key-wheel")), t!("editor-hint-zoom")),
            (vec![Legend::sign("F")], t!("editor-hint-show-all")),
        ],
    };
    for (keys, words) in hints {
        if widgets::hint_width(ui, &keys, &words) < space.width() {
            widgets::hint(ui, &mut space, &keys, &words);
        }
    }
}

/// While the player drives.
pub(super) fn way_back(ui: &Ui, pad: Option<hairpin_input::HeldPad>) {
    let (keys, words) =
        ([pad.map_or(Legend::Key("Enter"), |pad| pad.legend(PadButton::Start))], t!("editor-hint-back"));
    let size = vec2(widgets::hint_width(ui, &keys, &words) + 14.0, 34.0);
    let plate = Align2::CENTER_TOP.anchor_size(ui.ctx().viewport_rect().center_top() + vec2(0.0, 20.0), size);
    shapes::plate(ui, plate, theme::HUD_PLATE);
    widgets::hint(ui, &mut plate.shrink2(vec2(16.0, 0.0)), &keys, &words);
}
