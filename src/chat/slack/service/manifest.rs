//! The description of the app that an admin pastes into Slack.

use serde_json::json;

use super::http::{COMMANDS_PATH, INTERACTIONS_PATH};
use crate::chat::BOT_NAME;
use crate::chat::lineup::{games, word_of};
use crate::chat::service::{BaseUrl, Fatal};
use crate::command::{Family, GameKind};
use crate::text::Language;
use crate::words::messages::chat;

/// The manifest for Socket Mode, or for HTTP at `public_url`.
pub(crate) fn manifest(public_url: Option<&BaseUrl>, language: Language) -> Result<String, Fatal> {
    // People also give the whole address of the commands.
    let base = public_url.map(|base| {
        let whole = base.with("");
        whole.strip_suffix(&format!("{COMMANDS_PATH}/")).unwrap_or(&whole).to_owned()
    });
    if base.as_ref().is_some_and(|base| !base.starts_with("https://")) {
        return Err(Fatal::Setup(
            "--public-url must begin with https://, since Slack calls nothing else".into(),
        ));
    }
    let command = |game: GameKind| {
        let own = match game.family() {
            Family::Grid(rules) => format!("open | easy | medium | hard | 1-{}", rules.highest_move()),
            Family::Race => "open | roll | skip | board".into(),
        };
        let mut command = json!({
            "command": format!("/{}", word_of(game)),
            "description": language.text(&game),
            "usage_hint": format!("{} | {own} | rematch | top | help", language.text(&chat::SomeName)),
            "should_escape": true,
        });
        if let Some(base) = &base {
            command["url"] = json!(format!("{base}{COMMANDS_PATH}"));
        }
        command
    };
    let mut interactivity = json!({ "is_enabled": true });
    if let Some(base) = &base {
        interactivity["request_url"] = json!(format!("{base}{INTERACTIONS_PATH}"));
    }
    let manifest = json!({
        "display_information": {
            "name": "Goose Game",
            "description": language.text(&chat::AppDescription),
        },
        "features": {
            "bot_user": { "display_name": BOT_NAME },
            "slash_commands": Vec::from_iter(games().into_iter().map(command)),
        },
        "oauth_config": { "scopes": { "bot": ["commands", "users:read"] } },
        "settings": { "socket_mode_enabled": base.is_none(), "interactivity": interactivity },
    });
    Ok(format!("{manifest:#}\n"))
}
