//! Finds the roads near a place, and the lie of the land far from them. Roads are cut into spans of a few sections,
//! spans are gathered in groups and those in districts, so a search costs little on any length of track and the index is small.

use std::ops::Range;
use std::sync::Arc;

use glam::Vec2;

use crate::math::{plan, ramp, square};
use crate::road::{Feature, Road};

const SECTIONS_A_SPAN: usize = 8;
const SPANS_A_GROUP: usize = 16;
const GROUPS_A_DISTRICT: usize = 8;
/// A district is this much wider than its groups, so that no rounding leaves one out, m.
const SLACK: f32 = 1.0;
/// A group comes to count as one point between these multiples of its radius away.
const FAR: [f32; 2] = [3.0, 5.0];
/// Keeps the weight of a span that is very near finite, m.
const SOFTENING: f32 = 18.0;

#[derive(Debug)]
pub(super) struct RoadIndex {
    pub(super) roads: Vec<Arc<Road>>,
    spans: Vec<Span>,
    groups: Vec<Group>,
    districts: Vec<District>,
}

#[derive(Debug)]
struct Span {
    road: usize,
    /// The sections that its strips begin at.
    sections: Range<usize>,
    centre: Vec2,
    /// To its furthest barrier's foot.
    radius: f32,
    /// From barrier to barrier, halved.
    half_width: f32,
    /// None if it stands on pillars.
    height: Option<f32>,
}

#[derive(Debug)]
struct Group {
    spans: Range<usize>,
    centre: Vec2,
    radius: f32,
    /// Of the spans that have a height: how many there are, and the sum of their heights.
    grounded: f32,
    heights: f32,
}

#[derive(Debug)]
struct District {
    groups: Range<usize>,
    centre: Vec2,
    radius: f32,
}

impl RoadIndex {
    pub(super) fn new(roads: Vec<Arc<Road>>) -> Self {
        let mut spans = Vec::new();
        for (number, road) in roads.iter().enumerate() {
            let links = road.topology().links();
            let starts = (0..links).step_by(SECTIONS_A_SPAN);
            spans.extend(
                starts.map(|first| Span::new(road, number, first..(first + SECTIONS_A_SPAN).min(links))),
            );
        }
        let group = |(number, members): (usize, &[Span])| {
            let centre = members.iter().map(|span| span.centre).sum::<Vec2>() / members.len() as f32;
            let heights = || members.iter().filter_map(|span| span.height);
            Group {
                spans: number * SPANS_A_GROUP..number * SPANS_A_GROUP + members.len(),
                centre,
                radius: members
                    .iter()
                    .map(|span| span.centre.distance(centre) + span.radius)
                    .fold(0.0, f32::max),
                grounded: heights().count() as f32,
                heights: heights().sum(),
            }
        };
        let groups = Vec::from_iter(spans.chunks(SPANS_A_GROUP).enumerate().map(group));
        let district = |(number, members): (usize, &[Group])| {
            let centre = members.iter().map(|group| group.centre).sum::<Vec2>() / members.len() as f32;
            let reaches = members.iter().map(|group| group.centre.distance(centre) + group.radius);
            let first = number * GROUPS_A_DISTRICT;
            District {
                groups: first..first + members.len(),
                centre,
                radius: reaches.fold(0.0, f32::max) + SLACK,
            }
        };
        Self {
            districts: groups.chunks(GROUPS_A_DISTRICT).enumerate().map(district).collect(),
            groups,
            roads,
            spans,
        }
    }

    /// Every group within `reach` of `place`, and some more, in order.
    fn groups_near(&self, place: Vec2, reach: f32) -> impl Iterator<Item = &Group> {
        let is_near = move |district: &&District| {
            district.centre.distance_squared(place) < square(district.radius + reach)
        };
        self.districts.iter().filter(is_near).flat_map(|district| &self.groups[district.groups.clone()])
    }

    /// Every strip within `reach` of `place`, and some more: its road's number, and the section that it begins at.
    pub(super) fn strips_near(&self, place: Vec2, reach: f32) -> impl Iterator<Item = (usize, usize)> {
        let is_near =
            move |centre: Vec2, radius: f32| centre.distance_squared(place) < square(radius + reach);
        let groups = self.groups_near(place, reach).filter(move |group| is_near(group.centre, group.radius));
        let spans = groups.flat_map(|group| &self.spans[group.spans.clone()]);
        let spans = spans.filter(move |span| is_near(span.centre, span.radius));
        spans.flat_map(|span| span.sections.clone().map(|section| (span.road, section)))
    }

    /// A mean of the roads' heights, in which the nearest count for most.
    pub(super) fn mean_height(&self, place: Vec2) -> f32 {
        let weight = |centre: Vec2| square(1.0 / (centre.distance_squared(place) + square(SOFTENING)));
        let (mut sum, mut total) = (0.0, 0.0);
        for group in &self.groups {
            // Most are far beyond the ramp, which is slow to work out.
            if group.centre.distance_squared(place) > square((FAR[1] + 1.0) * group.radius) {
                let weight = weight(group.centre);
                (sum, total) = (sum + weight * group.heights, total + weight * group.grounded);
                continue;
            }
            let far = ramp(FAR[0] * group.radius, FAR[1] * group.radius, group.centre.distance(place));
            let as_one = far * weight(group.centre);
            (sum, total) = (sum + as_one * group.heights, total + as_one * group.grounded);
            for span in self.spans[group.spans.clone()].iter().take_while(|_| far < 1.0) {
                if let Some(height) = span.height {
                    let own = (1.0 - far) * weight(span.centre);
                    (sum, total) = (sum + own * height, total + own);
                }
            }
        }
        if total > 0.0 { sum / total } else { self.roads[0].sections()[0].centre.y - SOFTENING }
    }

    /// To the nearest barrier. It is right to a metre or so from 30 m on.
    pub(super) fn distance(&self, place: Vec2) -> f32 {
        let far_sides =
            self.districts.iter().map(|district| district.centre.distance(place) + district.radius);
        let near = self.groups_near(place, far_sides.fold(f32::MAX, f32::min));
        let most = near.map(|group| group.centre.distance(place) + group.radius).fold(f32::MAX, f32::min);
        let is_near = |group: &&Group| group.centre.distance_squared(place) <= square(most + group.radius);
        let groups = self.groups_near(place, most).filter(is_near);
        let spans = groups.flat_map(|group| &self.spans[group.spans.clone()]);
        spans.map(|span| span.centre.distance(place) - span.half_width).fold(most, f32::min).max(0.0)
    }

    /// Whether the first road, which must be a loop, goes round `place`. It may be wrong on the road itself.
    pub(super) fn is_encircled(&self, place: Vec2) -> bool {
        let rim = &self.spans[..self.spans.partition_point(|span| span.road == 0)];
        let crosses = |(from, to): &(&Span, &Span)| {
            let (from, to) = (from.centre - place, to.centre - place);
            (from.y > 0.0) != (to.y > 0.0) && (from.perp_dot(to) > 0.0) == (to.y > 0.0)
        };
        rim.iter().zip(rim.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
    }
}

impl Span {
    fn new(road: &Road, number: usize, sections: Range<usize>) -> Self {
        let middle = &road.sections()[sections.start + sections.len() / 2];
        let [left, right] = middle.sides.map(|side| side.barrier.foot);
        let centre = plan(left + right) / 2.0;
        let feet = (sections.start..=sections.end)
            .flat_map(|i| road.section(i, 0).sides.map(|side| side.barrier.foot));
        let is_grounded = !middle.on_bridge && middle.feature != Some(Feature::Gap);
        Self {
            road: number,
            sections,
            centre,
            radius: feet.map(|foot| plan(foot).distance(centre)).fold(0.0, f32::max),
            half_width: plan(right - left).length() / 2.0,
            height: is_grounded.then_some(middle.centre.y),
        }
    }
}
