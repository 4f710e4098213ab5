//! Hairpin's commands that need no window, GPU, sound or gamepad.
