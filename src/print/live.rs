//! The printed board for a screen, with the places where the page's tokens stand and the ways that they take.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::edition::Edition;
use super::face::SquareFace;
use super::links::Link;
use super::paper::Paper;
use super::plan::{SMALLEST_SIDE, SheetPlan};
use super::shapes::{Point, Rectangle, mm};
use super::sheet::{BORDER, BoardSheet};
use super::xml_text;
use crate::goose::{Arrangement, Board};
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Shape {
    Wide,
    Square,
    Tall,
}

/// Lengths are in the units of the picture's `viewBox`. Each list of squares begins with Start.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "BoardPicture")]
pub(crate) struct LiveBoard {
    /// It stands alone, and its ids are not made to share a document with another board's.
    pub(crate) svg: String,
    pub(crate) width: f64,
    pub(crate) height: f64,
    /// The shorter side of an ordinary square.
    pub(crate) side: f64,
    pub(crate) outlines: Vec<Vec<[f64; 2]>>,
    pub(crate) centres: Vec<[f64; 2]>,
    /// The id in `drawings.svg` of what pictures each square.
    pub(crate) drawings: Vec<Option<&'static str>>,
    pub(crate) links: Vec<LiveLink>,
}

/// The middle line of a snake, a ladder or an arrow. One that leads both ways is given once.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "LinkCourse")]
pub(crate) struct LiveLink {
    pub(crate) from: u16,
    pub(crate) to: u16,
    pub(crate) course: Vec<[f64; 2]>,
}

/// The board without its texts and head starts, which leaves the room to numbers and drawings.
pub(crate) fn live_board(board: &Board, language: Language, shape: Shape) -> LiveBoard {
    let (area, plan) = roomy_plan(board, shape);
    let edition = Edition::new(board, Some(language));
    let faces: Vec<_> = SquareFace::all(&edition, 0).into_iter().map(SquareFace::without_text).collect();
    let sheet = BoardSheet::new(&edition, area, &plan, &faces);
    LiveBoard {
        svg: xml_text(sheet.draw()),
        width: mm(area.width()),
        height: mm(area.height()),
        side: mm(plan.side),
        outlines: plan.outlines.iter().map(|outline| outline.points().map(pair).collect()).collect(),
        centres: plan.outlines.iter().map(|outline| pair(outline.centre())).collect(),
        drawings: faces.iter().map(|face| face.drawing.map(|drawing| drawing.id())).collect(),
        links: sheet.links.iter().map(live_link).collect(),
    }
}

/// About the size of an A4 sheet, grown until the squares can be read.
fn roomy_plan(board: &Board, shape: Shape) -> (Rectangle, SheetPlan) {
    let (short, long) = Paper::A4.printable();
    let (width, height) = match shape {
        Shape::Wide if board.description().layout == Arrangement::Spiral => (long, short),
        // Snakes and ladders are placed for rows of ten, and tangle in longer ones.
        Shape::Wide => (1.35 * short, 1.2 * short),
        // A little wider than high, since a spiral's upright middle takes more room.
        Shape::Square => (1.25 * short, 1.2 * short),
        Shape::Tall => (short, long),
    };
    let mut scale = 1.0;
    loop {
        let area = Rectangle::at(Point::default(), width * scale, height * scale);
        let plan = SheetPlan::new(board.description().layout, board.size().into(), area.inset(BORDER));
        if plan.side >= SMALLEST_SIDE {
            return (area, plan);
        }
        scale *= 1.1;
    }
}

fn live_link(link: &Link) -> LiveLink {
    let length = link.curve.length();
    let steps = (length / 2.0).ceil().max(1.0);
    let course = (0..=steps as u32).map(|step| pair(link.curve.pose(length * f64::from(step) / steps).at));
    LiveLink { from: link.from.number(), to: link.to.number(), course: course.collect() }
}

fn pair(point: Point) -> [f64; 2] {
    [mm(point.x), mm(point.y)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_and_link_lies_on_the_picture_in_every_shape() {
        let long = Board::from_toml("size = 600\nladders = [[3, 40]]").unwrap();
        for board in [Board::built_in("ladders").unwrap(), Board::built_in("spanish").unwrap(), long] {
            for shape in [Shape::Wide, Shape::Square, Shape::Tall] {
                let live = live_board(&board, Language::German, shape);
                assert_eq!(live.width < live.height, shape == Shape::Tall);
                assert_eq!(live.centres.len(), usize::from(board.size()) + 1);
                for [x, y] in live.outlines.concat() {
                    assert!(0.0 < x && x < live.width && 0.0 < y && y < live.height);
                }
                assert!(!live.links.is_empty() && !live.svg.contains("tiro porque"));
                for link in &live.links {
                    let [x, y] = live.centres[usize::from(link.from)];
                    assert!((link.course[0][0] - x).hypot(link.course[0][1] - y) < 1.5 * live.side);
                }
            }
        }
    }
}
