//! Keeps the window and the renderer as the video settings want them.

use std::time::Duration;

use hairpin_render::{Gpu, Renderer, Settings};
use winit::window::{Fullscreen, Window};

use crate::quality::{Governor, Quality};
use crate::settings::{Preset, Video};

/// For a screen that does not say, in thousandths of a hertz.
const USUAL_REFRESH: u32 = 60_000;

pub(super) struct VideoState {
    /// What the Auto preset stands for now.
    pub(super) auto_quality: Quality,
    governor: Governor,
    full_screen: bool,
    refresh: Duration,
}

impl VideoState {
    pub(super) fn new(gpu: &Gpu, window: &Window) -> Self {
        let mut state = Self {
            auto_quality: Quality::for_adapter(gpu),
            governor: Governor::default(),
            full_screen: false,
            refresh: Duration::ZERO,
        };
        state.find_refresh(window);
        state
    }

    /// Call when the window may have gone to another screen.
    pub(super) fn find_refresh(&mut self, window: &Window) {
        let rate = window.current_monitor().and_then(|screen| screen.refresh_rate_millihertz());
        self.refresh = Duration::from_secs(1000) / rate.filter(|&rate| rate > 0).unwrap_or(USUAL_REFRESH);
    }

    pub(super) fn render_settings(&self, video: Video) -> Settings {
        let quality = match video.quality {
            Preset::Auto => self.auto_quality,
            Preset::Fixed(quality) => quality,
        };
        quality.settings(f32::from(video.render_scale) / 100.0)
    }

    pub(super) fn apply(&mut self, video: Video, window: &Window, renderer: &mut Renderer) {
        renderer.set_settings(self.render_settings(video));
        if std::mem::replace(&mut self.full_screen, video.full_screen) != video.full_screen {
            window.set_fullscreen(video.full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// Returns the new preset when Auto has just stepped down.
    pub(super) fn observe(&mut self, frame_time: Duration, video: Video) -> Option<Quality> {
        let lower = self.auto_quality.lower().filter(|_| video.quality == Preset::Auto)?;
        let capped = video.cap().map_or(Duration::ZERO, |cap| Duration::from_secs(1) / u32::from(cap));
        self.governor.observe(frame_time, self.refresh.max(capped)).then(|| {
            self.auto_quality = lower;
            lower
        })
    }
}
