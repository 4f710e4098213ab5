//! Guests who come by an invitation, through a simulated relay.

use hairpin_netcode::testing::{Conditions, MachineId};
use hairpin_netcode::{CloseReason, Config, Invitation, Node, Path, Refusal, Relay, RelayStatus, Status};

use crate::pucks::Pucks;
use crate::room::{Peer, Room, clean, config, poor, seconds};
use crate::succession::united;

/// Nobody can call it at its address.
fn far() -> Conditions {
    let mut link = Conditions::new(60, 5, 0);
    link.firewalled = true;
    link
}

impl Room {
    fn invite(&mut self) -> Invitation {
        self.controls().invite(Relay::public());
        let host = self.host;
        self.until(1.0, "it is made", |world| world[host].node.invitation().is_some());
        self.world[host].node.invitation().unwrap()
    }

    /// Returns the newcomer, or why it is not in.
    fn paste(
        &mut self,
        config: Config<Pucks>,
        invitation: &Invitation,
        link: Conditions,
    ) -> Result<MachineId, CloseReason> {
        let key = config.key;
        let node = Node::join_invited(config, invitation.to_string().parse().unwrap(), self.world.now());
        let id = self.world.add(key, link, Peer::new(node));
        self.until(10.0, "it is in or out", |world| world[id].node.status() != Status::Joining);
        self.world.run_for(seconds(0.3));
        self.world[id].closed().cloned().map_or(Ok(id), Err)
    }

    /// A room whose guests come in this order: `l` from the LAN, and `i` by the invitation. `n` is from the LAN too, and
    /// has not agreed to the relay.
    fn mixed(order: &str) -> (Self, Invitation) {
        let mut room = Self::open(1, |_, _| {});
        let invitation = room.invite();
        for (number, kind) in (1..).zip(order.chars()) {
            if kind != 'i' {
                room.admit(clean());
                if let Some(&guest) = room.guests.last().filter(|_| kind == 'l') {
                    room.world[guest].node.allow_relay();
                }
            } else {
                let guest = room.paste(config(number), &invitation, far()).unwrap();
                room.guests.push(guest);
            }
        }
        (room, invitation)
    }
}

#[test]
fn no_relay_is_used_until_the_host_invites_and_then_not_by_a_guest_from_the_lan() {
    let mut room = Room::playing(1, &[clean(), clean(), clean()], 6);
    let old_host = std::mem::replace(&mut room.host, room.guests.remove(0));
    assert_eq!(room.world.relay_of(old_host), None);
    room.world.kill(old_host);
    let everyone = room.everyone();
    room.finish(&everyone);
    assert!(everyone.iter().all(|id| room.world.relay_of(*id).is_none()));

    let invitation = room.invite();
    room.paste(config(9), &invitation, far()).unwrap();
    assert_eq!(room.world.relay_of(room.host), Some(invitation.relay()));
    for &guest in &room.guests {
        assert_eq!(room.world[guest].node.invitation().as_ref(), Some(&invitation));
        assert_eq!(
            (room.world.relay_of(guest), room.world[guest].node.relay_status()),
            (None, RelayStatus::Unused)
        );
    }
}

#[test]
fn everyone_sees_who_is_direct_and_who_is_relayed() {
    let (mut room, invitation) = Room::mixed("li");
    let direct = room.paste(config(3), &invitation, poor()).unwrap();
    room.guests.push(direct);
    room.world.run_for(seconds(1.0));
    for id in room.everyone() {
        let paths = Vec::from_iter(room.world[id].node.players().map(|player| player.path));
        assert_eq!(paths, [None, None, Some(Path::Relayed), Some(Path::Direct)]);
    }
    let own = Vec::from_iter(room.everyone().into_iter().map(|id| room.world[id].node.stats().path));
    assert_eq!(own, [Path::Relayed, Path::Direct, Path::Relayed, Path::Direct]);
    assert_eq!(room.world[direct].node.host_address(), None);
}

#[test]
fn a_withdrawn_invitation_admits_only_those_who_have_not_left() {
    let (mut room, old) = Room::mixed("iii");
    let withdrawn = Err(CloseReason::Refused(Refusal::Withdrawn));
    room.controls().withdraw_invitation();
    assert_eq!(room.paste(config(9), &old, far()), withdrawn);

    let [leaver, crashed, cut_off] = room.guests[..] else { unreachable!() };
    room.world[leaver].node.leave();
    room.world.run_for(seconds(1.0));
    assert_eq!(room.paste(config(1), &old, far()), withdrawn);
    room.world.kill(crashed);
    assert!(room.paste(config(2), &old, far()).is_ok());
    room.world.conditions(cut_off).loss = 1.0;
    room.world.run_for(seconds(20.0));
    room.world.conditions(cut_off).loss = 0.0;
    room.until(5.0, "it is back", |world| world[cut_off].node.status() == Status::Connected);

    let new = room.invite();
    assert_ne!(new, old);
    assert_eq!(room.paste(config(9), &old, far()), withdrawn);
    assert!(room.paste(config(9), &new, far()).is_ok());
}

#[test]
fn an_invitation_ends_with_its_room_even_if_the_host_opens_another() {
    let (mut room, old) = Room::mixed("");
    let again = Node::host(config(0), hairpin_netcode::RoomConfig::new(String::new()), room.world.now());
    room.world.restart(room.host, config(0).key, Peer::new(again));
    let new = room.invite();
    assert_eq!(room.paste(config(1), &old, far()), Err(CloseReason::InvitationUnanswered));
    assert!(room.paste(config(1), &new, far()).is_ok());
}

#[test]
fn the_password_and_bans_hold_and_a_ban_spares_the_other_invited() {
    let (mut room, invitation) = Room::mixed("i");
    let banned = room.world[room.guests[0]].me();
    room.controls().ban(banned);
    room.controls().set_password("gate");
    let knowing = |number| {
        let mut config = config(number);
        config.password = "gate".into();
        config
    };
    assert_eq!(room.paste(knowing(1), &invitation, far()), Err(CloseReason::Refused(Refusal::Banned)));
    assert_eq!(room.paste(config(2), &invitation, far()), Err(CloseReason::Refused(Refusal::Password)));
    assert!(room.paste(knowing(2), &invitation, far()).is_ok());
}

#[test]
fn the_match_and_the_invitation_outlive_the_host_whoever_takes_over() {
    for order in ["iiii", "li", "il", "llii", "ilil"] {
        let (mut room, withdrawn) = Room::mixed(order);
        room.controls().withdraw_invitation();
        let (invitation, guests) = (room.invite(), room.guests.clone());
        room.start(10);
        room.until(5.0, "all play", |world| guests.iter().all(|id| world[*id].tick() > 60));
        room.world.kill(room.host);
        room.until(5.0, order, |world| united(world, &guests).is_some());
        assert_eq!(room.paste(config(8), &withdrawn, far()), Err(CloseReason::Refused(Refusal::Withdrawn)));
        assert!(room.paste(config(9), &invitation, far()).is_ok(), "{order}");
        room.finish(&guests);
    }
}

#[test]
fn a_room_is_handed_between_the_two_kinds_of_guest_with_its_invitation() {
    let (mut room, invitation) = Room::mixed("lli");
    let mut everyone = room.everyone();
    for (number, heir) in (10..).zip([everyone[1], everyone[3], everyone[0]]) {
        let player = room.world[heir].me();
        room.controls().hand_over(player).unwrap();
        room.until(5.0, "all follow the heir", |world| united(world, &everyone) == Some(heir));
        room.host = heir;
        everyone.push(room.paste(config(number), &invitation, far()).unwrap());
    }
}

#[test]
fn a_guest_from_the_lan_who_has_not_agreed_never_calls_the_relay_even_as_the_new_host() {
    for order in ["nii", "iin", "nni"] {
        let (mut room, invitation) = Room::mixed(order);
        let of_kind = |kind| {
            Vec::from_iter(
                room.guests.iter().zip(order.chars()).filter(|(_, own)| *own == kind).map(|(id, _)| *id),
            )
        };
        let (from_the_lan, invited) = (of_kind('n'), of_kind('i'));
        let majority = if invited.len() > 1 { &invited } else { &from_the_lan };
        room.world.kill(room.host);
        room.until(10.0, order, |world| united(world, majority).is_some());
        room.world.run_for(seconds(10.0));
        assert!(from_the_lan.iter().all(|id| room.world.relay_of(*id).is_none()), "{order}");

        if majority == &from_the_lan {
            assert_eq!(room.paste(config(8), &invitation, far()), Err(CloseReason::InvitationUnanswered));
            room.host = united(&room.world, majority).unwrap();
            assert_eq!(room.invite(), invitation);
        }
        assert!(room.paste(config(9), &invitation, far()).is_ok(), "{order}");
    }
}
