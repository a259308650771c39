//! A guided game, played by taps.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::boards::SquareView;
use super::border::{from_js, language_of, to_js};
use super::journal::{Journal, Tap};
use super::pieces::{Piece, pieces};
use super::playback::{PlaybackView, VerdictView};
use super::scene::{Scene, SeatView, told_moves};
use crate::command::{Command, GameKind};
use crate::gameplay::{Gameplay, MOST_LOGGED_MOVES, View};
use crate::goose::{Board, Square};
use crate::grid::{Level, Outlook, prospects};
use crate::guided::{Audience, Entrant, Guide, Opening, Shown, wording};
use crate::render::{Spans, Viewport};
use crate::text::Language;
use crate::words::messages::web;
use crate::words::{write_refusal, write_view};

/// With more taps than this, the journal begins anew at the next rematch.
const LONG_JOURNAL: usize = 500;

/// Who plays what.
#[derive(Deserialize, TS)]
pub(super) struct Lineup {
    /// The text of a board file; none for tic-tac-toe.
    board: Option<String>,
    entrants: Vec<LineupEntry>,
}

#[derive(Deserialize, TS)]
struct LineupEntry {
    name: String,
    /// The computer's; none for a person.
    #[ts(type = r#"LevelName["level"] | null"#)]
    level: Option<Level>,
}

impl From<LineupEntry> for Entrant {
    fn from(entry: LineupEntry) -> Self {
        entry.level.map_or(Self::Person(entry.name), Self::Computer)
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct KeptTable {
    save: String,
    journal: Journal,
    under_way: bool,
}

/// What came of a tap.
#[derive(Serialize, TS)]
pub(super) struct Outcome {
    /// Where it has led.
    scene: Scene,
    /// How the question that was open has turned out.
    verdict: Option<VerdictView>,
    playback: Option<PlaybackView>,
    refusal: Option<Vec<Piece>>,
}

#[derive(Serialize, TS)]
pub(super) struct Hint {
    field: u8,
    verdict: String,
    best: bool,
}

#[wasm_bindgen]
pub struct Game {
    gameplay: Gameplay,
    guide: Guide,
    journal: Journal,
    /// What the guide showed before the first tap, unless there has been one.
    opening: Vec<Shown>,
}

impl Game {
    fn begun(mut gameplay: Gameplay, opening: Opening, language: Language) -> Self {
        gameplay.set_language(language);
        let mut start = gameplay.state().clone();
        let (guide, opening) = Guide::begin(&mut gameplay, opening, Audience::Person);
        for shown in &opening {
            if let Shown::Seated(state) = shown {
                start = state.clone();
            }
        }
        Self { gameplay, guide, journal: Journal { start: start.to_save(), taps: Vec::new() }, opening }
    }

    fn seated(lineup: Lineup, seed: u32, language: Language) -> Result<Self, JsError> {
        let (game, board) = match lineup.board {
            Some(file) => (GameKind::Goose, Board::from_toml(file)?),
            None => (GameKind::TicTacToe, Board::default()),
        };
        let entrants = lineup.entrants.into_iter().map(Entrant::from).collect();
        let gameplay = Gameplay::with_board(board).seeded(seed.into());
        Ok(Self::begun(gameplay, Opening::Seated { game, entrants }, language))
    }

    /// `None` unless the journal leads to `save`: the save is the game, and another release may play otherwise.
    fn replayed(journal: Journal, save: &str, language: Language) -> Option<Self> {
        let mut game = Self::begun(Gameplay::from_save(&journal.start).ok()?, Opening::Resumed, language);
        for tap in journal.taps {
            game.play(tap);
        }
        (game.gameplay.state().to_save() == save).then_some(game)
    }

    fn play(&mut self, tap: Tap) -> Vec<Shown> {
        let game_before = self.gameplay.state().game_number();
        let shown = self.guide.answer(&mut self.gameplay, tap.clone().answer());
        self.opening.clear();
        self.journal.taps.push(tap);
        if self.journal.taps.len() > LONG_JOURNAL && self.gameplay.state().game_number() > game_before {
            // The table is made anew too, or undo could lead where the journal cannot.
            let table = Gameplay::at(self.gameplay.state().clone());
            *self = Self::begun(table, Opening::Resumed, self.gameplay.language());
        }
        shown
    }

    fn outcome(&self, shown: &[Shown]) -> JsValue {
        let state = self.gameplay.state();
        let language = self.gameplay.language();
        let mut outcome = Outcome {
            scene: Scene::of(&self.gameplay, &self.guide),
            verdict: None,
            playback: None,
            refusal: None,
        };
        for shown in shown {
            match shown {
                Shown::Settled(settled) => outcome.verdict = Some(VerdictView::of(settled)),
                Shown::Reply(told) => outcome.playback = PlaybackView::of(told, language),
                Shown::Refusal { refusal, .. } => {
                    outcome.refusal = Some(pieces(state, |out| write_refusal(out, refusal)));
                }
                Shown::Advice(advice) => {
                    outcome.refusal =
                        Some(pieces(state, |out| wording::write_advice(out, state, advice, language)));
                }
                _ => {}
            }
        }
        to_js(&outcome)
    }
}

#[wasm_bindgen]
impl Game {
    /// If someone could not be seated, [`Self::opening`] has the refusal.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Lineup")] lineup: &JsValue,
        seed: u32,
        language: &str,
    ) -> Result<Self, JsError> {
        Self::seated(from_js(lineup)?, seed, language_of(language))
    }

    pub fn resume(
        save: &str,
        #[wasm_bindgen(unchecked_param_type = "Journal | undefined")] journal: &JsValue,
        language: &str,
    ) -> Result<Self, JsError> {
        let language = language_of(language);
        match from_js(journal).ok().and_then(|journal| Self::replayed(journal, save, language)) {
            Some(game) => Ok(game),
            None => Ok(Self::begun(Gameplay::from_save(save)?, Opening::Resumed, language)),
        }
    }

    /// Where things stand, with the computer's first move if nobody has tapped yet.
    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn opening(&self) -> JsValue {
        self.outcome(&self.opening)
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn tap(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Tap")] tap: &JsValue,
    ) -> Result<JsValue, JsError> {
        let shown = self.play(from_js(tap)?);
        Ok(self.outcome(&shown))
    }

    #[wasm_bindgen(unchecked_return_type = "KeptTable")]
    pub fn kept(&self) -> JsValue {
        let state = self.gameplay.state();
        to_js(&KeptTable {
            save: state.to_save(),
            journal: self.journal.clone(),
            under_way: state.is_under_way(),
        })
    }

    /// The text of the board's file.
    pub fn board(&self) -> String {
        self.gameplay.state().board().to_toml()
    }

    #[wasm_bindgen(unchecked_return_type = "SquareView")]
    pub fn square(&self, square: u16) -> JsValue {
        let board = self.gameplay.state().board();
        to_js(&SquareView::of(board, Square(square).min(board.last()), self.gameplay.language()))
    }

    /// A sentence on each line, under a heading.
    #[wasm_bindgen(unchecked_return_type = "Piece[]")]
    pub fn rules(&self) -> JsValue {
        let state = self.gameplay.state();
        let language = self.gameplay.language();
        to_js(&pieces(state, |out| write_view(out, state, &View::Rules, Viewport::default(), language)))
    }

    #[wasm_bindgen(unchecked_return_type = "Piece[][]")]
    pub fn moves(&self) -> JsValue {
        to_js(&told_moves(&self.gameplay, MOST_LOGGED_MOVES))
    }

    #[wasm_bindgen(unchecked_return_type = "Hint[]")]
    pub fn hints(&self) -> JsValue {
        let prospects = self.gameplay.state().grid().map(prospects).unwrap_or_default();
        let best = prospects.iter().map(|(_, prospect)| prospect.worth()).max();
        let hints = prospects.iter().map(|(field, prospect)| {
            let verdict = match prospect.outlook {
                Outlook::Win => "win",
                Outlook::Draw => "draw",
                Outlook::Loss => "loss",
            };
            let verdict = self.gameplay.language().text(&web::HintVerdict { verdict: &verdict });
            Hint { field: field.number(), verdict, best: Some(prospect.worth()) == best }
        });
        to_js(&hints.collect::<Vec<_>>())
    }
}

/// How these entrants would be seated, up to the first who is refused.
#[wasm_bindgen(js_name = seatsFor, unchecked_return_type = "SeatView[]")]
pub fn seats_for(
    #[wasm_bindgen(unchecked_param_type = "LineupEntry[]")] entrants: &JsValue,
    language: &str,
) -> Result<JsValue, JsError> {
    let entrants = from_js::<Vec<LineupEntry>>(entrants)?.into_iter().map(Entrant::from).collect();
    let mut gameplay = Gameplay::new();
    gameplay.set_language(language_of(language));
    Guide::begin(&mut gameplay, Opening::Seated { game: GameKind::Goose, entrants }, Audience::Person);
    Ok(to_js(&SeatView::all(gameplay.state())))
}

/// Each seat's chance to win; none where the game gives no odds. It may take a second or two.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn chances(save: &str) -> Result<JsValue, JsError> {
    let mut gameplay = Gameplay::from_save(save)?;
    let odds = gameplay.execute(&Command::Odds).ok().and_then(|reply| reply.odds());
    let wins = odds.map(|odds| odds.wins).unwrap_or_default();
    Ok(to_js(&wins))
}

/// The sentence on the throw that changed a game most, or no words. It may take a second or two.
#[wasm_bindgen(js_name = turningPoint, unchecked_return_type = "Piece[]")]
pub fn turning_point(
    save: &str,
    #[wasm_bindgen(unchecked_param_type = "Journal")] journal: &JsValue,
    language: &str,
) -> Result<JsValue, JsError> {
    let Game { gameplay, .. } = Game::resume(save, journal, language)?;
    let write = |out: &mut Spans| {
        if let Some(point) = gameplay.turning_point() {
            wording::write_turning_point(out, &point, gameplay.language());
        }
    };
    Ok(to_js(&pieces(gameplay.state(), write)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn race(seed: u32) -> Game {
        let entrant = |level| LineupEntry { name: String::new(), level };
        let board = Some(include_str!("../../tests/boards/quiz.toml").into());
        let lineup = Lineup { board, entrants: vec![entrant(Some(Level::Perfect)), entrant(None)] };
        Game::seated(lineup, seed, Language::Spanish).unwrap()
    }

    fn save_of(game: &Game) -> String {
        game.gameplay.state().to_save()
    }

    #[test]
    fn a_journal_leads_to_its_game_in_any_language_and_stays_short() {
        // A tap that does not fit the prompt changes nothing, so this round plays on through every prompt.
        let round =
            [Tap::Throw, Tap::Answer("54".into()), Tap::Yes, Tap::Throw, Tap::Undo, Tap::Answer("56".into())];
        let mut game = race(1);
        for (count, tap) in round.into_iter().cycle().take(3 * LONG_JOURNAL).enumerate() {
            game.play(tap);
            assert!(game.journal.taps.len() < 2 * LONG_JOURNAL);
            if count % 97 == 0 {
                let again = Game::replayed(game.journal.clone(), &save_of(&game), Language::German).unwrap();
                assert_eq!(again.guide.prompt(), game.guide.prompt());
                assert_eq!(again.gameplay.can_undo(), game.gameplay.can_undo());
            }
        }
    }

    #[test]
    fn a_journal_that_leads_elsewhere_is_not_believed() {
        assert!(Game::replayed(race(1).journal, &save_of(&race(2)), Language::English).is_none());
    }
}
