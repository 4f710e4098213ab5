//! Joins a window to the system's screen readers, through AccessKit. No tree is built until one asks for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use egui::accesskit::{
    ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, Live, NodeId, TreeUpdate,
};
use egui_winit::accesskit_winit::Adapter;
use hairpin_ui::reader;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

/// Clocks and name tags change with every frame of a race, and each change is a message to the reader.
const RACE_INTERVAL: Duration = Duration::from_secs(1);

enum Request {
    Start,
    Act(ActionRequest),
    Stop,
}

/// The system may call it on any thread.
#[derive(Clone)]
struct Handler(Sender<Request>);

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        _ = self.0.send(Request::Start);
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        _ = self.0.send(Request::Act(request));
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {
        _ = self.0.send(Request::Stop);
    }
}

pub(super) struct ScreenReader {
    adapter: Adapter,
    requests: Receiver<Request>,
    is_listening: bool,
    last_focus: Option<NodeId>,
    /// When it was last told, and the focus and the announcements that it then had.
    told: Option<(Instant, Vec<NodeId>)>,
}

impl ScreenReader {
    /// The window must not have been shown yet.
    pub(super) fn new(events: &ActiveEventLoop, window: &Window) -> Self {
        let (sender, requests) = mpsc::channel();
        let handler = Handler(sender);
        let adapter =
            Adapter::with_direct_handlers(events, window, handler.clone(), handler.clone(), handler);
        Self { adapter, requests, is_listening: false, last_focus: None, told: None }
    }

    pub(super) fn window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    /// Hands egui what the reader has asked for, and returns whether there was anything. With `keeps_the_tree` egui goes
    /// on building one when the reader stops.
    pub(super) fn take_requests(&mut self, egui: &mut egui_winit::State, keeps_the_tree: bool) -> bool {
        let mut has_any = false;
        for request in self.requests.try_iter() {
            has_any = true;
            match request {
                Request::Start => {
                    (self.is_listening, self.told) = (true, None);
                    egui.egui_ctx().enable_accesskit();
                }
                Request::Act(action) => egui.on_accesskit_action_request(action),
                Request::Stop => {
                    self.is_listening = false;
                    if !keeps_the_tree {
                        egui.egui_ctx().disable_accesskit();
                    }
                }
            }
        }
        has_any
    }

    /// Whether it needs another frame to be up to date.
    pub(super) fn is_behind(&self) -> bool {
        self.is_listening
            && self.told.as_ref().is_none_or(|(_, news)| news.last() != self.last_focus.as_ref())
    }

    /// `tree` is that of the frame that has just been run.
    pub(super) fn tell(&mut self, ctx: &egui::Context, mut tree: TreeUpdate, is_in_a_race: bool) {
        if !self.is_listening {
            return;
        }
        // The focus moves after a frame is drawn, so that frame still has the last control's explanation.
        if self.last_focus.replace(tree.focus) != Some(tree.focus) {
            return;
        }
        reader::complete(ctx, &mut tree);
        let spoken =
            tree.nodes.iter().filter(|(_, node)| node.live() == Some(Live::Polite)).map(|(id, _)| *id);
        let news = Vec::from_iter(spoken.chain([tree.focus]));
        let can_wait =
            |(then, known): &(Instant, Vec<NodeId>)| then.elapsed() < RACE_INTERVAL && *known == news;
        if !(is_in_a_race && self.told.as_ref().is_some_and(can_wait)) {
            self.told = Some((Instant::now(), news));
            self.adapter.update_if_active(|| tree);
        }
    }
}
