//! Dice, and what they show.

use std::fmt;
use std::ops::RangeInclusive;

use super::Square;
use crate::chance::Generator;

/// The dice that a board is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dice {
    count: u8,
    sides: u8,
}

impl Dice {
    pub(crate) const MOST: u8 = 3;
    pub(crate) const USUAL_SIDES: u8 = 6;
    pub(super) const SIDES: RangeInclusive<u8> = 2..=20;

    pub(super) fn new(count: u8, sides: u8) -> Self {
        Self { count, sides }
    }

    pub(crate) fn count(self) -> usize {
        usize::from(self.count)
    }

    pub(crate) fn sides(self) -> u8 {
        self.sides
    }

    pub(crate) fn highest_total(self) -> u8 {
        self.count * self.sides
    }

    /// The totals that can be thrown. A typed total may be lower.
    pub(crate) fn totals(self) -> RangeInclusive<u8> {
        self.count..=self.highest_total()
    }

    pub(crate) fn throw(self, generator: &mut Generator) -> Faces {
        (0..self.count).map(|_| generator.below(self.sides.into()) as u8 + 1).collect()
    }

    /// Every way the dice can fall. All are equally likely.
    pub(crate) fn outcomes(self) -> impl Iterator<Item = Faces> {
        let sides = u16::from(self.sides);
        let die = move |outcome: u16, place: u8| (outcome / sides.pow(place.into()) % sides) as u8 + 1;
        (0..sides.pow(self.count.into()))
            .map(move |outcome| (0..self.count).map(|place| die(outcome, place)).collect())
    }
}

/// The faces of one throw, in the order they were thrown. They display as `4, 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Faces {
    /// Zero beyond `count`.
    shown: [u8; Dice::MOST as usize],
    count: u8,
}

impl Faces {
    /// One number for each die.
    pub fn as_slice(&self) -> &[u8] {
        &self.shown[..usize::from(self.count)]
    }

    /// Their sum.
    pub fn total(self) -> u8 {
        self.shown.iter().fold(0, |total, &face| total.saturating_add(face))
    }

    pub(crate) fn same_in_any_order(mut self, mut other: Self) -> bool {
        self.shown.sort_unstable();
        other.shown.sort_unstable();
        self == other
    }
}

/// Takes as many faces as any board has dice.
impl FromIterator<u8> for Faces {
    fn from_iter<I: IntoIterator<Item = u8>>(faces: I) -> Self {
        let mut all = Self { shown: Default::default(), count: 0 };
        for (shown, face) in all.shown.iter_mut().zip(faces) {
            *shown = face;
            all.count += 1;
        }
        all
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.as_slice().iter().map(u8::to_string).collect::<Vec<_>>().join(", "))
    }
}

impl serde::Serialize for Faces {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

/// What a player moves by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Throw {
    /// Dice that the game threw, or that were typed one by one.
    Faces(Faces),
    /// A sum whose faces are not known, so it matches no opening.
    Total(u8),
}

impl Throw {
    /// How far it moves a player.
    pub(crate) fn total(self) -> u8 {
        match self {
            Self::Faces(faces) => faces.total(),
            Self::Total(total) => total,
        }
    }

    /// The dice, if they are known.
    pub(crate) fn faces(self) -> Option<Faces> {
        match self {
            Self::Faces(faces) => Some(faces),
            Self::Total(_) => None,
        }
    }
}

/// The throws that the rules can tell apart, each with the number of ways in which the dice show it.
pub(crate) struct DistinctThrows {
    by_faces: Vec<(Throw, usize)>,
    by_total: Vec<(Throw, usize)>,
}

impl DistinctThrows {
    pub(crate) fn of(dice: Dice) -> Self {
        let by_faces: Vec<_> = dice.outcomes().map(|faces| (Throw::Faces(faces), 1)).collect();
        let mut by_total: Vec<_> = dice.totals().map(|total| (Throw::Total(total), 0)).collect();
        for (throw, _) in &by_faces {
            by_total[usize::from(throw.total() - dice.count)].1 += 1;
        }
        Self { by_faces, by_total }
    }

    /// Only on Start do the faces matter.
    pub(crate) fn on(&self, square: Square) -> &[(Throw, usize)] {
        if square == Square::START { &self.by_faces } else { &self.by_total }
    }

    pub(crate) fn chance_of(&self, ways: usize) -> f64 {
        ways as f64 / self.by_faces.len() as f64
    }
}
