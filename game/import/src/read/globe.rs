//! From longitude and latitude to metres.

use glam::{DVec2, DVec3};

use crate::ImportError;
use crate::line::{Line, median};

/// The WGS 84 ellipsoid: its radius at the equator in metres, and its eccentricity squared.
const EQUATOR: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 6.694_379_990_14e-3;

/// Projects onto the plane that touches the earth in the middle of the line with most points. Over a
/// track's size that is true to a few millionths, at the poles and across the date line too.
pub(super) fn project(mut lines: Vec<Line>) -> Result<Vec<Line>, ImportError> {
    for line in &mut lines {
        // A receiver writes zeros until it has found the satellites.
        if line.fixes.iter().any(|fix| fix.at.length() > 1.0) {
            line.fixes.retain(|fix| fix.at != DVec2::ZERO);
        }
        if let Some(fix) = line.fixes.iter().find(|fix| !(fix.at.x.abs() <= 360.0 && fix.at.y.abs() <= 90.0))
        {
            return Err(ImportError::NotDegrees { x: fix.at.x as f32, y: fix.at.y as f32 });
        }
    }
    let Some(main) = lines.iter().max_by_key(|line| line.fixes.len()) else { return Ok(lines) };
    let samples =
        Vec::from_iter(main.fixes.iter().step_by(1 + main.fixes.len() / 1000).map(|fix| in_space(fix.at)));
    let origin = DVec3::from_array(
        [0, 1, 2].map(|axis| median(samples.iter().map(|place| place[axis])).unwrap_or(0.0)),
    );
    // The medians make a point near the surface, which a stray fix cannot move.
    let up = origin.with_z(origin.z / (1.0 - ECCENTRICITY_SQUARED)).normalize_or(DVec3::X);
    let east = DVec3::Z.cross(up).normalize_or(DVec3::Y);
    let south = east.cross(up);
    for fix in lines.iter_mut().flat_map(|line| &mut line.fixes) {
        let offset = in_space(fix.at) - origin;
        // Stereographic, so that the far side of the earth does not fold back onto the track.
        let scale = 1.0 / (1.0 + offset.dot(up) / (2.0 * EQUATOR)).max(0.01);
        fix.at = DVec2::new(offset.dot(east), offset.dot(south)) * scale;
    }
    Ok(lines)
}

/// Metres from the earth's centre.
fn in_space(degrees: DVec2) -> DVec3 {
    let (sin_longitude, cos_longitude) = libm::sincos(degrees.x.to_radians());
    let (sin_latitude, cos_latitude) = libm::sincos(degrees.y.to_radians());
    let radius = EQUATOR / (1.0 - ECCENTRICITY_SQUARED * sin_latitude * sin_latitude).sqrt();
    DVec3::new(
        cos_latitude * cos_longitude,
        cos_latitude * sin_longitude,
        (1.0 - ECCENTRICITY_SQUARED) * sin_latitude,
    ) * radius
}
