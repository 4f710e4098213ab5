//! Time trial's screens. What they share is in [`Context::trial`](crate::flow::Context::trial).

mod old_times;
pub(super) mod records;
pub(super) mod run;
pub(super) mod setup;

pub(super) use self::records::RecordTable;
use self::run::TrialRun;
pub(super) use self::setup::TrialSetup;
