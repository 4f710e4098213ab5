//! Drift's HUD: the chain as it grows, and how it has ended.

use egui::{Align2, Rect, Ui, vec2};
use hairpin_sim::Mishap;
use hairpin_ui::layout::{Cut, hud_area_in};
use hairpin_ui::text::text;
use hairpin_ui::theme::{ACCENT, BAD, GOOD, HUD_PLATE, INK, LEAN, TEXT, Type};
use hairpin_ui::{shapes, t};

use super::{ModeHud, Tally};
use crate::hud::banners::{self, Banner};
use crate::hud::clock::Note;
use crate::hud::{Followed, Hud};

const CHAIN: egui::Vec2 = vec2(244.0, 58.0);

pub(super) struct Drift;

impl ModeHud for Drift {
    fn tally(&self, _: &Hud, followed: &Followed) -> Option<Tally> {
        Some(Tally { name: t!("hud-points"), count: followed.standing.score.unwrap_or(0) })
    }

    fn note(&self, hud: &Hud, followed: &Followed) -> Option<Note> {
        let has_scored = followed.standing.score > Some(0) || followed.progress.status.chain > 0;
        (hud.driver.is_some() && !has_scored && !hud.is_ending())
            .then(|| Note::new(t!("hud-how-to-drift"), TEXT))
    }

    fn banner(&self, _: &Hud, followed: &Followed) -> Option<Banner> {
        let status = followed.progress.status;
        let points = status.gained;
        let why = match status.mishap {
            _ if status.chain > 0 => return None,
            Some(Mishap::Wall) => t!("hud-chain-wall"),
            Some(Mishap::Spin) => t!("hud-chain-spin"),
            Some(Mishap::OffRoad) => t!("hud-chain-off-road"),
            None => {
                return (points > 0).then(|| Banner::new(t!("hud-gained", points), t!("hud-banked"), GOOD));
            }
        };
        Some(Banner::new(why, t!("hud-not-multiplied", points), BAD))
    }

    fn show(&self, ui: &mut Ui, window: Rect, hud: &Hud, followed: &Followed) {
        let status = followed.progress.status;
        if status.chain == 0 || banners::has_one(ui, hud, followed) {
            return;
        }
        let top = hud.top_of(hud_area_in(window)) + vec2(0.0, banners::TOP);
        let whole = Align2::CENTER_TOP.anchor_size(top, CHAIN);
        let mut plate = whole;
        let times = plate.cut_right(84.0);
        plate.max.x += CHAIN.y * LEAN - 3.0;
        shapes::plate(ui, plate, HUD_PLATE);
        text(status.chain, Type::figure(40.0))
            .tabular()
            .shrink_to(ui, plate.width() - 30.0)
            .centre(ui, plate);
        let (fill, ink) = if status.multiplier > 1 { (ACCENT, INK) } else { (HUD_PLATE, TEXT) };
        shapes::plate(ui, times, fill);
        text(t!("hud-multiplier", times = status.multiplier), Type::figure(34.0))
            .colour(ink)
            .centre(ui, times);
        if status.is_near {
            let words = text(t!("hud-near"), Type::display(18.0)).colour(INK);
            let size = vec2(words.size(ui).x + 36.0, 28.0);
            let strip = Align2::CENTER_TOP.anchor_size(whole.center_bottom() + vec2(-8.0, 3.0), size);
            shapes::plate(ui, strip, GOOD);
            words.centre(ui, strip);
        }
    }
}
