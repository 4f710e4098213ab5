use std::fs;

use hairpin_ui::t;
use tempfile::TempDir;

use super::*;

fn of_system(locales: &str, home: Option<&Path>) -> Languages {
    Languages::new(locales.split_whitespace().map(str::to_owned), home)
}

fn write(home: &TempDir, path: &str, bytes: impl AsRef<[u8]>) {
    let path = home.path().join("languages").join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn troubles(home: &TempDir, setting: &str) -> Vec<String> {
    let troubles = of_system("", Some(home.path())).update(setting, Instant::now()).unwrap();
    troubles.iter().map(Worded::worded).collect()
}

#[test]
fn the_first_of_the_systems_locales_that_has_a_language_decides() {
    let cases = [
        ("de_AT.UTF-8", "de"),
        ("de_DE@euro", "de"),
        ("de-DE-u-co-phonebk", "de"),
        ("fr-CA en-US", "fr"),
        ("en-GB de-DE", "en"),
        ("ca-ES es-419", "es"),
        ("pt_PT", "pt-BR"),
        ("PT", "pt-BR"),
        ("zh", "zh-CN"),
        ("zh_Hans", "zh-CN"),
        ("zh-Hans-HK", "zh-CN"),
        ("zh_SG", "zh-CN"),
        ("zh-TW ja-JP", "ja"),
        ("zh-Hant", "en"),
        ("C ru_RU", "en"),
        ("C.UTF-8", "en"),
        ("../de ??? und pl_PL", "pl"),
        ("", "en"),
    ];
    for (locales, wanted) in cases {
        assert_eq!(of_system(locales, None).automatic().to_string(), wanted, "{locales}");
    }
}

#[test]
fn the_command_line_beats_the_setting_until_the_player_chooses() {
    let (mut languages, mut setting, now) = (of_system("fr", None), "pl".to_owned(), Instant::now());
    let error = languages.force("klingon").unwrap_err().to_string();
    assert!(error.ends_with("The languages are de, en, es, fr, ja, pl, pt-BR, ru, zh-CN"), "{error}");
    languages.force("de_CH").unwrap();
    languages.update(&setting, now);
    assert_eq!(&*t!("language-name"), "Deutsch");
    languages.choose(Some(&"pl".parse().unwrap()), &mut setting);
    languages.update(&setting, now);
    assert_eq!(&*t!("language-name"), "Polski");
    assert_eq!(languages.update("xx", now), Some(vec![Trouble::Gone("xx".into())]));
    assert_eq!(&*t!("language-name"), "Français");
}

#[test]
fn a_packed_language_comes_back_whole_from_less_than_half_the_bytes() {
    let files = built_in::files(&"ru".parse().unwrap());
    let files = Vec::from_iter(files.into_iter().map(|file| (file.name, file.text)));
    let packed = pack::pack(&files).unwrap();
    assert_eq!(pack::unpack(&packed).unwrap(), files);
    assert!(2 * packed.len() < files.iter().map(|(_, text)| text.len()).sum());
}

#[test]
fn a_correction_replaces_one_message_however_it_was_saved_and_shows_when_it_is() {
    let (home, now) = (TempDir::new().unwrap(), Instant::now());
    let mut languages = of_system("de", Some(home.path()));
    languages.update("", now);
    let cancel = t!("cancel");
    let utf16 = Vec::from_iter("\u{feff}back = Zurück 3\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    let versions = ["back = Zurück 1".into(), "\u{feff}  back\t=\tZurück 2\r\n".into(), utf16];
    for (bytes, number) in versions.into_iter().zip(1..) {
        write(&home, "DE/mine.ftl", bytes);
        assert_eq!(languages.update("", now + INTERVAL * 2 * number), Some(Vec::new()));
        assert_eq!((t!("back").to_string(), t!("cancel")), (format!("Zurück {number}"), cancel.clone()));
        assert_eq!(languages.update("", now + INTERVAL * (2 * number + 1)), None);
    }
}

#[test]
fn an_added_language_is_offered_and_what_it_lacks_is_in_english_with_english_plurals() {
    let home = TempDir::new().unwrap();
    write(&home, "id/a.ftl", "language-name = Indonesia\nback = Kembali");
    write(&home, "de_at/a.ftl.txt", "back = Retour");
    let mut languages = of_system("id_ID", Some(home.path()));
    assert!(languages.offers().iter().any(|offer| offer.name == "Indonesia"));
    assert_eq!(languages.update("", Instant::now()), Some(Vec::new()));
    assert_eq!([&*t!("back"), &t!("cancel"), &t!("lap-count", laps = 1)], ["Kembali", "Cancel", "1 lap"]);
    languages.update("de-AT", Instant::now());
    assert_eq!([&*t!("back"), &t!("language-name")], ["Retour", "Deutsch"]);
}

#[test]
fn a_mistake_is_named_by_file_and_line_and_costs_only_its_message() {
    let home = TempDir::new().unwrap();
    write(&home, "en/a.ftl", "# Mine\n\nbak = Return\ncancel = Never mind\nok = { oops\n");
    let file = Path::new("languages").join("en").join("a.ftl");
    let wanted = format!("{}, line 3: The game has no message \"bak\". Other mistakes: 1.", file.display());
    assert_eq!(troubles(&home, "en"), [wanted]);
    assert_eq!([&*t!("cancel"), &t!("ok")], ["Never mind", "OK"]);

    write(&home, "en/a.ftl", b"back = Zur\xfcck");
    assert!(troubles(&home, "en")[0].contains("line 1 is not Unicode text"));
    write(&home, "en/a.ftl", "#".repeat(folder::MOST_BYTES));
    assert!(troubles(&home, "en")[0].contains("larger than 1 MiB"));
    (0..=folder::MOST_FILES).for_each(|number| write(&home, &format!("it/{number}.ftl"), ""));
    assert!(troubles(&home, "it")[0].contains("Only the first 200 files"));
}

#[test]
fn a_language_with_no_font_says_so_in_english() {
    // Hieroglyphs that Unicode added in 2024, for which no system has a font.
    let (home, letters) = (TempDir::new().unwrap(), String::from_iter('\u{13460}'..'\u{13480}'));
    write(&home, "egy/a.ftl", format!("back = {letters}\nlanguage-no-font = {letters}"));
    let told = troubles(&home, "egy");
    assert!(
        told[0].starts_with("This computer has no font for the language egy, so the game is in English.")
    );
    assert_eq!(&*t!("back"), "Back");
}

#[test]
fn the_originals_can_be_copied_to_a_new_language_and_nothing_is_overwritten() {
    let home = TempDir::new().unwrap();
    write(&home, "originals/en/common.ftl", "back = Indietro");
    let mut languages = of_system("fr", Some(home.path()));
    languages.update("", Instant::now());
    let originals = languages.prepare_folder().unwrap();
    assert!(home.path().join("languages/fr/corrections.ftl").is_file());
    assert_eq!(troubles(&home, "fr"), [""; 0]);
    for (from, to, back) in [("en", "it", "Indietro"), ("ru", "uk", "Назад")] {
        fs::rename(originals.join(from), home.path().join("languages").join(to)).unwrap();
        assert_eq!(troubles(&home, to), [""; 0]);
        assert_eq!(&*t!("back"), back);
    }
}
