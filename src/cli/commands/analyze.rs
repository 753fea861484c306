//! `tiltgraph analyze`

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueHint;

use crate::analysis::Histogram;
use crate::cli::Status;
use crate::cli::batch::Batch;
use crate::cli::inputs::{is_own_output, shown};
use crate::cli::options::{ManyBoards, SearchArgs};
use crate::cli::output::{self, Protected};
use crate::cli::words::Terminal;
use crate::explore::StateGraph;
use crate::export::{Export, json};
use crate::page::lesson::{self, PAGE};
use crate::survey::{self, Digest, Listed, Summary};
use crate::terminal::style;
use crate::text::{Lang, Say, grouped};

const EXAMPLES: &str = "\
Examples:
  tiltgraph analyze board.txt
  tiltgraph analyze boards/ --out-dir lesson --lang ko";

/// With more boards than this, only the summary is written.
const MOST_LESSONS: usize = 1000;
const SUMMARY: &str = "summary.json";
const ANSWERS: &str = "answers.svg";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    boards: ManyBoards,

    /// The folder to write into
    #[arg(long, value_name = "DIR", default_value = "output", value_hint = ValueHint::DirPath)]
    out_dir: PathBuf,

    /// Write every board's files even when there are more than 1,000 boards
    #[arg(long)]
    each: bool,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let question = self.search.asked.question();
        let style = self.search.asked.style(lang);
        let batch = Batch::read(&self.boards.paths, lang)?;
        let names = distinct(batch.entries.iter().map(|entry| batch.name(entry)).collect());
        let has_lessons = self.each || names.len() <= MOST_LESSONS;
        let protected = Protected::new(batch.sources());
        let write = |folder: &Path, files: &[(&str, String)]| {
            output::create_folder(folder)?;
            files.iter().try_for_each(|(name, _)| protected.check(&folder.join(name)))?;
            refuse_foreign_page(folder)?;
            files
                .iter()
                .try_for_each(|(name, content)| output::write_file(&folder.join(name), content))
        };

        let digests = batch.map(if has_lessons { 1 } else { 256 }, |search, index, board| {
            let graph = StateGraph::explore(board, self.search.max_states)?;
            if has_lessons {
                let export = Export::new(&graph).style(style.name(&names[index]));
                write(&self.out_dir.join(&names[index]), &lesson::files(export, question.problem))?;
            }
            Ok(Digest::new(&graph, question.limit, search))
        })?;

        let listed = names.iter().zip(&batch.entries).zip(&digests);
        let listed: Vec<_> = listed
            .map(|((name, entry), digest)| Listed { name, board: &entry.board, digest })
            .collect();
        let histogram: Histogram = digests.iter().map(|digest| digest.shortest).collect();
        let mut page = self.out_dir.join(&names[0]).join(PAGE);
        if listed.len() > 1 {
            let named: Vec<_> = listed.iter().map(|listed| (listed.name, listed.digest)).collect();
            let files = [
                (SUMMARY, json::line(&Summary::new(&named, question.limit))),
                (ANSWERS, histogram.svg(style)),
                (PAGE, survey::index(&listed, has_lessons, style)),
            ];
            write(&self.out_dir, &files)?;
            page = self.out_dir.join(PAGE);
        }
        if !has_lessons {
            style::note(&Terminal::SummaryOnly { most: grouped(MOST_LESSONS as u64) }.say(lang));
        }
        let wrote = Terminal::Wrote { page: shown(&page) }.say(lang);
        output::print(format!(
            "{}\n{wrote}\n",
            survey::table(&listed, &histogram, question, lang)
        ))?;
        Ok(Status::Done)
    }
}

/// Adds `~2`, `~3` to names that clash, in any letter case, with each other or with our own files.
fn distinct(names: Vec<String>) -> Vec<String> {
    let mut taken: HashSet<String> = [PAGE, SUMMARY, ANSWERS, ".", ".."].map(String::from).into();
    let mut last_copy: HashMap<String, u32> = HashMap::new();
    let rename = |name: String| {
        let mut candidate = name.clone();
        while !taken.insert(candidate.to_lowercase()) {
            let copy = last_copy.entry(name.to_lowercase()).or_insert(1);
            *copy += 1;
            candidate = format!("{name}~{copy}");
        }
        candidate
    };
    names.into_iter().map(rename).collect()
}

/// `index.html` is a name that people's own sites use too.
fn refuse_foreign_page(folder: &Path) -> Result<()> {
    let page = folder.join(PAGE);
    if std::fs::read(&page).is_ok_and(|bytes| !is_own_output(&bytes)) {
        bail!(
            "{} is not tiltgraph's, so it will not be written over; choose another --out-dir",
            shown(&page)
        );
    }
    Ok(())
}
