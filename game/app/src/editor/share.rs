//! Puts a track's code on the clipboard, and says what to do with it.

use egui::{Ui, vec2};
use hairpin_content::{TrackDocument, TrackKind};
use hairpin_import::{CodeError, Credit, SharedTrack, TimeToBeat};
use hairpin_room::{CarChoice, TrackChoice};
use hairpin_sim::{Direction, Millis, Track, built_in_cars};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GAP, GOOD, PROBLEM};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, t};

use crate::flow::Context;
use crate::settings::Course;
use crate::ui::listed_track::Origin;
use crate::wording::{self, Worded};

/// Some chats cut a longer message.
const LONG_CODE_CHARS: usize = 2000;
/// Of the code, to show what it looks like.
const SHOWN_CHARS: usize = 36;

#[derive(Default)]
pub(crate) struct Share(Option<Result<Copied, CodeError>>);

pub(crate) struct Copied {
    pub(crate) code: String,
    pub(crate) credit: Credit,
    pub(crate) kind: TrackKind,
    pub(crate) can_be_raced: bool,
}

impl Share {
    /// Copies the code. `lap` is one that was driven forwards on exactly this shape, besides the player's records.
    pub(crate) fn open(
        &mut self,
        ctx: &egui::Context,
        document: &TrackDocument,
        lap: Option<(Millis, CarChoice)>,
        cx: &Context,
    ) {
        let (spec, text) = (document.spec(), document.text());
        let track = Track::build(&spec, Direction::Forward).ok();
        let (theirs, name) = (Credit::of_file(&text), cx.player.driver().name);
        // A friend's track is passed on as it came.
        let credit = if !theirs.is_empty() && theirs.author.as_ref() != Some(&name) {
            theirs
        } else {
            let twins = Vec::from_iter(cx.catalogue.all_tracks().filter(|listed| listed.drives_like(&spec)));
            let is_anothers =
                twins.iter().any(|twin| matches!(twin.origin, Origin::BuiltIn | Origin::Received(_)));
            let mut ids = Vec::from_iter(twins.iter().map(|twin| twin.id.clone()));
            ids.push(TrackChoice::of_file(text.into()).id());
            let own = track.as_ref().and_then(|track| best_time(track, &ids, lap, cx));
            Credit {
                author: Some(name).filter(|name| !name.is_empty() && !is_anothers),
                time: own.or(theirs.time),
            }
        };
        let shared = SharedTrack {
            document: document.clone(),
            author: credit.author.clone(),
            time: credit.time.clone(),
        };
        self.0 = Some(shared.code().map(|code| {
            ctx.copy_text(code.clone());
            Copied { code, credit, kind: spec.kind, can_be_raced: track.is_some() }
        }));
    }

    pub(crate) fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// The dialog, while it is open.
    pub(crate) fn show(&mut self, ui: &Ui) {
        self.0.take_if(|outcome| match outcome {
            Ok(copied) => copied.show(ui),
            Err(error) => widgets::message(ui, &t!("share-failed"), &error.worded()),
        });
    }
}

/// Of the player's times in built-in cars on the tracks with these ids. One in reverse counts if there is no other.
fn best_time(
    track: &Track,
    ids: &[String],
    lap: Option<(Millis, CarChoice)>,
    cx: &Context,
) -> Option<TimeToBeat> {
    let (records, holder) = (&cx.player.records.value, cx.player.holder());
    let laps = records.laps_of(&holder).filter(|lap| {
        lap.change().is_none()
            && !lap.course.wet
            && ids.iter().any(|id| records.is_same_track(id, &lap.course.track))
    });
    let recorded = laps.map(|lap| {
        let Course { reverse, car, .. } = &lap.course;
        (*reverse, lap.time(), car.clone())
    });
    let times = recorded.chain(lap.map(|(time, car)| (false, time, car.id())));
    let in_built_in_cars = times.filter_map(|(reverse, time, id)| {
        Some((reverse, time, built_in_cars().iter().find(|car| car.id == id)?))
    });
    let (reverse, time, car) = in_built_in_cars.min_by_key(|(reverse, time, _)| (*reverse, *time))?;
    let direction = if reverse { Direction::Reverse } else { Direction::Forward };
    Some(TimeToBeat { direction, ..TimeToBeat::new(time, *car, track) })
}

impl Copied {
    /// Returns whether it has been dismissed.
    pub(crate) fn show(&self, ui: &Ui) -> bool {
        let is_long = self.code.len() > LONG_CODE_CHARS;
        let size = vec2(640.0, if is_long { 396.0 } else { 346.0 });
        widgets::dialog(ui, t!("share-copied"), size, |ui, mut space| {
            let done = widgets::dialog_button(&mut space);
            text(t!("share-about", system = std::env::consts::OS), theme::BODY)
                .colour(DIM)
                .paragraph(ui, &mut space, 2);
            space.cut_top(12.0);
            let well = space.row(38.0, 14.0);
            ui.painter().rect_filled(well, theme::RADIUS, theme::RAISED);
            let mut inside = well.shrink2(vec2(12.0, 0.0));
            let length = text(t!("share-length", characters = self.code.len()), theme::SMALL).colour(FAINT);
            inside.max.x = length.right(ui, inside).min.x - 12.0;
            let start = String::from_iter(self.code.chars().take(SHOWN_CHARS).chain(['…']));
            text(start, theme::STRONG.sized(15.0)).clip(inside.width()).left(ui, inside);

            let (words, colour) = self.about_the_time();
            text(words, theme::BODY).colour(colour).paragraph(ui, &mut space, 3);
            if is_long {
                space.cut_top(GAP);
                text(t!("share-long"), theme::BODY).colour(DIM).paragraph(ui, &mut space, 2);
            }
            if Button::new(t!("share-copy-again")).show(ui, done.translate(vec2(-done.width() - GAP, 0.0))) {
                ui.ctx().copy_text(self.code.clone());
            }
            Button::primary(t!("done")).show(ui, done) || focus::back(ui)
        })
    }

    fn about_the_time(&self) -> (Message, egui::Color32) {
        match (&self.credit.time, &self.credit.author) {
            _ if !self.can_be_raced => (t!("share-unfinished"), PROBLEM),
            _ if self.kind == TrackKind::Arena => (t!("share-arena"), DIM),
            (None, _) => (t!("share-no-time", kind = self.kind.id()), ACCENT),
            (Some(set), author) => {
                let (time, car) = (set.time, wording::car_name(&set.car, &set.car));
                match author {
                    Some(name) => (t!("share-name-and-time", name, time, car), GOOD),
                    None => (t!("share-time", time, car), GOOD),
                }
            }
        }
    }
}
