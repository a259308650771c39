//! `goose_game games`, and finding the game for `--resume`.

use indicatif::HumanDuration;

use super::{Failure, state_folder};
use crate::command::GameKind;
use crate::render::{Canvas, Role};
use crate::terminal::{Console, KeptGame, KeptGames};
use crate::text::{Language, printable};
use crate::words::messages::kept;
use crate::words::write_game_in_short;

pub(super) fn kept_games() -> Option<KeptGames> {
    state_folder().map(|folder| KeptGames::in_state_folder(&folder))
}

/// The kept games, the last played first. Any that does not open is named.
pub(super) fn games_that_open(console: &mut Console, language: Language) -> Vec<KeptGame> {
    let mut games = Vec::new();
    for game in kept_games().iter().flat_map(KeptGames::newest_first) {
        match game {
            Ok(game) => games.push(game),
            Err(damaged) => console.warn(language.text(&kept::DoesNotOpen { fault: &damaged.to_string() })),
        }
    }
    games
}

/// The unfinished games, and then the finished ones.
pub(super) fn list(mut console: Console) -> Result<(), Failure> {
    let mut games = games_that_open(&mut console, Language::English);
    if games.is_empty() {
        console.line(|out| out.text("No games are kept"));
    }
    games.sort_by_key(|game| !game.is_unfinished());
    for (index, game) in games.iter().enumerate() {
        console.paragraph(|out| {
            if index > 0 {
                out.text("\n");
            }
            out.put(
                Role::Strong,
                &format!("{} ago: ", HumanDuration(game.played.elapsed().unwrap_or_default())),
            );
            write_game_in_short(out, &game.state, Language::English);
        });
        console.line(|out| {
            out.put(Role::Keyword, "  load");
            out.text(&format!(" {}", printable(&game.file.to_string_lossy())));
        });
    }
    Ok(console.flush()?)
}

/// The unfinished game last played, of `kind` if one is given. Any newer file that does not open is named.
pub(super) fn find_unfinished(
    console: &mut Console,
    kind: Option<GameKind>,
    board: Option<&str>,
    language: Language,
) -> Result<KeptGame, Failure> {
    if board.is_some() {
        return Err(Failure::Unusable("a resumed game has its own board, so --resume takes none".into()));
    }
    let mut nothing = language.text(&kept::NothingToResume);
    for game in kept_games().iter().flat_map(KeptGames::newest_first) {
        match game {
            Ok(game) if game.is_unfinished() && kind.is_none_or(|kind| kind == game.state.kind()) => {
                return Ok(game);
            }
            Ok(_) => {}
            Err(damaged) => {
                console.warn(language.text(&kept::PassedOver { fault: &damaged.to_string() }));
                nothing = language.text(&kept::NothingElseToResume);
            }
        }
    }
    Err(Failure::Unusable(nothing))
}
