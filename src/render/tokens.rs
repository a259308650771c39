//! What tells the players' tokens apart for the eye: initials, and the colour that a name asks for.
//!
//! Both follow from the names at the table, so no save holds them.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::gameplay::{Player, State};
use crate::text::is_right_to_left;

/// Two wide letters.
const WIDEST_INITIALS: usize = 4;

/// A token's colour. Each front end has its own shade of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Colour {
    Blue,
    Orange,
    Magenta,
    Green,
    Violet,
    Gold,
    Teal,
    Pink,
    Olive,
    Steel,
    Brown,
    Plum,
    Red,
    Yellow,
    Black,
    White,
    Grey,
}

/// What players get in turn, unless a name asks for a colour.
const USUAL: [Colour; 12] = {
    use Colour::*;
    [Blue, Orange, Magenta, Green, Violet, Gold, Teal, Pink, Olive, Steel, Brown, Plum]
};

/// The words for each colour, in English, Spanish, French, Italian, German and Dutch. A name may be in any
/// language, whichever the game is played in. They are case-folded, so `ß` is `ss`.
const WORDS: [(Colour, &str); 13] = [
    (
        Colour::Red,
        "red reds rojo roja rojos rojas rouge rouges rosso rossa rossi rosse rot rote roter rotes roten \
         rood rode roden",
    ),
    (
        Colour::Blue,
        "blue blues azul azules bleu bleue bleus bleues blu azzurro azzurra azzurri azzurre blau blaue blauer \
         blaues blauen blauw blauwe blauwen",
    ),
    (
        Colour::Green,
        "green greens verde verdes vert verte verts vertes verdi grün grüne grüner grünes grünen \
         groen groene groenen",
    ),
    (
        Colour::Yellow,
        "yellow yellows amarillo amarilla amarillos amarillas jaune jaunes giallo gialla gialli gialle \
         gelb gelbe gelber gelbes gelben geel gele gelen",
    ),
    (Colour::Orange, "orange oranges naranja naranjas arancione arancioni orangen orangene orangenen oranje"),
    (
        Colour::Violet,
        "purple purples violet morado morada morados moradas violeta violetas violets violette violettes \
         viola lila violett violetten paars paarse",
    ),
    (Colour::Pink, "pink pinks rosa rosas rosado rosada rosados rosadas rose roses pinke pinken roze"),
    (
        Colour::Brown,
        "brown browns marrón marrones marron marrons brun brune bruns brunes marrone marroni \
         braun braune brauner braunes braunen bruin bruine",
    ),
    (
        Colour::Black,
        "black blacks negro negra negros negras noir noire noirs noires nero nera neri nere \
         schwarz schwarze schwarzer schwarzes schwarzen zwart zwarte",
    ),
    (
        Colour::White,
        "white whites blanco blanca blancos blancas blanc blanche blancs blanches bianco bianca bianchi \
         bianche weiss weisse weisser weisses weissen wit witte",
    ),
    (
        Colour::Grey,
        "grey greys gray grays silver gris grise grises grigio grigia grigi grigie grau graue grauer graues \
         grauen grijs grijze",
    ),
    (
        Colour::Gold,
        "gold golden oro dorado dorada dorados doradas doré dorée dorés dorées dorato dorata dorati dorate \
         goldene goldener goldenes goldenen goud gouden",
    ),
    (Colour::Teal, "teal turquoise turquesa turquesas turchese turchesi türkis türkise türkisen turkoois"),
];

impl Colour {
    /// The colour of the first word in `name` that is one.
    fn asked_by(name: &str) -> Option<Self> {
        let name = caseless::default_case_fold_str(&name.nfc().collect::<String>());
        name.split(|c: char| !c.is_alphabetic()).find_map(|word| {
            let entry = WORDS.iter().find(|(_, words)| words.split(' ').any(|known| known == word));
            entry.map(|&(colour, _)| colour)
        })
    }

    /// Whether a token of this usual colour could be taken for one that was `asked` for.
    fn looks_like(self, asked: Self) -> bool {
        use Colour::*;
        self == asked || matches!((self, asked), (Orange, Red) | (Gold, Yellow) | (Magenta, Pink))
    }
}

/// The colour for each [index](crate::PlayerId::colour) that a role can hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Palette {
    /// The indices that do not have their usual colour.
    exceptions: Vec<(u8, Colour)>,
}

impl Palette {
    /// The first player who asks for a colour gets it, and whoever would have had it gets a free one.
    pub(crate) fn of(state: &State) -> Self {
        let mut palette = Self::default();
        let mut asked = Vec::new();
        let mut others = Vec::new();
        for player in state.players() {
            match Colour::asked_by(player.name()) {
                Some(colour) if !asked.contains(&colour) => {
                    asked.push(colour);
                    palette.exceptions.push((player.id().colour(), colour));
                }
                _ => others.push(player.id().colour()),
            }
        }
        let is_asked = |colour: Colour| asked.iter().any(|&asked| colour.looks_like(asked));
        for &index in &others {
            if !is_asked(palette.colour(index)) {
                continue;
            }
            let is_in_use = |colour| others.iter().any(|&other| palette.colour(other) == colour);
            if let Some(free) = USUAL.into_iter().find(|&colour| !is_asked(colour) && !is_in_use(colour)) {
                palette.exceptions.push((index, free));
            }
        }
        palette
    }

    pub(crate) fn colour(&self, index: u8) -> Colour {
        match self.exceptions.iter().find(|(own, _)| *own == index) {
            Some(&(_, colour)) => colour,
            None => USUAL[usize::from(index) % USUAL.len()],
        }
    }
}

/// A name's words, with only the letters and digits that can stand on a token.
type Words = Vec<Vec<char>>;

/// What is written on each seat's token. No two are alike: `A`, or `RF` and `RP`, or at worst `#3`.
pub(crate) fn initials(state: &State) -> Vec<String> {
    let names: Vec<Words> = state.players().map(words_of).collect();
    let mut chosen: Vec<Option<String>> = vec![None; names.len()];
    let is_alike = |one: &str, other: &str| one.to_lowercase() == other.to_lowercase();
    let is_free = |chosen: &[Option<String>], letters: &str| {
        letters.width() <= WIDEST_INITIALS && !chosen.iter().flatten().any(|taken| is_alike(taken, letters))
    };
    // A form that would suit two players goes to neither.
    for form in [first_letter, first_and_last_word, first_two_letters, first_and_last_letter] {
        let waiting = (0..names.len()).filter(|&seat| chosen[seat].is_none());
        let offers: Vec<_> = waiting.filter_map(|seat| Some((seat, form(&names[seat])?))).collect();
        for (seat, letters) in &offers {
            let suited = offers.iter().filter(|(_, other)| is_alike(other, letters)).count();
            if suited == 1 && is_free(&chosen, letters) {
                chosen[*seat] = Some(letters.clone());
            }
        }
    }
    for (seat, name) in names.iter().enumerate() {
        if let (None, Some((first, later))) = (&chosen[seat], name.concat().split_first()) {
            let mut pairs = later.iter().map(|letter| format!("{first}{letter}"));
            chosen[seat] = pairs.find(|pair| is_free(&chosen, pair));
        }
    }
    (1..).zip(chosen).map(|(number, letters)| letters.unwrap_or_else(|| format!("#{number}"))).collect()
}

fn words_of(player: Player<'_>) -> Words {
    // A chat account's name may be only an id.
    if player.id().account().is_some() {
        return Words::new();
    }
    // A right-to-left letter would reorder the row around it.
    let fits = |c: &char| c.is_alphanumeric() && matches!(c.width(), Some(1 | 2)) && !is_right_to_left(*c);
    let words = player.name().split([' ', '-', '_']).map(|word| word.nfc().filter(fits).collect::<Vec<_>>());
    words.filter(|word| !word.is_empty()).collect()
}

fn first_letter(name: &Words) -> Option<String> {
    Some(name.first()?[0].into())
}

/// `RF` for the Red Foxes. A number stays whole: `T12` for Team 12.
fn first_and_last_word(name: &Words) -> Option<String> {
    let [first, .., last] = name.as_slice() else { return None };
    let is_number = last.iter().all(char::is_ascii_digit);
    let ending = if is_number { &last[..] } else { &last[..1] };
    Some(first[..1].iter().chain(ending).collect())
}

fn first_two_letters(name: &Words) -> Option<String> {
    Some(name.concat().get(..2)?.iter().collect())
}

fn first_and_last_letter(name: &Words) -> Option<String> {
    let [first, .., last] = name.concat()[..] else { return None };
    Some(format!("{first}{last}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Command, Gameplay};

    fn table(names: &[&str]) -> State {
        let mut gameplay = Gameplay::new();
        for name in names {
            gameplay.execute(&Command::add_player(name)).unwrap();
        }
        gameplay.state().clone()
    }

    fn colours(names: &[&str]) -> Vec<Colour> {
        let state = table(names);
        let palette = Palette::of(&state);
        state.players().map(|player| palette.colour(player.id().colour())).collect()
    }

    #[test]
    fn initials_tell_players_apart() {
        for (names, expected) in [
            (&["Ann", "Bob"][..], &["A", "B"][..]),
            (&["Red Foxes", "Red Pandas", "Blue Jays"], &["RF", "RP", "B"]),
            (&["Team 1", "Team 2", "Team 12"], &["T1", "T2", "T12"]),
            (&["Pippo", "Pluto", "Ann", "Anna"], &["Pi", "Pl", "An", "Aa"]),
            (&["Mario", "Maria", "Marco"], &["Mr", "Ma", "Mc"]),
            (&["太郎", "太一", "e\u{301}ve", "שרה", "🦆"], &["太郎", "太一", "é", "#4", "#5"]),
        ] {
            assert_eq!(initials(&table(names)), expected);
        }
    }

    #[test]
    fn a_name_gets_the_colour_that_it_asks_for_in_any_language() {
        use Colour::*;
        let names = ["Red Foxes", "Los Azules", "Équipe verte", "I Gialli", "Die Weißen", "Team-Paars"];
        assert_eq!(colours(&names), [Red, Blue, Green, Yellow, White, Violet]);
        assert_eq!(colours(&["Fred", "Redmond"]), [Blue, Orange]);
    }

    #[test]
    fn nobody_else_has_a_colour_that_was_asked_for() {
        use Colour::*;
        assert_eq!(colours(&["Ann", "Blue Jays", "Cleo"]), [Orange, Blue, Magenta]);
        assert_eq!(colours(&["Red Foxes", "Red Pandas"]), [Red, Blue]);
    }
}
