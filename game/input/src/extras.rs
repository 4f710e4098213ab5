//! Which of the controls that only some modes have are in use.

use hairpin_sim::{Help, Mode, Rules};

use super::Control;

/// By default there are none, as in a plain race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    boost: bool,
    hop: bool,
    restart: bool,
}

impl Extras {
    pub const NONE: Self = Self { boost: false, hop: false, restart: false };

    pub fn of(mode: Mode, help: Help) -> Self {
        Self { boost: mode.has_boost(help), hop: mode.has_ball(), restart: mode.has_restart() }
    }

    /// Whether a control does anything to the car.
    pub fn allow(self, control: Control) -> bool {
        match control {
            Control::Boost => self.boost,
            Control::Hop => self.hop,
            Control::Restart => self.restart,
            _ => true,
        }
    }

    /// The control that now has whatever inputs it shares with `control`.
    pub(super) fn displacing(self, control: Control) -> Option<Control> {
        control.gives_way_to().filter(|&other| self.allow(other))
    }
}

impl From<Rules> for Extras {
    fn from(rules: Rules) -> Self {
        Self::of(rules.mode, rules.help)
    }
}
