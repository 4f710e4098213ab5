//! `car`: lists the cars, or measures one.

use hairpin_sim::built_in_cars;
use serde_json::json;

use crate::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// List the built-in cars
    List,
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    match &args.action {
        Action::List => {
            built_in_cars().iter().for_each(|car| output.emit("car", json!({ "name": car.id }), car.id))
        }
    }
    Ok(())
}
