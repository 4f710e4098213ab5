//! A TOML file that is read into a serde type: settings, records, keys or a server's file.
//!
//! It is parsed as a track is, and gets the same tolerance and the same messages.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::DeValue;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::TomlTree;
use super::deserializer::ValueReader;
use super::table::line_at;
use crate::{ContentError, KeyProblem};

/// Text that is known to be TOML, and not of a newer format than this release reads.
pub struct TomlFile {
    text: String,
    format: Option<u32>,
}

impl TomlFile {
    /// Checks the syntax, and that any `format` is from 1 to `newest_format`. The caller bounds the size.
    pub fn parse(source: &str, newest_format: u32) -> Result<Self, ContentError> {
        let text = in_lower_case(source);
        let format = TomlTree::parse(&text, usize::MAX)?.format(newest_format)?;
        Ok(Self { text, format })
    }

    /// As it is parsed, with its bare keys in lower case.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Fails if the file does not give one.
    pub fn format(&self) -> Result<u32, ContentError> {
        self.format.ok_or_else(|| ContentError::Key {
            line: 1,
            key: "format".to_owned(),
            problem: KeyProblem::MissingFormat,
        })
    }

    /// Keys and an enum's words may be in any letter case. A map gets its keys in lower case, apart from those
    /// of one letter, which name keys of the keyboard.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, ContentError> {
        let root = Spanned::new(0..0, DeValue::Table(TomlTree::parse(&self.text, usize::MAX)?.root));
        T::deserialize(ValueReader(&root)).map_err(|fault| fault.in_file(&self.text))
    }

    /// An error about the value at a dotted `path`, such as `race.laps`, with its line.
    pub fn error(&self, path: &str, problem: KeyProblem) -> ContentError {
        let at = TomlTree::parse(&self.text, usize::MAX).map_or(0, |document| document.locate(path));
        let key = path.rsplit('.').next().unwrap_or(path).to_owned();
        ContentError::Key { line: line_at(&self.text, at), key, problem }
    }
}

/// Puts bare keys and `TRUE` in lower case, so that `[Race]` and `[race.rules]` are one table. Strings, times, keys of one letter,
/// and every line and column stay as they were.
fn in_lower_case(source: &str) -> String {
    let mut text = source.to_owned();
    for token in Source::new(source).lex().filter(|token| token.kind() == TokenKind::Atom) {
        if let Some(word) = text.get_mut(token.span().start()..token.span().end())
            && word.len() > 1
            && !word.contains(':')
        {
            word.make_ascii_lowercase();
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde::Deserialize;

    use super::*;
    use crate::{TEST_TRACK, TrackSpec};

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Sample {
        format: u32,
        name: String,
        width: f32,
        wet: Option<bool>,
        rules: Rules,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    struct Rules {
        laps: u8,
        colour: [u8; 3],
        tyres: Vec<Tyre>,
        letters: BTreeMap<String, String>,
    }

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Tyre {
        Soft,
        Worn(u8),
    }

    const SAMPLE: &str = "format = 1\nname = \"True\"\nwidth = 12\nwet = true\n[rules]\nlaps = 3\ncolour = [1, 2, 3]\n\
                          tyres = [\n\"soft\",\n{ worn = 9 },\n]\nletters = { A = \"Q\", left = \"L\" }\n";

    fn read(text: &str) -> Result<Sample, String> {
        TomlFile::parse(text, 2).and_then(|file| file.read()).map_err(|error| error.to_string())
    }

    #[test]
    fn the_games_words_may_be_in_any_case_and_the_users_stay_as_they_are() {
        let sample = read(SAMPLE).unwrap();
        assert_eq!((sample.name.as_str(), sample.rules.letters["A"].as_str()), ("True", "Q"));
        assert_eq!(sample.rules.tyres, [Tyre::Soft, Tyre::Worn(9)]);
        let words = ["format", "rules", "true", "soft", "worn", "left"];
        let shouted =
            words.iter().fold(SAMPLE.to_owned(), |text, word| text.replace(word, &word.to_uppercase()));
        assert_eq!(read(&shouted.replace("laps = 3", "\"Laps\" = 3.0")).as_ref(), Ok(&sample));
        let split =
            SAMPLE.replace("letters = { A = \"Q\", left = \"L\" }", "[Rules.Letters]\nA = 'Q'\nleft = 'L'");
        assert_eq!(read(&split), Ok(sample));
    }

    #[test]
    fn a_mistake_is_named_by_line_and_key() {
        for (from, to, expected) in [
            ("wet", "dry", "line 4: `dry` is not a key here; the keys are format, name, width, wet, rules"),
            ("laps = 3", "", "line 5: `laps` is missing"),
            ("laps = 3", "LAPS = 3\nlaps = 4", "line 7: `laps` is given twice"),
            ("laps = 3", "'LAPS' = 3\nlaps = 4", "line 7: `laps` is given twice"),
            ("laps = 3", "laps = 300", "line 6: `laps` must be a whole number from 0 to 255"),
            ("laps = 3", "laps = 2.5", "line 6: `laps` must be a whole number from 0 to 255"),
            ("laps = 3", "laps = '3'", "line 6: `laps` must be a whole number from 0 to 255, without quotes"),
            ("true", "1", "line 4: `wet` must be true or false"),
            ("\"True\"", "7", "line 2: `name` must be text, in quotes"),
            ("2, 3]", "2, 3, 4]", "line 7: `colour` must be a list of 3 entries"),
            ("soft", "hard", "line 9: `tyres` must be one of \"soft\", \"worn\""),
        ] {
            assert_eq!(read(&SAMPLE.replace(from, to)).unwrap_err(), expected);
        }
    }

    #[test]
    fn a_track_and_any_other_file_get_the_same_message() {
        let track = &TEST_TRACK.source[TEST_TRACK.source.find("points").unwrap()..];
        for (head, cause) in [
            ("format = 1\nname\u{a0}= 'a'", "no-break space"),
            ("format = 1\nname = \"tracks\\mill.toml\"", "write / in a path"),
            ("format = 1\nname = “a”", "plain \" marks"),
            ("```toml\nformat = 1", "remove the ``` lines"),
            ("format = 1\nwidth = 9,5", "with a point"),
            ("format = 1\nwidth = 9 m", "`width`"),
            ("format = 3\nnovelty = 1", "newer version"),
            ("format = '1'", "without quotes"),
        ] {
            let error = read(head).unwrap_err();
            assert!(error.contains(cause), "{error}");
            assert_eq!(TrackSpec::parse(&format!("{head}\n{track}")).unwrap_err().to_string(), error);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_damaged_file_reads_as_the_toml_crate_reads_it_or_names_a_line(
            at in 0..SAMPLE.len(),
            damage in "[ -~\né]{0,3}",
        ) {
            let text = format!("{}{damage}{}", &SAMPLE[..at], &SAMPLE[at + 1..]);
            match (read(&text), toml::from_str::<Sample>(&text)) {
                (Ok(ours), Ok(theirs)) => prop_assert_eq!(
                    (ours.name, ours.width, ours.rules.laps, ours.rules.colour, ours.rules.tyres),
                    (theirs.name, theirs.width, theirs.rules.laps, theirs.rules.colour, theirs.rules.tyres)
                ),
                (Ok(_), Err(_)) => {}
                (Err(error), _) => prop_assert!(error.starts_with("line ") && !error.contains('\n'), "{}", error),
            }
        }
    }
}
