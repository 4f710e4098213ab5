//! Checking a password, no faster than a person could try them.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use crate::limits::WRONG_PASSWORDS_PER_MINUTE;
use crate::rate::subscriber;
use crate::{Refusal, Time};

const REMEMBERED_FOR: Duration = Duration::from_secs(60);
/// Past this many the oldest is forgotten early.
const MOST_REMEMBERED: usize = 4096;

/// The wrong passwords of the last minute, oldest first.
#[derive(Default)]
pub(crate) struct Guesses(VecDeque<(Time, IpAddr)>);

impl Guesses {
    /// Giving no password is not a guess: it is how a guest learns that one is wanted.
    pub(crate) fn check(
        &mut self,
        now: Time,
        from: IpAddr,
        given: &str,
        wanted: &str,
    ) -> Result<(), Refusal> {
        match (given, wanted) {
            (_, "") => return Ok(()),
            ("", _) => return Err(Refusal::Password),
            _ => {}
        }
        self.0.retain(|&(when, _)| now - when < REMEMBERED_FOR);
        let from = subscriber(from);
        if self.0.iter().filter(|(_, other)| *other == from).count() >= WRONG_PASSWORDS_PER_MINUTE {
            return Err(Refusal::TooManyGuesses);
        }
        if given == wanted {
            return Ok(());
        }
        if self.0.len() == MOST_REMEMBERED {
            self.0.pop_front();
        }
        self.0.push_back((now, from));
        Err(Refusal::Password)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_subscriber_who_guesses_is_shut_out_for_a_minute_and_nobody_else_is() {
        let mut guesses = Guesses::default();
        let mut give = |seconds, from: &str, password| {
            guesses.check(Time(Duration::from_secs(seconds)), from.parse().unwrap(), password, "gate")
        };
        for attempt in 0..WRONG_PASSWORDS_PER_MINUTE {
            assert_eq!(give(0, "2001:db8::1", ""), Err(Refusal::Password));
            assert_eq!(give(0, &format!("2001:db8::{attempt}"), "door"), Err(Refusal::Password));
        }
        assert_eq!(give(59, "2001:db8::ffff", "gate"), Err(Refusal::TooManyGuesses));
        assert_eq!(give(59, "2001:db8:0:1::1", "gate"), Ok(()));
        assert_eq!(give(60, "2001:db8::ffff", "gate"), Ok(()));
    }
}
