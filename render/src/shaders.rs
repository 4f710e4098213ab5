//! Putting each pass's WGSL together from its file, the common parts, and the settings.

use std::fmt::Write;

use crate::lamps::{MOST_GLEAMS, MOST_LAMPS, MOST_ROOFS, PLAN_CELLS};
use crate::{Camera, Features, Material, Settings, constant_branches};

macro_rules! wgsl {
    ($($file:literal),+) => {
        concat!($(include_str!(concat!("../../shaders/", $file, ".wgsl")), "\n"),+)
    };
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Shader {
    Shadow,
    Surface,
    Sky,
    Decal,
    Particle,
    NightSky,
    Precipitation,
    LampMap,
    Bloom,
    Composite,
    Mirror,
    Overlay,
}

/// What shaders need to know of the settings. Each is a WGSL constant, so unused code is compiled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    /// The scene is drawn in linear light and tone-mapped afterwards.
    pub(crate) hdr: bool,
    /// The target encodes sRGB itself.
    pub(crate) srgb_target: bool,
    pub(crate) cascades: usize,
    pub(crate) features: Features,
}

impl Variant {
    pub(crate) fn new(settings: &Settings, target: wgpu::TextureFormat) -> Self {
        let cascades = crate::passes::shadow::plan(settings.shadows).cascades.len();
        Self { hdr: settings.bloom, srgb_target: target.is_srgb(), cascades, features: Features::default() }
    }

    /// Whether it is for Low, which shades at the vertices.
    pub(crate) fn is_plain(self) -> bool {
        self.cascades == 1
    }
}

impl Shader {
    fn source(self, variant: Variant) -> String {
        let Variant { hdr, srgb_target, cascades, features: Features { dark, weather } } = variant;
        let mut source =
            format!(
            "const HDR = {hdr}; const SRGB_TARGET = {srgb_target}; const CASCADES = {cascades};
            const DARK = {dark}; const WEATHER = {weather}; const NEAR_PLANE = {}; const PLAN_CELLS = {PLAN_CELLS};
            const MOST_LAMPS = {MOST_LAMPS}; const MOST_GLEAMS = {MOST_GLEAMS}; const MOST_ROOFS = {MOST_ROOFS};\n",
            Camera::NEAR
        );
        for material in Material::ALL {
            let name = format!("{material:?}").to_uppercase();
            writeln!(source, "const {name} = {}u;", material as u8).expect("a string takes any text");
        }
        let constants = [
            ("HDR", hdr),
            ("SRGB_TARGET", srgb_target),
            ("FINE", !variant.is_plain()),
            ("DARK", dark),
            ("WEATHER", weather),
            ("LAMPLIT", variant.features.any()),
        ];
        source + &constant_branches::prune(&self.files(variant.features).concat(), &constants)
    }

    fn files(self, features: Features) -> Vec<&'static str> {
        /// What every shader that draws into the scene starts with.
        const SCENE: &str = wgsl!("common/tone", "common/globals", "common/lamps", "common/air");
        const SUNLIGHT: &str = wgsl!("common/sunlight");
        const MESH: &str = wgsl!("common/mesh");
        const WET: &str = wgsl!("common/wet");
        const RANDOM: &str = wgsl!("common/random");
        const SKY: &str = wgsl!("sky");
        const SURFACE: &str = wgsl!("common/glow", "surface", "gloss", "water", "wear");
        match self {
            Self::Shadow => vec![MESH, wgsl!("shadow")],
            Self::Surface if features.any() => vec![SCENE, SUNLIGHT, MESH, SURFACE, WET, wgsl!("lamplit")],
            Self::Surface => vec![SCENE, SUNLIGHT, MESH, SURFACE],
            Self::Sky => vec![SCENE, SKY],
            Self::Decal => vec![SCENE, wgsl!("decal")],
            Self::Particle => vec![SCENE, SUNLIGHT, wgsl!("particle")],
            Self::NightSky => vec![SCENE, RANDOM, SKY, wgsl!("night_sky")],
            Self::Precipitation => vec![SCENE, RANDOM, wgsl!("precipitation")],
            Self::LampMap => vec![SCENE, WET, wgsl!("lamp_map")],
            Self::Bloom => vec![wgsl!("common/screen", "bloom")],
            Self::Composite => vec![wgsl!("common/tone", "common/screen", "composite")],
            Self::Mirror => vec![wgsl!("mirror")],
            Self::Overlay => vec![wgsl!("overlay")],
        }
    }

    pub(crate) fn compile(self, device: &wgpu::Device, variant: Variant) -> wgpu::ShaderModule {
        device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(&format!("{self:?}")),
            source: wgpu::ShaderSource::Wgsl(self.source(variant).into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use naga::back::{glsl, hlsl, msl, spv};
    use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

    use super::*;

    const SHADERS: &[Shader] = &[
        Shader::Shadow,
        Shader::Surface,
        Shader::Sky,
        Shader::Decal,
        Shader::Particle,
        Shader::NightSky,
        Shader::Precipitation,
        Shader::LampMap,
        Shader::Bloom,
        Shader::Composite,
        Shader::Mirror,
        Shader::Overlay,
    ];

    /// Runs a check on every shader as every preset, feature and kind of target compiles it.
    fn for_every_shader(
        check: impl Fn(&naga::Module, &ModuleInfo) -> Result<(), Box<dyn std::error::Error>>,
    ) {
        for settings in [Settings::LOW, Settings::MEDIUM, Settings::HIGH] {
            let plain = Variant::new(&settings, wgpu::TextureFormat::Rgba8Unorm);
            let with = |(dark, weather)| Variant { features: Features { dark, weather }, ..plain };
            let variants = [(false, false), (true, false), (false, true), (true, true)].map(with);
            for variant in variants.into_iter().chain([Variant { srgb_target: true, ..plain }]) {
                for shader in SHADERS {
                    let source = shader.source(variant);
                    let module = naga::front::wgsl::parse_str(&source)
                        .unwrap_or_else(|error| panic!("{shader:?}: {}", error.emit_to_string(&source)));
                    let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
                        .validate(&module)
                        .unwrap_or_else(|error| panic!("{shader:?}: {}", error.emit_to_string(&source)));
                    check(&module, &info)
                        .unwrap_or_else(|error| panic!("{shader:?} with {variant:?}: {error}"));
                }
            }
        }
    }

    #[test]
    fn every_shader_translates_for_directx() {
        for_every_shader(|module, info| {
            let (mut text, options, pipeline) = (String::new(), hlsl::Options::default(), Default::default());
            for entry in
                hlsl::Writer::new(&mut text, &options, &pipeline).write(module, info, None)?.entry_point_names
            {
                assert!(text.contains(&entry?));
            }
            Ok(())
        });
    }

    #[test]
    fn every_shader_translates_for_metal() {
        for_every_shader(|module, info| {
            let options = msl::Options { lang_version: (2, 1), ..Default::default() };
            let (text, translation) = msl::write_string(module, info, &options, &Default::default())?;
            for entry in translation.entry_point_names {
                assert!(text.contains(&entry?));
            }
            Ok(())
        });
    }

    #[test]
    fn every_shader_translates_for_vulkan_and_gl() {
        for_every_shader(|module, info| {
            assert!(!spv::write_vec(module, info, &Default::default(), None)?.is_empty());
            let options = glsl::Options { version: glsl::Version::Desktop(330), ..Default::default() };
            for entry in &module.entry_points {
                let pipeline = glsl::PipelineOptions {
                    shader_stage: entry.stage,
                    entry_point: entry.name.clone(),
                    multiview: None,
                };
                glsl::Writer::new(&mut String::new(), module, info, &options, &pipeline, Default::default())?
                    .write()?;
            }
            Ok(())
        });
    }

    #[test]
    fn every_shader_file_is_part_of_a_shader() {
        let features = Features { dark: true, weather: true };
        let everything = String::from_iter(SHADERS.iter().flat_map(|shader| shader.files(features)));
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shaders");
        for entry in [root.join("common"), root].iter().flat_map(|folder| folder.read_dir().unwrap()) {
            let path = entry.unwrap().path();
            if path.is_file() {
                assert!(
                    everything.contains(&std::fs::read_to_string(&path).unwrap()),
                    "{path:?} is never checked"
                );
            }
        }
    }
}
