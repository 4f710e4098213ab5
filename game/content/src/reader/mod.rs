//! The reader that every TOML file of the game goes through.

mod deserializer;
mod file;
mod nesting;
mod table;

pub use file::TomlFile;
pub use table::{Named, Table, TomlTree};
