//! Hairpin's simulation: cars, props, tracks, modes and AI drivers.
//!
//! A race is a pure function of its inputs: [`Race::step`] turns integer state and one [`Input`] for each car into the
//! next state, with the same bits on every machine.
//!
//! Units are metres, seconds and radians. The world is right-handed with +Y up. A car's origin is its centre of mass;
//! it faces -Z and has +X on its right.

mod ai;
mod arena;
mod ball;
mod car;
mod damage;
mod disc_index;
mod entity;
mod input;
mod line;
mod math;
mod mode;
mod pace_notes;
mod physics;
mod props;
mod proving;
mod race;
mod road;
mod route;
mod time;
mod topology;
mod track;
mod vehicle;
mod weather;
mod world;

pub use ai::{AiLevel, Device, Driver, Guesser, Rating, RoadOrder};
pub use arena::{Arena, Goal, Pitch};
pub use ball::{Ball, BallPose};
pub use car::{BodyStyle, CarSpec, Drive, Engine, Wheel};
pub use damage::{Damage, Dirt, Panel, PitBox};
pub use entity::{CarChange, CarId, CarState, Entities, Entity, Prop, PropId, PropPose};
pub use hairpin_content::{
    BarrierKind, BuiltIn, ContentError, Landscape, Named, Pad, PropKind, SceneryKind, Surface, TEST_TRACK,
    TrackKind, TrackPoint, TrackSpec, built_in_cars, built_in_tracks,
};
pub use input::{Aids, Buttons, Input};
pub use line::RacingLine;
pub use mode::{
    Announcement, CarStatus, Happening, Lineup, MAX_TRACK_DAY_PLAYERS, MatchStatus, Mishap, Mode, Outcome,
    Progress, Ranking, SECTORS, Scoreboard, SpawnArea, SpawnPoint, Standing, Team,
};
pub use pace_notes::{Call, Corner, PaceNote, Severity, Trend};
pub use physics::{Contact, ContactKind};
pub use props::{MOST_LOOSE_PROPS, PropChanges};
pub use proving::RoadTest;
pub use race::{
    DamageRule, Entry, Fingerprint, Flight, HandsOffLimiter, Help, MAX_CARS, Model, Race, RacePhase,
    RaceState, Rules, START_LIGHTS, Scratch, Telemetry,
};
pub use road::{
    Barrier, EDGE_LINE_INSET, EDGE_LINE_WIDTH, Feature, GridSlot, KERB_HEIGHT, Road, Section, Side,
};
pub use route::{Gate, Route};
pub use time::{Millis, TICK_RATE, TICK_SECONDS, Tick};
pub use track::{Direction, Drafter, Fault, Slice, Trace, Track};
pub use vehicle::{Impairment, WheelTelemetry};
pub use weather::{Conditions, Forecast, Sky, TimeOfDay, Weather};
pub use world::{
    Area, Blockers, Changes, Colour, DEEPEST_WATER, Face, GRID_STEP, Hazard, LandGrid, Part, RayHit, Relief,
    SceneryForm, SceneryItem, SceneryLayer, Solid, Spot, Terrain, TerrainSample, World,
};
