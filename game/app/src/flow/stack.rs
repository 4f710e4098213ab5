//! What a screen is, and the stack of those that are open. Only the top one is shown.

use egui::Ui;
use hairpin_input::{Controls, MenuKey, PadId, Source};

use super::{Backdrop, Context, FrameInfo, RoomPhase};

pub(crate) trait Screen {
    /// What `--json` gives as `screen`. Scripts wait for these names, so none may change.
    fn name(&self) -> &'static str;

    /// Draws the screen, and carries out what the player asks on it.
    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition;

    /// Called once a frame, also while other screens cover this one.
    fn update(&mut self, _cx: &mut Context, _frame: &FrameInfo, _is_top: bool) -> Transition {
        Transition::Stay
    }

    /// What to draw behind it. With `None` the screen below decides.
    fn backdrop<'a>(&'a self, _cx: &'a Context) -> Option<Backdrop<'a>> {
        None
    }

    fn activity(&self, _cx: &Context) -> Activity {
        Activity::Menu
    }

    fn group(&self) -> Option<ScreenGroup> {
        None
    }

    /// The player cannot be driving: the window is behind another, or their pad is gone.
    fn interrupt(&mut self, _cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// For a screen that tells pads apart. Returns whether the press is used up, and is not for its widgets.
    fn take_pad_key(&mut self, _pad: PadId, _key: MenuKey, _cx: &mut Context, _controls: &Controls) -> bool {
        false
    }

    /// Whether it counts down to a server's next race. Over any other screen a notice tells of that.
    fn shows_countdown(&self) -> bool {
        false
    }
}

/// What a screen asks of the stack. One that closes while it is covered leaves those above it open.
#[must_use]
pub(crate) enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    Replace(Box<dyn Screen>),
    /// Closes this screen and all in these groups, and opens another.
    ReplaceAll(&'static [ScreenGroup], Box<dyn Screen>),
}

impl Transition {
    pub(crate) fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub(crate) fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub(crate) fn pop_if(closes: bool) -> Self {
        if closes { Self::Pop } else { Self::Stay }
    }
}

/// Screens that are closed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScreenGroup {
    /// Closed when [`Context::room`] is.
    Room,
    /// Closed when the room goes on to another phase.
    RoomPhase(RoomPhase),
    /// Closed when [`Context::trial`] is.
    Trial,
    /// The list of replays. While it is open, a replay's file is watched and not raced.
    ReplayList,
    /// Closed when a file with a share code is opened.
    Tracks,
    /// Closed when another replay is opened.
    ReplayViewer,
    /// Closed when any file is opened.
    FileDialog,
}

/// What the player is doing on a screen. It decides where keys and pads go, and how the window behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Menu,
    /// Keys and pads work a car, and no menu.
    Driving,
    /// In a race with no car to drive. Keys and pads work both the camera and the buttons.
    Watching,
    /// Typing a line of chat in a race.
    Chatting,
    /// In a race's menu, which the Pause control closes.
    Paused,
    /// Working a replay's bar.
    Replay,
    /// Changing the controls.
    Binding {
        /// The device whose next press is a new binding, and means nothing else.
        listening: Option<Source>,
        /// The pad whose strength of rumble is being tried.
        rumbling: Option<PadId>,
    },
}

impl Activity {
    /// Whether a race has the whole screen, with no menu over it.
    pub(crate) fn is_in_race(self) -> bool {
        matches!(self, Self::Driving | Self::Watching | Self::Chatting)
    }

    /// The same, or a replay.
    pub(crate) fn shows_a_race(self) -> bool {
        self.is_in_race() || self == Self::Replay
    }
}

/// From the bottom up. The first screen is never closed.
pub(super) struct Stack(Vec<Box<dyn Screen>>);

impl Stack {
    pub(super) fn new(first: impl Screen + 'static) -> Self {
        Self(vec![Box::new(first)])
    }

    pub(super) fn top(&self) -> &dyn Screen {
        &*self.0[self.0.len() - 1]
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn Screen {
        let top = self.0.len() - 1;
        &mut *self.0[top]
    }

    pub(super) fn has(&self, group: ScreenGroup) -> bool {
        self.0.iter().any(|screen| screen.group() == Some(group))
    }

    pub(super) fn backdrop<'a>(&'a self, cx: &'a Context) -> Option<Backdrop<'a>> {
        self.0.iter().rev().find_map(|screen| screen.backdrop(cx))
    }

    pub(super) fn push(&mut self, screen: Box<dyn Screen>) {
        self.0.push(screen);
    }

    /// Opens a screen right above the highest of a group, and so under any that cover it.
    pub(super) fn insert_above(&mut self, group: ScreenGroup, screen: Box<dyn Screen>) {
        let below = self.0.iter().rposition(|screen| screen.group() == Some(group));
        self.0.insert(below.map_or(self.0.len(), |below| below + 1), screen);
    }

    pub(super) fn close(&mut self, group: ScreenGroup) {
        self.0.extract_if(1.., |screen| screen.group() == Some(group)).for_each(drop);
    }

    /// Calls the top screen, and does what it returns.
    pub(super) fn call_top(&mut self, call: impl FnOnce(&mut dyn Screen) -> Transition) {
        let transition = call(self.top_mut());
        self.apply(self.0.len() - 1, transition);
    }

    /// Calls each screen from the bottom up, those that open meanwhile too, and tells it whether it is the top one.
    pub(super) fn call_all(&mut self, mut call: impl FnMut(&mut dyn Screen, bool) -> Transition) {
        let mut index = 0;
        while index < self.0.len() {
            let is_top = index + 1 == self.0.len();
            let transition = call(&mut *self.0[index], is_top);
            index = self.apply(index, transition);
        }
    }

    /// Returns the place of the next screen to call.
    fn apply(&mut self, index: usize, transition: Transition) -> usize {
        match transition {
            Transition::Stay => index + 1,
            Transition::Push(screen) => {
                self.0.push(screen);
                index + 1
            }
            _ if index == 0 => 1,
            Transition::Pop => {
                self.0.remove(index);
                index
            }
            Transition::Replace(screen) => {
                self.0[index] = screen;
                index
            }
            Transition::ReplaceAll(groups, screen) => {
                let closes =
                    |screen: &mut Box<dyn Screen>| screen.group().is_some_and(|own| groups.contains(&own));
                self.0.extract_if(index + 1.., closes).for_each(drop);
                let index = index - self.0.extract_if(1..index, closes).count();
                self.0[index] = screen;
                index
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Named(&'static str, Option<ScreenGroup>);

    impl Screen for Named {
        fn name(&self) -> &'static str {
            self.0
        }

        fn show(&mut self, _: &mut Ui, _: &mut Context, _: &FrameInfo) -> Transition {
            Transition::Stay
        }

        fn group(&self) -> Option<ScreenGroup> {
            self.1
        }
    }

    fn names(stack: &Stack) -> String {
        stack.0.iter().map(|screen| screen.name()).collect()
    }

    /// Screen `name` of a, b, c and d returns `transition`. Gives the screens that were called, and those left.
    fn after(name: &str, transition: Transition) -> [String; 2] {
        let mut stack = Stack::new(Named("a", None));
        for (name, group) in [("b", Some(ScreenGroup::Trial)), ("c", None), ("d", Some(ScreenGroup::Trial))] {
            stack.push(Box::new(Named(name, group)));
        }
        let (mut called, mut transition) = (String::new(), Some(transition));
        stack.call_all(|screen, _| {
            called += screen.name();
            transition.take_if(|_| screen.name() == name).unwrap_or(Transition::Stay)
        });
        [called, names(&stack)]
    }

    #[test]
    fn a_covered_screen_changes_only_its_own_place_and_each_screen_is_called_once() {
        assert_eq!(after("b", Transition::Pop), ["abcd", "acd"]);
        assert_eq!(after("b", Transition::replace(Named("x", None))), ["abxcd", "axcd"]);
        assert_eq!(after("b", Transition::push(Named("x", None))), ["abcdx", "abcdx"]);
        assert_eq!(
            after("c", Transition::ReplaceAll(&[ScreenGroup::Trial], Box::new(Named("x", None)))),
            ["abcx", "ax"]
        );
        assert_eq!(after("a", Transition::Pop), ["abcd", "abcd"], "the first screen stays");
    }
}
