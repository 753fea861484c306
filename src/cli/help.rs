//! The first page of help. clap would list all commands under one heading.

use std::fmt::Write;

use clap::Command;

/// The groups of commands: the first command of each, and its heading.
const HEADINGS: [(&str, &str); 6] = [
    ("graph", "Diagrams of states"),
    ("chart", "Histograms of depth"),
    ("verify", "Verifying answers"),
    ("explain", "Lessons"),
    ("judge", "Students' programs"),
    ("generate", "More"),
];

const EXAMPLES: &str = "\
Examples:
  tiltgraph graph board.txt -o graph.png    a diagram of its states
  tiltgraph chart board.txt -o depths.png   a histogram of their depths
  tiltgraph verify handout.md               check the answers in a document
  tiltgraph help graph                      a command's options and examples

Exit status: 0 done, 1 a check found something, 2 bad usage or input.";

pub(super) fn grouped(whole: Command) -> Command {
    let (header, literal) = (*whole.get_styles().get_header(), *whole.get_styles().get_literal());
    let mut page = String::from("{about}\n\n{usage-heading} {usage}\n");
    for command in whole.get_subcommands() {
        let name = command.get_name();
        let about = command.get_about().unwrap_or_default();
        // Writing to a string cannot fail.
        if let Some((_, heading)) = HEADINGS.iter().find(|&&(first, _)| first == name) {
            let _ = writeln!(page, "\n{header}{heading}:{header:#}");
        }
        let _ = writeln!(page, "  {literal}{name:<11}{literal:#}  {about}");
    }
    let options = format!("\n{header}Options:{header:#}\n{{options}}{{after-help}}");
    whole.help_template(page + &options).after_help(EXAMPLES)
}
