//! What each signal sounds like.

use crate::cues::{
    A3, A4, A5, A6, C_SHARP4, C_SHARP5, C_SHARP6, E4, E5, E6, G_SHARP3, PLAIN, Partial, Source, phrase,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RaceCue {
    /// One more of the start lamps came on.
    Lamp,
    Go,
    Lap,
    Finish,
    AtRisk,
    KnockedOut,
    Gate,
    MissedGate,
    /// The car's best time, and everyone's.
    OwnBest,
    BestOfAll,
    KickOff,
    Goal,
    OwnGoal,
    /// The crowd alone, for a goal that is shown again.
    Cheer,
    ExtraTime,
    TimeUp,
    /// So many are left.
    Second(u32),
    CrownWon,
    CrownLost,
    /// Between two others.
    CrownPassed,
    /// By the followed car or its team, or by another.
    RoundWon {
        is_own: bool,
    },
    MatchWon {
        is_own: bool,
    },
    /// It has risen to this.
    Multiplier(u8),
    ChainBanked,
    ChainBroken,
    HitScored,
    MustHit,
    /// The pit crew is done.
    Mended,
}

impl RaceCue {
    pub(crate) fn partials(self) -> Vec<Partial> {
        let chime = |level: f32, decay: f32| Partial { level, decay, ..PLAIN };
        let beep = |level: f32, hold: f32| Partial { level, hold, decay: 0.03, ..PLAIN };
        match self {
            Self::Lamp => phrase(&[A4], 0.0, Partial { level: 0.3, hold: 0.16, ..PLAIN }),
            Self::Go => phrase(&[A5], 0.0, Partial { hold: 0.45, ..chime(0.3, 0.15) }),
            Self::Lap => phrase(&[E6, A6], 0.09, chime(0.14, 0.14)),
            Self::Finish => phrase(&[A5, C_SHARP6, E6, A6], 0.11, chime(0.17, 0.35)),
            Self::Gate => phrase(&[E6], 0.0, chime(0.07, 0.06)),
            Self::MissedGate => phrase(&[A3, G_SHARP3, A3, G_SHARP3], 0.13, beep(0.26, 0.07)),
            Self::AtRisk => phrase(&[E5, C_SHARP5, E5, C_SHARP5], 0.12, beep(0.15, 0.07)),
            Self::KnockedOut => phrase(&[E5, A4, A3], 0.16, chime(0.22, 0.3)),
            Self::OwnBest => phrase(&[C_SHARP6, E6, A6], 0.08, chime(0.16, 0.25)),
            Self::BestOfAll => {
                [phrase(&[A5, C_SHARP6, E6, A6], 0.07, chime(0.15, 0.3)), horns(&[A4, E5], 0.28, 0.3)]
                    .concat()
            }
            Self::KickOff => whistle(&[(0.0, 0.4)]),
            Self::Goal => [horns(&[A3 / 2.0, A3, C_SHARP4, E4], 0.0, 1.3), crowd(1.0, 1.0)].concat(),
            Self::OwnGoal => [
                horns(&[E4], 0.0, 0.2),
                horns(&[C_SHARP4], 0.3, 0.2),
                horns(&[A3, G_SHARP3], 0.6, 0.7),
                crowd(0.8, 0.55),
            ]
            .concat(),
            Self::Cheer => crowd(0.5, 1.0),
            Self::ExtraTime => [
                whistle(&[(0.0, 0.14), (0.24, 0.14)]),
                horns(&[A3, E4], 0.6, 0.15),
                horns(&[E4, A4], 0.85, 0.6),
            ]
            .concat(),
            Self::TimeUp => [whistle(&[(0.0, 0.16), (0.3, 0.16), (0.6, 0.7)]), crowd(0.4, 0.9)].concat(),
            Self::Second(1..=3) => phrase(&[A5], 0.0, beep(0.2, 0.07)),
            Self::Second(_) => phrase(&[E5], 0.0, chime(0.2, 0.025)),
            Self::CrownWon => {
                [phrase(&[E5, A5, C_SHARP6, E6], 0.06, chime(0.16, 0.25)), horns(&[A4], 0.18, 0.2)].concat()
            }
            Self::CrownLost => phrase(&[C_SHARP6, A5, E5, A4], 0.08, chime(0.18, 0.14)),
            Self::CrownPassed => phrase(&[A5, C_SHARP6], 0.07, chime(0.09, 0.12)),
            Self::RoundWon { is_own: true } => {
                [horns(&[E4], 0.0, 0.1), horns(&[A4, C_SHARP5], 0.17, 0.45), crowd(0.4, 1.0)].concat()
            }
            Self::RoundWon { is_own: false } => phrase(&[E5, A5], 0.14, chime(0.17, 0.3)),
            Self::MatchWon { is_own: true } => {
                let call = [A3, C_SHARP4, E4]
                    .into_iter()
                    .zip([0.0, 0.17, 0.34])
                    .flat_map(|(note, at)| horns(&[note], at, 0.1));
                call.chain(horns(&[A3, E4, A4, C_SHARP5], 0.51, 1.0)).chain(crowd(0.9, 1.05)).collect()
            }
            Self::MatchWon { is_own: false } => [horns(&[A3, E4], 0.0, 0.8), crowd(0.6, 0.9)].concat(),
            Self::Multiplier(times) => {
                let note = [A4, C_SHARP5, E5, A5, C_SHARP6][usize::from(times.clamp(1, 5)) - 1];
                phrase(&[note, 2.0 * note], 0.05, chime(0.16, 0.1))
            }
            Self::ChainBanked => phrase(&[E6, C_SHARP6, E6, A6], 0.045, chime(0.13, 0.2)),
            Self::ChainBroken => {
                [horns(&[A3, G_SHARP3], 0.0, 0.1), horns(&[A3 / 2.0, G_SHARP3 / 2.0], 0.15, 0.2)].concat()
            }
            // After the crash, or that would cover it.
            Self::HitScored => phrase(&[A5, A6], 0.06, Partial { delay: 0.1, ..chime(0.15, 0.1) }),
            Self::Mended => phrase(&[A5, E5, A5, E6], 0.07, chime(0.17, 0.16)),
            Self::MustHit => phrase(&[A4, A4], 0.14, beep(0.2, 0.06)),
        }
    }
}

/// A chord that is as loud however many notes it has.
fn horns(notes: &[f32], delay: f32, hold: f32) -> Vec<Partial> {
    let level = 0.22 / (notes.len() as f32).sqrt();
    let horn = |&hertz| Partial {
        source: Source::Horn,
        hertz,
        level,
        delay,
        attack: 0.025,
        hold,
        decay: 0.03 + 0.1 * hold,
        ..PLAIN
    };
    notes.iter().map(horn).collect()
}

/// Each blast is its start and its length, in seconds.
fn whistle(blasts: &[(f32, f32)]) -> Vec<Partial> {
    let blast = |&(delay, hold): &(f32, f32)| {
        [(Source::Trill, 2640.0, 0.15), (Source::Trill, 2810.0, 0.07), (Source::Noise, 2700.0, 0.08)].map(
            |(source, hertz, level)| Partial {
                source,
                hertz,
                level,
                delay,
                attack: 0.015,
                hold,
                decay: 0.02,
                ..PLAIN
            },
        )
    };
    blasts.iter().flat_map(blast).collect()
}

/// Bands of noise at the pitches of an open vowel, swelling in turn on either side. At a low `pitch` it is a groan.
fn crowd(loudness: f32, pitch: f32) -> Vec<Partial> {
    let bands = [
        (420.0, 0.5, -0.7, 0.0),
        (760.0, 0.6, 0.7, 0.05),
        (820.0, 0.55, -0.6, 0.3),
        (1250.0, 0.35, 0.6, 0.2),
        (2500.0, 0.1, 0.0, 0.45),
    ];
    let band = |(hertz, level, pan, delay): (f32, f32, f32, f32)| Partial {
        source: Source::Noise,
        hertz: hertz * pitch,
        level: level * loudness,
        pan,
        delay,
        attack: 0.35,
        hold: 1.3 * loudness,
        decay: 0.7,
        ..PLAIN
    };
    bands.map(band).into()
}
