//! What `assets/school/lessons.toml` says. That file explains each key.

use std::sync::LazyLock;

use hairpin_content::TomlFile;
use hairpin_room::TrackChoice;
use hairpin_sim::{Aids, Weather};
use serde::Deserialize;

macro_rules! tracks {
    ($($id:literal)*) => {
        [$(($id, include_str!(concat!("../../../assets/school/tracks/", $id, ".toml")))),*]
    };
}

const LESSONS: &str = include_str!("../../../assets/school/lessons.toml");
const TRACKS: [(&str, &str); 8] = tracks!("braking" "line" "slide" "gravel" "rain" "jump" "passing" "ball");
const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lesson {
    /// Its track, its words and the player's grade are kept under this.
    pub id: String,
    /// A built-in car's id.
    pub car: String,
    pub(crate) weather: Weather,
    pub(crate) without_counter_steer: bool,
    pub shows_line: bool,
    /// The time for bronze, silver and gold, in per cent of the ghost's.
    pub(crate) medals: [u32; 3],
    pub(crate) stop_between: Option<[f32; 2]>,
    pub(crate) apex_within: Option<f32>,
    pub(crate) kicks: Vec<Kick>,
    pub(crate) rivals: Vec<Rival>,
    pub(crate) ball: Option<BallPlaces>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Kick {
    /// Metres from the start line.
    pub(crate) at: f32,
    /// rad/s, to the right.
    pub(crate) turn: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rival {
    pub(crate) car: String,
    /// Metres from the start line, and right of the centre line.
    pub(crate) at: f32,
    pub(crate) lane: f32,
    /// m/s
    pub(crate) speed: f32,
}

/// Each is x and z.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BallPlaces {
    pub(crate) car: [f32; 2],
    pub(crate) ball: [f32; 2],
}

#[derive(Deserialize)]
struct File {
    lessons: Vec<Lesson>,
}

/// In the order in which they are taught.
pub fn lessons() -> &'static [Lesson] {
    static ALL: LazyLock<File> = LazyLock::new(|| {
        let file = TomlFile::parse(LESSONS, FORMAT).and_then(|file| file.read());
        file.expect("the lessons are part of the game, and every test here reads them")
    });
    &ALL.lessons
}

impl Lesson {
    /// From 1.
    pub fn number(&self) -> usize {
        1 + lessons().iter().position(|lesson| lesson.id == self.id).unwrap_or(0)
    }

    pub fn next(&self) -> Option<&'static Self> {
        lessons().get(self.number())
    }

    pub fn has_ball(&self) -> bool {
        self.ball.is_some()
    }

    /// They are the same for everyone, so that a medal means the same.
    pub(crate) fn aids(&self) -> Aids {
        Aids { counter_steer: !self.without_counter_steer, ..Aids::STANDARD }
    }

    pub(crate) fn track(&self) -> TrackChoice {
        let text = TRACKS.iter().find(|(id, _)| *id == self.id).map_or("", |(_, text)| text);
        TrackChoice::of_file(text.into())
    }
}
