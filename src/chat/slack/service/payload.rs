//! What Slack sends for a slash command and for a click.

use serde::Deserialize;

use crate::chat::audience::Audience;
use crate::chat::slack::call::Call;
use crate::chat::store::ChannelKey;

/// Where a call comes from.
pub(super) struct Origin {
    pub(super) channel: ChannelKey,
    /// The organisation's id, for a click in an app that is installed for all of it.
    pub(super) team: String,
    /// This bot's app.
    pub(super) app: Option<String>,
    /// It lets whoever has it post, so it is not logged. It may be empty.
    pub(super) response_url: String,
}

/// In an Enterprise Grid one channel can arrive under several teams.
fn channel_key(enterprise: Option<&str>, team: &str, channel: &str) -> ChannelKey {
    ChannelKey(format!("slack/{}/{channel}", enterprise.filter(|id| !id.is_empty()).unwrap_or(team)))
}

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
    response_url: Option<String>,
}

impl SlashCommand {
    pub(super) fn call(&self) -> (Call, Origin) {
        let call = Call::command(&self.user_id, &self.command, self.text.as_deref().unwrap_or_default());
        let origin = Origin {
            channel: channel_key(self.enterprise_id.as_deref(), &self.team_id, &self.channel_id),
            team: self.team_id.clone(),
            app: self.api_app_id.clone(),
            response_url: self.response_url.clone().unwrap_or_default(),
        };
        (call, origin)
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
    response_url: Option<String>,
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
    pub(super) fn call(&self) -> Option<(Call, Origin)> {
        if self.kind != "block_actions" {
            return None;
        }
        let value = self.actions.first()?.value.as_deref()?;
        let enterprise = self.enterprise.as_ref().map(|enterprise| &*enterprise.id);
        let team = self.team.as_ref().map(|team| &*team.id).or(enterprise)?;
        let origin = Origin {
            channel: channel_key(enterprise, team, &self.channel.as_ref()?.id),
            team: team.into(),
            app: self.api_app_id.clone(),
            response_url: self.response_url.clone().unwrap_or_default(),
        };
        let is_private = self.container.as_ref().is_some_and(|message| message.is_ephemeral == Some(true));
        let seen_by = if is_private { Audience::Caller } else { Audience::Channel };
        Some((Call::click(&self.user.id, value, seen_by)?, origin))
    }
}
