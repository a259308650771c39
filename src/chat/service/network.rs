//! Addresses, TLS and HTTP clients.

use std::error::Error;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use reqwest::{Client, Method, RequestBuilder, redirect};
use rustls::{ClientConfig, RootCertStore};
use rustls_platform_verifier::BuilderVerifierExt;
use url::{Host, Url};

use super::Fatal;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

/// An HTTP address that paths are added to. It ends with a slash.
#[derive(Clone, Debug)]
pub(crate) struct BaseUrl(Url);

impl FromStr for BaseUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let url = Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok();
        url.filter(|url| matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none())
            .map(Self)
            .ok_or_else(|| {
                "expected an address that begins with https:// or http://, and has no ? or #".into()
            })
    }
}

impl BaseUrl {
    pub(in crate::chat) fn with(&self, path: &str) -> String {
        format!("{}{path}", self.0)
    }

    fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            name => name == Some(Host::Domain("localhost")),
        }
    }
}

/// A service's HTTP API.
#[derive(Clone)]
pub(in crate::chat) struct Api {
    client: Client,
    base: BaseUrl,
}

impl Api {
    pub(in crate::chat) fn new(base: BaseUrl) -> Result<Self, Fatal> {
        let tls = tls_config(base.0.scheme() == "https").map_err(Fatal::Setup)?;
        let builder = Client::builder()
            .tls_backend_preconfigured(tls)
            .user_agent(concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION")))
            .redirect(redirect::Policy::none())
            .timeout(REQUEST_TIMEOUT);
        // A proxy's loopback is not this machine's.
        let client = if base.is_loopback() { builder.no_proxy() } else { builder }.build();
        Ok(Self { client: client.map_err(|error| Fatal::Setup(causes(&error)))?, base })
    }

    pub(in crate::chat) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, self.base.with(path))
    }

    #[cfg(feature = "slack")]
    pub(in crate::chat) fn origin(&self) -> url::Origin {
        self.base.0.origin()
    }

    /// For an address that the service has handed out, and that the caller has checked.
    #[cfg(feature = "slack")]
    pub(in crate::chat) fn post_to(&self, url: Url) -> RequestBuilder {
        self.client.post(url)
    }
}

/// Trusts the system's certificates. They are read only if `is_needed`, since a machine may have none.
pub(in crate::chat) fn tls_config(is_needed: bool) -> Result<ClientConfig, String> {
    let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
    let trusting = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .and_then(|builder| {
            if is_needed {
                builder.with_platform_verifier()
            } else {
                Ok(builder.with_root_certificates(RootCertStore::empty()))
            }
        });
    Ok(trusting.map_err(|error| format!("cannot set up TLS: {error}"))?.with_no_client_auth())
}

/// An error with all that lies behind it: an HTTP client's own message does not say what went wrong.
pub(in crate::chat) fn causes(error: &(dyn Error + 'static)) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
