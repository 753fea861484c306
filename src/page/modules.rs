//! The scripts of a page. They stay ES modules in its one file: an import map holds each as a
//! `data:` address, under its path from `src/` or `src/tools/`.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, PreEscaped, html};
use serde_json::{Map, json};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Module {
    pub path: &'static str,
    pub source: &'static str,
}

/// The modules of these names in a folder's `scripts/`.
macro_rules! modules {
    ($folder:literal: $($name:literal),+) => {
        &[$($crate::page::modules::Module {
            path: concat!($folder, "/scripts/", $name, ".js"),
            source: include_str!(concat!("scripts/", $name, ".js")),
        }),+]
    };
}

pub(crate) use modules;

/// The modules that every page needs.
pub(crate) const COMMON: &[Module] = modules!("page": "address", "dom", "language");

/// Runs the last module, which imports the others.
pub(super) fn scripts(groups: &[&[Module]]) -> Markup {
    let modules = groups.concat();
    let address =
        |source| format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(source));
    let imports: Map<_, _> =
        modules.iter().map(|module| (module.path.into(), address(module.source).into())).collect();
    html! {
        script type="importmap" { (PreEscaped(json!({ "imports": imports }).to_string())) }
        @if let Some(main) = modules.last() {
            script type="module" { (PreEscaped(format!("import {:?};", main.path))) }
        }
    }
}

/// Compressed bytes, for `unpack.js`. `format` names the compression as browsers do.
pub(crate) fn packed(id: &str, format: &str, bytes: &[u8]) -> Markup {
    html! { script id=(id) type="text/plain" data-format=(format) { (BASE64_STANDARD.encode(bytes)) } }
}
