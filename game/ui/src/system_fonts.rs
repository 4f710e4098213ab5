//! Names in scripts that Inter lacks are drawn with whichever of the system's fonts has them.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use egui::FontData;
use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use skrifa::{FontRef, MetadataProvider};

/// A search reads every font, and a stranger's chat can hold any number of characters that none has.
const MOST_SEARCHES: usize = 64;

#[derive(Default)]
pub(crate) struct SystemFonts {
    /// Most players never need it, so it is made on first use.
    installed: OnceLock<fontdb::Database>,
    searches: Mutex<Vec<Option<FontInsert>>>,
}

fn has_glyph(font: &[u8], index: u32, character: char) -> bool {
    FontRef::from_index(font, index)
        .is_ok_and(|font| font.charmap().map(character).is_some() && font.outline_glyphs().format().is_some())
}

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let character = request.cluster.chars().next()?;
        let mut searches = self.searches.lock().unwrap_or_else(PoisonError::into_inner);
        let mut loaded = searches.iter().flatten();
        if let Some(font) =
            loaded.find(|font| has_glyph((*font.data.font).as_ref(), font.data.index, character))
        {
            return Some(font.clone());
        }
        if searches.len() == MOST_SEARCHES {
            return None;
        }
        let found = self.search(character);
        searches.push(found.clone());
        found
    }
}

impl SystemFonts {
    fn search(&self, character: char) -> Option<FontInsert> {
        let installed = self.installed.get_or_init(|| {
            let mut installed = fontdb::Database::new();
            installed.load_system_fonts();
            installed
        });
        // Upright sans-serif faces of medium weight sit best beside Inter.
        let mut faces: Vec<_> = installed.faces().collect();
        faces.sort_by_key(|face| {
            let serif = face.post_script_name.contains("Serif");
            (face.style != fontdb::Style::Normal, serif, face.monospaced, face.weight.0.abs_diff(500))
        });
        faces.into_iter().find_map(|face| {
            let data = installed.with_face_data(face.id, |font, index| {
                has_glyph(font, index, character).then(|| FontData::from_blob(Arc::new(font.to_vec()), index))
            })??;
            Some(FontInsert::new(&face.post_script_name, data, Vec::new()))
        })
    }
}
