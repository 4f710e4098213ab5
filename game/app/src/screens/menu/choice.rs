//! All that the main menu and its two pages lead to.

use hairpin_room::{Command, Seat};
use hairpin_ui::t;
use hairpin_ui::translation::Message;

use super::cards::Cards;
use crate::flow::{Context, Transition, TrialChoice};
use crate::screens::{
    FileChooser, Join, PaintShopScreen, ProfileScreen, ReplayList, School, SettingsScreen, Tour, Tracks,
    TrialSetup, tracks,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Play,
    Host,
    Join,
    Garage,
    Settings,
    Quit,
    Quick,
    Solo,
    Tour,
    Championship,
    Trial,
    School,
    Profile,
    PaintShop,
    Replays,
    Create,
    Tracks,
    Import,
}

impl Choice {
    pub(super) fn label(self) -> Message {
        match self {
            Self::Play => t!("menu-play"),
            Self::Host => t!("menu-host"),
            Self::Join => t!("menu-join"),
            Self::Garage => t!("menu-garage"),
            Self::Settings => t!("menu-settings"),
            Self::Quit => t!("menu-quit"),
            Self::Quick => t!("menu-quick"),
            Self::Solo => t!("menu-solo"),
            Self::Tour => t!("menu-tour"),
            Self::Championship => t!("menu-championship"),
            Self::Trial => t!("menu-trial"),
            Self::School => t!("menu-school"),
            Self::Profile => t!("menu-profile"),
            Self::PaintShop => t!("paint-shop"),
            Self::Replays => t!("menu-replays"),
            Self::Create => t!("menu-create"),
            Self::Tracks => t!("tracks-title"),
            Self::Import => t!("tracks-import"),
        }
    }
}

pub(super) fn carry_out(choice: Option<Choice>, cx: &mut Context) -> Transition {
    // A menu stays up for the moment that a room takes to open.
    let Some(choice) = choice.filter(|_| cx.room.is_none()) else { return Transition::Stay };
    match choice {
        Choice::Play => return Transition::push(Cards::Play),
        Choice::Host => cx.host(cx.catalogue.options(&cx.settings().hosted)),
        Choice::Join => return Transition::push(Join::new(cx)),
        Choice::Garage => return Transition::push(Cards::Garage),
        Choice::Settings => return Transition::push(SettingsScreen::new(cx)),
        Choice::Quit => cx.wants_to_quit = true,
        Choice::Quick => {
            cx.race_alone(cx.catalogue.options(&cx.settings().solo));
            cx.command_room(Command::Start);
        }
        Choice::Solo => cx.race_alone(cx.catalogue.options(&cx.settings().solo)),
        Choice::Tour => return Transition::push(Tour::new(cx)),
        Choice::Championship => {
            let series = cx.settings().championship.playlist(&cx.catalogue);
            cx.race_alone(cx.catalogue.options(&cx.settings().championship.rules));
            cx.command_room(Command::ResumePlaylist(series, cx.settings().championship.table()));
            cx.room.iter_mut().for_each(|room| room.is_championship = true);
        }
        Choice::Trial => {
            let trial = TrialChoice::remembered(cx.settings(), &cx.catalogue);
            return Transition::push(TrialSetup::new(trial, cx));
        }
        Choice::School => return Transition::push(School::new(cx)),
        Choice::Profile => return Transition::push(ProfileScreen::new(cx)),
        Choice::PaintShop => return Transition::push(PaintShopScreen::new(cx, Seat::FIRST, None)),
        Choice::Replays => return Transition::push(ReplayList::new(cx)),
        Choice::Create => return tracks::create(cx),
        Choice::Tracks => return Transition::push(Tracks::default()),
        Choice::Import => return Transition::push(FileChooser::for_map(cx)),
    }
    Transition::Stay
}
