//! Points, rectangles and outlines on paper. Lengths are millimetres, from the top left.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A length as SVG wants it: no more digits than a printer can show.
pub(super) fn mm(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(super) fn unit(self) -> Self {
        self * (1.0 / self.length().max(f64::EPSILON))
    }

    /// A quarter turn to the left, as seen on the page.
    pub(super) fn left(self) -> Self {
        point(self.y, -self.x)
    }

    /// The SVG transform that puts the origin here and turns the x axis towards `heading`.
    pub(super) fn facing(self, heading: Self) -> String {
        format!("translate({self}) rotate({})", mm(heading.y.atan2(heading.x).to_degrees()))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", mm(self.x), mm(self.y))
    }
}

/// The `points` of an SVG polygon or polyline.
pub(super) fn point_list(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rectangle {
    pub(super) left: f64,
    pub(super) top: f64,
    pub(super) right: f64,
    pub(super) bottom: f64,
}

impl Rectangle {
    pub(super) fn at(corner: Point, width: f64, height: f64) -> Self {
        Self { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height }
    }

    pub(super) fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::at(centre - point(width, height) * 0.5, width, height)
    }

    pub(super) fn width(self) -> f64 {
        self.right - self.left
    }

    pub(super) fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub(super) fn centre(self) -> Point {
        point(self.left + self.right, self.top + self.bottom) * 0.5
    }

    pub(super) fn inset(self, by: f64) -> Self {
        Self { left: self.left + by, top: self.top + by, right: self.right - by, bottom: self.bottom - by }
    }

    /// Anticlockwise from the bottom right, each with the heading that leads into it.
    pub(super) fn corners(self) -> [(Point, Point); 4] {
        [
            (point(self.right, self.bottom), point(1.0, 0.0)),
            (point(self.right, self.top), point(0.0, -1.0)),
            (point(self.left, self.top), point(-1.0, 0.0)),
            (point(self.left, self.bottom), point(0.0, 1.0)),
        ]
    }

    /// With a radius for each of the [`Self::corners`].
    pub(super) fn rounded(self, radii: [f64; 4]) -> Outline {
        let bends = self.corners().into_iter().zip(radii);
        let poses = bends.flat_map(|((corner, heading), radius)| bend(corner, heading, radius));
        Outline::new(poses.map(|pose| pose.at).collect())
    }
}

/// A place on a line, and the way that the line runs there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) at: Point,
    pub(super) heading: Point,
}

impl Pose {
    pub(super) fn aside(self, to_the_left: f64) -> Point {
        self.at + self.heading.left() * to_the_left
    }
}

/// The quarter circle by which a line that reaches `corner` on `heading` turns left.
pub(super) fn bend(corner: Point, heading: Point, radius: f64) -> impl Iterator<Item = Pose> {
    let steps = (radius.sqrt() * 3.5).ceil().max(1.0) as u32;
    let centre = corner + (heading.left() - heading) * radius;
    (0..=steps).map(move |step| {
        let (sin, cos) = (f64::from(step) / f64::from(steps) * std::f64::consts::FRAC_PI_2).sin_cos();
        let heading = heading * cos + heading.left() * sin;
        Pose { at: centre - heading.left() * radius, heading }
    })
}

/// A line through many poses, along which one can measure.
pub(super) struct Curve(Vec<(f64, Pose)>);

impl Curve {
    pub(super) fn through(poses: impl IntoIterator<Item = Pose>) -> Self {
        let mut measured: Vec<(f64, Pose)> = Vec::new();
        for pose in poses {
            let distance =
                measured.last().map_or(0.0, |(so_far, last)| so_far + (pose.at - last.at).length());
            measured.push((distance, pose));
        }
        Self(measured)
    }

    pub(super) fn length(&self) -> f64 {
        self.0.last().map_or(0.0, |&(distance, _)| distance)
    }

    pub(super) fn pose(&self, distance: f64) -> Pose {
        let next = self.0.partition_point(|&(at, _)| at < distance).clamp(1, self.0.len() - 1);
        let (from, before) = self.0[next - 1];
        let (to, after) = self.0[next];
        let share = ((distance - from) / (to - from).max(f64::EPSILON)).clamp(0.0, 1.0);
        let between = |first: Point, second: Point| first + (second - first) * share;
        Pose { at: between(before.at, after.at), heading: between(before.heading, after.heading).unit() }
    }

    /// The line through `points`, of which there are several.
    pub(super) fn joining(points: &[Point]) -> Self {
        let heading =
            |index: usize| points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
        Self::through(
            points.iter().enumerate().map(|(index, &at)| Pose { at, heading: heading(index).unit() }),
        )
    }

    /// The part between two distances.
    pub(super) fn part(&self, from: f64, to: f64) -> Vec<Pose> {
        let within = self.0.iter().filter(|&&(at, _)| from < at && at < to).map(|&(_, pose)| pose);
        [self.pose(from)].into_iter().chain(within).chain([self.pose(to)]).collect()
    }
}

/// The edge of a square, or of any other place that is written in.
#[derive(Clone, Debug)]
pub(super) struct Outline(Vec<Point>);

impl Outline {
    pub(super) fn new(mut points: Vec<Point>) -> Self {
        points.dedup_by(|second, first| (*second - *first).length() < 0.01);
        Self(points)
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.0.iter().copied()
    }

    pub(super) fn point_list(&self) -> String {
        point_list(self.points())
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    pub(super) fn bounds(&self) -> Rectangle {
        self.0.iter().fold(Rectangle::at(self.0[0], 0.0, 0.0), |all, point| Rectangle {
            left: all.left.min(point.x),
            top: all.top.min(point.y),
            right: all.right.max(point.x),
            bottom: all.bottom.max(point.y),
        })
    }

    /// The centre of its area.
    pub(super) fn centre(&self) -> Point {
        let (sum, area) = self.edges().fold((Point::default(), 0.0), |(sum, area), (a, b)| {
            let cross = a.x * b.y - b.x * a.y;
            (sum + (a + b) * cross, area + cross)
        });
        sum * (1.0 / (3.0 * area))
    }

    /// The left and right ends of the widest stretch inside it at height `y`.
    pub(super) fn chord(&self, y: f64) -> Option<(f64, f64)> {
        let crossing = self.edges().filter(|(a, b)| (a.y <= y) != (b.y <= y));
        let mut ends: Vec<f64> = crossing.map(|(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)).collect();
        ends.sort_by(f64::total_cmp);
        ends.chunks_exact(2).map(|pair| (pair[0], pair[1])).max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)))
    }

    pub(super) fn contains(&self, point: Point) -> bool {
        self.chord(point.y).is_some_and(|(left, right)| (left..=right).contains(&point.x))
    }
}
