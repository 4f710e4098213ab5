//! A language's files as one compressed block. The build script includes this file too.

use std::io::{self, Read};
use std::path::Path;

/// Between a file's name and its text, and between two files.
const SEPARATOR: char = '\0';

/// The name and the text of each Fluent file in one of the project's folders, by name.
pub(crate) fn read(folder: &Path) -> io::Result<Vec<(String, String)>> {
    let mut files = std::collections::BTreeMap::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_str().filter(|name| name.ends_with(".ftl")) {
            files.insert(name.to_owned(), std::fs::read_to_string(entry.path())?);
        }
    }
    Ok(files.into_iter().collect())
}

/// What a language calls itself, found without parsing its files.
pub(crate) fn name_in<'a>(texts: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name =
        |line: &'a str| line.trim_start().strip_prefix("language-name")?.trim_start().strip_prefix('=');
    texts.flat_map(str::lines).find_map(name).map(str::trim).filter(|name| !name.is_empty())
}

#[allow(dead_code, reason = "the game only unpacks")]
pub(crate) fn pack(files: &[(String, String)]) -> io::Result<Vec<u8>> {
    let all =
        String::from_iter(files.iter().map(|(name, text)| format!("{name}{SEPARATOR}{text}{SEPARATOR}")));
    let mut packed = Vec::new();
    flate2::read::DeflateEncoder::new(all.as_bytes(), flate2::Compression::best())
        .read_to_end(&mut packed)?;
    Ok(packed)
}

#[allow(dead_code, reason = "the build script only packs")]
pub(crate) fn unpack(packed: &[u8]) -> io::Result<Vec<(String, String)>> {
    let all = io::read_to_string(flate2::read::DeflateDecoder::new(packed))?;
    let mut parts = all.split(SEPARATOR).map(str::to_owned);
    Ok(std::iter::from_fn(|| parts.next().zip(parts.next())).collect())
}
