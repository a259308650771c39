//! `goose_game games`, and finding the game for `--resume`.

use std::mem::discriminant;

use indicatif::HumanDuration;

use super::{Failure, state_folder};
use crate::command::Family;
use crate::gameplay::State;
use crate::render::{Canvas, Role, Spans};
use crate::terminal::{Console, KeptFile, KeptGame, KeptGames};
use crate::text::{Language, printable};
use crate::words::messages::kept;
use crate::words::write_game_in_short;

pub(super) fn kept_games() -> Option<KeptGames> {
    state_folder().map(|folder| KeptGames::in_state_folder(&folder))
}

/// The last played first.
fn kept_files(console: &mut Console, language: Language) -> Vec<KeptFile> {
    let listed = kept_games().map_or(Ok(Vec::new()), |games| games.newest_first());
    listed.unwrap_or_else(|damaged| {
        console.warn(language.text(&kept::DoesNotOpen { fault: &damaged.to_string() }));
        Vec::new()
    })
}

/// The kept games with their previews, the last played first, each read when it is asked for. Any that does not
/// open is named.
pub(super) fn previews(console: &mut Console, language: Language) -> impl Iterator<Item = (KeptFile, State)> {
    kept_files(console, language).into_iter().filter_map(move |file| match file.preview() {
        Ok(state) => Some((file, state)),
        Err(damaged) => {
            console.warn(language.text(&kept::DoesNotOpen { fault: &damaged.to_string() }));
            None
        }
    })
}

/// The unfinished games, and then the finished ones.
pub(super) fn list(mut console: Console) -> Result<(), Failure> {
    let in_short = |(file, state): (KeptFile, State)| {
        let told = Spans::written(|out| write_game_in_short(out, &state, Language::English));
        (state.ending().is_some(), file, told)
    };
    let mut games: Vec<_> = previews(&mut console, Language::English).map(in_short).collect();
    if games.is_empty() {
        console.line(|out| out.text("No games are kept"));
    }
    games.sort_by_key(|&(is_over, ..)| is_over);
    for (index, (_, file, told)) in games.iter().enumerate() {
        console.paragraph(|out| {
            if index > 0 {
                out.text("\n");
            }
            out.put(
                Role::Strong,
                &format!("{} ago: ", HumanDuration(file.played.elapsed().unwrap_or_default())),
            );
            told.write(out);
        });
        console.line(|out| {
            out.put(Role::Keyword, "  load");
            out.text(&format!(" {}", printable(&file.path.to_string_lossy())));
        });
    }
    Ok(console.flush()?)
}

/// The unfinished game last played, of the same family as `like` if that is given. Any newer file that does not open is named.
pub(super) fn find_unfinished(
    console: &mut Console,
    like: Option<Family>,
    board: Option<&str>,
    language: Language,
) -> Result<KeptGame, Failure> {
    if board.is_some() {
        return Err(Failure::Unusable("a resumed game has its own board, so --resume takes none".into()));
    }
    let mut nothing = language.text(&kept::NothingToResume);
    let is_wanted = |game: &State| {
        game.ending().is_none()
            && like.is_none_or(|like| discriminant(&like) == discriminant(&game.kind().family()))
    };
    for file in kept_files(console, language) {
        match file.preview().and_then(|game| is_wanted(&game).then(|| file.open()).transpose()) {
            Ok(Some(game)) => return Ok(game),
            Ok(None) => {}
            Err(damaged) => {
                console.warn(language.text(&kept::PassedOver { fault: &damaged.to_string() }));
                nothing = language.text(&kept::NothingElseToResume);
            }
        }
    }
    Err(Failure::Unusable(nothing))
}
