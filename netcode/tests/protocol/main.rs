//! The protocol as a game sees it, with a small game of pucks, under a virtual clock.

#![expect(clippy::unwrap_used, reason = "what the tests share is test code too")]

#[cfg(feature = "master")]
mod admin;
#[cfg(feature = "master")]
mod admission;
mod bare;
mod datagrams;
mod desyncs;
mod effects;
mod floats;
mod gunners;
mod hand_over;
mod horizon;
mod hostile;
mod invitations;
mod links;
mod lobby;
#[cfg(feature = "master")]
mod moving;
mod objects;
mod outages;
#[cfg(feature = "relay")]
mod own_relay;
#[cfg(feature = "master")]
mod parts;
mod prediction;
mod pucks;
mod recording;
#[cfg(feature = "master")]
mod relay;
mod reliable;
mod rewind;
mod room;
mod seats;
#[cfg(feature = "master")]
mod served_effects;
#[cfg(feature = "master")]
mod service;
#[cfg(feature = "master")]
mod shares;
mod sockets;
#[cfg(feature = "master")]
mod submissions;
mod succession;
mod traits;
mod unsendable;
mod walkers;
