//! What can be put into a language: a message, or a value that stands in one.

use thousands::Separable;

use super::messages::game;
use crate::gameplay::PlayerId;
use crate::goose::{Faces, Square};
use crate::grid::Mark;
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;

pub(crate) trait Phrase {
    fn write(&self, out: &mut dyn Canvas, language: Language);

    /// What a message goes by when it chooses a variant for this value.
    fn selector(&self) -> Selector<'_> {
        Selector::Case("")
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Selector<'a> {
    Number(i64),
    Decimal { value: f64, decimals: usize },
    Case(&'a str),
}

impl Language {
    pub(crate) fn write(self, out: &mut dyn Canvas, phrase: &dyn Phrase) {
        phrase.write(out, self);
    }

    /// Writes in `role` whatever has no role of its own, and marks what stands in backticks as something to type.
    pub(crate) fn prose(self, out: &mut dyn Canvas, role: Role, phrase: &dyn Phrase) {
        let mut prose = Prose { out, role, gathered: String::new() };
        phrase.write(&mut prose, self);
        prose.flush();
    }

    pub(crate) fn text(self, phrase: &dyn Phrase) -> String {
        let mut text = String::new();
        phrase.write(&mut text, self);
        text
    }

    pub(crate) fn spans(self, phrase: &dyn Phrase) -> Spans {
        Spans::written(|out| phrase.write(out, self))
    }
}

/// Gathers plain text, since a pair of backticks may lie around an argument.
struct Prose<'a> {
    out: &'a mut dyn Canvas,
    role: Role,
    gathered: String,
}

impl Prose<'_> {
    fn flush(&mut self) {
        self.out.prose(self.role, &self.gathered);
        self.gathered.clear();
    }
}

impl Canvas for Prose<'_> {
    fn put(&mut self, role: Role, text: &str) {
        if role == Role::Plain {
            self.gathered += text;
        } else {
            self.flush();
            self.out.put(role, text);
        }
    }

    fn player(&mut self, player: &PlayerId) {
        self.flush();
        self.out.player(player);
    }
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        (**self).write(out, language);
    }

    fn selector(&self) -> Selector<'_> {
        (**self).selector()
    }
}

impl Phrase for str {
    fn write(&self, out: &mut dyn Canvas, _: Language) {
        out.text(self);
    }

    fn selector(&self) -> Selector<'_> {
        Selector::Case(self)
    }
}

impl Phrase for String {
    fn write(&self, out: &mut dyn Canvas, _: Language) {
        out.text(self);
    }

    fn selector(&self) -> Selector<'_> {
        Selector::Case(self)
    }
}

/// It only chooses, between `[yes]` and `[no]`.
impl Phrase for bool {
    fn write(&self, _: &mut dyn Canvas, _: Language) {}

    fn selector(&self) -> Selector<'_> {
        Selector::Case(if *self { "yes" } else { "no" })
    }
}

macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl Phrase for $number {
            fn write(&self, out: &mut dyn Canvas, _: Language) {
                out.text(itoa::Buffer::new().format(*self));
            }

            fn selector(&self) -> Selector<'_> {
                Selector::Number(*self as i64)
            }
        }
    )*};
}

whole_numbers!(u8, u16, u32, u64, usize, i16, i32);

impl Phrase for PlayerId {
    fn write(&self, out: &mut dyn Canvas, _: Language) {
        out.player(self);
    }
}

/// Its number, or the word for Start. It chooses as its number.
impl Phrase for Square {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        if *self == Self::START { game::Start.write(out, language) } else { out.number(Role::Plain, self.0) }
    }

    fn selector(&self) -> Selector<'_> {
        self.0.selector()
    }
}

impl Phrase for Faces {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        for (index, &face) in self.as_slice().iter().enumerate() {
            if index > 0 {
                game::BetweenFaces.write(out, language);
            }
            out.number(Role::Strong, face.into());
        }
    }
}

impl Phrase for Mark {
    fn write(&self, out: &mut dyn Canvas, _: Language) {
        out.put(Role::Mark(*self), self.letter());
    }
}

impl Phrase for Spans {
    fn write(&self, out: &mut dyn Canvas, _: Language) {
        Spans::write(self, out);
    }
}

/// A phrase that is all in one role.
pub(crate) struct Styled<T>(pub(crate) Role, pub(crate) T);

impl<T: Phrase> Phrase for Styled<T> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        out.put(self.0, &language.text(&self.1));
    }
}

/// A number with so many decimals, behind the language's point or comma.
pub(crate) struct Decimal(pub(crate) f64, pub(crate) usize);

impl Phrase for Decimal {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let Self(value, decimals) = *self;
        out.text(&format!("{value:.decimals$}").replace('.', &language.text(&game::DecimalMark)));
    }

    fn selector(&self) -> Selector<'_> {
        Selector::Decimal { value: self.0, decimals: self.1 }
    }
}

/// A share from 0 to 1 as a percentage, with so many decimals.
pub(crate) struct Percent(pub(crate) f64, pub(crate) usize);

impl Phrase for Percent {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        // The absolute value turns a rounding error of -0.0 into 0.
        game::Percent { number: &Decimal(100.0 * self.0.abs(), self.1) }.write(out, language);
    }
}

/// A large number, in groups of three digits.
pub(crate) struct Grouped(pub(crate) u64);

impl Phrase for Grouped {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        out.text(&self.0.separate_with_commas().replace(',', &language.text(&game::ThousandsMark)));
    }

    fn selector(&self) -> Selector<'_> {
        self.0.selector()
    }
}

/// Several phrases in a row. It chooses as their count.
pub(crate) enum List<'a, T> {
    /// `a, b, c`
    Commas(&'a [T]),
    /// `a, b and c`
    And(&'a [T]),
    /// `a, b or c`
    Or(&'a [T]),
}

impl<T> List<'_, T> {
    fn items(&self) -> &[T] {
        let (Self::Commas(items) | Self::And(items) | Self::Or(items)) = self;
        items
    }
}

impl<T: Phrase> Phrase for List<'_, T> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let Some((last, others)) = self.items().split_last() else { return };
        let first = &List::Commas(others);
        match self {
            _ if others.is_empty() => last.write(out, language),
            Self::And(_) => game::ListAnd { first, last }.write(out, language),
            Self::Or(_) => game::ListOr { first, last }.write(out, language),
            Self::Commas(_) => {
                for item in others {
                    item.write(out, language);
                    out.text(", ");
                }
                last.write(out, language);
            }
        }
    }

    fn selector(&self) -> Selector<'_> {
        Selector::Number(self.items().len() as i64)
    }
}
