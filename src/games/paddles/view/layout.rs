//! Where the table and the stands go. The whole table is always in view, so it stretches to suit
//! the canvas, and the stands take what is left.

use std::ops::Range;

use glam::{IVec2, Vec2};
use tuicade_engine::Seat;
use tuicade_engine::draw::Canvas;

use crate::games::paddles::rules::{TABLE, face_of};

/// The world pixels for which the art is made. A larger canvas magnifies it.
const DESIGN: IVec2 = IVec2::new(78, 42);
/// A row of the crowd, and the barrier in front of it.
pub const ROW_HEIGHT: i32 = 4;
pub const BARRIER_HEIGHT: i32 = 2;
/// On a canvas lower than this, the table needs all the room.
const LEAST_FOR_A_STAND: i32 = 36;
/// Between the table's sides and whatever is next: its line, and its edge or the net's post.
const APRON: i32 = 2;
/// The most that the table is stretched along its length, and across it.
const MOST_STRETCH: Vec2 = Vec2::new(1.8, 1.15);

pub struct Layout {
    /// The world pixel at the table's top left, and the world pixels in a table unit.
    origin: Vec2,
    unit: Vec2,
    /// The rows of the far stand and of the near one. Either may be empty.
    pub stands: [Range<i32>; 2],
}

impl Layout {
    /// Also sets the canvas's scale.
    pub fn fit(canvas: &mut Canvas) -> Self {
        canvas.scale_to_fit(DESIGN);
        // Two screen pixels to a world pixel keep the scenery's edges on those of octant cells.
        canvas.set_scale(canvas.scale().max(canvas.cell_size().x));
        let size = canvas.size();
        let least_stand = match size.y {
            ..LEAST_FOR_A_STAND => 0,
            LEAST_FOR_A_STAND..=41 => ROW_HEIGHT + BARRIER_HEIGHT,
            _ => size.y / 5,
        };
        let units = Vec2::new(face_of(Seat(1)) - face_of(Seat(0)), TABLE.y);
        let room = IVec2::new(size.x * 4 / 5, size.y - least_stand - 2 * APRON).max(IVec2::ONE);
        let loose = room.as_vec2() / units;
        let unit = loose.min(Vec2::new(loose.y, loose.x) * MOST_STRETCH);
        // Whole pixels, and a length that the net halves.
        let court = (unit * units).round().as_ivec2();
        let court = court.with_x(court.x - court.x % 2).max(IVec2::ONE);

        let spare = room.y - court.y;
        let near = if spare >= 2 * (ROW_HEIGHT + BARRIER_HEIGHT) { spare / 2 } else { 0 };
        let far = if least_stand > 0 { least_stand + spare - near } else { 0 };
        let far = far - far % canvas.scroll_step().y;
        let top = far + (size.y - far - near - court.y) / 2;
        let unit = court.as_vec2() / units;
        let left = ((size.x - court.x) / 2) as f32 - face_of(Seat(0)) * unit.x;
        Self { origin: Vec2::new(left, top as f32), unit, stands: [0..far, size.y - near..size.y] }
    }

    /// Where a place on the table is, in world pixels.
    pub fn point(&self, place: Vec2) -> Vec2 {
        self.origin + place * self.unit
    }

    pub fn pixel(&self, place: Vec2) -> IVec2 {
        self.point(place).round().as_ivec2()
    }

    /// The world pixels in a table unit, for things that must not stretch.
    pub fn unit(&self) -> f32 {
        self.unit.min_element()
    }

    /// The world pixels in a unit across the table, which is the way that paddles are measured.
    pub fn unit_across(&self) -> f32 {
        self.unit.y
    }

    /// The corners of the table as it is drawn, which ends at the paddles' faces.
    pub fn table(&self) -> (IVec2, IVec2) {
        (self.pixel(Vec2::new(face_of(Seat(0)), 0.0)), self.pixel(TABLE.with_x(face_of(Seat(1)))))
    }

    pub fn middle_of_half(&self, seat: Seat) -> IVec2 {
        self.pixel(TABLE / 2.0 - Vec2::X * inward(seat) * 0.22 * TABLE.x)
    }
}

/// The way along the table from a seat's end to the net: 1 or -1.
pub fn inward(seat: Seat) -> f32 {
    if seat == Seat::FIRST { 1.0 } else { -1.0 }
}
