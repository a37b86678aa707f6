fn main() {
    // Cargo notices a change to an embedded file by itself, but not a new file beside it.
    println!("cargo::rerun-if-changed=sounds");
}
