//! A track ready to race: a world to drive in, and usually a route through it.
//!
//! Each road is built from its points in stages: `outline`, `centreline`, `check`, `stunts`, `clearance` and `sides`.

mod centreline;
mod check;
mod clearance;
mod gates;
mod junction;
mod outline;
mod shape;
mod sides;
mod stunts;

use std::fmt;
use std::sync::{Arc, OnceLock};

use hairpin_content::{ContentError, RoadProblem, TrackKind, TrackPoint, TrackSpec};
use serde::{Deserialize, Serialize};

use self::centreline::Centreline;
use self::clearance::Clearance;
use self::outline::Outline;
use self::shape::Shape;
use crate::arena::Arena;
use crate::props::StandingProp;
use crate::road::Road;
use crate::route::Route;
use crate::world::World;

/// The most land within a track's `reach` of its roads, km². Land that is near two stretches counts twice.
const MOST_LAND: f32 = 40.0;
/// m
const LONGEST_RIM: f32 = 3000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    #[default]
    Forward,
    Reverse,
}

pub struct Track {
    name: String,
    description: String,
    direction: Direction,
    kind: TrackKind,
    world: World,
    route: Option<Route>,
    arena: OnceLock<Arena>,
    pub(crate) props: Vec<StandingProp>,
}

impl Track {
    /// Fails, naming the place, if the track cannot be raced.
    pub fn build(spec: &TrackSpec, direction: Direction) -> Result<Self, ContentError> {
        let mut builder = Builder { spec, land: 0.0 };
        let (main, route) = builder.main_road(direction)?;
        let mut roads = vec![main.clone()];
        for (path, points) in (1..).zip(&spec.features.paths) {
            let in_path = |error| ContentError::InPath { path, error: Box::new(error) };
            roads.push(builder.path(points, &main).map_err(in_path)?);
        }
        let world = World::new(spec, roads, route.as_ref().map_or(&[], Route::gates), direction)?;
        Ok(Self {
            name: spec.name.clone(),
            description: spec.description.clone(),
            direction,
            kind: spec.kind,
            props: StandingProp::all_on(world.terrain(), &spec.features.props),
            world,
            route,
            arena: OnceLock::new(),
        })
    }

    pub fn kind(&self) -> TrackKind {
        self.kind
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn description(&self) -> &str {
        &self.description
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The main road: a circuit, a sprint with the road beyond its two lines, or an arena's rim. Cars start on it.
    pub fn road(&self) -> &Arc<Road> {
        &self.world.roads()[0]
    }

    /// None unless it is one.
    pub fn arena(&self) -> Option<&Arena> {
        (self.kind == TrackKind::Arena).then(|| self.arena.get_or_init(|| Arena::new(&self.world)))
    }

    /// An arena has none, so nothing there is timed.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }
}

struct Builder<'a> {
    spec: &'a TrackSpec,
    /// Beside the roads so far, km².
    land: f32,
}

impl Builder<'_> {
    fn main_road(&mut self, direction: Direction) -> Result<(Arc<Road>, Option<Route>), ContentError> {
        let spec = self.spec;
        let shape = if spec.kind == TrackKind::Sprint { Shape::Sprint } else { Shape::Loop };
        let in_file = |error| shape.in_file(error, spec.points().len());
        let mut line = self.centreline(&shape.with_leads(spec.points()), shape).map_err(in_file)?;
        let rim_end = (LONGEST_RIM / line.spacing) as usize;
        if spec.kind == TrackKind::Arena && rim_end < line.samples.len() {
            return Err(line.fault(rim_end, RoadProblem::ArenaTooLarge { limit: LONGEST_RIM }));
        }
        if direction == Direction::Reverse {
            line.reverse();
        }
        let road = self.finish(&line).map_err(in_file)?;
        let gates = || if spec.is_enclosed { Vec::new() } else { gates::place(&line, &road) };
        let route = (spec.kind != TrackKind::Arena).then(|| Route::new(road.clone(), gates()));
        Ok((road, route))
    }

    fn path(&mut self, points: &[TrackPoint], main: &Road) -> Result<Arc<Road>, ContentError> {
        let mut line = self.centreline(&junction::with_end_heights(points, main), Shape::Path)?;
        junction::join(&mut line, main);
        self.finish(&line)
    }

    fn centreline(&mut self, points: &[TrackPoint], shape: Shape) -> Result<Centreline, ContentError> {
        let outline = Outline::new(points, shape)?;
        let mut line = Centreline::new(points, &outline, shape);
        let land_a_sample = 2.0 * self.spec.reach * line.spacing / 1e6;
        let allowed = ((MOST_LAND - self.land) / land_a_sample) as usize;
        if allowed < line.samples.len() {
            return Err(line.fault(allowed, RoadProblem::TooMuchLand { limit: MOST_LAND }));
        }
        self.land += land_a_sample * line.samples.len() as f32;
        check::check(&line)?;
        stunts::add(&mut line, points, &outline)?;
        Ok(line)
    }

    fn finish(&self, line: &Centreline) -> Result<Arc<Road>, ContentError> {
        let sections = sides::sections(self.spec, line, &Clearance::new(line)?);
        Ok(Arc::new(Road::new(sections, line.spacing, line.topology().is_loop, line.lines()[0])))
    }
}

impl fmt::Debug for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Track")
            .field("name", &self.name)
            .field("length", &self.road().length())
            .finish_non_exhaustive()
    }
}
