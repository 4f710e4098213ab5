//! `track import`: makes a track of a map file, or of a share code.

use std::path::PathBuf;

use anyhow::Context;
use hairpin_content::Edit;
use hairpin_import::{CodeError, ImportOptions, Imported, MapFile, Progress, SharedTrack};
use hairpin_sim::{Direction, Landscape, Track, TrackSpec};

use super::{code, fields, landscape, save, tenths};
use crate::Output;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The map file, or a text file with a share code anywhere in it
    file: PathBuf,
    /// The track file to write [default: a new one among your own tracks, which the game lists]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Make a road with two ends, from where the line starts to where it stops
    #[arg(long, conflicts_with = "which_loop")]
    sprint: bool,
    /// Run the other way round than the file's line
    #[arg(long)]
    reverse: bool,
    /// The road's width in metres [default: the file's, or else 12]
    #[arg(long, value_name = "M", value_parser = width)]
    width: Option<f32>,
    /// meadow, coast, forest, canyon, snow, desert or city [default: meadow]
    #[arg(long, value_name = "NAME", value_parser = landscape)]
    landscape: Option<Landscape>,
    /// The track's name [default: the file's]
    #[arg(long)]
    name: Option<String>,
    /// Which loop to take from a file that has several, or one that is in doubt; 1 is the longest
    #[arg(long = "loop", value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    which_loop: Option<u8>,
}

fn width(text: &str) -> Result<f32, String> {
    let width = text.replace(',', ".").parse().ok().filter(|width| TrackSpec::WIDTH.contains(width));
    width
        .ok_or_else(|| format!("give metres from {} to {}", TrackSpec::WIDTH.start(), TrackSpec::WIDTH.end()))
}

pub(super) fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let is_source = |out: PathBuf| args.file.canonicalize().is_ok_and(|file| file == out);
    anyhow::ensure!(
        !args.out.as_ref().is_some_and(|out| out.canonicalize().is_ok_and(is_source)),
        "--out is the file that is being imported; give another name"
    );
    let cannot = || format!("cannot import {}", args.file.display());
    // A pipe can be read only once. Of a file that cannot be read, the map's reader says why.
    let found = args.file.is_file().then(|| SharedTrack::find_in_file(&args.file).ok()).flatten();
    match found.unwrap_or(Err(CodeError::NoCode)) {
        Ok(shared) => {
            let (shared, track) = with_options(shared, args).with_context(cannot)?;
            save_shared(&shared, &track, args, output)
        }
        // A map may have a code's marker in it by chance, so a code's fault counts only if it is no map.
        Err(fault) => {
            let imported =
                read_map(args).map_err(|error| if fault == CodeError::NoCode { error } else { fault.into() });
            save_map(&imported.with_context(cannot)?, args, output)
        }
    }
}

fn read_map(args: &Args) -> anyhow::Result<Imported> {
    let options = ImportOptions {
        which_loop: args.which_loop.map(|number| usize::from(number) - 1),
        name: args.name.clone(),
        reverse: args.reverse,
        width: args.width,
        landscape: args.landscape.unwrap_or(ImportOptions::default().landscape),
    };
    let open = if args.sprint { MapFile::open_sprint } else { MapFile::open };
    let imported = open(&args.file, &Progress::default()).and_then(|map| map.import(&options));
    imported.map_err(|error| match error.is_no_loop() {
        true => anyhow::anyhow!("{error}, or add --sprint"),
        false => error.into(),
    })
}

fn save_map(imported: &Imported, args: &Args, output: Output) -> anyhow::Result<()> {
    let track = &imported.track;
    let path = save(&imported.document, track.name(), args.out.as_deref())?;
    let changes = Vec::from_iter(imported.changes.iter().map(ToString::to_string));
    let mut text = format!(
        "{}: {:.0} m (the file's line has {:.0} m)",
        track.name(),
        track.road().length(),
        imported.source_length
    );
    text.extend(changes.iter().map(|change| format!("\n  {change}")));
    text += &format!("\nSaved as {}", path.display());
    let mut fields = fields(&path.to_string_lossy(), track);
    fields["source_length_m"] = tenths(imported.source_length).into();
    fields["changes"] = changes.into();
    output.emit("track", fields, text);
    Ok(())
}

fn with_options(mut shared: SharedTrack, args: &Args) -> anyhow::Result<(SharedTrack, Track)> {
    let reshapes = args.sprint
        || args.reverse
        || args.width.is_some()
        || args.landscape.is_some()
        || args.which_loop.is_some();
    anyhow::ensure!(!reshapes, "a share code gives its track as it was made; give only --name or --out");
    if let Some(name) = &args.name {
        shared.document.apply(Edit::Name(name.clone()))?;
    }
    let track =
        Track::build(&shared.document.spec(), Direction::Forward).context("its track cannot be raced")?;
    Ok((shared, track))
}

fn save_shared(shared: &SharedTrack, track: &Track, args: &Args, output: Output) -> anyhow::Result<()> {
    let path = save(&shared.document, track.name(), args.out.as_deref())?;
    let by = shared.author.as_ref().map_or(String::new(), |author| format!(", by {author}"));
    let mut text = format!("{}{by}: {:.0} m", track.name(), track.road().length());
    if let Some(time) = &shared.time {
        let old = if time.is_current(track) { "" } else { " (an old time: it was set with other physics)" };
        text += &format!("\n  Time to beat: {time}{old}");
    }
    text += &format!("\nSaved as {}", path.display());
    output.emit("track", code::fields(&path.to_string_lossy(), track, shared), text);
    Ok(())
}
