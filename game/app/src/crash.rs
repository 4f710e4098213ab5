//! What a crash leaves behind, and how the player hears of it.

use std::backtrace::Backtrace;
use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, fs, process, thread};

use hairpin_storage::write_atomically;
use hairpin_ui::t;

const FOLDER: &str = "crashes";
/// An empty file, which is there while the newest log is one that the player has not been told of.
const UNTOLD: &str = "untold";
const MOST_LOGS: usize = 10;
/// These panic on threads of their own when a sound device goes at a bad moment. The game then opens it again.
const SOUND_CRATES: [&str; 3] = ["kira", "cpal", "alsa"];

static ADAPTER: OnceLock<String> = OnceLock::new();
/// This run's log. Only its first panic is kept, since any others most likely follow from that one.
static LOG: OnceLock<io::Result<PathBuf>> = OnceLock::new();

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// Runs the game. A panic that nothing recovers from, on any thread, leaves a log under `home`. One on this
/// thread becomes an error that says where.
pub(crate) fn watch(home: Option<&Path>, game: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<()> {
    let folder = home.map(|home| home.join(FOLDER));
    panic::set_hook(Box::new(move |cause| {
        if IS_EXPECTED.get() {
            return tracing::debug!("{cause}");
        }
        if is_of_the_sound(cause) {
            return tracing::warn!("the sound stopped, and will be started again: {cause}");
        }
        let log = LOG.get_or_init(|| leave_log(folder.as_deref(), &report(cause)));
        // The panic may have come from looking a message up, so none is looked up here.
        _ = match log {
            Ok(path) => writeln!(io::stderr(), "Hairpin {cause}\nThe details are in {}", path.display()),
            Err(error) => writeln!(io::stderr(), "Hairpin {cause}\nNo log could be written: {error}."),
        };
    }));
    panic::catch_unwind(AssertUnwindSafe(game)).unwrap_or_else(|_| {
        anyhow::bail!(t!("crash-now", log = LOG.get().map(whereabouts).unwrap_or_default()))
    })
}

/// cpal names the thread that it plays on. The one on which kira follows the device has no name.
fn is_of_the_sound(cause: &PanicHookInfo) -> bool {
    thread::current()
        .name()
        .is_some_and(|name| name.starts_with("cpal_") || name == hairpin_audio::DEVICE_THREAD)
        || cause.location().is_some_and(|place| is_in_a_sound_crate(Path::new(place.file())))
}

/// Cargo keeps a crate's source in `NAME-VERSION/src`, or when it is vendored in `NAME/src`.
fn is_in_a_sound_crate(file: &Path) -> bool {
    let source = file.ancestors().find(|folder| folder.ends_with("src"));
    let folder = source.and_then(|source| source.parent()?.file_name()?.to_str());
    folder.and_then(|folder| folder.split('-').next()).is_some_and(|name| SOUND_CRATES.contains(&name))
}

/// For work whose panic the caller recovers from, such as a library's that panics where it should fail. That is no
/// crash, and leaves no log.
pub(crate) fn contain<T>(risky: impl FnOnce() -> T) -> Option<T> {
    let was_expected = IS_EXPECTED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(risky));
    IS_EXPECTED.set(was_expected);
    outcome.ok()
}

pub(crate) fn note_adapter(name: &str) {
    _ = ADAPTER.set(name.to_owned());
}

/// What to tell the player if an earlier run has crashed. It is given once.
pub(crate) fn take_news(home: &Path) -> Option<String> {
    let folder = home.join(FOLDER);
    fs::remove_file(folder.join(UNTOLD)).ok()?;
    Some(whereabouts(&Ok(logs(&folder).pop()?)))
}

/// A game that was started with a double click has no console, or one that closes with it.
#[cfg(any(windows, target_os = "macos"))]
pub(crate) fn show_failure(error: &anyhow::Error) {
    let mut words = format!("{error:#}");
    words.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Hairpin");
    dialog.set_description(words).show();
}

/// Elsewhere there is no message box that every desktop has.
#[cfg(not(any(windows, target_os = "macos")))]
pub(crate) fn show_failure(_: &anyhow::Error) {}

fn whereabouts(log: &io::Result<PathBuf>) -> String {
    match log {
        Ok(path) => t!("crash-log", path = path.display()).into(),
        Err(cause) => t!("crash-no-log", cause).into(),
    }
}

fn report(cause: &PanicHookInfo) -> String {
    format!(
        "Hairpin {} on {} {}\ngraphics adapter: {}\n\nthread '{}' {cause}\n\n{}\n",
        // The full version would run the simulation, which may be what has panicked.
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        env::consts::ARCH,
        ADAPTER.get().map_or("not yet open", String::as_str),
        thread::current().name().unwrap_or("unnamed"),
        Backtrace::force_capture(),
    )
}

/// In `folder`, or if that cannot be written among the system's temporary files.
fn leave_log(folder: Option<&Path>, report: &str) -> io::Result<PathBuf> {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let name = format!("hairpin-{seconds:011}-{}.log", process::id());
    let write = |folder: &Path| {
        let path = folder.join(&name);
        write_atomically(&path, report.as_bytes()).map(|()| path)
    };
    let Some((folder, Ok(path))) = folder.map(|folder| (folder, write(folder))) else {
        return write(&env::temp_dir());
    };
    _ = fs::write(folder.join(UNTOLD), "");
    logs(folder)
        .iter()
        .rev()
        .skip(MOST_LOGS)
        .filter(|old| **old != path)
        .for_each(|old| _ = fs::remove_file(old));
    Ok(path)
}

/// The oldest first.
fn logs(folder: &Path) -> Vec<PathBuf> {
    let is_a_log = |entry: &fs::DirEntry| {
        entry.file_name().to_str().is_some_and(|name| name.starts_with("hairpin-") && name.ends_with(".log"))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut logs: Vec<_> = entries.filter(is_a_log).map(|entry| entry.path()).collect();
    logs.sort();
    logs
}

#[cfg(test)]
pub(crate) mod tests {
    use tempfile::TempDir;

    use super::*;

    /// A process that runs only `test`, in which [`as_child`] gives `home`.
    pub(crate) fn child(test: &str, home: &Path) -> process::Command {
        let mut command = process::Command::new(env::current_exe().unwrap());
        command.args(["--exact", test, "--nocapture"]).env("HAIRPIN_TEST_CHILD", home);
        command
    }

    pub(crate) fn as_child() -> Option<PathBuf> {
        env::var_os("HAIRPIN_TEST_CHILD").map(PathBuf::from)
    }

    #[test]
    fn a_crash_leaves_a_log_and_says_where_at_once_and_at_the_next_start() {
        if let Some(home) = as_child() {
            let failure = watch(Some(&home), || {
                contain(|| panic!("a library is missing"));
                panic!("the wheels came off")
            });
            return println!("{}", failure.unwrap_err());
        }
        let home = TempDir::with_prefix("Hairpin 設定 ").unwrap();
        let folder = home.path().join(FOLDER);
        fs::create_dir(&folder).unwrap();
        (0..MOST_LOGS)
            .for_each(|old| fs::write(folder.join(format!("hairpin-{old:011}-1.log")), "").unwrap());
        assert_eq!(take_news(home.path()), None);

        let test = "crash::tests::a_crash_leaves_a_log_and_says_where_at_once_and_at_the_next_start";
        let output = child(test, home.path()).output().unwrap();
        let logs = logs(&folder);
        assert_eq!(logs.len(), MOST_LOGS, "the oldest has gone");
        let newest = logs.last().unwrap();
        let log = fs::read_to_string(newest).unwrap();
        for part in ["the wheels came off", "crash.rs:", env!("CARGO_PKG_VERSION"), env::consts::OS] {
            assert!(log.contains(part), "{part} is not in {log}");
        }
        let [error, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        for told in [error, stderr, take_news(home.path()).unwrap()] {
            assert!(told.contains(newest.to_str().unwrap()) && !told.contains("library"), "{told}");
        }
        assert_eq!(take_news(home.path()), None, "it is told once");
    }

    #[test]
    fn a_panic_on_the_sound_librarys_thread_is_no_crash_and_does_not_hide_a_later_one() {
        use kira::backend::Backend;
        use kira::backend::mock::MockBackend;
        if let Some(home) = as_child() {
            let game = || {
                // kira panics if it is asked for sound before it has been started.
                let sound =
                    thread::spawn(|| MockBackend::setup(Default::default(), 128).unwrap().0.process());
                let synth =
                    thread::Builder::new().name("cpal_alsa_out".into()).spawn(|| panic!("a wrong note"));
                assert!(sound.join().is_err() && synth.unwrap().join().is_err());
                println!("news after the sound's panic: {:?}", take_news(&home));
                panic!("the wheels came off")
            };
            return drop(watch(Some(&home), game));
        }
        let home = TempDir::new().unwrap();
        let test =
            "crash::tests::a_panic_on_the_sound_librarys_thread_is_no_crash_and_does_not_hide_a_later_one";
        let printed = String::from_utf8(child(test, home.path()).output().unwrap().stdout).unwrap();
        assert!(printed.contains("news after the sound's panic: None"), "{printed}");
        let log = fs::read_to_string(&logs(&home.path().join(FOLDER))[0]).unwrap();
        assert!(log.contains("the wheels came off"), "{log}");
    }

    #[test]
    fn with_a_home_that_cannot_be_written_the_log_goes_elsewhere() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let log = leave_log(Some(&not_a_folder.path().join(FOLDER)), "details").unwrap();
        assert_eq!(fs::read_to_string(&log).unwrap(), "details");
        fs::remove_file(log).unwrap();
    }
}
