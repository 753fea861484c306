//! A row of a Markdown table or a spreadsheet, in which a heading says which cell is the answer.

use crate::read::span::lines;
use crate::tools::shared::claims::claim::{Doubt, Mention, Rank};
use crate::tools::shared::claims::phrase::labelled;
use crate::tools::shared::claims::site::Site;
use crate::tools::shared::claims::tokens::{Kind, Token, spell, tokens};
use crate::tools::shared::claims::words::{Label, Word};
use crate::tools::shared::source::Dialect;

/// How far above a row of a Markdown table its headings are looked for.
const LONGEST_TABLE: usize = 64 << 10;

/// Cells are counted from the right, since the board's own may hold line breaks and separators.
pub(super) fn read(site: &Site<'_>) -> Vec<Mention> {
    let after = &site.document[site.board.end..site.bounds.end];
    let is_sheet = matches!(site.dialect, Dialect::Sheet(_));
    let rest = lines(if is_sheet { after.trim_start() } else { after }).next().unwrap_or_default();
    let Some((separator, headings)) = headings(site, rest) else { return Vec::new() };
    let cells = |line| str::trim_end(line).trim_end_matches('|').rsplit(separator);
    let after_board = rest.split_once(separator).map_or("", |(_, cells)| cells);
    let mention = |(cell, heading)| {
        let tokens: Vec<Token<'_>> =
            tokens(cell).filter(|token| token.kind != Kind::Word(Word::Filler)).collect();
        let mut claim = tokens.first()?.claim(site.document)?;
        let is_whole = spell(&mut claim, &tokens[1..], site.document)
            .iter()
            .all(|token| token.kind == Kind::Close);
        let mention = Mention::new(Rank::Bare, claim.fixable_if(separator == '|'))
            .doubted_if(!is_whole, Doubt::Unclear);
        Some(match label(heading) {
            Some(label) => labelled(mention, label),
            None => mention.doubted_if(true, Doubt::Unclear),
        })
    };
    let mut mentions: Vec<Mention> =
        cells(after_board).zip(cells(headings)).filter_map(mention).collect();
    // The route may have a column of its own.
    for cell in cells(after_board)
        .map(|cell| tokens(cell).collect::<Vec<_>>())
        .filter(|cell| cell.iter().all(|token| !token.is_numeric()))
    {
        for claim in mentions
            .iter_mut()
            .map(|mention| &mut mention.claims[0])
            .filter(|claim| claim.letters.is_none())
        {
            spell(claim, &cell, site.document);
        }
    }
    mentions
}

fn headings<'a>(site: &Site<'a>, rest_of_row: &str) -> Option<(char, &'a str)> {
    if let Dialect::Sheet(separator) = site.dialect {
        let first = lines(site.document)
            .next()
            .filter(|line| !line.contains("##") && line.contains(char::is_alphabetic))?;
        return Some((if first.contains(separator) { separator } else { ';' }, first));
    }
    if !rest_of_row.contains('|') {
        return None;
    }
    let start = site.document.ceil_char_boundary(site.board.start.saturating_sub(LONGEST_TABLE));
    let mut rows = site.document[start..site.board.start]
        .rsplit('\n')
        .skip(1)
        .take_while(|row| row.contains('|'));
    rows.find(|row| row.contains('-') && row.chars().all(|c| "|-: \r".contains(c)))?;
    Some(('|', rows.next()?))
}

/// A heading that is only about the answer, so not "answer time".
fn label(heading: &str) -> Option<Label> {
    let is_plain = tokens(heading)
        .all(|token| !matches!(token.kind, Kind::Word(Word::Other | Word::Elsewhere)));
    tokens(heading)
        .filter_map(|token| token.label())
        .max()
        .filter(|&label| label > Label::Input && is_plain)
}

#[cfg(test)]
mod tests {
    #[test]
    fn examples() {
        crate::tools::shared::claims::tests::check(&[
            (
                "md",
                "| Board | Points | Answer |\n|---|---|---|\n| % | 10 | 4 |\n| % | 5 | -1 |",
                "4! -1!",
            ),
            ("md", "| Board | Points | Answer |\n|---|---|---|\n| % | 10 | |", "?"),
            ("csv", "board,points,expected\n\"@\",10,4\n\"@\",10,5", "4 5"),
            ("csv", "board,points\n\"@\",10", "?"),
            ("md", "| Board | Answer | Route |\n|---|---|---|\n| % | 2 | LD |", "2LD!"),
        ]);
    }
}
