//! Draws a screen, and finds the texts on it that do not fit.

use std::path::Path;

use egui::{Context, LayerId, Pos2, RawInput, Rect, Shape, Ui};
use hairpin_ui::audit::{self, NotedText, Notes, Painted};
use hairpin_ui::text::SMALLEST_READABLE;
use hairpin_ui::theme;

/// Points by which letters may touch or cross something.
const SLACK: f32 = 1.5;
/// The alpha from which a shape hides what is under it.
const OPAQUE: u8 = 200;

#[derive(Debug, PartialEq)]
pub(super) enum Fault {
    TooLong,
    TooSmall,
    OutsideWindow,
    /// It is partly on a control, a plate or a panel, and partly beside it.
    CrossesEdge(Rect),
    Overlaps(String),
}

/// A filled rectangle or plate.
struct Backing {
    layer: LayerId,
    shape: usize,
    rect: Rect,
    alpha: u8,
}

pub(super) struct Frame {
    pub(super) notes: Notes,
    window: Rect,
    backings: Vec<Backing>,
    controls: Vec<(LayerId, Rect)>,
}

/// A window of the smallest size that the game is laid out for. It keeps its fonts from one screen to the next.
pub(super) struct Window {
    ctx: Context,
    seconds: f64,
    /// That of the interface, which a split screen makes smaller.
    pub(super) scale: f32,
}

impl Window {
    pub(super) fn new() -> Self {
        let ctx = Context::default();
        theme::install(&ctx);
        let mut window = Self { ctx, seconds: 0.0, scale: 1.0 };
        // Until its first pass the theme's fonts wait in the memory, which each screen clears.
        window.pass(Vec::new(), |ui| assert!(ui.fonts(|fonts| !fonts.definitions().font_data.is_empty())));
        window
    }

    /// Shows a new screen until it has arrived and has the focus.
    pub(super) fn open(&mut self, mut screen: impl FnMut(&mut Ui)) -> Frame {
        self.ctx.memory_mut(|memory| {
            memory.options = std::mem::take(memory).options;
        });
        self.ctx.clear_animations();
        for _ in 0..3 {
            self.pass(Vec::new(), &mut screen);
        }
        self.frame(Vec::new(), screen)
    }

    pub(super) fn frame(&mut self, events: Vec<egui::Event>, mut screen: impl FnMut(&mut Ui)) -> Frame {
        let mut frame = Frame {
            notes: Notes::default(),
            window: self.rect(),
            backings: Vec::new(),
            controls: Vec::new(),
        };
        self.pass(events, |ui| {
            frame.notes = audit::during(|| screen(ui));
            let mut layers = Vec::new();
            for painted in frame.notes.texts.iter().flat_map(|text| &text.painted) {
                if !layers.contains(&painted.layer) {
                    layers.push(painted.layer);
                }
            }
            frame.backings = layers.iter().flat_map(|layer| backings(ui.ctx(), *layer)).collect();
            frame.controls = ui.ctx().viewport(|viewport| {
                let widgets = viewport.this_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
                let controls = widgets.filter(|widget| widget.sense.is_focusable());
                controls.map(|widget| (widget.layer_id, widget.interact_rect)).collect()
            });
        });
        frame
    }

    fn rect(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, theme::CANVAS / self.scale)
    }

    fn pass(&mut self, events: Vec<egui::Event>, screen: impl FnMut(&mut Ui)) {
        const STEP: f32 = 0.4;
        self.seconds += f64::from(STEP);
        let input = RawInput {
            screen_rect: Some(self.rect()),
            time: Some(self.seconds),
            predicted_dt: STEP,
            events,
            ..RawInput::default()
        };
        self.ctx.run_ui(input, screen).textures_delta.clear();
    }
}

fn backings(ctx: &Context, layer: LayerId) -> Vec<Backing> {
    ctx.graphics(|layers| {
        let shapes = layers.get(layer).into_iter().flat_map(|shapes| shapes.all_entries()).enumerate();
        let filled = shapes.filter_map(|(shape, clipped)| {
            let (rect, fill) = match &clipped.shape {
                Shape::Rect(rect) => (rect.rect, rect.fill),
                Shape::Path(path) if is_plate(&path.points) => (Rect::from_points(&path.points), path.fill),
                _ => return None,
            };
            Some(Backing { layer, shape, rect: rect.intersect(clipped.clip_rect), alpha: fill.a() })
        });
        filled.filter(|backing| backing.alpha > 0).collect()
    })
}

fn is_plate(corners: &[Pos2]) -> bool {
    matches!(corners, [a, b, c, d] if a.y == b.y && c.y == d.y)
}

/// A tag on a car or a place goes wherever that is, over and under anything.
fn is_in_the_scene(text: &NotedText) -> bool {
    let file = Path::new(text.made_at.file());
    ["hud/pointer.rs", "hud/rivals.rs", "editor/pen.rs"].iter().any(|end| file.ends_with(end))
}

fn overlap(a: Rect, b: Rect) -> bool {
    let shared = a.intersect(b);
    shared.width() > SLACK && shared.height() > SLACK
}

/// The boxes of two italic texts side by side share as much as the letters lean.
fn letters_overlap(a: Rect, b: Rect) -> bool {
    let shared = a.intersect(b);
    overlap(a, b) && shared.width() > SLACK + shared.height() * theme::LEAN
}

impl Frame {
    /// Each with the text that has it.
    pub(super) fn faults(&self) -> Vec<(&NotedText, Fault)> {
        let window = self.window;
        let painted = self.notes.texts.iter().filter_map(|text| Some((text, text.painted.as_ref()?)));
        let seen =
            Vec::from_iter(painted.filter(|(text, painted)| self.is_seen(painted) && !is_in_the_scene(text)));
        let mut faults = Vec::new();
        // What people typed can be of any length, so it may be cut off.
        for text in self.notes.texts.iter().filter(|text| text.is_too_long || text.size < text.asked_size) {
            if self.key_of(text).is_none() {
            } else if text.is_too_long {
                faults.push((text, Fault::TooLong));
            } else if text.size < SMALLEST_READABLE {
                faults.push((text, Fault::TooSmall));
            }
        }
        for (index, &(text, painted)) in seen.iter().enumerate() {
            let ink = painted.ink.intersect(painted.clip);
            if !painted
                .clip
                .expand(SLACK)
                .contains_rect(painted.ink.with_min_y(ink.min.y).with_max_y(ink.max.y))
                || !window.contains_rect(ink)
                || painted.clip.contains_rect(window) && ink != painted.ink
            {
                faults.push((text, Fault::OutsideWindow));
            }
            faults.extend(self.crossed_edge(painted).map(|rect| (text, Fault::CrossesEdge(rect))));
            let earlier = seen[..index].iter().filter(|(other, under)| {
                let is_its_own_double =
                    other.text == text.text && under.ink.min.distance(painted.ink.min) < 4.0;
                under.layer == painted.layer
                    && letters_overlap(under.ink.intersect(under.clip), ink)
                    && !is_its_own_double
            });
            faults.extend(earlier.map(|(other, _)| (text, Fault::Overlaps(other.text.clone()))));
        }
        faults
    }

    pub(super) fn control_count(&self) -> usize {
        self.controls.len()
    }

    /// That of the longest message in it.
    pub(super) fn key_of(&self, text: &NotedText) -> Option<&'static str> {
        /// A shorter one, such as a unit, may be in a name by chance.
        const FEWEST_BYTES: usize = 5;
        let messages = self.notes.messages.iter().filter_map(|(key, words)| Some((*key, words.as_ref()?)));
        let inside = messages.filter(|(_, words)| {
            **words == text.text || words.len() >= FEWEST_BYTES && text.text.contains(words.as_str())
        });
        inside.max_by_key(|(_, words)| words.len()).map(|(key, _)| key)
    }

    /// It is neither scrolled away nor under a panel.
    fn is_seen(&self, text: &Painted) -> bool {
        let is_scrolled_away = text.clip.height() < self.window.height() && !text.clip.intersects(text.ink);
        let covers = |backing: &Backing| {
            backing.layer == text.layer
                && backing.shape > text.shape
                && backing.alpha >= OPAQUE
                && backing.rect.contains_rect(text.ink)
        };
        text.ink.is_positive() && !is_scrolled_away && !self.backings.iter().any(covers)
    }

    fn is_a_tag(&self, backing: &Backing) -> bool {
        let mut tags =
            self.notes.texts.iter().filter(|text| is_in_the_scene(text)).flat_map(|text| &text.painted);
        tags.any(|tag| tag.layer == backing.layer && tag.shape == backing.shape + 1)
    }

    fn crossed_edge(&self, text: &Painted) -> Option<Rect> {
        let ink = text.ink.intersect(text.clip);
        // A fill that lies inside another, as a meter's does, may end under a text that the outer one holds.
        let is_a_meter = |inner: &Backing| {
            self.backings.iter().any(|outer| {
                outer.layer == inner.layer
                    && outer.rect.y_range() == inner.rect.y_range()
                    && outer.rect.contains_rect(inner.rect.union(ink))
            })
        };
        let crosses = |rect: &Rect| overlap(*rect, ink) && !rect.expand(SLACK).contains_rect(ink);
        let in_its_layer = || self.backings.iter().filter(|backing| backing.layer == text.layer);
        let holds = |backing: &&Backing| backing.shape < text.shape && backing.rect.contains_rect(ink);
        // What is under its own plate does not matter.
        let own = in_its_layer().rfind(holds).map_or(0, |backing| backing.shape);
        let backings = in_its_layer().filter(|backing| {
            backing.shape >= own && crosses(&backing.rect) && !is_a_meter(backing) && !self.is_a_tag(backing)
        });
        let controls = self.controls.iter().filter(|(layer, _)| *layer == text.layer).map(|(_, rect)| *rect);
        controls.filter(crosses).chain(backings.map(|backing| backing.rect)).next()
    }
}
