fn main() -> std::process::ExitCode {
    tuicade::run_command_line()
}
