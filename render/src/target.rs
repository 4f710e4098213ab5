//! Where a frame goes.

/// A rectangle of pixels, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Viewport {
    pub fn aspect(self) -> f32 {
        self.width as f32 / self.height.max(1) as f32
    }

    pub(crate) fn covering([width, height]: [u32; 2]) -> Self {
        Self { x: 0, y: 0, width, height }
    }

    pub(crate) fn apply(self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_viewport(self.x as f32, self.y as f32, self.width as f32, self.height as f32, 0.0, 1.0);
        pass.set_scissor_rect(self.x, self.y, self.width, self.height);
    }
}

/// Part or all of a texture in the [`Gpu`](crate::Gpu)'s format. Pixels outside the viewport are kept.
#[derive(Clone, Copy, Debug)]
pub struct Target<'a> {
    pub view: &'a wgpu::TextureView,
    pub viewport: Viewport,
}

impl<'a> Target<'a> {
    pub fn whole(view: &'a wgpu::TextureView) -> Self {
        Self { view, viewport: Viewport::covering([view.texture().width(), view.texture().height()]) }
    }

    /// The same texture with another viewport, cut down to fit.
    pub fn within(self, viewport: Viewport) -> Self {
        let whole = Self::whole(self.view).viewport;
        let width = viewport.width.min(whole.width.saturating_sub(viewport.x));
        let height = viewport.height.min(whole.height.saturating_sub(viewport.y));
        Self { view: self.view, viewport: Viewport { width, height, ..viewport } }
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.viewport == Self::whole(self.view).viewport
    }
}
