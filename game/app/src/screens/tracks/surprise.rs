//! Surprise me: a generated track, and another at one press.

use egui::{Rect, Ui};
use hairpin_import::{GenerateError, GenerateOptions};
use hairpin_sim::{Direction, Landscape, TrackKind};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, BUTTON_HEIGHT, DIM, GAP, GUTTER, PROBLEM, ROW};
use hairpin_ui::widgets::{Button, Field, Row};
use hairpin_ui::{focus, page, shapes, t};

use super::{Purpose, card, carry_out, generating};
use crate::flow::{Context, FrameInfo, Screen, Transition};
use crate::job::Job;
use crate::settings::Units;
use crate::ui::catalogue::ListedTrack;
use crate::ui::track_picture;
use crate::wording::Worded;

const SIDE_WIDTH: f32 = 384.0;
/// Short enough to tell a friend.
const RANDOM_SEEDS: std::ops::Range<u64> = 1..1_000_000;
/// The longest seed, with a space between its groups of digits.
const MOST_SEED_CHARS: usize = 26;

pub(super) struct Surprise {
    form: Form,
    /// The options of the running job, or else of the outcome.
    made_with: Option<GenerateOptions>,
    job: Option<Job<Result<ListedTrack, GenerateError>>>,
    outcome: Option<Result<ListedTrack, GenerateError>>,
    /// What was pressed before the track had caught up with the form.
    pressed: Option<Purpose>,
}

impl Surprise {
    pub(super) fn new() -> Self {
        Self {
            form: Form::with_seed(fastrand::u64(RANDOM_SEEDS)),
            made_with: None,
            job: None,
            outcome: None,
            pressed: None,
        }
    }

    fn work(&mut self) {
        if let Some(outcome) = self.job.as_ref().and_then(Job::take) {
            (self.job, self.outcome) = (None, Some(outcome));
        }
        if let Some(options) =
            self.form.options().filter(|options| self.job.is_none() && self.made_with != Some(*options))
        {
            (self.made_with, self.job) = (Some(options), Some(generating(options)));
        }
    }
}

impl Screen for Surprise {
    fn name(&self) -> &'static str {
        "surprise"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let outcome = self.outcome.as_ref();
        let listed = outcome.and_then(|made| cx.catalogue.track(&made.as_ref().ok()?.choice));
        let is_kept = listed.is_some_and(|track| track.own_path().is_some());
        match (View { outcome, is_kept, units: cx.settings().view.units }).show(ui, &mut self.form) {
            Some(Action::Another) => self.form.seed = fastrand::u64(RANDOM_SEEDS).to_string(),
            Some(Action::Use(purpose)) => self.pressed = Some(purpose),
            Some(Action::Back) => return Transition::Pop,
            None => {}
        }
        self.work();
        match (self.pressed.take_if(|_| self.job.is_none()), &self.outcome) {
            (Some(purpose), Some(Ok(made))) => {
                let track = cx.catalogue.track(&made.choice).unwrap_or(made).clone();
                carry_out(purpose, &track, cx)
            }
            _ => Transition::Stay,
        }
    }
}

pub(crate) struct Form {
    seed: String,
    kind: Option<TrackKind>,
    landscape: Option<Landscape>,
}

impl Form {
    pub(crate) fn with_seed(seed: u64) -> Self {
        Self { seed: seed.to_string(), kind: None, landscape: None }
    }

    /// None while the seed is no number. Its digits may be grouped, or be a date's.
    fn options(&self) -> Option<GenerateOptions> {
        let mut digits = any_ascii::any_ascii(&self.seed);
        digits.retain(|character| !character.is_whitespace() && !",.'-_".contains(character));
        Some(GenerateOptions { seed: digits.parse().ok()?, kind: self.kind, landscape: self.landscape })
    }
}

pub(crate) struct View<'a> {
    /// None until the first track has been made.
    pub(crate) outcome: Option<&'a Result<ListedTrack, GenerateError>>,
    pub(crate) is_kept: bool,
    pub(crate) units: Units,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Another,
    Use(Purpose),
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        shapes::veil(ui, 0.86);
        let mut space = page::titled(ui, &t!("surprise-title"), &t!("surprise-about"));
        let back = Button::new(t!("back")).show(ui, page::corner(space, page::BACK_WIDTH));
        let mut side = shapes::panel(ui, space.cut_right(SIDE_WIDTH));
        space.cut_right(GUTTER);
        let buttons = side.cut_bottom(BUTTON_HEIGHT + 2.0 * (ROW + GAP));

        let another =
            Button::new(t!("surprise-another")).preferred().show(ui, side.row(BUTTON_HEIGHT, GUTTER));
        choices(ui, &mut side, form);
        side.cut_top(GAP);
        match self.outcome {
            _ if form.options().is_none() => {
                text(t!("surprise-bad-seed"), theme::BODY).colour(PROBLEM).paragraph(ui, &mut side, 3)
            }
            Some(Ok(track)) => {
                text(track.name(), theme::HEADING).shrink_to(ui, side.width()).left(ui, side.row(32.0, 2.0));
                text(track.description(), theme::SMALL).colour(DIM).paragraph(
                    ui,
                    &mut side.row(58.0, GAP),
                    3,
                );
                card::facts(ui, side, track, self.units);
            }
            Some(Err(error)) => text(error.worded(), theme::BODY).colour(PROBLEM).paragraph(ui, &mut side, 3),
            None => {}
        }
        match self.outcome {
            Some(Ok(track)) => track_picture::show(ui, space, track, Direction::Forward),
            Some(Err(_)) => {}
            None => shapes::spinner(ui, space.center(), 18.0),
        }

        let is_usable = form.options().is_some() && !matches!(self.outcome, Some(Err(_)));
        let pressed = self.buttons(ui, buttons, is_usable).map(Action::Use);
        pressed.or(another.then_some(Action::Another)).or((back || focus::back(ui)).then_some(Action::Back))
    }

    fn buttons(&self, ui: &Ui, mut space: Rect, is_usable: bool) -> Option<Purpose> {
        let ([edit, keep], [trial, host]) =
            (space.row(ROW, GAP).columns(0.0), space.row(ROW, GAP).columns(0.0));
        let buttons = [
            (Button::new(t!("tracks-edit")), edit, Purpose::Edit),
            (
                Button::new(if self.is_kept { t!("surprise-kept") } else { t!("tracks-keep") }),
                keep,
                Purpose::Keep,
            ),
            (Button::new(t!("time-trial")), trial, Purpose::TimeTrial),
            (Button::new(t!("tracks-host")), host, Purpose::Host),
            (Button::primary(t!("tracks-race")), space, Purpose::Race),
        ];
        buttons.into_iter().fold(None, |pressed, (button, rect, purpose)| {
            let is_done = purpose == Purpose::Keep && self.is_kept;
            button.enabled(is_usable && !is_done).show(ui, rect).then_some(purpose).or(pressed)
        })
    }
}

/// Takes their rows from the top of `space`.
fn choices(ui: &mut Ui, space: &mut Rect, form: &mut Form) {
    fn or_any<T: Worded>(values: impl IntoIterator<Item = T>) -> Vec<(Option<T>, String)> {
        let named = crate::wording::named(values).into_iter().map(|(value, name)| (Some(value), name));
        [(None, t!("surprise-any").into())].into_iter().chain(named).collect()
    }
    Field::new(t!("surprise-seed"), MOST_SEED_CHARS).show(ui, space.row(ROW, GAP), &mut form.seed);
    Row::new(ui, space.row(ROW, GAP), t!("surprise-kind"))
        .choice(&mut form.kind, &or_any([TrackKind::Circuit, TrackKind::Sprint]));
    Row::new(ui, space.row(ROW, GAP), t!("tracks-landscape"))
        .choice(&mut form.landscape, &or_any(Landscape::all()));
}
