//! A playlist's or a ballot's round in words, and the control for a match's length.

use egui::{Rect, Ui};
use hairpin_room::{Length, Mode, Round};
use hairpin_sim::TrackKind;
use hairpin_ui::t;
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{Label, Row};

use super::catalogue::Catalogue;

/// Targets that are offered go up in these steps, as far as this.
const TARGET_STEP: usize = 10;
const HIGHEST_TARGET: u16 = 100;

/// None where the mode or the track leaves no choice.
pub(crate) fn unit(mode: Mode, kind: TrackKind) -> Option<Length> {
    Some(Length::of(mode)).filter(|unit| *unit != Length::Laps || mode.has_choice_of_laps(kind))
}

/// For messages that speak of a distance, which a timed or a scored match does not have.
pub(crate) fn measure(mode: Mode) -> &'static str {
    if Length::of(mode) == Length::Laps { "laps" } else { "match" }
}

pub(crate) fn unit_name(unit: Length) -> Message {
    match unit {
        Length::Laps => t!("laps"),
        Length::Minutes => t!("minutes"),
        Length::Points => t!("points-to-reach"),
    }
}

pub(crate) fn length(unit: Length, count: u16) -> Message {
    match unit {
        Length::Laps => t!("lap-count", laps = count),
        Length::Minutes => t!("minute-count", minutes = count),
        Length::Points => t!("target-count", points = count),
    }
}

/// Its track, and its length if it has one.
pub(crate) fn whereabouts(round: &Round, catalogue: &Catalogue) -> String {
    let (track, kind) = (catalogue.track_name(&round.track), kind_of(round, catalogue));
    match unit(round.mode, kind) {
        Some(unit) => t!("track-and-length", track, length = length(unit, round.length)).into(),
        None => track,
    }
}

/// A track that is still on its way counts as a circuit.
pub(crate) fn kind_of(round: &Round, catalogue: &Catalogue) -> TrackKind {
    catalogue.track(&round.track).map(|track| track.spec.kind).unwrap_or_default()
}

pub(crate) fn length_row(
    ui: &Ui,
    rect: Rect,
    label: impl Into<Label>,
    editable: bool,
    unit: Length,
    count: &mut u16,
) {
    let row = Row::new(ui, rect, label).editable(editable);
    if unit != Length::Points {
        row.number(count, 1..=unit.most());
        return;
    }
    let mut targets = Vec::from_iter((0..=HIGHEST_TARGET).step_by(TARGET_STEP).skip(1).chain([*count]));
    targets.sort_unstable();
    targets.dedup();
    row.choice(count, &Vec::from_iter(targets.into_iter().map(|target| (target, target.to_string()))));
}
