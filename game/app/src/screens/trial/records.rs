//! A player's best lap of every track in every car, with the medal that it won.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Medal, Mode, TrialCourse};
use hairpin_sim::Direction;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, FAINT, GAP, TEXT, Type};
use hairpin_ui::widgets::{self, Button, Label, Row};
use hairpin_ui::{focus, page, shapes, t};

use super::{TrialSetup, old_times};
use crate::flow::{Context, FrameInfo, Screen, ScreenGroup, Transition, TrialChoice};
use crate::settings::{Course, Holder, Records};
use crate::ui::catalogue::{Catalogue, ListedTrack};
use crate::ui::choices::DIRECTIONS;
use crate::ui::figures;
use crate::ui::listed_track::Origin;
use crate::ui::medals::{self, MedalCache};
use crate::wording::{self, Worded};

const NAME_WIDTH: f32 = 220.0;
/// The built-in tracks all fit, and with the player's own the table scrolls.
const ROW_HEIGHT: f32 = 32.0;

pub(crate) struct RecordTable {
    form: Form,
    /// Where time trial is not open, the course that the focus starts on.
    outside_trial: Option<TrialCourse>,
}

impl RecordTable {
    pub(super) fn new(course: &TrialCourse, holder: Holder) -> Self {
        Self { form: Form { wet: course.wet, ..Form::new(course.direction, holder) }, outside_trial: None }
    }

    /// Choosing a record opens time trial on its course.
    pub(crate) fn outside_trial(cx: &Context) -> Self {
        let course = TrialChoice::remembered(cx.settings(), &cx.catalogue).course;
        Self { outside_trial: Some(course.clone()), ..Self::new(&course, cx.player.holder()) }
    }
}

impl Screen for RecordTable {
    fn name(&self) -> &'static str {
        "records"
    }

    fn group(&self) -> Option<ScreenGroup> {
        self.outside_trial.is_none().then_some(ScreenGroup::Trial)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(course) = self.outside_trial.as_ref().or(cx.trial.as_ref().map(|choice| &choice.course))
        else {
            return Transition::Pop;
        };
        let page =
            View { course, records: &cx.player.records.value, medals: &cx.medals, catalogue: &cx.catalogue };
        match (page.show(ui, &mut self.form), &mut cx.trial) {
            (Some(Action::Choose(course)), Some(choice)) => {
                choice.choose(course, &mut cx.player.settings.value)
            }
            (Some(Action::Choose(course)), None) => {
                let mut choice = TrialChoice::remembered(cx.settings(), &cx.catalogue);
                choice.choose(course, cx.settings_mut());
                return Transition::replace(TrialSetup::new(choice, cx));
            }
            (Some(Action::Back), _) => {}
            (None, _) => return Transition::Stay,
        }
        Transition::Pop
    }
}

pub(crate) struct Form {
    direction: Direction,
    wet: bool,
    holder: Holder,
    pub(crate) page: Page,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Page {
    Table,
    OldTimes,
    Days,
}

impl Form {
    pub(crate) fn new(direction: Direction, holder: Holder) -> Self {
        Self { direction, wet: false, holder, page: Page::Table }
    }
}

pub(crate) struct View<'a> {
    /// The one that the focus starts on.
    pub(crate) course: &'a TrialCourse,
    pub(crate) records: &'a Records,
    pub(crate) medals: &'a MedalCache,
    pub(crate) catalogue: &'a Catalogue,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Choose(TrialCourse),
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        shapes::veil(ui, 0.9);
        let mut space = match form.page {
            Page::Table => page::titled(ui, &t!("records"), &t!("records-about")),
            Page::OldTimes => page::titled(ui, &t!("records-old-times"), &t!("records-old-times-about")),
            Page::Days => page::titled(ui, &t!("records-days"), &t!("records-days-about")),
        };
        let mut corner = page::corner(space, 760.0);
        let back = Button::new(t!("back")).show(ui, corner.cut_right(page::BACK_WIDTH));
        let (holder, shown) = (form.holder.clone(), form.page);
        let old = old_times::of(self.records, &holder, self.catalogue);
        let days = old_times::by_day(self.records, &holder, self.catalogue);
        for (page, label, times) in
            [(Page::OldTimes, t!("records-old-times"), &old), (Page::Days, t!("records-days"), &days)]
        {
            if shown == Page::Table
                && !times.is_empty()
                && Button::new(label).show(ui, corner.cut_right(130.0))
            {
                form.page = page;
            }
        }
        corner.cut_right(GAP);
        self.driver(ui, corner.cut_right(280.0), &mut form.holder);
        if shown != Page::Table {
            match shown {
                Page::Days => old_times::show(ui, space, &days, t!("records-day")),
                _ => old_times::show(ui, space, &old, t!("old-times-why")),
            }
            if back || focus::back(ui) {
                form.page = Page::Table;
            }
            return None;
        }

        let mut header = space.row(44.0, 12.0);
        let current = usize::from(form.direction == Direction::Reverse);
        let turned = widgets::tabs(
            ui,
            header.cut_left(360.0),
            t!("direction"),
            &DIRECTIONS.map(|direction| direction.worded()),
            current,
        );

        header.cut_left(36.0);
        let (mut wet, roads) = (form.wet, [(false, t!("weather-dry")), (true, t!("weather-wet"))]);
        Row::new(ui, header.cut_left(196.0), t!("weather")).without_label().choice(&mut wet, &roads);

        let cars = &self.catalogue.cars;
        // Hundreds of the player's own tracks would bury those on which they have a time.
        let is_shown = |track: &&ListedTrack| {
            let has_time = || {
                self.records
                    .laps_of(&holder)
                    .any(|lap| self.records.is_same_track(&lap.course.track, &track.id))
            };
            track.suits(Mode::TimeTrial)
                && (track.origin == Origin::BuiltIn || track.choice == self.course.track || has_time())
        };
        let tracks = Vec::from_iter(self.catalogue.tracks.iter().filter(is_shown));
        let mut inside = shapes::panel(ui, space).expand(4.0);
        let mut names = inside.row(22.0, 8.0);
        caption(t!("track")).left(ui, names.cut_left(NAME_WIDTH).translate(vec2(8.0, 0.0)));
        for (index, car) in cars.iter().enumerate() {
            let column = names.column(index, cars.len(), GAP);
            caption(car.name()).clip(column.width()).centre(ui, column);
        }

        let (mut chosen, mut won) = (None, Vec::new());
        widgets::list(ui, inside, "records", ROW_HEIGHT, &tracks, |ui, mut row, track| {
            let mut name = row.cut_left(NAME_WIDTH).shrink2(vec2(8.0, 0.0));
            name.max.x =
                text(track.spec.kind.worded(), theme::SMALL).colour(FAINT).right(ui, name).min.x - 6.0;
            text(track.name(), Type::display(18.0)).shrink_to(ui, name.width()).left(ui, name);
            for (index, car) in cars.iter().enumerate() {
                let (track_choice, car_choice) = (track.choice.clone(), car.choice.clone());
                let course = TrialCourse {
                    track: track_choice,
                    direction: form.direction,
                    car: car_choice,
                    wet: form.wet,
                };
                let cell = row.column(index, cars.len(), GAP);
                let id = format!("record-{}-{}", track.id, car.id);
                let item = widgets::list_item(
                    ui,
                    cell,
                    Label::new(id, t!("records-item", track = track.name(), car = car.name())),
                );
                if course == *self.course {
                    focus::prefer(&item);
                }
                won.extend(self.cell(ui, cell, &holder, &course));
                chosen = item.clicked().then_some(course).or(chosen.take());
            }
        });
        tally(ui, header, &won);

        (form.direction, form.wet) = (DIRECTIONS[turned], wet);
        chosen.map(Action::Choose).or_else(|| (back || focus::back(ui)).then_some(Action::Back))
    }

    /// Offered once others have raced at this computer.
    fn driver(&self, ui: &Ui, rect: Rect, holder: &mut Holder) {
        let everyone = self.records.everyone();
        if everyone.len() > 1 {
            let current = everyone.iter().position(|listed| listed.is_same(holder)).unwrap_or(0);
            let name = |listed: &Holder| {
                if listed.name.is_empty() { t!("records-first-player").into() } else { listed.name.clone() }
            };
            let (mut chosen, names) = (current, Vec::from_iter(everyone.iter().map(name).enumerate()));
            Row::new(ui, rect, t!("driver")).choice(&mut chosen, &names);
            holder.clone_from(&everyone[chosen]);
        }
    }

    /// Returns the medal that it shows.
    fn cell(&self, ui: &Ui, rect: Rect, holder: &Holder, course: &TrialCourse) -> Option<Medal> {
        let key = Course::of(course);
        let (record, old) = (self.records.best(holder, &key), self.records.old(holder, &key));
        let medal = record.and_then(|_| self.medals.of(course).medals()?.won_by(record));
        // The player's own cars add columns, and make each narrower.
        let radius = (rect.width() / 12.0).min(10.0);
        let mut words = rect.shrink2(vec2(radius * 0.8, 0.0));
        if let Some(medal) = medal {
            medals::coin(ui, words.cut_left(2.0 * radius).center(), radius, medal, true);
        }
        if let Some(old) = old {
            let line = words.cut_bottom(12.0).translate(vec2(0.0, -1.0));
            text(t!("old-time", time = old), theme::SMALL.sized(10.5))
                .colour(FAINT)
                .shrink_to(ui, line.width())
                .centre(ui, line);
        }
        let time = text(figures::lap_time(record), Type::figure(16.0)).colour(record.map_or(FAINT, |_| TEXT));
        time.tabular().shrink_to(ui, words.width() - 4.0).centre(ui, words);
        medal
    }
}

/// How many of each medal the table holds.
fn tally(ui: &Ui, mut space: Rect, won: &[Medal]) {
    let mut inside = shapes::panel(ui, space.cut_right(580.0));
    for medal in Medal::ALL.into_iter().rev() {
        let count = won.iter().filter(|won| **won == medal).count();
        let mut cell = inside.cut_left(138.0);
        medals::coin(ui, cell.cut_left(34.0).left_center() + vec2(12.0, 0.0), 12.0, medal, count > 0);
        text(t!("medal-count", count, medal = wording::medal_id(medal)), theme::STRONG.sized(15.0))
            .left(ui, cell);
    }
}
