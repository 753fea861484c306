//! The `tiltgraph` command.

fn main() -> std::process::ExitCode {
    tiltgraph::cli_main()
}
