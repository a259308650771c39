//! What the tests of both live bots need: the running binary, and a small HTTP server to fake a service with.

// Each test program uses its own part of this module.
#![allow(dead_code)]

pub mod http;

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// Only a test that is failing anyway waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// Asks `probe` until it gives something.
#[track_caller]
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// The next connection to a listener that does not block, as a stream that does.
pub fn accept(listener: &TcpListener) -> TcpStream {
    let (stream, _) = eventually("a connection", || listener.accept().ok());
    stream.set_nonblocking(false).and_then(|()| stream.set_read_timeout(Some(PATIENCE))).unwrap();
    stream
}

/// Takes away the secrets and the proxies of whoever runs the tests, and asks for every log line.
pub fn shielded(mut command: Command) -> Command {
    for secret in ["SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET", "TWITCH_TOKEN"] {
        command.env_remove(secret);
    }
    command.env("NO_PROXY", "*").env("RUST_LOG", "trace");
    command
}

/// A running bot. Dropping it kills it, as `kill -9` does.
pub struct Process {
    child: Child,
    log: Arc<Mutex<String>>,
    reader: Option<JoinHandle<()>>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let log = Arc::new(Mutex::new(String::new()));
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let kept = log.clone();
        let reader = std::thread::spawn(move || {
            lines.map_while(Result::ok).for_each(|line| *kept.lock().unwrap() += &(line + "\n"));
        });
        Self { child, log, reader: Some(reader) }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    /// Waits for `part` in the log, and returns the rest of its line.
    #[track_caller]
    pub fn logged(&self, part: &str) -> String {
        eventually(part, || Some(self.log().split_once(part)?.1.split('\n').next()?.to_owned()))
    }

    /// Waits for it to end by itself, and returns its exit status and its log.
    #[track_caller]
    pub fn end(&mut self) -> (Option<i32>, String) {
        let status = eventually("the bot to end", || self.child.try_wait().unwrap());
        self.reader.take().unwrap().join().unwrap();
        (status.code(), self.log())
    }

    #[cfg(unix)]
    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}

/// Seconds since the Unix epoch.
pub fn now() -> i64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64
}

/// Makes every later write of a game fail, as a full disk would.
pub fn break_writes(database: &rusqlite::Connection) {
    let trigger =
        "CREATE TRIGGER broken BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'disk is full'); END";
    database.execute_batch(trigger).unwrap();
}

pub fn mend_writes(database: &rusqlite::Connection) {
    database.execute_batch("DROP TRIGGER broken").unwrap();
}

pub fn rows(database: &rusqlite::Connection, table: &str) -> i64 {
    database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}
