//! Finds the way from square to square that crosses least of what is written on the board.

use std::f64::consts::{PI, TAU};

use super::shapes::{Curve, Outline, Point, Rectangle, point};

/// The shapes that a way may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Course {
    Straight,
    Bowed,
    Winding,
}

/// One candidate: a line between two points, pushed aside by waves.
#[derive(Clone, Copy)]
struct LinkRoute {
    from: Point,
    to: Point,
    /// The heights of waves with one, two, three and four crests. These are what the search varies.
    bows: [f64; 4],
    /// The height and the crests of a snake's own wave.
    wriggle: (f64, f64),
    /// The cost of its ends.
    toll: f64,
}

impl LinkRoute {
    fn at(self, t: f64) -> Point {
        let waves = self.bows.into_iter().zip([1.0, 2.0, 3.0, 4.0]).chain([self.wriggle]);
        let aside = waves
            .filter(|&(height, _)| height != 0.0)
            .map(|(height, crests)| height * (crests * PI * t).sin());
        let along = self.to - self.from;
        self.from + along * t + along.unit().left() * aside.sum::<f64>()
    }

    fn points(self) -> impl Iterator<Item = Point> {
        let steps = (((self.to - self.from).length() + self.bows[0].abs()) / 1.5).ceil().max(12.0) as u32;
        (0..=steps).map(move |step| self.at(f64::from(step) / f64::from(steps)))
    }

    /// What it costs to be bent so sharply.
    fn strain(self) -> f64 {
        let squares =
            self.bows.into_iter().zip([0.5, 12.0, 81.0, 256.0]).map(|(bow, weight)| bow * bow * weight);
        squares.sum::<f64>() * 250.0 / (self.to - self.from).length().max(1.0).powi(2)
    }

    fn curve(self) -> Curve {
        Curve::joining(&self.points().collect::<Vec<_>>())
    }
}

/// What it costs to draw over each square millimetre of the sheet.
pub(super) struct Clutter {
    columns: usize,
    costs: Vec<f32>,
    /// Half the width of the widest thing that will be drawn.
    reach: f64,
}

impl Clutter {
    /// Of a millimetre of line over nothing.
    const LENGTH: f64 = 0.25;
    const OFF_THE_SHEET: f64 = 100.0;

    pub(super) fn new(sheet: Rectangle, reach: f64) -> Self {
        let columns = sheet.right as usize;
        Self { columns, costs: vec![0.0; columns * sheet.bottom as usize], reach }
    }

    /// Makes `place` dearer, and less so what lies near it.
    pub(super) fn add(&mut self, place: Rectangle, cost: f32) {
        for (by, share) in [(0.0, 0.5), (self.reach * 0.6, 0.35), (self.reach + 0.5, 0.15)] {
            let place = place.inset(-by);
            let left = place.left.round() as usize;
            let right = (place.right.round() as usize).min(self.columns);
            for row in place.top.round() as usize..place.bottom.round() as usize {
                let line = self.costs.get_mut(row * self.columns + left..row * self.columns + right);
                line.into_iter().flatten().for_each(|spot| *spot += cost * share);
            }
        }
    }

    fn at(&self, spot: Point) -> f64 {
        let far = point(self.columns as f64, (self.costs.len() / self.columns) as f64) - spot;
        let to_the_edge = spot.x.min(spot.y).min(far.x).min(far.y);
        if to_the_edge > self.reach {
            self.costs[spot.y as usize * self.columns + spot.x as usize].into()
        } else {
            Self::OFF_THE_SHEET
        }
    }

    /// A cheap way, which later ones will then avoid. Its ends keep `clearance` from the squares' edges.
    pub(super) fn route(&mut self, from: &Outline, to: &Outline, course: Course, clearance: f64) -> Curve {
        const REFINED: usize = 24;
        let starts = self.ends(from, clearance);
        let ends = self.ends(to, clearance);
        let pairs = starts.iter().flat_map(|&start| ends.iter().map(move |&end| (start, end)));
        let rough = pairs.flat_map(|(start, end)| self.first_tries(start, end, course, clearance));
        let mut ways: Vec<(f64, LinkRoute)> = rough.map(|way| (self.cost(way), way)).collect();
        ways.sort_by(|a, b| a.0.total_cmp(&b.0));
        let refined = ways
            .into_iter()
            .take(REFINED)
            .map(|way| if course == Course::Straight { way } else { self.refined(way) });
        let curve = refined.min_by(|a, b| a.0.total_cmp(&b.0)).expect("every square has an end").1.curve();
        self.lay(curve, clearance, 0.8)
    }

    /// The cheapest of some ways that are already drawn up, which later ones will then avoid.
    pub(super) fn choose(&mut self, curves: Vec<Curve>, clearance: f64) -> Option<Curve> {
        let cost = |curve: &Curve| {
            let along: f64 =
                (0..=curve.length() as u32).map(|step| self.at(curve.pose(step.into()).at)).sum();
            along
                + self.end_cost(curve.pose(0.0).at, clearance)
                + self.end_cost(curve.pose(curve.length()).at, clearance)
        };
        let cheapest =
            curves.into_iter().map(|curve| (cost(&curve), curve)).min_by(|a, b| a.0.total_cmp(&b.0));
        cheapest.map(|(_, curve)| self.lay(curve, clearance, 4.0))
    }

    fn lay(&mut self, curve: Curve, clearance: f64, cost: f32) -> Curve {
        for step in 0..=(curve.length() / 2.0) as u32 {
            self.add(Rectangle::around(curve.pose(f64::from(step) * 2.0).at, 2.0, 2.0), cost);
        }
        for end in [0.0, curve.length()] {
            self.add(Rectangle::around(curve.pose(end).at, clearance * 1.4, clearance * 1.4), 12.0);
        }
        curve
    }

    fn cost(&self, way: LinkRoute) -> f64 {
        let step = |(sum, last): (f64, Point), next: Point| {
            (sum + (next - last).length() * (Self::LENGTH + self.at(next)), next)
        };
        way.points().fold((way.toll + way.strain(), way.from), step).0
    }

    fn first_tries(
        &self,
        start: (Point, f64),
        end: (Point, f64),
        course: Course,
        clearance: f64,
    ) -> Vec<LinkRoute> {
        let length = (end.0 - start.0).length();
        let stubby = (clearance * 5.0 - length).max(0.0) * 8.0;
        let (bows, wriggles): (&[f64], &[f64]) = match course {
            Course::Straight => (&[0.0], &[0.0]),
            Course::Bowed => (&[0.05, -0.05, 0.14, -0.14, 0.24, -0.24, 0.36, -0.36], &[0.0]),
            Course::Winding => (&[0.0, 0.1, -0.1], &[0.18, -0.18]),
        };
        let crests = (length / (self.reach * 9.0)).round().max(2.0);
        let way = |bow: f64, wriggle: f64| LinkRoute {
            from: start.0,
            to: end.0,
            bows: [bow * length, 0.0, 0.0, 0.0],
            wriggle: (wriggle * length / crests, crests),
            toll: start.1 + end.1 + stubby,
        };
        bows.iter().flat_map(|&bow| wriggles.iter().map(move |&wriggle| way(bow, wriggle))).collect()
    }

    /// Bends a way by ever smaller steps, keeping each that makes it cheaper.
    fn refined(&self, mut best: (f64, LinkRoute)) -> (f64, LinkRoute) {
        for step in [6.0, 6.0, 3.0, 3.0, 1.5, 1.5, 0.7, 0.7] {
            for (bow, change) in (0..4).flat_map(|bow| [(bow, step), (bow, -step)]) {
                let mut way = best.1;
                way.bows[bow] += change;
                let cost = self.cost(way);
                if cost < best.0 {
                    best = (cost, way);
                }
            }
        }
        best
    }

    fn end_cost(&self, spot: Point, clearance: f64) -> f64 {
        ring(spot, clearance * 0.6).map(|near| self.at(near) * 2.0).sum()
    }

    /// Spots of a square that are clear and near its middle, and their costs.
    fn ends(&self, outline: &Outline, clearance: f64) -> Vec<(Point, f64)> {
        const LATTICE: u32 = 12;
        const MOST: usize = 8;
        let bounds = outline.bounds();
        let centre = outline.centre();

        let share = |step: u32| (f64::from(step) + 0.5) / f64::from(LATTICE);
        let lattice = (0..LATTICE * LATTICE).map(|index| {
            point(
                bounds.left + bounds.width() * share(index % LATTICE),
                bounds.top + bounds.height() * share(index / LATTICE),
            )
        });
        let inside = lattice.filter(|&spot| ring(spot, clearance).all(|near| outline.contains(near)));
        let off_centre = |spot: Point| (spot - centre).length() / bounds.width().max(bounds.height());
        let cost = |spot| self.end_cost(spot, clearance) + off_centre(spot).powi(2) * 160.0;
        let mut spots: Vec<(Point, f64)> = inside.chain([centre]).map(|spot| (spot, cost(spot))).collect();
        spots.sort_by(|a, b| a.1.total_cmp(&b.1));
        let mut chosen: Vec<(Point, f64)> = Vec::new();
        for (spot, cost) in spots {
            if chosen.len() < MOST
                && chosen.iter().all(|(other, _)| (spot - *other).length() > clearance * 1.2)
            {
                chosen.push((spot, cost));
            }
        }
        chosen
    }
}

fn ring(centre: Point, radius: f64) -> impl Iterator<Item = Point> {
    (0..8)
        .map(|step| (f64::from(step) * TAU / 8.0).sin_cos())
        .map(move |(y, x)| centre + point(x, y) * radius)
}
