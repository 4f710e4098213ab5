//! One model of car, shared by all of a team who drive it.

use std::sync::{Arc, OnceLock};

use glam::{Quat, Vec3};
use hairpin_render::{DrawList, Instance, Mesh, MeshData, Particle, Renderer, Rgb};
use hairpin_sim::{CarSpec, Damage, Team};

use super::badges::Badges;
use super::body::body;
use super::damage::{self, Battered, Breakable, Panel};
use super::design::Design;
use super::finish::Finish;
use super::fit::Fit;
use super::meshes::{Meshes, mounting};
use super::pose::Pose;
use super::shape::{Detail, Skin};
use super::tier::Tier;

/// Above this many radians a second, spokes blur.
const BLUR_SPIN: f32 = 22.0;
/// The glare round a lit brake lamp, which shows on every preset and against red paint.
const GLARE: Rgb = Rgb::new(1.6, 0.05, 0.02);
const GLARE_RADIUS: f32 = 0.3; // m
const GLARE_OPACITY: f32 = 0.45;

pub(super) struct Model {
    spec: Arc<CarSpec>,
    pub(super) fit: Fit,
    meshes: Meshes<Mesh>,
    glazing_opacity: Option<f32>,
    /// The middle of the right-hand brake lamps.
    brake_lamp: Vec3,
    /// The white parts of the near and the middle body, which numbers are printed on.
    boards: [Skin; 2],
    team: Option<Team>,
    badges: Option<Badges>,
    /// By detail. These are made when a car is first damaged.
    breakables: [OnceLock<Breakable>; 3],
    loose_panels: OnceLock<[Option<LoosePanel>; Panel::ALL.len()]>,
}

/// A panel by itself, where it was on the car.
pub(super) struct LoosePanel {
    pub(super) mesh: Mesh,
    /// Its middle, and the normal of its broad side.
    pub(super) lie: [Vec3; 2],
}

impl Model {
    pub(super) fn new(renderer: &Renderer, spec: &Arc<CarSpec>, team: Option<Team>) -> Self {
        let (design, fit) = (Design::of(spec.body), Fit::of(spec));
        let mut skins = Detail::ALL.map(|detail| body(design, &fit, detail));
        let badges = team.map(|team| Badges::new(team, design, &fit, &skins[Detail::Middle as usize]));
        badges.as_ref().inspect(|badges| skins.iter_mut().for_each(|skin| badges.paint(skin)));
        let [near, middle, _] = &skins;
        let mut lamps = near.only(|finish| finish == Finish::BrakeLamp);
        Self {
            spec: spec.clone(),
            meshes: Meshes::build(design, &fit, &skins).upload(renderer),
            glazing_opacity: near.faces.iter().find_map(|face| face.finish.opacity()),
            brake_lamp: lamps.split_off(|point| point.x - fit.size.x / 6.0).centroid(),
            boards: [near, middle].map(|skin| skin.only(|finish| finish == Finish::White)),
            fit,
            team,
            badges,
            breakables: Default::default(),
            loose_panels: OnceLock::new(),
        }
    }

    pub(super) fn is_of(&self, spec: &Arc<CarSpec>, team: Option<Team>) -> bool {
        self.team == team && (Arc::ptr_eq(&self.spec, spec) || self.spec == *spec)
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

    pub(super) fn breakable(&self, detail: Detail) -> &Breakable {
        let build = || Breakable::new(Design::of(self.spec.body), &self.fit, detail, self.badges.as_ref());
        self.breakables[detail as usize].get_or_init(build)
    }

    pub(super) fn battered(&self, number: u8, detail: Detail, damage: Damage) -> Battered<MeshData> {
        damage::batter(self.breakable(detail), self.ink(number, detail), &self.fit, damage)
    }

    /// None if this body has no such panel.
    pub(super) fn loose_panel(&self, renderer: &Renderer, panel: Panel) -> Option<&LoosePanel> {
        let loosen = |panel| {
            let mut skin = self.breakable(Detail::Middle).panel(panel).clone();
            let area: Vec3 = skin.faces.iter().map(|face| face.area_vector()).sum();
            let lie = [skin.centroid(), if area.length() > 0.1 { area.normalize() } else { Vec3::Y }];
            skin.add(skin.clone().inside_out().refinished(Finish::Iron));
            (!skin.faces.is_empty())
                .then(|| LoosePanel { mesh: renderer.upload(&skin.to_mesh(|_| 0.8)), lie })
        };
        self.loose_panels.get_or_init(|| Panel::ALL.map(loosen))[panel as usize].as_ref()
    }

    /// Seen only from behind.
    pub(super) fn glare(&self, pose: &Pose, eye: Vec3, opacity: f32, list: &mut DrawList) {
        for side in [-1.0, 1.0] {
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
        pose: &Pose,
        tier: Tier,
        battered: Option<&Battered<Mesh>>,
        list: &mut DrawList,
    ) {
        let meshes = &self.meshes;
        let (body, glazing) = match battered {
            Some(battered) => (&battered.body, battered.glazing.as_ref()),
            None => (&meshes.bodies[tier.body() as usize], Some(&meshes.glazing)),
        };
        if tier == Tier::Distant {
            list.add(body, instance);
            return;
        }
        list.add(&meshes.shadow, Instance { visible: false, ..instance });
        let instance = Instance { casts_shadow: false, ..instance };
        list.add(body, instance);
        if let Some((glazing, opacity)) =
            glazing.zip(self.glazing_opacity).filter(|_| tier == Tier::Showpiece)
        {
            list.add(glazing, Instance { opacity: opacity * instance.opacity, ..instance });
        }
        for (index, wheel) in pose.wheels.iter().enumerate() {
            let mesh = match tier {
                Tier::Middling | Tier::Distant => &meshes.plain_wheel,
                _ if wheel.spin_rate.abs() < BLUR_SPIN => &meshes.sharp_wheel,
                _ => &meshes.blurred_wheel,
            };
            let turned = Quat::from_rotation_y(-wheel.steer) * Quat::from_rotation_x(-wheel.angle);
            let transform = instance.transform * mounting(&self.fit, index, wheel.hub, turned);
            list.add(mesh, Instance { transform, ..instance });
        }
    }
}
