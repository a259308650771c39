//! Where the squares lie on the sheet: along a rounded spiral, or in rows.

use super::shapes::{Curve, Outline, Point, Pose, Rectangle, bend, point};
use crate::goose::Arrangement;
use crate::render::geometry::{Slot, TrackGrid};

/// On a smaller square a number, a drawing and where it leads can no longer all be read.
pub(super) const SMALLEST_SIDE: f64 = 14.0;
/// A larger square is no easier to play on, and its room is better left to the middle of the spiral.
const LARGEST_SIDE: f64 = 52.0;
/// The share of the distance from one lane to the next that is left open between them.
const SPIRAL_GAP: f64 = 0.09;
const ROW_GAP: f64 = 0.06;

pub(super) struct SheetPlan {
    /// One for each square, Start included.
    pub(super) outlines: Vec<Outline>,
    /// Where an arrowhead shows the way: out of Start, into the last square, and from row to row.
    pub(super) signposts: Vec<Pose>,
    /// The shorter side of an ordinary square.
    pub(super) side: f64,
    /// Where the title goes. Without one it goes on the last square.
    pub(super) banner: Option<Rectangle>,
    /// Square places beside the track that are free for a drawing.
    pub(super) spare: Vec<Rectangle>,
    /// The middle of a spiral's lane, and half its width.
    lane: Option<(Curve, f64)>,
}

impl SheetPlan {
    pub(super) fn new(arrangement: Arrangement, size: usize, area: Rectangle) -> Self {
        match arrangement {
            Arrangement::Spiral => Spiral::roomiest(size, area).plan(size),
            Arrangement::Rows => rows(size, area),
        }
    }

    /// The ways from a square to one nearby that keep to a side of the spiral's lane.
    pub(super) fn hops(&self, from: usize, to: usize) -> Vec<Curve> {
        const FURTHEST: usize = 6;
        let size = self.outlines.len() - 1;
        let Some((lane, half)) = &self.lane else { return Vec::new() };
        if from.abs_diff(to) > FURTHEST || to == size {
            return Vec::new();
        }
        let onwards = if to > from { 1.0 } else { -1.0 };
        let hop = |side: f64, (leaving, arriving): (f64, f64)| {
            let first = from as f64 + 0.5 + 0.33 * onwards;
            let last = to as f64 + 0.5 - 0.22 * onwards;
            let steps = 16 * from.abs_diff(to);
            let ramp = ((last - first).abs() / 2.0).min(0.7);
            let spot = |step: usize| {
                let square = first + (last - first) * step as f64 / steps as f64;
                let nearness = |end: f64| (1.0 - (square - end).abs() / ramp).max(0.0).powi(2);
                let aside = side * (1.0 - leaving * nearness(first) - arriving * nearness(last));
                lane.pose(lane.length() * square / size as f64).aside(aside * half)
            };
            Curve::joining(&(0..=steps).map(spot).collect::<Vec<_>>())
        };
        // How far each end curls in towards the middle of the lane.
        let curls = [0.55, 0.3, 0.1]
            .into_iter()
            .flat_map(|leaving| [0.55, 0.3, 0.1].map(|arriving| (leaving, arriving)));
        curls.flat_map(|curl| [-0.72, 0.72, -0.91, 0.91].map(|side| hop(side, curl))).collect()
    }

    /// Whether the track runs leftwards from `square`.
    pub(super) fn runs_left(&self, square: usize) -> bool {
        let x = |square: usize| self.outlines[square.min(self.outlines.len() - 1)].centre().x;
        square + 1 < self.outlines.len() && x(square + 1) < x(square.saturating_sub(1))
    }
}

/// Whole rings, anticlockwise from the bottom left, around the last square. Their bends share their centres,
/// which no grid can give, so the squares are measured off along the middle of the lane.
struct Spiral {
    area: Rectangle,
    rings: u32,
    /// From one lane to the next.
    pitch: f64,
}

impl Spiral {
    fn roomiest(size: usize, area: Rectangle) -> Self {
        let across = area.width().min(area.height());
        // In lanes. An upright middle needs more, or the title would not fit across it.
        let least_middle = if area.width() < area.height() { 2.0 } else { 1.45 };
        let candidates = (1..=12).flat_map(|rings| {
            let widest = across / (f64::from(2 * rings) + least_middle);
            (0..25).map(move |step| Self { area, rings, pitch: widest * (1.0 - 0.02 * f64::from(step)) })
        });
        let scored = candidates.map(|spiral| (spiral.side(size), spiral));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).expect("there are candidates").1
    }

    fn side(&self, size: usize) -> f64 {
        self.lane_width().min(self.lane().length() / size as f64).min(LARGEST_SIDE)
    }

    fn lane_width(&self) -> f64 {
        self.pitch * (1.0 - SPIRAL_GAP)
    }

    /// The line along the middle of a ring, were it closed.
    fn ring(&self, ring: u32) -> Rectangle {
        self.area.inset(self.lane_width() / 2.0 + f64::from(ring) * self.pitch)
    }

    /// The radius of that line's bends. The outer rings of a long track stop growing rounder.
    fn radius(&self, ring: u32) -> f64 {
        let outermost = f64::from(self.rings).min(2.9);
        (outermost - f64::from(ring)).max(0.7) * self.pitch
    }

    fn lane(&self) -> Curve {
        let east = point(1.0, 0.0);
        let mut poses = vec![Pose { at: point(self.area.left, self.ring(0).bottom), heading: east }];
        for ring in 0..self.rings {
            let [first, second, third, (corner, heading)] = self.ring(ring).corners();
            for (corner, heading) in [first, second, third] {
                poses.extend(bend(corner, heading, self.radius(ring)));
            }
            // The fourth bend comes a lane early, and so leads into the next ring.
            let radius =
                (self.radius(ring) - 0.2 * self.pitch).min(self.last_bend_but(self.rings - 1 - ring));
            poses.extend(bend(corner - point(0.0, self.pitch), heading, radius));
        }
        poses.push(Pose { at: point(self.middle().left, self.ring(self.rings).bottom), heading: east });
        Curve::through(poses)
    }

    /// The track enters the middle by the tightest bend there is, and those around it must leave it room.
    fn last_bend_but(&self, rings: u32) -> f64 {
        (0.5 + f64::from(rings)) * self.pitch
    }

    fn middle(&self) -> Rectangle {
        self.area.inset(f64::from(self.rings) * self.pitch)
    }

    fn plan(&self, size: usize) -> SheetPlan {
        let lane = self.lane();
        let half = self.lane_width() / 2.0;
        let border = |square: usize| lane.length() * square as f64 / size as f64;
        let outline = |square| {
            let poses = lane.part(border(square), border(square + 1));
            let inner = poses.iter().map(|pose| pose.aside(half));
            let outer = poses.iter().rev().map(|pose| pose.aside(-half));
            Outline::new(inner.chain(outer).collect())
        };
        let round = self.radius(self.rings - 1) - self.pitch + half;
        let middle = self.middle().rounded([round, round, round, 0.0]);

        let clear = (self.radius(0) + half) * 0.31;
        let corners = self.area.inset(clear / 2.0).corners().into_iter().take(3);
        SheetPlan {
            outlines: (0..size).map(outline).chain([middle]).collect(),
            signposts: [1, size].map(|next| lane.pose(border(next))).into(),
            side: self.side(size),
            banner: None,
            spare: corners.map(|(centre, _)| Rectangle::around(centre, clear, clear)).collect(),
            lane: Some((lane, half)),
        }
    }
}

/// Square 1 is at the bottom left, as on a bought board, and Start lies under it, beside the title.
fn rows(size: usize, area: Rectangle) -> SheetPlan {
    let pitch = |columns: usize| {
        point(area.width() / columns as f64, area.height() / (size.div_ceil(columns) + 1) as f64)
    };
    // Children count in tens, and full rows look best, so each is worth a somewhat smaller square.
    let merit = |&columns: &usize| {
        let bonus =
            if columns == 10 { 0.1 } else { 0.0 } + if size.is_multiple_of(columns) { 0.08 } else { 0.0 };
        let side = pitch(columns).x.min(pitch(columns).y * (1.0 - ROW_GAP));
        if side < SMALLEST_SIDE { side } else { side * (1.0 + bonus) }
    };
    let columns = (2..=size.min(32)).max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(2);
    let grid = TrackGrid::rows_from_bottom(size, columns);
    let pitch = pitch(columns);
    let place = |(row, column): Slot| {
        let corner = point(area.left + column as f64 * pitch.x, area.top + row as f64 * pitch.y);
        Rectangle::at(corner, pitch.x, pitch.y)
    };
    let mut places = vec![place((grid.rows() as isize, 0))];
    places.extend((0..size).map(|index| place(grid.slot_of(index))));
    let headings: Vec<Point> =
        places.windows(2).map(|pair| (pair[1].centre() - pair[0].centre()).unit()).collect();
    let exit = |(pair, &heading): (&[Rectangle], _)| Pose {
        at: (pair[0].centre() + pair[1].centre()) * 0.5,
        heading,
    };
    let signposts = places.windows(2).zip(&headings).map(exit).step_by(columns).collect();

    // The last square takes what is left of its row.
    if grid.rows() % 2 == 1 {
        places[size].right = area.right;
    } else {
        places[size].left = area.left;
    }
    let gap = pitch.y * ROW_GAP;
    let side = pitch.x.min(pitch.y - gap);
    let outline = |(square, place): (usize, &Rectangle)| {
        let entry = square.checked_sub(1).map(|before| headings[before] * -1.0);
        let is_open = |way: Point| {
            [entry, headings.get(square).copied()]
                .into_iter()
                .flatten()
                .any(|open| (open - way).length() < 0.5)
        };
        let wall = |way| if is_open(way) { 0.0 } else { gap / 2.0 };
        let top = place.top + wall(point(0.0, -1.0));
        let bottom = place.bottom - wall(point(0.0, 1.0));
        let radius = |(_, way): (Point, Point)| {
            if is_open(way) || is_open(way.left() * -1.0) { 0.0 } else { side * 0.3 }
        };
        Rectangle { top, bottom, ..*place }.rounded(place.corners().map(radius))
    };
    let beside_start = Rectangle { left: places[0].right + gap, top: places[0].top + gap, ..area };
    let drawing = beside_start.height().min(beside_start.width() / 6.0);
    let banner =
        Rectangle { left: beside_start.left + drawing, right: beside_start.right - drawing, ..beside_start };
    let spare = [banner.left - drawing / 2.0, banner.right + drawing / 2.0]
        .map(|x| Rectangle::around(point(x, banner.centre().y), drawing, drawing).inset(drawing * 0.08));
    SheetPlan {
        outlines: places.iter().enumerate().map(outline).collect(),
        signposts,
        side: side.min(LARGEST_SIDE),
        banner: Some(banner),
        spare: spare.into(),
        lane: None,
    }
}
