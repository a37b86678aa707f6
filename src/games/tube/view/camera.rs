//! Chooses how large to draw the maze: whole if it can be read, or else following the robot.

use glam::{BVec2, IVec2};
use tuicade_engine::draw::{Canvas, Zoom};
use tuicade_engine::{View, Viewer};

use super::lens::{LARGEST_PITCH, Lens, ROOMY_PITCH, SMALLEST_PITCH};
use super::minimap::MiniMap;
use crate::games::tube::map::Maze;
use crate::games::tube::rules::Tube;
use crate::games::tube::rules::track::Track;

#[derive(Clone, Copy)]
pub struct Camera {
    pub lens: Lens,
    /// The pixel at the top left.
    pub origin: IVec2,
    /// The pixels given to the maze: all but those of the mini-map, which is beside it.
    pub size: IVec2,
    pub minimap: Option<MiniMap>,
    /// The robot's middle pixel.
    pub robot: IVec2,
    /// Whether the whole maze is in view, across and down.
    fits: BVec2,
}

impl Camera {
    /// Also sets the canvas's scale, and scrolls it.
    pub fn aim(game: &Tube, view: &View, canvas: &mut Canvas) -> Self {
        let (maze, track) = (&*game.round.maze, game.round.robot.track);
        let (least, scrolling) = pitches(game, view, canvas);
        // The lens does the enlarging, so the canvas must not.
        canvas.set_scale(1);
        let cell = canvas.cell_size();
        let mut lenses = (least..=LARGEST_PITCH).map(|pitch| Lens::new(pitch, canvas.palette()));
        // If every column of pipes falls alike on the cells, they all look alike.
        let is_even = |pitch| pitch < 6 || pitch % cell.x == 0;
        let whole =
            lenses.rfind(|&lens| is_even(lens.pitch) && fits(lens, maze, canvas.size()).all());
        let has_minimap = whole.is_none() && view.has_signs() && game.campaign.outcome().is_none();
        let minimap = has_minimap.then(|| MiniMap::new(maze, canvas));
        let size = canvas.size() - IVec2::X * minimap.map_or(0, |minimap| minimap.width);

        let mut lens = whole.unwrap_or(Lens::new(scrolling, canvas.palette()));
        let (fits, span) = (fits(lens, maze, size), lens.span(maze));
        let margin = IVec2::select(
            fits,
            centred(size - span, cell, lens),
            cell * (lens.pitch / 2 / cell + 1),
        );
        lens.anchor = margin + lens.bore / 2;
        let mut camera =
            Self { lens, origin: IVec2::ZERO, size, minimap, robot: IVec2::ZERO, fits };
        camera.robot = camera.actor(maze, track);
        if !fits.all() {
            camera.follow(maze, track, span + 2 * margin, canvas);
        }
        camera
    }

    fn follow(&mut self, maze: &Maze, track: Track, world: IVec2, canvas: &mut Canvas) {
        let on_robot = self.lens.pixel(track.place(maze)) - self.size / 2;
        let last = world - self.size + canvas.scroll_step() - 1;
        let wanted = IVec2::select(self.fits, IVec2::ZERO, on_robot.min(last).max(IVec2::ZERO));
        canvas.scroll_to(wanted);
        self.origin = canvas.origin();
        // The canvas scrolls by whole cells. The robot moves with it, or it would seem to shake.
        let is_followed = wanted.cmpeq(on_robot) & track.heading.offset().cmpne(IVec2::ZERO);
        if track.progress > 0 {
            self.robot -= IVec2::select(is_followed, wanted - self.origin, IVec2::ZERO);
        }
    }

    /// The middle pixel of an actor. In a maze that only just fits, one on the outermost pipe is
    /// moved in a little, so that the edge does not cut it.
    pub fn actor(&self, maze: &Maze, track: Track) -> IVec2 {
        let (middle, lens) = (self.lens.actor(maze, track), self.lens);
        let half = lens.cast.red[0].size() * lens.dot / 2;
        IVec2::select(self.fits, middle.min(self.size - 1 - half).max(half), middle)
    }

    /// The pixel in view that is nearest to `pixel`.
    pub fn nearest_in_view(&self, pixel: IVec2) -> IVec2 {
        pixel.min(self.origin + self.size - 1).max(self.origin)
    }

    /// The first and the last column and row in view.
    pub fn places(&self) -> (IVec2, IVec2) {
        (self.lens.place(self.origin), self.lens.place(self.origin + self.size - 1))
    }
}

/// The least pitch at which to show a maze whole, and the pitch of one that scrolls.
fn pitches(game: &Tube, view: &View, canvas: &Canvas) -> (i32, i32) {
    let lens = Lens::new(ROOMY_PITCH, canvas.palette());
    // The smallest sprites are told apart by colour, and need a cell's two colours to themselves.
    let readable = 1 + 2 * canvas.cell_size().x + i32::from(lens.is_lettered());
    let near = (ROOMY_PITCH * canvas.scale()).min(LARGEST_PITCH);
    // The menu shows the figures off, rather than the whole maze.
    let demo = 4 + 3 * canvas.cell_size().x;
    match view.zoom {
        _ if view.viewer == Viewer::Demo => (demo, demo),
        _ if game.campaign.outcome().is_some() => (SMALLEST_PITCH, readable),
        Zoom::Near => (near, near),
        Zoom::Auto => (readable, readable + 1),
        Zoom::Far => (SMALLEST_PITCH, SMALLEST_PITCH),
    }
}

/// The pixels to leave before a maze that has `slack` to spare. It is centred, but starts on the
/// edge of a cell if it can, since a cell that holds less of an edge needs fewer colours.
fn centred(slack: IVec2, cell: IVec2, lens: Lens) -> IVec2 {
    let half = (slack + 1) / 2;
    let aligned = (half + cell / 2) / cell * cell;
    let has_room = aligned.cmpgt(IVec2::ZERO) & aligned.cmplt(slack);
    // Thin pipes in octants are ragged unless they are aligned, so they give up their margin.
    let must_align = lens.is_crowded() && lens.wall == 0;
    IVec2::select(has_room, aligned, if must_align { half / cell * cell } else { half })
}

/// Whether `size` holds all the pipes, across and down. A pipe with no walls can spare a pixel.
fn fits(lens: Lens, maze: &Maze, size: IVec2) -> BVec2 {
    lens.span(maze).cmple(size + i32::from(lens.wall == 0))
}
