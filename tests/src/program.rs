//! Runs one of the game's executables and reads the JSON lines that it prints.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::Value;

/// Far longer than anything takes, even on a busy machine. It only turns a hang into a failure.
pub(crate) const PATIENCE: Duration = Duration::from_secs(240);

/// The path of `hairpin` or `hairpin-headless`, as `cargo build --workspace` leaves it.
pub fn executable(name: &str) -> PathBuf {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let target = workspace.join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()));
    let profile = if cfg!(debug_assertions) { "debug" } else { "release" };
    let path = target.join(profile).join(name).with_extension(std::env::consts::EXE_EXTENSION);
    assert!(path.exists(), "{} is missing; run `cargo build --workspace` first", path.display());
    path
}

/// A running process, which is killed when this is dropped.
pub struct Program {
    child: Child,
    lines: Receiver<String>,
    errors: Option<JoinHandle<String>>,
    /// Every line that has been read so far.
    pub seen: Vec<Value>,
}

impl Program {
    /// Runs `hairpin-headless --json` with the words of `arguments`.
    pub fn headless(home: &Path, arguments: &str) -> Self {
        let mut command = Command::new(executable("hairpin-headless"));
        Self::spawn(command.arg("--json").args(arguments.split_whitespace()).env("HAIRPIN_HOME", home))
    }

    pub fn spawn(command: &mut Command) -> Self {
        // Tests read English, whatever the machine's locale.
        command.env("LANGUAGE", "en");
        let child = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let (out, mut err) = child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        let (send, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(out).lines().map_while(Result::ok).try_for_each(|line| send.send(line))
        });
        let errors = thread::spawn(move || {
            let mut text = Vec::new();
            let _ = err.read_to_end(&mut text);
            String::from_utf8_lossy(&text).into_owned()
        });
        Self { child, lines, errors: Some(errors), seen: Vec::new() }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// None when the process has closed its output.
    #[track_caller]
    fn next_line(&mut self, deadline: Instant, what: &str) -> Option<Value> {
        match self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) => {
                let line: Value = serde_json::from_str(&line).unwrap_or_else(|_| panic!("not JSON: {line}"));
                self.seen.push(line.clone());
                Some(line)
            }
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => self.give_up(what),
        }
    }

    #[track_caller]
    fn give_up(&mut self, what: &str) -> ! {
        self.kill();
        let log = self.log();
        panic!("waited in vain for {what}\nlast line: {:?}\nlog:\n{log}", self.seen.last());
    }

    fn log(&mut self) -> String {
        self.errors.take().and_then(|errors| errors.join().ok()).unwrap_or_default()
    }

    /// Reads on to the next line that is `wanted`.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut wanted: impl FnMut(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        while let Some(line) = self.next_line(deadline, what) {
            if wanted(&line) {
                return line;
            }
        }
        self.give_up(what)
    }

    /// Reads on to the next line of this event.
    #[track_caller]
    pub fn wait_for(&mut self, event: &str) -> Value {
        self.wait_until(event, |line| line["event"] == event)
    }

    /// The port that the process says it listens on.
    #[track_caller]
    pub fn port(&mut self) -> u16 {
        self.wait_for("listening")["port"].as_u64().and_then(|port| port.try_into().ok()).expect("a port")
    }

    /// The lines of this event that have been read so far.
    pub fn events(&self, event: &str) -> Vec<Value> {
        self.seen.iter().filter(|line| line["event"] == event).cloned().collect()
    }

    /// Reads to the end, and gives the exit code and the log.
    #[track_caller]
    fn finish(&mut self) -> (Option<i32>, String) {
        let deadline = Instant::now() + PATIENCE;
        while self.next_line(deadline, "the process to end").is_some() {}
        (self.child.wait().ok().and_then(|status| status.code()), self.log())
    }

    /// Waits for the process to end well.
    #[track_caller]
    pub fn succeed(&mut self) -> &mut Self {
        let (code, log) = self.finish();
        assert_eq!(code, Some(0), "{log}");
        self
    }

    /// Waits for the process to fail, and gives the one line that it has to say.
    #[track_caller]
    pub fn failure(&mut self) -> String {
        let (code, log) = self.finish();
        assert!(matches!(code, Some(1 | 2)) && log.lines().count() == 1, "exit code {code:?}:\n{log}");
        log
    }

    /// Sends SIGTERM.
    pub fn terminate(&mut self) -> &mut Self {
        self.signal("TERM")
    }

    /// Sends the signal with this name, such as `HUP`.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let sent = Command::new("sh").args(["-c", "kill -$0 $1", name, &self.id().to_string()]).status();
        assert!(sent.is_ok_and(|status| status.success()));
        self
    }

    /// Ends the process with no chance to say goodbye.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.kill();
    }
}
