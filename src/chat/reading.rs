//! Reads the words that follow a game's command, which are the same in every service.

use super::lineup::Choice;
use super::people::Invitee;
use super::refusal::{ChatRefusal, suggesting};
use super::request::Request;
use super::voice::Voice;
use crate::command::{Family, GameKind};
use crate::gameplay::COMPUTER;
use crate::goose::{BUILT_IN, BuiltIn};
use crate::grid::Level;
use crate::text::{fold_char, fold_word, is_blank, nearest};
use crate::words::messages::chat;

/// Like the levels, these are never taken for names.
const COMMAND_WORDS: [&str; 13] = [
    "roll", "status", "board", "help", "leave", "endgame", "open", "join", "start", "skip", "rematch", "top",
    "rules",
];

/// The commands of a board with questions. The bots have none, so these can be names.
const QUIZ_WORDS: [&str; 6] = ["ask", "answer", "reveal", "right", "wrong", "report"];

/// What differs between the services.
pub(super) struct Grammar {
    pub(super) most_players: usize,
    pub(super) read_name: fn(&str) -> Result<Invitee, ChatRefusal>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reading {
    pub(super) request: Result<Request, ChatRefusal>,
    /// The words at the end that are no part of the command. The reply has to say so.
    pub(super) ignored: Vec<String>,
    /// The word after this game's command, if it was taken for a name and has no `@`.
    bare_word: Option<(GameKind, String)>,
}

/// A request, and the words that are left over.
type Read<'a> = Result<(Request, &'a [&'a str]), ChatRefusal>;

impl Reading {
    pub(super) fn new(read: Read<'_>) -> Self {
        let surplus = read.iter().flat_map(|(_, surplus)| *surplus);
        let ignored = surplus.filter(|word| !word.is_empty()).map(|&word| word.into()).collect();
        Self { request: read.map(|(request, _)| request), ignored, bare_word: None }
    }

    /// The refusal's sentence, with what a word that has not served as a name was perhaps meant as.
    pub(super) fn refused(&self, refusal: &ChatRefusal, voice: Voice<'_>) -> String {
        let sentence = refusal.sentence(voice);
        let Some((game, word)) = self.bare_word.as_ref().filter(|_| refusal.leaves_name_in_doubt()) else {
            return sentence;
        };
        if QUIZ_WORDS.contains(&word.as_str()) {
            return format!("{}. {sentence}", voice.say(&chat::NoQuestions));
        }
        let own: Vec<&str> = match game.family() {
            Family::Grid(_) => Level::ALL.map(Level::word).into(),
            Family::Race => BUILT_IN.iter().map(|board| board.name).collect(),
        };
        let meant = nearest(word, COMMAND_WORDS.into_iter().chain(own).chain(["computer"]));
        let command = meant.filter(|meant| meant != word).map(|meant| voice.command(*game, meant));
        suggesting(sentence, command.as_deref(), voice)
    }
}

impl Grammar {
    pub(super) fn read(&self, game: GameKind, words: &[&str]) -> Reading {
        // `/ttt four @bob` serves where Slack has not been told of `/four`.
        let named = words.first().and_then(|word| GameKind::spelled(&fold_word(word)));
        let (game, words) = match (game.family(), named) {
            (Family::Grid(_), Some(named)) => (named, &words[1..]),
            (Family::Grid(_) | Family::Race, _) => (game, words),
        };
        let mut reading = Reading::new(self.request(game, words));
        if let (Ok(Request::Invite { .. }) | Err(_), Some(first)) = (&reading.request, words.first()) {
            reading.bare_word = (!is_marked_as_name(first)).then(|| (game, fold_word(first).into()));
        }
        reading
    }

    fn request<'a>(&self, game: GameKind, words: &'a [&'a str]) -> Read<'a> {
        let (first, rest) = words.split_first().ok_or(ChatRefusal::NoName(game))?;
        let after_board = rest.get(1..).unwrap_or_default();
        match (&*fold_word(first), game.family()) {
            ("open", Family::Grid(_)) => Ok((Request::Open { game: Choice::usual(game), seats: 2 }, rest)),
            ("open", Family::Race) => {
                let game = named_board(rest)?.unwrap_or(Choice::usual(game));
                Ok((Request::Open { game, seats: self.most_players }, after_board))
            }
            ("rules", Family::Grid(_)) => Ok((Request::Rules { game, board: None }, rest)),
            ("rules", Family::Race) => Ok((Request::Rules { game, board: named_board(rest)? }, after_board)),
            ("top", _) => Ok((Request::Top(game), rest)),
            ("help", _) => Ok((Request::Help(game), rest)),
            (word, _) if let Some(request) = Request::of_word(word) => Ok((request, rest)),
            (_, Family::Grid(_)) => self.invitation_to_grid(game, first, rest),
            (_, Family::Race) => Ok((self.invitation_to_race(words)?, &[])),
        }
    }

    /// Reads a name, a level, or both in either order. A word that was perhaps meant to choose the opponent or the
    /// level is refused, since the game would not be the one that was asked for.
    fn invitation_to_grid<'a>(&self, game: GameKind, first: &str, rest: &'a [&'a str]) -> Read<'a> {
        let (name, level, surplus) = match (level(first), rest) {
            (Some(chosen), []) => (COMPUTER, Some(chosen), rest),
            (Some(_), [second, ..]) if level(second).is_some() => return Err(ChatRefusal::OneOpponent(game)),
            (Some(chosen), [name, surplus @ ..]) => (*name, Some(chosen), surplus),
            (None, [second, surplus @ ..]) if let Some(chosen) = level(second) => {
                (first, Some(chosen), surplus)
            }
            (None, [second, ..]) if is_marked_as_name(second) => return Err(ChatRefusal::OneOpponent(game)),
            (None, [second, ..]) if is_computer(first) || nearest_level(second).is_some() => {
                return Err(ChatRefusal::NoSuchLevel(game, nearest_level(second)));
            }
            (None, _) => (first, None, rest),
        };
        let chooses =
            |word: &&str| is_marked_as_name(word) || is_computer(word) || nearest_level(word).is_some();
        if surplus.iter().any(chooses) {
            return Err(ChatRefusal::OneOpponent(game));
        }
        Ok((
            Request::Invite { game: Choice::Grid(game, level), invitees: vec![(self.read_name)(name)?] },
            surplus,
        ))
    }

    /// Reads `[board] name name ...`.
    fn invitation_to_race(&self, words: &[&str]) -> Result<Request, ChatRefusal> {
        let board = words.first().and_then(|word| board(word));
        let names = &words[usize::from(board.is_some())..];
        if names.is_empty() {
            return Err(ChatRefusal::NoName(GameKind::Goose));
        }
        if names.len() >= self.most_players {
            return Err(ChatRefusal::TooManyPlayers(self.most_players));
        }
        let reserved = || COMMAND_WORDS.into_iter().chain(Level::ALL.map(Level::word));
        if let Some(word) = names.iter().find_map(|name| reserved().find(|word| *word == fold_word(name))) {
            return Err(ChatRefusal::NotAName(word));
        }
        let invitees = names.iter().map(|name| (self.read_name)(name)).collect::<Result<_, _>>()?;
        Ok(Request::Invite { game: board.unwrap_or(Choice::usual(GameKind::Goose)), invitees })
    }
}

fn level(word: &str) -> Option<Level> {
    Level::named(&fold_word(word))
}

fn nearest_level(word: &str) -> Option<&'static str> {
    nearest(&fold_word(word), Level::ALL.map(Level::word))
}

fn is_computer(word: &str) -> bool {
    fold_word(word).trim_start_matches('@').eq_ignore_ascii_case(COMPUTER)
}

/// Whether `word` is `@name`, or a mention that Slack has put in angle brackets.
fn is_marked_as_name(word: &str) -> bool {
    fold_word(word).trim_start_matches('<').starts_with('@')
}

fn board(word: &str) -> Option<Choice> {
    BuiltIn::named(&fold_word(word)).map(|board| Choice::Goose(board.name.into()))
}

/// The board that the first of `words` must name, if there is one.
fn named_board(words: &[&str]) -> Result<Option<Choice>, ChatRefusal> {
    words.first().map(|word| board(word).ok_or(ChatRefusal::NoSuchBoard)).transpose()
}

/// Whether `c` parts the words of a command. Chat clients add these three, which cannot be seen, to get a
/// repeated message through.
pub(super) fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, '\u{34F}' | '\u{2800}' | '\u{E0000}')
}

/// What parts the words after the command of `game`. A race takes several names, between which people put commas.
pub(super) fn separator_of(game: GameKind) -> fn(char) -> bool {
    match game.family() {
        Family::Grid(_) => is_separator,
        Family::Race => |c| is_separator(c) || fold_char(c) == Some(','),
    }
}

/// Whether `c` is no part of the word that it ends: the punctuation of a sentence, or something invisible.
pub(super) fn is_trailing(c: char) -> bool {
    fold_char(c).is_none_or(|c| matches!(c, ',' | '.' | ':' | ';' | '!' | '?' | '…' | '。' | '؟'))
}
