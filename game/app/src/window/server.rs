//! A dedicated server, with a status window if one can be had. It is drawn only when it has changed.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use hairpin_headless::{Output, ServerFolder};
use hairpin_input::Device;
use hairpin_render::{Gpu, WindowSurface};
use hairpin_server::{Monitor, ServerView};
use hairpin_ui::painter::{Painter, Picture};
use hairpin_ui::{focus, t, theme};
use serde_json::Value;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Window, WindowId};

use super::full_speed::FullSpeed;
use super::{LONGEST_QUIT, connect_to_desktop, interface, open_window, present, report};
use crate::screens::server::{self, Form, SIZE, Stop};
use crate::ui::catalogue::Catalogue;

/// How often the server is looked at.
const INTERVAL: Duration = Duration::from_millis(500);

/// Serves until the server has stopped. `size` is in pixels.
pub(crate) fn run(folder: ServerFolder, size: Option<[u32; 2]>, output: Output) -> anyhow::Result<()> {
    let _full_speed = FullSpeed::request();
    let monitor = Monitor::default();
    let watched = monitor.clone();
    let server = thread::Builder::new().name("server".into()).spawn(move || folder.serve(output, &watched));
    let server = server.context("cannot start the server's thread")?;
    let mut app = App {
        server,
        monitor,
        size,
        output,
        status: None,
        has_given_up_window: false,
        next_look: Instant::now(),
    };
    if let Some(Err(error)) = connect_to_desktop().map(|events| events.run_app(&mut app)) {
        tracing::warn!("the connection to the desktop was lost: {error}");
    }
    if !app.server.is_finished() {
        tracing::info!("serving with no window");
    }
    app.server.join().unwrap_or_else(|_| Err(anyhow!("the server has crashed")))
}

struct App {
    server: JoinHandle<anyhow::Result<()>>,
    monitor: Monitor,
    size: Option<[u32; 2]>,
    output: Output,
    status: Option<StatusWindow>,
    /// The event loop was ended from here, and not by the system.
    has_given_up_window: bool,
    next_look: Instant,
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.status.is_none() {
            let warn = |error: &_| tracing::warn!("cannot open the status window: {error:#}");
            self.status = StatusWindow::open(events, self.size, self.output).inspect_err(warn).ok();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(status) = &mut self.status else { return };
        status.reader.window_event(&status.window, &event);
        let stop = match event {
            WindowEvent::RedrawRequested => status.draw(self.output),
            WindowEvent::CloseRequested => {
                status.window.request_redraw();
                status.form.press_stop(status.view.as_ref())
            }
            WindowEvent::Destroyed => return events.exit(),
            event => {
                if status.egui.on_window_event(&status.window, &event).repaint {
                    status.window.request_redraw();
                }
                None
            }
        };
        if stop.is_some() {
            self.monitor.stop();
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let has_ended = self.server.is_finished();
        // Windows and macOS get a message box, and a script that reads JSON has nobody to press OK.
        let shows_failure = cfg!(not(any(windows, target_os = "macos"))) && !self.output.is_json();
        let failure = self.monitor.failure().filter(|_| shows_failure).map(str::to_owned);
        let is_needed = !has_ended || failure.is_some();
        let Some(status) = self.status.as_mut().filter(|status| !status.gpu.is_lost() && is_needed) else {
            self.has_given_up_window = true;
            return events.exit();
        };
        if status.reader.take_requests(&mut status.egui, self.output.is_json())
            || status.is_drawn && status.reader.is_behind()
        {
            status.window.request_redraw();
        }
        if Instant::now() >= self.next_look {
            self.next_look = Instant::now() + INTERVAL;
            let view = self.monitor.view();
            if view != status.view || failure != status.form.failure || !status.is_drawn {
                (status.view, status.form.failure) = (view, failure);
                status.window.request_redraw();
            }
        }
        events.set_control_flow(ControlFlow::WaitUntil(self.next_look));
    }

    /// The surface and the clipboard must go while the desktop is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.status = None;
        // After Cmd+Q, macOS ends the process as soon as this returns, so there is no time to finish the races.
        if cfg!(target_os = "macos") && !self.has_given_up_window {
            self.monitor.stop();
            self.monitor.stop();
            let deadline = Instant::now() + LONGEST_QUIT;
            while !self.server.is_finished() && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(20));
            }
        }
    }
}

/// All that exists only while the window does.
struct StatusWindow {
    /// Dropped before the window that it watches.
    reader: super::ScreenReader,
    window: Arc<Window>,
    surface: WindowSurface,
    gpu: Gpu,
    egui: egui_winit::State,
    painter: Painter,
    catalogue: Catalogue,
    view: Option<ServerView>,
    form: Form,
    /// False when the last frame had nothing to be drawn on.
    is_drawn: bool,
    reported: Value,
}

impl StatusWindow {
    fn open(events: &ActiveEventLoop, size: Option<[u32; 2]>, output: Output) -> anyhow::Result<Self> {
        let (window, reader) = open_window(events, &t!("window-server"), size, SIZE)?;
        let (gpu, surface) = Gpu::for_window(window.clone(), window.inner_size().into())?;
        Ok(Self {
            egui: interface(&window, &gpu, output),
            painter: Painter::new(&gpu),
            catalogue: Catalogue::new(),
            view: None,
            form: Form::default(),
            is_drawn: false,
            reported: Value::Null,
            reader,
            window,
            surface,
            gpu,
        })
    }

    fn draw(&mut self, output: Output) -> Option<Stop> {
        let size = self.window.inner_size().into();
        let frame = self.surface.acquire(size, true);
        self.is_drawn = frame.is_some();
        let ctx = self.egui.egui_ctx().clone();
        let zoom = theme::scale_to_fit(SIZE, size) / self.window.scale_factor() as f32;
        ctx.options_mut(|options| options.zoom_factor = zoom);

        let mut stop = None;
        let mut drawn = ctx.run_ui(self.egui.take_egui_input(&self.window), |ui| {
            focus::frame(ui, Device::Keyboard, |ui| {
                stop = server::show(ui, self.view.as_ref(), &self.catalogue, &mut self.form).or(stop.take());
            });
        });
        if let Some(tree) = drawn.platform_output.accesskit_update.take() {
            let line = report::describe("server", &tree, drawn.pixels_per_point, self.window.has_focus());
            if line != self.reported {
                output.emit_json("window", line.clone());
                self.reported = line;
            }
            self.reader.tell(&ctx, tree, false);
        }
        self.painter.paint(
            &ctx,
            Picture::take_from(&mut drawn),
            frame.as_ref().map(|frame| frame.target().view),
        );
        let is_moving = drawn.viewport_output.values().any(|viewport| viewport.repaint_delay.is_zero());
        self.egui.handle_platform_output(&self.window, drawn.platform_output);
        if let Some(frame) = frame {
            present(&self.window, frame);
            if is_moving {
                self.window.request_redraw();
            }
        }
        stop
    }
}
