//! The panel on the right: how the tool in hand is set, or what is selected.

use egui::{Rect, Shape, Ui, vec2};
use hairpin_content::{Named, PropKind, Surface};
use hairpin_editor::items::Arrangement;
use hairpin_editor::stunts::Feature;
use hairpin_ui::{focus, shapes, t};

use super::form::{Form, Unit};
use super::input::{Command, Place};
use super::tool::{Earthwork, Options, SCENERY_GROUPS, Tool};
use super::work::Work;
use super::workspace::Workspace;
use super::{bars, inspector, track_form};
use crate::wording::{self, Worded};

const WIDTH: f32 = 300.0;
const PADDING: f32 = 10.0;

/// Each value that a track's file has a word for, with its name.
pub(super) fn all_named<T: Named + Worded>() -> Vec<(T, String)> {
    wording::named(T::NAMES.iter().map(|&(_, value)| value))
}

pub(super) fn show(ui: &mut Ui, workspace: &mut Workspace, work: &mut Work) -> Option<Command> {
    let free = bars::free_area(hairpin_ui::layout::page(ui));
    let column = free.with_min_x(free.max.x - WIDTH);
    // Its background is drawn under rows that are laid out first.
    let background = ui.painter().add(Shape::Noop);
    let mut form = Form { ui, space: column.shrink(PADDING) };
    let mut command = None;
    match workspace.tool {
        _ if work.map().is_none() || !work.may_edit() => {}
        _ if workspace.pasting.is_some() => {
            form.heading(t!("editor-paste"));
            command = form.buttons([
                (t!("editor-turn"), true, Command::Turn(1.0)),
                (t!("editor-mirror"), true, Command::Mirror),
            ]);
        }
        Tool::Move | Tool::Road => command = inspector::show(&mut form, workspace, work),
        Tool::Track => track_form::show(&mut form, workspace, work),
        tool => options(&mut form, tool, &mut workspace.options),
    }
    let used = Rect::from_min_max(column.min, form.space.right_top() + vec2(PADDING, PADDING - 4.0));
    let is_empty = form.space == column.shrink(PADDING);
    if !is_empty {
        ui.painter().set(background, shapes::panel_shape(used));
        workspace.input.covered.push(used);
    }
    if workspace.input.place == Place::ToPanel {
        focus::send_to(ui.ctx(), used);
        workspace.input.place = if is_empty { Place::Land } else { Place::Controls };
    }
    command
}

fn set(value: &mut i16, changed: Option<f32>) {
    *value = changed.map_or(*value, |changed| changed as i16);
}

fn options(form: &mut Form, tool: Tool, options: &mut Options) {
    let brush = |form: &mut Form, radius: &mut i16| {
        set(radius, form.slider(t!("editor-brush"), (*radius).into(), 10..=150, 5, Unit::Metres))
    };
    if tool != Tool::Erase {
        form.heading(tool.name());
    }
    match tool {
        Tool::Draw => {
            let roads = [(false, t!("editor-main-road").into()), (true, t!("editor-side-road").into())];
            form.grid("road", &mut options.draws_side_road, &roads);
        }
        Tool::Hill => {
            let height =
                form.slider(t!("editor-height"), options.hill_height.into(), -20..=40, 2, Unit::Metres);
            set(&mut options.hill_height, height);
        }
        Tool::Jump => {
            use Feature::*;
            form.grid(
                "jump",
                &mut options.feature,
                &wording::named([Ramp, Crest, Gap, Loop, WallRide, Boost]),
            );
        }
        Tool::Gates => {
            let kinds = [(true, t!("editor-start").into()), (false, Feature::Gate.worded())];
            form.grid("gate", &mut options.moves_start, &kinds);
        }
        Tool::Props => {
            form.grid("prop", &mut options.prop, &all_named::<PropKind>());
            let arrangements = wording::named([Arrangement::One, Arrangement::Row, Arrangement::Stack]);
            let chosen = form.choice(t!("editor-arrangement"), options.arrangement, &arrangements);
            options.arrangement = chosen.unwrap_or(options.arrangement);
        }
        Tool::Scenery => {
            let groups =
                SCENERY_GROUPS.map(|(group, kinds)| (kinds, t!("editor-scenery-group", group).into()));
            let kinds = groups
                .iter()
                .map(|(kinds, _)| *kinds)
                .find(|kinds| kinds.contains(&options.scenery))
                .unwrap_or_default();
            options.scenery =
                form.choice(t!("editor-group"), kinds, &groups).map_or(options.scenery, |kinds| kinds[0]);
            let size =
                form.slider(t!("editor-size"), options.scenery_size.into(), 30..=400, 10, Unit::Percent);
            set(&mut options.scenery_size, size);
            brush(form, &mut options.brush);
            form.grid("scenery", &mut options.scenery, &wording::named(kinds.iter().copied()));
        }
        Tool::Land => {
            let works = [
                (Earthwork::Raise, t!("editor-raise")),
                (Earthwork::Lower, t!("editor-lower")),
                (Earthwork::Paint, t!("editor-paint")),
            ];
            form.grid("land", &mut options.earthwork, &works.map(|(work, name)| (work, name.into())));
            brush(form, &mut options.brush);
            if options.earthwork == Earthwork::Paint {
                form.grid("paint", &mut options.paint, &all_named::<Surface>());
            }
        }
        Tool::Move | Tool::Road | Tool::Track | Tool::Erase => {}
    }
}
