//! A guided game at a terminal or on a pipe: the loop around [`Guide`].

mod clock;
mod scrolling;

use std::time::Duration;

pub(super) use clock::Clock;

use super::input::Typed;
use super::screen::Screen;
use super::{KeptFile, Session, Speed, StreamError, is_at_terminal};
use crate::gameplay::Reply;
use crate::guided::{Answer, Guide, Opening, Prompt, Shown};
use crate::words::messages::kept;
use scrolling::Scrolling;

/// A way to show a guided game, and to get the answers.
pub(super) trait Presenter {
    fn ask(
        &mut self,
        session: &mut Session,
        prompt: &Prompt,
        clock: &mut Clock,
    ) -> Result<Answer<'static>, StreamError>;

    /// Gives an answer to the guide, and watches over whatever that has to think about.
    fn pass_on(&mut self, session: &mut Session, guide: &mut Guide, answer: Answer<'_>) -> Vec<Shown> {
        guide.answer(&mut session.gameplay, &mut session.storage.host, answer)
    }

    /// The session's game has already gone on to the end of all that the last answer led to.
    fn show(&mut self, session: &mut Session, shown: &Shown) -> Result<(), StreamError>;
}

/// Ctrl-C leaves a guided game, as a newcomer expects.
impl From<Typed> for Answer<'_> {
    fn from(typed: Typed) -> Self {
        match typed {
            Typed::Line(Ok(line)) => Self::Line(line),
            Typed::Line(Err(error)) => Self::Unreadable(error),
            Typed::Interrupted | Typed::End => Self::Leave,
        }
    }
}

/// Plays on the screen if a `speed` is given for it and the terminal can show it, and else line after line.
/// `offered` are the files of the unfinished games in the menu.
pub(crate) fn guide(
    session: &mut Session,
    opening: Opening,
    offered: &[KeptFile],
    speed: Option<Speed>,
    countdown: Option<Duration>,
) -> Result<(), StreamError> {
    let mut presenter: Box<dyn Presenter> = match speed.and_then(|speed| Screen::open(session, speed)) {
        Some(screen) => Box::new(screen),
        None => Box::new(Scrolling::new()),
    };
    // A pipe's answers were written beforehand, so it gets no clock and no lesson.
    let has_person = is_at_terminal();
    let (mut guide, mut news) = Guide::begin(&mut session.gameplay, opening, !has_person);
    let mut clock = Clock::new(countdown);
    if has_person {
        set_clock(session, &mut clock);
    }
    loop {
        match news[..] {
            [Shown::Resume(index)] => news = resume(session, &mut guide, &offered[index]),
            [Shown::Pause] => clock.pause_or_go_on(),
            _ => {}
        }
        follow(session, &news);
        if has_person && !clock.times(session.gameplay.state()) {
            set_clock(session, &mut clock);
        }
        for shown in &news {
            presenter.show(session, shown)?;
        }
        keep_time(session, &clock);
        if has_person && matches!(news.last(), Some(Shown::End)) {
            news = presenter.pass_on(session, &mut guide, Answer::FindLesson);
            continue;
        }
        let Some(prompt) = guide.prompt() else { return Ok(()) };
        clock.follow(session.gameplay.state(), prompt);
        let answer = if clock.rings_at(prompt) {
            Answer::TimeIsUp
        } else {
            presenter.ask(session, prompt, &mut clock)?
        };
        news = presenter.pass_on(session, &mut guide, answer);
    }
}

/// A kept game goes on with the time that it had left.
fn set_clock(session: &Session, clock: &mut Clock) {
    let state = session.gameplay.state();
    let played = session.storage.autosave.as_ref().and_then(|autosave| autosave.time_played(state));
    clock.set(state, played.unwrap_or_default());
}

pub(super) fn keep_time(session: &Session, clock: &Clock) {
    if let (Some(autosave), Some(played)) = (&session.storage.autosave, clock.to_keep()) {
        autosave.keep_time_played(session.gameplay.state(), played);
    }
}

/// Goes on with a game from the menu, in the language that it was played in unless another has been chosen.
fn resume(session: &mut Session, guide: &mut Guide, file: &KeptFile) -> Vec<Shown> {
    let language = session.gameplay.language();
    let game = match file.open() {
        Ok(game) => game,
        Err(damaged) => {
            return vec![Shown::Advice(language.spans(&kept::DoesNotOpen { fault: &damaged.to_string() }))];
        }
    };
    if !guide.language_is_chosen() {
        session.gameplay.set_language(game.language().unwrap_or(language));
    }
    session.resume(game);
    let news;
    (*guide, news) = Guide::begin(&mut session.gameplay, Opening::Resumed, false);
    news
}

/// Lets the kept game follow what an answer has led to.
fn follow(session: &mut Session, news: &[Shown]) {
    let Some(autosave) = &mut session.storage.autosave else { return };
    let language = session.gameplay.language();
    if is_at_terminal() {
        autosave.speak(language);
    }
    for shown in news {
        if let Shown::Told(told) = shown {
            autosave.follow(&told.before, &Reply::new(session.gameplay.state(), &told.facts, language));
        }
    }
}
