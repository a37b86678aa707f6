//! Which blocks are lit.

use glam::IVec2;

use crate::games::pyramid::map::Rule;
use crate::games::pyramid::terrain::Terrain;

/// How far a block has been lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glow {
    /// Not at all.
    Dark,
    /// One visit short, where it takes two.
    Ember,
    /// Fully.
    Lit,
}

/// What a landing did to a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Nearer to a clear than ever before, which is all that earns points.
    Progress,
    /// Made up for a block that was put out.
    Relit,
    PutOut,
}

#[derive(Clone, Debug, Hash)]
pub struct Blocks {
    rule: Rule,
    glows: Vec<Glow>,
    unlit: usize,
    fewest_unlit: usize,
}

impl Blocks {
    pub fn dark(terrain: &Terrain, rule: Rule) -> Self {
        let unlit = terrain.blocks.len();
        Self { rule, glows: vec![Glow::Dark; terrain.area()], unlit, fewest_unlit: unlit }
    }

    pub fn glow(&self, terrain: &Terrain, block: IVec2) -> Glow {
        self.glows[terrain.index(block)]
    }

    pub fn unlit(&self) -> usize {
        self.unlit
    }

    /// Leaves a lit block needing one more visit, and says whether it was lit.
    pub fn dim(&mut self, terrain: &Terrain, block: IVec2) -> bool {
        let glow = &mut self.glows[terrain.index(block)];
        let was_lit = *glow == Glow::Lit;
        if was_lit {
            *glow = if self.rule == Rule::Twice { Glow::Ember } else { Glow::Dark };
            self.unlit += 1;
        }
        was_lit
    }

    pub fn visit(&mut self, terrain: &Terrain, block: IVec2) -> Option<Change> {
        let glow = &mut self.glows[terrain.index(block)];
        match (*glow, self.rule) {
            (Glow::Lit, Rule::Once | Rule::Twice) => None,
            (Glow::Lit, Rule::Flip) => self.dim(terrain, block).then_some(Change::PutOut),
            (Glow::Dark, Rule::Twice) => {
                *glow = Glow::Ember;
                Some(Change::Progress)
            }
            (Glow::Dark | Glow::Ember, _) => {
                *glow = Glow::Lit;
                self.unlit -= 1;
                let is_record = self.unlit < self.fewest_unlit;
                self.fewest_unlit = self.fewest_unlit.min(self.unlit);
                Some(if is_record { Change::Progress } else { Change::Relit })
            }
        }
    }
}
