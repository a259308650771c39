//! The list of a team's users, which is the only way to find one by name.

use std::collections::HashMap;
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use tokio::time::Instant;

use super::api::{ApiError, SlackApi};
use super::user::SlackUser;
use crate::text::name_key;

/// Each page has its own time, which is enough to wait out the rate limit more than once.
const PAGE_WITHIN: Duration = Duration::from_secs(300);
/// Room for 50,000 users even if the pages come half full. It ends a chain of cursors that has no end.
const MOST_PAGES: usize = 500;

#[derive(Default)]
pub(super) struct UserList {
    users: Vec<SlackUser>,
    /// For the key of each name, the places in `users` of those who go by it.
    by_name: HashMap<String, Vec<usize>>,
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

impl UserList {
    pub(super) async fn read(api: &SlackApi, team: &str) -> Result<Self, ApiError> {
        let mut list = Self::default();
        let mut cursor = None::<String>;
        for _ in 0..MOST_PAGES {
            let mut query = vec![("limit", "200"), ("team_id", team)];
            query.extend(cursor.as_deref().map(|cursor| ("cursor", cursor)));
            let page: UserPage =
                api.call(Method::GET, "users.list", &query, Instant::now() + PAGE_WITHIN).await?;
            page.members.into_iter().for_each(|user| list.add(user));
            cursor =
                page.response_metadata.and_then(|more| more.next_cursor).filter(|cursor| !cursor.is_empty());
            if cursor.is_none() {
                return Ok(list);
            }
        }
        Err(ApiError::Failed(format!("the list of users has over {MOST_PAGES} pages")))
    }

    fn add(&mut self, user: SlackUser) {
        for name in user.names() {
            self.by_name.entry(name).or_default().push(self.users.len());
        }
        self.users.push(user);
    }

    /// Everyone who goes by `name`.
    pub(super) fn named(&self, name: &str) -> Vec<SlackUser> {
        self.by_name
            .get(&name_key(name))
            .into_iter()
            .flatten()
            .map(|&place| self.users[place].clone())
            .collect()
    }
}
