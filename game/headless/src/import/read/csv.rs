//! A table of points along the centre line, in metres or in degrees.

use csv::{ReaderBuilder, StringRecord, Trim};
use glam::DVec2;

use super::columns::{self, Column, Role};
use super::globe;
use super::number::{Decimal, is_blank, is_formula_error, is_number};
use crate::import::error::quoted;
use crate::import::line::{Fix, Line, bounds, distances};
use crate::import::{Change, ImportError};

/// A space stands for any run of white space.
const DELIMITERS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];
/// The delimiter is told from so many lines, and the numbers must begin within them.
const SAMPLE_LINES: usize = 200;
const HEADINGS: &str = "put a heading such as \"x,y\" (metres) or \"lat,lon\" above the numbers";

struct Row {
    line: usize,
    cells: StringRecord,
}

impl Row {
    fn cell(&self, column: &Column) -> &str {
        self.cells.get(column.index).unwrap_or_default()
    }

    fn fault(&self, problem: String) -> ImportError {
        ImportError::Line { line: self.line, problem }
    }
}

pub(super) fn lines(text: &str, changes: &mut Vec<Change>) -> Result<Vec<Line>, ImportError> {
    let delimiter = delimiter(text).ok_or(ImportError::OtherFormat("not a map, nor a table of numbers"))?;
    let mut rows = Vec::from_iter(rows(text, delimiter));
    let (columns, first) = heading(&rows)?;
    let find = |role| columns.iter().find(|column| column.role == role);
    let is_degrees = find(Role::Latitude).and(find(Role::Longitude)).is_some();
    let place = if is_degrees {
        [Role::Longitude, Role::Latitude]
    } else {
        [Role::X, find(Role::Y).map_or(Role::Z, |y| y.role)]
    };
    let place = Vec::from_iter(place.into_iter().filter_map(find));

    rows.drain(..first);
    rows.retain(|row| {
        let is_remark = row.cells.get(0).is_some_and(|cell| cell.starts_with('#') && !is_formula_error(cell));
        let is_repeated_heading =
            || !is_number(row.cell(place[0])) && columns::from_heading(row.cells.iter()).is_some();
        !(is_remark || place.iter().all(|column| is_blank(row.cell(column))) || is_repeated_heading())
    });
    let has_place = |row: &Row| place.iter().all(|column| is_number(row.cell(column)));
    // A row of units may follow the heading, and totals or a note the numbers.
    let has_digits =
        |row: &Row| place.iter().any(|column| row.cell(column).contains(|c: char| c.is_ascii_digit()));
    rows.drain(..rows.iter().take_while(|row| !has_digits(row)).count());
    if let Some(end) = rows.iter().rposition(has_place).map(|last| last + 1).filter(|&end| end < rows.len()) {
        changes.push(Change::IgnoredFooter(rows[end].line));
        rows.truncate(end);
    }

    if rows.is_empty() {
        return Err(ImportError::Unreadable("it has a heading, but no numbers under it".into()));
    }
    let table = Table { rows: &rows, columns: &columns, delimiter };
    let mut lines = vec![table.line(is_degrees)?];
    // Map programs call longitude and latitude x and y too.
    if is_degrees || looks_like_degrees(&lines[0].fixes) {
        lines = globe::project(lines)?;
    } else {
        lines[0].fixes.iter_mut().for_each(|fix| fix.at.y = -fix.at.y);
    }
    table.add_widths(&mut lines[0].fixes)?;
    Ok(lines)
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(Trim::All).delimiter(delimiter);
    // Line by line, so that a stray quotation mark in a title cannot swallow the numbers.
    (1..).zip(text.lines()).filter_map(move |(line, text)| {
        let cells: StringRecord = match delimiter {
            b' ' => text.split_whitespace().collect(),
            _ if text.contains('"') => builder.from_reader(text.as_bytes()).into_records().next()?.ok()?,
            _ => text.split(char::from(delimiter)).map(str::trim).collect(),
        };
        cells.iter().any(|cell| !cell.is_empty()).then_some(Row { line, cells })
    })
}

/// Of the delimiters that make rows of numbers, the one that leaves least else in them.
fn delimiter(text: &str) -> Option<u8> {
    let scores = DELIMITERS.map(|delimiter| {
        let shares = rows(text, delimiter).take(SAMPLE_LINES).map(|row| {
            let numbers = row.cells.iter().filter(|cell| is_number(cell)).count();
            let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
            if numbers < 2 { 0.0 } else { numbers as f64 / filled as f64 }
        });
        (delimiter, shares.sum::<f64>())
    });
    // A delimiter that also splits a heading beats one that only splits decimal commas.
    let has_heading = |delimiter| {
        rows(text, delimiter).take(SAMPLE_LINES).any(|row| columns::from_heading(row.cells.iter()).is_some())
    };
    let ranked =
        scores.into_iter().rev().map(|(delimiter, score)| (delimiter, has_heading(delimiter), score));
    let ranked = ranked.filter(|&(_, has_heading, score)| has_heading || score > 0.0);
    Some(ranked.max_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)))?.0)
}

/// The columns, and the index of the first row after their heading.
fn heading(rows: &[Row]) -> Result<(Vec<Column>, usize), ImportError> {
    let named = |(index, row): (usize, &Row)| {
        // "# x y" has its mark in a cell of its own only when spaces part the cells.
        let cells = row
            .cells
            .iter()
            .skip(usize::from(row.cells.get(0) == Some("#") && rows.last()?.cells.len() < row.cells.len()));
        Some((columns::from_heading(cells)?, index + 1))
    };
    let Some((columns, next)) = rows.iter().take(SAMPLE_LINES).enumerate().find_map(named) else {
        return guess_columns(rows);
    };
    let is_first = |column: &Column| columns.iter().find(|other| other.role == column.role) == Some(column);
    if let Some(twice) = columns.iter().find(|column| !is_first(column)) {
        let row = &rows[next - 1];
        return Err(row.fault(format!(
            "{} is a second column of its kind; remove or rename one",
            quoted(row.cell(twice))
        )));
    }
    Ok((columns, next))
}

/// Without a heading: x and y, then a height, or widths to the right and the left.
fn guess_columns(rows: &[Row]) -> Result<(Vec<Column>, usize), ImportError> {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_data = |row: &Row| filled(row) > 1 && row.cells.iter().take(filled(row)).all(is_number);
    let Some(first) = rows.iter().position(is_data) else {
        return Err(ImportError::Unreadable(format!("its columns are not known; {HEADINGS}")));
    };
    if let Some(above) = rows[..first].last().filter(|above| filled(above) == filled(&rows[first])) {
        let heading = quoted(&Vec::from_iter(&above.cells).join(","));
        return Err(above.fault(format!("{heading} does not say which columns are the place; {HEADINGS}")));
    }
    let value = |row: &Row, index| {
        row.cells.get(index).and_then(|cell| Decimal::Point.read(cell).or(Decimal::Comma.read(cell)))
    };
    let sample = || rows[first..].iter().filter(|row| is_data(row)).take(SAMPLE_LINES);
    let are_widths = sample().all(|row| {
        [2, 3].iter().all(|&index| value(row, index).is_some_and(|width| (0.0..=30.0).contains(&width)))
    });
    let places =
        Vec::from_iter(sample().filter_map(|row| Some(Fix::new(value(row, 0)?, value(row, 1)?, None))));
    let spread =
        |axis: usize| places.iter().map(|fix| (fix.at[axis] - places[0].at[axis]).abs()).fold(0.0, f64::max);
    let is_counter = places.windows(2).all(|pair| pair[1].at.x == pair[0].at.x + 1.0);
    let roles: &[Role] = match filled(&rows[first]) {
        _ if spread(0).max(spread(1)) < 1.0 && places[0].at.abs().max_element() <= 180.0 => {
            return Err(rows[first].fault(
                "these look like degrees, in either order; put \"lat,lon\" or \"lon,lat\" above them".into(),
            ));
        }
        2 => &[Role::X, Role::Y],
        3 if !is_counter => &[Role::X, Role::Y, Role::Z],
        4 if are_widths && !is_counter => &[Role::X, Role::Y, Role::RightWidth, Role::LeftWidth],
        _ => return Err(rows[first].fault(format!("it is not clear what these columns are; {HEADINGS}"))),
    };
    Ok((roles.iter().enumerate().map(|(index, &role)| Column { role, index, scale: 1.0 }).collect(), first))
}

/// No track is under a metre across.
fn looks_like_degrees(fixes: &[Fix]) -> bool {
    let [low, high] = bounds(fixes);
    (high - low).max_element() < 1.0 && low.abs().cmple(DVec2::new(360.0, 90.0)).all()
}

struct Table<'a> {
    rows: &'a [Row],
    columns: &'a [Column],
    delimiter: u8,
}

impl Table<'_> {
    /// With y to the north.
    fn line(&self, is_degrees: bool) -> Result<Line, ImportError> {
        let spread = |values: &[Option<f64>]| {
            let known = || values.iter().flatten().copied();
            known().fold(f64::MIN, f64::max) - known().fold(f64::MAX, f64::min)
        };
        let [east, north] = if is_degrees { [Role::Longitude, Role::Latitude] } else { [Role::X, Role::Y] };
        let (east, north, z) = (self.values(east)?, self.values(north)?, self.values(Role::Z)?);
        // Games have y up and z to the south. Beside degrees, z is a height however much it varies.
        let z_is_up = |y: &[Option<f64>], z: &[Option<f64>]| {
            is_degrees || spread(z) <= spread(y) || east.as_deref().is_some_and(|x| spread(x) < 1.0)
        };
        let (north, up) = match (north, z) {
            (Some(y), z) if z.as_ref().is_none_or(|z| z_is_up(&y, z)) => (y, z),
            (y, z) => (z.unwrap_or_default().into_iter().map(|z| Some(-z?)).collect(), y),
        };
        let heights = self.values(Role::Height)?.or(up).unwrap_or_default();
        let fixes = self.rows.iter().zip(east.unwrap_or_default()).zip(north).enumerate().map(
            |(i, ((row, east), north))| {
                let (east, north) = east
                    .zip(north)
                    .ok_or_else(|| row.fault("one of the two coordinates is missing".into()))?;
                if is_degrees && (north.abs() > 90.0 || east.abs() > 360.0) {
                    return Err(row.fault(format!(
                        "latitude {} and longitude {} are no place on earth; write them in degrees",
                        north as f32, east as f32
                    )));
                }
                if east.abs().max(north.abs()) > 1e9 {
                    return Err(row.fault(
                        "a coordinate is more than a million kilometres; write them in metres".into(),
                    ));
                }
                Ok(Fix::new(east, north, heights.get(i).copied().flatten()))
            },
        );
        Ok(Line::new(None, fixes.collect::<Result<Vec<_>, _>>()?))
    }

    /// Where the two sides differ, the line is moved to the middle of the road.
    fn add_widths(&self, fixes: &mut [Fix]) -> Result<(), ImportError> {
        /// More than this is no road, and must not throw the line about, m.
        const WIDEST_SIDE: f64 = 30.0;
        /// Measured edges are ragged, so the move is a mean over this far each way, m, or so many points.
        const EDGE_BLUR: f64 = 40.0;
        const MOST_BLURRED: usize = 20;
        if fixes.len() != self.rows.len() {
            // Rows from before the receiver had a position are gone, and it has measured no widths.
            return Ok(());
        }
        if let Some(widths) = self.values(Role::Width)? {
            fixes.iter_mut().zip(widths).for_each(|(fix, width)| fix.width = width);
        }
        let Some((right, left)) = self.values(Role::RightWidth)?.zip(self.values(Role::LeftWidth)?) else {
            return Ok(());
        };
        let sides = right.iter().zip(left).map(|(right, left)| {
            Some([right.as_ref()?.abs(), left?.abs()].map(|side| side.min(WIDEST_SIDE)))
        });
        let sides = Vec::from_iter(sides);
        let (places, along) = (Vec::from_iter(fixes.iter().map(|fix| fix.at)), distances(fixes));
        for (i, fix) in fixes.iter_mut().enumerate() {
            fix.width = sides[i].map(|[right, left]| right + left).or(fix.width);
            let first =
                along.partition_point(|&at| at < along[i] - EDGE_BLUR).max(i.saturating_sub(MOST_BLURRED));
            let near =
                (first..along.len()).take(2 * MOST_BLURRED).take_while(|&j| along[j] <= along[i] + EDGE_BLUR);
            let shifts =
                Vec::from_iter(near.filter_map(|j| sides[j]).map(|[right, left]| (right - left) / 2.0));
            let heading = places[(i + 1).min(places.len() - 1)] - places[i.saturating_sub(1)];
            fix.at +=
                heading.normalize_or_zero().perp() * shifts.iter().sum::<f64>() / shifts.len().max(1) as f64;
        }
        Ok(())
    }

    /// The column with this role, if there is one, with None for each blank.
    fn values(&self, role: Role) -> Result<Option<Vec<Option<f64>>>, ImportError> {
        let Some(column) = self.columns.iter().find(|column| column.role == role) else { return Ok(None) };
        let decimal = self.decimal(column)?;
        let values = self.rows.iter().map(|row| match (decimal.read(row.cell(column)), row.cell(column)) {
            (Some(value), _) => Ok(Some(value * column.scale)),
            (None, cell) if is_blank(cell) => Ok(None),
            (None, cell) => {
                let problem = if is_number(cell) {
                    "has another decimal mark than the rest of its column"
                } else {
                    "is not a number"
                };
                Err(row.fault(format!("{} in column {} {problem}", quoted(cell), column.index + 1)))
            }
        });
        values.collect::<Result<_, _>>().map(Some)
    }

    /// The column's decimal mark: the one that it shows, or else that the other columns do.
    fn decimal(&self, column: &Column) -> Result<Decimal, ImportError> {
        let shown = |column: &Column| self.rows.iter().find_map(|row| Decimal::shown_by(row.cell(column)));
        if let Some(decimal) = shown(column).or_else(|| self.columns.iter().find_map(shown)) {
            return Ok(decimal);
        }
        // Every number is like 1,234 or 1.234 or has no mark. Thousands would leave the small ones bare.
        let is_bare = |row: &&Row| {
            !row.cell(column).contains([',', '.'])
                && Decimal::Point.read(row.cell(column)).is_some_and(|value| value != 0.0)
        };
        let marked = |mark: char| {
            self.rows.iter().find(|row| row.cell(column).contains(mark) && is_number(row.cell(column)))
        };
        let doubtful = marked(',').or(marked('.').filter(|_| self.delimiter == b';'));
        match doubtful.filter(|_| self.rows.iter().filter(is_bare).count() * 10 > self.rows.len()) {
            Some(row) => Err(row.fault(format!(
                "{} could have decimals or thousands; save the numbers with no separator for thousands",
                quoted(row.cell(column))
            ))),
            None if marked(',').is_some() => Ok(Decimal::Comma),
            None => Ok(Decimal::Point),
        }
    }
}
