//! A number alone under its board.

use std::iter::Peekable;

use super::assertion::calls_solver;
use crate::tools::shared::claims::claim::{Doubt, Mention, Rank};
use crate::tools::shared::claims::lines::Line;
use crate::tools::shared::claims::phrase;
use crate::tools::shared::claims::regions::Kind;
use crate::tools::shared::claims::site::Site;
use crate::tools::shared::claims::tokens::{self, Token, tokens};
use crate::tools::shared::claims::words::{Label, Word};

pub(super) fn read(site: &Site<'_>) -> Vec<Mention> {
    let mut lines = site.lines_below().enumerate().peekable();
    let mut is_detached = false;
    // In a doctest, the number is whatever the call returns.
    let is_call = lines.peek().is_some_and(|(_, rest)| rest.text.contains(')'))
        && site.opening().contains('(');
    if is_call && !calls_solver(site.opening()) {
        return Vec::new();
    }
    while let Some((index, line)) = lines.next_if(|(_, line)| line.is_empty()) {
        let leaves_string = site.home() == Kind::String && line.text.contains(['"', '\'', '`']);
        if leaves_string || line.is_page_break() {
            return Vec::new();
        }
        is_detached |= index > 0 && line.is_blank();
    }
    let Some((index, line)) = lines.next() else { return Vec::new() };
    let is_quoted_apart =
        line.kind == Kind::String && line.text.trim_start().starts_with(['"', '\'', '`']);
    let bare =
        phrase::bare(&line, site.document).filter(|_| line.kind == site.home() && !is_quoted_apart);
    let Some((mut mention, has_remark)) = bare.filter(|_| !line.is_page_break()) else {
        return Vec::new();
    };

    let mut rest = lines.map(|(_, line)| line).peekable();
    extend(&mut mention, &mut rest, site.document);
    let ends_page = rest
        .find(|line| line.is_page_break() || !line.is_empty())
        .is_some_and(|line| line.is_page_break());
    let is_alone = index > 0 && !is_call && !has_remark && !ends_page && site.is_for_people(&line);
    let mention = Mention { is_detached, ..mention }
        .doubted_if(is_detached && (ends_page || has_remark), Doubt::Unclear)
        .doubted_if(is_titled_as_wrong(site), Doubt::OnlyActual);
    vec![mention.fixable_if(is_alone)]
}

/// Takes the routes and further answers on the lines that follow, and minds what is said next.
pub(super) fn extend<'a>(
    mention: &mut Mention,
    lines: &mut Peekable<impl Iterator<Item = Line<'a>> + Clone>,
    document: &str,
) {
    loop {
        let (last, mut ahead) = (mention.claims.len() - 1, lines.clone());
        let Some((skipped, line)) =
            ahead.by_ref().take(8).enumerate().find(|(_, line)| !line.is_empty())
        else {
            return;
        };
        if !phrase::spell_line(&mut mention.claims[last], &line, document) {
            match phrase::bare(&line, document) {
                Some((more, false)) if skipped == 0 => mention.claims.extend(more.claims),
                _ => return heed(mention, &line),
            }
        }
        *lines = ahead;
    }
}

/// A sentence that repeats the number would turn false if only the claim were corrected.
fn heed(mention: &mut Mention, next: &Line<'_>) {
    let (number, words) = (mention.first().number, &next.tokens);
    let has = |label| words.iter().any(|word| word.label() == Some(label));
    let counts_moves = |pair: &[Token<'_>]| {
        pair[0].kind == tokens::Kind::Number(number)
            && pair[1].kind == tokens::Kind::Word(Word::Filler)
    };
    let disowns = has(Label::Actual) && has(Label::Expected) && mention.rank < Rank::Expected;
    let is_repeated = words.windows(2).any(counts_moves)
        && !next.is_heading()
        && words.iter().all(|word| word.kind != tokens::Kind::Word(Word::Condition))
        && !has(Label::Input);
    *mention = mention.clone().fixable_if(!is_repeated && !disowns);
}

/// Under "What my program got wrong", the number is likely that program's.
fn is_titled_as_wrong(site: &Site<'_>) -> bool {
    let title = site
        .lines_above()
        .into_iter()
        .skip(1)
        .take_while(|line| !line.is_blank())
        .find(|line| !line.is_empty());
    title.is_some_and(|title| {
        let words: Vec<_> = tokens(title.words).collect();
        let has = |label| words.iter().any(|word| word.label() == Some(label));
        let is_owner =
            |word: &str| matches!(word, "my" | "My" | "your" | "Your" | "내" | "제" | "나의");
        let says_wrong =
            words.iter().any(|word| word.label() == Some(Label::Actual) && !is_owner(word.text));
        (says_wrong || has(Label::Actual) && has(Label::Output))
            && !has(Label::Input)
            && !title.words.contains(':')
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn examples() {
        crate::tools::shared::claims::tests::check(&[
            ("txt", "@4", "4!"),
            ("md", "```\n@```\n\n```\n-1\n```", "-1!"),
            ("txt", "@3\nRDL", "3RDL!"),
            ("txt", "@@5\n1", "5! 1!"),
            ("py", "# 3 5\n@# 4", "4!"),
            ("txt", "@3: park blue first", "3"),
            ("txt", "@4? not sure", "4"),
            ("txt", "@4 (오답)", "?"),
            ("txt", "@\n12\n\n\x0cNext page", "?"),
            ("txt", "제출한 코드가 낸 오답\n@11", "?"),
            ("md", "@\n2. The next exercise", "-"),
            ("md", "@\n## 2", "-"),
            ("txt", "@\n20 minutes are enough", "-"),
            ("txt", "1\n@2\n@", "? ?"),
            ("py", "print(solve($, 10))", "-"),
            ("py", "\"\"\"\n>>> len($)\n5\n\"\"\"", "-"),
            ("py", "\"\"\"\n>>> solve($)\n5\n\"\"\"", "5"),
            ("txt", "@4\n\nldrd", "4LDRD!"),
        ]);
    }
}
