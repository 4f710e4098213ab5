//! The game's window: its events, and the order of work in a frame.

mod awake;
mod backdrop;
mod demo_race;
pub(crate) mod free_memory;
mod full_speed;
mod icon;
pub(crate) mod input;
mod pacing;
mod passes;
mod report;
mod screen_reader;
mod server;
mod video;

use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, anyhow};
use hairpin_headless::{Interrupt, Output};
use hairpin_input::Control;
use hairpin_render::{Gpu, GpuError, Renderer, WindowFrame, WindowSurface};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::error::OsError;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

use self::awake::Awake;
use self::full_speed::FullSpeed;
use self::input::Input;
use self::pacing::{Next, Pacing};
use self::report::Reporter;
use self::screen_reader::ScreenReader;
pub(crate) use self::server::run as serve;
use hairpin_audio::{MenuCue, Sound};
use hairpin_ui::focus::Feedback;
use hairpin_ui::painter::{self, Painter, Picture};
use hairpin_ui::{shapes, t, theme};

use self::backdrop::BackdropRenderer;
use self::video::VideoState;
use crate::crash;
use crate::flow::{Flow, FrameInfo};
use crate::wording::Worded;

const NO_DISPLAY: &str = if cfg!(target_os = "linux") {
    "cannot open a window: run this on a desktop that has DISPLAY or WAYLAND_DISPLAY set \
     and libxkbcommon-x11-0, libxcursor1 and libxi6 installed, or use `hairpin server` to host with no screen"
} else {
    "cannot open a window: run this on a desktop, or use `hairpin server` to host with no screen"
};

/// A game that is told to stop, and has not done so by then, is hung.
const LONGEST_QUIT: Duration = Duration::from_secs(30);

/// Plays until the player quits or a signal says to. `size` is in pixels.
pub(crate) fn run(flow: Flow, size: Option<[u32; 2]>, output: Output) -> anyhow::Result<()> {
    let interrupt = Interrupt::watch_with_deadline(LONGEST_QUIT);
    let mut app = App { game: None, flow: Some(flow), size, output, interrupt, failure: None };
    let events = connect_to_desktop().context(NO_DISPLAY)?;
    events.run_app(&mut app).context("the connection to the desktop was lost")?;
    app.failure.take().map_or(Ok(()), Err)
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
) -> Result<(Arc<Window>, ScreenReader), OsError> {
    let size: Size = match size {
        Some([width, height]) => PhysicalSize::new(width, height).into(),
        None => LogicalSize::new(usual.x, usual.y).into(),
    };
    let attributes = icon::add_to(Window::default_attributes()).with_title(title).with_inner_size(size);
    let window = events.create_window(attributes.with_visible(false))?;
    let reader = ScreenReader::new(events, &window);
    window.set_visible(true);
    Ok((Arc::new(window), reader))
}

fn present(window: &Window, frame: WindowFrame) {
    // On Wayland this holds the next frame back until the screen wants one. A synced frame needs that, or it would
    // block while the window is hidden. Any other would be slowed to the screen's rate.
    if frame.is_synced() {
        window.pre_present_notify();
    }
    frame.present();
}

/// egui with the game's theme, for this window.
fn interface(window: &Window, gpu: &Gpu, output: Output) -> egui_winit::State {
    let ctx = egui::Context::default();
    theme::install(&ctx);
    if output.is_json() {
        ctx.enable_accesskit();
    }
    let largest_texture = Some(painter::largest_texture(&gpu.device));
    let scale = Some(window.scale_factor() as f32);
    egui_winit::State::new(ctx, egui::ViewportId::ROOT, window, scale, None, largest_texture)
}

fn cue_for(feedback: Feedback) -> MenuCue {
    match feedback {
        Feedback::Move => MenuCue::Move,
        Feedback::Confirm => MenuCue::Confirm,
        Feedback::Back => MenuCue::Back,
        Feedback::Error => MenuCue::Error,
    }
}

struct App {
    game: Option<Game>,
    /// None once the game has shut down.
    flow: Option<Flow>,
    size: Option<[u32; 2]>,
    output: Output,
    interrupt: Interrupt,
    failure: Option<anyhow::Error>,
}

impl App {
    fn shut_down(&mut self) {
        self.game = None;
        self.flow.take().into_iter().for_each(Flow::shut_down);
    }
}

/// For when the event loop fails or panics.
impl Drop for App {
    fn drop(&mut self) {
        self.shut_down();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let (None, Some(flow)) = (&self.game, &self.flow) {
            match Game::open(events, flow, self.size, self.output) {
                Ok(game) => self.game = Some(game),
                Err(error) => self.failure = Some(error),
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (Some(game), Some(flow)) = (&mut self.game, &mut self.flow) else { return };
        game.reader.window_event(&game.window, &event);
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::RedrawRequested => game.frame(flow, true),
            WindowEvent::Moved(_) => game.video.find_refresh(&game.window),
            event if game.input.window_event(&event, flow) => {
                _ = game.egui.on_window_event(&game.window, &event)
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.game.as_ref().is_some_and(|game| game.backdrop.renderer.gpu().is_lost()) {
            self.failure = Some(GpuError::Lost("the device was lost".into()).into());
        }
        match (&mut self.game, &mut self.flow) {
            (Some(game), Some(flow))
                if self.failure.is_none() && !flow.cx.wants_to_quit && !self.interrupt.is_raised() =>
            {
                events.set_control_flow(ControlFlow::WaitUntil(game.schedule(flow)));
            }
            _ => events.exit(),
        }
    }

    /// The surface and the clipboard must go while the desktop is still connected. After Cmd+Q, macOS ends the
    /// process as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.shut_down();
    }
}

/// All that exists only while the window does.
struct Game {
    /// Dropped before the window that it watches.
    reader: ScreenReader,
    window: Arc<Window>,
    surface: WindowSurface,
    backdrop: BackdropRenderer,
    egui: egui_winit::State,
    painter: Painter,
    sound: Sound,
    input: Input,
    awake: Awake,
    /// Held while others depend on this game.
    full_speed: Option<FullSpeed>,
    video: VideoState,
    adapter: String,
    pacing: Pacing,
    last_frame: Instant,
    reporter: Option<Reporter>,
}

impl Game {
    fn open(
        events: &ActiveEventLoop,
        flow: &Flow,
        size: Option<[u32; 2]>,
        output: Output,
    ) -> anyhow::Result<Self> {
        let (window, reader) =
            open_window(events, "Hairpin", size, theme::CANVAS).map_err(|_| anyhow!(NO_DISPLAY))?;
        let (gpu, surface) = Gpu::for_window(window.clone(), window.inner_size().into())?;
        crash::note_adapter(&gpu.name());
        let settings = flow.settings();
        let video = VideoState::new(&gpu, &window);
        Ok(Self {
            egui: interface(&window, &gpu, output),
            painter: Painter::new(&gpu),
            backdrop: BackdropRenderer::new(Renderer::new(&gpu, video.render_settings(settings.video))),
            sound: Sound::open(settings.sound.into()),
            input: Input::new(),
            awake: Awake::new(),
            full_speed: None,
            adapter: gpu.name(),
            pacing: Pacing::new(Instant::now()),
            last_frame: Instant::now(),
            reporter: output.is_json().then(|| Reporter::new(output)),
            reader,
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
        self.video.apply(video, &self.window, &mut self.backdrop.renderer);
        self.sound.set_volumes(flow.settings().sound.into());
        // With vsync this waits, so the controls and the race are read after it, when they are freshest.
        let size = self.window.inner_size().into();
        let picture = visible.then(|| self.surface.acquire(size, video.vsync)).flatten();
        let target = picture.as_ref().map(WindowFrame::target);

        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_frame, now);
        let cap = match video.cap() {
            _ if target.is_none() => Some(pacing::HIDDEN_RATE),
            None if !video.vsync && !flow.activity().is_in_race() => Some(pacing::MENU_RATE),
            cap => cap,
        };
        self.pacing.frame_began(now, cap);
        if self.input.focused
            && target.is_some()
            && self.backdrop.is_drawing_a_track()
            && let Some(quality) = self.video.observe(elapsed, video)
        {
            flow.cx.messages.mention(t!("notice-graphics-lowered", quality = quality.worded()));
        }

        let ctx = self.egui.egui_ctx().clone();
        let zoom = theme::pixels_per_point(size) * flow.interface_scale() / self.window.scale_factor() as f32;
        ctx.options_mut(|options| options.zoom_factor = zoom);
        self.reader.take_requests(&mut self.egui, self.reporter.is_some());
        let mut input = self.egui.take_egui_input(&self.window);
        let pressed = self.input.begin_frame(now, flow, &ctx, &mut input.events);
        flow.update(&self.frame_info(&pressed));
        self.sound.set_music(flow.music());
        self.input.rumble(flow);
        self.awake.set(flow.activity().shows_a_race() && (self.input.focused || target.is_some()));
        let is_networked = flow.cx.room_view().is_some_and(|view| !view.is_solo);
        self.full_speed = is_networked.then(|| self.full_speed.take().unwrap_or_else(FullSpeed::request));

        self.backdrop.reduce(flow.settings().access.into(), &mut self.sound);
        self.backdrop.play(&flow.backdrop(), elapsed.as_secs_f32(), target, &mut self.sound);
        flow.photograph(|backdrop| self.backdrop.photograph(backdrop, size));
        let interface = self.run_screens(&ctx, input, &pressed, flow);
        self.painter.paint(&ctx, interface, target.map(|target| target.view));
        if let Some(picture) = picture {
            present(&self.window, picture);
        }
    }

    fn frame_info<'a>(&'a self, pressed: &'a [Control]) -> FrameInfo<'a> {
        FrameInfo {
            now: self.last_frame,
            date: SystemTime::now(),
            controls: &self.input.controls,
            pressed,
            ready_race: self.backdrop.ready_race(),
            cameras: self.backdrop.cameras(),
            demo_race: self.backdrop.demo_race(),
            adapter: &self.adapter,
            auto_quality: self.video.auto_quality,
        }
    }

    fn run_screens(
        &mut self,
        ctx: &egui::Context,
        input: egui::RawInput,
        pressed: &[Control],
        flow: &mut Flow,
    ) -> Picture {
        let (frame, mut feedback) = (self.frame_info(pressed), Vec::new());
        let mut screens = |ui: &mut egui::Ui| {
            shapes::veil(ui, self.backdrop.fade());
            feedback.extend(flow.show(ui, &frame));
            if flow.is_driving() {
                ui.ctx().set_cursor_icon(egui::CursorIcon::None);
            }
        };
        let mut output = egui::FullOutput::default();
        for pass in passes::split(input) {
            output.append(ctx.run_ui(pass, &mut screens));
        }
        feedback.into_iter().for_each(|feedback| self.sound.cue(cue_for(feedback)));
        if let Some((horn, body)) = flow.cx.wanted_horn.take() {
            self.sound.try_horn(horn, body);
        }
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            if let Some(reporter) = &mut self.reporter {
                reporter.report(flow, &tree, output.pixels_per_point, self.input.focused);
            }
            self.reader.tell(ctx, tree, flow.activity().shows_a_race());
        }
        let picture = Picture::take_from(&mut output);
        self.egui.handle_platform_output(&self.window, output.platform_output);
        let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
        if commands.any(|command| *command == egui::ViewportCommand::RequestPaste) {
            let text = self.egui.clipboard_text().unwrap_or_default();
            self.egui.egui_input_mut().events.push(egui::Event::Paste(text));
        }
        picture
    }
}
