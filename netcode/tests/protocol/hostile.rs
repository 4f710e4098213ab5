//! Peers that lie. Each case damages real traffic with a seeded generator, so it reaches every decoder
//! and the code behind it.

use hairpin_netcode::testing::Conditions;
use hairpin_netcode::{CloseReason, Delivery, Event, LinkCommand, Presence, Recipient, Refusal, limits};

use crate::pucks::Push;
use crate::room::{Room, Tamper, clean, config, seconds};

/// Damages one in `every` of the datagrams, and with `stream` of the messages too.
pub(crate) fn mutator(seed: u64, every: u32, stream: bool) -> Tamper {
    let mut random = fastrand::Rng::with_seed(seed);
    Box::new(move |mut command| {
        let bytes = match &mut command {
            LinkCommand::Datagram(_, bytes) => bytes,
            LinkCommand::Message(_, bytes) if stream => bytes,
            _ => return vec![command],
        };
        if random.u32(..every) == 0 {
            let at = random.usize(..bytes.len());
            match random.u8(..5) {
                0 => bytes.truncate(at),
                1 => bytes[at] ^= 1 << random.u8(..8),
                2 => bytes[at] = random.u8(..),
                // The longest varints of 32 and 64 bits.
                3 => _ = bytes.splice(at..=at, [252, 255, 255, 255, 255]),
                _ => _ = bytes.splice(at..=at, [253; 9]),
            }
        }
        vec![command]
    })
}

#[test]
fn a_guest_that_sends_rubbish_harms_nobody() {
    for seed in 0..60 {
        let mut room = Room::with_guests(seed, &[clean()]);
        let (host, honest) = (room.host, room.guests[0]);
        let liar = room.call(host, config(9), clean());
        room.world[liar].tamper = Some(mutator(seed, 4, seed % 2 == 0));
        room.world[honest].hold = Some(Push::Left);
        room.world.run_for(seconds(0.3));
        room.start(5);
        room.finish(&[host, honest]);
        let stats = room.world[honest].node.stats();
        assert_eq!((stats.late_inputs, stats.ticks, stats.full_states), (0, 300, 0));
        assert_eq!(room.world[host].result().unwrap().objects()[1].last_push, Push::Left);
    }
}

#[test]
fn a_host_that_sends_rubbish_cannot_crash_or_hang_a_guest() {
    let (mut finished, mut left) = (0, 0);
    for seed in 0..200 {
        let mut room = Room::with_guests(seed, &[clean(), Conditions::new(60, 5, 5)]);
        let guest = room.guests[0];
        room.world[room.host].tamper = Some(mutator(seed, 8, true));
        room.start(3);
        room.world.run_for(seconds(6.0));
        finished += u32::from(room.world[guest].result().is_some());
        left += u32::from(room.world[guest].closed() == Some(&CloseReason::HostMisbehaved));
    }
    assert!(finished > 10 && left > 10, "both ends must be reached: {finished} and {left}");
}

#[test]
fn a_flood_of_messages_ends_the_flooder_alone() {
    let mut room = Room::playing(1, &[clean(), clean()], 5);
    let (flooder, honest) = (room.guests[0], room.guests[1]);
    // A node paces its reliable messages, so the flood is made behind its back.
    room.world[flooder].tamper = Some(Box::new(|command| {
        let copies = if matches!(command, LinkCommand::Message(..)) { 10 } else { 1 };
        vec![command; copies]
    }));
    for delivery in [Delivery::Unreliable, Delivery::Reliable] {
        (0..1000)
            .for_each(|_| room.world[flooder].node.send(Recipient::All, delivery, "spam".into()).unwrap());
    }
    room.finish(&[room.host, honest]);
    assert_eq!(room.world[flooder].closed(), Some(&CloseReason::Refused(Refusal::Misbehaved)));
    let heard = room.world[honest].events.iter().filter(|event| matches!(event, Event::Message(..))).count();
    assert!(heard as u32 <= limits::UNRELIABLE_PER_SECOND + 3 * limits::MESSAGES_PER_SECOND, "{heard}");
    assert_eq!(room.world[honest].node.stats().late_inputs, 0);
}

#[test]
fn links_that_say_nothing_cannot_keep_a_player_out() {
    let mut room = Room::open(1, |_, _| {});
    for number in 0..2 * limits::MAX_STRANGERS as u8 {
        let mute = room.call(room.host, config(100 + number), clean());
        let only_dials =
            |command| if matches!(command, LinkCommand::Dial(..)) { vec![command] } else { vec![] };
        room.world[mute].tamper = Some(Box::new(only_dials));
    }
    room.world.run_for(seconds(0.5));
    room.admit(clean());
    assert_eq!(room.world[room.host].node.players().count(), 2);
}

#[test]
fn inputs_for_a_far_tick_are_refused() {
    let mut room = Room::playing(1, &[clean()], 10);
    let (host, guest) = (room.host, room.guests[0]);
    let player = room.world[guest].me();
    for (lead, presence) in [(100_u16, Presence::Here), (1000, Presence::Absent)] {
        room.world[guest].tamper = Some(Box::new(move |mut command| {
            if let LinkCommand::Datagram(_, bytes) = &mut command {
                // The header's second byte says whether a stamp, an echo and the loss follow. After the kind, the
                // match and a received tick below 251 comes the lead, as a varint.
                let parts = [(1, 2), (2, 3), (4, 1)].into_iter().filter(|(flag, _)| bytes[1] & flag != 0);
                let lead_at = 5 + parts.map(|(_, length)| length).sum::<usize>();
                bytes.splice(lead_at..=lead_at, [251].into_iter().chain((2 * lead).to_le_bytes()));
            }
            vec![command]
        }));
        room.world.run_for(seconds(1.0));
        assert_eq!(room.world[host].presence_of(player), Some(presence));
    }
}
