//! Builds one version after another of a track that is being edited.

use hairpin_content::TrackSpec;

use super::{Direction, Fault, Roads, Track, draft_roads, outline};

/// It keeps the roads from one version to the next if nothing that shapes them has changed, and with them their racing
/// lines.
#[derive(Default)]
pub struct Drafter {
    last: Option<(TrackSpec, Option<Roads>, Vec<Fault>)>,
}

impl Drafter {
    /// Gives what [`Track::draft`] does.
    pub fn draft(&mut self, spec: &TrackSpec) -> (Option<Track>, Vec<Fault>) {
        self.last.take_if(|(last, ..)| !have_same_roads(last, spec));
        let (_, roads, faults) = self.last.get_or_insert_with(|| {
            let (roads, faults) = draft_roads(spec);
            (spec.clone(), roads, faults)
        });
        let mut faults = faults.clone();
        let built =
            roads.clone().map(|(roads, route)| Track::on_roads(spec, Direction::Forward, roads, route));
        let place = outline::place(&spec.points()[0]);
        let track = built.and_then(|built| built.map_err(|error| faults.push(Fault { place, error })).ok());
        (track, faults)
    }
}

/// It lists what does not matter, so that a key which is added to the format counts until it is listed here.
fn have_same_roads(one: &TrackSpec, other: &TrackSpec) -> bool {
    let mut like = one.clone();
    (like.name, like.description) = (other.name.clone(), other.description.clone());
    (like.seed, like.hills, like.water) = (other.seed, other.hills, other.water);
    like.features = other.features.clone();
    like == *other && one.features.paths == other.features.paths
}
