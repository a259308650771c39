//! The snakes, ladders and arrows that lead from square to square.

use maud::{Markup, html};

use super::palette::{INK, Tint};
use super::plan::SheetPlan;
use super::routing::{Clutter, Course};
use super::shapes::{Curve, Pose, mm, point_list};
use crate::goose::{Board, Picture, Square};

/// The half width of a ladder, and the measure of all else here, on squares of that side.
pub(super) fn link_unit(side: f64) -> f64 {
    (side * 0.11).min(3.4)
}

pub(super) struct Link {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) curve: Curve,
    kind: LinkKind,
}

enum LinkKind {
    Ladder,
    /// Snakes take their colours in turn.
    Snake {
        number: usize,
    },
    Arrow {
        tint: Tint,
        both_ways: bool,
        is_hop: bool,
    },
}

/// Every link, from the lowest to the one that lies on top.
pub(super) fn route_links(board: &Board, plan: &SheetPlan, mut clutter: Clutter) -> Vec<Link> {
    let unit = link_unit(plan.side);
    let leads_to = |square: Square| board.effect(square).target().filter(|&to| to != square);
    let mut jumps: Vec<_> = board
        .squares()
        .filter_map(|from| Some((from, leads_to(from)?, board.snake_or_ladder(from))))
        .collect();
    // Ladders cannot bend, so they choose first, and lie lowest.
    jumps.sort_by_key(|&(_, _, picture)| (picture != Some(Picture::Ladder), picture.is_none()));

    let mut links = Vec::new();
    for (number, &(from, to, picture)) in jumps.iter().enumerate() {
        let route = |clutter: &mut Clutter, course, clearance| {
            clutter.route(&plan.outlines[from.index()], &plan.outlines[to.index()], course, unit * clearance)
        };
        let both_ways = jumps.contains(&(to, from, None));
        let (kind, curve) = match picture {
            Some(Picture::Ladder) => (LinkKind::Ladder, route(&mut clutter, Course::Straight, 1.7)),
            Some(_) => (LinkKind::Snake { number }, route(&mut clutter, Course::Winding, 1.8)),
            None if both_ways && from > to => continue,
            None => {
                let tint = Tint::of_meaning(board.look(from).meaning);
                let hop = clutter.choose(plan.hops(from.index(), to.index()), unit);
                let kind = LinkKind::Arrow { tint, both_ways, is_hop: hop.is_some() };
                (kind, hop.unwrap_or_else(|| route(&mut clutter, Course::Bowed, 1.0)))
            }
        };
        links.push(Link { from, to, curve, kind });
    }
    links
}

impl Link {
    pub(super) fn draw(&self, unit: f64) -> Markup {
        let (class, drawn) = match self.kind {
            LinkKind::Ladder => ("ladder", ladder(&self.curve, unit)),
            LinkKind::Snake { number } => ("snake", snake(&self.curve, unit, number)),
            LinkKind::Arrow { tint, both_ways, is_hop } => {
                ("arrow", arrow(&self.curve, unit, tint, both_ways, is_hop))
            }
        };
        html! { g class=(class) data-from=(self.from.number()) data-to=(self.to.number()) { (drawn) } "\n" }
    }
}

/// Poses about `spacing` apart, in the middles of equal parts.
fn spaced(curve: &Curve, from: f64, to: f64, spacing: f64) -> impl Iterator<Item = (f64, Pose)> {
    let parts = ((to - from) / spacing).round().max(1.0);
    let distances = (0..parts as u32).map(move |part| from + (to - from) * (f64::from(part) + 0.5) / parts);
    distances.map(|distance| (distance, curve.pose(distance)))
}

fn ladder(curve: &Curve, unit: f64) -> Markup {
    let foot = curve.pose(0.0);
    let top = curve.pose(curve.length());
    let rungs = spaced(curve, 0.0, curve.length(), unit * 1.7);
    let rungs: String =
        rungs.map(|(_, pose)| format!("M{}L{}", pose.aside(unit), pose.aside(-unit))).collect();
    let rails = [unit, -unit].map(|side| format!("M{}L{}", foot.aside(side), top.aside(side))).concat();
    html! {
        @for (poles, width) in [(rungs, unit * 0.26), (rails, unit * 0.36)] {
            path d=(poles) stroke=(INK) stroke-width=(mm(width + 0.5)) {}
            path d=(poles) stroke="#eeb965" stroke-width=(mm(width)) {}
        }
    }
}

/// Its head is where the curve begins.
fn snake(curve: &Curve, unit: f64, index: usize) -> Markup {
    const SKINS: [(&str, &str); 4] =
        [("#6cc062", "#fff3a6"), ("#f0806a", "#ffe9c7"), ("#5fb9cf", "#effaff"), ("#b794e0", "#fff3a6")];
    let (skin, spots) = SKINS[index % SKINS.len()];
    let length = curve.length();
    let half_width = |distance: f64| {
        let neck = 0.7 + distance / (unit * 12.0);
        let tail = (length - distance) / (unit * 9.0).min(length * 0.6);
        unit * (0.08 + 0.72 * neck.min(tail.max(0.0).powf(0.7)).min(1.0))
    };
    let ends = |distance| [(distance, curve.pose(distance))];
    let spine: Vec<_> =
        ends(0.0).into_iter().chain(spaced(curve, 0.0, length, 1.2)).chain(ends(length)).collect();
    let flank =
        |side: f64| spine.iter().map(move |&(distance, pose)| pose.aside(side * half_width(distance)));
    let head = curve.pose(0.0);
    html! {
        polygon points=(point_list(flank(1.0).chain(flank(-1.0).rev()))) fill=(skin) stroke=(INK) stroke-width="0.3" {}
        path fill=(spots) d={
            @for (distance, pose) in spaced(curve, unit * 1.5, length - unit * 1.5, unit * 1.5) {
                @let across = half_width(distance) * 0.6;
                @let along = pose.heading * half_width(distance) * 0.65;
                "M" (point_list([pose.at + along, pose.aside(across), pose.at - along, pose.aside(-across)])) "z"
            }
        } {}
        g transform={ (head.at.facing(head.heading * -1.0)) " scale(" (mm(unit)) ")" } stroke=(INK) stroke-width="0.13" {
            path d="M1.1 0h.6l.3-.22m-.3.22l.3.22" stroke="#b02e22" stroke-width="0.16" {}
            path d="M-1.1-.5C-.6-1.3 1.2-1 1.2 0S-.6 1.3-1.1.5" fill=(skin) {}
            @for y in [-0.42, 0.42] {
                circle cx="0.1" cy=(y) r="0.32" fill="#fff" stroke-width="0.08" {}
                circle cx="0.18" cy=(y) r="0.16" fill=(INK) stroke="none" {}
            }
        }
    }
}

/// A hop along the track is dotted, so that the long jumps stand out.
fn arrow(curve: &Curve, unit: f64, tint: Tint, both_ways: bool, is_hop: bool) -> Markup {
    let length = curve.length();
    let barb = unit * 1.15;
    let dots = is_hop.then(|| format!("0 {}", mm(unit * 0.55)));
    let shaft = curve.part(if both_ways { barb * 0.8 } else { 0.0 }, length - barb * 0.8);
    let shaft = point_list(shaft.iter().map(|pose| pose.at));
    let head = |tip: f64, base: f64| {
        let tip = curve.pose(tip).at;
        let at = curve.pose(base).at;
        let base = Pose { at, heading: (tip - at).unit() };
        html! { polygon points=(point_list([tip, base.aside(barb * 0.45), base.aside(-barb * 0.45)])) {} }
    };
    let start = curve.pose(0.0).at;
    html! {
        @if dots.is_none() { polyline points=(shaft) stroke="#fff" stroke-width=(mm(unit * 0.5)) {} }
        g fill=(tint.dark) stroke="#fff" stroke-width=(mm(unit * 0.24)) paint-order="stroke" {
            (head(length, length - barb))
            @if both_ways { (head(0.0, barb)) }
            @else { circle cx=(mm(start.x)) cy=(mm(start.y)) r=(mm(unit * 0.36)) {} }
        }
        polyline points=(shaft) stroke=(tint.dark) stroke-width=(mm(unit * if dots.is_some() { 0.32 } else { 0.26 }))
            stroke-dasharray=[dots] {}
    }
}
