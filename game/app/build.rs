//! Orders the game's code, packs the translations into a release, and gives the Windows executable its icon and version information.

#[path = "../headless/code_order.rs"]
mod code_order;
#[path = "src/languages/pack.rs"]
mod pack;

use std::path::PathBuf;
use std::{env, fs, io};

const ICON: &str = "../../packaging/hairpin.ico";
const LANGUAGES: &str = "../../assets/languages";

fn main() -> io::Result<()> {
    code_order::link_in_order();
    pack_languages()?;
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Hairpin")
        // The name that the firewall's question and the task manager show.
        .set("FileDescription", "Hairpin")
        .set("OriginalFilename", "hairpin.exe")
        .set("LegalCopyright", env!("CARGO_PKG_LICENSE"))
        .compile()
}

/// Writes the list that `src/languages/built_in.rs` includes.
fn pack_languages() -> io::Result<()> {
    let (out, mut list) = (PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()), String::new());
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed={LANGUAGES}");
        let mut folders =
            fs::read_dir(LANGUAGES)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        folders.sort();
        for folder in folders.iter().filter(|folder| folder.is_dir() && !folder.ends_with("en")) {
            let (tag, files) =
                (folder.file_name().unwrap_or_default().to_string_lossy(), pack::read(folder)?);
            let name = pack::name_in(files.iter().map(|(_, text)| text.as_str()));
            let name = name.ok_or_else(|| io::Error::other(format!("{tag} has no language-name")))?;
            fs::write(out.join(format!("{tag}.deflate")), pack::pack(&files)?)?;
            list += &format!("({tag:?}, {name:?}, include_bytes!(\"{tag}.deflate\")),\n");
        }
    }
    fs::write(out.join("languages.rs"), format!("&[{list}]"))
}
