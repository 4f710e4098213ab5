//! One track, large, with all that can be done with it.

use egui::{Rect, Ui, vec2};
use hairpin_room::Mode;
use hairpin_sim::{Direction, Millis};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{fact, text};
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, PROBLEM};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, page, t};

use super::Purpose;
use crate::settings::Units;
use crate::ui::catalogue::ListedTrack;
use crate::ui::listed_track::Origin;
use crate::ui::time_to_beat::{self, TimeToBeat};
use crate::ui::track_question::Topic;
use crate::ui::{figures, track_picture, track_tiles};
use crate::wording::Worded;

const SIDE_WIDTH: f32 = 344.0;
const BUTTON_HEIGHT: f32 = 44.0;

pub(crate) struct Card<'a> {
    pub(crate) track: &'a ListedTrack,
    /// The player's, in the car and the direction that its time trial would have.
    pub(crate) best: Option<Millis>,
    pub(crate) units: Units,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Use(Purpose),
    Share,
    Ask(Topic),
    Close,
}

impl Card<'_> {
    pub(crate) fn show(&self, ui: &Ui) -> Option<Action> {
        let track = self.track;
        widgets::dialog(ui, Label::new("track-card", track.name()), vec2(1100.0, 580.0), |ui, mut space| {
            let mut corner = page::corner(space.translate(vec2(0.0, 6.0)), SIDE_WIDTH);
            let close = corner.cut_right(page::BACK_WIDTH);
            if let Some(tag) = track_tiles::tag(track) {
                text(tag, theme::STRONG).colour(ACCENT).shrink_to(ui, corner.width() - GAP).left(ui, corner);
            }
            let mut side = space.cut_right(SIDE_WIDTH);
            space.cut_right(24.0);
            let target = TimeToBeat::on(track).filter(|_| track.fault.is_none());
            track_picture::show(
                ui,
                space,
                track,
                target.as_ref().map_or(Direction::Forward, |it| it.direction),
            );

            let action = self.buttons(ui, &mut side, target.is_some());
            facts(ui, side.row(48.0, 10.0), track, self.units);
            let mut times = side.row(if target.is_some() { time_to_beat::HEIGHT } else { 48.0 }, 10.0);
            if let Some(target) = target {
                target.show(ui, times.cut_left(SIDE_WIDTH * 0.62), self.best);
            }
            if track.suits(Mode::TimeTrial) && track.fault.is_none() {
                let (label, time) = figures::Record { best: self.best, old: None }.fact(track.spec.kind);
                fact(ui, times, &label, &time);
            } else {
                side.min.y = times.min.y;
            }
            match &track.fault {
                Some(cause) => text(t!("tracks-unfinished-why", cause), theme::BODY)
                    .colour(PROBLEM)
                    .paragraph(ui, &mut side, 7),
                None => text(track.description(), theme::SMALL).colour(DIM).paragraph(ui, &mut side, 4),
            }
            action.or((Button::new(t!("back")).show(ui, close) || focus::back(ui)).then_some(Action::Close))
        })
    }

    /// Takes their rows from the bottom of `space`. The first is what the player most likely wants.
    fn buttons(&self, ui: &Ui, space: &mut Rect, has_target: bool) -> Option<Action> {
        let track = self.track;
        let with = |label, purpose| (label, Action::Use(purpose));
        let (race, host) = (with(t!("tracks-race"), Purpose::Race), with(t!("tracks-host"), Purpose::Host));
        let (trial, share) =
            (with(t!("time-trial"), Purpose::TimeTrial), (t!("tracks-share"), Action::Share));
        let edit = with(
            if track.is_edited_in_place() { t!("tracks-edit") } else { t!("tracks-edit-copy") },
            Purpose::Edit,
        );
        let mut rows = match (&track.fault, has_target) {
            (Some(_), _) => vec![vec![edit], vec![share]],
            (None, true) => {
                vec![vec![with(t!("tracks-beat"), Purpose::TimeTrial)], vec![race, host], vec![edit, share]]
            }
            (None, false) if track.suits(Mode::TimeTrial) => {
                vec![vec![race], vec![trial, host], vec![edit, share]]
            }
            (None, false) => vec![vec![race], vec![host], vec![edit, share]],
        };
        match track.origin {
            Origin::BuiltIn => {}
            Origin::Elsewhere(_) | Origin::Unsaved => rows.push(vec![with(t!("tracks-keep"), Purpose::Keep)]),
            Origin::Own(_) | Origin::Received(_) => rows.push(vec![
                (t!("tracks-rename"), Action::Ask(Topic::Rename)),
                (t!("tracks-delete"), Action::Ask(Topic::Delete)),
            ]),
        }

        let (mut area, mut pressed) =
            (space.cut_bottom(rows.len() as f32 * (BUTTON_HEIGHT + GAP) - GAP), None);
        for (number, buttons) in rows.into_iter().enumerate() {
            let (row, count) = (area.row(BUTTON_HEIGHT, GAP), buttons.len());
            for (column, (label, action)) in buttons.into_iter().enumerate() {
                let button = if number == 0 { Button::primary(label) } else { Button::new(label) };
                pressed = button.show(ui, row.column(column, count, 0.0)).then_some(action).or(pressed);
            }
        }
        pressed
    }
}

/// Its kind, its length and its landscape.
pub(super) fn facts(ui: &Ui, mut rect: Rect, track: &ListedTrack, units: Units) {
    let length = track.survey().map_or(String::new(), |survey| figures::length(survey.length, units));
    fact(ui, rect.cut_left(SIDE_WIDTH * 0.62), &track.spec.kind.worded(), &length);
    fact(ui, rect, &t!("tracks-landscape"), &track.spec.landscape.worded());
}
