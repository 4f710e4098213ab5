//! A body as it is written down in `assets/bodies`.

use std::sync::LazyLock;

use glam::{Affine3A, Vec3};
use hairpin_sim::BodyStyle;
use serde::Deserialize;

use super::cockpit::CockpitDesign;
use super::finish::Finish;
use super::lettering::Label;
use super::shape::{Cut, Detail, Loft, Panel, Plate, Pod, Skin, Tube, Wing};

/// In metres: x to the right of the centre line, y above the ground, z behind the nose.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Design {
    pub(super) length: f32,
    pub(super) width: f32,
    pub(super) height: f32,
    /// The front and the rear axle's z.
    pub(super) axles: [f32; 2],
    pub(super) wheel_radius: f32,
    /// Cut into the first part. An open-wheeled car has none.
    pub(super) arches: Option<Arches>,
    pub(super) wheel: WheelStyle,
    pub(super) bonnet_camera: Vec3,
    pub(super) cockpit: CockpitDesign,
    /// What patterns are fitted to: the flank's x, and the y of the sill and of the shoulder.
    pub(super) flank: Vec3,
    pub(super) labels: Vec<Label>,
    /// Cuts that run across all the mirrored parts.
    pub(super) stripes: Vec<Cut>,
    #[serde(rename = "part")]
    pub(super) parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Arches {
    /// Between tyre and arch.
    pub(super) gap: f32,
    /// How far the lip stands out.
    pub(super) flare: f32,
    /// The lip's width.
    pub(super) lip: f32,
    pub(super) finish: Finish,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WheelStyle {
    /// The rim's radius as a share of the tyre's.
    pub(super) rim: f32,
    pub(super) spokes: u8,
    /// Each spoke is a V of two.
    #[serde(default)]
    pub(super) paired: bool,
    pub(super) spoke_width: f32,
    /// Radians by which each spoke's tip is ahead of its root.
    #[serde(default)]
    pub(super) sweep: f32,
    /// How many times wider than usual the tip is.
    #[serde(default = "usual_flare")]
    pub(super) flare: f32,
    /// How far the hub is sunk behind the rim's lip.
    pub(super) dish: f32,
    pub(super) finish: Finish,
    /// The finish of the marks on the sidewall.
    pub(super) band: Option<Finish>,
}

fn usual_flare() -> f32 {
    1.0
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Part {
    shape: Shape,
    finish: Finish,
    #[serde(default)]
    cuts: Vec<Cut>,
    /// Completes a half shape about its own centre line, and moves it this far to the right.
    offset: Option<f32>,
    /// How many copies there are, and the step from each to the next.
    repeat: Option<(u8, Vec3)>,
    /// It has a dark inside, to be seen through its windows.
    #[serde(default)]
    pub(super) lined: bool,
    /// The cockpit camera leaves it out: it is the driver, or the cockpit has its own, or it would hide the road.
    #[serde(default)]
    pub(super) outside_only: bool,
    /// It has no mirror image.
    #[serde(default)]
    pub(super) single: bool,
    #[serde(default = "Detail::usual")]
    until: Detail,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shape {
    Loft(Loft),
    Panel(Panel),
    Plate(Plate),
    Pod(Pod),
    Tube(Tube),
    Wing(Wing),
}

impl Design {
    pub(super) fn has_roof(&self) -> bool {
        self.parts.iter().any(|part| part.lined)
    }

    pub(super) fn of(style: BodyStyle) -> &'static Self {
        macro_rules! embedded {
            ($file:literal) => {{
                static DESIGN: LazyLock<Design> = LazyLock::new(|| {
                    let source = include_str!(concat!("../../../../assets/bodies/", $file));
                    toml::from_str(source).expect("the tests build every embedded body")
                });
                &DESIGN
            }};
        }
        match style {
            BodyStyle::Roadster => embedded!("roadster.toml"),
            BodyStyle::Gt => embedded!("gt.toml"),
            BodyStyle::Rally => embedded!("rally.toml"),
            BodyStyle::Formula => embedded!("formula.toml"),
            BodyStyle::Kart => embedded!("kart.toml"),
            BodyStyle::Hatchback => embedded!("hatchback.toml"),
            BodyStyle::Muscle => embedded!("muscle.toml"),
            BodyStyle::Pickup => embedded!("pickup.toml"),
        }
    }
}

impl Part {
    pub(super) fn is_shell(&self) -> bool {
        matches!(self.shape, Shape::Loft(_))
    }

    /// Without the stripes that are cut into a painted part, and with a shell's panels all in the main colour.
    pub(super) fn build_bare(&self, detail: Detail) -> Skin {
        if self.finish == Finish::Paint {
            return self.build_with(detail, self.cuts.iter().filter(|cut| !cut.is_stripe()));
        }
        let mut skin = self.build(detail);
        let panels = skin.faces.iter_mut().filter(|face| self.is_shell() && face.finish == Finish::Accent);
        panels.for_each(|face| face.finish = Finish::Paint);
        skin
    }

    /// With no stripes, and its windows so many metres larger all round.
    pub(super) fn build_with_wider_windows(&self, margin: f32) -> Skin {
        let cuts = Vec::from_iter(
            self.cuts.iter().filter(|cut| !cut.is_stripe()).map(|cut| cut.wider_window(margin)),
        );
        self.build_with(Detail::Near, cuts.iter())
    }

    pub(super) fn build(&self, detail: Detail) -> Skin {
        self.build_with(detail, self.cuts.iter())
    }

    fn build_with<'a>(&self, detail: Detail, cuts: impl Iterator<Item = &'a Cut>) -> Skin {
        if detail > self.until {
            return Skin::default();
        }
        let mut skin = match &self.shape {
            Shape::Loft(loft) => loft.build(self.finish, detail),
            Shape::Panel(panel) => panel.build(self.finish, detail),
            Shape::Plate(plate) => plate.build(self.finish, detail),
            Shape::Pod(pod) => pod.build(self.finish, detail),
            Shape::Tube(tube) => tube.build(self.finish, detail),
            Shape::Wing(wing) => wing.build(self.finish, detail),
        };
        cuts.for_each(|cut| cut.apply(&mut skin, detail));
        if self.lined && detail == Detail::Near {
            let panels = skin.only(|finish| !matches!(finish, Finish::Window | Finish::Void));
            skin.add(panels.inside_out().refinished(Finish::Void));
        }
        if let Some(offset) = self.offset {
            skin = skin.with_left_half().transformed(Affine3A::from_translation(Vec3::X * offset));
        }
        if let Some((count, step)) = self.repeat {
            let first = skin.clone();
            (1..count).for_each(|i| {
                skin.add(first.clone().transformed(Affine3A::from_translation(step * f32::from(i))))
            });
        }
        skin
    }
}
