//! Samples of the file chooser, the import screen and a file on its way.

use std::sync::LazyLock;

use egui::Ui;
use hairpin_headless::{ImportOptions, MapFile};
use hairpin_room::{Download, RoomView};

use super::cast::Cast;
use crate::ui::screens::files::{self, Entry, Listing, Wanted};
use crate::ui::screens::import::{self, Preview, Use};

/// A few streets, with a crossing, a dead end and a gap.
const STREETS: &str =
    "x,y\n60,0\n520,0\n520,260\n700,260\n520,260\n520,480\n250,480\n250,-150\n-200,-150\n-200,0\n-40,0";

pub(super) fn receiving(cast: &Cast) -> RoomView {
    RoomView { download: Some(Download { received_bytes: 56_000, total_bytes: 90_000 }), ..cast.room(1) }
}

pub(super) fn chooser(ui: &mut Ui, _: &Cast) {
    let entry =
        |name: &str, bytes| Entry { name: name.into(), path: format!("/home/ada/{name}").into(), bytes };
    let entries = vec![
        entry("Monaco.geojson", Some(4441)),
        entry("Sunday ride.gpx", Some(2_310_000)),
        entry("Maps", None),
    ];
    files::Screen {
        wanted: Wanted { title: "Import a track", hint: "A loop in a map file.", extensions: &[] },
        places: &["Downloads", "Desktop", "Documents"].map(|name| entry(name, None)),
        listing: &Listing { folder: "/home/ada/Downloads".into(), entries, problem: None },
    }
    .show(ui, &mut "/home/ada/Downloads".to_owned());
}

pub(super) fn import(ui: &mut Ui, cast: &Cast) {
    static MAP: LazyLock<Option<MapFile>> =
        LazyLock::new(|| MapFile::from_bytes(STREETS.as_bytes(), "Our streets").ok());
    static OUTCOME: LazyLock<Option<Result<Preview, String>>> = LazyLock::new(|| {
        Some(
            MAP.as_ref()?
                .import(&ImportOptions::default())
                .map(Preview::new)
                .map_err(|error| error.to_string()),
        )
    });
    import::Screen {
        file_name: "Our streets.csv",
        map: MAP.as_ref(),
        share_read: 1.0,
        outcome: OUTCOME.as_ref(),
        working: false,
        uses: &[Use::Save, Use::Host, Use::Race],
        units: cast.settings.view.units,
    }
    .show(ui, &mut ImportOptions::default());
}
