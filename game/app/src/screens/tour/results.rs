//! After an event: the order, the stars and any prize, and the ways on.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, Paintwork, RaceResults, ResultRow};
use hairpin_sim::Ranking;
use hairpin_tour::{Event, STARS, Tour};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BUTTON_HEIGHT, DIM, GAP, GOOD, GUTTER, INK, RAISED, TEXT, Type};
use hairpin_ui::widgets::Button;
use hairpin_ui::{focus, page, shapes, t};

use super::panels;
use crate::flow::{Backdrop, Context, Earned, FrameInfo, RoomPhase, Screen, ScreenGroup, Transition};
use crate::screens::room::podium;
use crate::screens::{OpeningReplay, PaintShopScreen};
use crate::settings::career::tour::TourProgress;
use crate::ui::{figures, prizes, stars, teams};
use crate::wording::{self, Worded};

const CORNER_WIDTH: f32 = 400.0;
/// Keys pressed this soon were meant for the car.
const DEAF_SECONDS: f32 = 0.8;
/// Each star arrives so long after the last.
const STAR_SECONDS: f32 = 0.35;
/// The podium stands between the panels.
const PODIUM_SHIFT: f32 = -0.05;
const ROW_HEIGHT: f32 = 34.0;

pub(in crate::screens) struct EventResults;

impl Screen for EventResults {
    fn name(&self) -> &'static str {
        "tour-results"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::RoomPhase(RoomPhase::Results))
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let view = cx.room_view()?;
        let winners = podium::match_winners(view.race.as_ref()?, view.results.as_ref()?);
        podium::backdrop(cx, winners, PODIUM_SHIFT)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(room) = &cx.room else { return Transition::Pop };
        let (view, attempt) = (room.shared_view(), room.tour.as_ref());
        let attempt = attempt.and_then(|attempt| Some((attempt.event, attempt.earned.as_ref()?)));
        let (Some((event, earned)), Some(info), Some(results)) = (attempt, &view.race, &view.results) else {
            cx.room = None;
            return Transition::Stay;
        };
        let (progress, paintwork) = (&cx.player.career.value.tour, cx.player.driver().profile().paintwork());
        match (View { event, earned, results, progress, paintwork }).show(ui) {
            Some(Action::Next(event)) => cx.start_event(event),
            Some(Action::Again) => room.command(Command::Start),
            Some(Action::Prizes) => {
                let newest = earned.prizes.last().copied();
                return Transition::push(PaintShopScreen::of_prizes(cx, newest));
            }
            Some(Action::Replay) => {
                let results = results.clone();
                let is_of_this_race = move |replay: &hairpin_room::Replay| replay.ends_in(&results);
                return Transition::push(OpeningReplay::of_last_race(info.clone(), cx, is_of_this_race));
            }
            Some(Action::Leave) => cx.room = None,
            None => {}
        }
        Transition::Stay
    }
}

pub(crate) struct View<'a> {
    pub(crate) event: &'a Event,
    pub(crate) earned: &'a Earned,
    pub(crate) results: &'a RaceResults,
    /// With what has been earned.
    pub(crate) progress: &'a TourProgress,
    /// The player's.
    pub(crate) paintwork: Paintwork,
}

pub(crate) enum Action {
    Next(&'static Event),
    Again,
    Prizes,
    Replay,
    Leave,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        if page::seconds_shown(ui) < DEAF_SECONDS {
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Key { .. })));
        }
        let tour = Tour::built_in();
        let cup = &tour.cups[tour.place_of(self.event).unwrap_or_default().0];
        podium::shade_the_sky(ui);
        let mut space = page::titled_beside(ui, &self.event.worded(), &cup.worded(), CORNER_WIDTH);
        let mut corner = page::corner(space, CORNER_WIDTH);
        let mut side = space.cut_right(360.0);
        self.order(ui, space.cut_left(300.0));

        let [first, second] = [(); 2].map(|()| {
            let row = side.cut_bottom(BUTTON_HEIGHT);
            side.cut_bottom(10.0);
            row
        });
        let prize = side.cut_bottom(86.0);
        side.cut_bottom(GUTTER);
        let is_cup_complete = self.progress.of_cup(cup) as usize == cup.events.len() * usize::from(STARS);
        self.stars(ui, side, is_cup_complete);
        let shop = self.prize(ui, prize).then_some(Action::Prizes);

        // With no star, another try is what the page is for.
        let next = self.next_event();
        let goes_on = next.is_some() && self.earned.stars > 0;
        let button = |label, is_primary| if is_primary { Button::primary(label) } else { Button::new(label) };
        let next = next.filter(|_| button(t!("tour-next-event"), goes_on).show(ui, second)).map(Action::Next);
        let again = button(t!("tour-try-again"), !goes_on).show(ui, first).then_some(Action::Again);
        let replay =
            Button::new(t!("watch-replay")).show(ui, corner.cut_left(190.0)).then_some(Action::Replay);
        let leave = Button::new(t!("tour-back")).show(ui, corner) || focus::back(ui);
        next.or(again).or(shop).or(replay).or(leave.then_some(Action::Leave))
    }

    /// The first after this one that has a star left, going round at the end.
    fn next_event(&self) -> Option<&'static Event> {
        let (events, is_other) = (Tour::built_in().events(), |event: &&Event| event.id != self.event.id);
        let later = events.clone().skip_while(is_other).skip(1);
        later.chain(events.take_while(is_other)).find(|event| self.progress.of_event(event) < STARS)
    }

    fn stars(&self, ui: &Ui, rect: Rect, is_cup_complete: bool) {
        let (mut space, &Earned { stars, best_before, .. }) = (shapes::panel(ui, rect), self.earned);
        let row = space.row(76.0, 4.0);
        for index in 0..STARS {
            let centre = row.center() + vec2((f32::from(index) - 1.0) * 86.0, 0.0);
            let arrived = page::arrived(ui, STAR_SECONDS * f32::from(index + 1));
            stars::star(ui, centre, 36.0, false);
            if index < stars && arrived > 0.0 {
                stars::star(ui, centre, 38.0 - hairpin_ui::motion::slide(ui, 38.0) * (1.0 - arrived), true);
            }
        }
        text(t!("tour-won", stars), theme::HEADING)
            .shrink_to(ui, space.width())
            .centre(ui, space.cut_top(34.0));
        let (note, line) =
            (space.row(22.0, 10.0), |words, colour| Some(text(words, theme::SMALL).colour(colour)));
        let words = match stars.cmp(&best_before) {
            std::cmp::Ordering::Less => line(t!("tour-best-stays", stars = best_before), DIM),
            std::cmp::Ordering::Equal => None,
            _ if self.progress.next_event().is_none() => line(t!("tour-complete"), GOOD),
            _ if is_cup_complete => line(t!("tour-cup-complete"), GOOD),
            _ => line(t!("tour-new-best"), GOOD),
        };
        words.into_iter().for_each(|words| _ = words.shrink_to(ui, note.width()).centre(ui, note));
        panels::goals(ui, space, self.event, stars);
    }

    /// Returns whether the player wants to see one that is new.
    fn prize(&self, ui: &Ui, rect: Rect) -> bool {
        let mut space = shapes::panel(ui, rect).expand(6.0);
        let Some(&newest) = self.earned.prizes.last() else {
            panels::next_prize(ui, space, self.progress, self.paintwork);
            return false;
        };
        ui.painter().rect_stroke(rect, 2.0 * theme::RADIUS, (2.0, ACCENT), egui::StrokeKind::Inside);
        prizes::picture(ui, space.cut_left(76.0), newest, self.paintwork);
        space.cut_left(GAP);
        caption(t!("tour-new-prize")).colour(ACCENT).left(ui, space.row(14.0, GAP));
        let button = space.cut_right(96.0);
        let names = Vec::from_iter(self.earned.prizes.iter().map(Worded::worded)).join(", ");
        text(names, theme::STRONG).fit_in(ui, space.size() - vec2(GAP, 0.0)).left(ui, space);
        Button::new(t!("tour-prizes")).show(ui, button)
    }

    fn order(&self, ui: &Ui, mut space: Rect) {
        let rows = &self.results.rows;
        let score = self.results.teams.map_or(0.0, |_| 48.0);
        let height = ((space.height() - 20.0 - score) / rows.len() as f32).min(ROW_HEIGHT);
        let mut inside =
            shapes::panel(ui, space.cut_top(20.0 + score + height * rows.len() as f32)).expand(10.0);
        if let Some([suns, peaks]) = self.results.teams {
            let mut row = inside.cut_top(score);
            teams::sign(ui, row.cut_left(70.0).center(), 24.0, hairpin_sim::Team::Suns);
            teams::sign(ui, row.cut_right(70.0).center(), 24.0, hairpin_sim::Team::Peaks);
            text(format!("{suns} : {peaks}"), Type::figure(34.0)).centre(ui, row);
        }
        for (index, row) in rows.iter().enumerate() {
            let (entrant, mut line) = (&row.entrant, inside.cut_top(height).shrink2(vec2(0.0, 1.0)));
            let colour = if entrant.is_ai { TEXT } else { INK };
            shapes::plate(ui, line, if entrant.is_ai { RAISED } else { ACCENT });
            text(index + 1, Type::figure(18.0)).colour(colour).centre(ui, line.cut_left(32.0));
            teams::chip(ui, line.cut_left(16.0).center(), 16.0, entrant.team, entrant.colour);
            line = line.shrink2(vec2(7.0, 0.0));
            text(self.feat(index, row), theme::BODY.sized(14.0))
                .colour(colour)
                .right(ui, line.cut_right(96.0));
            text(&entrant.name, theme::STRONG).colour(colour).clip(line.width()).left(ui, line);
        }
    }

    fn feat(&self, index: usize, ResultRow { standing, .. }: &ResultRow) -> String {
        match (standing.score, standing.time) {
            _ if self.results.ranking == Ranking::BestLap => figures::lap_time(standing.best_lap),
            (Some(score), _) if !standing.outcome.is_bad() => score.to_string(),
            (None, Some(_)) if index == 0 => figures::lap_time(standing.time),
            (None, Some(_)) => figures::gap(standing.gap.0.into(), 3),
            _ => wording::in_place_of_a_time(standing.outcome),
        }
    }
}
