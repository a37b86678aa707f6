//! Burrow: hide and seek underground.

mod happening;
