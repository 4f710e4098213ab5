//! A track's picture: its land from above, painted on another thread, with its roads drawn over that.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use egui::epaint::RectShape;
use egui::{Color32, ColorImage, Id, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Ui, Vec2, pos2};
use hairpin_sim::{Direction, Track, TrackSpec};
use hairpin_ui::theme::{RADIUS, RAISED, TEXT};

use super::listed_track::ListedTrack;
use super::outline::{Map, Outline};

/// Those that were shown longest ago make way.
const MOST_KEPT: usize = 96;
const MOST_THREADS: usize = 2;
/// Sizes are rounded up to this many points, so that resizing the window paints few.
const SIZE_STEP: f32 = 8.0;
/// Pixels to a point. The land has no finer detail.
const FINEST: f32 = 1.5;
const NARROWEST_WITH_ARROW: f32 = 280.0;
const FADE_SECONDS: f32 = 0.15;

/// Fills `rect`. The land fades in once it has been painted.
pub(crate) fn show(ui: &Ui, rect: Rect, track: &ListedTrack, direction: Direction) {
    if !ui.is_rect_visible(rect) || rect.size().min_elem() < SIZE_STEP {
        return;
    }
    ui.painter().rect_filled(rect, RADIUS, RAISED);
    let Some(survey) = track.survey() else { return };
    let whole = Rect::from_center_size(
        rect.center(),
        ((rect.size() - Vec2::splat(0.1)) / SIZE_STEP).ceil() * SIZE_STEP,
    );
    let pixels = whole.size() * ui.pixels_per_point().min(FINEST);
    let key = Key { id: track.id.clone(), size: [pixels.x, pixels.y].map(|side| (side as usize).max(1)) };
    let (spec, frame) = (track.spec.clone(), ui.ctx().cumulative_frame_nr());
    let land = land(Order { key, points: whole.size(), spec, frame });
    let shown = ui.ctx().animate_bool_with_time(ui.scope_id().with(&track.id), land.is_some(), FADE_SECONDS);
    if let Some(land) = land {
        let uv = Rect::from_center_size(pos2(0.5, 0.5), rect.size() / whole.size());
        let shape = RectShape::filled(rect, RADIUS, Color32::WHITE.gamma_multiply(shown));
        ui.painter().add(shape.with_texture(texture(ui, land), uv));
    }
    let (map, width) = (fitted(&survey.outline, whole), (rect.height() / 36.0).clamp(1.4, 6.0));
    map.road_on_land(ui, width, TEXT, direction);
    if rect.width() > NARROWEST_WITH_ARROW {
        map.arrow(ui, 8.0 + width * 1.8, direction);
    }
}

fn fitted(outline: &Outline, picture: Rect) -> Map<'_> {
    outline.fitted(picture.shrink(3.0 + picture.height() * 0.13))
}

#[derive(Clone, PartialEq)]
struct Key {
    id: String,
    /// In pixels.
    size: [usize; 2],
}

struct Order {
    key: Key,
    points: Vec2,
    spec: Arc<TrackSpec>,
    /// In which it was last asked for.
    frame: u64,
}

impl Order {
    fn paint(&self) -> Option<Arc<ColorImage>> {
        let (track, size) = (Track::draft(&self.spec).0?, self.key.size);
        let outline = Outline::of(&track);
        let map = fitted(&outline, Rect::from_min_size(Pos2::ZERO, self.points));
        let pixel = self.points / Vec2::new(size[0] as f32, size[1] as f32);
        let pixels = hairpin_scene::aerial_picture(&track, size, map.to_world(pixel));
        Some(Arc::new(ColorImage::from_rgb(size, pixels.as_flattened())))
    }
}

struct Pictures {
    /// The last to be shown is last.
    painted: VecDeque<(Key, Option<Arc<ColorImage>>)>,
    waiting: VecDeque<Order>,
    being_painted: Vec<Key>,
    threads: usize,
}

fn pictures() -> MutexGuard<'static, Pictures> {
    static PICTURES: Mutex<Pictures> = Mutex::new(Pictures {
        painted: VecDeque::new(),
        waiting: VecDeque::new(),
        being_painted: Vec::new(),
        threads: 0,
    });
    PICTURES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Asking has it painted.
fn land(order: Order) -> Option<Arc<ColorImage>> {
    let mut all = pictures();
    if let Some(index) = all.painted.iter().position(|(key, _)| *key == order.key) {
        let (key, land) = all.painted.remove(index)?;
        all.painted.push_back((key, land.clone()));
        return land;
    }
    if !all.being_painted.contains(&order.key) {
        // Those that have been scrolled past are not painted.
        all.waiting.retain(|waiting| waiting.key != order.key && waiting.frame.abs_diff(order.frame) <= 1);
        all.waiting.push_back(order);
        if all.threads < MOST_THREADS {
            all.threads += 1;
            thread::spawn(paint_all_waiting);
        }
    }
    None
}

fn paint_all_waiting() {
    let mut all = pictures();
    // A large one is in front of the small ones, which come in reading order.
    while let Some(order) = (0..all.waiting.len())
        .min_by_key(|&index| std::cmp::Reverse(all.waiting[index].key.size))
        .and_then(|index| all.waiting.remove(index))
    {
        all.being_painted.push(order.key.clone());
        drop(all);
        let land = order.paint();
        all = pictures();
        all.being_painted.retain(|key| *key != order.key);
        all.painted.push_back((order.key, land));
        if all.painted.len() > MOST_KEPT {
            all.painted.pop_front();
        }
    }
    all.threads -= 1;
}

/// Blocks until all that have been asked for are painted.
#[cfg(test)]
pub(crate) fn wait_for_all() {
    while pictures().threads > 0 {
        thread::sleep(std::time::Duration::from_millis(5));
    }
}

/// It is on the GPU for as long as the picture is kept.
fn texture(ui: &Ui, land: Arc<ColorImage>) -> TextureId {
    type Textures = Vec<(Arc<ColorImage>, TextureHandle)>;
    let known = ui.data_mut(|data| {
        let textures: &mut Textures = data.get_temp_mut_or_default(Id::NULL);
        textures.iter().find(|(own, _)| Arc::ptr_eq(own, &land)).map(|(_, texture)| texture.id())
    });
    known.unwrap_or_else(|| {
        let texture = ui.ctx().load_texture("track", land.clone(), TextureOptions::LINEAR);
        let id = texture.id();
        ui.data_mut(|data| {
            let textures: &mut Textures = data.get_temp_mut_or_default(Id::NULL);
            textures.retain(|(own, _)| Arc::strong_count(own) > 1);
            textures.push((land, texture));
        });
        id
    })
}
