fn main() -> std::process::ExitCode {
    gridgame::cli::main()
}
