//! Twitch's side of an IRC connection.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::bots::accept;

/// A chat message, from `channel user: text`. `tags` come last, and so replace the usual ones.
pub fn message(tags: &str, line: &str) -> String {
    static IDS: AtomicU64 = AtomicU64::new(0);
    let (speaker, text) = line.split_once(": ").unwrap();
    let (channel, user) = speaker.split_once(' ').unwrap_or(("lobby", speaker));
    let id = IDS.fetch_add(1, Ordering::Relaxed);
    format!(
        "@badges=;display-name=;id=m{id};mod=0;room-id=id-{channel};user-id=id-{user};{tags} \
         :{user}!{user}@{user}.tmi.twitch.tv PRIVMSG #{channel} :{text}"
    )
}

pub struct Connection(BufReader<TcpStream>);

impl Connection {
    /// Reads the login, and returns its token too.
    pub fn accept(listener: &TcpListener) -> (Self, String) {
        let stream = accept(listener);
        stream.set_nodelay(true).unwrap();
        let mut connection = Self(BufReader::new(stream));
        assert_eq!(connection.read(), "CAP REQ :twitch.tv/tags twitch.tv/commands");
        let token = connection.read().strip_prefix("PASS oauth:").unwrap().to_owned();
        assert_eq!(connection.read(), "NICK goosebot");
        (connection, token)
    }

    /// Grants the next JOIN.
    pub fn admit(&mut self, as_moderator: bool) {
        let join = self.read();
        let channel = join.strip_prefix("JOIN ").unwrap();
        self.send(format!(":goosebot!goosebot@goosebot.tmi.twitch.tv JOIN {channel}"));
        self.send(format!("@badges=;mod={} :tmi.twitch.tv USERSTATE {channel}", u8::from(as_moderator)));
    }

    pub fn send(&mut self, line: impl AsRef<[u8]>) {
        self.0.get_mut().write_all(&[line.as_ref(), b"\r\n"].concat()).unwrap();
    }

    #[track_caller]
    pub fn read(&mut self) -> String {
        let mut line = String::new();
        self.0.read_line(&mut line).unwrap();
        line.strip_suffix("\r\n").expect("a whole line").to_owned()
    }

    /// `line` is `user: text` for `#lobby`, or `channel user: text`.
    pub fn say(&mut self, line: &str) {
        self.send(message("", line));
    }

    /// The bot's next message, as `#channel :text`, after checking that Twitch would take it as chat.
    #[track_caller]
    pub fn hear(&mut self) -> String {
        let line = self.read();
        let said = line.strip_prefix("PRIVMSG ").unwrap_or_else(|| panic!("not a message: {line}"));
        let text = said.split_once(" :").unwrap().1;
        assert!(
            text.chars().count() <= 500 && !text.starts_with(['/', '.']) && !text.contains(char::is_control)
        );
        said.to_owned()
    }

    /// Expects `part` in the bot's next message.
    #[track_caller]
    pub fn hears(&mut self, part: &str) -> String {
        let said = self.hear();
        assert!(said.contains(part), "{part:?} is not in {said:?}");
        said
    }

    #[track_caller]
    pub fn answers(&mut self, line: &str, part: &str) -> String {
        self.say(line);
        self.hears(part)
    }

    /// Shows that nothing sent to `#lobby` so far is still to be answered: the bot takes commands in order.
    #[track_caller]
    pub fn is_quiet(&mut self) {
        self.answers("witness: #help", "@witness Games: ");
    }
}
