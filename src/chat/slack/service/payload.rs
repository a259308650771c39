//! What Slack sends for a slash command and for a click.

use serde::Deserialize;

use super::members::Workspace;
use crate::chat::audience::Audience;
use crate::chat::slack::call::{Call, CallOrigin};

/// It comes as a form or as JSON.
#[derive(Deserialize)]
pub(super) struct SlashCommand {
    command: String,
    text: Option<String>,
    user_id: String,
    channel_id: String,
    team_id: String,
    enterprise_id: Option<String>,
    api_app_id: Option<String>,
}

impl SlashCommand {
    pub(super) fn call(&self) -> (Call, Workspace<'_>) {
        // In an Enterprise Grid one channel can arrive under several teams.
        let organisation = self.enterprise_id.as_ref().filter(|id| !id.is_empty()).unwrap_or(&self.team_id);
        let origin = CallOrigin { organisation, channel: &self.channel_id, user: &self.user_id };
        let call = origin.command(&self.command, self.text.as_deref().unwrap_or_default());
        (call, Workspace { team: &self.team_id, app: self.api_app_id.as_deref() })
    }
}

/// Any use of an app's messages, of which this bot knows only a click on a button.
#[derive(Deserialize)]
pub(super) struct Interaction {
    #[serde(rename = "type")]
    kind: String,
    user: Identified,
    channel: Option<Identified>,
    /// An app that is installed for a whole organisation gets none.
    team: Option<Identified>,
    enterprise: Option<Identified>,
    api_app_id: Option<String>,
    container: Option<Container>,
    #[serde(default)]
    actions: Vec<BlockAction>,
    /// It lets whoever has it post, so it is not logged.
    pub(super) response_url: Option<String>,
}

#[derive(Deserialize)]
struct Identified {
    id: String,
}

/// The message in which something was used.
#[derive(Deserialize)]
struct Container {
    is_ephemeral: Option<bool>,
}

#[derive(Deserialize)]
struct BlockAction {
    value: Option<String>,
}

impl Interaction {
    /// `None` unless it is a click on one of this bot's buttons in a channel.
    pub(super) fn call(&self) -> Option<(Call, Workspace<'_>)> {
        if self.kind != "block_actions" {
            return None;
        }
        let value = self.actions.first()?.value.as_deref()?;
        let team = self.team.as_ref();
        let enterprise = self.enterprise.as_ref();
        let origin = CallOrigin {
            organisation: &enterprise.or(team)?.id,
            channel: &self.channel.as_ref()?.id,
            user: &self.user.id,
        };
        let is_private = self.container.as_ref().is_some_and(|message| message.is_ephemeral == Some(true));
        let seen_by = if is_private { Audience::Caller } else { Audience::Channel };
        Some((
            origin.click(value, seen_by)?,
            Workspace { team: &team.or(enterprise)?.id, app: self.api_app_id.as_deref() },
        ))
    }
}
