//! What stars earn: a picture of each prize, and the paint shop's page of them.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Stroke, Ui, pos2, vec2};
use hairpin_room::{Colour, Foil, Horn, Livery, Paintwork, Pattern};
use hairpin_scene::car::second_colour;
use hairpin_tour::{Reward, Tour};
use hairpin_ui::layout::Cut;
use hairpin_ui::text::text;
use hairpin_ui::theme::{self, GAP, ROW, TEXT};
use hairpin_ui::widgets::{Button, Label, Tiles};
use hairpin_ui::{shapes, t};

use super::paint_shop::pattern_picture;
use super::{figures, stars};
use crate::wording::Worded;

/// A pattern is shown in its rival's colours, and a foil on the player's `own` paint.
pub(crate) fn picture(ui: &Ui, rect: Rect, reward: Reward, own: Paintwork) {
    let colours = |paintwork: Paintwork| [paintwork.colour, second_colour(paintwork)].map(figures::paint);
    match reward {
        Reward::Pattern(pattern) => {
            let wearer = Tour::built_in().wearer_of(pattern);
            let paintwork =
                wearer.map_or(own, |rival| Paintwork { colour: rival.colour, livery: rival.livery, ..own });
            pattern_picture(ui, rect, pattern, colours(paintwork));
        }
        Reward::Foil(foil) => {
            let [light, dark] = match foil {
                Foil::None => [colours(own)[1]; 2],
                Foil::Chrome => [Color32::from_rgb(244, 248, 255), Color32::from_rgb(104, 118, 140)],
                Foil::Gold => [Color32::from_rgb(255, 230, 140), Color32::from_rgb(184, 122, 20)],
                Foil::BlueNeon => [Color32::from_rgb(210, 248, 255), Color32::from_rgb(16, 170, 240)],
                Foil::PinkNeon => [Color32::from_rgb(255, 214, 244), Color32::from_rgb(236, 44, 180)],
            };
            let radius = rect.size().min_elem() * 0.36;
            for ring in 0..8u8 {
                let share = f32::from(ring) / 8.0;
                let centre = rect.center() - vec2(0.3, 0.35) * radius * share;
                ui.painter().circle_filled(
                    centre,
                    radius * (1.0 - share * 0.85),
                    dark.lerp_to_gamma(light, share),
                );
            }
        }
        Reward::Horn(horn) => sound_wave(ui, rect.shrink2(rect.size() * vec2(0.14, 0.24)), horn),
    }
}

/// Roughly what it sounds like.
fn sound_wave(ui: &Ui, rect: Rect, horn: Horn) {
    const POINTS: u8 = 96;
    let point = |index: u8| {
        let x = f32::from(index) / f32::from(POINTS);
        let (turns, level) = match horn {
            Horn::Standard => (5.0 * x, 0.7),
            Horn::Duck => (10.0 * x, (TAU * x).sin().powi(4)),
            Horn::Bell => (9.0 * x, (-3.0 * x).exp()),
            Horn::Klaxon => (x + 6.0 * x.powi(3), 0.4 + 0.6 * x),
            Horn::Siren => ((12.0 * x).min(4.0 + 4.0 * x), 0.8),
            Horn::Ship => (2.0 * x, 1.0),
            Horn::Fanfare => (9.0 * x, ((x * 3.0).floor().min(2.0) + 1.0) / 3.0),
        };
        pos2(
            rect.min.x + rect.width() * x,
            rect.center().y - rect.height() / 2.0 * level * (TAU * turns).sin(),
        )
    };
    ui.painter().line((0..=POINTS).map(point).collect(), Stroke::new(1.5, TEXT));
}

/// Every prize can be chosen here. It is for the caller to keep only those that are won.
pub(crate) struct PrizeShop {
    pub(crate) stars: u32,
    /// The pattern that the player goes back to from a rival's.
    pub(crate) own_pattern: Pattern,
}

impl PrizeShop {
    /// Returns whether to sound the horn.
    pub(crate) fn show(&self, ui: &Ui, mut space: Rect, colour: &mut Colour, livery: &mut Livery) -> bool {
        let (tour, before) = (Tour::built_in(), *livery);
        let own = Paintwork { colour: *colour, livery: before, number: 0 };
        let [horn_button, horns, foils, rivals_button] = [ROW, 146.0, 96.0, ROW].map(|height| {
            let row = space.cut_bottom(height);
            space.cut_bottom(GAP);
            row
        });
        let prizes = tour.prizes.iter().map(|prize| prize.gives);
        let offered = |first: Reward| {
            let is_alike = |other: &Reward| std::mem::discriminant(other) == std::mem::discriminant(&first);
            Vec::from_iter([first].into_iter().chain(prizes.clone().filter(is_alike)))
        };
        let patterns = offered(Reward::Pattern(self.own_pattern));
        *livery = self.tiles(ui, space, t!("paint-rivals").into(), (&patterns, 4), own).put_on(*livery);
        let rival = tour
            .wearer_of(livery.pattern)
            .filter(|_| tour.price(Reward::Pattern(livery.pattern)) <= self.stars);
        if Button::new(t!("paint-rivals-colours")).enabled(rival.is_some()).show(ui, rivals_button)
            && let Some(rival) = rival
        {
            let Livery { second, rims, rim_colour, .. } = rival.livery;
            (*colour, *livery) = (rival.colour, Livery { second, rims, rim_colour, ..*livery });
        }
        let foil =
            self.tiles(ui, foils, t!("paint-foil").into(), (&offered(Reward::Foil(Foil::None)), 5), own);
        let horn =
            self.tiles(ui, horns, t!("paint-horn").into(), (&offered(Reward::Horn(Horn::Standard)), 4), own);
        *livery = horn.put_on(foil.put_on(*livery));
        Button::new(t!("paint-sound-horn")).show(ui, horn_button) || livery.horn != before.horn
    }

    fn tiles(
        &self,
        ui: &Ui,
        rect: Rect,
        label: Label,
        (all, columns): (&[Reward], usize),
        own: Paintwork,
    ) -> Reward {
        let name = |reward: &Reward| match *reward {
            Reward::Pattern(pattern) => {
                let wearer = Tour::built_in().wearer_of(pattern);
                wearer.map_or_else(|| t!("paint-own-pattern").into(), |rival| rival.name.clone())
            }
            Reward::Foil(foil) => foil.worded(),
            Reward::Horn(horn) => horn.worded(),
        };
        let current = all.iter().position(|reward| reward.put_on(own.livery) == own.livery).unwrap_or(0);
        let names = &Vec::from_iter(all.iter().map(name));
        all[Tiles { label, names, columns, current }.show(ui, rect, |index, tile| {
            picture(ui, tile, all[index], own);
            let price = Tour::built_in().price(all[index]);
            if price > self.stars {
                price_tag(ui, tile, price);
            }
        })]
    }
}

fn price_tag(ui: &Ui, tile: Rect, price: u32) {
    ui.painter().rect_filled(tile.shrink(2.0), theme::RADIUS, theme::INK.gamma_multiply(0.4));
    let mut tag = tile.shrink(3.0).cut_bottom(18.0).cut_right(48.0);
    shapes::plate(ui, tag, theme::PANEL);
    stars::star(ui, tag.cut_left(20.0).center() + vec2(2.0, 0.0), 6.0, true);
    text(price, theme::STRONG.sized(12.0)).silent().centre(ui, tag);
}
