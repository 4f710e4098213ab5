//! Codes: every track comes back the same, through any chat, and nothing that is pasted does harm.

use std::fmt::Write;

use fastrand::Rng;
use hairpin_content::{
    BarrierChoice, Edit, Landscape, Named, PropKind, SceneryKind, Surface, TEST_TRACK, TrackKind,
    built_in_tracks,
};

use super::tree::{Number, Value};
use super::*;

/// Every key of format 2, and numbers that are awkward to store.
const SAMPLE: &str = include_str!("sample.toml");
/// What version 1 made of [`sample`]. It is never to be made again: codes like it are in people's chats.
const VERSION_1: &str = include_str!("sample-1.txt");

/// What a file that was saved from that code begins with. Such files are in people's folders.
const SAVED_HEAD: &str = "# By Zoë 山
# Time to beat: 1:02.345 in the rally, in reverse (physics 0123456789abcdef)
# For the track as it was shared: e747f22c43b156a8
";

fn shared(source: &str) -> SharedTrack {
    SharedTrack { document: TrackDocument::parse(source).unwrap(), author: None, time: None }
}

fn sample() -> SharedTrack {
    let time = TimeToBeat {
        time: Millis(62_345),
        car: "rally".into(),
        direction: Direction::Reverse,
        physics: 0x0123_4567_89ab_cdef,
    };
    SharedTrack { author: Some("Zoë 山".into()), time: Some(time), ..shared(SAMPLE) }
}

/// Compared as they print, which tells 0 from -0.
#[track_caller]
fn assert_same(found: &SharedTrack, sent: &SharedTrack) {
    let all = |shared: &SharedTrack| format!("{:?}", (shared.document.spec(), &shared.author, &shared.time));
    assert_eq!(all(found), all(sent));
}

#[track_caller]
fn round_trip(sent: &SharedTrack) -> String {
    let code = sent.code().unwrap();
    assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{code}");
    let found = SharedTrack::find(&code).unwrap();
    assert_same(&found, sent);
    assert_eq!(found.code().unwrap(), code, "a track that is passed on keeps its code");
    code
}

#[track_caller]
fn fault(text: &str) -> CodeError {
    SharedTrack::find(text).map(|_| ()).expect_err(text)
}

fn wrapped(code: &str, width: usize, between: &str) -> String {
    Vec::from_iter(code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap())).join(between)
}

/// A whole code with no author and no time, whatever `track` writes after those.
fn forged(track: impl FnOnce(&mut BitWriter)) -> String {
    let mut out = BitWriter::default();
    out.text("");
    out.flag(false);
    track(&mut out);
    letters::spell(VERSION, &out.into_bytes()).unwrap()
}

#[test]
fn a_code_of_version_1_is_still_read_and_written() {
    assert_eq!(round_trip(&sample()), VERSION_1.replace(char::is_whitespace, ""));
    let found = SharedTrack::find(VERSION_1).unwrap();
    assert_same(&found, &sample());
    assert!(found.document.text().starts_with(SAVED_HEAD), "{}", found.document.text());
}

#[test]
fn a_saved_file_keeps_its_credit_until_its_shape_changes() {
    let (SharedTrack { author, time, .. }, saved) = (sample(), format!("{SAVED_HEAD}{SAMPLE}"));
    let credit = Credit { author, time };
    assert_eq!(Credit::of_file(&saved), credit);
    assert_eq!(Credit::of_file(&saved.replace('\n', "\r\n")), credit);

    let mut document = TrackDocument::parse(&saved).unwrap();
    document.apply(Edit::Name("Another name".into())).unwrap();
    assert_eq!(Credit::of_file(&document.text()), credit);
    let undo = document.apply(Edit::Width(29.5)).unwrap();
    assert!(Credit::of_file(&document.text()).is_empty());
    document.apply(undo).unwrap();
    assert_eq!(Credit::of_file(&document.text()), credit);
    assert!(Credit::of_file(&format!("# By the sea\n{SAMPLE}")).is_empty());
}

#[test]
fn any_credit_is_read_back_and_any_damage_to_it_is_survived() {
    const WORDS: [&str; 8] = ["Ann", " in the ", "(physics ", ")", "山", "# By ", ":", "9999999999"];
    let mut rng = Rng::with_seed(1);
    let words = |rng: &mut Rng| String::from_iter((0..rng.usize(1..5)).map(|_| WORDS[rng.usize(..8)]));
    for _ in 0..200 {
        let time = rng.bool().then(|| TimeToBeat {
            time: Millis(rng.u32(..)),
            car: words(&mut rng),
            direction: [Direction::Forward, Direction::Reverse][rng.usize(..2)],
            physics: rng.u64(..),
        });
        let author = rng.bool().then(|| words(&mut rng));
        let code = SharedTrack { author, time, ..shared(TEST_TRACK.source) }.code().unwrap();
        let SharedTrack { document, author, time } = SharedTrack::find(&code).unwrap();
        let mut text = document.text();
        assert_eq!(Credit::of_file(&text), Credit { author, time }, "{text}");
        text.insert_str(text.floor_char_boundary(rng.usize(..100)), &words(&mut rng));
        Credit::of_file(&text);
    }
}

/// The sample cannot use every word, and moving one would turn a fir in an old code into a castle.
#[test]
fn the_lists_of_words_are_those_of_version_1() {
    let hash = xxh3_64(format!("{:?}{:?}", words::KEYS, words::WORDS).as_bytes());
    assert_eq!(format!("{hash:016x}"), "8d76e7e8ebf7b408");
}

#[test]
fn every_built_in_track_comes_back_the_same_from_a_short_code() {
    for track in built_in_tracks().iter().chain([&TEST_TRACK]) {
        let length = round_trip(&shared(track.source)).len();
        println!("{:<12}{length}", track.id);
        assert!(length < 1200, "{} takes {length}", track.id);
    }
}

#[test]
fn a_file_gives_the_same_code_however_it_is_written() {
    let plain = "format = 1\nname = 'A'\nlandscape = 'snow'\npoints = [{x=0,z=0},{x=90,z=0.5},{x=0,z=100}]";
    let odd = "\u{feff}# hello\r\nLandscape = ' SNOW '\r\nFORMAT = 1.0\r\n'name' = ''' A'''\r\n\
               [[Points]]\r\nz = 0\r\nX = +0\r\n[[Points]]\r\nx = 0x5A\r\nz = 5e-1\r\n[[Points]]\r\nx = 0\r\nz = 1_00";
    assert_eq!(round_trip(&shared(odd)), round_trip(&shared(plain)));
}

#[test]
fn a_key_or_a_word_that_a_later_format_adds_needs_no_new_version() {
    let root = tree::parse("format = 3\nweather = 'hail'\ngoals = [{ x = 1, lit = true }]").unwrap();
    let mut out = BitWriter::default();
    columns::write(&mut out, std::slice::from_ref(&root));
    assert_eq!(ListReader::read(&mut BitReader::new(&out.into_bytes())), Some(vec![root.clone()]));

    let error = fault(&forged(|out| columns::write(out, &[root]))).to_string();
    assert!(error.contains("needs a newer version of Hairpin"), "{error}");
    assert_eq!(fault(&letters::spell(VERSION + 1, b"anything").unwrap()), CodeError::Newer);
}

/// 60 points with every one of the usual keys, and things on the land. `places` rounds its numbers.
fn drawn(places: usize) -> SharedTrack {
    let mut random = Rng::with_seed(1);
    let mut number = |least: f64, most: f64| format!("{:.places$}", least + (most - least) * random.f64());
    let mut text = format!(
        "format = 2\nname = 'My very first mountain circuit'\ndescription = '{}'\nlandscape = 'forest'\npoints = [\n",
        "Fast, then slow. ".repeat(5)
    );
    for point in 0..60 {
        let (sin, cos) = libm::sincos(f64::from(point) * std::f64::consts::TAU / 60.0);
        let [x, z, height] = [700.0 * cos, 450.0 * sin, 20.0 * sin].map(|at| number(at - 15.0, at + 15.0));
        let (width, banking) = (number(8.0, 18.0), number(0.0, 15.0));
        writeln!(text, "{{ x = {x}, z = {z}, height = {height}, width = {width}, banking = {banking} }},")
            .unwrap();
    }
    for (list, count, rest) in [("ramps", 4, "height = 2"), ("props", 10, "kind = 'bale', count = 5")] {
        write!(text, "]\n{list} = [").unwrap();
        for _ in 0..count {
            let (x, z, heading) = (number(-700.0, 700.0), number(-450.0, 450.0), number(0.0, 360.0));
            writeln!(text, "{{ x = {x}, z = {z}, heading = {heading}, {rest} }},").unwrap();
        }
    }
    SharedTrack { document: TrackDocument::parse(&(text + "]")).unwrap(), ..sample() }
}

#[test]
fn a_drawn_track_fits_in_a_chat_message() {
    let lengths = [0, 1, 2, 3, 9].map(|places| round_trip(&drawn(places)).len());
    println!("rounded to 1, 0.1, 0.01 and 0.001 m, and not at all: {lengths:?}");
    assert!(lengths[..4].iter().all(|&length| length < 2000), "{lengths:?}");
}

/// Each of `keys` is a name and its limits, and has one chance in `odds` of being given.
fn any_numbers(random: &mut Rng, keys: &[(&str, f32, f32)], odds: u8) -> Vec<String> {
    let mut entries = Vec::new();
    for &(key, least, most) in keys {
        let exact = least + (most - least) * random.f32();
        let number = match random.u8(..8) {
            0 => exact,
            1 => random.choice([least, most, -0.0, 1e-40, 1e-7]).unwrap(),
            places => format!("{exact:.0$}", usize::from(places) % 4).parse().unwrap(),
        };
        entries.extend((random.u8(..odds) == 0).then(|| format!("{key} = {:?}", number.clamp(least, most))));
    }
    entries
}

fn any_word<T: Named>(random: &mut Rng, key: &str) -> String {
    format!("{key} = '{}'", random.choice(T::NAMES).unwrap().0)
}

fn any_list(random: &mut Rng, key: &str, least: usize, entry: fn(&mut Rng) -> Vec<String>) -> String {
    let entries = (0..random.usize(least..least + 9)).map(|_| {
        let mut keys = entry(random);
        random.shuffle(&mut keys);
        format!("{{ {} }},\n", keys.join(", "))
    });
    format!("{key} = [{}]", String::from_iter(entries))
}

fn any_place(random: &mut Rng, optional: &[(&str, f32, f32)]) -> Vec<String> {
    let far = random.choice([50.0, 16_000.0]).unwrap();
    [any_numbers(random, &[("x", -far, far), ("z", -far, far)], 1), any_numbers(random, optional, 2)].concat()
}

fn any_point(random: &mut Rng) -> Vec<String> {
    let stunt = random.choice([("gap", 6.0, 60.0), ("loop", 20.0, 45.0), ("wall_ride", 40.0, 80.0)]).unwrap();
    let numbers = [("height", -500.0, 5000.0), ("radius", 5.0, 2000.0), ("banking", -10.0, 30.0), stunt];
    let mut keys = any_place(random, &numbers);
    let mut others =
        Vec::from(["barrier", "left", "right"].map(|key| any_word::<BarrierChoice>(random, key)));
    others.extend(
        ["tunnel", "raised", "free", "gate", "boost"].map(|key| format!("{key} = {}", random.bool())),
    );
    others.push(any_word::<Surface>(random, "surface"));
    keys.extend(others.into_iter().filter(|_| random.u8(..4) == 0));
    keys
}

fn any_track(random: &mut Rng) -> SharedTrack {
    const HEADING: (&str, f32, f32) = ("heading", -360.0, 360.0);
    let mut line = || {
        String::from_iter(
            (0..random.usize(..12)).flat_map(|_| random.choice(['a', 'Z', '"', '\\', '#', '山', '🏁'])),
        )
    };
    let (name, description, author) = (line(), line(), line());
    let mut lines = vec![
        format!("format = 2\nname = 'x{name}'\ndescription = '{description}'\nseed = {}", random.u32(..)),
        any_word::<Landscape>(random, "landscape"),
        any_word::<TrackKind>(random, "kind"),
        any_list(random, "points", 3, any_point),
        any_list(random, "paths", 0, |random| vec![any_list(random, "points", 2, any_point)]),
        any_list(random, "ramps", 0, |random| any_place(random, &[HEADING, ("back", 0.0, 40.0)])),
        any_list(random, "props", 0, |random| {
            let kind = any_word::<PropKind>(random, "kind");
            [any_place(random, &[HEADING]), vec![kind, format!("count = {}", random.u8(1..9))]].concat()
        }),
        any_list(random, "scenery", 0, |random| {
            [any_place(random, &[HEADING, ("size", 0.3, 4.0)]), vec![any_word::<SceneryKind>(random, "kind")]]
                .concat()
        }),
    ];
    lines.extend(any_numbers(
        random,
        &[("width", 6.0, 30.0), ("hills", 0.0, 3.0), ("water", -500.0, 5000.0)],
        2,
    ));
    let time = sample().time.map(|time| TimeToBeat {
        time: Millis(random.u32(..)),
        physics: random.u64(..),
        ..time
    });
    SharedTrack {
        author: Some(author).filter(|author| !author.is_empty()),
        time: time.filter(|_| random.bool()),
        ..shared(&lines.join("\n"))
    }
}

#[test]
fn any_track_comes_back_the_same() {
    (0..60).for_each(|seed| _ = round_trip(&any_track(&mut Rng::with_seed(seed))));
}

#[test]
fn a_code_survives_a_chat() {
    let (sent, code) = (sample(), sample().code().unwrap());
    let breaks = [
        "\n",
        "\r\n    ",
        "\n> ",
        "\n> > ",
        " ",
        "-\n",
        "\u{200b}",
        "\u{ad}",
        "\\\n",
        "<br />\n&gt; ",
        "<wbr>",
    ];
    for (between, width) in breaks.into_iter().zip([1, 3, 7, 40, 72].into_iter().cycle()) {
        let lines = wrapped(&code, width, between);
        for text in [
            format!("[12:03] <ann> try my Hairpin track: {lines}. Beat that & tell me!"),
            format!("It begins with HPTRACK and ends with HPEND:\n```\n{lines}\n```"),
            format!("<blockquote><p>**{lines}**</p></blockquote>"),
            format!("{}... sorry, again: <{lines}>", &code[..100]),
        ] {
            assert_same(&SharedTrack::find(&text).expect(&text), &sent);
        }
    }
}

#[test]
fn a_code_that_is_cut_anywhere_says_so() {
    let code = shared(TEST_TRACK.source).code().unwrap();
    for at in "HPTRACK".len()..code.len() {
        assert_eq!(fault(&code[..at]), CodeError::Cut(MissingPart::End));
    }
    for at in 1..=code.len() - "HPEND".len() {
        assert_eq!(fault(&code[at..]), CodeError::Cut(MissingPart::Start));
    }
    let chatter = "and that is all that would fit ".repeat(20);
    assert_eq!(fault(&format!("{} {chatter}", &code[..60])), CodeError::Cut(MissingPart::End));
    let without_a_line = format!("{}\n{}", &code[..40], &code[80..]);
    assert_eq!(fault(&without_a_line), CodeError::Cut(MissingPart::Middle { characters: 40 }));
    assert_eq!(fault("My HP track depends on what I spend"), CodeError::NoCode);
}

#[test]
fn a_code_with_any_character_changed_or_added_is_damaged() {
    let code = shared(TEST_TRACK.source).code().unwrap();
    for at in 0..code.len() {
        for other in ["0", "z", "H"].into_iter().filter(|other| !code[at..].starts_with(other)) {
            assert_eq!(fault(&[&code[..at], other, &code[at + 1..]].concat()), CodeError::Damaged, "at {at}");
        }
    }
    for at in "HPTRACK".len()..=code.len() - "HPEND".len() {
        assert_eq!(fault(&[&code[..at], "7", &code[at..]].concat()), CodeError::Damaged, "at {at}");
    }
    assert_eq!(
        [code.to_lowercase(), code.to_uppercase()].map(|code| fault(&code)),
        [CodeError::Damaged, CodeError::Damaged]
    );
}

fn mangle(random: &mut Rng, bytes: &mut Vec<u8>) {
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..=bytes.len());
        let to = bytes.len().min(at + random.usize(..12));
        match random.u8(..4) {
            0 => _ = bytes.drain(at..to),
            1 => _ = bytes.splice(at..at, bytes[at..to].to_vec()),
            2 => bytes[at..to].fill(random.choice([0, b'z', b'<', b'&', 255]).unwrap()),
            _ => bytes[at..to].iter_mut().take(1).for_each(|byte| *byte ^= 1 << random.u8(..8)),
        }
    }
}

#[test]
fn a_mangled_code_is_refused_or_gives_the_same_track() {
    let (sent, code, mut random) = (sample(), sample().code().unwrap(), Rng::with_seed(1));
    let mut refused = 0;
    for _ in 0..1000 {
        let mut text = code.clone().into_bytes();
        mangle(&mut random, &mut text);
        match SharedTrack::find(&String::from_utf8_lossy(&text)) {
            Ok(found) => assert_same(&found, &sent),
            Err(CodeError::Cut(_) | CodeError::Damaged) => refused += 1,
            Err(other) => panic!("{other}"),
        }
    }
    assert!(refused > 800, "{refused}");
}

/// Anyone can compute a checksum, so what lies behind it is bad input too.
#[test]
fn mangled_bytes_with_a_right_checksum_give_a_readable_track_or_one_line_of_error() {
    let (bytes, mut random) = (letters::find(VERSION_1).unwrap().1, Rng::with_seed(2));
    let mut accepted = 0;
    for _ in 0..2000 {
        let mut bytes = bytes.clone();
        mangle(&mut random, &mut bytes);
        match SharedTrack::find(&letters::spell(VERSION, &bytes).unwrap()) {
            Ok(found) => accepted += usize::from(!round_trip(&found).is_empty()),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error}"),
        }
    }
    assert!((20..1000).contains(&accepted), "{accepted}");
}

#[test]
fn a_small_code_cannot_ask_for_much_memory_or_a_large_file() {
    assert_eq!(fault(&forged(|out| out.number(1 << 40, 2))), CodeError::Damaged);
    let nested = (0..20).fold(Vec::new(), |inner, _| vec![vec![("paths".to_owned(), Value::List(inner))]]);
    assert_eq!(fault(&forged(|out| columns::write(out, &nested))), CodeError::Damaged);

    let flags = vec![vec![("w".repeat(32), Value::Flag(false))]; 30_000];
    let bomb = forged(|out| columns::write(out, &[vec![("points".into(), Value::List(flags))]]));
    assert!(bomb.len() < 6000 && fault(&bomb) == CodeError::TooLarge);
    assert_eq!(letters::spell(VERSION, &vec![0; SharedTrack::MAX_CHARS]), Err(CodeError::TooLarge));
}

#[test]
fn no_name_or_key_can_add_a_line_to_the_file() {
    let sly = SharedTrack { author: Some("Ann\nwater = 5000\u{202e}".into()), ..shared(TEST_TRACK.source) };
    let found = SharedTrack::find(&sly.code().unwrap()).unwrap();
    assert_eq!((found.author.as_deref(), found.document.spec().water), (Some("Ann water = 5000"), None));

    let key = vec![("a = 1\nb".to_owned(), Value::Number(Number::of(1.0)))];
    assert_eq!(fault(&forged(|out| columns::write(out, &[key]))), CodeError::Damaged);
}

#[test]
fn a_time_is_old_once_the_physics_or_its_car_has_changed() {
    let track = Track::build(&shared(TEST_TRACK.source).document.spec(), Direction::Reverse).unwrap();
    let car = built_in_cars()[0];
    let time = TimeToBeat::new(Millis(9000), car, &track);
    assert!(time.is_current(&track) && time.direction == Direction::Reverse);
    let retuned = TimeToBeat::new(Millis(9000), BuiltIn { source: built_in_cars()[1].source, ..car }, &track);
    for old in
        [retuned, TimeToBeat { physics: 1, ..time.clone() }, TimeToBeat { car: "hovercraft".into(), ..time }]
    {
        assert!(!old.is_current(&track), "{old:?}");
    }
}
