//! Controls and devices.

use hairpin_input::{Analogue, Control, DeviceKind, DeviceName, Group, KeySet, Legend, Outcome};
use hairpin_ui::{t, widgets};

use super::Worded;

impl Worded for Control {
    fn worded(&self) -> String {
        match self {
            Self::Throttle => t!("control-throttle"),
            Self::Brake => t!("control-brake"),
            Self::SteerLeft => t!("control-steer-left"),
            Self::SteerRight => t!("control-steer-right"),
            Self::Handbrake => t!("control-handbrake"),
            Self::Reset => t!("control-reset"),
            Self::ShiftUp => t!("control-shift-up"),
            Self::ShiftDown => t!("control-shift-down"),
            Self::Camera => t!("control-camera"),
            Self::LookBack => t!("control-look-back"),
            Self::Boost => t!("control-boost"),
            Self::Hop => t!("control-hop"),
            Self::Horn => t!("control-horn"),
            Self::QuickMessage => t!("control-quick-message"),
            Self::Pause => t!("control-pause"),
            Self::Restart => t!("control-restart"),
            Self::Chat => t!("control-chat"),
            Self::Network => t!("control-network"),
            Self::FullScreen => t!("control-full-screen"),
            Self::MenuUp => t!("control-menu-up"),
            Self::MenuDown => t!("control-menu-down"),
            Self::MenuLeft => t!("control-menu-left"),
            Self::MenuRight => t!("control-menu-right"),
            Self::MenuSelect => t!("control-menu-select"),
            Self::MenuBack => t!("control-menu-back"),
            Self::MenuNext => t!("control-menu-next"),
            Self::MenuPrevious => t!("control-menu-previous"),
            Self::MenuClear => t!("control-menu-clear"),
        }
        .into()
    }
}

impl Worded for Group {
    fn worded(&self) -> String {
        match self {
            Self::Driving => t!("control-group-driving"),
            Self::Extras => t!("control-group-extras"),
            Self::Game => t!("control-group-game"),
            Self::Menus => t!("control-group-menus"),
        }
        .into()
    }
}

impl Worded for Analogue {
    fn worded(&self) -> String {
        match self {
            Self::Steering => t!("analogue-steering"),
            Self::Throttle => t!("analogue-throttle"),
            Self::Brake => t!("analogue-brake"),
        }
        .into()
    }
}

impl Worded for DeviceKind {
    fn worded(&self) -> String {
        match self {
            Self::Gamepad => t!("device-gamepad"),
            Self::Wheel => t!("device-wheel"),
        }
        .into()
    }
}

impl Worded for DeviceName<'_> {
    fn worded(&self) -> String {
        match self {
            Self::Any => t!("device-any"),
            Self::Keys(KeySet::Whole) => t!("device-keyboard"),
            Self::Keys(KeySet::Left) => t!("device-keyboard-left"),
            Self::Keys(KeySet::Right) => t!("device-keyboard-right"),
            Self::Pad { name, number: None } => return (*name).to_owned(),
            Self::Pad { name, number: Some(number) } => t!("device-numbered", number, name),
            Self::Unplugged => t!("device-unplugged"),
        }
        .into()
    }
}

/// A binding, with the way that its axis is pushed.
impl Worded for (Legend, Option<char>) {
    fn worded(&self) -> String {
        let name = widgets::legend_name(&self.0);
        match self.1 {
            Some(way) => t!("legend-pushed", name, way).into(),
            None => name,
        }
    }
}

/// What a change of binding did to another control. Empty if nothing.
impl Worded for Outcome {
    fn worded(&self) -> String {
        match self {
            Self::Done => String::new(),
            Self::Swapped(other) => t!("binding-swapped", control = other.worded()).into(),
            Self::TakenFrom(other) => t!("binding-taken", control = other.worded()).into(),
            Self::Needed(other) => t!("binding-needed", control = other.worded()).into(),
        }
    }
}
