//! Encrypts a link's datagrams, which travel beside QUIC's packets and not in them.
//!
//! QUIC acknowledges every packet that holds a datagram, on a short link within 25 ms. The protocol has no use for
//! those acknowledgements, and they would be most of what a guest sends. So QUIC only agrees the keys (RFC 8446,
//! section 7.5), and shares its port (RFC 9443).
//!
//! A packet is two zero bits, 14 bits that name the link, the low 16 bits of a counter, and the datagram under
//! ChaCha20-Poly1305 with its tag of 16 bytes. The whole counter is the nonce, and each direction has its own key.

use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, MAX_TAG_LEN, NONCE_LEN, Nonce, UnboundKey};

pub(super) const EXPORTER_LABEL: &[u8] = b"EXPORTER-hairpin-netcode-datagrams";
const KEY_BYTES: usize = 32;
const HEADER_BYTES: usize = 4;
/// QUIC sets one of these bits in the first byte of every packet.
const QUIC_BITS: u8 = 0xc0;

/// For each direction, the dialler's first: a key, and two bytes for the name.
pub(super) type Secrets = [[u8; KEY_BYTES + 2]; 2];

/// What a packet says about its link. Two links may have the same, and then only the key tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LinkName([u8; 2]);

impl LinkName {
    /// None for a packet that is QUIC's.
    pub(super) fn of(packet: &[u8]) -> Option<Self> {
        packet.first_chunk().filter(|[first, _]| first & QUIC_BITS == 0).copied().map(Self)
    }
}

struct Direction {
    key: LessSafeKey,
    name: LinkName,
}

impl Direction {
    fn new([key @ .., first, second]: &[u8; KEY_BYTES + 2]) -> Option<Self> {
        let key = LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, key).ok()?);
        Some(Self { key, name: LinkName([first & !QUIC_BITS, *second]) })
    }
}

pub(super) struct Cipher {
    outgoing: Direction,
    incoming: Direction,
    /// The counter of the last packet that was made, and the highest that has been accepted. The first is 1.
    sent: u64,
    newest: u64,
    /// Bit n is set if the packet n before the newest has been accepted.
    seen: u128,
}

impl Cipher {
    pub(super) fn new([diallers, callees]: &Secrets, is_dialler: bool) -> Option<Self> {
        let (outgoing, incoming) = if is_dialler { (diallers, callees) } else { (callees, diallers) };
        let (outgoing, incoming) = (Direction::new(outgoing)?, Direction::new(incoming)?);
        Some(Self { outgoing, incoming, sent: 0, newest: 0, seen: 1 })
    }

    /// What the other end's packets have.
    pub(super) fn name(&self) -> LinkName {
        self.incoming.name
    }

    pub(super) fn encrypt(&mut self, datagram: &[u8]) -> Option<Vec<u8>> {
        self.sent += 1;
        let mut packet = Vec::with_capacity(HEADER_BYTES + datagram.len() + MAX_TAG_LEN);
        packet.extend(self.outgoing.name.0.into_iter().chain((self.sent as u16).to_le_bytes()));
        packet.extend_from_slice(datagram);
        let (header, body) = packet.split_at_mut(HEADER_BYTES);
        let tag =
            self.outgoing.key.seal_in_place_separate_tag(nonce(self.sent), Aad::from(header), body).ok()?;
        packet.extend_from_slice(tag.as_ref());
        Some(packet)
    }

    /// None for a packet that the other end did not make, that has come before, or that is too old to tell.
    pub(super) fn decrypt(&mut self, packet: &[u8]) -> Option<Vec<u8>> {
        let (header @ &[_, _, low, high], body) = packet.split_first_chunk::<HEADER_BYTES>()?;
        let ahead = u16::from_le_bytes([low, high]).wrapping_sub(self.newest as u16).cast_signed();
        let counter = self.newest.checked_add_signed(ahead.into())?;
        let distance = u32::from(ahead.unsigned_abs());
        let seen = if ahead > 0 {
            self.seen.checked_shl(distance).unwrap_or(0) | 1
        } else {
            self.seen | 1_u128.checked_shl(distance).filter(|bit| self.seen & bit == 0)?
        };
        let mut datagram = body.to_vec();
        let length =
            self.incoming.key.open_in_place(nonce(counter), Aad::from(header), &mut datagram).ok()?.len();
        datagram.truncate(length);
        (self.newest, self.seen) = (self.newest.max(counter), seen);
        Some(datagram)
    }
}

fn nonce(counter: u64) -> Nonce {
    let mut nonce = [0; NONCE_LEN];
    nonce[..size_of::<u64>()].copy_from_slice(&counter.to_le_bytes());
    Nonce::assume_unique_for_key(nonce)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn pair() -> [Cipher; 2] {
        [true, false].map(|is_dialler| Cipher::new(&[[0xfe; 34], [0xff; 34]], is_dialler).unwrap())
    }

    #[test]
    fn each_packet_is_taken_once_in_any_order_unless_it_is_too_old() {
        let [mut guest, mut host] = pair();
        let packets: Vec<_> = (0..200).map(|number| guest.encrypt(&[number]).unwrap()).collect();
        let taken =
            [3, 1, 3, 1, 2, 199, 72, 71, 72, 199].map(|number| host.decrypt(&packets[number]).is_some());
        assert_eq!(taken, [true, true, false, false, true, true, true, false, false, false]);
    }

    #[test]
    fn the_counter_outlasts_its_sixteen_bits_and_an_old_packet_does_not_come_round_again() {
        let [mut guest, mut host] = pair();
        let first = guest.encrypt(b"first").unwrap();
        for _ in 0..8 {
            guest.sent += 30_000;
            assert_eq!(host.decrypt(&guest.encrypt(b"later").unwrap()).unwrap(), b"later");
            assert_eq!(host.decrypt(&first), None);
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn only_the_other_ends_own_bytes_are_taken(datagram in vec(any::<u8>(), 0..64), at: usize, bit in 0..8_u8) {
            let [mut guest, mut host] = pair();
            let packet = guest.encrypt(&datagram).unwrap();
            prop_assert_eq!((LinkName::of(&packet), packet.len()), (Some(host.name()), datagram.len() + 20));
            let mut damaged = packet.clone();
            damaged[at % packet.len()] ^= 1_u8 << bit;
            prop_assert_eq!(host.decrypt(&damaged), None);
            prop_assert_eq!(host.decrypt(&packet[..at % packet.len()]), None);
            prop_assert_eq!(guest.decrypt(&packet), None, "it is no use to send a packet back");
            prop_assert_eq!(host.decrypt(&packet), Some(datagram));
        }
    }
}
