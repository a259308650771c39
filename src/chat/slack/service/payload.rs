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
}

impl Origin {
    /// In an Enterprise Grid one channel can arrive under several teams.
    fn new(enterprise: Option<&str>, team: &str, channel: &str, app: Option<String>) -> Self {
        let organisation = enterprise.filter(|id| !id.is_empty()).unwrap_or(team);
        Self { channel: ChannelKey(format!("slack/{organisation}/{channel}")), team: team.into(), app }
    }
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
}

impl SlashCommand {
    pub(super) fn call(&self) -> (Call, Origin) {
        let call = Call::command(&self.user_id, &self.command, self.text.as_deref().unwrap_or_default());
        (
            call,
            Origin::new(
                self.enterprise_id.as_deref(),
                &self.team_id,
                &self.channel_id,
                self.api_app_id.clone(),
            ),
        )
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
    pub(super) fn call(&self) -> Option<(Call, Origin)> {
        if self.kind != "block_actions" {
            return None;
        }
        let value = self.actions.first()?.value.as_deref()?;
        let enterprise = self.enterprise.as_ref().map(|enterprise| &*enterprise.id);
        let team = self.team.as_ref().map(|team| &*team.id).or(enterprise)?;
        let origin = Origin::new(enterprise, team, &self.channel.as_ref()?.id, self.api_app_id.clone());
        let is_private = self.container.as_ref().is_some_and(|message| message.is_ephemeral == Some(true));
        let seen_by = if is_private { Audience::Caller } else { Audience::Channel };
        Some((Call::click(&self.user.id, value, seen_by)?, origin))
    }
}
