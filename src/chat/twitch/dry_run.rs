//! `goose_game chat twitch`.

use std::collections::HashMap;
use std::time::Duration;

use super::DEFAULT_LIFETIME_SECONDS;
use super::command::TwitchCommand;
use super::login::Login;
use super::room::{Room, Viewer};
use crate::chat::BOT_NAME;
use crate::chat::audience::Audience;
use crate::chat::dry_run::{Answers, DryRun, InputLine, OfflineBot};
use crate::chat::people::{Directory, Lookup, Opponent};
use crate::chat::referee::Referee;
use crate::chat::store::ChannelKey;
use crate::gameplay::Account;
use crate::text::excerpt;

pub(crate) const DRY_RUN: DryRun =
    DryRun { example: "lobby alice: #ttt @bob", start: || Box::<OfflineTwitch>::default() };

/// A Twitch with an account of every name, which is also its id.
struct AnyAccount;

impl Directory<Login> for AnyAccount {
    fn find(&self, name: &Login) -> Lookup {
        Ok(Opponent::Person(Account::known_as(name.as_str())))
    }
}

#[derive(Default)]
struct OfflineTwitch {
    prefixes: HashMap<ChannelKey, String>,
}

impl OfflineBot for OfflineTwitch {
    fn answer(&mut self, referee: &mut Referee<'_>, said: &InputLine<'_>) -> Answers {
        let login = |name: &str| name.parse::<Login>().map_err(|rule| format!("`{}`: {rule}", excerpt(name)));
        let lifetime = Duration::from_secs(DEFAULT_LIFETIME_SECONDS);
        let room = Room { channel: login(&said.channel)?, bot: login(BOT_NAME)?, lifetime };
        let user = login(&said.user)?;
        let caller = Viewer { person: Account::known_as(user.as_str()), is_moderator: user == room.channel };

        let state = room.expire_and_read(referee, &self.prefixes)?;
        let command = TwitchCommand::read(said.text).filter(|command| command.prefix == state.prefix);
        let answer = command
            .map(|command| room.answer(referee, &mut self.prefixes, &caller, &command, &AnyAccount))
            .transpose()?
            .unwrap_or_default();
        Ok(state.notice().into_iter().chain(answer).map(|line| (Audience::Channel, line.text)).collect())
    }
}
