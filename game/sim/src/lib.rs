//! Hairpin's cars, tracks, race rules and AI drivers.
//!
//! A race is a pure function of its inputs: [`Race::step`] turns integer state and one [`Input`] a
//! car into the next state, with the same bits on every machine.
//!
//! Units are metres, seconds and radians. The world is right-handed with +Y up. A car's origin is
//! its centre of mass; it faces -Z and has +X on its right.

mod ai;
mod car;
mod input;
mod line;
mod math;
mod physics;
mod proving;
mod race;
mod time;
mod track;
mod vehicle;

pub use ai::{AiLevel, Device, Driver, RoadOrder};
pub use car::{BodyStyle, CarSpec, Drive, Engine, Wheel};
pub use hairpin_content::{BuiltIn, ContentError, Surface, TEST_TRACK, built_in_cars, built_in_tracks};
pub use input::{Aids, Buttons, Input};
pub use line::RacingLine;
pub use proving::RoadTest;
pub use race::{
    Berth, CarChange, CarId, CarState, Contact, ContactKind, Entry, Fingerprint, HandsOffLimiter, MAX_CARS,
    Model, Outcome, Progress, Race, RacePhase, RaceState, Rules, SECTORS, START_LIGHTS, Scratch, SpawnPoint,
    Standing, Telemetry, WheelTelemetry,
};
pub use time::{Millis, TICK_RATE, TICK_SECONDS, Tick};
pub use track::{
    Barrier, BarrierKind, Direction, GridSlot, KERB_HEIGHT, Landscape, Section, Side, Spot, Terrain, Track,
    TrackPoint, TrackSpec,
};
