//! A short match in which the fuzzer rewrites what the host, or one of two guests, sends.

#![no_main]

#[path = "../../../netcode/tests/protocol/pucks.rs"]
mod pucks;
#[expect(dead_code, reason = "the protocol's tests use the rest")]
#[path = "../../../netcode/tests/protocol/room.rs"]
mod room;

use hairpin_netcode::LinkCommand;

use crate::room::{Room, clean, config, seconds};

/// Each four bytes name a packet, a place in it, what to do there, and a value.
fn vandal(edits: Vec<[u8; 4]>) -> Box<dyn FnMut(LinkCommand) -> Vec<LinkCommand>> {
    let mut counts = [0_u8; 2];
    Box::new(move |mut command| {
        let (kind, bytes) = match &mut command {
            LinkCommand::Datagram(_, bytes) => (0, bytes),
            LinkCommand::Message(_, bytes) => (1, bytes),
            _ => return vec![command],
        };
        let mut copies = 1;
        for &[_, at, act, value] in
            edits.iter().filter(|edit| edit[0] == counts[kind] && usize::from(edit[2] >> 7) == kind)
        {
            let at = usize::from(at).min(bytes.len());
            match act & 7 {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, value),
                2 => _ = bytes.splice(at..(at + 1).min(bytes.len()), [252, value, 255, 255, 255]),
                3 => copies = usize::from(value % 4),
                _ => _ = bytes.splice(at..(at + 1).min(bytes.len()), [value]),
            }
        }
        counts[kind] = counts[kind].wrapping_add(1);
        vec![command; copies]
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((who, edits)) = bytes.split_first() else { return };
    let tamper = Some(vandal(edits.as_chunks().0.to_vec()));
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
