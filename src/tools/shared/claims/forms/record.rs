//! A field beside the board in a record, in any order: `{"answer": 3, "board": [...]}`.

use crate::tools::shared::claims::claim::{Mention, Rank};
use crate::tools::shared::claims::code::{Code, Run};
use crate::tools::shared::claims::phrase::labelled;
use crate::tools::shared::claims::site::Site;
use crate::tools::shared::claims::tokens::{Kind, tokens};
use crate::tools::shared::claims::words::{Label, Word};

pub(super) fn read(site: &Site<'_>) -> Vec<Mention> {
    let fields =
        |open| site.code.items(open).filter_map(|item| field(site.code, item)).collect::<Vec<_>>();
    site.groups().take(4).map(fields).find(|fields| !fields.is_empty()).unwrap_or_default()
}

/// `name: value` or `name = value`, if the name is that of an answer.
pub(super) fn field(code: &Code<'_>, item: Run) -> Option<Mention> {
    let sign = code
        .outermost(item.clone())
        .filter(|&at| matches!(code.text(at), ":" | "=" | ":=" | "=>"))
        .last()?;
    let name = &code.tokens[Some(sign).filter(|&sign| sign > item.start)? - 1];
    let claim = code.value(sign + 1..item.end)?.fixable_if(false);
    Some(labelled(Mention::new(Rank::Bare, claim), label(name.text)?))
}

fn label(name: &str) -> Option<Label> {
    let is_plain = |kind| {
        matches!(kind, Kind::Word(Word::Label(_) | Word::Filler | Word::Sample) | Kind::Dash)
    };
    let label = tokens(name).filter_map(|token| token.label()).max();
    label.filter(|&label| label > Label::Input && tokens(name).all(|token| is_plain(token.kind)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn examples() {
        crate::tools::shared::claims::tests::check(&[
            ("json", "[{\"answer\": 3, \"board\": $}, {\"answer\": 6, \"board\": $}]", "3 6"),
            (
                "json",
                "{\"input\": {\"rows\": $}, \"points\": 10, \"expected_output\": \"3\\nRDL\"}",
                "3RDL",
            ),
            ("js", "[{want: 4, rows: $, id: 1},\n{want: 5, rows: $, id: 2}]", "4 5"),
            ("py", "Case(rows=$, limit=10, expected=-1)", "-1"),
            ("json", "{\"board\": $, \"expected_states\": 12}", "-"),
            ("json", "{\"board\": $, \"actual\": 12}", "?"),
        ]);
    }
}
