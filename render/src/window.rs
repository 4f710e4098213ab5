//! Showing frames in a window.

use std::sync::Arc;

use wgpu::{CurrentSurfaceTexture, PresentMode, SurfaceStatus};

use crate::{Gpu, Target};

/// A window's swap chain, from [`Gpu::for_window`].
pub struct WindowSurface {
    gpu: Gpu,
    instance: wgpu::Instance,
    window: Arc<dyn wgpu::DisplayAndWindowHandle>,
    /// None from when it is lost until it has been made again.
    surface: Option<wgpu::Surface<'static>>,
    /// None unless the swap chain is valid.
    configured: Option<Configured>,
    was_suboptimal: bool,
}

#[derive(Clone, Copy)]
struct Configured {
    size: [u32; 2],
    vsync: bool,
    mode: PresentMode,
}

/// A frame to draw on and then present.
pub struct WindowFrame {
    queue: wgpu::Queue,
    texture: wgpu::SurfaceTexture,
    view: wgpu::TextureView,
    mode: PresentMode,
}

/// What a surface needs before its next frame.
#[derive(Debug, PartialEq)]
enum Repair {
    Nothing,
    Configure,
    Recreate,
}

impl WindowSurface {
    /// Fails unless this device can present to the window, which is `size` pixels.
    pub(crate) fn open(
        gpu: &Gpu,
        instance: &wgpu::Instance,
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
        surface: wgpu::Surface<'static>,
        size: [u32; 2],
    ) -> Result<Self, String> {
        let (gpu, instance) = (gpu.clone(), instance.clone());
        let mut opened =
            Self { gpu, instance, window, surface: Some(surface), configured: None, was_suboptimal: false };
        // No device can present to a window that starts minimised.
        if let Some(size) = opened.drawable(size) {
            opened.configure(size, true)?;
        }
        Ok(opened)
    }

    /// The next frame for a window that is now `size` pixels; resizing needs no other call.
    /// `None` when there is nothing to draw on, as while it is minimised: skip this frame.
    pub fn acquire(&mut self, size: [u32; 2], vsync: bool) -> Option<WindowFrame> {
        let size = self.drawable(size)?;
        if self.configured.is_none_or(|now| (now.size, now.vsync) != (size, vsync)) {
            let failed = |fault: &String| tracing::debug!("cannot present to the window: {fault}");
            self.configure(size, vsync).inspect_err(failed).ok()?;
        }
        let mode = self.configured?.mode;
        let (texture, status) = split(self.surface.as_ref()?.get_current_texture());
        match repair(&status, &mut self.was_suboptimal) {
            Repair::Nothing => {}
            Repair::Configure => self.configured = None,
            Repair::Recreate => (self.surface, self.configured) = (None, None),
        }
        let texture = texture?;
        let view = texture.texture.create_view(&Default::default());
        Some(WindowFrame { queue: self.gpu.queue.clone(), texture, view, mode })
    }

    fn drawable(&self, size: [u32; 2]) -> Option<[u32; 2]> {
        let most = self.gpu.device.limits().max_texture_dimension_2d;
        (!size.contains(&0)).then(|| size.map(|side| side.min(most)))
    }

    /// A surface that fails is dropped: that is how a lost one shows here, and wgpu panics if one that was never
    /// configured is asked for a frame.
    fn configure(&mut self, size: [u32; 2], vsync: bool) -> Result<(), String> {
        self.configured = None;
        let surface = match self.surface.take() {
            Some(surface) => surface,
            None => self.instance.create_surface(self.window.clone()).map_err(|error| error.to_string())?,
        };
        let Gpu { adapter, device, format, .. } = &self.gpu;
        let mode = present_mode(vsync, &surface.get_capabilities(adapter).present_modes);
        let usual = surface.get_default_config(adapter, size[0], size[1]).ok_or("it offers no format")?;
        let configuration = wgpu::SurfaceConfiguration { format: *format, present_mode: mode, ..usual };
        if let Some(fault) = self.gpu.fault_in(|| surface.configure(device, &configuration)) {
            return Err(fault.to_string());
        }
        // wgpu reports this failure only through the device.
        if self.gpu.is_lost() {
            return Err("the device was lost".to_owned());
        }
        (self.surface, self.configured) = (Some(surface), Some(Configured { size, vsync, mode }));
        Ok(())
    }
}

/// wgpu's `AutoVsync` prefers `FifoRelaxed`, which tears whenever a frame is late. Every surface has `Fifo`.
fn present_mode(vsync: bool, offered: &[PresentMode]) -> PresentMode {
    let mut unsynced = [PresentMode::Immediate, PresentMode::Mailbox].into_iter();
    unsynced.find(|mode| !vsync && offered.contains(mode)).unwrap_or(PresentMode::Fifo)
}

fn split(outcome: CurrentSurfaceTexture) -> (Option<wgpu::SurfaceTexture>, SurfaceStatus) {
    match outcome {
        CurrentSurfaceTexture::Success(texture) => (Some(texture), SurfaceStatus::Good),
        CurrentSurfaceTexture::Suboptimal(texture) => (Some(texture), SurfaceStatus::Suboptimal),
        CurrentSurfaceTexture::Timeout => (None, SurfaceStatus::Timeout),
        CurrentSurfaceTexture::Occluded => (None, SurfaceStatus::Occluded),
        CurrentSurfaceTexture::Outdated => (None, SurfaceStatus::Outdated),
        CurrentSurfaceTexture::Lost => (None, SurfaceStatus::Lost),
        CurrentSurfaceTexture::Validation => (None, SurfaceStatus::Validation),
    }
}

fn repair(status: &SurfaceStatus, was_suboptimal: &mut bool) -> Repair {
    let is_suboptimal = matches!(status, SurfaceStatus::Suboptimal);
    let is_unchanged = std::mem::replace(was_suboptimal, is_suboptimal) == is_suboptimal;
    match status {
        // Configuring waits for the GPU, so where it has not helped it is not done for every frame.
        SurfaceStatus::Suboptimal if is_unchanged => Repair::Nothing,
        SurfaceStatus::Suboptimal | SurfaceStatus::Outdated | SurfaceStatus::Validation => Repair::Configure,
        SurfaceStatus::Lost => Repair::Recreate,
        SurfaceStatus::Good | SurfaceStatus::Timeout | SurfaceStatus::Occluded => Repair::Nothing,
    }
}

impl WindowFrame {
    pub fn target(&self) -> Target<'_> {
        Target::whole(&self.view)
    }

    /// Whether frames keep to the screen's rate. Where the driver has no other way, they do so without vsync too.
    pub fn is_synced(&self) -> bool {
        self.mode == PresentMode::Fifo
    }

    pub fn present(self) {
        self.queue.present(self.texture);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vsync_never_tears_and_without_it_nothing_waits_that_need_not() {
        use PresentMode::{Fifo, FifoRelaxed, Immediate, Mailbox};
        assert_eq!(present_mode(true, &[FifoRelaxed, Immediate, Mailbox, Fifo]), Fifo);
        assert_eq!(present_mode(false, &[Fifo, Mailbox, Immediate]), Immediate);
        assert_eq!(present_mode(false, &[Fifo, Mailbox]), Mailbox);
        assert_eq!(present_mode(false, &[FifoRelaxed, Fifo]), Fifo);
    }

    #[test]
    fn a_lost_surface_is_made_again_and_an_outdated_one_configured() {
        let after = |outcome| repair(&split(outcome).1, &mut false);
        assert_eq!(after(CurrentSurfaceTexture::Lost), Repair::Recreate);
        assert_eq!(after(CurrentSurfaceTexture::Outdated), Repair::Configure);
        assert_eq!(after(CurrentSurfaceTexture::Occluded), Repair::Nothing);
        assert_eq!(after(CurrentSurfaceTexture::Timeout), Repair::Nothing);
    }

    #[test]
    fn a_surface_is_configured_once_each_time_that_it_turns_suboptimal() {
        use SurfaceStatus::{Good, Suboptimal};
        let mut was_suboptimal = false;
        let configured = [Good, Suboptimal, Suboptimal, Suboptimal, Good, Suboptimal]
            .map(|status| repair(&status, &mut was_suboptimal) == Repair::Configure);
        assert_eq!(configured, [false, true, false, false, false, true]);
    }
}
