//! What several screens and the HUD share, and which knows more of the game than `hairpin_ui` may.

pub(crate) mod catalogue;
pub(crate) mod choices;
pub(crate) mod connecting;
pub(crate) mod control_sheet;
pub(crate) mod figures;
pub(crate) mod listed_track;
pub(crate) mod medals;
pub(crate) mod mode_picture;
pub(crate) mod outline;
pub(crate) mod paint_shop;
pub(crate) mod panes;
pub(crate) mod room_summary;
pub(crate) mod rounds;
pub(crate) mod side_menu;
pub(crate) mod teams;
pub(crate) mod time_to_beat;
pub(crate) mod track_picker;
pub(crate) mod track_picture;
pub(crate) mod track_question;
pub(crate) mod track_tiles;
pub(crate) mod waiting;
pub(crate) mod watching;
pub(crate) mod weather;
