//! A track ready to race: a world to drive in, and usually a route through it.
//!
//! Each road is built from its points in stages: `outline`, `centreline`, `check`, `stunts`, `clearance` and `sides`.

mod centreline;
mod check;
mod clearance;
mod drafter;
mod faults;
mod gates;
mod junction;
mod outline;
mod shape;
mod sides;
mod stunts;
mod trace;

use std::fmt;
use std::sync::{Arc, OnceLock};

use hairpin_content::{ContentError, RoadProblem, TrackKind, TrackPoint, TrackSpec};
use serde::{Deserialize, Serialize};

use self::centreline::Centreline;
use self::clearance::Clearance;
pub use self::drafter::Drafter;
pub use self::faults::Fault;
use self::faults::Faults;
use self::outline::Outline;
use self::shape::Shape;
pub use self::trace::{Slice, Trace};
use crate::arena::Arena;
use crate::entity::PropPose;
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
        let (roads, route) = roads(spec, direction, &mut Faults::Refuse)?;
        Self::on_roads(spec, direction, roads, route)
    }

    /// Builds it forwards in spite of its faults, so that work in progress can be seen and driven. There is no track
    /// if its main road has the wrong length, a repeated point, a knot or too much land.
    pub fn draft(spec: &TrackSpec) -> (Option<Self>, Vec<Fault>) {
        Drafter::default().draft(spec)
    }

    /// What [`Self::draft`] finds wrong with the roads, without the cost of the world round them.
    pub fn faults(spec: &TrackSpec) -> Vec<Fault> {
        draft_roads(spec).1
    }

    fn on_roads(
        spec: &TrackSpec,
        direction: Direction,
        roads: Vec<Arc<Road>>,
        route: Option<Route>,
    ) -> Result<Self, ContentError> {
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

    /// By id, as they stand in a race whose mode adds none.
    pub fn standing_props(&self) -> impl ExactSizeIterator<Item = PropPose> {
        StandingProp::poses(&self.props)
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

/// The main road and then the side roads, and the route along the main one.
type Roads = (Vec<Arc<Road>>, Option<Route>);

fn roads(spec: &TrackSpec, direction: Direction, faults: &mut Faults) -> Result<Roads, ContentError> {
    let mut builder = Builder { spec, land: 0.0, faults: faults.for_one_road() };
    let shape = if spec.kind == TrackKind::Sprint { Shape::Sprint } else { Shape::Loop };
    let in_file = |error| shape.in_file(error, spec.points().len());
    let built = builder.main_road(shape, direction);
    faults.take_over(builder.next_road(), in_file);
    let (main, route) = built.map_err(in_file)?;
    let mut roads = vec![main.clone()];
    for (path, points) in (1..).zip(&spec.features.paths) {
        let in_path = |error| ContentError::InPath { path, error: Box::new(error) };
        let built = builder.path(points, &main);
        faults.take_over(builder.next_road(), in_path);
        match built {
            Ok(road) => roads.push(road),
            Err(error) => {
                faults.report(faults::place_of(&error, outline::place(&points[0])), in_path(error))?
            }
        }
    }
    Ok((roads, route))
}

fn draft_roads(spec: &TrackSpec) -> (Option<Roads>, Vec<Fault>) {
    let mut faults = Faults::List(Vec::new());
    let built = roads(spec, Direction::Forward, &mut faults);
    let mut faults = faults.into_list();
    let first = outline::place(&spec.points()[0]);
    let roads =
        built.map_err(|error| faults.insert(0, Fault { place: faults::place_of(&error, first), error })).ok();
    // A grid does not fit on a road that is too short.
    let is_too_short = |fault: &Fault| matches!(fault.error, ContentError::LapLength { .. });
    (roads.filter(|_| !faults.iter().any(is_too_short)), faults)
}

struct Builder<'a> {
    spec: &'a TrackSpec,
    /// Beside the roads so far, km².
    land: f32,
    /// Of the road that is being built.
    faults: Faults,
}

impl Builder<'_> {
    /// Returns the last one's faults.
    fn next_road(&mut self) -> Faults {
        let none = self.faults.for_one_road();
        std::mem::replace(&mut self.faults, none)
    }

    fn main_road(
        &mut self,
        shape: Shape,
        direction: Direction,
    ) -> Result<(Arc<Road>, Option<Route>), ContentError> {
        let spec = self.spec;
        let mut line = self.centreline(&shape.with_leads(spec.points()), shape)?;
        let rim_end = (LONGEST_RIM / line.spacing) as usize;
        if spec.kind == TrackKind::Arena && rim_end < line.samples.len() {
            return Err(line.fault(rim_end, RoadProblem::ArenaTooLarge { limit: LONGEST_RIM }));
        }
        if direction == Direction::Reverse {
            line.reverse();
        }
        let road = self.finish(&line)?;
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
        let outline = Outline::new(points, shape, &mut self.faults)?;
        let mut line = Centreline::new(points, &outline, shape);
        let land_a_sample = 2.0 * self.spec.reach * line.spacing / 1e6;
        let allowed = ((MOST_LAND - self.land) / land_a_sample) as usize;
        if allowed < line.samples.len() {
            return Err(line.fault(allowed, RoadProblem::TooMuchLand { limit: MOST_LAND }));
        }
        self.land += land_a_sample * line.samples.len() as f32;
        check::check(&line, &mut self.faults)?;
        stunts::add(&mut line, points, &outline, &mut self.faults)?;
        Ok(line)
    }

    fn finish(&mut self, line: &Centreline) -> Result<Arc<Road>, ContentError> {
        let sections = sides::sections(self.spec, line, &Clearance::new(line, &mut self.faults)?);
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
