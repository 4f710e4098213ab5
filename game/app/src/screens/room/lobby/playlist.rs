//! A playlist's rounds, for the host to put in order. Guests can look.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, Mode, Playlist, Round, TrackChoice};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GAP, GOOD, Type};
use hairpin_ui::widgets::{self, Button, Label, Row};
use hairpin_ui::{focus, shapes, t};

use super::{Action, Dialog, Form, View, mode};
use crate::ui::track_picker::{self, Sheet};
use crate::ui::{mode_picture, rounds, track_picture};
use crate::wording::{self, Worded};

const ROW_HEIGHT: f32 = 52.0;

enum Change {
    Up,
    Remove,
}

pub(super) fn dialog(ui: &Ui, lobby: &View, form: &mut Form) -> Option<Command> {
    // For a frame or two after Party was pressed, the room has none yet.
    let (view, none) = (lobby.view, Playlist::default());
    let playlist = view.playlist.as_ref().unwrap_or(&none);
    let run = if playlist.is_under_way() { playlist.rounds_run } else { 0 };
    let title = if form.is_championship { t!("championship") } else { t!("playlist") };
    widgets::dialog(ui, title, vec2(1200.0, 600.0), |ui, mut space| {
        let done = widgets::dialog_button(&mut space);
        let words = if run > 0 { t!("playlist-under-way") } else { t!("playlist-about") };
        text(words, theme::SMALL).colour(DIM).shrink_to(ui, space.width()).left(ui, space.row(18.0, 8.0));
        let (mut rounds, mut change) = (playlist.rounds.clone(), None);
        let indices = Vec::from_iter(0..rounds.len());
        widgets::list(ui, space, "playlist", ROW_HEIGHT, &indices, |ui, rect, &index| {
            let editable = view.is_host && index >= run;
            let mut rect = rect.shrink2(vec2(0.0, 3.0));
            let number = rect.cut_left(34.0);
            if index < run {
                shapes::tick(ui, number.center(), 13.0, GOOD);
            } else {
                text(index + 1, Type::figure(20.0))
                    .colour(if index == run { ACCENT } else { FAINT })
                    .centre(ui, number);
            }
            let [up, remove] = rect.cut_right(160.0).columns(0.0);
            mode_picture::show(ui, rect.cut_left(84.0), rounds[index].mode);
            if !editable {
                summary(ui, rect, &rounds[index], lobby);
            } else if settings(ui, rect, index, &mut rounds[index], lobby) {
                form.dialog = Some(Dialog::RoundTrack(index));
            }
            let mut button = |label: hairpin_ui::translation::Message, rect, enabled, what| {
                let name = Label::new(
                    format!("{}-{}", label.key(), index + 1),
                    t!("playlist-control", control = label, round = index + 1),
                );
                if editable && Button::new(label).named(name).enabled(enabled).show(ui, rect) {
                    change = Some((index, what));
                }
            };
            button(t!("playlist-up"), up, index > run, Change::Up);
            button(t!("playlist-remove"), remove, indices.len() > run + 1, Change::Remove);
        });
        match change {
            Some((index, Change::Up)) => rounds.swap(index - 1, index),
            Some((index, Change::Remove)) => _ = rounds.remove(index),
            None => {}
        }

        let mut command = None;
        if view.is_host {
            let mut buttons = space.with_min_y(done.min.y).with_max_y(done.max.y);
            let has_room = rounds.len() < Playlist::MAX_ROUNDS;
            if Button::new(t!("playlist-add")).enabled(has_room).show(ui, buttons.cut_left(200.0)) {
                rounds.push(another(&rounds, view.options.laps));
            }
            let next = buttons.cut_left(300.0);
            if run == 0 {
                command = Button::new(t!("playlist-new-party")).show(ui, next).then(|| mode::new_party(ui));
            } else if Button::new(t!("rules-give-up")).show(ui, next) {
                command = Some(Command::ResumePlaylist(Playlist::new(rounds.clone()), Default::default()));
            }
        }
        if Button::primary(t!("done")).show(ui, done) || focus::back(ui) {
            form.dialog = None;
        }
        command.or_else(|| (rounds != playlist.rounds).then_some(Command::SetPlaylist(Some(rounds))))
    })
}

/// The sheet of tracks for a round. The playlist's own dialog comes back after it.
pub(super) fn track_dialog(ui: &Ui, index: usize, lobby: &View, form: &mut Form) -> Option<Action> {
    let View { view, catalogue, units, .. } = *lobby;
    let mut rounds = view.playlist.as_ref().map(|playlist| playlist.rounds.clone()).unwrap_or_default();
    let action =
        rounds.get(index).filter(|_| view.is_host).map_or(Some(track_picker::Action::Close), |round| {
            Sheet { catalogue, mode: round.mode, can_change_mode: false, units, current: &round.track }
                .show(ui, &mut form.picker)
        })?;
    let chosen = match action {
        track_picker::Action::Change(change) => return Some(Action::ChangeTrack(change)),
        track_picker::Action::Choose(track) => Some(track),
        track_picker::Action::Close => None,
    };
    form.dialog = Some(Dialog::Playlist);
    rounds.get_mut(index)?.track = chosen?;
    Some(Action::Room(Command::SetPlaylist(Some(rounds))))
}

/// Like the last, on a track that has not been used yet.
fn another(rounds: &[Round], laps: u8) -> Round {
    let last = rounds.last().cloned().unwrap_or_else(|| Round::new(Mode::Race, TrackChoice::default(), laps));
    let unused =
        TrackChoice::all_for(last.mode).find(|track| rounds.iter().all(|round| round.track != *track));
    Round { track: unused.unwrap_or(last.track), ..last }
}

fn summary(ui: &Ui, mut rect: Rect, round: &Round, lobby: &View) {
    rect.cut_left(2.0 * GAP);
    text(round.mode.worded(), theme::STRONG).left(ui, rect.cut_left(190.0));
    text(rounds::whereabouts(round, lobby.catalogue), theme::BODY).colour(DIM).left(ui, rect.cut_left(450.0));
    if round.has_qualifying {
        text(t!("rules-qualifying"), theme::BODY).colour(DIM).left(ui, rect);
    }
}

/// Returns whether the sheet of all tracks was asked for.
fn settings(ui: &Ui, mut rect: Rect, index: usize, round: &mut Round, lobby: &View) -> bool {
    let catalogue = lobby.catalogue;
    let label = |id: &str, name: &str| Label::new(format!("round-{}-{id}", index + 1), name);
    let mut cell = |width: f32| rect.cut_left(width).shrink2(vec2(GAP / 2.0, 2.0));
    let [mode_cell, picture_cell, track_cell, length_cell, qualifying_cell] =
        [164.0, 64.0, 204.0, 186.0, 240.0].map(&mut cell);

    let (mut mode, modes) = (round.mode, Mode::in_rooms().filter(|mode| mode.is_contest()));
    Row::new(ui, mode_cell, label("mode", &t!("rules-mode")))
        .without_label()
        .choice(&mut mode, &wording::named(modes));
    if mode != round.mode {
        let keeps = round.track.suits(mode) && mode.first_track().is_none();
        let track = if keeps { round.track.clone() } else { TrackChoice::default_for(mode) };
        *round = Round::new(mode, track, lobby.view.options.laps);
    }
    let wants_sheet = widgets::list_item(ui, picture_cell, label("tracks", &t!("tracks-all"))).clicked();
    if let Some(track) = catalogue.track(&round.track) {
        track_picture::show(ui, picture_cell.shrink2(vec2(5.0, 2.0)), track, lobby.view.options.direction);
    }
    let suited = catalogue.tracks.iter().filter(|track| track.suits(mode) || track.choice == round.track);
    let mut tracks = Vec::from_iter(suited.map(|track| (track.choice.clone(), track.name())));
    if catalogue.track(&round.track).is_none() {
        tracks.insert(0, (round.track.clone(), catalogue.track_name(&round.track)));
    }
    Row::new(ui, track_cell, label("track", &t!("track"))).without_label().choice(&mut round.track, &tracks);
    if let Some(unit) = rounds::unit(mode, rounds::kind_of(round, catalogue)) {
        rounds::length_row(
            ui,
            length_cell,
            label("length", &rounds::unit_name(unit)),
            true,
            unit,
            &mut round.length,
        );
    }
    if mode.can_have_qualifying() {
        let label = label("qualifying", &t!("rules-qualifying"));
        Row::new(ui, qualifying_cell, label).switch(&mut round.has_qualifying);
    }
    wants_sheet
}
