//! Flags, secrets and the manifest.

use serde_json::{Value, json};

use crate::common::{assert_contains, finish};
use crate::fake::Team;

#[test]
fn whatever_is_missing_or_unusable_is_named() {
    let team = Team::new();
    let refusal = |command: &mut std::process::Command| {
        let run = finish(command, b"");
        assert_eq!(run.status, Some(2), "{run:?}");
        run.stderr
    };
    assert_contains(&refusal(&mut team.command()), "SLACK_BOT_TOKEN and SLACK_APP_TOKEN");
    assert_contains(
        &refusal(team.http_command().env("SLACK_SIGNING_SECRET", "")),
        "set SLACK_SIGNING_SECRET",
    );
    assert_contains(&refusal(team.http_command().env_remove("SLACK_BOT_TOKEN")), "set SLACK_BOT_TOKEN");
    assert_contains(&refusal(team.http_command().env("SLACK_BOT_TOKEN", "a\nb")), "SLACK_BOT_TOKEN holds");
    assert_contains(
        &refusal(team.command().args(["--manifest", "--public-url", "http://127.0.0.1"])),
        "https://",
    );

    let taken = team.api.url.trim_start_matches("http://");
    let secrets = [("SLACK_BOT_TOKEN", "a"), ("SLACK_SIGNING_SECRET", "b")];
    assert_contains(&refusal(team.command().envs(secrets).args(["--listen", taken])), "cannot listen on");
}

#[test]
fn the_manifest_needs_no_secrets_and_fits_either_transport() {
    let team = Team::new();
    let address = json!("https://games.example/bot/slack/commands");
    for (flags, url) in [
        (&[][..], &Value::Null),
        (&["--public-url", "https://games.example/bot"], &address),
        (&["--public-url", "https://games.example/bot/slack/commands"], &address),
    ] {
        let manifest: Value =
            serde_json::from_str(&finish(team.command().arg("--manifest").args(flags), b"").stdout).unwrap();
        assert_eq!(manifest["settings"]["socket_mode_enabled"], url.is_null());
        let interactivity = &manifest["settings"]["interactivity"];
        let clicks = json!(url.as_str().map(|url| url.replace("commands", "interactions")));
        assert!(interactivity["is_enabled"] == true && interactivity["request_url"] == clicks);
        assert_eq!(manifest["oauth_config"]["scopes"]["bot"], json!(["commands", "users:read"]));
        for (index, name) in ["/ttt", "/goose", "/four", "/vanishing", "/reverse"].into_iter().enumerate() {
            let command = &manifest["features"]["slash_commands"][index];
            assert!(command["command"] == name && command["should_escape"] == true && command["url"] == *url);
        }
    }
}
