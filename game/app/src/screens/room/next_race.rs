//! How a guest gets ready for the next race. The lobby, the results and the standings all show it.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, RoomView};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, INK, Type};
use hairpin_ui::widgets::{Button, Row};
use hairpin_ui::{shapes, t};

use crate::ui::catalogue::Catalogue;

pub(super) fn ready_button(ui: &Ui, rect: Rect, view: &RoomView) -> Option<Command> {
    let ready = view.me()?.ready;
    let button =
        if ready { Button::new(t!("lobby-cancel-ready")) } else { Button::primary(t!("lobby-ready")) };
    button.show(ui, rect).then_some(Command::SetReady(!ready))
}

/// How many of the guests are ready, and how many there are. None if there are no guests.
pub(super) fn readiness(view: &RoomView) -> Option<(usize, usize)> {
    let guests = || view.players.iter().filter(|player| !player.is_host);
    guests().next()?;
    Some((guests().filter(|guest| guest.ready).count(), guests().count()))
}

/// At the top of `space`, while a server counts down to the start.
pub(super) fn countdown(ui: &Ui, mut space: Rect, view: &RoomView) {
    let Some(seconds) = view.starts_in else { return };
    let mut words = space.cut_top(48.0).centred(vec2(space.width().min(344.0), 48.0));
    shapes::plate(ui, words, theme::PANEL);
    let figure = words.cut_right(84.0);
    shapes::plate(ui, figure, ACCENT);
    text(seconds, Type::figure(30.0)).colour(INK).tabular().centre(ui, figure);
    let title = t!("lobby-countdown", mode = view.options.mode.id());
    text(title, theme::BUTTON).centre(ui, words);
}

/// A guest's say in which track comes next.
pub(super) fn vote(ui: &Ui, rect: Rect, view: &RoomView, catalogue: &Catalogue) -> Option<Command> {
    let cast = view.me()?.vote.clone();
    let tracks = catalogue.built_in_tracks(view.options.mode);
    let tracks =
        tracks.filter(|track| view.rotation.as_ref().is_none_or(|ids| ids.contains(&track.choice.id())));
    let tracks = tracks.map(|track| (Some(track.choice.clone()), track.name()));
    let ballot: Vec<_> = [(None, t!("any-track").into())].into_iter().chain(tracks).collect();
    let mut vote = cast.clone();
    Row::new(ui, rect, t!("vote")).choice(&mut vote, &ballot);
    (vote != cast).then_some(Command::Vote(vote))
}
