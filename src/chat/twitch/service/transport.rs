//! Lines to and from Twitch's IRC server.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use rustls::pki_types::ServerName;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_util::codec::{AnyDelimiterCodec, Framed};
use tokio_util::either::Either;
use url::Url;

use crate::chat::service::tls_config;

const PATIENCE: Duration = Duration::from_secs(15);
/// Several times what IRC allows for a message and its tags.
const LONGEST_LINE: usize = 64 * 1024;

#[derive(Clone, Debug)]
pub(crate) struct IrcUrl {
    host: String,
    port: u16,
    uses_tls: bool,
}

impl FromStr for IrcUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected ircs://HOST:PORT, or irc://HOST:PORT for a connection without TLS";
        let url = Url::parse(text).map_err(|_| EXPECTED)?;
        let (uses_tls, usual_port) = match url.scheme() {
            "ircs" => (true, 6697),
            "irc" => (false, 6667),
            _ => return Err(EXPECTED),
        };
        let host = url.host_str().ok_or(EXPECTED)?.trim_matches(['[', ']']).to_owned();
        Ok(Self { host, port: url.port().unwrap_or(usual_port), uses_tls })
    }
}

pub(super) struct Transport(Framed<Either<TcpStream, TlsStream<TcpStream>>, AnyDelimiterCodec>);

impl Transport {
    pub(super) async fn connect(url: &IrcUrl) -> Result<Self, String> {
        let stream = timeout(PATIENCE, open(url)).await.unwrap_or_else(|elapsed| Err(elapsed.into()));
        let stream =
            stream.map_err(|error| format!("cannot connect to {}:{}: {error}", url.host, url.port))?;
        let lines = AnyDelimiterCodec::new_with_max_length(b"\n".into(), b"\r\n".into(), LONGEST_LINE);
        Ok(Self(Framed::new(stream, lines)))
    }

    /// The next line. Giving up on it loses nothing.
    pub(super) async fn read(&mut self) -> Result<String, String> {
        let line =
            self.0.next().await.ok_or("Twitch closed the connection")?.map_err(|error| error.to_string())?;
        Ok(String::from_utf8_lossy(&line).trim_end_matches('\r').to_owned())
    }

    /// Sends `line` as one command, whatever it holds.
    pub(super) async fn write(&mut self, line: &str) -> Result<(), String> {
        let sending = self.0.send(line.replace(['\r', '\n', '\0'], " "));
        timeout(PATIENCE, sending)
            .await
            .map_err(|_| "Twitch has stopped reading")?
            .map_err(|error| error.to_string())
    }
}

async fn open(url: &IrcUrl) -> std::io::Result<Either<TcpStream, TlsStream<TcpStream>>> {
    use std::io::Error;
    let plain = TcpStream::connect((url.host.as_str(), url.port)).await?;
    plain.set_nodelay(true)?;
    if !url.uses_tls {
        return Ok(Either::Left(plain));
    }
    let connector = TlsConnector::from(Arc::new(tls_config(true).map_err(Error::other)?));
    let name = ServerName::try_from(url.host.clone()).map_err(Error::other)?;
    Ok(Either::Right(connector.connect(name, plain).await?))
}
