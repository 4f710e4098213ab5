//! Hairpin, a desktop racing game.

mod backstage;
mod bench;
mod camera;
mod cli;
mod controls;
mod crash;
mod flow;
mod quality;
mod scene;
mod screenshot;
mod settings;
mod shelf;
mod sound;
mod ui;
mod window;

fn main() -> std::process::ExitCode {
    hairpin_headless::run_program(cli::Cli::run)
}
