//! The command line. With no command it opens the menu, or in a server's folder is that server.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::time::Instant;

use hairpin_headless::{InviteArgs, Output, RaceArgs, ServerFolder};
use hairpin_room::{Profile, RoomConfig};
use hairpin_storage::{PlayerKey, home};
use hairpin_ui::t;
use hairpin_ui::translation::Language;

use crate::editor::preview::bench as editor_bench;
use crate::flow::{Context, Flow, Launch};
use crate::languages::Languages;
use crate::screens::{Join, Online, Welcome};
use crate::screenshot::{self, Size};
use crate::settings::{Records, Settings, Stored};
use crate::wording::Worded;
use crate::{bench, crash, outgauge, window};

/// A racing game. With no command it opens the menu, or in a folder with server.toml and server.key is that server.
#[derive(clap::Parser)]
#[command(name = "hairpin", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Open the game in a lobby that you host
    Host {
        #[command(flatten)]
        race: RaceArgs,
        #[command(flatten)]
        invite: InviteArgs,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Open the game in someone else's lobby
    Join {
        /// An invitation; or the host's IP address or name, with a port after a colon if it is not the usual one
        address: String,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Open the game's Online screen at a master
    Online {
        /// The master's IP address or name, with a port after a colon if it is not the usual one
        address: String,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Draw one frame of a race to a file, with no display
    Screenshot(screenshot::Args),
    /// Time the frames of a fixed race, with no display
    Bench(bench::Args),
    /// Time how soon the editor's picture follows an edit, with no display
    #[command(hide = true)]
    BenchEditor(editor_bench::Args),
    #[command(flatten)]
    Headless(hairpin_headless::Command),
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
struct WindowArgs {
    /// Your name, for this run only
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    /// The UDP port to host on; 0 lets the system choose [default: as last set in a lobby, or 24680]
    #[arg(long, value_name = "PORT")]
    port: Option<u16>,
    /// Use only this address of the computer; 127.0.0.1 keeps all traffic on it
    #[arg(long, value_name = "IP")]
    bind: Option<IpAddr>,
    /// The password to ask for as a host, or to give as a guest
    #[arg(long, value_name = "WORD", value_parser = hairpin_room::checked_password)]
    password: Option<String>,
    /// Send your car's speed, revs and gear to a dashboard or a shaker, in the OutGauge format, for this run only
    #[arg(long, value_name = "IP:PORT", value_parser = outgauge::address::parse)]
    telemetry: Option<SocketAddr>,
    /// The window's language, such as de or pt-BR, for this run only [default: as set, or the system's]
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// Open a window of this many pixels
    #[arg(long, value_name = "WxH")]
    window: Option<Size>,
}

impl Cli {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Some(command) = self.command else { return self.window.play_or_serve(self.output) };
        let WindowArgs {
            name: None,
            port: None,
            bind: None,
            password: None,
            telemetry: None,
            language: None,
            window: None,
        } = self.window
        else {
            anyhow::bail!("put the options after the command; see --help");
        };
        match command {
            Command::Host { race, invite, window } => {
                let options = race.room()?;
                window.play(self.output, |flow| {
                    race.files().for_each(|path| flow.cx.own_files.watch(path));
                    flow.cx.room_config.relay = invite.relay;
                    flow.cx.host(options);
                    if invite.invite {
                        flow.cx.invite();
                    }
                })
            }
            Command::Join { address, mut window } => {
                // It is that room's, and must not lock one that the player hosts later.
                let password = window.password.take().unwrap_or_default();
                window.play(self.output, |flow| {
                    let mut join = Join::new(&flow.cx);
                    join.connect(&address, &password, &mut flow.cx);
                    flow.open(join);
                })
            }
            Command::Online { address, window } => {
                window.play(self.output, |flow| flow.open(Online::new(Some(&address), &flow.cx)))
            }
            Command::Screenshot(args) => screenshot::run(&args),
            Command::Bench(args) => bench::run(&args, self.output),
            Command::BenchEditor(args) => editor_bench::run(&args, self.output),
            Command::Headless(command) => command.run(self.output),
        }
    }
}

/// Runs what has a window, and perhaps no console to fail in. It is given the game's folder.
fn on_the_desktop(
    output: Output,
    run: impl FnOnce(Option<&Path>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let home = home();
    // A script that reads JSON has nobody to press OK.
    crash::watch(home.as_deref(), || run(home.as_deref())).inspect_err(|error| {
        if !output.is_json() {
            crash::show_failure(error);
        }
    })
}

impl WindowArgs {
    /// Any option that only a player has makes it the game, wherever it is run.
    fn play_or_serve(self, output: Output) -> anyhow::Result<()> {
        let is_bare = matches!(
            self,
            Self {
                name: None,
                port: None,
                bind: None,
                password: None,
                telemetry: None,
                language: _,
                window: _
            }
        );
        match is_bare.then(ServerFolder::here).flatten() {
            Some(folder) => on_the_desktop(output, |home| {
                for trouble in self.languages(home)?.update("", Instant::now()).unwrap_or_default() {
                    tracing::warn!("{}", Language::english().during(|| trouble.worded()));
                }
                window::serve(folder, self.window.map(|size| size.0), output)
            }),
            None => self.play(output, |flow| {
                if let Some(welcome) = Welcome::if_due(&flow.cx) {
                    flow.open(welcome);
                }
            }),
        }
    }

    fn languages(&self, home: Option<&Path>) -> anyhow::Result<Languages> {
        let mut languages = Languages::new(sys_locale::get_locales(), home);
        self.language.iter().try_for_each(|tag| languages.force(tag))?;
        Ok(languages)
    }

    fn play(self, output: Output, begin: impl FnOnce(&mut Flow)) -> anyhow::Result<()> {
        on_the_desktop(output, |home| self.open(home, output, begin))
    }

    fn open(self, home: Option<&Path>, output: Output, begin: impl FnOnce(&mut Flow)) -> anyhow::Result<()> {
        window::free_memory::keep_little();
        let languages = self.languages(home)?;
        let key = PlayerKey::claim(home);
        let mut room = RoomConfig::new(key.identity(), Profile::default());
        (room.bind, room.password) = (self.bind, self.password.unwrap_or_default());
        let launch = Launch { room, name: self.name, port: self.port };
        let mut cx = match home {
            Some(home) => Context::new(launch, Stored::open(home), Stored::open(home)),
            None => Context::new(
                launch,
                Stored::in_memory(Settings::default()),
                Stored::in_memory(Records::default()),
            ),
        };
        cx.languages = languages;
        cx.follow_language(Instant::now());
        match home {
            Some(home) => cx.use_folder(home),
            None => cx.messages.tell(t!("dialog-nothing-saved"), t!("dialog-nothing-saved-why")),
        }
        if let Some(news) = home.and_then(crash::take_news) {
            cx.messages.tell(t!("crash-last-time"), news);
        }
        let mut flow = Flow::new(cx);
        flow.outgauge.wanted = self.telemetry;
        begin(&mut flow);
        window::run(flow, self.window.map(|size| size.0), output)
    }
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::*;

    #[test]
    fn the_documented_commands_parse() {
        Cli::command().debug_assert();
        let lines = [
            "hairpin",
            "hairpin --json --bind 127.0.0.1 --port 0 --window 640x360",
            "hairpin host --track orchard --car gt --laps 2 --ai 3 --mode race --port 25000 --name Ada",
            "hairpin join 192.168.1.20 --name Brice --json",
            "hairpin --telemetry 127.0.0.1:4444",
            "hairpin host --invite --relay 203.0.113.1:24689/0123456789abcdefghjkmnpqr0",
            "hairpin relay --dir relay --address 203.0.113.1 --port 25000",
            "hairpin online race.example.org:25000 --name Ada",
            "hairpin simulate --seed 1 --json",
            "hairpin server --port 0 --bind 127.0.0.1",
            "hairpin join 192.168.1.20 --language pt-BR",
            "hairpin track list",
        ];
        for line in lines {
            assert!(Cli::try_parse_from(line.split(' ')).is_ok(), "{line}");
        }
    }
}
