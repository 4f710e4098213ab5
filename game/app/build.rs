//! Orders the game's code, and gives the Windows executable its icon and version information.

#[path = "../headless/code_order.rs"]
mod code_order;

const ICON: &str = "../../packaging/hairpin.ico";

fn main() -> std::io::Result<()> {
    code_order::link_in_order();
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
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
