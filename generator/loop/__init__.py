"""The search's inner loop: change, measure, deduce, accept. It keeps the kernel's rules, and is compiled like it."""
