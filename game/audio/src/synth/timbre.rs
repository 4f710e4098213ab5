//! What gives each class of car its own voice.

use hairpin_sim::BodyStyle;

pub(super) struct Timbre {
    /// How unequal the paths from the two banks are, from 0 to 1. It brings out the orders below the
    /// firing frequency.
    pub(super) bank_offset: f32,
    /// The same for the cylinders of one bank.
    pub(super) header_spread: f32,
    /// How long a pulse takes to the end of the exhaust and back.
    pub(super) pipe_seconds: f32,
    /// Where the silencer starts to cut, at full load and revs.
    pub(super) brightness_hertz: f32,
    /// The exhaust's main resonance.
    pub(super) rasp_hertz: f32,
    /// How hard full load overdrives the pulses.
    pub(super) drive: f32,
    /// How much one explosion differs from the next.
    pub(super) roughness: f32,
    /// How readily it backfires, from 0 to 1.
    pub(super) crackle: f32,
    /// The whine of the gears, in periods for each engine cycle.
    pub(super) whine_order: f32,
    /// How much higher the whine is at full boost.
    pub(super) turbo_hertz: f32,
    pub(super) whine_level: f32,
}

impl Timbre {
    pub(super) fn of(body: BodyStyle) -> &'static Self {
        match body {
            BodyStyle::Roadster => &RASPY,
            BodyStyle::Gt => &THUNDEROUS,
            BodyStyle::Rally => &TURBOCHARGED,
            BodyStyle::Formula => &SCREAMING,
            BodyStyle::Kart => &BUZZING,
            BodyStyle::Hatchback => &SNARLING,
            BodyStyle::Muscle => &LOPING,
            BodyStyle::Pickup => &GROWLING,
        }
    }
}

const RASPY: Timbre = Timbre {
    bank_offset: 0.2,
    header_spread: 0.3,
    pipe_seconds: 0.0042,
    brightness_hertz: 3000.0,
    rasp_hertz: 720.0,
    drive: 1.4,
    roughness: 3.0,
    crackle: 0.25,
    whine_order: 38.0,
    turbo_hertz: 0.0,
    whine_level: 0.006,
};

const THUNDEROUS: Timbre = Timbre {
    bank_offset: 0.75,
    header_spread: 0.2,
    pipe_seconds: 0.0068,
    brightness_hertz: 2300.0,
    rasp_hertz: 330.0,
    drive: 2.4,
    roughness: 3.2,
    crackle: 0.6,
    whine_order: 46.0,
    turbo_hertz: 0.0,
    whine_level: 0.012,
};

const TURBOCHARGED: Timbre = Timbre {
    bank_offset: 0.4,
    header_spread: 0.7,
    pipe_seconds: 0.0051,
    brightness_hertz: 2700.0,
    rasp_hertz: 520.0,
    drive: 2.8,
    roughness: 4.0,
    crackle: 1.0,
    whine_order: 24.0,
    turbo_hertz: 3600.0,
    whine_level: 0.022,
};

const SCREAMING: Timbre = Timbre {
    bank_offset: 0.5,
    header_spread: 0.15,
    pipe_seconds: 0.0021,
    brightness_hertz: 4200.0,
    rasp_hertz: 1500.0,
    drive: 1.8,
    roughness: 1.3,
    crackle: 0.45,
    whine_order: 31.0,
    turbo_hertz: 0.0,
    whine_level: 0.018,
};

const BUZZING: Timbre = Timbre {
    bank_offset: 0.0,
    header_spread: 0.05,
    pipe_seconds: 0.0005,
    brightness_hertz: 4200.0,
    rasp_hertz: 1300.0,
    drive: 2.0,
    roughness: 2.4,
    crackle: 0.15,
    whine_order: 22.0,
    turbo_hertz: 0.0,
    whine_level: 0.01,
};

const SNARLING: Timbre = Timbre {
    bank_offset: 0.1,
    header_spread: 0.12,
    pipe_seconds: 0.0031,
    brightness_hertz: 3700.0,
    rasp_hertz: 1100.0,
    drive: 2.2,
    roughness: 2.0,
    crackle: 0.8,
    whine_order: 54.0,
    turbo_hertz: 0.0,
    whine_level: 0.009,
};

const LOPING: Timbre = Timbre {
    bank_offset: 0.9,
    header_spread: 0.3,
    pipe_seconds: 0.0095,
    brightness_hertz: 1700.0,
    rasp_hertz: 210.0,
    drive: 2.9,
    roughness: 4.2,
    crackle: 0.4,
    whine_order: 84.0,
    turbo_hertz: 0.0,
    whine_level: 0.02,
};

const GROWLING: Timbre = Timbre {
    bank_offset: 0.55,
    header_spread: 0.4,
    pipe_seconds: 0.008,
    brightness_hertz: 1500.0,
    rasp_hertz: 420.0,
    drive: 2.0,
    roughness: 5.0,
    crackle: 0.05,
    whine_order: 18.0,
    turbo_hertz: 2300.0,
    whine_level: 0.026,
};
