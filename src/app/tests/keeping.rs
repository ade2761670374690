//! What is stored when the disk, a lock or another copy gets in the way.
