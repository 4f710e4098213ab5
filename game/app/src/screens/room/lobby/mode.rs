//! What is played: a mode, a playlist or a party. A strip over the car, and a sheet that shows them all.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, Mode, Playlist, RaceOptions, TrackChoice};
use hairpin_sim::TrackKind;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GAP, ROW, TEXT};
use hairpin_ui::widgets::{self, Button, Label, Row};
use hairpin_ui::{focus, shapes, t};

use super::{Action, Dialog, Form, View};
use crate::settings;
use crate::ui::mode_picture;
use crate::wording::Worded;

const BUTTON_WIDTH: f32 = 104.0;
const COLUMNS: usize = 5;

/// Takes its room from the top of `space`.
pub(super) fn strip(ui: &Ui, space: &mut Rect, lobby: &View, form: &mut Form) -> Option<Command> {
    let (view, panel) = (lobby.view, space.row(ROW + 38.0, GAP));
    shapes::panel(ui, panel);
    let mut inside = panel.shrink(8.0);
    let mut row = inside.row(ROW, 4.0);
    let words = match lobby.track_kind() {
        TrackKind::Arena if !view.options.mode.is_contest() => t!("lobby-in-an-arena").into(),
        _ if view.playlist.is_some() => {
            let mode = view.options.mode;
            t!("lobby-next-round", name = mode.worded(), about = t!("mode-description", mode = mode.id()))
                .into()
        }
        _ => String::from(t!("mode-description", mode = view.options.mode.id())),
    };
    text(words, theme::SMALL).colour(DIM).fit_in(ui, egui::vec2(inside.width(), 26.0)).centre(ui, inside);

    let can_change =
        view.is_host && !form.is_championship && !view.playlist.as_ref().is_some_and(Playlist::is_under_way);
    let party = can_change.then(|| row.cut_right(BUTTON_WIDTH));
    let more = row.cut_right(BUTTON_WIDTH);
    // None stands for a playlist.
    let current = Some(view.options.mode).filter(|_| view.playlist.is_none());
    let mut chosen = current;
    if can_change {
        let modes = Mode::in_rooms().map(|mode| (Some(mode), mode.worded()));
        let choices = Vec::from_iter(modes.chain([(None, t!("playlist").into())]));
        Row::new(ui, row, t!("rules-mode")).choice(&mut chosen, &choices);
    } else {
        let name = if form.is_championship { t!("championship") } else { t!("playlist") };
        let name = current.map_or(name.into(), |mode| mode.worded());
        text(name, theme::HEADING.sized(22.0)).left(ui, row.shrink2(vec2(10.0, 0.0)));
    }
    let (label, dialog) = match view.playlist {
        Some(_) if !view.is_host => (t!("playlist-show"), Dialog::Playlist),
        Some(_) => (t!("playlist-rounds"), Dialog::Playlist),
        None => (t!("modes-all"), Dialog::Modes),
    };
    if Button::new(label).show(ui, more) {
        form.dialog = Some(dialog);
    }
    if party.is_some_and(|party| Button::new(t!("party")).show(ui, party)) {
        form.dialog = Some(Dialog::Playlist);
        return Some(new_party(ui));
    }
    (chosen != current).then(|| choose(chosen, lobby, form))
}

pub(super) fn new_party(ui: &Ui) -> Command {
    Command::SetPlaylist(Some(Playlist::party(ui.input(|input| input.time).to_bits()).rounds))
}

fn choose(mode: Option<Mode>, lobby: &View, form: &mut Form) -> Command {
    let Some(mode) = mode else {
        return Command::SetPlaylist(Some(lobby.saved_playlist.rounds(lobby.catalogue)));
    };
    let mut options = lobby.view.options.clone();
    (options.mode, options.time_limit) = (mode, 0);
    options.ai_count = options.ai_count.min(*settings::ai_cars(mode).end());
    suit_track(&mut options, form);
    if lobby.view.playlist.is_none() {
        return Command::SetOptions(options);
    }
    form.queued = Some(Action::Room(Command::SetOptions(options)));
    Command::SetPlaylist(None)
}

/// A mode that has a track of its own starts on that. Stepping through the modes must not lose the track that the host
/// had chosen.
fn suit_track(options: &mut RaceOptions, form: &mut Form) {
    let replaced = form.replaced_track.take().filter(|[_, by]| *by == options.track);
    let wanted = replaced.map_or_else(|| options.track.clone(), |[wanted, _]| wanted);
    let keeps =
        wanted.suits(options.mode) && (options.mode.first_track().is_none() || wanted.file_text().is_some());
    options.track = if keeps { wanted.clone() } else { TrackChoice::default_for(options.mode) };
    form.replaced_track = Some([wanted, options.track.clone()]);
}

/// Guests can look.
pub(super) fn sheet(ui: &Ui, lobby: &View, form: &mut Form) -> Option<Command> {
    let (view, modes) = (lobby.view, Vec::from_iter(Mode::in_rooms()));
    widgets::dialog(ui, t!("modes-title"), vec2(1200.0, 640.0), |ui, mut space| {
        let close = widgets::dialog_button(&mut space);
        let height = space.height() / modes.len().div_ceil(COLUMNS) as f32;
        let mut chosen = None;
        for modes in modes.chunks(COLUMNS) {
            let row = space.row(height - GAP, GAP);
            for (column, &mode) in modes.iter().enumerate() {
                let (cell, is_current) = (row.column(column, COLUMNS, GAP), mode == view.options.mode);
                let item =
                    widgets::list_item(ui, cell, Label::new(format!("mode-{}", mode.id()), mode.worded()));
                if is_current {
                    focus::prefer(&item);
                }
                let mut inside = cell.shrink(10.0);
                mode_picture::show(ui, inside.row(mode_picture::height(inside.width()), 6.0), mode);
                let name = text(mode.worded(), theme::BUTTON).colour(if is_current { ACCENT } else { TEXT });
                name.silent().shrink_to(ui, inside.width()).centre(ui, inside.row(24.0, 2.0));
                text(t!("mode-description", mode = mode.id()), theme::SMALL)
                    .colour(DIM)
                    .centred_paragraph(ui, inside, 4);
                chosen = item.clicked().then_some(mode).or(chosen);
            }
        }
        let label = if view.is_host { t!("cancel") } else { t!("done") };
        if Button::new(label).show(ui, close) || focus::back(ui) || chosen.is_some() {
            form.dialog = None;
        }
        chosen
            .filter(|mode| view.is_host && *mode != view.options.mode)
            .map(|mode| choose(Some(mode), lobby, form))
    })
}
