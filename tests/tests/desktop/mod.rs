//! A virtual display, and game windows on it that are worked with a real pointer and real keys.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use hairpin_tests::{Program, executable};
use serde_json::Value;
use tempfile::TempDir;

/// Small, since it is drawn in software. The interface scales to fit.
const WINDOW: [u32; 2] = [640, 360];

/// Ends its process when the test ends, however it ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(crate) struct Desktop {
    display: String,
    _server: Process,
}

impl Desktop {
    /// A display with room for two windows side by side.
    pub(crate) fn start() -> Self {
        let screen = format!("{}x{}x24", 2 * WINDOW[0], WINDOW[1]);
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing: scripts/test installs it");
        let output = server.stdout.take().expect("it was piped");
        let server = Process(server);
        let number =
            BufReader::new(output).lines().next().and_then(Result::ok).expect("Xvfb names its display");
        Self { display: format!(":{number}"), _server: server }
    }

    /// Starts the game in the left (0) or right (1) half, as a player called `name`.
    pub(crate) fn open(&self, half: u32, name: &str) -> Window<'_> {
        let home = TempDir::new().expect("a temporary folder");
        let settings = format!(
            "format = 1\n[driver]\nname = {name:?}\n[hosted]\nai_cars = 0\n\
             [solo]\ntrack = \"test\"\nai_cars = 1\n\
             [video]\nquality = \"low\"\nrender_scale = 50\nframe_cap = 10\n"
        );
        fs::write(home.path().join("settings.toml"), settings).expect("the folder is writable");
        let mut game = Command::new(executable("hairpin"));
        game.args(["--json", "--bind", "127.0.0.1", "--port", "0"])
            .args(["--window", &format!("{}x{}", WINDOW[0], WINDOW[1])])
            .env("HAIRPIN_HOME", home.path())
            .env("DISPLAY", &self.display)
            // There is no such bus, so the real desktop's screen saver is left alone.
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/no-bus", home.path().display()))
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env_remove("WAYLAND_DISPLAY");
        let game = Program::spawn(&mut game);

        let pid = game.id().to_string();
        let mut window = Window { desktop: self, id: String::new(), game, home };
        window.wait_for_screen("menu");
        window.id = self.xdotool(&["search", "--all", "--pid", &pid, "--name", "Hairpin"]);
        self.xdotool(&["windowmove", &window.id, &(half * WINDOW[0]).to_string(), "0"]);
        window
    }

    pub(crate) fn xdotool(&self, arguments: &[&str]) -> String {
        let output = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).output();
        let output = output.expect("xdotool is missing: scripts/test installs it");
        assert!(
            output.status.success(),
            "xdotool {arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }
}

/// One line of what `hairpin --json` says of itself.
pub(crate) struct Report<'a>(pub(crate) &'a Value);

impl Report<'_> {
    fn find(&self, list: &str, key: &str, wanted: &str) -> Option<&Value> {
        self.0[list].as_array()?.iter().find(|item| item[key] == wanted)
    }

    pub(crate) fn widget(&self, label: &str) -> Option<&Value> {
        self.find("widgets", "label", label)
    }

    pub(crate) fn shows(&self, words: &str) -> bool {
        let mut texts = self.0["texts"].as_array().into_iter().flatten().filter_map(Value::as_str);
        texts.any(|text| text.contains(words))
    }

    /// Where this window draws a driver's car, in metres.
    pub(crate) fn car(&self, driver: &str) -> Option<[f64; 3]> {
        serde_json::from_value(self.find("cars", "name", driver)?["position"].clone()).ok()
    }
}

pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    game: Program,
    home: TempDir,
}

impl Window<'_> {
    /// Reads reports, from the last one read, until one gives `condition` something to return.
    pub(crate) fn wait_for<T>(&mut self, what: &str, condition: impl Fn(&Report) -> Option<T>) -> T {
        let mut found = self.game.seen.last().and_then(|line| condition(&Report(line)));
        if found.is_none() {
            found =
                condition(&Report(&self.game.wait_until(what, |line| condition(&Report(line)).is_some())));
        }
        found.expect("the wait ends only when it holds")
    }

    pub(crate) fn wait_until(&mut self, what: &str, condition: impl Fn(&Report) -> bool) {
        self.wait_for(what, |report| condition(report).then_some(()));
    }

    pub(crate) fn wait_for_screen(&mut self, screen: &str) {
        self.wait_until(screen, |report| report.0["screen"] == screen);
    }

    pub(crate) fn click(&mut self, label: &str) {
        let [x, y] = self.wait_for(label, |report| {
            report.widget(label).map(|at| ["x", "y"].map(|axis| at[axis].to_string()))
        });
        self.send(&["mousemove", "--window", &self.id.clone(), &x, &y, "click", "1"]);
    }

    /// Sends SIGTERM, waits for the game to end well, and returns its folder.
    pub(crate) fn terminate(mut self) -> TempDir {
        self.game.terminate().succeed();
        self.home
    }

    /// Runs an xdotool command such as `windowsize` on this window, whether or not it has the keyboard.
    pub(crate) fn handle(&self, command: &str, arguments: &[&str]) {
        self.desktop.xdotool(&[&[command, &self.id], arguments].concat());
    }

    /// Gives this window the keyboard, then runs an xdotool command such as `key Return`.
    pub(crate) fn send(&mut self, command: &[&str]) {
        self.desktop.xdotool(&["windowfocus", &self.id]);
        self.wait_until("the focus", |report| report.0["focused"] == true);
        self.desktop.xdotool(command);
    }
}
