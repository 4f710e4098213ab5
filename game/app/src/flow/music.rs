//! Tells the music what is on the screen.

use hairpin_audio::{MusicRequest, Occasion};

use super::{Backdrop, Flow, RoomPhase, ScreenGroup};

impl Flow {
    pub(crate) fn music(&self) -> MusicRequest {
        self.music.request()
    }

    pub(super) fn update_music(&mut self) {
        let backdrop = self.stack.backdrop(&self.cx).unwrap_or(Backdrop::Demo);
        // A replay that is opened from the results has no drivers, and is not those results.
        let room = self.cx.room_view().filter(|_| !self.stack.has(ScreenGroup::ReplayViewer));
        let own_cars = room.map_or(&[][..], |room| &room.own_cars);
        let results = room.filter(|_| self.room_phase == Some(RoomPhase::Results));
        let results = results.and_then(|room| room.race.as_ref().zip(room.results.as_ref()));
        let occasion = match (&backdrop, results, backdrop.shots().first()) {
            (Backdrop::Editor(_), ..) => Occasion::Editor,
            (Backdrop::Loading(_), ..) => Occasion::Loading,
            (_, Some((info, results)), _) => {
                let has_won =
                    results.rows.iter().any(|row| row.has_won && own_cars.contains(&row.standing.car));
                Occasion::Results { info, has_won: has_won && !results.is_void }
            }
            (_, None, Some(shot)) => {
                let is_paused = !self.activity().shows_a_race();
                Occasion::Race { info: shot.info, frame: shot.frame, own_cars, is_paused }
            }
            (_, None, None) => Occasion::Menu,
        };
        self.music.follow(occasion);
    }
}
