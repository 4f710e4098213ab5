//! Pictures of tracks as the editor shows them, for whoever is working on that view.

use std::env::var;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use glam::{Quat, Vec3, Vec3Swizzles};
use hairpin_render::{Camera, Gpu, Offscreen, Renderer, Settings, Viewport};
use hairpin_room::{Colour, DriverPose, Friend, Paintwork, Profile, TestDrive, TrackChoice};
use hairpin_sim::{Aids, Input, Track};

use super::{LiveScene, Traffic, Viewpoint};

const TILE: [u32; 2] = [1280, 720];
/// Metres from the start line, and degrees above the horizon.
const VIEWS: [(f32, f32); 6] =
    [(40.0, 60.0), (200.0, 40.0), (700.0, 55.0), (900.0, 89.0), (700.0, 12.0), (3500.0, 35.0)];

/// Writes a sheet for each of the `TRACKS` to the folder `OUT`, on Low unless `HIGH` is set.
#[test]
#[ignore = "it only draws pictures"]
fn draw_overviews() -> anyhow::Result<()> {
    let usual_out = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/gallery/overviews");
    let (out, gpu) = (PathBuf::from(var("OUT").unwrap_or(usual_out.into())), Gpu::offscreen()?);
    let mut renderer = Renderer::new(&gpu, if var("HIGH").is_ok() { Settings::HIGH } else { Settings::LOW });
    fs::create_dir_all(&out)?;
    for name in var("TRACKS").unwrap_or("farm".into()).split(' ') {
        let choice = TrackChoice::find(name)?;
        let track = Arc::new(Track::draft(&choice.spec()?).0.context("it cannot be built")?);
        let (sheet, mut scene) = (Offscreen::new(&gpu, [TILE[0] * 2, TILE[1] * 3])?, LiveScene::default());
        let start = track.road().sections()[track.road().start()].centre;
        let mut drive = TestDrive::new(TestDrive::prepare(track.clone(), &Profile::default())?);
        drive.drive_from(start);
        (0..120).for_each(|_| drive.advance(0.1, Input::from_axes(0.0, 1.0, 0.0), Aids::STANDARD));
        drive.stop();
        let pose = Some(DriverPose { position: start + Vec3::Y * 0.5, ..DriverPose::default() });
        let frame = drive.frame(
            [Friend {
                paintwork: Paintwork { colour: Colour::PALETTE[1], ..Paintwork::default() },
                car: "gt",
                pose,
            }]
            .into_iter(),
        );
        let traffic =
            Traffic { info: drive.info(), frame: &frame, marks: drive.marks(), braking_line: false };
        scene.follow(track.clone(), 0);
        for (index, (distance, pitch)) in (0..).zip(VIEWS) {
            let middle = track.road().sections().iter().map(|section| section.centre).sum::<Vec3>()
                / track.road().sections().len() as f32;
            let place = if distance > 500.0 { middle } else { start };
            let focus = place.with_y(track.world().terrain().top(place.xz()));
            let eye = focus + Quat::from_rotation_x(-pitch.to_radians()) * Vec3::Z * distance;
            let viewpoint = Viewpoint { camera: Camera::looking_at(eye, focus, 0.87), focus, driver: None };
            while !(scene.load(&renderer, &viewpoint, 1.0) && scene.is_exact()) {
                std::thread::sleep(Duration::from_millis(10));
            }
            let [width, height] = TILE;
            let tile = Viewport { x: index % 2 * width, y: index / 2 * height, width, height };
            let (mut stats, mut fastest) = (Default::default(), Duration::MAX);
            for _ in 0..3 {
                let began = Instant::now();
                stats = scene.draw(&mut renderer, &viewpoint, Some(traffic), sheet.target().within(tile));
                gpu.wait()?;
                fastest = fastest.min(began.elapsed());
            }
            println!("{name} from {distance} m: {fastest:.0?}, {stats:?}");
        }
        let picture = sheet.read()?;
        let file = File::create(out.join(format!("{}.png", choice.id())))?;
        let mut encoder = png::Encoder::new(file, picture.width, picture.height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&picture.rgba)?;
    }
    Ok(())
}
