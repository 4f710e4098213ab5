//! What a control is called: by scripts, and on screen.

use std::borrow::Cow;

use egui::Response;

use crate::translation::Message;

/// A [`Message`] is one, with its key as the id.
#[derive(Clone, Debug)]
pub struct Label {
    /// The same in every language. The focus follows it, and `--json` reports it.
    pub(super) id: Cow<'static, str>,
    pub(super) text: String,
}

impl Label {
    /// For an item of a list, or a control that shows a user's text. No other on its screen may have this `id`.
    pub fn new(id: impl Into<Cow<'static, str>>, text: impl Into<String>) -> Self {
        Self { id: id.into(), text: text.into() }
    }

    /// Puts the id in the accessibility tree, which is where scripts and tests find controls.
    pub(super) fn identify(&self, response: &Response) {
        response.ctx.accesskit_node_builder(response.id, |node| node.set_author_id(&*self.id));
    }
}

impl From<Message> for Label {
    fn from(message: Message) -> Self {
        Self::new(message.key(), message)
    }
}
