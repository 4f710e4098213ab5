//! Compares a few screenshots with references, as an eye would: by the colour of small blocks of pixels.
//!
//! They show the grid before the lights go out, so a change to the physics or the AI moves nothing.
//! After a change to the look that was meant, run this with `HAIRPIN_BLESS=1` and look at the new references.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::Command;

use hairpin_tests::executable;

const SIZE: [usize; 2] = [256, 144];
/// Pixels along a side of the blocks that are averaged. Drivers differ in single pixels at edges.
const BLOCK: usize = 8;
/// A difference in CIE L*a*b* that is plain to see; about 2 is the least that anyone can.
const PLAIN_DIFFERENCE: f32 = 9.0;
/// The share of blocks that may differ plainly: room for a car's trim to change, but not for a lost shadow.
const TOLERATED_SHARE: f32 = 0.04;
const TOLERATED_MEAN: f32 = 2.5;

type Lab = [f32; 3];

/// sRGB to CIE L*a*b* under D65, by the formulas of the two standards.
fn lab(srgb: [f32; 3]) -> Lab {
    let [red, green, blue] = srgb.map(|part| ((part / 255.0 + 0.055) / 1.055).powf(2.4));
    let [x, y, z] = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8728]]
        .map(|weights: [f32; 3]| (weights[0] * red + weights[1] * green + weights[2] * blue).cbrt());
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn blocks(path: &Path) -> Vec<Lab> {
    let file = File::open(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let mut reader = png::Decoder::new(BufReader::new(file)).read_info().expect("a PNG");
    let mut rgba = vec![0; SIZE[0] * SIZE[1] * 4];
    reader.next_frame(&mut rgba).expect("a picture of the right size");
    let mut means = vec![[0.0; 3]; SIZE[0] * SIZE[1] / (BLOCK * BLOCK)];
    for (index, pixel) in rgba.chunks(4).enumerate() {
        let block = index / SIZE[0] / BLOCK * (SIZE[0] / BLOCK) + index % SIZE[0] / BLOCK;
        for (mean, &part) in means[block].iter_mut().zip(pixel) {
            *mean += f32::from(part) / (BLOCK * BLOCK) as f32;
        }
    }
    means.into_iter().map(lab).collect()
}

fn look_alike(a: &[Lab], b: &[Lab]) -> Result<(), String> {
    let distance = |(a, b): (&Lab, &Lab)| a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt();
    let differences: Vec<f32> = a.iter().zip(b).map(distance).collect();
    let count = differences.len() as f32;
    let mean = differences.iter().sum::<f32>() / count;
    let share =
        differences.iter().filter(|&&difference| difference > PLAIN_DIFFERENCE).count() as f32 / count;
    if mean <= TOLERATED_MEAN && share <= TOLERATED_SHARE {
        return Ok(());
    }
    Err(format!("the mean difference is {mean:.1}, and {:.0}% of the picture differs plainly", share * 100.0))
}

fn reference(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{name}.png"))
}

fn screenshot(arguments: &str, out: &Path) -> Command {
    let mut command = Command::new(executable("hairpin"));
    command.args(["screenshot", "--tick", "100", "--no-hud", "--size", &format!("{}x{}", SIZE[0], SIZE[1])]);
    command.args(arguments.split_whitespace()).arg("--out").arg(out);
    command
}

/// Draws a track on one back end, or on whichever the game picks, and holds it against the reference called
/// `TRACK-QUALITY`. `back_end` is spelt as in the game's log.
fn check(track: &str, quality: &str, back_end: Option<&str>) -> Vec<Lab> {
    let name = format!("{track}-{quality}");
    let out =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}.png", back_end.unwrap_or("any")));
    let mut command = screenshot(&format!("--track {track} --quality {quality} --camera high"), &out);
    command
        .env("HAIRPIN_LOG", "hairpin=info")
        .envs(back_end.map(|name| ("WGPU_BACKEND", name.to_lowercase())));
    let run = command.output().expect("the game starts");
    let log = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.success() && !log.contains("graphics:"), "{log}");
    if let Some(back_end) = back_end {
        let names_it = |line: &str| line.contains("drawing with") && line.ends_with(&format!("({back_end})"));
        assert!(log.lines().any(names_it), "{back_end} did not draw it: {log}");
    }
    if back_end != Some("Gl") && std::env::var_os("HAIRPIN_BLESS").is_some() {
        std::fs::copy(&out, reference(&name)).expect("the reference can be written");
    }
    let picture = blocks(&out);
    if let Err(difference) = look_alike(&picture, &blocks(&reference(&name))) {
        panic!("{} is not like its reference: {difference}", out.display());
    }
    picture
}

/// Only Linux is sure to have both, in software. Elsewhere the game's own choice is held against the reference.
fn check_on_vulkan_and_gl(track: &str, quality: &str) {
    if cfg!(target_os = "linux") {
        let [vulkan, gl] = ["Vulkan", "Gl"].map(|back_end| check(track, quality, Some(back_end)));
        assert_eq!(look_alike(&vulkan, &gl), Ok(()));
    } else {
        check(track, quality, None);
    }
}

#[test]
fn the_meadow_on_high_is_the_same_on_vulkan_and_gl() {
    check_on_vulkan_and_gl("orchard", "high");
}

#[test]
fn the_coast_on_low_is_the_same_on_vulkan_and_gl() {
    check_on_vulkan_and_gl("lighthouse", "low");
}

#[test]
fn the_canyon_on_medium() {
    check("quarry", "medium", None);
}

#[test]
fn the_comparison_notices_a_darker_picture_and_a_missing_part() {
    let picture = blocks(&reference("orchard-high"));
    let darker: Vec<Lab> = picture.iter().map(|&[lightness, a, b]| [lightness * 0.92, a, b]).collect();
    let mut holed = picture.clone();
    holed[..picture.len() / 20].fill([0.0; 3]);
    assert!(look_alike(&picture, &darker).is_err() && look_alike(&picture, &holed).is_err());
}

#[test]
fn with_no_adapter_it_says_what_to_do() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("none.png");
    // No desktop has this back end.
    let run = screenshot("", &out).env("WGPU_BACKEND", "webgpu").output().unwrap();
    let errors = String::from_utf8_lossy(&run.stderr);
    assert!(!run.status.success() && !out.exists());
    assert!(errors.contains("no usable graphics adapter") && !errors.contains("panicked"), "{errors}");
}
