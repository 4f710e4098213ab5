//! How a table is laid out, from its first lines: the delimiter, the heading, units and decimal marks.

use super::cells::Splitter;
use super::columns::{self, Column, Naming, Role};
use crate::error::excerpt;
use crate::read::number::{self, Angle, Decimal, SEMICIRCLE, is_blank, is_number};
use crate::{Change, ImportError, LineProblem};

const DELIMITERS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];
/// The heading must be among so many rows, and the delimiter is told from them.
const OPENING_ROWS: usize = 300;

/// A line that is not empty.
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

impl Row {
    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn heading(&self) -> Option<Vec<Column>> {
        columns::from_heading(self.cells.iter().map(String::as_str))
    }

    fn fault(&self, problem: LineProblem) -> ImportError {
        ImportError::Line { line: self.line, problem }
    }
}

/// A column, and how to read its cells.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) column: Column,
    pub(super) decimal: Decimal,
    /// The column that says N or S, or E or W.
    pub(super) letters: Option<usize>,
    /// 4712.6 means 47° 12.6′, as in NMEA.
    pub(super) is_packed: bool,
}

/// The columns of one line. A log has a second if it had two receivers.
pub(super) struct Source {
    /// Longitude and latitude, or x and y, or x and z.
    pub(super) place: [Field; 2],
    pub(super) height: Option<Field>,
}

pub(super) struct Layout {
    pub(super) delimiter: u8,
    pub(super) first_line: usize,
    pub(super) sources: Vec<Source>,
    pub(super) z: Option<Field>,
    pub(super) width: Option<Field>,
    /// The widths to the right and to the left.
    pub(super) sides: Option<[Field; 2]>,
    pub(super) has_times: bool,
    pub(super) notes: Vec<Change>,
}

pub(super) fn rows<'a>(lines: &'a [(usize, String)], delimiter: u8) -> impl Iterator<Item = Row> + 'a {
    let mut splitter = Splitter::new(delimiter);
    let rows = lines.iter().map(move |(line, text)| Row {
        line: *line,
        cells: splitter.split(text).iter().map(str::to_owned).collect(),
    });
    rows.filter(|row| row.filled() > 0)
}

/// A delimiter that splits a heading, or else the one that leaves least but numbers in the rows.
pub(super) fn delimiter(lines: &[(usize, String)]) -> Option<u8> {
    let merit = |delimiter: u8| {
        let (mut has_heading, mut score) = (false, 0.0);
        for row in rows(lines, delimiter).take(OPENING_ROWS) {
            // A few cells tell as much as hundreds.
            let cells = || row.cells.iter().filter(|cell| !cell.is_empty()).take(16);
            let numbers = cells().filter(|cell| Angle::read(cell, Decimal::Point).is_some()).count();
            score += if numbers < 2 { 0.0 } else { numbers as f64 / cells().count() as f64 };
            has_heading = has_heading || row.heading().is_some();
        }
        // A heading alone may be words in a title.
        (delimiter, (has_heading && score > 0.0, has_heading, score))
    };
    let is_used = |delimiter: &u8| lines.iter().any(|(_, text)| text.as_bytes().contains(delimiter));
    let ranked =
        DELIMITERS.into_iter().rev().filter(is_used).map(merit).filter(|(_, merit)| merit.1 || merit.2 > 0.0);
    Some(ranked.max_by(|a, b| a.1.partial_cmp(&b.1).unwrap_or(std::cmp::Ordering::Equal))?.0)
}

impl Layout {
    pub(super) fn of(lines: &[(usize, String)], delimiter: u8) -> Result<Self, ImportError> {
        let mut rows = Vec::from_iter(rows(lines, delimiter));
        // "# x y" has its mark in a cell of its own only when spaces part the cells.
        let usual_width = rows.last().map_or(0, |row| row.cells.len());
        for row in rows.iter_mut().filter(|row| row.cell(0) == "#" && row.cells.len() > usual_width) {
            row.cells.remove(0);
        }
        let (heading, mut columns) = match heading(&rows) {
            Some((index, columns)) => (Some(index), columns),
            None => (None, guess_columns(&rows)?),
        };
        let is_degrees = [Role::Latitude, Role::Longitude].map(|role| has(&columns, role)) == [true; 2];
        if is_degrees {
            // Beside degrees, x, y and z together are an accelerometer's.
            let is_vector = has(&columns, Role::X) || has(&columns, Role::Y);
            let is_axis = |column: &Column| matches!(column.role, Role::X | Role::Y | Role::Z);
            columns.retain(|column| column.naming != Naming::Letter && !(is_vector && is_axis(column)));
        }
        let axes = match is_degrees {
            true => [Role::Longitude, Role::Latitude],
            false => [Role::X, if has(&columns, Role::Y) { Role::Y } else { Role::Z }],
        };
        let place =
            Vec::from_iter(axes.iter().flat_map(|&role| surest(&columns, role)).map(|column| column.index));

        let below = heading.map_or(0, |index| index + 1);
        let is_data = |row: &Row| match heading {
            Some(_) => {
                place.iter().any(|&index| starts_as_number(row.cell(index))) && !numbers_the_columns(row)
            }
            None => is_all_numbers(row),
        };
        let first = (below..rows.len()).find(|&index| is_data(&rows[index])).unwrap_or(rows.len());
        if let Some(heading) = heading {
            read_units(&mut columns, &rows[..heading], &rows[heading], &rows[below..first]);
        }
        let data = &rows[first..];
        // Of a height that is given twice, one may be left empty.
        let is_filled = |column: &Column| data.iter().any(|row| !is_blank(row.cell(column.index)));
        let heights = || columns.iter().filter(|column| column.role == Role::Height);
        if surest(&columns, axes[0]).count() == 1 && heights().any(is_filled) {
            columns.retain(|column| column.role != Role::Height || is_filled(column));
        }
        let sample = Sample { rows: data, columns: &columns, delimiter };
        let nth = |role, n| surest(&columns, role).nth(n).map(|column| sample.field(column)).transpose();

        let (mut sources, mut notes) = (Vec::new(), Vec::new());
        for n in 0..if is_degrees { 2 } else { 1 } {
            if let Some((east, north)) = nth(axes[0], n)?.zip(nth(axes[1], n)?) {
                let mut place = [east, north];
                if is_degrees {
                    sample.read_angles(&mut place, heading.map(|index| &rows[index]))?;
                }
                // Two heights beside one place are in two units.
                let own_height = nth(Role::Height, n)?.filter(|_| surest(&columns, axes[0]).count() > 1);
                sources.push(Source { place, height: own_height.or(nth(Role::Height, 0)?) });
            }
        }
        if let Some(heading) = heading.map(|index| &rows[index]) {
            let once = [Role::X, Role::Y, Role::Z, Role::Width, Role::Height];
            let twice = once
                .into_iter()
                .filter(|_| sources.len() < 2)
                .filter_map(|role| surest(&columns, role).nth(1));
            notes.extend(twice.map(|column| Change::IgnoredColumn(excerpt(heading.cell(column.index)))));
        }
        let is_time =
            |cell: &String| columns::words(cell).iter().any(|word| word.contains("time") || word == "utc");
        Ok(Self {
            delimiter,
            first_line: data.first().or(rows.last()).map_or(0, |row| row.line + usize::from(data.is_empty())),
            z: nth(Role::Z, 0)?.filter(|_| axes[1] != Role::Z),
            width: nth(Role::Width, 0)?,
            sides: nth(Role::RightWidth, 0)?.zip(nth(Role::LeftWidth, 0)?).map(Into::into),
            has_times: heading.is_some_and(|index| rows[index].cells.iter().any(is_time)),
            sources,
            notes,
        })
    }
}

fn has(columns: &[Column], role: Role) -> bool {
    columns.iter().any(|column| column.role == role)
}

/// The columns of a role whose headings name it most surely, from the left.
fn surest(columns: &[Column], role: Role) -> impl Iterator<Item = &Column> {
    let of_role = move || columns.iter().filter(move |column| column.role == role);
    let best = of_role().map(|column| column.naming).min();
    of_role().filter(move |column| Some(column.naming) == best)
}

/// Also a number with a fault in it, but not "100: gps", which names a source.
fn starts_as_number(cell: &str) -> bool {
    Angle::read(cell, Decimal::Point).is_some()
        || number::length(cell, Decimal::Point, 1.0).is_some()
        || cell.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit()) && !cell.contains(':')
}

/// AiM has a row of 1, 2, 3 and so on under the units.
fn numbers_the_columns(row: &Row) -> bool {
    let numbers =
        Vec::from_iter(row.cells.iter().filter(|cell| !cell.is_empty()).map(|cell| cell.parse::<u16>().ok()));
    numbers.len() > 3
        && numbers.array_windows().all(|[a, b]| a.is_some() && a.and_then(|a| a.checked_add(1)) == *b)
}

fn is_all_numbers(row: &Row) -> bool {
    row.filled() > 1 && row.cells.iter().take(row.filled()).all(|cell| is_number(cell))
}

/// The first heading that has numbers under it. One before that describes the session.
fn heading(rows: &[Row]) -> Option<(usize, Vec<Column>)> {
    let opening = rows.iter().take(OPENING_ROWS).enumerate();
    let mut headings = Vec::from_iter(opening.filter_map(|(index, row)| Some((index, row.heading()?))));
    let has_numbers = |(index, columns): &(usize, Vec<Column>)| {
        let next = headings.iter().find(|(other, others)| other > index && others != columns);
        let own = &rows[index + 1..next.map_or(rows.len(), |(next, _)| *next)];
        let is_data =
            |row: &&Row| columns.iter().filter(|column| starts_as_number(row.cell(column.index))).count() > 1;
        own.iter().filter(is_data).nth(2).is_some()
    };
    let chosen = headings.iter().position(has_numbers).unwrap_or(0);
    (!headings.is_empty()).then(|| headings.swap_remove(chosen))
}

/// Units that are not in the heading may be in a row under it or over it, or in a remark further up.
fn read_units(columns: &mut [Column], above: &[Row], heading: &Row, below: &[Row]) {
    let over = above.last().filter(|row| row.cells.len() == heading.cells.len() && row.filled() > 1);
    for row in below.iter().chain(over) {
        let short = |column: &&mut Column| row.cell(column.index).len() <= 16;
        columns.iter_mut().filter(short).for_each(|column| column.read_unit(row.cell(column.index)));
    }
    for remark in above.iter().map(|row| columns::words(&row.cells.join(" "))) {
        let says = |wanted: &[&str]| remark.iter().any(|word| wanted.contains(&word.as_str()));
        if says(&["unit", "units"]) && !says(&["distance", "speed"]) {
            let of_heights = says(&["alt", "altitude", "elevation", "height"]);
            let unit = remark.iter().find_map(|word| number::metres_in(word).filter(|_| word != "km"));
            let meant =
                |column: &&mut Column| !column.is_angle() && (!of_heights || column.role == Role::Height);
            columns.iter_mut().filter(meant).for_each(|column| column.unit = column.unit.or(unit));
        }
    }
}

/// Without a heading: x and y, then a height, or widths to the right and the left.
fn guess_columns(rows: &[Row]) -> Result<Vec<Column>, ImportError> {
    let Some(first) = rows.iter().position(is_all_numbers) else {
        return Err(ImportError::UnknownColumns);
    };
    if let Some(above) = rows[..first].last().filter(|above| above.filled() == rows[first].filled()) {
        let text = excerpt(&above.cells.join(","));
        return Err(above.fault(LineProblem::UnknownHeading { text }));
    }
    let value = |row: &Row, index| Decimal::Point.read_or_other(row.cell(index));
    let sample = || rows[first..].iter().filter(|row| is_all_numbers(row));
    let are_widths = sample().all(|row| {
        [2, 3].iter().all(|&index| value(row, index).is_some_and(|width| (0.0..=30.0).contains(&width)))
    });
    let places = Vec::from_iter(sample().filter_map(|row| Some([value(row, 0)?, value(row, 1)?])));
    let is_degrees = places.iter().all(|place| {
        (0..2).all(|axis| (place[axis] - places[0][axis]).abs() < 1.0 && place[axis].abs() <= 180.0)
    });
    let is_counter = places.windows(2).all(|pair| pair[1][0] == pair[0][0] + 1.0);
    let roles: &[Role] = match rows[first].filled() {
        _ if is_degrees => {
            return Err(rows[first].fault(LineProblem::DegreesWithoutHeading));
        }
        2 => &[Role::X, Role::Y],
        3 if !is_counter => &[Role::X, Role::Y, Role::Z],
        4 if are_widths && !is_counter => &[Role::X, Role::Y, Role::RightWidth, Role::LeftWidth],
        _ => return Err(rows[first].fault(LineProblem::UnknownColumns)),
    };
    Ok(roles.iter().enumerate().map(|(index, &role)| Column::new(role, index)).collect())
}

/// The first rows of numbers.
struct Sample<'a> {
    rows: &'a [Row],
    columns: &'a [Column],
    delimiter: u8,
}

impl Sample<'_> {
    fn field(&self, column: &Column) -> Result<Field, ImportError> {
        Ok(Field { column: *column, decimal: self.decimal(column)?, letters: None, is_packed: false })
    }

    /// The column's decimal mark: the one that it shows, or else that the other columns do.
    fn decimal(&self, column: &Column) -> Result<Decimal, ImportError> {
        let shown =
            |column: &Column| self.rows.iter().find_map(|row| Decimal::shown_by(row.cell(column.index)));
        if let Some(decimal) = shown(column).or_else(|| self.columns.iter().find_map(shown)) {
            return Ok(decimal);
        }
        // Every number is like 1,234 or 1.234 or has no mark. Thousands would leave the small ones bare.
        let is_bare = |row: &&Row| {
            let cell = row.cell(column.index);
            !cell.contains([',', '.']) && Decimal::Point.read(cell).is_some_and(|value| value != 0.0)
        };
        let marked = |mark: char| {
            self.rows
                .iter()
                .find(|row| row.cell(column.index).contains(mark) && is_number(row.cell(column.index)))
        };
        let doubtful = marked(',').or(marked('.').filter(|_| self.delimiter == b';'));
        match doubtful.filter(|_| self.rows.iter().filter(is_bare).count() * 10 > self.rows.len()) {
            Some(row) => {
                Err(row.fault(LineProblem::DecimalsOrThousands { text: excerpt(row.cell(column.index)) }))
            }
            None if marked(',').is_some() => Ok(Decimal::Comma),
            None => Ok(Decimal::Point),
        }
    }

    /// Finds the columns of hemispheres, and the unit of numbers that are too large for degrees.
    fn read_angles(&self, place: &mut [Field; 2], heading: Option<&Row>) -> Result<(), ImportError> {
        let title = |index| heading.map_or(String::new(), |row| columns::words(row.cell(index)).concat());
        let letters = |field: &Field, initials: [char; 2]| {
            let is_letter =
                |cell: &str| number::hemisphere(cell).is_some() && cell.to_lowercase().starts_with(initials);
            let has_letters = |&index: &usize| {
                let filled = || self.rows.iter().map(|row| row.cell(index)).filter(|cell| !is_blank(cell));
                title(index) == String::from_iter(initials)
                    || filled().take(50).filter(|cell| is_letter(cell)).count() * 2
                        > filled().take(50).count()
            };
            let own = field.column.index;
            let width = heading.map_or(0, |row| row.cells.len());
            (0..width).filter(has_letters).min_by_key(|&index| (index.abs_diff(own), index < own))
        };
        if let Some((east, north)) = letters(&place[0], ['e', 'w']).zip(letters(&place[1], ['n', 's'])) {
            (place[0].letters, place[1].letters) = (Some(east), Some(north));
        }

        let angles = |row: &Row| {
            let [east, north] = place.map(|field| Angle::read(row.cell(field.column.index), field.decimal));
            east.zip(north).filter(|(east, north)| east.value != 0.0 || north.value != 0.0)
        };
        let known = Vec::from_iter(self.rows.iter().filter_map(|row| Some((row, angles(row)?))));
        let is_too_large = |(_, (east, north)): &&(&Row, (Angle, Angle))| {
            east.value.abs() > 360.0 || north.value.abs() > 90.0
        };
        let example = known
            .iter()
            .find(is_too_large)
            .filter(|_| known.iter().filter(is_too_large).count() * 2 > known.len());
        // These are the names that FIT has for them, and it counts in semicircles.
        let is_fit = title(place[1].column.index).ends_with("positionlat");
        match example {
            _ if place[1].column.unit.is_some() => {}
            Some((_, (_, north)))
                if north.value.abs() <= 9000.0
                    && (north.hemisphere.is_some() || place[1].letters.is_some()) =>
            {
                place.iter_mut().for_each(|field| field.is_packed = true);
            }
            Some(_) if is_fit => place.iter_mut().for_each(|field| field.column.unit = Some(SEMICIRCLE)),
            Some((row, (east, north))) => {
                return Err(
                    row.fault(LineProblem::UnknownUnit { latitude: north.value, longitude: east.value })
                );
            }
            None if is_fit && known.is_empty() => {
                place.iter_mut().for_each(|field| field.column.unit = Some(SEMICIRCLE))
            }
            // A converter may have made degrees of them, and left the unit as it was.
            None => {}
        }
        let is_degrees_already = example.is_none() && !known.is_empty();
        for field in place
            .iter_mut()
            .filter(|field| is_degrees_already && field.column.unit.is_some_and(|unit| unit < 1e-3))
        {
            field.column.unit = None;
        }
        Ok(())
    }
}
