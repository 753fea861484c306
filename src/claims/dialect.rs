//! Kinds of text.

/// What a file's name says about its text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Dialect {
    #[default]
    Prose,
    Html,
    /// A program, in which `answer = 0` may be a statement and not a claim.
    Code,
}

impl Dialect {
    pub fn of_extension(extension: &str) -> Self {
        const CODE: &str = "c cc cpp cs cxx dart go h hpp hs java js jsx kt kts lua mjs php pl py rb rs scala sh swift ts tsx";
        let extension = extension.to_ascii_lowercase();
        match extension.as_str() {
            "html" | "htm" | "xhtml" => Self::Html,
            other if CODE.split(' ').any(|known| known == other) => Self::Code,
            _ => Self::Prose,
        }
    }
}
