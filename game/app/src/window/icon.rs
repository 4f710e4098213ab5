//! The window's icon, which is drawn in `packaging/hairpin.svg`.

use winit::window::{Icon, WindowAttributes};

pub(super) fn add_to(attributes: WindowAttributes) -> WindowAttributes {
    // Wayland takes no picture from a window. It shows that of the desktop entry with this name.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "hairpin", "hairpin");
    attributes.with_window_icon(icon())
}

/// The executable's own, which has a drawing for each size.
#[cfg(windows)]
fn icon() -> Option<Icon> {
    winit::platform::windows::IconExtWindows::from_resource(1, None).ok()
}

#[cfg(not(windows))]
fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../../../packaging/hairpin.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let picture = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, picture.width, picture.height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_can_be_read() {
        assert!(super::icon().is_some());
    }
}
