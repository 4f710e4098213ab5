//! The folder that `--record` names.

use std::fs;
use std::path::{Path, PathBuf};

/// Makes it, so that a wrong one is refused before anyone races.
pub(crate) fn replay_folder(path: &Path) -> anyhow::Result<PathBuf> {
    let usable = fs::create_dir_all(path).and_then(|()| tempfile::tempfile_in(path));
    usable.map_err(|cause| {
        anyhow::anyhow!("cannot write replays to {path:?}: {cause}; choose another folder")
    })?;
    Ok(path.to_owned())
}
