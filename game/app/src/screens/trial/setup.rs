use std::sync::Arc;

use egui::Ui;
use hairpin_room::Colour;

use super::{RecordTable, TrialRun};
use crate::flow::{Backdrop, Context, FrameInfo, Group, Screen, Transition, TrialChoice};
use crate::screens::FileChooser;
use crate::settings::Course;
use crate::ui::figures;
use crate::ui::screens::trial::setup as view;

pub(crate) struct TrialSetup(());

impl TrialSetup {
    pub(crate) fn new(choice: TrialChoice, cx: &mut Context) -> Self {
        cx.trial = Some(choice);
        Self(())
    }
}

impl Screen for TrialSetup {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn group(&self) -> Option<Group> {
        Some(Group::Trial)
    }

    fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        let car = &cx.catalogue.car("", Some(&cx.trial.as_ref()?.course.car)).spec;
        Some(Backdrop::Showroom { car, colour: Colour(cx.settings().driver.colour), number: 1 })
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, _: &FrameInfo) -> Transition {
        let Some(choice) = &mut cx.trial else { return Transition::Pop };
        let (holder, course) = (cx.player.holder(), Course::of(&choice.course));
        let (settings, records) = (&mut cx.player.settings.value, &cx.player.records.value);
        let page = view::Screen {
            course: &choice.course,
            rival: choice.rival_on(&choice.course),
            friend: choice.friend_on(&choice.course).map(Arc::as_ref),
            targets: &cx.medals.of(&choice.course),
            aids: settings.driver.aids,
            units: settings.view.units,
            record: figures::Record {
                best: records.best(&holder, &course),
                old: records.old(&holder, &course),
            },
            catalogue: &cx.catalogue,
        };
        match page.show(ui) {
            Some(view::Action::Choose(course)) => choice.choose(course, settings),
            Some(view::Action::Chase(rival)) => choice.rival = rival,
            Some(view::Action::SetAids(aids)) => settings.driver.aids = aids,
            Some(view::Action::Records) => {
                return Transition::push(RecordTable::new(choice.course.direction, holder));
            }
            Some(view::Action::Start) => return Transition::push(TrialRun::default()),
            Some(view::Action::OpenGhost) => return Transition::push(FileChooser::for_replay(cx)),
            Some(view::Action::Back) => cx.trial = None,
            None => {}
        }
        Transition::Stay
    }
}
