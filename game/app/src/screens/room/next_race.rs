//! How a guest gets ready for the next race. The lobby, the results and the standings all show it.

use egui::{Rect, Ui, vec2};
use hairpin_room::{Command, RoomView};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, DIM, FAINT, GOOD, INK, TEXT, Type};
use hairpin_ui::widgets::{Button, Row};
use hairpin_ui::{shapes, t};

use crate::ui::catalogue::Catalogue;

pub(super) fn ready_button(ui: &Ui, rect: Rect, view: &RoomView) -> Option<Command> {
    let ready = view.me()?.ready;
    let button = if ready {
        Button::new(t!("lobby-cancel-ready")).preferred()
    } else {
        Button::primary(t!("lobby-ready"))
    };
    button.show(ui, rect).then_some(Command::SetReady(!ready))
}

pub(super) fn sit_out_button(ui: &Ui, rect: Rect, view: &RoomView) -> Option<Command> {
    let sits_out = view.me()?.sits_out;
    let label = if sits_out { t!("lobby-join-in") } else { t!("lobby-sit-out") };
    Button::new(label).show(ui, rect).then_some(Command::SitOut(!sits_out))
}

/// At the bottom of `space`, from which it takes its room: the guests by name, those who are not ready first.
pub(super) fn who_is_ready(ui: &Ui, space: &mut Rect, view: &RoomView) {
    const ROW_HEIGHT: f32 = 21.0;
    const TRIM: f32 = 44.0;
    let Some((ready, count)) = readiness(view) else { return };
    let mut guests = Vec::from_iter(view.players.iter().filter(|player| !player.is_host));
    guests.sort_by_key(|guest| (guest.sits_out, guest.ready));
    let rows = guests.len().div_ceil(2).min(((space.height() - TRIM) / ROW_HEIGHT) as usize);
    let panel = space.cut_bottom(TRIM + ROW_HEIGHT * rows as f32);
    shapes::panel(ui, panel);
    let mut inside = panel.shrink2(vec2(16.0, 11.0));
    let heading = caption(t!("lobby-ready-count", ready, guests = count));
    heading.colour(if ready == count { GOOD } else { ACCENT }).left(ui, inside.row(16.0, 6.0));
    for pair in guests.chunks(2).take(rows) {
        for (guest, mut cell) in pair.iter().zip(inside.cut_top(ROW_HEIGHT).columns::<2>(8.0)) {
            let mark = cell.cut_left(22.0).center() - vec2(3.0, 0.0);
            match (guest.sits_out, guest.ready) {
                (true, _) => _ = ui.painter().hline(mark.x - 5.0..=mark.x + 5.0, mark.y, (2.0, FAINT)),
                (_, true) => shapes::tick(ui, mark, 12.0, GOOD),
                (_, false) => _ = ui.painter().circle_stroke(mark, 4.5, (1.5, DIM)),
            }
            let colour = if guest.sits_out { FAINT } else { TEXT };
            text(&guest.name, theme::STRONG.sized(14.0)).colour(colour).clip(cell.width()).left(ui, cell);
        }
    }
}

/// How many of the guests are ready, and how many there are. Those who sit out do not count. None if there are none.
pub(super) fn readiness(view: &RoomView) -> Option<(usize, usize)> {
    let guests = || view.players.iter().filter(|player| !player.is_host && !player.sits_out);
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
