//! Commands and clicks against a store in memory, with a clock that is set by hand.

mod buttons;
mod offers;
mod skips;
mod standings;
mod typing;

use super::call::{Call, CallOrigin};
use super::dry_run::AnyMember;
use super::reply::SlackReply;
use crate::chat::audience::Audience;
use crate::chat::tests::TestChannel;

fn origin(user: &str) -> CallOrigin<'_> {
    CallOrigin { organisation: "team", channel: "general", user }
}

impl TestChannel {
    fn reply_to(&mut self, call: &Call) -> SlackReply {
        call.answer(&mut self.referee().0, &AnyMember).unwrap()
    }

    /// `line` is a user, a slash command and its text.
    fn types(&mut self, line: &str) -> SlackReply {
        let mut parts = line.splitn(3, ' ');
        let mut next = || parts.next().unwrap_or_default();
        self.reply_to(&origin(next()).command(next(), next()))
    }

    fn clicks(&mut self, user: &str, message: &SlackReply, name: &str) -> SlackReply {
        let panel = message.panel.as_ref().expect("it has buttons");
        let button = panel.rows.iter().flatten().find(|button| button.name() == name).expect(name);
        self.reply_to(&origin(user).click(&button.value(panel.revision), message.audience).unwrap())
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
