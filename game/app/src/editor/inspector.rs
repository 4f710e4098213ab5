//! The panel for what is selected: a point, a stretch of road, or things.

use std::ops::RangeInclusive;

use hairpin_content::{BarrierChoice, Edit, Item, PointKeys, Stunt};
use hairpin_editor::{Map, Node, Reshape, Road, Selection, rounded};
use hairpin_input::Device;
use hairpin_ui::translation::Message;
use hairpin_ui::{focus, t};

use super::form::{Form, Unit};
use super::input::Command;
use super::panel::all_named;
use super::tool::Tool;
use super::work::Work;
use super::workspace::Workspace;
use crate::wording::Worded;

/// A change to each selected point.
type PointChange = Box<dyn Fn(&mut PointKeys)>;

fn setting<T: Copy + 'static>(value: Option<T>, set: fn(&mut PointKeys, T)) -> Option<PointChange> {
    value.map(|value| Box::new(move |keys: &mut PointKeys| set(keys, value)) as PointChange)
}

pub(super) fn show(form: &mut Form, workspace: &Workspace, work: &mut Work) -> Option<Command> {
    let (selection, mut ids) = (&workspace.selection, work.ids.fork());
    let (map, barrier) = (work.map()?, work.draft.as_ref()?.document().barrier());
    let can_paste = Workspace::copied(form.ui).is_some();
    let (points, things) = (selection.nodes(map).count(), selection.items(map).count());
    let mut edits = Vec::new();
    match (selection.nodes(map).next(), selection.items(map).next()) {
        (Some((road, node)), _) if points == 1 && workspace.tool == Tool::Move => {
            form.heading(t!("editor-point"));
            let mut reshape = || Reshape::at(road, node.along(), &mut ids);
            let [width, banking] = shape(form, road, node);
            edits.extend(width.into_iter().flat_map(|width| reshape().set_width(width)));
            edits.extend(banking.into_iter().flat_map(|degrees| reshape().set_banking(degrees)));
            edits.extend(
                point(form, node.keys).iter().flat_map(|change| selection.change_points(map, change)),
            );
        }
        (Some((road, node)), _) => {
            form.heading(t!("editor-stretch"));
            let [width, banking] = shape(form, road, node);
            let shape = setting(width, |keys, width| keys.width = Some(width))
                .or(setting(banking, |keys, degrees| {
                    keys.banking = Some(degrees).filter(|&degrees| degrees != 0.0)
                }));
            let change = stretch(form, road, node.keys, barrier).or(shape);
            edits.extend(change.iter().flat_map(|change| selection.change_points(map, change)));
        }
        (None, Some((_, item))) => {
            form.heading(if things == 1 {
                item.worded()
            } else {
                t!("editor-things", count = things).into()
            });
            edits = change_things(form, item, selection, map);
        }
        (None, None) if can_paste && focus::device(form.ui.ctx()) == Device::Pad => {
            return form.buttons([(t!("editor-paste"), true, Command::Paste(None))]);
        }
        (None, None) => return None,
    }
    let is_several = things > 0 || points > 1;
    let command = form.buttons([
        (t!("editor-copy"), true, Command::Copy),
        (t!("editor-paste"), can_paste, Command::Paste(None)),
        (t!("editor-delete"), true, Command::Delete),
    ]);
    let turns = [(t!("editor-turn"), true, Command::Turn(1.0)), (t!("editor-mirror"), true, Command::Mirror)];
    let command = is_several.then(|| form.buttons(turns)).flatten().or(command);
    if !edits.is_empty() {
        work.make(edits);
    }
    command
}

/// A new width, and new banking.
fn shape(form: &mut Form, road: &Road, node: &Node) -> [Option<f32>; 2] {
    [
        form.slider(t!("editor-width"), node.keys.width.unwrap_or(road.width), 6..=30, 1, Unit::Metres),
        form.slider(t!("editor-banking"), node.keys.banking.unwrap_or(0.0), -10..=30, 1, Unit::Degrees),
    ]
}

/// A slider for a size of a few metres, as a share of `usual`.
fn share_of(
    form: &mut Form,
    label: Message,
    now: f32,
    usual: f32,
    percent: RangeInclusive<i16>,
) -> Option<f32> {
    form.slider(label, now / usual * 100.0, percent, 10, Unit::Percent)
        .map(|percent| rounded(percent / 100.0 * usual))
}

fn point(form: &mut Form, keys: PointKeys) -> Option<PointChange> {
    let corner = form.slider(t!("editor-corner"), keys.radius.unwrap_or(0.0), 0..=200, 5, Unit::Metres);
    let crest = form.slider(t!("editor-crest"), keys.jump.unwrap_or(0.0), 0..=3, 1, Unit::Metres);
    let stunt = keys.stunt.and_then(|stunt| match stunt {
        Stunt::Gap { length } => {
            form.slider(t!("editor-gap"), length, 6..=60, 2, Unit::Metres).map(|length| Stunt::Gap { length })
        }
        Stunt::Loop { height } => form
            .slider(t!("editor-loop"), height, 20..=45, 1, Unit::Metres)
            .map(|height| Stunt::Loop { height }),
        Stunt::WallRide { degrees } => form
            .slider(t!("editor-wall"), degrees, 40..=80, 2, Unit::Degrees)
            .map(|degrees| Stunt::WallRide { degrees }),
    });
    let (gate, boost) =
        (form.switch(t!("editor-gate"), keys.flags.gate), form.switch(t!("editor-boost"), keys.flags.boost));
    setting(corner, |keys, radius| keys.radius = Some(radius).filter(|&radius| radius > 0.0))
        .or(setting(crest, |keys, height| keys.jump = Some(height).filter(|&height| height > 0.0)))
        .or(setting(stunt, |keys, stunt| keys.stunt = Some(stunt)))
        .or(setting(gate, |keys, is_set| keys.flags.gate = is_set))
        .or(setting(boost, |keys, is_set| keys.flags.boost = is_set))
}

/// It shows the first point's keys. `barrier` is the track's.
fn stretch(form: &mut Form, road: &Road, keys: PointKeys, barrier: BarrierChoice) -> Option<PointChange> {
    let [left, right] = [keys.left, keys.right].map(|side| side.or(keys.barrier).unwrap_or(barrier));
    let surface = form.choice(t!("editor-surface"), keys.surface.unwrap_or(road.surface), &all_named());
    let both = form.choice(
        t!("editor-both-sides"),
        (left == right).then_some(left),
        &Vec::from_iter(all_named().into_iter().map(|(choice, name)| (Some(choice), name))),
    );
    let (left, right) = (
        form.choice(t!("editor-left"), left, &all_named()),
        form.choice(t!("editor-right"), right, &all_named()),
    );
    let tunnel = form.switch(t!("editor-tunnel"), keys.flags.tunnel);
    let raised = form.switch(t!("editor-pillars"), keys.flags.raised);
    let free = form.switch(t!("editor-short-cuts"), keys.flags.free);
    setting(surface, |keys, surface| keys.surface = Some(surface))
        .or(setting(both, |keys, both| (keys.barrier, keys.left, keys.right) = (both, None, None)))
        .or(setting(left, |keys, choice| keys.left = Some(choice)))
        .or(setting(right, |keys, choice| keys.right = Some(choice)))
        .or(setting(tunnel, |keys, is_set| keys.flags.tunnel = is_set))
        .or(setting(raised, |keys, is_set| keys.flags.raised = is_set))
        .or(setting(free, |keys, is_set| keys.flags.free = is_set))
}

/// One thing is changed at a time, so several have only the buttons.
fn change_things(form: &mut Form, first: &Item, selection: &Selection, map: &Map) -> Vec<Edit> {
    if selection.items(map).nth(1).is_some() {
        return Vec::new();
    }
    let mut item = first.clone();
    let mut size = |label, value: &mut Option<f32>, usual: f32, range| {
        *value = form.slider(label, value.unwrap_or(usual), range, 1, Unit::Metres).or(*value);
    };
    match &mut item {
        Item::Ramp(keys) => {
            size(t!("editor-width"), &mut keys.width, 6.0, 2..=30);
            size(t!("editor-length"), &mut keys.length, 12.0, 4..=40);
            size(t!("editor-back"), &mut keys.back, 0.0, 0..=40);
            keys.height = share_of(form, t!("editor-height"), keys.height.unwrap_or(1.5), 1.0, 30..=500)
                .or(keys.height);
        }
        Item::Pad(keys) => {
            size(t!("editor-width"), &mut keys.width, 4.0, 2..=30);
            size(t!("editor-length"), &mut keys.length, 6.0, 4..=30);
        }
        Item::Land(keys) => {
            size(t!("editor-height"), &mut keys.rise, 0.0, -60..=60);
            keys.radius = form
                .slider(t!("editor-radius"), keys.radius, 5..=300, 5, Unit::Metres)
                .unwrap_or(keys.radius);
            let flat =
                form.slider(t!("editor-flat"), keys.flat.unwrap_or(0.0) * 100.0, 0..=90, 10, Unit::Percent);
            keys.flat = flat.map(|percent| percent / 100.0).or(keys.flat);
        }
        Item::Props(keys) => {
            let least = if keys.to_x.or(keys.to_z).is_some() { 2 } else { 1 };
            let count = form.slider(
                t!("editor-number"),
                keys.count.unwrap_or(least) as f32,
                least as i16..=40,
                1,
                Unit::Count,
            );
            keys.count = count.map(|count| count as u32).or(keys.count);
            if keys.kind.stacks() {
                let layers =
                    form.slider(t!("editor-layers"), keys.layers.unwrap_or(1) as f32, 1..=10, 1, Unit::Count);
                keys.layers = layers
                    .map(|layers| layers as u32)
                    .or(keys.layers)
                    .map(|layers| layers.min(keys.count.unwrap_or(least)));
            }
        }
        Item::Scenery(keys) => {
            keys.size =
                share_of(form, t!("editor-size"), keys.size.unwrap_or(1.0), 1.0, 30..=400).or(keys.size)
        }
        Item::Path(_) => {}
    }
    selection.change_items(map, |_| item.clone())
}
