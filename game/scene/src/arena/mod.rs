//! What the modes that are played in an arena add to it: a fence, and a pitch with its goals and ball, or a crown.

mod ball;
mod celebration;
mod crown;
mod fence;
mod goal;
mod pitch;
#[cfg(test)]
mod tests;
mod turf;

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};
use hairpin_render::{Camera, Decal, DecalShape, DrawList, Instance, Mesh, MeshData, Renderer, Rgb};
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{Arena, Happening, Mode, TICK_RATE, Team, Track, TrackKind, World};

use self::ball::Football;
use self::crown::Crown;
pub(crate) use self::crown::place as crown_place;
use crate::Reduced;
use crate::land::ease;

/// Netting thins out between these distances from a camera, m, or beside the wall it would fill half the picture.
const NET_CLEARS: [f32; 2] = [3.0, 16.0];

/// The arena, in a mode that keeps everything inside its wall.
pub(crate) fn played_in(info: &RaceInfo) -> Option<&Arena> {
    info.track.arena().filter(|_| info.mode().tracks() == [TrackKind::Arena])
}

/// The team whose goal the ball last went into, and how many seconds ago.
pub(crate) fn last_conceded(frame: &RaceFrame) -> Option<(Team, f32)> {
    let goal = frame
        .status
        .announcement
        .filter(|it| matches!(it.happening, Happening::Goal | Happening::OwnGoal))?;
    Some((goal.team?.other(), announced_ago(frame)))
}

/// Seconds since the latest announcement.
fn announced_ago(frame: &RaceFrame) -> f32 {
    let tick = frame.status.announcement.map_or(0, |it| it.tick.0);
    (frame.seconds - (f64::from(tick) - 1.0) / f64::from(TICK_RATE)).max(0.0) as f32
}

/// All that stands still.
#[derive(Default)]
struct Fixtures {
    /// Paint casts no shadow, and nor do posts too thin to cast a clean one.
    flat: MeshData,
    standing: MeshData,
    nets: Vec<Decal>,
}

impl Fixtures {
    fn new(track: &Track, arena: &Arena, has_pitch: bool) -> Self {
        let mut fixtures = Self::default();
        let barriers = track.road().sections().iter().flat_map(|section| section.sides);
        let wall_height = barriers.map(|side| side.barrier.height).fold(0.0, f32::max);
        fence::add(&mut fixtures, arena, wall_height, has_pitch);
        if has_pitch {
            pitch::add(&mut fixtures.flat, track.world(), arena);
            Team::BOTH.into_iter().for_each(|team| goal::add(&mut fixtures, arena, team, wall_height));
        }
        fixtures
    }
}

pub(crate) struct ArenaScene {
    track: std::sync::Arc<Track>,
    /// Each with whether it casts a shadow.
    meshes: Vec<(Mesh, bool)>,
    nets: Vec<Decal>,
    ball: Option<Football>,
    crown: Option<Crown>,
}

impl ArenaScene {
    /// None in a mode that is not played in an arena.
    pub(crate) fn new(renderer: &Renderer, info: &RaceInfo) -> Option<Self> {
        let Fixtures { flat, standing, nets } =
            Fixtures::new(&info.track, played_in(info)?, info.mode().has_ball());
        let meshes = [(flat, false), (standing, true)].into_iter().filter(|(mesh, _)| !mesh.is_empty());
        Some(Self {
            track: info.track.clone(),
            meshes: meshes.map(|(mesh, casts_shadow)| (renderer.upload(&mesh), casts_shadow)).collect(),
            nets,
            ball: info.mode().has_ball().then(|| Football::new(renderer)),
            crown: (info.mode() == Mode::Tag).then(|| Crown::new(renderer)),
        })
    }

    /// It remembers nothing, so frames may come in any order.
    pub(crate) fn submit(
        &self,
        frame: &RaceFrame,
        camera: &Camera,
        detail: f32,
        reduced: Reduced,
        list: &mut DrawList,
    ) {
        let (world, Some(arena)) = (self.track.world(), self.track.arena()) else { return };
        for (mesh, casts_shadow) in &self.meshes {
            list.add(mesh, Instance { casts_shadow: *casts_shadow, ..Instance::at(Affine3A::IDENTITY) });
        }
        list.decals.extend(self.nets.iter().map(|net| {
            let range = net.corners[0].midpoint(net.corners[2]).xz().distance(camera.position.xz());
            Decal { opacity: net.opacity.map(|it| it * (0.25 + 0.75 * ease(NET_CLEARS, range))), ..*net }
        }));
        if let Some((football, pose)) = self.ball.as_ref().zip(frame.ball) {
            football.submit(world, &pose, camera, list);
        }
        if let Some((team, ago)) = last_conceded(frame) {
            celebration::submit(arena.pitch().goal_of(team), team.other(), ago, detail, reduced, list);
        }
        if let Some(crown) = &self.crown {
            crown.submit(world, arena, frame, camera, reduced, list);
        }
    }
}

/// The ground at a place, or the ramp on it, with its normal.
fn floor_at(world: &World, place: Vec2) -> (Vec3, Vec3) {
    const ABOVE_ANY_RAMP: f32 = 12.0;
    let hit = world.ground_under(raised(place, world.terrain().top(place) + ABOVE_ANY_RAMP), Vec3::Y, 0.0);
    (hit.point, hit.normal)
}

fn raised(place: Vec2, height: f32) -> Vec3 {
    place.extend(height).xzy()
}

/// A round decal that lies about `centre`, square to `normal`.
fn round(shape: DecalShape, (centre, normal): (Vec3, Vec3), radius: f32, colour: Rgb, opacity: f32) -> Decal {
    let (across, along) = normal.any_orthonormal_pair();
    let corners = [-across - along, across - along, across + along, along - across];
    Decal { corners: corners.map(|corner| centre + corner * radius), colour, opacity: [opacity; 2], shape }
}
