//! A real `redis-server` for one test, on a socket of its own.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub(crate) struct Redis {
    folder: tempfile::TempDir,
    flags: &'static [&'static str],
    process: Child,
}

impl Redis {
    /// Returns once it answers.
    pub(crate) fn start(flags: &'static [&'static str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let redis = Self { process: Self::spawn(folder.path(), flags), flags, folder };
        redis.connect();
        redis
    }

    fn spawn(folder: &Path, flags: &[&str]) -> Child {
        let mut command = Command::new("redis-server");
        command.args(["--port", "0", "--save", "", "--unixsocket"]).arg(folder.join("socket")).args(flags);
        command.current_dir(folder).stdout(Stdio::null()).spawn().expect("scripts/test installs redis-server")
    }

    pub(crate) fn url(&self) -> String {
        format!("redis+unix://{}", self.folder.path().join("socket").display())
    }

    /// Waits until it has read its files.
    pub(crate) fn connect(&self) -> redis::Connection {
        let (client, since) = (redis::Client::open(self.url()).unwrap(), Instant::now());
        loop {
            match client.get_connection().and_then(|mut it| redis::cmd("DBSIZE").exec(&mut it).map(|()| it)) {
                Err(_) if since.elapsed() < Duration::from_secs(60) => {
                    std::thread::sleep(Duration::from_millis(10))
                }
                connection => return connection.unwrap(),
            }
        }
    }

    pub(crate) fn kill(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }

    /// Kills it, and starts another in its folder.
    pub(crate) fn restart(&mut self) {
        self.kill();
        self.process = Self::spawn(self.folder.path(), self.flags);
        self.connect();
    }
}

impl Drop for Redis {
    fn drop(&mut self) {
        self.kill();
    }
}
