//! The AI race behind the menu.

use hairpin_room::{CarChoice, LocalMatch, Mode, RaceFrame, RaceOptions, TrackChoice};
use hairpin_scene::camera::CameraMode;
use hairpin_sim::{AiLevel, CarId, Race, TICK_RATE, TICK_SECONDS, built_in_cars};

const CARS: u16 = 8;
/// The menu opens on cars that are already at speed.
const HEAD_START_TICKS: u32 = Race::START.0 + 4 * TICK_RATE;
/// The cameras that take turns, each for so many seconds.
const SHOTS: [CameraMode; 4] = [CameraMode::Orbit, CameraMode::Tv, CameraMode::Chase, CameraMode::Tv];
const SHOT_SECONDS: f64 = 9.0;
/// After a longer frame than this the race slows down, and does not hurry to catch up.
const LONGEST_STEP_SECONDS: f32 = 0.2;

pub(super) struct DemoRace {
    pub(super) race: LocalMatch,
    /// Seconds since the last tick.
    behind: f32,
}

impl DemoRace {
    /// Slow. Each `serial` is another track with other cars.
    pub(super) fn new(serial: usize) -> Option<Self> {
        let (tracks, cars) = (Vec::from_iter(TrackChoice::all_for(Mode::Race)), built_in_cars());
        let mut options = RaceOptions::default();
        options.track = tracks[serial % tracks.len()].clone();
        options.car = CarChoice::built_in(cars[(serial + 1) % cars.len()].id);
        (options.ai_count, options.ai_level) = (CARS, AiLevel::Hard);
        let mut race = LocalMatch::new(&options, serial as u64).ok()?;
        (0..HEAD_START_TICKS).for_each(|_| race.step());
        Some(Self { race, behind: 0.0 })
    }

    /// Returns the race `seconds` later, the car to follow and the camera to follow it with.
    pub(super) fn advance(&mut self, seconds: f32) -> (RaceFrame, CarId, CameraMode) {
        self.behind += seconds.min(LONGEST_STEP_SECONDS);
        while self.behind >= TICK_SECONDS {
            self.behind -= TICK_SECONDS;
            self.race.step();
        }
        let frame = self.race.frame(self.behind / TICK_SECONDS);
        let shown_for = frame.seconds - f64::from(HEAD_START_TICKS / TICK_RATE);
        let shot = (shown_for.max(0.0) / SHOT_SECONDS) as usize;
        // From the middle of the grid, where there is traffic.
        let followed = CarId((2 + shot % usize::from(CARS / 2)) as u16);
        (frame, followed, SHOTS[shot % SHOTS.len()])
    }
}
