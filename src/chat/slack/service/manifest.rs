//! The description of the app that an admin pastes into Slack.

use serde_json::json;

use super::http::COMMANDS_PATH;
use crate::chat::BOT_NAME;
use crate::chat::service::{BaseUrl, Fatal};

/// The manifest for Socket Mode, or for HTTP at `public_url`.
pub(crate) fn manifest(public_url: Option<&BaseUrl>) -> Result<String, Fatal> {
    let url = public_url.map(|base| {
        let whole = base.with("");
        let whole = whole.trim_end_matches('/');
        if whole.ends_with(COMMANDS_PATH) { whole.to_owned() } else { base.with(COMMANDS_PATH) }
    });
    if url.as_ref().is_some_and(|url| !url.starts_with("https://")) {
        return Err(Fatal::Setup(
            "--public-url must begin with https://, since Slack calls nothing else".into(),
        ));
    }
    let command = |name, description, usage| {
        let mut command = json!({ "command": name, "description": description, "usage_hint": usage, "should_escape": true });
        if let Some(url) = &url {
            command["url"] = json!(url);
        }
        command
    };
    let manifest = json!({
        "display_information": {
            "name": "Goose Game",
            "description": "Tic-tac-toe and the Game of the Goose, one game per channel",
        },
        "features": {
            "bot_user": { "display_name": BOT_NAME },
            "slash_commands": [
                command("/ttt", "Play tic-tac-toe", "@name | 1 to 9 | status | leave | endgame | help"),
                command("/goose", "Play the Game of the Goose", "@name ... | roll | board | status | leave | endgame | help"),
            ],
        },
        "oauth_config": { "scopes": { "bot": ["commands", "users:read"] } },
        "settings": { "socket_mode_enabled": url.is_none() },
    });
    Ok(format!("{manifest:#}\n"))
}
