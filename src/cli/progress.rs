//! A progress bar that shows only on a terminal, and only once a run has proved long.

use std::sync::Once;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub(super) struct Progress {
    bar: ProgressBar,
    reveal: Once,
}

impl Progress {
    pub fn new(total: u64) -> Self {
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        Self { bar: bar.with_finish(ProgressFinish::AndClear), reveal: Once::new() }
    }

    /// Counts work done before this run, which must not count towards its speed.
    pub fn resume_at(&self, done: u64) {
        self.bar.set_position(done);
        self.bar.reset_eta();
    }

    pub fn reach(&self, done: u64) {
        self.advance(done.saturating_sub(self.bar.position()));
    }

    pub fn advance(&self, steps: u64) {
        if self.bar.elapsed() > PATIENCE {
            self.reveal.call_once(|| {
                let style = ProgressStyle::with_template(
                    "{wide_bar} {percent}%  {elapsed} so far, {eta} left",
                );
                self.bar.set_style(style.expect("the template is valid"));
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            });
        }
        self.bar.inc(steps);
    }
}
