//! The macro with which every folder declares its sentences.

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

        #[cfg(test)]
        impl $crate::testing::Sentences for $name {
            const NAMES: &[&str] = &[$(stringify!($variant)),*];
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

pub(crate) use messages;
