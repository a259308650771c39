//! A guided game at a terminal or on a pipe: the loop around [`Guide`].

mod scrolling;

use super::presenter::Presenter;
use super::screen::Screen;
use super::{KeptGame, Session, Speed, StreamError, is_at_terminal};
use crate::command::Command;
use crate::gameplay::{Gameplay, Refusal, Reply, State};
use crate::guided::{Audience, Guide, Opening, Table};
use scrolling::Scrolling;

/// Plays on the screen if a `speed` is given for it and the terminal can show it, and else line after line.
/// The menu offers the `unfinished` games.
pub(crate) fn guide(
    session: &mut Session,
    opening: Opening,
    unfinished: Vec<KeptGame>,
    speed: Option<Speed>,
) -> Result<(), StreamError> {
    let mut presenter: Box<dyn Presenter> = match speed.and_then(|speed| Screen::open(session, speed)) {
        Some(screen) => Box::new(screen),
        None => Box::new(Scrolling::new()),
    };
    let audience = if is_at_terminal() {
        Audience::Person
    } else if session.console.is_terminal() {
        Audience::WatchedScript
    } else {
        Audience::Script
    };
    let mut table = SessionTable { session, unfinished };
    let (mut guide, mut news) = Guide::begin(&mut table, opening, audience);
    loop {
        for shown in &news {
            presenter.show(table.session, shown)?;
        }
        let Some(prompt) = guide.prompt() else { return Ok(()) };
        let answer = presenter.ask(table.session, prompt)?;
        news = guide.answer(&mut table, answer);
    }
}

/// The session lends its files, and keeps the game after each change.
struct SessionTable<'a> {
    session: &'a mut Session,
    unfinished: Vec<KeptGame>,
}

impl Table for SessionTable<'_> {
    fn gameplay(&self) -> &Gameplay {
        &self.session.gameplay
    }

    fn gameplay_mut(&mut self) -> &mut Gameplay {
        &mut self.session.gameplay
    }

    fn carry_out(&mut self, command: &Command<'_>) -> Result<Reply<'_>, Refusal> {
        self.session.storage.execute(&mut self.session.gameplay, command)
    }

    fn unfinished(&self) -> Vec<State> {
        self.unfinished.iter().map(|game| game.state.clone()).collect()
    }

    fn resume(&mut self, index: usize) {
        self.session.resume(self.unfinished.remove(index));
    }
}
