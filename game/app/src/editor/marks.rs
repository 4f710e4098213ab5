//! What is drawn over the track to explain it: roads that the scene lacks, hills, the racing line, jumps and the start.

use egui::{Color32, Pos2, Stroke, vec2};
use glam::{Vec3, Vec3Swizzles};
use hairpin_content::{BarrierChoice, BarrierKind, Item, Stunt, Surface, TrackKind};
use hairpin_editor::stunts::Feature;
use hairpin_editor::{Map, Node, items};
use hairpin_ui::t;
use hairpin_ui::theme::{self, ACCENT, BAD, GOOD, INK, TEXT};

use super::pen::Pen;
use super::preview::Built;
use super::tool::Tool;
use super::work::Work;
use super::workspace::{Shown, Workspace};
use crate::ui::figures;
use crate::wording::Worded;

pub(super) const ASPHALT: Color32 = Color32::from_rgb(58, 61, 70);
/// The scene shows the roads within this many metres of the camera's subject.
const SCENE_RANGE: f32 = 1400.0;
/// A road's edges are drawn while it is this narrow on the screen, and fade out over the range.
const FAINT_ROAD: std::ops::RangeInclusive<f32> = 18.0..=34.0;

pub(super) fn show(pen: Pen, workspace: &Workspace, work: &Work, map: &Map, shown: &Shown) {
    if matches!(workspace.tool, Tool::Hill | Tool::Move | Tool::Jump) {
        heights(pen, map, shown);
    }
    roads(pen, work, map, workspace.view.focus());
    if let Some(built) = shown.built.filter(|_| !work.has_fresh_road()) {
        driving(pen, built, workspace.options.shows_racing_line && map.spec.kind != TrackKind::Arena);
    }
    small_things(pen, map, workspace.tool);
    lines(pen, map);
}

/// Those that have just been changed or that the scene has not got, and those that are too far away to make out.
fn roads(pen: Pen, work: &Work, map: &Map, focus: Vec3) {
    let seen = pen.sight.projection;
    let nodes = map.roads.iter().flat_map(|road| road.nodes.iter().map(move |node| (road, node)));
    for (road, Node { keys, stretch, .. }) in nodes.filter(|(_, node)| seen.sees(node.stretch.bounds)) {
        let is_out_of_range = stretch.bounds.0.xz().distance(focus.xz()) - stretch.bounds.1 > SCENE_RANGE;
        let is_unbuilt = pen.sight.terrain.is_none() || is_out_of_range || work.is_fresh(stretch);
        let width = 2.0 * stretch.slices[0].half_width / seen.pixel_at(stretch.bounds.0);
        let strength = if is_unbuilt { 1.0 } else { egui::remap_clamp(width, FAINT_ROAD, 0.8..=0.0) };
        if strength == 0.0 {
            continue;
        }
        // A loop stands out of the road, and must not be painted over.
        let fill = match keys.surface.unwrap_or(road.surface) {
            Surface::Asphalt if !is_unbuilt => Color32::TRANSPARENT,
            surface => colour_of(surface).gamma_multiply(strength),
        };
        pen.ribbon(pen.thinned(&stretch.slices), fill, TEXT.gamma_multiply(strength));
        for (side, choice) in [(-1.0, keys.left), (1.0, keys.right)] {
            if choice.or(keys.barrier).is_some_and(|choice| choice != BarrierChoice::Is(BarrierKind::Open)) {
                let line = pen
                    .thinned(&stretch.slices)
                    .map(|slice| slice.centre + slice.right * side * (slice.half_width + map.spec.run_off));
                pen.line(line, (2.0, INK.gamma_multiply(strength)));
            }
        }
    }
}

fn colour_of(surface: Surface) -> Color32 {
    match surface {
        Surface::Asphalt | Surface::Kerb => ASPHALT,
        Surface::Gravel => Color32::from_rgb(168, 156, 138),
        Surface::Dirt => Color32::from_rgb(128, 88, 56),
        Surface::Sand => Color32::from_rgb(226, 200, 140),
        Surface::Snow | Surface::Water => Color32::from_rgb(226, 234, 244),
        Surface::Grass => Color32::from_rgb(88, 146, 66),
    }
}

/// Marks what would be too small to see from here, and names the jumps while their tool is in hand.
fn small_things(pen: Pen, map: &Map, tool: Tool) {
    /// So many of the latest are marked.
    const MOST: usize = 300;
    const PROP: Color32 = Color32::from_rgb(255, 128, 40);
    let mark = |place: Vec3, feature: Feature| {
        pen.dot(place, 4.5, ACCENT);
        // Below it, since the landing's tag is above and near.
        pen.at(place)
            .filter(|_| matches!(tool, Tool::Jump | Tool::Gates))
            .into_iter()
            .for_each(|at| pen.tag(at + vec2(0.0, 46.0), &feature.worded(), ACCENT));
    };
    let is_far = |place: Vec3| pen.sight.projection.pixel_at(place) > 0.35;
    for (_, item) in map
        .items
        .iter()
        .rev()
        .filter(|(_, item)| matches!(item, Item::Ramp(_) | Item::Pad(_) | Item::Props(_)))
        .take(MOST)
    {
        let [from, to] = items::ends(item).map(|end| pen.sight.raised(end));
        match item {
            _ if !is_far(from) => {}
            Item::Ramp(_) => mark(from, Feature::Ramp),
            Item::Pad(_) => mark(from, Feature::Boost),
            _ if from == to => pen.dot(from, 3.2, PROP),
            _ => pen.edged_line([from, to], 2.5, PROP),
        }
    }
    for node in map.roads.iter().flat_map(|road| &road.nodes) {
        let feature = match node.keys.stunt {
            Some(Stunt::Gap { .. }) => Feature::Gap,
            Some(Stunt::Loop { .. }) => Feature::Loop,
            Some(Stunt::WallRide { .. }) => Feature::WallRide,
            None if node.keys.jump.is_some_and(|height| height > 0.0) => Feature::Crest,
            None if node.keys.flags.gate => Feature::Gate,
            None if node.keys.flags.boost => Feature::Boost,
            None => continue,
        };
        Some(node.slice().centre)
            .filter(|&place| is_far(place))
            .into_iter()
            .for_each(|place| mark(place, feature));
    }
}

/// From afar a hill hardly shows, so the road stands on posts down to its lowest level, and each top has its height.
fn heights(pen: Pen, map: &Map, shown: &Shown) {
    /// A top stands this many metres above the road that is this far before and after it.
    const LEAST_TOP: f32 = 1.0;
    const FOOT: f32 = 70.0;
    let (road, lowest) = (map.main(), map.bounds()[0].y);
    let seen = road.nodes.iter().filter(|node| pen.sight.projection.sees(node.stretch.bounds));
    let mut last_top = f32::MIN;
    for node in seen {
        for slice in pen.thinned(&node.stretch.slices).filter(|slice| slice.centre.y > lowest + 0.5) {
            pen.line([slice.centre, slice.centre.with_y(lowest)], (1.5, ACCENT.gamma_multiply(0.8)));
        }
        let (top, above) =
            (node.slice().centre, |by: f32| node.slice().centre.y - road.at(node.along() + by).centre.y);
        let is_top =
            [-1.0, 1.0].into_iter().all(|way| above(way * FOOT) > LEAST_TOP && above(way * 12.0) > -0.15);
        if let Some(at) = pen.at(top).filter(|_| is_top && node.along() > last_top + FOOT) {
            last_top = node.along();
            pen.tag(at, &figures::height(top.y - lowest, shown.units), theme::HUD_PLATE);
        }
    }
}

/// From red where it is slowest, through yellow, to blue, which those who cannot tell red from green can follow too.
pub(super) fn speed_colour(share: f32) -> Color32 {
    const FAST: Color32 = Color32::from_rgb(70, 200, 255);
    if share < 0.5 {
        BAD.lerp_to_gamma(ACCENT, 2.0 * share)
    } else {
        ACCENT.lerp_to_gamma(FAST, 2.0 * share - 1.0)
    }
}

/// The least and the greatest along the racing line, m/s.
pub(super) fn speeds(built: &Built) -> Option<[f32; 2]> {
    let speeds = || built.line.iter().map(|&(_, speed)| speed);
    Some([speeds().reduce(f32::min)?, speeds().reduce(f32::max)?])
}

fn driving(pen: Pen, built: &Built, shows_line: bool) {
    if let Some([least, most]) = speeds(built).filter(|_| shows_line) {
        let mut last: Option<Pos2> = None;
        for &(place, speed) in &built.line {
            let at = pen.at(place).filter(|&at| pen.sight.projection.window.expand(200.0).contains(at));
            match last.zip(at) {
                Some((from, to)) if from.distance(to) < 5.0 => continue,
                Some((from, to)) => {
                    let colour = speed_colour((speed - least) / (most - least).max(1.0));
                    pen.ui.painter().line_segment([from, to], Stroke::new(2.6, colour));
                }
                None => {}
            }
            last = at;
        }
    }
    for flight in &built.flights {
        let Some(&landing) = flight.path.last().filter(|&&end| pen.sight.projection.sees((end, 100.0)))
        else {
            continue;
        };
        let colour = if flight.lands_on_road { GOOD } else { BAD };
        pen.dashes(flight.path.iter().copied(), (2.2, TEXT));
        pen.ring(landing.xz(), 3.0_f32.max(7.0 * pen.sight.projection.pixel_at(landing)), colour);
        if let Some(at) = pen.at(landing) {
            let words = if flight.lands_on_road { t!("editor-lands") } else { t!("editor-lands-off-road") };
            pen.tag(at, &words, colour);
        }
    }
}

/// The start with the way to drive, and a sprint's finish.
fn lines(pen: Pen, map: &Map) {
    let road = map.main();
    let finish = (!road.is_loop).then(|| (road.length(), t!("editor-finish")));
    let start = (map.spec.kind != TrackKind::Arena).then(|| (0.0, t!("editor-start")));
    for (along, name) in start.into_iter().chain(finish) {
        let place = road.at(along).centre;
        pen.arrow(place, road.heading_at(along), TEXT);
        pen.at(place).into_iter().for_each(|at| pen.tag(at, &name, theme::HUD_PLATE));
    }
}
