//! Splits a line of a table into cells.

use std::io::{Cursor, SeekFrom};

use csv::{ByteRecord, Position, Reader, ReaderBuilder};

/// Of a row. What is further to the right is not looked at.
const MOST_CELLS: usize = 5000;
const MOST_BYTES: usize = 1 << 20;

/// It works line by line, so that a stray quotation mark cannot swallow the rows after it.
pub(super) struct Splitter {
    /// A space stands for any run of white space.
    delimiter: u8,
    /// One serves for every line, since making it costs as much as reading many.
    reader: Reader<Cursor<Vec<u8>>>,
    cells: ByteRecord,
}

impl Splitter {
    pub(super) fn new(delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        let reader =
            builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(Cursor::default());
        Self { delimiter, reader, cells: ByteRecord::new() }
    }

    pub(super) fn split(&mut self, line: &str) -> Cells<'_> {
        let line = &line[..line.floor_char_boundary(MOST_BYTES)];
        self.cells.clear();
        if self.delimiter == b' ' {
            line.split_whitespace().take(MOST_CELLS).for_each(|cell| self.cells.push_field(cell.as_bytes()));
        } else if self.reader.seek_raw(SeekFrom::Start(0), Position::new()).is_ok() {
            let source = self.reader.get_mut().get_mut();
            source.clear();
            source.extend_from_slice(line.as_bytes());
            source.push(b'\n');
            // Bytes in memory cannot fail to be read.
            _ = self.reader.read_byte_record(&mut self.cells);
        }
        Cells(&self.cells)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Cells<'a>(&'a ByteRecord);

impl<'a> Cells<'a> {
    pub(super) fn len(self) -> usize {
        self.0.len().min(MOST_CELLS)
    }

    /// Empty if there is none. Some loggers pad their cells with zero bytes.
    pub(super) fn get(self, index: usize) -> &'a str {
        let cell = str::from_utf8(self.0.get(index).unwrap_or_default()).unwrap_or_default();
        let cell = cell.trim_matches(|c: char| c.is_whitespace() || c == '\0');
        // After a space, the marks round a cell are not taken for quotation.
        cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.len()).map(move |index| self.get(index))
    }
}
