//! Trunks, rocks and buildings on open ground.

use glam::Vec2;

use super::open_ground::{BARE, FLAT_OUT, straight};
use super::*;

/// Sends the first car east at full speed, and says whether it touched anything and where it got to.
fn charge(heat: &mut Heat, from: Vec2) -> (bool, Vec2) {
    heat.put_on_land(from.into(), FLAT_OUT, 0.0);
    let touched = heat.run_until(0.45, |heat| heat.touching(0, ContactKind::Barrier), |_, _| flat_out());
    heat.run(0.25, |_, _| flat_out());
    (touched, plan(heat.car(0).position()))
}

#[test]
fn nothing_passes_through_a_solid_at_full_speed_and_a_near_miss_is_a_miss() {
    // Each with how far it reaches to the north and the south of its origin.
    for (kind, reach) in
        [("birch", 0.21), ("lamp_post", 0.11), ("rock", 0.96), ("chalet", 5.5), ("butte", 7.3)]
    {
        let scenery = format!("{BARE}\nscenery = [{{ kind = '{kind}', x = 305, z = 80, heading = 180 }}]");
        let mut heat = Heat::new(&straight(&scenery), 1, &[GT]);
        let half_width = heat.race.spec(heat.car(0).model).size.x / 2.0;
        // From several distances, so that it arrives at every part of a tick.
        for run in 0..7 {
            let (x, aside) = (280.0 + run as f32 * 0.2, (run - 3) as f32 * 0.12);
            let (touched, end) = charge(&mut heat, Vec2::new(x, 80.0 + aside));
            let has_glanced_off = (end.y - 80.0).abs() > reach + half_width;
            assert!(touched && (end.x < 305.0 || has_glanced_off), "{kind}, run {run}: {end}");

            let beside = 80.0 - reach - half_width - 0.2;
            let (touched, end) = charge(&mut heat, Vec2::new(x, beside));
            assert!(
                !touched && end.x > 330.0 && (end.y - beside).abs() < 0.3,
                "past {kind}, run {run}: {end}"
            );
        }
    }
}

#[test]
fn a_trunk_of_the_landscape_stops_a_car_that_leaves_the_road() {
    let mut heat = Heat::new(&straight("hills = 0\nrun_off = 1").replace("canyon", "forest"), 1, &[GT]);
    let solids = heat.race.track().world().solids_along([Vec2::new(300.0, 0.0), Vec2::new(450.0, 0.0)], 10.0);
    let trunks = solids.iter().filter(|solid| !solid.is_leaves && solid.half.y > 4.0 && solid.centre.z > 0.0);
    assert!(trunks.clone().count() > 5);
    for trunk in trunks {
        heat.put_on_land([trunk.centre.x, 0.0], FLAT_OUT, 90.0);
        heat.alter(0, |motion| motion.position.y += 0.06);
        assert!(heat.run_until(0.2, |heat| heat.touching(0, ContactKind::Barrier), |_, _| flat_out()));
        heat.run(0.1, |_, _| flat_out());
        let end = heat.car(0).position();
        assert!(end.z < trunk.centre.z || (end.x - trunk.centre.x).abs() > 1.0, "{end} is past {trunk:?}");
    }
}
