//! Times batches of edits on the fullest track, beside reading its file, and gives the [`Work`] that each counts as.

use std::time::{Duration, Instant};

use glam::Vec2;
use hairpin_content::{
    Edit, Item, ItemId, Landscape, Named, PointId, PointKeys, SceneryKeys, SceneryKind, TrackDocument, Work,
};

const RUNS: u32 = 9;

fn median(mut run: impl FnMut() -> Duration) -> Duration {
    let mut times = Vec::from_iter((0..RUNS).map(|_| run()));
    times.sort();
    times[times.len() / 2]
}

fn timed<T>(run: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _result = std::hint::black_box(run());
    start.elapsed()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tree = |x: u64| {
        let (kind, position) = (SceneryKind::NAMES[0].1, Vec2::new(x as f32, 50.0));
        Item::Scenery(SceneryKeys { kind, position, heading: None, size: None })
    };
    let point = |x: u64| PointKeys { position: Vec2::new(x as f32, 0.5), ..PointKeys::default() };
    let mut track = TrackDocument::new("", "Long", Landscape::Snow, (0..10_000).map(point))?;
    let trees = (0..1000).map(|id| Edit::AddItem { id: ItemId(id), item: tree(id) });
    track.apply_all(trees.chain([Edit::Format(2)]).collect())?;

    let text = track.text();
    let reading = median(|| timed(|| TrackDocument::parse(&text)));
    println!("reading the file: {reading:.2?}");
    let moves = |count: u64| (0..count).map(|id| Edit::MovePoint { id: PointId(9999 - id), to: Vec2::ONE });
    let changes = |count: u64| (0..count).map(|id| Edit::ChangeItem { id: ItemId(id), item: tree(id + 1) });
    for (name, edits) in [
        ("1 point", Vec::from_iter(moves(1))),
        ("1 tree", changes(1).collect()),
        ("500 points", moves(500).collect()),
        ("500 trees", changes(500).collect()),
        ("10,000 points", moves(10_000).collect()),
    ] {
        let mut work = Work::UNLIMITED;
        track.clone().change(edits.clone(), &mut work)?;
        let time = median(|| {
            let (mut track, edits) = (track.clone(), edits.clone());
            timed(|| track.change(edits, &mut { Work::UNLIMITED }))
        });
        println!(
            "{name}: {time:.2?}, {:.4} of reading, work {}",
            time.div_duration_f64(reading),
            work.done()
        );
    }
    Ok(())
}
