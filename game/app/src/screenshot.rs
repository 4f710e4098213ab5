//! The `screenshot` command: a frame of an AI race as the game would draw it, with no display.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Context;
use hairpin_headless::RaceArgs;
use hairpin_render::{Camera, FrameStats, Gpu, Offscreen, Picture, Renderer};
use hairpin_room::{LocalMatch, RaceFrame, RaceOptions};
use hairpin_scene::camera::{CameraControls, CameraMode, CameraRig};
use hairpin_scene::{Instruments, MirrorUse, Scene, SceneData};
use hairpin_sim::{CarId, TICK_RATE, TICK_SECONDS};
use hairpin_storage::write_atomically;

use crate::quality::Quality;

/// An hour of racing.
const LATEST_TICK: u32 = 3600 * TICK_RATE;
/// Ticks before a picture whose smoke and skid marks are in it.
const RUN_UP: u32 = 8 * TICK_RATE;
const LONGEST_SIDE: u32 = 7680;

/// Pixels across and down, written `1280x720`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size(pub(crate) [u32; 2]);

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |side: &str| side.trim().parse().ok().filter(|pixels| (1..=LONGEST_SIDE).contains(pixels));
        let size =
            text.split_once(['x', 'X']).and_then(|(width, height)| Some(Self([side(width)?, side(height)?])));
        size.ok_or(format!("write it like 1280x720, with each side from 1 to {LONGEST_SIDE}"))
    }
}

/// Which AI race is drawn, and how.
#[derive(clap::Args)]
pub(crate) struct ViewArgs {
    #[command(flatten)]
    pub(crate) race: RaceArgs,
    /// The same seed gives the same race
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The point of view
    #[arg(long, value_enum, default_value_t)]
    camera: CameraMode,
    /// With which cameras there is a rear-view mirror
    #[arg(long, value_enum, default_value_t)]
    mirror: MirrorUse,
    /// The car to follow, by its place on the grid [default: one in the middle]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    follow: Option<u16>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    pub(crate) size: Size,
    /// The preset [default: high for a screenshot, and the adapter's own for a benchmark]
    #[arg(long, value_enum)]
    pub(crate) quality: Option<Quality>,
}

/// An AI race with a camera on it.
pub(crate) struct OffscreenRace {
    pub(crate) renderer: Renderer,
    race: LocalMatch,
    scene: Scene,
    canvas: Offscreen,
    rig: CameraRig,
    mode: CameraMode,
    controls: CameraControls,
    followed: CarId,
}

impl OffscreenRace {
    pub(crate) fn new(
        gpu: &Gpu,
        view: &ViewArgs,
        options: &RaceOptions,
        quality: Quality,
    ) -> anyhow::Result<Self> {
        let race = LocalMatch::new(options, view.seed)?;
        let cars = race.info().entrants.len() as u16;
        let place = view.follow.unwrap_or(cars / 2 + 1);
        anyhow::ensure!(place <= cars, "there are only {cars} cars, so give --follow from 1 to {cars}");
        let canvas = Offscreen::new(gpu, view.size.0)?;
        let renderer = Renderer::new(gpu, quality.settings(1.0));
        let scene = Scene::new(
            &renderer,
            race.info(),
            SceneData::for_settings(&race.info().track, renderer.settings()),
        );
        Ok(Self {
            renderer,
            race,
            scene,
            canvas,
            rig: CameraRig::new(view.camera),
            mode: view.camera,
            // A driver's head moves, as it does by default in the window.
            controls: CameraControls {
                shake: view.camera == CameraMode::Cockpit,
                mirror: view.mirror,
                ..CameraControls::default()
            },
            followed: CarId(place - 1),
        })
    }

    /// Runs the race on to a tick, or to its end if that comes first.
    pub(crate) fn run_to(&mut self, tick: u32) {
        while self.race.tick().0 < tick && !self.race.is_over() {
            self.race.step();
            if (1..RUN_UP).contains(&(tick - self.race.tick().0)) {
                let (frame, _) = self.look();
                self.scene.skip(&frame);
            }
        }
    }

    /// Makes the land round the followed car, which the window does on other threads.
    pub(crate) fn load_land(&mut self) {
        if let Some((_, car)) = self.race.frame(1.0).car(self.followed) {
            self.scene.load_around(&self.renderer, car.position);
        }
    }

    fn look(&mut self) -> (RaceFrame, Camera) {
        let frame = self.race.frame(1.0);
        let camera = self.rig.update(self.race.info(), &frame, self.followed, self.controls, TICK_SECONDS);
        (frame, camera)
    }

    pub(crate) fn draw(&mut self, hud: bool) -> FrameStats {
        let (frame, camera) = self.look();
        self.scene.follow(self.followed);
        let instruments = Instruments::of(&frame, self.followed, self.mode, self.controls);
        self.scene.show_instruments(instruments);
        let camera = instruments.widened(camera, self.canvas.target().viewport.aspect()).unwrap_or(camera);
        self.scene.mark_next_gate(self.race.info(), &frame, self.followed);
        let stats = self.scene.draw(&mut self.renderer, &frame, &camera, self.canvas.target());
        if hud {
            crate::hud::paint(
                self.renderer.gpu(),
                self.canvas.target(),
                self.race.info(),
                &frame,
                self.followed,
                (&camera, instruments),
            );
        }
        stats
    }
}

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    view: ViewArgs,
    /// The moment, in sixtieths of a second from the start of the countdown
    #[arg(long, value_name = "N", default_value_t = 900, value_parser = clap::value_parser!(u32).range(..=i64::from(LATEST_TICK)))]
    tick: u32,
    /// Take this many pictures, numbered F-001.png and so on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=999))]
    frames: u32,
    /// Ticks from one of those pictures to the next
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(LATEST_TICK)))]
    every: u32,
    /// Leave the HUD out
    #[arg(long)]
    no_hud: bool,
    /// The file to write
    #[arg(long, value_name = "F.png")]
    out: PathBuf,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let options = args.view.race.ai_race()?;
    let mut race = OffscreenRace::new(
        &Gpu::offscreen()?,
        &args.view,
        &options,
        args.view.quality.unwrap_or(Quality::High),
    )?;
    for number in 1..=args.frames {
        race.run_to(args.tick + (number - 1) * args.every);
        race.draw(!args.no_hud);
        let path = if args.frames == 1 { args.out.clone() } else { numbered(&args.out, number) };
        save_png(&race.canvas.read()?, &path)?;
    }
    Ok(())
}

fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number:03}.png"));
    path.with_file_name(name)
}

pub(crate) fn save_png(picture: &Picture, path: &Path) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.rgba)?;
    writer.finish()?;
    write_atomically(path, &bytes)
        .with_context(|| format!("cannot write {}; choose another place for it", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_or_refused() {
        assert_eq!("1280x720".parse(), Ok(Size([1280, 720])));
        assert_eq!("1 X 7680".parse(), Ok(Size([1, 7680])));
        for bad in ["", "x", "1280", "0x720", "-1x2", "7681x1", "1x2x3", "99999999999x1", "१x१"] {
            assert!(bad.parse::<Size>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_run_of_pictures_is_numbered_beside_the_file_named() {
        assert_eq!(numbered(Path::new("shots/lap.1.png"), 12), Path::new("shots/lap.1-012.png"));
    }
}
