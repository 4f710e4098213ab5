//! What a screen reader is told besides the widgets: the title, notices, explanations, and which dialog is open.
//!
//! Screens do nothing for it. While egui builds no accessibility tree, nothing is gathered.

use egui::accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use egui::{Color32, Context, Id, Rect, Ui};

use super::t;
use super::theme::{HEADING, PROBLEM, Type};

/// AT-SPI has no place for a value that is a word, so there it is part of the name.
const NAMES_HOLD_VALUES: bool = cfg!(not(any(windows, target_os = "macos")));
/// A dialog or a row with more texts than this is a table, which is better read piece by piece.
const MOST_TEXTS: usize = 12;

#[derive(Clone, Default)]
struct Gathered {
    /// The page's largest heading, with its size.
    title: Option<(f32, String)>,
    explanation: Option<String>,
    notices: Vec<String>,
    disabled_buttons: Vec<Rect>,
}

fn gather(ctx: &Context, change: impl FnOnce(&mut Gathered)) {
    if ctx.has_accesskit_node(egui::accesskit_root_id()) {
        ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)));
    }
}

pub(crate) fn begin_frame(ctx: &Context) {
    gather(ctx, |gathered| *gathered = Gathered::default());
}

/// A text that has been drawn may be the title, or say what went wrong.
pub(crate) fn note_text(ui: &Ui, words: &str, style: Type, colour: Color32) {
    if style.capitals && style.size >= HEADING.size && ui.layer_id().order < egui::Order::Foreground {
        gather(ui.ctx(), |gathered| {
            if gathered.title.as_ref().is_none_or(|(size, _)| style.size > *size) {
                gathered.title = Some((style.size, words.to_owned()));
            }
        });
    } else if colour == PROBLEM {
        announce(ui.ctx(), words);
    }
}

/// Names the screen, whatever else on it is larger.
pub fn set_title(ctx: &Context, title: &str) {
    gather(ctx, |gathered| gathered.title = Some((f32::INFINITY, title.to_owned())));
}

/// Call it in every frame that shows the words. They are spoken once.
pub fn announce(ctx: &Context, words: &str) {
    gather(ctx, |gathered| {
        if !gathered.notices.iter().any(|notice| notice == words) {
            gathered.notices.push(words.to_owned());
        }
    });
}

pub(crate) fn explain(ctx: &Context, words: &str) {
    gather(ctx, |gathered| gathered.explanation = Some(words.to_owned()));
}

pub(crate) fn note_disabled_button(ctx: &Context, rect: Rect) {
    gather(ctx, |gathered| gathered.disabled_buttons.push(rect));
}

/// Turns the tree of the frame that has just been run into the one for a screen reader.
pub fn complete(ctx: &Context, tree: &mut TreeUpdate) {
    let gathered: Gathered = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    for (_, node) in &mut tree.nodes {
        complete_widget(node, &gathered.disabled_buttons);
    }
    let root = egui::accesskit_root_id().accesskit_id();
    let has_dialog = complete_dialog(tree, root).is_some();
    describe_the_focus(tree, gathered.explanation.filter(|_| !has_dialog));

    let title = gathered.title.map(|(_, title)| title);
    let mut spoken = Vec::from_iter(title.iter().map(|title| live(Role::Heading, title)));
    spoken.extend(gathered.notices.iter().map(|notice| live(Role::Status, notice)));
    if let Some(window) = find(tree, root) {
        let name = title.filter(|title| !title.eq_ignore_ascii_case("Hairpin"));
        window.set_label(name.map_or("Hairpin".into(), |title| String::from(t!("reader-window", title))));
        let children = spoken.iter().map(|(id, _)| *id).chain(window.children().iter().copied());
        window.set_children(Vec::from_iter(children));
        tree.nodes.extend(spoken);
    }
}

fn find(tree: &mut TreeUpdate, id: NodeId) -> Option<&mut Node> {
    tree.nodes.iter_mut().find(|(own, _)| *own == id).map(|(_, node)| node)
}

/// A node that is spoken as it appears.
fn live(role: Role, words: &str) -> (NodeId, Node) {
    let mut node = Node::new(role);
    node.set_label(words);
    node.set_live(Live::Polite);
    (Id::unique(("spoken", role as u8, words)).accesskit_id(), node)
}

fn place(node: &Node) -> Option<Rect> {
    let bounds = node.bounds()?;
    Some(Rect::from_x_y_ranges(bounds.x0 as f32..=bounds.x1 as f32, bounds.y0 as f32..=bounds.y1 as f32))
}

fn is_within(node: &Node, area: Rect) -> bool {
    place(node).is_some_and(|place| area.contains(place.center()))
}

fn complete_widget(node: &mut Node, disabled_buttons: &[Rect]) {
    let Some(value) = node.value().map(str::to_owned) else { return };
    if node.role() == Role::Label && disabled_buttons.iter().any(|button| is_within(node, *button)) {
        node.set_role(Role::Button);
        node.set_label(value);
        node.clear_value();
        node.set_disabled();
    } else if node.toggled().is_some() {
        node.clear_value();
    } else if let Some(name) = node.label().filter(|_| NAMES_HOLD_VALUES && node.numeric_value().is_none())
        && !matches!(node.role(), Role::TextInput | Role::PasswordInput)
    {
        node.set_label(String::from(t!("reader-named-value", name, value)));
    }
}

/// `id` and all that is under it, in the order in which it was drawn.
fn descendants<'a>(tree: &'a TreeUpdate, id: NodeId, found: &mut Vec<&'a (NodeId, Node)>) {
    if let Some(entry) = tree.nodes.iter().find(|(own, _)| *own == id) {
        found.push(entry);
        entry.1.children().iter().for_each(|child| descendants(tree, *child, found));
    }
}

fn texts<'a>(nodes: &[&'a (NodeId, Node)], is_wanted: impl Fn(&Node) -> bool) -> Vec<&'a str> {
    let labels = nodes.iter().filter(|(_, node)| node.role() == Role::Label && is_wanted(node));
    labels.filter_map(|(_, node)| node.value()).collect()
}

/// Names the topmost dialog after its first text, and hides what is behind it.
fn complete_dialog(tree: &mut TreeUpdate, root: NodeId) -> Option<()> {
    tree.nodes.iter().find(|(_, node)| node.role() == Role::Dialog)?;
    let layers = find(tree, root)?.children().to_vec();
    let dialogs = layers.iter().filter_map(|&layer| {
        let mut nodes = Vec::new();
        descendants(tree, layer, &mut nodes);
        let (dialog, _) = nodes.iter().find(|(_, node)| node.role() == Role::Dialog)?;
        Some((layer, *dialog, nodes))
    });
    let (top, dialog, nodes) =
        dialogs.max_by_key(|(.., nodes)| nodes.iter().any(|(id, _)| *id == tree.focus))?;
    let words = texts(&nodes, |_| true);
    let (title, rest) = words.split_first()?;
    let (title, description) = ((*title).to_owned(), (rest.len() <= MOST_TEXTS).then(|| rest.join(" ")));

    let dialog = find(tree, dialog)?;
    dialog.set_label(title);
    dialog.set_modal();
    if let Some(description) = description.filter(|words| !words.is_empty()) {
        dialog.set_description(description);
    }
    let behind = tree.nodes.iter_mut().filter(|(id, _)| *id != top && layers.contains(id));
    behind.for_each(|(_, node)| node.set_hidden());
    Some(())
}

/// With the explanation, or else with what is written on the widget, as on the row of a list.
fn describe_the_focus(tree: &mut TreeUpdate, explanation: Option<String>) {
    let focus = tree.focus;
    let Some((area, name)) =
        find(tree, focus).and_then(|node| Some((place(node)?, node.label()?.to_owned())))
    else {
        return;
    };
    let mut siblings = Vec::new();
    if let Some((parent, _)) = tree.nodes.iter().find(|(_, node)| node.children().contains(&focus)) {
        descendants(tree, *parent, &mut siblings);
    }
    let written = texts(&siblings, |node| is_within(node, area) && node.value() != Some(&name));
    let written = if written.len() > MOST_TEXTS { String::new() } else { written.join(", ") };
    let description = explanation.unwrap_or(written);
    if let Some(node) = find(tree, focus).filter(|_| !description.is_empty()) {
        node.set_description(description);
    }
}
