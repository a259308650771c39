//! Six-sided dice, and what they show.

use crate::chance::Generator;

/// The dice that a board is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dice(u8);

impl Dice {
    pub(crate) const SIDES: u8 = 6;
    pub(crate) const MOST: u8 = 3;

    pub(super) fn new(count: u8) -> Self {
        Self(count.clamp(1, Self::MOST))
    }

    pub(crate) fn count(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn highest_total(self) -> u8 {
        self.0 * Self::SIDES
    }

    pub(crate) fn throw(self, generator: &mut Generator) -> Faces {
        (0..self.0).map(|_| generator.below(Self::SIDES.into()) as u8 + 1).collect()
    }

    /// Every way the dice can fall. All are equally likely.
    pub(crate) fn outcomes(self) -> impl Iterator<Item = Faces> {
        let die = move |outcome: u8, place: u8| outcome / Self::SIDES.pow(place.into()) % Self::SIDES + 1;
        (0..Self::SIDES.pow(self.0.into()))
            .map(move |outcome| (0..self.0).map(|place| die(outcome, place)).collect())
    }
}

/// The faces of one throw, in the order they were thrown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Faces {
    /// Zero beyond `count`.
    shown: [u8; Dice::MOST as usize],
    count: u8,
}

impl Faces {
    #[inline]
    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.shown[..usize::from(self.count)]
    }

    #[inline]
    pub(crate) fn total(self) -> u8 {
        self.shown.iter().sum()
    }

    pub(crate) fn same_in_any_order(mut self, mut other: Self) -> bool {
        self.shown.sort_unstable();
        other.shown.sort_unstable();
        self == other
    }
}

impl FromIterator<u8> for Faces {
    #[inline(always)]
    fn from_iter<I: IntoIterator<Item = u8>>(faces: I) -> Self {
        let mut faces = faces.into_iter().fuse();
        let shown = [(); Dice::MOST as usize].map(|()| faces.next());
        Self { shown: shown.map(|face| face.unwrap_or(0)), count: shown.iter().flatten().count() as u8 }
    }
}

/// What a player moves by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Throw {
    Faces(Faces),
    /// A sum whose faces are not known, so it matches no opening.
    Total(u8),
}

impl Throw {
    #[inline]
    pub(crate) fn total(self) -> u8 {
        match self {
            Self::Faces(faces) => faces.total(),
            Self::Total(total) => total,
        }
    }
}

impl std::fmt::Display for Faces {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.as_slice().iter().map(u8::to_string).collect::<Vec<_>>().join(", "))
    }
}
