//! The track and the rules: the host's to change, and a guest's to vote on.

use std::collections::BTreeSet;

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, RaceOptions};
use hairpin_sim::{AiLevel, TrackKind};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, fact, text};
use hairpin_ui::theme::{self, ACCENT, DIM, ROW};
use hairpin_ui::widgets::{Button, Row};
use hairpin_ui::{shapes, t};

use super::{Action, Dialog, Form, View};
use crate::screens::room::download;
use crate::screens::room::next_race::vote;
use crate::ui::catalogue::ListedTrack;
use crate::ui::choices::DIRECTIONS;
use crate::ui::track_picker::{self, Sheet};
use crate::ui::{figures, rounds, track_picture};
use crate::wording::Worded;
use crate::{settings, wording};

/// A track day offers these fields, since a step for each car would be too many.
const AI_FIELDS: [u16; 12] = [0, 1, 3, 7, 11, 15, 23, 31, 47, 63, 95, 127];

pub(super) fn show(ui: &mut Ui, rect: Rect, lobby: &View, form: &mut Form) -> Option<Command> {
    let (view, tracks) = (lobby.view, &lobby.catalogue.tracks);
    let mut options = view.options.clone();
    let mut space = shapes::panel(ui, rect).expand(4.0);

    if let Some(playlist) = &view.playlist {
        let round = t!("round-of", round = playlist.due() + 1, rounds = playlist.rounds.len());
        caption(round).colour(ACCENT).centre(ui, space.cut_top(16.0));
    }
    let chooses = view.is_host && view.playlist.is_none();
    let title = space.row(if chooses { 52.0 } else { 36.0 }, 8.0);
    let name = lobby.catalogue.track_name(&options.track);
    let current = tracks.iter().position(|track| track.choice == options.track);
    if chooses && current.is_some() {
        track_picker::carousel(ui, title, lobby.catalogue, options.mode, &mut options.track);
    } else {
        text(name, theme::HEADING).shrink_to(ui, title.width()).centre(ui, title);
    }

    let votes = !view.is_host && !view.is_watcher() && view.playlist.is_none();
    let ballot = votes.then(|| space.cut_bottom(ROW + 4.0).cut_bottom(ROW));
    let mut more = space.cut_bottom(ROW).cut_bottom(ROW - 4.0);
    let pitch = if view.is_host { ROW } else { 32.0 };
    rules(ui, &mut space, pitch, &mut options, lobby);
    if chooses && Button::new(t!("tracks-all")).show(ui, more.cut_left(more.width() / 2.0)) {
        form.dialog = Some(Dialog::Tracks);
    }
    if Button::new(t!("rules-more")).show(ui, more) {
        form.dialog = Some(Dialog::Rules);
    }
    let is_receiving = download::bar(ui, space.centred(vec2(space.width() - 24.0, download::HEIGHT)), view);
    if let Some(track) = current.map(|current| &tracks[current]).filter(|_| !is_receiving) {
        portrait(ui, space.shrink2(vec2(4.0, 0.0)), track, lobby);
    }
    let voted = ballot.and_then(|rect| vote(ui, rect, view, lobby.catalogue));
    voted.or_else(|| (options != view.options).then_some(Command::SetOptions(options)))
}

pub(super) fn dialog(ui: &Ui, lobby: &View, form: &mut Form) -> Option<Action> {
    let View { view, catalogue, units, .. } = *lobby;
    let mut options = view.options.clone();
    let sheet =
        Sheet { catalogue, mode: options.mode, can_change_mode: true, units, current: &options.track };
    form.dialog.take_if(|_| !view.is_host);
    match sheet.show(ui, &mut form.picker)? {
        track_picker::Action::Change(change) => return Some(Action::ChangeTrack(change)),
        track_picker::Action::Choose(track) => options.track = track,
        track_picker::Action::Close => {}
    }
    form.dialog = None;
    (options != view.options).then(|| Action::Room(Command::SetOptions(options.within_limits())))
}

/// Takes the rows from the bottom of `space`.
fn rules(ui: &Ui, space: &mut Rect, pitch: f32, options: &mut RaceOptions, lobby: &View) {
    let (has_grid, kind, editable) = (!options.mode.is_open(), lobby.track_kind(), lobby.view.is_host);
    let (unit, has_direction) = (rounds::unit(options.mode, kind), kind != TrackKind::Arena);
    let mut space =
        space.cut_bottom(pitch * f32::from(2 + u8::from(unit.is_some()) + u8::from(has_direction)) - 4.0);
    if let Some(unit) = unit {
        let mut length = options.length();
        rounds::length_row(
            ui,
            space.row(pitch - 4.0, 4.0),
            rounds::unit_name(unit),
            editable,
            unit,
            &mut length,
        );
        if length != options.length() {
            options.set_length(length);
        }
    }
    let mut row = |label| Row::new(ui, space.row(pitch - 4.0, 4.0), label).editable(editable);
    if has_direction {
        row(t!("direction")).choice(&mut options.direction, &wording::named(DIRECTIONS));
    }
    let most_ai = lobby.view.most_ai.unwrap_or(u16::MAX);
    if has_grid {
        let most = most_ai.min(*settings::ai_cars(options.mode).end());
        row(t!("rules-ai-cars")).number(&mut options.ai_count, 0..=most);
    } else {
        let fields: BTreeSet<_> =
            AI_FIELDS.map(|cars| cars.min(most_ai)).into_iter().chain([options.ai_count]).collect();
        let fields: Vec<_> = fields.into_iter().map(|cars| (cars, cars.to_string())).collect();
        row(t!("rules-ai-cars")).choice(&mut options.ai_count, &fields);
    }
    row(t!("rules-ai-level")).choice(&mut options.ai_level, &wording::named(AiLevel::ALL));
}

fn portrait(ui: &mut Ui, mut space: Rect, track: &ListedTrack, lobby: &View) {
    let view = lobby.view;
    let [length, best] = space.cut_bottom(50.0).columns(12.0);
    let survey = track.survey();
    let metres = survey.map_or(String::new(), |survey| figures::length(survey.length, lobby.units));
    fact(ui, length, &track.spec.kind.worded(), &metres);
    if lobby.has_records() {
        let (label, time) = lobby.record(lobby.car()).fact(track.spec.kind);
        fact(ui, best, &label, &time);
    }

    let votes = view.players.iter().filter(|player| player.vote.as_ref() == Some(&view.next_track)).count();
    let words = if votes > 0 && view.playlist.is_none() && view.next_track != track.choice {
        let name = lobby.catalogue.track_name(&view.next_track);
        text(t!("lobby-votes", votes, track = name), theme::STRONG.sized(13.5)).colour(ACCENT)
    } else {
        text(track.description(), theme::SMALL).colour(DIM)
    };
    words.centred_paragraph(ui, space.row(40.0, 4.0), 2);

    space.cut_bottom(theme::GUTTER);
    track_picture::show(ui, space, track, view.options.direction);
}
