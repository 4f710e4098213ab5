//! A track ready to race: a world to drive in, and a route through it. Each kind of track has a builder here.

mod circuit;

use std::fmt;
use std::sync::Arc;

use hairpin_content::{ContentError, TrackSpec};
use serde::{Deserialize, Serialize};

use crate::route::Route;
use crate::world::World;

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
    world: World,
    route: Arc<Route>,
}

impl Track {
    /// Fails, naming the place, if the track cannot be raced.
    pub fn build(spec: &TrackSpec, direction: Direction) -> Result<Self, ContentError> {
        let route = Arc::new(circuit::route(spec, direction)?);
        Ok(Self {
            name: spec.name.clone(),
            description: spec.description.clone(),
            direction,
            world: World::along(route.clone(), spec.landscape)?,
            route,
        })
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

    pub fn route(&self) -> &Arc<Route> {
        &self.route
    }
}

impl fmt::Debug for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Track")
            .field("name", &self.name)
            .field("length", &self.route.length())
            .finish_non_exhaustive()
    }
}
