//! The driving school. A [`Lesson`] is data in `assets/school`, and a [`Practice`] is one that has been loaded.
//!
//! The instructor drives each lesson when it is loaded. That drive is the ghost, and the prompts, the medals' times and
//! the verdicts are all measured against it, so they follow any change to a car, a track or the physics.

mod coach;
mod course;
mod drive;
mod drivers;
mod judge;
mod lesson;
mod practice;
#[cfg(test)]
mod tests;
mod trace;
mod verdict;

pub use crate::coach::Prompt;
pub use crate::course::Side;
pub use crate::lesson::{Lesson, lessons};
pub use crate::practice::Practice;
pub use crate::verdict::{Loss, Mistake, Verdict};
