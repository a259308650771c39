//! Why a chat command is not carried out, and the sentence for each cause.

use std::time::Duration;

use super::lineup::{OFFER_MINUTES, games};
use super::store::StoreError;
use super::voice::Voice;
use crate::command::GameKind;
use crate::gameplay::{Account, Reason, Refusal};
use crate::grid::Level;
use crate::words::Phrase;
use crate::words::messages::chat;

/// A `String` is something typed, as the service can show it safely.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    not(all(feature = "slack", feature = "twitch")),
    allow(dead_code, reason = "only a live bot has some")
)]
pub(super) enum ChatRefusal {
    NotUnderstood(String),
    NoName(GameKind),
    /// A word that stands among names, and is a command's.
    NotAName(&'static str),
    TooManyPlayers(usize),
    NoSuchBoard,
    /// With the level that was perhaps meant.
    NoSuchLevel(GameKind, Option<&'static str>),
    LevelOfPerson(GameKind),
    /// An invitation to a grid with a second name or level.
    OneOpponent(GameKind),
    Yourself,

    BadLogin,
    NoSuchUser,
    NotInTeam(String),
    /// Neither a command nor a member's name.
    UnknownWord(String),
    SeveralPeople(String),
    /// The service of that name has not said who someone is.
    LookupFailed(&'static str),

    GameRunning,
    NoGame,
    /// A move of one game while this other one runs.
    OtherGame(GameKind),
    NotAPlayer,
    NotYourTurn(Account),
    OwnTurn,
    NotIdleYet(Account, Duration),
    /// A move came while the computer was thinking about another.
    Overtaken,
    NoLastGame,
    NotInLastGame,
    /// Any other objection of the rules, in their words.
    Rules(Reason),

    /// The channel's game is this offer, which has not begun.
    OfferOpen(GameKind),
    NoOffer,
    AlreadySeated,
    /// The game on offer has begun.
    NoSeatLeft,
    NotTheOpener(Account),
    NobodyJoined,

    ModeratorsOnly,
    BadPrefix,
    OldButton,
    Replay,
    DamagedGame,
    Store(StoreError),
    SlowStore,
}

impl ChatRefusal {
    pub(super) fn is_channel_busy(&self) -> bool {
        matches!(self, Self::GameRunning | Self::OfferOpen(_))
    }

    /// Whether a word that was taken for a name may still be a mistyped command.
    pub(super) fn leaves_name_in_doubt(&self) -> bool {
        let is_malformed = matches!(self, Self::NotUnderstood(_) | Self::BadLogin);
        let is_unknown = matches!(self, Self::UnknownWord(_) | Self::NoSuchUser | Self::LookupFailed(_));
        is_malformed || is_unknown || self.is_channel_busy()
    }

    pub(super) fn sentence(&self, voice: Voice<'_>) -> String {
        let say = |message: &dyn Phrase| voice.say(message);
        let easy = |game| voice.command(game, Level::Easy.word());
        match self {
            Self::NotUnderstood(word) => say(&chat::NotUnderstood { word, help: &voice.any_command("help") }),
            Self::NoName(game) => say(&chat::NoName { invite: &voice.invitation(*game) }),
            Self::NotAName(word) => say(&chat::NotAName { word }),
            Self::TooManyPlayers(most) => say(&chat::TooManyPlayers { most }),
            Self::NoSuchBoard => say(&chat::NoSuchBoard { boards: &voice.boards() }),
            Self::NoSuchLevel(game, meant) => {
                let sentence = say(&chat::NoSuchLevel { levels: &voice.any_of(Level::ALL.map(Level::word)) });
                let command = meant.map(|level| voice.command(*game, level));
                suggesting(sentence, command.as_deref(), voice)
            }
            Self::LevelOfPerson(game) => {
                say(&chat::LevelOfPerson { invite: &voice.invitation(*game), level: &easy(*game) })
            }
            Self::OneOpponent(game) => {
                say(&chat::OneOpponent { invite: &voice.invitation(*game), level: &easy(*game) })
            }
            Self::Yourself => say(&chat::Yourself),

            Self::BadLogin => say(&chat::BadLogin),
            Self::NoSuchUser => say(&chat::NoSuchUser),
            Self::NotInTeam(name) => say(&chat::NotInTeam { name }),
            Self::UnknownWord(word) => say(&chat::UnknownWord { word, help: &voice.any_command("help") }),
            Self::SeveralPeople(name) => say(&chat::SeveralPeople { name }),
            Self::LookupFailed(service) => say(&chat::LookupFailed { service }),

            Self::GameRunning => say(&chat::GameRunning),
            Self::NoGame => say(&chat::NoGame {
                invites: &voice.any_of(games().iter().map(|&game| voice.invitation(game))),
            }),
            Self::OtherGame(game) => {
                say(&chat::OtherGame { game: &voice.name_of(*game), moves: &voice.moves(*game) })
            }
            Self::NotAPlayer => say(&chat::NotAPlayer),
            Self::NotYourTurn(next) => say(&chat::NotYourTurn { player: &voice.mention(next) }),
            Self::OwnTurn => say(&chat::OwnTurn { roll: &voice.moves(GameKind::Goose) }),
            Self::NotIdleYet(next, wait) => {
                let seconds = &(wait.as_secs_f64().ceil() as u64);
                say(&chat::NotIdleYet { player: &voice.mention(next), seconds })
            }
            Self::Overtaken => say(&chat::Overtaken { board: &voice.any_command("board") }),
            Self::NoLastGame => say(&chat::NoLastGame),
            Self::NotInLastGame => say(&chat::NotInLastGame),
            Self::Rules(reason) => capitalised(&voice.written(|out, language| reason.write(out, language))),

            Self::OfferOpen(game) => {
                say(&chat::OfferOpen { game: &voice.name_of(*game), join: &voice.command(*game, "join") })
            }
            Self::NoOffer => {
                let offers = &voice.any_of(games().iter().map(|&game| voice.command(game, "open")));
                say(&chat::NoOffer { minutes: &OFFER_MINUTES, offers })
            }
            Self::AlreadySeated => say(&chat::AlreadySeated),
            Self::NoSeatLeft => say(&chat::NoSeatLeft),
            Self::NotTheOpener(opener) => say(&chat::NotTheOpener { player: &voice.mention(opener) }),
            Self::NobodyJoined => say(&chat::NobodyJoined),

            Self::ModeratorsOnly => say(&chat::ModeratorsOnly),
            Self::BadPrefix => say(&chat::BadPrefix),
            Self::OldButton => say(&chat::OldButton { status: &voice.any_command("status") }),
            Self::Replay => say(&chat::Replay),
            Self::DamagedGame => say(&chat::DamagedGame { endgame: &voice.any_command("endgame") }),
            Self::Store(_) => say(&chat::StoreFailed),
            Self::SlowStore => say(&chat::SlowStore { status: &voice.any_command("status") }),
        }
    }
}

/// `sentence`, and after it the `command` that was perhaps meant.
pub(super) fn suggesting(sentence: String, command: Option<&str>, voice: Voice<'_>) -> String {
    let Some(command) = command else { return sentence };
    format!("{sentence}. {}", voice.say(&chat::DidYouMean { command: &command }))
}

/// The rules' refusals begin in lower case, as suits a terminal.
fn capitalised(sentence: &str) -> String {
    let words = sentence.trim_start_matches('¿');
    let mut letters = words.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    [&sentence[..sentence.len() - words.len()], &first, letters.as_str()].concat()
}

impl From<Refusal> for ChatRefusal {
    fn from(Refusal(reason, _): Refusal) -> Self {
        match reason {
            Reason::NotYourTurn { ref on_turn, .. } if let Some(account) = on_turn.account() => {
                Self::NotYourTurn(account.clone())
            }
            _ => Self::Rules(reason),
        }
    }
}

impl From<StoreError> for ChatRefusal {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
