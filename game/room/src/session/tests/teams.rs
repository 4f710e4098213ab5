//! Who is in which team, and who plays at all.

use hairpin_sim::Team::{self, Peaks, Suns};

use super::*;
use crate::{Colour, QuickMessage};

fn teams_of(party: &mut Party, index: usize) -> Vec<Team> {
    party.wait(1);
    party.view(index).people().filter_map(|person| person.team).collect()
}

#[test]
fn the_host_moves_anyone_a_guest_only_their_own_and_the_ai_evens_up_football() {
    let mut party = Party::with(Role::Person, short(Mode::Football, 60));
    (0..2).for_each(|_| _ = party.admit(Role::Person, Conditions::default()));
    party.tell(2, Command::SetCompanions(vec![companion("Second", "")]));
    assert_eq!(teams_of(&mut party, 1), [Suns, Peaks, Suns, Peaks]);
    party.tell(1, Command::SetTeam(party.id(0), Seat::FIRST, Peaks));
    party.tell(1, Command::BalanceTeams);
    party.tell(2, Command::SetTeam(party.id(2), Seat(1), Suns));
    party.tell(2, Command::SetTeam(party.id(2), Seat(200), Peaks));
    assert_eq!(teams_of(&mut party, 1), [Suns, Peaks, Suns, Suns]);
    party.tell(0, Command::SetTeam(party.id(1), Seat::FIRST, Suns));
    assert_eq!(teams_of(&mut party, 2), [Suns; 4]);

    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    let entrants = party.view(1).race.unwrap().entrants.clone();
    assert_eq!(entrants.len(), 8);
    for entrant in &*entrants {
        let team = if entrant.is_ai { Peaks } else { Suns };
        assert_eq!((entrant.team, entrant.colour), (Some(team), Colour::of_team(team)));
    }
    party.tell(1, Command::SetTeam(party.id(1), Seat::FIRST, Peaks));
    assert_eq!(teams_of(&mut party, 0), [Suns; 4], "not during a match");
}

#[test]
fn balanced_teams_pair_the_best_with_the_worst_and_the_winning_team_scores_more() {
    let mut party = Party::with(BOT, RaceOptions { teams: true, ..short(Mode::Race, 0) });
    (0..3).for_each(|_| _ = party.admit(BOT, Conditions::default()));
    (0..4).for_each(|index| {
        party.tell(0, Command::SetTeam(party.id(index), Seat::FIRST, Team::BOTH[index / 3]))
    });
    let results = party.play();
    for (row, by_place) in results.rows.iter().zip([25, 18, 15, 12]) {
        let has_won = row.entrant.team == results.winning_team;
        assert_eq!((row.has_won, row.points), (has_won, by_place + if has_won { 5 } else { 0 }));
    }
    party.tell(0, Command::BalanceTeams);
    party.wait(1);
    let mut players = party.view(2).players;
    players.sort_by_key(|player| player.points);
    assert!(players.iter().filter_map(|player| player.team).eq([Suns, Peaks, Peaks, Suns]));
    assert!(party.view(2).points.rows.iter().all(|row| row.colour != Colour::of_team(Suns)));
}

#[test]
fn a_late_arrival_to_a_time_attack_joins_the_smaller_team_and_stays_in_it() {
    let mut party = Party::with(Role::Person, RaceOptions { teams: true, ..short(Mode::TimeAttack, 60) });
    party.tell(0, Command::Start);
    party.until_played(0);
    (0..2).for_each(|_| _ = party.admit(Role::Person, Conditions::default()));
    let driving = |party: &mut Party| {
        party.wait(1);
        let now = party.world.now();
        let frame = party.world[party.machines[0]].live().unwrap().at(now);
        Vec::from_iter(frame.scoreboard.standings.iter().filter_map(|row| row.team))
    };
    assert_eq!(driving(&mut party), [Suns, Peaks, Suns]);
    party.world[party.machines.remove(1)].node.leave();
    assert_eq!(driving(&mut party), [Suns, Suns]);
}

#[test]
fn whoever_sits_one_out_watches_it_and_is_in_the_next() {
    let mut party = Party::with(BOT, short(Mode::Race, 0));
    party.admit(BOT, Conditions::default());
    party.tell(1, Command::SetCompanions(vec![companion("Second", "")]));
    (0..2).for_each(|index| party.tell(index, Command::SitOut(true)));
    party.wait(1);
    party.tell(0, Command::Start);
    assert!(chat_of(&party.view(0)).last().unwrap().contains("nobody to drive"));
    party.tell(0, Command::SitOut(false));
    assert_eq!(names_of(&party.play()), ["Driver 0"]);
    assert!(party.view(0).players.iter().all(|player| !player.sits_out));
    assert_eq!(party.play().rows.len(), 3);
}

#[test]
fn quick_messages_reach_everyone_within_the_chats_limit() {
    let mut party = Party::with(Role::Person, short(Mode::Race, 0));
    (0..2).for_each(|_| _ = party.admit(Role::Person, Conditions::new(100, 10, 5)));
    QuickMessage::ALL.into_iter().for_each(|message| party.tell(1, Command::Say(message)));
    party.wait(2);
    let said = QuickMessage::ALL.map(|message| format!("Driver 1: ({})", message.id()));
    assert_eq!(chat_of(&party.view(2)), said[..6]);
}
