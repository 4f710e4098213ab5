//! The player's replays. All that touches the disk is done on a thread of its own, one thing at a time.

mod folder;
#[cfg(test)]
pub(crate) mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use hairpin_render::Picture;
use hairpin_room::{Replay, ReplaySummary};
use hairpin_sim::{CarId, Millis};

use self::folder::Folder;
pub(crate) use self::folder::{MOST_RECENT, file_stem};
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
    /// The best lap of each car that was driven at the computer that recorded it.
    fn own_laps(&self) -> impl Iterator<Item = (CarId, Course, Millis)> {
        self.summary.iter().flat_map(|summary| {
            summary.rows().filter(|(_, car, _)| car.own).filter_map(|(result, _, model)| {
                let (track, car) = (summary.track.id.clone(), model.id.clone());
                Some((result.car(), Course { track, reverse: summary.reverse, car }, result.best_lap()?))
            })
        })
    }

    pub(crate) fn holds_a_record(&self, records: &Records) -> bool {
        self.own_laps().any(|(_, course, lap)| records.best(&course) == Some(lap))
    }
}

enum Order {
    Save(Arc<Replay>),
    SavePicture(String, Picture),
    Keep(PathBuf, bool),
    Delete(PathBuf),
    List,
    Heed(Records),
    Stop,
}

enum Report {
    Arrived(Arc<Replay>),
    Listed(Vec<Shelved>),
    News(News),
}

/// What the player should be told.
#[derive(Debug, PartialEq)]
pub(crate) enum News {
    Done(String),
    Problem(String),
}

/// Takes replays to the shelf, from any thread.
#[derive(Clone)]
pub(crate) struct Intake(Sender<Order>);

impl Intake {
    /// A later recording of the same run replaces the earlier.
    pub(crate) fn save(&self, replay: Arc<Replay>) {
        self.order(Order::Save(replay));
    }

    fn order(&self, order: Order) {
        // The shelf is gone only when the game is.
        let _ = self.0.send(order);
    }
}

/// Dropping it waits for all that it has been given to be written.
pub(crate) struct Shelf {
    intake: Intake,
    reports: Receiver<Report>,
    keeper: Option<JoinHandle<()>>,
    /// As the keeper last heard them.
    records: Records,
    /// The newest first. None until the folder has been read.
    pub(crate) replays: Option<Vec<Shelved>>,
    /// The last one that was recorded, even if it could not be written.
    pub(crate) latest: Option<Arc<Replay>>,
}

impl Shelf {
    /// With no `home` nothing is stored.
    pub(crate) fn open(home: Option<&Path>) -> Self {
        let ((orders, received), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let folder = home.map(Folder::new);
        let keeper = Some(thread::spawn(move || keep(folder.as_ref(), &received, &report)));
        let intake = Intake(orders);
        intake.order(Order::List);
        Self { intake, reports, keeper, records: Records::default(), replays: None, latest: None }
    }

    pub(crate) fn intake(&self) -> Intake {
        self.intake.clone()
    }

    /// Looks for files that the player has put there.
    pub(crate) fn refresh(&self) {
        self.intake.order(Order::List);
    }

    pub(crate) fn set_kept(&self, path: &Path, kept: bool) {
        self.intake.order(Order::Keep(path.to_owned(), kept));
    }

    pub(crate) fn delete(&self, path: &Path) {
        self.intake.order(Order::Delete(path.to_owned()));
    }

    pub(crate) fn save_picture(&self, stem: String, picture: Picture) {
        self.intake.order(Order::SavePicture(stem, picture));
    }

    /// The file and the car of the lap that is the record of a course.
    pub(crate) fn record_lap(&self, course: &Course, records: &Records) -> Option<(PathBuf, CarId)> {
        let record = records.best(course)?;
        self.replays.iter().flatten().find_map(|replay| {
            let (car, ..) = replay.own_laps().find(|(_, driven, lap)| driven == course && *lap == record)?;
            Some((replay.path.clone(), car))
        })
    }

    /// Call every frame.
    pub(crate) fn update(&mut self, records: &Records) -> Vec<News> {
        if *records != self.records {
            self.records = records.clone();
            self.intake.order(Order::Heed(records.clone()));
        }
        let mut news = Vec::new();
        for report in self.reports.try_iter() {
            match report {
                Report::Arrived(replay) => self.latest = Some(replay),
                Report::Listed(replays) => self.replays = Some(replays),
                Report::News(item) => news.push(item),
            }
        }
        news
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        self.intake.order(Order::Stop);
        let _ = self.keeper.take().map(JoinHandle::join);
    }
}

fn keep(folder: Option<&Folder>, orders: &Receiver<Order>, reports: &Sender<Report>) {
    let report = |report| _ = reports.send(report);
    let mut records = Records::default();
    // A full disk is told of once, and not after every race.
    let mut saving_fails = false;
    for order in orders {
        if let Order::Save(replay) = &order {
            report(Report::Arrived(replay.clone()));
        }
        let outcome = match (order, folder) {
            (Order::Stop, _) => return,
            (Order::Heed(new), _) => {
                records = new;
                continue;
            }
            (Order::SavePicture(..), None) => Err("There is no folder to save the picture in.".to_owned()),
            (Order::List, _) | (_, None) => Ok(()),
            (Order::Save(replay), Some(folder)) => {
                let saved = folder.save(&replay, &records);
                if std::mem::replace(&mut saving_fails, saved.is_err()) { Ok(()) } else { saved }
            }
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
