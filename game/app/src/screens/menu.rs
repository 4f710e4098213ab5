use egui::Ui;
use hairpin_room::Command;

use super::{FileChooser, Join, Online, ReplayList, SettingsScreen, TrialSetup};
use crate::flow::{Context, FrameInfo, Screen, Transition, TrialChoice};
use crate::ui::screens::menu as view;

pub(crate) struct Menu;

impl Screen for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let series = cx.settings().championship.championship();
        // The menu stays up for the moment that a room takes to open.
        match view::show(ui, frame.demo_track, &series).filter(|_| cx.room.is_none()) {
            Some(view::Action::Quick) => {
                cx.race_alone(cx.catalogue.options(&cx.settings().solo));
                cx.command_room(Command::Start);
            }
            Some(view::Action::Championship) => {
                cx.race_alone(cx.catalogue.options(&cx.settings().championship.rules));
                cx.command_room(Command::SetChampionship(Some(series)));
            }
            Some(view::Action::Solo) => cx.race_alone(cx.catalogue.options(&cx.settings().solo)),
            Some(view::Action::Host) => cx.host(cx.catalogue.options(&cx.settings().hosted)),
            Some(view::Action::Trial) => {
                return Transition::push(TrialSetup::new(
                    TrialChoice::remembered(cx.settings(), &cx.catalogue),
                    cx,
                ));
            }
            Some(view::Action::Replays) => return Transition::push(ReplayList::new(cx)),
            Some(view::Action::Import) => return Transition::push(FileChooser::for_map(cx)),
            Some(view::Action::Join) => return Transition::push(Join::new(cx)),
            Some(view::Action::Online) => return Transition::push(Online::new(None, cx)),
            Some(view::Action::Settings) => return Transition::push(SettingsScreen::new(cx)),
            Some(view::Action::Quit) => cx.wants_to_quit = true,
            None => {}
        }
        Transition::Stay
    }
}
