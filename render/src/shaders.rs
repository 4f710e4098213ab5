//! Putting each pass's WGSL together from its file, the common parts, and the settings.

use std::fmt::Write;

use crate::{Material, Settings};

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
    Bloom,
    Composite,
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
}

impl Variant {
    pub(crate) fn new(settings: &Settings, target: wgpu::TextureFormat) -> Self {
        let cascades = crate::passes::shadow::plan(settings.shadows).cascades.len();
        Self { hdr: settings.bloom, srgb_target: target.is_srgb(), cascades }
    }
}

impl Shader {
    fn source(self, variant: Variant) -> String {
        let Variant { hdr, srgb_target, cascades } = variant;
        let mut source =
            format!("const HDR = {hdr}; const SRGB_TARGET = {srgb_target}; const CASCADES = {cascades};\n");
        for material in Material::ALL {
            let name = format!("{material:?}").to_uppercase();
            writeln!(source, "const {name} = {}u;", material as u8).expect("a string takes any text");
        }
        source
            + match self {
                Self::Shadow => wgsl!("common/mesh", "shadow"),
                Self::Surface => wgsl!(
                    "common/tone",
                    "common/globals",
                    "common/air",
                    "common/sunlight",
                    "common/mesh",
                    "surface",
                    "gloss",
                    "water"
                ),
                Self::Sky => wgsl!("common/tone", "common/globals", "common/air", "sky"),
                Self::Decal => wgsl!("common/tone", "common/globals", "common/air", "decal"),
                Self::Particle => {
                    wgsl!("common/tone", "common/globals", "common/air", "common/sunlight", "particle")
                }
                Self::Bloom => wgsl!("common/screen", "bloom"),
                Self::Composite => wgsl!("common/tone", "common/screen", "composite"),
                Self::Overlay => wgsl!("overlay"),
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

    const SHADERS: [Shader; 8] = [
        Shader::Shadow,
        Shader::Surface,
        Shader::Sky,
        Shader::Decal,
        Shader::Particle,
        Shader::Bloom,
        Shader::Composite,
        Shader::Overlay,
    ];

    /// Runs a check on every shader as every preset and kind of target compiles it.
    fn for_every_shader(
        check: impl Fn(&naga::Module, &ModuleInfo) -> Result<(), Box<dyn std::error::Error>>,
    ) {
        for settings in [Settings::LOW, Settings::MEDIUM, Settings::HIGH] {
            for format in [wgpu::TextureFormat::Rgba8Unorm, wgpu::TextureFormat::Rgba8UnormSrgb] {
                for shader in SHADERS {
                    let source = shader.source(Variant::new(&settings, format));
                    let module = naga::front::wgsl::parse_str(&source)
                        .unwrap_or_else(|error| panic!("{shader:?}: {}", error.emit_to_string(&source)));
                    let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
                        .validate(&module)
                        .unwrap_or_else(|error| panic!("{shader:?}: {}", error.emit_to_string(&source)));
                    check(&module, &info)
                        .unwrap_or_else(|error| panic!("{shader:?} with {settings:?}: {error}"));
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
        let variant = Variant::new(&Settings::HIGH, wgpu::TextureFormat::Rgba8Unorm);
        let everything = SHADERS.map(|shader| shader.source(variant)).concat();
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
