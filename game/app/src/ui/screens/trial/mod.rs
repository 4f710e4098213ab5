//! Time trial's screens: choosing a course, the table of records, and the pause.

mod old_times;
pub(crate) mod pause;
pub(crate) mod records;
pub(crate) mod setup;
