//! Smoke, dust, sparks and skid marks.
