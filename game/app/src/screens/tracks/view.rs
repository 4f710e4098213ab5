//! The Tracks screen, as it is drawn.

use egui::{Rect, Ui, vec2};
use hairpin_ui::layout::Cut;
use hairpin_ui::theme::{GAP, GUTTER};
use hairpin_ui::widgets::{self, Button};
use hairpin_ui::{focus, page, shapes, t};

use crate::flow::TrackChange;
use crate::settings::Units;
use crate::ui::catalogue::ListedTrack;
use crate::ui::listed_track::Origin;
use crate::ui::track_tiles::{self, Tiles};

#[derive(Default)]
pub(crate) struct Form {
    search: String,
    shown: Shown,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Shown {
    #[default]
    All,
    Yours,
    BuiltIn,
}

pub(crate) struct View<'a> {
    pub(crate) tracks: &'a [&'a ListedTrack],
    pub(crate) can_undo_delete: bool,
    /// A track is on its way.
    pub(crate) is_working: bool,
    pub(crate) units: Units,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Action {
    /// The card of the track with this id.
    Open(String),
    Create,
    Surprise,
    TrackOfTheDay,
    Paste,
    Import,
    Change(TrackChange),
    Back,
}

/// Of the tabs, the search and the buttons beside the title.
const HEADER_WIDTH: f32 = 960.0;

impl View<'_> {
    pub(crate) fn show(&self, ui: &mut Ui, form: &mut Form) -> Option<Action> {
        shapes::veil(ui, 0.86);
        let mut space = page::titled_beside(ui, &t!("tracks-title"), "", HEADER_WIDTH);
        let corner = page::corner(space, HEADER_WIDTH);
        let (mut action, takes_focus) = self.header(ui, corner, form);

        let ways = [
            (t!("menu-create"), Action::Create),
            (t!("surprise-title"), Action::Surprise),
            (t!("tracks-day"), Action::TrackOfTheDay),
            (t!("tracks-paste"), Action::Paste),
            (t!("tracks-import"), Action::Import),
        ];
        let (row, count) = (space.row(46.0, GUTTER), ways.len());
        for (index, (label, way)) in ways.into_iter().enumerate() {
            action = Button::new(label).show(ui, row.column(index, count, 0.0)).then_some(way).or(action);
        }

        let is_built_in = |track: &ListedTrack| track.origin == Origin::BuiltIn;
        let wanted = self.tracks.iter().copied();
        let wanted = wanted
            .filter(|track| form.shown == Shown::All || is_built_in(track) == (form.shown == Shown::BuiltIn));
        let mut tracks = track_tiles::matching(wanted, &form.search);
        tracks.sort_by_key(|track| (is_built_in(track), track.fault.is_none()));
        let tiles = Tiles {
            tracks: &tracks,
            current: None,
            takes_focus,
            about: &|track| track_tiles::kind_and_length(track, self.units),
            when_empty: if form.search.trim().is_empty() {
                t!("tracks-none-yet")
            } else {
                t!("tracks-none-found")
            },
        };
        let opened = tiles.show(ui, space).map(|track| Action::Open(track.id.clone()));
        action.or(opened).or_else(|| focus::back(ui).then_some(Action::Back))
    }

    /// Also returns whether a search has just been typed.
    fn header(&self, ui: &mut Ui, mut space: Rect, form: &mut Form) -> (Option<Action>, bool) {
        let back = space.cut_right(page::BACK_WIDTH);
        let tabs = [
            (Shown::All, t!("tracks-shown-all")),
            (Shown::Yours, t!("tracks-yours")),
            (Shown::BuiltIn, t!("tracks-shown-built-in")),
        ];
        let current = tabs.iter().position(|(shown, _)| *shown == form.shown).unwrap_or(0);
        let names = tabs.each_ref().map(|(_, name)| name.to_string());
        form.shown = tabs[widgets::tabs(ui, space.cut_left(330.0), t!("tracks-shown"), &names, current)].0;
        space.cut_left(GUTTER);
        let has_searched = track_tiles::search_field(ui, space.cut_left(300.0), &mut form.search);
        if self.is_working {
            shapes::spinner(ui, space.left_center() + vec2(30.0, 0.0), 11.0);
        }
        space.cut_right(GAP);
        let undo =
            self.can_undo_delete && Button::new(t!("tracks-undo-delete")).show(ui, space.cut_right(170.0));
        let back = Button::new(t!("back")).show(ui, back);
        (
            undo.then_some(Action::Change(TrackChange::UndoDelete)).or(back.then_some(Action::Back)),
            has_searched,
        )
    }
}
