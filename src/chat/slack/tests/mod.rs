//! Commands and clicks against a store in memory, with a clock that is set by hand.

mod buttons;
mod offers;
mod skips;
mod standings;
mod typing;

use super::call::Call;
use super::dry_run::reply_to;
use super::reply::SlackReply;
use crate::chat::audience::Audience;
use crate::chat::tests::TestChannel;

impl TestChannel {
    /// `line` is a user, a slash command and its text.
    fn types(&mut self, line: &str) -> SlackReply {
        let mut parts = line.splitn(3, ' ');
        let mut next = || parts.next().unwrap_or_default();
        reply_to(&Call::command(next(), next(), next()), &mut self.referee())
    }

    fn clicks(&mut self, user: &str, message: &SlackReply, name: &str) -> SlackReply {
        let panel = message.panel.as_ref().expect("it has buttons");
        let button = panel.rows.iter().flatten().find(|button| button.name == name).expect(name);
        reply_to(
            &Call::click(user, &button.value(panel.revision), message.audience).unwrap(),
            &mut self.referee(),
        )
    }

    #[track_caller]
    fn shows(&mut self, line: &str, part: &str) -> SlackReply {
        self.types(line).expect(Audience::Channel, part)
    }

    #[track_caller]
    fn whispers(&mut self, line: &str, part: &str) -> SlackReply {
        self.types(line).expect(Audience::Caller, part)
    }

    /// Each of the `lines` must be accepted.
    #[track_caller]
    fn plays(&mut self, lines: &str) {
        for line in lines.split("; ") {
            self.shows(line, "");
        }
    }
}

impl SlackReply {
    #[track_caller]
    fn expect(self, audience: Audience, part: &str) -> Self {
        assert!(self.audience == audience && self.text.contains(part), "{self:?}");
        self
    }

    fn on_turn(&self) -> Option<&str> {
        Some(self.text.strip_suffix(">'s turn")?.rsplit_once("<@")?.1)
    }
}
