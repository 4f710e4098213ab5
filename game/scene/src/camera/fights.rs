//! Picks the car that a projector should show.

use glam::Vec3;
use hairpin_room::{RaceFrame, RaceInfo};
use hairpin_sim::{CarId, Mode, Outcome, Ranking, Telemetry};

use super::watching;

/// Another car must be this many times as interesting as the one being shown, and this much more.
const LOYALTY: (f32, f32) = (1.4, 0.05);
/// A gap of this many seconds on the road is half as interesting as none. So is a car this many metres from the ball.
const FAIR_GAP: f32 = 0.8;
const FAIR_DISTANCE: f32 = 30.0;
/// A fight for the place that is this many behind the lead matters half as much. One at a knockout's cut matters this much.
const FAIR_PLACE: f32 = 4.0;
const AT_THE_CUT: f32 = 1.6;
/// A lap that is heading for a time this many seconds off the best is half as interesting.
const FAIR_DEFICIT: f32 = 0.5;
/// A derby's car counts as closing on its target by this many m/s more, so that a scrum is worth something.
const JOSTLE: f32 = 4.0;

/// The car in the closest fight that matters. It stays `current` until another is clearly better.
pub fn closest_fight(info: &RaceInfo, frame: &RaceFrame, current: CarId) -> CarId {
    let watchable = watching::cars(frame);
    let is_racing = |id: CarId| {
        frame.scoreboard.row_of(id).is_some_and(|row| frame.scoreboard.standings[row].outcome.is_racing())
    };
    let field: Vec<&Telemetry> =
        watchable.iter().filter(|id| is_racing(**id)).filter_map(|id| Some(frame.car(*id)?.1)).collect();
    let appeal = |place: usize| {
        let interest = interest(info, frame, &field, place);
        if field[place].id == current { interest * LOYALTY.0 + LOYALTY.1 } else { interest }
    };
    // Backwards, so that of equals the better placed is taken.
    let best = (0..field.len()).rev().map(|place| (appeal(place), place)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or_else(|| watching::follow(frame, current), |(_, place)| field[place].id)
}

/// From 0 to about 1, for the car at `place` among those still playing.
fn interest(info: &RaceInfo, frame: &RaceFrame, field: &[&Telemetry], place: usize) -> f32 {
    let car = field[place];
    let near = |to: Vec3| halving(car.position.distance(to), FAIR_DISTANCE);
    match (info.mode(), frame.status.crown) {
        (Mode::Football, _) => frame.ball.map_or(0.0, |ball| near(ball.position)),
        (Mode::Tag, Some(wearer)) => f32::from(wearer == car.id),
        (Mode::Tag, None) => info.track.arena().map_or(0.0, |arena| near(arena.pitch().spot)),
        (Mode::Derby, _) => next_hit(frame, field, car),
        (Mode::Drift, _) => {
            let chain = |car: &Telemetry| {
                let status = frame.progress.get(car.id.index()).map(|progress| progress.status);
                status.map_or(0.0, |status| status.chain as f32 * f32::from(status.multiplier))
            };
            chain(car) / field.iter().map(|car| chain(car)).fold(1.0, f32::max)
        }
        _ if frame.scoreboard.ranking == Ranking::BestLap => hot_lap(frame, car),
        _ => chase(frame, field, place),
    }
}

/// The car behind is the one to follow, since its camera sees both.
fn chase(frame: &RaceFrame, field: &[&Telemetry], place: usize) -> f32 {
    const LEADER_ALONE: f32 = 0.15;
    let Some(ahead) = place.checked_sub(1).map(|place| field[place]) else { return LEADER_ALONE };
    let car = field[place];
    let [own, theirs] = [car, ahead].map(|car| {
        frame.scoreboard.row_of(car.id).map(|row| frame.scoreboard.standings[row]).unwrap_or_default()
    });
    // Two cars may be side by side and a lap apart, or level on the clock and far apart.
    let on_the_road = car.position.distance(ahead.position) / car.speed().max(10.0);
    let gap = on_the_road.max(own.gap.seconds() - theirs.gap.seconds());
    let is_at_the_cut = own.outcome == Outcome::AtRisk && theirs.outcome != Outcome::AtRisk;
    halving(gap, FAIR_GAP) * if is_at_the_cut { AT_THE_CUT } else { halving(place as f32 - 1.0, FAIR_PLACE) }
}

/// A lap is worth more the nearer it is to its end, and to the best time.
fn hot_lap(frame: &RaceFrame, car: &Telemetry) -> f32 {
    /// A first lap might be anything. It is taken to be this many seconds off the best, or to last this many.
    const UNKNOWN: (f32, f32) = (1.0, 60.0);
    let Some(progress) = frame.progress.get(car.id.index()).filter(|it| !it.spoiled) else { return 0.0 };
    let best = frame.scoreboard.standings.first().and_then(|leader| leader.best_lap).map(|lap| lap.seconds());
    let heading_for = match progress.best_lap.zip(progress.gap_to_best) {
        Some((own, gap)) => own.seconds() + gap as f32 / 1000.0,
        None => best.map_or(UNKNOWN.1, |best| best + UNKNOWN.0),
    };
    let done = progress.lap_time.seconds() / heading_for.max(1.0);
    let deficit = best.map_or(0.0, |best| heading_for - best).max(0.0);
    if done > 1.2 { 0.0 } else { halving(deficit, FAIR_DEFICIT) * (0.3 + 0.7 * done) }
}

fn next_hit(frame: &RaceFrame, field: &[&Telemetry], car: &Telemetry) -> f32 {
    const HARD: f32 = 20.0; // m/s
    const SOON: f32 = 2.0; // s
    let team = |car: &Telemetry| frame.entrants.get(car.id.index()).and_then(|entrant| entrant.team);
    let is_rival =
        |other: &&&Telemetry| other.id != car.id && (team(car).is_none() || team(car) != team(other));
    let threat = |other: &&Telemetry| {
        let (way, distance) = (other.position - car.position).normalize_and_length();
        let closing = car.velocity.dot(way).max(0.0) + JOSTLE;
        (closing / HARD).min(1.0).sqrt() * halving(distance / closing, SOON)
    };
    field.iter().filter(is_rival).map(threat).fold(0.0, f32::max)
}

/// 1 at 0, and a half at `fair`.
fn halving(value: f32, fair: f32) -> f32 {
    fair / (fair + value)
}
