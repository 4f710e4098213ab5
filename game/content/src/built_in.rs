//! The cars and tracks that are part of the game.

/// A car or track that is part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn {
    pub id: &'static str,
    /// Its TOML file.
    pub source: &'static str,
}

macro_rules! built_in {
    ($folder:literal, $id:literal) => {
        BuiltIn { id: $id, source: include_str!(concat!("../../../assets/", $folder, "/", $id, ".toml")) }
    };
}

/// An unlisted oval for tests: a lap takes about ten seconds.
pub const TEST_TRACK: BuiltIn = built_in!("tracks", "test");

/// The gentlest comes first.
pub fn built_in_cars() -> &'static [BuiltIn] {
    &[
        built_in!("cars", "roadster"),
        built_in!("cars", "gt"),
        built_in!("cars", "rally"),
        built_in!("cars", "formula"),
        built_in!("cars", "kart"),
        built_in!("cars", "hatchback"),
        built_in!("cars", "muscle"),
        built_in!("cars", "pickup"),
    ]
}

/// The friendly circuit comes first. Then the other circuits, the sprints and the arenas.
pub fn built_in_tracks() -> &'static [BuiltIn] {
    &[
        built_in!("tracks", "orchard"),
        built_in!("tracks", "lighthouse"),
        built_in!("tracks", "viaduct"),
        built_in!("tracks", "speedbowl"),
        built_in!("tracks", "quarry"),
        built_in!("tracks", "summit"),
        built_in!("tracks", "farm"),
        built_in!("tracks", "harbour"),
        built_in!("tracks", "kartway"),
        built_in!("tracks", "bigair"),
        built_in!("tracks", "skyway"),
        built_in!("tracks", "pinewood"),
        built_in!("tracks", "hillclimb"),
        built_in!("tracks", "dunes"),
        built_in!("tracks", "stadium"),
        built_in!("tracks", "bowl"),
        built_in!("tracks", "docks"),
    ]
}
