//! A bot without its service: reads lines such as `general alice: /ttt @bob`, and gives the answers.

use std::error::Error;
use std::io::{self, Read};
use std::time::Duration;

use super::BotOptions;
use super::audience::Audience;
use super::clock::Timestamp;
use super::referee::Referee;
use super::store::{ChannelKey, MemoryStore};
use crate::text::{Lines, MAX_LINE_BYTES, is_blank, printable, words};

/// One line of the input. The channel and the user are in lower case.
pub(super) struct InputLine<'a> {
    pub(super) channel: String,
    pub(super) user: String,
    pub(super) text: &'a str,
}

/// A service's answers to one line, or what is wrong with the line.
pub(super) type Answers = Result<Vec<(Audience, String)>, Box<dyn Error>>;

/// A service's bot, with whatever it remembers besides the games.
pub(super) type OfflineBot = Box<dyn FnMut(&mut Referee<'_>, &InputLine<'_>) -> Answers>;

/// A service that can be tried without an account.
#[derive(Clone, Copy)]
pub(crate) struct DryRun {
    /// A line that starts a game.
    pub(crate) example: &'static str,
    pub(super) start: fn() -> OfflineBot,
}

/// What to print for one line: each answer that it gets, or why it cannot be read.
pub(crate) type Printout = Result<Vec<String>, Box<dyn Error>>;

impl DryRun {
    /// The outcome of each line of `input`, as it arrives. The games are kept in memory.
    pub(crate) fn run<'a>(
        self,
        options: BotOptions,
        input: impl Read + 'a,
    ) -> impl Iterator<Item = io::Result<Printout>> + 'a {
        let mut session = Session {
            example: self.example,
            bot: (self.start)(),
            store: MemoryStore::default(),
            options,
            waited: Duration::ZERO,
        };
        let mut lines = Lines::new(input, MAX_LINE_BYTES);
        std::iter::from_fn(move || {
            Some(lines.next(|| ()).transpose()?.map(|line| session.printout_of(line?)))
        })
    }
}

struct Session {
    example: &'static str,
    bot: OfflineBot,
    store: MemoryStore,
    options: BotOptions,
    /// How far `wait` has moved the clock on.
    waited: Duration,
}

impl Session {
    fn printout_of(&mut self, line: &str) -> Printout {
        if let Some(pause) = read_wait(line) {
            self.waited = self.waited.saturating_add(pause);
            return Ok(Vec::new());
        }
        if matches!(words(line).next(), None | Some("#")) {
            return Ok(Vec::new());
        }
        let said = read(line).ok_or_else(|| {
            format!("expected a channel, a user, a colon and the text, such as `{}`", self.example)
        })?;
        let printed = |(audience, text): (Audience, String)| {
            let heading = match audience {
                Audience::Channel => format!("#{}, to everyone:", said.channel),
                Audience::ChannelInPlace => format!("#{}, redrawn:", said.channel),
                Audience::Caller => format!("#{}, only to {}:", said.channel, said.user),
            };
            let lines: Vec<_> = text.lines().map(printable).collect();
            format!("{} {}", printable(&heading), lines.join("\n    "))
        };
        let now = Timestamp::now().after(self.waited);
        let mut referee = Referee::of(&mut self.store, ChannelKey(said.channel.clone()), self.options, now)?;
        Ok((self.bot)(&mut referee, &said)?.into_iter().map(printed).collect())
    }
}

/// Reads `wait SECONDS`.
fn read_wait(line: &str) -> Option<Duration> {
    let ["wait", seconds] = words(line).collect::<Vec<_>>()[..] else { return None };
    seconds.parse().ok().map(Duration::from_secs)
}

fn read(line: &str) -> Option<InputLine<'_>> {
    let (speaker, text) = line.split_once(':')?;
    let words: Vec<_> = words(speaker).collect();
    let [channel, user] = words[..] else { return None };
    let name =
        |word: &str, sign| Some(word.trim_start_matches(sign).to_lowercase()).filter(|name| !name.is_empty());
    Some(InputLine {
        channel: name(channel, '#')?,
        user: name(user, '@')?,
        text: text.trim_matches(is_blank),
    })
}
