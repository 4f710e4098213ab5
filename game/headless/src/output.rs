//! Standard output: text for people, or one JSON object a line.

use std::fmt::Display;
use std::io::Write;

use serde_json::Value;

/// How a command prints.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Output {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

impl Output {
    pub fn is_json(self) -> bool {
        self.json
    }

    /// Prints a line that has no form in text.
    pub fn emit_json(self, event: &str, fields: Value) {
        if self.json {
            self.emit(event, fields, "");
        }
    }

    /// Prints a line that has no form in JSON.
    pub(crate) fn emit_text(self, text: impl Display) {
        if !self.json {
            self.emit("", Value::Null, text);
        }
    }

    /// Prints either `text`, or the object `fields` with `event` added, and flushes.
    pub fn emit(self, event: &str, mut fields: Value, text: impl Display) {
        if let Some(fields) = fields.as_object_mut() {
            fields.insert("event".to_owned(), event.into());
        }
        if crate::log_file::is_only_output() {
            return tracing::info!("{text}");
        }
        let mut out = std::io::stdout().lock();
        let written = if self.json { writeln!(out, "{fields}") } else { writeln!(out, "{text}") };
        // A reader that has gone, such as `head`, is no reason to end a race.
        let _ = written.and_then(|()| out.flush());
    }
}
