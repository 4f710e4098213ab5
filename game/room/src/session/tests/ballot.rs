//! A vote on what to play next.

use super::*;
use crate::Ballot;

/// With the ballot's choices.
fn voting(seed: u64, guests: usize) -> (Party, Vec<Round>) {
    let mut party = Party::with(Role::Person, short(Mode::Race, 0));
    party.world[party.machines[0]].random = fastrand::Rng::with_seed(seed);
    (0..guests).for_each(|_| _ = party.admit(Role::Person, Conditions::default()));
    party.tell(0, Command::CallVote);
    party.wait(1);
    let choices = party.view(guests).ballot.unwrap().choices;
    (party, choices)
}

impl Party {
    /// Returns what has won, and the seconds until it started.
    #[track_caller]
    fn winner(&mut self) -> (Round, u64) {
        let (host, since) = (self.machines[0], self.world.now());
        self.until(30, |world| world[host].node.match_id().is_some());
        let view = self.view(0);
        assert_eq!(view.ballot, None);
        (Round::of(&view.options), (self.world.now() - since).as_secs_f32().round() as u64)
    }
}

#[test]
fn the_most_votes_win_soon_after_the_last_and_with_none_the_match_that_was_due() {
    let (mut party, choices) = voting(1, 2);
    assert_eq!((choices.len(), &choices[0]), (Ballot::CHOICES, &Round::of(&short(Mode::Race, 0))));
    party.tell(1, Command::CallOffVote);
    [(0, 1), (1, 2), (2, 9)].into_iter().for_each(|(index, pick)| party.tell(index, Command::Pick(pick)));
    party.wait(4);
    assert!(party.view(1).players.iter().map(|player| player.pick).eq([Some(1), Some(2), None]));
    party.tell(2, Command::Pick(2));
    assert_eq!(party.winner(), (choices[2].clone(), 2));

    party.tell(0, Command::CancelRace);
    party.tell(0, Command::CallVote);
    assert_eq!(party.winner(), (choices[2].clone(), 20), "the last ballot's votes do not count");
}

#[test]
fn a_tie_goes_to_either_side_and_never_to_the_third() {
    let winners = (0..16).map(|seed| {
        let (mut party, choices) = voting(seed, 1);
        (0..2).for_each(|index| party.tell(index, Command::Pick(index + 1)));
        party.wait(1);
        let session = &party.world[party.machines[0]];
        let ballot = session.node.lobby().unwrap().ballot.as_ref().unwrap();
        let winner = ballot.winner(session.node.players(), &mut fastrand::Rng::with_seed(seed));
        choices.iter().position(|choice| Some(choice) == winner).unwrap()
    });
    assert_eq!(std::collections::BTreeSet::from_iter(winners), [1, 2].into());
}

#[test]
fn a_ballot_keeps_its_votes_and_its_clock_through_a_change_of_host() {
    for is_killed in [true, false] {
        let (mut party, choices) = voting(1, 3);
        party.tell(1, Command::Pick(0));
        party.tell(2, Command::Pick(1));
        party.wait(4);
        if is_killed {
            party.lose_host();
        } else {
            party.tell(0, Command::HandOver(party.id(1)));
            party.wait(1);
            party.until_united();
        }
        party.wait(4);
        party.tell(party.machines.len() - 1, Command::Pick(1));
        let (winner, seconds) = party.winner();
        assert!(winner == choices[1] && (10..=12).contains(&seconds), "{winner:?} after {seconds} s");
    }
}

#[test]
fn the_winner_takes_the_place_of_a_playlists_due_round() {
    let (mut party, choices) = voting(1, 0);
    party.tell(0, Command::SetPlaylist(Some(vec![choices[0].clone(); 2])));
    party.tell(0, Command::Pick(1));
    party.winner();
    assert_eq!(party.view(0).playlist.unwrap().rounds, [choices[1].clone(), choices[0].clone()]);
}
