//! Tag's HUD: who has the crown, where it is, and for how long each has had it.

use egui::{Color32, Rect, Ui, vec2};
use glam::Vec3;
use hairpin_sim::{CarId, Happening, Standing};
use hairpin_ui::layout::Cut;
use hairpin_ui::t;
use hairpin_ui::theme::{ACCENT, BAD, GOOD, INK, TEXT};

use super::{ModeHud, Tally};
use crate::hud::banners::Banner;
use crate::hud::clock::Note;
use crate::hud::{Followed, Hud, pointer, signs, standings};
use crate::ui::outline::Map;

const BANNER_SECONDS: f32 = 1.6;

pub(super) struct Tag;

fn crown_place(hud: &Hud) -> Option<Vec3> {
    match hud.frame.status.crown {
        Some(wearer) => Some(hud.frame.car(wearer)?.1.position),
        None => Some(hud.info.track.arena()?.pitch().spot),
    }
}

fn is_a_team_mate(hud: &Hud, followed: &Followed, car: CarId) -> bool {
    let team = hud.frame.entrants.get(car.index()).and_then(|entrant| entrant.team);
    team.is_some() && team == followed.entrant.team
}

impl ModeHud for Tag {
    fn tally(&self, _: &Hud, followed: &Followed) -> Option<Tally> {
        Some(Tally { name: t!("hud-seconds"), count: followed.standing.score.unwrap_or(0) })
    }

    fn row_end(&self, ui: &Ui, row: &mut Rect, hud: &Hud, standing: &Standing, colour: Color32) {
        standings::figure(ui, row, t!("hud-seconds-short", seconds = standing.score.unwrap_or(0)), colour);
        if hud.frame.status.crown == Some(standing.car) {
            signs::crown(ui, row.cut_right(20.0).center(), 16.0);
        }
    }

    fn on_map(&self, ui: &Ui, map: &Map, hud: &Hud) {
        if let Some(place) = crown_place(hud) {
            let lift = if hud.frame.status.crown.is_some() { 12.0 } else { 0.0 };
            signs::crown(ui, map.place(place) - vec2(0.0, lift), 18.0);
        }
    }

    fn note(&self, hud: &Hud, followed: &Followed) -> Option<Note> {
        let is_safe = hud.frame.status.is_crown_safe;
        let note = match hud.frame.status.crown {
            _ if hud.is_ending() => return None,
            None => Note::new(t!("hud-fetch-the-crown"), TEXT),
            Some(car) if hud.is_own(car) && is_safe => Note::new(t!("hud-your-head-start"), GOOD),
            Some(car) if hud.is_own(car) => Note::new(t!("hud-keep-away"), ACCENT),
            Some(car) if hud.driver.is_some() && is_a_team_mate(hud, followed, car) => {
                Note::new(t!("hud-guard", name = hud.name_of(car)), GOOD)
            }
            Some(car) if is_safe => Note::new(t!("hud-head-start", name = hud.name_of(car)), TEXT),
            Some(car) if hud.driver.is_some() => Note::new(t!("hud-catch", name = hud.name_of(car)), TEXT),
            Some(car) => Note::new(t!("hud-has-the-crown", name = hud.name_of(car)), TEXT),
        };
        Some(note.with(signs::crown))
    }

    fn banner(&self, hud: &Hud, _: &Followed) -> Option<Banner> {
        let (news, age) = hud.news().filter(|(news, _)| news.happening == Happening::CrownTaken)?;
        let taker = news.car?;
        let banner = match news.other {
            _ if hud.is_own(taker) => Banner::new(t!("hud-crown-is-yours"), "", ACCENT),
            Some(loser) if hud.is_own(loser) => {
                Banner::new(t!("hud-crown-lost"), t!("hud-has-the-crown", name = hud.name_of(taker)), BAD)
            }
            _ => return None,
        };
        banner.lasting(age, BANNER_SECONDS)
    }

    /// In the picture the crown has its own beam of light.
    fn show(&self, ui: &mut Ui, window: Rect, hud: &Hud, _: &Followed) {
        let is_sought =
            hud.driver.is_some() && hud.frame.status.crown != Some(hud.followed) && !hud.is_stopped();
        if let Some(place) =
            crown_place(hud).filter(|place| is_sought && pointer::on_screen(window, hud, *place).is_none())
        {
            signs::crown(ui, pointer::at_the_edge(ui, window, hud, place, pointer::NEAR, INK), 26.0);
        }
    }
}
