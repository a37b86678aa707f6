//! Tube: a robot collects nuts and bolts in a pipe that passes over and under itself.

mod happening;
