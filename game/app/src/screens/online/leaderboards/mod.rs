//! A master's leaderboards: the best laps of each track and car, the ratings, and a record's ghost to race.

pub(crate) mod view;

use std::time::{Duration, Instant};

use egui::Ui;
use hairpin_room::leaderboard::{LeaderboardClient, LeaderboardError, ListedBoard, Page, RATINGS};
use hairpin_room::{Ghost, PublicKey};

use self::view::{Action, View};
use crate::flow::{Context, FrameInfo, Screen, Transition, TrialChoice};
use crate::job::Job;
use crate::screens::TrialSetup;
use crate::wording::Worded;

const REFRESH_INTERVAL: Duration = Duration::from_secs(5);

/// The boards, and one table with its page.
type Fetched = Result<(Vec<ListedBoard>, String, Page), LeaderboardError>;

pub(super) struct Leaderboards {
    client: LeaderboardClient,
    player: PublicKey,
    /// None until the master has answered.
    boards: Option<Vec<ListedBoard>>,
    /// A board's key or [`RATINGS`]. At first it is None, for the board that has the most drivers.
    chosen: Option<String>,
    page: Option<Page>,
    /// Why the last fetch failed, and why the ghost did not come.
    problem: Option<String>,
    ghost_problem: Option<String>,
    fetching: Option<Job<Fetched>>,
    /// None if the next fetch is due at once.
    fetched_at: Option<Instant>,
    ghost: Option<Job<Result<Ghost, LeaderboardError>>>,
}

impl Leaderboards {
    pub(super) fn new(master: &str, cx: &Context) -> Self {
        let known = cx.settings().network.masters.identity(master);
        Self {
            client: LeaderboardClient { master: master.to_owned(), known, bind: cx.room_config.bind },
            player: cx.room_config.identity.public_key(),
            boards: None,
            chosen: None,
            page: None,
            problem: None,
            ghost_problem: None,
            fetching: None,
            fetched_at: None,
            ghost: None,
        }
    }

    /// Asks for the boards too, unless they are `known`.
    fn fetch(&mut self, known: Option<Vec<ListedBoard>>) {
        let (client, chosen, player) = (self.client.clone(), self.chosen.clone(), self.player);
        self.fetching = Some(Job::start(move || {
            let boards = known.map_or_else(|| client.boards(), Ok)?;
            let table =
                chosen.or_else(|| Some(boards.first()?.board.key.clone())).unwrap_or(RATINGS.to_owned());
            let page = client.page(&table, player)?;
            Ok((boards, table, page))
        }));
    }

    fn keep_fresh(&mut self, now: Instant) {
        match self.fetching.as_ref().map(Job::take) {
            Some(Some(fetched)) => {
                (self.fetching, self.fetched_at) = (None, Some(now));
                self.problem = fetched.as_ref().err().map(Worded::worded);
                if let Ok((mut boards, table, page)) = fetched {
                    // An order that stays as it is while people set times, so that no row moves under the pointer.
                    boards
                        .sort_by_cached_key(|listed| (view::names(&listed.board), listed.board.key.clone()));
                    (self.boards, self.chosen, self.page) = (Some(boards), Some(table), Some(page));
                }
            }
            None if self.fetched_at.is_none_or(|then| now - then >= REFRESH_INTERVAL) => self.fetch(None),
            _ => {}
        }
    }
}

impl Screen for Leaderboards {
    fn name(&self) -> &'static str {
        "leaderboards"
    }

    fn update(&mut self, cx: &mut Context, frame: &FrameInfo, is_top: bool) -> Transition {
        if !is_top {
            self.ghost = None;
            return Transition::Stay;
        }
        self.keep_fresh(frame.now);
        let Some(ghost) = self.ghost.as_ref().and_then(Job::take) else { return Transition::Stay };
        self.ghost = None;
        match ghost {
            Ok(ghost) => return Transition::push(TrialSetup::new(TrialChoice::against_record(ghost), cx)),
            Err(error) => self.ghost_problem = Some(error.worded()),
        }
        Transition::Stay
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Context, frame: &FrameInfo) -> Transition {
        let view = View {
            master: &self.client.master,
            boards: self.boards.as_deref(),
            chosen: self.chosen.as_deref().unwrap_or(RATINGS),
            page: self.page.as_ref(),
            problem: self.problem.as_deref().or(self.ghost_problem.as_deref()),
            awaits_ghost: self.ghost.is_some(),
            now: frame.date,
        };
        match view.show(ui) {
            Some(Action::Choose(table)) if Some(&table) != self.chosen.as_ref() => {
                (self.chosen, self.page, self.ghost) = (Some(table), None, None);
                (self.problem, self.ghost_problem) = (None, None);
                self.fetch(self.boards.clone());
            }
            Some(Action::RaceGhost) if self.ghost.is_none() => {
                let (client, board) = (self.client.clone(), self.chosen.clone().unwrap_or_default());
                (self.ghost, self.ghost_problem) = (Some(Job::start(move || client.ghost(&board))), None);
            }
            Some(Action::Back) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }
}
