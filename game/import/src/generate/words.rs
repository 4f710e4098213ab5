//! A generated track's name and description.

use hairpin_content::{Landscape, PointKeys};

use super::dice::Dice;
use super::plan::{Plan, Role};
use super::style::{Design, Form};

/// What a place is named after, what kind of place it is, and where the description puts it.
fn vocabulary(landscape: Landscape) -> [&'static str; 3] {
    match landscape {
        Landscape::Meadow => [
            "Clover Barley Lark Bramble Willow Hare Poppy Thistle Apple Badger Honey Plover Hazel Linnet Foxglove Miller's",
            "Green Down Vale Fields Heath Common Brook Farm Lea Hill",
            "among the fields",
        ],
        Landscape::Coast => [
            "Gannet Coral Puffin Anchor Oyster Tern Dolphin Driftwood Pearl Herring Beacon Mermaid Cockle Seal Azure Smuggler's",
            "Bay Cove Point Head Sands Cliffs Sound Shore Haven Reef",
            "by the sea",
        ],
        Landscape::Forest => [
            "Cedar Owl Fern Stag Moss Raven Birch Boar Acorn Lynx Alder Marten Juniper Otter Larch Hunter's",
            "Wood Glen Hollow Grove Ridge Creek Falls Glade Lake Dell",
            "in the forest",
        ],
        Landscape::Canyon => [
            "Coyote Copper Rattler Buzzard Rust Mustang Cinder Condor Flint Ochre Bobcat Sage Thunder Echo Vulture Miner's",
            "Gulch Mesa Butte Gorge Bluff Rock Rim Wash Flats Gap",
            "in the canyon",
        ],
        Landscape::Snow => [
            "Ibex Frost Glacier Marmot Crystal Wolf Aurora Ermine Icicle Chamois Polar Silver Blizzard Elk Winter Hermit's",
            "Peak Horn Ridge Col Fell Crag Tarn Saddle Summit Valley",
            "in the snow",
        ],
        Landscape::Desert => [
            "Mirage Jackal Scarab Amber Camel Sirocco Saffron Oryx Cobra Fennec Sunfire Gazelle Falcon Scorpion Salt Nomad's",
            "Dunes Wells Oasis Sands Basin Springs Wadi Plain Ruins Pan",
            "in the desert",
        ],
        Landscape::City => [
            "Neon Union Market Foundry Regent Station Canal Liberty Museum Lantern Granite Opera Exchange Ferry Clocktower Mariner's",
            "Quay Square Wharf Heights Quarter Docks Plaza Bridge Gate Row",
            "in the city",
        ],
    }
}

pub(super) fn name(dice: &mut Dice, design: &Design) -> String {
    let [first, second, _] = vocabulary(design.landscape).map(|words| Vec::from_iter(words.split(' ')));
    format!("{} {} {}", dice.pick(&first), dice.pick(&second), dice.pick(design.style.titles))
}

/// Says only what the track has. `points` are those of the file.
pub(super) fn description(design: &Design, plan: &Plan, points: &[PointKeys]) -> String {
    let count = |role| plan.nodes.iter().filter(|node| node.role == role).count();
    let heights = Vec::from_iter(points.iter().filter_map(|point| point.height));
    let highest = heights.iter().copied().fold(0.0, f32::max);
    let banking = points.iter().filter_map(|point| point.banking).fold(0.0, f32::max);
    let hill = match (design.style.form, heights.first() < heights.last()) {
        (Form::Switchbacks, true) => "climb",
        (Form::Switchbacks, false) => "descent",
        _ => "rise",
    };
    let features = [
        several(plan.hairpins().count(), "hairpin"),
        several(count(Role::Gap), "gap").map(|gaps| gaps + " to leap"),
        several(count(Role::Jump), "jump"),
        plan.has(Role::Crossing).then(|| "a bridge".to_owned()),
        points.iter().any(|point| point.flags.tunnel).then(|| "a tunnel".to_owned()),
        (banking >= 9.0).then(|| format!("{banking}° of banking")),
        (highest >= 25.0).then(|| format!("a {hill} of {highest:.0} m")),
        plan.has(Role::Esses).then(|| "esses".to_owned()),
        several(chicanes(plan), "chicane"),
    ];
    let features = Vec::from_iter(features.into_iter().flatten().take(4));
    let with = match &features[..] {
        [] => String::new(),
        [only] => format!(", with {only}"),
        [first @ .., last] => format!(", with {} and {last}", first.join(", ")),
    };
    format!("A {} {}{with}.", design.style.noun, vocabulary(design.landscape)[2])
}

fn chicanes(plan: &Plan) -> usize {
    plan.nodes.chunk_by(|a, b| a.role == b.role).filter(|run| run[0].role == Role::Chicane).count()
}

fn several(count: usize, noun: &str) -> Option<String> {
    const NUMBERS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
    match count {
        0 => None,
        1 => Some(format!("a {noun}")),
        _ => Some(
            NUMBERS.get(count - 2).map_or(format!("{count} {noun}s"), |number| format!("{number} {noun}s")),
        ),
    }
}
