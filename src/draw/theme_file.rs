//! A theme of one's own, from JSON.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde_json::{Map, Value};

use super::{Colour, Palette, Theme};
use crate::text::{Lang, Say, messages, printable};

messages! {
    enum ThemeFault {
        NotJson { line: usize, column: usize } =>
            "a theme is a JSON object, such as {{\"red\": \"#c0392b\"}}; this one goes wrong at line {line}, column {column}",
            "테마는 {{\"red\": \"#c0392b\"}} 같은 JSON 객체여야 합니다. {line}행 {column}열이 잘못되었습니다";
        UnknownKey { key: String, keys: String } =>
            "a theme has no key \"{key}\"; its keys are {keys}",
            "테마에는 \"{key}\" 키가 없습니다. 쓸 수 있는 키: {keys}";
        NoBase { value: String } =>
            "\"base\" is {value}, but must be \"light\", \"dark\" or \"print\"",
            "\"base\"는 \"light\", \"dark\", \"print\" 중 하나여야 합니다. 지금 값: {value}";
        NoColour { key: String, value: String } =>
            "\"{key}\" is {value}, but must be a colour such as \"#c0392b\" or \"#c33\"",
            "\"{key}\" 값은 \"#c0392b\"나 \"#c33\" 같은 색이어야 합니다. 지금 값: {value}";
        NoColours { key: String, count: usize } =>
            "\"{key}\" must be a list of {count} colours", "\"{key}\" 값은 색 {count}개의 목록이어야 합니다";
        NoFont { value: String } =>
            "\"font\" is {value}, but must be a font's name, with none of \" \\ < > &",
            "\"font\" 값은 \" \\ < > & 문자가 없는 글꼴 이름이어야 합니다. 지금 값: {value}";
    }
}

/// The text is no [`Theme`].
#[derive(Debug, Clone)]
pub struct ParseThemeError(ThemeFault);

impl ParseThemeError {
    /// The error as a sentence.
    pub fn message(&self, lang: Lang) -> String {
        self.0.say(lang)
    }
}

impl fmt::Display for ParseThemeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for ParseThemeError {}

impl FromStr for Theme {
    type Err = ParseThemeError;

    fn from_str(json: &str) -> Result<Self, ParseThemeError> {
        read(json.trim_start_matches('\u{feff}')).map_err(ParseThemeError)
    }
}

fn read(json: &str) -> Result<Theme, ThemeFault> {
    let mut entries: Map<String, Value> = serde_json::from_str(json).map_err(|error| {
        ThemeFault::NotJson { line: error.line(), column: error.column().max(1) }
    })?;
    let base = entries.remove("base").map(|name| base(&name)).transpose()?;
    let mut theme = base.unwrap_or_default().theme().clone();
    if let Some(name) = entries.remove("font") {
        theme.font = font(&name)?.to_owned().into();
    }
    let mut named = theme.named();
    for (key, value) in &entries {
        let Some((_, colours)) = named.iter_mut().find(|(name, _)| name == key) else {
            let keys = ["base", "font"].into_iter().chain(named.map(|(name, _)| name)).join(", ");
            return Err(ThemeFault::UnknownKey { key: printable(key), keys });
        };
        let values = match (colours.len(), value) {
            (1, _) => std::slice::from_ref(value),
            (count, Value::Array(values)) if values.len() == count => values,
            (count, _) => return Err(ThemeFault::NoColours { key: key.clone(), count }),
        };
        for (colour, value) in colours.iter_mut().zip(values) {
            let no_colour = || ThemeFault::NoColour { key: key.clone(), value: shown(value) };
            *colour = value.as_str().and_then(Colour::from_hex).ok_or_else(no_colour)?;
        }
    }
    Ok(theme)
}

fn base(name: &Value) -> Result<Palette, ThemeFault> {
    name.as_str().and_then(Palette::named).ok_or_else(|| ThemeFault::NoBase { value: shown(name) })
}

/// Graphviz copies the name into its SVG as it is, so it must hold no markup.
fn font(name: &Value) -> Result<&str, ThemeFault> {
    let is_plain = |name: &&str| {
        !name.is_empty() && !name.contains(|c: char| c.is_control() || r#""\<>&"#.contains(c))
    };
    name.as_str()
        .map(str::trim)
        .filter(is_plain)
        .ok_or_else(|| ThemeFault::NoFont { value: shown(name) })
}

fn shown(value: &Value) -> String {
    printable(&value.to_string().chars().take(60).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_sets_its_own_colours_over_the_base() {
        let dark = Palette::Dark.theme();
        for (key, colours) in dark.clone().named() {
            let value = if colours.len() == 1 {
                "#1A2".into()
            } else {
                Value::from(vec!["#11aa22"; colours.len()])
            };
            let theme: Theme = format!(r#"{{"{key}": {value}, "base": "dark"}}"#).parse().unwrap();
            let changed =
                theme.colours().into_iter().zip(dark.colours()).filter(|(new, old)| new != old);
            assert_eq!(
                changed.map(|(new, _)| new).collect_vec(),
                vec![Colour(0x11aa22); colours.len()]
            );
        }
        assert_eq!("{}".parse::<Theme>().unwrap(), Theme::LIGHT);
    }

    #[test]
    fn a_fault_names_its_key_or_its_place() {
        for (json, words) in [
            ("", "line 1, column 1"),
            ("{\n\"red\": \"#fff\",\n}", "line 3"),
            ("[]", "JSON object"),
            (r##"{"rde": "#fff"}"##, "no key \"rde\"; its keys are base, font,"),
            (r#"{"base": "sepia"}"#, "\"base\" is \"sepia\""),
            (r#"{"red": "crimson"}"#, "\"red\" is \"crimson\""),
            (r##"{"red": "#+12345"}"##, "must be a colour"),
            (r##"{"red": "#c0392b80"}"##, "must be a colour"),
            (r##"{"near": ["#fff"]}"##, "a list of 2"),
            (r#"{"font": "a\", b=\"c"}"#, "a font's name"),
        ] {
            let message = json.parse::<Theme>().unwrap_err().to_string();
            assert!(message.contains(words), "{message}");
        }
    }
}
