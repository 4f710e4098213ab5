//! The music: its scores, and which of them is wanted when. `synth::music` plays them.

pub(crate) mod arrangement;
mod director;
mod drums;
pub(crate) mod instruments;
pub(crate) mod notation;
mod pieces;
pub(crate) mod score;

pub use self::director::{MusicDirector, Occasion};
pub use self::pieces::Piece;

/// What should be playing. The synthesiser gets there from whatever it plays now, with no jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MusicRequest {
    pub piece: Option<Piece>,
    /// The end is near, so from its next bar the piece is higher and faster.
    pub is_lifted: bool,
    /// It is turned down, as in a pause.
    pub is_quiet: bool,
    /// The latest short piece, with a number that rises for each. It interrupts `piece` once.
    pub jingle: Option<(u32, Piece)>,
}
