//! With less motion and fewer flashes, nothing on any screen slides in, and nothing goes on moving or pulsing.

use egui::epaint::TextShape;
use hairpin_ui::motion::{self, Reduced};
use hairpin_ui::theme;

use super::probe::Probe;
use super::{DATA, SAMPLES, Sample};

/// What moves as a sample arrives, and whether its picture still changes long after.
fn movement(probe: &mut Probe, sample: &Sample, reduced: Reduced) -> (Option<String>, bool) {
    probe.clear();
    motion::set(&probe.ctx, reduced);
    let mut frame = |seconds| probe.step(seconds, Vec::new(), |ui| sample.show(ui, &DATA));
    let [_, _, arriving, arrived] = [0.01, 0.01, 0.04, 0.4].map(&mut frame);
    let has_moved = |text: &&TextShape| {
        let mut same = arrived.texts().filter(|other| other.galley.text() == text.galley.text()).peekable();
        same.peek().is_some() && same.all(|other| other.pos != text.pos)
    };
    let moved = arriving.texts().find(has_moved).map(|text| text.galley.text().to_owned());
    crate::ui::track_picture::wait_for_all();
    // A fade may begin only after a while.
    let [.., late, later] = [20.0, 2.0, 2.0, 2.0, 0.3].map(frame);
    (moved, late.shapes != later.shapes)
}

#[test]
fn no_screen_slides_loops_or_pulses() {
    let mut probe = Probe::new(theme::CANVAS);
    let join = SAMPLES.iter().find(|sample| sample.name == "join-connecting").unwrap();
    assert!(matches!(movement(&mut probe, join, Reduced::default()), (Some(_), true)), "as it usually does");

    let reduced = Reduced { motion: true, flashes: true };
    let all = SAMPLES.iter().map(|sample| (sample.name, movement(&mut probe, sample, reduced)));
    let moving = Vec::from_iter(all.filter(|(_, found)| *found != (None, false)).map(|it| format!("{it:?}")));
    assert!(moving.is_empty(), "{moving:#?}");
}
