//! Hairpin, a desktop racing game.

// A double click opens no console.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod backstage;
mod bench;
mod camera;
mod cli;
#[cfg(windows)]
mod console;
mod controls;
mod crash;
mod flow;
mod quality;
mod scene;
mod screenshot;
mod settings;
mod shelf;
mod sound;
#[cfg(test)]
mod test_races;
mod ui;
mod window;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    console::attach();
    hairpin_headless::run_program(cli::Cli::run)
}
