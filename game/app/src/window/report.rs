//! With `--json`, the window says what it shows, so that a script can wait for it and click on it.

use std::time::{Duration, Instant};

use egui::accesskit::{Node, Role, TreeUpdate};
use hairpin_headless::Output;
use hairpin_room::Invitation;
use hairpin_sim::RacePhase;
use serde_json::{Value, json};

use crate::flow::Flow;

const INTERVAL: Duration = Duration::from_millis(100);

pub(super) struct Reporter {
    output: Output,
    last: Value,
    invitation: Option<Invitation>,
    next: Instant,
}

impl Reporter {
    pub(super) fn new(output: Output) -> Self {
        Self { output, last: Value::Null, invitation: None, next: Instant::now() }
    }

    /// Prints a `window` line if anything has changed, and an `invite` line for each invitation. `scale` is pixels to a point.
    pub(super) fn report(&mut self, flow: &Flow, tree: &TreeUpdate, scale: f32, focused: bool) {
        let invitation =
            flow.cx.room_view().filter(|room| room.is_host).and_then(|room| room.invitation.clone());
        if let Some(new) = invitation.as_ref().filter(|_| invitation != self.invitation) {
            self.output.emit_json("invite", json!({ "invitation": new.to_string() }));
        }
        self.invitation = invitation;
        let now = Instant::now();
        if now < self.next {
            return;
        }
        let mut line = describe(flow.screen(), tree, scale, focused);
        line["port"] = flow
            .cx
            .room_view()
            .and_then(|room| room.listening.as_ref())
            .map(|listening| listening.port)
            .into();
        if let Some(shot) = flow.backdrop().shots().first() {
            let cars = shot.frame.entrants.iter().zip(&shot.frame.cars);
            let cars = cars.filter(|(_, car)| !(car.retired && shot.info.mode().is_open()));
            line["cars"] =
                cars.map(|(entrant, car)| json!({"name": entrant.name, "position": car.position})).collect();
            line["ball"] = json!(shot.frame.ball.map(|ball| ball.position));
            let phase = shot.info.mode().phase_of(shot.frame.phase, shot.frame.tick, shot.followed);
            line["racing"] = matches!(phase, RacePhase::Running | RacePhase::Finishing { .. }).into();
        }
        if line != self.last {
            self.output.emit_json("window", line.clone());
            (self.last, self.next) = (line, now + INTERVAL);
        }
    }
}

/// The fields that every window's line has.
pub(super) fn describe(screen: &str, tree: &TreeUpdate, scale: f32, focused: bool) -> Value {
    let corner = |node: &Node| node.bounds().map(|bounds| (bounds.y0 as i32, bounds.x0 as i32));
    let mut in_reading_order: Vec<_> = tree.nodes.iter().collect();
    in_reading_order.sort_by_key(|(_, node)| corner(node));
    let nodes = || in_reading_order.iter();
    let texts: Vec<_> =
        nodes().filter(|(_, node)| node.role() == Role::Label).filter_map(|(_, node)| node.value()).collect();
    let widgets: Vec<_> = nodes().filter_map(|(id, node)| widget(node, scale, *id == tree.focus)).collect();
    json!({ "screen": screen, "focused": focused, "widgets": widgets, "texts": texts })
}

fn widget(node: &Node, scale: f32, focused: bool) -> Option<Value> {
    let (label, bounds) = (node.label()?, node.bounds()?);
    let middle = |from: f64, to: f64| ((from + to) / 2.0 * f64::from(scale)).round() as i32;
    let (x, y) = (middle(bounds.x0, bounds.x1), middle(bounds.y0, bounds.y1));
    Some(
        json!({"id": node.author_id(), "label": label, "value": node.value(), "x": x, "y": y, "focused": focused}),
    )
}

#[cfg(test)]
mod tests {
    use hairpin_ui::layout::Cut;
    use hairpin_ui::widgets::{Button, Field, Label};
    use hairpin_ui::{t, theme};

    use super::*;

    #[test]
    fn a_widget_is_reported_with_its_id_and_its_label() {
        let ctx = egui::Context::default();
        theme::install(&ctx);
        ctx.enable_accesskit();
        let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
            let mut space = ui.max_rect();
            Button::new(t!("back")).show(ui, space.cut_top(40.0));
            Button::new(Label::new("player-2", "Ada")).show(ui, space.cut_top(40.0));
            Field::new(t!("join-address"), 8).show(ui, space.cut_top(40.0), &mut String::new());
        });
        output.textures_delta.clear();
        let line = describe("menu", &output.platform_output.accesskit_update.unwrap(), 1.0, true);
        let widgets = line["widgets"].as_array().unwrap().iter();
        let named = Vec::from_iter(widgets.map(|widget| [&widget["id"], &widget["label"]]));
        assert_eq!(json!(named), json!([["back", "Back"], ["player-2", "Ada"], ["join-address", "Address"]]));
    }
}
