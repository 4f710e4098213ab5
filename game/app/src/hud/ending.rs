//! Says who has won a match that has no flag.

use hairpin_sim::Happening;
use hairpin_ui::t;
use hairpin_ui::theme::{ACCENT, TEXT};

use super::banners::Banner;
use super::{Followed, Hud};
use crate::ui::teams;

pub(super) fn banner(hud: &Hud, followed: &Followed) -> Option<Banner> {
    let (news, _) = hud.news().filter(|_| hud.is_ending())?;
    let board = &hud.frame.scoreboard;
    let why = t!("hud-ending", mode = hud.info.mode().id(), how = how(news.happening));
    if hud.info.is_qualifying() {
        let pole = board.standings.first().filter(|_| board.placed() > 0);
        let detail = pole.map(|pole| t!("hud-pole", name = hud.name_of(pole.car)).to_string());
        return Some(Banner::new(why, detail.unwrap_or_default(), ACCENT));
    }
    let has_won = hud.driver.is_some() && board.has_won(followed.place - 1);
    Some(match (board.leading_team(), board.standings.first().filter(|_| board.has_won(0))) {
        (Some(team), _) => {
            Banner::new(t!("hud-team-wins", team = teams::name(team)), why, teams::colour(team)).of_team(team)
        }
        (None, _) if board.teams.is_some() => Banner::new(t!("hud-draw"), why, TEXT),
        (None, Some(_)) if has_won => Banner::new(t!("hud-you-win"), why, ACCENT),
        (None, Some(winner)) => Banner::new(t!("hud-wins", name = hud.name_of(winner.car)), why, TEXT),
        (None, None) => Banner::new(why, "", TEXT),
    })
}

/// As translations spell it.
fn how(happening: Happening) -> &'static str {
    if happening == Happening::MatchWon { "won" } else { "time" }
}
