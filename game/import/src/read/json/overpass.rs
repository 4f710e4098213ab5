//! The `elements` of Overpass's JSON, and of OpenStreetMap's own.

use glam::DVec2;
use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess};

use super::lenient::{Each, Lenient, Number, Text, Visit, next_key};
use super::{File, Properties};
use crate::read::osm::{Member, Stop, Way};
use crate::read::tags::Tags;

/// OpenStreetMap allows a way 2,000 nodes, and a relation 32,000 members.
const MOST_PARTS: usize = 100_000;

pub(super) struct Elements<'a, 'b>(pub(super) &'a mut File<'b>);

impl<'de> Visit<'de> for Elements<'_, '_> {
    type Value = ();

    fn list<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let osm = self.0.osm.get_or_insert_default();
        while let Some(mut element) = list.next_element_seed(Lenient(Element::default()))? {
            let members = std::mem::take(&mut element.members);
            let added = match (element.kind.as_str(), element.place()) {
                ("node", Some(place)) => osm.add_node(element.id, place),
                ("way", _) => osm.add_way(element.into_way()),
                ("relation", _) => osm.add_relation(element.into_way(), members),
                _ => Ok(()),
            };
            if let Err(fault) = added {
                self.0.fault = Some(fault);
                return Err(A::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}

/// A node, a way or a relation, or a part of one: a member, a point, or the bare number of a node.
#[derive(Default)]
pub(super) struct Element {
    kind: String,
    pub(super) id: i64,
    pub(super) role: String,
    pub(super) tags: Tags,
    longitude: Option<f64>,
    latitude: Option<f64>,
    nodes: Vec<Stop>,
    geometry: Vec<Stop>,
    members: Vec<Member>,
}

impl Element {
    fn place(&self) -> Option<DVec2> {
        Some(DVec2::new(self.longitude?, self.latitude?))
    }

    fn into_way(self) -> Way {
        Way {
            id: self.id,
            stops: if self.geometry.is_empty() { self.nodes } else { self.geometry },
            tags: self.tags,
        }
    }
}

impl<'de> Visit<'de> for Element {
    type Value = Self;

    fn number(self, id: f64) -> Self {
        Self { id: id as i64, ..self }
    }

    fn object<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        let stops = |stops: &mut Vec<Stop>, part: Self| {
            if stops.len() < MOST_PARTS {
                stops.push(part.place().map_or(Stop::Node(part.id), Stop::Place));
            }
        };
        while let Some(key) = next_key(&mut object)? {
            match key.as_str() {
                "type" => {
                    self.kind =
                        object.next_value_seed(Lenient(Text))?.unwrap_or_default().trim().to_lowercase()
                }
                "role" => self.role = object.next_value_seed(Lenient(Text))?.unwrap_or_default(),
                "id" | "ref" | "rel" => {
                    self.id = object.next_value_seed(Lenient(Number))?.unwrap_or(0.0) as i64
                }
                "lon" => self.longitude = object.next_value_seed(Lenient(Number))?,
                "lat" => self.latitude = object.next_value_seed(Lenient(Number))?,
                "tags" | "reltags" => object.next_value_seed(Lenient(Properties(&mut self.tags)))?,
                "nodes" => object.next_value_seed(Lenient(Each::new(|part| stops(&mut self.nodes, part))))?,
                "geometry" => {
                    object.next_value_seed(Lenient(Each::new(|part| stops(&mut self.geometry, part))))?
                }
                "members" => object.next_value_seed(Lenient(Each::new(|mut part: Self| {
                    if part.kind == "way" && self.members.len() < MOST_PARTS {
                        self.members
                            .push(Member { role: std::mem::take(&mut part.role), way: part.into_way() });
                    }
                })))?,
                _ => _ = object.next_value::<IgnoredAny>()?,
            }
        }
        Ok(self)
    }
}
