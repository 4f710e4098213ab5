//! A limit on how deep a TOML file goes.
//!
//! The `toml` crate bounds brackets and dotted keys each by itself. Together they make thousands of levels from a
//! 13 kB file, and dropping those overflows a thread's stack.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::table::line_at;
use crate::ContentError;

/// Of open brackets, and of the dots in one key.
const DEEPEST: usize = 16;

/// Refuses text that is not safe to hand to a TOML parser. It finds no other fault.
pub(super) fn check_toml_nesting(source: &str) -> Result<(), ContentError> {
    let (mut brackets, mut dots) = (0_usize, 0);
    for token in Source::new(source).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                brackets = brackets.saturating_sub(1)
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
        if brackets.max(dots) > DEEPEST {
            let line = line_at(source, token.span().start());
            return Err(ContentError::TooDeep { line, limit: DEEPEST });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::TrackSpec;

    /// Keys of `depth` parts, in as many tables.
    fn nested(depth: usize) -> String {
        let key = vec!["a"; depth].join(".");
        format!("format = 1\n{key} = {}1{}", format!("{{{key}=").repeat(depth), "}".repeat(depth))
    }

    #[test]
    fn no_file_overflows_a_small_stack() {
        let read = |depth| TrackSpec::parse(&nested(depth)).unwrap_err().to_string();
        let reader = std::thread::Builder::new().stack_size(512 << 10).spawn(move || [DEEPEST, 79].map(read));
        let [deepest, deeper] = reader.unwrap().join().unwrap();
        assert!(deepest.starts_with("line 2: `a` is not a key"), "{deepest:?}");
        assert!(deeper.starts_with("line 2: it is nested"), "{deeper:?}");
    }

    #[test]
    fn strings_comments_and_lists_of_decimals_are_not_nesting() {
        let junk = "[{.".repeat(40);
        let text = format!("a = '{junk}' # {junk}\nb = [{}]", "[1.5, 2.5], ".repeat(40));
        assert_eq!(check_toml_nesting(&text), Ok(()));
    }
}
