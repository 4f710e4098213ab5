//! The built-in tour, the mistakes that a file can have, and the stars that results earn.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use hairpin_room::{Colour, Foil, Horn, Mode, Pattern, Profile, RaceResults, Rehearsal};
use hairpin_sim::{Device, Millis, Outcome, Team, TimeOfDay, Weather, built_in_cars, built_in_tracks};
use hairpin_tour::{BUILT_IN, Event, Goal, Reward, Tour};

const SMALL: &str = "format = 1
prizes = [{ stars = 2, gives = { horn = 'duck' } }]
rival = [{ id = 'pip', name = 'Pip', about = 'Waves.', colour = [28, 98, 214], livery = { number = 1 } }]
[[cup]]
id = 'cup'
name = 'Cup'
[[cup.event]]
id = 'oval'
name = 'Oval'
mode = 'race'
track = 'test'
car = 'gt'
laps = 2
cars = 3
rival = 'pip'
rating = 30
stars = ['finish', { place = 2 }, 'win']
";

fn play(event: &Event, profile: &Profile, rating: u8) -> RaceResults {
    let mut race = Rehearsal::new(&event.set_match, profile, (rating.into(), Device::Keyboard, 1)).unwrap();
    while !race.is_over() {
        race.step();
    }
    race.results()
}

#[test]
fn it_visits_every_track_car_mode_weather_time_and_rival() {
    let tour = Tour::built_in();
    let has = |what: String, fits: &dyn Fn(&Event) -> bool| assert!(tour.events().any(fits), "no {what}");
    assert!(tour.events().count() >= 40);
    for track in built_in_tracks() {
        has(track.id.into(), &|event| event.options().track.id() == track.id);
    }
    for car in built_in_cars() {
        has(car.id.into(), &|event| event.options().car.as_ref().is_some_and(|own| own.id() == car.id));
    }
    for mode in Mode::in_rooms() {
        has(mode.id().into(), &|event| event.options().mode == mode);
    }
    for weather in Weather::ALL {
        has(format!("{weather:?}"), &|event| event.options().weather_due() == weather);
    }
    for time in TimeOfDay::ALL {
        has(format!("{time:?}"), &|event| event.options().time_due() == time);
    }
    for rival in &tour.rivals {
        assert!(tour.events().filter(|event| event.rival == *rival).count() >= 3, "{}", rival.id);
    }
}

#[test]
fn a_room_takes_every_events_options_as_they_are() {
    for event in Tour::built_in().events() {
        assert_eq!(event.options().clone().within_limits(), *event.options(), "{}", event.id);
    }
}

#[test]
fn all_that_was_free_stays_free_and_all_else_can_be_won() {
    let tour = Tour::built_in();
    for pattern in Pattern::ALL {
        let is_free = Pattern::FREE.contains(&pattern);
        assert_eq!(tour.price(Reward::Pattern(pattern)) == 0, is_free, "{pattern:?}");
        assert_eq!(tour.wearer_of(pattern).is_none(), is_free, "{pattern:?}");
    }
    assert!(Foil::ALL.iter().all(|foil| (tour.price(Reward::Foil(*foil)) == 0) == (*foil == Foil::None)));
    assert!(Horn::ALL.iter().all(|horn| (tour.price(Reward::Horn(*horn)) == 0) == (*horn == Horn::Standard)));
}

#[test]
fn a_mistake_is_named_with_its_line_or_its_event() {
    let event = |problem: &str| format!("the event \"oval\" {problem}");
    let bad_goal = event("has a goal for star 3 that its mode does not measure, or that is out of range");
    for (from, to, expected) in [
        ("laps = 2", "lap = 2", "line 13: `lap` is not a key here".into()),
        ("'race'", "'rally'", "line 10: `mode` must be one of \"race\"".into()),
        (", 'win']", "]", "line 17: `stars`".into()),
        ("format = 1", "format = 2", "line 1: `format` is not 1".into()),
        ("'test'", "'monza'", event("has the track \"monza\", and there is none of that id")),
        ("'gt'", "'bus'", event("has the car \"bus\", and there is none of that id")),
        ("rival = 'pip'", "rival = 'pop'", event("has the rival \"pop\", and there is none of that id")),
        ("'race'", "'derby'", event("has a mode that cannot be played against the AI on its track")),
        ("'race'", "'timetrial'", event("has a mode that cannot be played against the AI on its track")),
        ("laps = 2", "", event("needs `laps` from 1 to 99")),
        ("laps = 2", "laps = 2\nseconds = 9", event("cannot have `seconds` in its mode")),
        ("cars = 3", "cars = 33", event("needs `cars` from 2 to 32")),
        ("cars = 3", "cars = 3\nstart = 4", event("needs `start` from 1 to 3")),
        ("rating = 30", "rating = 0", event("needs `rating` from 1 to 100")),
        ("'win'", "{ lead = 2 }", bad_goal.clone()),
        ("'win'", "{ margin = nan }", bad_goal.clone()),
        ("'win'", "{ place = 3 }", bad_goal),
        ("name = 'Oval'", "name = 'Oval'\nwas = ['oval']", "the id \"oval\" is used twice".into()),
        ("[[cup]]", "[[cup]]\nid = 'bare'\nname = ''\n[[cup]]", "the cup \"bare\" has no event".into()),
        ("stars = 2", "stars = 4", "the prize for 4 stars must".into()),
    ] {
        let error = Tour::parse(&SMALL.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(&expected), "{error}");
    }
}

#[test]
fn a_damaged_file_is_refused_in_one_line_or_gives_events_that_a_room_takes() {
    let (mut random, mut read) = (fastrand::Rng::with_seed(1), 0);
    for round in 0..1000 {
        let mut text = if round % 50 == 0 { BUILT_IN } else { SMALL }.to_owned();
        let at = random.usize(..text.len());
        text.replace_range(at..=at, ["", "0", "99999", "-", "'", "\n", "]", "é", ".5"][random.usize(..9)]);
        match Tour::parse(&text) {
            Ok(tour) => {
                read += 1;
                assert!(tour.events().all(|it| it.options().clone().within_limits() == *it.options()));
            }
            Err(error) => assert!(!error.to_string().contains('\n'), "{error}"),
        }
    }
    assert!((20..500).contains(&read), "{read}");
}

#[test]
fn a_better_driver_takes_more_stars_whatever_their_name_and_paint() {
    let tour = Tour::parse(SMALL).unwrap();
    let (event, mut twin) = (tour.event("oval").unwrap(), Profile::default());
    let [slow, fast] = [1, 100].map(|rating| play(event, &twin, rating));
    assert_eq!([event.stars(&slow), event.stars(&fast)], [1, 3]);
    let [rival, other] =
        [0, 1].map(|car| &fast.rows.iter().find(|row| row.standing.car.0 == car).unwrap().entrant);
    assert_eq!((&*rival.name, rival.colour, rival.number), ("Pip", Colour([28, 98, 214]), 2));
    assert_ne!(other.colour, rival.colour);

    (twin.name, twin.colour) = ("Dipper".into(), Colour::PALETTE[2]);
    let standings = |results: &RaceResults| Vec::from_iter(results.rows.iter().map(|row| row.standing));
    assert_eq!(standings(&play(event, &twin, 100)), standings(&fast));
}

#[test]
fn the_player_starts_last_or_where_the_event_says() {
    for (text, place) in [(SMALL.to_owned(), 2), (format!("{SMALL}start = 2"), 1)] {
        let results = play(&Tour::parse(&text).unwrap().cups[0].events[0], &Profile::default(), 100);
        let grid_place =
            |name| results.rows.iter().find(|row| row.entrant.name == name).unwrap().standing.car.index();
        assert_eq!([grid_place("Pip"), grid_place("Player")], [0, place]);
    }
}

#[test]
fn a_track_day_ends_after_its_laps() {
    let goals = "[{ lap = 60 }, { lap = 40 }, { lap = 1 }]";
    let text = SMALL.replace("'race'", "'trackday'").replace("['finish', { place = 2 }, 'win']", goals);
    let tour = Tour::parse(&text).unwrap();
    let results = play(&tour.cups[0].events[0], &Profile::default(), 100);
    assert_eq!((results.rows[0].entrant.is_ai, results.rows[0].standing.laps_done), (false, 2));
    assert_eq!(tour.cups[0].events[0].stars(&results), 2);
}

#[test]
fn each_goal_is_met_by_what_it_asks_and_not_by_less() {
    let mut won = play(&Tour::parse(SMALL).unwrap().cups[0].events[0], &Profile::default(), 100);
    let own = &mut won.rows[0].standing;
    (own.wall_hits, own.score, own.best_lap, own.team) = (0, Some(50), Some(Millis(9500)), Some(Team::Peaks));
    (won.rows[1].standing.gap, won.teams) = (Millis(2000), Some([1, 3]));
    type Spoil = fn(&mut RaceResults);
    let cases: [(Goal, Spoil); 14] = [
        (Goal::Finish, |it| it.rows[0].standing.outcome = Outcome::Placed),
        (Goal::Place(2), |it| it.rows.swap(0, 2)),
        (Goal::Place(2), |it| it.rows[0].standing.outcome = Outcome::DidNotFinish),
        (Goal::Place(2), |it| it.is_void = true),
        (Goal::Win, |it| it.rows[0].has_won = false),
        (Goal::Win, |it| (it.is_cut_short, it.rows[0].standing.outcome) = (true, Outcome::Placed)),
        (Goal::Win, |it| (it.is_cut_short, it.ranking) = (true, hairpin_sim::Ranking::Score)),
        (Goal::Margin(2.0), |it| it.rows[1].standing.gap = Millis(1999)),
        (Goal::Clean, |it| it.rows[0].standing.wall_hits = 1),
        (Goal::Clean, |it| it.rows[0].standing.resets = 1),
        (Goal::Score(50), |it| it.rows[0].standing.score = Some(49)),
        (Goal::Lap(9.5), |it| it.rows[0].standing.best_lap = Some(Millis(9501))),
        (Goal::Goals(3), |it| it.teams = Some([3, 2])),
        (Goal::Lead(2), |it| it.teams = Some([2, 3])),
    ];
    for (index, (goal, spoil)) in cases.into_iter().enumerate() {
        let mut results = won.clone();
        spoil(&mut results);
        assert!(goal.is_met(&won) && !goal.is_met(&results), "case {index}: {goal:?}");
    }
    won.is_cut_short = true;
    assert!(Goal::Win.is_met(&won), "a driver who has finished need not wait for the others");
}
