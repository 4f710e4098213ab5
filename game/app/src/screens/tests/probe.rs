//! Runs one sample after another in a single egui context. A harness for each would draw every letter afresh.

use egui::accesskit::TreeUpdate;
use egui::{Context, Event, Pos2, RawInput, Rect, Shape, Ui, Vec2};
use hairpin_ui::theme;

use super::{DATA, Sample};

pub(super) struct Probe {
    pub(super) ctx: Context,
    size: Vec2,
    time: f64,
}

pub(super) struct Frame {
    pub(super) shapes: Vec<Shape>,
    pub(super) tree: TreeUpdate,
}

impl Probe {
    pub(super) fn new(size: Vec2) -> Self {
        // A track that is still being measured would change a screen between two frames.
        DATA.catalogue.tracks.iter().for_each(|track| track.wait_for_survey());
        let ctx = Context::default();
        theme::install(&ctx);
        ctx.enable_accesskit();
        Self { ctx, size, time: 0.0 }
    }

    /// Forgets the last screen.
    pub(super) fn clear(&self) {
        self.ctx.memory_mut(|memory| memory.options = std::mem::take(memory).options);
        self.ctx.clear_animations();
    }

    /// One frame, `seconds` after the last.
    pub(super) fn step(&mut self, seconds: f64, events: Vec<Event>, screen: impl FnMut(&mut Ui)) -> Frame {
        self.time += seconds;
        let (screen_rect, time) = (Some(Rect::from_min_size(Pos2::ZERO, self.size)), Some(self.time));
        let input =
            RawInput { screen_rect, time, events, predicted_dt: seconds as f32, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, screen);
        output.textures_delta.clear();
        Frame {
            shapes: output.shapes.into_iter().map(|clipped| clipped.shape).collect(),
            tree: output.platform_output.accesskit_update.unwrap(),
        }
    }

    /// The frame in which the screen has settled after the `events`.
    pub(super) fn settle(&mut self, mut events: Vec<Event>, mut screen: impl FnMut(&mut Ui)) -> Frame {
        let [.., last] = [(); 3].map(|()| self.step(0.5, std::mem::take(&mut events), &mut screen));
        last
    }

    pub(super) fn open(&mut self, sample: &Sample) -> Frame {
        self.clear();
        self.step(0.5, Vec::new(), |ui| sample.show(ui, &DATA));
        self.settle(Vec::new(), |ui| sample.show(ui, &DATA))
    }
}

impl Frame {
    pub(super) fn texts(&self) -> impl Iterator<Item = &egui::epaint::TextShape> + Clone {
        self.shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None })
    }
}
