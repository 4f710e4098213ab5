//! The question that a host asks its game as players come and go.

/// One of a player's [seats](crate::Player::seats), for [`Game::seat`](crate::Game::seat) to decide on.
#[derive(Debug, PartialEq, Eq)]
pub enum Seat<'a, Object> {
    /// The player is ready to play, and has no object for the seat of this number, counted from zero.
    Empty(usize),
    /// The player has just left the room, and this object was theirs.
    Left(&'a Object),
}

impl<Object> Clone for Seat<'_, Object> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Object> Copy for Seat<'_, Object> {}
