//! A track file's `props`: rows and stacks of loose things, spelt out one by one.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::features::Placement;
use super::point::COORDINATE;
use crate::{ContentError, KeyProblem, Named, Table};

const KEYS: &[&str] = &["kind", "x", "z", "heading", "to_x", "to_z", "count", "layers"];
const MOST_PROPS: usize = 10_000;
const LONGEST_ROW: u32 = 1000;
const MOST_LAYERS: u32 = 10;
/// No square of this many metres may hold more than so many props, which bounds what one car can meet in a tick.
const SPOT_SIZE: f32 = 10.0;
const MOST_IN_A_SPOT: usize = 200;
/// From one prop's middle to the next, in widths: side by side, and the widest gap that the next layer bridges.
const CLOSE_SPACING: f32 = 1.05;
const WIDEST_STACK_SPACING: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PropKind {
    Cone,
    Bale,
    Barrel,
    Crate,
    Board,
}

impl Named for PropKind {
    const NAMES: &[(&str, Self)] = &[
        ("cone", Self::Cone),
        ("bale", Self::Bale),
        ("barrel", Self::Barrel),
        ("crate", Self::Crate),
        ("board", Self::Board),
    ];
}

impl PropKind {
    /// Replays store a kind as its place here, so a new one goes last.
    pub const ALL: [Self; 5] = [Self::Cone, Self::Bale, Self::Barrel, Self::Crate, Self::Board];

    /// Its width, height and depth.
    pub fn size(self) -> Vec3 {
        match self {
            Self::Cone => Vec3::new(0.5, 0.9, 0.5),
            Self::Bale => Vec3::new(1.3, 0.6, 0.7),
            Self::Barrel => Vec3::new(0.7, 1.0, 0.7),
            Self::Crate => Vec3::splat(1.0),
            Self::Board => Vec3::new(2.0, 1.0, 0.2),
        }
    }

    /// Above the ground, when it stands.
    pub fn centre_of_mass_height(self) -> f32 {
        if self == Self::Cone { 0.25 } else { self.size().y / 2.0 }
    }

    /// Whether it can be put in layers.
    pub fn stacks(self) -> bool {
        !matches!(self, Self::Cone | Self::Board)
    }
}

/// One prop, where the track puts it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedProp {
    pub kind: PropKind,
    pub placement: Placement,
    /// The two that it lies on, by their places in the list, which are before its own.
    pub rests_on: Option<[u16; 2]>,
}

/// One entry of the list.
struct Row<'a> {
    table: Table<'a>,
    kind: PropKind,
    middle: Vec2,
    /// From one prop to the next.
    step: Vec2,
    heading: f32,
    count: u16,
    layers: u16,
}

/// The props of the rows so far, and how many are in each square.
#[derive(Default)]
struct Placed {
    props: Vec<PlacedProp>,
    spots: BTreeMap<[i32; 2], usize>,
}

impl Placed {
    /// In `row`, `rests_on` counts from the row's own first prop.
    fn add(&mut self, row: &[PlacedProp]) -> Result<(), KeyProblem> {
        let first = self.props.len() as u16;
        for prop in row {
            let position = prop.placement.position;
            let (x, z) = (position.x, position.y);
            let here = self.spots.entry((position / SPOT_SIZE).floor().as_ivec2().to_array()).or_default();
            *here += 1;
            if self.props.len() == MOST_PROPS {
                return Err(KeyProblem::TooManyProps { most: MOST_PROPS, x, z });
            } else if *here > MOST_IN_A_SPOT {
                return Err(KeyProblem::CrowdedProps { most: MOST_IN_A_SPOT, size: SPOT_SIZE, x, z });
            }
            let rests_on = prop.rests_on.map(|below| below.map(|index| first + index));
            self.props.push(PlacedProp { rests_on, ..*prop });
        }
        Ok(())
    }
}

pub(super) fn read_props(root: &Table<'_>) -> Result<Vec<PlacedProp>, ContentError> {
    let mut placed = Placed::default();
    for row in root.optional_list("props", MOST_PROPS, KEYS, Row::read)? {
        placed.add(&row.spell_out()).map_err(|problem| row.table.error("props", problem))?;
    }
    Ok(placed.props)
}

pub(super) fn read_row(table: &Table<'_>) -> Result<Vec<PlacedProp>, ContentError> {
    Ok(Row::read(table)?.spell_out())
}

pub(super) fn join_props<'a>(
    mut rows: impl Iterator<Item = &'a [PlacedProp]>,
) -> Result<Vec<PlacedProp>, KeyProblem> {
    let mut placed = Placed::default();
    rows.try_for_each(|row| placed.add(row))?;
    Ok(placed.props)
}

impl<'a> Row<'a> {
    fn read(table: &Table<'a>) -> Result<Self, ContentError> {
        let kind: PropKind = table.choice("kind")?;
        let Placement { position: from, mut heading } = Placement::read(table)?;
        let to = Vec2::new(
            table.optional_number("to_x", COORDINATE)?.unwrap_or(from.x),
            table.optional_number("to_z", COORDINATE)?.unwrap_or(from.y),
        );
        let least_count = if from == to { 1 } else { 2 };
        let count = table.optional_whole_number("count", least_count..=LONGEST_ROW)?.unwrap_or(least_count);
        let layers = table.optional_whole_number("layers", 1..=count.min(MOST_LAYERS))?.unwrap_or(1);
        if layers > 1 && !kind.stacks() {
            return Err(table.error("layers", KeyProblem::CannotStack));
        }

        let width = kind.size().x;
        let (along, spacing) = match (to - from).try_normalize() {
            Some(along) => (along, from.distance(to) / (count - 1) as f32),
            None => (Vec2::from_angle(heading), CLOSE_SPACING * width),
        };
        if table.optional_number("heading", f32::MIN..=f32::MAX)?.is_none() {
            heading = along.to_angle();
        }
        let spacing = if layers > 1 { spacing.clamp(width, WIDEST_STACK_SPACING * width) } else { spacing };
        Ok(Self {
            table: *table,
            kind,
            middle: from.midpoint(to),
            step: along * spacing,
            heading,
            count: count as u16,
            layers: layers as u16,
        })
    }

    fn spell_out(&self) -> Vec<PlacedProp> {
        let (mut props, mut layer_below) = (Vec::new(), None);
        for count in (0..self.layers).map(|layer| self.count - layer) {
            let first = props.len() as u16;
            props.extend((0..count).map(|index| {
                let position = self.middle + self.step * (f32::from(index) - f32::from(count - 1) / 2.0);
                PlacedProp {
                    kind: self.kind,
                    placement: Placement { position, heading: self.heading },
                    rests_on: layer_below.map(|below: u16| [below + index, below + index + 1]),
                }
            }));
            layer_below = Some(first);
        }
        props
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::TrackSpec;

    fn read(rows: &str) -> Result<Vec<PlacedProp>, String> {
        let points = "points = [{ x = 0, z = 0 }, { x = 200, z = 0 }, { x = 0, z = 200 }]";
        let file = format!("format = 2\nname = 'A'\nlandscape = 'coast'\n{points}\nprops = [\n{rows}]");
        TrackSpec::parse(&file).map(|spec| spec.features.props).map_err(|error| error.to_string())
    }

    #[test]
    fn a_row_runs_from_end_to_end_and_a_stack_is_a_pyramid() {
        let row = read("{ kind = 'cone', x = 0, z = 4, to_x = 30, count = 4 }").unwrap();
        let places = Vec::from_iter(row.iter().map(|prop| prop.placement.position.to_array()));
        assert_eq!(places, [[0.0, 4.0], [10.0, 4.0], [20.0, 4.0], [30.0, 4.0]]);

        let stack = read("{ kind = 'crate', x = 5, z = 0, heading = 90, count = 3, layers = 3 }").unwrap();
        let supports = Vec::from_iter(stack.iter().map(|prop| prop.rests_on));
        assert_eq!(supports, [None, None, None, Some([0, 1]), Some([1, 2]), Some([3, 4])]);
        assert!(stack[0].placement.position.abs_diff_eq(Vec2::new(5.0, -1.05), 1e-4));
        assert_eq!(stack[5].placement.position, Vec2::new(5.0, 0.0));
    }

    #[test]
    fn too_many_are_refused_with_the_limit_and_the_place() {
        let row = |z| format!("{{ kind = 'cone', x = 0, z = {z}, to_x = 999, count = 1000 }},\n");
        let rows = |count| String::from_iter((0..count).map(|index| row(index * 20)));
        assert_eq!(read(&rows(10)).unwrap().len(), MOST_PROPS);
        assert_eq!(
            read(&rows(11)).unwrap_err(),
            "line 16: `props` may place 10000 in all, and the one at x 0, z 200 is one more"
        );
        assert_eq!(
            read("{ kind = 'cone', x = 41, z = 5, to_x = 42, count = 201 }").unwrap_err(),
            "line 6: `props` may place 200 in a square of 10 m, and the one at x 42, z 5 is one more"
        );
        assert!(
            read("{ kind = 'cone', x = 0, z = 0, count = 2, layers = 2 }").unwrap_err().contains("stack")
        );
    }
}
