//! The languages that a game can be played in.

use std::fmt;
use std::str::FromStr;

use super::{excerpt, listed};

macro_rules! languages {
    ($($name:ident: $code:literal, $own_name:literal, $computer:literal;)*) => {
        /// A language that replies, rules and printed pages come in. Command words are English in all of them.
        /// It displays as its code, and is read from one.
        ///
        /// ```
        /// use goose_game::Language;
        ///
        /// assert_eq!("de_AT.UTF-8".parse(), Ok(Language::German));
        /// assert_eq!(Language::Spanish.own_name(), "Español");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = $own_name] $name,)*
        }

        impl Language {
            /// Every language, in the order of their codes.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its two letters in ISO 639-1, such as `es`.
            pub const fn code(self) -> &'static str {
                match self { $(Self::$name => $code,)* }
            }

            /// What its speakers call it.
            pub fn own_name(self) -> &'static str {
                match self { $(Self::$name => $own_name,)* }
            }

            /// The name that the computer takes when it joins, and keeps in a save.
            pub(crate) fn computer_name(self) -> &'static str {
                match self { $(Self::$name => $computer,)* }
            }
        }
    };
}

// One line for each folder of `locales/`, in the folders' order: the code, its own name, the computer.
languages! {
    German: "de", "Deutsch", "Computer";
    English: "en", "English", "Computer";
    Spanish: "es", "Español", "Ordenador";
    French: "fr", "Français", "Ordinateur";
    Italian: "it", "Italiano", "Computer";
    Dutch: "nl", "Nederlands", "Computer";
}

impl Default for Language {
    /// English.
    fn default() -> Self {
        Self::English
    }
}

/// A text that names no [`Language`]. It displays with the list of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no language `{typed}`; the languages are {}", all_languages())]
pub struct UnknownLanguage {
    typed: String,
}

fn all_languages() -> String {
    listed(Language::ALL.iter().map(|language| format!("{language} ({})", language.own_name())), "and")
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Takes a code in any letter case, with or without a region and an encoding: `es`, `es-MX`, `de_AT.UTF-8`.
    fn from_str(typed: &str) -> Result<Self, UnknownLanguage> {
        let code = typed.trim().split(['-', '_', '.', '@']).next().unwrap_or_default();
        let known = Self::ALL.iter().find(|language| language.code().eq_ignore_ascii_case(code));
        known.copied().ok_or_else(|| UnknownLanguage { typed: excerpt(typed) })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_regional_form_is_understood_and_an_unknown_language_gets_the_list() {
        for (typed, language) in [("es-MX", "es"), ("FR", "fr"), ("nl_BE@euro", "nl"), ("it.UTF-8", "it")] {
            assert_eq!(typed.parse::<Language>().unwrap().code(), language);
        }
        let refusal = "est".parse::<Language>().unwrap_err().to_string();
        assert!(
            refusal.starts_with("there is no language `est`; the languages are de (Deutsch), en"),
            "{refusal}"
        );
    }
}
