//! The hidden `screens` command: every screen in a typical state, as pictures.

pub(crate) mod cast;
mod files;
mod modes;
mod online;
pub(crate) mod samples;
mod track_day;

use std::path::PathBuf;

use anyhow::Context;
use hairpin_render::{Gpu, Offscreen, Renderer};

use self::cast::{Cast, Moment};
use self::samples::{Behind, SAMPLES};
use super::painter::Painter;
use super::panes;
use super::screens::menu;
use super::shapes;
use crate::camera::CameraMode;
use crate::quality::Quality;
use crate::scene::car::Showroom;
use crate::scene::{Blueprint, Scene};
use crate::screenshot::{Size, save_png};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    size: Size,
    #[arg(long, default_value = "high")]
    quality: Quality,
    /// Only the screens whose names contain one of these
    only: Vec<String>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    /// When the car on its stage shows its front and its side.
    const SHOWROOM_SECONDS: f32 = 0.5;
    let gpu = Gpu::offscreen()?;
    let mut renderer = Renderer::new(&gpu, args.quality.settings(1.0));
    let canvas = Offscreen::new(&gpu, args.size.0)?;
    let cast = Cast::new(hairpin_room::TrackChoice::default())?;
    let mut scene = Scene::new(&renderer, &cast.info, Blueprint::new(&cast.info.track));
    let mut day_scene = None;
    let mut showroom = Showroom::new(&renderer);
    std::fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot make the folder {}", args.out.display()))?;

    let wanted = |name: &str| args.only.is_empty() || args.only.iter().any(|part| name.contains(part));
    for sample in SAMPLES.iter().filter(|sample| wanted(sample.name)) {
        match sample.behind {
            Behind::Nothing => {}
            Behind::Showroom => {
                let car = &cast.catalogue.car(&cast.settings.driver.car, None).spec;
                let colour = hairpin_room::Colour(cast.settings.driver.colour);
                showroom.draw(&mut renderer, car, colour, 1, SHOWROOM_SECONDS, canvas.target());
            }
            Behind::Exhibition => {
                let camera = menu::make_room(cast.camera(Moment::SecondLap, CameraMode::Tv));
                scene.draw(&mut renderer, cast.frame(Moment::SecondLap), &camera, canvas.target());
            }
            Behind::Split(moment, layout) => {
                let whole = canvas.target();
                for (index, (_, camera)) in
                    samples::split_views(&cast, moment, layout).into_iter().enumerate()
                {
                    let target = whole.within(layout.viewport(index, whole.viewport));
                    let camera = panes::refit(camera, target.viewport.aspect());
                    scene.draw(&mut renderer, cast.frame(moment), &camera, target);
                }
            }
            Behind::TrackDay => {
                let day = &cast.track_day;
                let build = || Scene::new(&renderer, &day.info, Blueprint::new(&day.info.track));
                day_scene.get_or_insert_with(build).draw(
                    &mut renderer,
                    &day.frame,
                    &day.camera(),
                    canvas.target(),
                );
            }
            Behind::Race(moment, mode) => {
                scene.draw(&mut renderer, cast.frame(moment), &cast.camera(moment, mode), canvas.target());
            }
        }
        let scale = if let Behind::Split(..) = sample.behind { panes::interface_scale(1.0) } else { 1.0 };
        Painter::new(&gpu).paint_still_at(scale, canvas.target().view, |ui| {
            shapes::veil(ui, f32::from(sample.behind == Behind::Nothing));
            sample.show(ui, &cast);
        });
        save_png(&canvas.read()?, &args.out.join(format!("{}.png", sample.name)))?;
    }
    Ok(())
}
