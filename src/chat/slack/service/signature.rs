//! Checks that a request comes from Slack, is fresh, and has not been carried out before.

use hmac::{Hmac, KeyInit, Mac};
use rusqlite::{Transaction, params};
use sha2::Sha256;

use crate::chat::clock::Timestamp;
use crate::chat::store::StoreError;

/// How far a request's time may be from this machine's, either way.
const FRESH_SECONDS: u64 = 300;
/// Longer than a request is fresh, in case the clock is set back.
const KEPT_SECONDS: i64 = 360;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Rejection {
    #[error("the request is not signed")]
    Unsigned,
    #[error("the signature is wrong; check SLACK_SIGNING_SECRET")]
    Wrong,
    #[error("the request's time is over 5 minutes from this machine's")]
    Stale,
}

/// What tells a verified request from every other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Receipt {
    /// In seconds since the Unix epoch.
    sent: i64,
    signature: [u8; 32],
}

/// `timestamp` and `signature` are the values of Slack's two headers.
pub(super) fn verify(
    secret: &str,
    timestamp: Option<&str>,
    signature: Option<&str>,
    body: &[u8],
    now: Timestamp,
) -> Result<Receipt, Rejection> {
    let (timestamp, signature) = timestamp.zip(signature).ok_or(Rejection::Unsigned)?;
    let signature: [u8; 32] = (signature.strip_prefix("v0="))
        .filter(|digits| !digits.contains(char::is_uppercase))
        .and_then(|digits| hex::FromHex::from_hex(digits).ok())
        .ok_or(Rejection::Wrong)?;
    let mut mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).map_err(|_| Rejection::Wrong)?;
    mac.update(format!("v0:{timestamp}:").as_bytes());
    mac.update(body);
    mac.verify_slice(&signature).map_err(|_| Rejection::Wrong)?;
    let sent = timestamp.parse::<i64>().ok().filter(|sent| sent.abs_diff(seconds(now)) <= FRESH_SECONDS);
    Ok(Receipt { sent: sent.ok_or(Rejection::Stale)?, signature })
}

fn seconds(time: Timestamp) -> i64 {
    time.0 / 1000
}

impl Receipt {
    pub(super) fn is_kept(&self, transaction: &Transaction<'_>) -> Result<bool, StoreError> {
        let mut query =
            transaction.prepare_cached("SELECT 1 FROM receipts WHERE sent = ? AND signature = ?")?;
        Ok(query.exists(params![self.sent, self.signature])?)
    }

    /// Stores it, and prunes those whose requests would now be refused as stale.
    pub(super) fn keep(&self, transaction: &Transaction<'_>, now: Timestamp) -> Result<(), StoreError> {
        transaction
            .prepare_cached("DELETE FROM receipts WHERE sent < ?")?
            .execute([seconds(now) - KEPT_SECONDS])?;
        let mut insert =
            transaction.prepare_cached("INSERT INTO receipts (sent, signature) VALUES (?, ?)")?;
        insert.execute(params![self.sent, self.signature])?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // Slack's Python SDK gives this signature for this body.
    const BODY: &str = "team_id=T0GOOSE01&channel_id=C0BOARD01&user_id=U0ALICE01&command=%2Fttt&text=%3C%40U0BOB0001%7Cbob%3E";
    const SIGNATURE: &str = "v0=9862142f8d0bb74e70f43c9024657f077869dbe28a81f233df06f2023eb78f25";

    fn rejection(signature: &str, body: &str, seconds_later: i64) -> Option<Rejection> {
        let now = Timestamp((1_800_000_000 + seconds_later) * 1000);
        verify("made-up-signing-secret", Some("1800000000"), Some(signature), body.as_bytes(), now).err()
    }

    #[test]
    fn a_request_is_fresh_for_five_minutes_either_way() {
        let found = [-301, -300, 0, 300, 301].map(|later| rejection(SIGNATURE, BODY, later));
        assert_eq!(found, [Some(Rejection::Stale), None, None, None, Some(Rejection::Stale)]);
    }

    #[test]
    fn any_other_spelling_is_wrong() {
        for (signature, body) in [
            (SIGNATURE, &*format!("{BODY}\n")),
            (SIGNATURE, &BODY.replace("%7C", "%7c")),
            (&SIGNATURE.replace('f', "F"), BODY),
            (&SIGNATURE[..35], BODY),
            ("v0=", BODY),
        ] {
            assert_eq!(rejection(signature, body, 0), Some(Rejection::Wrong), "{signature} {body}");
        }
    }
}
