use std::fs;

use hairpin_storage::StoredValue;
use tempfile::TempDir;

use super::friends::MOST_IN_A_CIRCLE;
use super::*;
use crate::settings::Stored;
use crate::settings::tests::told;

/// Frozen: every later release must read this as it is.
const FORMAT_1: &str = include_str!("../samples/profile-1.toml");

fn home_with(text: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("profile.toml"), text).unwrap();
    home
}

fn text_in(home: &TempDir) -> String {
    fs::read_to_string(home.path().join("profile.toml")).unwrap()
}

fn open(home: &TempDir) -> Stored<Career> {
    let mut stored = Stored::open(home.path());
    assert_eq!(told(&mut stored), None);
    stored
}

fn person(name: &str, key: &str) -> Friend {
    Friend { name: name.into(), key: key.into(), last_met: 1_800_000_000, ..Friend::default() }
}

fn scores(career: &Career) -> Vec<(&str, u32, u32)> {
    career.friends.listed().map(|friend| (&*friend.name, friend.won, friend.lost)).collect()
}

#[test]
fn format_1_is_read_whole_and_every_line_of_it_outlasts_a_save() {
    let home = home_with(FORMAT_1);
    let mut stored = open(&home);
    let career = &mut stored.value;
    assert_eq!((career.metres, career.matches, career.wins, career.podiums), (84_250, 12, 3, 5));
    assert!(
        career.has_played(Mode::Football)
            && !career.has_played(Mode::Derby)
            && career.has_played_on("stadium")
    );
    assert!(!career.claim_match("race-0badcafe"));
    assert_eq!(scores(career), [("Brice", 3, 2), ("Zoë", 0, 1)]);
    let (mode, ai_level, aids) = (Mode::Race, AiLevel::Easy, Aids::BEGINNER);
    let result = SoloResult { mode, ai_level, place: 6, field: 8, gap_percent: Some(4.25), resets: 2, aids };
    assert_eq!(career.recent, [result]);
    assert_eq!((career.school.passed(), career.tour.stars()), (1, 3));
    let (read, written) =
        (FORMAT_1.parse::<toml::Table>().unwrap(), toml::Table::try_from(&*career).unwrap());
    assert!(read.iter().all(|(key, value)| key == "format" || written.get(key) == Some(value)), "{written}");

    career.add_metres(50);
    drop(stored);
    let text = text_in(&home).replace("84300", "84250");
    assert_eq!(FORMAT_1.lines().find(|line| !text.lines().any(|kept| kept == *line)), None);
}

#[test]
fn two_games_at_once_add_up_what_each_has_driven_and_won() {
    let home = home_with(FORMAT_1);
    let mut games = [open(&home), open(&home)];
    let brice = games[0].value.friends.listed().next().unwrap().key.clone();
    for round in 0..6 {
        let game = &mut games[round % 2];
        game.value.add_metres(1000);
        game.value.matches += 1;
        game.value.note_played([Mode::Derby, Mode::Tag][round % 2], "bowl");
        game.value.friends.note(person("Brice", &brice), [Meeting::Won, Meeting::Lost][round % 2]);
        game.flush();
    }
    drop(games);
    let career = &open(&home).value;
    assert_eq!((career.metres, career.matches, career.wins), (90_250, 18, 3));
    assert_eq!(scores(career), [("Brice", 6, 5), ("Zoë", 0, 1)]);
    assert!([Mode::Race, Mode::Derby, Mode::Tag].into_iter().all(|mode| career.has_played(mode)));
}

#[test]
fn a_damaged_or_newer_file_is_left_alone_and_what_is_driven_meanwhile_is_added_once_it_is_mended() {
    let cut_short = &FORMAT_1[..FORMAT_1.find("[[medal]]").unwrap()];
    for bad in [cut_short, &FORMAT_1.replace("format = 1", "format = 2"), &FORMAT_1.replace("84250", "-1")] {
        let home = home_with(bad);
        let mut stored = Stored::<Career>::open(home.path());
        assert!(told(&mut stored).unwrap().contains("new results are kept beside it"));
        stored.value.add_metres(750);
        stored.value.friends.note(Friend { companion: true, ..person("zoë ", "") }, Meeting::Won);
        drop(stored);
        assert_eq!(text_in(&home), bad);

        fs::write(home.path().join("profile.toml"), FORMAT_1).unwrap();
        for _ in 0..2 {
            let career = &open(&home).value;
            assert_eq!((career.metres, scores(career)), (85_000, vec![("zoë", 1, 1), ("Brice", 3, 2)]));
        }
    }
}

#[test]
fn values_edited_by_hand_are_brought_into_range_and_nothing_overflows() {
    let mut text = "format = 1\nmetres = 9223372036854775807\nwins = 4294967295\n".to_owned();
    text += &"[[recent]]\nplace = 9\ngap_percent = nan\n".repeat(30);
    text += &"[[friend]]\nname = \"A\\u0007da\"\nkey = 'AB'\nwon = 4294967295\nlost = 1\n".repeat(2);
    let home = home_with(&text);
    let mut stored = open(&home);
    assert_eq!(stored.value, stored.value.clone(), "or it would be saved for ever");
    stored.value.add_metres(u64::MAX);
    stored.value.friends.note(person("Ada", "ab"), Meeting::Won);
    drop(stored);
    let career = &open(&home).value;
    assert_eq!((career.metres, career.recent.len(), career.recent[0].place), (MOST_METRES, MOST_RECENT, 1));
    assert_eq!(scores(career), [("Ada", u32::MAX, 2)]);
}

#[test]
fn a_score_follows_the_key_and_at_a_shared_screen_the_name() {
    let mut career = Career::default();
    let beside = |name, key| Friend { companion: true, ..person(name, key) };
    for met in [
        person("Driver", "aa"),
        person("Driver", "bb"),
        person("Brice", "aa"),
        beside("Zoë", "aa"),
        beside("Kim", "aa"),
        beside("Zoë", ""),
        beside("ZOË", "aa"),
    ] {
        career.friends.note(met, Meeting::Won);
    }
    assert_eq!(
        scores(&career),
        [("ZOË", 2, 0), ("Zoë", 1, 0), ("Kim", 1, 0), ("Brice", 2, 0), ("Driver", 1, 0)]
    );
}

#[test]
fn strangers_push_out_only_strangers_and_the_fullest_profile_can_still_be_saved() {
    let home = TempDir::new().unwrap();
    let mut stored = open(&home);
    let friends = &mut stored.value.friends;
    let stranger =
        |number: usize| Friend { public: true, ..person(&"山".repeat(20), &format!("{number:064x}")) };
    friends.note(person("Brice", "aa"), Meeting::Won);
    friends.note(Friend { public: true, ..person("Brice", "aa") }, Meeting::Won);
    (0..3).for_each(|_| _ = friends.note(Friend { public: true, ..person("Kim", "bb") }, Meeting::Lost));
    (0..3 * MOST_IN_A_CIRCLE).for_each(|number| _ = friends.note(stranger(number), Meeting::Won));
    assert_eq!(friends.note(stranger(0), Meeting::Won).won, 1, "the first stranger is forgotten");
    assert_eq!(scores(&stored.value), [("Brice", 2, 0), ("Kim", 0, 3)]);

    for number in 1000..1000 + 2 * MOST_IN_A_CIRCLE {
        let met = Friend { public: number % 2 == 0, ..stranger(number) };
        (0..3).for_each(|_| _ = stored.value.friends.note(met.clone(), Meeting::Won));
    }
    for number in 0..2100 {
        let id = format!("file-{number:016x}");
        let course = crate::settings::Course { track: id.clone(), reverse: true, car: id, wet: true };
        stored.value.medals.note(course, hairpin_sim::Millis(u32::MAX), None);
    }
    stored.flush();
    assert_eq!(told(&mut stored), None);
    let text = text_in(&home);
    assert!(text.len() < 600_000, "{}", text.len());
    assert_eq!(text.matches("[[friend]]").count().div_ceil(3), MOST_IN_A_CIRCLE);
}

#[test]
fn a_copy_that_has_not_changed_takes_on_the_files() {
    let before = open(&home_with(FORMAT_1)).value.clone();
    let mut in_file = before.clone();
    in_file.note_solo(SoloResult::default());
    in_file.friends = Friends::default();
    in_file.wins = 0;
    let mut own = before.clone();
    own.merge_since(&before, &in_file);
    assert_eq!(own, in_file);
}
