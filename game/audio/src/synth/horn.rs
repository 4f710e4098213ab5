//! A car's horn: up to three voices, whose pitches and level follow the time since it was pressed.

use hairpin_room::Horn as Kind;
use hairpin_sim::BodyStyle;

use super::dsp::{Block, Glide, Sine, saturate};

const LEVEL: f32 = 0.2;
/// A reed starts this share flat, and comes up to its pitch as it gets loud.
const FLAT: f32 = 0.06;
/// The fanfare's notes, in Hz, each with the second at which it ends.
const FANFARE: [(f32, f32); 6] =
    [(392.0, 0.12), (523.3, 0.24), (659.3, 0.36), (784.0, 0.6), (659.3, 0.72), (784.0, 1.2)];

/// How a horn sounds at one moment.
struct Moment {
    /// Each voice's pitch in Hz, and its level.
    voices: [(f32, f32); 3],
    /// From 0 to 1.
    breath: f32,
    /// From 0 for pure tones to 1 for reeds.
    rasp: f32,
}

/// The least that one press lasts, and how long it takes to swell and to die away, in seconds.
fn timing(kind: Kind) -> (f32, f32) {
    match kind {
        Kind::Standard => (0.0, 0.018),
        Kind::Duck => (0.2, 0.01),
        Kind::Bell => (0.45, 0.006),
        Kind::Klaxon => (0.6, 0.025),
        Kind::Siren => (0.7, 0.018),
        Kind::Ship => (0.5, 0.07),
        Kind::Fanfare => (1.15, 0.01),
    }
}

fn moment(kind: Kind, body: BodyStyle, seconds: f32) -> Moment {
    let reeds = |hertz: f32, ratios: [(f32, f32); 3], breath| Moment {
        voices: ratios.map(|(ratio, level)| (hertz * ratio, level)),
        breath,
        rasp: 1.0,
    };
    match kind {
        Kind::Standard => {
            let [low, high] = standard(body);
            reeds(1.0, [(low, 1.0), (high, 0.8), (high, 0.0)], 1.0)
        }
        Kind::Duck => {
            let quack = seconds % 0.26;
            reeds(
                330.0 - 520.0 * quack.min(0.19),
                [(1.0, 0.6), (3.0, 0.9), (4.0, 0.6)],
                f32::from(quack < 0.17),
            )
        }
        Kind::Bell => {
            // The clapper strikes for a while, and then the bell rings on.
            let ring = seconds % 0.55;
            let since_struck = if ring < 0.25 { ring % 0.05 } else { ring - 0.2 };
            let voices = [(2093.0, 1.0), (2131.0, 0.6), (3350.0, 0.5)];
            Moment { voices, breath: (-9.0 * since_struck).exp(), rasp: 0.0 }
        }
        Kind::Klaxon => {
            let turn = seconds % 0.85;
            let motor = (turn / 0.28).min(1.0).powi(2) - 2.2 * (turn - 0.5).max(0.0);
            reeds(150.0 + 190.0 * motor, [(1.0, 0.8), (2.01, 0.8), (3.0, 0.4)], f32::from(turn < 0.75))
        }
        Kind::Siren => {
            let hertz = if seconds % 0.7 < 0.35 { 880.0 } else { 660.0 };
            Moment { rasp: 0.6, ..reeds(hertz, [(1.0, 1.3), (2.0, 0.3), (0.5, 0.2)], 1.0) }
        }
        Kind::Ship => reeds(82.0, [(1.0, 1.0), (1.505, 0.8), (2.38, 0.6)], 1.0),
        Kind::Fanfare => {
            let bar = seconds % 1.4;
            let (hertz, end) = FANFARE.into_iter().find(|(_, end)| bar < *end).unwrap_or(FANFARE[5]);
            reeds(hertz, [(1.0, 1.2), (1.004, 0.3), (0.5, 0.5)], f32::from(bar < end - 0.025))
        }
    }
}

/// Two notes a little out of harmony, at a pitch that suits the class of car.
fn standard(body: BodyStyle) -> [f32; 2] {
    match body {
        BodyStyle::Pickup => [147.0, 186.0],
        BodyStyle::Muscle => [233.0, 279.0],
        BodyStyle::Gt => [330.0, 415.0],
        BodyStyle::Rally => [392.0, 523.0],
        BodyStyle::Roadster => [466.0, 556.0],
        BodyStyle::Hatchback => [610.0, 617.0],
        BodyStyle::Formula => [660.0, 988.0],
        BodyStyle::Kart => [990.0, 1050.0],
    }
}

pub(super) struct Horn {
    playing: (Kind, BodyStyle),
    /// Since it was pressed. None once it has been let go and has had its least time.
    seconds: Option<f32>,
    now: Moment,
    reeds: [Sine; 3],
    doppler: f32,
    /// From 0 to 1.
    blown: Glide,
    volume: Glide,
}

impl Horn {
    pub(super) fn new() -> Self {
        let playing = (Kind::Standard, BodyStyle::Roadster);
        Self {
            playing,
            seconds: None,
            now: moment(playing.0, playing.1, 0.0),
            reeds: Default::default(),
            doppler: 1.0,
            blown: Glide::default(),
            volume: Glide::default(),
        }
    }

    /// One kind dies away before another begins.
    pub(super) fn follow(
        &mut self,
        held: Option<(Kind, BodyStyle)>,
        volume: f32,
        doppler: f32,
        block: Block,
    ) {
        let (least, swell) = timing(self.playing.0);
        let is_replaced = held.is_some_and(|held| held != self.playing);
        self.seconds = match (self.seconds, held) {
            (_, Some(held)) if is_replaced && self.is_silent() => {
                self.playing = held;
                Some(0.0)
            }
            _ if is_replaced => None,
            (Some(seconds), _) if held.is_some() || seconds < least => Some(seconds + block.seconds()),
            (_, held) => held.map(|_| 0.0),
        };
        if let Some(seconds) = self.seconds {
            self.now = moment(self.playing.0, self.playing.1, seconds);
        }
        let swell = if is_replaced { 0.008 } else { swell };
        self.blown.aim(self.seconds.map_or(0.0, |_| self.now.breath), swell, block);
        self.volume.aim(volume, 0.03, block);
        self.doppler = doppler;
    }

    pub(super) fn is_silent(&self) -> bool {
        self.blown.is_silent()
    }

    pub(super) fn sample(&mut self, dt: f32) -> f32 {
        let (blown, rasp) = (self.blown.next(), self.now.rasp);
        let pitch = self.doppler * (1.0 - rasp * FLAT * (1.0 - blown));
        let wave = |(voice, (hertz, level)): (&mut Sine, (f32, f32))| {
            let sine = voice.next(hertz * pitch, dt);
            (sine + rasp * (reed(sine) - sine)) * level
        };
        self.reeds.iter_mut().zip(self.now.voices).map(wave).sum::<f32>() * blown * LEVEL * self.volume.next()
    }
}

/// Gives a sine both odd and even overtones, with its mean kept near 0.
pub(super) fn reed(sine: f32) -> f32 {
    0.8 * saturate(3.5 * sine) + 0.7 * (sine * sine - 0.5)
}
