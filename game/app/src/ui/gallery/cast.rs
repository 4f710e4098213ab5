//! A made-up evening, with a real race in it, for the sample screens to show.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use hairpin_render::Camera;
use hairpin_room::{
    CarChoice, ChatLine, Colour, DEFAULT_PORT, Destination, Exhibition, LanGame, Listening, LocalAddress,
    NetSample, PlayerId, PlayerView, RaceFrame, RaceInfo, RaceResults, ReplayWriter, RoomView, Stage,
    TrackChoice,
};
use hairpin_sim::{CarId, Millis, Race, Tick};

use super::modes::Evening;
use super::track_day::TrackDay;
use crate::camera::{CameraControls, CameraMode, CameraRig};
use crate::controls::{Controls, DeviceKind, Legends, Model, PadEvent, PadId};
use crate::settings::{Course, Records, Settings};
use crate::ui::catalogue::Catalogue;
use crate::ui::hud::{self, Hud};

pub(crate) const OWN_CAR: CarId = CarId(5);
const HOST_IP: Ipv4Addr = Ipv4Addr::new(192, 168, 1, 20);
const NAMES: [&str; 4] = ["Ada", "Brice", "Zoë", "Милош"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moment {
    Grid,
    SecondLap,
    Flag,
}

pub(crate) struct Cast {
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) catalogue: Catalogue,
    pub(crate) info: Arc<RaceInfo>,
    pub(crate) results: RaceResults,
    pub(super) evening: Evening,
    pub(super) track_day: TrackDay,
    pub(crate) controls: Controls,
    frames: [RaceFrame; 3],
}

impl Cast {
    /// Slow, since it runs a race of two laps on the track.
    pub(crate) fn new(track: TrackChoice) -> anyhow::Result<Self> {
        let mut settings = Settings::default();
        (settings.driver.name, settings.driver.colour) = (NAMES[0].into(), Colour::PALETTE[0].0);
        settings.driver.car = "gt".into();
        settings.network.recent = vec![HOST_IP.to_string(), "attic-pc:25000".into()];
        let mut options = settings.solo.options();
        (options.track, options.car, options.laps, options.ai_count) =
            (track, CarChoice::built_in("gt"), 2, 8);

        let mut race = Exhibition::new(&options, 1)?;
        let writer = ReplayWriter::logging(Destination::Temporary);
        race.record(&writer);
        let mut run_until = |reached: &dyn Fn(&RaceFrame) -> bool| {
            while !reached(&race.frame(1.0)) && !race.is_over() {
                (0..10).for_each(|_| race.step());
            }
            race.frame(1.0)
        };
        let frames = [
            run_until(&|frame| frame.tick >= Tick(Race::START.0 * 2 / 3)),
            run_until(&|frame| {
                let progress = frame.progress[OWN_CAR.index()];
                progress.lap == 2 && progress.sectors[0].is_some() && progress.sectors[2].is_none()
            }),
            run_until(&|_| false),
        ];

        let mut records = Records::default();
        for (car, time) in [("roadster", 68_412), ("gt", 61_093)] {
            records.offer(
                &records.holder(NAMES[0]),
                &Course { track: settings.solo.track.clone(), reverse: false, car: car.into() },
                ["", ""],
                Millis(time),
            );
        }
        let catalogue = Catalogue::new();
        catalogue.tracks[0].wait_for_survey();
        let track_day = TrackDay::new(&options, race.info().track.length())?;
        race.finish_recording();
        let evening = Evening::new(options.track, &writer)?;
        let (info, results) = (race.info().clone(), race.results());
        let mut controls = Controls::default();
        let pads = [
            Model::new("Xbox Wireless Controller", [0x045e, 0x0b12], DeviceKind::Gamepad, true),
            Model::new("Racing Wheel", [0; 2], DeviceKind::Wheel, false),
        ];
        for (id, model) in pads.into_iter().enumerate() {
            controls.pad(PadId(id), PadEvent::Connected(model), Instant::now());
        }
        Ok(Self { settings, records, catalogue, info, results, evening, track_day, controls, frames })
    }

    pub(crate) fn frame(&self, moment: Moment) -> &RaceFrame {
        &self.frames[moment as usize]
    }

    pub(crate) fn camera(&self, moment: Moment, mode: CameraMode) -> Camera {
        CameraRig::new(mode).update(&self.info, self.frame(moment), OWN_CAR, CameraControls::default(), 0.0)
    }

    pub(crate) fn legends(&self) -> Legends<'_> {
        self.settings.learnt.key_letters.legends(&self.controls)
    }

    pub(crate) fn hud<'a>(&'a self, frame: &'a RaceFrame, camera: &'a Camera) -> Hud<'a> {
        let driver = Some(hud::Driver { legends: self.legends(), record: None, first_race: true });
        Hud { info: &self.info, frame, followed: OWN_CAR, camera, units: self.settings.view.units, driver }
    }

    pub(crate) fn solo(&self) -> RoomView {
        let players = self.room(0).players[..1].to_vec();
        RoomView {
            is_solo: true,
            listening: None,
            players,
            options: self.settings.solo.options(),
            ..self.room(0)
        }
    }

    /// The room as its `me`th player sees it. The first is the host.
    pub(crate) fn room(&self, me: usize) -> RoomView {
        let players = NAMES.into_iter().enumerate().map(|(index, name)| PlayerView {
            id: PlayerId(index as _),
            name: name.into(),
            colour: Colour::PALETTE[index],
            car: self.catalogue.cars[(index + 1) % NAMES.len()].choice.id(),
            is_host: index == 0,
            is_me: index == me,
            ping: (index > 0).then(|| Duration::from_millis(3 * index.pow(2) as u64)),
            ready: index > 1,
            loading: index == 3,
            ..PlayerView::default()
        });
        let chat = [
            (None, "Милош joined"),
            (Some(1), "Three laps, then the quarry?"),
            (Some(2), "Only if nobody cuts the chicane this time"),
        ];
        let chat = (1..).zip(chat).map(|(serial, (from, text))| ChatLine {
            serial,
            from: from.map(|index: usize| (NAMES[index].into(), Colour::PALETTE[index])),
            text: text.into(),
        });
        let addresses =
            [(HOST_IP, "Wi-Fi"), (Ipv4Addr::new(10, 8, 0, 2), "VPN"), (Ipv4Addr::LOCALHOST, "Loopback")];
        let addresses = addresses.map(|(ip, adapter)| LocalAddress::new(ip.into(), adapter)).to_vec();
        let mut random = fastrand::Rng::with_seed(1);
        let mut about = |mean: f32| mean * (0.8 + 0.4 * random.f32());
        let sample = |_| NetSample {
            ping_ms: about(24.0),
            loss: 0.0,
            down_bytes: about(1900.0),
            up_bytes: about(500.0),
            correction_m: about(0.01),
        };
        RoomView {
            stage: Stage::Lobby,
            is_host: me == 0,
            listening: (me == 0).then_some(Listening {
                port: DEFAULT_PORT,
                addresses,
                ..Listening::default()
            }),
            host_address: (me > 0).then_some(SocketAddr::new(HOST_IP.into(), DEFAULT_PORT)),
            players: players.collect(),
            options: self.settings.hosted.options(),
            next_track: self.catalogue.tracks[1].choice.clone(),
            race: Some(self.info.clone()),
            own_cars: vec![OWN_CAR],
            chat: Arc::new(chat.collect()),
            network: (0..100).map(sample).collect(),
            ..RoomView::default()
        }
    }

    pub(crate) fn lan_games(&self) -> Vec<LanGame> {
        let game = |index: usize| LanGame {
            address: SocketAddr::new(Ipv4Addr::new(192, 168, 1, 21 + index as u8).into(), DEFAULT_PORT),
            name: NAMES[index + 1].into(),
            track: Some(self.catalogue.tracks[index].choice.clone()),
            players: 4 - index as u16,
            capacity: 32,
            racing: index == 1,
            has_password: index == 2,
            same_version: true,
        };
        (0..3).map(game).collect()
    }
}
