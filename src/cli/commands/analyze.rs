//! `tiltgraph analyze`

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::Result;
use clap::ValueHint;

use crate::analysis::Histogram;
use crate::cli::batch::Batch;
use crate::cli::inputs::shown;
use crate::cli::options::{ManyBoards, SearchArgs};
use crate::cli::output::{self, Protected};
use crate::cli::own_files::{Owner, whose};
use crate::cli::picture::PictureArgs;
use crate::cli::words::Terminal;
use crate::cli::{Status, clash, folder};
use crate::draw::Style;
use crate::explore::StateGraph;
use crate::export::{Export, json};
use crate::layout::Fit;
use crate::page::lesson::{self, Lesson, Neighbours, PAGE};
use crate::page::link::STUDIO;
use crate::puzzle::Limit;
use crate::render::{Download, Output};
use crate::text::{Lang, Say, grouped};
use crate::tools::shared::terminal::style;
use crate::tools::studio::{self, Opening};
use crate::tools::survey::{self, Digest, Listed, Summary};

const EXAMPLES: &str = "\
Examples:
  tiltgraph analyze board.txt
  tiltgraph analyze boards/ --out-dir lesson --lang ko";

/// With more boards than this, only the summary is written.
const MOST_LESSONS: usize = 1000;
const SUMMARY: &str = "summary.json";
const ANSWERS: &str = "answers.svg";
const REASONS: &str = "reasons.svg";
const OVERVIEW: [&str; 4] = [SUMMARY, ANSWERS, REASONS, PAGE];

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
    #[command(flatten)]
    picture: PictureArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        let question = self.search.asked.question();
        let style = self.picture.apply(self.search.asked.style(lang))?;
        let batch = Batch::read(&self.boards.paths, lang)?;
        let names = clash::distinct(
            OVERVIEW,
            batch.entries.iter().map(|entry| batch.name(entry)).collect(),
        );
        let has_lessons = self.each || names.len() <= MOST_LESSONS;
        let overview = OVERVIEW.map(|name| self.out_dir.join(name));
        // An earlier run's index would go stale, so it is rewritten even for a single board.
        let has_overview =
            names.len() > 1 || whose(&self.out_dir.join(PAGE)) == Some(Owner::Tiltgraph);
        let folders = names.iter().filter(|_| has_lessons).map(|name| self.out_dir.join(name));
        let lessons =
            folders.flat_map(|folder| lesson::file_names().map(move |name| folder.join(name)));
        let has_studio = has_lessons && self.has_room_for_studio(&names, lang);
        let beside = overview.into_iter().filter(|_| has_overview);
        let beside = beside.chain(has_studio.then(|| self.out_dir.join(STUDIO)));
        folder::check(lessons.chain(beside), &Protected::new(batch.sources()), lang)?;
        self.check_size(&batch, &names, has_lessons, has_overview, style)?;
        let neighbours = Neighbours { has_index: has_overview, has_studio };

        let write = |folder: &Path, files: &[(&str, String)]| {
            output::create_folder(folder)?;
            files
                .iter()
                .try_for_each(|(name, content)| output::write_file(&folder.join(name), content))
        };
        let drop_old_index = Once::new();
        let digests = batch.map(if has_lessons { 1 } else { 256 }, |search, index, board| {
            let graph = StateGraph::explore(board, self.search.max_states)?;
            if has_lessons {
                // If a later board fails, no index is better than a stale one.
                drop_old_index.call_once(|| {
                    if has_overview {
                        let _ = fs::remove_file(self.out_dir.join(PAGE));
                    }
                });
                let export = Export::new(&graph).style(style.name(&names[index]));
                let files = Lesson::new(export).files(neighbours);
                write(&self.out_dir.join(&names[index]), &files)?;
            }
            Ok(Digest::new(&graph, question.limit, search))
        })?;

        let listed = names.iter().zip(&batch.entries).zip(&digests);
        let listed: Vec<_> = listed
            .map(|((name, entry), digest)| Listed { name, board: &entry.board, digest })
            .collect();
        let histogram: Histogram = digests.iter().map(|digest| digest.shortest).collect();
        let mut page = self.out_dir.join(&names[0]).join(PAGE);
        if has_overview {
            let named: Vec<_> = listed.iter().map(|listed| (listed.name, listed.digest)).collect();
            let by_reason = survey::reasons(&digests);
            let answers = Output::Answers(&histogram, style).render();
            let reasons = Output::ReasonShares(&by_reason, style).render();
            let files = [
                (SUMMARY, json::line(&Summary::new(&named, question.limit))),
                (ANSWERS, answers.into_string()),
                (REASONS, reasons.into_string()),
                (PAGE, survey::index(&listed, has_lessons, question, style.on_page())),
            ];
            write(&self.out_dir, &files)?;
            page = self.out_dir.join(PAGE);
        }
        if has_studio && let Some(page) = studio::page(&Opening::example(Limit::USUAL), lang) {
            write(&self.out_dir, &[(STUDIO, page)])?;
        }
        if !has_lessons {
            style::note(&Terminal::SummaryOnly { most: grouped(MOST_LESSONS as u64) }.say(lang));
        }
        let mut lines = vec![survey::table(&listed, &histogram, question, lang)];
        if let [name] = &names[..] {
            lines.push(self.main_files(name).say(lang));
        }
        lines.push(Terminal::Wrote { page: shown(&page) }.say(lang));
        output::print(lines.join("\n") + "\n")?;
        Ok(Status::Done)
    }

    fn main_files(&self, name: &str) -> Terminal {
        let [graph, figures, chart] = [Download::Dot, Download::Stats, Download::Depths]
            .map(|download| shown(&self.out_dir.join(name).join(download.name())));
        Terminal::MainFiles { graph, figures, chart }
    }

    /// Fails if a picture outgrows `--fit`, and names a size that holds all the pictures.
    fn check_size(
        &self,
        batch: &Batch,
        names: &[String],
        has_lessons: bool,
        has_overview: bool,
        style: Style<'_>,
    ) -> Result<()> {
        let grown_from = |size: Fit| -> Result<Option<Fit>> {
            let style = style.fit(size);
            let boards = batch.map(1, |search, index, board| {
                let graph = StateGraph::explore(board, self.search.max_states)?;
                let lesson = Lesson::new(Export::new(&graph).style(style.name(&names[index])));
                Ok((
                    Digest::new(&graph, style.limit, search),
                    has_lessons.then(|| lesson.grown_to()).flatten(),
                ))
            })?;
            let (digests, lessons): (Vec<_>, Vec<_>) = boards.into_iter().unzip();
            let histogram: Histogram = digests.iter().map(|digest| digest.shortest).collect();
            let reasons = survey::reasons(&digests);
            let charts =
                [Output::Answers(&histogram, style), Output::ReasonShares(&reasons, style)];
            let charts = charts
                .into_iter()
                .filter(|_| has_overview)
                .map(|chart| chart.render().refusal()?.grown_to());
            Ok(lessons.into_iter().chain(charts).flatten().reduce(Fit::around))
        };
        let (Some(mut size), mut is_grown) = (style.fit, false) else { return Ok(()) };
        while size.can_be_asked()
            && let Some(grown) = grown_from(size)?
        {
            (size, is_grown) = (grown, true);
        }
        output::check_size(is_grown.then_some(size))
    }

    /// Whether the studio's file name is free: neither a user's file nor a board has it.
    fn has_room_for_studio(&self, names: &[String], lang: Lang) -> bool {
        let path = self.out_dir.join(STUDIO);
        if whose(&path) == Some(Owner::User) {
            style::note(&Terminal::NoStudio { file: shown(&path) }.say(lang));
            return false;
        }
        !names.iter().any(|name| name.eq_ignore_ascii_case(STUDIO))
    }
}
