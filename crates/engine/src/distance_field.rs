//! Steps from every node of a graph to the nearest of some sources.

/// A breadth-first numbering of nodes `0..len`, which can be refilled within a radius at a cost
/// that depends on the radius alone.
#[derive(Clone, Debug)]
pub struct DistanceField {
    steps: Vec<u32>,
    /// The numbered nodes, nearest first: the search's queue, and what the next fill must undo.
    reached: Vec<u32>,
}

const UNREACHED: u32 = u32::MAX;

impl DistanceField {
    /// A radius that reaches every node.
    pub const UNBOUNDED: u32 = UNREACHED - 1;

    /// A field over `len` nodes, none of them reached.
    pub fn new(len: usize) -> Self {
        Self { steps: vec![UNREACHED; len], reached: Vec::new() }
    }

    /// Numbers the nodes within `radius` steps of `sources`, and forgets all others.
    pub fn fill<N: IntoIterator<Item = usize>>(
        &mut self,
        sources: impl IntoIterator<Item = usize>,
        radius: u32,
        mut neighbours: impl FnMut(usize) -> N,
    ) {
        for node in self.reached.drain(..) {
            self.steps[node as usize] = UNREACHED;
        }
        sources.into_iter().for_each(|source| self.reach(source, 0));
        let mut next = 0;
        while let Some(&node) = self.reached.get(next) {
            let steps = self.steps[node as usize];
            if steps == radius {
                break;
            }
            neighbours(node as usize).into_iter().for_each(|near| self.reach(near, steps + 1));
            next += 1;
        }
    }

    fn reach(&mut self, node: usize, steps: u32) {
        if self.steps[node] == UNREACHED {
            self.steps[node] = steps;
            self.reached.push(node as u32);
        }
    }

    /// The node's distance, if it is in the field.
    pub fn get(&self, node: usize) -> Option<u32> {
        Some(self.steps[node]).filter(|&steps| steps != UNREACHED)
    }

    /// The nodes in the field, nearest first.
    pub fn nearest_first(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.reached.iter().map(|&node| node as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refill_forgets_what_is_now_out_of_range() {
        let ring = |node: usize| [(node + 1) % 8, (node + 7) % 8];
        let mut field = DistanceField::new(8);
        field.fill([0], DistanceField::UNBOUNDED, ring);
        assert_eq!(field.get(4), Some(4));

        field.fill([4], 1, ring);
        let steps: Vec<_> = (0..8).map(|node| field.get(node)).collect();
        assert_eq!(steps, [None, None, None, Some(1), Some(0), Some(1), None, None]);
    }
}
