//! A table of points along the centre line, in metres or in degrees: a CSV file, or a lap timer's log.

mod cells;
mod columns;
mod layout;
mod wkt;

use glam::DVec2;

use self::cells::{Cells, Splitter};
use self::columns::{MINUTE, Role};
use self::layout::{Field, Layout, Source};
use super::found::{Found, Skipped};
use super::number::{self, Angle, is_blank, is_formula_error};
use super::stream::{TextLine, TextLines};
use crate::error::excerpt;
use crate::line::{Fix, Line, Origin, bounds, distances};
use crate::{Change, ImportError, LineProblem, OtherFormat};

/// The layout is told from the first lines, up to so many and so many bytes.
const SAMPLE_LINES: usize = 3000;
const SAMPLE_BYTES: usize = 1 << 20;

pub(super) fn read(mut lines: TextLines, found: &mut Found) -> Result<(), ImportError> {
    let (mut sample, mut bytes, mut is_unfinished) = (Vec::new(), 0, false);
    while sample.len() < SAMPLE_LINES && bytes < SAMPLE_BYTES {
        let Some(line) = lines.next()? else { break };
        if !line.text.trim().is_empty() {
            (bytes, is_unfinished) = (bytes + line.text.len(), line.is_unfinished);
            sample.push((line.number, line.text.to_owned()));
        }
    }
    let last = sample.last().ok_or(ImportError::Empty)?.0;
    let sampled = sample.iter().map(|(number, text)| TextLine {
        number: *number,
        text,
        is_unfinished: is_unfinished && *number == last,
    });
    let layout = layout::delimiter(&sample).map(|delimiter| Layout::of(&sample, delimiter));
    let layout = match layout {
        // A map's pins may have columns of their own, but its lines are what is wanted.
        Some(Ok(layout)) if !sample.iter().any(|(_, text)| wkt::has_line(text)) => layout,
        _ if sample.iter().any(|(_, text)| wkt::is_in(text)) => return wkt::read(&sample, lines, found),
        _ if sample.iter().filter(|(_, text)| has_pair_in_one_cell(text)).count() > 2 => {
            return Err(ImportError::PairInOneCell);
        }
        Some(layout) => layout?,
        None => {
            return Err(OtherFormat::UnknownText.into());
        }
    };
    let mut splitter = Splitter::new(layout.delimiter);
    let mut table = Table::new(&layout);
    for line in sampled.filter(|line| line.number >= layout.first_line) {
        table.read_row(line, splitter.split(line.text), found);
    }
    while let Some(line) = lines.next()?.filter(|_| !found.is_full()) {
        table.read_row(line, splitter.split(line.text), found);
    }
    table.finish(found)
}

/// Such as `"47.21, 3.37"`, as a map copies them.
fn has_pair_in_one_cell(line: &str) -> bool {
    let is_degrees =
        |text: &str| text.contains('.') && text.trim().parse::<f64>().is_ok_and(|value| value.abs() <= 180.0);
    let is_pair = |cell: &str| cell.split_once(',').is_some_and(|(a, b)| is_degrees(a) && is_degrees(b));
    (line.contains(['"', ';', '\t'])) && line.split(['"', ';', '\t', '(', ')']).any(is_pair)
}

impl Field {
    /// In metres or degrees. None for a blank.
    fn read(&self, cells: Cells) -> Result<Option<f64>, LineProblem> {
        let cell = cells.get(self.column.index);
        let value = match self.column.is_angle() {
            true => Angle::read(cell, self.decimal).map(|angle| self.degrees(angle, cells)),
            false => number::length(cell, self.decimal, self.column.unit.unwrap_or(1.0)),
        };
        match value {
            None if !is_blank(cell) => {
                Err(LineProblem::NotANumber { text: excerpt(cell), column: self.column.index + 1 })
            }
            value => Ok(value),
        }
    }

    fn degrees(&self, angle: Angle, cells: Cells) -> f64 {
        let value = match self.column.unit {
            _ if angle.has_parts => angle.value,
            _ if self.is_packed => (angle.value / 100.0).trunc() + angle.value % 100.0 / 60.0,
            unit => angle.value * unit.unwrap_or(1.0),
        };
        let lettered = self.letters.and_then(|index| number::hemisphere(cells.get(index)));
        let is_westward =
            self.column.role == Role::Longitude && self.column.unit == Some(MINUTE) && !angle.has_parts;
        match angle.hemisphere.or(lettered).or(self.column.hemisphere) {
            Some(sign) => sign * value.abs(),
            None if is_westward => -value,
            None => value,
        }
    }
}

/// The rows so far.
struct Table<'a> {
    layout: &'a Layout,
    /// For each source. The first has the widths.
    lines: Vec<Vec<Fix>>,
    /// For each fix of the first source, if the table has such columns.
    z: Vec<Option<f64>>,
    sides: Vec<Option<[f64; 2]>>,
    /// The faults since the last good row. They are a footer if no good one follows.
    trailing: Skipped,
    trailing_has_digits: bool,
    /// Of the last good row: how many cells it had, and how long the last of them was after its decimal mark.
    previous: (usize, usize),
}

impl<'a> Table<'a> {
    fn new(layout: &'a Layout) -> Self {
        let lines = vec![Vec::new(); layout.sources.len()];
        let trailing = Skipped::default();
        Self {
            layout,
            lines,
            z: Vec::new(),
            sides: Vec::new(),
            trailing,
            trailing_has_digits: false,
            previous: (0, 0),
        }
    }

    fn is_degrees(&self) -> bool {
        self.layout.sources.iter().any(|source| source.place[0].column.is_angle())
    }

    fn read_row(&mut self, line: TextLine, cells: Cells, found: &mut Found) {
        if cells.get(0).starts_with('#') && !is_formula_error(cells.get(0)) {
            return;
        }
        let last = cells.get(cells.len().saturating_sub(1));
        let shape = (cells.len(), last.rfind(['.', ',']).map_or(0, |mark| last.len() - mark));
        for (index, source) in self.layout.sources.iter().enumerate() {
            match self.place(source, cells) {
                Ok(None) => {}
                Ok(Some(at)) if line.is_unfinished && self.is_cut(shape, index, at) => {
                    return found.note(Change::CutShort { line: Some(line.number) });
                }
                Ok(Some(at)) => {
                    found.skipped().append(std::mem::take(&mut self.trailing));
                    (self.previous, self.trailing_has_digits) = (shape, false);
                    self.add(index, at, line.number, cells, found);
                }
                Err(_) if index > 0 => {}
                Err(_) if line.is_unfinished && shape.0 < self.previous.0 && shape.0 > 1 => {
                    return found.note(Change::CutShort { line: Some(line.number) });
                }
                Err(problem) => {
                    let has_digit =
                        |field: &Field| cells.get(field.column.index).contains(|c: char| c.is_ascii_digit());
                    let has_digits = source.place.iter().any(has_digit);
                    // Logs that have been put together repeat their heading.
                    if has_digits
                        || self.trailing.count > 100
                        || columns::from_heading(cells.iter()).is_none()
                    {
                        self.trailing_has_digits |= source.place.iter().all(has_digit);
                        self.trailing.add(line.number, || problem);
                    }
                }
            }
        }
    }

    /// Whether a last row with no line ending was cut off. One that merely drops its zeros is in line with the rest.
    fn is_cut(&self, shape: (usize, usize), source: usize, at: DVec2) -> bool {
        let is_in_line = match self.lines[source][..] {
            [first, .., before, last] => {
                at == first.at || at.distance(last.at) < 2.0 * last.at.distance(before.at)
            }
            _ => true,
        };
        let is_log = self.lines[source].len() > 30;
        is_log && (shape.0 < self.previous.0 || shape < self.previous && !is_in_line)
    }

    /// None for a row that has only other channels.
    fn place(&self, source: &Source, cells: Cells) -> Result<Option<DVec2>, LineProblem> {
        let at = match (source.place[0].read(cells)?, source.place[1].read(cells)?) {
            (Some(east), Some(north)) => DVec2::new(east, north),
            (None, None) => return Ok(None),
            _ => return Err(LineProblem::HalfAPoint),
        };
        if self.is_degrees() && (at.y.abs() > 90.0 || at.x.abs() > 360.0) {
            return Err(LineProblem::NotOnEarth { latitude: at.y as f32, longitude: at.x as f32 });
        }
        if at.abs().max_element() > 1e9 {
            return Err(LineProblem::TooFar);
        }
        Ok(Some(at))
    }

    fn add(&mut self, source: usize, at: DVec2, line: usize, cells: Cells, found: &mut Found) {
        /// More than this is no road, and must not throw the line about, m.
        const WIDEST_SIDE: f64 = 30.0;
        let layout = self.layout;
        let mut value = |field: Option<&Field>| {
            field?.read(cells).unwrap_or_else(|problem| {
                found.skipped().add(line, || problem);
                None
            })
        };
        let height = value(layout.sources[source].height.as_ref());
        let (width, z) = (value(layout.width.as_ref()), value(layout.z.as_ref()));
        let sides = layout.sides.as_ref().map(|[right, left]| value(Some(right)).zip(value(Some(left))));
        let fixes = &mut self.lines[source];
        let count = fixes.len();
        // Where y is a game's height, a move along z alone is a move.
        let fix = Fix { width, ..Fix::new(at.x, at.y, height) };
        if z.is_some() && self.z.last() != Some(&z) && !layout.sources[source].place[0].column.is_angle() {
            found.push(fixes, fix);
        } else {
            found.log(fixes, fix);
        }
        if source == 0 && fixes.len() > count {
            self.z.extend(layout.z.map(|_| z));
            self.sides.extend(
                sides.map(|sides| sides.map(|(a, b)| [a, b].map(|side| side.abs().min(WIDEST_SIDE)))),
            );
        }
    }

    fn finish(mut self, found: &mut Found) -> Result<(), ImportError> {
        /// A first receiver with less than this share of the second's points was off for most of the time.
        const SILENT: usize = 40;
        let is_degrees = self.is_degrees();
        let has_second = self.lines.len() > 1;
        let is_second = has_second && self.lines[0].len() * SILENT < self.lines[1].len();
        let mut fixes = self.lines.swap_remove(usize::from(is_second));
        match (self.trailing.first.clone(), fixes.is_empty()) {
            (Some((line, problem)), true) => return Err(ImportError::Line { line, problem }),
            (None, true) => {
                return Err(ImportError::OnlyHeading);
            }
            (Some((line, _)), false) if !self.trailing_has_digits => found.note(Change::IgnoredFooter(line)),
            _ => found.skipped().append(std::mem::take(&mut self.trailing)),
        }
        self.layout.notes.iter().for_each(|note| found.note(note.clone()));
        if has_second {
            found.note(Change::ChoseReceiver { is_second });
        }
        if !is_second {
            self.apply_z(&mut fixes, is_degrees);
        }
        // Map programs call longitude and latitude x and y too.
        let is_degrees = is_degrees || looks_like_degrees(&fixes);
        if !is_degrees {
            fixes.iter_mut().for_each(|fix| fix.at.y = -fix.at.y);
        }
        if !fixes.is_empty() && self.sides.len() == fixes.len() {
            add_sides(&mut fixes, &self.sides, is_degrees);
        }
        let line =
            Line::new(None, fixes, if self.layout.has_times { Origin::Recorded } else { Origin::Unknown });
        if is_degrees {
            found.add_line(line)
        } else {
            found.add_line_in_metres(line)
        }
        Ok(())
    }

    /// Games have y up and z to the south. Beside degrees, z is a height however much it varies.
    fn apply_z(&self, fixes: &mut Vec<Fix>, is_degrees: bool) {
        if self.layout.sources[0].place[1].column.role == Role::Z {
            return fixes.iter_mut().for_each(|fix| fix.at.y = -fix.at.y);
        }
        let [low, high] = bounds(fixes);
        let known = || self.z.iter().flatten().copied();
        let spread = known().fold(f64::MIN, f64::max) - known().fold(f64::MAX, f64::min);
        let is_up = is_degrees || spread <= high.y - low.y || high.x - low.x < 1.0;
        let mut z = self.z.iter();
        fixes.retain_mut(|fix| match z.next() {
            Some(z) if !is_up => {
                let Some(z) = z.filter(|z| z.abs() <= 1e9) else { return false };
                (fix.height, fix.at.y) = (fix.height.or(Some(fix.at.y)), -z);
                true
            }
            z => {
                fix.height = fix.height.or(z.copied().flatten());
                true
            }
        });
    }
}

/// No track is under a metre across. Zeros are a receiver's that has no position yet.
fn looks_like_degrees(fixes: &[Fix]) -> bool {
    let places = || fixes.iter().map(|fix| fix.at).filter(|at| *at != DVec2::ZERO);
    let (low, high) = (places().fold(DVec2::MAX, DVec2::min), places().fold(DVec2::MIN, DVec2::max));
    (high - low).max_element() < 1.0 && low.abs().cmple(DVec2::new(360.0, 90.0)).all()
}

/// Where the two sides differ, the line is moved to the middle of the road.
fn add_sides(fixes: &mut [Fix], sides: &[Option<[f64; 2]>], is_degrees: bool) {
    /// Measured edges are ragged, so the move is a mean over this far each way, m, or so many points.
    const EDGE_BLUR: f64 = 40.0;
    const MOST_BLURRED: usize = 20;
    /// Of latitude, m. It need not be exact for a move of a few metres.
    const DEGREE: f64 = 111_200.0;
    let latitude = fixes[fixes.len() / 2].at.y.to_radians();
    let scale =
        if is_degrees { DVec2::new(libm::cos(latitude).max(1e-3), -1.0) * DEGREE } else { DVec2::ONE };
    let places = Vec::from_iter(fixes.iter().map(|fix| Fix { at: fix.at * scale, ..*fix }));
    let along = distances(&places);
    for (i, fix) in fixes.iter_mut().enumerate() {
        fix.width = sides[i].map(|[right, left]| right + left).or(fix.width);
        let first =
            along.partition_point(|&at| at < along[i] - EDGE_BLUR).max(i.saturating_sub(MOST_BLURRED));
        let near =
            (first..along.len()).take(2 * MOST_BLURRED).take_while(|&j| along[j] <= along[i] + EDGE_BLUR);
        let shifts = Vec::from_iter(near.filter_map(|j| sides[j]).map(|[right, left]| (right - left) / 2.0));
        let heading = places[(i + 1).min(places.len() - 1)].at - places[i.saturating_sub(1)].at;
        if fix.at != DVec2::ZERO || !is_degrees {
            fix.at += heading.normalize_or_zero().perp() * shifts.iter().sum::<f64>()
                / shifts.len().max(1) as f64
                / scale;
        }
    }
}
