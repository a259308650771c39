//! A user as Slack's API describes one.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::chat::slack::command::SLACKBOT;
use crate::text::{fold_word, name_key};

/// Slack may leave out any field, or make it null.
#[derive(Clone, Deserialize)]
pub(super) struct SlackUser {
    pub(super) id: String,
    name: Option<String>,
    team_id: Option<String>,
    deleted: Option<bool>,
    pub(super) is_bot: Option<bool>,
    is_stranger: Option<bool>,
    /// Invited, but has not joined.
    is_invited_user: Option<bool>,
    profile: Option<Profile>,
    enterprise_user: Option<EnterpriseUser>,
}

#[derive(Clone, Deserialize)]
struct Profile {
    display_name: Option<String>,
    real_name: Option<String>,
    api_app_id: Option<String>,
}

#[derive(Clone, Deserialize)]
struct EnterpriseUser {
    enterprise_id: Option<String>,
    teams: Option<Vec<String>>,
}

impl SlackUser {
    /// All that they go by, ready to be compared.
    pub(super) fn names(&self) -> BTreeSet<String> {
        let shown = self.profile.iter().flat_map(|profile| [&profile.display_name, &profile.real_name]);
        shown.chain([&self.name]).flatten().map(|name| name_key(&fold_word(name).to_lowercase())).collect()
    }

    pub(super) fn is_member_of(&self, team: &str) -> bool {
        let other_teams = self
            .enterprise_user
            .iter()
            .flat_map(|user| user.teams.iter().flatten().chain(&user.enterprise_id));
        ![self.deleted, self.is_bot, self.is_stranger, self.is_invited_user].contains(&Some(true))
            && self.id != SLACKBOT
            && self.team_id.iter().chain(other_teams).any(|own| own == team)
    }

    pub(super) fn is_bot_of(&self, app: Option<&str>) -> bool {
        let own = self.profile.as_ref().and_then(|profile| profile.api_app_id.as_deref());
        self.is_bot == Some(true) && app.is_some() && own == app
    }
}
