//! The list of a team's users, which is the only way to find one by name.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use tokio::sync::{Mutex, watch};
use tokio::time::Instant;

use super::api::{ApiError, SlackApi};
use super::user::SlackUser;

/// Slack allows about 20 pages a minute, so a list is used for a while.
const FRESH_FOR: Duration = Duration::from_secs(60);
const READ_WITHIN: Duration = Duration::from_secs(600);
/// It ends a chain of cursors that has no end.
const MOST_PAGES: usize = 250;

/// A list and when it was complete; `None` while it is being read.
type Reading = Option<Result<(Vec<SlackUser>, Instant), ApiError>>;

#[derive(Default)]
pub(super) struct UserLists {
    by_team: Mutex<HashMap<String, watch::Receiver<Reading>>>,
}

impl UserLists {
    /// Everyone who goes by `name`. The list is read on even if this is given up, so a second try finds it.
    pub(super) async fn named(
        &self,
        api: &Arc<SlackApi>,
        team: &str,
        name: &str,
    ) -> Result<Vec<SlackUser>, ApiError> {
        let mut reading = self.reading(api, team).await;
        match reading.wait_for(Option::is_some).await.as_deref() {
            Ok(Some(Ok((users, _)))) => Ok(users.iter().filter(|user| user.goes_by(name)).cloned().collect()),
            Ok(Some(Err(error))) => Err(error.clone()),
            Ok(None) | Err(_) => Err(ApiError::TooSlow),
        }
    }

    async fn reading(&self, api: &Arc<SlackApi>, team: &str) -> watch::Receiver<Reading> {
        let mut by_team = self.by_team.lock().await;
        by_team.retain(|_, reading| match &*reading.borrow() {
            None => true,
            Some(list) => list.as_ref().is_ok_and(|(_, read)| read.elapsed() < FRESH_FOR),
        });
        let begin = || {
            let (done, reading) = watch::channel(None);
            let (api, team) = (api.clone(), team.to_owned());
            tokio::spawn(async move {
                done.send_replace(Some(read(&api, &team).await.map(|users| (users, Instant::now()))));
            });
            reading
        };
        by_team.entry(team.into()).or_insert_with(begin).clone()
    }
}

#[derive(Deserialize)]
struct UserPage {
    members: Vec<SlackUser>,
    response_metadata: Option<Metadata>,
}

#[derive(Deserialize)]
struct Metadata {
    next_cursor: Option<String>,
}

async fn read(api: &SlackApi, team: &str) -> Result<Vec<SlackUser>, ApiError> {
    let deadline = Instant::now() + READ_WITHIN;
    let (mut users, mut cursor) = (Vec::new(), None::<String>);
    for _ in 0..MOST_PAGES {
        let mut query = vec![("limit", "200"), ("team_id", team)];
        query.extend(cursor.as_deref().map(|cursor| ("cursor", cursor)));
        let page: UserPage = api.call(Method::GET, "users.list", &query, deadline).await?;
        users.extend(page.members);
        cursor = page.response_metadata.and_then(|more| more.next_cursor).filter(|cursor| !cursor.is_empty());
        if cursor.is_none() {
            return Ok(users);
        }
    }
    Err(ApiError::Failed(format!("the list of users has over {MOST_PAGES} pages")))
}
