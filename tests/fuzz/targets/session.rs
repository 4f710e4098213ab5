//! A short match in which the fuzzer rewrites what the host, or one of two guests, sends.

#![no_main]

#[path = "../../../netcode/tests/protocol/pucks.rs"]
mod pucks;
#[expect(dead_code, reason = "the protocol's tests use the rest")]
#[path = "../../../netcode/tests/protocol/room.rs"]
mod room;
mod mutator;

use crate::room::{Room, clean, config, seconds};
use crate::mutator::mutator;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((who, edits)) = bytes.split_first() else { return };
    let tamper = Some(mutator(edits.as_chunks().0.to_vec()));
    let mut room = Room::with_guests(1, &[clean()]);
    let (host, honest) = (room.host, room.guests[0]);
    let other = room.call(host, config(9), clean());
    let host_lies = who % 2 == 0;
    room.world[if host_lies { host } else { other }].tamper = tamper;
    room.world.run_for(seconds(0.1));
    room.start(1);
    if host_lies {
        room.world.run_for(seconds(3.0));
    } else {
        room.finish(&[host, honest]);
    }
});
