//! The board as one SVG picture.

use maud::{Markup, html};

use super::drawings::Drawing;
use super::edition::Edition;
use super::face::{Overflow, SquareFace};
use super::fitting::{Anchor, Placed};
use super::lettering::FONTS;
use super::links::{Link, link_unit, route_links};
use super::palette::{INK, MEADOW, PLAIN, Tint};
use super::piece::{Emblem, Piece};
use super::plan::SheetPlan;
use super::routing::Clutter;
use super::setting::{FittedFace, fit_title};
use super::shapes::{Rectangle, mm};
use crate::goose::{Meaning, Picture, Square};
use crate::text::Language;

/// From the edge of the picture to the track.
pub(super) const BORDER: f64 = 3.5;

pub(super) struct BoardSheet<'a> {
    edition: &'a Edition<'a>,
    area: Rectangle,
    plan: &'a SheetPlan,
    /// One for each square.
    faces: Vec<(&'a SquareFace<'a>, FittedFace<'a>)>,
    pub(super) links: Vec<Link>,
}

impl<'a> BoardSheet<'a> {
    pub(super) fn new(
        edition: &'a Edition<'a>,
        area: Rectangle,
        plan: &'a SheetPlan,
        faces: &'a [SquareFace<'a>],
    ) -> Self {
        let board = edition.board;
        let has_snakes = board.squares().any(|square| board.snake_or_ladder(square).is_some());
        let fit = |face: &'a SquareFace<'a>| {
            let outline = &plan.outlines[face.square.index()];
            let is_last = face.square == board.last();
            let is_end = is_last || face.square == Square::START;
            match plan.banner {
                None if is_last => face.fit_with_title(edition.title.as_deref(), outline, plan.side),
                Some(_) if has_snakes && !is_end => face.fit(outline, plan.side, Anchor::TopLeft),
                _ => face.fit(outline, plan.side, Anchor::Middle),
            }
        };
        let faces = faces.iter().map(|face| (face, fit(face))).collect();
        let mut sheet = Self { edition, area, plan, faces, links: Vec::new() };
        sheet.links = route_links(board, plan, sheet.clutter());
        sheet
    }

    pub(super) fn faces(&self) -> impl Iterator<Item = &'a SquareFace<'a>> {
        self.faces.iter().map(|&(face, _)| face)
    }

    /// The texts that found no room on their squares, and go to `place`.
    pub(super) fn left_over(&self, place: Overflow) -> impl Iterator<Item = (Square, &'a str)> {
        let going_there = self.faces.iter().filter(move |(face, _)| face.overflow == place);
        going_there.filter_map(|(face, fitted)| Some((face.square, fitted.left_over?)))
    }

    pub(super) fn draw(&self) -> Markup {
        let (width, height) = (mm(self.area.width()), mm(self.area.height()));
        let squares = || self.faces.iter().zip(&self.plan.outlines);
        let thick = (self.plan.side * 0.05).min(1.5);
        html! {
            svg.board xmlns="http://www.w3.org/2000/svg" width={ (width) "mm" } height={ (height) "mm" }
                viewBox={ "0 0 " (width) " " (height) } font-family=(FONTS) text-anchor="middle"
                stroke-linejoin="round" stroke-linecap="round" lang=[self.edition.language.map(Language::code)] {
                @if let Some(title) = &self.edition.title { title { (title) } }
                "\n" (Drawing::definitions())
                (self.surroundings())
                // The squares cover the inner half of this line, and all of it where they meet.
                g stroke=(INK) stroke-width=(mm(thick)) {
                    @for outline in &self.plan.outlines { polygon points=(outline.point_list()) {} "\n" }
                }
                g stroke=(INK) stroke-width="0.25" {
                    @for ((face, _), outline) in squares() {
                        polygon id={ "square-" (face.square.number()) } points=(outline.point_list()) fill=(tint(face).pale) {} "\n"
                    }
                }
                g fill=(INK) {
                    @for exit in &self.plan.signposts {
                        path d="M0-1.7L1.4 0 0 1.7z" transform={ (exit.at.facing(exit.heading)) " scale(" (mm(thick)) ")" } {}
                    }
                }
                g fill="none" { "\n" @for link in &self.links { (link.draw(link_unit(self.plan.side))) } }
                g fill=(INK) stroke-width="0.7" paint-order="stroke" {
                    @for (face, fitted) in &self.faces {
                        g data-box={ "square-" (face.square.number()) } stroke=(tint(face).pale) {
                            (draw_pieces(&fitted.pieces, tint(face), self.plan.runs_left(face.square.index())))
                        } "\n"
                    }
                }
            }
        }
    }

    /// The meadow, what grows on it, and the title if it is not on the last square.
    fn surroundings(&self) -> Markup {
        let meadow = self.area.inset(0.3);
        let dice = if self.edition.board.dice().count() == 1 {
            Drawing::Of(Picture::Die)
        } else {
            Drawing::Of(Picture::Dice)
        };
        let ornaments = [Drawing::Pond, dice, Drawing::Flowers];
        html! {
            rect x=(mm(meadow.left)) y=(mm(meadow.top)) width=(mm(meadow.width())) height=(mm(meadow.height())) rx="5"
                fill=(MEADOW) stroke="#5c8a45" stroke-width="0.6" {}
            @for (place, drawing) in self.plan.spare.iter().zip(ornaments) {
                (drawing.around(place.centre(), place.width() * if drawing == dice { 0.8 } else { 1.0 }))
            }
            @if let (Some(banner), Some(title)) = (self.plan.banner, &self.edition.title) {
                @let outline = banner.rounded([0.0; 4]);
                polygon #banner points=(outline.point_list()) fill="none" {}
                g data-box="banner" { (draw_pieces(&fit_title(title, &outline), Tint::of_meaning(Meaning::Goal), false)) }
            }
        }
    }

    fn clutter(&self) -> Clutter {
        let mut clutter = Clutter::new(self.area, link_unit(self.plan.side));
        for &(piece, place) in self.faces.iter().flat_map(|(_, fitted)| &fitted.pieces) {
            let cost = match piece {
                Piece::Line(_) => 30.0,
                Piece::Number(..) => 20.0,
                Piece::Badge(..) | Piece::Pawn(..) => 7.0,
                Piece::Emblem(..) => 5.0,
            };
            clutter.add(place, cost);
        }
        if let Some(banner) = self.plan.banner {
            clutter.add(banner, 8.0);
        }
        clutter.add(self.plan.outlines[self.edition.board.last().index()].bounds(), 0.3);
        clutter
    }
}

fn tint(face: &SquareFace<'_>) -> Tint {
    if face.square == Square::START {
        return Tint::of_meaning(Meaning::Goal);
    }
    match face.meaning {
        Meaning::Plain => Tint { pale: PLAIN[face.square.index() % 2], dark: INK },
        meaning => Tint::of_meaning(meaning),
    }
}

fn draw_pieces(pieces: &[Placed<'_>], tint: Tint, runs_left: bool) -> Markup {
    html! {
        @for &(piece, place) in pieces {
            @if runs_left && matches!(piece, Piece::Emblem(Emblem::Drawn(drawing), _) if drawing.follows_the_track()) {
                g transform={ "matrix(-1 0 0 1 " (mm(2.0 * place.centre().x)) " 0)" } { (piece.draw(place, tint)) }
            } @else {
                (piece.draw(place, tint))
            }
        }
    }
}
