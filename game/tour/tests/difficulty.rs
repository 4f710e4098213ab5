//! Plays every event with stand-ins for the player. `scripts/tour-matrix` runs it.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

use hairpin_room::{Profile, RaceResults, Rehearsal};
use hairpin_sim::{Device, TICK_RATE};
use hairpin_tour::{Event, STARS, Tour};

/// Those rated 100 must each take every star, in so many tries. The table counts only first tries.
const TRIES: u64 = 5;
const STAND_INS: &str = "20 35 50 65 80 100 100k";
const LONGEST_SECONDS: u32 = 600;

fn setting(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// A stand-in is a rating, with a `k` if it has a keyboard.
fn play(event: &Event, stand_in: &str, attempt: u64) -> RaceResults {
    let device = if stand_in.ends_with('k') { Device::Keyboard } else { Device::Pad };
    let rating: u8 = stand_in.trim_end_matches('k').parse().expect("a stand-in is such as 50 or 50k");
    let mut race =
        Rehearsal::new(&event.set_match, &Profile::default(), (rating.into(), device, attempt)).unwrap();
    while !race.is_over() {
        assert!(race.race().tick().0 < LONGEST_SECONDS * TICK_RATE, "{} does not end", event.id);
        race.step();
    }
    race.results()
}

fn describe(results: &RaceResults) -> String {
    let place = results.rows.iter().position(|row| !row.entrant.is_ai).unwrap();
    let [own, other] = [place, usize::from(place == 0)].map(|row| results.rows[row].standing);
    let seconds = results.ticks / TICK_RATE;
    let how = match (results.teams, own.score.zip(other.score)) {
        (Some([own, other]), _) | (_, Some((own, other))) => format!("{own} to {other}"),
        _ => {
            let lead = (f64::from(other.gap.0) - f64::from(own.gap.0)) / 1000.0;
            let lap = own.best_lap.unwrap_or_default();
            format!("{lead:+.1} s, lap {lap}, {} hits", own.wall_hits + own.resets)
        }
    };
    format!("place {}, {how}, {seconds} s", place + 1)
}

#[test]
#[ignore = "it takes minutes"]
fn every_star_can_be_won_and_each_cup_is_harder_than_the_last() {
    let text = setting("HAIRPIN_TOUR").map(|path| std::fs::read_to_string(path).unwrap());
    let tour =
        Tour::parse(text.as_deref().unwrap_or(hairpin_tour::BUILT_IN)).unwrap_or_else(|it| panic!("{it}"));
    let (only, asked) = (setting("HAIRPIN_EVENTS"), setting("HAIRPIN_STAND_INS"));
    let stand_ins = Vec::from_iter(asked.as_deref().unwrap_or(STAND_INS).split([' ', ',']));
    let (mut table, mut totals, mut unwon) = (String::new(), Vec::new(), Vec::new());
    for cup in &tour.cups {
        let is_wanted = |event: &&Event| {
            only.as_ref().is_none_or(|it| it.split(',').any(|id| id == event.id || id == cup.id))
        };
        let mut stars = vec![0; stand_ins.len()];
        for event in cup.events.iter().filter(is_wanted) {
            for (stand_in, stars) in stand_ins.iter().zip(&mut stars) {
                let results = play(event, stand_in, 1);
                let won = event.stars(&results);
                println!(
                    "{:<18} {:>3} {stand_in:>4} {:<3} {}",
                    event.id,
                    event.rating,
                    "*".repeat(won.into()),
                    describe(&results)
                );
                if stand_in.starts_with("100") && won < STARS {
                    match (2..=TRIES).find(|attempt| event.stars(&play(event, stand_in, *attempt)) == STARS) {
                        Some(attempt) => println!("{:>27} *** at try {attempt}", ""),
                        None => unwon.push(format!("{} by {stand_in}", event.id)),
                    }
                }
                *stars += u32::from(won);
            }
        }
        totals.push(stars.iter().sum::<u32>());
        let cells = String::from_iter(stars.iter().chain(totals.last()).map(|stars| format!(" {stars} |")));
        table += &format!("| {} |{cells}\n", cup.name);
    }
    println!("\n| Cup | {} | All |\n{table}", stand_ins.join(" | "));
    assert!(unwon.is_empty(), "three stars were not won in {unwon:?}");
    let is_whole = only.is_none() && asked.is_none();
    assert!(
        !is_whole || totals.is_sorted_by(|easier, harder| easier > harder),
        "a cup is no harder than the last"
    );
}
