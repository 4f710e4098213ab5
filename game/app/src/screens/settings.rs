use egui::Ui;
use hairpin_room::Stage;

use crate::flow::{Activity, Context, FrameInfo, Screen, Transition};
use crate::settings::Settings;
use crate::ui::screens::controls;
use crate::ui::screens::settings as view;

pub(super) struct SettingsScreen {
    tab: view::Tab,
    controls: controls::Form,
    is_over_room: bool,
}

impl SettingsScreen {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            tab: view::Tab::default(),
            controls: controls::Form::default(),
            is_over_room: cx.room.is_some(),
        }
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn activity(&self, _: &Context) -> Activity {
        let listening = self.controls.rebinding.as_ref().map(|rebinding| rebinding.source);
        match self.tab {
            view::Tab::Controls => Activity::Binding { listening, rumbling: self.controls.trying_rumble() },
            _ => Activity::Menu,
        }
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) -> Transition {
        if !is_top {
            self.controls.rebinding = None;
        }
        self.controls.update(frame.controls, &mut cx.settings_mut().controls, frame.now);
        // A race that ends meanwhile does not close the settings, but the next one does, and so does the room's end.
        Transition::pop_if(cx.room_view().map_or(self.is_over_room, |room| room.stage == Stage::Loading))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Context, frame: &FrameInfo) -> Transition {
        let page = view::Screen {
            tab: self.tab,
            settings: &Settings { driver: cx.player.driver(), ..cx.settings().clone() },
            legends: cx.player.legends(frame.controls),
            adapter: frame.adapter,
            auto_quality: frame.auto_quality,
        };
        match page.show(ui, &mut self.controls) {
            Some(view::Action::Open(tab)) => (self.tab, self.controls) = (tab, controls::Form::default()),
            Some(view::Action::Change(settings)) => cx.player.set_settings(*settings),
            Some(view::Action::Back) => return Transition::Pop,
            None => {}
        }
        Transition::Stay
    }
}
