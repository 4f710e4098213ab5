//! A room that is filled, watched and moved, while the fuzzer rewrites what one machine of the service sends.

#![no_main]
#![expect(dead_code, reason = "the protocol's tests use the rest of their modules")]

#[path = "../../../netcode/tests/protocol/pucks.rs"]
mod pucks;
#[path = "../../../netcode/tests/protocol/room.rs"]
mod room;
#[path = "../../../netcode/tests/protocol/service.rs"]
mod service;
mod mutator;

use hairpin_netcode::online::Wish;

use crate::pucks::Sight;
use crate::room::{clean, seconds};
use crate::service::{QUICK, ROOM_SIZE, Service, Unit};
use crate::mutator::mutator;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&who, edits)) = bytes.split_first() else { return };
    let mut service = Service::new(1);
    service.sight = Sight::Near { says_ties: true };
    let first = service.server();
    let players = [(); ROOM_SIZE].map(|()| service.ask(QUICK, clean()));
    let liar = [service.master, first, players[0]][usize::from(who % 3)];
    service.make_lie(liar, mutator(edits.as_chunks().0.to_vec()));
    service.world.run_for(seconds(0.3));

    service.start_server(|_, _| {});
    service.world.run_for(seconds(0.1));
    if let Some(nameplate) = service.world[players[1]].player().node.nameplate() {
        service.ask(Wish::Watch(nameplate.code), clean());
    }
    service.world.run_for(seconds(0.8));
    let now = service.world.now();
    let server = match &mut service.world[first] {
        Unit::Liar(server, ..) => &mut **server,
        server => server,
    };
    server.server_mut().drain(now);
    service.world.run_for(seconds(0.8));
});
