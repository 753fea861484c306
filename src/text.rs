//! Data to sentences, in English and Korean.

/// Declares an enum of messages, each with its English and its Korean, so none can lack either.
/// A field is itself said in the language before it is put in its place.
macro_rules! messages {
    ($(#[$meta:meta])* enum $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),* })? => $en:literal, $ko:literal;)*
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone)]
        pub(crate) enum $name {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl $crate::text::Say for $name {
            fn say(&self, lang: $crate::text::Lang) -> String {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        $($(let $field = $crate::text::Say::say($field, lang);)*)?
                        lang.pick(format_args!($en), format_args!($ko)).to_string()
                    })*
                }
            }
        }
    };
}

mod caption;
mod census;
mod checked;
mod count;
mod explain;
#[cfg(feature = "cli")]
pub(crate) mod findings;
mod flaw;
#[cfg(feature = "cli")]
mod judged;
mod page;
mod play;
#[cfg(feature = "cli")]
mod statement;
mod terminal;

pub(crate) use caption::Caption;
pub(crate) use census::Counted;
pub(crate) use checked::Checked;
pub(crate) use count::{Count, grouped};
pub(crate) use explain::explanation;
#[cfg(feature = "cli")]
pub(crate) use judged::Judged;
pub(crate) use page::Page;
pub(crate) use play::{Played, Spelled};
#[cfg(feature = "cli")]
pub(crate) use statement::Statement;
pub(crate) use terminal::Terminal;

use crate::puzzle::{Cell, Problem, Size, Tilt};

/// The language of sentences and captions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Ko];

    pub(crate) fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }

    pub(crate) fn code(self) -> &'static str {
        self.pick("en", "ko")
    }
}

pub(crate) trait Say {
    fn say(&self, lang: Lang) -> String;
}

macro_rules! same_in_both_languages {
    ($($type:ty),*) => {$(
        impl Say for $type {
            fn say(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )*};
}

same_in_both_languages!(u32, i64, usize, String, Cell, Size, Tilt, Problem);

/// A user's text with its control characters made visible, so that it cannot break a line, an XML
/// document or a terminal.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}' | '\u{202a}'..='\u{202e}');
    text.replace(is_unsafe, "\u{fffd}")
}
