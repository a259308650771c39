//! Twitch's OAuth and Helix services, as documented.

use std::net::TcpListener;
use std::process::Command;
use std::sync::{Arc, Mutex};

use serde_json::json;

use crate::bots::http::{Message, Response, Server};
use crate::bots::{Process, now, shielded};
use crate::common::{PROGRAM, Sandbox};
use crate::irc::Connection;

pub const CLIENT_ID: &str = "client1";

/// The bot's account. Only its newest tokens are valid.
pub struct Account {
    pub generation: u32,
    pub is_expired: bool,
    pub is_revoked: bool,
    /// The application's client type, with which a refresh needs a secret.
    pub is_confidential: bool,
    pub expires_in: u32,
    pub scopes: Vec<&'static str>,
    /// How often the device flow is still to be told to wait.
    pub hesitations: u32,
}

impl Account {
    pub fn token(&self) -> String {
        format!("secret-access{}", self.generation)
    }

    fn accepts(&self, token: Option<&str>) -> bool {
        token == Some(&self.token()) && !self.is_expired && !self.is_revoked
    }

    fn refresh_token(&self) -> String {
        format!("secret-refresh&{}", self.generation)
    }

    fn grant(&mut self) -> Response {
        (self.generation, self.is_expired) = (self.generation + 1, false);
        Response::Json(200, json!({ "access_token": self.token(), "refresh_token": self.refresh_token() }))
    }

    fn respond(&mut self, request: &Message) -> Response {
        let refuse =
            |status, message| Response::Json(status, json!({ "status": status, "message": message }));
        let authorisation = request.header("authorization");
        let is_refresh = request.field("grant_type") == "refresh_token";
        match request.path() {
            "/oauth2/validate" if self.accepts(authorisation.strip_prefix("OAuth ")) => Response::Json(
                200,
                json!({ "client_id": CLIENT_ID, "login": "goosebot", "scopes": self.scopes, "expires_in": self.expires_in }),
            ),
            "/helix/users"
                if self.accepts(authorisation.strip_prefix("Bearer "))
                    && request.header("client-id") == CLIENT_ID =>
            {
                users(&request.field("login"))
            }
            "/oauth2/validate" | "/helix/users" => refuse(401, "invalid access token"),
            _ if request.field("client_id") != CLIENT_ID => refuse(400, "invalid client"),
            "/oauth2/token" if is_refresh && self.is_confidential => refuse(400, "missing client secret"),
            _ if !is_refresh && request.field("scopes") != "chat:read chat:edit" => {
                refuse(400, "missing scopes")
            }
            "/oauth2/device" => Response::Json(
                200,
                json!({
                    "device_code": "secret-device", "user_code": "ABCD1234", "interval": 1, "expires_in": 600,
                    "verification_uri": "https://twitch.example/activate",
                }),
            ),
            "/oauth2/token" if request.field("device_code") == "secret-device" => {
                let Some(left) = self.hesitations.checked_sub(1) else { return self.grant() };
                self.hesitations = left;
                refuse(400, "authorization_pending")
            }
            "/oauth2/token" if request.field("refresh_token") == self.refresh_token() && !self.is_revoked => {
                self.grant()
            }
            _ => refuse(400, "Invalid refresh token"),
        }
    }
}

fn users(login: &str) -> Response {
    match login {
        "nobody" => Response::Json(200, json!({ "data": [] })),
        "hangs" => Response::Never,
        "unavailable" => Response::Json(503, json!({})),
        "limited" => Response::Limited("Ratelimit-Reset", (now() + 600).to_string()),
        _ => Response::Json(200, json!({ "data": [{ "id": format!("id-{login}"), "login": login }] })),
    }
}

/// All of Twitch, and a folder for the bot to run in.
pub struct Twitch {
    pub account: Arc<Mutex<Account>>,
    pub http: Server,
    /// While a test holds this, refreshes and lookups take effect but are not answered.
    pub delay: Arc<Mutex<()>>,
    pub irc: TcpListener,
    pub sandbox: Sandbox,
}

impl Twitch {
    pub fn new() -> Self {
        let account = Arc::new(Mutex::new(Account {
            generation: 0,
            is_expired: false,
            is_revoked: false,
            is_confidential: false,
            expires_in: 14_400,
            scopes: vec!["chat:edit", "chat:read"],
            hesitations: 0,
        }));
        let served = account.clone();
        let delay = Arc::new(Mutex::new(()));
        let delayed = delay.clone();
        let http = Server::start(move |request| {
            let response = served.lock().unwrap().respond(request);
            if request.path() != "/oauth2/validate" {
                drop(delayed.lock());
            }
            response
        });
        let irc = TcpListener::bind("127.0.0.1:0").unwrap();
        irc.set_nonblocking(true).unwrap();
        Self { account, http, delay, irc, sandbox: Sandbox::new() }
    }

    /// `goose_game twitch` with these `arguments`, pointed at the fakes, without a token.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = shielded(self.sandbox.command(PROGRAM));
        command.arg("twitch").args(arguments).args(["--seed", "1"]);
        command.args(["--irc-url", &format!("irc://{}", self.irc.local_addr().unwrap())]);
        command.args(["--api-url", &format!("{}/helix/", self.http.url)]);
        command.args(["--auth-url", &format!("{}/oauth2", self.http.url)]);
        command
    }

    /// The bot, with `TWITCH_TOKEN`, for `#lobby` and whatever `flags` add.
    pub fn start(&self, flags: &[&str]) -> Process {
        let token = format!("oauth:{}", self.account.lock().unwrap().token());
        Process::start(self.command(&["--channel", "Lobby"]).args(flags).env("TWITCH_TOKEN", token))
    }

    /// The bot, as a moderator of `#lobby`, where it need not pause between messages.
    pub fn bot(&self, flags: &[&str]) -> (Process, Connection) {
        (self.start(flags), self.admit(1))
    }

    /// Takes the next connection, and lets it into that many channels as a moderator.
    pub fn admit(&self, channels: usize) -> Connection {
        let mut connection = self.welcome();
        (0..channels).for_each(|_| connection.admit(true));
        connection
    }

    pub fn welcome(&self) -> Connection {
        let (mut connection, token) = Connection::accept(&self.irc);
        assert_eq!(token, self.account.lock().unwrap().token());
        connection.send(":tmi.twitch.tv CAP * ACK :twitch.tv/tags twitch.tv/commands");
        connection.send(":tmi.twitch.tv 001 goosebot :Welcome, GLHF!");
        connection
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.sandbox.path("state/chat.db")).unwrap()
    }
}
