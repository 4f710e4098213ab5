//! What a landscape's file says of its scenery. `meadow.toml` explains every key.

use hairpin_content::{Landscape, SceneryKind};
use serde::Deserialize;

use super::form::Role;

/// The first layers of noise that rows and scatter use; each rule takes the next.
const ROW_LAYERS: u32 = 40;
const SCATTER_LAYERS: u32 = 80;

/// In sRGB, and written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub u32);

impl Colour {
    pub(super) const WHITE: Self = Self(0xff_ffff);
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let code = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        code.map(Self).ok_or(format!("{text:?} is not a colour like \"#80a040\""))
    }
}

#[derive(Deserialize)]
struct File {
    landmarks: Vec<Landmark>,
    rows: Vec<Rule>,
    scatter: Vec<Rule>,
    palette: Palette,
}

#[derive(Deserialize)]
struct Palette {
    rock: Colour,
    livery: [Colour; 3],
}

pub(super) struct Rules {
    pub(super) landmarks: Vec<Landmark>,
    /// Each gives way to those before it.
    pub(super) in_order: Vec<Rule>,
    palette: Palette,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Landmark {
    pub(super) kind: SceneryKind,
    pub(super) colour: Colour,
    pub(super) size: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rule {
    pub(super) kind: SceneryKind,
    pub(super) colours: Vec<Colour>,
    pub(super) size: [f32; 2],
    /// Only a row has it.
    pub(super) along: Option<Stretch>,
    #[serde(default)]
    pub(super) habitat: Habitat,
    pub(super) spacing: f32,
    pub(super) distance: [f32; 2],
    pub(super) share: f32,
    /// Of the noise that it uses.
    #[serde(skip)]
    pub(super) layer: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stretch {
    Straights,
    Corners,
    Unfenced,
    Everywhere,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Habitat {
    #[default]
    Land,
    Woods,
    Open,
    Shore,
    Water,
}

impl Rules {
    pub(super) fn of(landscape: Landscape) -> Self {
        let file: File = toml::from_str(landscape.source()).expect("the built-in landscapes are tested");
        let numbered = (ROW_LAYERS..).zip(file.rows).chain((SCATTER_LAYERS..).zip(file.scatter));
        let mut in_order = Vec::from_iter(numbered.map(|(layer, rule)| Rule { layer, ..rule }));
        // Nothing small may displace a solid, so that solids can be placed alone.
        in_order.sort_by_key(|rule| match Role::of(rule.kind) {
            Role::Block | Role::House | Role::Crag => 0,
            Role::Tree | Role::Stone | Role::Fitting | Role::Floating => 1,
            Role::Bush => 2,
            Role::Tuft => 3,
        });
        Self { landmarks: file.landmarks, in_order, palette: file.palette }
    }

    pub(super) fn livery(&self, number: usize) -> Colour {
        self.palette.livery[number % self.palette.livery.len()]
    }

    /// For the entry with this number in a track's own list: the landscape's colours for its kind, if it has any.
    pub(super) fn colour_for(&self, kind: SceneryKind, number: usize) -> Colour {
        const LEAVES: Colour = Colour(0x66_8a48);
        const WALLS: Colour = Colour(0xe8_dcc4);
        const HAY: Colour = Colour(0xdc_bb68);
        let rule = self.in_order.iter().find(|rule| rule.kind == kind && !rule.colours.is_empty());
        let landmark = || self.landmarks.iter().find(|own| own.kind == kind).map(|own| own.colour);
        rule.map(|rule| rule.colours[number % rule.colours.len()]).or_else(landmark).unwrap_or_else(|| {
            match Role::of(kind) {
                _ if kind == SceneryKind::HayBale => HAY,
                Role::Tree | Role::Bush | Role::Tuft => LEAVES,
                Role::Stone | Role::Crag => self.palette.rock,
                Role::Block | Role::House => WALLS,
                Role::Fitting | Role::Floating => self.livery(number),
            }
        })
    }
}
