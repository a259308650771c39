//! Socket Mode.

use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::bots::{Process, accept};
use crate::common::assert_contains;
use crate::fake::{APP_TOKEN, Answer, BOT_TOKEN, Team, fields};

struct Gateway {
    team: Team,
    listener: TcpListener,
}

impl Gateway {
    fn new() -> Self {
        let team = Team::new();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        *team.socket_url.lock().unwrap() = format!("ws://{}/?ticket=made-up", listener.local_addr().unwrap());
        Self { team, listener }
    }

    fn bot(&self, app_token: &str) -> Process {
        Process::start(
            self.team.command().env("SLACK_BOT_TOKEN", BOT_TOKEN).env("SLACK_APP_TOKEN", app_token),
        )
    }

    fn connection(&self) -> TcpStream {
        accept(&self.listener)
    }

    fn accept(&self) -> Socket {
        let mut socket = Socket(tungstenite::accept(self.connection()).unwrap());
        socket.send(&json!({ "type": "hello" }));
        socket
    }
}

struct Socket(WebSocket<TcpStream>);

impl Socket {
    fn send(&mut self, frame: &Value) {
        self.0.send(Message::text(frame.to_string())).unwrap();
    }

    fn send_command(&mut self, id: &str, line: &str) {
        let payload = fields(line);
        self.send(&json!({ "type": "slash_commands", "envelope_id": id, "accepts_response_payload": true, "payload": payload }));
    }

    fn receive(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    #[track_caller]
    fn answer(&mut self, id: &str, line: &str) -> String {
        self.send_command(id, line);
        let acknowledgement = self.receive();
        assert_eq!(acknowledgement["envelope_id"], id);
        Answer::of(&acknowledgement["payload"]).text
    }
}

#[test]
fn a_game_goes_on_through_every_kind_of_reconnection() {
    let gateway = Gateway::new();
    let mut bot = gateway.bot(APP_TOKEN);
    let mut first = gateway.accept();
    assert_contains(&first.answer("e1", "C1 UALICE /ttt <@UBOB>"), "New game");

    first.send(&json!({ "type": "disconnect", "reason": "warning" }));
    let mut second = gateway.accept();
    assert_contains(&first.answer("e2", "C1 UALICE /ttt 1"), "takes 1");
    assert_contains(&second.answer("e3", "C1 UBOB /ttt 2"), "takes 2");

    drop((first, second));
    drop(gateway.connection());
    let mut third = gateway.accept();
    assert_contains(&third.answer("e4", "C1 UALICE /ttt 3"), "takes 3");
    assert_eq!(gateway.team.api.count("/api/apps.connections.open"), 4);

    third.send(&json!({ "type": "disconnect", "reason": "link_disabled" }));
    let (status, log) = bot.end();
    assert!(
        status == Some(1) && log.contains("Socket Mode is turned off") && !log.contains("made-up"),
        "{log}"
    );
}

#[test]
fn every_envelope_is_acknowledged_and_no_command_is_carried_out_twice() {
    let gateway = Gateway::new();
    let _bot = gateway.bot(APP_TOKEN);
    let mut socket = gateway.accept();
    socket.0.send(Message::Ping("there?".into())).unwrap();
    assert_eq!(socket.0.read().unwrap(), Message::Pong("there?".into()));
    socket.0.send(Message::text("not JSON")).unwrap();
    for (id, kind) in [("e1", "events_api"), ("e2", "slash_commands")] {
        socket.send(&json!({ "type": kind, "envelope_id": id, "payload": 7 }));
        assert_eq!(socket.receive(), json!({ "envelope_id": id }));
    }
    assert_contains(&socket.answer("e3", "C1 UALICE /goose computer"), "New Goose game");
    socket.send_command("e3", "C1 UALICE /goose roll");
    assert_eq!(socket.receive(), json!({ "envelope_id": "e3" }));
    assert_contains(&socket.answer("e4", "C1 UALICE /goose status"), "<@UALICE> is on Start");
}

#[test]
fn a_click_is_acknowledged_with_its_id_alone_and_carried_out_once() {
    let gateway = Gateway::new();
    let _bot = gateway.bot(APP_TOKEN);
    let mut socket = gateway.accept();
    socket.send_command("e1", "C1 UALICE /goose open");
    let click = gateway.team.click("C1 UBOB join", &socket.receive()["payload"]);
    let send_click = |socket: &mut Socket| {
        socket.send(&json!({ "type": "interactive", "envelope_id": "e2", "payload": click.0 }));
        assert_eq!(socket.receive(), json!({ "envelope_id": "e2" }));
    };
    send_click(&mut socket);
    assert_eq!(gateway.team.response_to(&click)["replace_original"], true);
    assert_contains(&socket.answer("e3", "C1 UBOB /goose leave"), "<@UBOB> leaves");
    send_click(&mut socket);
    assert_contains(&socket.answer("e4", "C1 UALICE /goose start"), "Nobody has joined");
}

#[cfg(unix)]
#[test]
fn a_slow_command_holds_up_no_other_and_is_answered_before_a_stop() {
    let gateway = Gateway::new();
    let mut bot = gateway.bot(APP_TOKEN);
    let mut socket = gateway.accept();
    socket.send_command("slow", "C1 UALICE /ttt <@UHANGS>");
    assert_contains(&socket.answer("quick", "C2 UALICE /ttt computer"), "New game");
    bot.terminate();
    assert_contains(&Answer::of(&socket.receive()["payload"]).text, "could not check");
    assert_eq!(bot.end().0, Some(0));
}

#[test]
fn a_bad_app_token_ends_the_program() {
    let (status, log) = Gateway::new().bot("xapp-revoked").end();
    assert!(status == Some(1) && log.contains("SLACK_APP_TOKEN") && !log.contains("revoked"), "{log}");
}

#[test]
fn a_routine_refresh_is_no_warning_and_needs_no_pause() {
    let gateway = Gateway::new();
    let bot = gateway.bot(APP_TOKEN);
    let mut sockets = vec![gateway.accept()];
    for reason in ["warning", "refresh_requested"] {
        sockets.last_mut().unwrap().send(&json!({ "type": "disconnect", "reason": reason }));
        sockets.push(gateway.accept());
        assert_eq!(bot.logged(&format!("asks for a new connection ({reason})")), "");
    }
    assert!(!bot.log().contains("WARN"));
}
