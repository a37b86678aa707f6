//! `include_dir!` notices a changed sound, but not a new or a deleted one.

fn main() {
    println!("cargo::rerun-if-changed=sounds");
}
