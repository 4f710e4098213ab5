//! The HUD of a match of rounds: a race's, with everyone's points and who can win the match.

use egui::{Color32, Rect, Ui, vec2};
use hairpin_sim::{CarId, Happening, Standing};
use hairpin_ui::layout::Cut;
use hairpin_ui::shapes;
use hairpin_ui::t;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, ACCENT, BAD, GOOD, INK, TEXT};

use super::{ModeHud, Tally};
use crate::hud::banners::Banner;
use crate::hud::clock::Note;
use crate::hud::{Followed, Hud, signs, standings};
use crate::ui::figures;

pub(super) struct Rounds;

/// Whether winning a round would win it the match.
fn is_finalist(hud: &Hud, standing: &Standing) -> bool {
    standing.score >= Some(hud.info.race.rules().target.into())
}

fn gained(hud: &Hud, car: CarId) -> u32 {
    hud.status_of(car).gained
}

impl ModeHud for Rounds {
    fn tally(&self, hud: &Hud, _: &Followed) -> Option<Tally> {
        Some(Tally { name: t!("hud-round"), count: hud.frame.status.round.into() })
    }

    fn row_end(&self, ui: &Ui, row: &mut Rect, hud: &Hud, standing: &Standing, colour: Color32) {
        let gain = gained(hud, standing.car);
        if gain > 0 {
            let tab = Rect::from_min_size(row.right_top() + vec2(7.0, 0.0), vec2(46.0, row.height()));
            shapes::plate(ui, tab, GOOD);
            text(t!("hud-gained", points = gain), theme::STRONG.sized(14.0)).colour(INK).centre(ui, tab);
        }
        standings::score_or_gap(ui, row, hud, standing, colour);
        if is_finalist(hud, standing) {
            signs::star(ui, row.cut_right(18.0).center(), 16.0);
        }
    }

    fn note(&self, hud: &Hud, followed: &Followed) -> Option<Note> {
        let standings = &hud.frame.scoreboard.standings;
        let finalists =
            Vec::from_iter(standings.iter().filter(|it| it.outcome.is_racing() && is_finalist(hud, it)));
        let note = match finalists[..] {
            _ if hud.is_ending() => return None,
            [] => {
                return Some(Note::new(t!("hud-round-target", points = hud.info.race.rules().target), TEXT));
            }
            _ if hud.driver.is_some() && is_finalist(hud, followed.standing) => {
                Note::new(t!("hud-win-a-round"), ACCENT)
            }
            [only] if hud.driver.is_none() => {
                Note::new(t!("hud-finalist", name = hud.name_of(only.car)), ACCENT)
            }
            [only] if only.team.is_some() && only.team == followed.standing.team => {
                Note::new(t!("hud-help-finalist", name = hud.name_of(only.car)), GOOD)
            }
            [only] => Note::new(t!("hud-stop-finalist", name = hud.name_of(only.car)), BAD),
            _ => Note::new(t!("hud-finalists", drivers = finalists.len()), ACCENT),
        };
        Some(note.with(signs::star))
    }

    fn banner(&self, hud: &Hud, followed: &Followed) -> Option<Banner> {
        let round = hud.frame.status.round;
        if let Some((news, _)) =
            hud.news().filter(|(news, _)| hud.is_stopped() && news.happening == Happening::RoundWon)
        {
            let (headline, colour) = match news.car {
                Some(car) if hud.is_own(car) => (t!("hud-you-win-round", round), ACCENT),
                Some(car) => (t!("hud-wins-round", name = hud.name_of(car), round), TEXT),
                None => (t!("hud-nobody-finished"), TEXT),
            };
            let detail = match gained(hud, hud.followed) {
                _ if hud.driver.is_none() => String::new(),
                0 => t!("hud-no-points").into(),
                points if is_finalist(hud, followed.standing) => t!("hud-points-to-final", points).into(),
                points => t!("hud-points-gained", points).into(),
            };
            return Some(Banner::new(headline, detail, colour));
        }
        let progress = followed.progress;
        progress
            .finished
            .then(|| Banner::new(figures::ordinal(followed.place), progress.race_time.to_string(), ACCENT))
    }

    fn times_laps(&self, _: &Hud) -> bool {
        true
    }
}
