//! OpenStreetMap's data, in which a circuit is many ways among others.

use super::*;

/// Its tags, and its nodes in hundreds of metres east and north.
type Way = (&'static str, &'static [(i32, i32)]);

/// Anticlockwise, and 2,600 m long.
const CIRCUIT: [Way; 3] = [
    ("highway=raceway;oneway=yes;name=Pit Straight", &[(0, 0), (1, 0), (5, 0), (6, 0), (9, 0)]),
    ("highway=raceway;oneway=-1;name=Esses", &[(6, 4), (9, 4), (9, 0)]),
    ("highway=raceway;name=Back", &[(6, 4), (0, 4), (0, 0)]),
];
/// It leaves and joins the other ways between their ends, and makes a layout of 2,000 m.
const LINK: Way = ("highway=raceway;oneway=yes", &[(6, 0), (6, 4)]);
const SURROUNDINGS: [Way; 4] = [
    ("highway=raceway;oneway=yes;name=Boxengasse", &[(1, 0), (2, 1), (4, 1), (5, 0)]),
    ("leisure=sports_centre", &[(-3, -3), (12, -3), (12, 7), (-3, 7), (-3, -3)]),
    ("highway=raceway;area=yes", &[(-1, -1), (10, -1), (10, 5), (-1, 5), (-1, -1)]),
    ("highway=service", &[(0, 0), (-2, -2), (11, -2), (11, 6), (0, 4)]),
];

fn node(&(x, y): &(i32, i32)) -> (i32, f64, f64) {
    (1000 + 50 * x + y, f64::from(x) / 1113.2, 0.5 + f64::from(y) / 1105.7)
}

fn tags(tags: &str) -> impl Iterator<Item = (&str, &str)> {
    tags.split(';').filter_map(|tag| tag.split_once('='))
}

/// `members` are the numbers of the ways in a circuit's relation.
fn xml(ways: &[Way], members: &[usize]) -> String {
    let mut text = "<?xml version='1.0'?>\n<osm version='0.6'>\n".to_owned();
    for (number, (own, nodes)) in ways.iter().enumerate() {
        let nodes = Vec::from_iter(nodes.iter().map(node));
        text.extend(
            nodes.iter().map(|(id, lon, lat)| format!("<node id='{id}' lat='{lat}' lon='{lon}'/>\n")),
        );
        text += &format!("<way id='{number}'>");
        text.extend(nodes.iter().map(|(id, ..)| format!("<nd ref='{id}'/>")));
        text.extend(tags(own).map(|(key, value)| format!("<tag k='{key}' v='{value}'/>")));
        text += "</way>\n";
    }
    text += "<relation id='1'>";
    text.extend(members.iter().map(|way| format!("<member type='way' ref='{way}' role=''/>")));
    text + "<tag k='type' v='circuit'/><tag k='name' v='Hill &amp; Dale'/></relation></osm>"
}

/// With the nodes after the ways, as `out body; >; out skel;` gives them.
fn json(ways: &[Way], members: &[usize]) -> String {
    use serde_json::{Map, json};
    let mut elements = Vec::from_iter(ways.iter().enumerate().map(|(id, (own, nodes))| {
        let own = Map::from_iter(tags(own).map(|(key, value)| (key.to_owned(), value.into())));
        json!({"type": "way", "id": id, "nodes": Vec::from_iter(nodes.iter().map(|at| node(at).0)), "tags": own})
    }));
    let members = Vec::from_iter(members.iter().map(|way| json!({"type": "way", "ref": way, "role": ""})));
    elements.push(json!({"type": "relation", "id": 1, "members": members, "tags": {"type": "circuit", "name": "Hill & Dale"}}));
    let nodes = ways.iter().flat_map(|(_, nodes)| nodes.iter().map(node));
    elements.extend(nodes.map(|(id, lon, lat)| json!({"type": "node", "id": id, "lat": lat, "lon": lon})));
    json!({"version": 0.6, "elements": elements}).to_string()
}

pub(super) fn samples() -> [String; 2] {
    [xml, json].map(|write| write(&[&CIRCUIT[..], &[LINK], &SURROUNDINGS].concat(), &[0, 1, 2]))
}

#[track_caller]
fn assert_length(imported: &Imported, length: f32) {
    assert!(
        (imported.source_length - length).abs() < 5.0 && !is_clockwise(imported),
        "{}",
        imported.source_length
    );
}

#[test]
fn the_raceway_is_found_among_other_ways() {
    for write in [xml, json] {
        let imported = import(write(&[&SURROUNDINGS[..], &CIRCUIT].concat(), &[]));
        assert_length(&imported, 2600.0);
        assert_says(&imported, &["Joined 3 lines"]);
    }
}

#[test]
fn layouts_that_share_road_are_offered_unless_the_map_lists_one() {
    let both = [&CIRCUIT[..], &[LINK]].concat();
    assert_refused(xml(&both, &[]), "several loops (1: \"Test\", 2600 m; 2: \"Test\", 2000 m)");
    let short = ImportOptions { which_loop: Some(1), ..Default::default() };
    assert_length(&try_import(xml(&both, &[]), &short).unwrap(), 2000.0);
    for file in samples() {
        assert_length(&import(&file), 2600.0);
        assert_eq!(import(&file).track.name(), "Hill & Dale");
        assert_length(&try_import(&file, &short).unwrap(), 2000.0);
    }
}

#[test]
fn no_loop_runs_against_a_one_way_raceway() {
    let against: Way = ("highway=raceway;oneway=yes", CIRCUIT[1].1);
    assert_refused(xml(&[CIRCUIT[0], against, CIRCUIT[2]], &[]), "it is no loop");
}

#[test]
fn a_street_circuit_is_closed_by_its_streets() {
    let with_traffic: Way = ("highway=primary;oneway=yes", &[(9, 0), (9, 4), (6, 4)]);
    let against_traffic: Way = ("highway=primary;oneway=yes", CIRCUIT[1].1);
    let back: Way = ("highway=residential", CIRCUIT[2].1);
    assert_length(&import(xml(&[CIRCUIT[0], with_traffic, back], &[])), 2600.0);
    assert_length(&import(xml(&[CIRCUIT[0], against_traffic, back, SURROUNDINGS[3]], &[0, 1, 2])), 2600.0);
}

#[test]
fn a_town_is_no_circuit() {
    let street = |from: (i32, i32), to: (i32, i32)| -> Way {
        ("highway=residential", Box::leak(Box::new([from, to])))
    };
    let crossings = (0..7).flat_map(|x| (0..7).map(move |y| (x, y)));
    let streets = crossings.flat_map(|(x, y)| [street((x, y), (x + 1, y)), street((x, y), (x, y + 1))]);
    assert_refused(xml(&Vec::from_iter(streets), &[]), "a map of many roads");
    assert_refused(r#"{"elements": [{"type": "way", "id": 1, "nodes": [1, 2, 3]}]}"#, "`out geom;`");
}
