//! Takes the branches that a shader's constants rule out from its text. A driver would drop them too, but Mesa's
//! software one first inlines all that they call, and keeps the memory: a megabyte for each pipeline.

/// It knows an `if` that has a line of its own, whose terms are joined by `&&`, and that ends at the same indent.
pub(crate) fn prune(source: &str, constants: &[(&str, bool)]) -> String {
    let (mut pruned, mut lines) = (String::with_capacity(source.len()), source.lines());
    while let Some(line) = lines.next() {
        let condition = line.trim_start().strip_prefix("if ").and_then(|rest| rest.strip_suffix(" {"));
        let Some(value) = condition.and_then(|condition| value_of(condition, constants)) else {
            pruned.extend([line, "\n"]);
            continue;
        };
        let indent = indent_of(line);
        let is_inside = |line: &&str| line.is_empty() || indent_of(line) > indent;
        let body = Vec::from_iter(lines.clone().take_while(is_inside));
        let end = lines.clone().nth(body.len()).unwrap_or_default().trim_start();
        if !value {
            lines.nth(body.len());
            pruned.extend([end.strip_prefix("} else ").unwrap_or_default(), "\n"]);
        } else if end == "}" && body.last().is_some_and(|last| is_return(last, indent)) {
            // All that follows in the block round it is never reached.
            let unreached =
                lines.clone().take_while(|line| line.is_empty() || indent_of(line) >= indent).count();
            lines.nth(unreached - 1);
            pruned.extend(["{\n", &prune(&body.join("\n"), constants), "}\n"]);
        } else {
            pruned.extend([line, "\n"]);
        }
    }
    pruned
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Whether it is one, directly in the block of an `if` at `indent`.
fn is_return(line: &str, indent: usize) -> bool {
    indent_of(line) == indent + 4 && line.trim_start().starts_with("return ")
}

/// None unless the constants decide it.
fn value_of(condition: &str, constants: &[(&str, bool)]) -> Option<bool> {
    if condition.contains(['|', '(']) {
        return None;
    }
    let terms = Vec::from_iter(condition.split(" && ").map(|term| {
        let name = term.trim_start_matches('!');
        constants.iter().find(|constant| constant.0 == name).map(|constant| constant.1 == (name == term))
    }));
    if terms.contains(&Some(false)) { Some(false) } else { terms.iter().all(Option::is_some).then_some(true) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pruned(body: &[&str]) -> String {
        let source = format!("fn f() {{\n    {}\n}}\nfn g() {{}}", body.join("\n    "));
        Vec::from_iter(prune(&source, &[("ON", true), ("OFF", false)]).split_whitespace()).join(" ")
    }

    #[test]
    fn what_cannot_run_is_taken_out() {
        assert_eq!(pruned(&["if x && OFF {", "    a();", "}", "b();"]), "fn f() { b(); } fn g() {}");
        assert_eq!(
            pruned(&["if !ON {", "    a();", "} else {", "    b();", "}"]),
            "fn f() { { b(); } } fn g() {}"
        );
        let early =
            ["if ON && !OFF {", "    if OFF {", "        a();", "    }", "    return 1;", "}", "return 2;"];
        assert_eq!(pruned(&early), "fn f() { { return 1; } } fn g() {}");
    }

    #[test]
    fn what_may_run_stays() {
        for condition in ["ON && x", "OFF || x", "!(x && OFF && y)", "OFFSET"] {
            let kept = pruned(&[&format!("if {condition} {{"), "    return 1;", "}", "return 2;"]);
            assert_eq!(kept, format!("fn f() {{ if {condition} {{ return 1; }} return 2; }} fn g() {{}}"));
        }
        assert!(
            pruned(&["if ON {", "    if x {", "        return 1;", "    }", "}", "return 2;"])
                .contains("return 2;")
        );
    }
}
