//! Checks passwords, with a limit on wrong guesses.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use crate::core::rate::subscriber;
use crate::limits::{WRONG_PASSWORDS_PER_ADDRESS, WRONG_PASSWORDS_PER_MINUTE};
use crate::{PublicKey, Refusal, Time};

const REMEMBERED_FOR: Duration = Duration::from_secs(60);
/// Past this many the oldest is forgotten early.
const MOST_REMEMBERED: usize = 16_384;

/// The wrong passwords of the last minute, oldest first.
#[derive(Default)]
pub(crate) struct Guesses(VecDeque<(Time, IpAddr, PublicKey)>);

impl Guesses {
    pub(crate) fn check(
        &mut self,
        now: Time,
        who: (IpAddr, PublicKey),
        given: &str,
        wanted: &str,
    ) -> Result<(), Refusal> {
        if wanted.is_empty() { Ok(()) } else { self.check_by(now, who, given, || given == wanted) }
    }

    /// Giving no password is not a guess: it is how a guest learns that one is wanted.
    pub(crate) fn check_by(
        &mut self,
        now: Time,
        (from, player): (IpAddr, PublicKey),
        given: &str,
        is_right: impl FnOnce() -> bool,
    ) -> Result<(), Refusal> {
        if given.is_empty() {
            return Err(Refusal::Password);
        }
        self.0.retain(|&(when, ..)| now - when < REMEMBERED_FOR);
        let from = subscriber(from);
        let of_address = self.0.iter().filter(|(_, other, _)| *other == from);
        if of_address.clone().filter(|(.., other)| *other == player).count() >= WRONG_PASSWORDS_PER_MINUTE
            || of_address.count() >= WRONG_PASSWORDS_PER_ADDRESS
        {
            return Err(Refusal::TooManyGuesses);
        }
        if is_right() {
            return Ok(());
        }
        if self.0.len() == MOST_REMEMBERED {
            self.0.pop_front();
        }
        self.0.push_back((now, from, player));
        Err(Refusal::Password)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn give(
        guesses: &mut Guesses,
        seconds: u64,
        from: &str,
        player: usize,
        password: &str,
    ) -> Result<(), Refusal> {
        let who = (from.parse().unwrap(), PublicKey([player as u8; 32]));
        guesses.check(Time(Duration::from_secs(seconds)), who, password, "gate")
    }

    #[test]
    fn a_player_who_guesses_is_shut_out_for_a_minute_and_their_house_is_not() {
        let guesses = &mut Guesses::default();
        for attempt in 0..2 * WRONG_PASSWORDS_PER_ADDRESS {
            assert_eq!(give(guesses, 0, "192.0.2.1", 1, ""), Err(Refusal::Password));
            let refusal = if attempt < WRONG_PASSWORDS_PER_MINUTE {
                Refusal::Password
            } else {
                Refusal::TooManyGuesses
            };
            assert_eq!(give(guesses, 0, "192.0.2.1", 1, "door"), Err(refusal));
        }
        assert_eq!(give(guesses, 59, "192.0.2.1", 1, "gate"), Err(Refusal::TooManyGuesses));
        assert_eq!(give(guesses, 59, "192.0.2.1", 2, "gate"), Ok(()));
        assert_eq!(give(guesses, 60, "192.0.2.1", 1, "gate"), Ok(()));
    }

    #[test]
    fn a_subscriber_who_guesses_with_new_keys_is_shut_out_and_nobody_else_is() {
        let guesses = &mut Guesses::default();
        for attempt in 0..WRONG_PASSWORDS_PER_ADDRESS {
            assert_eq!(
                give(guesses, 0, &format!("2001:db8::{attempt}"), attempt, "door"),
                Err(Refusal::Password)
            );
        }
        assert_eq!(give(guesses, 59, "2001:db8::ffff", 255, "gate"), Err(Refusal::TooManyGuesses));
        assert_eq!(give(guesses, 59, "2001:db8:0:1::1", 255, "gate"), Ok(()));
        assert_eq!(give(guesses, 60, "2001:db8::ffff", 255, "gate"), Ok(()));
    }
}
