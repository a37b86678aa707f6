//! Pyramid: hop on every block of a stepped pyramid while its guardians hunt you.

mod happening;
