//! The `bench-editor` command: how soon the editor's picture follows an edit, on a track and on one ten times as long.
//!
//! It does all that the window does for an edit, sixty times a second, except to draw.

use std::fmt::Write;
use std::time::{Duration, Instant};

use anyhow::Context;
use glam::{Vec2, Vec3};
use hairpin_content::{Edit, Item, ItemId, LandKeys, PointId, SceneryKeys, SceneryKind, TrackDocument};
use hairpin_headless::Output;
use hairpin_render::{Camera, Gpu, Renderer};
use hairpin_room::{Draft, Profile};
use hairpin_scene::Viewpoint;
use serde_json::json;

use super::Preview;
use crate::bench::Series;
use crate::quality::Quality;

const FRAME: Duration = Duration::from_micros(16_667);
/// The road winds to and fro in rows of this many points, which are this many metres apart along and across.
const ROW: usize = 51;
const PITCH: Vec2 = Vec2::new(90.0, 900.0);
/// Points of the two tracks, which makes about 5 km and 50 km, and the one that is edited.
const POINTS: [usize; 2] = [ROW, 9 * ROW - 7];
const EDITED: usize = 25;
const EDITS: [&str; 3] = ["move a point", "raise land", "place scenery"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Edits of each kind to measure
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..=100))]
    edits: u16,
    /// Metres from the camera to the place that is edited
    #[arg(long, value_name = "M", default_value_t = 250, value_parser = clap::value_parser!(u16).range(15..=8000))]
    distance: u16,
    /// The preset
    #[arg(long, value_enum, default_value_t = Quality::High)]
    quality: Quality,
}

/// One figure for each edit, in milliseconds.
#[derive(Default)]
struct Times {
    /// Until the road and the land are shown, and the scenery too.
    ground: Series,
    all: Series,
    /// The CPU time of all threads until then.
    cpu: Series,
    /// The longest that a frame held the window's thread, until nothing was left to do, and the most CPU time that it
    /// took there. Other programs can lengthen only the first.
    held: Series,
    held_cpu: Series,
}

struct Session<'a> {
    renderer: &'a Renderer,
    draft: Draft,
    preview: Preview,
    viewpoint: Viewpoint,
}

/// Of the whole process, to 10 ms. Unlike the sum over its threads, it counts those that have ended. `None` where the
/// system is not Linux.
fn process_cpu_time() -> Option<Duration> {
    let figures = std::fs::read_to_string("/proc/self/stat").ok()?;
    let user_and_system = figures.rsplit(") ").next()?.split(' ').skip(11).take(2);
    user_and_system.map(|ticks| Some(Duration::from_millis(10 * ticks.parse::<u64>().ok()?))).sum()
}

/// Of this thread, until it last slept.
fn thread_cpu_time() -> Option<Duration> {
    let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
}

fn spent(before: Option<Duration>, after: Option<Duration>) -> Duration {
    after.zip(before).map_or(Duration::ZERO, |(after, before)| after.saturating_sub(before))
}

fn point(index: usize) -> Vec2 {
    let (row, along) = (index / ROW, index % ROW);
    let along = if row % 2 == 0 { along } else { ROW - 1 - along };
    Vec2::new(along as f32, row as f32) * PITCH + Vec2::Y * 62.0 * (along as f32 * 1.1).sin()
}

fn document(points: usize) -> anyhow::Result<TrackDocument> {
    let mut text =
        "format = 2\nname = 'Bench'\nlandscape = 'meadow'\nkind = 'sprint'\npoints = [\n".to_owned();
    for (index, Vec2 { x, y }) in (0..points).map(point).enumerate() {
        writeln!(text, "{{ x = {x:.0}, z = {y:.0}, height = {:.0} }},", 8.0 * (index as f32 * 0.3).sin())?;
    }
    Ok(TrackDocument::parse(&(text + "]\n"))?)
}

fn edit(kind: usize, number: u16) -> Edit {
    let (place, step) = (point(EDITED), f32::from(number % 8));
    let id = ItemId(u64::from(number) * 4 + kind as u64);
    let position = place + Vec2::new(step * 25.0 - 100.0, 90.0);
    match kind {
        0 => Edit::MovePoint { id: PointId(EDITED as u64), to: place + Vec2::Y * (step * 4.0 - 14.0) },
        1 => {
            let item =
                Item::Land(LandKeys { position, radius: 40.0, rise: Some(6.0), ..LandKeys::default() });
            Edit::AddItem { id, item }
        }
        _ => {
            let keys = SceneryKeys {
                kind: SceneryKind::Barn,
                position: position + Vec2::Y * 30.0,
                heading: None,
                size: None,
            };
            Edit::AddItem { id, item: Item::Scenery(keys) }
        }
    }
}

impl Session<'_> {
    /// Returns how long it has held the thread since `began`.
    fn frame(&mut self, began: Instant) -> Duration {
        self.preview.build(self.draft.document(), self.draft.revision(), Profile::default(), began);
        self.preview.scene.get_mut().load(self.renderer, &self.viewpoint, FRAME.as_secs_f32());
        began.elapsed()
    }

    fn is_at_rest(&mut self) -> bool {
        let is_prepared =
            self.preview.drive.as_ref().is_some_and(|(_, of)| of.revision == self.draft.revision());
        is_prepared && self.preview.scene.get_mut().is_exact()
    }

    fn measure(&mut self, edit: Option<Edit>, times: &mut Times) -> anyhow::Result<()> {
        let (started, cpu_before) = (Instant::now(), process_cpu_time());
        let (mut own_cpu, mut held_cpu) = (thread_cpu_time(), Duration::ZERO);
        self.draft.apply(Vec::from_iter(edit))?;
        let (mut began, mut held, mut ground, mut all) = (started, Duration::ZERO, None, None);
        while !self.is_at_rest() {
            held = held.max(self.frame(began));
            let built = self.preview.built().filter(|built| built.revision == self.draft.revision());
            if let Some(fault) = built.and_then(|built| built.faults.first()) {
                anyhow::bail!("the track has a fault: {}", fault.error);
            }
            if self.preview.shown_revision() == Some(self.draft.revision()) {
                ground.get_or_insert_with(|| started.elapsed());
                if !self.preview.scene.get_mut().is_behind() {
                    all.get_or_insert_with(|| (started.elapsed(), process_cpu_time()));
                }
            }
            std::thread::sleep(FRAME.saturating_sub(began.elapsed()));
            let before = std::mem::replace(&mut own_cpu, thread_cpu_time());
            (held_cpu, began) = (held_cpu.max(spent(before, own_cpu)), Instant::now());
        }
        let (ground, (all, cpu_after)) = ground.zip(all).context("the edit changed nothing")?;
        times.ground.push_time(ground);
        times.all.push_time(all);
        times.cpu.push_time(spent(cpu_before, cpu_after));
        times.held.push_time(held);
        times.held_cpu.push_time(held_cpu);
        Ok(())
    }
}

pub(crate) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let renderer = Renderer::new(&Gpu::offscreen()?, args.quality.settings(1.0));
    let focus = Vec3::new(point(EDITED).x, 0.0, point(EDITED).y);
    let camera = Camera::looking_at(focus + Vec3::new(0.0, 0.8, 0.6) * f32::from(args.distance), focus, 0.9);
    let viewpoint = Viewpoint { camera, focus, driver: None };
    let mut sessions = Vec::new();
    for points in POINTS {
        let draft = Draft::new(document(points)?);
        let mut session = Session { renderer: &renderer, draft, preview: Preview::default(), viewpoint };
        session.measure(None, &mut Times::default())?;
        sessions.push(session);
    }
    let lengths =
        sessions.iter().filter_map(|session| Some(session.preview.built()?.track.as_ref()?.road().length()));
    let lengths = Vec::from_iter(lengths.map(|metres| (metres / 100.0).round() / 10.0));

    let mut text =
        format!("{} from {} m, the median of {} edits, in ms\n", args.quality, args.distance, args.edits);
    write!(
        text,
        "{:24}{:>10}{:>10}{:>8}{:>10}{:>15}{:>10}",
        "", "ground", "all", "ratio", "cpu", "longest frame", "its cpu"
    )?;
    let mut rows = Vec::new();
    for (kind, name) in EDITS.into_iter().enumerate() {
        // The two take turns, so that a busy spell of the machine falls on both.
        let mut times = [Times::default(), Times::default()];
        for (number, track) in (0..args.edits).flat_map(|number| [(number, 0), (number, 1)]) {
            sessions[track].measure(Some(edit(kind, number)), &mut times[track])?;
        }
        for (own, km) in times.iter().zip(&lengths) {
            let [ground, all, cpu] = [&own.ground, &own.all, &own.cpu].map(|series| series.percentile(0.5));
            let [held, held_cpu] = [&own.held, &own.held_cpu].map(|series| series.percentile(1.0));
            let ratio = all / times[0].all.percentile(0.5);
            write!(
                text,
                "\n{name:15}{km:>6.1} km{ground:>10.0}{all:>10.0}{ratio:>8.2}{cpu:>10.0}{held:>15.1}{held_cpu:>10.1}"
            )?;
            rows.push(json!({
                "edit": name, "km": km, "ground_ms": ground, "all_ms": all, "ratio": ratio, "cpu_ms": cpu,
                "longest_frame_ms": held, "longest_frame_cpu_ms": held_cpu,
            }));
        }
    }
    output.emit(
        "bench_editor",
        json!({ "quality": args.quality, "distance": args.distance, "edits": rows }),
        text,
    );
    Ok(())
}
