//! All that stands still, in squares of land that are made round the cameras and dropped when they are far from all.
//!
//! Each square has several layers, which are seen from different distances. A race's `loader` or the editor's
//! `reloader` chooses which are wanted, the `makers` build them from a `source` on their own threads, and `shown` holds
//! them on the GPU.

mod job;
mod loader;
mod makers;
mod reloader;
mod shown;
mod source;
mod view;

pub(super) use self::job::{Job, Layer, Made};
pub(super) use self::loader::Loader;
use self::makers::{Makers, Task};
pub(super) use self::reloader::Reloader;
pub(super) use self::shown::{Shown, Uploaded};
pub(super) use self::source::Source;
pub(super) use self::view::View;
