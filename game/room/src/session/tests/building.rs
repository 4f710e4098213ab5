//! Building together, through each person's [`Draft`] as the editor uses it.

mod convergence;
mod hostile;

use glam::{Vec2, Vec3};
use hairpin_content::{
    Edit, EditError, Item, ItemId, PadKeys, PointChange, PointId, PointKeys, TrackDocument,
};
use hairpin_sim::{Landscape, TEST_TRACK};

use super::*;
use crate::{BuildCommand, BuildingView, Draft, DriverPose, MAX_BUILDERS, Presence};

const FRAME: Duration = Duration::from_millis(40);

/// A person at a window.
struct Builder {
    machine: MachineId,
    /// Of their key and their name.
    number: u8,
    /// None until the track has arrived.
    draft: Option<Draft>,
}

struct Crew {
    world: World<Session>,
    builders: Vec<Builder>,
    arrivals: u64,
}

fn config_of(number: u8) -> RoomConfig {
    RoomConfig::new(Identity::from_secret([number; 32]), companion(&format!("Builder {number}"), ""))
}

fn test_track() -> TrackDocument {
    let mut document = TrackDocument::parse(TEST_TRACK.source).unwrap();
    document.apply(Edit::Format(2)).unwrap();
    document
}

fn move_point(id: u64, x: f32, z: f32) -> Edit {
    Edit::MovePoint { id: PointId(id), to: Vec2::new(x, z) }
}

fn pad(x: f32, z: f32) -> Item {
    Item::Pad(PadKeys { position: Vec2::new(x, z), ..PadKeys::default() })
}

fn add_pad(id: u64) -> Vec<Edit> {
    vec![Edit::AddItem { id: ItemId(id), item: pad(id as f32, 0.0) }]
}

fn item_ids(document: &TrackDocument) -> Vec<u64> {
    document.items().map(|(id, _)| id.0).collect()
}

impl Crew {
    fn new(seed: u64, mut draft: Draft) -> Self {
        let (mut world, config) = (World::new(seed), config_of(0));
        let key = config.identity.public_key();
        let mut host = Session::host(config, RaceOptions::default(), seed << 16, Time::default());
        host.command(Time::default(), draft.share());
        let machine = world.add(key, Conditions::default(), host);
        Self {
            world,
            builders: vec![Builder { machine, number: 0, draft: Some(draft) }],
            arrivals: seed << 16,
        }
    }

    /// With so many guests, who have the track.
    fn of(guests: u8, link: Conditions) -> Self {
        let mut crew = Self::new(1, Draft::new(test_track()));
        (1..=guests).for_each(|number| crew.admit(number, link));
        crew.agree();
        crew
    }

    fn host(&self) -> Option<usize> {
        self.builders.iter().position(|builder| self.world[builder.machine].node.is_host())
    }

    fn admit(&mut self, number: u8, link: Conditions) {
        let (config, to) = (config_of(number), self.builders[self.host().unwrap()].machine.address());
        let key = config.identity.public_key();
        self.arrivals += 1;
        let session = Session::join(config, vec![to], OWN_ADDRESS, self.arrivals, self.world.now());
        self.builders.push(Builder { machine: self.world.add(key, link, session), number, draft: None });
    }

    fn kill(&mut self, index: usize) -> Builder {
        self.world.kill(self.builders[index].machine);
        self.builders.remove(index)
    }

    fn session(&self, index: usize) -> &Session {
        &self.world[self.builders[index].machine]
    }

    fn id(&self, index: usize) -> PlayerId {
        self.session(index).node.me().unwrap()
    }

    fn view(&self, index: usize) -> BuildingView {
        self.session(index).building_view().unwrap()
    }

    fn draft(&mut self, index: usize) -> &mut Draft {
        self.builders[index].draft.as_mut().unwrap()
    }

    fn tell(&mut self, index: usize, command: Command) {
        let now = self.world.now();
        self.world[self.builders[index].machine].command(now, command);
    }

    fn link(&mut self, index: usize) -> &mut Conditions {
        self.world.conditions(self.builders[index].machine)
    }

    /// One frame of every window.
    fn frame(&mut self) {
        let now = self.world.now();
        for Builder { machine, draft, .. } in &mut self.builders {
            let session = &mut self.world[*machine];
            let Some(view) = session.building_view() else { continue };
            if draft.is_none() {
                *draft = view.document().cloned().map(Draft::new);
            }
            if let Some(draft) = draft {
                draft.follow(&view);
                draft.take_commands().into_iter().for_each(|command| session.command(now, command));
            }
        }
        self.world.run_for(FRAME);
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME.as_secs_f32()) as u32).for_each(|_| self.frame());
    }

    /// Returns whether it came about in time.
    fn run_until(&mut self, seconds: u64, mut done: impl FnMut(&Self) -> bool) -> bool {
        let end = self.world.now() + Duration::from_secs(seconds);
        loop {
            self.frame();
            if done(self) || self.world.now() > end {
                return self.world.now() <= end;
            }
        }
    }

    #[track_caller]
    fn until(&mut self, seconds: u64, done: impl FnMut(&Self) -> bool) {
        assert!(self.run_until(seconds, done), "not within {seconds} s");
    }

    fn is_united(&self) -> bool {
        let host = self.host().map(|host| self.id(host));
        let follows = |node: &Node<Hairpin>| node.status() == Status::Connected && node.host_id() == host;
        host.is_some() && (0..self.builders.len()).all(|index| follows(&self.session(index).node))
    }

    /// Everyone has one host, has no edit on its way, and sees what that host has confirmed.
    fn is_agreed(&self) -> bool {
        let Some(host) =
            self.host().filter(|_| self.is_united()).and_then(|host| self.session(host).building_view())
        else {
            return false;
        };
        let is_the_hosts =
            |document: &TrackDocument| host.document().is_some_and(|own| own.is_same_as(document));
        self.builders.iter().all(|builder| {
            self.world[builder.machine].building_view().is_some_and(|view| {
                view.is_in_step && !view.has_unconfirmed() && view.document().is_some_and(is_the_hosts)
            }) && builder.draft.as_ref().is_some_and(|draft| is_the_hosts(draft.document()))
        })
    }

    /// Returns the track that all end with.
    #[track_caller]
    fn agree(&mut self) -> TrackDocument {
        self.until(90, Self::is_agreed);
        self.draft(0).document().clone()
    }
}

#[test]
fn alone_any_number_of_steps_is_undone_and_redone_to_the_byte_and_a_drag_is_one() {
    let mut draft = Draft::new(test_track());
    let mut texts = vec![draft.document().text()];
    for step in 0..600 {
        draft.apply(Vec::new()).unwrap();
        for frame in 1..=3 {
            draft.amend(vec![move_point(step % 3, step as f32, frame as f32)]).unwrap();
        }
        assert!(draft.amend(vec![move_point(0, 1.0, 1.0), move_point(99, 0.0, 0.0)]).is_err());
        texts.push(draft.document().text());
    }
    let revision = draft.revision();
    draft.apply(vec![move_point(2, 599.0, 3.0)]).unwrap();
    assert_eq!(draft.revision(), revision, "an edit that changes nothing is no step");

    for text in texts.iter().rev().skip(1) {
        draft.undo().unwrap();
        assert_eq!(draft.document().text(), *text);
    }
    assert!(!draft.can_undo() && draft.take_commands().is_empty());
    for text in &texts[1..300] {
        draft.redo().unwrap();
        assert_eq!(draft.document().text(), *text);
    }
    draft.amend(add_pad(50)).unwrap();
    assert!(!draft.can_redo());
    draft.undo().unwrap();
    assert_eq!(draft.document().text(), texts[299]);
}

#[test]
fn each_sees_their_own_edit_at_once_and_undoes_only_their_own() {
    let mut draft = Draft::new(test_track());
    let before = draft.document().text();
    draft.apply(vec![Edit::RemovePoint(PointId(3))]).unwrap();
    let mut crew = Crew::new(1, draft);
    crew.admit(1, awful());
    crew.agree();

    let place = crew.draft(0).document().points().next().unwrap().1.position;
    crew.draft(0).apply(vec![move_point(0, 1.0, 2.0)]).unwrap();
    crew.draft(1)
        .apply(vec![Edit::ChangePoint { id: PointId(0), change: PointChange::Banking(Some(7.0)) }])
        .unwrap();
    let first = |document: &TrackDocument| document.points().next().map(|(_, it)| (it.position, it.banking));
    assert_eq!(first(crew.draft(1).document()), Some((place, Some(7.0))));
    assert_eq!(first(&crew.agree()), Some((Vec2::new(1.0, 2.0), Some(7.0))));

    // The second was made before the room was, and needs the place of a point that the guest has never seen.
    (0..2).for_each(|_| crew.draft(0).undo().unwrap());
    assert_eq!(first(&crew.agree()), Some((place, Some(7.0))));
    crew.draft(1).undo().unwrap();
    assert_eq!(crew.agree().text(), before);
}

#[test]
fn an_edit_or_an_undo_that_others_have_made_impossible_is_told_and_jams_nothing() {
    let mut crew = Crew::of(1, awful());
    crew.draft(1).apply(add_pad(50)).unwrap();
    crew.draft(1).apply(vec![move_point(1, 1.0, 2.0)]).unwrap();
    crew.agree();
    crew.draft(0).apply(vec![Edit::RemovePoint(PointId(1))]).unwrap();
    crew.draft(1).apply(vec![move_point(1, 3.0, 4.0)]).unwrap();
    crew.agree();
    assert_eq!((crew.view(0).lost, crew.view(1).lost), (0, 1));
    let undone = [(); 3].map(|()| crew.draft(1).undo());
    assert_eq!(undone, [Err(EditError::ChangedSince), Err(EditError::ChangedSince), Ok(())]);
    assert_eq!(item_ids(&crew.agree()), [0; 0]);
}

#[test]
fn the_first_eight_may_edit_unless_the_host_says_otherwise() {
    let mut crew = Crew::of(7, Conditions::default());
    crew.admit(8, Conditions::default());
    crew.agree();
    assert_eq!((0..9).filter(|&index| crew.view(index).may_edit).count(), MAX_BUILDERS);
    assert_eq!(crew.draft(8).apply(add_pad(58)), Err(EditError::NotAllowed));

    crew.tell(2, Command::Build(BuildCommand::Allow(crew.id(3), false)));
    crew.tell(0, Command::Build(BuildCommand::Allow(crew.id(1), false)));
    crew.draft(1).apply(add_pad(51)).unwrap();
    crew.agree();
    assert_eq!((crew.view(1).lost, crew.draft(1).undo()), (1, Err(EditError::NotAllowed)));
    crew.draft(3).apply(add_pad(53)).unwrap();
    crew.agree();
    crew.draft(8).apply(add_pad(58)).unwrap();
    assert_eq!(item_ids(&crew.agree()), [53, 58]);

    crew.kill(0);
    crew.agree();
    assert_eq!(
        crew.view(0).may_edit,
        crew.host() == Some(0),
        "the choice outlasts the host, unless they take over"
    );
}

#[test]
fn a_long_drag_costs_little_and_its_echo_is_no_new_revision() {
    let mut crew = Crew::of(1, Conditions::new(250, 0, 0));
    let sent = |crew: &Crew| crew.session(1).node.stats().bytes_sent;
    let (before, revision) = (sent(&crew), crew.draft(1).revision());
    for frame in 0..1000 {
        crew.draft(1).amend((0..4).map(|id| move_point(id, frame as f32, 0.5)).collect()).unwrap();
        if frame % 10 == 9 {
            crew.frame();
        }
    }
    crew.agree();
    assert!(sent(&crew) - before < 8000, "{} bytes", sent(&crew) - before);
    assert_eq!(crew.draft(1).revision(), revision + 1000);
}

#[test]
fn a_new_host_goes_on_from_the_guest_who_has_had_most() {
    let mut crew = Crew::of(1, Conditions::default());
    crew.admit(2, Conditions::default());
    crew.agree();
    crew.link(1).loss = 1.0;
    crew.draft(0).apply(add_pad(50)).unwrap();
    crew.draft(1).apply(add_pad(51)).unwrap();
    crew.until(1, |crew| crew.view(2).document().map(item_ids) == Some(vec![50]));
    crew.kill(0);
    crew.link(0).loss = 0.0;
    assert_eq!((item_ids(&crew.agree()), crew.host()), (vec![50, 51], Some(0)));
}

#[test]
fn a_successor_who_has_yet_to_get_the_track_fetches_it_and_if_nobody_has_it_the_lobby_returns() {
    for has_a_friend in [true, false] {
        let mut crew = Crew::new(1, Draft::new(test_track()));
        crew.admit(1, Conditions::new(900, 0, 0));
        crew.until(10, |crew| crew.session(0).node.players().count() == 2);
        if has_a_friend {
            crew.admit(2, Conditions::default());
        }
        // Its request for the track is still on its way.
        crew.until(10, |crew| crew.session(1).building.is_some());
        let host = crew.builders.remove(0).machine;
        crew.world[host].node.leave();
        crew.until(30, |crew| crew.host() == Some(0));
        assert!(crew.builders[0].draft.is_none());
        match has_a_friend {
            true => assert_eq!(crew.agree().text(), test_track().text()),
            false => crew.until(30, |crew| !crew.session(0).view().is_building),
        }
    }
}

#[test]
fn both_halves_of_a_split_room_keep_their_edits_when_it_merges() {
    let mut crew = Crew::of(2, Conditions::default());
    crew.link(2).loss = 1.0;
    crew.draft(2).apply(add_pad(52)).unwrap();
    crew.draft(1).apply(add_pad(51)).unwrap();
    crew.until(50, |crew| crew.view(2).document().map(item_ids) == Some(vec![52]));
    crew.link(2).loss = 0.0;
    assert_eq!(item_ids(&crew.agree()), [51, 52]);
}

#[test]
fn the_largest_track_reaches_a_newcomer_on_a_bad_link_while_it_is_edited() {
    let mut random = fastrand::Rng::with_seed(1);
    let point =
        |_| PointKeys { position: Vec2::new(random.f32(), random.f32()) * 9000.0, ..PointKeys::default() };
    let points = Vec::from_iter((0..10_000).map(point));
    let comment = String::from_iter((0..590_000).map(|_| random.alphanumeric()));
    let document = TrackDocument::new(&comment, "Long", Landscape::Snow, points).unwrap();
    assert!(document.text().len() > 950_000);
    let mut crew = Crew::new(1, Draft::new(document));
    crew.admit(1, awful());
    for step in 0..5 {
        crew.draft(0).apply(vec![move_point(step, 1.0, 1.0)]).unwrap();
        crew.wait(0.5);
    }
    crew.until(90, |crew| crew.builders[1].draft.is_some());
    let all = |count: u64| Vec::from_iter((0..count).map(|id| move_point(id % 10_000, id as f32, 0.5)));
    assert_eq!(crew.draft(1).apply(all(10_001)), Err(EditError::TooMuchAtOnce));
    crew.draft(1).apply(all(1000)).unwrap();
    crew.until(90, |crew| !crew.view(1).has_unconfirmed() && crew.view(1).is_in_step);
    assert_eq!(crew.agree().points().nth(999).unwrap().1.position, Vec2::new(999.0, 0.5));
}

#[test]
fn the_built_track_is_raced_without_a_download_and_building_goes_on_afterwards() {
    let mut crew = Crew::of(1, awful());
    crew.draft(1).apply(vec![Edit::Name("Ours".into())]).unwrap();
    let track = TrackChoice::of_file(crew.agree().text().into());
    crew.tell(0, Command::SetOptions(RaceOptions { track, ..RaceOptions::default() }));
    crew.tell(0, Command::Start);
    crew.until(30, |crew| {
        assert_eq!(crew.session(1).view().download, None);
        (0..2).all(|index| crew.session(index).stage == Stage::Racing)
    });
    assert_eq!(crew.session(1).race.as_ref().unwrap().track.name(), "Ours");
    crew.tell(0, Command::CancelRace);
    crew.draft(1).undo().unwrap();
    assert_eq!(crew.agree().text(), test_track().text());

    crew.tell(1, Command::Build(BuildCommand::End));
    crew.wait(2.0);
    assert!(crew.session(1).view().is_building);
    crew.tell(0, Command::Build(BuildCommand::End));
    crew.until(10, |crew| !crew.session(1).view().is_building);
}

#[test]
fn the_others_see_where_someone_points_or_drives_until_they_stop_saying() {
    let mut crew = Crew::of(2, awful());
    let pose = DriverPose { position: Vec3::X, ..DriverPose::default() };
    for presence in [Presence::Pointing(Vec3::Y), Presence::Driving(pose)] {
        for _ in 0..100 {
            crew.tell(1, Command::Build(BuildCommand::Show(presence)));
            crew.frame();
        }
        let seen = [0, 1, 2].map(|index| crew.view(index).presences);
        assert_eq!(seen, [vec![(crew.id(1), presence)], vec![], vec![(crew.id(1), presence)]]);
    }
    crew.until(5, |crew| crew.view(2).presences.is_empty());
}
