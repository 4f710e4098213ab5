//! The game without its window: real screens, found by label, on real rooms over loopback.
//!
//! The screens and the rooms run on a stepped clock, so a race takes only as long as it takes to compute.

mod alone;
mod building;
mod clock;
mod devices;
mod editor;
mod ending;
mod evening;
mod files;
mod invitations;
mod language;
mod leaderboards;
mod match_keys;
mod menu;
mod modes;
mod music;
mod online;
mod outgauge;
mod paint_shop;
mod profile;
mod saving;
mod school;
mod split;
mod stack;
mod together;
mod tour;
mod track_day;
mod tracks;

use std::net::{Ipv4Addr, UdpSocket};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use egui::accesskit::Role;
use egui::{Event, Key, PointerButton, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use hairpin_input::{Control, Controls, Device, MenuKey, PadButton, PadEvent, PadId};
use hairpin_render::Camera;
use hairpin_room::{
    Colour, Command, Identity, Profile, RaceOptions, Room, RoomConfig, RoomView, Stage, TrialCourse,
};
use hairpin_scene::camera::CameraMode;
use hairpin_sim::{Aids, Direction, TEST_TRACK};
use hairpin_ui::theme;
use tempfile::TempDir;
use winit::keyboard::KeyCode;

use self::clock::{clock, now, wait};
use super::*;
use crate::quality::Quality;
use crate::screens::tests::{focused, harness, shows};
use crate::settings::{Course, Preset, Records, Stored};
use crate::window::input::{as_key_events, pad_event, route};

const FRAME: Duration = Duration::from_millis(16);

fn config(name: &str) -> RoomConfig {
    let mut profile = Profile::default();
    profile.name = name.into();
    let mut config = RoomConfig::new(Identity::generate(), profile);
    (config.bind, config.port, config.clock) = (Some(Ipv4Addr::LOCALHOST.into()), 0, clock());
    config
}

/// Does the window's part of a frame, in which a scene is built as soon as it is asked for.
fn with_frame(
    flow: &mut Flow,
    controls: &Controls,
    pressed: &[Control],
    run: impl FnOnce(&mut Flow, &FrameInfo),
) {
    let ready_race = if let Backdrop::Loading(info) = flow.backdrop() { info.cloned() } else { None };
    let frame = FrameInfo {
        now: now(),
        date: SystemTime::now(),
        controls,
        pressed,
        ready_race: ready_race.as_ref(),
        cameras: &[Camera::looking_at(glam::Vec3::Y, glam::Vec3::ZERO, 1.0); 4],
        demo_race: None,
        adapter: "",
        auto_quality: Quality::Low,
    };
    run(flow, &frame);
}

/// Someone else's room, and its address.
fn other_host(change: impl FnOnce(&mut RoomConfig)) -> (Room, String) {
    let mut config = config("Brice");
    change(&mut config);
    let mut options = RaceOptions::default();
    options.track = hairpin_room::TrackChoice::built_in(TEST_TRACK.id).unwrap();
    let room = Room::host(config, options);
    wait("the port", || room.view().listening.is_some());
    let address = format!("127.0.0.1:{}", room.view().listening.as_ref().unwrap().port);
    (room, address)
}

/// Says that a room with no window has loaded its race.
fn load(room: &Room) {
    wait("the race", || room.view().race.is_some());
    room.command(Command::Loaded);
}

struct Game {
    harness: Harness<'static, (Flow, Controls)>,
    home: TempDir,
}

impl Game {
    fn new() -> Self {
        Self::in_home(TempDir::new().unwrap(), Some(0))
    }

    fn in_home(home: TempDir, port: Option<u16>) -> Self {
        let launch = Launch { room: config(""), name: None, port };
        let mut flow = Flow::new(Context::new(launch, Stored::open(home.path()), Stored::open(home.path())));
        let Settings { solo, hosted, .. } = flow.settings_mut();
        for race in [solo, hosted] {
            (race.track, race.ai_cars) = (TEST_TRACK.id.into(), 1);
        }
        let harness = harness(
            theme::CANVAS,
            (flow, Controls::default()),
            |ui, (flow, controls): &mut (Flow, Controls)| {
                clock().advance(FRAME);
                let mut events = Vec::new();
                let pressed = route(controls, flow, ui.ctx(), now(), Some(&mut events));
                ui.input_mut(|input| input.events.extend(events));
                with_frame(flow, controls, &pressed, |flow, frame| {
                    flow.update(frame);
                    flow.show(ui, frame);
                });
            },
        );
        Self { harness, home }
    }

    fn restart(self) -> Self {
        drop(self.harness);
        Self::in_home(self.home, Some(0))
    }

    fn flow(&self) -> &Flow {
        &self.harness.state().0
    }

    fn cx(&self) -> &Context {
        &self.flow().cx
    }

    fn trial_course(&self) -> &TrialCourse {
        &self.cx().trial.as_ref().unwrap().course
    }

    fn view(&self) -> &RoomView {
        self.cx().room_view().unwrap()
    }

    fn until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        wait(what, || {
            self.harness.step();
            done(self)
        });
        self.harness.run_steps(2);
    }

    fn reach(&mut self, screen: &str) {
        self.until(screen, |game| game.flow().screen() == screen);
    }

    fn read(&mut self, words: &str) {
        self.until(words, |game| shows(&game.harness, words));
    }

    fn control(&self, label: &str) -> Option<egui_kittest::Node<'_>> {
        let label = label.to_owned();
        self.harness
            .query_all_by(move |node| node.role() != Role::Label && node.label().as_ref() == Some(&label))
            .last()
    }

    /// What to click first, on the main menu or one of its pages, for a choice that is on another of them.
    fn step_towards(&self, label: &str) -> Option<&'static str> {
        let page = match label {
            "Quick race" | "Solo race" | "Tour" | "Championship" | "Time trial" | "Driving school" => "Play",
            "Profile" | "Replays" | "Create" | "Tracks" => "Garage",
            "Online" => "Join",
            "Host" | "Join" | "Settings" | "Quit" | "Resume championship" => "",
            _ => return None,
        };
        match self.flow().screen() {
            _ if self.cx().room.is_some() => None,
            "menu" => Some(page).filter(|page| !page.is_empty()),
            "play" | "garage" => Some("Back"),
            _ => None,
        }
    }

    fn click(&mut self, label: &str) {
        self.click_at(label, 0.5);
    }

    /// `across` is from 0 at the control's left to 1 at its right.
    fn click_at(&mut self, label: &str, across: f32) {
        self.until(label, |game| game.control(label).is_some() || game.step_towards(label).is_some());
        if let Some(step) = self.step_towards(label).filter(|_| self.control(label).is_none()) {
            self.click(step);
            return self.click_at(label, across);
        }
        let pos = self.control(label).unwrap().rect().lerp_inside(vec2(across, 0.5));
        self.harness.event(Event::PointerMoved(pos));
        for pressed in [true, false] {
            self.harness.event(Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Default::default(),
            });
        }
        self.harness.run_steps(3);
    }

    fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.harness.run_steps(3);
    }

    fn press_on(&mut self, label: &str, key: Key) {
        self.control(label).unwrap().focus();
        self.harness.run_steps(2);
        self.press(key);
    }

    /// Replaces what a field holds, and presses Enter.
    fn enter(&mut self, label: &str, text: &str) {
        self.until(label, |game| game.control(label).is_some());
        self.control(label).unwrap().focus();
        self.harness.step();
        self.harness.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.into()));
        self.press(Key::Enter);
    }

    fn pad(&mut self, keys: &[MenuKey]) {
        let controls = &mut self.harness.state_mut().1;
        for pressed in [true, false] {
            controls.pad(PadId(0), PadEvent::Button(PadButton::Other(0), pressed), now());
        }
        assert_eq!(controls.device(), Device::Pad);
        for &key in keys {
            as_key_events(key, self.flow()).for_each(|event| self.harness.event(event));
            self.harness.run_steps(3);
        }
    }

    fn pad_event(&mut self, pad: usize, event: PadEvent) {
        let (flow, controls) = self.harness.state_mut();
        pad_event(controls, flow, PadId(pad), event, now());
        self.harness.run_steps(3);
    }

    fn tap(&mut self, pad: usize, buttons: &[PadButton]) {
        for &button in buttons {
            let controls = &mut self.harness.state_mut().1;
            controls.pad(PadId(pad), PadEvent::Button(button, true), now());
            self.pad_event(pad, PadEvent::Button(button, false));
        }
    }

    /// As the controls hear it. egui does not.
    fn tap_key(&mut self, key: KeyCode) {
        [true, false].into_iter().for_each(|pressed| self.harness.state_mut().1.key(key, pressed));
        self.harness.run_steps(3);
    }

    fn join(&mut self, address: &str) {
        self.click("Join");
        self.enter("Address", address);
    }

    /// Returns the room's address.
    fn host(&mut self) -> String {
        self.click("Host");
        self.until("the port", |game| game.cx().room_view().is_some_and(|view| view.listening.is_some()));
        format!("127.0.0.1:{}", self.view().listening.as_ref().unwrap().port)
    }

    fn shot(&self) -> Shot<'_> {
        let Backdrop::Race(shot) = self.flow().backdrop() else { panic!("no race is shown") };
        shot
    }

    fn assert_the_menu_works(&mut self) {
        wait("the menu", || {
            let is_there = self.flow().screen() == "menu" && !self.cx().messages.has_dialog();
            if !is_there {
                self.press(Key::Escape);
            }
            is_there
        });
        self.click("Solo race");
        self.reach("lobby");
    }
}
