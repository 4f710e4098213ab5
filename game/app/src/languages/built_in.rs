//! The languages that come with the game. A release holds them compressed. A debug build reads them from the source
//! tree, so that a change to a translation builds nothing.

use std::path::Path;

use hairpin_ui::translation::{LanguageFile, Tag, english_files};

use super::{Offer, pack};

const SOURCE: &str =
    if cfg!(debug_assertions) { concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/languages") } else { "" };

/// The tag, the name and the files of each but English. Empty in a debug build.
const PACKED: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// In no order.
pub(crate) fn offers() -> Vec<Offer> {
    let packed = PACKED.iter().map(|(tag, name, _)| (*tag, *name));
    let offer = |(tag, name): (&str, &str)| Some(Offer { tag: tag.parse().ok()?, name: name.to_owned() });
    let mut offers = Vec::from_iter(packed.chain([("en", "English")]).filter_map(offer));
    for folder in Path::new(SOURCE).read_dir().into_iter().flatten().flatten() {
        let common = std::fs::read_to_string(folder.path().join("common.ftl")).unwrap_or_default();
        let (tag, name) = (folder.file_name(), pack::name_in([common.as_str()].into_iter()));
        offers.extend(tag.to_str().filter(|tag| *tag != "en").zip(name).and_then(offer));
    }
    offers
}

pub(crate) fn files(tag: &Tag) -> Vec<LanguageFile> {
    let tag = tag.to_string();
    let files = match PACKED.iter().find(|(own, ..)| *own == tag) {
        _ if tag == "en" => Ok(english_files().map(|(name, text)| (name.into(), text.into())).collect()),
        Some((.., packed)) => pack::unpack(packed),
        None => pack::read(&Path::new(SOURCE).join(&tag)),
    };
    let files = files.inspect_err(|error| tracing::warn!("cannot read the language {tag}: {error}"));
    files.unwrap_or_default().into_iter().map(|(name, text)| LanguageFile { name, text }).collect()
}
