//! Who is in the team, according to Slack.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use tokio::sync::OnceCell;
use tokio::time::{Instant, timeout_at};
use tracing::{error, info, warn};

use super::api::{ApiError, SlackApi};
use super::cache::Cache;
use super::payload::Origin;
use super::user::SlackUser;
use super::user_list::UserList;
use crate::chat::people::{Invitee, Lookup, Opponent};
use crate::chat::refusal::ChatRefusal;
use crate::chat::slack::command::not_in_team;
use crate::chat::slack::markup::quoted;
use crate::gameplay::Account;

const FIRST_CALL_WITHIN: Duration = Duration::from_secs(10);

/// The bot's own account.
#[derive(Deserialize)]
struct BotIdentity {
    user_id: String,
}

pub(super) struct Members {
    api: Arc<SlackApi>,
    identity: Arc<OnceCell<BotIdentity>>,
    /// By team.
    user_lists: Mutex<HashMap<String, Arc<Cache<UserList>>>>,
}

impl Members {
    /// Tries the token in the background, so that a bad one is logged at once, while running games can go on.
    pub(super) fn new(api: SlackApi) -> Self {
        let members = Self { api: Arc::new(api), identity: Arc::default(), user_lists: Mutex::default() };
        let api = members.api.clone();
        let identity = members.identity.clone();
        tokio::spawn(async move {
            match identify(&api, &identity, Instant::now() + FIRST_CALL_WITHIN).await {
                Ok(id) => info!("signed in as {id}"),
                Err(cause) => log_failure("check SLACK_BOT_TOKEN", &cause),
            }
        });
        members
    }

    pub(super) async fn find(&self, invitee: Invitee, origin: &Origin, deadline: Instant) -> Lookup {
        let users = match &invitee {
            Invitee::Computer => return Ok(Opponent::Computer),
            Invitee::Id(id) if self.identity.get().is_some_and(|bot| bot.user_id == *id) => {
                return Ok(Opponent::Computer);
            }
            Invitee::Id(id) => self.with_id(id, deadline).await,
            Invitee::Name(name) | Invitee::Word(name) => self.named(name, &origin.team, deadline).await,
        };
        let users = users.map_err(|cause| {
            log_failure("look a user up", &cause);
            ChatRefusal::LookupFailed("Slack")
        })?;
        let mut members = users.iter().filter(|user| user.is_member_of(&origin.team));
        match (members.next(), members.next()) {
            (Some(_), Some(_)) => Err(ChatRefusal::SeveralPeople(quoted(invitee.name()))),
            (Some(member), _) => Ok(Opponent::Person(Account::known_as(&member.id))),
            (None, _) if self.includes_this_bot(&users, origin, deadline).await => Ok(Opponent::Computer),
            (None, _) => Err(not_in_team(&invitee)),
        }
    }

    async fn named(&self, name: &str, team: &str, deadline: Instant) -> Result<Vec<SlackUser>, ApiError> {
        let cache = self
            .user_lists
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(team.into())
            .or_default()
            .clone();
        let api = self.api.clone();
        let team = team.to_owned();
        let read = async move { UserList::read(&api, &team).await };
        Ok(cache.get(read, Instant::now(), deadline).await?.named(name))
    }

    async fn with_id(&self, id: &str, deadline: Instant) -> Result<Vec<SlackUser>, ApiError> {
        #[derive(Deserialize)]
        struct Info {
            user: SlackUser,
        }
        match self.api.call(Method::GET, "users.info", &[("user", id)], deadline).await {
            Ok(Info { user }) => Ok(vec![user]),
            Err(ApiError::Refused(code)) if code == "user_not_found" || code == "user_not_visible" => {
                Ok(Vec::new())
            }
            Err(other) => Err(other),
        }
    }

    async fn includes_this_bot(&self, users: &[SlackUser], origin: &Origin, deadline: Instant) -> bool {
        if users.iter().any(|user| user.is_bot_of(origin.app.as_deref())) {
            return true;
        }
        users.iter().any(|user| user.is_bot == Some(true))
            && (identify(&self.api, &self.identity, deadline).await)
                .is_ok_and(|id| users.iter().any(|user| user.id == id))
    }
}

/// The bot's user id, which is asked for until Slack has given it once.
async fn identify<'a>(
    api: &SlackApi,
    known: &'a OnceCell<BotIdentity>,
    deadline: Instant,
) -> Result<&'a str, ApiError> {
    let identity = known.get_or_try_init(|| api.call(Method::POST, "auth.test", &[], deadline));
    Ok(&timeout_at(deadline, identity).await.unwrap_or(Err(ApiError::TooSlow))?.user_id)
}

fn log_failure(task: &str, cause: &ApiError) {
    if cause.condemns_token() {
        error!(
            "cannot {task}: {cause}. SLACK_BOT_TOKEN must be the installed app's bot token, with users:read"
        );
    } else {
        warn!("cannot {task}: {cause}");
    }
}
