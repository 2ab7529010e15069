//! A case with one thing taken out, to see whether a failure goes with it.

use super::mend::ways_from;
use super::promise::Place;
use super::{Amount, Case, Format, NumberId, PLAIN, Point};

impl Format {
    /// The same ends with one shortest way between them, and walls everywhere else.
    ///
    /// If they are not joined, the way leads from the first to the farthest cell that it can reach.
    pub fn narrowed_to_a_corridor(&self, case: &Case) -> Option<Case> {
        let wall = self.wall()?;
        let paired = self.tiles_where(|tile| self.pairs().any(|pairs| pairs.has(tile)));
        let single = self.points.iter().zip(&case.points).filter(|(name, _)| !name.is_listed());
        let mut ends =
            Place::Tiles(self.tiles_where(|it| self.marks.has(it) && !paired.has(it))).cells(case);
        ends.extend(single.flat_map(|(_, points)| points));
        if ends.is_empty() {
            ends = vec![Point::default(), case.size.last()];
        }
        let came_from = ways_from(case, ends[0], &self.tiles_where(|tile| tile != wall), |_| false);
        let way_to = |end: Point| {
            let before = |at: &Point| came_from[case.size.index(*at)].filter(|before| before != at);
            std::iter::successors(Some(end), before)
        };
        let is_reached = |at: &Point| came_from[case.size.index(*at)].is_some();
        let farthest =
            || case.size.points().filter(is_reached).max_by_key(|&at| way_to(at).count());
        let goal = ends.get(1).copied().filter(is_reached).or_else(farthest)?;
        let mut corridor = Case { tiles: vec![wall; case.tiles.len()], ..case.clone() };
        way_to(goal)
            .chain(self.named_cells(case))
            .for_each(|at| corridor.set_tile(at, case.tile(at)));
        Some(corridor)
    }

    /// The same case with no paired tiles, and with no entries in a list of two points each.
    pub fn without_links(&self, case: &Case) -> Case {
        let mut plain = case.clone();
        for tile in &mut plain.tiles {
            if self.pairs().any(|pairs| pairs.has(*tile)) {
                *tile = PLAIN;
            }
        }
        self.lists_of_links().for_each(|length| self.keep_entries(&mut plain, length, |_| false));
        plain
    }

    /// The same case with every wall gone that may go.
    pub fn without_walls(&self, case: &Case) -> Case {
        let (mut open, wall) = (case.clone(), self.wall());
        let walls =
            case.size.points().filter(|&at| !case.tiles.is_empty() && Some(case.tile(at)) == wall);
        walls
            .filter(|&at| self.border_allows(case, at, PLAIN))
            .for_each(|at| open.set_tile(at, PLAIN));
        open
    }

    /// The lengths of the lists that have two points an entry, as portals do.
    fn lists_of_links(&self) -> impl Iterator<Item = NumberId> {
        let points_in =
            |length| self.points.iter().filter(move |it| it.list == Some(Amount::Number(length)));
        self.lengths().into_iter().filter(move |&length| points_in(length).count() == 2)
    }
}
