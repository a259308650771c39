//! What an accepted command gives back. `words` turns it into words.

use super::{Event, State};
use crate::command::Entry;
use crate::goose::Faces;
use crate::grid::{Field, Hints, Prospect};
use crate::odds::{Estimate, Odds};
use crate::text::Language;

/// The answer to a command. It displays as plain text, without a last newline.
///
/// It borrows the game, so show it before the next command.
///
/// ```
/// let mut gameplay = goose_game::Gameplay::new();
/// gameplay.execute(&gameplay.parse("add player Pippo")?.unwrap())?;
/// let reply = gameplay.execute(&gameplay.parse("move Pippo -1, 9")?.unwrap())?;
/// assert_eq!(reply.to_string(), "Pippo rolls 1, 6. Pippo moves from Start to 7");
/// assert!(reply.note().unwrap().contains("capped at 6"));
/// assert!(!reply.is_exit());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Reply<'a> {
    pub(crate) state: &'a State,
    pub(crate) events: &'a [Event],
    pub(crate) view: Option<&'a View>,
    pub(crate) corrected_dice: Option<Faces>,
    pub(crate) language: Language,
}

impl<'a> Reply<'a> {
    pub(crate) fn new(state: &'a State, events: &'a [Event], language: Language) -> Self {
        Self { state, events, view: None, corrected_dice: None, language }
    }

    /// What happened, in order. A command that only asks, such as `board`, has none.
    pub fn events(&self) -> &'a [Event] {
        self.events
    }

    /// Where things stand afterwards.
    pub fn state(&self) -> &'a State {
        self.state
    }

    /// Whether the command was `exit`, which has no text and leaves it to the caller to stop.
    pub fn is_exit(&self) -> bool {
        matches!(self.view(), Some(View::Exit))
    }

    /// The reply to `hint` as data: each free field, and what claiming it leads to. In four in a row the top
    /// field of a column stands for it, and those that are [unknown](Self::unknown_moves) are left out.
    ///
    /// ```
    /// use goose_game::{Gameplay, Outlook};
    ///
    /// let mut gameplay = Gameplay::new();
    /// gameplay.run("new ttt Ann Bob")?;
    /// let hint = gameplay.run("hint")?.unwrap().hint().unwrap();
    /// assert!(hint.iter().all(|(_, prospect)| prospect.outlook == Outlook::Draw));
    /// # Ok::<(), goose_game::RunError>(())
    /// ```
    pub fn hint(&self) -> Option<&'a [(Field, Prospect)]> {
        if let View::Hint(hints) = self.view()? { Some(&hints.settled) } else { None }
    }

    /// The moves that the work allowed for a [hint](Self::hint) did not settle.
    pub fn unknown_moves(&self) -> &'a [Field] {
        if let Some(View::Hint(hints)) = self.view() { &hints.unsettled } else { &[] }
    }

    /// The reply to `odds` as data: the chances from the position in play, by seat.
    ///
    /// ```
    /// let mut gameplay = goose_game::Gameplay::new();
    /// gameplay.run("add player Ann")?;
    /// let reply = gameplay.run("odds")?.unwrap();
    /// assert!(reply.odds().unwrap().wins[0] > 0.999 && reply.odds_margin().is_none());
    /// # Ok::<(), goose_game::RunError>(())
    /// ```
    pub fn odds(&self) -> Option<Odds> {
        self.estimate().map(Estimate::odds)
    }

    /// Where [`Self::odds`] had to be simulated, how far off each chance may be, at 95% confidence.
    pub fn odds_margin(&self) -> Option<f64> {
        Some(self.estimate()?.simulation()?.margin())
    }

    pub(crate) fn estimate(&self) -> Option<&'a Estimate> {
        if let View::Odds(estimate) = self.view()? { Some(estimate) } else { None }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(crate) fn view(&self) -> Option<&'a View> {
        self.view
    }

    /// The dice that the command's numbers were taken for, if they were not typed that way.
    pub(crate) fn corrected_dice(&self) -> Option<Faces> {
        self.corrected_dice
    }
}

/// What a command that changes nothing has asked for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum View {
    Board,
    Status,
    Rules,
    Score,
    Report,
    /// The facts of each of the last moves.
    Log(Vec<Vec<Event>>),
    Hint(Hints),
    Odds(Box<Estimate>),
    /// What `reveal` shows; `None` for a question that has no answer.
    Answer(Option<String>),
    Commands,
    Help(Vec<&'static Entry>),
    Exit,
}
