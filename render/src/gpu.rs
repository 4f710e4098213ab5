//! Opening the graphics device, falling back from one back end to the next.

use std::fmt::{Debug, Display};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use pollster::block_on;
use wgpu::{Backends, DeviceType};

use crate::{Overlay, Renderer, Settings, WindowSurface};

/// A fault that is in every frame would otherwise fill the log.
const MOST_ERRORS_LOGGED: u32 = 20;
/// Of graphics memory that wgpu allows, in bytes.
const SMALLEST_BLOCK: u64 = 4 << 20;

const WHAT_TO_INSTALL: &str = if cfg!(windows) {
    "install the latest driver for your graphics card from its maker (Hairpin needs Vulkan, DirectX 12 or OpenGL 3.3)"
} else if cfg!(target_os = "macos") {
    "update macOS (Hairpin needs Metal)"
} else {
    "install a Vulkan or OpenGL driver (on Debian or Ubuntu: sudo apt install mesa-vulkan-drivers libvulkan1 libegl1)"
};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GpuError {
    #[error("no usable graphics adapter was found: {WHAT_TO_INSTALL}")]
    NoAdapter,
    #[error(
        "cannot draw {width}x{height} pixels: on this graphics adapter each side must be from 1 to {limit}"
    )]
    BadSize { width: u32, height: u32, limit: u32 },
    #[error(
        "the graphics adapter stopped answering ({0}): start the game again, or update the graphics driver"
    )]
    Lost(String),
}

/// An open graphics device. Clones share it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The format of every [`Target`](crate::Target). It holds sRGB values but, where the window
    /// allows, is not an `Srgb` format, which is also what egui prefers.
    pub format: wgpu::TextureFormat,
    lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Opens the best adapter with no display. `WGPU_BACKEND` limits the back ends that are tried.
    pub fn offscreen() -> Result<Self, GpuError> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env;
        open_best(descriptor, |_, adapter| Self::open(adapter, None))
    }

    /// Opens the best adapter that can draw to a window, such as an `Arc<winit::window::Window>`, of `size` pixels.
    pub fn for_window<W>(window: Arc<W>, size: [u32; 2]) -> Result<(Self, WindowSurface), GpuError>
    where
        W: wgpu::DisplayAndWindowHandle + Debug + Send + Sync + 'static,
    {
        // GL finds no adapter unless the instance knows the display.
        let descriptor =
            || wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone()));
        open_best(descriptor, |instance, adapter| {
            let name = name_of(&adapter);
            let warn = |fault: &dyn Display| tracing::warn!("{name} cannot present to the window: {fault}");
            let surface = instance.create_surface(window.clone()).inspect_err(|fault| warn(fault)).ok()?;
            let gpu = Self::open(adapter, Some(&surface))?;
            let surface = WindowSurface::open(&gpu, instance, window.clone(), surface, size);
            Some((gpu, surface.inspect_err(|fault| warn(fault)).ok()?))
        })
    }

    /// The adapter and back end, for people: "llvmpipe (Vulkan)".
    pub fn name(&self) -> String {
        name_of(&self.adapter)
    }

    /// Whether the CPU does the drawing.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == DeviceType::Cpu
    }

    /// Whether the driver has reset or the adapter is gone. Nothing more can be drawn then.
    pub fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }

    /// Blocks until all submitted work is done.
    pub fn wait(&self) -> Result<(), GpuError> {
        let outcome = self.device.poll(wgpu::PollType::wait_indefinitely());
        outcome.map(drop).map_err(|error| GpuError::Lost(error.to_string()))
    }

    /// Waits for the GPU, and copies out a buffer that was made to be read.
    pub(crate) fn read(&self, buffer: &wgpu::Buffer) -> Result<Vec<u8>, GpuError> {
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait()?;
        let bytes = buffer.get_mapped_range(..).map_err(|error| GpuError::Lost(error.to_string()))?.to_vec();
        buffer.unmap();
        Ok(bytes)
    }

    fn open(adapter: wgpu::Adapter, surface: Option<&wgpu::Surface<'_>>) -> Option<Self> {
        let format = match surface {
            Some(surface) => plainest(&surface.get_capabilities(&adapter).formats)?,
            None => wgpu::TextureFormat::Rgba8Unorm,
        };
        // A block stays whole while any of it is used, and a software renderer's are the process's own memory.
        let memory_hints = match adapter.get_info().device_type {
            DeviceType::Cpu => wgpu::MemoryHints::Manual {
                suballocated_device_memory_block_size: SMALLEST_BLOCK..SMALLEST_BLOCK,
            },
            _ => wgpu::MemoryHints::MemoryUsage,
        };
        let request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints,
            ..Default::default()
        });
        let name = adapter.get_info().name;
        let (device, queue) =
            block_on(request).inspect_err(|error| tracing::warn!("{name}: {error}")).ok()?;
        // wgpu's own handler panics. A wrong frame is better than a lost race.
        let errors = AtomicU32::new(0);
        device.on_uncaptured_error(Arc::new(move |error| {
            if errors.fetch_add(1, Ordering::Relaxed) < MOST_ERRORS_LOGGED {
                tracing::error!("graphics: {error}");
            }
        }));
        let lost = Arc::new(AtomicBool::new(false));
        let flag = lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        let gpu = Self { adapter, device, queue, format, lost };
        // DirectX 12 takes its shader compiler from the system, and Wine's cannot compile these.
        let is_dx12 = gpu.adapter.get_info().backend == wgpu::Backend::Dx12;
        let fault = gpu.fault_in(|| {
            if is_dx12 { drop(Renderer::new(&gpu, Settings::LOW)) } else { drop(Overlay::new(&gpu)) }
        });
        fault
            .inspect(|fault| tracing::warn!("{name} opens but cannot draw: {fault}"))
            .is_none()
            .then_some(gpu)
    }

    /// The first error that `work` meets on this device.
    pub(crate) fn fault_in(&self, work: impl FnOnce()) -> Option<wgpu::Error> {
        let scopes =
            [wgpu::ErrorFilter::OutOfMemory, wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation]
                .map(|kind| self.device.push_error_scope(kind));
        work();
        scopes.into_iter().rev().map(|scope| block_on(scope.pop())).fold(None, Option::or)
    }
}

/// Tries real graphics cards on each back end in turn, and only then software renderers, until `open` takes one.
/// A back end is not even started while an earlier one may do, since starting one is slow.
fn open_best<T>(
    descriptor: impl Fn() -> wgpu::InstanceDescriptor,
    mut open: impl FnMut(&wgpu::Instance, wgpu::Adapter) -> Option<T>,
) -> Result<T, GpuError> {
    let mut open = |instance: &wgpu::Instance, adapter: wgpu::Adapter| {
        let name = name_of(&adapter);
        open(instance, adapter).inspect(|_| tracing::info!("drawing with {name}"))
    };
    let allowed = descriptor().backends & wgpu::Instance::enabled_backend_features();
    let mut software = Vec::new();
    for backends in [Backends::METAL, Backends::VULKAN, Backends::DX12, Backends::GL] {
        if !allowed.contains(backends) {
            continue;
        }
        let flags = wgpu::InstanceFlags::empty().with_env();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags, ..descriptor() });
        let mut adapters = block_on(instance.enumerate_adapters(backends));
        adapters.sort_by_key(|adapter| preference(adapter.get_info().device_type));
        for adapter in adapters {
            if adapter.get_info().device_type == DeviceType::Cpu {
                software.push((instance.clone(), adapter));
            } else if let Some(opened) = open(&instance, adapter) {
                return Ok(opened);
            }
        }
    }
    software.into_iter().find_map(|(instance, adapter)| open(&instance, adapter)).ok_or(GpuError::NoAdapter)
}

fn name_of(adapter: &wgpu::Adapter) -> String {
    let info = adapter.get_info();
    format!("{} ({:?})", info.name, info.backend)
}

/// Lower is better: a laptop's discrete GPU comes before its integrated one.
fn preference(kind: DeviceType) -> u8 {
    match kind {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::Other | DeviceType::VirtualGpu => 2,
        DeviceType::Cpu => 3,
    }
}

fn plainest(formats: &[wgpu::TextureFormat]) -> Option<wgpu::TextureFormat> {
    use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};
    formats.iter().find(|format| matches!(format, Bgra8Unorm | Rgba8Unorm)).or(formats.first()).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On Linux the tests have both Vulkan and OpenGL.
    #[cfg(target_os = "linux")]
    #[test]
    fn an_adapter_that_opens_and_then_fails_gives_way_to_the_next() {
        let mut failed = None;
        let gpu = open_best(wgpu::InstanceDescriptor::new_without_display_handle, |_, adapter| {
            let gpu = Gpu::open(adapter, None)?;
            (*failed.get_or_insert(gpu.name()) != gpu.name()).then_some(gpu)
        });
        assert_ne!(gpu.unwrap().name(), failed.unwrap());
    }

    #[test]
    fn a_device_that_cannot_compile_a_shader_is_found_out() {
        let gpu = Gpu::offscreen().unwrap();
        let broken =
            wgpu::ShaderModuleDescriptor { label: None, source: wgpu::ShaderSource::Wgsl("fn".into()) };
        assert!(gpu.fault_in(|| drop(gpu.device.create_shader_module(broken))).is_some());
        assert!(gpu.fault_in(|| drop(Renderer::new(&gpu, Settings::LOW))).is_none());
    }
}
