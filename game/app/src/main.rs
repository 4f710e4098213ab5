//! Hairpin, a desktop racing game.

mod bench;
mod camera;
mod quality;
mod scene;
mod screenshot;
mod sound;

use clap::Parser;

#[derive(Parser)]
enum Command {
    Screenshot(screenshot::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Screenshot(args) => screenshot::run(&args),
    }
}
