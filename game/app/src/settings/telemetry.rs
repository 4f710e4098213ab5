//! Whether the car's instruments are sent to another program, and where.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Telemetry {
    pub(crate) on: bool,
    /// As it was typed.
    pub(crate) address: String,
}

impl Default for Telemetry {
    fn default() -> Self {
        Self { on: false, address: "127.0.0.1:4444".into() }
    }
}
