//! Quality presets.
