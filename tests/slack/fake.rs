//! Slack's Web API, as documented, and Slack's side of a slash command and of a click.

use std::collections::HashMap;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};

use crate::bots::http::{Client, Message, Response, Server};
use crate::bots::{Process, eventually, now, shielded};
use crate::common::{PROGRAM, Sandbox};

pub const SIGNING_SECRET: &str = "made-up-signing-secret";
pub const BOT_TOKEN: &str = "xoxb-made-up";
pub const APP_TOKEN: &str = "xapp-made-up";

fn users() -> Vec<Value> {
    let user = |id: &str, name: &str, mut more: Value| {
        let usual =
            json!({ "id": id, "team_id": "T1", "deleted": null, "profile": { "display_name": name } });
        for (key, value) in usual.as_object().unwrap() {
            more.as_object_mut().unwrap().entry(key).or_insert(value.clone());
        }
        more
    };
    vec![
        user("UALICE", "alice", json!({})),
        user("USAM1", "sam", json!({})),
        user("USAM2", "Sam", json!({})),
        user("UGONE", "gone", json!({ "deleted": true })),
        user("UOLDBOB", "bob", json!({ "deleted": true })),
        user("UROBOT", "robot", json!({ "is_bot": true })),
        user("UGOOSE", "goosebot", json!({ "is_bot": true })),
        user("USLACKBOT", "slackbot", json!({ "is_bot": false })),
        user("UOUTSIDER", "outsider", json!({ "team_id": "T2" })),
        user("USTRANGER", "stranger", json!({ "is_stranger": true })),
        user("UINVITED", "invited", json!({ "is_invited_user": true })),
        user(
            "WGRID",
            "grid",
            json!({ "team_id": "T3", "enterprise_user": { "enterprise_id": "E1", "teams": ["T3", "T1"] } }),
        ),
        user("UISIK", "Işık", json!({})),
        user("UCAROL", "", json!({ "name": "carol", "profile": null })),
        user("UBOB", "Bob", json!({})),
    ]
}

fn respond(request: &Message, socket_url: &str) -> Response {
    let refuse = |code| json!({ "ok": false, "error": code });
    let opens_socket = request.path() == "/api/apps.connections.open";
    let token = if opens_socket { APP_TOKEN } else { BOT_TOKEN };
    let answer = match (request.path(), request.field("user").as_str()) {
        _ if request.header("authorization") != format!("Bearer {token}") => refuse("invalid_auth"),
        _ if opens_socket => json!({ "ok": true, "url": socket_url }),
        ("/api/auth.test", _) => json!({ "ok": true, "user_id": "UGOOSE" }),
        ("/api/users.info", "UHANGS") => return Response::Never,
        ("/api/users.info", "ULIMITED") => return Response::Limited("Retry-After", "600".into()),
        ("/api/users.info", "UBROKEN") => return Response::Json(500, json!("oops")),
        ("/api/users.info", id) => match users().into_iter().find(|user| user["id"] == id) {
            Some(user) => json!({ "ok": true, "user": user }),
            None => refuse("user_not_found"),
        },
        ("/api/users.list", _) => {
            let page = request.field("cursor").strip_prefix("page=&").map_or(0, |page| page.parse().unwrap());
            let users = users();
            let pages: Vec<_> = users.chunks(5).collect();
            let next = if page + 1 < pages.len() { format!("page=&{}", page + 1) } else { String::new() };
            json!({ "ok": true, "members": pages[page], "response_metadata": { "next_cursor": next } })
        }
        _ => refuse("unknown_method"),
    };
    Response::Json(200, answer)
}

/// What has been posted to each `response_url`, by its path.
type Posted = Mutex<HashMap<String, String>>;

fn take_response(request: &Message, posted: &Posted) -> Response {
    assert_eq!(request.header("authorization"), "");
    let mut posted = posted.lock().unwrap();
    match request.path() {
        "/respond/hangs" => Response::Never,
        "/respond/gateway" => Response::Json(504, json!("timed out")),
        "/respond/closed" => Response::Limited("Retry-After", "600".into()),
        "/respond/limited" if posted.insert("was limited".into(), String::new()).is_none() => {
            Response::Limited("Retry-After", "2".into())
        }
        "/respond/broken" => Response::Json(500, json!("oops")),
        "/respond/flaky" if posted.insert("has failed".into(), String::new()).is_none() => {
            Response::Json(503, json!("later"))
        }
        path => {
            posted.insert(path.into(), request.body.clone());
            Response::Json(200, json!({ "ok": true }))
        }
    }
}

/// The payload of a click.
pub struct Click(pub Value);

impl Click {
    pub fn form(&self) -> String {
        serde_urlencoded::to_string([("payload", self.0.to_string())]).unwrap()
    }
}

pub fn buttons(message: &Value) -> impl Iterator<Item = &Value> {
    message["blocks"].as_array().unwrap().iter().filter_map(|block| block["elements"].as_array()).flatten()
}

/// A Slack team, and a folder for its bot to run in.
pub struct Team {
    pub api: Server,
    pub sandbox: Sandbox,
    /// The build of the program that is its bot.
    pub program: String,
    /// What `apps.connections.open` gives.
    pub socket_url: Arc<Mutex<String>>,
    posted: Arc<Posted>,
}

impl Team {
    pub fn new() -> Self {
        let socket_url = Arc::new(Mutex::new(String::new()));
        let posted = Arc::<Posted>::default();
        let url = socket_url.clone();
        let responses = posted.clone();
        let api = Server::start(move |request| {
            if request.path().starts_with("/respond/") {
                take_response(request, &responses)
            } else {
                respond(request, &url.lock().unwrap())
            }
        });
        Self { api, sandbox: Sandbox::new(), program: PROGRAM.into(), socket_url, posted }
    }

    /// A click on a button of `message`, from `CHANNEL USER ACTION_ID`.
    #[track_caller]
    pub fn click(&self, line: &str, message: &Value) -> Click {
        static CLICKS: AtomicU64 = AtomicU64::new(0);
        let [channel, user, name] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let button = buttons(message).find(|button| button["action_id"] == name).expect("such a button");
        Click(json!({
            "type": "block_actions", "team": { "id": "T1" }, "enterprise": null,
            "channel": { "id": channel }, "user": { "id": user },
            "container": { "is_ephemeral": message["response_type"] == "ephemeral" },
            "actions": [{ "action_id": name, "value": button["value"] }],
            "response_url": format!("{}/respond/{}", self.api.url, CLICKS.fetch_add(1, Ordering::Relaxed)),
        }))
    }

    /// Waits for what the bot posts to the `response_url` of `click`.
    #[track_caller]
    pub fn response_to(&self, click: &Click) -> Value {
        let path = click.0["response_url"].as_str().unwrap().strip_prefix(&self.api.url).unwrap();
        serde_json::from_str(&eventually("a response", || self.posted.lock().unwrap().remove(path))).unwrap()
    }

    /// `goose_game slack`, pointed at this team, without secrets.
    pub fn command(&self) -> Command {
        let mut command = shielded(self.sandbox.command(&self.program));
        command.args(["slack", "--seed", "1", "--api-url", &format!("{}/api", self.api.url)]);
        command
    }

    pub fn http_command(&self) -> Command {
        let mut command = self.command();
        command.args(["--listen", "127.0.0.1:0"]);
        command.env("SLACK_BOT_TOKEN", BOT_TOKEN).env("SLACK_SIGNING_SECRET", SIGNING_SECRET);
        command
    }

    pub fn bot(&self) -> Bot {
        Bot::start(&mut self.http_command())
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.sandbox.path("state/chat.db")).unwrap()
    }
}

/// The fields of a slash command, from `CHANNEL USER /command text`.
pub fn fields(line: &str) -> Value {
    static TRIGGERS: AtomicU64 = AtomicU64::new(0);
    let mut parts = line.splitn(4, ' ');
    let mut next = || parts.next().unwrap_or_default();
    json!({
        "team_id": "T1", "channel_id": next(), "user_id": next(), "command": next(), "text": next(),
        "trigger_id": TRIGGERS.fetch_add(1, Ordering::Relaxed).to_string(),
    })
}

pub fn form(line: &str) -> String {
    serde_urlencoded::to_string(fields(line)).unwrap()
}

pub fn signed(secret: &str, timestamp: i64, body: &str) -> [(&'static str, String); 2] {
    let mut mac = Hmac::<sha2::Sha256>::new_from_slice(secret.as_bytes()).unwrap();
    mac.update(format!("v0:{timestamp}:{body}").as_bytes());
    let signature = format!("v0={}", hex::encode(mac.finalize().into_bytes()));
    [("X-Slack-Request-Timestamp", timestamp.to_string()), ("X-Slack-Signature", signature)]
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub is_public: bool,
    pub text: String,
}

impl Answer {
    pub fn of(message: &Value) -> Self {
        let is_public = message["response_type"] == "in_channel";
        assert!(is_public || message["response_type"] == "ephemeral", "{message}");
        Self { is_public, text: message["text"].as_str().unwrap().into() }
    }

    #[track_caller]
    pub fn from_response(response: &Message) -> Self {
        assert_eq!((response.status(), response.header("content-type")), (200, "application/json"));
        Self::of(&serde_json::from_str(&response.body).unwrap())
    }
}

/// The bot, serving HTTP.
pub struct Bot {
    pub process: Process,
    pub address: String,
}

impl Bot {
    pub fn start(command: &mut Command) -> Self {
        let process = Process::start(command);
        Self { address: process.logged("listening on "), process }
    }

    pub fn post(&self, headers: &[(&str, String)], body: &str) -> Message {
        Client::connect(&self.address).send("POST /slack/commands", headers, body)
    }

    pub fn post_click(&self, headers: &[(&str, String)], body: &str) -> Message {
        Client::connect(&self.address).send("POST /slack/interactions", headers, body)
    }

    /// Expects the empty acknowledgement.
    #[track_caller]
    pub fn send_click(&self, click: &Click) {
        let body = click.form();
        let response = self.post_click(&signed(SIGNING_SECRET, now(), &body), &body);
        assert_eq!((response.status(), response.body.as_str()), (200, ""));
    }

    /// The whole answer to a command, with its buttons.
    pub fn message(&self, line: &str) -> Value {
        let body = form(line);
        serde_json::from_str(&self.post(&signed(SIGNING_SECRET, now(), &body), &body).body).unwrap()
    }

    #[track_caller]
    pub fn answer_form(&self, body: &str) -> Answer {
        Answer::from_response(&self.post(&signed(SIGNING_SECRET, now(), body), body))
    }

    #[track_caller]
    pub fn answer(&self, line: &str) -> Answer {
        self.answer_form(&form(line))
    }

    /// Expects an answer to the channel that holds `part`.
    #[track_caller]
    pub fn shows(&self, line: &str, part: &str) -> String {
        self.expect(line, true, part)
    }

    /// Expects an answer to the caller alone that holds `part`.
    #[track_caller]
    pub fn whispers(&self, line: &str, part: &str) -> String {
        self.expect(line, false, part)
    }

    #[track_caller]
    fn expect(&self, line: &str, is_public: bool, part: &str) -> String {
        let answer = self.answer(line);
        assert!(answer.is_public == is_public && answer.text.contains(part), "{line}: {answer:?}");
        answer.text
    }
}
