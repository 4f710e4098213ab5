//! Ramps, pads and props that stand on a road go with it when it is dragged.

use glam::{Affine2, Vec2};
use hairpin_content::{Edit, Item, ItemId, PointId};

use crate::{Map, Road, items};

/// A thing that would move by less than this many metres stays as its file has it.
const LEAST_MOVE: f32 = 1.5;

/// The things on the main road, as they stood when a drag began.
#[derive(Clone, Debug, Default)]
pub struct Riders(Vec<Rider>);

#[derive(Clone, Debug)]
struct Rider {
    id: ItemId,
    item: Item,
    /// It is this share of the way from one point to another.
    between: [PointId; 2],
    share: f32,
    /// The road there.
    frame: Affine2,
    has_moved: bool,
}

fn frame_at(road: &Road, along: f32) -> Affine2 {
    Affine2::from_angle_translation(road.heading_at(along).to_angle(), road.place_at(along))
}

impl Riders {
    /// Those within `reach` of a place.
    pub fn near(map: &Map, place: Vec2, reach: f32) -> Self {
        let road = map.main();
        let things = map
            .items
            .iter()
            .filter(|(_, item)| matches!(item, Item::Ramp(_) | Item::Pad(_) | Item::Props(_)));
        let riders = things.filter(|(_, item)| items::middle(item).distance(place) < reach).filter_map(
            |(id, item)| {
                let (along, _) = Some(road.nearest(items::middle(item)))
                    .filter(|&(along, away)| away < road.at(along).half_width + 2.0)?;
                let index = road.index_at(along);
                let [from, to] = [index, (index + 1) % road.nodes.len()].map(|index| &road.nodes[index]);
                let share = (along - from.start) / from.stretch.length.max(1.0);
                Some(Rider {
                    id: *id,
                    item: item.clone(),
                    between: [from.id, to.id],
                    share,
                    frame: frame_at(road, along),
                    has_moved: false,
                })
            },
        );
        Self(riders.collect())
    }

    /// Puts them on the road as it is now.
    pub fn follow(&mut self, map: &Map) -> Vec<Edit> {
        let road = map.main();
        let edits = self.0.iter_mut().filter_map(|rider| {
            let [from, to] = rider.between.map(|id| road.node(id).map(|node| node.start));
            let frame = frame_at(road, from? + road.onwards(from?, to?) * rider.share);
            rider.has_moved |= frame.translation.distance(rider.frame.translation) > LEAST_MOVE;
            let item = items::transformed(&rider.item, frame * rider.frame.inverse());
            (rider.has_moved && map.item(rider.id)? != &item)
                .then_some(Edit::ChangeItem { id: rider.id, item })
        });
        edits.collect()
    }
}
