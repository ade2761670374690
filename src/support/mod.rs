//! Leaves: small tools that know nothing of the games or of the rest of the program.

pub mod cores;
pub mod disk;
pub mod panics;
pub mod random;

pub mod stop;
pub mod text;
pub mod work_file;
pub mod zone;
