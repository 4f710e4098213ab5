//! Who stands on the podium after a match or a playlist, and their names under it.

use egui::{Color32, Direction, Rect, Ui, vec2};
use hairpin_room::{RaceInfo, RaceResults, ResultRow, RoomView};
use hairpin_scene::Winner;
use hairpin_sim::{Team, TrackKind};
use hairpin_ui::layout::{self, Cut};
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, INK, Type};
use hairpin_ui::{page, shapes};

use crate::flow::{Backdrop, Context};

const MEDALS: [Color32; 3] = [ACCENT, Color32::from_rgb(205, 212, 224), Color32::from_rgb(206, 138, 82)];
pub(super) const PLATE_HEIGHT: f32 = 54.0;

/// The rows of those who have a place on it, each with that place. A winning team's best three share the first, and so does
/// each side's best after a draw. Qualifying, a void match and free driving have no podium.
pub(crate) fn of_match<'a>(info: &RaceInfo, results: &'a RaceResults) -> Vec<(&'a ResultRow, usize)> {
    let is_free_driving = info.track.kind() == TrackKind::Arena && !info.mode().is_contest();
    if results.is_void || results.is_qualifying || is_free_driving {
        return Vec::new();
    }
    let of_team = |team| results.rows.iter().filter(move |row| row.entrant.team == Some(team));
    match (results.teams, results.winning_team) {
        (_, Some(team)) => of_team(team).take(Winner::MOST).map(|row| (row, 1)).collect(),
        (Some(_), None) => {
            Team::BOTH.into_iter().filter_map(|team| Some((of_team(team).next()?, 1))).collect()
        }
        (None, None) => {
            let placed = results.rows.iter().filter(|row| results.ranking.gives_a_place(&row.standing));
            placed.zip(1..=Winner::MOST).collect()
        }
    }
}

pub(crate) fn match_winners(info: &RaceInfo, results: &RaceResults) -> Vec<Winner> {
    let rows = of_match(info, results).into_iter();
    rows.map(|(row, place)| Winner { entrant: row.entrant.clone(), place }).collect()
}

/// Those with the most points, in their own colours. One who missed the last match is lent its winner's kind of car.
pub(crate) fn champions(view: &RoomView, last: &RaceResults) -> Vec<Winner> {
    let entrants = || last.rows.iter().map(|row| &row.entrant);
    let winners = view.points.rows.iter().zip(1..=Winner::MOST).filter_map(|(row, place)| {
        let own = entrants().find(|entrant| entrant.name == row.name);
        let mut entrant = own.or_else(|| entrants().next())?.clone();
        if own.is_none() {
            (entrant.livery, entrant.number) = (Default::default(), place as u8);
        }
        (entrant.name, entrant.colour, entrant.team) = (row.name.clone(), row.colour, None);
        Some(Winner { entrant, place })
    });
    winners.collect()
}

/// The race's own backdrop if there are no `winners`. `shift` is as [`Backdrop::Podium`] has it.
pub(in crate::screens) fn backdrop(cx: &Context, winners: Vec<Winner>, shift: f32) -> Option<Backdrop<'_>> {
    let race = cx.room.as_ref()?.race_backdrop(cx.settings());
    Some(match race.shots().first() {
        Some(shot) if !winners.is_empty() => {
            Backdrop::Podium { info: shot.info, last: shot.frame, winners, shift }
        }
        _ => race,
    })
}

/// So that a page's title can be read over it.
pub(in crate::screens) fn shade_the_sky(ui: &Ui) {
    let window = ui.ctx().viewport_rect();
    shapes::shade(ui, window.with_max_y(layout::content(ui).min.y + 70.0), Direction::TopDown, [0.8, 0.0]);
}

/// A plate under each step, with a place, a name and a line about it, in the order of the winners.
pub(super) fn plates(ui: &mut Ui, rect: Rect, winners: &[(usize, &str, String)]) {
    /// By step: the column, and the seconds until its plate comes.
    const STEPS: [(usize, f32); Winner::MOST] = [(1, 0.3), (0, 0.9), (2, 1.2)];
    for ((place, name, about), (column, delay)) in winners.iter().zip(STEPS) {
        let risen = page::arrived(ui, delay);
        let ui = &page::faded(ui, risen);
        let mut plate = rect
            .column(column, STEPS.len(), 4.0)
            .translate(vec2(0.0, hairpin_ui::motion::slide(ui, 16.0) * (1.0 - risen)));
        shapes::plate(ui, plate, theme::PANEL);
        let badge = plate.cut_left(58.0);
        shapes::plate(ui, badge, MEDALS[place - 1]);
        text(place, Type::figure(34.0)).colour(INK).centre(ui, badge);
        let mut words = plate.shrink2(vec2(10.0, 5.0));
        text(about, theme::SMALL).colour(DIM).shrink_to(ui, words.width()).left(ui, words.cut_bottom(18.0));
        text(name, theme::BUTTON).shrink_to(ui, words.width()).left(ui, words);
    }
}
