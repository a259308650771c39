//! What an accepted command gives back, told in the sentences of `words` with mentions for names.

use super::game::{ChannelGame, GameNews, MOST_SKIPS};
use super::lineup::{Choice, OFFER_LASTS, Offer};
use super::standings::{Results, Standings};
use super::voice::{Action, ChatCanvas, Voice, name_of, written};
use crate::command::GameKind;
use crate::gameplay::{Account, COMPUTER, Event};
use crate::grid::{Field, Mark};
use crate::render::Canvas;
use crate::text::Language;
use crate::words::{write_facts, write_marks_of, write_standing, write_summary};

pub(super) enum ChatReport {
    Game(GameNews, ChannelGame),
    Offer(OfferNews, Offer),
    Ended {
        by: Account,
    },
    Withdrawn {
        by: Account,
    },
    Standings(Standings),
    /// The game whose rules are asked for.
    Rules(ChannelGame),
}

pub(super) enum OfferNews {
    None,
    Opened,
    Joined(Account),
    Left(Account),
}

impl ChatReport {
    pub(super) fn is_change(&self) -> bool {
        !matches!(
            self,
            Self::Game(GameNews::None, _)
                | Self::Offer(OfferNews::None, _)
                | Self::Standings(_)
                | Self::Rules(_)
        )
    }
}

pub(super) fn ended_by(voice: &dyn Voice, person: &Account) -> String {
    format!("{} ends the game, with no winner", voice.mention(person))
}

pub(super) fn withdrawn_by(voice: &dyn Voice, person: &Account) -> String {
    format!("{} withdraws the offer", voice.mention(person))
}

/// How a service draws the grid of tic-tac-toe.
pub(super) struct GridStyle {
    pub(super) field: fn(Field, Option<Mark>) -> String,
    pub(super) between_fields: &'static str,
    pub(super) between_rows: &'static str,
}

impl ChannelGame {
    /// What happened, with a line for each throw. If that is longer than `room`, it is the first facts.
    pub(super) fn story(&self, news: &GameNews, voice: &dyn Voice, room: usize) -> String {
        let told = |events| written(voice, |out| self.write_story(out, news, events));
        let fits = |story: &String| story.chars().count() <= room;
        let whole = told(self.events());
        if fits(&whole) {
            return whole;
        }
        let beginnings = (1..self.events().len()).map(|count| told(&self.events()[..count]) + " ...");
        beginnings.take_while(fits).last().unwrap_or_default()
    }

    fn write_story(&self, out: &mut ChatCanvas<'_>, news: &GameNews, events: &[Event]) {
        match news {
            GameNews::None => return self.write_title(out),
            GameNews::Began { .. } | GameNews::Moved => {}
            GameNews::GaveUp(who) => out.tells_of(who, " gives up"),
            GameNews::Skipped { idle, times } => out.tells_of(
                idle,
                match MOST_SKIPS.saturating_sub(*times) {
                    0 => " is still away, and leaves the game",
                    1 => " is away, so the game throws for them one last time",
                    _ => " is away, so the game throws for them",
                },
            ),
        }
        let events = if let [Event::Left { .. }, sequel @ ..] = events { sequel } else { events };
        if matches!(news, GameNews::GaveUp(_) | GameNews::Skipped { .. })
            && !matches!(events, [] | [Event::Ended(_)])
        {
            out.text("\n");
        }
        write_facts(out, self.state(), events, Language::English);
        if let GameNews::Began { tells_level: true } = news
            && let Some(level) = self.state().players().find_map(|player| player.level())
        {
            out.text(&format!(". {COMPUTER} plays at level {}", level.word()));
        }
    }

    /// Which game it is, and in tic-tac-toe who has which mark.
    pub(super) fn write_title(&self, out: &mut ChatCanvas<'_>) {
        if self.state().grid().is_some() {
            out.text("Tic-tac-toe: ");
            write_marks_of(out, self.state(), Language::English);
        } else {
            out.text(&format!("Goose on {}", self.state().board_name()));
        }
    }

    /// Who is next, or how it ended.
    pub(super) fn standing(&self, voice: &dyn Voice) -> String {
        written(voice, |out| write_standing(out, self.state(), Language::English))
    }

    /// The grid, or where everyone is on the track.
    pub(super) fn position(&self, voice: &dyn Voice, style: &GridStyle) -> String {
        let Some(grid) = self.state().grid() else {
            return written(voice, |out| write_summary(out, self.state(), Language::English));
        };
        let fields: Vec<_> = Field::all().map(|field| (style.field)(field, grid.mark_on(field))).collect();
        let rows: Vec<_> = fields.chunks(3).map(|row| row.join(style.between_fields)).collect();
        rows.join(style.between_rows)
    }
}

impl Offer {
    /// What has happened, who has a seat if there can be several, and what to do next.
    pub(super) fn sentences(&self, news: &OfferNews, voice: &dyn Voice) -> Vec<String> {
        let opener = voice.mention(&self.opener);
        let kind = self.game.kind();
        let game = match &self.game {
            Choice::TicTacToe(_) => name_of(kind).into(),
            Choice::Goose(board) => format!("Goose on {}", voice.escape(board)),
        };
        let mut sentences = vec![match news {
            OfferNews::None => format!("{opener} offers a game of {game}"),
            OfferNews::Opened => {
                format!(
                    "{opener} offers a game of {game}, for the next {} minutes",
                    OFFER_LASTS.as_secs() / 60
                )
            }
            OfferNews::Joined(who) => format!("{} joins the game of {game}", voice.mention(who)),
            OfferNews::Left(who) => format!("{} leaves the game of {game}", voice.mention(who)),
        }];
        if !self.joined.is_empty() {
            let players: Vec<_> = self.players().map(|player| voice.mention(player)).collect();
            sentences.push(format!("Players: {}", players.join(", ")));
        }
        let [join, start] = ["join", "start"].map(|word| voice.usage(Action::Word(kind, word)));
        sentences.push(match kind {
            GameKind::TicTacToe => format!("The first to type {join} plays"),
            GameKind::Goose => format!("Take a seat with {join}; {opener} begins the game with {start}"),
        });
        sentences
    }
}

impl Standings {
    /// Each list that has anyone in it, with its heading.
    pub(super) fn lists(&self) -> impl Iterator<Item = (String, &[(usize, Results)])> {
        let game = name_of(self.game);
        let lists = [
            (format!("Standings in {game}"), &self.among_people[..]),
            (format!("Standings in {game} against the computer"), &self.with_computer[..]),
        ];
        lists.into_iter().filter(|(_, list)| !list.is_empty())
    }

    /// What to say instead, if there are no lists.
    pub(super) fn lack(&self) -> Option<String> {
        self.lists().next().is_none().then(|| {
            format!(
                "No game of {} has counted in this channel yet. One counts when it is played to its end, and \
                 every player has moved",
                name_of(self.game)
            )
        })
    }
}
