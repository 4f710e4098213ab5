//! What every screen is made of: the theme, text, widgets, focus and translations.

pub mod focus;
pub mod layout;
pub mod notices;
pub mod page;
pub mod painter;
mod romanise;
pub mod shapes;
mod system_fonts;
pub mod text;
pub mod theme;
pub mod translation;
pub mod widgets;
