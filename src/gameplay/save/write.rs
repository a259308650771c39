//! Writes a save.

use super::{END, FORMAT, Stage, VERSION};
use crate::gameplay::{Ending, Game, Player, State};
use crate::text::quoted;

impl State {
    pub(crate) fn to_save(&self) -> String {
        let mut save = format!(
            "format = \"{FORMAT}\"\nversion = {VERSION}\ngame = \"{}\"\nstage = \"{}\"\n",
            self.kind().word(),
            Stage::of(self.ending.as_ref()).word(),
        );
        if let Some(Ending::Won(winner)) = &self.ending {
            save += &format!("winner = {}\n", quoted(winner.as_str()));
        }
        save += &match &self.game {
            Game::Goose(position) => format!("next = {}\n", position.next + 1),
            Game::TicTacToe(duel) => format!("grid = \"{}\"\n", duel.grid),
        };
        // The generator's numbers are text because TOML's integers stop at 63 bits.
        save += &format!(
            "draws = {}\n\n[generator]\nseed = \"{}\"\nused = \"{}\"\n",
            self.draws(),
            self.generator.seed(),
            self.generator.draws(),
        );
        save.extend(self.players().map(player_table));
        format!("{save}\n[board]\n{}\n{END}\n", self.board().to_toml("board."))
    }
}

fn player_table(Player { member, token, mark }: Player<'_>) -> String {
    let name = quoted(member.name.as_str());
    let mut table =
        format!("\n[[player]]\nname = {name}\ncolour = {}\nwins = {}\n", member.colour, member.wins);
    if let Some(level) = member.computer {
        table += &format!("computer = \"{}\"\n", level.word());
    }
    if let Some(token) = token {
        table +=
            &format!("square = {}\nprevious = {}\nrest = {}\n", token.square.0, token.previous.0, token.rest);
    }
    if let Some(mark) = mark {
        table += &format!("mark = \"{}\"\n", mark.letter());
    }
    table
}
