//! Things that stand on the land: where they are, how they move, and the brushes that place them.

use glam::{Affine2, Vec2};
use hairpin_content::{Item, LandKeys, PropKind, PropsKeys, SceneryKeys, SceneryKind, Surface};

use crate::{Map, rounded, rounded_place};

/// Degrees clockwise from north, which is -z.
pub fn heading_of(direction: Vec2) -> f32 {
    direction.x.atan2(-direction.y).to_degrees().round().rem_euclid(360.0)
}

pub fn direction_of(heading: f32) -> Vec2 {
    let (sin, cos) = heading.to_radians().sin_cos();
    Vec2::new(sin, -cos)
}

/// The ends of its middle line, which are the same for most things.
pub fn ends(item: &Item) -> [Vec2; 2] {
    let line = |from: Vec2, x: Option<f32>, z: Option<f32>| {
        [from, Vec2::new(x.unwrap_or(from.x), z.unwrap_or(from.y))]
    };
    match item {
        Item::Path(keys) => {
            [keys.points.first(), keys.points.last()].map(|end| end.map_or(Vec2::ZERO, |end| end.position))
        }
        Item::Land(keys) => line(keys.position, keys.to_x, keys.to_z),
        Item::Props(keys) => line(keys.position, keys.to_x, keys.to_z),
        Item::Ramp(keys) => [keys.position; 2],
        Item::Pad(keys) => [keys.position; 2],
        Item::Scenery(keys) => [keys.position; 2],
    }
}

pub fn middle(item: &Item) -> Vec2 {
    let [from, to] = ends(item);
    from.midpoint(to)
}

/// The way that it faces, if that matters.
pub fn facing(item: &Item) -> Option<Vec2> {
    let ([from, to], heading) = match item {
        Item::Path(_) | Item::Land(_) => return None,
        Item::Ramp(keys) => (ends(item), keys.heading),
        Item::Pad(keys) => (ends(item), keys.heading),
        Item::Props(keys) => (ends(item), keys.heading),
        Item::Scenery(keys) => (ends(item), keys.heading),
    };
    Some(heading.map_or_else(|| -(to - from).perp().normalize_or(Vec2::Y), direction_of))
}

/// `by` moves, turns or mirrors, and does not scale.
pub fn transformed(item: &Item, by: Affine2) -> Item {
    let [from, to] = ends(item).map(|end| rounded_place(by.transform_point2(end)));
    let [to_x, to_z] = [to.x, to.y].map(|value| (from != to).then_some(value));
    let turned = facing(item).map(|facing| heading_of(by.transform_vector2(facing)));
    let mut item = item.clone();
    match &mut item {
        Item::Path(keys) => {
            keys.points.iter_mut().for_each(|point| crate::selection::transform_point(point, by))
        }
        Item::Land(keys) => (keys.position, keys.to_x, keys.to_z) = (from, to_x, to_z),
        Item::Props(keys) => {
            let heading = turned.filter(|_| keys.heading.is_some() || from == to);
            (keys.position, keys.to_x, keys.to_z, keys.heading) = (from, to_x, to_z, heading);
        }
        Item::Ramp(keys) => (keys.position, keys.heading) = (from, turned),
        Item::Pad(keys) => (keys.position, keys.heading) = (from, turned),
        Item::Scenery(keys) => (keys.position, keys.heading) = (from, turned),
    }
    item
}

/// How loose things are set down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    #[default]
    One,
    Row,
    /// Those that do not stack make a row.
    Stack,
}

pub fn props(kind: PropKind, arrangement: Arrangement, place: Vec2, facing: Vec2) -> Item {
    let count = (arrangement != Arrangement::One).then_some(5);
    let stacks = arrangement == Arrangement::Stack && kind.stacks();
    let (position, heading) = (rounded_place(place), Some(heading_of(facing)));
    Item::Props(PropsKeys {
        kind,
        position,
        to_x: None,
        to_z: None,
        heading,
        count,
        layers: stacks.then_some(4),
    })
}

/// A row that goes on from one that ends at `from`. There is none until `to` is far enough away.
pub fn row_of_props(kind: PropKind, from: Vec2, to: Vec2) -> Option<Item> {
    let spacing = if kind == PropKind::Cone { 3.0 } else { kind.size().x + 0.4 };
    let count = Some((from.distance(to) / spacing) as u32).filter(|&count| count >= 4)?.min(1000);
    let [position, to] = [from.move_towards(to, spacing), to].map(rounded_place);
    Some(Item::Props(PropsKeys {
        kind,
        position,
        to_x: Some(to.x),
        to_z: Some(to.y),
        heading: None,
        count: Some(count),
        layers: None,
    }))
}

pub fn scenery(kind: SceneryKind, size: f32, place: Vec2, facing: Vec2) -> Item {
    let size = Some(rounded(size)).filter(|&size| size != 1.0);
    Item::Scenery(SceneryKeys {
        kind,
        position: rounded_place(place),
        heading: Some(heading_of(facing)),
        size,
    })
}

/// A few of one kind in a disc, of mixed sizes, clear of the roads and `spacing` from any that has been placed.
pub fn scatter(
    map: &Map,
    (kind, size): (SceneryKind, f32),
    (middle, radius): (Vec2, f32),
    spacing: f32,
    random: &mut fastrand::Rng,
) -> Vec<Item> {
    const TRIES: usize = 8;
    let placed = map.spec.features.scenery.iter().map(|other| other.placement.position);
    let mut taken = Vec::from_iter(placed.filter(|place| place.distance(middle) < radius + spacing));
    let mut items = Vec::new();
    for _ in 0..TRIES {
        let [towards, facing] = [(); 2].map(|()| Vec2::from_angle(random.f32() * std::f32::consts::TAU));
        let place = middle + towards * radius * random.f32().sqrt();
        let is_clear = map.station_near(place, map.spec.run_off + spacing / 2.0).is_none();
        if is_clear && taken.iter().all(|other| other.distance(place) >= spacing) {
            taken.push(place);
            items.push(scenery(kind, (size * (0.8 + 0.4 * random.f32())).clamp(0.3, 4.0), place, facing));
        }
    }
    items
}

/// A hill, or with a negative `rise` a hollow.
pub fn mound(place: Vec2, radius: f32, rise: f32) -> Item {
    let rise = Some(rounded(rise.clamp(-200.0, 200.0)));
    Item::Land(LandKeys { position: place.round(), radius: radius.round(), rise, ..LandKeys::default() })
}

/// A band of another surface.
pub fn patch(surface: Surface, [from, to]: [Vec2; 2], radius: f32) -> Item {
    let [from, to] = [from, to].map(Vec2::round);
    let [to_x, to_z] = [to.x, to.y].map(|value| (from != to).then_some(value));
    Item::Land(LandKeys {
        position: from,
        to_x,
        to_z,
        radius: radius.round(),
        surface: Some(surface),
        ..LandKeys::default()
    })
}
