//! All that a key or a button can be bound to.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Throttle,
    Brake,
    SteerLeft,
    SteerRight,
    Handbrake,
    Reset,
    ShiftUp,
    ShiftDown,
    Camera,
    LookBack,

    Boost,
    Hop,
    Restart,
    Horn,

    Pause,
    Chat,
    QuickMessage,
    Network,
    FullScreen,

    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    MenuSelect,
    MenuBack,
    MenuNext,
    MenuPrevious,
    MenuClear,
}

/// Controls that are listed together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Group {
    #[default]
    Driving,
    /// What only some modes have, and the horn.
    Extras,
    Game,
    /// A keyboard has no bindings for these: it works the menus with the keys that every program uses.
    Menus,
}

impl Group {
    /// Whether each person in a split screen has these to themselves.
    pub fn is_personal(self) -> bool {
        matches!(self, Self::Driving | Self::Extras)
    }
}

/// Each control with its group and its id.
const CONTROLS: &[(Control, Group, &str)] = &[
    (Control::Throttle, Group::Driving, "throttle"),
    (Control::Brake, Group::Driving, "brake"),
    (Control::SteerLeft, Group::Driving, "steer_left"),
    (Control::SteerRight, Group::Driving, "steer_right"),
    (Control::Handbrake, Group::Driving, "handbrake"),
    (Control::Reset, Group::Driving, "reset"),
    (Control::ShiftUp, Group::Driving, "shift_up"),
    (Control::ShiftDown, Group::Driving, "shift_down"),
    (Control::Camera, Group::Driving, "camera"),
    (Control::LookBack, Group::Driving, "look_back"),
    (Control::Boost, Group::Extras, "boost"),
    (Control::Hop, Group::Extras, "hop"),
    (Control::Restart, Group::Extras, "restart"),
    (Control::Horn, Group::Extras, "horn"),
    (Control::Pause, Group::Game, "pause"),
    (Control::Chat, Group::Game, "chat"),
    (Control::QuickMessage, Group::Game, "quick_message"),
    (Control::Network, Group::Game, "network"),
    (Control::FullScreen, Group::Game, "full_screen"),
    (Control::MenuUp, Group::Menus, "menu_up"),
    (Control::MenuDown, Group::Menus, "menu_down"),
    (Control::MenuLeft, Group::Menus, "menu_left"),
    (Control::MenuRight, Group::Menus, "menu_right"),
    (Control::MenuSelect, Group::Menus, "menu_select"),
    (Control::MenuBack, Group::Menus, "menu_back"),
    (Control::MenuNext, Group::Menus, "menu_next"),
    (Control::MenuPrevious, Group::Menus, "menu_previous"),
    (Control::MenuClear, Group::Menus, "menu_clear"),
];

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        CONTROLS.iter().map(|entry| entry.0)
    }

    pub fn group(self) -> Group {
        CONTROLS[self as usize].1
    }

    /// Its key in the settings file, which must never change.
    pub fn id(self) -> &'static str {
        CONTROLS[self as usize].2
    }

    pub(super) fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|control| control.id() == id)
    }

    /// The control that may share an input with this one, and takes it over in a mode that has a use for it. So the
    /// hop and the boost can have the best buttons of a pad that has none to spare.
    pub(super) fn gives_way_to(self) -> Option<Self> {
        match self {
            Self::Handbrake => Some(Self::Hop),
            Self::LookBack => Some(Self::Boost),
            _ => None,
        }
    }

    /// The other half of the steering.
    pub(super) fn opposite(self) -> Option<Self> {
        match self {
            Self::SteerLeft => Some(Self::SteerRight),
            Self::SteerRight => Some(Self::SteerLeft),
            _ => None,
        }
    }

    /// Without these a player who has only a gamepad could not get back to the settings.
    pub(super) fn is_vital(self) -> bool {
        use Control::*;
        matches!(self, MenuUp | MenuDown | MenuLeft | MenuRight | MenuSelect | MenuBack)
    }

    /// Whether both can be wanted at one moment, and so cannot share a button.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        let in_menus = |control: Self| control.group() == Group::Menus;
        let take_turns = self.gives_way_to() == Some(other) || other.gives_way_to() == Some(self);
        self.works_anywhere() || other.works_anywhere() || in_menus(self) == in_menus(other) && !take_turns
    }

    /// Whether one can be given an input of the other's, unless a third shares it.
    pub(super) fn can_swap_with(self, other: Self) -> bool {
        self.group() == other.group() && self.works_anywhere() == other.works_anywhere()
    }

    fn works_anywhere(self) -> bool {
        matches!(self, Self::Pause | Self::FullScreen)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_enum_and_no_id_is_used_twice() {
        for (index, control) in Control::all().enumerate() {
            assert_eq!(control as usize, index, "{control:?}");
            let is_twin = |other: Control| other.id() == control.id();
            assert_eq!(Control::all().filter(|&other| is_twin(other)).count(), 1, "{control:?}");
        }
    }
}
