//! VBO: the logs of Racelogic's VBOX, which lap timers also export. They count minutes, north and west.

use super::found::Found;
use super::number::{self, Decimal};
use super::stream::TextLines;
use crate::line::{Fix, Line, Origin};
use crate::{Change, ImportError, LineProblem};

pub(super) fn is_vbo(opening: &str) -> bool {
    let sections = ["[header]", "[column names]"];
    opening.split(['\r', '\n']).any(|line| sections.iter().any(|name| line.trim().eq_ignore_ascii_case(name)))
}

pub(super) fn read(mut lines: TextLines, found: &mut Found) -> Result<(), ImportError> {
    /// The place is always among the first few columns.
    const MOST_COLUMNS: usize = 1000;
    let (mut section, mut names, mut height_unit) = (String::new(), Vec::new(), 1.0);
    while section != "[data]" {
        let Some(line) = lines.next()? else { return Err(ImportError::VboWithoutData) };
        let text = line.text.trim().to_lowercase();
        if text.starts_with('[') {
            section = text;
        } else if section == "[column names]" {
            names.extend(text.split_whitespace().take(MOST_COLUMNS - names.len()).map(str::to_owned));
        } else if let Some(unit) = text.strip_prefix("height").filter(|_| section == "[header]") {
            height_unit = number::metres_in(unit.trim()).unwrap_or(height_unit);
        }
    }
    let column = |wanted: &[&str]| names.iter().position(|name| wanted.contains(&name.as_str()));
    let north = column(&["lat", "latitude"]).ok_or(ImportError::VboWithoutColumn { column: "lat" })?;
    let west = column(&["long", "lon", "lng", "longitude"])
        .ok_or(ImportError::VboWithoutColumn { column: "long" })?;
    let height = column(&["height", "alt", "altitude"]);

    let mut fixes = Vec::new();
    while let Some(line) = lines.next()?.filter(|_| !found.is_full()) {
        let cells = || line.text.split_ascii_whitespace();
        let value = |index| cells().nth(index).and_then(|cell| Decimal::Point.read_or_other(cell));
        match value(west).zip(value(north)).filter(|(x, y)| x.abs() <= 21_600.0 && y.abs() <= 5400.0) {
            _ if cells().next().is_none() => {}
            _ if line.is_unfinished && cells().count() < names.len() => {
                found.note(Change::CutShort { line: Some(line.number) });
            }
            Some((west, north)) => {
                let height = height.and_then(value).map(|height| height * height_unit);
                found.log(&mut fixes, Fix::new(-west / 60.0, north / 60.0, height));
            }
            None => found.skipped().add(line.number, || LineProblem::VboNotAPlace),
        }
    }
    found.add_line(Line::new(None, fixes, Origin::Recorded));
    Ok(())
}
