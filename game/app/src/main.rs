//! Hairpin, a desktop racing game.

// A double click opens no console.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod bench;
mod cli;
#[cfg(windows)]
mod console;
mod crash;
mod editor;
mod flow;
mod hud;
mod job;
mod languages;
mod outgauge;
mod quality;
mod race_view;
mod replay_store;
mod screens;
mod screenshot;
mod settings;
mod ui;
mod window;
mod wording;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    console::attach();
    hairpin_headless::run_program(cli::Cli::run)
}
