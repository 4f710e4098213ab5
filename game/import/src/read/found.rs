//! What the readers have found in a file so far.

use super::globe;
use crate::line::{Fix, Line, Origin};
use crate::{Change, ImportError, LineProblem, MAX_POINTS};

#[derive(Default)]
pub(super) struct Found {
    /// In longitude and latitude.
    lines: Vec<Line>,
    lines_in_metres: Vec<Line>,
    /// A file that has only single points, as some loggers write, means the line through them.
    points: Vec<Fix>,
    /// For the lines that have no name.
    pub(super) title: Option<String>,
    /// Of [`MAX_POINTS`].
    used: usize,
    notes: Vec<Change>,
    skipped: Skipped,
}

/// The rows or points that could not be read.
#[derive(Default)]
pub(super) struct Skipped {
    pub(super) count: usize,
    /// Its line, and what is wrong with it.
    pub(super) first: Option<(usize, LineProblem)>,
}

impl Skipped {
    pub(super) fn add(&mut self, line: usize, problem: impl FnOnce() -> LineProblem) {
        self.count += 1;
        self.first.get_or_insert_with(|| (line, problem()));
    }

    pub(super) fn append(&mut self, later: Self) {
        self.count += later.count;
        self.first = self.first.take().or(later.first);
    }
}

impl Found {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty() && self.lines_in_metres.is_empty() && self.points.is_empty()
    }

    /// Nothing more will be kept, so a reader may stop.
    pub(super) fn is_full(&self) -> bool {
        self.used >= MAX_POINTS
    }

    /// Adds a point to a line that is being read, if there is room.
    pub(super) fn push(&mut self, fixes: &mut Vec<Fix>, fix: Fix) {
        if !self.is_full() {
            self.used += 1;
            fixes.push(fix);
        }
    }

    /// The same for a log, which may have a hundred points a second, and repeats each until it has the next.
    pub(super) fn log(&mut self, fixes: &mut Vec<Fix>, fix: Fix) {
        // About a metre, in degrees or in what can only be metres.
        let closest = if fix.at.abs().max_element() <= 360.0 { 1e-5 } else { 1.0 };
        match fixes.last_mut() {
            Some(last) if (last.at - fix.at).abs().max_element() < closest => {
                last.height = last.height.or(fix.height);
            }
            _ => self.push(fixes, fix),
        }
    }

    pub(super) fn add_point(&mut self, fix: Fix) {
        if self.points.len() < MAX_POINTS {
            self.points.push(fix);
        }
    }

    pub(super) fn add_line(&mut self, line: Line) {
        /// A line takes as much memory as so many points.
        const OVERHEAD: usize = 4;
        if line.fixes.len() > 1 {
            self.used += OVERHEAD;
            self.lines.push(line);
        } else {
            line.fixes.into_iter().for_each(|fix| self.add_point(fix));
        }
    }

    /// For a line that is already (x, z).
    pub(super) fn add_line_in_metres(&mut self, line: Line) {
        self.lines_in_metres.push(line);
    }

    pub(super) fn note(&mut self, note: Change) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn skipped(&mut self) -> &mut Skipped {
        &mut self.skipped
    }

    pub(super) fn finish(mut self) -> Result<(Vec<Line>, Vec<Change>), ImportError> {
        if self.lines.is_empty() && self.lines_in_metres.is_empty() {
            self.used = self.points.len();
            self.lines.push(Line::new(None, std::mem::take(&mut self.points), Origin::Unknown));
        }
        let sizes = || self.lines.iter().chain(&self.lines_in_metres).map(|line| line.fixes.len());
        if self.is_full() {
            // The laps of a recording repeat, but any part of a map may be the one that is needed.
            if sizes().filter(|&size| size > 1000).sum::<usize>() < MAX_POINTS / 3 {
                return Err(ImportError::TooManyPoints);
            }
            self.notes.push(Change::UsedOnlyStart);
        }
        if let Some((line, problem)) = self.skipped.first {
            if self.skipped.count > 2 * self.used || self.used < 3 {
                return Err(ImportError::Line { line, problem });
            }
            self.notes.insert(0, Change::Skipped { count: self.skipped.count, line, problem });
        }
        let mut lines = globe::project(self.lines)?;
        lines.append(&mut self.lines_in_metres);
        for line in lines.iter_mut().filter(|line| line.name.is_none()) {
            line.name = Line::new(self.title.as_deref(), Vec::new(), Origin::Unknown).name;
        }
        Ok((lines, self.notes))
    }
}
