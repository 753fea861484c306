//! A value on the line above the board. It may as well be the previous board's, so `attach`
//! decides.

use crate::tools::shared::claims::claim::Mention;
use crate::tools::shared::claims::phrase::{self, phrases};
use crate::tools::shared::claims::site::Site;
use crate::tools::shared::claims::words::Label;

#[derive(Debug, Clone)]
pub(in crate::tools::shared::claims) struct Above {
    pub mention: Mention,
    /// It is part of the board's title, as in "Second case (answer: 3)".
    pub is_title: bool,
}

pub(in crate::tools::shared::claims) fn read(site: &Site<'_>) -> Option<Above> {
    let lines = site.lines_above();
    let mut is_detached = false;
    for (index, line) in lines.iter().enumerate() {
        let phrases = phrases(line, false);
        let opens_literal =
            line.has_code && line.words.is_empty() && index <= 1 && site.literal().is_some();
        let is_input_label = matches!(phrases[..], [phrase] if phrase.label == Label::Input && phrase.tail.is_empty());
        if line.is_empty() || opens_literal || is_input_label {
            is_detached |= index > 0 && line.is_blank();
            continue;
        }
        let stated = phrases.iter().filter(|phrase| phrase.label > Label::Input && !line.has_code);
        let stated = stated
            .filter_map(|phrase| Some((phrase.mention(site.document)?, phrase.is_in_title())));
        let best = stated
            .filter(|(mention, _)| mention.doubt.is_none())
            .max_by_key(|(mention, _)| mention.rank);
        let (mention, is_title) =
            best.or_else(|| Some((phrase::bare(line, site.document)?.0, false)))?;
        let mention = Mention { is_detached: is_detached && !is_title, ..mention };
        return Some(Above { mention: mention.fixable_if(site.is_for_people(line)), is_title });
    }
    None
}

#[cfg(test)]
mod tests {
    #[test]
    fn examples() {
        crate::tools::shared::claims::tests::check(&[
            ("txt", "첫째 반례 (정답: 6)\n@\n둘째 반례 (정답: 3)\n@", "6! 3!"),
            ("md", "## Case 1 (answer: 6)\n\n@\n## Case 2 (answer: 3)\n\n@", "6! 3!"),
            ("txt", "Answer: 6\n@Answer: 3\n@", "6! 3!"),
            ("py", "# expected: 6\nfirst = $\n\n# expected: 3\nsecond = $", "6! 3!"),
            ("txt", "@Answer: 6\n\nAnswer: 3\n@", "6! 3!"),
            ("txt", "@Answer: 6\n@Answer: 3", "6! 3!"),
            ("txt", "@Answer: 6\n\n@", "6! -"),
            ("txt", "@\nAnswer: 6\n@", "? ?"),
            ("txt", "Answer: 3\n\n@", "?"),
            ("txt", "2\n@\n@", "- -"),
            ("md", "Answer: 5\n\n@\nAnswer: -1\n\n@", "? ?"),
            ("md", "### 반례 1\n정답: 5\n\n@\n### 반례 2\n정답: -1\n\n@", "? ?"),
            (
                "txt",
                "#####\n#R..#\n#B#O#\n#####\nThen:\n#####\n#..R#\n#B#O#\n#####\nAnswer: 2",
                "- ?",
            ),
        ]);
    }
}
