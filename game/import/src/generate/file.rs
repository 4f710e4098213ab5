//! Writes a generated track's file.

use std::fmt::Write;

use hairpin_content::{BarrierChoice, BarrierKind, ContentError, Named, Surface, TrackDocument};

use super::dice::Dice;
use super::plan::{Plan, Role};
use super::points::points;
use super::style::{Design, Form, Paving};
use super::words;

/// `comment` is one line.
pub(super) fn document(
    dice: &mut Dice,
    design: &Design,
    plan: &Plan,
    comment: &str,
) -> Result<TrackDocument, ContentError> {
    let (points, surface) = points(dice, design, plan);
    let in_file = points.into_iter().zip(&plan.nodes).filter(|(_, node)| node.role != Role::End);
    let points = Vec::from_iter(in_file.map(|(point, _)| point));

    let style = design.style;
    let is_open = style.barrier == BarrierChoice::Is(BarrierKind::Open);
    let is_street = matches!(style.form, Form::Blocks | Form::Streets);
    let hills = dice.count(if style.form == Form::Switchbacks { [11, 16] } else { [5, 12] }) as f32 / 10.0;
    let quoted = |text: &str| format!("\"{text}\"");
    let keys = [
        ("name", Some(quoted(&words::name(dice, design)))),
        ("description", Some(quoted(&words::description(design, plan, &points)))),
        ("landscape", Some(quoted(design.landscape.word()))),
        ("kind", (!plan.is_loop).then(|| quoted("sprint"))),
        ("width", Some(design.width.to_string())),
        ("surface", (surface != Surface::Asphalt).then(|| quoted(surface.word()))),
        ("run_off", Some(design.run_off.to_string())),
        ("barrier", (!is_open).then(|| quoted(style.barrier.word()))),
        ("kerbs", (!plan.is_loop && !is_street).then(|| "false".to_owned())),
        ("seed", Some(dice.count([0, 9999]).to_string())),
        ("hills", Some(hills.to_string())),
        ("reach", is_street.then(|| "40".to_owned())),
    ];
    let mut head = format!("# {comment}\nformat = 2\n");
    for (key, value) in keys.into_iter().filter_map(|(key, value)| Some((key, value?))) {
        _ = writeln!(head, "{key} = {value}");
    }
    let document = TrackDocument::under(&head, points)?;
    match if is_open && style.paving != Paving::Asphalt { props(design, plan) } else { String::new() } {
        rows if rows.is_empty() => Ok(document),
        rows => TrackDocument::parse(&format!("{}\nprops = [\n{rows}]\n", document.text())),
    }
}

/// A row of something soft outside each slow corner, where there is no barrier.
fn props(design: &Design, plan: &Plan) -> String {
    const SLOW_RADIUS: f64 = 32.0;
    const ROW: usize = 7;
    let is_farmed = design.landscape.ground() == Surface::Grass;
    let (kind, pitch) = if is_farmed { ("bale", 1.6) } else { ("barrel", 1.4) };
    let mut rows = String::new();
    for i in
        (0..plan.nodes.len()).filter(|&i| plan.nodes[i].radius <= SLOW_RADIUS && plan.turn(i).abs() > 70.0)
    {
        let along = (plan.on_arc(i, 0.6) - plan.on_arc(i, 0.4)).normalize_or_zero();
        let outward = -along.perp() * plan.turn(i).signum();
        let middle = plan.on_arc(i, 0.5) + outward * (design.width / 2.0 + 3.0);
        let [from, to] = [-0.5, 0.5].map(|way| (middle + along * (way * pitch * ROW as f64)).round() + 0.0);
        _ = writeln!(
            rows,
            "    {{ kind = \"{kind}\", x = {}, z = {}, to_x = {}, to_z = {}, count = {ROW} }},",
            from.x, from.y, to.x, to.y
        );
    }
    rows
}
