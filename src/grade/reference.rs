//! What the replies should be, as `Gameplay` gives them.

use super::Feature;
use super::script::{Action, Dice, Line, NAMES};
use crate::gameplay::{Event, Gameplay};
use crate::goose::Movement;

pub(super) struct Reference(Gameplay);

/// One move, as the rules have it.
#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub(super) dice: Dice,
    pub(super) from: u16,
    pub(super) to: u16,
    /// The player who is sent back to `from`.
    pub(super) pranked: Option<usize>,
    /// What it takes besides `move`, in the order of the sentence.
    pub(super) features: Vec<Feature>,
    pub(super) sentence: String,
}

impl Turn {
    pub(super) fn is_plain(&self) -> bool {
        self.features.is_empty()
    }

    /// Whether `reply` is the sentence, in any reading of the kata.
    pub(super) fn is_told_by(&self, reply: &str) -> bool {
        // The kata has no prank from Start, so it does not say what the other player returns to.
        reply == self.sentence || reply == self.sentence.replace("returns to Start", "returns to 0")
    }

    /// Whether `reply` follows the kata's first move, which goes from Start to 6 and finds no Bridge there.
    pub(super) fn stops_short_of_bridge(&self, reply: &str) -> bool {
        let before_bridge = self.sentence.split_once("The Bridge").map(|(before, _)| before);
        self.from == 0 && before_bridge.is_some_and(|before| reply == format!("{before}6"))
    }
}

impl Reference {
    /// A game that so many `players` have joined.
    pub(super) fn new(players: usize) -> Self {
        let mut reference = Self(Gameplay::new());
        for player in 0..players {
            reference.join(player);
        }
        reference
    }

    pub(super) fn join(&mut self, player: usize) -> String {
        match self.0.run(&Line { player, action: Action::Join }.to_string()) {
            Ok(reply) => reply.map(|reply| reply.to_string()).unwrap_or_default(),
            Err(refusal) => refusal.to_string(),
        }
    }

    /// `None` once the game is won.
    pub(super) fn play(&mut self, player: usize, dice: Dice) -> Option<Turn> {
        let from = self.0.players().find(|seated| seated.name() == NAMES[player])?.square()?;
        let reply = self.0.run(&Line { player, action: Action::Move(dice) }.to_string()).ok()??;
        let sentence = reply.to_string();
        let mut turn = Turn { dice, from, to: from, pranked: None, features: Vec::new(), sentence };
        for event in reply.events() {
            match event {
                Event::Moved { to, .. } => turn.to = to.number(),
                Event::Swapped { player, .. } => {
                    turn.pranked = NAMES.iter().position(|&name| name == player.name());
                }
                _ => {}
            }
            turn.features.extend(feature_of(event));
        }
        turn.features.dedup();
        Some(turn)
    }

    /// Plays the first of `choices` that gives a turn that is `wanted`.
    pub(super) fn play_any(
        &mut self,
        player: usize,
        choices: impl IntoIterator<Item = Dice>,
        wanted: impl Fn(&Turn) -> bool,
    ) -> Option<Turn> {
        for dice in choices {
            let turn = self.play(player, dice)?;
            if wanted(&turn) {
                return Some(turn);
            }
            self.0.run("undo").ok()?;
        }
        None
    }

    /// The turns of `script`, up to the first that the program throws.
    pub(super) fn play_script(&mut self, script: &[Line]) -> Vec<Turn> {
        let mut turns = Vec::new();
        for line in script {
            match line.action {
                Action::Join => _ = self.join(line.player),
                Action::Move(dice) => turns.extend(self.play(line.player, dice)),
                Action::Throw => break,
            }
        }
        turns
    }
}

fn feature_of(event: &Event) -> Option<Feature> {
    match event {
        Event::Moved { by: Movement::Bounce, .. } => Some(Feature::Bounce),
        Event::Moved { by: Movement::Jump, .. } => Some(Feature::Bridge),
        Event::Moved { by: Movement::Goose, .. } => Some(Feature::Goose),
        Event::Swapped { .. } => Some(Feature::Prank),
        Event::Ended(_) => Some(Feature::Win),
        _ => None,
    }
}
