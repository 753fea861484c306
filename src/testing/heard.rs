//! A record of the sentences that a test has met, so that none goes unchecked.

use std::any::type_name;
use std::collections::BTreeSet;
use std::fmt::Debug;

use itertools::Itertools;

use crate::text::{Lang, Say};

/// Every enum of `messages!` is one.
pub(crate) trait Sentences: Say + Debug {
    const NAMES: &[&str];
}

#[derive(Debug, Default)]
pub(crate) struct Heard(BTreeSet<(&'static str, String)>);

impl Heard {
    /// Notes a sentence, and checks that both languages give the same numbers and cells.
    pub fn note<S: Sentences>(&mut self, sentence: &S) {
        let [english, korean] = Lang::ALL.map(|lang| {
            let said = sentence.say(lang);
            let numbers = said.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
            numbers.sorted().join(" ")
        });
        assert_eq!(english, korean, "{sentence:?}");
        let name = format!("{sentence:?}").chars().take_while(|c| c.is_alphabetic()).collect();
        self.0.insert((type_name::<S>(), name));
    }

    /// The sentences of one kind that were never noted.
    pub fn missing<S: Sentences>(&self) -> Vec<&'static str> {
        let is_missing = |name: &&str| !self.0.contains(&(type_name::<S>(), name.to_string()));
        S::NAMES.iter().copied().filter(is_missing).collect()
    }
}
