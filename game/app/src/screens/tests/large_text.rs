//! At the largest text size a window of 1280x720 pixels is two thirds of the canvas each way.

use egui::accesskit::{NodeId, Role};
use egui::epaint::TextShape;
use egui::{
    Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, Shape, TouchPhase, Vec2, pos2, vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;
use hairpin_ui::{scroll, theme};

use super::probe::{Frame, Probe};
use super::{DATA, SAMPLES, Sample, controls, focused, open};
use crate::screens::fixtures::samples::Behind;
use crate::settings::TEXT_SIZE;

fn small_window() -> Vec2 {
    theme::CANVAS * 100.0 / f32::from(*TEXT_SIZE.end())
}

fn named(name: &str) -> Harness<'static> {
    open(SAMPLES.iter().find(|sample| sample.name == name).unwrap(), small_window())
}

/// Each text and each control with its place: those of the topmost dialog, if there is one.
fn things(frame: &Frame, window: Rect) -> Vec<(&str, Rect)> {
    let nodes = &frame.tree.nodes;
    let under = |root: &'_ NodeId| {
        let (mut ids, mut found) = (vec![*root], Vec::new());
        while let Some(entry) = ids.pop().and_then(|id| nodes.iter().find(|(own, _)| *own == id)) {
            ids.extend(entry.1.children());
            found.push(entry);
        }
        found
    };
    let mut dialogs = nodes.iter().filter(|(_, node)| node.role() == Role::Dialog).map(|(id, _)| under(id));
    let in_front = dialogs.find(|dialog| dialog.iter().any(|(id, _)| *id == frame.tree.focus));
    let all = in_front.unwrap_or_else(|| nodes.iter().collect()).into_iter().filter_map(|(_, node)| {
        let (name, bounds) =
            (node.label().or(node.value().filter(|_| node.role() == Role::Label))?, node.bounds()?);
        Some((
            name,
            Rect::from_x_y_ranges(bounds.x0 as f32..=bounds.x1 as f32, bounds.y0 as f32..=bounds.y1 as f32),
        ))
    });
    // The editor's land is a control that fills the window.
    all.filter(|(_, rect)| !rect.contains_rect(window)).collect()
}

fn overlaps<'a>(things: &[(&'a str, Rect)]) -> Vec<[&'a str; 2]> {
    // A line's box is taller than its letters.
    let letters = |rect: Rect| rect.shrink2(vec2(1.0, 0.2 * rect.height().min(40.0)));
    let pairs = things
        .iter()
        .enumerate()
        .flat_map(|(index, one)| things[..index].iter().map(move |other| (one, other)));
    let touching = pairs.filter(|(one, other)| letters(one.1).intersects(letters(other.1)));
    touching.map(|(one, other)| [one.0.min(other.0), one.0.max(other.0)]).collect()
}

fn size(text: &TextShape) -> f32 {
    text.galley.job.sections.first().map_or(0.0, |part| part.format.font_id.size)
}

/// Whether some copy of a text is as many points high as it usually is, and no more cut short. A headline that is
/// large already need only keep its size in pixels.
fn has_grown(frame: &Frame, usual_frame: &Frame, usual: &TextShape) -> bool {
    let least = if size(usual) > theme::HEADING.size { (size(usual) / 1.5).floor() } else { size(usual) };
    let is_a_copy = |text: &&TextShape| text.galley.text() == usual.galley.text();
    let mut copies = frame.texts().filter(is_a_copy);
    // A figure is painted digit by digit, and a list paints only the rows that are in sight.
    usual.galley.text().chars().count() < 3
        || copies.clone().count() < usual_frame.texts().filter(is_a_copy).count()
        || copies.any(|text| size(text) >= least && text.galley.elided <= usual.galley.elided)
}

#[test]
fn on_every_screen_all_text_grows_and_none_is_cut_off_covered_or_out_of_reach() {
    let (mut usual_window, mut window, mut faults) =
        (Probe::new(theme::CANVAS), Probe::new(small_window()), Vec::new());
    // Each pane of a split screen is smaller than that already, and the server's window has no settings.
    let grows = |sample: &&Sample| {
        !matches!(sample.behind, Behind::Split(..) | Behind::Quarters(_)) && sample.name != "server"
    };
    for sample in SAMPLES.iter().filter(grows) {
        let (usual, mut frame) = (usual_window.open(sample), window.open(sample));
        let mut fault = |words: String| faults.push(format!("{}: {words}", sample.name));
        for text in usual.texts().filter(|text| !has_grown(&frame, &usual, text)) {
            let large = frame.texts().find(|large| large.galley.text() == text.galley.text());
            let [from, to] =
                [Some(text), large].map(|text| text.map(|text| (size(text), text.galley.elided)));
            fault(format!("{:?} is smaller, or cut short: from {from:?} to {to:?}", text.galley.text()));
        }
        let before = overlaps(&things(&usual, usual_window.ctx.viewport_rect()));
        let whole = window.ctx.viewport_rect();
        for (keys, is_at_the_start) in
            [([Key::ArrowUp, Key::ArrowLeft], true), ([Key::ArrowDown, Key::ArrowRight], false)]
        {
            // An explanation that goes out of sight takes room at the foot, which leaves more to scroll.
            for _ in 0..2 * usize::from(scroll::view(&window.ctx) != whole) {
                let modifiers = Modifiers::SHIFT;
                let press =
                    |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
                frame = window
                    .settle(keys.repeat(5).into_iter().map(press).collect(), |ui| sample.show(ui, &DATA));
            }
            let (view, shown) = (scroll::view(&window.ctx).expand(1.0), things(&frame, whole));
            let beyond =
                |rect: &Rect| if is_at_the_start { view.min - rect.min } else { rect.max - view.max };
            for (words, rect) in shown.iter().filter(|(_, rect)| beyond(rect).max_elem() > 0.0) {
                fault(format!("{words:?} is out of reach at {rect}"));
            }
            for pair in overlaps(&shown).into_iter().filter(|pair| is_at_the_start && !before.contains(pair))
            {
                fault(format!("{pair:?} overlap"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn is_in_view(harness: &Harness, label: &str) -> bool {
    let control =
        controls(harness).into_iter().find(|node| node.accesskit_node().label().as_deref() == Some(label));
    scroll::view(&harness.ctx).contains_rect(control.unwrap().rect())
}

#[test]
fn the_page_and_a_dialog_follow_the_focus() {
    for name in ["menu", "lobby-host", "lobby-rules", "results-host"] {
        let mut harness = named(name);
        let first = focused(&harness).unwrap();
        for _ in 0..30 {
            let label = focused(&harness).unwrap();
            assert!(is_in_view(&harness, &label), "{name}: {label}");
            harness.key_press(Key::Tab);
            harness.run_steps(3);
            if focused(&harness).as_ref() == Some(&first) {
                break;
            }
        }
    }
}

#[test]
fn the_wheel_the_bars_and_the_stick_scroll_and_an_explanation_stays_in_sight() {
    let corner = |harness: &Harness| controls(harness)[0].rect().min;
    let moved_by = |act: &dyn Fn(&mut Harness)| {
        let mut harness = named("settings-view");
        let before = corner(&harness);
        act(&mut harness);
        harness.run_steps(4);
        before - corner(&harness)
    };
    let wheel = moved_by(&|harness| {
        let (unit, phase, modifiers) = (MouseWheelUnit::Line, TouchPhase::Move, Modifiers::NONE);
        harness.event(Event::MouseWheel {
            unit,
            delta: vec2(0.0, -3.0),
            phase,
            modifiers,
            source: egui::MouseWheelSource::Wheel,
        });
    });
    let click = |harness: &mut Harness, pos: Pos2| {
        harness.event(Event::PointerMoved(pos));
        for pressed in [true, false] {
            harness.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            });
        }
    };
    let bar = moved_by(&|harness| click(harness, pos2(600.0, 470.0)));
    let stick = moved_by(&|harness| scroll::lean(&harness.ctx, Vec2::splat(0.5)));
    assert!(wheel.y > 50.0 && bar.x > 200.0 && stick.min_elem() > 50.0, "{wheel} {bar} {stick}");

    let mut harness = named("settings-view");
    harness.key_press(Key::ArrowDown);
    harness.run_steps(4);
    let (window, words) =
        (harness.ctx.viewport_rect(), String::from(hairpin_ui::t!("settings-camera-about")));
    assert!(harness.output().shapes.iter().any(|clipped| match &clipped.shape {
        Shape::Text(text) => text.galley.text() == words && window.contains_rect(text.visual_bounding_rect()),
        _ => false,
    }));
}
