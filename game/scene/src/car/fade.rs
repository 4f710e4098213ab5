//! Fades a track day's cars in and out as they join, leave or cross a guest's horizon.

use hairpin_sim::Telemetry;

const FADE_SECONDS: f32 = 0.6;

#[derive(Clone, Default)]
pub(super) struct Fade {
    /// Where the car is, or would be had it gone straight on. None once it has faded out.
    car: Option<Telemetry>,
    /// From 0 to 1.
    opacity: f32,
}

impl Fade {
    /// What to draw for `car`, `dt` seconds after the last time, and how opaque. A jump in time fades nothing.
    pub(super) fn follow(&mut self, car: &Telemetry, dt: f32) -> Option<(Telemetry, f32)> {
        let change = if dt < 0.0 { 1.0 } else { dt / FADE_SECONDS };
        self.opacity = (self.opacity + if car.retired { -change } else { change }).clamp(0.0, 1.0);
        self.car = match self.car {
            _ if !car.retired => Some(*car),
            Some(last) if self.opacity > 0.0 => {
                Some(Telemetry { position: last.position + last.velocity * dt, ..last })
            }
            _ => None,
        };
        self.car.map(|car| (car, self.opacity))
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;

    use super::*;

    #[test]
    fn a_car_fades_in_and_rolls_on_as_it_fades_out() {
        let here = Telemetry { velocity: Vec3::X * 10.0, ..Telemetry::default() };
        let (gone, mut fade) = (Telemetry { retired: true, ..Telemetry::default() }, Fade::default());
        let seen = [gone, here, here, here, gone, gone].map(|car| {
            fade.follow(&car, FADE_SECONDS / 2.0).map(|(car, opacity)| (car.position.x.round(), opacity))
        });
        assert_eq!(
            seen,
            [None, Some((0.0, 0.5)), Some((0.0, 1.0)), Some((0.0, 1.0)), Some((3.0, 0.5)), None]
        );
    }
}
