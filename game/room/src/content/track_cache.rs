//! Builds tracks and the models of car for each, and caches them, so that rooms on the same track share it.

use std::sync::Arc;

use hairpin_sim::{Direction, Model, Race, Track};

use crate::game::setup::{DrivenBy, Setup};
use crate::{CarChoice, LoadError, RoomError, TrackChoice};

/// Besides those that a race is using, this many tracks are kept, and this many models for each.
const SPARE_TRACKS: usize = 3;
const SPARE_MODELS: usize = 8;

#[derive(Default)]
pub(crate) struct TrackCache {
    /// The least recently used first.
    tracks: Vec<CachedTrack>,
}

struct CachedTrack {
    choice: TrackChoice,
    track: Arc<Track>,
    models: Vec<(CarChoice, Arc<Model>)>,
}

impl TrackCache {
    /// Slow, unless the track and the cars have been built before.
    pub(crate) fn race(&mut self, setup: &Setup) -> Result<Race, RoomError> {
        let is_wanted = |cached: &CachedTrack| {
            cached.track.direction() == setup.direction && cached.choice == setup.track
        };
        let mut cached = match self.tracks.iter().position(is_wanted) {
            Some(index) => self.tracks.remove(index),
            None => CachedTrack::build(&setup.track, setup.direction)?,
        };
        let models = setup.models.iter().map(|car| cached.model(car)).collect::<Result<Vec<_>, _>>();
        let race = models.map(|models| Race::with_models(cached.track.clone(), models, setup.rules));
        keep_spares(&mut cached.models, SPARE_MODELS, |(_, model)| is_in_use(model));
        self.tracks.push(cached);
        keep_spares(&mut self.tracks, SPARE_TRACKS, |cached| {
            cached.models.iter().any(|(_, model)| is_in_use(model))
        });
        let drivers = setup.grid.iter().filter_map(|starter| match starter.by {
            DrivenBy::Ai { level, .. } => Some((starter.model, level)),
            DrivenBy::Player(..) => None,
        });
        race.inspect(|race| race.prepare(drivers))
    }
}

impl CachedTrack {
    fn build(choice: &TrackChoice, direction: Direction) -> Result<Self, RoomError> {
        let track = Track::build(&choice.spec()?, direction).map_err(LoadError::Track)?;
        Ok(Self { choice: choice.clone(), track: Arc::new(track), models: Vec::new() })
    }

    fn model(&mut self, car: &CarChoice) -> Result<Arc<Model>, RoomError> {
        if let Some((_, model)) = self.models.iter().find(|(built, _)| built == car) {
            return Ok(model.clone());
        }
        let model = Arc::new(Model::new(&self.track, Arc::new(car.spec()?)));
        self.models.push((car.clone(), model.clone()));
        Ok(model)
    }
}

fn is_in_use(model: &Arc<Model>) -> bool {
    Arc::strong_count(model) > 1
}

/// Drops the items that are not in use, except the last `spares` of them.
fn keep_spares<T>(all: &mut Vec<T>, spares: usize, is_in_use: impl Fn(&T) -> bool) {
    let mut too_many = all.iter().filter(|item| !is_in_use(item)).count().saturating_sub(spares);
    all.retain(|item| {
        let goes = too_many > 0 && !is_in_use(item);
        too_many -= usize::from(goes);
        !goes
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::RaceOptions;
    use crate::lobby::Lobby;

    /// The test oval under another name for each `number`.
    fn setup(number: usize) -> Setup {
        let text = format!("# {number}\n{}", hairpin_sim::TEST_TRACK.source);
        let options = RaceOptions { track: TrackChoice::of_file(text.into()), ..RaceOptions::default() };
        Setup::draw_up(&Lobby::new(options), &[], 1)
    }

    #[test]
    fn races_on_one_track_share_it_for_as_long_as_any_runs() {
        let mut track_cache = TrackCache::default();
        let running = track_cache.race(&setup(0)).unwrap();
        let ended = Arc::downgrade(track_cache.race(&setup(1)).unwrap().track());
        (2..3 + SPARE_TRACKS).for_each(|number| drop(track_cache.race(&setup(number))));
        assert!(ended.upgrade().is_none(), "a track that nobody has wanted lately is freed");

        let second = track_cache.race(&setup(0)).unwrap();
        assert!(Arc::ptr_eq(running.track(), second.track()) && Arc::ptr_eq(running.spec(0), second.spec(0)));
        let reversed = track_cache.race(&Setup { direction: Direction::Reverse, ..setup(0) }).unwrap();
        assert_eq!(reversed.track().direction(), Direction::Reverse);
    }
}
