//! The compiled messages of one file of `locales/`, and how a message is filled in.
//!
//! The tables hold places, not pointers: the loader would have to adjust every pointer at each start.

use std::ops::Range;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::phrase::{Phrase, Selector};
use crate::render::{Canvas, Role};
use crate::text::Language;

pub(crate) struct Catalogue {
    pub(super) text: &'static str,
    pub(super) parts: &'static [Part],
    /// The default of a choice is the last of its run.
    pub(super) variants: &'static [(Key, Run)],
    /// For each message, its parts in each language.
    pub(super) patterns: &'static [[Run; Language::ALL.len()]],
}

/// From where to where in one of the tables.
#[derive(Clone, Copy)]
pub(super) struct Run(pub(super) u32, pub(super) u32);

impl Run {
    fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

/// Some text, which may be empty, and what follows it.
pub(super) struct Part(pub(super) Run, pub(super) Then);

pub(super) enum Then {
    Nothing,
    Argument(u8),
    Styled(Role, Run),
    Choice { argument: u8, ordinal: bool, variants: Run },
}

pub(super) enum Key {
    Number(i64),
    Plural(PluralCategory),
    Case(Run),
}

impl Catalogue {
    /// `arguments` are in the alphabetical order of their names.
    #[inline]
    pub(super) fn write(
        &self,
        message: usize,
        arguments: &[&dyn Phrase],
        out: &mut dyn Canvas,
        language: Language,
    ) {
        #[cfg(test)]
        super::reached::record(self, message, language);
        self.write_parts(self.patterns[message][language as usize], arguments, out, language);
    }

    fn write_parts(&self, parts: Run, arguments: &[&dyn Phrase], out: &mut dyn Canvas, language: Language) {
        for Part(text, then) in &self.parts[parts.range()] {
            if !text.range().is_empty() {
                out.text(&self.text[text.range()]);
            }
            match *then {
                Then::Argument(index) => arguments[usize::from(index)].write(out, language),
                Then::Nothing => {}
                _ => self.write_nested(then, arguments, out, language),
            }
        }
    }

    /// Few sentences have a style or a choice.
    #[cold]
    fn write_nested(
        &self,
        nested: &Then,
        arguments: &[&dyn Phrase],
        out: &mut dyn Canvas,
        language: Language,
    ) {
        if let Then::Styled(role, parts) = *nested {
            let mut text = String::new();
            self.write_parts(parts, arguments, &mut text, language);
            out.put(role, &text);
        } else if let Then::Choice { argument, ordinal, variants } = *nested {
            let selector = arguments[usize::from(argument)].selector();
            self.write_parts(self.choose(variants, selector, ordinal, language), arguments, out, language);
        }
    }

    fn choose(&self, variants: Run, selector: Selector<'_>, ordinal: bool, language: Language) -> Run {
        let fits = |key: &Key| match (key, selector) {
            (Key::Number(key), Selector::Number(number)) => *key == number,
            (Key::Case(key), Selector::Case(case)) => &self.text[key.range()] == case,
            (Key::Plural(key), _) => plural_category(selector, ordinal, language).as_ref() == Some(key),
            _ => false,
        };
        let ((_, default), others) =
            self.variants[variants.range()].split_last().expect("Fluent asks for a default");
        others.iter().find(|(key, _)| fits(key)).map_or(*default, |&(_, parts)| parts)
    }
}

fn plural_category(selector: Selector<'_>, ordinal: bool, language: Language) -> Option<PluralCategory> {
    let kind = if ordinal { PluralRuleType::ORDINAL } else { PluralRuleType::CARDINAL };
    let rules = PluralRules::create(language.code().parse::<LanguageIdentifier>().ok()?, kind).ok()?;
    match selector {
        Selector::Number(number) => rules.select(number).ok(),
        Selector::Decimal { value, decimals } => rules.select(format!("{value:.decimals$}").as_str()).ok(),
        Selector::Case(_) => None,
    }
}

/// The messages of a file by name, for those who cannot name a struct.
pub(crate) struct Index {
    pub(super) catalogue: &'static Catalogue,
    /// Each message with its arguments, both in alphabetical order.
    pub(crate) messages: &'static [(&'static str, &'static [&'static str])],
}

impl Index {
    /// The message of that name as plain text. `None` if there is none, or if `argument` lacks one of its values.
    pub(crate) fn text<'a>(
        &self,
        name: &str,
        argument: impl Fn(&str) -> Option<&'a dyn Phrase>,
        language: Language,
    ) -> Option<String> {
        let message = self.messages.binary_search_by_key(&name, |&(name, _)| name).ok()?;
        let arguments: Option<Vec<_>> = self.messages[message].1.iter().map(|name| argument(name)).collect();
        let mut text = String::new();
        self.catalogue.write(message, &arguments?, &mut text, language);
        Some(text)
    }
}
