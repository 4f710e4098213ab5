//! Graphs of the last half minute of the link, over any screen of a room.

use egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use hairpin_room::NetSample;
use hairpin_ui::layout::Cut;
use hairpin_ui::text::{caption, text};
use hairpin_ui::theme::{self, ACCENT, FAINT, RAISED};
use hairpin_ui::translation::Message;
use hairpin_ui::{layout, shapes, t};

use crate::ui::figures;

/// Four samples a second.
const SAMPLES_SHOWN: usize = 120;

struct Graph {
    name: fn() -> Message,
    with_unit: fn(String) -> Message,
    decimals: usize,
    /// The top of the graph is never lower than this, so that a good link looks flat.
    least_top: f32,
    read: fn(&NetSample) -> f32,
}

const GRAPHS: [Graph; 5] = [
    Graph {
        name: || t!("network-ping"),
        with_unit: |number| t!("milliseconds", number),
        decimals: 0,
        least_top: 50.0,
        read: |sample| sample.ping_ms,
    },
    Graph {
        name: || t!("network-loss"),
        with_unit: figures::percent,
        decimals: 0,
        least_top: 10.0,
        read: |sample| sample.loss * 100.0,
    },
    Graph {
        name: || t!("network-down"),
        with_unit: |number| t!("network-kilobytes-a-second", number),
        decimals: 1,
        least_top: 5.0,
        read: |sample| sample.down_bytes / 1e3,
    },
    Graph {
        name: || t!("network-up"),
        with_unit: |number| t!("network-kilobytes-a-second", number),
        decimals: 1,
        least_top: 5.0,
        read: |sample| sample.up_bytes / 1e3,
    },
    Graph {
        name: || t!("network-correction"),
        with_unit: |number| t!("network-centimetres", number),
        decimals: 1,
        least_top: 10.0,
        read: |sample| sample.correction_m * 100.0,
    },
];

pub(crate) fn show(ui: &Ui, samples: &[NetSample]) {
    let card = Align2::RIGHT_TOP
        .anchor_size(layout::hud_area(ui).right_top() + vec2(0.0, 176.0), vec2(250.0, 296.0));
    let mut space = shapes::panel(ui, crate::hud::card_place(ui, card)).expand(6.0);
    let height = space.height() / GRAPHS.len() as f32;
    for graph in GRAPHS {
        graph.show(ui, space.cut_top(height), &samples[samples.len().saturating_sub(SAMPLES_SHOWN)..]);
    }
}

impl Graph {
    fn show(&self, ui: &Ui, mut space: Rect, samples: &[NetSample]) {
        let header = space.row(18.0, 2.0);
        caption((self.name)()).left(ui, header);
        let latest = samples.last().map_or(0.0, self.read);
        text((self.with_unit)(figures::decimal(latest, self.decimals)), theme::STRONG.sized(13.0))
            .tabular()
            .right(ui, header);

        space.cut_bottom(5.0);
        ui.painter().rect_filled(space, 2.0, RAISED);
        let top = samples.iter().map(self.read).fold(self.least_top, f32::max);
        text(format!("{top:.0}"), theme::SMALL.sized(10.0)).colour(FAINT).silent().at(
            ui,
            space.min + vec2(3.0, 1.0),
            Align2::LEFT_TOP,
        );
        let pitch = space.width() / (SAMPLES_SHOWN - 1) as f32;
        let point = |(age, sample)| {
            pos2(space.max.x - age as f32 * pitch, space.max.y - (self.read)(sample) / top * space.height())
        };
        ui.painter().line(samples.iter().rev().enumerate().map(point).collect(), Stroke::new(1.5, ACCENT));
    }
}
