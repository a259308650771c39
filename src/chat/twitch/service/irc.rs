//! What the lines from Twitch's IRC server mean to the bot.

use std::time::Duration;

use twitch_irc::message::{IRCMessage, IRCPrefix};

use crate::chat::twitch::command::TwitchCommand;
use crate::chat::twitch::login::Login;
use crate::chat::twitch::room::ReceivedCommand;
use crate::gameplay::Account;
use crate::text::printable;

pub(super) enum Incoming {
    Ping(String),
    Welcome,
    LoginFailed(String),
    Reconnect,
    In(Login, ChannelEvent),
}

pub(super) enum ChannelEvent {
    Joined,
    /// The bot has been put out, as by a ban.
    Parted,
    /// Whether the bot is the broadcaster, a moderator or a VIP.
    Privileged(bool),
    SlowMode(Duration),
    /// `is_passing` if the bot's last message was refused and could get through later.
    Notice {
        text: String,
        is_passing: bool,
    },
    Command {
        id: Option<String>,
        received: Box<ReceivedCommand>,
    },
}

struct IrcLine(IRCMessage);

/// `None` for a line that is malformed or of no concern to `bot`.
pub(super) fn read(line: &str, bot: &Login) -> Option<Incoming> {
    let message = IrcLine(IRCMessage::parse(line).ok()?);
    let event = match message.0.command.as_str() {
        "PING" => return Some(Incoming::Ping(message.parameter(0).into())),
        "001" => return Some(Incoming::Welcome),
        "RECONNECT" => return Some(Incoming::Reconnect),
        "NOTICE" if message.parameter(0) == "*" => {
            let text = message.parameter(1);
            let is_about_login =
                ["auth", "login", "nick"].iter().any(|word| text.to_lowercase().contains(word));
            return is_about_login.then(|| Incoming::LoginFailed(printable(text).into()));
        }
        "NOTICE" => ChannelEvent::Notice {
            text: printable(message.parameter(1)).into(),
            is_passing: matches!(
                message.tag("msg-id"),
                Some("msg_duplicate" | "msg_ratelimit" | "msg_slowmode")
            ),
        },
        "JOIN" if message.sender()? == *bot => ChannelEvent::Joined,
        "PART" if message.sender()? == *bot => ChannelEvent::Parted,
        "USERSTATE" => ChannelEvent::Privileged(message.is_from_moderator() || message.has_badge("vip")),
        "ROOMSTATE" => {
            ChannelEvent::SlowMode(Duration::from_secs(message.tag("slow")?.parse::<u16>().ok()?.into()))
        }
        "PRIVMSG" => ChannelEvent::Command {
            id: message.tag("id").map(str::to_owned),
            received: Box::new(message.received()?),
        },
        _ => return None,
    };
    Some(Incoming::In(message.parameter(0).strip_prefix('#')?.parse().ok()?, event))
}

impl IrcLine {
    fn parameter(&self, index: usize) -> &str {
        self.0.params.get(index).map_or("", String::as_str)
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.0.tags.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    fn sender(&self) -> Option<Login> {
        let Some(IRCPrefix::Full { nick, .. }) = &self.0.prefix else { return None };
        nick.parse().ok()
    }

    fn has_badge(&self, name: &str) -> bool {
        self.tag("badges")
            .is_some_and(|badges| badges.split(',').any(|badge| badge.split('/').next() == Some(name)))
    }

    fn is_from_moderator(&self) -> bool {
        self.tag("mod") == Some("1")
            || ["moderator", "lead_moderator", "broadcaster"].iter().any(|badge| self.has_badge(badge))
            || self.tag("user-id").is_some_and(|user| self.tag("room-id") == Some(user))
    }

    fn received(&self) -> Option<ReceivedCommand> {
        let is_foreign_copy =
            self.tag("source-room-id").is_some_and(|source| self.tag("room-id") != Some(source));
        if is_foreign_copy {
            return None;
        }
        let mut text = self.parameter(1);
        if self.tag("reply-parent-msg-id").is_some() && text.starts_with('@') {
            text = text.split_once(' ')?.1;
        }
        let command = TwitchCommand::read(text)?;
        let caller = Account { id: self.tag("user-id")?.into(), handle: self.sender()?.to_string() };
        Some(ReceivedCommand { caller, is_moderator: self.is_from_moderator(), command })
    }
}
