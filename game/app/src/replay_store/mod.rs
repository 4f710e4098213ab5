//! The player's replays. They are listed, moved and pruned on a thread of its own, one thing at a time.

mod folder;
#[cfg(test)]
pub(crate) mod tests;
mod verification;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use hairpin_render::Picture;
use hairpin_room::{Destination, RecordedLap, ReplaySummary, ReplayWriter, Written};
use hairpin_sim::Millis;
use hairpin_ui::t;

use self::folder::Folder;
pub(crate) use self::folder::MOST_RECENT;
pub(crate) use self::verification::Verification;
use crate::settings::{Course, Records};
use crate::wording::Worded;

/// A replay's file.
#[derive(Clone, Debug)]
pub(crate) struct ReplayFile {
    pub(crate) path: PathBuf,
    /// It is never pruned.
    pub(crate) kept: bool,
    /// Or why it cannot be read.
    pub(crate) summary: Result<ReplaySummary, String>,
}

impl ReplayFile {
    /// The best laps that were driven at the computer that recorded it.
    fn own_laps(&self) -> impl Iterator<Item = (Course, &RecordedLap)> {
        self.summary.iter().flat_map(|summary| {
            summary.best_laps.iter().filter(|lap| lap.own).filter_map(|lap| {
                let (track, car) = (summary.track.id.clone(), summary.model_of(lap)?.id.clone());
                Some((
                    Course { track, reverse: summary.reverse, car, wet: summary.weather.sets_wet_times() },
                    lap,
                ))
            })
        })
    }

    pub(crate) fn holds_a_record(&self, records: &Records) -> bool {
        self.own_laps().any(|(course, lap)| records.has(&course, lap.time()))
    }
}

enum Task {
    Recorded(Written),
    SavePicture(String, Picture),
    Keep(PathBuf, bool),
    Delete(PathBuf),
    List,
    SetRecords(Records),
    Stop,
}

enum Report {
    Listed(Vec<ReplayFile>),
    News(News),
    Picture(SavedPicture),
}

/// A picture that is on the disk, and its pixels.
pub(crate) struct SavedPicture {
    pub(crate) path: PathBuf,
    pub(crate) picture: Picture,
}

/// What the player should be told.
#[derive(Debug, PartialEq)]
pub(crate) enum News {
    Done(String),
    Problem(String),
}

/// Dropping it waits for all that it has been given to be written.
pub(crate) struct ReplayStore {
    /// Records to the store, from any thread.
    pub(crate) writer: ReplayWriter,
    tasks: Sender<Task>,
    reports: Receiver<Report>,
    worker: Option<JoinHandle<()>>,
    /// The copy that was last sent to the worker, which prunes no replay that holds one.
    records: Records,
    /// The newest first. None until the folder has been read.
    pub(crate) files: Option<Vec<ReplayFile>>,
    /// The latest, until the screen that asked for it takes it.
    pub(crate) saved_picture: Option<SavedPicture>,
}

impl ReplayStore {
    /// With no `home` only the latest recording is kept, until the game ends.
    pub(crate) fn open(home: Option<&Path>) -> Self {
        let ((tasks, received), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let (folder, recorded) = (home.map(Folder::new), tasks.clone());
        let destination =
            folder.as_ref().map_or(Destination::Temporary, |it| Destination::Folder(it.recent.clone()));
        let writer =
            ReplayWriter::new(destination, move |written| _ = recorded.send(Task::Recorded(written)));
        let worker = Some(thread::spawn(move || work(folder.as_ref(), &received, &report)));
        let records = Records::default();
        let store = Self { writer, tasks, reports, worker, records, files: None, saved_picture: None };
        store.refresh();
        store
    }

    fn send(&self, task: Task) {
        // The worker ends only when the store is dropped.
        let _ = self.tasks.send(task);
    }

    /// Looks for files that the player has put there.
    pub(crate) fn refresh(&self) {
        self.send(Task::List);
    }

    pub(crate) fn set_kept(&self, path: &Path, kept: bool) {
        self.send(Task::Keep(path.to_owned(), kept));
    }

    pub(crate) fn delete(&self, path: &Path) {
        self.send(Task::Delete(path.to_owned()));
    }

    pub(crate) fn save_picture(&self, stem: String, picture: Picture) {
        self.send(Task::SavePicture(stem, picture));
    }

    /// The file of a lap that was driven here in that time, and the lap in it. A change of host can take a race back
    /// to just before the line, and its replay then has the lap only as it ended the second time.
    pub(crate) fn find_lap(&self, course: &Course, time: Millis) -> Option<(PathBuf, RecordedLap)> {
        const RETAKEN_WITHIN: u32 = 1000;
        let laps =
            self.files.iter().flatten().flat_map(|replay| replay.own_laps().map(move |lap| (replay, lap)));
        let slower = laps.filter_map(|(replay, (driven, lap))| {
            let lost = lap
                .time()
                .0
                .checked_sub(time.0)
                .filter(|lost| *lost <= RETAKEN_WITHIN && self.records.is_same_course(&driven, course))?;
            Some((lost, replay, lap))
        });
        slower.min_by_key(|(lost, ..)| *lost).map(|(_, replay, lap)| (replay.path.clone(), lap.clone()))
    }

    /// Call every frame.
    pub(crate) fn update(&mut self, records: &Records) -> Vec<News> {
        if *records != self.records {
            self.records = records.clone();
            self.send(Task::SetRecords(records.clone()));
        }
        let mut news = Vec::new();
        for report in self.reports.try_iter() {
            match report {
                Report::Listed(replays) => self.files = Some(replays),
                Report::News(item) => news.push(item),
                Report::Picture(saved) => self.saved_picture = Some(saved),
            }
        }
        news
    }
}

impl Drop for ReplayStore {
    fn drop(&mut self) {
        self.writer.wait();
        self.send(Task::Stop);
        let _ = self.worker.take().map(JoinHandle::join);
    }
}

fn work(folder: Option<&Folder>, tasks: &Receiver<Task>, reports: &Sender<Report>) {
    let report = |report| _ = reports.send(report);
    let mut records = Records::default();
    // A full disk is told of once, and not after every race.
    let mut failure: Option<io::ErrorKind> = None;
    for task in tasks {
        let outcome = match (task, folder) {
            (Task::Stop, _) => return,
            (Task::SetRecords(new), _) => {
                records = new;
                continue;
            }
            (Task::SavePicture(..), None) => Err(t!("store-no-picture-folder").into()),
            (Task::List, _) | (_, None) => Ok(()),
            (Task::Recorded(Written::Closed(path)), Some(folder)) => {
                folder.prune(&path, &records);
                Ok(())
            }
            (Task::Recorded(Written::Failed(cause)), Some(folder)) => match failure.replace(cause.kind()) {
                Some(earlier) if earlier == cause.kind() => Ok(()),
                _ => Err(t!("store-cannot-record", folder = folder.recent.display(), cause = cause.worded())
                    .into()),
            },
            (Task::SavePicture(stem, picture), Some(folder)) => {
                folder.save_picture(&stem, &picture).map(|path| {
                    report(Report::News(News::Done(saved(&path))));
                    report(Report::Picture(SavedPicture { path, picture }));
                })
            }
            (Task::Keep(path, kept), Some(folder)) => folder.set_kept(&path, kept),
            (Task::Delete(path), Some(_)) => folder::delete(&path),
        };
        if let Err(problem) = outcome {
            tracing::warn!("{problem}");
            report(Report::News(News::Problem(problem)));
        }
        report(Report::Listed(folder.map(Folder::list).unwrap_or_default()));
    }
}

/// The name comes first, since a long path is cut short.
fn saved(path: &Path) -> String {
    let (file, folder) =
        (path.file_name().unwrap_or_default().display(), path.parent().unwrap_or(path).display());
    t!("store-saved", file, folder).into()
}
