//! The mode, the rules that are seldom changed, and the tracks of a championship. Guests can look.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Championship, Command, Mode, RaceOptions, TrackChoice};
use hairpin_sim::TrackKind;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, ROW};
use hairpin_ui::widgets::{self, Button, Label, Row};
use hairpin_ui::{focus, shapes, t};

use super::{Form, View};
use crate::settings::{self, SavedChampionship};
use crate::wording::{self, Worded};

/// A strip along the top of `space`.
pub(super) fn mode(ui: &Ui, mut space: Rect, options: &mut RaceOptions, lobby: &View, form: &mut Form) {
    let strip = space.cut_top(ROW + 16.0);
    shapes::panel(ui, strip);
    let mut inside = strip.shrink(8.0);
    let row = inside.cut_left(264.0);
    if lobby.view.is_host {
        let before = options.mode;
        Row::new(ui, row, t!("rules-mode")).choice(&mut options.mode, &wording::named(Mode::in_rooms()));
        if options.mode != before {
            options.ai_count = options.ai_count.min(*settings::ai_cars(options.mode).end());
            suit_track(options, form);
        }
    } else {
        text(options.mode.worded(), theme::HEADING.sized(22.0)).left(ui, row.shrink2(vec2(10.0, 0.0)));
    }
    let words = match lobby.track_kind() {
        TrackKind::Arena => t!("lobby-in-an-arena"),
        _ => t!("mode-description", mode = options.mode.id()),
    };
    let inside = inside.shrink2(vec2(8.0, 0.0));
    text(words, theme::SMALL).colour(DIM).shrink_to(ui, inside.width()).right(ui, inside);
}

/// Stepping through the modes must not lose the track that was chosen.
fn suit_track(options: &mut RaceOptions, form: &mut Form) {
    let replaced = form.replaced_track.take().filter(|[_, by]| *by == options.track);
    let wanted = replaced.map_or_else(|| options.track.clone(), |[wanted, _]| wanted);
    options.track =
        if wanted.suits(options.mode) { wanted.clone() } else { TrackChoice::default_for(options.mode) };
    form.replaced_track = Some([wanted, options.track.clone()]);
}

pub(super) fn dialog(ui: &Ui, lobby: &View, form: &mut Form) -> Option<Command> {
    let view = lobby.view;
    // Alone, a championship is an entry of the menu, and is saved. A single race must not replace it.
    let has_series = !view.is_solo && !lobby.is_open() || view.championship.is_some();
    let size = if has_series { vec2(1160.0, 500.0) } else { vec2(500.0, 320.0) };
    widgets::dialog(ui, t!("rules-title"), size, |ui, mut space| {
        let done = widgets::dialog_button(&mut space);
        let mut left = space.cut_left(if has_series { 400.0 } else { space.width() });
        space.cut_left(28.0);
        caption(t!("rules-heading", mode = view.options.mode.id()))
            .colour(ACCENT)
            .left(ui, left.row(16.0, 8.0));
        let mut options = view.options.clone();
        let cars = lobby.catalogue.cars.iter().map(|car| (Some(car.choice.clone()), car.name()));
        let classes: Vec<_> = [(None, t!("rules-own-choice").into())].into_iter().chain(cars).collect();
        let mut row = |label| Row::new(ui, left.row(ROW - 4.0, 4.0), label).editable(view.is_host);
        row(t!("rules-car-class")).choice(&mut options.car, &classes);
        if !options.mode.is_open() {
            row(t!("rules-grid-order")).choice(&mut options.grid, &wording::grid_orders(options.mode));
        }
        row(t!("rules-collisions")).switch(&mut options.collisions);

        let series = has_series.then(|| series(ui, space, left, lobby)).flatten();
        if Button::primary(t!("done")).show(ui, done) || focus::back(ui) {
            form.dialog = None;
        }
        series.or_else(|| (options != view.options).then_some(Command::SetOptions(options)))
    })
}

/// The switch goes in `left`, and the tracks in `space`.
fn series(ui: &Ui, mut space: Rect, mut left: Rect, lobby: &View) -> Option<Command> {
    let (view, current) = (lobby.view, lobby.view.championship.as_ref());
    let under_way = current.is_some_and(|series| series.rounds_run > 0 && !series.is_over());
    let can_change = view.is_host && !under_way;

    let mut on = current.is_some();
    if !view.is_solo {
        Row::new(ui, left.row(ROW - 4.0, 4.0), t!("championship")).editable(can_change).switch(&mut on);
    }
    left.cut_top(8.0);
    let words = match current {
        _ if under_way => t!("rules-tracks-fixed"),
        Some(_) => t!("rules-points"),
        None => {
            t!("rules-about-championship")
        }
    };
    text(words, theme::SMALL).colour(DIM).paragraph(ui, &mut left.row(42.0, 6.0), 2);
    let given_up = under_way && view.is_host && Button::new(t!("rules-give-up")).show(ui, left.cut_top(ROW));

    caption(t!("rules-championship-tracks")).colour(ACCENT).left(ui, space.row(16.0, 8.0));
    let old = current.map(|series| series.rounds.clone()).unwrap_or_default();
    let mut rounds = old.clone();
    let tracks = Vec::from_iter(lobby.catalogue.built_in_tracks(view.options.mode));
    let rows = tracks.len().div_ceil(2);
    let pitch = ((space.height() - 8.0) / rows as f32).min(ROW);
    let mut columns: [Rect; 2] = space.columns(12.0);
    for (index, track) in tracks.into_iter().enumerate() {
        let mut chosen = rounds.contains(&track.choice);
        let name = match track.spec.kind {
            TrackKind::Circuit => track.name(),
            kind => t!("tracks-name-and-kind", name = track.name(), kind = kind.worded()).into(),
        };
        let label = Label::new(format!("round-{}", track.choice.id()), name);
        Row::new(ui, columns[index / rows].row(pitch - 4.0, 4.0), label)
            .editable(can_change)
            .switch(&mut chosen);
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
