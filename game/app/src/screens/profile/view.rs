//! The profile's two columns, with the player's car between them.

use egui::{Rect, Ui, vec2};
use hairpin_netcode::limits::MAX_NAME_CHARS;
use hairpin_room::{Colour, Medal};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, BUTTON_HEIGHT, DIM, FAINT, GAP, GUTTER, ROW, TEXT, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::widgets::{self, Button, Field, Label};
use hairpin_ui::{focus, page, shapes, t};

use super::medal_count::MedalCount;
use crate::settings::career::school::SchoolProgress;
use crate::settings::career::{Career, Friend};
use crate::settings::{Driver, Units};
use crate::ui::catalogue::Catalogue;
use crate::ui::{figures, medals};
use crate::wording::Worded;

const SIDE_WIDTH: f32 = 360.0;
const FRIEND_HEIGHT: f32 = 48.0;

pub(crate) struct View<'a> {
    pub(crate) driver: &'a Driver,
    pub(crate) career: &'a Career,
    pub(crate) medals: &'a MedalCount,
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) units: Units,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    SetDriver(Driver),
    PaintShop,
    Replays,
    Records,
    Trial,
    Tour,
    School,
    Host,
    Back,
}

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Action> {
        let mut space = page::titled(ui, &t!("profile-title"), &t!("profile-about"));
        let back = page::corner(space, page::BACK_WIDTH);
        let (mut left, mut right) = (space.cut_left(SIDE_WIDTH), space.cut_right(SIDE_WIDTH));
        let mut driver = self.driver.clone();
        identity(ui, left.row(156.0, GUTTER), &mut driver);
        self.totals(ui, left.row(190.0, GUTTER));
        let actions = [
            self.progress(ui, left),
            self.car(ui, space.shrink2(vec2(GUTTER, 0.0)), &mut driver),
            self.medals(ui, right.row(248.0, GUTTER)),
            self.friends(ui, right),
            (driver != *self.driver).then_some(Action::SetDriver(driver)),
            (Button::new(t!("back")).show(ui, back) || focus::back(ui)).then_some(Action::Back),
        ];
        actions.into_iter().flatten().next()
    }

    fn totals(&self, ui: &Ui, rect: Rect) {
        let (mut space, career) = (shapes::panel(ui, rect), self.career);
        caption(t!("profile-distance")).colour(ACCENT).left(ui, space.row(16.0, 2.0));
        text(figures::total_distance(career.metres, self.units), Type::figure(52.0))
            .shrink_to(ui, space.width())
            .left(ui, space.row(68.0, 8.0));
        let counts = [
            (t!("profile-matches"), career.matches),
            (t!("profile-wins"), career.wins),
            (t!("profile-podiums"), career.podiums),
        ];
        for ((name, count), mut cell) in counts.into_iter().zip(space.columns::<3>(GAP)) {
            caption(name).left(ui, cell.cut_top(16.0));
            let figure = text(count, Type::figure(30.0)).colour(if count == 0 { FAINT } else { TEXT });
            figure.shrink_to(ui, cell.width()).left(ui, cell);
        }
    }

    fn progress(&self, ui: &Ui, rect: Rect) -> Option<Action> {
        let mut space = shapes::panel(ui, rect).expand(10.0);
        let height = (space.height() - GAP) / 2.0;
        let (stars, most) = (self.career.tour.stars(), self.career.tour.most_stars());
        let words = t!("profile-stars", stars, most);
        let tour = progress_row(
            ui,
            space.row(height, GAP),
            t!("profile-tour"),
            &words,
            [stars as usize, most as usize],
            20,
        );
        let (passed, most) = (self.career.school.passed(), SchoolProgress::LESSONS);
        let words = t!("profile-lessons", passed, most);
        let school = progress_row(ui, space, t!("profile-school"), &words, [passed, most], most);
        tour.then_some(Action::Tour).or(school.then_some(Action::School))
    }

    /// Under the car itself.
    fn car(&self, ui: &Ui, mut space: Rect, driver: &mut Driver) -> Option<Action> {
        let [shop, replays] = space.cut_bottom(BUTTON_HEIGHT).columns(0.0);
        space.cut_bottom(GUTTER);
        let (cars, strip) = (self.catalogue.built_in_cars(), space.cut_bottom(BUTTON_HEIGHT));
        let current = cars.iter().position(|car| car.id == driver.car).unwrap_or(0);
        ui.painter().add(shapes::panel_shape(strip));
        let chosen = widgets::carousel(ui, strip, t!("car"), &cars[current].name(), current, cars.len());
        if chosen != current {
            driver.car.clone_from(&cars[chosen].id);
        }
        let shop = Button::new(t!("paint-shop")).show(ui, shop).then_some(Action::PaintShop);
        Button::new(t!("menu-replays")).show(ui, replays).then_some(Action::Replays).or(shop)
    }

    fn medals(&self, ui: &Ui, rect: Rect) -> Option<Action> {
        let (mut space, count) = (shapes::panel(ui, rect), self.medals);
        caption(t!("trial-medals")).colour(ACCENT).left(ui, space.row(16.0, 10.0));
        for (medal, mut cell) in Medal::ALL.into_iter().zip(space.row(92.0, 4.0).columns::<4>(GAP)) {
            let won = count.won[medal as usize];
            medals::coin(ui, cell.row(44.0, 2.0).center(), 21.0, medal, won > 0);
            text(won, Type::figure(24.0))
                .colour(if won == 0 { FAINT } else { TEXT })
                .centre(ui, cell.cut_top(28.0));
            text(medal.worded(), theme::SMALL).colour(DIM).centre(ui, cell);
        }
        let [records, trial] = space.cut_bottom(ROW).columns(0.0);
        let words = match &count.latest {
            None => t!("profile-no-records"),
            Some(_) if !count.waiting.is_empty() => {
                t!("profile-counting", done = count.records - count.waiting.len(), count = count.records)
            }
            Some((time, track)) => t!("profile-latest-record", time, track),
        };
        text(words, theme::SMALL).colour(DIM).wrap(space.width(), 2).centre(ui, space);
        let records = Button::new(t!("profile-records", count = count.records)).show(ui, records);
        let trial = Button::new(t!("time-trial")).show(ui, trial);
        records.then_some(Action::Records).or(trial.then_some(Action::Trial))
    }

    fn friends(&self, ui: &mut Ui, rect: Rect) -> Option<Action> {
        let mut space = shapes::panel(ui, rect);
        let [title, scores] = space.row(16.0, 10.0).columns(GAP);
        caption(t!("profile-friends")).colour(ACCENT).left(ui, title);
        let friends = Vec::from_iter(self.career.friends.listed().enumerate());
        if friends.is_empty() {
            let host = space.cut_bottom(ROW);
            text(t!("profile-no-friends"), theme::BODY).colour(DIM).paragraph(ui, &mut space, 6);
            return Button::new(t!("profile-host")).show(ui, host).then_some(Action::Host);
        }
        caption(t!("profile-score-column")).right(ui, scores);
        let rows = space.expand2(vec2(10.0, 0.0)).with_max_y(space.max.y + 10.0);
        widgets::list(ui, rows, "friends", FRIEND_HEIGHT, &friends, |ui, row, &(index, friend)| {
            let words = t!("profile-friend-item", name = friend.name, won = friend.won, lost = friend.lost);
            widgets::list_item(ui, row, Label::new(format!("friend-{}", index + 1), words));
            if ui.is_rect_visible(row) {
                friend_row(ui, row, friend);
            }
        });
        None
    }
}

fn identity(ui: &mut Ui, rect: Rect, driver: &mut Driver) {
    let mut space = shapes::panel(ui, rect);
    caption(t!("driver")).colour(ACCENT).left(ui, space.row(16.0, 8.0));
    let mut space = space.expand2(vec2(10.0, 0.0));
    Field::new(t!("name"), MAX_NAME_CHARS).placeholder(&t!("name")).style(Type::figure(26.0)).show(
        ui,
        space.row(52.0, GAP),
        &mut driver.name,
    );
    let current = Colour::PALETTE.iter().position(|paint| paint.0 == driver.colour);
    let paints = Colour::PALETTE.map(figures::paint);
    if let Some(chosen) = widgets::swatches(ui, space.cut_top(ROW), t!("colour"), &paints, current, |_| false)
    {
        driver.colour = Colour::PALETTE[chosen].0;
    }
}

/// Returns whether it was pressed.
fn progress_row(
    ui: &Ui,
    rect: Rect,
    name: Message,
    words: &str,
    [done, most]: [usize; 2],
    cells: usize,
) -> bool {
    let item = widgets::list_item(ui, rect, name.clone());
    focus::prefer(&item);
    let mut space = rect.centred(vec2(rect.width() - 28.0, 66.0));
    let mut title = space.cut_top(28.0);
    shapes::chevron(ui, title.cut_right(16.0).center(), egui::Vec2::RIGHT, 13.0, DIM);
    text(name, theme::BUTTON.sized(20.0)).silent().left(ui, title);
    text(words, theme::BODY.sized(15.0)).colour(DIM).left(ui, space.row(22.0, 6.0));
    shapes::meter(ui, space, cells, done as f32 / most.max(1) as f32);
    item.clicked()
}

fn friend_row(ui: &Ui, rect: Rect, friend: &Friend) {
    let mut row = rect.shrink2(vec2(12.0, 3.0));
    shapes::paint_chip(
        ui,
        row.cut_left(22.0).left_center() + vec2(6.0, 0.0),
        24.0,
        figures::paint(Colour(friend.colour)),
    );
    let score = text(format!("{} – {}", friend.won, friend.lost), Type::figure(22.0));
    let score = score.colour(if friend.won > friend.lost { ACCENT } else { TEXT }).silent();
    row.max.x = score.shrink_to(ui, 110.0).right(ui, row).min.x - 8.0;
    let notes = [
        friend.key.is_empty().then(|| t!("profile-friend-here")),
        friend.public.then(|| t!("profile-friend-public")),
        (friend.drawn > 0).then(|| t!("profile-friend-drawn", count = friend.drawn)),
        (friend.together > 0).then(|| t!("profile-friend-together", count = friend.together)),
    ];
    let notes = Vec::from_iter(notes.into_iter().flatten().map(String::from)).join("  ·  ");
    if !notes.is_empty() {
        text(notes, theme::SMALL.sized(12.5)).colour(DIM).clip(row.width()).left(ui, row.cut_bottom(17.0));
    }
    text(&friend.name, theme::STRONG).silent().clip(row.width()).left(ui, row);
}
