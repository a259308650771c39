//! Just enough of HTTP/1.1, on blocking sockets, for a fake that may stall and a client that may send anything.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::Value;

/// A request or a response.
#[derive(Clone, Debug)]
pub struct Message {
    pub first_line: String,
    /// With names in lower case.
    pub headers: HashMap<String, String>,
    pub body: String,
}

impl Message {
    fn read(stream: &mut BufReader<TcpStream>) -> Option<Self> {
        let mut head = stream.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let first_line = head.next()?;
        let headers: HashMap<_, _> = head
            .filter_map(|line| {
                line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()))
            })
            .collect();
        let length = headers.get("content-length").map_or(0, |length| length.parse().unwrap());
        let mut body = String::new();
        stream.take(length).read_to_string(&mut body).ok()?;
        Some(Self { first_line, headers, body })
    }

    fn second_word(&self) -> &str {
        self.first_line.split(' ').nth(1).unwrap()
    }

    pub fn status(&self) -> u16 {
        self.second_word().parse().unwrap()
    }

    pub fn path(&self) -> &str {
        self.second_word().split('?').next().unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    /// A field of the query or of the form; empty if there is none.
    pub fn field(&self, name: &str) -> String {
        let query = self.second_word().split_once('?').map_or("", |(_, query)| query);
        let mut fields =
            [query, &self.body].into_iter().flat_map(|text| url::form_urlencoded::parse(text.as_bytes()));
        fields.find(|(key, _)| key == name).map(|(_, value)| value.into_owned()).unwrap_or_default()
    }
}

fn write(
    stream: &mut TcpStream,
    first_line: &str,
    headers: &[(&str, String)],
    body: &str,
) -> std::io::Result<()> {
    let headers: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    stream.write_all(
        format!("{first_line}\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes(),
    )
}

pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn connect(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(super::PATIENCE)).unwrap();
        Self(BufReader::new(stream))
    }

    /// `request` is a method and a path.
    pub fn send(&mut self, request: &str, headers: &[(&str, String)], body: &str) -> Message {
        write(self.0.get_mut(), &format!("{request} HTTP/1.1\r\nHost: bot"), headers, body).unwrap();
        Message::read(&mut self.0).expect("a response")
    }
}

pub enum Response {
    Json(u16, Value),
    /// Status 429, with this header.
    Limited(&'static str, String),
    Never,
}

/// A server on loopback, for as long as the tests run.
pub struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<Message>>>,
}

impl Server {
    pub fn start(respond: impl Fn(&Message) -> Response + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server =
            Self { url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let respond = Arc::new(respond);
        let requests = server.requests.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let respond = respond.clone();
                let requests = requests.clone();
                let mut stream = BufReader::new(stream);
                std::thread::spawn(move || {
                    while let Some(request) = Message::read(&mut stream) {
                        let response = respond(&request);
                        requests.lock().unwrap().push(request);
                        let _ = match response {
                            Response::Json(status, body) => write(
                                stream.get_mut(),
                                &format!("HTTP/1.1 {status} Fake"),
                                &[],
                                &body.to_string(),
                            ),
                            Response::Limited(name, value) => {
                                write(stream.get_mut(), "HTTP/1.1 429 Fake", &[(name, value)], "")
                            }
                            Response::Never => Ok(()),
                        };
                    }
                });
            }
        });
        server
    }

    /// How many requests for `path` have come.
    pub fn count(&self, path: &str) -> usize {
        self.requests.lock().unwrap().iter().filter(|request| request.path() == path).count()
    }
}
