//! Numbers as people and spreadsheets write them.

use std::borrow::Cow;

/// In degrees. FIT counts in these.
pub(super) const SEMICIRCLE: f64 = 180.0 / (1_u64 << 31) as f64;

/// The character between a number's whole part and its fraction. The other one may group its thousands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    fn marks(self) -> [char; 2] {
        match self {
            Self::Point => ['.', ','],
            Self::Comma => [',', '.'],
        }
    }

    /// The mark that a cell must be using, if only one makes a number of it. "1,234" could be either.
    pub(super) fn shown_by(cell: &str) -> Option<Self> {
        match (Self::Point.read(cell), Self::Comma.read(cell)) {
            (Some(_), None) => Some(Self::Point),
            (None, Some(_)) => Some(Self::Comma),
            _ => None,
        }
    }

    /// With the other mark, if only that makes a number of the cell.
    pub(super) fn read_or_other(self, cell: &str) -> Option<f64> {
        self.read(cell).or_else(|| if self == Self::Point { Self::Comma } else { Self::Point }.read(cell))
    }

    pub(super) fn read(self, cell: &str) -> Option<f64> {
        let [decimal, thousands] = self.marks();
        let plain = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
        if self == Self::Point
            && let Some(number) = plain(cell)
        {
            return Some(number);
        }
        let (sign, digits) = bare(cell)?;
        let (whole, fraction) = digits.split_once(decimal).unwrap_or((&digits, ""));
        let mut groups = whole.split(thousands);
        let first = groups.next()?;
        let is_grouped =
            (1..=3).contains(&first.len()) && !first.starts_with('0') && groups.all(|group| group.len() == 3);
        if whole.contains(thousands) && !is_grouped {
            return None;
        }
        let point = if fraction.is_empty() { "" } else { "." };
        let mut number = String::with_capacity(digits.len());
        number.extend(whole.split(thousands).chain([point, fraction]));
        Some(sign * plain(&number)?)
    }
}

pub(super) fn is_number(cell: &str) -> bool {
    Decimal::Point.read_or_other(cell).is_some()
}

/// `unit` is in lower case.
pub(super) fn metres_in(unit: &str) -> Option<f64> {
    Some(match unit {
        "m" | "metre" | "metres" | "meter" | "meters" => 1.0,
        "ft" | "feet" | "foot" | "'" | "′" => 0.3048,
        "yd" | "yards" => 0.9144,
        "mi" | "miles" => 1609.344,
        "km" | "kilometres" | "kilometers" => 1000.0,
        "dm" => 0.1,
        "cm" => 0.01,
        "mm" => 0.001,
        _ => return None,
    })
}

/// In metres. A unit after the number counts for more than the column's `unit`.
pub(super) fn length(cell: &str, decimal: Decimal, unit: f64) -> Option<f64> {
    let digits = cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '\'' || c == '′');
    match &cell[digits.len()..] {
        "" => Some(decimal.read_or_other(cell)? * unit),
        own => match metres_in(&own.to_lowercase()) {
            Some(unit) => Some(decimal.read_or_other(digits.trim_end())? * unit),
            None => Some(decimal.read_or_other(cell)? * unit),
        },
    }
}

/// The sign that a point of the compass gives, in a cell or a word of its own.
pub(super) fn hemisphere(word: &str) -> Option<f64> {
    let is_among = |names: [&str; 4]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    is_among(["n", "e", "north", "east"])
        .then_some(1.0)
        .or(is_among(["s", "w", "south", "west"]).then_some(-1.0))
}

/// A latitude or a longitude: one number, or degrees, minutes and perhaps seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Angle {
    pub(super) value: f64,
    /// From a letter before or after it.
    pub(super) hemisphere: Option<f64>,
    /// It has minutes, and so is in degrees whatever its heading says.
    pub(super) has_parts: bool,
}

impl Angle {
    pub(super) fn read(cell: &str, decimal: Decimal) -> Option<Self> {
        let cell = cell.trim_start_matches('\'');
        let unlettered = cell.trim_matches(|c: char| c.is_ascii_alphabetic());
        let hemisphere = match cell.len() - unlettered.len() {
            0 => None,
            count if cell.starts_with(unlettered) => Some(hemisphere(cell.get(cell.len() - count..)?)?),
            count => Some(hemisphere(cell.get(..count)?)?),
        };
        let digits = unlettered.trim();
        // A degree sign that was not Unicode has become U+FFFD.
        let is_mark = |c: char| c.is_whitespace() || "°º˚\u{fffd}'′’\"″”".contains(c);
        if let Some(value) = decimal.read_or_other(digits) {
            return Some(Self { value, hemisphere, has_parts: false });
        }
        let mut parts = digits.split(is_mark).filter(|part| !part.is_empty());
        let first = parts.next()?;
        let (mut value, mut has_parts) = (decimal.read_or_other(first)?.abs(), false);
        for unit in [60.0, 3600.0] {
            let Some(part) = parts.next() else { break };
            let part: f64 = part.replace(',', ".").parse().ok().filter(|part| (0.0..=60.0).contains(part))?;
            (value, has_parts) = (value + part / unit, true);
        }
        let is_whole = !has_parts || !first.contains(['.', ',']);
        let sign = if first.starts_with(['-', '−', '–']) { -1.0 } else { 1.0 };
        (is_whole && parts.next().is_none()).then_some(Self { value: sign * value, hemisphere, has_parts })
    }
}

/// What a spreadsheet or a logger puts where it has no value.
pub(super) fn is_blank(cell: &str) -> bool {
    ["", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"]
        .iter()
        .any(|word| cell.eq_ignore_ascii_case(word))
}

/// Such as `#DIV/0!`, `#N/A`, or the `####` of a column that was too narrow.
pub(super) fn is_formula_error(cell: &str) -> bool {
    let word =
        cell.strip_prefix('#').filter(|word| !word.contains(|c: char| c.is_lowercase() || c.is_whitespace()));
    word.is_some_and(|word| word.ends_with(['!', '?']) || word == "N/A" || word.starts_with("###"))
}

/// A cell's sign, and its digits without a unit, a point of the compass or spaces between thousands.
fn bare(cell: &str) -> Option<(f64, Cow<'_, str>)> {
    const COMPASS: [char; 4] = ['N', 'E', 'S', 'W'];
    let cell = cell.trim_start_matches('\'');
    // Accountants put a negative number in brackets.
    let bracketed = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let is_negative = bracketed.is_some() || cell.starts_with(['S', 'W']) || cell.ends_with(['S', 'W']);
    let cell = bracketed.unwrap_or(cell);
    let cell = cell.trim_matches(COMPASS).trim_end().trim_end_matches(['m', '°']).trim();
    let digits = cell.strip_prefix(['-', '−', '–', '+']).unwrap_or(cell);
    let sign = if is_negative || cell.starts_with(['-', '−', '–']) { -1.0 } else { 1.0 };
    digits.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == ',').then_some(())?;

    let is_spacer = |c: char| c.is_whitespace() || c == '\'' || c == '’';
    if !digits.contains(is_spacer) {
        return Some((sign, digits.into()));
    }
    let whole = digits.split(['.', ',']).next()?;
    let is_grouped = whole.split(is_spacer).skip(1).all(|group| group.len() == 3)
        && !digits[whole.len()..].contains(is_spacer);
    is_grouped.then(|| (sign, digits.replace(is_spacer, "").into()))
}

#[cfg(test)]
mod tests {
    use super::Decimal::{self, Comma, Point};
    use super::{Angle, length};

    #[test]
    fn angles_and_lengths_have_their_own_units() {
        for (cell, degrees) in [
            ("47°12'36.00\"N", 47.21),
            ("S 47 12.6", -47.21),
            ("-0°30'", -0.5),
            ("3\u{fffd}22'12,0\" w", -3.37),
            ("3.37\u{fffd}", 3.37),
        ] {
            let angle = Angle::read(cell, Point).unwrap();
            assert!((angle.value * angle.hemisphere.unwrap_or(1.0) - degrees).abs() < 1e-9, "{cell}");
        }
        for cell in ["47°72'", "47.1 12.5", "47.1 X", "N47.1E", "1 2 3 4", "north"] {
            assert_eq!(Angle::read(cell, Point), None, "{cell}");
        }
        let lengths = ["205.0 M", "100ft", "10", "9,5 m", "3 cats"].map(|cell| length(cell, Point, 2.0));
        assert_eq!(lengths, [Some(205.0), Some(30.48), Some(20.0), Some(9.5), None]);
    }

    #[test]
    fn a_number_is_read_as_its_writer_meant() {
        for (cell, mark, value) in [
            ("-12.5", Point, -12.5),
            ("−12,5", Comma, -12.5),
            ("1,234.5", Point, 1234.5),
            ("1.234,5", Comma, 1234.5),
            ("1\u{a0}234,5", Comma, 1234.5),
            ("1'234.5 m", Point, 1234.5),
            ("0,125", Comma, 0.125),
            ("1,5E+02", Comma, 150.0),
            ("46.7° W", Point, -46.7),
            ("(150.5)", Point, -150.5),
        ] {
            assert_eq!((Decimal::shown_by(cell), mark.read(cell)), (Some(mark), Some(value)), "{cell}");
        }
        assert_eq!(Decimal::shown_by("1,234"), None);
        for cell in ["", "inf", "1.5 2.5", "1,2,3", "--1", "50°20'10\"", "2024-01-02", "1e999"] {
            assert!(!super::is_number(cell), "{cell}");
        }
    }
}
