//! Builds the route of a closed circuit from its file, in stages: `outline`, `road`, `check` and `clearance`, `sides`.

mod check;
mod clearance;
mod outline;
mod road;
mod sides;

use hairpin_content::{ContentError, TrackSpec};

use self::clearance::Clearance;
use self::road::Road;
use super::Direction;
use crate::route::Route;

pub(super) fn route(spec: &TrackSpec, direction: Direction) -> Result<Route, ContentError> {
    let mut road = Road::new(spec)?;
    check::check(&road)?;
    if direction == Direction::Reverse {
        road.reverse();
    }
    Ok(Route::new(sides::sections(spec, &road, &Clearance::new(&road)?), road.spacing))
}
