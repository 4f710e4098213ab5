use std::sync::Arc;

use glam::{Vec2, vec3};
use hairpin_content::{Edit, PointId};

use super::*;
use crate::job::wait_for_all;

fn draft(last_x: u32) -> Draft {
    let text = format!(
        "format = 2\nname = 'Draft'\nlandscape = 'desert'\nkind = 'sprint'
        points = [{{ x = 0, z = 0 }}, {{ x = 300, z = 0, jump = 3 }}, {{ x = {last_x}, z = 0 }}]"
    );
    Draft::new(TrackDocument::parse(&text).unwrap())
}

fn move_the_end(draft: &mut Draft, x: f32) {
    draft.apply(vec![Edit::MovePoint { id: PointId(2), to: Vec2::X * x }]).unwrap();
}

impl Preview {
    /// A frame, after which all that it has begun gets done. Returns false if a drive was refused.
    fn turn(&mut self, draft: &Draft) -> bool {
        self.build(draft.document(), draft.revision(), Profile::default(), Instant::now());
        wait_for_all();
        self.begin_drive(draft.revision())
    }

    fn catch_up(&mut self, draft: &Draft) -> bool {
        (0..5).all(|_| self.turn(draft))
    }

    fn length(&self) -> f32 {
        self.built().unwrap().track.as_ref().unwrap().road().length().round()
    }
}

#[test]
fn the_latest_revision_is_built_and_one_that_cannot_be_leaves_the_last() {
    let (mut draft, mut preview) = (draft(600), Preview::default());
    preview.turn(&draft);
    [700.0, 800.0, 900.0].into_iter().for_each(|x| move_the_end(&mut draft, x));
    let lengths = [(); 2].map(|()| preview.turn(&draft).then(|| preview.length()));
    assert_eq!(lengths, [Some(600.0), Some(900.0)]);
    preview.catch_up(&draft);
    let built = preview.built().unwrap();
    assert!(built.line.iter().any(|(place, speed)| place.x > 850.0 && *speed > 30.0));
    assert!(built.lap.is_some() && built.flights.len() == 1 && built.faults.is_empty());

    move_the_end(&mut draft, 300.0);
    preview.catch_up(&draft);
    let built = preview.built().unwrap();
    assert_eq!((built.revision, built.faults.is_empty(), preview.length()), (draft.revision(), false, 900.0));
}

#[test]
fn a_drive_begins_on_the_road_that_has_just_been_drawn_and_goes_on_through_a_new_name() {
    let (mut draft, mut preview) = (draft(600), Preview::default());
    preview.catch_up(&draft);
    move_the_end(&mut draft, 2000.0);
    preview.drive_from(vec3(1500.0, 0.0, 0.0));
    assert!(preview.turn(&draft) && preview.is_driving() && preview.pose().is_none());
    preview.catch_up(&draft);
    let (pose, before) = (preview.pose().unwrap(), preview.drive.as_ref().unwrap().1.clone());
    assert!(pose.position.distance(vec3(1500.0, 0.0, 0.0)) < 2.0, "{pose:?}");

    draft.apply(vec![Edit::Name("Renamed".into())]).unwrap();
    preview.catch_up(&draft);
    let (drive, after) = preview.drive.as_ref().unwrap();
    assert!(drive.info().track.name() == "Renamed" && Arc::ptr_eq(after.track.road(), before.track.road()));
    assert_eq!((after.shape, preview.pose()), (before.shape, Some(pose)));
    preview.stop_driving();
    assert!(!preview.is_driving() && preview.pose().is_none());
}

#[test]
fn there_is_no_drive_without_a_track() {
    let mut preview = Preview::default();
    preview.drive_from(Vec3::ZERO);
    assert!(!preview.catch_up(&draft(300)) && !preview.is_driving());
}
