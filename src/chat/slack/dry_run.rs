//! `goose_game chat slack`.

use std::collections::HashMap;

use super::button::Button;
use super::call::Call;
use super::command::{SLACKBOT, is_name, not_in_team};
use super::reply::{Panel, SlackReply};
use crate::chat::BOT_NAME;
use crate::chat::audience::Audience;
use crate::chat::dry_run::{Answers, DryRun, InputLine};
use crate::chat::findings::Findings;
use crate::chat::people::{Invitee, Lookup, Opponent};
use crate::chat::reading::is_separator;
use crate::chat::referee::Referee;
use crate::gameplay::Account;
use crate::text::{excerpt, fold_word};

pub(crate) const DRY_RUN: DryRun = DryRun {
    example: "general alice: /ttt @bob",
    start: || {
        let mut panels = HashMap::new();
        Box::new(move |referee, said| answer(&mut panels, referee, said))
    },
};

/// A team has a member of every name, which is also their id.
fn any_member(invitee: &Invitee) -> Lookup {
    match invitee.name().to_lowercase().as_str() {
        BOT_NAME => Ok(Opponent::Computer),
        _ if invitee.name() == SLACKBOT => Err(not_in_team(invitee)),
        name => Ok(Opponent::Person(Account::known_as(name))),
    }
}

pub(super) fn reply_to(call: &Call, referee: &mut Referee<'_>) -> SlackReply {
    let outcome = Findings::settle(any_member, |findings| call.answer(referee, findings));
    outcome.unwrap_or_else(|refusal| call.refused(&refusal, referee.options.language))
}

/// `panels` has each channel's newest public message with buttons.
fn answer(panels: &mut HashMap<String, Panel>, referee: &mut Referee<'_>, said: &InputLine<'_>) -> Answers {
    if !is_name(&said.user) {
        return Err(format!("`{}` is not a name that Slack allows", excerpt(&said.user)).into());
    }
    let call = match said.text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(label) => {
            panels.get(&said.channel).and_then(|panel| click(panel, &said.user, label)).ok_or_else(|| {
                format!("the newest buttons in #{} have no [{}]", excerpt(&said.channel), excerpt(label))
            })?
        }
        None if said.text.starts_with('/') => {
            let (command, text) = said.text.split_once(is_separator).unwrap_or((said.text, ""));
            Call::command(&said.user, command, text)
        }
        None => return Ok(Vec::new()),
    };
    let reply = reply_to(&call, referee);
    let Some(panel) = reply.panel else { return Ok(vec![(reply.audience, as_shown(&reply.text))]) };
    let text =
        if reply.audience == Audience::ChannelInPlace { panel.sections.join("\n") } else { reply.text };
    let shown = format!("{}\nbuttons: {}", as_shown(&text), buttons_of(&panel));
    if reply.audience != Audience::Caller {
        panels.insert(said.channel.clone(), panel);
    }
    Ok(vec![(reply.audience, shown)])
}

/// A button goes by its name too, such as a taken field by its number.
fn click(panel: &Panel, user: &str, label: &str) -> Option<Call> {
    let is_meant = |button: &&Button| button.name == fold_word(label) || button.label == label;
    Call::click(user, &panel.rows.iter().flatten().find(is_meant)?.value(panel.revision), Audience::Channel)
}

fn buttons_of(panel: &Panel) -> String {
    let row = |row: &Vec<Button>| {
        row.iter().map(|button| format!("[{}]", button.label)).collect::<Vec<_>>().join(" ")
    };
    panel.rows.iter().map(row).collect::<Vec<_>>().join(" / ")
}

/// `text` with `@bob` for `<@bob>`. Every other angle bracket in a reply is escaped, and is left so.
fn as_shown(text: &str) -> String {
    text.replace(['<', '>'], "")
}
