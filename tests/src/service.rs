//! A master in a folder of its own, and the servers and bots that go with it.

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::program::PATIENCE;
use crate::{Program, executable};

pub struct Service {
    pub master: Program,
    pub address: String,
    home: TempDir,
}

impl Service {
    /// `arguments` are the master's.
    pub fn start(arguments: &str) -> Self {
        let home = tempfile::tempdir().expect("a temporary folder");
        let mut master =
            run_in(&home, &format!("master --dir master --bind 127.0.0.1 --port 0 {arguments}"), &[]);
        Self { address: format!("127.0.0.1:{}", master.port()), master, home }
    }

    /// The path of something in the folder where every process runs. The master's own is `master`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn run(&self, arguments: &str) -> Program {
        run_in(&self.home, arguments, &[])
    }

    /// Starts the master again where it was, with no server of its own.
    pub fn restart_master(&mut self) {
        self.master.kill();
        let port = self.address.rsplit(':').next().expect("it has a port");
        self.master = self.run(&format!("master --dir master --bind 127.0.0.1 --port {port} --servers 0"));
        self.master.port();
    }

    /// A server on the test track with no AI, which the master has listed.
    pub fn server(&self, name: &str, arguments: &str) -> Program {
        self.server_with(name, &format!("--port 0 {arguments}"), &[])
    }

    pub fn server_with(&self, name: &str, arguments: &str, variables: &[(&str, String)]) -> Program {
        let common = "server --config master/server.toml --track test --ai 0";
        let mut server = run_in(&self.home, &format!("{common} --name {name} {arguments}"), variables);
        server.wait_until("the listing", |line| line["listed"] == true);
        server
    }

    pub fn bots(&self, arguments: &str) -> Program {
        self.run(&format!("bot --master {} {arguments}", self.address))
    }

    /// Asks the master until it lists just these servers, with so many players each.
    #[track_caller]
    pub fn wait_for_loads(&self, wanted: &[(&str, u64)]) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let status = self.run(&format!("status {}", self.address)).wait_for("status");
            let servers = status["servers"].as_array().into_iter().flatten();
            let mut loads = Vec::from_iter(
                servers.filter_map(|server| server["name"].as_str().zip(server["players"].as_u64())),
            );
            loads.sort_unstable();
            if loads == wanted {
                return status;
            }
            assert!(Instant::now() < deadline, "waited in vain for {wanted:?}; the last was {status}");
            std::thread::sleep(Duration::from_millis(200));
        }
    }
}

fn run_in(home: &TempDir, arguments: &str, variables: &[(&str, String)]) -> Program {
    let mut command = Command::new(executable("hairpin-headless"));
    command.arg("--json").args(arguments.split_whitespace()).envs(variables.iter().cloned());
    Program::spawn(command.env("HAIRPIN_HOME", home.path()).current_dir(home.path()))
}
