//! Each screen in the states worth looking at. The gallery draws them, and the tests work them.

use std::time::Duration;

use egui::Ui;
use hairpin_netcode::CloseReason;
use hairpin_render::Camera;
use hairpin_room::{Championship, Connection, RoomView, Seat, TableRow, Who};
use hairpin_sim::{CarId, Millis, RacePhase};

use super::cast::{Cast, Moment, OWN_CAR};
use super::{modes, online, track_day};
use crate::camera::{CameraControls, CameraMode, CameraRig};
use crate::controls::{Control, Device, Holding, KeySet, PadId, Rebinding, Seating, Source};
use crate::quality::Quality;
use crate::ui::hud::split::{self, Pane};
use crate::ui::panes::{self, Panes};
use crate::ui::screens::settings::Tab;
use crate::ui::screens::{
    Screen, controls, join, loading, lobby, menu, network, pause, race, reconnecting, results, settings,
    standings,
};
use crate::ui::{focus, page};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Behind {
    Nothing,
    Showroom,
    /// The race as the menu films it.
    Exhibition,
    Race(Moment, CameraMode),
    Split(Moment, Panes),
    TrackDay,
}

pub(crate) struct Sample {
    pub(crate) name: &'static str,
    pub(crate) behind: Behind,
    device: Device,
    screen: fn(&mut Ui, &Cast),
}

impl Sample {
    const fn new(name: &'static str, behind: Behind, screen: fn(&mut Ui, &Cast)) -> Self {
        Self { name, behind, device: Device::Keyboard, screen }
    }

    const fn by_pad(self) -> Self {
        Self { device: Device::Pad, ..self }
    }

    pub(crate) fn show(&self, ui: &mut Ui, cast: &Cast) {
        focus::frame(ui, self.device, |ui| page::show(ui, Screen::Menu, |ui| (self.screen)(ui, cast)));
    }
}

const GRID: Behind = Behind::Race(Moment::Grid, CameraMode::Chase);
const CHASE: Behind = Behind::Race(Moment::SecondLap, CameraMode::Chase);
const TV: Behind = Behind::Race(Moment::SecondLap, CameraMode::Tv);
const FLAG: Behind = Behind::Race(Moment::Flag, CameraMode::Tv);
const STACKED: Panes = Panes { drivers: 2, side_by_side: false };
const THREE: Panes = Panes { drivers: 3, ..STACKED };
const FOUR: Panes = Panes { drivers: 4, ..STACKED };

pub(crate) const SAMPLES: &[Sample] = &[
    Sample::new("menu", Behind::Exhibition, |ui, cast| {
        _ = menu::show(ui, Some(cast.info.track.name()), &Default::default())
    }),
    Sample::new("join", Behind::Exhibition, |ui, cast| join(ui, cast, &cast.lan_games(), None, false)),
    Sample::new("join-failed", Behind::Exhibition, |ui, cast| {
        join(ui, cast, &[], Some(CloseReason::NoAnswer.to_string()), false)
    }),
    Sample::new("join-connecting", Behind::Exhibition, |ui, cast| join(ui, cast, &[], None, true)),
    Sample::new("join-keyboard", Behind::Exhibition, |ui, cast| {
        if ui.ctx().text_edit_focused() {
            let (key, modifiers) = (egui::Key::Enter, egui::Modifiers::NONE);
            let press = egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
            ui.input_mut(|input| input.events.push(press));
        }
        join(ui, cast, &[], None, false);
    })
    .by_pad(),
    Sample::new("files", Behind::Exhibition, super::files::chooser),
    Sample::new("import", Behind::Exhibition, super::files::import),
    Sample::new("lobby-receiving", Behind::Showroom, |ui, cast| {
        lobby(ui, cast, &super::files::receiving(cast), None)
    }),
    Sample::new("lobby-solo", Behind::Showroom, |ui, cast| lobby(ui, cast, &cast.solo(), None)),
    Sample::new("lobby-host", Behind::Showroom, |ui, cast| lobby(ui, cast, &cast.room(0), None)),
    Sample::new("lobby-guest", Behind::Showroom, |ui, cast| lobby(ui, cast, &cast.room(1), None)),
    Sample::new("lobby-network", Behind::Showroom, |ui, cast| {
        lobby(ui, cast, &cast.room(0), Some(lobby::Dialog::Network))
    }),
    Sample::new("lobby-championship", Behind::Showroom, |ui, cast| {
        lobby(ui, cast, &in_championship(cast, cast.solo(), 2), None)
    }),
    Sample::new("lobby-rules", Behind::Showroom, |ui, cast| {
        lobby(ui, cast, &in_championship(cast, cast.room(0), 0), Some(lobby::Dialog::Rules))
    }),
    Sample::new("standings", Behind::Showroom, |ui, cast| standings(ui, cast, 2)),
    Sample::new("podium", Behind::Showroom, |ui, cast| standings(ui, cast, 4)),
    Sample::new("lobby-split", Behind::Showroom, split_screen),
    Sample::new("loading", Behind::Nothing, |ui, cast| {
        _ = loading::Screen {
            view: &cast.room(0),
            catalogue: &cast.catalogue,
            units: cast.settings.view.units,
        }
        .show(ui);
    }),
    Sample::new("race-grid", GRID, |ui, cast| {
        cast.hud(cast.frame(Moment::Grid), &cast.camera(Moment::Grid, CameraMode::Chase)).show(ui);
    }),
    Sample::new("race", CHASE, |ui, cast| {
        cast.hud(cast.frame(Moment::SecondLap), &cast.camera(Moment::SecondLap, CameraMode::Chase)).show(ui);
    }),
    Sample::new("race-warnings", CHASE, |ui, cast| {
        let mut frame = cast.frame(Moment::SecondLap).clone();
        frame.phase = RacePhase::Finishing { remaining: Millis(23_000) };
        frame.progress[OWN_CAR.index()].wrong_way = true;
        cast.hud(&frame, &cast.camera(Moment::SecondLap, CameraMode::Chase)).show(ui);
        network::show(ui, &cast.room(1).network);
    }),
    Sample::new("race-watching", TV, |ui, cast| {
        let camera = cast.camera(Moment::SecondLap, CameraMode::Tv);
        let mut hud = cast.hud(cast.frame(Moment::SecondLap), &camera);
        hud.driver = None;
        let view = RoomView { own_cars: Vec::new(), ..cast.room(1) };
        race::Screen { view: &view, hud, camera: CameraMode::Tv, legends: cast.legends() }
            .show(ui, &mut race::Form::default());
    }),
    Sample::new("race-split-2", Behind::Split(Moment::SecondLap, STACKED), |ui, cast| {
        split_race(ui, cast, Moment::SecondLap, STACKED)
    }),
    Sample::new("race-split-3", Behind::Split(Moment::SecondLap, THREE), |ui, cast| {
        split_race(ui, cast, Moment::SecondLap, THREE)
    }),
    Sample::new("race-split-4", Behind::Split(Moment::Grid, FOUR), |ui, cast| {
        split_race(ui, cast, Moment::Grid, FOUR)
    }),
    Sample::new("trackday-lobby", Behind::Showroom, |ui, cast| lobby(ui, cast, &track_day::view(cast), None)),
    Sample::new("trackday-race", Behind::TrackDay, track_day::hud),
    Sample::new("trackday-pause", Behind::TrackDay, track_day::pause),
    Sample::new("trackday-results", Behind::TrackDay, track_day::results),
    Sample::new("trial-setup", Behind::Showroom, modes::trial_setup),
    Sample::new("trial-records", Behind::Showroom, modes::trial_records),
    Sample::new("trial-old-times", Behind::Showroom, modes::old_times),
    Sample::new("trial-race", CHASE, modes::trial_hud),
    Sample::new("trial-pause", CHASE, modes::trial_pause),
    Sample::new("replays", Behind::Exhibition, modes::replay_list),
    Sample::new("replay-viewer", TV, modes::replay_viewer),
    Sample::new("reconnecting", CHASE, |ui, cast| {
        let view = RoomView { connection: Connection::Searching { can_race_alone: true }, ..cast.room(1) };
        reconnecting::show(ui, &view, Duration::MAX);
    }),
    Sample::new("online-empty", Behind::Exhibition, online::empty),
    Sample::new("online", Behind::Exhibition, online::listed),
    Sample::new("online-queue", Behind::Exhibition, online::queue),
    Sample::new("online-identity", Behind::Exhibition, online::other_identity),
    Sample::new("online-lobby", Behind::Showroom, |ui, cast| {
        lobby(ui, cast, &online::view(cast, false), None)
    }),
    Sample::new("online-watching", Behind::Showroom, |ui, cast| {
        lobby(ui, cast, &online::view(cast, true), None)
    }),
    Sample::new("online-results", FLAG, |ui, cast| results(ui, cast, &online::view(cast, false))),
    Sample::new("online-reconnecting", CHASE, online::reconnecting),
    Sample::new("server", Behind::Nothing, online::server),
    Sample::new("pause", CHASE, |ui, cast| {
        pause::Screen {
            view: &cast.solo(),
            is_past_half_distance: false,
            legends: cast.legends(),
            catalogue: &cast.catalogue,
        }
        .show(ui, &mut pause::Form::default());
    }),
    Sample::new("results-host", FLAG, |ui, cast| results(ui, cast, &cast.room(0))),
    Sample::new("results-guest", FLAG, |ui, cast| results(ui, cast, &cast.room(1))),
    Sample::new("results-void", FLAG, |ui, cast| {
        let (view, mut results) = (&in_championship(cast, cast.room(0), 3), cast.results.clone());
        results.is_void = true;
        results::Screen {
            view,
            info: &cast.info,
            results: &results,
            catalogue: &cast.catalogue,
            records: &[],
        }
        .show(ui);
    }),
    Sample::new("results-split", FLAG, |ui, cast| {
        results(ui, cast, &RoomView { own_cars: vec![OWN_CAR, CarId(0), CarId(7)], ..cast.solo() })
    }),
    Sample::new("settings-player", Behind::Exhibition, |ui, cast| settings(ui, cast, Tab::Player)),
    Sample::new("settings-driving", Behind::Exhibition, |ui, cast| settings(ui, cast, Tab::Driving)),
    Sample::new("settings-view", Behind::Exhibition, |ui, cast| settings(ui, cast, Tab::View)),
    Sample::new("settings-video", Behind::Exhibition, |ui, cast| settings(ui, cast, Tab::Video)),
    Sample::new("settings-sound", Behind::Exhibition, |ui, cast| settings(ui, cast, Tab::Sound)),
    Sample::new("settings-controls", Behind::Exhibition, |ui, cast| settings(ui, cast, Tab::Controls)),
    Sample::new("settings-gamepad", Behind::Exhibition, |ui, cast| pad_settings(ui, cast, 0, None)).by_pad(),
    Sample::new("settings-wheel", Behind::Exhibition, |ui, cast| pad_settings(ui, cast, 1, None)),
    Sample::new("settings-binding", Behind::Exhibition, |ui, cast| {
        pad_settings(ui, cast, 1, Some(Control::Throttle))
    }),
];

fn join(ui: &mut Ui, cast: &Cast, games: &[hairpin_room::LanGame], error: Option<String>, connecting: bool) {
    let address = if error.is_some() || connecting { "192.168.1.42" } else { "" };
    let screen = join::Screen {
        recent: &cast.settings.network.recent,
        games: Some(games),
        catalogue: &cast.catalogue,
        connecting,
    };
    screen.show(ui, &mut join::Form { address: address.into(), error, password: None });
}

fn lobby(ui: &mut Ui, cast: &Cast, view: &RoomView, dialog: Option<lobby::Dialog>) {
    let mut form = lobby::Form::default();
    (form.dialog, form.master) = (dialog, online::MASTER.into());
    let Cast { settings, records, catalogue, .. } = cast;
    let driver = crate::settings::Driver {
        name: view.me().map(|me| me.name.clone()).unwrap_or_default(),
        ..settings.driver.clone()
    };
    lobby::Screen {
        view,
        driver: &driver,
        units: settings.view.units,
        records,
        catalogue,
        legends: cast.legends(),
    }
    .show(ui, &mut form);
}

fn results(ui: &mut Ui, cast: &Cast, view: &RoomView) {
    results::Screen {
        view,
        info: &cast.info,
        results: &cast.results,
        catalogue: &cast.catalogue,
        records: &[],
    }
    .show(ui);
}

/// Each of its rounds has ended as the cast's race did.
fn in_championship(cast: &Cast, view: RoomView, rounds_run: u32) -> RoomView {
    let table = cast.results.rows.iter().enumerate().map(|(place, row)| TableRow {
        name: row.entrant.name.clone(),
        colour: row.entrant.colour,
        who: if row.standing.car == OWN_CAR { Who::Here(Seat::FIRST) } else { Who::Ai },
        points: row.points * rounds_run,
        wins: if place == 0 { rounds_run } else { 0 },
    });
    let (rounds_run, table) = (rounds_run as usize, table.collect());
    let championship = Championship { rounds_run, table, ..cast.settings.championship.championship() };
    RoomView { championship: Some(championship), ..view }
}

fn standings(ui: &mut Ui, cast: &Cast, rounds_run: u32) {
    let view = &in_championship(cast, cast.solo(), rounds_run);
    if let Some(championship) = &view.championship {
        standings::Screen { view, championship, catalogue: &cast.catalogue }.show(ui);
    }
}

/// The car in each pane, and the camera on it.
pub(super) fn split_views(cast: &Cast, moment: Moment, layout: Panes) -> Vec<(CarId, Camera)> {
    let frame = cast.frame(moment);
    let own = [
        (OWN_CAR, CameraMode::Chase),
        (CarId(2), CameraMode::Chase),
        (CarId(7), CameraMode::High),
        (CarId(4), CameraMode::Bonnet),
    ];
    let leader = (layout.drivers == 3).then_some((frame.standings[0].car, CameraMode::Tv));
    let film = |(car, mode)| {
        (car, CameraRig::new(mode).update(&cast.info, frame, car, CameraControls::default(), 0.0))
    };
    own.into_iter().take(layout.drivers).chain(leader).map(film).collect()
}

fn split_race(ui: &mut Ui, cast: &Cast, moment: Moment, layout: Panes) {
    let sources = [
        Source::Keys(KeySet::Left),
        Source::Keys(KeySet::Right),
        Source::Pad(PadId(0)),
        Source::Pad(PadId(9)),
    ];
    let aspect = layout.rect(0, ui.ctx().viewport_rect()).aspect_ratio();
    let mut views = split_views(cast, moment, layout);
    views.iter_mut().for_each(|(_, camera)| *camera = panes::refit(*camera, aspect));
    let panes = views.iter().zip(sources).enumerate().map(|(index, ((car, camera), source))| {
        let mut hud = cast.hud(cast.frame(moment), camera);
        let driver = crate::ui::hud::Driver {
            legends: cast.legends().of_source(source),
            record: None,
            first_race: false,
        };
        (hud.followed, hud.driver) = (*car, (index < layout.drivers).then_some(driver));
        Pane { hud, is_unplugged: index == 3 && hud.driver.is_some() }
    });
    split::show(ui, layout, &panes.collect::<Vec<_>>());
}

fn split_screen(ui: &mut Ui, cast: &Cast) {
    let Cast { settings, records, catalogue, controls, .. } = cast;
    let mut seating = Seating::default();
    for holding in [Holding::Keyboard, Holding::Pad(PadId(0))] {
        seating.join(holding, controls);
    }
    let others = settings.split.player.iter().take(2).map(|other| other.driver.clone());
    let drivers: Vec<_> = [settings.driver.clone()].into_iter().chain(others).collect();
    let (units, legends) = (settings.view.units, cast.legends());
    let lobby = lobby::Screen { view: &cast.solo(), driver: &drivers[0], units, records, catalogue, legends };
    let (chosen, camera) = (Seat::FIRST, CameraMode::Chase);
    lobby::seats::Screen { lobby, seating: &seating, drivers: &drivers, chosen, camera, side_by_side: false }
        .show(ui);
}

fn settings(ui: &mut Ui, cast: &Cast, tab: Tab) {
    settings_with(ui, cast, tab, controls::Form::default());
}

fn pad_settings(ui: &mut Ui, cast: &Cast, pad: usize, binding: Option<Control>) {
    let (source, mut form) = (Source::Pad(PadId(pad)), controls::Form::default());
    (form.device, form.rebinding) = (Some(source), binding.map(|control| Rebinding::of(source, control, 0)));
    settings_with(ui, cast, Tab::Controls, form);
}

fn settings_with(ui: &mut Ui, cast: &Cast, tab: Tab, mut form: controls::Form) {
    let adapter = "your graphics card";
    settings::Screen {
        tab,
        settings: &cast.settings,
        legends: cast.legends(),
        adapter,
        auto_quality: Quality::High,
    }
    .show(ui, &mut form);
}
