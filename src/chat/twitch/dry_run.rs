//! `goose_game chat twitch`.

use std::time::Duration;

use super::DEFAULT_LIFETIME_SECONDS;
use super::command::TwitchCommand;
use super::login::Login;
use super::room::{ReceivedCommand, Room};
use crate::chat::BOT_NAME;
use crate::chat::audience::Audience;
use crate::chat::dry_run::{Answers, DryRun, InputLine};
use crate::chat::findings::Findings;
use crate::chat::people::{Invitee, Opponent};
use crate::chat::referee::Referee;
use crate::gameplay::Account;
use crate::text::excerpt;

pub(crate) const DRY_RUN: DryRun = DryRun { example: "lobby alice: #ttt @bob", start: || Box::new(answer) };

fn answer(referee: &mut Referee<'_>, said: &InputLine<'_>) -> Answers {
    let login = |name: &str| name.parse::<Login>().map_err(|rule| format!("`{}`: {rule}", excerpt(name)));
    let lifetime = Duration::from_secs(DEFAULT_LIFETIME_SECONDS);
    let room = Room { channel: login(&said.channel)?, bot: login(BOT_NAME)?, lifetime };
    let user = login(&said.user)?;
    let language = referee.options.language;

    let state = room.expire_and_read(referee)?;
    let mut lines = Vec::from_iter(state.notice(language));
    if let Some(command) = TwitchCommand::read(said.text).filter(|command| command.prefix == state.prefix) {
        let caller = Account::known_as(user.as_str());
        let received = ReceivedCommand { caller, is_moderator: user == room.channel, command };
        // There is an account of every name, which is also its id.
        let any_account = |invitee: &Invitee| Ok(Opponent::Person(Account::known_as(invitee.name())));
        let answer = Findings::settle(any_account, |findings| room.answer(referee, &received, findings));
        lines.extend(answer.unwrap_or_else(|refusal| vec![received.refused(&refusal, language)]));
    }
    Ok(lines.into_iter().map(|line| (Audience::Channel, line.text)).collect())
}
