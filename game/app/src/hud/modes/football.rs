//! Football's HUD: the way to the ball and to the goal, and the goals as they are scored and shown again.

use egui::{Align2, Color32, Rect, Ui, vec2};
use glam::Vec3;
use hairpin_room::RaceFrame;
use hairpin_sim::{Announcement, Ball, Goal, Happening, Standing, Team};
use hairpin_ui::layout::{Cut, hud_area_in};
use hairpin_ui::text::text;
use hairpin_ui::theme::{ACCENT, HUD_PLATE, INK, TEXT, Type};
use hairpin_ui::translation::Message;
use hairpin_ui::{shapes, t};

use super::ModeHud;
use crate::hud::banners::Banner;
use crate::hud::clock::{self, Note};
use crate::hud::{Followed, Hud, pointer, signs, standings};
use crate::ui::outline::Map;
use crate::ui::{figures, teams};
use crate::wording::Worded;

/// The black bars of a goal's replay, as a share of the picture's height.
const LETTERBOX: f32 = 0.07;
/// From further than this the ball is a speck, and gets a marker, m.
const PLAIN_SIGHT: f32 = 55.0;

pub(super) struct Football;

fn goal_of<'a>(hud: &Hud<'a>, team: Team) -> Option<&'a Goal> {
    Some(hud.info.track.arena()?.pitch().goal_of(team))
}

fn scorer(hud: &Hud, news: &Announcement, team: Team) -> Message {
    let team = teams::name(team);
    match news.car.map(|car| hud.name_of(car)) {
        Some(name) if news.happening == Happening::OwnGoal => t!("hud-own-goal-by", name, team),
        Some(name) => t!("hud-goal-by", name, team),
        None => t!("hud-goal-for", team),
    }
}

impl ModeHud for Football {
    fn row_end(&self, ui: &Ui, row: &mut Rect, hud: &Hud, standing: &Standing, colour: Color32) {
        if standing.score > Some(0) {
            standings::score_or_gap(ui, row, hud, standing, colour);
            signs::ball(ui, row.cut_right(16.0).center(), 13.0);
        }
    }

    fn on_map(&self, ui: &Ui, map: &Map, hud: &Hud) {
        for team in Team::BOTH {
            let Some(goal) = goal_of(hud, team) else { return };
            let post = goal.facing.cross(Vec3::Y) * goal.half_width;
            let posts = [goal.centre - post, goal.centre + post].map(|post| map.place(post));
            ui.painter().line_segment(posts, (9.0, INK));
            ui.painter().line_segment(posts, (6.0, teams::colour(team)));
        }
        if let Some(ball) = hud.frame.ball {
            signs::ball(ui, map.place(ball.position), 12.0);
        }
    }

    fn note(&self, hud: &Hud, _: &Followed) -> Option<Note> {
        (hud.frame.status.is_extra_time && !hud.is_ending())
            .then(|| Note::new(t!("hud-next-goal-wins"), ACCENT))
    }

    fn banner(&self, hud: &Hud, _: &Followed) -> Option<Banner> {
        let (news, _) = hud.news().filter(|_| hud.is_stopped())?;
        let headline = match news.happening {
            Happening::ExtraTime => {
                return Some(Banner::new(t!("hud-extra-time"), t!("hud-next-goal-wins"), ACCENT));
            }
            Happening::Goal | Happening::OwnGoal if hud.frame.status.is_extra_time => t!("hud-golden-goal"),
            Happening::Goal => t!("hud-goal"),
            Happening::OwnGoal => t!("hud-own-goal"),
            _ => return None,
        };
        let team = news.team?;
        Some(Banner::new(headline, scorer(hud, &news, team), teams::colour(team)).of_team(team))
    }

    fn show(&self, ui: &mut Ui, window: Rect, hud: &Hud, followed: &Followed) {
        let Some(team) = followed.entrant.team.filter(|_| hud.driver.is_some() && !hud.is_stopped()) else {
            return;
        };
        if let Some(goal) = goal_of(hud, team.other()) {
            let over_the_bar = goal.centre + Vec3::Y * (goal.height + 1.0);
            match pointer::on_screen(window, hud, over_the_bar) {
                Some(tip) => pointer::label(ui, tip, t!("hud-score-here"), teams::colour(team.other())),
                None => {
                    let fill = teams::colour(team.other());
                    signs::goal(
                        ui,
                        pointer::at_the_edge(ui, window, hud, goal.centre, pointer::FAR, fill),
                        22.0,
                    );
                }
            }
        }
        let Some(ball) = hud.frame.ball.map(|ball| ball.position) else { return };
        if pointer::on_screen(window, hud, ball).is_none() {
            signs::ball(ui, pointer::at_the_edge(ui, window, hud, ball, pointer::NEAR, INK), 28.0);
        } else if ball.distance(followed.car.position) > PLAIN_SIGHT
            && let Some(top) = pointer::on_screen(window, hud, ball + Vec3::Y * Ball::RADIUS)
        {
            pointer::tip(ui, top - vec2(0.0, 2.0), TEXT);
            signs::ball(ui, top - vec2(0.0, 18.0), 20.0);
        }
    }
}

/// All that is shown over a goal's replay. `live` is the match as it is now.
pub(in crate::hud) fn goal_replay(ui: &Ui, window: Rect, hud: &Hud, live: &RaceFrame) {
    let (mut picture, bar) = (window, window.height() * LETTERBOX);
    for bar in [picture.cut_top(bar), picture.cut_bottom(bar)] {
        ui.painter().rect_filled(bar, 0.0, INK);
    }
    let (area, now) = (hud_area_in(window), Hud { frame: live, ..*hud });
    clock::show(ui, area.center_top(), &now, None);
    let title = text(t!("hud-goal-replay"), Type::display(24.0)).colour(INK).shrink_to(ui, 180.0);
    let plate = Align2::LEFT_TOP.anchor_size(area.left_top(), vec2(title.size(ui).x + 44.0, 44.0));
    shapes::plate(ui, plate, ACCENT);
    title.centre(ui, plate);

    let Some((news, team)) = now.news().and_then(|(news, _)| Some((news, news.team?))) else { return };
    let words = text(scorer(&now, &news, team), Type::figure(20.0)).shrink_to(ui, area.width() - 280.0);
    let below = plate.left_bottom() + vec2(0.0, 6.0);
    let mut plate = Align2::LEFT_TOP.anchor_size(below, vec2(words.size(ui).x + 80.0, 38.0));
    shapes::plate(ui, plate, HUD_PLATE);
    teams::sign(ui, plate.cut_left(54.0).center() + vec2(3.0, 0.0), 22.0, team);
    words.left(ui, plate);

    if let Some(ball) = hud.frame.ball {
        let mut plate = Align2::RIGHT_TOP.anchor_size(area.right_top(), vec2(184.0, 44.0));
        shapes::plate(ui, plate, HUD_PLATE);
        signs::ball(ui, plate.cut_left(54.0).center() + vec2(3.0, 0.0), 22.0);
        let speed = format!("{} {}", figures::speed(ball.velocity.length(), hud.units), hud.units.worded());
        text(speed, Type::figure(22.0)).colour(TEXT).tabular().right(ui, plate.shrink2(vec2(18.0, 0.0)));
    }
}
