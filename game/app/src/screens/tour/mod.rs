//! The tour: its cups and events, and the results of one.

pub(super) mod panels;
pub(super) mod results;
pub(super) mod view;

use egui::Ui;

use self::view::{Action, Form, View};
use super::PaintShopScreen;
use crate::flow::{Context, FrameInfo, Screen, Transition};

pub(crate) struct Tour(Form);

impl Tour {
    /// It opens on the next event.
    pub(crate) fn new(cx: &Context) -> Self {
        Self(cx.player.career.value.tour.next_event().map(Form::on).unwrap_or_default())
    }
}

impl Screen for Tour {
    fn name(&self) -> &'static str {
        "tour"
    }

    fn update(&mut self, cx: &mut Context, _: &FrameInfo, _: bool) -> Transition {
        if let Some(attempt) = cx.room.as_ref().and_then(|room| room.tour.as_ref()) {
            self.0 = Form::on(attempt.event);
        }
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let paintwork = cx.player.driver().profile().paintwork();
        let page = View { progress: &cx.player.career.value.tour, catalogue: &cx.catalogue, paintwork };
        match page.show(ui, &mut self.0) {
            Some(Action::Start(event)) if cx.room.is_none() => cx.start_event(event),
            Some(Action::Prizes) => return Transition::push(PaintShopScreen::of_prizes(cx, None)),
            Some(Action::Back) => return Transition::Pop,
            Some(Action::Start(_)) | None => {}
        }
        Transition::Stay
    }
}
