//! Arguments in, exit status out.

mod app;
mod chance;
mod cli;
mod command;
mod config;
mod encoding;
mod games;
mod message;
mod parallel;
mod record;
mod screen;
mod screens;
mod stop;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;

fn main() -> std::process::ExitCode {
    cli::run().into()
}
