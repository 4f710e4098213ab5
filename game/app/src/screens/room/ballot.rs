//! The vote on what to play next. It covers whichever of the room's screens a player is on.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Ballot, Command, RoomView, Round};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, DIM, GUTTER, TEXT, Type};
use hairpin_ui::widgets::{self, Button, Label};
use hairpin_ui::{focus, shapes, t};

use crate::ui::catalogue::Catalogue;
use crate::ui::{figures, mode_picture, rounds};
use crate::wording::Worded;

/// More voters than this are only counted.
const MOST_CHIPS: usize = 16;

pub(crate) fn dialog(ui: &Ui, view: &RoomView, ballot: &Ballot, catalogue: &Catalogue) -> Option<Command> {
    widgets::dialog(ui, t!("vote-title"), vec2(1080.0, 560.0), |ui, mut space| {
        let (call_off, mut command) = (widgets::dialog_button(&mut space), None);
        let foot = space.with_min_y(call_off.min.y).with_max_y(call_off.max.y);
        text(t!("vote-closes", seconds = ballot.seconds_left), theme::STRONG).tabular().left(ui, foot);
        space.cut_bottom(GUTTER);
        for (index, round) in ballot.choices.iter().enumerate() {
            let cell = space.column(index, ballot.choices.len(), GUTTER);
            let label = Label::new(format!("choice-{}", index + 1), round.mode.worded());
            if !view.is_watcher() && widgets::list_item(ui, cell, label).clicked() {
                command = Some(Command::Pick(index));
            }
            choice(ui, cell.shrink(14.0), index, round, view, catalogue);
        }
        // Going back must not reach the screen below.
        let is_called_off =
            focus::back(ui) | (view.is_host && Button::new(t!("vote-call-off")).show(ui, call_off));
        command.or((is_called_off && view.is_host).then_some(Command::CallOffVote))
    })
}

fn choice(ui: &Ui, mut space: Rect, index: usize, round: &Round, view: &RoomView, catalogue: &Catalogue) {
    let is_mine = view.me().is_some_and(|me| me.pick == Some(index));
    mode_picture::show(ui, space.row(mode_picture::height(space.width()), 10.0), round.mode);
    let title = space.row(32.0, 2.0);
    text(round.mode.worded(), theme::HEADING)
        .colour(if is_mine { ACCENT } else { TEXT })
        .silent()
        .left(ui, title);
    if is_mine {
        shapes::tick(ui, title.right_center() - vec2(12.0, 0.0), 20.0, ACCENT);
    }
    text(rounds::whereabouts(round, catalogue), theme::STRONG)
        .shrink_to(ui, space.width())
        .left(ui, space.row(22.0, 6.0));
    let mut votes = space.cut_bottom(32.0);
    text(t!("mode-description", mode = round.mode.id()), theme::SMALL)
        .colour(DIM)
        .paragraph(ui, &mut space, 3);

    let voters = Vec::from_iter(view.players.iter().filter(|player| player.pick == Some(index)));
    text(voters.len(), Type::figure(28.0))
        .colour(if voters.is_empty() { DIM } else { TEXT })
        .left(ui, votes.cut_left(48.0));
    for voter in voters.into_iter().take(MOST_CHIPS) {
        shapes::paint_chip(ui, votes.cut_left(15.0).center(), 22.0, figures::paint(voter.colour));
    }
}
