//! Numbers as people and spreadsheets write them.

use std::borrow::Cow;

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

    pub(super) fn read(self, cell: &str) -> Option<f64> {
        let [decimal, thousands] = self.marks();
        let plain = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
        if let Some(number) = plain(cell).filter(|_| self == Self::Point) {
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
        Some(sign * plain(&format!("{}{point}{fraction}", whole.replace(thousands, "")))?)
    }
}

pub(super) fn is_number(cell: &str) -> bool {
    Decimal::Point.read(cell).or_else(|| Decimal::Comma.read(cell)).is_some()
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
    let is_south_or_west = cell.starts_with(['S', 'W']) || cell.ends_with(['S', 'W']);
    let cell = cell.trim_matches(COMPASS).trim_end().trim_end_matches(['m', '°']).trim();
    let digits = cell.strip_prefix(['-', '−', '–', '+']).unwrap_or(cell);
    let sign = if is_south_or_west || cell.starts_with(['-', '−', '–']) { -1.0 } else { 1.0 };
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
        ] {
            assert_eq!((Decimal::shown_by(cell), mark.read(cell)), (Some(mark), Some(value)), "{cell}");
        }
        assert_eq!(Decimal::shown_by("1,234"), None);
        for cell in ["", "inf", "1.5 2.5", "1,2,3", "--1", "50°20'10\"", "2024-01-02", "1e999"] {
            assert!(!super::is_number(cell), "{cell}");
        }
    }
}
