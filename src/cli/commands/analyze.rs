//! `tiltgraph analyze`

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::ValueHint;

use crate::analysis::{Digest, Explanation, Figures, Histogram};
use crate::cli::batch::Batch;
use crate::cli::inputs::{is_own_output, shown};
use crate::cli::options::{ManyBoards, SearchArgs};
use crate::cli::output::{self, Protected};
use crate::cli::{Status, style};
use crate::explore::StateGraph;
use crate::export::json::{self, Explain, Stats, Summary};
use crate::export::page::{self, Lesson, Listed};
use crate::export::table::Table;
use crate::export::{Export, chart};
use crate::puzzle::{Question, Verdict};
use crate::text::{Caption, Count, Lang, Say, Terminal, grouped};

const EXAMPLES: &str = "\
Examples:
  tiltgraph analyze board.txt
  tiltgraph analyze boards/ --out-dir lesson --lang ko";

/// With more boards than this, only the summary is written.
const MOST_LESSONS: usize = 1000;
const MOST_PRINTED_ROWS: usize = 40;
const PAGE: &str = "index.html";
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
        let batch = Batch::read(&self.boards.paths, lang)?;
        let names = distinct(batch.entries.iter().map(|entry| batch.name(entry)).collect());
        let has_lessons = self.each || names.len() <= MOST_LESSONS;
        let protected = Protected::new(batch.sources());
        let write = |folder: &Path, files: &[(&str, String)]| {
            output::create_folder(folder)?;
            files.iter().try_for_each(|(name, _)| protected.check(&folder.join(name)))?;
            refuse_foreign_page(folder)?;
            files.iter().try_for_each(|(name, content)| output::write_file(&folder.join(name), content))
        };

        let digests = batch.map(if has_lessons { 1 } else { 256 }, |search, index, board| {
            let graph = StateGraph::explore(board, self.search.max_states)?;
            if has_lessons {
                let export = Export::new(&graph).name(&names[index]).limit(question.limit.0).lang(lang);
                write(&self.out_dir.join(&names[index]), &lesson_files(export, question))?;
            }
            Ok(Digest::new(&graph, question.limit, search))
        })?;

        let listed = names.iter().zip(&batch.entries).zip(&digests);
        let listed: Vec<_> =
            listed.map(|((name, entry), digest)| Listed { name, board: &entry.board, digest }).collect();
        let histogram: Histogram = digests.iter().map(|digest| digest.shortest).collect();
        let mut page = self.out_dir.join(&names[0]).join(PAGE);
        if listed.len() > 1 {
            let named: Vec<_> = listed.iter().map(|listed| (listed.name, listed.digest)).collect();
            let files = [
                (SUMMARY, json::line(&Summary::new(&named, question.limit))),
                (ANSWERS, chart::answers(&histogram, question.limit, lang)),
                (PAGE, page::index(&listed, has_lessons, question.limit, lang)),
            ];
            write(&self.out_dir, &files)?;
            page = self.out_dir.join(PAGE);
        }
        if !has_lessons {
            style::note(&Terminal::SummaryOnly { most: grouped(MOST_LESSONS as u64) }.say(lang));
        }
        let wrote = Terminal::Wrote { page: shown(&page) }.say(lang);
        output::print(format!("{}\n{wrote}\n", summary(&listed, &histogram, question, lang)))?;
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
        bail!("{} is not tiltgraph's, so it will not be written over; choose another --out-dir", shown(&page));
    }
    Ok(())
}

fn lesson_files(export: Export<'_>, question: Question) -> Vec<(&'static str, String)> {
    let Export { graph, name, limit, lang, .. } = export;
    let (figures, why) = (Figures::new(graph), Explanation::new(graph));
    let mut stats = Stats::new(graph.board(), &figures, limit);
    stats.explanation = Some(Explain::new(graph, &why, limit));
    let mut files = vec![
        ("stats.json", json::line(&stats)),
        ("graph.dot", export.dot()),
        ("graph.svg", export.svg()),
        ("depths.svg", chart::depths(name, &figures, limit, lang)),
    ];
    let page = page::lesson(&Lesson { export, question, figures: &figures, why: &why, downloads: &files });
    files.push((PAGE, page));
    files
}

fn summary(listed: &[Listed<'_>], histogram: &Histogram, question: Question, lang: Lang) -> String {
    let mut table = Table::default();
    let columns = [
        Caption::Board,
        Caption::Size,
        Caption::States,
        Caption::Shortest,
        Caption::Answer,
        Caption::Verdict,
        Caption::Why,
    ];
    table.push(columns.map(|column| column.say(lang)));
    for Listed { name, board, digest } in listed.iter().take(MOST_PRINTED_ROWS) {
        table.push([
            name.to_string(),
            board.size().to_string(),
            grouped(digest.states as u64),
            digest.shortest.map_or("-".into(), |moves| moves.to_string()),
            question.number(digest.shortest).to_string(),
            digest.verdict.say(lang),
            digest.say(lang),
        ]);
    }
    let mut text = table.text();
    if let Some(more @ 1..) = listed.len().checked_sub(MOST_PRINTED_ROWS) {
        text += &(Terminal::MoreRows { boards: Count::Boards(more as u64) }.say(lang) + "\n");
    }
    if listed.len() > 1 {
        let counts = Verdict::ALL
            .map(|verdict| format!("{} {}", verdict.say(lang), grouped(histogram.count(question.limit, verdict))));
        text += &format!("\n{}: {}", Count::Boards(histogram.boards()).say(lang), counts.join(", "));
    }
    text
}
