//! A guided game, played by taps.

mod thinking;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::boards::SquareView;
use super::border::{Declarations, from_js, language_of, to_js};
use super::journal::{Journal, Tap};
use super::pieces::{Piece, pieces};
use super::scene::{PlaybackView, QuestionView, SceneView, told};
use crate::command::{Command, GameKind};
use crate::gameplay::{Gameplay, MOST_LOGGED_MOVES, NoHost, View};
use crate::goose::{Board, Square};
use crate::grid::Thought;
use crate::guided::{Entrant, Guide, Opening, Prompt, Shown, wording};
use crate::render::{Spans, Viewport};
use crate::scene::{Playback, Scene, SeatView};
use crate::text::Language;
use crate::words::write_view;

/// With more taps than this, the journal begins anew at the next rematch.
const LONG_JOURNAL: usize = 500;

/// Who plays what.
#[derive(Deserialize, TS)]
struct Lineup {
    #[ts(type = "string")]
    game: GameKind,
    /// The text of a race's board file.
    board: Option<String>,
    entrants: Vec<Entrant>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct KeptTable {
    save: String,
    journal: Journal,
    under_way: bool,
}

/// What came of a tap.
#[derive(Serialize, TS)]
struct Outcome {
    /// Where it has led.
    scene: SceneView,
    /// How the question that was open has turned out.
    verdict: Option<QuestionView>,
    playback: Option<PlaybackView>,
    refusal: Option<Vec<Piece>>,
}

pub(super) fn declare(types: &mut Declarations) {
    types.add::<thinking::Hint>();
    types.add::<thinking::LessonView>();
    types.add::<KeptTable>();
    types.add::<Lineup>();
    types.add::<Outcome>();
}

#[wasm_bindgen]
pub struct Game {
    gameplay: Gameplay,
    guide: Guide,
    journal: Journal,
    /// What the guide showed before the first tap, unless there has been one.
    opening: Vec<Shown>,
    /// A move that waits for the worker to think out the reply.
    thinking: Option<i32>,
}

impl Game {
    fn begun(mut gameplay: Gameplay, opening: Opening, language: Language) -> Self {
        gameplay.set_language(language);
        let mut start = gameplay.state().clone();
        let (guide, opening) = Guide::begin(&mut gameplay, opening, false);
        for shown in &opening {
            if let Shown::Seated(state) = shown {
                start = state.clone();
            }
        }
        Self {
            gameplay,
            guide,
            journal: Journal { start: start.to_save(), taps: Vec::new() },
            opening,
            thinking: None,
        }
    }

    fn seated(lineup: Lineup, seed: u32, language: Language) -> Result<Self, JsError> {
        let board = lineup.board.map(Board::from_toml).transpose()?.unwrap_or_default();
        let gameplay = Gameplay::with_board(board).seeded(seed.into());
        Ok(Self::begun(gameplay, Opening::Seated(lineup.game, lineup.entrants), language))
    }

    /// `None` unless the journal leads to `save`: the save is the game, and another release may play otherwise.
    fn replayed(journal: Journal, save: &str, language: Language) -> Option<Self> {
        let mut game = Self::begun(Gameplay::from_save(&journal.start).ok()?, Opening::Resumed, language);
        for tap in journal.taps {
            game.play(tap);
        }
        (game.gameplay.state().to_save() == save).then_some(game)
    }

    /// As [`Self::play`], but it never thinks for long. Undo takes back a move that waits for its reply.
    fn take(&mut self, tap: Tap) -> Vec<Shown> {
        let is_slow = |number| self.gameplay.state().thought_after(number).is_some_and(Thought::is_slow);
        match (&tap, self.thinking.take()) {
            (Tap::Undo, Some(_)) => {}
            (&Tap::Replied { number, .. }, waiting) if waiting != Some(number) => self.thinking = waiting,
            (Tap::Numbers(numbers), _) if numbers.len() == 1 && is_slow(numbers[0]) => {
                self.thinking = Some(numbers[0])
            }
            _ => return self.play(tap),
        }
        Vec::new()
    }

    fn play(&mut self, tap: Tap) -> Vec<Shown> {
        let before = self.gameplay.state().clone();
        if let Tap::Replied { number, reply } = tap
            && let Some(thought) = before.thought_after(number)
        {
            self.gameplay.foresee(thought, reply);
        }
        let shown = self.guide.answer(&mut self.gameplay, &mut NoHost, tap.answer(&before));
        self.opening.clear();
        self.journal.taps.push(tap);
        if self.journal.taps.len() > LONG_JOURNAL
            && self.gameplay.state().game_number() > before.game_number()
        {
            // The table is made anew too, or undo could lead where the journal cannot.
            let table = Gameplay::at(self.gameplay.state().clone());
            *self = Self::begun(table, Opening::Resumed, self.gameplay.language());
        }
        shown
    }

    fn outcome(&self, shown: &[Shown]) -> JsValue {
        let state = self.gameplay.state();
        let language = self.gameplay.language();
        let mut scene = Scene::of(&self.gameplay);
        if let Some(thought) = self.thinking.and_then(|number| state.thought_after(number)) {
            scene = scene.with_grid(thought.grid());
        }
        let view = SceneView::of(&scene, &self.gameplay, self.thinking);
        let mut outcome = Outcome { scene: view, verdict: None, playback: None, refusal: None };
        if let Some(Prompt::Question(card)) = self.guide.prompt() {
            outcome.scene.question = Some(QuestionView::of(card, state));
        }
        for shown in shown {
            match shown {
                Shown::Settled(card) => outcome.verdict = Some(QuestionView::of(card, state)),
                Shown::Told(told) => {
                    let mut playback = Playback::of(&told.before, &told.facts, &scene);
                    if let Some(Tap::Replied { .. }) = self.journal.taps.last() {
                        playback = playback.and_then(Playback::without_first_beat);
                    }
                    outcome.playback = playback.map(|playback| PlaybackView::of(playback, language));
                }
                Shown::Advice(advice) => outcome.refusal = Some(pieces(state, |out| advice.write(out))),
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
        let shown = self.take(from_js(tap)?);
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
        let moves = self.gameplay.last_moves(MOST_LOGGED_MOVES);
        let worded = moves.iter().map(|facts| told(self.gameplay.state(), facts, self.gameplay.language()));
        to_js(&worded.collect::<Vec<_>>())
    }
}

/// How these entrants would be seated, up to the first who is refused.
#[wasm_bindgen(js_name = seatsFor, unchecked_return_type = "SeatView[]")]
pub fn seats_for(
    #[wasm_bindgen(unchecked_param_type = "LineupEntry[]")] entrants: &JsValue,
    language: &str,
) -> Result<JsValue, JsError> {
    let mut gameplay = Gameplay::new();
    gameplay.set_language(language_of(language));
    Guide::begin(&mut gameplay, Opening::Seated(GameKind::Goose, from_js(entrants)?), false);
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
            wording::turning_point(&point, gameplay.state(), gameplay.language()).write(out);
        }
    };
    Ok(to_js(&pieces(gameplay.state(), write)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Level;

    fn race(seed: u32) -> Game {
        let entrant = |level| Entrant { name: String::new(), level };
        let board = Some(include_str!("../../tests/boards/quiz.toml").into());
        let lineup = Lineup {
            game: GameKind::Goose,
            board,
            entrants: vec![entrant(Some(Level::Perfect)), entrant(None)],
        };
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
    fn a_slow_reply_waits_for_the_worker_and_comes_to_the_same_game() {
        let duel = || {
            let entrants =
                [None, Some(Level::Perfect)].map(|level| Entrant { name: String::new(), level }).into();
            Game::seated(Lineup { game: GameKind::Four, board: None, entrants }, 1, Language::English)
                .unwrap()
        };
        let mut game = duel();
        let mut columns = [1, 7, 2, 6, 1, 7].into_iter();
        let (number, before) = loop {
            let before = save_of(&game);
            game.take(Tap::Numbers(vec![columns.next().expect("no reply was slow")]));
            if let Some(number) = game.thinking {
                break (number, before);
            }
        };
        assert_eq!(save_of(&game), before);
        let replied = thinking::reply_to(game.gameplay.state(), number);
        game.take(Tap::Undo);
        game.take(replied.clone());
        assert_eq!((game.thinking, save_of(&game)), (None, before.clone()));

        game.take(Tap::Numbers(vec![number]));
        game.take(replied);
        let mut direct = Gameplay::from_save(&before).unwrap();
        direct.run(&number.to_string()).unwrap();
        assert_eq!(save_of(&game), direct.state().to_save());
        assert!(Game::replayed(game.journal.clone(), &save_of(&game), Language::English).is_some());
    }

    #[test]
    fn a_journal_that_leads_elsewhere_is_not_believed() {
        assert!(Game::replayed(race(1).journal, &save_of(&race(2)), Language::English).is_none());
    }
}
