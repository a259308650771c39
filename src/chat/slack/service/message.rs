//! A reply as the JSON that Slack takes.

use serde_json::{Value, json};

use crate::chat::audience::Audience;
use crate::chat::slack::button::Button;
use crate::chat::slack::panel::Panel;
use crate::chat::slack::reply::SlackReply;
use crate::chat::store::Revision;

impl SlackReply {
    /// The answer to a slash command.
    pub(super) fn to_message(&self) -> Value {
        let response_type = match self.audience {
            Audience::Channel | Audience::ChannelInPlace => "in_channel",
            Audience::Caller => "ephemeral",
        };
        let mut message = json!({ "response_type": response_type, "text": self.text });
        if let Some(panel) = &self.panel {
            message["blocks"] = blocks(panel).into();
        }
        message
    }

    /// The answer to a click. Unless told otherwise, Slack would put even a refusal in the board's place.
    pub(super) fn to_response(&self) -> Value {
        let mut message = self.to_message();
        message["replace_original"] = (self.audience == Audience::ChannelInPlace).into();
        message
    }
}

/// They have no `block_id`, so Slack gives them the fresh ones that it wants after each update.
fn blocks(panel: &Panel) -> Vec<Value> {
    // Without `verbatim`, a bare @here in a section would notify the channel.
    let section =
        |text| json!({ "type": "section", "text": { "type": "mrkdwn", "text": text, "verbatim": true } });
    let actions = |row: &Vec<Button>| {
        // Inside `json!` they would be copied.
        let mut actions = json!({ "type": "actions" });
        actions["elements"] = row.iter().map(|&button| element(button, panel.revision)).collect();
        actions
    };
    panel.sections.iter().map(section).chain(panel.rows.iter().map(actions)).collect()
}

fn element(button: Button, revision: Revision) -> Value {
    let mut element = json!({
        "type": "button",
        "text": { "type": "plain_text", "text": button.label() },
        "action_id": button.name(),
        "value": button.value(revision),
    });
    match button {
        Button::Roll | Button::Join => element["style"] = "primary".into(),
        Button::Field(field, mark) => {
            element["accessibility_label"] =
                format!("Field {field}: {}", mark.map_or("free", |mark| mark.letter())).into();
        }
        Button::Start | Button::Rematch => {}
    }
    element
}
