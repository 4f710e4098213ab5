//! Hairpin's cars, tracks, race rules and AI drivers.
