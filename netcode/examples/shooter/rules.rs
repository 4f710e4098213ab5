//! The rules. They know nothing of the network or the window.

use glam::Vec2;
use hairpin_netcode::{Game, ObjectId, Player, Pose, Seat, Start, State, Step, game_types};
use serde::{Deserialize, Serialize};

/// In metres and ticks. The arena reaches this far from its middle.
pub(crate) const ARENA: f32 = 10.0;
pub(crate) const SHIP_RADIUS: f32 = 0.5;
const SHIP_SPEED: f32 = 0.1;
const BULLET_SPEED: f32 = 0.3;
const RELOAD_TICKS: u8 = 20;
pub(crate) const FULL_HEALTH: u8 = 3;

/// The kinds of effect. The detail of each is where it happens.
pub(crate) const SHOT: u32 = 0;
pub(crate) const HIT: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Controls {
    pub(crate) walk: [i8; 2],
    /// The direction to fire in, or zero.
    pub(crate) fire: [i8; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    pub(crate) position: Vec2,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Ship { health: u8, reload: u8 },
    Bullet { velocity: Vec2, shooter: ObjectId },
}

pub(crate) struct Shooter;

fn direction([x, y]: [i8; 2]) -> Vec2 {
    Vec2::new(x.into(), y.into()).normalize_or_zero()
}

impl Game for Shooter {
    game_types! {
        type Input = Controls;
        type Object = Body;
    }

    fn start(&mut self) -> Start<Self> {
        ((), Vec::new())
    }

    /// Whoever has no ship gets one: at the start, on arriving or returning, and after being shot down.
    fn seat(&mut self, _: &State<Self>, player: &Player<()>, seat: Seat<'_, Body>) -> Option<Body> {
        match seat {
            Seat::Empty(_) => Some(Body {
                position: Vec2::new((player.id.0 % 5) as f32 * 4.0 - 8.0, 0.0),
                kind: Kind::Ship { health: FULL_HEALTH, reload: 0 },
            }),
            Seat::Left(_) => None,
        }
    }

    fn step(&mut self, mut step: Step<'_, Self>) {
        let mut bullets = Vec::new();
        for ((body, slot), controls) in step.objects.iter_mut().zip(step.slots).zip(step.inputs) {
            match &mut body.kind {
                Kind::Ship { reload, .. } => {
                    body.position += direction(controls.walk) * SHIP_SPEED;
                    body.position = body.position.clamp(Vec2::splat(-ARENA), Vec2::splat(ARENA));
                    *reload = reload.saturating_sub(1);
                    if *reload == 0 && controls.fire != [0, 0] {
                        *reload = RELOAD_TICKS;
                        let velocity = direction(controls.fire) * BULLET_SPEED;
                        let kind = Kind::Bullet { velocity, shooter: slot.id };
                        step.commands.spawn(slot.id, Body { position: body.position, kind });
                        step.commands.effect(slot.id, SHOT, &body.position);
                    }
                }
                Kind::Bullet { velocity, shooter } => {
                    body.position += *velocity;
                    bullets.push((slot.id, *shooter, body.position));
                }
            }
        }

        for (bullet, shooter, position) in bullets {
            if position.abs().max_element() > ARENA {
                step.commands.remove(bullet);
            }
            for (body, slot) in step.objects.iter_mut().zip(step.slots) {
                if let Kind::Ship { health, .. } = &mut body.kind
                    && slot.id != shooter
                    && body.position.distance(position) < SHIP_RADIUS
                {
                    step.commands.remove(bullet);
                    step.commands.effect(slot.id, HIT, &position);
                    *health = health.saturating_sub(1);
                    if *health == 0 {
                        step.commands.remove(slot.id);
                    }
                }
            }
        }
    }

    fn pose(body: &Body) -> Pose {
        Pose::at([body.position.x, body.position.y, 0.0])
    }
}
