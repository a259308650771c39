//! Writes the module of one file: a struct for each message, and the tables of `src/words/catalogue.rs`.

use std::mem;

use crate::Messages;
use crate::pattern::{Key, Part, Pattern};

/// The rows of the tables, as Rust.
#[derive(Default)]
struct Tables {
    text: String,
    parts: Vec<String>,
    variants: Vec<String>,
}

pub(crate) fn module(english: &Messages, translations: &[Messages]) -> String {
    let mut tables = Tables::default();
    let mut patterns = Vec::new();
    let mut index = Vec::new();
    let mut code = String::new();
    for (number, (name, original)) in english.iter().enumerate() {
        let arguments: Vec<&str> = original.arguments().into_iter().collect();
        // What is missing has been reported already.
        let in_each_language = translations.iter().map(|messages| messages.get(name).unwrap_or(original));
        let rows: Vec<String> = in_each_language.map(|pattern| tables.pattern(pattern, &arguments)).collect();
        patterns.push(format!("[{}]", rows.join(", ")));
        index.push(format!("({name:?}, &{arguments:?})"));
        code += &message(name, number, &arguments);
    }
    code += &format!(
        "#[allow(dead_code, reason = \"only the page and the tests look a message up by its name\")]
        pub(crate) const INDEX: Index = Index {{ catalogue: &CATALOGUE, messages: &[{}] }};
        static CATALOGUE: Catalogue = Catalogue {{
            text: {:?},
            parts: &[{}],
            variants: &[{}],
            patterns: &[{}],
        }};\n",
        index.join(",\n"),
        tables.text,
        tables.parts.join(",\n"),
        tables.variants.join(",\n"),
        patterns.join(",\n"),
    );
    code
}

/// `rests-for` becomes `struct RestsFor`, with a field for each argument.
fn message(name: &str, number: usize, arguments: &[&str]) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let name: String = name.split('-').map(capitalised).collect();
    let fields: Vec<String> = arguments.iter().map(|name| format!("r#{}", name.replace('-', "_"))).collect();
    let values: Vec<String> = fields.iter().map(|field| format!("self.{field}")).collect();
    let (declaration, own_type) = if fields.is_empty() {
        (format!("{name};"), name)
    } else {
        let fields: Vec<String> =
            fields.iter().map(|field| format!("pub(crate) {field}: &'a dyn Phrase")).collect();
        (format!("{name}<'a> {{ {} }}", fields.join(", ")), format!("{name}<'_>"))
    };
    format!(
        "pub(crate) struct {declaration}
        impl Phrase for {own_type} {{
            fn write(&self, out: &mut dyn Canvas, language: Language) {{
                CATALOGUE.write({number}, &[{}], out, language);
            }}
        }}\n",
        values.join(", ")
    )
}

impl Tables {
    /// Adds the parts of `pattern` in one run, and gives their place.
    fn pattern(&mut self, pattern: &Pattern, arguments: &[&str]) -> String {
        let mut parts = Vec::new();
        let mut text = String::new();
        for part in &pattern.0 {
            let place = |name: &str| arguments.iter().position(|&known| known == name).unwrap_or_default();
            let then = match part {
                Part::Text(more) => {
                    text += more;
                    continue;
                }
                Part::Argument(name) => format!("Argument({})", place(name)),
                Part::Styled(role, inner) => {
                    format!("Styled(Role::{role}, {})", self.pattern(inner, arguments))
                }
                Part::Choice { name, ordinal, variants } => {
                    let variants =
                        variants.iter().map(|(key, pattern)| self.variant(key, pattern, arguments)).collect();
                    let variants = append(&mut self.variants, variants);
                    format!(
                        "Choice {{ argument: {}, ordinal: {ordinal}, variants: {variants} }}",
                        place(name)
                    )
                }
            };
            parts.push(format!("Part({}, Then::{then})", self.text(&mem::take(&mut text))));
        }
        if !text.is_empty() {
            parts.push(format!("Part({}, Then::Nothing)", self.text(&text)));
        }
        append(&mut self.parts, parts)
    }

    fn variant(&mut self, key: &Key, pattern: &Pattern, arguments: &[&str]) -> String {
        let key = match key {
            Key::Number(number) => format!("Key::Number({number})"),
            Key::Plural(category) => format!("Key::Plural(PluralCategory::{})", category.to_uppercase()),
            Key::Case(case) => format!("Key::Case({})", self.text(case)),
        };
        format!("({key}, {})", self.pattern(pattern, arguments))
    }

    fn text(&mut self, text: &str) -> String {
        let start = self.text.len();
        self.text += text;
        format!("Run({start}, {})", self.text.len())
    }
}

fn append(table: &mut Vec<String>, rows: Vec<String>) -> String {
    let start = table.len();
    table.extend(rows);
    format!("Run({start}, {})", table.len())
}
