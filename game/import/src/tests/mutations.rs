//! Damages files of every format at random. None may cause a panic.

use fastrand::Rng;

use super::*;

const JUNK: [&str; 40] = [
    "",
    "0",
    "-",
    ".",
    "9999999",
    "1e308",
    "-1e308",
    "1e-320",
    "NaN",
    "inf",
    "\"",
    "<",
    ">",
    "</",
    "/>",
    "&",
    "&#x0;",
    "<![CDATA[",
    "[",
    "]",
    "{",
    "}",
    "[[",
    "null",
    ",",
    ";",
    "\t",
    " ",
    "\n",
    "\r",
    "\0",
    "é",
    "°",
    "(",
    ")",
    "*",
    "$",
    "W",
    " ft",
    "#",
];

fn mutate(bytes: &mut Vec<u8>, other: &[u8], random: &mut Rng) {
    let span = |length: usize, random: &mut Rng| {
        // Headings and headers are at the start.
        let last = if random.bool() { length.min(150) } else { length };
        let (from, most) = (random.usize(..=last), 1 << random.usize(..10));
        from..length.min(from + random.usize(..=most))
    };
    let (range, elsewhere) = (span(bytes.len(), random), span(bytes.len(), random));
    let short = range.start..range.end.min(range.start + 3);
    match random.u8(..8) {
        0 | 1 => _ = bytes.splice(short, JUNK[random.usize(..JUNK.len())].bytes()),
        2 => bytes[short].fill_with(|| random.u8(..)),
        3 => bytes[range].iter_mut().filter(|byte| byte.is_ascii_digit()).for_each(|digit| {
            *digit = if random.u8(..6) == 0 { random.u8(b'0'..=b'9') } else { *digit };
        }),
        4 => _ = bytes.drain(range),
        5 => _ = bytes.splice(short, bytes[elsewhere].repeat(random.usize(1..4))),
        6 => _ = bytes.splice(short, other[span(other.len(), random)].iter().copied()),
        _ => bytes.truncate(range.end.max(elsewhere.end)),
    }
}

/// `HAIRPIN_MUTATIONS=100000` tries so many, and `HAIRPIN_MUTATIONS=100000..200000` those seeds.
#[test]
fn a_damaged_file_is_imported_or_refused() {
    let wanted = std::env::var("HAIRPIN_MUTATIONS").unwrap_or("400".into());
    let (first, end) = wanted.split_once("..").unwrap_or(("0", &wanted));
    let seeds = first.parse().unwrap()..end.parse::<u64>().unwrap();

    let mut names =
        Vec::from_iter(std::fs::read_dir(MAP_FILES).unwrap().map(|entry| entry.unwrap().file_name()));
    // The long lap would take as long as all the rest.
    names.retain(|name| name != "lap-60-7-km.csv");
    names.sort();
    let mut files = Vec::from_iter(names.iter().map(|name| map_file(name.to_str().unwrap())));
    files.extend([EIGHT, TREFOIL, PAPERCLIP, CLIFF, STREETS, &loggers::tcx()[..20_000]].map(Vec::from));
    files.extend([maps::samples(), maps::samples()].concat().into_iter().map(Vec::from));
    files.extend([loggers::fit(), loggers::fit(), loggers::fit()]);

    let (mut taken, mut panics) = (0, Vec::new());
    for seed in seeds.clone() {
        let random = &mut Rng::with_seed(seed);
        let mut bytes = files[random.usize(..files.len())].clone();
        for _ in 0..1 << random.usize(..4) {
            mutate(&mut bytes, &files[random.usize(..files.len())], random);
        }
        let outcome = std::panic::catch_unwind(|| {
            let map = MapFile::from_bytes(&bytes, "").ok()?;
            // Shaping costs far more than reading.
            let options = ImportOptions { which_loop: Some(0), ..Default::default() };
            Some(seed % 16 == 0 && map.import(&options).is_ok())
        });
        taken += u64::from(matches!(outcome, Ok(Some(_))));
        panics.extend(outcome.is_err().then_some(seed));
    }
    println!("{taken} of {} had a lap", seeds.end - seeds.start);
    assert_eq!(panics, [0; 0], "these seeds cause a panic");
    assert!((10..90).contains(&(100 * taken / (seeds.end - seeds.start))), "{taken}");
}
