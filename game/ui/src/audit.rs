//! Notes which messages a frame looks up and where its texts go, for the test that they all fit.

use std::cell::RefCell;
use std::panic::Location;

use egui::{LayerId, Rect};

thread_local! {
    static NOTES: RefCell<Option<Notes>> = const { RefCell::new(None) };
}

#[derive(Default)]
pub struct Notes {
    /// Each key with its words, unless those were only one of its arguments.
    pub messages: Vec<(&'static str, Option<String>)>,
    pub texts: Vec<NotedText>,
}

pub struct NotedText {
    pub text: String,
    /// The code that made it, in a debug build.
    pub made_at: &'static Location<'static>,
    /// The size of its type, as it was asked for and as it is drawn.
    pub asked_size: f32,
    pub size: f32,
    /// The width and the rows that it was given.
    pub room: (f32, usize),
    /// It ends in an ellipsis, has a word broken in two, or is wider than its room.
    pub is_too_long: bool,
    /// None for a value that a control is not showing now.
    pub painted: Option<Painted>,
}

pub struct Painted {
    /// Round its letters.
    pub ink: Rect,
    pub clip: Rect,
    pub layer: LayerId,
    /// Its place among the layer's shapes.
    pub shape: usize,
}

pub fn during(frame: impl FnOnce()) -> Notes {
    NOTES.set(Some(Notes::default()));
    frame();
    NOTES.take().unwrap_or_default()
}

pub(crate) fn is_on() -> bool {
    NOTES.with_borrow(Option::is_some)
}

pub(crate) fn note(add: impl FnOnce(&mut Notes)) {
    NOTES.with_borrow_mut(|notes| notes.as_mut().map(add));
}
