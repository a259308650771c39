//! `goose_game chat slack`.

use std::collections::HashMap;

use super::button::Button;
use super::call::{Call, CallOrigin};
use super::command::{Invitee, SLACKBOT, is_name};
use super::panel::Panel;
use crate::chat::BOT_NAME;
use crate::chat::audience::Audience;
use crate::chat::dry_run::{Answers, DryRun, InputLine, OfflineBot};
use crate::chat::people::{Directory, Lookup, Opponent};
use crate::chat::referee::Referee;
use crate::chat::request::is_separator;
use crate::gameplay::Account;
use crate::text::{excerpt, fold_word};

pub(crate) const DRY_RUN: DryRun =
    DryRun { example: "general alice: /ttt @bob", start: || Box::<OfflineSlack>::default() };

/// A team with a member of every name, which is also their id.
pub(super) struct AnyMember;

impl Directory<Invitee> for AnyMember {
    fn find(&self, invitee: &Invitee) -> Lookup {
        let (Invitee::Id(name) | Invitee::Name(name) | Invitee::Word(name, _)) = invitee else {
            return Ok(Opponent::Computer);
        };
        match name.to_lowercase().as_str() {
            BOT_NAME => Ok(Opponent::Computer),
            _ if name == SLACKBOT => Err(invitee.not_in_team()),
            name => Ok(Opponent::Person(Account::known_as(name))),
        }
    }
}

#[derive(Default)]
struct OfflineSlack {
    /// Each channel's newest public message with buttons.
    panels: HashMap<String, Panel>,
}

impl OfflineBot for OfflineSlack {
    fn answer(&mut self, referee: &mut Referee<'_>, said: &InputLine<'_>) -> Answers {
        if !is_name(&said.user) {
            return Err(format!("`{}` is not a name that Slack allows", excerpt(&said.user)).into());
        }
        let origin = CallOrigin { organisation: "team", channel: &said.channel, user: &said.user };
        let call = match said.text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(label) => self.click(origin, label)?,
            None if said.text.starts_with('/') => {
                let (command, text) = said.text.split_once(is_separator).unwrap_or((said.text, ""));
                origin.command(command, text)
            }
            None => return Ok(Vec::new()),
        };
        let reply = call.answer(referee, &AnyMember)?;
        let Some(panel) = reply.panel else { return Ok(vec![(reply.audience, as_shown(&reply.text))]) };
        let text =
            if reply.audience == Audience::ChannelInPlace { panel.sections.join("\n") } else { reply.text };
        let shown = format!("{}\nbuttons: {}", as_shown(&text), buttons_of(&panel));
        if reply.audience != Audience::Caller {
            self.panels.insert(said.channel.clone(), panel);
        }
        Ok(vec![(reply.audience, shown)])
    }
}

impl OfflineSlack {
    /// A taken field goes by its number too.
    fn click(&self, origin: CallOrigin<'_>, label: &str) -> Result<Call, String> {
        let is_meant = |button: &&Button| button.name() == fold_word(label) || button.label() == label;
        let click = |panel: &Panel| {
            origin
                .click(&panel.rows.iter().flatten().find(is_meant)?.value(panel.revision), Audience::Channel)
        };
        let missing =
            || format!("the newest buttons in #{} have no [{}]", excerpt(origin.channel), excerpt(label));
        self.panels.get(origin.channel).and_then(click).ok_or_else(missing)
    }
}

fn buttons_of(panel: &Panel) -> String {
    let row = |row: &Vec<Button>| {
        row.iter().map(|button| format!("[{}]", button.label())).collect::<Vec<_>>().join(" ")
    };
    panel.rows.iter().map(row).collect::<Vec<_>>().join(" / ")
}

/// `text` with `@bob` for `<@bob>`. Every other angle bracket in a reply is escaped, and is left so.
fn as_shown(text: &str) -> String {
    text.replace(['<', '>'], "")
}
