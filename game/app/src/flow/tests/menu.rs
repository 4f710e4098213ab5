//! The first start, the main menu, and what can be done with a file that has been saved.

use egui::OutputCommand;
use opener::OpenError;

use super::*;
use crate::screens::Welcome;

impl Game {
    /// As `hairpin` with no command starts.
    pub(super) fn welcomed(mut self) -> Self {
        let flow = &mut self.harness.state_mut().0;
        Welcome::if_due(&flow.cx).into_iter().for_each(|welcome| flow.open(welcome));
        self.harness.run_steps(5);
        self
    }

    fn buttons(&self) -> Vec<String> {
        use egui_kittest::kittest::NodeT;
        self.harness
            .query_all_by_role(Role::Button)
            .filter_map(|node| node.accesskit_node().label())
            .collect()
    }

    /// One click, on what is on the screen now.
    fn click_once(&mut self, label: &str) {
        assert!(self.control(label).is_some(), "{label} is not on {}", self.flow().screen());
        self.click(label);
    }

    /// Presses a button, and returns what it has put on the clipboard.
    fn copied_by(&mut self, label: &str) -> Option<OutputCommand> {
        self.until(label, |game| game.control(label).is_some());
        self.control(label).unwrap().focus();
        self.harness.run_steps(2);
        let (key, modifiers) = (Key::Enter, egui::Modifiers::NONE);
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.harness.input_mut().events.extend([true, false].map(event));
        self.harness.step();
        self.harness.output().platform_output.commands.first().cloned()
    }
}

#[test]
fn the_first_start_asks_for_a_name_and_a_paint_and_the_second_does_not() {
    let mut game = Game::new().welcomed();
    let before = game.cx().player.driver();
    game.harness.event(Event::Text("  Zoë   K ".into()));
    for key in [Key::Enter, Key::ArrowRight, Key::Enter] {
        assert_eq!(game.flow().screen(), "welcome");
        game.press(key);
    }
    let mut game = game.restart().welcomed();
    assert_eq!(game.flow().screen(), "menu");
    let driver = game.cx().player.driver();
    assert!(driver.name == "Zoë K" && driver.colour != before.colour, "{driver:?}");
    game.host();
    assert_eq!(game.view().me().unwrap().name, "Zoë K");
}

#[test]
fn a_skipped_welcome_and_an_empty_name_change_nothing_and_are_not_asked_again() {
    for (typed, button) in [("Ada", "Skip"), (" ", "Let's go")] {
        let mut game = Game::new().welcomed();
        let before = game.cx().player.driver();
        game.harness.event(Event::Text(typed.into()));
        game.click_once(button);
        let game = game.restart().welcomed();
        assert_eq!((game.flow().screen(), game.cx().player.driver()), ("menu", before));
    }
}

#[test]
fn whoever_has_a_name_of_their_own_is_not_asked() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("settings.toml"), include_str!("../../settings/samples/settings-1.toml"))
        .unwrap();
    assert_eq!(Game::in_home(home, Some(0)).welcomed().flow().screen(), "menu");

    let name = Some(crate::settings::Driver::default().name);
    let (settings, records) = (Stored::in_memory(Settings::default()), Stored::in_memory(Records::default()));
    let named = Context::new(Launch { room: config(""), name, port: None }, settings, records);
    assert!(Welcome::if_due(&named).is_none(), "the command line has named them");
}

#[test]
fn a_gamepad_alone_gives_a_name_and_a_paint() {
    use PadButton::*;
    let mut game = Game::new().welcomed();
    let before = game.cx().player.driver();
    game.tap(0, &[South, South]);
    game.press_on("Done", Key::Enter);
    assert_eq!(focused(&game.harness).as_deref(), Some("Colour"));
    game.tap(0, &[Right, South]);
    let driver = game.cx().player.driver();
    assert_eq!(game.flow().screen(), "menu");
    assert!(driver.name != before.name && driver.colour != before.colour, "{driver:?}");
}

#[test]
fn hosting_and_joining_are_within_three_clicks_of_the_first_start() {
    let mut host = Game::new().welcomed();
    ["Skip", "Host"].into_iter().for_each(|label| host.click_once(label));
    host.reach("lobby");

    // A game on the LAN is listed as a recent address is, and takes the same one click.
    let (_room, address) = other_host(|_| {});
    let mut guest = Game::new().welcomed();
    guest.harness.state_mut().0.settings_mut().network.remember(&address);
    ["Let's go", "Join", &address].into_iter().for_each(|label| guest.click_once(label));
    guest.reach("lobby");
}

#[test]
fn the_menu_has_seven_choices_and_all_else_is_one_click_further() {
    let mut game = Game::new();
    assert_eq!(game.buttons(), ["Driving school", "Play", "Host", "Join", "Garage", "Settings", "Quit"]);
    let ways = [
        ("Play", "Quick race", "race"),
        ("Play", "Solo race", "lobby"),
        ("Play", "Tour", "tour"),
        ("Play", "Championship", "lobby"),
        ("Play", "Time trial", "trial"),
        ("Play", "Driving school", "school"),
        ("Join", "Online", "online"),
        ("Garage", "Profile", "profile"),
        ("Garage", "Paint shop", "paint-shop"),
        ("Garage", "Replays", "replays"),
        ("Garage", "Create", "editor"),
        ("Garage", "Tracks", "tracks"),
        ("Garage", "Import a map", "files"),
    ];
    for (page, card, screen) in ways {
        game.click_once(page);
        game.click_once(card);
        game.reach(screen);
        game = game.restart();
    }
}

#[test]
fn each_way_out_of_a_race_says_what_it_does_to_the_others() {
    let mut game = Game::new();
    let friend = Room::join(config("Brice"), &game.host());
    game.read("Brice");
    game.click("Start race");
    load(&friend);
    game.reach("race");
    game.press(Key::Escape);
    game.read("Everyone stops now, and sees the results.");
    game.read("Everyone stops, with no results and no points.");
    game.read("Only you leave.");
}

/// At the list of replays, which has one.
fn with_a_replay() -> (Game, PathBuf) {
    let mut game = Game::new();
    let path = game.home.path().join("replays/from a friend.hairpin");
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, include_bytes!("../../../../room/src/replay/samples/format-2-race.hairpin"))
        .unwrap();
    let home = game.home.path().to_owned();
    game.harness.state_mut().0.cx.use_folder(&home);
    game.click("Replays");
    (game, path)
}

#[test]
fn a_replays_path_is_copied_and_a_folder_that_does_not_open_is_named() {
    let (mut game, path) = with_a_replay();
    assert_eq!(game.copied_by("Copy"), Some(OutputCommand::CopyText(path.display().to_string())));

    let folder = path.parent().unwrap().display();
    game.harness.state_mut().0.cx.file_manager.launch =
        |_| Err(OpenError::Io(std::io::ErrorKind::NotFound.into()));
    game.click("Open folder");
    game.read(&format!("No file manager could be started. The folder is {folder}"));
    game.click("OK");

    game.harness.state_mut().0.cx.file_manager.launch =
        |folder| std::fs::write(folder.join("opened"), "").map_err(OpenError::Io);
    game.click("Open folder");
    game.read("No file manager seems to have opened");
    assert!(path.with_file_name("opened").exists());

    std::fs::remove_dir_all(path.parent().unwrap()).unwrap();
    game.click("Open folder");
    game.read("is not there any more");
}

#[test]
fn a_picture_that_has_been_saved_can_be_copied_and_its_folder_opened() {
    let (mut game, _) = with_a_replay();
    game.click("Watch");
    game.reach("replay");
    assert!(game.control("Copy").is_none());
    game.click("Picture");
    let flow = &mut game.harness.state_mut().0;
    flow.cx.file_manager.launch = |folder| std::fs::write(folder.join("opened"), "").map_err(OpenError::Io);
    flow.photograph(|_| Ok(Picture { width: 2, height: 1, rgba: vec![1, 2, 3, 255, 4, 5, 6, 255] }));
    let Some(OutputCommand::CopyImage(copied)) = game.copied_by("Copy") else {
        panic!("no picture is copied")
    };
    assert_eq!((copied.resolution(), copied.as_raw()), ([2, 1], &[1, 2, 3, 255, 4, 5, 6, 255][..]));
    game.click("Open folder");
    game.until("the folder", |game| game.home.path().join("pictures/opened").exists());
}
