//! What is drawn over the track as the player works: the selection, what a press would do, a drag, and the pointers.

use egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use glam::{Vec3, Vec3Swizzles};
use hairpin_content::Item;
use hairpin_editor::draw::{self, Effect, Line};
use hairpin_editor::{Map, Part, items};
use hairpin_room::Presence;
use hairpin_ui::theme::{ACCENT, BAD, GOOD, INK, TEXT};
use hairpin_ui::{shapes, t};

use super::gesture::{Action, CLEARING, Gesture};
use super::marks::{self, ASPHALT};
use super::pen::Pen;
use super::picking::{Handle, Knob, Sight, extent};
use super::sheet;
use super::tool::Tool;
use super::work::Work;
use super::workspace::{Shown, Workspace};
use crate::ui::figures;

/// Points that are nearer each other on the screen than this are not marked.
const CLOSEST_DOTS: f32 = 7.0;

pub(super) fn show(ui: &Ui, workspace: &Workspace, work: &Work, sight: Sight, shown: &Shown) {
    let pen = Pen { ui, sight };
    if sight.terrain.is_none() {
        sheet::show(pen, work.map().is_none() && workspace.gesture.is_none(), shown.units);
    }
    if let Some(map) = work.map() {
        marks::show(pen, workspace, work, map, shown);
        selection(pen, workspace, map);
        if workspace.gesture.is_none() {
            pointed_at(pen, workspace, map);
        }
    }
    if let Some((gesture, at)) = workspace.gesture.as_ref().zip(workspace.input.pointer) {
        under_way(pen, gesture, at, workspace, work.map(), shown);
    }
    friends(pen, shown);
    if let Some(at) = workspace.input.pointer.filter(|_| shown.pad.is_some() && workspace.has_the_pad()) {
        ui.painter().circle(at, 9.0, Color32::TRANSPARENT, Stroke::new(5.0, INK));
        ui.painter().circle_stroke(at, 9.0, Stroke::new(2.5, TEXT));
    }
}

fn outline(pen: Pen, item: &Item, colour: Color32) {
    let [from, to] = items::ends(item);
    let radius = extent(item).0.max(6.0 * pen.sight.projection.pixel_at(pen.sight.raised(from)));
    pen.ring(from, radius, colour);
    if from != to {
        pen.ring(to, radius, colour);
        pen.edged_line([from, to].map(|end| pen.sight.raised(end)), 1.8, colour);
    }
}

fn selection(pen: Pen, workspace: &Workspace, map: &Map) {
    /// With more things than this, each gets only a dot.
    const MOST_OUTLINED: usize = 30;
    let (chosen, seen) = (&workspace.selection, pen.sight.projection);
    if chosen.0.len() > 1 || workspace.tool == Tool::Road {
        for (_, node) in chosen.nodes(map).filter(|(_, node)| seen.sees(node.stretch.bounds)) {
            pen.ribbon(pen.thinned(&node.stretch.slices), ACCENT.gamma_multiply(0.3), ACCENT);
        }
    }
    if matches!(workspace.tool, Tool::Move | Tool::Erase) && !workspace.is_new {
        for node in map.roads.iter().flat_map(|road| &road.nodes) {
            let place = node.place();
            if node.stretch.length > CLOSEST_DOTS * seen.pixel_at(place) || node.stretch.length == 0.0 {
                pen.dashes(
                    [node.slice().centre, place].into_iter().filter(|_| node.keys.radius.is_some()),
                    (1.2, TEXT),
                );
                pen.dot(place, 3.8, TEXT);
            }
        }
    }
    chosen.nodes(map).for_each(|(_, node)| pen.dot(node.place(), 5.0, ACCENT));
    for (index, (_, item)) in chosen.items(map).enumerate() {
        match index < MOST_OUTLINED {
            true => outline(pen, item, ACCENT),
            false => pen.dot(pen.sight.raised(items::middle(item)), 4.0, ACCENT),
        }
    }
    if workspace.gesture.is_none() {
        let lit = workspace.input.pointer_on_land().and_then(|at| pen.sight.knob_at(map, chosen, at));
        pen.sight.handles(map, chosen).iter().for_each(|handle| knob(pen, handle, lit == Some(handle.knob)));
    }
}

fn knob(pen: Pen, &Handle { knob, from, at }: &Handle, is_lit: bool) {
    let (ui, fill) = (pen.ui, if is_lit { ACCENT } else { TEXT });
    ui.painter().line_segment([from, at], Stroke::new(1.6, fill));
    ui.painter().circle(at, 10.0, fill, Stroke::new(1.4, INK));
    let both_ways =
        |along: Vec2| [along, -along].map(|way| shapes::chevron(ui, at + way * 3.6, way, 7.5, INK));
    let name = match knob {
        Knob::Height => (both_ways(Vec2::UP), t!("editor-height")).1,
        Knob::Width => (both_ways((at - from).normalized()), t!("editor-width")).1,
        Knob::Banking => {
            ui.painter().line(
                vec![at + vec2(5.5, -4.0), at + vec2(-6.0, 3.0), at + vec2(5.5, 3.0)],
                Stroke::new(1.8, INK),
            );
            t!("editor-banking")
        }
        Knob::Turn => {
            shapes::arc(ui, at, 5.0, [0.6, 5.4], Stroke::new(1.8, INK));
            shapes::chevron(ui, at + vec2(3.8, -3.4), Vec2::angled(0.7), 6.0, INK);
            t!("editor-turn")
        }
    };
    if is_lit {
        pen.tag(at - vec2(0.0, 4.0), &name, ACCENT);
    }
}

/// What a press would act on.
fn pointed_at(pen: Pen, workspace: &Workspace, map: &Map) {
    let Some((at, land)) = workspace.input.pointer_on_land().zip(workspace.pointed_at) else { return };
    let (sight, options) = (pen.sight, &workspace.options);
    let station = sight.station_at(map, at);
    if let Some(clip) = &workspace.pasting {
        let pasting = clip.at(map, land.xz(), station);
        let points = || pasting.points.iter().map(|keys| sight.raised(keys.position));
        pen.edged_line(points(), 5.0, ACCENT);
        return pasting.items.iter().take(100).for_each(|item| outline(pen, item, ACCENT));
    }
    let mark_road = |reach: f32| {
        let Some((road, along)) = station.and_then(|station| Some((map.road(station.road)?, station.along)))
        else {
            return;
        };
        let reach = reach.max(5.0 * sight.projection.pixel_at(land));
        pen.ribbon(road.line(along - reach, 2.0 * reach, reach / 8.0), ACCENT.gamma_multiply(0.45), ACCENT);
    };
    let small = 7.0 * sight.projection.pixel_at(land);
    match workspace.tool {
        Tool::Move | Tool::Track | Tool::Erase if sight.knob_at(map, &workspace.selection, at).is_none() => {
            let colour = if workspace.tool == Tool::Erase { BAD } else { TEXT };
            match sight.part_at(map, at) {
                Some(Part::Item(id)) => map.item(id).into_iter().for_each(|item| outline(pen, item, colour)),
                Some(Part::Point(road, id)) => map
                    .road(road)
                    .and_then(|road| road.node(id))
                    .into_iter()
                    .for_each(|node| pen.dot(node.place(), 7.0, colour)),
                None if workspace.tool != Tool::Erase => mark_road(0.0),
                None => pen.ring(land.xz(), CLEARING, BAD),
            }
            // A hill or a patch has no edge to find it by.
            let lands = map
                .items
                .iter()
                .filter(|(_, item)| matches!(item, Item::Land(_)))
                .map(|(_, item)| items::middle(item));
            lands
                .filter(|middle| middle.distance(land.xz()) < 14.0 * small)
                .for_each(|middle| pen.dot(sight.raised(middle), 3.5, GOOD));
        }
        Tool::Hill => mark_road(60.0),
        Tool::Jump if station.is_none() => pen.arrow(land, workspace.view.ahead(), ACCENT),
        Tool::Jump => mark_road(12.0),
        Tool::Draw | Tool::Road | Tool::Gates => mark_road(0.0),
        Tool::Props => pen.ring(land.xz(), small.max(1.0), ACCENT),
        Tool::Scenery | Tool::Land => {
            pen.ring(land.xz(), options.brush.into(), ACCENT);
            pen.dot(land, 3.0, ACCENT);
        }
        Tool::Move | Tool::Track | Tool::Erase => {}
    }
}

fn under_way(pen: Pen, gesture: &Gesture, at: Pos2, workspace: &Workspace, map: Option<&Map>, shown: &Shown) {
    let chosen = map.and_then(|map| workspace.selection.nodes(map).next()).map(|(_, node)| node);
    let figure = match &gesture.action {
        Action::Draw(line) => {
            drawn_line(pen, line, map.filter(|_| !workspace.options.draws_side_road), shown)
        }
        Action::Lift(_, [_, rise]) => Some(figures::height(*rise, shown.units)),
        Action::Widen(..) => chosen.map(|node| figures::height(2.0 * node.slice().half_width, shown.units)),
        Action::Bank(_) => {
            chosen.map(|node| t!("editor-degrees", number = node.keys.banking.unwrap_or(0.0)).into())
        }
        Action::Box(_) => {
            let area = Rect::from_two_pos(gesture.from, at);
            pen.ui.painter().rect(
                area,
                2.0,
                ACCENT.gamma_multiply(0.12),
                Stroke::new(1.5, ACCENT),
                StrokeKind::Middle,
            );
            None
        }
        Action::Stretch(from, length) => map.and_then(|map| map.road(from.road)).map(|road| {
            let step = (length.abs() / 300.0).max(4.0);
            pen.ribbon(road.line(from.along, *length, step), ACCENT.gamma_multiply(0.3), ACCENT);
            figures::length(length.abs(), shown.units)
        }),
        Action::Scenery(..) | Action::Paint(_) | Action::Mound(..) => {
            pen.ring(pen.sight.land_at(at).xz(), workspace.options.brush.into(), ACCENT);
            None
        }
        _ => None,
    };
    figure.into_iter().for_each(|figure| pen.tag(at - vec2(0.0, 8.0), &figure, ACCENT));
}

/// Returns what the line would make.
fn drawn_line(pen: Pen, line: &Line, map: Option<&Map>, shown: &Shown) -> Option<String> {
    let places = || line.places.iter().map(|&place| pen.sight.raised(place));
    let width = (14.0 / line.pixel).clamp(6.0, 40.0);
    pen.line(places(), (width + 3.0, TEXT));
    pen.line(places(), (width, ASPHALT));
    pen.dot(places().next()?, width * 0.45, ACCENT);
    let length = figures::length(line.places.array_windows().map(|[a, b]| a.distance(*b)).sum(), shown.units);
    let effect = map.map_or(Ok(Effect::Replaces), |map| draw::effect(map, line)).ok()?;
    if let (Effect::Redraws { from, length, .. }, Some(map)) = (effect, map) {
        pen.ribbon(map.main().line(from, length, (length / 300.0).max(4.0)), BAD.gamma_multiply(0.4), BAD);
    }
    Some(match effect {
        Effect::Replaces if line.circuit().is_some() => {
            pen.dashes([places().next_back()?, places().next()?], (3.0, TEXT));
            t!("editor-makes-circuit", length).into()
        }
        Effect::Replaces if map.is_some() => t!("editor-makes-new-road", length).into(),
        _ => length,
    })
}

fn friends(pen: Pen, shown: &Shown) {
    let inside = pen.sight.projection.window.shrink2(vec2(120.0, 100.0));
    for friend in shown.others {
        let (place, is_pointing) = match &friend.presence {
            Some(Presence::Pointing(place)) => (*place, true),
            Some(Presence::Driving(pose)) => (pose.position + Vec3::Y * 1.5, false),
            None => continue,
        };
        // One who is out of sight waits at the edge.
        let (Some(at), paint) =
            (pen.at(place).map(|at| inside.clamp(at)), figures::paint(friend.paintwork.colour))
        else {
            continue;
        };
        if is_pointing {
            let tip = [vec2(0.0, 0.0), vec2(13.0, 11.0), vec2(1.5, 17.0)].map(|corner| at + corner);
            pen.ui.painter().add(egui::Shape::convex_polygon(tip.to_vec(), paint, Stroke::new(1.4, TEXT)));
        }
        pen.tag(at + vec2(0.0, if is_pointing { 6.0 } else { 0.0 }), &friend.name, paint);
    }
}
