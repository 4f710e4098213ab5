//! Before a time trial: the track, the car, the medals to be won and the ghost to chase.

use std::sync::Arc;

use egui::{Rect, Ui, vec2};
use hairpin_import::Day;
use hairpin_room::{Ghost, Medal, Mode, Seat, TrialCourse};
use hairpin_scene::car::Framing;
use hairpin_sim::{Aids, Millis, TimeOfDay, TrackKind, Weather};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, fact, text};
use hairpin_ui::theme::{self, ACCENT, BUTTON_HEIGHT, DIM, GAP, GOOD, GUTTER, ROW, TEXT, Type};
use hairpin_ui::widgets::{self, Button, Row};
use hairpin_ui::{focus, page, shapes, t};

use super::{RecordTable, TrialRun};
use crate::flow::{
    Backdrop, Context, FrameInfo, Rival, Screen, ScreenGroup, TrackChange, Transition, TrialChoice,
};
use crate::screens::FileChooser;
use crate::settings::{Course, Units};
use crate::ui::catalogue::Catalogue;
use crate::ui::choices::DIRECTIONS;
use crate::ui::medals::{self, Targets};
use crate::ui::time_to_beat::{self, TimeToBeat};
use crate::ui::track_picker::{self, Sheet};
use crate::ui::weather::{self, Sign};
use crate::ui::{figures, track_picture};
use crate::wording::{self, Worded};

const SIDE_WIDTH: f32 = 344.0;
const CAR_HEIGHT: f32 = 162.0;

pub(crate) struct TrialSetup {
    /// While the sheet of all tracks is open.
    picker: Option<track_picker::Form>,
    /// It is only there to come back to.
    starts_at_once: bool,
}

impl TrialSetup {
    pub(crate) fn new(choice: TrialChoice, cx: &mut Context) -> Self {
        cx.trial = Some(choice);
        Self { picker: None, starts_at_once: false }
    }

    pub(crate) fn starting(choice: TrialChoice, cx: &mut Context) -> Self {
        Self { starts_at_once: true, ..Self::new(choice, cx) }
    }
}

impl Screen for TrialSetup {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::Trial)
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let car = &cx.catalogue.car("", Some(&cx.trial.as_ref()?.course.car)).spec;
        let paintwork = cx.settings().driver.profile().paintwork();
        Some(Backdrop::Showroom { car, paintwork, framing: Framing::Middle })
    }

    fn update(&mut self, _: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        if std::mem::take(&mut self.starts_at_once) {
            Transition::push(TrialRun::default())
        } else {
            Transition::Stay
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(choice) = &mut cx.trial else { return Transition::Pop };
        let (holder, course) = (cx.player.holder(), Course::of(&choice.course));
        let (settings, records) = (&mut cx.player.settings.value, &cx.player.records.value);
        let page = View {
            course: &choice.course,
            rival: choice.rival_on(&choice.course),
            friend: choice.friend_on(&choice.course).map(Arc::as_ref),
            targets: &cx.medals.of(&choice.course),
            aids: settings.driver.aids,
            time: settings.trial.time,
            units: settings.view.units,
            record: figures::Record {
                best: records.best(&holder, &course),
                old: records.old(&holder, &course),
            },
            day: records.day_of(&course.track),
            catalogue: &cx.catalogue,
        };
        match page.show(ui, &mut self.picker) {
            Some(Action::Choose(course)) => choice.choose(course, settings),
            Some(Action::Chase(rival)) => choice.rival = rival,
            Some(Action::SetAids(aids)) => settings.driver.aids = aids,
            Some(Action::SetTime(time)) => settings.trial.time = time,
            Some(Action::ChangeTrack(change)) => cx.change_track(change),
            Some(Action::Records) => {
                return Transition::push(RecordTable::new(&choice.course, holder));
            }
            Some(Action::PaintShop) => {
                let car = choice.course.car.clone();
                return Transition::push(crate::screens::PaintShopScreen::new(cx, Seat::FIRST, Some(&car)));
            }
            Some(Action::Start) => return Transition::push(TrialRun::default()),
            Some(Action::OpenGhost) => return Transition::push(FileChooser::for_replay(cx)),
            Some(Action::Back) => cx.trial = None,
            None => {}
        }
        Transition::Stay
    }
}

pub(crate) struct View<'a> {
    pub(crate) course: &'a TrialCourse,
    pub(crate) rival: Rival,
    /// A lap of this course from someone's replay.
    pub(crate) friend: Option<&'a Ghost>,
    pub(crate) targets: &'a Targets,
    pub(crate) aids: Aids,
    pub(crate) time: TimeOfDay,
    pub(crate) units: Units,
    pub(crate) record: figures::Record,
    /// On which this was the track of the day.
    pub(crate) day: Option<Day>,
    pub(crate) catalogue: &'a Catalogue,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    Choose(TrialCourse),
    Chase(Rival),
    SetAids(Aids),
    SetTime(TimeOfDay),
    ChangeTrack(TrackChange),
    OpenGhost,
    PaintShop,
    Records,
    Start,
    Back,
}

impl View<'_> {
    /// There is a `picker` while the sheet of all tracks is open.
    pub(crate) fn show(&self, ui: &mut Ui, picker: &mut Option<track_picker::Form>) -> Option<Action> {
        let mut space = match self.day {
            Some(day) => {
                page::titled(ui, &t!("tracks-day"), &t!("tracks-day-about", day = figures::date(day)))
            }
            None => page::titled(ui, &t!("time-trial"), &t!("trial-about", kind = self.kind().id())),
        };
        let corner = page::corner(space, page::BACK_WIDTH);
        let mut left = space.cut_left(SIDE_WIDTH);
        let mut right = space.cut_right(SIDE_WIDTH);
        let [records, start] = [&mut left, &mut right].map(|side| {
            let button = side.cut_bottom(BUTTON_HEIGHT);
            side.cut_bottom(GUTTER);
            button
        });

        self.medals(ui, left.row(302.0, GUTTER));
        let (mut course, mut aids) = (self.course.clone(), self.aids);
        let ghost = self.ghost(ui, left);
        let records = Button::new(t!("records")).show(ui, records);
        let wants_shop =
            self.car(ui, space.shrink2(vec2(GUTTER, 0.0)).cut_bottom(CAR_HEIGHT), &mut course, &mut aids);
        self.time_to_beat(ui, space.shrink2(vec2(GUTTER, 0.0)));
        let time = self.weather(ui, space.shrink2(vec2(GUTTER, 0.0)), &mut course.wet);
        let back = Button::new(t!("back")).show(ui, corner);
        let wants_tracks = self.track(ui, right, &mut course);
        let start = Button::primary(t!("trial-start")).show(ui, start);
        if wants_shop {
            return Some(Action::PaintShop);
        }
        if wants_tracks {
            *picker = Some(track_picker::Form::default());
        }
        let Self { catalogue, units, .. } = *self;
        let sheet =
            Sheet { catalogue, mode: Mode::TimeTrial, can_change_mode: false, units, current: &course.track };
        match picker.as_mut().and_then(|form| sheet.show(ui, form)) {
            Some(track_picker::Action::Change(change)) => return Some(Action::ChangeTrack(change)),
            Some(track_picker::Action::Choose(track)) => (course.track, *picker) = (track, None),
            Some(track_picker::Action::Close) => *picker = None,
            None => {}
        }

        let asked = [
            (course != *self.course, Action::Choose(course)),
            (aids != self.aids, Action::SetAids(aids)),
            (time != self.time, Action::SetTime(time)),
            (records, Action::Records),
            (start, Action::Start),
            (back || focus::back(ui), Action::Back),
        ];
        ghost.or(asked.into_iter().find_map(|(asked, action)| asked.then_some(action)))
    }

    fn kind(&self) -> TrackKind {
        self.catalogue.track(&self.course.track).map(|track| track.spec.kind).unwrap_or_default()
    }

    fn record(&self) -> Option<Millis> {
        self.record.best
    }

    /// At the top of `space`. Returns the time of day that is chosen.
    fn weather(&self, ui: &Ui, mut space: Rect, wet: &mut bool) -> TimeOfDay {
        let snows =
            self.catalogue.track(&self.course.track).is_some_and(|track| track.spec.landscape.has_snowfall());
        let (kinds, mut time) = ([(false, Weather::Dry), (true, Weather::Rain)], self.time);
        let sign = Sign { weather: kinds[usize::from(*wet)].1, time, snows };
        let [left, right] = weather::strip(ui, space.row(weather::STRIP_HEIGHT, GAP), sign);
        Row::new(ui, left, t!("time-of-day"))
            .without_label()
            .choice(&mut time, &wording::named(TimeOfDay::ALL));
        let kinds = kinds.map(|(is_wet, weather)| (is_wet, wording::weather_name(weather, snows)));
        Row::new(ui, right, t!("weather")).without_label().choice(wet, &kinds);
        time
    }

    fn time_to_beat(&self, ui: &Ui, mut space: Rect) {
        let Some(target) = self.catalogue.track(&self.course.track).and_then(TimeToBeat::on) else { return };
        let is_like = target.direction == self.course.direction
            && target.car().as_ref() == Some(&self.course.car)
            && !self.course.wet;
        space.cut_bottom(CAR_HEIGHT + GUTTER);
        let panel = space.cut_bottom(time_to_beat::HEIGHT + 2.0 * theme::PADDING);
        let panel = panel.centred(vec2(300.0, panel.height()));
        target.show(ui, shapes::panel(ui, panel), self.record().filter(|_| is_like));
    }

    fn medals(&self, ui: &Ui, rect: Rect) {
        let mut space = shapes::panel(ui, rect);
        let header = space.row(14.0, 12.0);
        caption(t!("trial-medals")).colour(ACCENT).left(ui, header);
        if self.course.wet {
            caption(t!("weather-medals-when-wet")).colour(weather::WATER).right(ui, header);
        }
        if matches!(self.targets, Targets::Unset) {
            let words = t!("trial-no-medals");
            return text(words, theme::BODY).colour(DIM).paragraph(ui, &mut space, 4);
        }
        let (set, record) = (self.targets.medals(), self.record());
        let won = set.and_then(|set| set.won_by(record));
        let verdict = match set.zip(record) {
            None if set.is_none() => t!("trial-medals-coming", kind = self.kind().id()),
            None => t!("trial-medals-about", kind = self.kind().id()),
            Some(_) if won == Some(Medal::Platinum) => t!("trial-medals-all-won"),
            Some((set, lap)) => {
                let next = set.next_after(record);
                let seconds = figures::decimal(lap.seconds() - set.time(next).seconds(), 3);
                t!("medal-next", seconds, medal = wording::medal_id(next))
            }
        };
        text(verdict, theme::SMALL).colour(DIM).left(ui, space.cut_bottom(26.0).cut_bottom(16.0));

        let height = space.height() / Medal::ALL.len() as f32;
        for medal in Medal::ALL.into_iter().rev() {
            let mut row = space.cut_top(height);
            let is_won = Some(medal) <= won;
            ui.painter().hline(row.x_range(), row.min.y, (1.0, theme::RAISED));
            medals::coin(ui, row.cut_left(34.0).center(), 17.0, medal, is_won);
            row.cut_left(12.0);
            let name =
                text(medal.worded(), theme::BUTTON).colour(if is_won { TEXT } else { DIM }).left(ui, row);
            if is_won {
                shapes::tick(ui, name.right_center() + vec2(16.0, 0.0), 13.0, GOOD);
            }
            match set {
                Some(set) => _ = text(set.time(medal), Type::figure(20.0)).tabular().right(ui, row),
                None => shapes::spinner(ui, row.right_center() - vec2(10.0, 0.0), 8.0),
            }
        }
    }

    fn ghost(&self, ui: &Ui, rect: Rect) -> Option<Action> {
        let mut space = shapes::panel(ui, rect).expand(4.0);
        let mut rivals = vec![
            (Rival::Best, t!("trial-your-best").to_string()),
            (Rival::NextMedal, t!("trial-next-medal").into()),
            (Rival::Nobody, t!("trial-no-ghost").into()),
        ];
        rivals.extend(self.friend.map(|friend| (Rival::Friend, friend.name.clone())));
        let mut rival = self.rival;
        Row::new(ui, space.row(ROW, 10.0), t!("trial-ghost")).choice(&mut rival, &rivals);
        let open = Button::new(t!("trial-open-ghost")).show(ui, space.cut_bottom(ROW));

        let words = match (self.rival, self.friend, self.record()) {
            (Rival::Friend, Some(friend), _) => {
                t!("trial-ghost-friend", name = friend.name, time = friend.time)
            }
            (Rival::NextMedal, ..) => t!("trial-ghost-medal", kind = self.kind().id()),
            (Rival::Nobody, ..) => t!("trial-ghost-none", kind = self.kind().id()),
            (.., Some(_)) => t!("trial-ghost-best", kind = self.kind().id()),
            (.., None) => t!("trial-ghost-first", kind = self.kind().id()),
        };
        text(words, theme::SMALL).colour(DIM).paragraph(ui, &mut space.shrink2(vec2(4.0, 0.0)), 2);
        open.then_some(Action::OpenGhost).or((rival != self.rival).then_some(Action::Chase(rival)))
    }

    /// Returns whether the paint shop was asked for.
    fn car(&self, ui: &Ui, rect: Rect, course: &mut TrialCourse, aids: &mut Aids) -> bool {
        let mut space = shapes::panel(ui, rect).expand(4.0);
        let cars = &self.catalogue.cars;
        if let Some(current) = cars.iter().position(|car| car.choice == course.car) {
            let car = &cars[current];
            let chosen =
                widgets::carousel(ui, space.row(52.0, 4.0), t!("car"), &car.name(), current, cars.len());
            course.car = cars[chosen].choice.clone();
            let description = text(car.description(), theme::SMALL).colour(DIM).shrink_to(ui, space.width());
            description.centre(ui, space.cut_top(26.0));
        }
        let mut row = space.cut_bottom(ROW);
        let shop = row.cut_right(132.0);
        row.cut_right(GAP);
        Row::new(ui, row, t!("aids")).choice(aids, &wording::aid_presets());
        Button::new(t!("paint-shop")).show(ui, shop)
    }

    /// Returns whether the sheet of all tracks was asked for.
    fn track(&self, ui: &Ui, rect: Rect, course: &mut TrialCourse) -> bool {
        let mut space = shapes::panel(ui, rect).expand(4.0);
        let Some(track) = self.catalogue.track(&course.track) else { return false };
        track_picker::carousel(ui, space.row(52.0, 8.0), self.catalogue, Mode::TimeTrial, &mut course.track);
        let all = space.cut_bottom(ROW).cut_bottom(ROW - 4.0);
        Row::new(ui, space.cut_bottom(ROW), t!("direction"))
            .choice(&mut course.direction, &wording::named(DIRECTIONS));

        let mut space = space.shrink2(vec2(4.0, 0.0));
        space.cut_bottom(GAP);
        let ([length, best], survey) = (space.cut_bottom(50.0).columns(12.0), track.survey());
        let metres = survey.map_or(String::new(), |survey| figures::length(survey.length, self.units));
        fact(ui, length, &track.spec.kind.worded(), &metres);
        let (label, time) = self.record.fact(track.spec.kind);
        fact(ui, best, &label, &time);
        text(track.description(), theme::SMALL).colour(DIM).centred_paragraph(ui, space.row(40.0, 4.0), 2);
        space.cut_bottom(GUTTER);
        track_picture::show(ui, space, track, self.course.direction);
        Button::new(t!("tracks-all")).show(ui, all)
    }
}
