//! The keys and words that a code stores as a number. Any other is spelt out, so a track file may gain more.
//!
//! These lists are part of the stored format. Changing one, even at its end, needs a new version of the code.

use super::bits::{BitReader, BitWriter};

/// In the order in which a file has them.
#[rustfmt::skip]
pub(super) const KEYS: &[&str] = &[
    "format", "name", "description", "landscape", "kind", "x", "z", "to_x", "to_z", "heading", "height", "radius",
    "width", "length", "back", "rise", "flat", "size", "count", "layers", "banking", "surface", "jump", "run_off",
    "barrier", "left", "right", "tunnel", "raised", "free", "gate", "boost", "gap", "loop", "wall_ride", "kerbs",
    "seed", "hills", "water", "reach", "points", "paths", "land", "ramps", "pads", "props", "scenery",
];

#[rustfmt::skip]
pub(super) const WORDS: &[&str] = &[
    "asphalt", "gravel", "dirt", "sand", "snow", "grass", "none", "rail", "wall", "tyres", "auto", "circuit",
    "sprint", "arena", "meadow", "coast", "forest", "canyon", "desert", "city", "cone", "bale", "barrel", "crate",
    "board", "oak", "birch", "poplar", "fir", "snowy_fir", "stone_pine", "palm", "bush", "cactus", "flowers", "rock",
    "snowy_rock", "butte", "hay_bale", "log_pile", "cottage", "barn", "villa", "chalet", "cabin", "water_tower",
    "sailboat", "balloon", "windmill", "lighthouse", "chapel", "castle", "stone_arch", "grandstand", "garage",
    "control_tower", "spectators", "tent", "camper", "marshal_post", "flag", "lamp_post", "crowd", "floodlight",
    "container", "townhouse", "offices", "tower", "big_wheel", "ruin", "pyramid",
];

/// Where a key goes in a table. Unlisted ones come last, by name.
pub(super) fn rank(key: &str) -> (usize, &str) {
    (KEYS.iter().position(|&known| known == key).unwrap_or(KEYS.len()), key)
}

pub(super) fn write(out: &mut BitWriter, known: &[&str], word: &str) {
    let index = known.iter().position(|&known| known == word);
    out.number(index.map_or(0, |index| index as u64 + 1), 4);
    if index.is_none() {
        out.text(word);
    }
}

pub(super) fn read(bits: &mut BitReader<'_>, known: &[&str]) -> Option<String> {
    match usize::try_from(bits.number(4)?).ok()?.checked_sub(1) {
        Some(index) => known.get(index).map(|&word| word.to_owned()),
        None => bits.text(),
    }
}
