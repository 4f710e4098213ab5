//! Marks each of the road's faults where it is, with a button that mends it.

use egui::{Align2, Rect, Stroke, Ui, vec2};
use hairpin_content::{ContentError, RoadProblem};
use hairpin_sim::Fault;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, BAD, GAP};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{Button, Label};
use hairpin_ui::{shapes, t};

use super::bars;
use super::picking::Sight;
use super::work::Work;
use super::workspace::{Shown, Workspace};

/// So many have a card at once. The others are only marked.
const MOST_CARDS: usize = 3;
const HEIGHT: f32 = 38.0;
const BUTTON_WIDTH: f32 = 98.0;
/// A fault is looked at from this many metres.
const DISTANCE: f32 = 260.0;

pub(super) fn show(ui: &Ui, workspace: &mut Workspace, work: &mut Work, sight: Sight, shown: &Shown) {
    let Some(built) = shown.built.filter(|built| !built.faults.is_empty() && !work.is_mending()) else {
        return;
    };
    let free = bars::free_area(sight.projection.window);
    let can_mend = work.may_edit() && workspace.gesture.is_none();
    let summary = summary(ui, free, &built.faults, can_mend, workspace, work);
    workspace.input.covered.push(summary);
    let mut cards = 0;
    for (index, fault) in built.faults.iter().enumerate() {
        let Some(at) = sight
            .projection
            .to_screen(fault.place)
            .filter(|&at| free.contains(at) && !workspace.input.covers(at))
        else {
            continue;
        };
        ui.painter().circle_stroke(at, 17.0, Stroke::new(2.5, BAD));
        shapes::alert(ui, at + vec2(13.0, -13.0), 9.0);

        let words = text(name(fault), theme::STRONG.sized(14.0));
        let size = vec2(words.size(ui).x + 30.0 + if can_mend { BUTTON_WIDTH } else { 0.0 }, HEIGHT);
        let places = [
            (Align2::CENTER_BOTTOM, vec2(0.0, -28.0)),
            (Align2::CENTER_TOP, vec2(0.0, 26.0)),
            (Align2::RIGHT_CENTER, vec2(-26.0, 0.0)),
        ];
        let is_free = |card: &Rect| {
            free.contains_rect(*card) && workspace.input.covered.iter().all(|other| !other.intersects(*card))
        };
        let card = places.into_iter().map(|(side, by)| side.anchor_size(at + by, size)).find(is_free);
        let Some(card) = card.filter(|_| cards < MOST_CARDS) else { continue };
        cards += 1;
        workspace.input.covered.push(card);
        shapes::panel(ui, card);
        let mut space = card.shrink2(vec2(GAP, 5.0));
        let button = Button::new(t!("editor-mend"))
            .named(Label::new(format!("editor-mend-{index}"), t!("editor-mend")));
        if can_mend {
            let rect = space.cut_right(BUTTON_WIDTH);
            if button.show(ui, rect) || workspace.input.was_pressed_by_pad(rect) {
                work.mend(Some(fault.clone()));
            }
        }
        words.left(ui, space.translate(vec2(GAP, 0.0)));
    }
}

/// For those that are out of sight too. Returns where it is.
fn summary(
    ui: &Ui,
    free: Rect,
    faults: &[Fault],
    can_mend: bool,
    workspace: &mut Workspace,
    work: &mut Work,
) -> Rect {
    let words = text(t!("editor-faults", count = faults.len()), theme::STRONG.sized(14.0));
    let card = Rect::from_min_size(free.min, vec2(words.size(ui).x + 290.0, HEIGHT));
    shapes::panel(ui, card);
    let mut space = card.shrink2(vec2(GAP, 5.0));
    shapes::alert(ui, space.cut_left(32.0).center(), 9.0);
    let [mend, show] = [134.0, 98.0].map(|width| space.cut_right(width));
    words.left(ui, space);
    if Button::new(t!("editor-show-fault")).show(ui, show) || workspace.input.was_pressed_by_pad(show) {
        let in_view = faults.iter().position(|fault| fault.place.distance(workspace.view.focus()) < 5.0);
        workspace.view.go_to(faults[in_view.map_or(0, |index| (index + 1) % faults.len())].place, DISTANCE);
    }
    if Button::new(t!("editor-mend-all")).enabled(can_mend).show(ui, mend)
        || can_mend && workspace.input.was_pressed_by_pad(mend)
    {
        work.mend(None);
    }
    card
}

fn name(fault: &Fault) -> Message {
    let Some(problem) = fault.problem() else {
        return match fault.by_road().1 {
            ContentError::LapLength { length, shortest, .. } if length < shortest => t!("editor-fault-short"),
            ContentError::LapLength { .. } => t!("editor-fault-long"),
            _ => t!("editor-fault-shapeless"),
        };
    };
    match problem {
        RoadProblem::RepeatedPoint => t!("editor-fault-repeated"),
        RoadProblem::CornersOverlap { .. } => t!("editor-fault-overlap"),
        RoadProblem::TooTight { .. } => t!("editor-fault-tight"),
        RoadProblem::TooSteep { .. } => t!("editor-fault-steep"),
        RoadProblem::SharpCrest => t!("editor-fault-crest"),
        RoadProblem::SuddenBanking => t!("editor-fault-banking"),
        RoadProblem::SuddenWidth => t!("editor-fault-width"),
        RoadProblem::StuntNeedsStraight { .. } => t!("editor-fault-straight"),
        RoadProblem::WallRideNeedsArc { .. } => t!("editor-fault-arc"),
        RoadProblem::StuntTooNear => t!("editor-fault-near"),
        RoadProblem::TooMuchLand { .. } => t!("editor-fault-land"),
        RoadProblem::ArenaTooLarge { .. } => t!("editor-fault-arena"),
        RoadProblem::Knot => t!("editor-fault-knot"),
        RoadProblem::RunsIntoItself { .. } => t!("editor-fault-crossing"),
    }
}
