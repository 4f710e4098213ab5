//! Time trial's screens. What they share is in [`Context::trial`](crate::flow::Context::trial).

mod records;
mod run;
mod setup;

use self::records::RecordTable;
use self::run::TrialRun;
pub(super) use self::setup::TrialSetup;
