//! The track editor. It lives in the [`Context`], outside the stack of screens, so that it outlasts a race on its track.
//!
//! The player acts in the `workspace`, whose tools change the `work`. The `preview` builds that and drives on it, the
//! `file` saves it, and `together` keeps it the same as the friends'.

mod bars;
mod faults;
mod file;
mod form;
mod gesture;
mod icons;
mod input;
mod inspector;
mod marks;
mod overlay;
mod panel;
mod pen;
mod picking;
pub(crate) mod preview;
pub(crate) mod share;
mod sheet;
pub(crate) mod together;
pub(crate) mod tool;
mod track_form;
pub(crate) mod view;
pub(crate) mod work;
pub(crate) mod workspace;

use egui::{Key, Ui};
use hairpin_content::TrackDocument;
use hairpin_room::Presence;
use hairpin_ui::{focus, t, widgets};

pub(crate) use self::file::TrackFile;
use self::preview::Preview;
pub(crate) use self::share::Share;
use self::together::Together;
use self::work::Work;
use self::workspace::{Request, Shown, Workspace};
use crate::flow::{Backdrop, Context, FrameInfo};

pub(crate) struct Editor {
    pub(crate) work: Work,
    pub(crate) workspace: Workspace,
    pub(crate) preview: Preview,
    file: TrackFile,
    pub(crate) together: Together,
    share: Share,
    /// The player is asked whether they mean it.
    is_leaving: bool,
}

/// Where the player goes from the editor.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Exit {
    Back,
    ToTracks,
    /// The editor stays open.
    ToChooseRelay,
}

impl Editor {
    /// With no document it opens on a blank sheet.
    pub(crate) fn new(document: Option<TrackDocument>, file: TrackFile) -> Self {
        let work = Work::new(document);
        Self {
            workspace: Workspace::new(&work),
            work,
            preview: Preview::default(),
            file,
            together: Together::default(),
            share: Share::default(),
            is_leaving: false,
        }
    }

    /// Call once a frame, also while another screen covers it.
    pub(crate) fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) {
        if !is_top {
            self.preview.stop_driving();
            self.workspace.interrupt();
        }
        if let Some(draft) = &mut self.work.draft {
            let pointing = self.workspace.pointed_at.filter(|_| is_top).map(Presence::Pointing);
            self.together.update(draft, self.preview.pose().map(Presence::Driving).or(pointing), cx, frame);
            self.file.update(draft, cx, frame);
            if is_top {
                self.preview.update(draft, self.together.others(), cx, frame, true);
            }
        }
        self.work.update(self.preview.shown_revision());
        self.workspace.note_drawn();
    }

    pub(crate) fn backdrop<'a>(&'a self, cx: &'a Context) -> Backdrop<'a> {
        self.preview.backdrop(self.workspace.view.camera(), self.workspace.view.focus(), cx)
    }

    /// Whether it reads a pad's presses itself.
    pub(crate) fn has_the_pad(&self) -> bool {
        self.workspace.has_the_pad() && !self.preview.is_driving()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Option<Exit> {
        if self.preview.is_driving() {
            self.show_drive(ui, cx, frame);
            return None;
        }
        self.share.show(ui);
        if self.together.show(ui, cx, frame) {
            return Some(Exit::ToChooseRelay);
        }
        let mut leaves = false;
        if self.is_leaving
            && let Some(answer) =
                widgets::confirm(ui, &t!("editor-leave-title"), &t!("editor-leave-why"), t!("editor-leave"))
        {
            (leaves, self.is_leaving) = (answer, false);
        }
        let fresh_name = if self.work.draft.is_none() { TrackFile::fresh_name(cx) } else { String::new() };
        let shown = Shown {
            built: self.preview.built(),
            others: self.together.others(),
            status: &self.file.status(),
            fresh_name: &fresh_name,
            can_race: self.together.can_race(cx),
            units: cx.settings().view.units,
            pad: frame.controls.held_pad(),
            now: frame.now,
        };
        match (self.workspace.show(ui, &mut self.work, &shown), &mut self.work.draft) {
            (Some(Request::Drive(place)), _) => self.preview.drive_from(place),
            (Some(Request::Race), Some(draft)) => self.together.race(draft, cx),
            (Some(Request::Share), Some(draft)) => {
                self.share.open(ui.ctx(), draft.document(), self.preview.best_lap(draft.revision()), cx)
            }
            (Some(Request::Together), Some(draft)) => self.together.open(draft, cx),
            (Some(Request::Leave), Some(draft)) if draft.can_undo() || cx.room.is_some() => {
                self.is_leaving = true
            }
            (Some(Request::Open), _) => return Some(Exit::ToTracks),
            (Some(Request::Leave), _) => leaves = true,
            _ => {}
        }
        if leaves {
            self.together.leave(cx);
        }
        leaves.then_some(Exit::Back)
    }

    fn show_drive(&mut self, ui: &mut Ui, cx: &Context, frame: &FrameInfo) {
        self.workspace.interrupt();
        self.preview.show_hud(ui, cx, frame);
        bars::way_back(ui, frame.controls.held_pad());
        if focus::take_key(ui.ctx(), Key::Enter) || focus::back(ui) {
            self.preview.stop_driving();
        }
    }
}
