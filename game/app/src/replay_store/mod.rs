//! The player's replays. They are listed, moved and pruned on a thread of its own, one thing at a time.

mod folder;
#[cfg(test)]
pub(crate) mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use hairpin_render::Picture;
use hairpin_room::{Destination, RecordedLap, ReplaySummary, ReplayWriter, Written};
use hairpin_sim::Millis;

use self::folder::Folder;
pub(crate) use self::folder::MOST_RECENT;
use crate::settings::{Course, Records};

/// A replay's file.
#[derive(Clone, Debug)]
pub(crate) struct Shelved {
    pub(crate) path: PathBuf,
    /// It is never pruned.
    pub(crate) kept: bool,
    /// Or why it cannot be read.
    pub(crate) summary: Result<ReplaySummary, String>,
}

impl Shelved {
    /// The best laps that were driven at the computer that recorded it.
    fn own_laps(&self) -> impl Iterator<Item = (Course, &RecordedLap)> {
        self.summary.iter().flat_map(|summary| {
            summary.best_laps.iter().filter(|lap| lap.own).filter_map(|lap| {
                let (track, car) = (summary.track.id.clone(), summary.model_of(lap)?.id.clone());
                Some((Course { track, reverse: summary.reverse, car }, lap))
            })
        })
    }

    pub(crate) fn holds_a_record(&self, records: &Records) -> bool {
        self.own_laps().any(|(course, lap)| records.has(&course, lap.time()))
    }
}

enum Order {
    Recorded(Written),
    SavePicture(String, Picture),
    Keep(PathBuf, bool),
    Delete(PathBuf),
    List,
    Heed(Records),
    Stop,
}

enum Report {
    Listed(Vec<Shelved>),
    News(News),
}

/// What the player should be told.
#[derive(Debug, PartialEq)]
pub(crate) enum News {
    Done(String),
    Problem(String),
}

/// Dropping it waits for all that it has been given to be written.
pub(crate) struct Shelf {
    /// Records to the shelf, from any thread.
    pub(crate) writer: ReplayWriter,
    orders: Sender<Order>,
    reports: Receiver<Report>,
    keeper: Option<JoinHandle<()>>,
    /// As the keeper last heard them.
    records: Records,
    /// The newest first. None until the folder has been read.
    pub(crate) replays: Option<Vec<Shelved>>,
}

impl Shelf {
    /// With no `home` only the latest recording is kept, until the game ends.
    pub(crate) fn open(home: Option<&Path>) -> Self {
        let ((orders, received), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let (folder, recorded) = (home.map(Folder::new), orders.clone());
        let destination =
            folder.as_ref().map_or(Destination::Temporary, |it| Destination::Folder(it.recent.clone()));
        let writer =
            ReplayWriter::new(destination, move |written| _ = recorded.send(Order::Recorded(written)));
        let keeper = Some(thread::spawn(move || keep(folder.as_ref(), &received, &report)));
        let shelf = Self { writer, orders, reports, keeper, records: Records::default(), replays: None };
        shelf.refresh();
        shelf
    }

    fn order(&self, order: Order) {
        // The keeper is gone only when the game is.
        let _ = self.orders.send(order);
    }

    /// Looks for files that the player has put there.
    pub(crate) fn refresh(&self) {
        self.order(Order::List);
    }

    pub(crate) fn set_kept(&self, path: &Path, kept: bool) {
        self.order(Order::Keep(path.to_owned(), kept));
    }

    pub(crate) fn delete(&self, path: &Path) {
        self.order(Order::Delete(path.to_owned()));
    }

    pub(crate) fn save_picture(&self, stem: String, picture: Picture) {
        self.order(Order::SavePicture(stem, picture));
    }

    /// The file of a lap that was driven here in that time, and the lap in it. A change of host can take a race back
    /// to just before the line, and its replay then has the lap only as it ended the second time.
    pub(crate) fn find_lap(&self, course: &Course, time: Millis) -> Option<(PathBuf, RecordedLap)> {
        const RETAKEN_WITHIN: u32 = 1000;
        let laps =
            self.replays.iter().flatten().flat_map(|replay| replay.own_laps().map(move |lap| (replay, lap)));
        let slower = laps.filter_map(|(replay, (driven, lap))| {
            let lost = lap
                .time()
                .0
                .checked_sub(time.0)
                .filter(|lost| *lost <= RETAKEN_WITHIN && driven == *course)?;
            Some((lost, replay, lap))
        });
        slower.min_by_key(|(lost, ..)| *lost).map(|(_, replay, lap)| (replay.path.clone(), lap.clone()))
    }

    /// Call every frame.
    pub(crate) fn update(&mut self, records: &Records) -> Vec<News> {
        if *records != self.records {
            self.records = records.clone();
            self.order(Order::Heed(records.clone()));
        }
        let mut news = Vec::new();
        for report in self.reports.try_iter() {
            match report {
                Report::Listed(replays) => self.replays = Some(replays),
                Report::News(item) => news.push(item),
            }
        }
        news
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        self.writer.wait();
        self.order(Order::Stop);
        let _ = self.keeper.take().map(JoinHandle::join);
    }
}

fn keep(folder: Option<&Folder>, orders: &Receiver<Order>, reports: &Sender<Report>) {
    let report = |report| _ = reports.send(report);
    let mut records = Records::default();
    // A full disk is told of once, and not after every race.
    let mut failure: Option<io::ErrorKind> = None;
    for order in orders {
        let outcome = match (order, folder) {
            (Order::Stop, _) => return,
            (Order::Heed(new), _) => {
                records = new;
                continue;
            }
            (Order::SavePicture(..), None) => Err("There is no folder to save the picture in.".to_owned()),
            (Order::List, _) | (_, None) => Ok(()),
            (Order::Recorded(Written::Closed(path)), Some(folder)) => {
                folder.prune(&path, &records);
                Ok(())
            }
            (Order::Recorded(Written::Failed(cause)), Some(folder)) => match failure.replace(cause.kind()) {
                Some(earlier) if earlier == cause.kind() => Ok(()),
                _ => Err(format!("The replay cannot be written to {}: {cause}.", folder.recent.display())),
            },
            (Order::SavePicture(stem, picture), Some(folder)) => folder
                .save_picture(&stem, &picture)
                .map(|path| report(Report::News(News::Done(saved(&path))))),
            (Order::Keep(path, kept), Some(folder)) => folder.set_kept(&path, kept),
            (Order::Delete(path), Some(_)) => folder::delete(&path),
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
    format!(
        "Saved {} in {}",
        path.file_name().unwrap_or_default().display(),
        path.parent().unwrap_or(path).display()
    )
}
