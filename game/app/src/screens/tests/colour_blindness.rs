//! Colours that carry a meaning must stay apart for someone who lacks one of the three kinds of cone.

use egui::Color32;
use glam::{Mat3, Vec3};
use hairpin_render::Rgb;
use hairpin_room::Colour;
use hairpin_scene::BRAKING_LINE_COLOURS;
use hairpin_sim::Team;
use hairpin_ui::theme::{BAD, DIALOG, GOOD};

use crate::ui::teams;

/// In CIE 1976 L*a*b*, where about 2.3 can just be seen side by side.
const LEAST_DISTANCE: f32 = 30.0;

/// By rows, for linear RGB, at full severity. From Machado, Oliveira and Fernandes, "A Physiologically-based Model for
/// Simulation of Color Vision Deficiency", IEEE TVCG 15(6), 2009.
const SIGHTS: [(&str, [[f32; 3]; 3]); 4] = [
    ("full colour vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "protanopia",
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    ),
    (
        "deuteranopia",
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
    ),
    (
        "tritanopia",
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
    ),
];

fn times(rows: [[f32; 3]; 3], colour: Vec3) -> Vec3 {
    Mat3::from_cols_array_2d(&rows).transpose() * colour
}

fn lab(linear: Vec3) -> Vec3 {
    /// To XYZ, as shares of daylight's white.
    const TO_XYZ: [[f32; 3]; 3] =
        [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]];
    let curve = |share: f32| if share > 0.008856 { share.cbrt() } else { 7.787 * share + 16.0 / 116.0 };
    let Vec3 { x, y, z } = times(TO_XYZ, linear.clamp(Vec3::ZERO, Vec3::ONE)).map(curve);
    Vec3::new(116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z))
}

/// Between the two that are most alike, for the sight to which they are.
fn least_distance(colours: &[Rgb]) -> (f32, &'static str) {
    let mut least = (f32::INFINITY, "");
    for (sight, rows) in SIGHTS {
        for (index, one) in colours.iter().enumerate() {
            for other in &colours[..index] {
                let distance = lab(times(rows, one.0)).distance(lab(times(rows, other.0)));
                least = if distance < least.0 { (distance, sight) } else { least };
            }
        }
    }
    least
}

fn on_screen(colour: Color32) -> Rgb {
    Rgb::srgb([colour.r(), colour.g(), colour.b()])
}

#[test]
fn teams_gaps_and_the_braking_line_are_told_apart_with_each_kind_of_colour_blindness() {
    let (panel, asphalt) = (on_screen(DIALOG), Rgb::srgb([70, 72, 78]));
    let paints = Team::BOTH.map(|team| Rgb::srgb(Colour::of_team(team).0));
    let sets = [
        ("teams on the HUD", [&Team::BOTH.map(|team| on_screen(teams::colour(team)))[..], &[panel]].concat()),
        ("teams' cars and goals", paints.to_vec()),
        ("teams' cars and goals in the shade", paints.map(|paint| paint * 0.3).to_vec()),
        ("ahead and behind", vec![on_screen(GOOD), on_screen(BAD), panel]),
        ("the braking line", [&BRAKING_LINE_COLOURS[..], &[asphalt]].concat()),
    ];
    for (name, colours) in sets {
        let (distance, sight) = least_distance(&colours);
        println!("{name}: {distance:.0} with {sight}");
        assert!(distance >= LEAST_DISTANCE, "{name}: {distance:.0} with {sight}");
    }
}

#[test]
fn a_plain_green_and_a_plain_red_are_not() {
    let (distance, sight) = least_distance(&[Rgb::srgb([72, 224, 136]), on_screen(BAD)]);
    assert!(distance < 20.0 && sight == "deuteranopia", "{distance} with {sight}");
}
