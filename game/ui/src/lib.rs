//! What every screen is made of: the theme, text, widgets, focus and translations.

pub mod audit;
pub mod focus;
pub mod layout;
mod line_breaks;
pub mod motion;
pub mod notices;
pub mod page;
pub mod painter;
pub mod reader;
mod romanise;
pub mod scroll;
pub mod shapes;
mod system_fonts;
pub mod text;
pub mod theme;
pub mod translation;
pub mod widgets;
