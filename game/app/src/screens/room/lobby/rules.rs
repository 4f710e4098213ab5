//! The rules that are seldom changed, and the help that keeps a mixed field together. Guests can look.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, RaceOptions};
use hairpin_sim::{DamageRule, Help};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, ROW};
use hairpin_ui::widgets::{self, Button, Row};
use hairpin_ui::{focus, t};

use super::{Form, View};
use crate::wording;

pub(super) fn dialog(ui: &Ui, lobby: &View, form: &mut Form) -> Option<Command> {
    let (view, mut options) = (lobby.view, lobby.view.options.clone());
    let has_help = options.mode.is_contest();
    widgets::dialog(
        ui,
        t!("rules-title"),
        vec2(if has_help { 960.0 } else { 500.0 }, 460.0),
        |ui, mut space| {
            let done = widgets::dialog_button(&mut space);
            let [left, right] = space.columns(28.0);
            rules(ui, if has_help { left } else { space }, &mut options, lobby);
            if has_help {
                help(ui, right, &mut options, lobby);
            }
            if Button::primary(t!("done")).show(ui, done) || focus::back(ui) {
                form.dialog = None;
            }
            (options != view.options).then_some(Command::SetOptions(options))
        },
    )
}

/// In a playlist every rule is offered, since some round may have a use for it.
fn rules(ui: &Ui, mut space: Rect, options: &mut RaceOptions, lobby: &View) {
    let (mode, is_playlist) = (options.mode, lobby.view.playlist.is_some());
    caption(t!("rules-heading", mode = mode.id())).colour(ACCENT).left(ui, space.row(16.0, 8.0));
    let mut row = |label| Row::new(ui, space.row(ROW - 4.0, 4.0), label).editable(lobby.view.is_host);

    let same = mode.is_contest().then(|| ((None, false), t!("rules-same-car").into()));
    let cars = lobby.catalogue.cars.iter().map(|car| ((Some(car.choice.clone()), false), car.name()));
    let classes =
        Vec::from_iter(same.into_iter().chain([((None, true), t!("rules-own-choice").into())]).chain(cars));
    let mut class = (options.car.clone(), options.has_own_cars());
    if row(t!("rules-car-class")).choice(&mut class, &classes) {
        (options.car, options.own_cars) =
            (class.0, if mode.is_contest() { class.1 } else { options.own_cars });
    }
    if mode.has_grid_order() || is_playlist {
        row(t!("rules-grid-order")).choice(&mut options.grid, &wording::grid_orders(mode));
    }
    if mode.can_have_qualifying() {
        row(t!("rules-qualifying")).switch(&mut options.qualifying);
    }
    if mode.collisions().is_none() || is_playlist {
        row(t!("rules-collisions")).switch(&mut options.collisions);
    }
    let mut damage = options.damage_due();
    row(t!("damage-rule")).choice(&mut damage, &wording::named(DamageRule::ALL));
    if damage != options.damage_due() {
        options.damage = damage;
    }
    let notes = [
        (damage == DamageRule::Full, t!("damage-rule-about-full")),
        (mode.can_have_qualifying() && options.qualifying, t!("rules-about-qualifying")),
    ];
    for (_, note) in notes.into_iter().filter(|(applies, _)| *applies) {
        text(note, theme::SMALL).colour(DIM).paragraph(
            ui,
            &mut space.row(38.0, 0.0).shrink2(vec2(4.0, 1.0)),
            2,
        );
    }
}

fn help(ui: &Ui, mut space: Rect, options: &mut RaceOptions, lobby: &View) {
    caption(t!("rules-help")).colour(ACCENT).left(ui, space.row(16.0, 8.0));
    let all = Help { boost: true, catch_up: true, handicap: true };
    let offered = if lobby.view.playlist.is_some() { all } else { options.mode.help_within(all) };
    let Help { boost, catch_up, handicap } = &mut options.help;
    for (is_offered, is_on, label, about) in [
        (offered.catch_up, catch_up, t!("rules-catch-up"), t!("rules-about-catch-up")),
        (offered.handicap, handicap, t!("rules-handicap"), t!("rules-about-handicap")),
        (offered.boost, boost, t!("rules-boost"), t!("rules-about-boost")),
    ] {
        if is_offered {
            Row::new(ui, space.row(ROW - 4.0, 4.0), label).editable(lobby.view.is_host).switch(is_on);
            let mut words = space.row(40.0, 2.0).shrink2(vec2(4.0, 0.0));
            text(about, theme::SMALL).colour(DIM).paragraph(ui, &mut words, 2);
        }
    }
    let colour = if options.help.is_any() { ACCENT } else { DIM };
    text(t!("rules-help-no-records"), theme::SMALL)
        .colour(colour)
        .left(ui, space.cut_top(20.0).shrink2(vec2(4.0, 0.0)));
}
