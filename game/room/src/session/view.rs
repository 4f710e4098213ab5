//! Describes the room: to the screens, and to the LAN.

use hairpin_netcode::{Player, Presence, Status};

use super::Session;
use crate::lobby::PlayerInfo;
use crate::lobby::seats::{self, Person};
use crate::network::lan::Advert;
use crate::{Ballot, Connection, OnlineView, PlayerView, Playlist, RoomView, Stage, TrackChoice, Wish};

impl Session {
    /// The view, without the fields that come from the socket and the clock.
    pub(crate) fn view(&self) -> RoomView {
        let node = &self.node;
        let expected = self.expected_lobby();
        let lobby = expected.as_deref();
        let own_cars = match self.race.as_ref().zip(node.me()) {
            Some((race, _)) if race.mode().is_open() => self.own_cars.clone(),
            Some((race, me)) => race.cars_of(me),
            None => Vec::new(),
        };
        let options =
            lobby.map(|lobby| self.sharing.filled(lobby.options.clone().within_limits())).unwrap_or_default();
        let mut playlist = lobby.and_then(|lobby| lobby.playlist.clone()).and_then(Playlist::checked);
        playlist.iter_mut().for_each(|playlist| self.sharing.fill(&mut playlist.rounds));
        let mut ballot = lobby.and_then(|lobby| lobby.ballot.clone()).filter(Ballot::is_sound);
        ballot.iter_mut().for_each(|ballot| self.sharing.fill(&mut ballot.choices));
        let (players, people) = self.player_views(options.has_teams());
        RoomView {
            stage: self.stage.clone(),
            connection: match node.status() {
                Status::Searching { can_go_on_alone } => {
                    Connection::Searching { can_race_alone: can_go_on_alone }
                }
                _ => Connection::Good,
            },
            is_host: node.is_host() || self.is_owner(),
            has_password: node.has_password(),
            own_password: node.is_host().then(|| node.password().to_owned()),
            is_set_match: self.config.set_match.is_some(),
            is_dedicated: lobby.is_some() && node.host_id().is_none() && !self.is_private(),
            most_ai: lobby.and_then(|lobby| lobby.owner).map(|owner| owner.most_ai),
            starts_in: lobby.and_then(|lobby| lobby.starts_in),
            rotation: lobby.and_then(|lobby| lobby.rotation.clone()),
            online: self.wish.map(|wish| OnlineView {
                master_key: node.master_key(),
                place_in_queue: node.place_in_queue(),
                code: node.nameplate().map(|nameplate| nameplate.code),
                private: node.nameplate().is_some_and(|nameplate| nameplate.private),
                is_watcher: matches!(wish, Wish::Watch(_)),
            }),
            host_address: node.host_address(),
            invitation: node.invitation(),
            relay: node.invitation_relay().cloned(),
            relay_status: node.relay_status(),
            may_use_relay: node.may_use_relay(),
            players,
            download: self.sharing.download().filter(|_| {
                self.stage == Stage::Loading
                    || !options.track.is_here()
                    || options.car.as_ref().is_some_and(|car| !car.is_here())
            }),
            playlist,
            points: lobby.map(|lobby| lobby.points.table(node.me())).unwrap_or_default(),
            ballot,
            is_building: self.building.is_some(),
            is_qualifying_due: lobby.is_some_and(|lobby| lobby.is_qualifying_due()),
            shared_car: (!options.has_own_cars())
                .then(|| options.car.clone().unwrap_or_else(|| seats::favourite_car(&people))),
            next_track: lobby
                .map(|lobby| lobby.next_track(node.players()))
                .filter(TrackChoice::is_here)
                .unwrap_or_else(|| options.track.clone()),
            options,
            race: self.race.clone(),
            own_cars,
            results: self.results.clone(),
            chat: self.chat.lines.clone(),
            ..RoomView::default()
        }
    }

    /// With the people at those players' screens.
    fn player_views(&self, has_teams: bool) -> (Vec<PlayerView>, Vec<Person>) {
        let mut players: Vec<_> = self.node.players().cloned().collect();
        // The player's own choices show at once, without the trip to the host and back.
        if let Some(me) = players.iter_mut().find(|player| Some(player.id) == self.node.me()) {
            me.profile = self.player_info();
        }
        let most = self.node.lobby().map(|lobby| lobby.options.mode).unwrap_or_default().most_people();
        let people = seats::people(&players.iter().collect::<Vec<_>>(), most);
        let teams =
            self.node.lobby().filter(|_| has_teams).map(|lobby| lobby.teams.of(&people)).unwrap_or_default();
        let view = |player: &Player<PlayerInfo>| {
            let own = people.iter().enumerate().filter(|(_, person)| person.player == player.id);
            let mut views = own.map(|(index, person)| PlayerView {
                team: teams.get(index).copied(),
                ..self.person_view(player, person)
            });
            let first = views.next()?;
            Some(PlayerView { companions: views.collect(), ..first })
        };
        (players.iter().filter_map(view).collect(), people)
    }

    fn person_view(&self, player: &Player<PlayerInfo>, person: &Person) -> PlayerView {
        let (node, player_info) = (&self.node, &player.profile);
        PlayerView {
            id: player.id,
            key: Some(player.key),
            seat: person.seat,
            name: person.name.clone(),
            colour: person.colour,
            livery: person.livery,
            number: person.number,
            car: person.car.id(),
            is_host: node.host_id().or(self.owner()) == Some(player.id),
            is_me: node.me() == Some(player.id),
            ping: node.ping(player.id),
            path: player.path,
            ready: player_info.ready && player.presence == Presence::Here,
            sits_out: player_info.sits_out,
            team: None,
            pick: node
                .lobby()
                .and_then(|lobby| lobby.ballot.as_ref().filter(|it| it.is_sound())?.pick_of(player_info)),
            vote: player_info.vote(),
            absent: player.presence != Presence::Here,
            loading: node.match_id().is_some_and(|current| player.loaded != Some(current)),
            points: node.lobby().map_or(0, |lobby| lobby.points.of(&person.contestant())),
            companions: Vec::new(),
        }
    }

    /// For a server's operator.
    pub(crate) fn facts(&self) -> Vec<(&'static str, String)> {
        let Some(lobby) = self.node.lobby() else { return Vec::new() };
        let options = self.sharing.filled(lobby.options.clone());
        let owner = self.owner().and_then(|owner| self.node.player(owner));
        let facts = [("mode", options.mode.id().to_owned()), ("track", options.track.id())];
        let parts = Some(1 + self.node.linked_parts().count()).filter(|parts| *parts > 1);
        let parts = parts.map(|parts| ("parts", parts.to_string()));
        facts.into_iter().chain(owner.map(|owner| ("host", owner.name.clone()))).chain(parts).collect()
    }

    pub(crate) fn advert(&self) -> Advert {
        let node = &self.node;
        let host = node.host_id().and_then(|host| node.player(host));
        Advert {
            version: self.config.version(),
            name: host.map_or(&self.config.profile.name, |host| &host.name).clone(),
            track: node
                .lobby()
                .filter(|lobby| lobby.building.is_none())
                .map(|lobby| lobby.options.track.id())
                .unwrap_or_default(),
            players: node.players().count() as u16,
            capacity: node.capacity() as u16,
            racing: node.match_id().is_some(),
            building: self.building.is_some(),
            has_password: node.has_password(),
        }
    }
}
