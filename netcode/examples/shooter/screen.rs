//! What a player sees: the frame, and a flash for each effect.

use std::collections::BTreeMap;

use glam::Vec2;
use hairpin_netcode::{CloseReason, EffectId, Event, Node, Time};

use crate::rules::{ARENA, FULL_HEALTH, HIT, Kind, SHIP_RADIUS, Shooter};

pub(crate) const SIZE: usize = 600;
const FLASH_SECONDS: f32 = 0.25;
const FLOOR: u32 = 0x18_1c_28;
pub(crate) const OWN_SHIP: u32 = 0x50_a0_fa;
pub(crate) const OTHER_SHIP: u32 = 0xf0_5a_46;
pub(crate) const BULLET: u32 = 0xff_ff_ff;
pub(crate) const FLASH: u32 = 0xfa_c8_3c;

struct Flash {
    position: Vec2,
    radius: f32,
    since: Time,
}

pub(crate) struct Screen {
    pub(crate) pixels: Vec<u32>,
    flashes: BTreeMap<EffectId, Flash>,
}

impl Screen {
    pub(crate) fn new() -> Self {
        Self { pixels: vec![FLOOR; SIZE * SIZE], flashes: BTreeMap::new() }
    }

    /// Takes the node's events and draws its frame. Fails once the node is out of the room.
    pub(crate) fn update(&mut self, node: &mut Node<Shooter>, now: Time) -> Result<(), CloseReason> {
        while let Some(event) = node.poll_event() {
            match event {
                Event::Effect(id, effect) => {
                    let radius = if effect.kind == HIT { 1.2 } else { 0.7 };
                    self.flashes
                        .extend(effect.detail().map(|position| (id, Flash { position, radius, since: now })));
                }
                Event::EffectWithdrawn(id) => _ = self.flashes.remove(&id),
                Event::Closed(reason) => return Err(reason),
                _ => {}
            }
        }

        self.pixels.fill(FLOOR);
        self.flashes.retain(|_, flash| {
            let left = 1.0 - (now - flash.since).as_secs_f32() / FLASH_SECONDS;
            disc(&mut self.pixels, flash.position, flash.radius * left, FLASH);
            left > 0.0
        });
        let Some(frame) = node.frame() else { return Ok(()) };
        for (slot, body) in frame.state().slots().iter().zip(frame.state().objects()) {
            let Some(pose) = frame.pose(slot.id, frame.alpha(now)) else { continue };
            let centre = Vec2::from_slice(&pose.position);
            match body.kind {
                Kind::Bullet { .. } => disc(&mut self.pixels, centre, 0.12, BULLET),
                Kind::Ship { health, .. } => {
                    let colour = if slot.owner == node.me() { OWN_SHIP } else { OTHER_SHIP };
                    let damage = 1.0 - f32::from(health) / f32::from(FULL_HEALTH);
                    disc(&mut self.pixels, centre, SHIP_RADIUS, colour);
                    disc(&mut self.pixels, centre, SHIP_RADIUS * damage, FLOOR);
                }
            }
        }
        Ok(())
    }
}

fn disc(pixels: &mut [u32], centre: Vec2, radius: f32, colour: u32) {
    let scale = SIZE as f32 / (2.0 * ARENA);
    let (centre, radius) = ((centre + ARENA) * scale, radius * scale);
    let span = |middle: f32| (middle - radius) as usize..((middle + radius + 1.0) as usize).min(SIZE);
    for y in span(centre.y) {
        for x in span(centre.x).filter(|x| centre.distance(Vec2::new(*x as f32, y as f32)) < radius) {
            pixels[y * SIZE + x] = colour;
        }
    }
}
