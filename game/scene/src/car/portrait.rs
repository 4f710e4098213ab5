//! The `portrait` command: one car from six sides, for whoever is working on a body.

use std::path::PathBuf;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};
use hairpin_render::{
    Camera, DrawList, Environment, Frame, Gpu, Instance, Material, MeshData, Offscreen, Picture, Renderer,
    Rgb, Settings, Viewport,
};
use hairpin_room::{CarChoice, Colour};

use super::Car;
use super::pose::Pose;
use super::tier::Tier;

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

#[derive(clap::Args)]
pub struct Args {
    /// A built-in car's name, or a car file
    #[arg(long, default_value = "gt")]
    car: String,
    /// The race number, which also picks the colour
    #[arg(long, default_value_t = 24)]
    number: u8,
    /// The level of detail
    #[arg(long, value_enum, default_value = "showpiece")]
    detail: Tier,
    /// Draws only this one of the six views, from 1, at twice the size
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=6))]
    view: Option<u8>,
    /// The PNG file to write
    #[arg(long)]
    pub out: PathBuf,
}

pub fn draw(args: &Args) -> anyhow::Result<Picture> {
    let spec = Arc::new(CarChoice::find(&args.car)?.spec()?);
    let colour = Colour::PALETTE[usize::from(args.number) % Colour::PALETTE.len()];
    let gpu = Gpu::offscreen()?;
    let mut renderer = Renderer::new(&gpu, Settings::HIGH);
    let (views, [width, height], columns) = match args.view {
        Some(view) => (&VIEWS[usize::from(view) - 1..][..1], TILE.map(|side| 2 * side), 1),
        None => (&VIEWS[..], TILE, COLUMNS),
    };
    let sheet = Offscreen::new(&gpu, [width * columns, height * views.len() as u32 / columns])?;

    let mut ground = MeshData::new();
    let corners =
        [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, z)| Vec3::new(x, 0.0, z) * 60.0);
    ground.polygon(&corners, Material::Matte.of(Rgb::hex(0x626268)));
    let mut list = DrawList::default();
    list.add(&renderer.upload(&ground), Instance { casts_shadow: false, ..Instance::at(Affine3A::IDENTITY) });
    let car = Car::new(&renderer, &spec, colour, args.number, &mut Vec::new());
    car.submit(&Pose::parked(&car.model.fit, Quat::IDENTITY), args.detail, 1.0, None, &mut list);

    for (index, &(position, fov)) in (0..).zip(views) {
        let camera = Camera::looking_at(position, Vec3::Y * 0.45, fov.to_radians());
        let tile = Viewport { x: index % columns * width, y: index / columns * height, width, height };
        let frame = Frame {
            camera: &camera,
            environment: &Environment::default(),
            scenery: None,
            list: &list,
            seconds: 0.0,
        };
        renderer.draw(&frame, sheet.target().within(tile));
    }
    Ok(sheet.read()?)
}
