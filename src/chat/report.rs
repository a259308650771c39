//! What an accepted command gives back, and the words for it that all services share.

use super::game::{ChannelGame, GameNews, MOST_SKIPS};
use super::lineup::{OFFER_MINUTES, Offer};
use super::standings::Standings;
use super::voice::{FieldLook, Voice};
use crate::command::{Family, GameKind};
use crate::gameplay::{Account, Event, InPlay, Player, State, View};
use crate::grid::{Emphasis, Field, Grid};
use crate::render::{Spans, Viewport};
use crate::words::messages::{chat, game, grid};
use crate::words::status::board_called;
use crate::words::{List, Phrase, write_facts, write_marks_of, write_standing, write_view};

pub(super) enum ChatReport {
    Game(GameNews, ChannelGame),
    Offer(OfferNews, Offer),
    EndedBy(Account),
    WithdrawnBy(Account),
    Standings(Standings),
    /// The game whose rules are asked for.
    Rules(ChannelGame),
    Help(GameKind),
    NewPrefix(String),
}

pub(super) enum OfferNews {
    None,
    Opened,
    Joined(Account),
    Left(Account),
}

impl ChatReport {
    pub(super) fn is_change(&self) -> bool {
        match self {
            Self::Game(GameNews::None, _) | Self::Offer(OfferNews::None, _) => false,
            Self::Standings(_) | Self::Rules(_) | Self::Help(_) => false,
            Self::Game(..)
            | Self::Offer(..)
            | Self::EndedBy(_)
            | Self::WithdrawnBy(_)
            | Self::NewPrefix(_) => true,
        }
    }

    /// A sentence to a line. A service lays a game out for itself, around its standing.
    pub(super) fn text(&self, voice: Voice<'_>) -> String {
        match self {
            Self::Offer(news, offer) => offer.sentences(news, voice).join("\n"),
            Self::EndedBy(person) => voice.say(&chat::EndsGame { player: &voice.mention(person) }),
            Self::WithdrawnBy(person) => voice.say(&chat::Withdraws { player: &voice.mention(person) }),
            Self::Rules(game) => voice.written(|out, language| {
                write_view(out, game.state(), &View::Rules, Viewport::default(), language);
            }),
            Self::NewPrefix(prefix) => voice.say(&chat::NewPrefix { prefix }),
            Self::Standings(standings) => standings.text(voice),
            Self::Game(_, game) => game.standing(voice),
            Self::Help(game) => voice.markup.help(*game, voice),
        }
    }
}

impl ChannelGame {
    /// What happened, with a line for each throw. Unless all that `fits`, it is the first facts.
    pub(super) fn story(&self, news: &GameNews, voice: Voice<'_>, fits: impl Fn(&str) -> bool) -> String {
        let whole = self.story_of(self.events(), news, voice);
        if fits(&whole) {
            return whole;
        }
        let beginning = |count| self.story_of(&self.events()[..count], news, voice) + " ...";
        (1..self.events().len()).map(beginning).take_while(|story| fits(story)).last().unwrap_or_default()
    }

    fn story_of(&self, events: &[Event], news: &GameNews, voice: Voice<'_>) -> String {
        let events = if let [Event::Left { .. }, sequel @ ..] = events { sequel } else { events };
        let facts = voice.written(|out, language| write_facts(out, self.state(), events, language));
        let cause = match news {
            GameNews::None => return title(self.state(), voice),
            GameNews::Began { level: Some(level) } if let Some(computer) = self.state().computer() => {
                return format!(
                    "{facts}. {}",
                    voice.say(&chat::ComputerLevel { player: computer.id(), level })
                );
            }
            GameNews::Began { .. } | GameNews::Moved => return facts,
            GameNews::GaveUp(who) => voice.say(&chat::GivesUp { player: &voice.mention(who) }),
            GameNews::Skipped { idle, times } => voice.say(&chat::Skipped {
                player: &voice.mention(idle),
                left: &MOST_SKIPS.saturating_sub(*times),
            }),
        };
        if facts.is_empty() { cause } else { format!("{cause}\n{facts}") }
    }

    /// Which mark is about to vanish, if any, and who is next or how it ended.
    pub(super) fn standing(&self, voice: Voice<'_>) -> String {
        let standing = voice.written(|out, language| write_standing(out, self.state(), language));
        match self.state().grid().and_then(Grid::vanishes_next).filter(|_| !self.is_over()) {
            Some(field) => {
                format!("{}\n{standing}", voice.say(&grid::VanishesNext { field: &field.number() }))
            }
            None => standing,
        }
    }
}

/// Which game it is, and on a grid who has which mark.
pub(super) fn title(state: &State, voice: Voice<'_>) -> String {
    voice.written(|out, language| match state.in_play() {
        InPlay::Race(_) => game::GooseOn { board: &board_called(state, language) }.write(out, language),
        InPlay::Grid(game) => {
            let marks = Spans::written(|out| write_marks_of(out, state, language));
            game::Labelled { label: &game.kind, value: &marks }.write(out, language);
        }
    })
}

/// Where everyone is on the track, or the grid with a line for each row.
pub(super) fn position(state: &State, voice: Voice<'_>) -> String {
    match state.in_play() {
        InPlay::Race(_) => {
            let place = |player: Player<'_>| {
                voice.language.spans(&chat::IsOn {
                    player: player.id(),
                    square: &player.token().unwrap_or_default().square,
                })
            };
            let places: Vec<_> = state.players().map(place).collect();
            voice.written(|out, language| List::Commas(&places).write(out, language))
        }
        InPlay::Grid(game) => {
            let grid = game.grid;
            let fields: Vec<_> = grid.fields().map(|field| voice.markup.field(look(grid, field))).collect();
            let rows: Vec<_> = fields.chunks(grid.columns().into()).map(|row| row.join(" ")).collect();
            rows.join("\n")
        }
    }
}

pub(super) fn look(grid: Grid, field: Field) -> FieldLook {
    if let Some(mark) = grid.mark_on(field) {
        return match grid.emphasis(field) {
            // On a small grid both are seen at a glance.
            Emphasis::LastMove | Emphasis::Line if !grid.rules().gravity => {
                FieldLook::Held(mark, Emphasis::Plain)
            }
            emphasis => FieldLook::Held(mark, emphasis),
        };
    }
    let number = grid.number_of(field);
    if grid.aimed_at(number.into()) == Some(field) { FieldLook::Open(number) } else { FieldLook::OutOfReach }
}

impl Offer {
    /// What has happened, who has a seat if there can be several, and what to do next.
    fn sentences(&self, news: &OfferNews, voice: Voice<'_>) -> Vec<String> {
        let opener = &voice.mention(&self.opener);
        let kind = self.game.kind();
        let [join, start] = &["join", "start"].map(|word| voice.command(kind, word));
        let (game, next_step) = match kind.family() {
            Family::Race => (
                &title(self.game.table().state(), voice),
                voice.say(&chat::TakeASeat { join, opener, start }),
            ),
            Family::Grid(_) => (&voice.name_of(kind), voice.say(&chat::FirstToJoin { join })),
        };
        let mut sentences = vec![match news {
            OfferNews::None => voice.say(&chat::Offers { player: opener, game }),
            OfferNews::Opened => {
                voice.say(&chat::OffersFor { player: opener, game, minutes: &OFFER_MINUTES })
            }
            OfferNews::Joined(who) => voice.say(&chat::Joins { player: &voice.mention(who), game }),
            OfferNews::Left(who) => voice.say(&chat::Leaves { player: &voice.mention(who), game }),
        }];
        if !self.joined.is_empty() {
            let players: Vec<_> = self.players().map(|player| voice.mention(player)).collect();
            sentences.push(voice.say(&chat::Seated { players: &List::Commas(&players) }));
        }
        sentences.push(next_step);
        sentences
    }
}

impl Standings {
    fn text(&self, voice: Voice<'_>) -> String {
        let game = &voice.name_of(self.game);
        let mut lists = vec![
            (voice.say(&chat::Standings { game }), &self.among_people),
            (voice.say(&chat::StandingsWithComputer { game }), &self.with_computer),
        ];
        lists.retain(|(_, list)| !list.is_empty());
        if lists.is_empty() {
            return voice.say(&chat::NoStandings { game });
        }
        let texts: Vec<_> =
            lists.iter().map(|(heading, list)| voice.markup.ranking(heading, list, voice)).collect();
        texts.join("\n")
    }
}
