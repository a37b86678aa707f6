fn main() -> std::process::ExitCode {
    tuicade_shell::run(tuicade::GAMES)
}
