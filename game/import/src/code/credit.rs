//! Who made a shared track, and their time. A saved file keeps them as the comments that it begins with.

use std::fmt;

use hairpin_netcode::clean_text;
use hairpin_sim::{Direction, Millis};
use xxhash_rust::xxh3::xxh3_64;

use super::{LONGEST_NAME, TimeToBeat, tree};

const AUTHOR: &str = "# By ";
const TIME: &str = "# Time to beat: ";
const SHAPE: &str = "# For the track as it was shared: ";

/// A hash of all that a track's file says, but for its name, its description, its comments and its spacing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShapeHash(u64);

impl ShapeHash {
    /// None if the text cannot be a track's.
    pub fn of(source: &str) -> Option<Self> {
        let (mut root, mut plain) = (tree::parse(source)?, String::new());
        root.retain(|(key, _)| !matches!(key.as_str(), "name" | "description"));
        tree::write(&root, &mut plain).ok()?;
        Some(Self(xxh3_64(plain.as_bytes())))
    }
}

impl fmt::Display for ShapeHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What a code carries besides its track.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    pub author: Option<String>,
    pub time: Option<TimeToBeat>,
}

impl Credit {
    /// Of a file that came from a code. It is empty once anything but the file's name or description has changed.
    pub fn of_file(source: &str) -> Self {
        let mut lines = source.lines().map(str::trim_end).peekable();
        let mut after = |start: &str| Some(&lines.next_if(|line| line.starts_with(start))?[start.len()..]);
        let (author, time, shape) = (after(AUTHOR), after(TIME), after(SHAPE));
        if shape.is_none_or(|shape| ShapeHash::of(source).is_none_or(|own| own.to_string() != shape)) {
            return Self::default();
        }
        let author = author.map(|name| clean_text(name, LONGEST_NAME)).filter(|name| !name.is_empty());
        Self { author, time: time.and_then(read_time) }
    }

    pub fn is_empty(&self) -> bool {
        self.author.is_none() && self.time.is_none()
    }

    /// What goes above the `source` of its track.
    pub(super) fn comments(&self, source: &str) -> String {
        let author = self.author.iter().map(|author| format!("{AUTHOR}{author}\n"));
        let time = self.time.iter().map(|time| format!("{TIME}{time} (physics {:016x})\n", time.physics));
        let shape = (!self.is_empty()).then(|| ShapeHash::of(source)).flatten();
        author.chain(time).chain(shape.map(|shape| format!("{SHAPE}{shape}\n"))).collect()
    }
}

fn read_time(line: &str) -> Option<TimeToBeat> {
    let (rest, physics) = line.strip_suffix(')')?.rsplit_once(" (physics ")?;
    let (time, car) = rest.split_once(" in the ")?;
    let (car, direction) =
        car.strip_suffix(", in reverse").map_or((car, Direction::Forward), |car| (car, Direction::Reverse));
    let (minutes, seconds) = time.split_once(':')?;
    let (seconds, thousandths) = seconds.split_once('.')?;
    let [minutes, seconds, thousandths] =
        [minutes, seconds, thousandths].map(|digits| digits.parse::<u32>().ok().map(u64::from));
    Some(TimeToBeat {
        time: Millis((minutes? * 60_000 + seconds? * 1000 + thousandths?).try_into().ok()?),
        car: clean_text(car, LONGEST_NAME),
        direction,
        physics: u64::from_str_radix(physics, 16).ok()?,
    })
}
