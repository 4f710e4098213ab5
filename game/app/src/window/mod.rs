//! The game's window: its events, and the order of work in a frame.

mod awake;
mod icon;
pub(crate) mod input;
mod pacing;
mod passes;
mod report;
mod server;
mod show_race;
mod stage;
mod video;

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, anyhow};
use hairpin_headless::Output;
use hairpin_render::{Gpu, GpuError, Renderer, WindowFrame, WindowSurface};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::error::OsError;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use self::awake::Awake;
use self::input::Input;
use self::pacing::{Next, Pacing};
use self::report::Reporter;
pub(crate) use self::server::run as serve;
use self::stage::Stage;
use self::video::VideoState;
use crate::crash;
use crate::flow::{Flow, Surroundings};
use crate::sound::Sound;
use crate::ui::painter::{Painter, Picture};
use crate::ui::screens::Screen;
use crate::ui::{shapes, theme};

const NO_DISPLAY: &str = if cfg!(target_os = "linux") {
    "cannot open a window: run this on a desktop that has DISPLAY or WAYLAND_DISPLAY set \
     and libxkbcommon-x11-0, libxcursor1 and libxi6 installed, or use `hairpin server` to host with no screen"
} else {
    "cannot open a window: run this on a desktop, or use `hairpin server` to host with no screen"
};

/// Plays until the player quits. `size` is in pixels.
pub(crate) fn run(flow: Flow, size: Option<[u32; 2]>, output: Output) -> anyhow::Result<()> {
    let events = connect_to_desktop().context(NO_DISPLAY)?;
    let mut app = App { flow, size, output, game: None, failure: None };
    events.run_app(&mut app).context("the connection to the desktop was lost")?;
    app.failure.map_or(Ok(()), Err)
}

/// winit panics when a library that it loads is missing, and the player should get advice instead.
fn connect_to_desktop() -> Option<EventLoop<()>> {
    crash::contain(EventLoop::new)?.inspect_err(|error| tracing::debug!("{error}")).ok()
}

/// `size` is in pixels, and `usual` in points.
fn open_window(
    events: &ActiveEventLoop,
    title: &str,
    size: Option<[u32; 2]>,
    usual: egui::Vec2,
) -> Result<Arc<Window>, OsError> {
    let size: Size = match size {
        Some([width, height]) => PhysicalSize::new(width, height).into(),
        None => LogicalSize::new(usual.x, usual.y).into(),
    };
    let attributes = icon::add_to(Window::default_attributes()).with_title(title).with_inner_size(size);
    events.create_window(attributes).map(Arc::new)
}

/// egui with the game's theme, for this window.
fn interface(window: &Window, gpu: &Gpu, output: Output) -> egui_winit::State {
    let ctx = egui::Context::default();
    theme::install(&ctx);
    if output.is_json() {
        ctx.enable_accesskit();
    }
    let largest_texture = Some(gpu.device.limits().max_texture_dimension_2d as usize);
    let scale = Some(window.scale_factor() as f32);
    egui_winit::State::new(ctx, egui::ViewportId::ROOT, window, scale, None, largest_texture)
}

struct App {
    flow: Flow,
    size: Option<[u32; 2]>,
    output: Output,
    game: Option<Game>,
    failure: Option<anyhow::Error>,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.game.is_none() {
            match Game::open(events, self) {
                Ok(game) => self.game = Some(game),
                Err(error) => self.failure = Some(error),
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(game) = &mut self.game else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => game.frame(&mut self.flow, true),
            WindowEvent::Moved(_) => game.video.find_refresh(&game.window),
            event if game.input.window_event(&event, &mut self.flow) => {
                _ = game.egui.on_window_event(&game.window, &event)
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.game.as_ref().is_some_and(|game| game.stage.renderer.gpu().is_lost()) {
            self.failure = Some(GpuError::Lost("the device was lost".into()).into());
        }
        match &mut self.game {
            Some(game) if self.failure.is_none() && !self.flow.has_quit() => {
                events.set_control_flow(ControlFlow::WaitUntil(game.schedule(&mut self.flow)));
            }
            _ => events.exit(),
        }
    }

    /// The surface and the clipboard must go while the desktop is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.game = None;
    }
}

/// All that exists only while the window does.
struct Game {
    window: Arc<Window>,
    surface: WindowSurface,
    stage: Stage,
    egui: egui_winit::State,
    painter: Painter,
    sound: Sound,
    input: Input,
    awake: Awake,
    video: VideoState,
    adapter: String,
    pacing: Pacing,
    last_frame: Instant,
    reporter: Option<Reporter>,
}

impl Game {
    fn open(events: &ActiveEventLoop, app: &App) -> anyhow::Result<Self> {
        let window =
            open_window(events, "Hairpin", app.size, theme::CANVAS).map_err(|_| anyhow!(NO_DISPLAY))?;
        let (gpu, surface) = Gpu::for_window(window.clone())?;
        crash::note_adapter(&gpu.name());
        let settings = app.flow.settings();
        let video = VideoState::new(&gpu, &window);
        Ok(Self {
            egui: interface(&window, &gpu, app.output),
            painter: Painter::new(&gpu),
            stage: Stage::new(Renderer::new(&gpu, video.render_settings(settings.video))),
            sound: Sound::open(settings.sound.into()),
            input: Input::new(),
            awake: Awake::new(),
            adapter: gpu.name(),
            pacing: Pacing::new(Instant::now()),
            last_frame: Instant::now(),
            reporter: app.output.is_json().then(|| Reporter::new(app.output)),
            window,
            surface,
            video,
        })
    }

    /// Asks for a frame if one is due, and returns when to be called again.
    fn schedule(&mut self, flow: &mut Flow) -> Instant {
        match self.pacing.next(Instant::now()) {
            Next::Wait => {}
            Next::AskForFrame => self.window.request_redraw(),
            Next::GoOnUnseen => self.frame(flow, false),
        }
        self.pacing.wake_at()
    }

    fn frame(&mut self, flow: &mut Flow, visible: bool) {
        let video = flow.settings().video;
        self.video.apply(video, &self.window, &mut self.stage.renderer);
        self.sound.set_volumes(flow.settings().sound.into());
        // With vsync this waits, so the controls and the race are read after it, when they are freshest.
        let size = self.window.inner_size().into();
        let picture = visible.then(|| self.surface.acquire(size, video.vsync)).flatten();
        let target = picture.as_ref().map(WindowFrame::target);

        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_frame, now);
        let cap = match video.cap() {
            _ if target.is_none() => Some(pacing::HIDDEN_RATE),
            None if !video.vsync && flow.screen() != Screen::Race => Some(pacing::MENU_RATE),
            cap => cap,
        };
        self.pacing.frame_began(now, cap);
        if self.input.focused
            && target.is_some()
            && self.stage.is_drawing_a_track()
            && let Some(quality) = self.video.observe(elapsed, video)
        {
            flow.mention(format!("Graphics lowered to {quality}, to keep the race smooth"));
        }

        let ctx = self.egui.egui_ctx().clone();
        let zoom = theme::pixels_per_point(size) * flow.interface_scale() / self.window.scale_factor() as f32;
        ctx.options_mut(|options| options.zoom_factor = zoom);
        let mut input = self.egui.take_egui_input(&self.window);
        let pressed = self.input.begin_frame(now, flow, &ctx, &mut input.events);
        flow.update(now, &self.input.controls, &pressed);
        self.input.rumble(flow);
        self.awake.set(flow.shows_a_race() && (self.input.focused || target.is_some()));

        self.stage.play(&flow.backdrop(), elapsed.as_secs_f32(), target, &mut self.sound);
        if let Some(info) = self.stage.ready_race() {
            flow.race_is_ready(info);
        }
        flow.photograph(|backdrop| self.stage.photograph(backdrop, size));
        let interface = self.run_screens(&ctx, input, flow);
        self.painter.paint(&ctx, interface, target.map(|target| target.view));
        if let Some(picture) = picture {
            self.window.pre_present_notify();
            picture.present();
        }
    }

    fn run_screens(&mut self, ctx: &egui::Context, input: egui::RawInput, flow: &mut Flow) -> Picture {
        let around = Surroundings {
            controls: &self.input.controls,
            cameras: self.stage.cameras(),
            showing: self.stage.showing(),
            adapter: &self.adapter,
            auto_quality: self.video.auto_quality,
        };
        let mut screens = |ui: &mut egui::Ui| {
            shapes::veil(ui, self.stage.curtain());
            flow.show(ui, &around).into_iter().for_each(|cue| self.sound.cue(cue));
            if flow.is_driving() {
                ui.ctx().set_cursor_icon(egui::CursorIcon::None);
            }
        };
        let mut output = egui::FullOutput::default();
        for pass in passes::split(input) {
            output.append(ctx.run_ui(pass, &mut screens));
        }
        if let Some((reporter, tree)) =
            self.reporter.as_mut().zip(output.platform_output.accesskit_update.take())
        {
            reporter.report(flow, &tree, output.pixels_per_point, self.input.focused);
        }
        let picture = Picture::take_from(&mut output);
        self.egui.handle_platform_output(&self.window, output.platform_output);
        picture
    }
}
