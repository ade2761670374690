//! Arguments in, exit status out.

mod app;
mod cli;
mod command;
mod config;
mod games;
mod model;
mod play;
mod screen;
mod screens;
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
