//! Carries out a slash command or a click.

use std::time::Duration;

use super::button::read_value;
use super::command;
use super::markup::{quoted, voice};
use super::reply::SlackReply;
use crate::chat::audience::Audience;
use crate::chat::findings::{Findings, Halt};
use crate::chat::reading::Reading;
use crate::chat::referee::Referee;
use crate::chat::refusal::ChatRefusal;
use crate::chat::report::ChatReport;
use crate::chat::request::Request;
use crate::chat::store::Revision;
use crate::gameplay::Account;
use crate::text::Language;
use crate::words::messages::chat;

/// A redrawn message notifies nobody, so after a longer pause than this a click posts a new one.
const REDRAWN_WITHIN: Duration = Duration::from_secs(120);

/// A slash command or a click, understood, with who gave it.
#[derive(Clone)]
pub(super) struct Call {
    pub(super) caller: Account,
    pub(super) reading: Reading,
    click: Option<Click>,
}

#[derive(Clone, Copy)]
struct Click {
    /// What its button was drawn for.
    revision: Revision,
    /// Who sees the message that has the button.
    seen_by: Audience,
}

impl Call {
    pub(super) fn command(user: &str, command: &str, text: &str) -> Self {
        Self { caller: Account::known_as(user), reading: command::read(command, text), click: None }
    }

    /// A click in a message that is `seen_by` the channel or the caller. `None` if no button of this bot has
    /// that `value`.
    pub(super) fn click(user: &str, value: &str, seen_by: Audience) -> Option<Self> {
        let (revision, request) = read_value(value)?;
        let reading = Reading::new(Ok((request, &[])));
        Some(Self { caller: Account::known_as(user), reading, click: Some(Click { revision, seen_by }) })
    }

    pub(super) fn answer(&self, referee: &mut Referee<'_>, findings: &Findings) -> Result<SlackReply, Halt> {
        let request = self.reading.request.clone()?;
        if self.click.is_some_and(|click| click.revision != referee.record.revision) {
            return Err(ChatRefusal::OldButton.into());
        }
        let pause = referee.now.since(referee.record.revised);
        let report = referee.decide(&self.caller, &request, findings)?;
        let voice = voice(referee.options.language);
        let mut reply =
            SlackReply::reporting(&report, request == Request::Board, referee.record.revision, voice);
        // A private message stays private when it is redrawn, and the channel has to see the change.
        let can_redraw = self.click.is_some_and(|click| click.seen_by != Audience::Caller);
        // A seat that is taken puts nobody on turn, so there is nobody to notify.
        let needs_to_notify = pause > REDRAWN_WITHIN && !matches!(report, ChatReport::Offer(..));
        if can_redraw && !needs_to_notify {
            reply.audience = Audience::ChannelInPlace;
        }
        if !self.reading.ignored.is_empty() {
            reply.add_note(
                &voice.say(&chat::IgnoredWords { words: &quoted(&self.reading.ignored.join(" ")) }),
            );
        }
        Ok(reply)
    }

    pub(super) fn refused(&self, refusal: &ChatRefusal, language: Language) -> SlackReply {
        SlackReply::to_caller(self.reading.refused(refusal, voice(language)))
    }
}
