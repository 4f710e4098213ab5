//! Scripts that Inter lacks are drawn with the system's fonts: a language with one family that has all its letters,
//! and a name with whichever has them.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use damascene_fonts_inter::INTER_VARIABLE;
use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider, VariationCoords};
use egui::{Context, FontData, FontFamily, FontTweak};
use fontdb::{Database, FaceInfo};
use skrifa::{FontRef, MetadataProvider};

use crate::translation::{Language, Tag};

/// A search reads every font, and a stranger's chat can hold any number of characters that none has.
const MOST_SEARCHES: usize = 64;
const REGULAR: u16 = 400;
const BOLD: u16 = 700;

/// Most players never need it, so it is made on first use.
fn installed() -> MutexGuard<'static, Database> {
    static INSTALLED: LazyLock<Mutex<Database>> = LazyLock::new(|| {
        let mut installed = Database::new();
        installed.load_system_fonts();
        Mutex::new(installed)
    });
    INSTALLED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Has `ctx` use the system's fonts, and follow the language when that changes.
pub(crate) fn install(ctx: &Context) {
    let in_use = Mutex::new(None::<&'static Language>);
    let follow = move |ctx: &Context| {
        let language = Language::current();
        let before = in_use.lock().unwrap_or_else(PoisonError::into_inner).replace(language);
        if before.is_none_or(|before| !std::ptr::eq(before, language)) {
            ctx.set_font_providers(vec![Arc::new(SystemFonts { language, searches: Mutex::default() })]);
        }
    };
    follow(ctx);
    ctx.on_begin_pass("system fonts", Arc::new(move |ui| follow(ui.ctx())));
}

pub(crate) enum LanguageFont {
    /// Inter has its letters.
    BuiltIn,
    /// The regular face and the bold one.
    System(Box<[FontInsert; 2]>),
    Missing,
}

pub(crate) fn for_language(tag: &Tag, letters: &BTreeSet<char>) -> LanguageFont {
    /// So few are a quoted name, which is drawn as any name is.
    const STRAY_LETTERS: usize = 5;
    let needed = lacking(INTER_VARIABLE, 0, &Vec::from_iter(letters.iter().copied()));
    if needed.len() <= STRAY_LETTERS {
        return LanguageFont::BuiltIn;
    }
    let installed = &mut *installed();
    match [REGULAR, BOLD].map(|weight| search(installed, tag, &needed, weight)) {
        [Some(regular), Some(bold)] => LanguageFont::System(Box::new([regular, bold])),
        _ => LanguageFont::Missing,
    }
}

fn lacking(font: &[u8], index: u32, letters: &[char]) -> Vec<char> {
    let font = FontRef::from_index(font, index).ok().filter(|font| font.outline_glyphs().format().is_some());
    let glyphs = font.map(|font| font.charmap());
    let is_lacking = |letter: &char| glyphs.as_ref().is_none_or(|glyphs| glyphs.map(*letter).is_none());
    letters.iter().copied().filter(is_lacking).collect()
}

/// Parts of the names of the families that draw Han characters as a language's readers expect, the best first.
fn regional_names(tag: &Tag) -> &'static [&'static str] {
    let is_traditional = tag.script.is_some_and(|script| script == "Hant")
        || tag.region.is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str()));
    match tag.language.as_str() {
        "ja" => &[" JP", "Hiragino Kaku", "Meiryo", "Yu Gothic", "IPA", "Takao", "VL ", "MS PGothic"],
        "zh" if is_traditional => &[" TC", " TW", " HK", "JhengHei"],
        "zh" => &[" SC", " CN", "YaHei", "Hiragino Sans GB", "WenQuanYi", "DengXian", "SimHei"],
        "ko" => &[" KR", "Malgun", "Apple SD Gothic", "Nanum"],
        _ => &[],
    }
}

/// The lowest is the best. Upright sans-serif faces sit best beside Inter. The family counts before the weight, so
/// that regular and bold text are of the same one.
fn rank<'a>(face: &'a FaceInfo, regional: &[&str], weight: u16) -> impl Ord + use<'a> {
    let family = face.families.first().map_or("", |(name, _)| name);
    let is_serif = ["Serif", "Mincho", "Song", "Kai", "Ming"].iter().any(|word| family.contains(word));
    let region = regional.iter().position(|part| family.contains(part)).unwrap_or(usize::MAX);
    let is_mono = face.monospaced || family.contains("Mono");
    (face.style != fontdb::Style::Normal, is_serif, region, is_mono, family, face.weight.0.abs_diff(weight))
}

/// The best face that has the `letters`, or all but one in a hundred.
fn search(installed: &mut Database, tag: &Tag, letters: &[char], weight: u16) -> Option<FontInsert> {
    let mut faces = Vec::from_iter(installed.faces());
    faces.sort_by_key(|face| rank(face, regional_names(tag), weight));
    let covers = |font: &[u8], index| lacking(font, index, letters).len() <= letters.len() / 100;
    let face = faces.into_iter().find(|face| installed.with_face_data(face.id, covers) == Some(true))?;
    let (id, name) = (face.id, format!("{} {weight}", face.post_script_name));
    #[expect(unsafe_code, reason = "a copy of a font with Han characters would take 20 MB for each weight")]
    // SAFETY: the file must not change while it is mapped. Systems replace a font's file, and never rewrite it.
    let (file, index) = unsafe { installed.make_shared_face_data(id) }?;
    // Only a variable font heeds this.
    let coords = VariationCoords::new([("wght", f32::from(weight))]);
    let tweak = FontTweak { coords, subpixel_binning: Some(false), ..FontTweak::default() };
    Some(FontInsert::new(&name, FontData::from_blob(file, index).tweak(tweak), Vec::new()))
}

struct SystemFonts {
    language: &'static Language,
    /// What each found, with the weight that it was for.
    searches: Mutex<Vec<(u16, Option<FontInsert>)>>,
}

fn weight_of(family: &FontFamily) -> u16 {
    if matches!(family, FontFamily::Name(_)) { BOLD } else { REGULAR }
}

impl FontProvider for SystemFonts {
    fn fonts_for_family(&self, family: &FontFamily) -> Vec<FontInsert> {
        match self.language.font() {
            LanguageFont::System(faces) => vec![faces[usize::from(weight_of(family) == BOLD)].clone()],
            LanguageFont::BuiltIn | LanguageFont::Missing => Vec::new(),
        }
    }

    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let (letter, weight) = ([request.cluster.chars().next()?], weight_of(request.family));
        let mut searches = self.searches.lock().unwrap_or_else(PoisonError::into_inner);
        let mut loaded = searches.iter().filter(|(of, _)| *of == weight).flat_map(|(_, font)| font);
        if let Some(font) =
            loaded.find(|font| lacking(font.data.bytes(), font.data.index, &letter).is_empty())
        {
            return Some(font.clone());
        }
        if searches.len() == MOST_SEARCHES {
            return None;
        }
        let found = search(&mut installed(), self.language.tag(), &letter, weight);
        searches.push((weight, found.clone()));
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_needs_a_font_only_for_letters_that_inter_lacks() {
        let font = |letters: &str| for_language(&Tag::default(), &letters.chars().collect());
        assert!(matches!(font("äöüßąęłńżçãõЖЩЪЫЭё山田"), LanguageFont::BuiltIn));
        assert!(matches!(font("あいうえお山田"), LanguageFont::System(_)), "scripts/install-packages test");
        assert!(search(&mut Database::new(), &Tag::default(), &['山'], REGULAR).is_none());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn japanese_and_chinese_each_get_their_own_faces_from_one_mapping_of_the_file() {
        let faces = |tag: &str| match for_language(&tag.parse().unwrap(), &"直骨角海写真".chars().collect())
        {
            LanguageFont::System(faces) => *faces,
            _ => panic!("scripts/install-packages test"),
        };
        let (japanese, chinese) = (faces("ja"), faces("zh-CN"));
        for (faces, region) in [(&japanese, "jp"), (&chinese, "sc")] {
            let names = faces.each_ref().map(|face| face.name.to_lowercase());
            assert!(names.iter().all(|name| name.contains(region) && name.contains("sans")), "{names:?}");
            assert_ne!(names[0], names[1]);
        }
        assert!(Arc::ptr_eq(&japanese[0].data.font, &faces("ja")[0].data.font));
    }
}
