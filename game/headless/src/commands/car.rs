//! `car`: lists the cars, or measures one.

use hairpin_room::CarChoice;
use hairpin_sim::{CarSpec, RoadTest, built_in_cars};
use hairpin_storage::Library;
use serde_json::{Value, json};

use crate::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// List the built-in cars and your own
    List,
    /// Measure a car by driving it on a flat pad
    Test {
        /// A built-in car or a car file
        car: String,
    },
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    match &args.action {
        Action::List => {
            built_in_cars().iter().try_for_each(|car| list(car.id, output))?;
            super::list_own(Library::cars, |path| list(path, output));
            Ok(())
        }
        Action::Test { car } => test(car, output),
    }
}

fn list(name: &str, output: Output) -> anyhow::Result<()> {
    let car = CarChoice::find(name)?.spec()?;
    let text = format!("{name:<9} {:<10} {:<35}{}", car.name, outline(&car), car.description);
    output.emit("car", fields(name, &car), text);
    Ok(())
}

fn test(name: &str, output: Output) -> anyhow::Result<()> {
    let car = CarChoice::find(name)?.spec()?;
    let measured = RoadTest::run(&car);
    let RoadTest { zero_to_100_s, top_speed_kmh, braking_100_to_0_m, skidpad_g, .. } = measured;
    let RoadTest { wet_braking_100_to_0_m, wet_skidpad_g, .. } = measured;
    let mut fields = fields(name, &car);
    fields["zero_to_100_s"] = zero_to_100_s.map(hundredths).into();
    fields["top_speed_kmh"] = hundredths(top_speed_kmh).into();
    fields["braking_100_to_0_m"] = hundredths(braking_100_to_0_m).into();
    fields["skidpad_g"] = hundredths(skidpad_g).into();
    fields["wet_braking_100_to_0_m"] = hundredths(wet_braking_100_to_0_m).into();
    fields["wet_skidpad_g"] = hundredths(wet_skidpad_g).into();
    let lines = [
        format!("{}: {}", car.name, outline(&car)),
        format!("  0-100 km/h  {}", zero_to_100_s.map_or("never".to_owned(), |time| format!("{time:.1} s"))),
        format!("  top speed   {top_speed_kmh:.0} km/h"),
        format!("  100-0 km/h  {braking_100_to_0_m:.1} m, and {wet_braking_100_to_0_m:.1} m in the wet"),
        format!("  skidpad     {skidpad_g:.2} g, and {wet_skidpad_g:.2} g in the wet"),
    ];
    output.emit("car", fields, lines.join("\n"));
    Ok(())
}

fn outline(car: &CarSpec) -> String {
    format!("{:.0} kW, {:.0} kg, {}", car.engine.power_kw(), car.mass, car.drive())
}

/// `name` is what `--car` takes, and `title` what the game shows.
fn fields(name: &str, car: &CarSpec) -> Value {
    json!({
        "name": name,
        "title": car.name,
        "description": car.description,
        "power_kw": hundredths(car.engine.power_kw()),
        "mass_kg": hundredths(car.mass),
    })
}

fn hundredths(figure: f32) -> f64 {
    (f64::from(figure) * 100.0).round() / 100.0
}
