//! `goose_game chat twitch`.

use std::time::Duration;

use super::DEFAULT_LIFETIME_SECONDS;
use super::command::Command;
use super::login::Login;
use super::room::Room;
use crate::chat::dry_run::{Answers, Audience, BOT_NAME, DryRun, Said};
use crate::chat::people::{Caller, Directory, Lookup, Opponent, Person};
use crate::chat::referee::Referee;
use crate::text::excerpt;

pub(crate) const DRY_RUN: DryRun = DryRun { example: "lobby alice: #ttt @bob", answer };

/// A Twitch with an account of every name, which is also its id.
struct Everyone;

impl Directory<Login> for Everyone {
    fn find(&self, name: &Login) -> Lookup {
        Ok(Opponent::Person(Person::known_as(name.as_str())))
    }
}

fn answer(referee: &mut Referee<'_>, said: &Said<'_>) -> Answers {
    let login = |name: &str| name.parse::<Login>().map_err(|rule| format!("`{}`: {rule}", excerpt(name)));
    let lifetime = Duration::from_secs(DEFAULT_LIFETIME_SECONDS);
    let room = Room { channel: login(&said.channel)?, bot: login(BOT_NAME)?, lifetime };
    let user = login(&said.user)?;
    let caller = Caller { person: Person::known_as(user.as_str()), is_manager: user == room.channel };

    let review = room.review(referee)?;
    let command = Command::read(said.text).filter(|command| command.prefix == review.prefix);
    let answer = command.map(|command| room.answer(referee, &caller, &command, &Everyone)).transpose()?;
    Ok(review.notice().into_iter().chain(answer).map(|line| (Audience::Channel, line.text)).collect())
}
