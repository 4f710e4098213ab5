//! Cargo builds a dependency with the features that the selected packages ask for, so `-p` would build many
//! of them a second time. Every package has this one as a dev-dependency, and this one asks for them all.
//! It also turns on the netcode's test tools. Nothing that is shipped links it.
