//! OpenStreetMap's nodes, ways and relations, from its XML or from Overpass's JSON.

use std::collections::HashMap;

use glam::DVec2;
use quick_xml::events::BytesStart;

use super::found::Found;
use super::tags::Tags;
use super::xml::{self, Element, Format};
use crate::ImportError;
use crate::line::{Fix, Origin};
use crate::road::Class;

/// Of nodes and references to them. A way or a member of a relation counts as several.
const MAX_ITEMS: usize = 4_000_000;
const WAY_ITEMS: usize = 8;
/// A map with more ways than this is of a whole region, and only its raceways are kept.
const MOST_STREETS: usize = 10_000;

/// A way's point: a node that is listed elsewhere, or its longitude and latitude.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    Node(i64),
    Place(DVec2),
}

#[derive(Default)]
pub(super) struct Way {
    pub(super) id: i64,
    pub(super) stops: Vec<Stop>,
    pub(super) tags: Tags,
}

/// A way in a relation. It has stops of its own if the file was asked for with `out geom`.
pub(super) struct Member {
    pub(super) way: Way,
    pub(super) role: String,
}

#[derive(Default)]
pub(super) struct Osm {
    nodes: Vec<(i64, DVec2)>,
    ways: Vec<Way>,
    /// Each has no stops, but its members.
    relations: Vec<(Way, Vec<Member>)>,
    items: usize,
    /// The way or the relation that is open in the XML.
    open: Way,
    members: Vec<Member>,
    is_deleted: bool,
}

impl Osm {
    pub(super) fn add_node(&mut self, id: i64, place: DVec2) -> Result<(), ImportError> {
        self.nodes.push((id, place));
        self.count(1)
    }

    pub(super) fn add_way(&mut self, way: Way) -> Result<(), ImportError> {
        self.count(WAY_ITEMS + way.stops.len())?;
        self.ways.push(way);
        Ok(())
    }

    pub(super) fn add_relation(&mut self, relation: Way, members: Vec<Member>) -> Result<(), ImportError> {
        self.count(
            members.iter().map(|member| WAY_ITEMS + member.way.stops.len()).sum::<usize>() + WAY_ITEMS,
        )?;
        self.relations.push((relation, members));
        Ok(())
    }

    fn count(&mut self, items: usize) -> Result<(), ImportError> {
        self.items += items;
        if self.items > MAX_ITEMS { Err(ImportError::TooManyPoints) } else { Ok(()) }
    }

    /// Tells each way of the circuits that it is in, and adds the members that are listed nowhere else.
    fn apply_relations(&mut self) {
        let mut index: HashMap<i64, usize> =
            self.ways.iter().zip(0..).map(|(way, at)| (way.id, at)).collect();
        for (relation, members) in std::mem::take(&mut self.relations) {
            let circuit = relation.tags.circuit(relation.id);
            for Member { mut way, role } in members {
                if !way.stops.is_empty() && !index.contains_key(&way.id) {
                    index.insert(way.id, self.ways.len());
                    way.tags = relation.tags.clone();
                    self.ways.push(Way { id: way.id, stops: std::mem::take(&mut way.stops), tags: way.tags });
                }
                if let Some((&at, circuit)) = index.get(&way.id).zip(circuit.as_ref()) {
                    self.ways[at].tags.join(circuit, &role);
                }
            }
        }
    }

    pub(super) fn lines(&mut self, found: &mut Found) -> Result<(), ImportError> {
        self.apply_relations();
        self.nodes.sort_unstable_by_key(|(id, _)| *id);
        let is_thing = |way: &Way| way.tags.class() == Class::NoRoad && way.tags.circuits.is_empty();
        if self.ways.iter().any(|way| matches!(way.tags.class(), Class::Raceway | Class::Street)) {
            self.ways.retain(|way| !is_thing(way));
        }
        if self.ways.len() > MOST_STREETS && self.ways.iter().any(|way| way.tags.class() == Class::Raceway) {
            self.ways.retain(|way| way.tags.class() == Class::Raceway || !way.tags.circuits.is_empty());
        }
        let place = |stop: &Stop| match *stop {
            Stop::Place(place) => Some(place),
            Stop::Node(id) => {
                self.nodes.binary_search_by_key(&id, |(id, _)| *id).ok().map(|at| self.nodes[at].1)
            }
        };
        for way in &self.ways {
            // An extract may lack the nodes beyond its edge.
            for run in Vec::from_iter(way.stops.iter().map(place)).split(Option::is_none) {
                let mut fixes = Vec::new();
                run.iter().flatten().for_each(|at| found.push(&mut fixes, Fix::new(at.x, at.y, None)));
                found.add_line(way.tags.line(fixes, Origin::Unknown));
            }
        }
        if found.is_empty() {
            return Err(ImportError::NoOsmWays);
        }
        Ok(())
    }
}

impl Format for Osm {
    fn open(&mut self, element: Element, tag: &BytesStart, _: &mut Found) -> Result<(), ImportError> {
        let text = |name| xml::attribute(tag, name).unwrap_or_default();
        let id = |name| text(name).trim().parse().ok();
        let place = || Some(DVec2::new(xml::number(&text("lon"))?, xml::number(&text("lat"))?));
        let stop = || place().map(Stop::Place).or_else(|| id("ref").map(Stop::Node));
        match (element.parent, element.name) {
            (_, "node") => {
                return id("id").zip(place()).map_or(Ok(()), |(id, place)| self.add_node(id, place));
            }
            (_, "way" | "relation") => {
                self.open = Way { id: id("id").unwrap_or(0), ..Way::default() };
                // An editor keeps what has been deleted until it is uploaded.
                self.is_deleted = text("action") == "delete" || text("visible") == "false";
                return self.count(WAY_ITEMS);
            }
            ("way" | "relation", "tag") => self.open.tags.set(&text("k"), &text("v")),
            ("way", "nd") => self.open.stops.extend(stop()),
            ("relation", "member") if text("type") == "way" => {
                let way = Way { id: id("ref").unwrap_or(0), ..Way::default() };
                self.members.push(Member { way, role: text("role") });
                return self.count(WAY_ITEMS);
            }
            ("member", "nd") => {
                self.members.last_mut().into_iter().for_each(|last| last.way.stops.extend(stop()))
            }
            _ => {}
        }
        self.count(usize::from(element.name == "nd"))
    }

    fn close(&mut self, element: Element, _: &str, _: &mut Found) {
        if let "way" | "relation" = element.name {
            let (done, members) = (std::mem::take(&mut self.open), std::mem::take(&mut self.members));
            match element.name {
                _ if self.is_deleted => {}
                "way" => self.ways.push(done),
                _ => self.relations.push((done, members)),
            }
        }
    }

    fn finish(&mut self, found: &mut Found) -> Result<(), ImportError> {
        self.lines(found)
    }
}
