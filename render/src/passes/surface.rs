//! Meshes, lit and hazed.

use super::Pipeline;
use super::SceneSetup;
use crate::batch::{Batch, Batcher, PackedInstance};
use crate::camera::Frustum;
use crate::mesh::{PackedVertex, Shading};
use crate::occlusion::{GroundKind, Occlusion, SunlitMap};
use crate::scenery::Viewer;
use crate::shaders::Shader;
use crate::uploads::StreamBuffer;
use crate::{Frame, FrameStats};

/// A mesh with a larger radius than this, in metres, is land or horizon. It lies behind or under the rest,
/// so it is drawn after them and less of it is shaded.
const LAND_RADIUS: f32 = 150.0;

/// The meshes that the camera sees.
pub(crate) struct Visible<'a> {
    solids: Vec<Batch<'a>>,
    ghosts: Vec<Batch<'a>>,
    is_ground_sorted: bool,
}

impl<'a> Visible<'a> {
    pub(crate) fn gather(
        frame: &Frame<'a>,
        frustum: &Frustum,
        detail: f32,
        batcher: &mut Batcher<'a>,
    ) -> Self {
        let eye = frame.camera.position;
        if let Some(scenery) = frame.scenery {
            let reach = frame.overview.unwrap_or(detail * frame.camera.zoom());
            scenery.gather(
                frustum,
                Viewer {
                    eye,
                    reach,
                    sees_all_land: frame.overview.is_some(),
                    is_fine: detail > crate::Settings::LOW.detail,
                },
                batcher,
            );
        }
        let [solids, ghosts] = [false, true].map(|ghostly| {
            for (mesh, instance) in &frame.list.instances {
                if instance.visible
                    && (instance.opacity < 1.0) == ghostly
                    && let bounds = mesh.0.bounds.transformed(&instance.transform)
                    && frustum.touches(bounds)
                {
                    batcher.add(mesh, PackedInstance::new(instance), bounds.distance(eye));
                }
            }
            batcher.finish_pass()
        });
        Self { solids, ghosts, is_ground_sorted: false }
    }

    /// `instances` are the whole frame's.
    pub(crate) fn add_to(&mut self, occlusion: &mut Occlusion, instances: &[PackedInstance]) {
        self.solids.iter_mut().for_each(|batch| batch.add_to(occlusion, instances));
    }

    pub(crate) fn solid(&self, mesh: &crate::Mesh) -> Option<&Batch<'a>> {
        self.solids.iter().find(|batch| batch.mesh.identity() == mesh.identity())
    }

    pub(crate) fn sort_ground(&mut self, occlusion: &mut Occlusion, map: Option<&SunlitMap>) {
        self.solids.iter().for_each(|batch| batch.sort_ground(occlusion, map));
        self.is_ground_sorted = true;
    }
}

pub(crate) struct SurfacePass {
    solid: [Pipeline; Shading::ALL.len()],
    /// For each [`GroundKind`], on Low.
    by_ground: Option<[Pipeline; GroundKind::ALL.len()]>,
    /// A ghost's depth is drawn first, so that only its outermost skin is blended.
    ghost: [Pipeline; 2],
}

impl SurfacePass {
    pub(crate) fn new(setup: &SceneSetup<'_>, texture_layout: &wgpu::BindGroupLayout) -> Self {
        let mut builder = setup.solid(Shader::Surface);
        builder.buffers = vec![Some(PackedVertex::LAYOUT), Some(PackedInstance::LAYOUT)];
        builder.primitive.cull_mode = Some(wgpu::Face::Back);
        let mut textured = builder.clone();
        textured.groups.push(texture_layout.clone());
        let (lamplit, plain) = (setup.variant.features.any(), setup.variant.is_plain());
        let solid = Shading::ALL.map(|shading| match shading {
            Shading::Ground if lamplit && plain => {
                builder.build("plain_lamplit_ground_vertex", Some("plain_lamplit_ground_fragment"))
            }
            Shading::Ground if lamplit => builder.build("lamplit_vertex", Some("lamplit_ground_fragment")),
            Shading::Matte if lamplit && !plain => {
                builder.build("lamplit_vertex", Some("lamplit_matte_fragment"))
            }
            Shading::Print if lamplit && !plain => {
                textured.build("lamplit_vertex", Some("lamplit_print_fragment"))
            }
            Shading::Glossy => {
                builder.build(&setup.entry("glossy_vertex"), Some(&setup.entry("glossy_fragment")))
            }
            Shading::Print => textured.build("ground_vertex", Some("print_fragment")),
            Shading::Matte => {
                builder.build(&setup.entry("matte_vertex"), Some(&setup.entry("matte_fragment")))
            }
            Shading::Ground => {
                builder.build(&setup.entry("ground_vertex"), Some(&setup.entry("ground_fragment")))
            }
            Shading::Water => builder.build("water_vertex", Some("water_fragment")),
        });
        let by_ground = plain.then(|| {
            let set = if lamplit { "plain_lamplit" } else { "plain" };
            let build = |kind: &str| {
                builder.build(&format!("{set}_ground_vertex"), Some(&format!("{set}_{kind}_ground_fragment")))
            };
            GroundKind::ALL.map(|kind| match kind {
                GroundKind::Bare => build("bare"),
                GroundKind::Painted => build("painted"),
                GroundKind::Shaded => build("shaded"),
                GroundKind::PaintedAndShaded => solid[Shading::Ground as usize].clone(),
            })
        });
        let mut depth_only = builder.clone();
        depth_only.colour.iter_mut().for_each(|colour| colour.write_mask = wgpu::ColorWrites::empty());
        let blended = builder.blended(wgpu::BlendState::ALPHA_BLENDING).keeping_depth();
        let ghost = [depth_only, blended].map(|builder| {
            builder.build(&setup.entry("glossy_vertex"), Some(&setup.entry("glossy_fragment")))
        });
        Self { solid, by_ground, ghost }
    }

    pub(crate) fn sorts_ground(&self) -> bool {
        self.by_ground.is_some()
    }

    pub(crate) fn draw_solids(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        visible: &Visible<'_>,
        instances: &StreamBuffer,
        occlusion: Option<&Occlusion>,
        stats: &mut FrameStats,
    ) {
        pass.set_vertex_buffer(1, instances.slice());
        let (land, rest): (Vec<_>, Vec<_>) =
            visible.solids.iter().partition(|batch| batch.mesh.0.bounds.radius > LAND_RADIUS);
        let ground_first = [Shading::Ground, Shading::Water, Shading::Matte, Shading::Glossy, Shading::Print];
        let turns = Shading::ALL
            .map(|shading| (shading, &rest))
            .into_iter()
            .chain(ground_first.map(|shading| (shading, &land)));
        for (shading, batches) in
            turns.filter(|(shading, batches)| batches.iter().any(|batch| batch.has(*shading)))
        {
            if let Some(pipelines) =
                self.by_ground.as_ref().filter(|_| shading == Shading::Ground && visible.is_ground_sorted)
            {
                for (kind, pipeline) in GroundKind::ALL.into_iter().zip(pipelines) {
                    pass.set_pipeline(pipeline);
                    batches
                        .iter()
                        .for_each(|batch| batch.draw_seen(pass, (shading, Some(kind)), occlusion, stats));
                }
                continue;
            }
            pass.set_pipeline(&self.solid[shading as usize]);
            for batch in batches {
                let mesh = &batch.mesh.0;
                if shading == Shading::Print {
                    let Some(texture) = &mesh.texture else { continue };
                    pass.set_bind_group(1, &texture.0, &[]);
                }
                batch.draw_seen(pass, (shading, None), occlusion, stats);
            }
        }
    }

    pub(crate) fn draw_ghosts(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        visible: &Visible<'_>,
        instances: &StreamBuffer,
        stats: &mut FrameStats,
    ) {
        pass.set_vertex_buffer(1, instances.slice());
        for pipeline in self.ghost.iter().filter(|_| !visible.ghosts.is_empty()) {
            pass.set_pipeline(pipeline);
            visible.ghosts.iter().for_each(|batch| batch.draw_whole(pass, stats));
        }
    }
}
