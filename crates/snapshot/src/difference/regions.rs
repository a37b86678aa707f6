//! Groups changed cells that lie close together.

use std::cmp::Reverse;
use std::collections::HashSet;

use ratatui_core::layout::{Position, Rect};

/// How far apart two cells of one cluster may be. A cell is twice as tall as it is wide.
const REACH: Position = Position::new(3, 1);

/// The largest cluster comes first, and equal ones keep the order of `cells`.
pub fn clusters(cells: &[Position]) -> Vec<Vec<Position>> {
    let mut unclaimed: HashSet<_> = cells.iter().copied().collect();
    let mut clusters = Vec::new();
    for &seed in cells {
        if !unclaimed.remove(&seed) {
            continue;
        }
        let (mut cluster, mut visited) = (vec![seed], 0);
        while let Some(&cell) = cluster.get(visited) {
            cluster.extend(neighbours(cell).filter(|near| unclaimed.remove(near)));
            visited += 1;
        }
        clusters.push(cluster);
    }
    clusters.sort_by_key(|cluster| Reverse(cluster.len()));
    clusters
}

fn neighbours(cell: Position) -> impl Iterator<Item = Position> {
    let around = |centre: u16, reach| centre.saturating_sub(reach)..=centre.saturating_add(reach);
    around(cell.y, REACH.y).flat_map(move |y| around(cell.x, REACH.x).map(move |x| (x, y).into()))
}

pub fn bounds(cells: &[Position]) -> Rect {
    let boxes = cells.iter().map(|cell| Rect::new(cell.x, cell.y, 1, 1));
    boxes.reduce(Rect::union).unwrap_or_default()
}
