//! A reply as the JSON that Slack takes.

use serde::Serialize;

use crate::chat::audience::Audience;
use crate::chat::slack::button::Button;
use crate::chat::slack::reply::{Panel, SlackReply};
use crate::chat::store::Revision;

#[derive(Serialize)]
pub(super) struct Message<'a> {
    response_type: &'static str,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocks: Option<Vec<Block<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replace_original: Option<bool>,
}

/// It has no `block_id`, so Slack gives it the fresh one that it wants after each update.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Block<'a> {
    Section { text: Markup<'a> },
    Actions { elements: Vec<Element<'a>> },
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "mrkdwn")]
struct Markup<'a> {
    text: &'a str,
    /// Without it, a bare @here would notify the channel.
    verbatim: bool,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "plain_text")]
struct Label<'a> {
    text: &'a str,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "button")]
struct Element<'a> {
    text: Label<'a>,
    action_id: &'a str,
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    style: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accessibility_label: Option<&'a str>,
}

impl Message<'_> {
    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a message has only what JSON can hold")
    }
}

impl SlackReply {
    /// The answer to a slash command.
    pub(super) fn to_message(&self) -> Message<'_> {
        let response_type = match self.audience {
            Audience::Channel | Audience::ChannelInPlace => "in_channel",
            Audience::Caller => "ephemeral",
        };
        Message {
            response_type,
            text: &self.text,
            blocks: self.panel.as_ref().map(blocks),
            replace_original: None,
        }
    }

    /// The answer to a click. Unless told otherwise, Slack would put even a refusal in the board's place.
    pub(super) fn to_response(&self) -> Message<'_> {
        Message { replace_original: Some(self.audience == Audience::ChannelInPlace), ..self.to_message() }
    }
}

fn blocks(panel: &Panel) -> Vec<Block<'_>> {
    let sections = panel.sections.iter().map(|text| Block::Section { text: Markup { text, verbatim: true } });
    let rows = panel.rows.iter().map(|row| Block::Actions {
        elements: row.iter().map(|button| element(button, panel.revision)).collect(),
    });
    sections.chain(rows).collect()
}

fn element(button: &Button, revision: Revision) -> Element<'_> {
    Element {
        text: Label { text: &button.label },
        action_id: &button.name,
        value: button.value(revision),
        style: matches!(&*button.name, "roll" | "join").then_some("primary"),
        accessibility_label: button.description.as_deref(),
    }
}
