//! Builds the crate again when a language file is added, which `include_dir!` does not notice.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/languages/en");
}
