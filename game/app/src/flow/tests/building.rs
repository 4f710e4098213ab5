//! From the editor into a room and back, with a friend who has a draft and no window.

use hairpin_content::{Edit, PointId, TrackDocument};
use hairpin_room::{BuildCommand, Draft, Presence};

use super::*;
use crate::editor::together::Together;
use crate::editor::{Editor, TrackFile};

struct Friend {
    room: Room,
    draft: Draft,
}

fn track() -> TrackDocument {
    TrackDocument::parse(TEST_TRACK.source).unwrap()
}

fn rename(name: &str) -> Vec<Edit> {
    vec![Edit::Name(name.into())]
}

impl Friend {
    fn hosting() -> (Self, String) {
        let ((room, address), mut draft) = (other_host(|_| {}), Draft::new(track()));
        room.command(draft.share());
        wait("the work", || room.view().is_building);
        (Self { room, draft }, address)
    }

    fn joining(address: &str) -> Self {
        let room = Room::join(config("Brice"), address);
        wait("the track", || room.building().is_some_and(|view| view.document().is_some()));
        let mut friend = Self { room, draft: Draft::new(track()) };
        friend.update();
        friend
    }

    fn update(&mut self) {
        self.draft.take_commands().into_iter().for_each(|command| self.room.command(command));
        self.room.building().into_iter().for_each(|view| self.draft.follow(&view));
    }

    fn edit(&mut self, edits: Vec<Edit>) {
        self.draft.apply(edits).unwrap();
        self.update();
    }

    /// Until both have a track of this name.
    fn agree_on(&mut self, name: &str, game: &mut Game) {
        wait(name, || {
            game.harness.step();
            self.update();
            let text = self.draft.document().text();
            self.draft.document().spec().name == name && game.draft().document().text() == text
        });
    }
}

impl Game {
    /// With a folder to save in.
    fn saving(mut self) -> Self {
        self.harness.state_mut().0.cx.use_folder(self.home.path());
        self
    }

    fn editing(mut self) -> Self {
        self = self.saving();
        let flow = &mut self.harness.state_mut().0;
        flow.cx.editor = Some(Box::new(Editor::new(Some(track()), TrackFile::unsaved())));
        flow.open(screens::EditorScreen);
        self.reach("editor");
        self
    }

    fn together(&self) -> &Together {
        &self.cx().editor.as_ref().unwrap().together
    }

    fn draft(&mut self) -> &mut Draft {
        self.harness.state_mut().0.cx.editor.as_mut().unwrap().work.draft.as_mut().unwrap()
    }

    /// Leaves the panel open, and returns the address that it shows.
    fn invite(&mut self) -> String {
        self.click("Together");
        self.until("the port", |game| game.cx().room_view().is_some_and(|view| view.listening.is_some()));
        let address = format!("127.0.0.1:{}", self.view().listening.as_ref().unwrap().port);
        self.read(&address);
        address
    }
}

#[test]
fn a_host_invites_a_friend_races_with_them_and_comes_back_to_the_same_undo() {
    let mut game = Game::new().editing();
    game.draft().apply(rename("Mine")).unwrap();
    let mut friend = Friend::joining(&game.invite());
    game.read("2 players");
    game.click("Keep building");
    friend.edit(vec![Edit::Description("Theirs".into())]);
    friend.agree_on("Mine", &mut game);
    friend.room.command(Command::Build(BuildCommand::Show(Presence::Pointing(glam::Vec3::X))));
    game.until("the cursor", |game| {
        game.together().others().iter().any(|other| other.name == "Brice" && other.presence.is_some())
    });

    game.click("Race");
    game.reach("loading");
    load(&friend.room);
    game.reach("race");
    assert_eq!(friend.room.view().race.as_ref().unwrap().track.name(), "Mine");
    game.press(Key::Escape);
    game.click("End race");
    game.click("Yes");
    game.reach("results");
    game.click("Back to building");
    game.reach("editor");
    game.draft().undo().unwrap();
    friend.agree_on(&track().spec().name, &mut game);
    assert_eq!(friend.draft.document().spec().description, "Theirs");
}

#[test]
fn the_host_says_who_may_edit_and_takes_the_track_to_the_lobby_and_back() {
    let mut game = Game::new().editing();
    game.draft().apply(rename("Mine")).unwrap();
    let friend = Friend::joining(&game.invite());
    for may_edit in [false, true] {
        game.read("2 players");
        game.click("May edit");
        game.until("the choice", |_| friend.room.building().is_some_and(|view| view.may_edit == may_edit));
    }
    game.click("Go to the lobby");
    game.click("Yes");
    game.reach("lobby");
    assert!(game.cx().editor.is_none());
    assert_eq!(game.view().options.track.spec().unwrap().name, "Mine");

    game.click("Build together");
    game.reach("editor");
    let text = game.draft().document().text();
    game.until("the track", |_| {
        friend.room.building().is_some_and(|view| view.document().is_some_and(|it| it.text() == text))
    });
    assert!(text.contains("Mine"));
}

#[test]
fn a_guest_lands_in_the_editor_and_follows_the_host_to_a_race_and_to_the_lobby() {
    let (mut host, address) = Friend::hosting();
    let mut game = Game::new().saving();
    game.join(&address);
    game.reach("editor");
    game.draft().apply(rename("Guest's")).unwrap();
    host.agree_on("Guest's", &mut game);
    assert!(!game.together().can_race(game.cx()));

    host.room.command(Command::Start);
    game.reach("loading");
    host.room.command(Command::CancelRace);
    game.reach("editor");
    assert!(game.draft().can_undo());

    host.room.command(Command::Build(BuildCommand::Allow(game.view().me().unwrap().id, false)));
    game.read("You may not edit for now");
    host.room.command(Command::Build(BuildCommand::End));
    game.reach("lobby");
    host.room.command(host.draft.share());
    game.reach("editor");
    host.edit(rename("Again"));
    host.agree_on("Again", &mut game);
}

#[test]
fn a_guest_keeps_the_work_when_the_host_leaves_and_when_thrown_out() {
    let (mut host, address) = Friend::hosting();
    let mut game = Game::new().saving();
    game.join(&address);
    game.reach("editor");
    host.edit(rename("Theirs"));
    host.agree_on("Theirs", &mut game);
    drop(host);
    game.read("You are the host now");
    let mut newcomer = Friend::joining(&game.invite());
    newcomer.agree_on("Theirs", &mut game);

    game.click("Player Brice");
    game.click("Make host");
    game.until("the hand-over", |game| !game.view().is_host && newcomer.room.view().is_host);
    let me = game.view().me().unwrap().id;
    game.until("the return", |_| newcomer.room.view().players.iter().all(|player| !player.absent));
    newcomer.room.command(Command::Kick(me));
    game.read("You are building alone now");
    game.click("OK");
    game.draft().apply(rename("Mine")).unwrap();
    assert_eq!((game.flow().screen(), game.draft().building()), ("editor", None));
    game.until("the file", |game| {
        let mut files = std::fs::read_dir(game.home.path().join("tracks")).into_iter().flatten().flatten();
        files.any(|file| std::fs::read_to_string(file.path()).is_ok_and(|text| text.contains("Mine")))
    });
}

#[test]
fn a_taken_port_does_not_stop_an_invitation() {
    let taken = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = taken.local_addr().unwrap().port();
    let mut game = Game::in_home(TempDir::new().unwrap(), Some(port)).editing();
    let mut friend = Friend::joining(&game.invite());
    friend.edit(rename("Theirs"));
    friend.agree_on("Theirs", &mut game);
    game.click("Leave the room");
    game.click("Yes");
    game.until("the room is left", |game| game.cx().room.is_none());
    assert_eq!(game.draft().document().spec().name, "Theirs");
}

#[test]
fn alone_a_faulty_track_is_not_raced_and_a_sound_one_is_against_the_ai() {
    let mut game = Game::new().editing();
    let second = track().points().nth(1).unwrap().1.position;
    game.draft().apply(vec![Edit::MovePoint { id: PointId(2), to: second }]).unwrap();
    let (flow, _) = game.harness.state_mut();
    let mut editor = flow.cx.editor.take().unwrap();
    editor.together.race(editor.work.draft.as_ref().unwrap(), &mut flow.cx);
    flow.cx.editor = Some(editor);
    game.read("Mend this first");
    game.click("OK");

    game.draft().undo().unwrap();
    game.until("the check", |game| {
        game.cx()
            .editor
            .as_ref()
            .unwrap()
            .preview
            .built()
            .is_some_and(|built| built.faults.is_empty() && built.revision == 2)
    });
    game.click("Race");
    game.reach("race");
    assert_eq!(game.view().race.as_ref().unwrap().entrants.len(), 2);
    game.press(Key::Escape);
    game.click("Back to building");
    game.reach("editor");
    assert!(game.cx().room.is_none() && game.draft().can_redo());
}
