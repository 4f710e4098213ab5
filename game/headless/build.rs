//! Orders the server's code.

mod code_order;

fn main() {
    code_order::link_in_order();
}
