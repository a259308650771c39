//! The part of Fluent that the messages use: text, arguments, styles, and choices between variants.

use std::collections::BTreeSet;

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The functions that give their one argument a `Role`.
const STYLES: [(&str, &str); 4] =
    [("STRONG", "Strong"), ("VICTORY", "Victory"), ("FAINT", "Faint"), ("KEYWORD", "Keyword")];

pub(crate) struct Pattern(pub(crate) Vec<Part>);

pub(crate) enum Part {
    Text(String),
    Argument(String),
    /// The name of a `Role`, and what has it.
    Styled(&'static str, Pattern),
    /// The default variant is the last.
    Choice {
        name: String,
        ordinal: bool,
        variants: Vec<(Key, Pattern)>,
    },
}

pub(crate) enum Key {
    Number(i64),
    Plural(String),
    Case(String),
}

impl Pattern {
    pub(crate) fn of(message: &ast::Message<&str>) -> Result<Self, String> {
        match &message.value {
            Some(value) if message.attributes.is_empty() => pattern(value),
            _ => Err("a message needs a value, and takes no attributes".into()),
        }
    }

    /// Every part, those inside choices too.
    fn all_parts(&self) -> Vec<&Part> {
        let mut parts = Vec::new();
        for part in &self.0 {
            parts.push(part);
            match part {
                Part::Styled(_, inner) => parts.extend(inner.all_parts()),
                Part::Choice { variants, .. } => {
                    parts.extend(variants.iter().flat_map(|(_, pattern)| pattern.all_parts()))
                }
                Part::Text(_) | Part::Argument(_) => {}
            }
        }
        parts
    }

    pub(crate) fn arguments(&self) -> BTreeSet<&str> {
        let mut names = BTreeSet::new();
        for part in self.all_parts() {
            if let Part::Argument(name) | Part::Choice { name, .. } = part {
                names.insert(name.as_str());
            }
        }
        names
    }

    /// The keys that the program chooses by, each with its argument. Numbers and plurals are the language's own.
    pub(crate) fn cases(&self) -> BTreeSet<(&str, &str)> {
        let mut cases = BTreeSet::new();
        for part in self.all_parts() {
            let Part::Choice { name, variants, .. } = part else { continue };
            for (key, _) in variants {
                if let Key::Case(case) = key {
                    cases.insert((name.as_str(), case.as_str()));
                }
            }
        }
        cases
    }
}

fn pattern(source: &ast::Pattern<&str>) -> Result<Pattern, String> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(Part::Text((*value).into())),
        PatternElement::Placeable { expression: Expression::Inline(inner) } => placed(inner),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            choice(selector, variants)
        }
    };
    source.elements.iter().map(part).collect::<Result<_, _>>().map(Pattern)
}

fn placed(expression: &InlineExpression<&str>) -> Result<Part, String> {
    match expression {
        InlineExpression::StringLiteral { value } => Ok(Part::Text(unescape_unicode_to_string(value).into())),
        InlineExpression::VariableReference { id } => Ok(Part::Argument(id.name.into())),
        InlineExpression::FunctionReference { id, arguments } => {
            let style = STYLES.iter().find(|(function, _)| *function == id.name);
            match (style, &arguments.positional[..]) {
                (Some((_, role)), [inner]) => Ok(Part::Styled(role, Pattern(vec![placed(inner)?]))),
                _ => Err(format!("`{}` is not a style with one argument", id.name)),
            }
        }
        _ => Err("between braces there may be an argument, text in quotes, a style or a choice".into()),
    }
}

fn choice(selector: &InlineExpression<&str>, source: &[ast::Variant<&str>]) -> Result<Part, String> {
    let (name, ordinal) =
        selected(selector).ok_or("a choice is by `$name` or `NUMBER($name, type: \"ordinal\")`")?;
    let mut source: Vec<_> = source.iter().collect();
    source.sort_by_key(|variant| variant.default);
    let mut variants = Vec::new();
    for variant in source {
        let key = match variant.key {
            VariantKey::NumberLiteral { value } => {
                Key::Number(value.parse().map_err(|_| format!("the key {value} is not a whole number"))?)
            }
            VariantKey::Identifier { name } if PLURAL_CATEGORIES.contains(&name) => Key::Plural(name.into()),
            VariantKey::Identifier { name } => Key::Case(name.into()),
        };
        variants.push((key, pattern(&variant.value)?));
    }
    Ok(Part::Choice { name: name.into(), ordinal, variants })
}

/// The argument that a choice is made by, and whether it counts as an ordinal.
fn selected<'a>(selector: &InlineExpression<&'a str>) -> Option<(&'a str, bool)> {
    match selector {
        InlineExpression::VariableReference { id } => Some((id.name, false)),
        InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
            let (name, _) = selected(arguments.positional.first()?)?;
            let ordinal = InlineExpression::StringLiteral { value: "ordinal" };
            Some((name, arguments.named.iter().any(|option| option.value == ordinal)))
        }
        _ => None,
    }
}
