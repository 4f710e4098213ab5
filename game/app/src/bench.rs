//! The `bench` command: draws a fixed race as fast as it can, with no display, and says what a frame costs.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::{Duration, Instant};

use hairpin_headless::Output;
use hairpin_render::Gpu;
use hairpin_sim::TICK_RATE;
use serde_json::json;

use crate::quality::Quality;
use crate::screenshot::{OffscreenRace, ViewArgs};

/// The first frame is on the grid, just before the lights go out.
const FIRST_TICK: u32 = 3 * TICK_RATE;
/// Drawn before the clock starts, while the driver compiles shaders.
const WARM_UP_FRAMES: u32 = 5;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    view: ViewArgs,
    /// Frames to measure
    #[arg(long, value_name = "N", default_value_t = 900, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    frames: u32,
    /// Ticks of racing from one frame to the next
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=600))]
    every: u32,
}

/// One figure for each frame.
#[derive(Default)]
pub(crate) struct Series(Vec<f64>);

impl Series {
    pub(crate) fn push_time(&mut self, time: Duration) {
        self.0.push(time.as_secs_f64() * 1000.0);
    }

    /// The least value that `share` of the frames do not exceed.
    pub(crate) fn percentile(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let rank = (share * sorted.len() as f64).ceil() as usize;
        sorted.get(rank.saturating_sub(1)).map_or(0.0, |value| (value * 100.0).round() / 100.0)
    }

    fn summary(&self) -> [f64; 3] {
        [0.5, 0.99, 1.0].map(|share| self.percentile(share))
    }
}

/// The CPU time that all of this process's threads have used, a software renderer's included.
/// `None` where the system is not Linux.
fn process_cpu_time() -> Option<Duration> {
    let threads = std::fs::read_dir("/proc/self/task").ok()?;
    let nanoseconds = threads.map(|thread| {
        let figures = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse::<u64>().ok()
    });
    nanoseconds.sum::<Option<u64>>().map(Duration::from_nanos)
}

pub(crate) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let options = args.view.race.ai_race()?;
    let gpu = Gpu::offscreen()?;
    let quality = args.view.quality.unwrap_or(Quality::for_adapter(&gpu));
    let mut race = OffscreenRace::new(&gpu, &args.view, &options, quality)?;
    race.renderer.time_passes();
    race.run_to(FIRST_TICK);
    for _ in 0..WARM_UP_FRAMES {
        race.draw(false);
        gpu.wait()?;
    }

    let [mut whole, mut process, mut own, mut draw_calls, mut triangles]: [Series; 5] = Default::default();
    let mut passes: BTreeMap<&str, Series> = BTreeMap::new();
    for frame in 1..=args.frames {
        race.run_to(FIRST_TICK + frame * args.every);
        race.load_land();
        let cpu_before = process_cpu_time();
        let started = Instant::now();
        let stats = race.draw(false);
        own.push_time(started.elapsed().saturating_sub(stats.submit_time));
        gpu.wait()?;
        whole.push_time(started.elapsed());
        if let Some((before, after)) = cpu_before.zip(process_cpu_time()) {
            process.push_time(after.saturating_sub(before));
        }
        draw_calls.0.push(stats.draw_calls.into());
        triangles.0.push(stats.triangles.into());
        for pass in race.renderer.pass_times()? {
            passes.entry(pass.name).or_default().push_time(pass.time);
        }
    }

    let ([width, height], cars) = (args.view.size.0, options.ai_count);
    let mut text =
        format!("{quality} at {width}x{height} with {cars} cars on {}, {} frames\n", gpu.name(), args.frames);
    write!(text, "{:18}{:>10}{:>10}{:>10}", "", "p50", "p99", "max")?;
    let mut fields = json!({ "adapter": gpu.name(), "quality": quality, "size": [width, height], "cars": cars, "frames": args.frames });
    let figures = [
        ("frame_ms", whole),
        ("process_cpu_ms", process),
        ("own_cpu_ms", own),
        ("draw_calls", draw_calls),
        ("triangles", triangles),
    ];
    let passes = passes.into_iter().map(|(name, series)| (format!("gpu_{name}_ms"), series));
    for (name, series) in figures.map(|(name, series)| (name.to_owned(), series)).into_iter().chain(passes) {
        if series.0.is_empty() {
            continue;
        }
        let [p50, p99, max] = series.summary();
        write!(text, "\n{:18}{p50:>10}{p99:>10}{max:>10}", name.replace('_', " "))?;
        fields[name] = json!({ "p50": p50, "p99": p99, "max": max });
    }
    output.emit("bench", fields, text);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        assert_eq!(Series((1..=200).rev().map(f64::from).collect()).summary(), [100.0, 198.0, 200.0]);
        assert_eq!(Series(vec![7.0]).summary(), [7.0; 3]);
    }
}
