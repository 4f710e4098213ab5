//! Pictures of the cars from six sides, for whoever is working on a body.

use std::env::var;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::ValueEnum;
use glam::{Affine3A, Quat, Vec3};
use hairpin_render::{
    Camera, DrawList, Environment, Frame, Gpu, Instance, Material, MeshData, Offscreen, Picture, Renderer,
    Rgb, Settings, Target, Viewport,
};
use hairpin_room::{CarChoice, Colour, Foil, Livery, Paintwork, Pattern, Rims};
use hairpin_sim::{CarSpec, Team, built_in_cars};

use super::pose::Pose;
use super::tier::Tier;
use super::{Car, Finishes, model_of};

const TILE: [u32; 2] = [640, 400];
const COLUMNS: u32 = 3;
/// The camera's position, and its field of view in degrees. The first is the chase camera's.
const VIEWS: [(Vec3, f32); 6] = [
    (Vec3::new(0.0, 1.9, 6.0), 27.0),
    (Vec3::new(4.6, 1.7, 5.8), 24.0),
    (Vec3::new(14.0, 1.0, 0.0), 14.0),
    (Vec3::new(0.0, 1.3, -7.0), 21.0),
    (Vec3::new(-4.8, 1.7, -5.6), 24.0),
    (Vec3::new(-6.0, 7.0, 2.5), 22.0),
];

/// Writes a picture of each built-in car to the folder `OUT`. `assets/bodies/README.md` has the other variables.
#[test]
#[ignore = "it draws pictures for scripts/gallery"]
fn draw_gallery() -> anyhow::Result<()> {
    let usual_out = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/gallery/portraits");
    let out = PathBuf::from(var("OUT").unwrap_or(usual_out.into()));
    let cars = var("CAR")
        .map_or_else(|_| built_in_cars().iter().map(|car| car.id.into()).collect(), |car| vec![car]);
    let number = var("NUMBER").map_or(Ok(24), |number| number.parse())?;
    let detail = var("DETAIL").map_or(Ok(Tier::Showpiece), |tier| Tier::from_str(&tier, true));
    let (detail, view) =
        (detail.map_err(anyhow::Error::msg)?, var("VIEW").ok().map(|view| view.parse()).transpose()?);
    fs::create_dir_all(&out)?;
    for car in cars {
        let choice = CarChoice::find(&car)?;
        let picture = draw(&Arc::new(choice.spec()?), number, detail, view)?;
        save(&picture, out.join(format!("{}.png", choice.id())))?;
    }
    Ok(())
}

/// Writes a sheet for each car, or for `CAR`, with every pattern and every rim and then the two teams. `VIEW` and
/// `DETAIL` are as for the portraits.
#[test]
#[ignore = "it draws pictures for scripts/gallery"]
fn draw_liveries() -> anyhow::Result<()> {
    const TILE: [u32; 2] = [300, 200];
    const GRID: [u32; 2] = [6, 4];
    let usual_out = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/gallery/liveries");
    let out = PathBuf::from(var("OUT").unwrap_or(usual_out.into()));
    let tier = var("DETAIL").map_or(Ok(Tier::Showpiece), |tier| Tier::from_str(&tier, true));
    let tier = tier.map_err(anyhow::Error::msg)?;
    let view: usize = var("VIEW").map_or(Ok(2), |view| view.parse())?;
    let view = *VIEWS.get(view.wrapping_sub(1)).context("VIEW is from 1 to 6")?;
    let gpu = Gpu::offscreen()?;
    let settings = if tier == Tier::Showpiece { Settings::HIGH } else { Settings::LOW };
    let mut renderer = Renderer::new(&gpu, settings);
    let sheet = Offscreen::new(&gpu, [0, 1].map(|axis| TILE[axis] * GRID[axis]))?;
    fs::create_dir_all(&out)?;
    for listed in built_in_cars().iter().filter(|listed| var("CAR").ok().is_none_or(|car| car == listed.id)) {
        let (spec, mut models) = (Arc::new(CarSpec::parse(listed.source)?), Vec::new());
        let teams = Pattern::ALL.map(|_| None).into_iter().chain(Team::BOTH.map(Some));
        for (index, team) in teams.enumerate() {
            let (pattern, rims) =
                (Pattern::ALL[index % Pattern::ALL.len()], Rims::ALL[index % Rims::ALL.len()]);
            let colour = team.map_or(Colour::PALETTE[index % Colour::PALETTE.len()], Colour::of_team);
            let pattern = if team == Some(Team::Peaks) { Pattern::Rays } else { pattern };
            let foil = Foil::ALL[index.saturating_sub(Pattern::FREE.len()) % Foil::ALL.len()];
            let livery = Livery { pattern, rims, foil, ..Livery::made_up(index as u64, colour) };
            let finishes = Finishes::of(Paintwork { colour, livery, number: 0 }, team);
            let model = model_of(&renderer, &spec, livery, team, &mut models);
            let car = Car::unnumbered(model, finishes, index as u8 + 1).prepared(&renderer);
            let ([width, height], index) = (TILE, index as u32);
            let tile = Viewport { x: index % GRID[0] * width, y: index / GRID[0] * height, width, height };
            photograph(&mut renderer, &car, tier, view, sheet.target().within(tile));
        }
        save(&sheet.read()?, out.join(format!("{}.png", listed.id)))?;
    }
    Ok(())
}

fn save(picture: &Picture, path: PathBuf) -> anyhow::Result<()> {
    let mut encoder = png::Encoder::new(File::create(path)?, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(&picture.rgba)?)
}

/// `view` picks one of the [`VIEWS`], from 1, to draw at twice the size.
fn draw(spec: &Arc<CarSpec>, number: u8, detail: Tier, view: Option<usize>) -> anyhow::Result<Picture> {
    let colour = Colour::PALETTE[usize::from(number) % Colour::PALETTE.len()];
    let gpu = Gpu::offscreen()?;
    let mut renderer = Renderer::new(&gpu, Settings::HIGH);
    let (views, [width, height], columns) = match view {
        Some(view) => (
            VIEWS.get(view.wrapping_sub(1)..view).context("VIEW is from 1 to 6")?,
            TILE.map(|side| 2 * side),
            1,
        ),
        None => (&VIEWS[..], TILE, COLUMNS),
    };
    let sheet = Offscreen::new(&gpu, [width * columns, height * views.len() as u32 / columns])?;

    let car =
        Car::new(&renderer, spec, Paintwork { colour, number, ..Paintwork::default() }, &mut Vec::new());
    for (index, &view) in (0..).zip(views) {
        let tile = Viewport { x: index % columns * width, y: index / columns * height, width, height };
        photograph(&mut renderer, &car, detail, view, sheet.target().within(tile));
    }
    Ok(sheet.read()?)
}

fn photograph(
    renderer: &mut Renderer,
    car: &Car,
    tier: Tier,
    (position, fov): (Vec3, f32),
    target: Target<'_>,
) {
    let mut ground = MeshData::new();
    let corners =
        [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, z)| Vec3::new(x, 0.0, z) * 60.0);
    ground.polygon(&corners, Material::Matte.of(Rgb::hex(0x626268)));
    let mut list = DrawList::default();
    list.add(&renderer.upload(&ground), Instance { casts_shadow: false, ..Instance::at(Affine3A::IDENTITY) });
    car.submit(&Pose::parked(&car.model.fit, Quat::IDENTITY), tier, 1.0, None, &mut list);

    // The views frame a car that is 4.6 m long or 1.45 m high.
    let size = car.model.fit.size;
    let scale = (size.z / 4.6).max(size.y / 1.45);
    let camera = Camera::looking_at(position * scale, Vec3::Y * 0.45 * scale, fov.to_radians());
    let environment = &Environment::default();
    renderer.draw(
        &Frame { overview: None, camera: &camera, environment, scenery: None, list: &list, seconds: 0.0 },
        target,
    );
}
