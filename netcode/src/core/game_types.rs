//! Defaults for the associated types of [`Game`](crate::Game), which stable Rust cannot give them itself.

/// Declares the types of a [`Game`](crate::Game), in any order, and makes each that is left out `()`.
///
/// ```
/// use hairpin_netcode::{Game, Pose, Start, Step, game_types};
///
/// struct Counter;
///
/// impl Game for Counter {
///     game_types! {
///         type Input = bool;
///         type Object = u8;
///     }
///
///     fn start(&mut self) -> Start<Self> {
///         ((), vec![(None, 0)])
///     }
///
///     fn step(&mut self, step: Step<'_, Self>) {
///         step.objects[0] = step.objects[0].wrapping_add(step.inputs[0].into());
///     }
///
///     fn pose(count: &u8) -> Pose {
///         Pose::at([f32::from(*count), 0.0, 0.0])
///     }
/// }
/// ```
#[macro_export]
macro_rules! game_types {
    ($($(#[$attribute:meta])* type $name:ident = $type:ty;)*) => {
        $($(#[$attribute])* type $name = $type;)*
        $crate::game_types!(@each [Input Shared Object Event Output Setup Profile Lobby Message] [$($name)*]);
    };
    (@each [$($name:ident)*] $given:tt) => { $($crate::game_types!(@default $name $given);)* };
    (@default Input [Input $($rest:ident)*]) => {};
    (@default Shared [Shared $($rest:ident)*]) => {};
    (@default Object [Object $($rest:ident)*]) => {};
    (@default Event [Event $($rest:ident)*]) => {};
    (@default Output [Output $($rest:ident)*]) => {};
    (@default Setup [Setup $($rest:ident)*]) => {};
    (@default Profile [Profile $($rest:ident)*]) => {};
    (@default Lobby [Lobby $($rest:ident)*]) => {};
    (@default Message [Message $($rest:ident)*]) => {};
    (@default $name:ident [$other:ident $($rest:ident)*]) => { $crate::game_types!(@default $name [$($rest)*]); };
    (@default $name:ident []) => { type $name = (); };
}
