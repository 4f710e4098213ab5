//! Saving into a file that others have written in. The window's tests cover its own settings and records.

use std::collections::BTreeMap;
use std::convert::Infallible;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde::Deserialize;

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Garage {
    owner: Owner,
    car: Vec<Car>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Owner {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    age: Option<u8>,
    spare: Vec<Car>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Car {
    number: u8,
    tyres: BTreeMap<String, u8>,
}

impl StoredValue for Garage {
    const NAME: &'static str = "garage";
    const HOLDS: &'static str = "cars";
    type Warning = Infallible;
}

/// Each has one `later` key outside the lists.
const FILES: [&str; 4] = [
    "format = 1\nlater = 1",
    "format = 1\nowner = { 'Name' = 'Ada', later = 1, age = 9, spare = [{ number = 1 }] }\ncar = [{ tyres = { left = 1 } }]",
    "format = 1\r\nowner.later = 1\r\nOwner.age = 9\r\n[[car]]\r\ntyres.left = 1\r\n[[owner.spare]]\r\n[[car]]\r\nnumber = 1\r\n",
    "format = 1\n[[car]]\nnumber = 1\n[owner.later]\n[car.tyres]\nA = 1\n[[car]]\n[OWNER]\nspare = []",
];

fn home_with(text: &str) -> (tempfile::TempDir, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("garage.toml");
    fs::write(&path, text).unwrap();
    (home, path)
}

#[test]
fn a_save_keeps_comments_and_other_keys_and_has_one_last_line() {
    let written = "format = 1\n\n# Mine\n[owner]\nname = \"Ada\" # for now\nnmae = 'Bo'\nspare = []\n";
    let (home, path) = home_with(written);
    Stored::<Garage>::open(home.path()).value.owner.name = "Cleo".into();
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains(&written[11..].replace("Ada", "Cleo")), "{saved}");

    fs::write(&path, saved + "[later]\nkey = 1\n").unwrap();
    assert_eq!(disk::read::<Garage>(&path).unwrap().unwrap().unread_keys(), ["later", "owner.nmae"]);
    Stored::<Garage>::open(home.path()).value.owner.age = Some(9);
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.ends_with("[later]\nkey = 1\n\n# End of file.\n"), "{saved}");
    assert_eq!(["# Written", "# End"].map(|line| saved.matches(line).count()), [1, 1]);
}

fn garage() -> impl Strategy<Value = Garage> {
    let car =
        || (0..2_u8, btree_map("A|a|left", 1..2_u8, 0..2)).prop_map(|(number, tyres)| Car { number, tyres });
    let name = select(&["", "Ada", "'\"\r\n# End of file.\n"][..]).prop_map(String::from);
    (name, any::<Option<u8>>(), vec(car(), 0..3), vec(car(), 0..4))
        .prop_map(|(name, age, spare, car)| Garage { owner: Owner { name, age, spare }, car })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_saved_into_any_layout_is_read_back(file in select(&FILES[..]), garages in vec(garage(), 3)) {
        let (home, path) = home_with(file);
        for garage in garages {
            Stored::<Garage>::open(home.path()).value = garage.clone();
            let (mut stored, text) = (Stored::<Garage>::open(home.path()), fs::read_to_string(&path).unwrap());
            prop_assert_eq!(stored.take_problem().map(|problem| problem.to_string()), None, "{}", text);
            prop_assert_eq!(&stored.value, &garage, "{}", text);
            prop_assert_eq!(text.matches("later").count(), 1, "{}", text);
        }
    }
}
