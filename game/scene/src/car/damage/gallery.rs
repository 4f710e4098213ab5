//! Pictures of every car, battered and dirty, and of a crash and the pit stop after it.

use std::env::var;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};
use hairpin_render::{
    Camera, DrawList, Environment, Frame, Gpu, Instance, Material, MeshData, Offscreen, Renderer, Rgb,
    Settings, Viewport,
};
use hairpin_room::{Colour, Livery, LocalMatch, Paintwork, RaceOptions, TrackChoice};
use hairpin_sim::{
    CarId, CarSpec, Damage, DamageRule, Dirt, Input, Landscape, TICK_RATE, TICK_SECONDS, Telemetry,
    built_in_cars,
};

use super::{Coat, Schedule};
use crate::camera::{CameraControls, CameraMode, CameraRig};
use crate::car::Car;
use crate::car::pose::Pose;
use crate::car::tier::Tier;
use crate::{Scene, SceneData};

const TILE: [u32; 2] = [480, 300];
const CHASE: Vec3 = Vec3::new(0.0, 1.9, 6.0);
const BEHIND: Vec3 = Vec3::new(4.6, 1.7, 5.8);
const AHEAD: Vec3 = Vec3::new(4.8, 1.9, -5.6);

/// The camera, the dents, the scrapes, and the mud and dust of a picture.
type State = (Vec3, [u8; 8], [u8; 8], [u8; 2]);

const STATES: [State; 8] = [
    (CHASE, [0, 0, 0, 48, 32, 0, 0, 0], [0, 0, 0, 120, 40, 0, 0, 0], [0, 0]),
    (CHASE, [0, 0, 0, 0, 130, 150, 0, 0], [0, 0, 0, 0, 160, 200, 0, 0], [0, 0]),
    (BEHIND, [0, 20, 70, 40, 0, 0, 0, 0], [0, 200, 255, 200, 0, 0, 0, 0], [0, 0]),
    (AHEAD, [170, 200, 30, 0, 0, 0, 0, 0], [200, 255, 60, 0, 0, 0, 0, 0], [0, 0]),
    (CHASE, [0; 8], [0; 8], [0, 120]),
    (BEHIND, [0; 8], [0; 8], [45, 0]),
    (BEHIND, [0; 8], [0; 8], [220, 0]),
    (BEHIND, [90, 40, 210, 160, 200, 0, 0, 0], [100, 60, 255, 255, 255, 0, 0, 0], [60, 90]),
];

fn settings() -> Settings {
    if var("QUALITY").is_ok_and(|it| it == "low") { Settings::LOW } else { Settings::HIGH }
}

fn save(sheet: &Offscreen, name: &str) -> anyhow::Result<()> {
    let usual_out = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/gallery/damage");
    let (out, picture) = (PathBuf::from(var("OUT").unwrap_or(usual_out.into())), sheet.read()?);
    fs::create_dir_all(&out)?;
    let mut encoder =
        png::Encoder::new(File::create(out.join(format!("{name}.png")))?, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(&picture.rgba)?)
}

/// Writes a sheet for each built-in car, or for `CAR`, to the folder `OUT`. `QUALITY` may be `low`.
#[test]
#[ignore = "it draws pictures for scripts/gallery"]
fn draw_gallery() -> anyhow::Result<()> {
    let settings = settings();
    let gpu = Gpu::offscreen()?;
    let (mut renderer, [width, height]) = (Renderer::new(&gpu, settings), TILE);
    let (sheet, tier) = (Offscreen::new(&gpu, [4 * width, 2 * height])?, Tier::best(settings));
    let mut ground = MeshData::new();
    let corners =
        [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, z)| Vec3::new(x, 0.0, z) * 60.0);
    ground.polygon(&corners, Material::Matte.of(Rgb::hex(0x626268)));
    let ground = renderer.upload(&ground);

    let wanted = built_in_cars()
        .iter()
        .zip(Colour::PALETTE)
        .filter(|(car, _)| var("CAR").ok().is_none_or(|id| id == car.id));
    for (built_in, colour) in wanted {
        let spec = Arc::new(CarSpec::parse(built_in.source)?);
        let paintwork = Paintwork { colour, livery: Livery::default(), number: 24 };
        let mut car = Car::new(&renderer, &spec, paintwork, &mut Vec::new());
        let scale = (spec.size.z / 4.6).max(spec.size.y / 1.45);
        for (index, (eye, dents, scrapes, [mud, dust])) in (0..).zip(STATES) {
            let (damage, dirt) = (Damage { dents, wear: 0 }, Dirt { mud, dust, snow: 0 });
            let mut list = DrawList::default();
            list.add(&ground, Instance { casts_shadow: false, ..Instance::at(Affine3A::IDENTITY) });
            Schedule::default().show(&renderer, &mut car, damage, tier);
            car.submit(&Pose::parked(&car.model.fit, Quat::IDENTITY), tier, 1.0, None, &mut list);
            let telemetry = Telemetry { damage, scrapes, dirt, ..Telemetry::default() };
            if let Some(coat) = Coat::of(&telemetry, Landscape::Canyon, tier, 0.0) {
                coat.submit(&car.model.fit, tier, 1, &mut list);
            }
            let camera = &Camera::looking_at(eye * scale, Vec3::Y * 0.5 * scale, 24f32.to_radians());
            let (environment, list) = (&Environment::default(), &list);
            let frame = Frame { camera, environment, scenery: None, list, seconds: 0.0, overview: None };
            let tile = Viewport { x: index % 4 * width, y: index / 4 * height, width, height };
            renderer.draw(&frame, sheet.target().within(tile));
        }
        save(&sheet, &format!("damaged-{}", built_in.id))?;
    }
    Ok(())
}

/// The front of the field swerves, the rest run into it, and the most dented car is followed through its stop. `TRACK` may
/// name a circuit.
#[test]
#[ignore = "it draws pictures for scripts/gallery"]
fn draw_gallery_of_a_pit_stop() -> anyhow::Result<()> {
    const CRASH: std::ops::Range<u32> = 9 * TICK_RATE..13 * TICK_RATE;
    let (track, [width, height]) = (var("TRACK").unwrap_or("orchard".into()), [640, 360]);
    let mut options = RaceOptions::default();
    (options.track, options.damage) = (TrackChoice::find(&track)?, DamageRule::Full);
    (options.ai_count, options.laps) = (12, 30);
    let start = || LocalMatch::new(&options, 1);
    let step = |race: &mut LocalMatch| match CRASH.contains(&race.tick().0) {
        true => race.step_driven(|car| match car.0 {
            ..4 => Input::from_axes(if car.0 % 2 == 0 { 1.0 } else { -1.0 }, 0.0, 1.0),
            _ => Input::from_axes(0.0, 1.0, 0.0),
        }),
        false => race.step(),
    };
    let mut race = start()?;
    (0..CRASH.end).for_each(|_| step(&mut race));
    let worst = race.frame(1.0).cars.into_iter().max_by_key(|car| car.damage.wear);
    let (followed, mut race) = (worst.map_or(CarId(0), |car| car.id), start()?);

    let (gpu, info) = (Gpu::offscreen()?, race.info().clone());
    let (mut renderer, sheet) =
        (Renderer::new(&gpu, settings()), Offscreen::new(&gpu, [3 * width, 3 * height])?);
    let (mut scene, mut rig) =
        (Scene::new(&renderer, &info, SceneData::new(&info.track)), CameraRig::new(CameraMode::Chase));
    scene.follow(followed);
    let ahead = |car: &Telemetry| {
        info.race.pit_box().and_then(|it| it.metres_ahead_of(info.track.road(), car.distance))
    };
    /// The least number of ticks after the one before, and what it then waits for.
    type Moment<'a> = (u32, &'a dyn Fn(&Telemetry) -> bool);
    let moments: [Moment; 9] = [
        (CRASH.start, &|car| car.damage.needs_repair()),
        (20, &|_| true),
        (40, &|_| true),
        (10 * TICK_RATE, &|_| true),
        (0, &|car| ahead(car) < Some(110.0)),
        (0, &|car| ahead(car) < Some(28.0)),
        (0, &|car| car.repair > 0.1),
        (0, &|car| car.repair == 1.0),
        (3 * TICK_RATE, &|_| true),
    ];
    for (index, (ticks, has_come)) in (0..).zip(moments) {
        let earliest = race.tick().0 + ticks;
        loop {
            anyhow::ensure!(race.tick().0 < 300 * TICK_RATE, "picture {index} never came");
            step(&mut race);
            let frame = race.frame(1.0);
            let camera = rig.update(&info, &frame, followed, CameraControls::default(), TICK_SECONDS);
            if race.tick().0 >= earliest && has_come(&frame.cars[followed.index()]) {
                let tile = Viewport { x: index % 3 * width, y: index / 3 * height, width, height };
                scene.draw(&mut renderer, &frame, &camera, sheet.target().within(tile));
                break;
            }
            scene.skip(&frame);
        }
    }
    save(&sheet, &format!("pit-stop-{track}"))
}
