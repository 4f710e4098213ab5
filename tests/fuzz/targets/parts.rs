//! A room that is split over two servers, while the fuzzer rewrites what one of those sends.

#![no_main]
#![expect(dead_code, reason = "the protocol's tests use the rest of their modules")]

mod mutator;
#[path = "../../../netcode/tests/protocol/pucks.rs"]
mod pucks;
#[path = "../../../netcode/tests/protocol/room.rs"]
mod room;
#[path = "../../../netcode/tests/protocol/service.rs"]
mod service;

use crate::mutator::mutator;
use crate::pucks::Sight;
use crate::room::{clean, seconds};
use crate::service::{QUICK, ROOM_SIZE, Service};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&who, edits)) = bytes.split_first() else { return };
    let mut service = Service::new(1);
    (service.sight, service.splits) = (Sight::Near { says_ties: true }, true);
    let servers = [service.server(), service.server()];
    // A master that has only just started names no parts.
    service.world.run_for(seconds(2.5));
    service.players(ROOM_SIZE, QUICK, clean());
    service.make_lie(servers[usize::from(who % 2)], mutator(edits.as_chunks().0.to_vec()));
    service.ask(QUICK, clean());
    service.world.run_for(seconds(2.0));
});
