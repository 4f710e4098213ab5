//! What a screen reader gets of every screen, and what it can do there.

use egui::accesskit::{
    Action, ActionData, ActionRequest, Live, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};
use egui::{Event, Ui};
use hairpin_input::Device;
use hairpin_ui::layout::Cut;
use hairpin_ui::notices::Notices;
use hairpin_ui::widgets::{self, Button, Row};
use hairpin_ui::{focus, page, reader, t, theme};

use super::probe::Probe;
use super::{DATA, SAMPLES};
use crate::ui::figures;

fn listening() -> Probe {
    Probe::new(theme::CANVAS)
}

/// The tree after the `events`, once the screen has settled.
fn read(probe: &mut Probe, events: Vec<Event>, screen: impl FnMut(&mut Ui)) -> TreeUpdate {
    let mut tree = probe.settle(events, screen).tree;
    reader::complete(&probe.ctx, &mut tree);
    tree
}

fn sample(probe: &mut Probe, name: &str) -> TreeUpdate {
    probe.clear();
    read(probe, Vec::new(), |ui| SAMPLES.iter().find(|sample| sample.name == name).unwrap().show(ui, &DATA))
}

fn is_hidden(tree: &TreeUpdate, id: NodeId) -> bool {
    let parent = node(tree, |_, node| node.children().contains(&id));
    parent.is_some_and(|(id, parent)| parent.is_hidden() || is_hidden(tree, id))
}

fn node(tree: &TreeUpdate, is_wanted: impl Fn(NodeId, &Node) -> bool) -> Option<(NodeId, &Node)> {
    tree.nodes.iter().map(|(id, node)| (*id, node)).find(|(id, node)| is_wanted(*id, node))
}

fn with_role(tree: &TreeUpdate, role: Role) -> &Node {
    node(tree, |_, node| node.role() == role).unwrap().1
}

#[test]
fn every_control_has_a_name_and_a_role_and_every_menu_a_title_and_a_focus() {
    let (mut probe, mut faults) = (listening(), Vec::new());
    for name in SAMPLES.iter().map(|sample| sample.name) {
        let tree = sample(&mut probe, name);
        let controls =
            Vec::from_iter(tree.nodes.iter().filter(|(_, node)| node.supports_action(Action::Focus)));
        for (_, control) in &controls {
            let has_a_name = control.label().is_some_and(|label| label.chars().any(|it| !it.is_whitespace()));
            if !has_a_name || matches!(control.role(), Role::Unknown | Role::GenericContainer | Role::Label) {
                faults.push(format!("{name}: {control:?}"));
            }
        }
        if !controls.is_empty() && controls.iter().all(|(id, _)| *id != tree.focus) {
            faults.push(format!("{name}: no focus"));
        }
        let is_a_title =
            |_, node: &Node| matches!(node.role(), Role::Heading | Role::Dialog) && node.label().is_some();
        if !controls.is_empty() && node(&tree, is_a_title).is_none() {
            faults.push(format!("{name}: no title"));
        }
        // A tree with a node twice, or with one that has no parent, is refused.
        let mut children = Vec::from_iter(tree.nodes.iter().flat_map(|(_, node)| node.children()));
        children.sort();
        children.dedup();
        assert_eq!(children.len() + 1, tree.nodes.len(), "{name}");
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_title_an_error_and_a_dialog_are_spoken_and_what_is_behind_a_dialog_is_not() {
    let tree = sample(&mut listening(), "settings-access");
    assert_eq!(with_role(&tree, Role::Window).label(), Some("Settings – Hairpin"));
    assert_eq!(with_role(&tree, Role::Heading).live(), Some(Live::Polite));
    assert!(node(&tree, |_, node| node.is_hidden()).is_none());

    let tree = sample(&mut listening(), "join-failed");
    assert_eq!(with_role(&tree, Role::Status).live(), Some(Live::Polite));

    let mut notices = Notices::default();
    notices.push("Ada has joined.");
    let tree = read(&mut listening(), Vec::new(), |ui| {
        focus::frame(ui, Device::Keyboard, |ui| {
            widgets::message(ui, "No room", "The room is full.");
            page::show(ui, egui::Id::NULL, |ui| Button::new(t!("back")).show(ui, ui.max_rect()));
            notices.show(ui, false);
        });
    });
    let dialog = with_role(&tree, Role::Dialog);
    assert_eq!((dialog.label(), dialog.description()), (Some("No room"), Some("The room is full.")));
    let (back, _) = node(&tree, |_, node| node.label() == Some("Back")).unwrap();
    assert!(is_hidden(&tree, back) && !is_hidden(&tree, tree.focus));
    assert_eq!(with_role(&tree, Role::Status).label(), Some("Ada has joined."));
}

#[test]
fn a_reader_hears_values_states_and_explanations_and_can_change_them() {
    let (mut probe, mut on, mut volume, mut tab) = (listening(), false, 50, 0);
    let mut screen = |ui: &mut Ui| {
        focus::frame(ui, Device::Keyboard, |ui| {
            let mut space = ui.max_rect();
            tab = widgets::tabs(
                ui,
                space.cut_top(40.0),
                t!("settings-section"),
                &["A".into(), "B".into()],
                tab,
            );
            if Row::new(ui, space.cut_top(40.0), t!("settings-abs")).switch(&mut on) {
                page::explain(ui, space, "The wheels never lock.");
            }
            Row::new(ui, space.cut_top(40.0), t!("settings-music")).slider(
                &mut volume,
                0..=100,
                5,
                figures::percent,
            );
            Button::new(t!("back")).enabled(false).show(ui, space.cut_top(40.0));
        });
    };
    let tree = read(&mut probe, Vec::new(), &mut screen);
    let ask = |role, action, data| {
        let (target_node, _) = node(&tree, |_, node| node.role() == role).unwrap();
        Event::AccessKitActionRequest(ActionRequest { action, target_tree: TreeId::ROOT, target_node, data })
    };
    assert!(with_role(&tree, Role::Button).is_disabled());
    assert_eq!(with_role(&tree, Role::Switch).toggled(), Some(Toggled::False));

    let asked = vec![
        ask(Role::TabList, Action::Click, None),
        ask(Role::Slider, Action::SetValue, Some(ActionData::NumericValue(1e9))),
        ask(Role::Switch, Action::Click, None),
    ];
    let changed = read(&mut probe, asked, &mut screen);
    let switch = with_role(&changed, Role::Switch);
    assert_eq!(
        (switch.toggled(), switch.description()),
        (Some(Toggled::True), Some("The wheels never lock."))
    );
    assert_eq!(with_role(&changed, Role::TabList).value(), Some("B"));
    assert_eq!(with_role(&changed, Role::Slider).numeric_value(), Some(100.0));
    let lowered = read(&mut probe, vec![ask(Role::Slider, Action::Decrement, None)], &mut screen);
    assert_eq!(with_role(&lowered, Role::Slider).numeric_value(), Some(95.0));
}
