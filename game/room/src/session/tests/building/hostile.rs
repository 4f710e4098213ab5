//! A guest or a host who sends what no game would.

use hairpin_netcode::{CloseReason, Delivery, Recipient, to_bytes};

use super::*;
use crate::building::{BuildMessage, Packet};
use crate::game::Message;

/// Speaks for a builder, on a stream of its own.
struct Impostor {
    index: usize,
    stream: u64,
    pieces: u64,
}

fn send(crew: &mut Crew, index: usize, to: Recipient, message: BuildMessage) {
    let machine = crew.builders[index].machine;
    crew.world[machine].node.send(to, Delivery::Reliable, Message::Building(message)).unwrap();
}

fn frame_of(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32).to_le_bytes(), body].concat()
}

/// The first variant of a guest's frames.
fn batch(number: u64, edits: &[Edit]) -> Vec<u8> {
    frame_of(&to_bytes(&(0_u32, number, edits)))
}

impl Impostor {
    fn open(crew: &mut Crew, index: usize, stream: u64) -> Self {
        let follow = BuildMessage::Follow { building: crew.view(0).id, stream, run: 1, has: None };
        send(crew, index, Recipient::Host, follow);
        Self { index, stream, pieces: 0 }
    }

    fn send(&mut self, crew: &mut Crew, bytes: &[u8]) {
        for piece in bytes.chunks(8000) {
            send(
                crew,
                self.index,
                Recipient::Host,
                BuildMessage::Stream(self.stream, Packet::Piece(self.pieces, piece.to_vec())),
            );
            self.pieces += 1;
        }
    }
}

#[test]
fn a_guests_bad_repeated_or_forbidden_batches_change_nothing() {
    let mut crew = Crew::of(2, Conditions::default());
    let mut guest = Impostor::open(&mut crew, 1, 1);
    let remove = [Edit::RemoveItem(ItemId(50))];
    for bytes in [
        batch(1, &add_pad(50)),
        batch(1, &remove),
        batch(2, &[remove[0].clone(), move_point(0, f32::NAN, 0.0)]),
        batch(3, &add_pad(51)),
        batch(4, &[vec![Edit::Kerbs(None); 10_000], remove.to_vec()].concat()),
    ] {
        guest.send(&mut crew, &bytes);
    }
    crew.wait(1.0);
    crew.tell(0, Command::Build(BuildCommand::Allow(crew.id(1), false)));
    Impostor::open(&mut crew, 1, 2).send(&mut crew, &[batch(5, &remove), frame_of(b"junk")].concat());

    // Nor can it speak as the host.
    let other = Recipient::Player(crew.id(2));
    send(&mut crew, 1, other, BuildMessage::Greet);
    let received = crew.session(2).node.stats().bytes_received;
    crew.wait(1.0);
    assert!(crew.session(2).node.stats().bytes_received - received < 1000);
    assert_eq!(item_ids(&crew.view(0).document().unwrap().clone()), [50, 51]);
    crew.draft(2).apply(add_pad(52)).unwrap();
    assert_eq!(item_ids(&crew.agree()), [50, 51, 52], "its own game has been asked to start again");
}

#[test]
fn a_guest_whose_batches_are_costly_waits_and_holds_nobody_else_up() {
    let mut crew = Crew::of(2, Conditions::default());
    // Each of the guest's few bytes has the host read this comment again.
    let wordy =
        test_track().text().replacen("format = 2", &format!("format = 2 # {}", "a".repeat(250_000)), 1);
    let command = crew.builders[0].draft.insert(Draft::new(TrackDocument::parse(&wordy).unwrap())).share();
    crew.tell(0, command);
    (crew.builders[1].draft, crew.builders[2].draft) = (None, None);
    crew.until(10, |crew| (1..3).all(|index| crew.view(index).id == crew.view(0).id));
    (crew.builders[1].draft, crew.builders[2].draft) = (None, None);
    crew.agree();
    crew.wait(2.0);

    let costly = |number| batch(number, &[Edit::Format(2), move_point(0, number as f32, 0.0)]);
    Impostor::open(&mut crew, 1, 1).send(&mut crew, &Vec::from_iter((1..400).flat_map(costly)));
    crew.wait(3.0);
    crew.draft(2).apply(add_pad(52)).unwrap();
    crew.wait(0.3);
    assert_eq!(item_ids(crew.draft(0).document()), [52]);
    let taken = crew.draft(0).document().points().next().unwrap().1.position.x;
    assert!((2.0..6.0).contains(&taken), "{taken} batches");
}

#[test]
fn a_room_keeps_only_so_many_places_of_removed_entries() {
    let mut draft = Draft::new(test_track());
    let litter = |ids: std::ops::Range<u64>| {
        let add = |id| Edit::AddItem { id: ItemId(id), item: pad(0.0, 0.0) };
        Vec::from_iter(ids.flat_map(|id| [add(id), Edit::RemoveItem(ItemId(id))]))
    };
    let mut json = serde_json::to_value(draft.document().snapshot()).unwrap();
    json["slots"][4] = (1000..20_990).map(|id| serde_json::json!([id, "Removed"])).collect();
    let snapshot = serde_json::from_value(json).unwrap();
    draft = Draft::new(
        TrackDocument::from_snapshot(snapshot, &mut { hairpin_content::Work::UNLIMITED }).unwrap(),
    );
    let mut crew = Crew::new(1, draft);
    crew.admit(1, Conditions::default());
    assert_eq!(crew.agree().removed_entries(), 19_990);
    crew.draft(1).apply([litter(100..111), add_pad(50)].concat()).unwrap();
    crew.agree();
    assert_eq!([0, 1].map(|index| crew.view(index).document().unwrap().removed_entries()), [0, 0]);
    crew.draft(1).undo().unwrap();
    assert_eq!(crew.agree().text(), test_track().text());
}

#[test]
fn any_bytes_on_a_guests_stream_leave_the_others_in_step() {
    let mut crew = Crew::of(2, Conditions::default());
    let mut random = fastrand::Rng::with_seed(1);
    for stream in 1..60 {
        let mut bytes =
            [batch(2 * stream, &add_pad(100 + stream)), batch(2 * stream + 1, &[move_point(1, 5.0, 5.0)])]
                .concat();
        let at = random.usize(..bytes.len());
        bytes[at] = random.u8(..) >> random.u8(..8);
        let mut guest = Impostor::open(&mut crew, 1, stream);
        guest.send(&mut crew, &bytes);
        send(
            &mut crew,
            1,
            Recipient::Host,
            BuildMessage::Stream(stream, Packet::Read(random.u64(..) >> random.u8(..64))),
        );
        crew.wait(0.4);
    }
    Impostor::open(&mut crew, 1, 99).send(&mut crew, &u32::MAX.to_le_bytes());
    crew.draft(2).apply(add_pad(52)).unwrap();
    assert!(item_ids(&crew.agree()).contains(&52));
}

#[test]
fn an_impossible_presence_is_not_shown() {
    let mut crew = Crew::of(1, Conditions::default());
    let pose = DriverPose::default();
    let spun = DriverPose { rotation: glam::Quat::from_array([f32::NAN; 4]), ..pose };
    let sent = [
        Presence::Driving(pose),
        Presence::Pointing(Vec3::NAN),
        Presence::Pointing(Vec3::MAX),
        Presence::Driving(spun),
    ];
    for (number, presence) in (0..).zip(sent) {
        send(&mut crew, 1, Recipient::All, BuildMessage::Presence(number, presence));
    }
    crew.wait(0.5);
    assert_eq!(crew.view(0).presences, [(crew.id(1), Presence::Driving(pose))]);
}

#[test]
fn a_guest_leaves_a_host_whose_track_cannot_be_read() {
    let mut crew = Crew::new(1, Draft::new(test_track()));
    crew.admit(1, Conditions::default());
    let [host, guest] = [0, 1].map(|index| crew.builders[index].machine);
    crew.until(10, |crew| crew.session(1).building.is_some());
    for _ in 0..3 {
        let (from, now) = (crew.id(0), crew.world.now());
        let session = &mut crew.world[guest];
        session.on_build_message(now, from, BuildMessage::Greet);
        session.settle(now);
        let stream = session.building.as_ref().unwrap().stream();
        // The third variant of a host's frames is a track.
        let junk = frame_of(&to_bytes(&(2_u32, b"junk".to_vec())));
        session.on_build_message(now, from, BuildMessage::Stream(stream, Packet::Piece(0, junk)));
        assert!(!session.is_closed());
        session.settle(now);
    }
    assert_eq!(crew.world[guest].stage, Stage::Closed(CloseReason::HostMisbehaved.into()));
    assert!(!crew.world[host].is_closed());
}
