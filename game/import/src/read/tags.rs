//! A line's properties, as OpenStreetMap spells them in its own files and in those converted from them.

use super::number::{self, Decimal};
use crate::line::{Fix, Line, Origin};
use crate::road::{Circuit, Class, Road};

#[derive(Clone, Default)]
pub(super) struct Tags {
    pub(super) name: Option<String>,
    pub(super) circuits: Vec<Circuit>,
    width: Option<f64>,
    /// Whether it runs the way that it is drawn.
    one_way: Option<bool>,
    is_raceway: bool,
    is_street: bool,
    is_pit_lane: bool,
    is_area: bool,
    is_other_thing: bool,
    is_circuit: bool,
}

impl Tags {
    pub(super) fn set(&mut self, key: &str, value: &str) {
        const OTHER_THINGS: &[&str] = &[
            "aeroway",
            "amenity",
            "barrier",
            "boundary",
            "building",
            "building:part",
            "landuse",
            "leisure",
            "man_made",
            "natural",
            "power",
            "railway",
            "tourism",
            "waterway",
        ];
        let (key, word) = (key.trim().to_lowercase(), value.trim().to_lowercase());
        match (key.as_str(), word.as_str()) {
            (_, "") => {}
            ("name", _) => self.name = Some(value.to_owned()),
            ("title", _) => _ = self.name.get_or_insert_with(|| value.to_owned()),
            ("width", _) => self.width = number::length(&word, Decimal::Point, 1.0),
            ("oneway", "yes" | "true" | "1") => self.one_way = Some(true),
            ("oneway", "-1" | "reverse") => self.one_way = Some(false),
            ("junction", "roundabout" | "circular") => _ = self.one_way.get_or_insert(true),
            ("highway", "raceway") => self.is_raceway = true,
            ("highway", _) | ("leisure", "track") => self.is_street = true,
            ("raceway" | "service" | "role" | "raceway:type", _) => {
                self.is_pit_lane |= word.starts_with("pit")
            }
            ("area", "yes") | ("type", "multipolygon") | ("area:highway", _) => self.is_area = true,
            ("type", "circuit") | ("route", "raceway") => self.is_circuit = true,
            // GDAL keeps the tags that it has no column for as "key"=>"value","key"=>"value".
            ("other_tags", _) => self.set_all(value.split("\",\"").filter_map(|pair| pair.split_once("=>"))),
            (key, _) => self.is_other_thing |= word != "no" && OTHER_THINGS.contains(&key),
        }
    }

    pub(super) fn set_all<'a>(&mut self, pairs: impl Iterator<Item = (&'a str, &'a str)>) {
        for (key, value) in pairs.filter(|(key, _)| !key.to_lowercase().contains("other_tags")) {
            self.set(key.trim_matches('"'), value.trim_matches('"'));
        }
    }

    /// If these are the tags of a relation that lists a circuit's ways.
    pub(super) fn circuit(&self, id: i64) -> Option<Circuit> {
        let name = self.name.as_deref().map(|name| hairpin_netcode::clean_text(name, 200));
        (self.is_circuit || self.is_raceway && !self.is_area).then_some(Circuit { id, name })
    }

    /// Makes this way a member of a circuit.
    pub(super) fn join(&mut self, circuit: &Circuit, role: &str) {
        /// Far more than share any real road.
        const MOST_CIRCUITS: usize = 32;
        self.set("role", role);
        if self.circuits.len() < MOST_CIRCUITS && !self.circuits.contains(circuit) {
            self.circuits.push(circuit.clone());
        }
    }

    pub(super) fn class(&self) -> Class {
        match () {
            () if self.is_pit_lane || self.name.as_deref().is_some_and(names_a_pit_lane) => Class::PitLane,
            () if self.is_area => Class::NoRoad,
            () if self.is_raceway => Class::Raceway,
            () if self.is_street => Class::Street,
            () if self.is_other_thing => Class::NoRoad,
            () => Class::Untagged,
        }
    }

    pub(super) fn line(&self, mut fixes: Vec<Fix>, origin: Origin) -> Line {
        fixes.iter_mut().for_each(|fix| fix.width = self.width);
        if self.one_way == Some(false) {
            fixes.reverse();
        }
        let road =
            Road { class: self.class(), is_one_way: self.one_way.is_some(), circuits: self.circuits.clone() };
        Line { road, ..Line::new(self.name.as_deref(), fixes, origin) }
    }
}

/// Many have no tag but their name. "Pit Straight" is part of the lap.
fn names_a_pit_lane(name: &str) -> bool {
    const PARTS: &[&str] = &[
        "pitlane",
        "pitroad",
        "pitentr",
        "pitexit",
        "pitstraat",
        "boxengasse",
        "boxeneinfahrt",
        "boxenausfahrt",
        "voiedesstands",
        "entréedesstands",
        "sortiedesstands",
        "corsiabox",
        "calledeboxes",
        "ピットレーン",
        "ピットロード",
    ];
    let letters: String =
        name.chars().take(80).filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    ["pit", "pits", "pitin", "pitout"].contains(&letters.as_str())
        || PARTS.iter().any(|part| letters.contains(part))
}
