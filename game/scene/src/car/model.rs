//! One model of car, shared by all of a team who drive it in one pattern.

use std::sync::{Arc, OnceLock};

use glam::{Quat, Vec3};
use hairpin_render::{DrawList, Instance, Mesh, MeshData, Particle, Renderer, Rgb};
use hairpin_room::{Foil, Livery, Pattern};
use hairpin_sim::{CarSpec, Damage, Team, Telemetry};

use super::badges::Badges;
use super::damage::{self, Battered, Parts, Version};
use super::design::Design;
use super::finish::Finish;
use super::fit::Fit;
use super::lamps::Lamps;
use super::livery::Finishes;
use super::markings::Markings;
use super::meshes::{Meshes, bare_body, daylight, mounting};
use super::pose::Pose;
use super::shape::{Detail, Skin};
use super::tier::Tier;
use super::{cockpit, pattern};
use crate::Instruments;

/// Above this many radians a second, spokes blur.
const BLUR_SPIN: f32 = 22.0;
/// The glare round a lit brake lamp, which shows on every preset and against red paint.
const GLARE: Rgb = Rgb::new(1.6, 0.05, 0.02);
const GLARE_RADIUS: f32 = 0.3; // m
const GLARE_OPACITY: f32 = 0.45;

pub(super) struct Model {
    spec: Arc<CarSpec>,
    pub(super) fit: Fit,
    meshes: Arc<Meshes>,
    /// By detail.
    bodies: [OnceLock<Mesh>; 3],
    /// What the driver sees of it.
    from_seat: OnceLock<Mesh>,
    glazing_opacity: Option<f32>,
    /// The middle of the right-hand brake lamps.
    brake_lamp: Vec3,
    pub(super) lamps: Lamps,
    /// The white parts of the near and the middle body, which numbers are printed on.
    boards: Arc<[Skin; 2]>,
    team: Option<Team>,
    markings: Markings,
    pub(super) parts: Arc<Parts>,
}

impl Model {
    /// In its design's own stripes, and in no team.
    pub(super) fn new(renderer: &Renderer, spec: &Arc<CarSpec>) -> Self {
        let (design, fit) = (Design::of(spec.body), Fit::of(spec));
        let near = &bare_body(design, &fit, Detail::Near);
        let meshes = Arc::new(Meshes::new(renderer.gpu(), design, &fit, near));
        let middle = meshes.bare(Detail::Middle);
        let mut lamps = near.only(|finish| finish == Finish::BrakeLamp);
        Self {
            spec: spec.clone(),
            glazing_opacity: near.faces.iter().find_map(|face| face.finish.opacity()),
            lamps: Lamps::of(near, &fit),
            brake_lamp: lamps.split_off(|point| point.x - fit.size.x / 6.0).centroid(),
            boards: [near, middle].map(|skin| skin.only(|finish| finish == Finish::White)).into(),
            markings: Markings {
                pattern: Pattern::Classic,
                foil: Foil::None,
                canvas: pattern::canvas(design, &fit),
                badges: None,
            },
            meshes,
            bodies: Default::default(),
            from_seat: OnceLock::new(),
            fit,
            team: None,
            parts: Arc::default(),
        }
    }

    /// It shares all that it can with this one.
    pub(super) fn repainted(&self, Livery { pattern, foil, .. }: Livery, team: Option<Team>) -> Self {
        let (design, middle) = (Design::of(self.spec.body), self.meshes.bare(Detail::Middle));
        let badges = team.map(|team| Badges::new(team, design, &self.fit, middle));
        Self {
            spec: self.spec.clone(),
            fit: self.fit.clone(),
            meshes: self.meshes.clone(),
            bodies: Default::default(),
            from_seat: OnceLock::new(),
            boards: self.boards.clone(),
            team,
            markings: Markings { pattern, foil, badges, ..self.markings },
            parts: self.parts.clone(),
            ..*self
        }
    }

    pub(super) fn has_spec(&self, spec: &Arc<CarSpec>) -> bool {
        Arc::ptr_eq(&self.spec, spec) || self.spec == *spec
    }

    pub(super) fn is_of(&self, spec: &Arc<CarSpec>, livery: Livery, team: Option<Team>) -> bool {
        (self.markings.pattern, self.markings.foil, self.team) == (livery.pattern, livery.foil, team)
            && self.has_spec(spec)
    }

    fn body(&self, detail: Detail) -> &Mesh {
        self.bodies[detail as usize].get_or_init(|| self.meshes.body(&self.markings, detail))
    }

    /// A plain far body, if this one's pattern is fine. A team's signs are always kept.
    pub(super) fn without_fine_pattern(&self) -> Option<&Mesh> {
        (self.team.is_none() && pattern::is_fine(self.markings.pattern)).then(|| self.meshes.plain_far_body())
    }

    /// Makes the meshes of every tier from `best` down, so that no frame waits for them.
    pub(super) fn prepare(&self, best: Tier, finishes: &Finishes) {
        Detail::ALL
            .into_iter()
            .filter(|detail| *detail >= best.body())
            .for_each(|detail| _ = self.body(detail));
        self.meshes.wheels(finishes.rims, finishes.rim_colour.is_some());
        self.without_fine_pattern();
    }

    /// In the car's frame.
    pub(super) fn bonnet_camera(&self) -> Vec3 {
        self.fit.place(Design::of(self.spec.body).bonnet_camera)
    }

    /// For the near and the middle body. A team's cars have its sign instead.
    pub(super) fn number(&self, renderer: &Renderer, number: u8) -> Option<[Mesh; 2]> {
        let upload = |detail| renderer.upload(&self.ink(number, detail).to_mesh(|_| 1.0));
        self.team.is_none().then(|| [Detail::Near, Detail::Middle].map(upload))
    }

    fn ink(&self, number: u8, detail: Detail) -> Skin {
        let mut ink = Skin::default();
        if let Some(boards) = self.boards.get(detail as usize).filter(|_| self.team.is_none()) {
            for label in Design::of(self.spec.body).labels.iter().filter(|label| label.text.is_none()) {
                ink.add(label.print_number(number, &self.fit, boards));
            }
        }
        ink
    }

    /// Slow.
    pub(super) fn battered(&self, number: u8, version: Version, damage: Damage) -> Battered<MeshData> {
        let (design, fit) = (Design::of(self.spec.body), &self.fit);
        let Version::Whole(detail) = version else {
            let body = self.parts.seen_from_seat(design, fit, self.markings.is_classic());
            let paint = |skin: &mut Skin| self.markings.paint(skin, Detail::Near);
            return damage::batter(body, paint, Skin::default(), fit, damage);
        };
        let body = self.parts.breakable(design, fit, detail, self.markings.is_classic());
        let paint = |skin: &mut Skin| self.markings.paint(skin, detail);
        Battered {
            shadow: (detail != Detail::Far).then(|| self.parts.shadow(design, fit, damage)).flatten(),
            ..damage::batter(body, paint, self.ink(number, detail), fit, damage)
        }
    }

    /// Seen only from behind.
    pub(super) fn glare(&self, pose: &Pose, damage: Damage, eye: Vec3, opacity: f32, list: &mut DrawList) {
        let [.., left, right] = damage.lamps();
        for (side, _) in [(-1.0, left), (1.0, right)].into_iter().filter(|(_, works)| *works) {
            let position = pose.transform.transform_point3(self.brake_lamp * Vec3::new(side, 1.0, 1.0));
            let facing = (eye - position).normalize_or_zero().dot(pose.transform.transform_vector3(Vec3::Z));
            let opacity = GLARE_OPACITY * opacity * pose.brake_lamps * facing;
            if opacity > 0.0 {
                list.particles.push(Particle {
                    position,
                    radius: GLARE_RADIUS,
                    colour: GLARE,
                    opacity,
                    glow: 1.0,
                    ..Particle::default()
                });
            }
        }
    }

    /// `instance` places and paints the body, which is the model's own unless it is `battered`.
    pub(super) fn submit(
        &self,
        instance: Instance,
        finishes: &Finishes,
        pose: &Pose,
        tier: Tier,
        battered: Option<&Battered<Mesh>>,
        list: &mut DrawList,
    ) {
        let meshes = &self.meshes;
        let (body, glazing) = match battered {
            Some(battered) => (&battered.body, battered.glazing.as_ref()),
            None => (self.body(tier.body()), Some(&meshes.glazing)),
        };
        if tier == Tier::Distant {
            list.add(body, instance);
            return;
        }
        let shadow = battered.and_then(|battered| battered.shadow.as_ref());
        list.add(shadow.unwrap_or(&meshes.shadow), Instance { visible: false, ..instance });
        let instance = Instance { casts_shadow: false, ..instance };
        list.add(body, instance);
        if let Some((glazing, opacity)) =
            glazing.zip(self.glazing_opacity).filter(|_| tier == Tier::Showpiece)
        {
            list.add(glazing, Instance { opacity: opacity * instance.opacity, ..instance });
        }
        self.submit_wheels(instance, finishes, pose, tier, list);
    }

    /// As its driver sees it. The body is the model's own unless it is `battered`.
    pub(super) fn submit_cockpit(
        &self,
        instance: Instance,
        finishes: &Finishes,
        (pose, car): (&Pose, &Telemetry),
        battered: Option<&Mesh>,
        instruments: Instruments,
        list: &mut DrawList,
    ) {
        let (design, gpu) = (Design::of(self.spec.body), &self.meshes.gpu);
        list.add(&self.meshes.shadow, Instance { visible: false, ..instance });
        let instance = Instance { casts_shadow: false, ..instance };
        let body =
            || cockpit::outside(design, &self.fit, &self.markings).to_mesh(|it| daylight(&self.fit, it));
        list.add(battered.unwrap_or_else(|| self.from_seat.get_or_init(|| gpu.upload(&body()))), instance);
        if design.arches.is_none() {
            self.submit_wheels(instance, finishes, pose, Tier::Close, list);
        }
        self.meshes.cockpit().submit(gpu, (&self.spec, car), instance, instruments, list);
    }

    fn submit_wheels(
        &self,
        instance: Instance,
        finishes: &Finishes,
        pose: &Pose,
        tier: Tier,
        list: &mut DrawList,
    ) {
        let wheels = self.meshes.wheels(finishes.rims, finishes.rim_colour.is_some());
        let instance = Instance { accent: finishes.rim_colour.unwrap_or(instance.accent), ..instance };
        for (index, wheel) in pose.wheels.iter().enumerate() {
            let mesh = match tier {
                Tier::Middling | Tier::Distant => &wheels.plain,
                _ if wheel.spin_rate.abs() < BLUR_SPIN => &wheels.sharp,
                _ => &wheels.blurred,
            };
            let turned = Quat::from_rotation_y(-wheel.steer) * Quat::from_rotation_x(-wheel.angle);
            let transform = instance.transform * mounting(&self.fit, index, wheel.hub, turned);
            list.add(mesh, Instance { transform, ..instance });
        }
    }
}
