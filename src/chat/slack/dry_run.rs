//! `goose_game chat slack`.

use super::Call;
use super::command::{Invitee, SLACKBOT, is_name};
use crate::chat::BOT_NAME;
use crate::chat::dry_run::{Answers, DryRun, InputLine, OfflineBot};
use crate::chat::people::{Directory, Lookup, Opponent};
use crate::chat::referee::Referee;
use crate::chat::request::is_separator;
use crate::gameplay::Account;
use crate::text::excerpt;

pub(crate) const DRY_RUN: DryRun =
    DryRun { example: "general alice: /ttt @bob", start: || Box::new(OfflineSlack) };

/// A team with a member of every name, which is also their id.
struct AnyMember;

impl Directory<Invitee> for AnyMember {
    fn find(&self, invitee: &Invitee) -> Lookup {
        let (Invitee::Id(name) | Invitee::Name(name) | Invitee::Word(name)) = invitee else {
            return Ok(Opponent::Computer);
        };
        match name.to_lowercase().as_str() {
            BOT_NAME => Ok(Opponent::Computer),
            _ if name == SLACKBOT => Err(invitee.not_in_team()),
            name => Ok(Opponent::Person(Account::known_as(name))),
        }
    }
}

struct OfflineSlack;

impl OfflineBot for OfflineSlack {
    fn answer(&mut self, referee: &mut Referee<'_>, said: &InputLine<'_>) -> Answers {
        if !is_name(&said.user) {
            return Err(format!("`{}` is not a name that Slack allows", excerpt(&said.user)).into());
        }
        if !said.text.starts_with('/') {
            return Ok(Vec::new());
        }
        let (command, text) = said.text.split_once(is_separator).unwrap_or((said.text, ""));
        let reply =
            Call::new("team", &said.channel, &said.user, command, text).answer(referee, &AnyMember)?;
        Ok(vec![(reply.audience, as_shown(&reply.text))])
    }
}

/// `text` with `@bob` for `<@bob>`. Every other angle bracket in a reply is escaped, and is left so.
fn as_shown(text: &str) -> String {
    text.replace(['<', '>'], "")
}
