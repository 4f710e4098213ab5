//! The protocol as a game sees it, with a small game of pucks, under a virtual clock.

mod hostile;
mod links;
mod lobby;
mod pucks;
mod rewind;
mod room;
mod sockets;
mod succession;
