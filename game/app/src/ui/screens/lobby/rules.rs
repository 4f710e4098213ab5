//! The mode, the rules that are seldom changed, and the tracks of a championship. Guests can look.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Championship, Command, GridOrder, RaceMode, RaceOptions};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, ROW};
use hairpin_ui::widgets::{self, Button, Row};
use hairpin_ui::{focus, shapes};

use super::{Form, Screen};
use crate::settings::{self, SavedChampionship};

const GRID_ORDERS: [(GridOrder, &str); 4] = [
    (GridOrder::PlayersLast, "Players last"),
    (GridOrder::LeadersFirst, "Leaders first"),
    (GridOrder::LeadersLast, "Leaders last"),
    (GridOrder::Random, "Random"),
];

const MODES: [(RaceMode, &str); 2] = [(RaceMode::Race, "Race"), (RaceMode::TrackDay, "Track day")];

/// A strip along the top of `space`.
pub(super) fn mode(ui: &Ui, mut space: Rect, options: &mut RaceOptions, editable: bool) {
    let strip = space.cut_top(ROW + 16.0);
    shapes::panel(ui, strip);
    let mut inside = strip.shrink(8.0);
    let row = inside.cut_left(264.0);
    if editable {
        let before = options.mode;
        Row::new(ui, row, "Mode").choice(&mut options.mode, &MODES);
        if options.mode != before {
            options.ai_count = options.ai_count.min(*settings::ai_cars(options.mode).end());
        }
    } else if let Some((_, name)) = MODES.iter().find(|(mode, _)| *mode == options.mode) {
        text(name, theme::HEADING.sized(22.0)).left(ui, row.shrink2(vec2(10.0, 0.0)));
    }
    let words = match options.mode {
        RaceMode::TrackDay => "Come and go. The best lap wins.",
        _ => "From the grid to the flag.",
    };
    let inside = inside.shrink2(vec2(8.0, 0.0));
    text(words, theme::SMALL).colour(DIM).shrink_to(ui, inside.width()).right(ui, inside);
}

pub(super) fn dialog(ui: &Ui, lobby: &Screen, form: &mut Form) -> Option<Command> {
    let view = lobby.view;
    // Alone, a championship is an entry of the menu, and is saved. A single race must not replace it.
    let has_series = !view.is_solo && !lobby.is_track_day() || view.championship.is_some();
    let size = if has_series { vec2(900.0, 440.0) } else { vec2(500.0, 320.0) };
    widgets::dialog(ui, "Rules", size, |ui, mut space| {
        let done = widgets::dialog_button(&mut space);
        let mut left = space.column(0, 1 + usize::from(has_series), 28.0);
        caption(if lobby.is_track_day() { "Track day" } else { "Every race" })
            .colour(ACCENT)
            .left(ui, left.row(16.0, 8.0));
        let mut options = view.options.clone();
        let cars = lobby.catalogue.cars.iter().map(|car| (Some(car.choice.clone()), car.spec.name.as_str()));
        let classes: Vec<_> = [(None, "Own choice")].into_iter().chain(cars).collect();
        let mut row = |label| Row::new(ui, left.row(ROW - 4.0, 4.0), label).editable(view.is_host);
        row("Car class").choice(&mut options.car, &classes);
        if options.mode == RaceMode::Race {
            row("Grid order").choice(&mut options.grid, &GRID_ORDERS);
        }
        row("Collisions").switch(&mut options.collisions);

        let series = has_series.then(|| series(ui, space.column(1, 2, 28.0), left, lobby)).flatten();
        if Button::primary("Done").show(ui, done) || focus::back(ui) {
            form.dialog = None;
        }
        series.or_else(|| (options != view.options).then_some(Command::SetOptions(options)))
    })
}

/// The switch goes in `left`, and the tracks in `space`.
fn series(ui: &Ui, mut space: Rect, mut left: Rect, lobby: &Screen) -> Option<Command> {
    let (view, current) = (lobby.view, lobby.view.championship.as_ref());
    let under_way = current.is_some_and(|series| series.rounds_run > 0 && !series.is_over());
    let can_change = view.is_host && !under_way;

    let mut on = current.is_some();
    if !view.is_solo {
        Row::new(ui, left.row(ROW - 4.0, 4.0), "Championship").editable(can_change).switch(&mut on);
    }
    left.cut_top(8.0);
    let words = match current {
        _ if under_way => "The tracks are fixed until this championship is over or given up.",
        Some(_) => "A win is 25 points, and every finisher scores. A tie goes to most wins.",
        None => {
            "A championship is a series of tracks with a podium at its end. It starts everyone on 0 points."
        }
    };
    text(words, theme::SMALL).colour(DIM).paragraph(ui, &mut left.row(42.0, 6.0), 2);
    let given_up =
        under_way && view.is_host && Button::new("Give up and clear the points").show(ui, left.cut_top(ROW));

    caption("Championship tracks").colour(ACCENT).left(ui, space.row(16.0, 8.0));
    let old = current.map(|series| series.rounds.clone()).unwrap_or_default();
    let mut rounds = old.clone();
    for track in lobby.catalogue.built_in_tracks() {
        let mut chosen = rounds.contains(&track.choice);
        Row::new(ui, space.row(ROW - 4.0, 4.0), &track.spec.name).editable(can_change).switch(&mut chosen);
        match rounds.iter().position(|round| *round == track.choice) {
            None if chosen => rounds.push(track.choice.clone()),
            Some(index) if !chosen && rounds.len() > 1 => drop(rounds.remove(index)),
            _ => {}
        }
    }
    match (on, current) {
        (false, Some(_)) => Some(Command::SetChampionship(None)),
        (true, None) => Some(Command::SetChampionship(Some(SavedChampionship::default().championship()))),
        _ => (given_up || rounds != old).then(|| Command::SetChampionship(Some(Championship::new(rounds)))),
    }
}
