//! `tiltgraph census`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::{Subcommand, ValueEnum, ValueHint};

use crate::cli::expand::{Expanded, PassedOver, expand};
use crate::cli::inputs::{Input, shown};
use crate::cli::output::{self, Destination, Picture};
use crate::cli::picture::PictureArgs;
use crate::cli::progress::Progress;
use crate::cli::walk::Takes;
use crate::cli::{Status, clash, options};
use crate::draw::Style;
use crate::export::json;
use crate::generate::random::WallCount;
use crate::puzzle::{Limit, Size};
use crate::render::Rendered;
use crate::render::unused::{self, Setting};
use crate::text::{Lang, grouped};
use crate::tools::census::{
    self, Census, CensusJson, CensusRefusal, CensusReport, Estimate, Instructions,
    LONGEST_SAMPLED_SIDE, MOST_CELLS, Part, Shard, Tally,
};
use crate::tools::shared::source::Source;
use crate::tools::shared::terminal::style;

const EXAMPLES: &str = "\
Examples:
  tiltgraph census 7x7 -o census.svg
  tiltgraph census 8x8 --checkpoint state/ --json
  tiltgraph census 10x10 --sample 1000000
  tiltgraph census 10x10 --sample 100000 --walls 12
  tiltgraph census 8x8 --shard 3/100 -o shards/3.json
  tiltgraph census merge shards/*.json";

/// A run expected to take more seconds than this needs `--checkpoint` or `--shard`.
const LONGEST_BARE_RUN: f64 = 3600.0;
/// The least time between checkpoints. Saving after every tiny piece would be most of the work.
const BETWEEN_SAVES: Duration = Duration::from_millis(100);

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, subcommand_negates_reqs = true, disable_help_subcommand = true)]
pub(in crate::cli) struct Args {
    /// Rows and columns, the border included
    #[arg(value_name = "RxC", required = true)]
    size: Option<Size>,

    /// Do only share I of N, from 0, and print it as JSON for `census merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// Keep progress in this folder, and resume from it
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    checkpoint: Option<PathBuf>,

    /// Estimate from this many boards drawn uniformly, for sizes up to 10x10
    #[arg(long, value_name = "N", conflicts_with_all = ["shard", "checkpoint"], value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,

    /// Draw only boards with this many interior walls: 12, or a range such as 4..30
    #[arg(long, value_name = "N", requires = "sample")]
    walls: Option<WallCount>,

    /// The seed of --sample
    #[arg(long, value_name = "S", default_value_t = 0, requires = "sample")]
    seed: u64,

    #[command(flatten)]
    report: ReportArgs,

    #[command(subcommand)]
    merge: Option<Merge>,
}

#[derive(Debug, Subcommand)]
enum Merge {
    /// Join the shards of a census into the result of a single run
    Merge {
        /// The shards' files, or folders of them
        #[arg(value_name = "FILE", required = true, value_hint = ValueHint::AnyPath)]
        files: Vec<PathBuf>,
    },
}

#[derive(Debug, clap::Args)]
#[command(mut_arg("output", |output| output.global(true).help("Also write the chart (.svg, .png) or the JSON (.json) to this file")))]
struct ReportArgs {
    /// Print JSON in place of tables
    #[arg(long, global = true)]
    json: bool,

    #[command(flatten)]
    destination: Destination,

    /// The format of -o [default: by its extension, or svg]
    #[arg(long, global = true, requires = "output")]
    format: Option<Format>,

    /// The move limit that tables and the chart mark: 0 or more, or `none`
    #[arg(long, global = true, value_name = "N", default_value = "10")]
    limit: Limit,

    #[command(flatten)]
    picture: PictureArgs,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Svg,
    Png,
    Json,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<Status> {
        // Outputs are checked first, so that a mistake in them does not cost an hour of counting.
        self.check_outputs()?;
        // A fault in the theme must not wait for the end of a long count.
        let theme = &self.report.picture.theme;
        theme.theme()?;
        theme.file().map_or(Ok(()), |file| self.report.destination.protect([file]))?;
        let format = || self.report.destination.format(self.report.format);
        match (&self.merge, self.size, self.sample, self.shard) {
            (Some(Merge::Merge { files }), None, None, None) => {
                let inputs = shard_files(files, lang)?;
                self.report.destination.protect(&inputs)?;
                let parts = inputs
                    .iter()
                    .map(|input| Ok((input.label(), load(input)?)))
                    .collect::<Result<Vec<_>>>()?;
                let (size, tally) = census::merge(&parts)?;
                self.report.exact(size, &tally, format()?, lang)
            }
            (None, Some(size), Some(samples), _) => self.estimate(size, samples, format()?, lang),
            (None, Some(size), None, None) => {
                let format = format()?;
                self.report.exact(size, &self.count(size)?.tally, format, lang)
            }
            (None, Some(size), None, Some(_)) => {
                if self.report.destination.path().is_some_and(|path| {
                    path.extension().is_some_and(|end| end == "svg" || end == "png")
                }) {
                    bail!(CensusRefusal::ShardHasNoChart);
                }
                self.report.destination.write(json::line(&self.count(size)?.store()))
            }
            _ => bail!(CensusRefusal::MergeTakesShards),
        }?;
        Ok(Status::Done)
    }

    fn check_outputs(&self) -> Result<()> {
        self.report.destination.check()?;
        let mut outputs = Vec::from_iter(self.report.destination.path());
        outputs.extend(self.checkpoint.as_deref());
        // A shard prints no report, and its output is the same as its last checkpoint.
        if self.shard.is_some() {
            return clash::check(&outputs);
        }
        let resumed = self.checkpoint.as_deref().zip(self.size);
        let checkpoint = resumed.map(|(folder, size)| checkpoint_in(folder, size, Shard::WHOLE));
        outputs.extend(checkpoint.as_deref());
        clash::check_with_stdout(&outputs)
    }

    fn count(&self, size: Size) -> Result<Part> {
        let instructions = match std::env::var_os("TILTGRAPH_PORTABLE") {
            Some(_) => Instructions::Portable,
            None => Instructions::Fastest,
        };
        let Some(census) = Census::new(size, instructions) else {
            let cells = size.interior_area();
            let boards = census::boards_of(size);
            let boards = if boards.is_finite() {
                style::error_lang().pick(
                    format!(", and about {boards:.1e} boards"),
                    format!("(보드 약 {boards:.1e}개)"),
                )
            } else {
                String::new()
            };
            bail!(CensusRefusal::TooLarge {
                size,
                cells: cells.to_string(),
                boards,
                most: MOST_CELLS.to_string()
            });
        };
        let threads = rayon::current_num_threads();
        let seconds = census.thread_seconds() / threads as f64;
        if seconds > LONGEST_BARE_RUN && self.checkpoint.is_none() && self.shard.is_none() {
            let hours = grouped((seconds / 3600.0).round() as u64);
            bail!(CensusRefusal::TooLong { size, hours, threads });
        }

        let mut part = census.begin(self.shard.unwrap_or(Shard::WHOLE));
        let file =
            self.checkpoint.as_deref().map(|folder| resume(folder, &mut part)).transpose()?;
        let save = |part: &Part| {
            file.as_ref().map_or(Ok(()), |file| output::write_file(file, json::line(&part.store())))
        };
        let progress = Progress::new(part.pieces() as u64);
        progress.resume_at((part.pieces() - part.missing().len()) as u64);
        let mut saved = Instant::now();
        let part = census.complete(part, |part| {
            progress.advance(1);
            if saved.elapsed() < BETWEEN_SAVES {
                return Ok(());
            }
            saved = Instant::now();
            save(part)
        })?;
        save(&part).map(|()| part)
    }

    fn estimate(&self, size: Size, samples: u64, format: Format, lang: Lang) -> Result<()> {
        if size.longer_side() > LONGEST_SAMPLED_SIDE || size.interior_area() < 3 {
            bail!(CensusRefusal::CannotSample { size });
        }
        options::check_walls(self.walls, size)?;
        let limit = self.report.limit;
        let progress = Progress::new(samples);
        let estimate = Estimate::new(size, self.walls, samples, self.seed, limit, |boards| {
            progress.advance(boards)
        });
        drop(progress);
        let histogram = &estimate.histogram;
        let hardest = estimate.hardest.as_ref();
        let report =
            CensusReport { size, histogram, hardest, estimate: Some(&estimate), limit, lang };
        self.report.write(
            &report,
            &CensusJson::estimated(size, &estimate, self.seed, limit),
            format,
        )
    }
}

impl ReportArgs {
    fn exact(&self, size: Size, tally: &Tally, format: Format, lang: Lang) -> Result<()> {
        let histogram = &tally.histogram(size);
        let hardest = tally.hardest(size);
        let report = CensusReport {
            size,
            histogram,
            hardest: hardest.as_ref(),
            estimate: None,
            limit: self.limit,
            lang,
        };
        self.write(&report, &CensusJson::exact(size, histogram, report.hardest), format)
    }

    fn write(
        &self,
        report: &CensusReport<'_>,
        document: &CensusJson,
        format: Format,
    ) -> Result<()> {
        let printed = output::print(if self.json { json::line(document) } else { report.text() });
        if self.destination.path().is_some() {
            let style =
                self.picture.apply(Style::default().limit(report.limit.0).lang(report.lang))?;
            let chart = || {
                Rendered::from(report.chart(style))
                    .noting(unused::on_sheet(style, &[Setting::NoLegend]))
            };
            match format {
                Format::Svg => self.destination.write_picture(chart(), Picture::Svg),
                Format::Png => self.destination.write_picture(chart(), Picture::Png),
                Format::Json => self.destination.write(json::line(document)),
            }?;
        }
        printed
    }
}

fn checkpoint_in(folder: &Path, size: Size, shard: Shard) -> PathBuf {
    folder.join(format!("census-{size}-{}-of-{}.json", shard.index, shard.count))
}

/// Takes up the checkpoint of `part`'s size and shard if there is one, and returns its path.
fn resume(folder: &Path, part: &mut Part) -> Result<PathBuf> {
    output::create_folder(folder)?;
    output::check_folder(folder)?;
    let path = checkpoint_in(folder, part.size, part.shard);
    if path.exists() {
        let stored = load(&Input::named(path.clone()))?;
        if (stored.size, stored.shard, stored.pieces()) != (part.size, part.shard, part.pieces()) {
            bail!(CensusRefusal::OtherCheckpoint {
                file: shown(&path),
                shard: stored.shard.to_string(),
                size: stored.size
            });
        }
        *part = stored;
    }
    Ok(path)
}

/// Lists the shards' files. Ignore files do not count, since results are often in `.gitignore`.
fn shard_files(paths: &[PathBuf], lang: Lang) -> Result<Vec<Input>> {
    let Expanded { mut inputs, passed_over } = expand(paths, Takes::All);
    if let Some(PassedOver { label, why, .. }) = passed_over.first() {
        bail!(why.about(label, lang));
    }
    inputs.retain(|input| input.is_named || input.extension() == "json");
    Ok(inputs)
}

fn load(input: &Input) -> Result<Part> {
    Part::load(&Source::decode(&input.read()?).text)
        .with_context(|| CensusRefusal::CannotUse { file: input.label() })
}
