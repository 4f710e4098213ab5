//! The results of a race, and the ways on from them.

mod table;
mod verdict;
pub(in crate::screens) mod view;

use egui::Ui;
use hairpin_room::{Command, RaceResults, RoomView, Seat};

use super::next_step::Offer;
use super::{Standings, podium};
use crate::flow::{Backdrop, Context, FrameInfo, RoomPhase, Screen, ScreenGroup, Transition};
use crate::screens::OpeningReplay;

/// The podium is seen for this long before the table covers it. Every button works meanwhile.
const PODIUM_SECONDS: f32 = 6.0;
/// It stands where the table will be.
pub(crate) const PODIUM_SHIFT: f32 = -0.44;

pub(super) struct Results {
    form: view::Form,
    offer: Offer,
}

impl Default for Results {
    fn default() -> Self {
        Self { form: view::Form::with_podium_for(PODIUM_SECONDS), offer: Offer::default() }
    }
}

/// The host has set up a playlist that this match was no round of.
fn has_moved_on(view: &RoomView, results: &RaceResults) -> bool {
    let is_new = view.playlist.as_ref().is_some_and(|playlist| playlist.rounds_run == 0);
    is_new && !view.is_host && !results.is_void && !results.is_qualifying
}

impl Screen for Results {
    fn name(&self) -> &'static str {
        "results"
    }

    fn group(&self) -> Option<ScreenGroup> {
        Some(ScreenGroup::RoomPhase(RoomPhase::Results))
    }

    fn shows_countdown(&self) -> bool {
        true
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let view = cx.room_view()?;
        let winners = view
            .race
            .as_ref()
            .zip(view.results.as_ref())
            .map(|(info, results)| podium::match_winners(info, results));
        podium::backdrop(cx, winners.unwrap_or_default(), PODIUM_SHIFT)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        self.form.card = self.offer.card(cx, false);
        let Some(room) = &mut cx.room else { return Transition::Pop };
        let shown = room.view().results.as_ref().filter(|results| !has_moved_on(room.view(), results));
        let (Some(info), Some(results)) = (&room.view().race, shown) else {
            room.command(Command::BackToLobby);
            return Transition::Stay;
        };
        let records = &Vec::from_iter(Seat::all().map(|seat| room.record_before(seat)));
        let page = view::View { view: room.view(), info, results, catalogue: &cx.catalogue, records };
        match page.show(ui, &mut self.form) {
            Some(view::Action::Tool(action)) => action.carry_out(room),
            Some(view::Action::Room(command)) => room.command(command),
            Some(view::Action::Replay) => {
                let results = results.clone();
                let is_of_this_race = move |replay: &hairpin_room::Replay| replay.ends_in(&results);
                return Transition::push(OpeningReplay::of_last_race(info.clone(), cx, is_of_this_race));
            }
            Some(view::Action::Standings) => return Transition::push(Standings::default()),
            Some(view::Action::Leave) => cx.room = None,
            Some(view::Action::Next(answer)) => return self.offer.answer(answer, cx),
            None => {}
        }
        Transition::Stay
    }
}
