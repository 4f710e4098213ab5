//! Readers that keep a stream within the limits, and split it into lines.

use std::io::{self, BufRead, ErrorKind, Read, Seek, SeekFrom};

use crate::{ImportError, LineProblem, Progress};

/// The most of a file that is held at once: one line of a table, or one element's text.
pub(super) const MAX_PIECE_BYTES: usize = 32 << 20;

/// Tells of each byte read, and fails once the import is cancelled.
pub(super) struct Metered<'a, R> {
    pub(super) inner: R,
    pub(super) progress: &'a Progress,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.progress.is_cancelled() {
            return Err(io::Error::other("the import was cancelled"));
        }
        self.inner.read(buffer).inspect(|&count| self.progress.advance(count as u64))
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}

/// Fails with [`ErrorKind::FileTooLarge`] when it has used up the allowance.
pub(super) struct Limited<'a, R> {
    pub(super) inner: R,
    pub(super) allowance: &'a mut u64,
}

impl<R: Read> Read for Limited<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        *self.allowance = self.allowance.checked_sub(count as u64).ok_or(ErrorKind::FileTooLarge)?;
        Ok(count)
    }
}

/// Ends where a compressed stream breaks off, so that what came before is kept.
pub(super) struct UntilDamage<R> {
    inner: R,
    pub(super) is_damaged: bool,
}

impl<R> UntilDamage<R> {
    pub(super) fn new(inner: R) -> Self {
        Self { inner, is_damaged: false }
    }
}

impl<R: Read> Read for UntilDamage<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_damaged {
            return Ok(0);
        }
        self.inner.read(buffer).or_else(|error| {
            self.is_damaged = matches!(error.kind(), ErrorKind::UnexpectedEof | ErrorKind::InvalidInput);
            if self.is_damaged { Ok(0) } else { Err(error) }
        })
    }
}

/// Lines that end with CR, LF or both.
pub(super) struct TextLines<'a> {
    text: &'a mut dyn BufRead,
    line: Vec<u8>,
    number: usize,
    after_return: bool,
}

#[derive(Clone, Copy)]
pub(super) struct TextLine<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
    /// It has no line ending, so its writer may have been stopped in the middle of it.
    pub(super) is_unfinished: bool,
}

impl<'a> TextLines<'a> {
    pub(super) fn new(text: &'a mut dyn BufRead) -> Self {
        Self { text, line: Vec::new(), number: 0, after_return: false }
    }

    pub(super) fn next(&mut self) -> Result<Option<TextLine<'_>>, ImportError> {
        self.line.clear();
        self.number += 1;
        let is_unfinished = loop {
            let buffer = self.text.fill_buf()?;
            let Some(&first) = buffer.first() else { break true };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.text.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            self.line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.text.consume(used);
            if self.line.len() > MAX_PIECE_BYTES {
                let problem = LineProblem::TooLong { mib: MAX_PIECE_BYTES >> 20 };
                return Err(ImportError::Line { line: self.number, problem });
            }
            if end.is_some() {
                break false;
            }
        };
        // Old programs pad a file's end with these.
        let text = str::from_utf8(&self.line).unwrap_or_default().trim_end_matches(['\0', '\u{1a}']);
        Ok((!is_unfinished || !text.is_empty()).then_some(TextLine {
            number: self.number,
            text,
            is_unfinished,
        }))
    }
}
