//! Who is in which team.

use std::cmp::Reverse;

use hairpin_sim::Team;
use serde::{Deserialize, Serialize};

use super::Contestant;
use super::points::Points;
use super::seats::Person;
use crate::{Colour, MAX_TRACK_DAY_PLAYERS};

/// Those who have been put in a team. Anyone else joins the smaller.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Teams(Vec<(Contestant, Team)>);

impl Colour {
    /// The paint of all of a team's cars.
    pub fn of_team(team: Team) -> Self {
        match team {
            Team::Suns => Self([0xf7, 0x8a, 0x14]),
            Team::Peaks => Self([0x1c, 0x62, 0xd6]),
        }
    }
}

/// The team with fewer of the `members`, or else the first.
pub(crate) fn smaller(members: impl Iterator<Item = Team> + Clone) -> Team {
    let [suns, peaks] = Team::BOTH.map(|team| members.clone().filter(|member| *member == team).count());
    if peaks < suns { Team::Peaks } else { Team::Suns }
}

impl Teams {
    /// One for each of the `people`.
    pub(crate) fn of(&self, people: &[Person]) -> Vec<Team> {
        let given =
            |person: &Person| self.0.iter().find(|(who, _)| *who == person.contestant()).map(|it| it.1);
        let mut teams = Vec::from_iter(people.iter().map(given));
        for index in 0..people.len() {
            let playing =
                teams.iter().zip(people).filter_map(|(team, person)| team.filter(|_| !person.sits_out));
            teams[index] = teams[index].or(Some(smaller(playing)));
        }
        teams.into_iter().flatten().collect()
    }

    /// Everyone stays where they are now, whoever comes or goes, except for the one who is `moved`.
    pub(crate) fn fix(&mut self, people: &[Person], moved: Option<(Contestant, Team)>) {
        let team = |(person, team): (&Person, Team)| {
            let who = person.contestant();
            moved.clone().filter(|(moved, _)| *moved == who).unwrap_or((who, team))
        };
        self.0 = people.iter().zip(self.of(people)).map(team).take(MAX_TRACK_DAY_PLAYERS).collect();
    }

    /// The best on points is picked first, then two for the other team, then two for the first, and so on. Those with
    /// equal points come in any order, so asking again can give other teams.
    pub(crate) fn balance(&mut self, people: &[Person], points: &Points, random: &mut fastrand::Rng) {
        let mut playing =
            Vec::from_iter(people.iter().filter(|person| !person.sits_out).map(Person::contestant));
        random.shuffle(&mut playing);
        playing.sort_by_key(|who| Reverse(points.of(who)));
        let picks = [Team::Suns, Team::Peaks, Team::Peaks, Team::Suns];
        self.0 = playing.into_iter().zip(picks.into_iter().cycle()).collect();
    }
}
