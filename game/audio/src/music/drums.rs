//! The drum patterns that the pieces share.

use super::score::Drums;

/// Hardly more than a pulse.
#[rustfmt::skip]
pub(super) const BRUSHES: Drums = Drums {
    kick:  "o.........o.....",
    snare: "................",
    hat:   "..o...o...o...o.",
    fill:  "............o...",
    has_crash: false,
};

/// One snare stroke a bar.
#[rustfmt::skip]
pub(super) const HALF_TIME: Drums = Drums {
    kick:  "x.....o...o.....",
    snare: "........x.......",
    hat:   "x.o.x.o.x.o.x.o.",
    fill:  "........x...o.oo",
    has_crash: false,
};

/// The snare on the second and the fourth beat.
#[rustfmt::skip]
pub(super) const BACKBEAT: Drums = Drums {
    kick:  "x.......x.o.....",
    snare: "....x.......x...",
    hat:   "x.o.x.o.x.o.x.o.",
    fill:  "....x.......x.oo",
    has_crash: false,
};

/// A backbeat that pushes.
#[rustfmt::skip]
pub(super) const ROCK: Drums = Drums {
    kick:  "x.....x.x.o.....",
    snare: "....x.......x...",
    hat:   "x.x.x.x.x.x.x.O.",
    fill:  "....x...x.T.T.t.",
    has_crash: true,
};

/// The kick on every beat, and an open hi-hat between.
#[rustfmt::skip]
pub(super) const FOUR_ON_THE_FLOOR: Drums = Drums {
    kick:  "x...x...x...x...",
    snare: "....x.......x...",
    hat:   "o.O.o.O.o.O.o.O.",
    fill:  "....x.....o.xoxx",
    has_crash: true,
};

/// Soft strokes between the loud ones.
#[rustfmt::skip]
pub(super) const FUNK: Drums = Drums {
    kick:  "x..o..x...x.....",
    snare: "....x..o.o..x...",
    hat:   "xoo.xoo.xoo.xoO.",
    fill:  "....x..o.o..xoTt",
    has_crash: false,
};

/// The second kick comes late, as in drum and bass.
#[rustfmt::skip]
pub(super) const TWO_STEP: Drums = Drums {
    kick:  "x.........x.....",
    snare: "....x..o....x...",
    hat:   "x.x.x.xox.x.x.xo",
    fill:  "....x..o.o..x.xo",
    has_crash: true,
};

/// For a lift.
#[rustfmt::skip]
pub(super) const SPRINT: Drums = Drums {
    kick:  "x...x...x...x...",
    snare: "....x.......x..o",
    hat:   "xoOoxoOoxoOoxoOo",
    fill:  "....x...xoxoTTtt",
    has_crash: true,
};

/// One bar that leads into a lift.
#[rustfmt::skip]
pub(super) const ROLL: Drums = Drums {
    kick:  "x...x...x...x...",
    snare: "................",
    hat:   "................",
    fill:  "o.o.o.o.ooooxxxx",
    has_crash: true,
};

/// Under a final chord.
#[rustfmt::skip]
pub(super) const LAST_STROKE: Drums = Drums {
    kick:  "x...............",
    snare: "................",
    hat:   "................",
    fill:  "................",
    has_crash: true,
};
