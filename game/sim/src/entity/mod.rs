//! The things that move: cars, a ball, and loose props.

mod car;
mod prop;

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

pub(crate) use self::car::Presence;
pub use self::car::{CarChange, CarId, CarState};
pub(crate) use self::prop::PropPhase;
pub use self::prop::{Prop, PropId, PropPose};
use crate::ball::Ball;
use crate::physics::Body;

/// A race keeps these in rising order of id, so the cars come first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(
    clippy::large_enum_variant,
    reason = "most are cars, and a box would cost each an allocation a tick"
)]
pub enum Entity {
    Car(CarState),
    Ball(Ball),
    Prop(Prop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EntityId {
    Car(CarId),
    Ball,
    Prop(PropId),
}

impl Entity {
    pub fn as_car(&self) -> Option<&CarState> {
        if let Self::Car(car) = self { Some(car) } else { None }
    }

    pub fn as_car_mut(&mut self) -> Option<&mut CarState> {
        if let Self::Car(car) = self { Some(car) } else { None }
    }

    pub fn as_ball(&self) -> Option<&Ball> {
        if let Self::Ball(ball) = self { Some(ball) } else { None }
    }

    pub fn as_prop(&self) -> Option<&Prop> {
        if let Self::Prop(prop) = self { Some(prop) } else { None }
    }

    pub fn position(&self) -> Vec3 {
        self.body().position()
    }

    pub fn rotation(&self) -> Quat {
        self.body().rotation()
    }

    pub(crate) fn id(&self) -> EntityId {
        match self {
            Self::Car(car) => EntityId::Car(car.id),
            Self::Ball(_) => EntityId::Ball,
            Self::Prop(prop) => EntityId::Prop(prop.id),
        }
    }

    pub(crate) fn body(&self) -> &Body {
        match self {
            Self::Car(car) => &car.body,
            Self::Ball(ball) => &ball.body,
            Self::Prop(prop) => &prop.body,
        }
    }
}

/// Picks one kind out of a race's entities.
pub trait Entities {
    fn cars(&self) -> impl Iterator<Item = &CarState> + Clone;
    fn props(&self) -> impl Iterator<Item = &Prop>;
    fn ball(&self) -> Option<&Ball>;
    fn car(&self, id: CarId) -> Option<&CarState>;
}

impl Entities for [Entity] {
    fn cars(&self) -> impl Iterator<Item = &CarState> + Clone {
        self.iter().filter_map(Entity::as_car)
    }

    fn props(&self) -> impl Iterator<Item = &Prop> {
        self.iter().filter_map(Entity::as_prop)
    }

    fn ball(&self) -> Option<&Ball> {
        self[self.binary_search_by_key(&EntityId::Ball, Entity::id).ok()?].as_ball()
    }

    fn car(&self, id: CarId) -> Option<&CarState> {
        self[self.binary_search_by_key(&EntityId::Car(id), Entity::id).ok()?].as_car()
    }
}
