//! Arguments in, exit status out.

mod app;
mod cli;
mod config;
mod console;
mod games;
mod model;
mod net;
mod pages;
mod play;
mod screen;
mod store;
mod support;
mod terminal;
#[cfg(test)]
mod testing;
mod training;
mod ui;

fn main() -> std::process::ExitCode {
    cli::run().into()
}
