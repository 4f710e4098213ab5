//! Turns a fuzzer's bytes into damage to a machine's traffic.

use hairpin_netcode::LinkCommand;

use crate::room::Tamper;

/// Each four bytes name a packet, a place in it, what to do there, and a value.
pub(crate) fn mutator(edits: Vec<[u8; 4]>) -> Tamper {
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
