//! A host's own track and car, on their way to the guests.

use hairpin_netcode::{Delivery, Recipient};
use hairpin_sim::{TEST_TRACK, TrackSpec, built_in_cars};

use super::*;
use crate::content::sharing::{ContentCache, ContentId, TransferMessage};
use crate::game::Message;
use crate::{CarChoice, RoomError};

/// The test track, with a comment that makes its file so many bytes long.
pub(super) fn track_of(bytes: usize) -> Arc<str> {
    format!("{}\n#{}", TEST_TRACK.source, "-".repeat(bytes - TEST_TRACK.source.len() - 2)).into()
}

impl Party {
    fn with_track(text: &Arc<str>) -> Self {
        let mut party = Self::new(BOT, "test", 1, 0);
        party.choose(|options| options.track = TrackChoice::of_file(text.clone()));
        party
    }

    #[track_caller]
    fn until_received(&mut self, id: MachineId, text: &Arc<str>) {
        self.until(60, |world| world[id].view().options.track.file_text() == Some(text));
    }

    fn until_partly_received(&mut self, id: MachineId, bytes: u32) {
        self.until(60, |world| {
            world[id].view().download.is_some_and(|download| download.received_bytes >= bytes)
        });
    }

    fn received(&self, id: MachineId) -> usize {
        self.world[id].node.stats().bytes_received as usize
    }

    /// Has the host name a file that it does not have, or not as it says.
    fn offer(&mut self, content_id: ContentId, text: &str) {
        let host = &mut self.world[self.machines[0]];
        host.sharing.cache.put(content_id, text.into());
        host.edit_lobby(|lobby| lobby.options.track = TrackChoice::of_content_id(content_id));
    }

    #[track_caller]
    fn until_refused(&mut self, id: MachineId, cause: &str) {
        self.until(10, |world| world[id].is_closed());
        let stage = &self.world[id].stage;
        assert!(
            matches!(stage, Stage::Closed(RoomError::Content(error)) if error.to_string().contains(cause)),
            "{stage:?}"
        );
    }
}

#[test]
fn a_track_and_a_car_arrive_in_the_lobby_once_and_are_raced_bit_for_bit() {
    const BYTES: usize = 300_000;
    let (text, car) = (track_of(BYTES), built_in_cars()[1].source.replace("Condor GT", "../../Drifter"));
    let mut party = Party::with_track(&text);
    party.choose(|options| options.car = Some(CarChoice::of_file(car.into())));
    let guest = party.admit(BOT, Conditions::new(100, 10, 5));

    party.wait(1);
    let view = party.world[guest].view();
    let download = view.download.unwrap();
    assert!(!view.options.track.is_here() && download.total_bytes as usize == BYTES);
    assert!((8000..=160_000).contains(&download.received_bytes), "{download:?} in a second");
    party.until_received(guest, &text);

    party.choose(|options| options.track = TrackChoice::default());
    party.wait(1);
    party.choose(|options| (options.track, options.laps) = (TrackChoice::of_file(text.clone()), 1));
    party.tell(0, Command::Start);
    let results = party.results();
    assert!(
        results.rows.iter().all(|row| row.standing.finished() && row.entrant.model.name == "../../Drifter")
    );
    let [hosts, guests] = [0, 1].map(|index| party.world[party.machines[index]].race.clone().unwrap());
    assert!(
        hosts.track.road().sections() == guests.track.road().sections() && hosts.track_id == guests.track_id
    );
    assert!(party.received(guest) < BYTES * 5 / 4, "{}", party.received(guest));
    assert_eq!(party.world[guest].view().download, None);
}

#[test]
fn a_guest_who_has_the_track_is_not_sent_it() {
    let text = track_of(100_000);
    let mut party = Party::with_track(&text);
    let config = RoomConfig { own_files: vec![text.clone()], ..party.config(BOT) };
    let (key, to) = (config.identity.public_key(), vec![party.machines[0].address()]);
    let guest = party.world.add(
        key,
        Conditions::default(),
        Session::join(config, to, super::OWN_ADDRESS, 1, party.world.now()),
    );
    party.until_received(guest, &text);
    assert!(party.received(guest) < 8000);
}

#[test]
fn the_largest_track_reaches_a_guest_of_a_server_who_comes_during_the_race() {
    let text = track_of(TrackSpec::MAX_BYTES);
    let mut party = Party::new(Role::Server, "test", 9, 1);
    party.choose(|options| options.track = TrackChoice::of_file(text.clone()));
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    let late = party.admit(BOT, Conditions::new(40, 5, 1));
    party.wait(5);
    assert!(party.world[late].stage == Stage::Loading && party.received(late) < 5 * 60_000);
    party.all_reach(Stage::Racing);
    assert_eq!(party.world[late].node.stats().desyncs, 0);
}

#[test]
fn a_new_host_carries_on_from_where_the_old_one_stopped() {
    const BYTES: usize = 600_000;
    let text = track_of(BYTES);
    let mut party = Party::with_track(&text);
    let successor = party.admit(BOT, Conditions::default());
    party.until_received(successor, &text);
    let guest = party.admit(BOT, Conditions::new(40, 0, 0));
    party.until_partly_received(guest, 300_000);
    party.world.kill(party.machines.remove(0));
    party.until_received(guest, &text);
    assert!(party.world[successor].view().is_host && party.received(guest) < BYTES * 5 / 4);
}

#[test]
fn a_new_host_who_lacks_the_track_gets_it_from_a_guest_or_else_chooses_another() {
    for someone_has_it in [true, false] {
        let text = track_of(TrackSpec::MAX_BYTES);
        let mut party = Party::with_track(&text);
        let [successor, _, last] = [(); 3].map(|()| party.admit(BOT, Conditions::default()));
        if someone_has_it {
            party.world[last].sharing.cache = ContentCache::new([text.clone()].into_iter());
        }
        party.until_partly_received(successor, 100_000);
        party.world.kill(party.machines.remove(0));
        party.until(10, |world| world[successor].view().is_host);

        let wanted = if someone_has_it { TrackChoice::of_file(text) } else { TrackChoice::default() };
        let machines = party.machines.clone();
        party.until(60, |world| world[successor].view().options.track.is_here());
        assert!(party.world[successor].view().options.track == wanted, "{someone_has_it}");
        party.until(60, |world| machines.iter().all(|id| world[*id].view().options.track == wanted));
    }
}

#[test]
fn a_file_that_is_too_large_or_not_what_its_hash_says_is_refused() {
    let honest = ContentId::of(track_of(20_000).as_bytes());
    let cases = [
        (honest, track_of(20_000).replace("--", "=="), "does not match its hash"),
        (honest, track_of(19_999).to_string(), "does not match its hash"),
        (ContentId { bytes: TrackSpec::MAX_BYTES as u32 + 1, ..honest }, String::new(), "has 1048577 bytes"),
    ];
    for (content_id, text, cause) in cases {
        let mut party = Party::new(BOT, "test", 1, 0);
        let guest = party.admit(BOT, Conditions::default());
        party.offer(content_id, &text);
        party.until_refused(guest, cause);
    }
}

#[test]
fn a_guest_can_neither_spoil_anothers_copy_nor_draw_on_it() {
    let text = track_of(400_000);
    let content_id = ContentId::of(text.as_bytes());
    let mut party = Party::with_track(&text);
    let meddler = party.admit(BOT, Conditions::default());
    party.until_received(meddler, &text);
    let guest = party.admit(BOT, Conditions::new(200, 0, 0));
    let send_to_all = |party: &mut Party, message| {
        party.world[meddler]
            .node
            .send(Recipient::All, Delivery::Reliable, Message::Transfer(message))
            .unwrap();
    };
    (0..50).for_each(|piece| {
        send_to_all(&mut party, TransferMessage::Piece { content_id, piece, bytes: vec![0; 8000] })
    });
    party.until_received(guest, &text);

    let before = party.received(meddler);
    (0..50).for_each(|piece| send_to_all(&mut party, TransferMessage::Ask { content_id, piece }));
    party.wait(2);
    assert!(
        (8000..80_000).contains(&(party.received(meddler) - before)),
        "only the host answers, and only a few"
    );
}

#[test]
fn a_server_that_is_handed_a_room_gets_its_track_from_a_guest() {
    let text = track_of(20_000);
    let mut party = Party::new(Role::Server, "test", 1, 0);
    let (server, guest) = (party.machines[0], party.admit(BOT, Conditions::default()));
    party.world[guest].sharing.cache = ContentCache::new([text.clone()].into_iter());
    let track = TrackChoice::of_content_id(ContentId::of(text.as_bytes()));
    party.world[server].edit_lobby(|lobby| lobby.options.track = track);
    party.until_received(server, &text);
}

#[test]
fn a_bad_file_that_comes_during_the_results_is_named_after_them() {
    let mut party = Party::new(BOT, "test", 1, 0);
    let guest = party.admit(Role::Person, Conditions::default());
    party.tell(0, Command::Start);
    party.all_reach(Stage::Racing);
    party.tell(0, Command::EndRace);
    party.results();
    party.offer(ContentId::of(b"one"), "two");
    party.wait(2);
    party.tell(1, Command::BackToLobby);
    party.until_refused(guest, "does not match its hash");
}
